//! Every state that the cube can still reach, so that one search can value them all at once.
//!
//! All values belong to the side that is on roll where the search starts, [`Who::Mover`].

use nardy::{Cube, Doubling, Game, Owner, Position, Score, Situation, Stakes, Who};

use super::{LONGEST_MATCH, MatchTable};
use crate::Chances;

/// A centred cube, five doublings begun by either side, and one to spare.
pub const RUNGS: usize = 12;

/// A value for each rung: points at a cube of 1 for money, else the chance of winning the match.
pub type Equities = [f32; RUNGS];

/// One state of the cube.
#[derive(Clone, Copy, Debug)]
struct Rung {
    /// The value of each of [`Chances::outcomes`].
    payoffs: [f32; 6],
    /// The rung that each side's double leads to, where it may double.
    next: [Option<usize>; 2],
}

impl Rung {
    /// The value when `who` doubles and the other side passes.
    fn cash(&self, who: Who) -> f32 {
        self.payoffs[3 * who.index()]
    }
}

/// Rung 0 is the cube as it stands.
#[derive(Clone, Debug)]
pub struct Ladder {
    rungs: Vec<Rung>,
    money: bool,
    beavers: bool,
    /// The value of a draw, which is the same on every rung.
    drawn: f32,
}

const MONEY: [f32; 6] = [1.0, 2.0, 3.0, -1.0, -2.0, -3.0];

impl Ladder {
    /// A match with more than [`LONGEST_MATCH`] points to go is taken as money play.
    pub fn of(situation: Situation) -> Self {
        Self::new(situation.position.game(), situation)
    }

    /// The same by the match table of `game`, whatever the board.
    pub fn new(game: Game, situation: Situation) -> Self {
        let Situation { cube, stakes, doubling, .. } = situation;
        match stakes {
            Stakes::Match(score) if score.away().iter().all(|&away| away <= LONGEST_MATCH) => {
                Self::for_match(MatchTable::under(game, doubling), score, cube, doubling)
            }
            _ => {
                let may = may_double(cube, stakes.score(), doubling);
                let jacoby = stakes == Stakes::Money { jacoby: true } && cube.owner() == Owner::Center;
                let now = Rung {
                    payoffs: if jacoby { MONEY.map(f32::signum) } else { MONEY },
                    next: [may[0].then_some(1), may[1].then_some(2)],
                };
                let theirs = Rung { payoffs: MONEY, next: [None, Some(2)] };
                let mine = Rung { payoffs: MONEY, next: [Some(1), None] };
                Self { rungs: vec![now, theirs, mine], money: true, beavers: situation.has_beavers(), drawn: 0.0 }
            }
        }
    }

    pub(super) fn for_match(table: &MatchTable, score: Score, cube: Cube, doubling: Doubling) -> Self {
        let drawn = table.after(score, [0, 0]);
        let mut ladder = Self { rungs: Vec::with_capacity(RUNGS), money: false, beavers: false, drawn };
        ladder.climb(table, score, cube, doubling);
        ladder
    }

    /// Adds the rung of `cube` and, after it, all those above. Returns its index.
    fn climb(&mut self, table: &MatchTable, score: Score, cube: Cube, doubling: Doubling) -> usize {
        let payoffs = [[1, 0], [2, 0], [3, 0], [0, 1], [0, 2], [0, 3]]
            .map(|won| table.after(score, won.map(|points| points * cube.value())));
        let index = self.rungs.len();
        self.rungs.push(Rung { payoffs, next: [None; 2] });
        let doubled = [cube.taken(), cube.taken().flipped()];
        for (who, may) in may_double(cube, Some(score), doubling).into_iter().enumerate() {
            self.rungs[index].next[who] = may.then(|| self.climb(table, score, doubled[who], doubling));
        }
        index
    }

    pub fn height(&self) -> usize {
        self.rungs.len()
    }

    pub fn has_beavers(&self) -> bool {
        self.beavers
    }

    /// The value when `who` doubles and the other side plays on, from that of the rung that the double leads to.
    #[inline(always)]
    fn accepted(&self, next: f32, who: Who) -> f32 {
        let taken = self.scale() * next;
        if self.beavers && (taken < 0.0) == (who == Who::Mover) { 2.0 * taken } else { taken }
    }

    /// A money rung stands for every value of the cube, so climbing to it doubles its figure.
    fn scale(&self) -> f32 {
        if self.money { 2.0 } else { 1.0 }
    }

    /// The values of a game played out with no more doubling.
    #[inline]
    pub fn played_out(&self, chances: Chances) -> Equities {
        let mut values = [0.0; RUNGS];
        values.iter_mut().zip(&self.rungs).for_each(|(value, rung)| *value = self.dead(rung, chances));
        values
    }

    #[inline]
    fn dead(&self, rung: &Rung, chances: Chances) -> f32 {
        dot(&rung.payoffs, &chances.outcomes()) + self.drawn * chances.draw
    }

    /// What `who`, whose chances these are, goes by in choosing a play.
    #[inline]
    pub fn worth(&self, who: Who, chances: Chances) -> f32 {
        match who {
            _ if self.money => chances.equity(),
            Who::Mover => self.dead(&self.rungs[0], chances),
            Who::Other => -self.dead(&self.rungs[0], chances.flipped()),
        }
    }

    /// The values once `who`, about to roll, has had the choice of doubling, and the other side of taking.
    #[inline(always)]
    pub fn with_doubles<const N: usize>(&self, undoubled: [f32; N], who: Who) -> [f32; N] {
        let mut values = undoubled;
        for (value, rung) in values.iter_mut().zip(&self.rungs) {
            if let Some(next) = rung.next[who.index()] {
                let taken = self.accepted(undoubled[next], who);
                let passed = rung.cash(who);
                *value = if who == Who::Mover { value.max(taken.min(passed)) } else { value.min(taken.max(passed)) };
            }
        }
        values
    }

    /// The same when both sides choose by `guide`, so that noise in the values cannot sway the choice.
    pub fn with_doubles_by(&self, guide: Equities, undoubled: Equities, who: Who) -> Equities {
        let sign = if who == Who::Mover { 1.0 } else { -1.0 };
        let mut values = undoubled;
        for (index, rung) in self.rungs.iter().enumerate() {
            let Some(next) = rung.next[who.index()] else { continue };
            let kept = sign * guide[index];
            let taken = sign * self.accepted(guide[next], who);
            let passed = sign * rung.cash(who);
            if taken.min(passed) > kept {
                values[index] = if taken < passed { self.accepted(undoubled[next], who) } else { rung.cash(who) };
            }
        }
        values
    }

    /// Janowski's estimate: a blend of a dead cube and one that is always turned at the perfect moment.
    pub fn estimate(&self, chances: Chances, efficiency: f32) -> Equities {
        let outcomes = chances.decisive().outcomes();
        let win = chances.decisive().win;
        // A game that is heading for a draw never comes near a double.
        let efficiency = efficiency * (1.0 - chances.draw);
        let mean = |payoffs: &[f32], outcomes: &[f32], total: f32| {
            if total > 1e-6 { dot(payoffs, outcomes) / total } else { payoffs[0] }
        };
        // For each rung, the winning chances at which each side cashes, and the values there.
        let mut lines = [[(0.0_f32, 0.0_f32); 2]; RUNGS];
        let mut values = [0.0; RUNGS];
        for (index, rung) in self.rungs.iter().enumerate().rev() {
            let won = mean(&rung.payoffs[..3], &outcomes[..3], win);
            let lost = mean(&rung.payoffs[3..], &outcomes[3..], 1.0 - win);
            let ends = [(1.0, won), (0.0, lost)];
            let [top, bottom] = Who::BOTH.map(|who| match rung.next[who.index()] {
                None => ends[who.index()],
                Some(_) if self.money => {
                    let won = mean(&MONEY[..3], &outcomes[..3], win);
                    let lost = -mean(&MONEY[3..], &outcomes[3..], 1.0 - win);
                    ((lost + if who == Who::Mover { 1.0 } else { -0.5 }) / (won + lost + 0.5), rung.cash(who))
                }
                Some(next) => {
                    let [top, bottom] = lines[next].map(|(chance, value)| (value, chance));
                    (between(bottom, top, rung.cash(who)).clamp(0.0, 1.0), rung.cash(who))
                }
            });
            lines[index] = [top, bottom];
            let live = match win {
                _ if win > top.0 => between(top, ends[0], win),
                _ if win < bottom.0 => between(ends[1], bottom, win),
                _ => between(bottom, top, win),
            };
            values[index] = efficiency * live + (1.0 - efficiency) * between(ends[1], ends[0], win);
            // At a score a draw is not quite halfway between a win and a loss.
            values[index] += chances.draw * (self.drawn - (rung.cash(Who::Mover) + rung.cash(Who::Other)) / 2.0);
        }
        values
    }

    /// A value of rung 0 on the scale on which winning this cube's worth is +1 and losing it −1.
    pub fn normalised(&self, value: f32) -> f32 {
        between((self.rungs[0].cash(Who::Other), -1.0), (self.rungs[0].cash(Who::Mover), 1.0), value)
    }

    /// The normalised value of a double and a take, if the mover may double.
    pub fn doubled(&self, undoubled: &Equities) -> Option<f32> {
        self.rungs[0].next[0].map(|next| self.normalised(self.scale() * undoubled[next]))
    }
}

/// Whether each side may turn the cube and can gain by it.
fn may_double(cube: Cube, score: Option<Score>, doubling: Doubling) -> [bool; 2] {
    if doubling == Doubling::Off {
        return [false; 2];
    }
    let useful = |who: usize| score.is_none_or(|score| !score.is_crawford() && cube.value() < score.away()[who]);
    [cube.owner() != Owner::Theirs && useful(0), cube.owner() != Owner::Mine && useful(1)]
}

#[inline]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The height at `x` of the line through two points.
#[inline]
fn between((x0, y0): (f32, f32), (x1, y1): (f32, f32), x: f32) -> f32 {
    if (x1 - x0).abs() < 1e-9 { y1 } else { y0 + (y1 - y0) * (x - x0) / (x1 - x0) }
}

/// How much of a perfectly live cube's worth its owner can expect in a position.
pub fn efficiency(position: Position) -> f32 {
    if position.has_contact() { 0.68 } else { crate::race::efficiency(position.mover().pips()) }
}
