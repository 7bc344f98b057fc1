//! Changes to a chat's settings.

use nardy::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::vocabulary::{vocabulary, words_of};
use crate::{Defaults, Numbering, Query, parse};

/// A new value for one of a chat's settings. Buttons carry it, so its names may not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChatSetting {
    Game(Game),
    Numbering(Numbering),
    /// The choice between [`Numbering::Own`] and [`Numbering::Shared`], on buttons that are already in chats.
    Shared(bool),
    Language(Locale),
    HomeLeft(bool),
    CountsOnly(bool),
    HideCube(bool),
    Draws(bool),
    Koks(bool),
    Beavers(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Locale {
    Ru,
    En,
}

impl Locale {
    pub const BOTH: [Self; 2] = [Self::Ru, Self::En];

    pub fn code(self) -> &'static str {
        match self {
            Self::Ru => "ru",
            Self::En => "en",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Short,
    Long,
    OwnNumbering,
    SharedNumbering,
    BoardNumbering,
    HeadNumbering,
    HomeRight,
    HomeLeft,
    Advice,
    CountsOnly,
    Cube,
    NoCube,
    Draws,
    NoDraws,
    Koks,
    NoKoks,
    Beavers,
    NoBeavers,
    Russian,
    English,
    Filler,
}

vocabulary!(WORDS: Class = "settings.txt");

/// The changes that the text after `/settings` asks for. A text with any other word asks for none.
pub(crate) fn changes(text: &str) -> Vec<ChatSetting> {
    let words = words_of(text);
    let (classes, unknown) = WORDS.segment(&words);
    let change = |class| {
        Some(match class {
            Class::Short => ChatSetting::Game(Game::Short),
            Class::Long => ChatSetting::Game(Game::Long),
            Class::OwnNumbering => ChatSetting::Numbering(Numbering::Own),
            Class::SharedNumbering => ChatSetting::Numbering(Numbering::Shared),
            Class::BoardNumbering => ChatSetting::Numbering(Numbering::Board),
            Class::HeadNumbering => ChatSetting::Numbering(Numbering::FromHead),
            Class::HomeRight | Class::HomeLeft => ChatSetting::HomeLeft(class == Class::HomeLeft),
            Class::Advice | Class::CountsOnly => ChatSetting::CountsOnly(class == Class::CountsOnly),
            Class::Cube | Class::NoCube => ChatSetting::HideCube(class == Class::NoCube),
            Class::Draws | Class::NoDraws => ChatSetting::Draws(class == Class::Draws),
            Class::Koks | Class::NoKoks => ChatSetting::Koks(class == Class::Koks),
            Class::Beavers | Class::NoBeavers => ChatSetting::Beavers(class == Class::Beavers),
            Class::Russian => ChatSetting::Language(Locale::Ru),
            Class::English => ChatSetting::Language(Locale::En),
            Class::Filler => return None,
        })
    };
    if unknown.is_empty() { classes.into_iter().filter_map(change).collect() } else { Vec::new() }
}

/// The opening position under the house rules that a text names, in the chat's game or else in long nardy.
pub(crate) fn house_rules(text: &str, defaults: Defaults) -> Option<Query> {
    let opening = |game| parse(&format!("start {text}"), Defaults { game, ..defaults }).ok();
    let query = opening(defaults.game).or_else(|| opening(Game::Long))?.query;
    (query.subject.rules != Rules::default()).then_some(query)
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum NumberingClass {
    Wish,
}

vocabulary!(NUMBERING: NumberingClass = "numbering-wishes.txt");

/// A message with more numbers than this is a position or a play, whatever it says of the numbering.
const MAX_NUMBERS_IN_A_WISH: usize = 3;

/// Whether a message asks for another numbering: «у меня голова это 1, а не 24».
pub(crate) fn wants_another_numbering(text: &str) -> bool {
    let words = words_of(text);
    let numbers = words.iter().filter(|word| word.starts_with(char::is_numeric)).count();
    numbers <= MAX_NUMBERS_IN_A_WISH && NUMBERING.segment(&words).0.contains(&NumberingClass::Wish)
}
