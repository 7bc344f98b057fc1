//! Buttons that lead from one feature's message into another feature, which is the one that answers their press.

use language::Query;
use nardy::Play;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange, Show, View};
use crate::render::{Language, t};
use crate::store::ReviewId;

/// Explains a query, or the play in it that is named by the low bits of the fingerprint of the position after it.
#[derive(Serialize, Deserialize)]
pub struct Why(pub Query, pub Option<u32>);

pub fn mark_of(query: Query, play: &Play) -> Option<u32> {
    query.position().map(|position| play.applied_to(position).fingerprint() as u32)
}

/// «Почему?» for a query: about `play` beside the best one, or else about the best play or cube action.
pub fn why(language: Language, query: Query, play: Option<&Play>) -> Button {
    Button::new(t!(language, "key-why"), Why(query, play.and_then(|play| mark_of(query, play))))
}

/// The button under a page that leads to a view of its position. It is «Назад» only if the page is about to take the
/// place of the pressed message, since a page in a message of its own has nothing to go back to.
pub fn way_back(exchange: &Exchange, view: View, query: Query) -> Button {
    let is_in_place = exchange.replaces.is_some() && exchange.pressed().is_some();
    Button::new(t!(exchange.language(), if is_in_place { "key-card" } else { "key-position" }), Show(view, query))
}

/// Takes back the step that has led to this position.
#[derive(Serialize, Deserialize)]
pub struct Undo(pub Query);

/// Makes a query's game and rules the chat's.
#[derive(Serialize, Deserialize)]
pub struct Adopt(pub Query);

/// Offers to keep a query's rules for the chat, unless they are its rules already.
pub fn adopt(exchange: &Exchange, query: Query) -> Option<Button> {
    let usual = exchange.settings.rules().fitting(query.game(), query.subject.stakes);
    let is_new = ![usual, usual.flipped()].contains(&query.subject.rules);
    is_new.then(|| Button::new(t!(exchange.language(), "key-adopt-rules"), Adopt(query)))
}

/// Switches the reminder on, for this time of day, or off.
#[derive(Serialize, Deserialize)]
pub struct Remind(pub bool);

pub fn remind(language: Language, on: bool) -> Button {
    Button::new(t!(language, "key-remind", on = on), Remind(on))
}

/// Pressed in a club, it tells who the admin is.
#[derive(Serialize, Deserialize)]
pub struct Claim;

pub fn claim(language: Language) -> Button {
    Button::new(t!(language, "key-club-claim"), Claim)
}

/// Queues the blunders of a review for the person's current club.
#[derive(Serialize, Deserialize)]
pub struct Blunders(pub ReviewId);

/// Offers to queue a review's blunders, if the person runs a club.
pub fn blunders(exchange: &Exchange, review: ReviewId) -> Option<Button> {
    has_club(exchange).then(|| Button::new(t!(exchange.language(), "key-queue-blunders"), Blunders(review)))
}

/// Whether this is the private chat of somebody who runs a club.
pub fn has_club(exchange: &Exchange) -> bool {
    !exchange.in_group() && exchange.read(|db| db.tended(exchange.event.person)).is_ok_and(|clubs| !clubs.is_empty())
}
