//! One pattern of the grammar, and matching it against tokens. `data/grammar.txt` describes the notation.

use nardy::{BAR, Dice, HEAD};

use super::doubt::Doubt;
use super::draft::Place;
use super::lexer::{Kind, Token, Tokens};
use super::words::{Label, Word, Words, named};

/// The most filler words between two parts of a pattern. The limit keeps matching linear.
const MAX_PASSED: usize = 4;

/// What a match picks up from a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capture {
    Number(u32),
    Side(Label),
    Place(Place),
}

/// What one token may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Atom {
    Word(Words),
    Sign(Kind),
    /// A side's name that is also of one of these classes.
    Side(Words),
    Exactly(u32),
    Number(u32, u32),
    Die,
    Roll,
    CubeValue,
    Place,
    Minus,
}

#[derive(Clone, Debug)]
enum Part {
    Token { any_of: Vec<Atom>, is_optional: bool },
    Next { any_of: Vec<Atom>, is_wanted: bool },
    Given(Capture),
    Start,
    End,
}

#[derive(Debug)]
pub struct Pattern {
    parts: Vec<Part>,
    /// A text can match only if it has a word of each of these sets.
    needs: Vec<Words>,
    pub doubt: Option<Doubt>,
    pub source: String,
}

impl Atom {
    fn new(name: &str) -> Self {
        let side = |words: &[Word]| Self::Side(Words::of(words));
        match name {
            "-" => Self::Sign(Kind::Dash),
            ":" => Self::Sign(Kind::Colon),
            "," => Self::Sign(Kind::Comma),
            "." => Self::Sign(Kind::Dot),
            "*" => Self::Sign(Kind::Star),
            "/" => Self::Sign(Kind::Slash),
            "N" => Self::Number(0, u32::MAX),
            "S" => Self::Number(0, 25),
            "BIG" => Self::Number(26, u32::MAX),
            "D" => Self::Die,
            "R" => Self::Roll,
            "C" => Self::CubeValue,
            "P" => Self::Place,
            "NEG" => Self::Minus,
            "SIDE" => side(&[Word::Me, Word::Opponent, Word::White, Word::Black]),
            "COLOUR" => side(&[Word::White, Word::Black]),
            "SUBJECT" => side(&[Word::Subject]),
            "OBJECT" => side(&[Word::Object]),
            "DATIVE" => side(&[Word::Dative]),
            "OWNER" => side(&[Word::Possessive]),
            _ => name.parse().map_or_else(|_| Self::Word(Words::of(&[named(name)])), Self::Exactly),
        }
    }

    /// `None` if the front token is not this; else what it gives.
    fn read(self, tokens: Tokens) -> Option<Option<Capture>> {
        let token = tokens.token(0);
        let number = |number| Some(Some(Capture::Number(number)));
        match (self, token.kind) {
            (Self::Word(words), _) => token.words.meets(words).then_some(None),
            (Self::Sign(sign), kind) => (sign == kind && !token.is(Word::Asks)).then_some(None),
            (Self::Side(words), _) => token.words.meets(words).then(|| token.words.label().map(Capture::Side)),
            (Self::Exactly(wanted), Kind::Number(value) | Kind::Die(value)) => (wanted == value).then_some(None),
            (Self::Number(least, most), Kind::Number(value)) if (least..=most).contains(&value) => number(value),
            (Self::Die, Kind::Number(value @ 1..=6) | Kind::Ordinal(value @ 1..=6) | Kind::Die(value @ 1..=6)) => {
                number(value)
            }
            (Self::Roll, Kind::Number(value) | Kind::Die(value)) if roll(&[value]).is_some() && value > 6 => {
                number(value)
            }
            (Self::CubeValue, Kind::Number(value @ 2..=64) | Kind::Ordinal(value @ 2..=8))
                if value.is_power_of_two() =>
            {
                number(value)
            }
            (Self::Place, _) => place(token).map(|place| Some(Capture::Place(place))),
            (Self::Minus, Kind::Dash) => {
                let follows_number = tokens.behind(0).is_numeric() && tokens.behind(0).end == token.start;
                (token.end == tokens.token(1).start && !follows_number).then_some(None)
            }
            (Self::Minus, Kind::Word(Word::Minus)) => Some(None),
            _ => None,
        }
    }
}

/// The point that a token can name.
pub fn place(token: &Token) -> Option<Place> {
    match token.kind {
        Kind::Number(number) | Kind::Ordinal(number) if !token.is(Word::Tally) => Some(Place::Number(number)),
        Kind::Word(Word::Bar) => Some(Place::Own(BAR)),
        Kind::Word(Word::Head) => Some(Place::Own(HEAD)),
        _ => None,
    }
}

/// The roll that is given as two dice, as one number of two digits, or as the face of a doublet.
pub fn roll(numbers: &[u32]) -> Option<Dice> {
    let (first, second) = match *numbers {
        [both] if both >= 10 => (both / 10, both % 10),
        [face] => (face, face),
        [first, second] => (first, second),
        _ => return None,
    };
    Dice::new(first.try_into().ok()?, second.try_into().ok()?)
}

impl Pattern {
    pub fn new(text: &str) -> Self {
        let atoms = |names: &str| names.split('|').map(Atom::new).collect::<Vec<_>>();
        let mut pattern = Self { parts: Vec::new(), needs: Vec::new(), doubt: None, source: text.to_owned() };
        for part in text.split_whitespace() {
            let part = match part.split_at(1) {
                ("@", name) => {
                    pattern.doubt = Some(named(name));
                    continue;
                }
                ("^", _) => Part::Start,
                ("$", _) => Part::End,
                ("=", given) => {
                    Part::Given(given.parse().map_or_else(|_| Capture::Side(named(given)), Capture::Number))
                }
                (mark @ ("!" | "&"), names) => Part::Next { any_of: atoms(names), is_wanted: mark == "&" },
                _ => Part::Token { any_of: atoms(part.trim_end_matches('?')), is_optional: part.ends_with('?') },
            };
            if let Part::Token { any_of, is_optional: false } | Part::Next { any_of, is_wanted: true } = &part {
                pattern.needs.extend(any_of.iter().try_fold(Words::NONE, |all, atom| match *atom {
                    Atom::Word(words) | Atom::Side(words) => Some(all.with(words)),
                    _ => None,
                }));
            }
            pattern.parts.push(part);
        }
        pattern
    }

    pub fn may_match(&self, words: Words) -> bool {
        self.needs.iter().all(|needed| needed.meets(words))
    }

    /// The tokens that are left after a match at their front that ends where it `may_end`. Fills `captures`.
    pub fn read<'a, 't>(
        &self,
        tokens: Tokens<'a, 't>,
        may_end: fn(Tokens) -> bool,
        captures: &mut Vec<Capture>,
    ) -> Option<Tokens<'a, 't>> {
        captures.clear();
        Attempt { start: tokens.mark(), may_end, captures }.read(&self.parts, tokens)
    }
}

struct Attempt<'c> {
    start: usize,
    may_end: fn(Tokens) -> bool,
    captures: &'c mut Vec<Capture>,
}

impl Attempt<'_> {
    fn read<'a, 't>(&mut self, parts: &[Part], tokens: Tokens<'a, 't>) -> Option<Tokens<'a, 't>> {
        let Some((part, rest)) = parts.split_first() else {
            return (tokens.mark() > self.start && (self.may_end)(tokens)).then_some(tokens);
        };
        let holds = match part {
            Part::Given(capture) => return self.keeping(Some(*capture), rest, tokens),
            Part::Token { any_of, is_optional } => {
                let mut ahead = tokens;
                for _ in 0..=MAX_PASSED {
                    let found = any_of.iter().find_map(|atom| atom.read(ahead));
                    let may_pass = tokens.mark() > self.start && ahead.token(0).is(Word::Filler);
                    ahead.skip(1);
                    let left = found.and_then(|capture| self.keeping(capture, rest, ahead));
                    if left.is_some() {
                        return left;
                    } else if !may_pass {
                        break;
                    }
                }
                *is_optional
            }
            Part::Next { any_of, is_wanted } => any_of.iter().any(|atom| atom.read(tokens).is_some()) == *is_wanted,
            Part::Start => only_filler(tokens.parted().0),
            Part::End => only_filler(tokens.parted().1),
        };
        if holds { self.read(rest, tokens) } else { None }
    }

    fn keeping<'a, 't>(
        &mut self,
        capture: Option<Capture>,
        parts: &[Part],
        tokens: Tokens<'a, 't>,
    ) -> Option<Tokens<'a, 't>> {
        let kept = self.captures.len();
        self.captures.extend(capture);
        let left = self.read(parts, tokens);
        if left.is_none() {
            self.captures.truncate(kept);
        }
        left
    }
}

fn only_filler(tokens: &[Token]) -> bool {
    tokens.len() <= 2 * MAX_PASSED && tokens.iter().all(Token::is_filler)
}
