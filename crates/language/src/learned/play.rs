//! Finds the legal plays that fit a play told in words, such as «задним убежал до 13».

use std::collections::BTreeSet;

use nardy::{Dice, Game, HEAD, Move, OFF, Play, Plays, Point, Position, Who};

use super::frame::{Frame, Mark};
use crate::words::Word;
use crate::{Query, play};

/// A play has at most this many moves, so no more can be told of one.
const MAX_MOVES: usize = 4;
/// Words that fit more plays than this tell too little to ask which was meant.
const MAX_FITS: usize = 2;

/// What is told of one checker's move, in the mover's own numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ToldMove {
    from: Option<Point>,
    to: Option<Point>,
    pips: Option<u8>,
}

impl ToldMove {
    /// Both tellings as one move, if they tell of different things and a checker can make it.
    fn joined(self, more: Self) -> Option<Self> {
        let either = |old: Option<u8>, new: Option<u8>| old.zip(new).is_none().then_some(old.or(new));
        let joined = Self {
            from: either(self.from, more.from)?,
            to: either(self.to, more.to)?,
            pips: either(self.pips, more.pips)?,
        };
        joined
            .from
            .zip(joined.to)
            .is_none_or(|(from, to)| from > to && joined.fits(Move { from, to }))
            .then_some(joined)
    }

    fn fits(self, Move { from, to }: Move) -> bool {
        let is_as_far = |pips| from - to == pips || to == OFF && from < pips;
        self.from.is_none_or(|told| told == from)
            && self.to.is_none_or(|told| told == to)
            && self.pips.is_none_or(is_as_far)
    }
}

/// Each way to write the frame's play in standard notation. Two plays that are compared are parted by `or`.
pub fn notations(frame: &Frame, query: Query) -> Option<Vec<String>> {
    let told_dice = frame.dice()?;
    let roll = told_dice.map(|dice| format!("{dice}: ")).unwrap_or_default();
    let mut texts = vec![roll];
    for (index, marks) in frame.marks.split(|mark| mark.role == "or").enumerate() {
        let told = told_moves(marks, query)?;
        let mut plays = fitting(&told, frame.has("@hit") && index == 0, told_dice, query);
        // A play that the rules refuse goes on as it was told, so that the exact reader says what is wrong with it.
        if plays.is_empty() && frame.action.name == "play" {
            plays.extend(as_told(&told, query));
        }
        let joint = if index == 0 { "" } else { " or " };
        texts = texts.iter().flat_map(|text| plays.iter().map(move |play| format!("{text}{joint}{play}"))).collect();
        if texts.len() > MAX_FITS {
            return None;
        }
    }
    Some(texts)
}

fn told_moves(marks: &[Mark], query: Query) -> Option<Vec<ToldMove>> {
    let position = query.position()?;
    // Each move, and how many checkers make it.
    let mut moves: Vec<(ToldMove, u32)> = Vec::new();
    let mut waiting_count = None;
    for &mark in marks {
        let count = || mark.value().or(mark.token.words.has_any(&[Word::Twice, Word::Both]).then_some(2));
        let point = || {
            if mark.token.is(Word::Head) {
                return Some(HEAD);
            }
            let number = mark.value()?;
            (number <= 25).then(|| query.point(Who::Mover, number as Point))
        };
        let unknown = ToldMove::default();
        let told = match mark.role {
            "n>" => {
                waiting_count = Some(count().unwrap_or(2));
                continue;
            }
            "n<" => {
                moves.last_mut()?.1 = count().unwrap_or(2);
                continue;
            }
            "out" => {
                waiting_count = Some(count()?);
                ToldMove { to: Some(OFF), ..unknown }
            }
            "make" => {
                let needed = if position.game() == Game::Long { 1 } else { 2 - position.mover().on(point()?).min(1) };
                waiting_count = Some(needed.into());
                ToldMove { to: point(), ..unknown }
            }
            "from" => ToldMove { from: Some(point()?), ..unknown },
            "back" => ToldMove { from: Some(position.mover().rear()), ..unknown },
            "to" => ToldMove { to: Some(point()?), ..unknown },
            "off" => ToldMove { from: Some(point()?), to: Some(OFF), ..unknown },
            "by" => ToldMove { pips: Some(mark.value()?.try_into().ok()?), ..unknown },
            _ => continue,
        };
        let joined = if waiting_count.is_none() { moves.last().and_then(|(last, _)| last.joined(told)) } else { None };
        match (moves.last_mut(), joined) {
            (Some((last, _)), Some(joined)) => *last = joined,
            _ => moves.push((told, waiting_count.take().unwrap_or(1))),
        }
    }
    let moves = moves.into_iter().flat_map(|(told, count)| std::iter::repeat_n(told, count as usize));
    Some(moves.take(2 * MAX_MOVES).collect())
}

fn written(moves: &[Move], query: Query) -> String {
    let place = |point| if point == OFF { "off".to_owned() } else { query.number(Who::Mover, point).to_string() };
    moves.iter().map(|step| format!("{}/{}", place(step.from), place(step.to))).collect::<Vec<_>>().join(" ")
}

/// The told moves in standard notation, if each has both its start and its end.
fn as_told(told: &[ToldMove], query: Query) -> Option<String> {
    let moves: Option<Vec<_>> = told.iter().map(|told| Some(Move { from: told.from?, to: told.to? })).collect();
    moves.filter(|moves| !moves.is_empty()).map(|moves| written(&moves, query))
}

/// The legal plays, or the parts of one, that the told moves can stand for.
fn fitting(told: &[ToldMove], hits: bool, told_dice: Option<Dice>, query: Query) -> Vec<String> {
    let Some(position) = query.position() else { return Vec::new() };
    let dice = told_dice.or(query.subject.dice);
    if !hits && (told.is_empty() || dice.is_none() && as_told(told, query).is_some()) {
        return as_told(told, query).into_iter().collect();
    }
    let fits = legal_fits(told, hits, &dice.map_or(Dice::ALL.to_vec(), |dice| vec![dice]), position);
    // A part of a play stands for the whole if the rest is forced.
    let is_forced = fits.iter().all(|fit| fit.play.is_same_as(&fits[0].play));
    let mut plays: Vec<Play> = Vec::new();
    for fit in fits.iter().filter(|fit| fit.is_whole || is_forced) {
        if plays.iter().all(|play| !play.is_same_as(&fit.play)) {
            plays.push(fit.play);
        }
    }
    if !plays.is_empty() {
        return plays.iter().map(|play| play::text(play, query, ["bar", "off"])).collect();
    }
    let parts: BTreeSet<_> = fits.iter().map(|fit| written(&fit.moves, query)).collect();
    parts.into_iter().collect()
}

/// A legal play that holds the told moves.
struct Fit {
    play: Play,
    /// The told moves as this play makes them.
    moves: Vec<Move>,
    /// The told moves are all of the play.
    is_whole: bool,
}

fn legal_fits(told: &[ToldMove], hits: bool, rolls: &[Dice], position: Position) -> Vec<Fit> {
    let mut generator = Plays::default();
    let mut fits = Vec::new();
    for &dice in rolls {
        // The two dice of one checker can pass over either of two points, and only their order tells which.
        let plays = if dice.is_double() {
            generator.generate(position, dice)
        } else {
            generator.generate_orders(position, dice)
        };
        for play in plays.iter().filter(|play| !hits || play.hits().size() > 0) {
            assign(told, play.moves(), &mut Vec::new(), &mut |moves, is_whole| {
                // A blot on the way is hit only if the words say so.
                let lands_on = |point| moves.iter().any(|step| step.to == point);
                if hits || !is_whole || play.hits().all(lands_on) {
                    fits.push(Fit { play: *play, moves: moves.to_vec(), is_whole: is_whole || told.is_empty() });
                }
            });
        }
    }
    fits
}

/// Calls `found` for each way to make the told moves out of a play's single steps, and says whether that uses them all.
fn assign(told: &[ToldMove], steps: &[Move], made: &mut Vec<Move>, found: &mut impl FnMut(&[Move], bool)) {
    let Some((next, later)) = told.split_first() else { return found(made, steps.is_empty()) };
    for first in 0..steps.len() {
        let mut left = steps.to_vec();
        let mut way = left.remove(first);
        loop {
            if next.fits(way) {
                made.push(way);
                assign(later, &left, made, found);
                made.pop();
            }
            let Some(onward) = left.iter().position(|step| step.from == way.to) else { break };
            way.to = left.remove(onward).to;
        }
    }
}
