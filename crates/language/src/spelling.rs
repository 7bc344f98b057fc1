//! What keyboards and fingers do to words.

use super::vocabulary::{fits, vocabulary};

const LATIN_KEYS: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";
const RUSSIAN_KEYS: &str = "йцукенгшщзхъфывапролджэячсмитьбюе";
const RUSSIAN_LOOK_ALIKES: &str = "АВСЕНКМОасеокв";
const LATIN_LOOK_ALIKES: &str = "ABCEHKMOaceokb";

vocabulary!(TRANSLITERATION: &'static str = "transliteration.txt");

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// Marks that editors and phones leave in text unseen.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

pub fn is_emoji(character: char) -> bool {
    matches!(character, '\u{20e3}' | '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Lower case, `е` for `ё`, and letters typed as a base and an accent put together.
pub fn fold(text: &str) -> String {
    let mut word = String::with_capacity(text.len());
    for letter in text.chars().flat_map(char::to_lowercase) {
        match letter {
            'ё' => word.push('е'),
            '\u{308}' => {}
            '\u{306}' if word.ends_with('и') => {
                word.pop();
                word.push('й');
            }
            _ => word.push(letter),
        }
    }
    word
}

/// Whether the key of a Latin keyboard has a Russian letter on it.
pub fn is_letter_key(character: char) -> bool {
    character.is_ascii() && LATIN_KEYS.contains(character.to_ascii_lowercase())
}

/// What the same keys give in the other layout.
pub fn in_other_layout(word: &str) -> Option<String> {
    let (typed, meant) = if word.is_ascii() { (LATIN_KEYS, RUSSIAN_KEYS) } else { (RUSSIAN_KEYS, LATIN_KEYS) };
    word.chars().map(|key| typed.chars().zip(meant.chars()).find(|pair| pair.0 == key).map(|pair| pair.1)).collect()
}

/// A Russian word that was written in Latin letters, in its own.
pub fn in_cyrillic(word: &str) -> String {
    if !word.contains(|letter: char| letter.is_ascii_alphabetic()) {
        return word.to_owned();
    }
    TRANSLITERATION.entries().fold(word.to_owned(), |word, (russian, latin)| word.replace(latin, russian))
}

/// The Latin letter that a Russian one looks like. Any other character stays as it is.
pub fn latin_look_alike(letter: char) -> char {
    let mut pairs = RUSSIAN_LOOK_ALIKES.chars().zip(LATIN_LOOK_ALIKES.chars());
    pairs.find(|&(russian, _)| russian == letter).map_or(letter, |(_, latin)| latin)
}

/// The word with its first letter from a key on either side.
pub fn first_letter_typos(word: &str) -> impl Iterator<Item = String> {
    let keys = if word.is_ascii() { LATIN_KEYS } else { RUSSIAN_KEYS };
    let pairs = keys.chars().zip(keys.chars().skip(1)).flat_map(|(left, right)| [(left, right), (right, left)]);
    pairs.filter_map(move |(typed, meant)| Some(format!("{meant}{}", word.strip_prefix(typed)?)))
}

/// Whether one of the [`typos`] of a word fits this word of a vocabulary's entry.
pub fn is_typo_of(typed: &str, wanted: &str) -> bool {
    fn tail(text: &str) -> &str {
        text.chars().next().map_or(text, |first| &text[first.len_utf8()..])
    }
    let pairs = typed.chars().zip(wanted.chars());
    let common: usize = pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter.len_utf8()).sum();
    if common == 0 {
        return false;
    }
    let (typed, wanted) = (&typed[common..], &wanted[common..]);
    let is_swap = typed.chars().next() == wanted.chars().nth(1) && typed.chars().nth(1) == wanted.chars().next();
    fits(typed, tail(wanted))
        || fits(tail(typed), wanted)
        || fits(tail(typed), tail(wanted))
        || is_swap && fits(tail(tail(typed)), tail(tail(wanted)))
}

/// Every word that is one letter away: dropped, added, changed, or swapped with the next. The first letter stays,
/// as it is seldom mistyped, and words that differ in it are mostly other words.
/// `letters_after` gives the letters that are worth trying after the beginning of a word.
pub fn typos(word: &str, letters_after: fn(&str) -> Vec<char>) -> impl Iterator<Item = String> {
    let places = word.char_indices().skip(1).map(|(at, _)| at).chain([word.len()]);
    places.flat_map(move |at| {
        let (head, tail) = word.split_at(at);
        let mut letters = tail.chars();
        let next = letters.next();
        let rest = letters.as_str();
        let swapped = next.zip(letters.next()).map(|(next, after)| format!("{head}{after}{next}{}", letters.as_str()));
        let tried = letters_after(head);
        let added = tried.clone().into_iter().map(move |letter| format!("{head}{letter}{tail}"));
        let changed = tried.into_iter().map(move |letter| format!("{head}{letter}{rest}"));
        added.chain(changed).chain(swapped).chain(next.map(|_| format!("{head}{rest}")))
    })
}
