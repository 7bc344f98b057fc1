//! Every state that the cube can still reach, so that one search can value them all at once.
//!
//! All values belong to the side that is on roll where the search starts, [`Who::Mover`].

use nardy::{Cube, Doubling, Game, Owner, Position, Score, Situation, Stakes, Who};

use super::{LONGEST_MATCH, MatchTable};
use crate::Chances;
use crate::evaluator::is_back_game;

/// A centred cube, five doublings begun by either side, and one to spare.
pub const MAX_CUBE_STATES: usize = 12;

/// A value for each state: points at a cube of 1 for money, else the chance of winning the match.
pub type Equities = [f32; MAX_CUBE_STATES];

/// One state of the cube.
#[derive(Clone, Copy, Debug)]
struct CubeState {
    /// The value of each of [`Chances::outcomes`].
    payoffs: [f32; 6],
    /// The state that each side's double leads to, where it may double.
    next: [Option<usize>; 2],
}

impl CubeState {
    /// The value when `who` doubles and the other side passes.
    fn cash(&self, who: Who) -> f32 {
        self.payoffs[3 * who.index()]
    }
}

/// A double, with the doubler's equities on the scale on which a pass is +1.
struct Double {
    /// The state that a take leads to.
    next: usize,
    kept: f32,
    taken: f32,
}

impl Double {
    fn is_right(&self) -> bool {
        self.taken.min(1.0) > self.kept
    }

    fn is_taken(&self) -> bool {
        self.taken < 1.0
    }
}

/// Some of the [`CubeStates`], by their numbers.
#[derive(Clone, Copy, Debug, Default)]
pub struct StateSet(u16);

impl StateSet {
    fn iter(self) -> impl Iterator<Item = usize> {
        (0..MAX_CUBE_STATES).filter(move |index| self.0 >> index & 1 == 1)
    }
}

impl FromIterator<usize> for StateSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        Self(indices.into_iter().fold(0, |bits, index| bits | 1 << index))
    }
}

/// All the states that the cube can reach from a situation. State 0 is the cube as it stands.
#[derive(Clone, Debug)]
pub struct CubeStates {
    states: Vec<CubeState>,
    money: bool,
    beavers: bool,
    /// The value of a draw, which is the same on every state.
    drawn: f32,
    /// At a score, the values of [`Chances::outcomes`] and of a draw that plays are chosen by.
    prices: ([f32; 6], f32),
}

const MONEY: [f32; 6] = [1.0, 2.0, 3.0, -1.0, -2.0, -3.0];

impl CubeStates {
    /// A match with more than [`LONGEST_MATCH`] points to go is taken as money play.
    pub fn of(situation: Situation) -> Self {
        Self::new(situation.position.game(), situation)
    }

    /// The states of a situation by the match table of `game`, whatever the board.
    pub fn new(game: Game, situation: Situation) -> Self {
        let Situation { cube, stakes, doubling, .. } = situation;
        match stakes {
            Stakes::Match(score) if score.away().iter().all(|&away| away <= LONGEST_MATCH) => {
                Self::for_match(MatchTable::under(game, situation.rules()), score, cube, doubling)
            }
            _ => {
                let may = may_double(cube, stakes.score(), doubling);
                let jacoby = stakes == Stakes::Money { jacoby: true } && cube.owner() == Owner::Center;
                let now = CubeState {
                    payoffs: if jacoby { MONEY.map(f32::signum) } else { MONEY },
                    next: [may[0].then_some(1), may[1].then_some(2)],
                };
                let theirs = CubeState { payoffs: MONEY, next: [None, Some(2)] };
                let mine = CubeState { payoffs: MONEY, next: [Some(1), None] };
                let beavers = situation.has_beavers();
                Self { states: vec![now, theirs, mine], money: true, beavers, drawn: 0.0, prices: (MONEY, 0.0) }
            }
        }
    }

    pub(super) fn for_match(table: &MatchTable, score: Score, cube: Cube, doubling: Doubling) -> Self {
        let drawn = table.after(score, [0, 0]);
        let states = Vec::with_capacity(MAX_CUBE_STATES);
        let mut states = Self { states, money: false, beavers: false, drawn, prices: Default::default() };
        states.add(table, score, cube, doubling);
        states.prices = (states.states[0].payoffs, drawn);
        states
    }

    /// Adds the state of `cube` and, after it, all those that it leads to. Returns its index.
    fn add(&mut self, table: &MatchTable, score: Score, cube: Cube, doubling: Doubling) -> usize {
        let payoffs = [[1, 0], [2, 0], [3, 0], [0, 1], [0, 2], [0, 3]]
            .map(|won| table.after(score, won.map(|points| points * cube.value())));
        let index = self.states.len();
        self.states.push(CubeState { payoffs, next: [None; 2] });
        let doubled = [cube.taken(), cube.taken().flipped()];
        for (who, may) in may_double(cube, Some(score), doubling).into_iter().enumerate() {
            self.states[index].next[who] = may.then(|| self.add(table, score, doubled[who], doubling));
        }
        index
    }

    pub fn count(&self) -> usize {
        self.states.len()
    }

    /// Whether `who` may turn the cube as it stands.
    pub fn may_double(&self, who: Who) -> bool {
        self.states[0].next[who.index()].is_some()
    }

    pub fn has_beavers(&self) -> bool {
        self.beavers
    }

    /// The value when `who` doubles and the other side plays on, from that of the state that the double leads to.
    #[inline(always)]
    fn accepted(&self, next: f32, who: Who) -> f32 {
        let taken = self.scale() * next;
        if self.beavers && (taken < 0.0) == (who == Who::Mover) { 2.0 * taken } else { taken }
    }

    /// A money state stands for every value of the cube, so moving to it doubles its figure.
    fn scale(&self) -> f32 {
        if self.money { 2.0 } else { 1.0 }
    }

    /// The values of a game played out with no more doubling.
    #[inline]
    pub fn played_out(&self, chances: Chances) -> Equities {
        let mut values = [0.0; MAX_CUBE_STATES];
        values.iter_mut().zip(&self.states).for_each(|(value, state)| *value = self.dead(state, chances));
        values
    }

    #[inline]
    fn dead(&self, state: &CubeState, chances: Chances) -> f32 {
        dot(&state.payoffs, &chances.outcomes()) + self.drawn * chances.draw
    }

    /// What `who`, whose chances these are, goes by in choosing a play.
    #[inline]
    pub fn worth(&self, who: Who, chances: Chances) -> f32 {
        if self.money {
            return chances.equity();
        }
        let (payoffs, drawn) = &self.prices;
        let value = |chances: Chances| dot(payoffs, &chances.outcomes()) + drawn * chances.draw;
        match who {
            Who::Mover => value(chances),
            Who::Other => -value(chances.flipped()),
        }
    }

    /// Makes [`Self::worth`] go by the mean of the states in which a game goes on, on the scale of state 0.
    ///
    /// At a score, a double changes what a gammon is worth to each side, and so how both should play.
    pub fn play_for(&mut self, in_play: StateSet) {
        let count = in_play.iter().count();
        if count == 0 {
            return;
        }
        let [lost, won] = [Who::Other, Who::Mover].map(|who| self.states[0].cash(who));
        let mean = |value: &dyn Fn(&CubeState) -> f32| {
            let rescaled = |state: &CubeState| {
                between((state.cash(Who::Other), lost), (state.cash(Who::Mover), won), value(state))
            };
            in_play.iter().map(|index| rescaled(&self.states[index])).sum::<f32>() / count as f32
        };
        self.prices = (std::array::from_fn(|outcome| mean(&|state| state.payoffs[outcome])), mean(&|_| self.drawn));
    }

    /// The values once `who`, about to roll, has had the choice of doubling, and the other side of taking.
    #[inline(always)]
    pub fn with_doubles<const N: usize>(&self, undoubled: [f32; N], who: Who) -> [f32; N] {
        let mut values = undoubled;
        for (value, state) in values.iter_mut().zip(&self.states) {
            if let Some(next) = state.next[who.index()] {
                let taken = self.accepted(undoubled[next], who);
                let passed = state.cash(who);
                *value = if who == Who::Mover { value.max(taken.min(passed)) } else { value.min(taken.max(passed)) };
            }
        }
        values
    }

    /// [`Self::with_doubles`] when both sides choose by `guide`, so that noise in the values cannot sway the choice.
    pub fn with_doubles_by(&self, guide: Equities, undoubled: Equities, who: Who) -> Equities {
        let mut values = undoubled;
        for (index, state) in self.states.iter().enumerate() {
            if let Some(double) = self.double(index, &guide, who).filter(Double::is_right) {
                values[index] =
                    if double.is_taken() { self.accepted(undoubled[double.next], who) } else { state.cash(who) };
            }
        }
        values
    }

    /// The states that a rollout has to follow: the present one, and with [`Who::Mover`] on roll, the one after its
    /// double.
    pub fn at_start(&self, on_roll: Who) -> StateSet {
        let doubled = if on_roll == Who::Mover { self.states[0].next[0] } else { None };
        [0].into_iter().chain(doubled).collect()
    }

    /// The states in which the game goes on once `who` has had the choice of doubling in each of `states`.
    pub fn after_doubles(&self, states: StateSet, guide: &Equities, who: Who) -> StateSet {
        let after = |index| match self.double(index, guide, who).filter(Double::is_right) {
            Some(double) => double.is_taken().then_some(double.next),
            None => Some(index),
        };
        states.iter().filter_map(after).collect()
    }

    /// Whether in any of `states` a double by `who`, or the answer to it, is within `margin` of going the other way.
    pub fn is_any_close(&self, states: StateSet, guide: &Equities, who: Who, margin: f32) -> bool {
        states.iter().filter_map(|index| self.double(index, guide, who)).any(|double| {
            let is_close_take = double.is_right() && (double.taken - 1.0).abs() < margin;
            is_close_take || (double.taken.min(1.0) - double.kept).abs() < margin
        })
    }

    /// What a double by `who` comes to in a state, if `who` may double there.
    fn double(&self, index: usize, undoubled: &Equities, who: Who) -> Option<Double> {
        let state = &self.states[index];
        let next = state.next[who.index()]?;
        let scaled = |value| between((state.cash(who.flipped()), -1.0), (state.cash(who), 1.0), value);
        Some(Double { next, kept: scaled(undoubled[index]), taken: scaled(self.accepted(undoubled[next], who)) })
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
        // For each state, the winning chances at which each side cashes, and the values there.
        let mut lines = [[(0.0_f32, 0.0_f32); 2]; MAX_CUBE_STATES];
        let mut values = [0.0; MAX_CUBE_STATES];
        for (index, state) in self.states.iter().enumerate().rev() {
            let won = mean(&state.payoffs[..3], &outcomes[..3], win);
            let lost = mean(&state.payoffs[3..], &outcomes[3..], 1.0 - win);
            let ends = [(1.0, won), (0.0, lost)];
            let [top, bottom] = Who::BOTH.map(|who| match state.next[who.index()] {
                None => ends[who.index()],
                Some(_) if self.money => {
                    let won = mean(&MONEY[..3], &outcomes[..3], win);
                    let lost = -mean(&MONEY[3..], &outcomes[3..], 1.0 - win);
                    ((lost + if who == Who::Mover { 1.0 } else { -0.5 }) / (won + lost + 0.5), state.cash(who))
                }
                Some(next) => {
                    let [top, bottom] = lines[next].map(|(chance, value)| (value, chance));
                    (between(bottom, top, state.cash(who)).clamp(0.0, 1.0), state.cash(who))
                }
            });
            lines[index] = [top, bottom];
            let live = if win > top.0 {
                between(top, ends[0], win)
            } else if win < bottom.0 {
                between(ends[1], bottom, win)
            } else {
                between(bottom, top, win)
            };
            values[index] = efficiency * live + (1.0 - efficiency) * between(ends[1], ends[0], win);
            // At a score a draw is not quite halfway between a win and a loss.
            values[index] += chances.draw * (self.drawn - (state.cash(Who::Mover) + state.cash(Who::Other)) / 2.0);
        }
        values
    }

    /// A value of state 0 on the scale on which winning this cube's worth is +1 and losing it −1.
    pub fn normalised(&self, value: f32) -> f32 {
        between((self.states[0].cash(Who::Other), -1.0), (self.states[0].cash(Who::Mover), 1.0), value)
    }

    /// The normalised value of a double and a take, if the mover may double.
    pub fn doubled(&self, undoubled: &Equities) -> Option<f32> {
        self.states[0].next[0].map(|next| self.normalised(self.scale() * undoubled[next]))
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
///
/// With these figures, the cube is worth as much on a card as in the engine's own rollouts, on average.
pub fn efficiency(position: Position) -> f32 {
    if !position.has_contact() {
        crate::race::efficiency(position.mover().pips())
    } else if is_back_game(position) {
        0.76
    } else {
        0.68
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn after_a_double_to_the_match_the_doubler_no_longer_plays_for_a_gammon() {
        let stakes = Stakes::Match(Score::new([5, 0], 7, false).unwrap());
        let mut states = CubeStates::of(Situation { stakes, ..Situation::money(Position::start(Game::Short)) });
        let gammon_gain = |states: &CubeStates| {
            let plain = Chances { win: 0.7, ..Chances::default() };
            states.worth(Who::Mover, Chances { gammon: 0.3, ..plain }) - states.worth(Who::Mover, plain)
        };
        let undoubled = gammon_gain(&states);
        assert!(undoubled > 0.01);
        states.play_for(states.at_start(Who::Mover));
        assert!((gammon_gain(&states) - undoubled / 2.0).abs() < 1e-5);
        states.play_for(states.states[0].next[0].into_iter().collect());
        assert!(gammon_gain(&states).abs() < 1e-5);
    }
}
