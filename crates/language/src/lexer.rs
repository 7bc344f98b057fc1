//! Typed text to tokens, whatever the keyboard did to it.

use std::borrow::Cow;

use super::endings::Ending;
use super::lexicon::{self, Entry, LONGEST_WORD};
use super::spelling::{self, is_dash, is_emoji, is_invisible};
use super::words::{Word, Words};
use super::{Error, Fault, anchors};

/// A message with more unknown words than this is no request, so no more of them are searched for typos.
const MAX_CORRECTIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// In digits or in words.
    Number(u32),
    /// `шестом`, `6-м`, `шестёрке`
    Ordinal(u32),
    /// A number that can only be a die or a roll: `шеш`, `⚅`.
    Die(u32),
    /// By its first class.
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

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub words: Words,
    /// The word that was meant, where it is not the one typed.
    pub corrected: Option<String>,
    pub start: usize,
    pub end: usize,
}

static END: Token = Token { kind: Kind::End, words: Words::NONE, corrected: None, start: usize::MAX, end: usize::MAX };

impl Token {
    pub fn is(&self, word: Word) -> bool {
        self.words.has(word)
    }

    /// Whether it can be passed over with nothing lost.
    pub fn is_filler(&self) -> bool {
        self.is(Word::Filler) || matches!(self.kind, Kind::Comma | Kind::Open | Kind::Close | Kind::Line)
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Ordinal(_) | Kind::Die(_))
    }

    fn sign(kind: Kind, start: usize, end: usize) -> Self {
        Self { kind, words: Words::NONE, corrected: None, start, end }
    }

    fn word(entry: Entry, start: usize, end: usize) -> Self {
        let kind = match (entry.first, entry.value) {
            (Word::Ordinal, Some(value)) => Kind::Ordinal(value),
            (Word::Persian, Some(value)) => Kind::Die(value),
            (_, Some(value)) => Kind::Number(value),
            (word, None) => Kind::Word(word),
        };
        Self { kind, words: entry.words, corrected: None, start, end }
    }
}

/// A text's tokens.
#[derive(Clone)]
pub struct Lexed<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    /// The classes of all its words.
    pub words: Words,
    searches: usize,
}

impl<'a> Lexed<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lexed = Self { text, tokens: Vec::with_capacity(48), words: Words::NONE, searches: 0 };
        let mut start = 0;
        while let Some(character) = text[start..].chars().next() {
            start = match lexed.token(character, start) {
                Some(token) => lexed.push(token),
                None => start + character.len_utf8(),
            };
        }
        anchors::mark(&mut lexed.tokens);
        lexed.words = lexed.tokens.iter().fold(Words::NONE, |words, token| words.with(token.words));
        lexed
    }

    /// The tokens of a part of the text. Most parts are the whole, which is not split into tokens again.
    pub fn part(&self, text: &'a str) -> Cow<'_, Self> {
        if text == self.text { Cow::Borrowed(self) } else { Cow::Owned(Self::new(text)) }
    }

    /// The tokens, to be read from the front.
    pub fn reader(&self) -> Tokens<'a, '_> {
        Tokens::new(self.text, &self.tokens)
    }

    /// A token as it was meant, folded.
    pub fn spelling(&self, token: &Token) -> String {
        token.corrected.clone().unwrap_or_else(|| spelling::fold(&self.text[token.start..token.end]))
    }

    /// The spelling of the token at an index, or an empty string if there is none.
    pub fn spelling_at(&self, index: usize) -> String {
        self.tokens.get(index).map(|token| self.spelling(token)).unwrap_or_default()
    }

    /// Whether the last token is a joint that touches a number before it and the place `start` after it.
    fn is_after_joint(&self, start: usize) -> bool {
        matches!(&self.tokens[..], [.., number, joint] if number.is_numeric()
            && matches!(joint.kind, Kind::Slash | Kind::Dash)
            && [number.end, joint.end] == [joint.start, start])
    }

    fn run(&self, start: usize, belongs: fn(char) -> bool) -> usize {
        self.text[start..].find(|c| !belongs(c)).map_or(self.text.len(), |length| start + length)
    }

    fn token(&mut self, character: char, start: usize) -> Option<Token> {
        let end = start + character.len_utf8();
        let after_digit = self.text[..start].ends_with(|c: char| c.is_ascii_digit());
        let between_digits = after_digit && self.text[end..].starts_with(|c: char| c.is_ascii_digit());
        let sign = |kind| Some(Token::sign(kind, start, end));
        let word = |word| Some(Token::word(Entry::of(word), start, end));
        match character {
            '0'..='9' => {
                let end = self.run(start, |c| c.is_ascii_digit());
                let number = self.text[start..end].parse().unwrap_or(u32::MAX).min(1_000_000);
                Some(Token::sign(Kind::Number(number), start, end))
            }
            // The keys of a colon and of `x` in the other layout.
            'ж' | 'Ж' | '^' if between_digits => sign(Kind::Colon),
            'ч' if between_digits => word(Word::Times),
            '.' if between_digits => sign(Kind::Dot),
            // And that of a slash, where the layout is plainly the wrong one.
            '.' if self.tokens.iter().rev().nth(1).is_some_and(|colon| &self.text[colon.start..colon.end] == "ж") => {
                sign(if self.text[end..].trim_start().starts_with(char::is_numeric) {
                    Kind::Slash
                } else {
                    Kind::Comma
                })
            }
            'б' if self.text[end..].starts_with('/') => word(Word::Bar),
            // `6/в`, `6/-`
            'в' | 'o' | 'о' | '-'
                if self.is_after_joint(start) && !self.text[end..].starts_with(char::is_alphanumeric) =>
            {
                word(Word::Off)
            }
            '+' if !after_digit && self.text[end..].starts_with(char::is_numeric) && self.has_pips() => {
                word(Word::Ahead)
            }
            '-' | '=' if self.text[end..].starts_with('>') => None,
            // The eyes of a smile.
            ':' | '=' if self.text[end..].trim_start_matches('-').starts_with(')') => None,
            '#' => None,
            ':' | '=' | '：' => sign(Kind::Colon),
            '?' | '&' | '❓' => {
                Some(Token { words: Words::of(&[Word::Asks]), ..Token::sign(Kind::Comma, start, end) })
            }
            ',' | ';' | '.' | '[' | ']' | '\'' if !after_digit && self.retyped(start).is_some() => self.retyped(start),
            ',' | ';' | '+' | '.' | '!' | '…' => sign(Kind::Comma),
            '(' | '[' => sign(Kind::Open),
            ')' | ']' => sign(Kind::Close),
            '/' | '|' | '\\' | '→' | '>' | '➡' => sign(Kind::Slash),
            '\n' | '\u{2028}' => sign(Kind::Line),
            '*' => sign(Kind::Star),
            '×' | '·' | '•' | '∙' | '⋅' | '✕' | '✖' => word(Word::Times),
            '↑' | '⬆' | '^' => word(Word::Off),
            '⚪' | '○' => word(Word::White),
            '⚫' | '●' => word(Word::Black),
            '⚀'..='⚅' => Some(Token {
                words: Words::of(&[Word::Face]),
                ..Token::sign(Kind::Die(character as u32 - '⚀' as u32 + 1), start, end)
            }),
            '🎲' => Some(Token::word(Entry::of(Word::Filler), start, end)),
            '"' | '«' | '»' | '“' | '”' | '„' | '`' | '\'' | '’' | '№' | '_' => None,
            dash if is_dash(dash) => sign(Kind::Dash),
            blank if blank.is_whitespace() || is_invisible(blank) || is_emoji(blank) => None,
            letter if letter.is_alphabetic() => Some(self.word(start)),
            _ => word(Word::Unknown),
        }
    }

    /// Whether a pip count has just been read, so that `+8` is a lead.
    fn has_pips(&self) -> bool {
        self.tokens.iter().rev().take(3).any(|token| matches!(token.kind, Kind::Number(26..)))
    }

    fn word(&mut self, start: usize) -> Token {
        let end = self.run(start, |c| c.is_alphabetic() || matches!(c, '\u{306}' | '\u{308}'));
        let typed = spelling::fold(&self.text[start..end]);
        if typed == "can" && ["'t", "’t"].iter().any(|ending| self.text[end..].starts_with(ending)) {
            return Token::word(Entry::of(Word::Cannot), start, end);
        }
        if let Some(entry) = lexicon::exact(&typed) {
            return Token::word(entry, start, end);
        }
        if let Some(token) = self.retyped(start) {
            return token;
        }
        let known = |word: String| lexicon::exact(&word).map(|entry| (word, entry));
        let corrected = spelling::in_other_layout(&typed).filter(|word| word.len() > 2).and_then(known);
        let corrected = corrected.or_else(|| known(spelling::in_cyrillic(&typed))).or_else(|| {
            self.searches += 1;
            (self.searches <= MAX_CORRECTIONS).then(|| lexicon::nearest(&typed)).flatten()
        });
        match corrected {
            Some((word, entry)) => Token { corrected: Some(word), ..Token::word(entry, start, end) },
            // A feature may know the word, and some of its letters may be signs in the Latin layout.
            None => Token::word(Entry::of(Word::Unknown), start, end.max(self.keys_end(start))),
        }
    }

    /// Where the keys end that could be one Russian word, with no sign at their end counted.
    fn keys_end(&self, start: usize) -> usize {
        let keys = self.text[start..].chars().take(LONGEST_WORD).take_while(|&key| spelling::is_letter_key(key));
        start + self.text[start..start + keys.count()].trim_end_matches([',', '.', ';']).len()
    }

    /// The Russian word that was typed from `start` on in the Latin layout, where some of its letters are signs.
    fn retyped(&self, start: usize) -> Option<Token> {
        let end = self.keys_end(start);
        let keys = &self.text[start..end];
        let is_apart = !self.text[..start].ends_with(char::is_alphabetic);
        if !is_apart || keys.is_empty() || !keys.starts_with(char::is_alphabetic) && keys.len() < 3 {
            return None;
        }
        let with_sign = self.text.get(start..=end).filter(|keys| keys.ends_with([',', '.', ';']));
        with_sign.into_iter().chain([keys]).find_map(|typed| {
            let word = spelling::in_other_layout(&typed.to_ascii_lowercase())?;
            let entry = lexicon::exact(&word)?;
            Some(Token { corrected: Some(word), ..Token::word(entry, start, start + typed.len()) })
        })
    }

    /// Adds a token, as a part of the number before it if it is one. Returns where the text goes on.
    fn push(&mut self, mut token: Token) -> usize {
        let end = token.end;
        let dashed = self.tokens.last().is_some_and(|last| last.kind == Kind::Dash && last.end == token.start);
        let at = self.tokens.len().wrapping_sub(1 + usize::from(dashed));
        if let Some(before) = self.tokens.get(at)
            && let Kind::Number(number) = before.kind
        {
            let touches = before.end + usize::from(dashed) == token.start;
            let ending = if touches { number_ending(&self.text[token.start..end]) } else { None };
            let joined = match (ending, token.kind) {
                (Some(Ending::Ordinal), _) => Some(Kind::Ordinal(number)),
                (Some(Ending::Cardinal), _) => Some(Kind::Number(number)),
                (_, Kind::Number(more)) if is_rest_of(before, number, &token, more) => {
                    Some(Kind::Number(number + more))
                }
                (_, Kind::Ordinal(more @ 1..=5)) if number == 20 && before.is(Word::Spelled) => {
                    Some(Kind::Ordinal(number + more))
                }
                _ => None,
            };
            if let Some(kind) = joined {
                token = Token { kind, words: before.words, corrected: None, start: before.start, end };
                self.tokens.truncate(at);
            } else if ending == Some(Ending::Away) {
                token.words = token.words.with(Words::of(&[Word::Away]));
            }
        }
        // `эйс-пойнт` is the 1-point, and `бар-пойнт` the 7-point.
        if dashed
            && token.is(Word::Point)
            && let Some(before) = self.tokens.get(at)
            && let Some(point) = match before.kind {
                Kind::Ordinal(point) => Some(point),
                Kind::Word(Word::Bar) => Some(7),
                _ => None,
            }
        {
            token =
                Token { kind: Kind::Ordinal(point), words: Words::of(&[Word::Ordinal]), start: before.start, ..token };
            self.tokens.truncate(at);
        }
        // `что-нибудь`
        if dashed && token.is(Word::Filler) && self.tokens.get(at).is_some_and(|before| before.is(Word::Filler)) {
            self.tokens.pop();
        }
        self.tokens.push(token);
        end
    }
}

/// The kind of ending that a text is, where it touches a number.
fn number_ending(text: &str) -> Option<Ending> {
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let letters = spelling::fold(text);
    [Ending::Ordinal, Ending::Cardinal, Ending::Away].into_iter().find(|kind| kind.has(&letters))
}

/// Whether two numbers in words are one, as `девяносто два` is and `сто сто` is not.
fn is_rest_of(first: &Token, number: u32, second: &Token, more: u32) -> bool {
    let room = [100, 10].into_iter().find(|&round| number >= 20 && number.is_multiple_of(round)).unwrap_or(0);
    first.is(Word::Spelled) && second.is(Word::Spelled) && !second.is(Word::Tally) && (1..room).contains(&more)
}

/// Tokens, read from the front.
#[derive(Clone, Copy)]
pub struct Tokens<'a, 't> {
    text: &'a str,
    tokens: &'t [Token],
    next: usize,
}

impl<'a, 't> Tokens<'a, 't> {
    pub fn new(text: &'a str, tokens: &'t [Token]) -> Self {
        Self { text, tokens, next: 0 }
    }

    /// The token `ahead` places from the front.
    pub fn token(&self, ahead: usize) -> &'t Token {
        self.tokens.get(self.next + ahead).unwrap_or(&END)
    }

    /// The token that was taken `back` places before the last.
    pub fn behind(&self, back: usize) -> &'t Token {
        self.tokens.get(self.next.wrapping_sub(back + 1)).unwrap_or(&END)
    }

    pub fn peek(&self, ahead: usize) -> Kind {
        self.token(ahead).kind
    }

    /// The tokens that have been taken, and those that are left.
    pub fn parted(&self) -> (&'t [Token], &'t [Token]) {
        self.tokens.split_at(self.next)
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

    /// Takes the front token if this is among its classes.
    pub fn eat_word(&mut self, word: Word) -> bool {
        let found = self.token(0).is(word);
        self.skip(found.into());
        found
    }

    pub fn eat_while(&mut self, wanted: impl Fn(&Token) -> bool) {
        while self.peek(0) != Kind::End && wanted(self.token(0)) {
            self.skip(1);
        }
    }

    pub fn number(&mut self) -> Option<u32> {
        let Kind::Number(number) = self.peek(0) else { return None };
        self.skip(1);
        Some(number)
    }

    /// A place to quote from.
    pub fn mark(&self) -> usize {
        self.next
    }

    /// The text of the tokens taken since `mark`.
    pub fn since(&self, mark: usize) -> &'a str {
        let taken = &self.tokens[mark..self.next];
        taken.first().zip(taken.last()).map_or("", |(first, last)| &self.text[first.start..last.end])
    }

    pub fn error(&self, fault: Fault, mark: usize) -> Error {
        Error::new(fault, self.since(mark))
    }
}
