//! What a person is in the middle of in a chat.
//!
//! Whatever the bot shows with a card takes the focus. A reply to one of the bot's messages brings back the focus that
//! the message had. Otherwise a focus lapses after [`LIFETIME`].

use jiff::SignedDuration;
use language::Query;

use super::{Exchange, Reply};
use crate::store::{Activity, Card, StoredFocus};

pub const LIFETIME: SignedDuration = SignedDuration::from_hours(24);

/// Whether the event has arrived in this activity, at this position.
pub fn is_on(exchange: &Exchange, activity: Activity, query: Option<Query>) -> bool {
    exchange.focus == Some(StoredFocus { activity, query })
}

/// Sets the focus that the person's next message will arrive in.
pub fn set(exchange: &mut Exchange, activity: Activity, query: Option<Query>) {
    let chat = exchange.event.chat;
    let person = exchange.event.person;
    let now = exchange.now;
    if !person.is_anonymous() {
        let focus = StoredFocus { activity, query };
        exchange.note_aside(move |db| db.save_focus(chat, person, focus, now));
    }
}

/// The activity that a new card about a position belongs to. A question about the board in focus does not lead
/// away from it, except that an exercise is over once its solution has been shown.
pub fn activity_at(exchange: &Exchange, query: Option<Query>) -> Activity {
    match exchange.focus {
        Some(focus) if query.is_some() && focus.query == query && focus.activity != Activity::Exercise => {
            focus.activity
        }
        _ => Activity::Position,
    }
}

/// Gives the focus to a card that is about to be shown. A card that shows nothing leaves it where it is, and so
/// does a position that is redrawn for an edited message.
pub fn give_to_card(exchange: &mut Exchange, Card { activity, query, .. }: Card, reply: &Reply) {
    let is_redrawn = matches!(reply, Reply::Edit { .. }) && exchange.event.message().is_some_and(|it| it.edited);
    if activity != Activity::Position || query.is_some() && !is_redrawn {
        set(exchange, activity, query);
    }
}
