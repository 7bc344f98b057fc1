//! What a club's buttons carry. The names are short, since a chat's id and a setting have to fit beside them.

use language::Query;
use serde::{Deserialize, Serialize};

use crate::chat::core::Button;
use crate::chat::services::schedule::Daily;
use crate::quiz::{Kind, Period};
use crate::render::{Language, t};
use crate::store::ChatId;

/// A page or a change of the club with this id, which is nothing without its admin's rights.
#[derive(Serialize, Deserialize)]
pub struct ClubButton(pub ChatId, pub ClubPage);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ClubPage {
    Home,
    Schedule,
    #[serde(rename = "d")]
    Daily(Daily),
    League(Period),
    Export,
    Queue,
    /// Queues the blunders of the person's latest review.
    Match,
    #[serde(rename = "i")]
    Item(u32, QueueAction),
}

/// What to do with a question of the queue.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum QueueAction {
    Show,
    First,
    Up,
    Down,
    Remove,
    /// Asks something else about the same board.
    Ask(Kind),
}

/// Queues a position for the person's current club.
#[derive(Serialize, Deserialize)]
pub struct Add(pub Query, pub Asked);

/// What is to be asked, in one letter, since a query leaves a button little room.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Asked {
    #[serde(rename = "d")]
    Double,
    #[serde(rename = "t")]
    Take,
    /// Whatever the query itself suggests.
    #[serde(rename = "q")]
    Query,
}

pub fn back(language: Language, chat: ChatId) -> Button {
    Button::new(t!(language, "key-club-back"), ClubButton(chat, ClubPage::Home))
}
