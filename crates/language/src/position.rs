//! A text to a query: on its own, or as a change to one that stands.

use std::borrow::Cow;

use super::doubt::{self, Doubt};
use super::follow_up::{self, Standing};
use super::lexer::Lexed;
use super::renumbering::{self, Supposition};
use super::terms::Origin;
use super::words::Word;
use super::{Defaults, Error, Fault, LONGEST, Query, Reading, Warning, board, ids, negation, options};

/// Reads a query as people type it, or from an ID or a diagram anywhere in the text.
pub fn parse(text: &str, defaults: Defaults) -> Result<Reading, Error> {
    // With nobody to ask, `брать?` from the side that leads is about the other's take, and the answer says so.
    whole(&Lexed::new(&prepared(text)?), defaults, &[Doubt::Taker])
}

/// Reads a text such as `зары 52` or `на 6 две` as a change to `query`. `None` if it is no such text.
pub fn amend(text: &str, query: Query) -> Option<Result<Change, Error>> {
    let standing = Standing { query, origin: Origin::Standing, is_from_picture: false };
    change(&Lexed::new(&prepared(text).ok()?), standing)
}

/// The position that was seen in a picture, with what the picture's caption says of it.
pub fn caption(text: &str, query: Query) -> Result<Reading, Error> {
    let text = &*prepared(text)?;
    let lexed = Lexed::new(text);
    match change(&lexed, Standing { query, origin: Origin::Typed, is_from_picture: true }) {
        Some(change) => change.map(|change| change.reading),
        None if options::read(&lexed, &Default::default())?.has_no_checkers() => {
            Ok(Reading::from(query).with_board_warnings())
        }
        None => Err(Error::new(Fault::Garbled, text)),
    }
}

pub(super) fn is_too_long(text: &str) -> bool {
    text.len() > LONGEST && text.chars().count() > LONGEST
}

/// A text as the grammar takes it, unless it is too long.
fn prepared(text: &str) -> Result<Cow<'_, str>, Error> {
    if is_too_long(text) {
        return Err(Error::bare(Fault::TooLong));
    }
    Ok(negation::with_each_denial(text))
}

pub(super) fn whole(lexed: &Lexed, defaults: Defaults, settled: &[Doubt]) -> Result<Reading, Error> {
    let typed = doubt::settle(settled, |way| board::assemble(options::read(lexed, way)?, defaults, way));
    let supposing = |supposition: Supposition| {
        let read = doubt::settle(settled, |way| {
            let mut draft = options::read(lexed, way)?;
            supposition.apply(&mut draft);
            board::assemble(draft, defaults, way)
        });
        read.ok()
    };
    let draft = || options::read(lexed, &Default::default()).ok();
    renumbering::weighed(typed, defaults, draft, supposing).or_else(|typed_error| {
        let (mut found, around) = ids::find(lexed.text).unwrap_or_else(|| Err(of_last_roll(lexed, typed_error)))?;
        let query = found.query.numbered(defaults.numbering).playing_by(defaults.rules);
        // Options beside an ID count; the rest of a pasted export does not.
        let around = Lexed::new(&around);
        let standing = Standing { query, origin: Origin::Id, is_from_picture: false };
        let mut reading = match change(&around, standing) {
            Some(Ok(change)) => {
                found
                    .warnings
                    .retain(|warning| !matches!(warning, Warning::Unread(piece) if around.text.contains(piece)));
                change.reading
            }
            Some(Err(error))
                if options::read(&around, &Default::default()).is_ok_and(|draft| draft.has_no_checkers()) =>
            {
                return Err(error);
            }
            _ => Reading::from(query).with_term_warnings(),
        };
        reading.warnings.extend(found.warnings);
        Ok(reading)
    })
}

/// `я снял все, у него две на 3, с ничьей` is no position, but there is a way to ask it.
fn of_last_roll(lexed: &Lexed, error: Error) -> Error {
    let has = |word| lexed.words.has(word);
    let is_finished =
        error.fault == Fault::Finished || error.fault == Fault::Garbled && has(Word::Off) && has(Word::All);
    if is_finished && has(Word::Draw) { Error::bare(Fault::OnlyLastRoll) } else { error }
}

/// A follow-up, understood.
pub struct Change {
    pub reading: Reading,
    /// The follow-up states nothing new, and at most asks.
    pub only_asks: bool,
}

/// `None` if the text stands on its own, or cannot be read at all.
pub(super) fn change(lexed: &Lexed, standing: Standing) -> Option<Result<Change, Error>> {
    let is_follow_up = std::cell::Cell::new(None);
    let only_asks = std::cell::Cell::new(true);
    let settled = doubt::settle(&[], |way| {
        let mut draft = options::read(lexed, way)?;
        let kind = follow_up::kind(&draft, standing.query);
        is_follow_up.set(is_follow_up.get().or(Some(kind.is_some())));
        let kind = kind.ok_or(Error::bare(Fault::NoPosition))?;
        let [stated, asked] = follow_up::read(&mut draft, kind, standing, way)?;
        only_asks.set(only_asks.get() && stated.query == standing.query);
        Ok(asked)
    });
    // `как ходить 6:2 5:2 / 4:3` is a position, though a part of it can be read as a roll.
    let stands_alone = is_follow_up.get() != Some(true);
    (!stands_alone).then(|| settled.map(|reading| Change { reading, only_asks: only_asks.get() }))
}
