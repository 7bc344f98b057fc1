//! The chance of winning a match from each score.

use std::sync::LazyLock;

use nardy::{Cube, Doubling, Game, Score, Who};

use super::Ladder;
use crate::Chances;

/// The most points to go that the tables cover.
pub const LONGEST_MATCH: u32 = 25;
/// The share of long nardy games that end in марс when played out, from `pipbot train mars-rate`.
const MARS_RATE: f32 = 0.22;
/// The share of gammons at which the method for long nardy comes nearest to the short game's rolled-out table.
const GAMMON_RATE: f32 = 0.28;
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

    pub fn of(game: Game) -> &'static Self {
        static SHORT: LazyLock<MatchTable> = LazyLock::new(MatchTable::kazaross);
        static LONG: LazyLock<MatchTable> = LazyLock::new(|| MatchTable::computed(MARS_RATE, Doubling::Usual));
        if game == Game::Short { &SHORT } else { &LONG }
    }

    /// With no cube a lead is worth more, so such a match has a table of its own.
    pub fn under(game: Game, doubling: Doubling) -> &'static Self {
        static SHORT: LazyLock<MatchTable> = LazyLock::new(|| MatchTable::computed(GAMMON_RATE, Doubling::Off));
        static LONG: LazyLock<MatchTable> = LazyLock::new(|| MatchTable::computed(MARS_RATE, Doubling::Off));
        match (game, doubling) {
            (Game::Short, Doubling::Off) => &SHORT,
            (Game::Long, Doubling::Off) => &LONG,
            _ => Self::of(game),
        }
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

    /// The table for a game in which `gammon_rate` of the wins count double: each score is an even game
    /// played for the scores already known.
    fn computed(gammon_rate: f32, doubling: Doubling) -> Self {
        let even =
            Chances { win: 0.5, gammon: gammon_rate / 2.0, lose_gammon: gammon_rate / 2.0, ..Chances::default() };
        let value = |table: &Self, mine: usize, theirs: usize, crawford: bool| {
            let points = [mine, theirs].map(|index| LONGEST_MATCH - 1 - index as u32);
            let score = Score::new(points, LONGEST_MATCH, crawford).expect("the match is not over");
            let ladder = Ladder::for_match(table, score, Cube::CENTERED, doubling);
            let values = Who::BOTH.map(|who| ladder.with_doubles(ladder.estimate(even, 0.8), who)[0]);
            // After the Crawford game the trailer doubles at once, whoever rolls first.
            if score.is_post_crawford() { values[0] } else { (values[0] + values[1]) / 2.0 }
        };
        let mut table = Self::EMPTY;
        for trailer in 1..SIZE {
            let free_drop = if trailer % 2 == 1 && doubling != Doubling::Off { FREE_DROP } else { 0.0 };
            table.after_crawford[trailer] = value(&table, trailer, 0, false) * (1.0 - free_drop);
        }
        for mine in 1..SIZE {
            for theirs in 0..mine {
                let chance = value(&table, mine, theirs, theirs == 0);
                table.before_crawford[mine][theirs] = chance;
                table.before_crawford[theirs][mine] = 1.0 - chance;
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
        let computed = MatchTable::computed(GAMMON_RATE, Doubling::Usual);
        let rolled = MatchTable::kazaross();
        let cells = |table: &MatchTable| [table.before_crawford.concat(), table.after_crawford.to_vec()].concat();
        let worst = cells(&computed).iter().zip(cells(&rolled)).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
        assert!(worst < 0.012, "{worst}");
    }

    #[test]
    fn with_no_cube_the_trailer_has_to_win_every_point() {
        let table = MatchTable::under(Game::Long, Doubling::Off);
        let two_away = (MARS_RATE + (1.0 - MARS_RATE) / 2.0) / 2.0;
        for crawford in [false, true] {
            assert!((table.after(Score::new([3, 4], 5, crawford).unwrap(), [0, 0]) - two_away).abs() < 1e-5);
        }
    }

    #[test]
    fn reaching_match_point_leads_to_the_crawford_game_once() {
        let table = MatchTable::of(Game::Short);
        assert_eq!(table.after(Score::new([5, 5], 7, false).unwrap(), [1, 0]), 0.67736);
        assert_eq!(table.after(Score::new([4, 6], 7, true).unwrap(), [1, 0]), 0.48803);
    }
}
