//! Typed text to tokens, whatever the keyboard did to it.

use super::words::{self, Word};
use super::{Error, Fault};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number(u32),
    Word(Word),
    Colon,
    Dash,
    /// A full stop between two digits.
    Dot,
    Open,
    Close,
    /// A comma, or any sign that only parts things.
    Comma,
    Slash,
    Line,
    /// `*`, which is both a product sign and the mark of a hit.
    Star,
    End,
}

#[derive(Clone, Copy, Debug)]
struct Token {
    kind: Kind,
    start: usize,
    end: usize,
}

pub fn is_dash(character: char) -> bool {
    matches!(character, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

/// Marks that editors and phones leave in text unseen.
pub fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

/// A text's tokens, read from the front.
pub struct Tokens<'a> {
    text: &'a str,
    tokens: Vec<Token>,
    next: usize,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let (mut tokens, mut word) = (Vec::<Token>::with_capacity(48), String::new());
        let mut start = 0;
        while let Some(character) = text[start..].chars().next() {
            let run = |belongs: fn(char) -> bool| {
                text[start..].find(|c| !belongs(c)).map_or(text.len(), |length| start + length)
            };
            let mut end = start + character.len_utf8();
            let touches_number =
                tokens.last().is_some_and(|last| matches!(last.kind, Kind::Number(_)) && last.end == start);
            let kind = match character {
                '0'..='9' => {
                    end = run(|c| c.is_ascii_digit());
                    Some(Kind::Number(text[start..end].parse().unwrap_or(u32::MAX).min(1_000_000)))
                }
                ':' | '=' | '：' => Some(Kind::Colon),
                '.' if touches_number && text[end..].starts_with(|c: char| c.is_ascii_digit()) => Some(Kind::Dot),
                ',' | ';' | '+' | '.' | '?' | '!' | '…' => Some(Kind::Comma),
                '(' => Some(Kind::Open),
                ')' => Some(Kind::Close),
                '/' | '|' | '\\' | '→' => Some(Kind::Slash),
                '\n' | '\u{2028}' => Some(Kind::Line),
                '*' => Some(Kind::Star),
                '×' | '·' | '•' | '∙' | '⋅' | '✕' | '✖' => Some(Kind::Word(Word::Times)),
                '"' | '«' | '»' | '“' | '”' | '`' | '\'' => None,
                _ if is_dash(character) => Some(Kind::Dash),
                _ if character.is_whitespace() || is_invisible(character) => None,
                _ if character.is_alphabetic() => {
                    end = run(|c| c.is_alphabetic() || matches!(c, '\u{306}' | '\u{308}'));
                    fold(&text[start..end], &mut word);
                    // `на 6-м`: an ordinal's ending.
                    if matches!(word.as_str(), "м" | "ом" | "ем" | "й" | "ой")
                        && tokens.pop_if(|last| last.kind == Kind::Dash).is_some()
                    {
                        None
                    } else {
                        Some(Kind::Word(words::meaning(&word)))
                    }
                }
                _ => Some(Kind::Word(Word::Unknown)),
            };
            tokens.extend(kind.map(|kind| Token { kind, start, end }));
            start = end;
        }
        Self { text, tokens, next: 0 }
    }

    /// The token `ahead` places from the front.
    pub fn peek(&self, ahead: usize) -> Kind {
        self.tokens.get(self.next + ahead).map_or(Kind::End, |token| token.kind)
    }

    pub fn skip(&mut self, count: usize) {
        self.next = (self.next + count).min(self.tokens.len());
    }

    pub fn take(&mut self) -> Kind {
        let kind = self.peek(0);
        self.skip(1);
        kind
    }

    /// Takes the front token if it is one of `kinds`.
    pub fn eat(&mut self, kinds: &[Kind]) -> bool {
        let found = kinds.contains(&self.peek(0));
        self.skip(found.into());
        found
    }

    pub fn eat_word(&mut self, word: Word) -> bool {
        self.eat(&[Kind::Word(word)])
    }

    pub fn eat_all(&mut self, kinds: &[Kind]) {
        while self.eat(kinds) {}
    }

    /// Takes a number in digits or in words.
    pub fn number(&mut self) -> Option<u32> {
        let (Kind::Number(number) | Kind::Word(Word::Number(number))) = self.peek(0) else { return None };
        self.skip(1);
        Some(number)
    }

    /// A place to come back to, or to quote from.
    pub fn mark(&self) -> usize {
        self.next
    }

    pub fn rewind(&mut self, mark: usize) {
        self.next = mark;
    }

    /// The text of the tokens taken since `mark`.
    pub fn since(&self, mark: usize) -> &'a str {
        let taken = &self.tokens[mark..self.next];
        taken.first().zip(taken.last()).map_or("", |(first, last)| &self.text[first.start..last.end])
    }

    pub fn error(&self, fault: Fault, mark: usize) -> Error {
        Error::new(fault, self.since(mark))
    }

    pub fn has_digits(&self) -> bool {
        self.tokens.iter().any(|token| matches!(token.kind, Kind::Number(_)))
    }
}

/// Lower case, `е` for `ё`, and letters typed as a base and an accent put together.
fn fold(text: &str, word: &mut String) {
    word.clear();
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
}
