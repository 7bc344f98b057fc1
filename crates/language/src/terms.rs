//! Setting what a draft says of the turn, the dice, the cube, the score and the rules on a query.

use nardy::{Cube, Owner, Score, ScoreError, Stakes, Who};

use super::doubt::{Doubt, Way};
use super::draft::{Draft, SaidCube, SaidStakes};
use super::words::Label;
use super::{Error, Fault, Query, Question, house};

/// The longest match: what a GNU ID can hold, and far more than anybody plays.
pub const LONGEST_MATCH: u32 = (1 << 15) - 1;

/// Where a query comes from, which decides how much a question beside it may imply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The message itself, in which the first side is on roll only for want of better.
    Typed,
    /// An earlier message.
    Standing,
    /// An ID, which says whose turn it is.
    Id,
}

/// `query` with what the draft states. `dark` is whether a colour that names the writer is the dark one.
pub fn stated(draft: &Draft, query: Query, dark: bool, origin: Origin) -> Result<Query, Error> {
    let who = |label: Label| if label.is_writer(dark) { Who::Mover } else { Who::Other };
    let query = house::with_doubling(draft, query, origin)?;
    let starter = draft.rules.starter.map(who);
    // Work from the writer's side, as the text does.
    let mut seen = query.seen_by_writer();
    seen.subject.stakes = stakes(&draft.stakes, seen.subject.stakes, who)?;
    let said = &draft.cube;
    let on_roll = draft.turn.map(who).or(if query.is_opening() { starter } else { None });
    let doubler = said.doubler.map(who);
    let is_taken = said.taker.is_some();
    // In `он удвоил, я взял, теперь 92 100` the double is history, and says nothing of the turn.
    let doubler_on_roll = if !is_taken || origin != Origin::Typed && on_roll.is_none() { doubler } else { None };
    if doubler_on_roll.zip(on_roll).is_some_and(|(a, b)| a != b) && draft.question != Some(Question::Take) {
        return Err(Error::bare(Fault::CannotDouble));
    }
    let on_roll = doubler_on_roll.or(on_roll).unwrap_or(query.viewpoint.writer);
    let same_turn = on_roll == query.viewpoint.writer;
    let offered_by = doubler.or((query.subject.doubled && (same_turn || is_taken)).then_some(query.viewpoint.writer));
    let asker = draft.asker.map_or(on_roll, who);
    seen.subject.cube = cube(said, seen.subject.cube, offered_by, asker, who)?;
    let turned = if on_roll == Who::Mover { seen } else { seen.turn_passed() };
    let doubled = !is_taken && (doubler.is_some() || offered_by.is_some() && draft.dice.is_none());
    if doubled && !turned.may_double() {
        return Err(Error::bare(Fault::CannotDouble));
    }
    let dice = if doubled {
        None
    } else if same_turn {
        draft.dice.or(query.subject.dice)
    } else {
        draft.dice
    };
    let starter = starter.map(|starter| if on_roll == Who::Mover { starter } else { starter.flipped() });
    house::with_finish(draft, turned.with_dice(dice).with_double_offered(doubled), starter)
}

/// `query` as the draft's question takes it to be: `брать?` follows a double, and `редабл?` needs the cube.
pub fn as_asked(draft: &Draft, query: Query, dark: bool, origin: Origin, way: &Way) -> Query {
    let asker = draft
        .asker
        .map(|label| if label.is_writer(dark) { query.viewpoint.writer } else { query.viewpoint.writer.flipped() });
    let may_turn =
        draft.turn.is_none() && query.subject.dice.is_none() && !query.subject.doubled && query.pips().is_some();
    match draft.question {
        Some(Question::Double) if !query.subject.doubled && query.has_cube() => {
            let mut query = if may_turn && asker == Some(Who::Other) { query.turn_passed() } else { query };
            if draft.cube.is_returned
                && query.subject.cube.owner() == Owner::Center
                && !query.subject.stakes.is_crawford()
            {
                let value = draft.cube.offered.map_or(2, |offered| (offered / 2).max(2));
                query.subject.cube = Cube::new(value, Owner::Mine).unwrap_or(query.subject.cube);
            }
            query
        }
        Some(Question::Take) if may_turn && query.turn_passed().may_double() => {
            let leads = query.pips().is_some_and(|[mover, other]| mover < other);
            let mover_answers = match (asker, origin) {
                (Some(asker), _) => asker == Who::Mover,
                (None, _) if query.viewpoint.writer != Who::Mover => false,
                (None, Origin::Typed) => !leads || way.turns(Doubt::Taker),
                (None, Origin::Standing) => !leads,
                (None, Origin::Id) => false,
            };
            if mover_answers { query.turn_passed().with_double_offered(true) } else { query }
        }
        _ => query,
    }
}

/// The cube as the writer sees it, before any double that is still on offer.
fn cube(
    said: &SaidCube,
    earlier: Cube,
    offered_by: Option<Who>,
    asker: Who,
    who: impl Fn(Label) -> Who,
) -> Result<Cube, Error> {
    let owner = |who| if who == Who::Mover { Owner::Mine } else { Owner::Theirs };
    let taker = said.taker.map(|taker| offered_by.map_or(who(taker), Who::flipped));
    let redoubler = said.is_returned.then(|| offered_by.unwrap_or(asker));
    let implied = taker.or(redoubler).map(owner);
    let holder = said.holder.map(|holder| holder.map_or(Owner::Center, |label| owner(who(label))));
    let turned = earlier.value().max(2);
    let (value, holder) = match (said.value, holder, offered_by) {
        (Some((value, piece)), ..) if !value.is_power_of_two() || value > Cube::MAX => {
            return Err(Error::new(Fault::BadCubeValue, piece));
        }
        (Some((value, piece)), None, _) if value > 1 => {
            (value, implied.ok_or_else(|| Error::new(Fault::CubeNeedsOwner, piece))?)
        }
        (Some((value, _)), holder, _) => (value, holder.unwrap_or(Owner::Center)),
        (None, Some(Owner::Center), _) => (1, Owner::Center),
        (None, Some(holder), _) => (turned, holder),
        (None, None, Some(doubler)) => {
            let before =
                said.offered.map_or(if said.is_returned { turned } else { earlier.value() }, |value| value / 2);
            let is_restated = said.offered.is_some() || said.is_returned;
            match taker {
                Some(taker) => (2 * before, owner(taker)),
                None => (before, if is_restated { owner(doubler) } else { earlier.owner() }),
            }
        }
        (None, None, None) => taker.map_or((earlier.value(), earlier.owner()), |taker| (turned, owner(taker))),
    };
    Cube::new(value, holder).ok_or_else(|| Error::bare(Fault::BadCubeValue))
}

/// The stakes as the writer sees them.
fn stakes(said: &SaidStakes, earlier: Stakes, who: impl Fn(Label) -> Who) -> Result<Stakes, Error> {
    let earlier = if said.money { Stakes::MONEY } else { earlier };
    let is_match =
        !said.piece.is_empty() || !said.away.is_empty() || said.leader.is_some() && earlier.score().is_some();
    let crawford = said.crawford.filter(|&(on, _)| on);
    match (said.jacoby, crawford) {
        (Some((true, piece)), _) if is_match || crawford.is_some() && earlier.score().is_some() => {
            return Err(Error::new(Fault::JacobyInMatch, piece));
        }
        (_, Some((_, piece))) if !is_match && earlier.score().is_none() => {
            return Err(Error::new(Fault::NotCrawford, piece));
        }
        (Some((jacoby, _)), _) if !is_match && (jacoby || earlier.score().is_none()) => {
            return Ok(Stakes::Money { jacoby });
        }
        _ => {}
    }
    if !is_match && (said.crawford.is_none() || earlier.score().is_none()) {
        return Ok(earlier);
    }
    let error = |fault| Error::new(fault, said.piece);
    let by_side = |numbers: &[(Label, u32)]| {
        let mut pair = [None; 2];
        let mut agreeing = numbers
            .iter()
            .map(|&(side, number)| pair[who(side).index()].replace(number).is_none_or(|earlier| earlier == number));
        if agreeing.all(|agrees| agrees) { Ok(pair) } else { Err(error(Fault::Contradiction)) }
    };
    let points = by_side(&said.points)?;
    let away = by_side(&said.away)?;
    let farthest = away[0].zip(away[1]).map(|(mine, theirs)| mine.max(theirs));
    let standing = earlier.score().map(Score::length).filter(|&length| Some(length) >= farthest);
    let length = said.length.or(standing).or(farthest).ok_or_else(|| error(Fault::ScoreNeedsLength))?;
    let side = |index: usize| match (points[index], away[index]) {
        (Some(points), Some(away)) if points + away != length => Err(error(Fault::Contradiction)),
        (Some(points), _) => Ok(points),
        (None, Some(away)) => length.checked_sub(away).ok_or_else(|| error(Fault::BadScore)),
        (None, None) => match earlier.score() {
            Some(score) => Ok(score.points()[index]),
            None if said.away.is_empty() && said.leader.is_none() => Ok(0),
            None => Err(error(Fault::BadScore)),
        },
    };
    let mut points = [side(0)?, side(1)?];
    if let Some(leader) = said.leader {
        points = who(leader).first([points[0].max(points[1]), points[0].min(points[1])]);
    }
    if !(1..=LONGEST_MATCH).contains(&length) {
        return Err(error(Fault::BadScore));
    }
    match Score::new(points, length, crawford.is_some()) {
        Ok(score) => Ok(Stakes::Match(score)),
        Err(ScoreError::MatchOver) => Err(error(Fault::MatchOver)),
        Err(ScoreError::NotCrawford) => Err(Error::new(Fault::NotCrawford, crawford.map_or(said.piece, |said| said.1))),
    }
}
