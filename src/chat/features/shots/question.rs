//! Questions about odds, as people put them.

use nardy::{Dice, HOME};

use crate::chat::words::folded;
use crate::coach::odds::Odds;
use crate::notation;

const CHANCE: &[&str] = &["шанс", "вероятн", "процент", "часто", "odds", "chance", "probab", "likel"];
const HOW_MANY: &[&str] = &["скольк", "many"];
/// Verbs that make a question of odds even with no word for a chance.
const PLAINLY: &[&str] = &["попасть", "войти", "зайти", "enter"];
const HIT: &[&str] = &[
    "попа",
    "побит",
    "побь",
    "бить",
    "бьет",
    "бьют",
    "удар",
    "выбит",
    "сбит",
    "шот",
    "шота",
    "шоты",
    "шотов",
    "hit",
    "shot",
];
const ENTER: &[&str] = &["войт", "войд", "вход", "зайт", "зайд", "заход", "enter", "entry"];
const THROW: &[&str] = &["выброси", "выкин", "выпад", "выпаст", "кинут", "бросит", "roll", "throw"];
const DOUBLE: &[&str] = &["дубл", "куш", "doubles"];
const CHECKERS: &[&str] = &["шашк", "фишк", "checker", "men"];
const BOTH: &[&str] = &["двумя", "обеими", "обе", "both"];
const FACES: &[&str] = &["единиц", "единич", "двойк", "двоек", "тройк", "троек", "четверк", "пятерк", "шестерк"];
const MISS: &[&str] = &["промах", "промаж", "промаз", "miss"];
/// Words that are about more than one roll.
const SEVERAL_ROLLS: &[&str] = &["подряд", "дважды", "раза", "twice", "row"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Odds(Odds),
    /// The odds that it does not happen.
    Against(Odds),
    /// About odds, with no figures: so about the position at hand.
    Here,
    /// The same, about entering from the bar.
    EnteringHere,
    /// About odds, with figures that fit no standard question.
    Unclear,
}

struct Words(Vec<String>);

impl Words {
    fn of(text: &str) -> Self {
        Self(text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect())
    }

    fn is_negated(&self) -> bool {
        let is_deed = |word: &str| [HIT, ENTER, THROW].iter().any(|stems| is_among(word, stems));
        self.has(MISS) || self.0.windows(2).any(|pair| is_among(&pair[0], &["не", "not"]) && is_deed(&pair[1]))
    }

    fn has(&self, stems: &[&str]) -> bool {
        self.0.iter().any(|word| is_among(word, stems))
    }

    /// The numbers that count checkers, or else all the others.
    fn numbers(&self, of_checkers: bool) -> Vec<u32> {
        let counts_checkers = |index: usize| self.0.get(index + 1).is_some_and(|next| is_among(next, CHECKERS));
        let numbers = self.0.iter().enumerate().filter(|&(index, _)| counts_checkers(index) == of_checkers);
        numbers.filter_map(|(_, word)| word.parse().ok()).collect()
    }
}

/// A stem of up to three letters is a whole word.
fn is_among(word: &str, stems: &[&str]) -> bool {
    stems.iter().any(|stem| word == *stem || stem.chars().count() > 3 && word.starts_with(stem))
}

/// `None` for anything that is not such a question, a position above all.
pub fn read(text: &str) -> Option<Asked> {
    let typed = Words::of(&folded(text));
    let text = notation::plain(text);
    let words = Words::of(&text);
    let numbers = words.numbers(false);
    let is_question = [CHANCE, HOW_MANY, PLAINLY].iter().any(|stems| words.has(stems));
    if text.contains('/') || numbers.len() > 2 || words.0.len() > 20 || !is_question {
        return None;
    }
    let odds = if words.has(ENTER) {
        entering(&words, &numbers)
    } else if words.has(HIT) || words.has(MISS) {
        hitting(&numbers)
    } else if words.has(DOUBLE) && numbers.is_empty() {
        Some(Odds::AnyDouble)
    } else if words.has(THROW) && words.has(CHANCE) {
        throwing(&typed, &words, &numbers)
    } else {
        return None;
    };
    Some(match odds {
        None if numbers.is_empty() && words.has(ENTER) => Asked::EnteringHere,
        None if numbers.is_empty() => Asked::Here,
        None => Asked::Unclear,
        Some(_) if words.has(SEVERAL_ROLLS) && !words.has(&["пункт"]) => Asked::Unclear,
        Some(odds) if words.is_negated() => Asked::Against(odds),
        Some(odds) => Asked::Odds(odds),
    })
}

/// After the command, a lone number is a distance.
pub fn distance(text: &str) -> Option<Asked> {
    let number = folded(text).trim_start_matches("с ").trim_start_matches("from ").parse().ok()?;
    Some(hitting(&[number]).map_or(Asked::Unclear, Asked::Odds))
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

fn entering(words: &Words, numbers: &[u32]) -> Option<Odds> {
    let (checkers, points) = match (&words.numbers(true)[..], numbers) {
        (&[checkers], &[points]) | ([], &[checkers, points]) => (within(checkers, 4)?, points),
        ([], &[points]) => (1 + u8::from(words.has(BOTH)), points),
        _ => return None,
    };
    let points = within(points, HOME)?;
    let closed = if words.has(&["открыт", "свобод", "open"]) { HOME - points } else { points };
    Some(Odds::Enter { checkers, closed })
}

fn throwing(typed: &Words, words: &Words, numbers: &[u32]) -> Option<Odds> {
    // In «одну шестёрку» and «две шестёрки» the first number counts dice.
    let is_count = |word: &str| ["1", "2", "одну", "одна", "одной", "две", "двух", "пару"].contains(&word);
    let counts_dice = typed.0.windows(2).any(|pair| is_count(&pair[0]) && is_among(&pair[1], FACES));
    match *numbers {
        [_, _] if words.has(&["или", "либо", "or"]) => None,
        [1, face @ 1..=6] if counts_dice => Some(Odds::Number(face as u8)),
        [2, face @ 1..=6] if counts_dice => Dice::new(face as u8, face as u8).map(Odds::Roll),
        [face @ 1..=6] if words.has(DOUBLE) => Dice::new(face as u8, face as u8).map(Odds::Roll),
        [face @ 1..=6] => Some(Odds::Number(face as u8)),
        [both @ 11..=66] => Dice::new(both as u8 / 10, both as u8 % 10).map(Odds::Roll),
        [high, low] => Dice::new(within(high, 6)?, within(low, 6)?).map(Odds::Roll),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
            assert_eq!(read(text), Some(Asked::Odds(odds)), "{text}");
        }
        assert_eq!(read("сколько бросков бьют?"), Some(Asked::Here));
        assert_eq!(read("с какой вероятностью он зайдёт"), Some(Asked::EnteringHere));
        assert_eq!(read("шанс не выкинуть дубль"), Some(Asked::Against(Odds::AnyDouble)));
        assert_eq!(read("шанс промахнуться с 6"), Some(Asked::Against(Odds::Hit(6))));
        for text in ["шанс попасть с 300", "шанс выкинуть две шестёрки подряд", "шанс выкинуть 6 или 1"]
        {
            assert_eq!(read(text), Some(Asked::Unclear), "{text}");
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
