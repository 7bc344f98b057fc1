//! Tokens to a draft: the phrases that put checkers on the board.

use nardy::{BAR, HEAD, HOME};

use super::draft::{Draft, Gap, Item, Place};
use super::lexer::{Kind, Tokens};
use super::words::Word;
use super::{Error, Fault, options};

const TIMES: [Kind; 2] = [Kind::Word(Word::Times), Kind::Star];

pub fn read(text: &str) -> Result<Draft<'_>, Error> {
    let (mut tokens, mut draft, mut found) = (Tokens::new(text), Draft::default(), Vec::new());
    while tokens.peek(0) != Kind::End {
        let start = tokens.mark();
        if options::read(&mut tokens, &mut draft)? {
            found.push(Item::Gap(Gap::Option));
        } else if let Err(fault) = phrase(&mut tokens, &mut found) {
            return Err(match tokens.peek(0) {
                _ if !tokens.has_digits() && draft.has_no_checkers() => tokens.error(Fault::NoPosition, start),
                Kind::Word(Word::Unknown) if fault != Fault::UnknownWord => {
                    let unknown = tokens.mark();
                    tokens.skip(1);
                    tokens.error(Fault::UnknownWord, unknown)
                }
                _ => tokens.error(fault, start),
            });
        }
        draft.items.extend(found.drain(..).map(|item| (item, tokens.since(start))));
    }
    Ok(draft)
}

fn phrase(tokens: &mut Tokens, found: &mut Vec<Item>) -> Result<(), Fault> {
    let item = match tokens.take() {
        Kind::Number(number) | Kind::Word(Word::Number(number)) => after_number(tokens, number),
        Kind::Word(Word::Bar) => after_place(tokens, Place::Own(BAR)),
        Kind::Word(Word::Head) => after_place(tokens, Place::Own(HEAD)),
        Kind::Word(Word::On) => place_first(tokens),
        Kind::Word(Word::Checkers) => {
            tokens.eat_word(Word::On).then(|| place(tokens)).flatten().map(|place| Item::Stack(place, 1))
        }
        Kind::Word(Word::Each) => return each(tokens, found).ok_or(Fault::Garbled),
        Kind::Word(Word::Home) => return home(tokens, found).ok_or(Fault::HomeNeedsSix),
        Kind::Word(Word::Off) => {
            tokens.eat(&[Kind::Colon]);
            count(tokens).map(Item::Off)
        }
        Kind::Word(Word::Start) => Some(Item::Start),
        Kind::Word(Word::Label(label)) => {
            tokens.eat(&[Kind::Colon, Kind::Dash]);
            Some(Item::Label(label))
        }
        Kind::Slash | Kind::Word(Word::Versus) => Some(Item::Gap(Gap::Sign)),
        Kind::Line => Some(Item::Gap(Gap::Line)),
        // A dash alone is a side with no checkers left.
        Kind::Dash if matches!(tokens.peek(0), Kind::End | Kind::Slash) => Some(Item::Off(15)),
        Kind::Dash | Kind::Colon | Kind::Comma | Kind::Open | Kind::Close | Kind::Word(Word::Filler) => return Ok(()),
        Kind::Word(Word::Unknown) => return Err(Fault::UnknownWord),
        _ => None,
    };
    found.push(item.ok_or(Fault::Garbled)?);
    Ok(())
}

/// A number, with the word for checkers if it follows.
fn count(tokens: &mut Tokens) -> Option<u32> {
    let count = tokens.number()?;
    tokens.eat_word(Word::Checkers);
    Some(count)
}

fn place(tokens: &mut Tokens) -> Option<Place> {
    tokens.eat_all(&[Kind::Word(Word::Filler)]);
    match tokens.take() {
        Kind::Number(number) => Some(Place::Number(number)),
        Kind::Word(Word::Bar) => Some(Place::Own(BAR)),
        Kind::Word(Word::Head) => Some(Place::Own(HEAD)),
        _ => None,
    }
}

/// Whether the front token is a number that begins no phrase.
fn is_bare(tokens: &Tokens) -> bool {
    use {
        super::words::Word::{Checkers, On, Times},
        Kind::*,
    };
    matches!(tokens.peek(0), Number(_))
        && !matches!(tokens.peek(1), Colon | Dash | Dot | Open | Star | Word(Times | On | Checkers))
}

fn after_number(tokens: &mut Tokens, number: u32) -> Option<Item> {
    if tokens.eat(&TIMES) {
        return Some(match place(tokens)? {
            Place::Number(other) => Item::Product(number, other),
            named => Item::Stack(named, number),
        });
    }
    let counted = tokens.eat_word(Word::Checkers);
    match [tokens.peek(0), tokens.peek(1), tokens.peek(2)] {
        [Kind::Word(Word::On), Kind::Word(Word::Money), _] => Some(Item::Bare(number)),
        [Kind::Word(Word::On), ..] => {
            tokens.skip(1);
            Some(Item::Stack(place(tokens)?, number))
        }
        [Kind::Word(Word::Off), next, _]
            if counted || !matches!(next, Kind::Number(_) | Kind::Colon | Kind::Word(Word::Number(_))) =>
        {
            tokens.skip(1);
            Some(Item::Off(number))
        }
        _ if counted => Some(Item::Stack(place(tokens)?, number)),
        [Kind::Open, Kind::Number(_), Kind::Close]
        | [Kind::Colon | Kind::Dot, ..]
        | [Kind::Dash, Kind::Number(_), _] => after_place(tokens, Place::Number(number)),
        _ => Some(Item::Bare(number)),
    }
}

/// The count that may follow a point: `:2`, `-2`, `.2`, `(2)` or `×2`.
fn after_place(tokens: &mut Tokens, place: Place) -> Option<Item> {
    let bracket = tokens.eat(&[Kind::Open]);
    let counted = bracket || tokens.eat(&[Kind::Colon, Kind::Dash, Kind::Dot]) || tokens.eat(&TIMES);
    let count = if counted { count(tokens)? } else { 1 };
    (!bracket || tokens.eat(&[Kind::Close])).then_some(Item::Stack(place, count))
}

/// `на голове 11`, `на 6 две`, `на баре`
fn place_first(tokens: &mut Tokens) -> Option<Item> {
    let place = place(tokens)?;
    let in_words =
        matches!(tokens.peek(0), Kind::Word(Word::Number(_))) || tokens.peek(1) == Kind::Word(Word::Checkers);
    if in_words && tokens.peek(1) != Kind::Word(Word::On) && tokens.peek(2) != Kind::Word(Word::On) || is_bare(tokens) {
        return Some(Item::Stack(place, count(tokens)?));
    }
    after_place(tokens, place)
}

/// `по 2 на 6 5 4`, `по две с 4 по 8`
fn each(tokens: &mut Tokens, found: &mut Vec<Item>) -> Option<()> {
    let count = count(tokens)?;
    if tokens.eat_word(Word::From) {
        let first = tokens.number()?;
        tokens.eat(&[Kind::Word(Word::Each), Kind::Word(Word::UpTo), Kind::Dash]).then_some(())?;
        let last = tokens.number()?;
        // A range that runs off the board is cut to its first wrong point, which is then reported.
        let points = (first.min(last)..=first.max(last)).take(27);
        found.extend(points.map(|point| Item::Stack(Place::Number(point), count)));
        return Some(());
    }
    tokens.eat_word(Word::On).then_some(())?;
    found.push(Item::Stack(place(tokens)?, count));
    while is_bare(tokens) {
        found.push(Item::Stack(place(tokens)?, count));
    }
    Some(())
}

/// `дом 3 3 2 2 1 1`
fn home(tokens: &mut Tokens, found: &mut Vec<Item>) -> Option<()> {
    for point in (1..=HOME).rev() {
        tokens.eat(&[Kind::Colon, Kind::Comma, Kind::Dash]);
        let count = tokens.number().filter(|_| tokens.peek(0) != Kind::Colon)?;
        found.push(Item::Stack(Place::Own(point), count));
    }
    Some(())
}
