//! What the network is told of each token. `training/features.py` weighs the same features for training.

use serde::Serialize;

use crate::lexer::{Kind, Lexed, Token};
use crate::spelling;
use crate::words::Word;

/// The lengths, in letters, of the pieces of a word that are features.
const GRAMS: [usize; 3] = [3, 4, 5];
/// The most letters of a word that are looked at.
const MAX_LETTERS: usize = 24;
/// The classes that only the exact reader uses.
const UNTAUGHT: [Word; 5] = [Word::Board, Word::Origin, Word::Numbering, Word::Anchor, Word::Anchors];

/// A token as the network sees it. The network never learns a number's value, only its form and size.
#[derive(Debug, Default, Serialize)]
pub struct TokenFeatures {
    start: usize,
    end: usize,
    /// The token in lower case, with `#` for its digits.
    word: String,
    /// The word's classes in the lexicon, and a number's size.
    traits: Vec<String>,
    /// How the token stands to its neighbours.
    setting: Vec<&'static str>,
}

/// The features of each token of a text, which is what the trainer asks for.
pub fn token_features(text: &str) -> Vec<TokenFeatures> {
    of_tokens(&Lexed::new(text))
}

pub(super) fn of_tokens(lexed: &Lexed) -> Vec<TokenFeatures> {
    let describe = |(index, token): (usize, &Token)| TokenFeatures {
        start: token.start,
        end: token.end,
        word: word(lexed, token),
        traits: classes(token).chain(number_traits(token)).collect(),
        setting: setting(lexed, index),
    };
    lexed.tokens.iter().enumerate().map(describe).collect()
}

impl TokenFeatures {
    /// The token that stands after every message.
    pub(super) fn end_of_message() -> Self {
        Self { word: "$".to_owned(), ..Self::default() }
    }

    /// Each feature's name and weight.
    pub(super) fn weighted(&self) -> Vec<(String, f32)> {
        let letters: Vec<char> = format!("<{}>", self.word).chars().collect();
        let grams: Vec<String> = GRAMS.iter().flat_map(|&size| letters.windows(size)).map(String::from_iter).collect();
        let [gram_weight, trait_weight] = [grams.len(), self.traits.len()].map(|count| (count as f32).powf(-0.5));
        let mut features = vec![(format!("={}", self.word), 1.0)];
        features.extend(grams.into_iter().map(|gram| (gram, gram_weight)));
        features.extend(self.traits.iter().map(|name| (format!("+{name}"), trait_weight)));
        features.extend(self.setting.iter().map(|name| (format!("+{name}"), 1.0)));
        features
    }
}

pub(super) fn number(token: &Token) -> Option<u32> {
    let (Kind::Number(number) | Kind::Ordinal(number) | Kind::Die(number)) = token.kind else { return None };
    Some(number)
}

fn word(lexed: &Lexed, token: &Token) -> String {
    let typed = spelling::fold(&lexed.text[token.start..token.end]);
    // A word in the wrong keyboard layout is seen as it was meant, and a mere typo as it was typed.
    let retyped = token.corrected.as_ref().filter(|meant| meant.is_ascii() != typed.is_ascii());
    let word = match token.kind {
        Kind::Line => "¶",
        Kind::Dash => "-",
        _ => retyped.unwrap_or(&typed).split_whitespace().next_back().unwrap_or_default(),
    };
    let letters = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = (letters.len() < word.len()).then_some('#');
    digits.into_iter().chain(letters.chars().take(MAX_LETTERS)).collect()
}

fn classes(token: &Token) -> impl Iterator<Item = String> {
    token.words.iter().filter(|class| !UNTAUGHT.contains(class)).map(|class| format!("{class:?}"))
}

fn number_traits(token: &Token) -> Vec<String> {
    let Some(number) = number(token) else { return Vec::new() };
    let size = match number {
        0 => "0",
        1 => "1",
        2..=6 => "2-6",
        7..=15 => "7-15",
        16..=25 => "16-25",
        26..=66 => "26-66",
        67..=375 => "67-375",
        _ => "huge",
    };
    let traits = [
        ("number", true),
        (size, true),
        ("two-dice", [number / 10, number % 10].iter().all(|die| (1..=6).contains(die))),
        ("cube-value", number.is_power_of_two() && (2..=64).contains(&number)),
    ];
    traits.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name.to_owned()).collect()
}

fn setting(lexed: &Lexed, index: usize) -> Vec<&'static str> {
    let token = &lexed.tokens[index];
    let (before, after) = (&lexed.tokens[..index], &lexed.tokens[index + 1..]);
    // Whose score is whose in «проигрываю 4:1» depends on which of the two numbers is the greater.
    let next_number = after.iter().take(2).find_map(number);
    let order = number(token).zip(next_number).map(|(this, next)| this.cmp(&next));
    let setting = [
        ("touches", before.last().is_some_and(|last| last.end == token.start)),
        ("capital", index > 0 && lexed.text[token.start..].starts_with(char::is_uppercase)),
        ("rises", order.is_some_and(|order| order.is_lt())),
        ("falls", order.is_some_and(|order| order.is_gt())),
    ];
    setting.into_iter().filter(|&(_, holds)| holds).map(|(name, _)| name).collect()
}
