//! «Почему нельзя на 13?»: whether a checker may go to a point, and the rule that forbids it. Only the rules answer, so
//! this is no help in a match and gives no secret away.

use language::Query;
use nardy::{Dice, Illegal, Move, Point, Points, Position, Who};

use crate::chat::core::Exchange;
use crate::chat::services::{matches, positions};
use crate::game::Entry;
use crate::render::{Doc, errors, game, names, t};
use crate::store::Result;

/// Answers about the point with this number. Returns false if there is no board to ask about.
pub fn run(exchange: &mut Exchange, number: Point) -> Result<bool> {
    let in_focus = exchange.focus.and_then(|focus| focus.query);
    let Some(mut query) = in_focus.or(positions::implied(exchange)?) else { return Ok(false) };
    let mut made = Vec::new();
    if let Some(session) = matches::standing_at(exchange, query)? {
        query = query.seen_by_writer();
        made.extend(session.entry().iter().flat_map(Entry::made));
    }
    let Some(position) = query.position() else { return Ok(false) };
    let text = answer(exchange, query, position, &made, number);
    exchange.note(text);
    Ok(true)
}

/// `made` are the moves of this turn that have been entered already.
fn answer(exchange: &Exchange, query: Query, position: Position, made: &[Move], number: Point) -> Doc {
    let language = exchange.language();
    let to = query.point(Who::Mover, number);
    if position.game().closed_by(position.other()).contains(to) {
        return errors::illegal(language, query, Illegal::Closed(to));
    }
    let Some(dice) = query.subject.dice else { return t!(language, "landing-open", point = number) };
    if let Some(entry) = Entry::new(position, dice, made)
        && let Some(way) = entry.way_to(to)
    {
        let moves = game::moves_name(exchange.style(), query, entry.board(), way);
        return t!(language, "landing-allowed", point = number, moves = moves);
    }
    match broken_rule(position, dice, made, to) {
        Some(illegal) => errors::illegal(language, query, illegal),
        None => t!(language, "landing-out-of-reach", point = number, dice = names::dice(dice)),
    }
}

/// The rule that stops the checkers which the roll would bring to a point. `None` if it would bring none there.
fn broken_rule(position: Position, dice: Dice, made: &[Move], to: Point) -> Option<Illegal> {
    let side = position.after_any_moves(made)?.mover();
    let distances = if dice.is_double() {
        [1, 2, 3, 4].map(|times| times * dice.high()).to_vec()
    } else {
        vec![dice.low(), dice.high(), dice.pips()]
    };
    let sources = side.stacks().map(|(from, _)| from).filter(|&from| distances.iter().any(|&far| to + far == from));
    let refusal =
        |from| position.find_play(&[made, &[Move { from, to }]].concat(), Points::default(), Some(dice)).err();
    // A rule with a name says more than that the dice do not fit.
    sources.filter_map(refusal).min_by_key(|illegal| matches!(illegal, Illegal::WrongDice(_)))
}
