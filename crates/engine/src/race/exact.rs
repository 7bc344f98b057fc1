//! Small bear-offs solved outright, for every state of the cube at once.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};
use nardy::{Dice, Plays, Position, Side, Who};

use super::home_layout as home;
use crate::Chances;
use crate::cube::{CubeStates, Equities, MAX_CUBE_STATES};

const MAX_CHECKERS: u8 = 6;
/// Home boards with up to six checkers.
const BOARDS: usize = 924;

/// For each board and roll, the boards that it can leave.
static PLAYS: LazyLock<Vec<[Vec<u16>; 21]>> = LazyLock::new(|| {
    let mut plays = Plays::default();
    let mut after =
        |side, dice| plays.generate_alone(side, dice).iter().map(|play| home::index(play.side()) as u16).collect();
    (0..BOARDS).map(|board| Dice::ALL.map(|dice| after(home::board(board), dice))).collect()
});

pub fn covers(position: Position) -> bool {
    position.sides().iter().all(|side| side.is_home() && side.checkers() <= MAX_CHECKERS)
}

/// The mover's chances, in which a draw is half a win, and its values for rolling without doubling.
pub fn solve(position: Position, states: &CubeStates) -> (Chances, Equities) {
    dispatch!(Level::new(), _ => match states.count() {
        ..4 => solve_in::<4>(position, states),
        4..8 => solve_in::<8>(position, states),
        _ => solve_in::<MAX_CUBE_STATES>(position, states),
    })
}

/// The boards that a side can reach, numbered afresh by their pips; 0 is the empty one.
struct Reach {
    sides: Vec<Side>,
    pips: Vec<u32>,
    /// The boards that each board can leave, roll after roll.
    plays: Vec<u16>,
    /// For each board, where its plays start and how many of them each roll has.
    rolls: Vec<(usize, [u8; 21])>,
}

impl Reach {
    fn from(side: Side) -> Self {
        let start = home::index(side);
        let mut reached = vec![false; start + 1];
        reached[start] = true;
        for board in (1..=start).rev() {
            if reached[board] {
                PLAYS[board].iter().flatten().for_each(|&next| reached[usize::from(next)] = true);
            }
        }
        let reached = (0..=start).filter(|&board| reached[board]);
        let mut boards: Vec<_> = reached.map(|board| (home::board(board).pips(), board)).collect();
        boards.sort_unstable();
        let mut numbers = vec![0; start + 1];
        boards.iter().zip(0..).for_each(|(&(_, board), number)| numbers[board] = number);
        let mut reach = Self { sides: Vec::new(), pips: Vec::new(), plays: Vec::new(), rolls: Vec::new() };
        for (pips, board) in boards {
            reach.sides.push(home::board(board));
            reach.pips.push(pips);
            reach.rolls.push((reach.plays.len(), PLAYS[board].each_ref().map(|plays| plays.len() as u8)));
            reach.plays.extend(PLAYS[board].iter().flatten().map(|&next| numbers[usize::from(next)]));
        }
        reach
    }

    /// The sum over the 36 throws from `board` of the `best` that can be reached, cell by cell.
    #[inline(always)]
    fn roll<const N: usize>(
        &self,
        board: usize,
        tiles: &[Tile<N>],
        best: impl Fn(u16, u16) -> u16,
    ) -> [[u32; N]; TILE] {
        let (first, counts) = &self.rolls[board];
        let mut rest = &self.plays[*first..];
        let mut sums = [[0; N]; TILE];
        for (&count, dice) in counts.iter().zip(&Dice::ALL) {
            let plays;
            (plays, rest) = rest.split_at(count.into());
            let mut chosen = tiles[usize::from(plays[0])];
            for &play in &plays[1..] {
                let cells = chosen.as_flattened_mut().iter_mut().zip(tiles[usize::from(play)].as_flattened());
                cells.for_each(|(chosen, &other)| *chosen = best(*chosen, other));
            }
            let shift = u32::from(!dice.is_double());
            let cells = sums.as_flattened_mut().iter_mut().zip(chosen.as_flattened());
            cells.for_each(|(sum, &chosen)| *sum += u32::from(chosen) << shift);
        }
        sums
    }
}

/// The opposing boards that one board is played against at once, which shares out the cost of listing its plays.
const TILE: usize = 8;
/// For each of those, a value for each state and then the winning chance, in steps from a sure loss to a sure win.
type Tile<const N: usize> = [[u16; N]; TILE];
/// Sixteen bits halve the table. With 36³ steps the last three rolls need no rounding, so ties stay ties.
const STEPS: u16 = 36 * 36 * 36;

/// Converts between steps and the values of the cube's states.
struct Scale<'a, const N: usize> {
    states: &'a CubeStates,
    lost: [f32; N],
    span: [f32; N],
}

impl<'a, const N: usize> Scale<'a, N> {
    fn new(states: &'a CubeStates) -> Self {
        let [lost, won] = [0.0, 1.0].map(|win| {
            let values = states.played_out(Chances { win, ..Chances::default() });
            std::array::from_fn::<_, N, _>(|lane| if lane + 1 == N { win } else { values[lane] })
        });
        Self { states, lost, span: std::array::from_fn(|lane| (won[lane] - lost[lane]).max(1e-9)) }
    }

    #[inline(always)]
    fn mean(&self, sums: &[u32; N]) -> [f32; N] {
        std::array::from_fn(|lane| {
            self.lost[lane] + self.span[lane] * (sums[lane] as i32 as f32 / (36.0 * f32::from(STEPS)))
        })
    }

    /// The steps of `who`'s turn, cube and all, from the sums of its throws.
    #[inline(always)]
    fn turn(&self, sums: &[u32; N], who: Who) -> [u16; N] {
        self.steps(self.states.with_doubles(self.mean(sums), who))
    }

    /// The steps of a game in which a side has borne off, though the other may have a last roll.
    fn ended(&self, position: Position) -> [u16; N] {
        let chances = Chances::of_finished(position);
        let values = self.states.played_out(chances);
        self.steps(std::array::from_fn(|lane| if lane + 1 == N { chances.decisive().win } else { values[lane] }))
    }

    #[inline(always)]
    fn steps(&self, values: [f32; N]) -> [u16; N] {
        std::array::from_fn(|lane| {
            let share = ((values[lane] - self.lost[lane]) / self.span[lane]).clamp(0.0, 1.0);
            // Adding 2²³ leaves the nearest integer in the low bits; unlike a cast, it is done in vectors.
            (share * f32::from(STEPS) + 8_388_608.0).to_bits() as u16
        })
    }
}

#[inline(always)]
fn solve_in<const N: usize>(position: Position, states: &CubeStates) -> (Chances, Equities) {
    let [mine, theirs] = position.sides().map(Reach::from);
    let scale = Scale::<N>::new(states);
    let width = theirs.pips.len();
    let height = mine.pips.len();
    // `their_turn[b / TILE][a][b % TILE]`: the other side to roll from its board `b` against the mover's `a`.
    let mut their_turn = vec![vec![[[STEPS; N]; TILE]; height]; width.div_ceil(TILE)];
    let last_roll = position.finish().last_roll;
    if last_roll == Some(Who::Other) {
        for b in 1..width {
            their_turn[b / TILE][0][b % TILE] = scale.ended(position.with_sides(Side::EMPTY, theirs.sides[b]));
        }
    }
    let mut first = 1;
    // No board leads to one with the same pips, so those are solved together. The last board is the one asked about.
    for level in mine.pips[1..height - 1].chunk_by(|a, b| a == b) {
        // `my_turn[n / TILE][b][n % TILE]`: the mover to roll from the level's board `n`.
        let mut my_turn = vec![vec![[[0; N]; TILE]; width]; level.len().div_ceil(TILE)];
        if last_roll == Some(Who::Mover) {
            for n in 0..level.len() {
                my_turn[n / TILE][0][n % TILE] = scale.ended(position.with_sides(mine.sides[first + n], Side::EMPTY));
            }
        }
        for (strip, tiles) in their_turn.iter().enumerate() {
            for n in 0..level.len() {
                let sums = mine.roll(first + n, tiles, u16::max);
                for (b, sums) in (strip * TILE..width).zip(&sums).filter(|&(b, _)| b > 0) {
                    my_turn[n / TILE][b][n % TILE] = scale.turn(sums, Who::Mover);
                }
            }
        }
        for (strip, tiles) in my_turn.iter().enumerate() {
            for b in 1..width {
                let sums = theirs.roll(b, tiles, u16::min);
                for (n, sums) in (strip * TILE..level.len()).zip(&sums) {
                    their_turn[b / TILE][first + n][b % TILE] = scale.turn(sums, Who::Other);
                }
            }
        }
        first += level.len();
    }
    let undoubled = scale.mean(&mine.roll(first, &their_turn[(width - 1) / TILE], u16::max)[(width - 1) % TILE]);
    let chances = Chances { win: undoubled[N - 1], ..Chances::default() };
    (chances, std::array::from_fn(|lane| undoubled.get(lane).copied().unwrap_or_default()))
}

#[cfg(test)]
mod tests {
    use nardy::{Cube, Game, Owner, Score, Situation, Stakes};
    use rustc_hash::FxHashMap;

    use super::*;

    /// Plain recursion in floats. The winning chance is in the last place.
    fn rolled(
        sides: [Side; 2],
        who: Who,
        states: &CubeStates,
        known: &mut FxHashMap<([Side; 2], usize), Equities>,
    ) -> Equities {
        if let Some(&values) = known.get(&(sides, who.index())) {
            return values;
        }
        let mut mean = [0.0; MAX_CUBE_STATES];
        for dice in Dice::ALL {
            let plays = Plays::default().generate_alone(sides[0], dice).to_vec();
            let values = plays.iter().map(|play| {
                if play.side().checkers() > 0 {
                    return states
                        .with_doubles(rolled([sides[1], play.side()], who.flipped(), states, known), who.flipped());
                }
                let win = f32::from(who == Who::Mover);
                let mut values = states.played_out(Chances { win, ..Chances::default() });
                values[MAX_CUBE_STATES - 1] = win;
                values
            });
            let better = if who == Who::Mover { f32::max } else { f32::min };
            let best = values.reduce(|a, b| std::array::from_fn(|state| better(a[state], b[state]))).unwrap();
            mean = std::array::from_fn(|state| mean[state] + dice.chance() * best[state]);
        }
        known.insert((sides, who.index()), mean);
        mean
    }

    #[test]
    fn the_table_agrees_with_plain_recursion_for_any_number_of_cube_states() {
        let boards: [[&[(u8, u8)]; 2]; 4] = [
            [&[(6, 1)], &[(1, 1)]],
            [&[(1, 1)], &[(6, 3)]],
            [&[(6, 1), (5, 1), (2, 1), (1, 1)], &[(5, 2), (3, 1), (2, 1)]],
            [&[(2, 3), (1, 2)], &[(6, 2), (4, 1)]],
        ];
        let at = |points, length| Stakes::Match(Score::new(points, length, false).unwrap());
        let money = Stakes::default();
        let owned = Cube::new(2, Owner::Mine).unwrap();
        let centred = Cube::default();
        for board in boards {
            let [side, other] = board.map(|stacks| Side::new(stacks.iter().copied()).unwrap());
            let position = Position::new(Game::Short, side, other).unwrap();
            for (cube, stakes) in
                [(centred, money), (owned, money), (centred, at([1, 0], 5)), (centred, at([0, 0], 25))]
            {
                let states = CubeStates::of(Situation { cube, stakes, ..Situation::money(position) });
                let (chances, got) = solve(position, &states);
                let wanted = rolled(position.sides(), Who::Mover, &states, &mut FxHashMap::default());
                let errors = [
                    chances.win - wanted[MAX_CUBE_STATES - 1],
                    states.normalised(got[0]) - states.normalised(wanted[0]),
                    states.doubled(&got).unwrap() - states.doubled(&wanted).unwrap(),
                ];
                assert!(errors.iter().all(|error| error.abs() < 1e-4), "{board:?} {cube:?} {stakes:?}: {errors:?}");
            }
        }
    }
}
