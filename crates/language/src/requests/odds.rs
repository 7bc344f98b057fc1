//! Questions about odds.

use nardy::{Dice, HOME};
use serde::Deserialize;

use crate::message::Message;
use crate::vocabulary::{folded, vocabulary, words_of};
use crate::{Context, Error, Reading, parse};

/// What one roll is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Odds {
    /// Hit a blot so many pips away, over an empty board.
    Hit(u8),
    /// Hit from either of two distances.
    HitEither(u8, u8),
    /// Enter so many checkers against so many closed points.
    Enter {
        checkers: u8,
        closed: u8,
    },
    /// Show a number on at least one die.
    Number(u8),
    AnyDouble,
    Roll(Dice),
}

impl Odds {
    /// The farthest that one roll takes a checker.
    pub const FARTHEST: u8 = 24;
}
/// What a person asks about odds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OddsQuestion {
    For(Odds),
    /// The odds that it does not happen.
    Against(Odds),
    /// The question has no figures, so it is about the shots in the last position.
    Shots,
    /// The question has no figures, and is about entering from the bar in the last position.
    Entering,
    /// The shots in a position that the message gives.
    ShotsIn(Result<Reading, Error>),
    /// The figures fit no standard question, so the tables answer it.
    Tables,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Chance,
    HowMany,
    Hit,
    Enter,
    Throw,
    Double,
    Checkers,
    Both,
    Faces,
    Miss,
    SeveralRolls,
    Not,
    Or,
    Point,
    Open,
    From,
    DiceCount,
    PlainVerb,
}

vocabulary!(WORDS: Class = "odds.txt");

/// A longer message is no question about odds.
const MAX_WORDS: usize = 20;

struct Sentence(Vec<String>);

impl Sentence {
    fn has(&self, class: Class) -> bool {
        WORDS.has(&self.0, class)
    }

    /// Whether a word of the `first` class stands just before one of any of the `second`.
    fn has_pair(&self, first: Class, second: &[Class]) -> bool {
        self.0.windows(2).any(|pair| WORDS.is(&pair[0], first) && WORDS.is_any(&pair[1], second))
    }

    fn is_negated(&self) -> bool {
        self.has(Class::Miss) || self.has_pair(Class::Not, &[Class::Hit, Class::Enter, Class::Throw])
    }

    /// The numbers that count checkers, or else all the others.
    fn numbers(&self, of_checkers: bool) -> Vec<u32> {
        let counts_checkers = |index: usize| self.0.get(index + 1).is_some_and(|next| WORDS.is(next, Class::Checkers));
        let numbers = self.0.iter().enumerate().filter_map(|(index, word)| Some((index, word.parse().ok()?)));
        numbers.filter(|&(index, _)| counts_checkers(index) == of_checkers).map(|(_, number)| number).collect()
    }
}

impl OddsQuestion {
    /// Reads the text after `/shots`, where a lone number is a distance.
    pub(crate) fn after_command(text: &str, context: &Context) -> Self {
        if let Some(question) = Self::in_words(&Message::new(text)) {
            return question;
        }
        let whole = folded(text);
        let after_from = whole.split_once(' ').filter(|(first, _)| WORDS.is(first, Class::From));
        if let Ok(distance) = after_from.map_or(&*whole, |(_, rest)| rest).parse() {
            return hitting(&[distance]).map_or(Self::Tables, Self::For);
        }
        let parsed = parse(text, context.defaults);
        if parsed.is_ok() || text.contains(|c: char| c.is_ascii_digit()) { Self::ShotsIn(parsed) } else { Self::Shots }
    }

    /// Reads a question with no command. `None` for anything else, a position above all.
    pub(crate) fn in_words(message: &Message) -> Option<Self> {
        let text = message.normalized();
        let words = Sentence(words_of(&text));
        if text.contains('/') || words.0.len() > MAX_WORDS {
            return None;
        }
        let numbers = words.numbers(false);
        if numbers.len() > 2 || ![Class::Chance, Class::HowMany, Class::PlainVerb].iter().any(|&it| words.has(it)) {
            return None;
        }
        let odds = if words.has(Class::Enter) {
            entering(&words, &numbers)
        } else if words.has(Class::Hit) || words.has(Class::Miss) {
            hitting(&numbers)
        } else if words.has(Class::Double) && numbers.is_empty() {
            Some(Odds::AnyDouble)
        } else if words.has(Class::Throw) && words.has(Class::Chance) {
            throwing(&Sentence(words_of(message.text)), &words, &numbers)
        } else {
            return None;
        };
        Some(match odds {
            None if numbers.is_empty() && words.has(Class::Enter) => Self::Entering,
            None if numbers.is_empty() => Self::Shots,
            None => Self::Tables,
            Some(_) if words.has(Class::SeveralRolls) && !words.has(Class::Point) => Self::Tables,
            Some(odds) if words.is_negated() => Self::Against(odds),
            Some(odds) => Self::For(odds),
        })
    }
}

fn within(number: u32, most: u8) -> Option<u8> {
    u8::try_from(number).ok().filter(|number| (1..=most).contains(number))
}

fn hitting(numbers: &[u32]) -> Option<Odds> {
    let distance = |number| within(number, Odds::FARTHEST);
    match *numbers {
        [only] => Some(Odds::Hit(distance(only)?)),
        [first, second] => Some(Odds::HitEither(distance(first)?, distance(second)?)),
        _ => None,
    }
}

fn entering(words: &Sentence, numbers: &[u32]) -> Option<Odds> {
    let (checkers, points) = match (&words.numbers(true)[..], numbers) {
        (&[checkers], &[points]) | ([], &[checkers, points]) => (within(checkers, 4)?, points),
        ([], &[points]) => (1 + u8::from(words.has(Class::Both)), points),
        _ => return None,
    };
    let points = within(points, HOME)?;
    let closed = if words.has(Class::Open) { HOME - points } else { points };
    Some(Odds::Enter { checkers, closed })
}

fn throwing(typed: &Sentence, words: &Sentence, numbers: &[u32]) -> Option<Odds> {
    // In «одну шестёрку» and «две шестёрки» the first number counts dice.
    let counts_dice = typed.has_pair(Class::DiceCount, &[Class::Faces]);
    match *numbers {
        [_, _] if words.has(Class::Or) => None,
        [1, face @ 1..=6] if counts_dice => Some(Odds::Number(face as u8)),
        [2, face @ 1..=6] if counts_dice => Dice::new(face as u8, face as u8).map(Odds::Roll),
        [face @ 1..=6] if words.has(Class::Double) => Dice::new(face as u8, face as u8).map(Odds::Roll),
        [face @ 1..=6] => Some(Odds::Number(face as u8)),
        [both @ 11..=66] => Dice::new(both as u8 / 10, both as u8 % 10).map(Odds::Roll),
        [high, low] => Dice::new(within(high, 6)?, within(low, 6)?).map(Odds::Roll),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<OddsQuestion> {
        OddsQuestion::in_words(&Message::new(text))
    }

    #[test]
    fn the_standard_questions_are_read() {
        let cases = [
            ("Какая вероятность попасть с 8?", Odds::Hit(8)),
            ("шансы побить блот на расстоянии 6 или 1", Odds::HitEither(6, 1)),
            ("odds to hit from 11", Odds::Hit(11)),
            ("шанс войти с бара если закрыто 4 пункта", Odds::Enter { checkers: 1, closed: 4 }),
            ("войти обеими против 3 пунктов", Odds::Enter { checkers: 2, closed: 3 }),
            ("шанс зайти 2 шашками, если открыт 1 пункт", Odds::Enter { checkers: 2, closed: 5 }),
            ("как часто выпадает дубль", Odds::AnyDouble),
            ("вероятность выбросить 6", Odds::Number(6)),
            ("шанс выкинуть 6-5", Odds::Roll(Dice::new(6, 5).unwrap())),
            ("какой шанс выкинуть хотя бы одну шестерку", Odds::Number(6)),
            ("шанс выкинуть две пятёрки", Odds::Roll(Dice::new(5, 5).unwrap())),
            ("шанс выкинуть двойку и шестёрку", Odds::Roll(Dice::new(6, 2).unwrap())),
            ("шанс выкинуть дубль 4", Odds::Roll(Dice::new(4, 4).unwrap())),
        ];
        for (text, odds) in cases {
            assert_eq!(read(text), Some(OddsQuestion::For(odds)), "{text}");
        }
        assert_eq!(read("сколько бросков бьют?"), Some(OddsQuestion::Shots));
        assert_eq!(read("с какой вероятностью он зайдёт"), Some(OddsQuestion::Entering));
        assert_eq!(read("шанс не выкинуть дубль"), Some(OddsQuestion::Against(Odds::AnyDouble)));
        assert_eq!(read("шанс промахнуться с 6"), Some(OddsQuestion::Against(Odds::Hit(6))));
        for text in [
            "шанс попасть с 300",
            "шанс выкинуть две шестёрки подряд",
            "шанс выкинуть 6 или 1",
            "шанс выкинуть дубль за два хода",
        ] {
            assert_eq!(read(text), Some(OddsQuestion::Tables), "{text}");
        }
    }

    #[test]
    fn positions_and_other_questions_are_left_alone() {
        for text in [
            "92 100 какие шансы",
            "какие шансы?",
            "сколько пипов",
            "выпало 52",
            "выпало 52 какие шансы",
            "6:2 / 5:2 шанс попасть",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
