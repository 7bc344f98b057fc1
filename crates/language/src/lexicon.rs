//! What a word means, by `data/lexicon.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::endings::Ending;
use super::spelling;
use super::words::{Word, Words, named};

/// The endings of nouns and adjectives, which a stem marked with `~` takes. The first is the empty one.
static ENDINGS: LazyLock<Vec<&str>> = LazyLock::new(|| std::iter::once("").chain(Ending::Noun.all()).collect());
/// In letters. No word is longer, so no more work is spent on one that is.
pub const LONGEST_WORD: usize = 24;
/// The fewest letters in which a typo is looked for: in a key word, and in any other.
const MIN_LETTERS_IN_KEY: usize = 3;
const MIN_LETTERS_IN_ANY: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The class by which checkers are read.
    pub first: Word,
    pub words: Words,
    /// What a number stands for.
    pub value: Option<u32>,
}

impl Entry {
    pub fn of(word: Word) -> Self {
        Self { first: word, words: Words::of(&[word]), value: None }
    }
}

#[derive(Default)]
struct Lexicon {
    whole: FxHashMap<&'static str, Entry>,
    declined: FxHashMap<&'static str, Entry>,
    open: FxHashMap<&'static str, Entry>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon::default();
    let lines = include_str!("../data/lexicon.txt").lines().filter(|line| !line.starts_with('#'));
    for (head, forms) in lines.filter_map(|line| line.split_once(':')) {
        let value = head.split(' ').find_map(|part| part.parse().ok());
        let classes: Vec<Word> = head.split(' ').skip(value.is_some().into()).map(named).collect();
        let entry = Entry { first: classes[0], words: Words::of(&classes), value };
        for form in forms.split_whitespace() {
            let table = match form.as_bytes().last() {
                Some(b'~') => &mut lexicon.declined,
                Some(b'*') => &mut lexicon.open,
                _ => &mut lexicon.whole,
            };
            let known = table.entry(form.trim_end_matches(['~', '*'])).or_insert(entry);
            known.words = known.words.with(entry.words);
        }
    }
    lexicon
});

/// Every word and stem of the lexicon, in order.
static SORTED: LazyLock<Vec<&'static str>> = LazyLock::new(|| {
    let Lexicon { whole, declined, open } = &*LEXICON;
    let mut all: Vec<_> = whole.keys().chain(declined.keys()).chain(open.keys()).copied().collect();
    all.sort_unstable();
    all
});

/// The letters that can come next in a known word that begins with `head`. Trying only these, and not the whole
/// alphabet, is what keeps the search for a typo fast.
fn letters_after(head: &str) -> Vec<char> {
    let from = SORTED.partition_point(|&known| known < head);
    let continuations = SORTED[from..].iter().map_while(|known| known.strip_prefix(head));
    let mut letters: Vec<_> = continuations.filter_map(|rest| rest.chars().next()).collect();
    letters.dedup();
    let cuts = [head.len()].into_iter().chain(head.char_indices().rev().map(|(at, _)| at)).take(3);
    for at in cuts.filter(|&at| LEXICON.declined.contains_key(&head[..at])) {
        letters.extend(ENDINGS.iter().filter_map(|ending| ending.strip_prefix(&head[at..])?.chars().next()));
    }
    letters.sort_unstable();
    letters.dedup();
    letters
}

/// The meaning of a folded word, as it is spelt.
pub fn exact(word: &str) -> Option<Entry> {
    let cuts = || [word.len()].into_iter().chain(word.char_indices().rev().map(|(at, _)| at)).take(LONGEST_WORD);
    let declined = |at: usize| {
        let entry = LEXICON.declined.get(&word[..at])?;
        ENDINGS.contains(&&word[at..]).then_some(entry)
    };
    let entry = LEXICON.whole.get(word).or_else(|| cuts().take(4).find_map(declined));
    entry.or_else(|| cuts().find_map(|at| LEXICON.open.get(&word[..at]))).copied()
}

/// The word that is one typo away, if all such words mean the same. A key word goes before any other.
pub fn nearest(word: &str) -> Option<(String, Entry)> {
    let letters = word.chars().count();
    if !(MIN_LETTERS_IN_KEY..=LONGEST_WORD).contains(&letters) {
        return None;
    }
    let known = |corrected: String| exact(&corrected).map(|entry| (corrected, entry));
    let is_key = |(corrected, entry): &(String, Entry)| {
        entry.words.has(Word::Key) && corrected.chars().count() >= MIN_LETTERS_IN_KEY
    };
    let near: Vec<_> = spelling::typos(word, letters_after).filter_map(known).collect();
    let by_first_letter = || {
        let keys = spelling::first_letter_typos(word).filter_map(known).filter(is_key);
        if letters > MIN_LETTERS_IN_KEY { agreed(keys) } else { None }
    };
    if near.iter().any(is_key) || letters < MIN_LETTERS_IN_ANY || near.is_empty() {
        agreed(near.into_iter().filter(is_key)).or_else(by_first_letter)
    } else {
        agreed(near.into_iter())
    }
}

/// The first of some words, if they all mean the same.
fn agreed(mut words: impl Iterator<Item = (String, Entry)>) -> Option<(String, Entry)> {
    let (corrected, entry) = words.next()?;
    words.all(|(_, other)| other.first == entry.first && other.value == entry.value).then_some((corrected, entry))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letters_that_are_tried_find_all_that_the_whole_alphabet_would() {
        let found =
            |word, letters| spelling::typos(word, letters).filter(|typo| exact(typo).is_some()).collect::<Vec<_>>();
        for word in ["тайк", "шашкаии", "шашкми", "пунктв", "соперниа", "удвивать", "деятого", "кубк"]
        {
            assert_eq!(found(word, letters_after), found(word, |_| ('а'..='я').collect()), "{word}");
        }
    }

    #[test]
    fn a_stem_takes_endings_and_nothing_else() {
        assert_eq!(exact("шашками").map(|entry| entry.first), Some(Word::Checkers));
        assert_eq!(exact("шестом").and_then(|entry| entry.value), Some(6));
        assert_eq!(exact("шестеренка"), None);
    }

    #[test]
    fn a_typo_is_corrected_only_where_one_word_fits() {
        assert_eq!(nearest("тайк").map(|(word, _)| word).as_deref(), Some("тейк"));
        // As near to `девятого` as to `десятого`.
        assert_eq!(nearest("деятого"), None);
    }
}
