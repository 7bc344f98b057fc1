//! Requests for a review, and the words that go through one.

use nardy::Player;
use serde::Deserialize;

use super::show::{Page, Target};
use crate::message::Message;
use crate::vocabulary::{vocabulary, words_of};
use crate::{Context, Focus, Intent, parse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewRequest {
    /// The file or the record that the message has or replies to, or else the person's last game.
    Last,
    /// A match record that was pasted as text. The chat tells one before it reads any words.
    Pasted(String),
    /// The text has numbers that are neither a record nor a position.
    Unreadable,
}

impl ReviewRequest {
    /// Reads the text after `/review`. A position there gets its card.
    pub(crate) fn intent(text: &str, context: &Context) -> Intent {
        match parse(text, context.defaults) {
            Ok(reading) if reading.query.position().is_some() => Intent::Show(Page::Card, Target::New(reading)),
            _ => Intent::Review(if text.contains(char::is_numeric) { Self::Unreadable } else { Self::Last }),
        }
    }
}

/// What is said while a review is in focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ReviewInput {
    Next,
    Previous,
    Summary,
    /// The opponent's mistakes.
    Theirs,
    Why,
    /// The whole review as a web page.
    Page,
    NotMe,
    /// The person is neither of the players.
    Neither,
    #[serde(skip)]
    IAm(Player),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    LeadIn,
    First,
    Second,
    Player,
}

vocabulary!(PHRASES: ReviewInput = "review.txt");
vocabulary!(PLAYERS: Class = "players.txt");

pub(crate) fn input(message: &Message, focus: &Focus) -> Option<ReviewInput> {
    let Focus::Review { names, is_summary, asks_player } = focus else { return None };
    match message.whole(PHRASES.entries()) {
        // On a mistake's page, «почему?» is the usual question about its position.
        Some(ReviewInput::Why) if !is_summary => None,
        None if *is_summary => claimed(message.text, names, *asks_player).map(ReviewInput::IAm),
        input => input,
    }
}

/// The one player whom the person says that they are: by a name or a word of it, or by the place while that is asked.
fn claimed(text: &str, names: &[String; 2], is_asked: bool) -> Option<Player> {
    let words = words_of(text);
    let said = &words[words.iter().position(|word| !PLAYERS.is(word, Class::LeadIn))?..];
    let is_named = |name: &String| {
        let name = words_of(name);
        name.concat() == said.concat() || matches!(said, [word] if name.contains(word) && word.parse::<u32>().is_err())
    };
    let has_lead_in = said.len() < words.len();
    match names.each_ref().map(is_named) {
        [true, false] if is_asked || has_lead_in => return Some(Player::First),
        [false, true] if is_asked || has_lead_in => return Some(Player::Second),
        _ => {}
    }
    let place: String = said.iter().filter(|word| !PLAYERS.is(word, Class::Player)).cloned().collect();
    match PLAYERS.class_of(&place)? {
        Class::First if is_asked => Some(Player::First),
        Class::Second if is_asked => Some(Player::Second),
        _ => None,
    }
}
