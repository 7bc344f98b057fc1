//! The chance of winning a match from each score.

use std::sync::{LazyLock, OnceLock};

use nardy::{Cube, Doubling, Finish, Game, Rules, Score, Who};

use super::CubeStates;
use crate::Chances;

/// The most points to go that the tables cover.
pub const LONGEST_MATCH: u32 = 25;

/// The shares of the games that end in each special way, when they are played out with no cube.
#[derive(Clone, Copy)]
struct Endings {
    /// This includes the backgammons.
    gammon: f32,
    backgammon: f32,
    draw: f32,
}

impl Endings {
    /// The gammon rate is the one at which the method for long nardy comes nearest to the rolled-out table.
    const SHORT: Self = Self { gammon: 0.28, backgammon: 0.0, draw: 0.0 };

    /// The figures are from `pipbot train mars-rate`.
    fn in_long_nardy(finish: Finish) -> Self {
        Self {
            gammon: 0.22,
            backgammon: if finish.koks { 0.073 } else { 0.0 },
            draw: if finish.last_roll.is_some() { 0.095 } else { 0.0 },
        }
    }

    /// The chances of each of two equal players.
    fn even(self) -> Chances {
        let [gammon, backgammon] = [self.gammon / 2.0, self.backgammon / 2.0];
        let win = (1.0 - self.draw) / 2.0;
        Chances { win, gammon, backgammon, lose_gammon: gammon, lose_backgammon: backgammon, draw: self.draw }
    }
}

/// A drawn game is played again, so a score's chance depends on itself. This many rounds settle it.
const REPLAYS: usize = 6;
/// What the free drop is worth to the leader after the Crawford game, as a share of the trailer's chance.
const FREE_DROP: f32 = 0.024;

const SIZE: usize = LONGEST_MATCH as usize;

pub struct MatchTable {
    /// By points to go, less one. At one point to go, the next game is the Crawford game.
    before_crawford: [[f32; SIZE]; SIZE],
    /// The trailer's chance against one point to go.
    after_crawford: [f32; SIZE],
}

impl MatchTable {
    const EMPTY: Self = Self { before_crawford: [[0.5; SIZE]; SIZE], after_crawford: [0.5; SIZE] };

    /// The table for a match under the given rules. With no cube a lead is worth more, and with кокс it is worth less.
    pub fn under(game: Game, rules: Rules) -> &'static Self {
        static KAZAROSS: LazyLock<MatchTable> = LazyLock::new(MatchTable::kazaross);
        static SHORT_WITHOUT_CUBE: LazyLock<MatchTable> =
            LazyLock::new(|| MatchTable::computed(Endings::SHORT, Doubling::Off));
        static LONG: [OnceLock<MatchTable>; 8] = [const { OnceLock::new() }; 8];
        let Rules { doubling, finish } = rules;
        let has_cube = doubling != Doubling::Off;
        if game == Game::Short {
            return if has_cube { &KAZAROSS } else { &SHORT_WITHOUT_CUBE };
        }
        let index = 4 * usize::from(has_cube) + 2 * usize::from(finish.koks) + usize::from(finish.last_roll.is_some());
        LONG[index].get_or_init(|| Self::computed(Endings::in_long_nardy(finish), doubling))
    }

    /// The first side's chance once each side has added `won` to `score`.
    pub fn after(&self, score: Score, won: [u32; 2]) -> f32 {
        let Some(next) = score.after(won) else { return if won[0] > 0 { 1.0 } else { 0.0 } };
        match next.away().map(|away| away as usize - 1) {
            [trailer, 0] if next.is_post_crawford() => self.after_crawford[trailer],
            [0, trailer] if next.is_post_crawford() => 1.0 - self.after_crawford[trailer],
            [mine, theirs] => self.before_crawford[mine][theirs],
        }
    }

    fn kazaross() -> Self {
        let lines = include_str!("../../assets/match-short.txt").lines().filter(|line| !line.starts_with('#'));
        let figures = lines.flat_map(str::split_whitespace).map(|figure| figure.parse().expect("a figure"));
        let mut table = Self::EMPTY;
        let cells = table.before_crawford.iter_mut().flatten().chain(&mut table.after_crawford);
        cells.zip(figures).for_each(|(cell, figure)| *cell = figure);
        table
    }

    /// Works a table out from the end of the match: each score is an even game played for the scores already known.
    fn computed(endings: Endings, doubling: Doubling) -> Self {
        let even = endings.even();
        let rounds = if endings.draw > 0.0 { REPLAYS } else { 1 };
        let value = |table: &Self, mine: usize, theirs: usize, crawford: bool| {
            let points = [mine, theirs].map(|index| LONGEST_MATCH - 1 - index as u32);
            let score = Score::new(points, LONGEST_MATCH, crawford).expect("the match is not over");
            let states = CubeStates::for_match(table, score, Cube::CENTERED, doubling);
            let values = Who::BOTH.map(|who| states.with_doubles(states.estimate(even, 0.8), who)[0]);
            // After the Crawford game the trailer doubles at once, whoever rolls first.
            if score.is_post_crawford() { values[0] } else { (values[0] + values[1]) / 2.0 }
        };
        let mut table = Self::EMPTY;
        for trailer in 1..SIZE {
            let free_drop = if trailer % 2 == 1 && doubling != Doubling::Off { FREE_DROP } else { 0.0 };
            for _ in 0..rounds {
                table.after_crawford[trailer] = value(&table, trailer, 0, false);
            }
            table.after_crawford[trailer] *= 1.0 - free_drop;
        }
        for mine in 1..SIZE {
            for theirs in 0..mine {
                for _ in 0..rounds {
                    table.before_crawford[mine][theirs] = value(&table, mine, theirs, theirs == 0);
                }
                table.before_crawford[theirs][mine] = 1.0 - table.before_crawford[mine][theirs];
            }
        }
        table
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_backgammons_gammon_rate_the_method_gives_the_rolled_out_table() {
        let computed = MatchTable::computed(Endings::SHORT, Doubling::Usual);
        let rolled = MatchTable::kazaross();
        let cells = |table: &MatchTable| [table.before_crawford.concat(), table.after_crawford.to_vec()].concat();
        let worst = cells(&computed).iter().zip(cells(&rolled)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(worst < 0.012, "{worst}");
    }

    #[test]
    fn with_no_cube_the_trailers_chance_follows_from_the_ways_in_which_a_game_ends() {
        for (draws, koks) in [(false, false), (false, true), (true, false), (true, true)] {
            let rules = Rules::agreed(false, false, draws, koks);
            let Endings { gammon, backgammon, draw } = Endings::in_long_nardy(rules.finish);
            // Drawn games are played again, so only the decided ones count.
            let [triple, double, single] =
                [backgammon, gammon - backgammon, 1.0 - draw - gammon].map(|share| share / 2.0 / (1.0 - draw));
            let two_away = triple + double + single / 2.0;
            let three_away = triple + double / 2.0 + single * two_away;
            for (points, expected) in [(3, two_away), (2, three_away)] {
                for crawford in [false, true] {
                    let score = Score::new([points, 4], 5, crawford).unwrap();
                    let chance = MatchTable::under(Game::Long, rules).after(score, [0, 0]);
                    assert!((chance - expected).abs() < 1e-5, "{rules:?} {score:?}: {chance}, not {expected}");
                }
            }
        }
    }

    #[test]
    fn reaching_match_point_leads_to_the_crawford_game_once() {
        let table = MatchTable::under(Game::Short, Rules::default());
        assert_eq!(table.after(Score::new([5, 5], 7, false).unwrap(), [1, 0]), 0.67736);
        assert_eq!(table.after(Score::new([4, 6], 7, true).unwrap(), [1, 0]), 0.48803);
    }
}
