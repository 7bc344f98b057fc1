//! Matches a play as a person wrote it to a legal one, or names the rule that it breaks.

use super::plays::Turn;
use super::{BAR, Dice, Game, HEAD, Move, OFF, Play, Plays, Point, Points, Position, Side};

/// The rule that a play breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NoChecker(Point),
    Backwards(Move),
    Closed(Point),
    BarFirst,
    NotAllHome,
    Head,
    SixInARow,
    /// A hit is marked where there is no blot.
    NothingToHit(Point),
    /// A checker passes over a blot on one route and not on the other, or over either of two.
    AmbiguousHit,
    /// The roll allows more than was played, or the larger die.
    MustPlayMore(Dice),
    /// The distances do not fit the roll (or any roll), or the way is closed.
    WrongDice(Option<Dice>),
}

impl Position {
    /// The play that makes `moves` and hits on `marked`, with every roll that allows it.
    pub fn find_play(self, moves: &[Move], marked: Points, dice: Option<Dice>) -> Result<(Play, Vec<Dice>), Illegal> {
        let blots = Points(self.game().all_across(self.other().occupied()).0 & !self.game().closed_by(self.other()).0);
        if let Some(point) = Points(marked.0 & !blots.0).highest() {
            return Err(Illegal::NothingToHit(point));
        }
        let target = self.side_after(moves)?;
        let hits = moves.iter().fold(marked.0, |hits, step| hits | blots.0 & 1 << step.to);
        let rolls = dice.as_ref().map_or(&Dice::ALL[..], std::slice::from_ref);
        let mut generator = Plays::default();
        let mut fitting = Vec::new();
        for &roll in rolls {
            let plays = generator.generate(self, roll);
            if plays.is_empty() && moves.is_empty() {
                fitting.push((Play::pass(self), roll));
            }
            let same = plays.iter().filter(|play| play.side() == target && play.hits().0 & hits == hits);
            fitting.extend(same.map(|&play| (play, roll)));
        }
        // A checker takes the way that hits nothing unless a hit is written or cannot be avoided.
        let Some(&(play, _)) = fitting.iter().min_by_key(|(play, _)| play.hits().size()) else {
            return Err(self.broken_rule(moves, target, dice));
        };
        fitting.retain(|(other, _)| other.hits().size() == play.hits().size());
        if fitting.iter().any(|(other, _)| other.hits() != play.hits()) {
            return Err(Illegal::AmbiguousHit);
        }
        let mut rolls: Vec<_> = fitting.into_iter().map(|(_, roll)| roll).collect();
        // `13/9 13/11` is a 4-2, though a 2-2 might reach the same squares; as written, each move is one die.
        let literal = |roll: &Dice| {
            let mut lengths: Vec<_> = moves.iter().map(|step| step.from - step.to).collect();
            lengths.sort_unstable();
            if roll.is_double() { lengths == [roll.high(); 4] } else { lengths == [roll.low(), roll.high()] }
        };
        if rolls.iter().any(literal) {
            rolls.retain(literal);
        }
        Ok((play, rolls))
    }

    /// The board after moves that need not be legal, such as a file's record of a play that was let stand.
    /// A checker that lands on a blot hits it. `None` if the checkers cannot stand so.
    pub fn after_any_moves(self, moves: &[Move]) -> Option<Self> {
        let mut counts: [usize; BAR as usize + 1] = std::array::from_fn(|point| self.mover().on(point as Point).into());
        let mut landings = Points(0);
        for step in moves {
            *counts.get_mut(usize::from(step.to))? += 1;
            landings.0 |= 1 << step.to;
        }
        for step in moves {
            if step.from == OFF {
                return None;
            }
            let count = counts.get_mut(usize::from(step.from))?;
            *count = count.checked_sub(1)?;
        }
        let side = Side::new((1..=BAR).zip(counts[1..].iter().map(|&count| count as u8)))?;
        let closed = self.game().closed_by(self.other());
        if side.occupied().0 & closed.0 != 0 || self.game() == Game::Long && side.on(BAR) > 0 {
            return None;
        }
        let blots = self.game().all_across(self.other().occupied()).0 & !closed.0;
        Some(self.after(side, Points(landings.0 & blots)))
    }

    fn side_after(self, moves: &[Move]) -> Result<Side, Illegal> {
        let closed = self.game().closed_by(self.other());
        let mut rear_first = moves.to_vec();
        rear_first.sort_unstable_by(|a, b| b.cmp(a));
        rear_first.iter().try_fold(self.mover(), |side, &step| {
            if side.on(step.from) == 0 {
                Err(Illegal::NoChecker(step.from))
            } else if step.to >= step.from {
                Err(Illegal::Backwards(step))
            } else if closed.contains(step.to) {
                Err(Illegal::Closed(step.to))
            } else {
                Ok(side.moved(step.from, step.to))
            }
        })
    }

    /// Why no legal play leads to `target`.
    fn broken_rule(self, moves: &[Move], target: Side, dice: Option<Dice>) -> Illegal {
        let turn = Turn::new(self, dice.unwrap_or(Dice::ALL[0]));
        let written: u32 = moves.iter().map(|step| u32::from(step.from - step.to)).sum();
        if target.on(BAR) > 0 && moves.iter().any(|step| step.from != BAR) {
            Illegal::BarFirst
        } else if !target.is_home() && moves.iter().any(|step| step.to == OFF) {
            Illegal::NotAllHome
        } else if target.on(HEAD) < turn.stay_on_head {
            Illegal::Head
        } else if turn.forbids(target) {
            Illegal::SixInARow
        } else {
            let part_of = |roll: &Dice| {
                let high = u32::from(roll.high());
                let low = u32::from(roll.low());
                let whole_dice = written == 0 || written == high || written == low;
                written < roll.pips().into() && (whole_dice || roll.is_double() && written.is_multiple_of(high))
            };
            dice.filter(part_of).map_or(Illegal::WrongDice(dice), Illegal::MustPlayMore)
        }
    }
}
