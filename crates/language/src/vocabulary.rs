//! The word lists in `data/`, and the ways in which a word is compared with them.
//!
//! A line of a list is `class: entry, entry`. An entry is a word or a phrase in lower case with `е` for `ё`, and a `*`
//! at the end of a word stands for any ending. A class may take several lines, and `#` begins a comment.

use serde::Deserialize;
use serde::de::value::{BorrowedStrDeserializer, Error};

/// Declares a static [`Vocabulary`] that is read from a file of `data/` when it is first used.
macro_rules! vocabulary {
    ($name:ident: $class:ty = $file:literal) => {
        static $name: std::sync::LazyLock<$crate::vocabulary::Vocabulary<$class>> = std::sync::LazyLock::new(|| {
            $crate::vocabulary::Vocabulary::new(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/data/", $file)))
        });
    };
}
pub(crate) use vocabulary;

/// The entries of one file, each with its class, in the file's order.
pub struct Vocabulary<C>(Vec<(C, &'static str)>);

impl<C: Copy + PartialEq + Deserialize<'static>> Vocabulary<C> {
    pub fn new(source: &'static str) -> Self {
        let mut entries = Vec::new();
        for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            let (name, list) = line.split_once(':').expect("a line of a word list begins with its class");
            let class = C::deserialize(BorrowedStrDeserializer::<Error>::new(name)).expect("the class is known");
            entries.extend(list.split(',').map(|entry| (class, entry.trim())));
        }
        Self(entries)
    }

    pub fn entries(&self) -> impl Iterator<Item = (C, &'static str)> {
        self.0.iter().copied()
    }

    pub fn entries_of(&self, class: C) -> impl Iterator<Item = &'static str> {
        self.entries().filter(move |&(other, _)| other == class).map(|(_, entry)| entry)
    }

    /// The class of the first entry that a folded word fits.
    pub fn class_of(&self, word: &str) -> Option<C> {
        self.entries().find(|(_, entry)| fits(word, entry)).map(|(class, _)| class)
    }

    /// Whether a folded word fits any entry of a class.
    pub fn is(&self, word: &str, class: C) -> bool {
        self.entries_of(class).any(|entry| fits(word, entry))
    }

    pub fn is_any(&self, word: &str, classes: &[C]) -> bool {
        classes.iter().any(|&class| self.is(word, class))
    }

    /// Whether any of the `words` is of a class.
    pub fn has(&self, words: &[String], class: C) -> bool {
        words.iter().any(|word| self.is(word, class))
    }

    /// The classes of the phrases that the `words` consist of, taking the longest phrase at each place, and the words
    /// that belong to no phrase.
    pub fn segment<'a>(&self, mut words: &'a [String]) -> (Vec<C>, Vec<&'a str>) {
        let mut classes = Vec::new();
        let mut unknown = Vec::new();
        while let Some(first) = words.first() {
            let found = self.entries().filter(|(_, entry)| begins_with(words, entry));
            let longest = found.map(|(class, entry)| (class, entry.split(' ').count())).max_by_key(|found| found.1);
            match longest {
                Some((class, _)) => classes.push(class),
                None => unknown.push(first.as_str()),
            }
            words = &words[longest.map_or(1, |(_, length)| length)..];
        }
        (classes, unknown)
    }
}

/// Whether a folded word is this word of an entry.
pub fn fits(word: &str, entry: &str) -> bool {
    entry.strip_suffix('*').map_or(word == entry, |stem| word.starts_with(stem))
}

pub fn begins_with(words: &[String], phrase: &str) -> bool {
    let mut words = words.iter();
    phrase.split(' ').all(|wanted| words.next().is_some_and(|word| fits(word, wanted)))
}

/// Whether every word of an entry is among the words, in any order.
pub fn has_all(words: &[String], entry: &str) -> bool {
    entry.split(' ').all(|wanted| words.iter().any(|word| fits(word, wanted)))
}

/// A text as it is compared with an entry: in lower case, with `е` for `ё`, and without its closing punctuation.
pub fn folded(text: &str) -> String {
    text.trim().trim_end_matches(['.', '!', '?']).to_lowercase().replace('ё', "е")
}

/// The folded words and numbers of a text, without any signs.
pub fn words_of(text: &str) -> Vec<String> {
    folded(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Switch {
    On,
    Off,
}

vocabulary!(SWITCHES: Switch = "switches.txt");

/// `Some(true)` for a text that is «вкл» or the like, and `Some(false)` for «выкл» or «стоп».
pub fn switch(text: &str) -> Option<bool> {
    SWITCHES.class_of(&folded(text)).map(|switch| switch == Switch::On)
}

pub fn is_off(text: &str) -> bool {
    switch(text) == Some(false)
}
