//! The pages of a review, and the bookmark that lets words work as its buttons do. A bookmark is kept in private alone.

use language::Query;
use nardy::{Play, Player};
use serde::{Deserialize, Serialize};

use super::{analyse, positions};
use crate::chat::core::{Button, Exchange, focus};
use crate::follow::same_turn;
use crate::render::{Language, t};
use crate::review::{Placed, Review};
use crate::store::{Activity, Bookmark, PastMatchId, Result, ReviewId, Seat, StoredReview};

/// Opens a page of a review.
#[derive(Serialize, Deserialize)]
pub struct ReviewButton(pub ReviewId, pub ReviewPage);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ReviewPage {
    Summary,
    /// The summary in a message of its own, below a list of matches.
    Listed,
    Mistake(MistakePage),
    Page,
    Mat,
    /// The sender says which player they are.
    Seat(Seat),
}

/// Reviews one of the person's finished matches against the bot.
#[derive(Serialize, Deserialize)]
pub struct ReviewPast(pub PastMatchId);

/// The page of one mistake. In a button it is the list of its fields, which keeps the data short.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(from = "(Whose, u16, bool)", into = "(Whose, u16, bool)")]
pub struct MistakePage {
    pub whose: Whose,
    /// The mistake's place among theirs, from 0.
    pub place: u16,
    /// Whether the arrows show the play that was made, and not the best one.
    pub shows_made: bool,
}

impl From<(Whose, u16, bool)> for MistakePage {
    fn from((whose, place, shows_made): (Whose, u16, bool)) -> Self {
        Self { whose, place, shows_made }
    }
}

impl From<MistakePage> for (Whose, u16, bool) {
    fn from(MistakePage { whose, place, shows_made }: MistakePage) -> Self {
        (whose, place, shows_made)
    }
}

impl ReviewPage {
    /// The page of a mistake, with the best play drawn.
    pub fn mistake(whose: Whose, place: u16) -> Self {
        Self::Mistake(MistakePage { whose, place, shows_made: false })
    }
}

/// A player by [`Player::index`], or `None` for both.
pub type Whose = Option<usize>;

pub fn mistakes(stored: &StoredReview, whose: Whose) -> Vec<Placed<'_>> {
    stored.review.mistakes(whose.and_then(|index| Player::BOTH.get(index).copied()))
}

/// The place of one of a review's turns among all of them.
pub fn index_of(review: &Review, placed: Placed) -> Option<usize> {
    review.turns().position(|turn| std::ptr::eq(turn, placed.turn))
}

fn back_button(language: Language, id: ReviewId, whose: Whose, index: u16) -> Button {
    Button::new(t!(language, "key-review-back"), ReviewButton(id, ReviewPage::mistake(whose, index)))
}

fn load(exchange: &Exchange) -> Result<Option<Bookmark>> {
    if exchange.in_group() { Ok(None) } else { exchange.read(|db| db.review_bookmark(exchange.event.person)) }
}

/// See [`Bookmark::played`].
fn played(exchange: &Exchange) -> Result<(Option<u16>, usize)> {
    let steps = positions::followed(exchange)?.and_then(|followed| Some(followed.log()?.steps().len()));
    let stamp = exchange.read(|db| db.session_stamp(exchange.event.person))?;
    Ok((stamp, steps.unwrap_or(0)))
}

/// Notes the page that is being shown. The position of a `mistake` becomes the person's last.
pub fn leave(exchange: &mut Exchange, review: ReviewId, mistake: Option<(Whose, u16, Query)>) -> Result<()> {
    if exchange.in_group() {
        return Ok(());
    }
    if let Some((.., query)) = mistake {
        let before = load(exchange)?.filter(|last| last.mistake.is_some()).and_then(|last| last.query);
        positions::follow_in_place_of(exchange, before, query)?;
    }
    let bookmark = Bookmark {
        review,
        mistake: mistake.map(|(whose, place, _)| (whose, place)),
        query: positions::followed(exchange)?.map(|followed| followed.query),
        played: played(exchange)?,
    };
    focus::set(exchange, Activity::Review, bookmark.query);
    let person = exchange.event.person;
    exchange.change(move |db| db.save_review_bookmark(person, bookmark));
    Ok(())
}

/// The review that the person has opened last, and whether they have played here since.
pub fn last(exchange: &Exchange) -> Result<Option<(StoredReview, bool)>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    // Another game may have just as many steps as the one that was reviewed.
    let has_moved_on = positions::followed(exchange)?.is_some_and(|followed| {
        followed.last_play().is_some() && bookmark.query.is_none_or(|query| !same_turn(query, followed.query))
    });
    let has_played = has_moved_on || bookmark.played != played(exchange)?;
    Ok(analyse::review(exchange, bookmark.review)?.map(|stored| (stored, has_played)))
}

/// The bookmark, while its review is in focus. A reply to the summary brings the review back with no position.
pub fn in_front(exchange: &Exchange) -> Result<Option<Bookmark>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    let is_at = |query| focus::is_on(exchange, Activity::Review, query);
    Ok(if is_at(bookmark.query) {
        Some(bookmark)
    } else {
        is_at(None).then_some(Bookmark { mistake: None, ..bookmark })
    })
}

/// The mistake that is in front.
pub struct OpenMistake {
    pub query: Query,
    pub made: Option<Play>,
    /// It leads back to the mistake's page.
    pub button: Button,
}

pub fn open_mistake(exchange: &Exchange) -> Result<Option<OpenMistake>> {
    let Some(Bookmark { review, mistake: Some((whose, place)), query: Some(query), .. }) = in_front(exchange)? else {
        return Ok(None);
    };
    let button = back_button(exchange.language(), review, whose, place);
    let made = |stored: StoredReview| mistakes(&stored, whose).get(usize::from(place))?.turn.play();
    Ok(Some(OpenMistake { query, made: analyse::review(exchange, review)?.and_then(made), button }))
}
