//! What long nardy's house rules change in the chances of a position with contact.
//!
//! The evaluation network knows only the federation's rules. A draw is a plain win of the first player's that came one
//! roll too late, and a кокс is a марс of a certain kind, so each is told as a share of a figure that it gives.

use std::sync::LazyLock;

use nardy::{Finish, Game, HEAD, HOME, Point, Position, ROLL_PIPS, Who};

use crate::Chances;

/// The lowest point of the first quarter.
const QUARTER: Point = HEAD - HOME + 1;

/// The figures that a share is told from. The last is always 1.
pub const SIGNS: usize = 16;
pub const UNITS: usize = 16;
pub type Signs = [f32; SIGNS];

/// A tiny network: one layer of soft signs, and the log-odds of a share.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// A row for each unit, then the units' weights in the output, then those of the signs themselves.
    pub rows: [Signs; UNITS + 2],
}

/// That of draws and that of кокс, from `pipbot train house`.
static SHARES: LazyLock<[Share; 2]> = LazyLock::new(|| {
    let lines = include_str!("../assets/house.txt").lines().filter(|line| !line.starts_with('#'));
    let mut figures = lines.flat_map(str::split_whitespace).map(|figure| figure.parse().expect("a figure"));
    let mut row = |_| std::array::from_fn(|_| figures.next().expect("the embedded shares are whole"));
    [(); 2].map(|()| Share { rows: std::array::from_fn(&mut row) })
});

impl Share {
    pub fn units(&self, signs: &Signs) -> [f32; UNITS] {
        std::array::from_fn(|unit| {
            let sum = dot(&self.rows[unit], signs);
            sum / (1.0 + sum.abs())
        })
    }

    pub fn of(&self, signs: &Signs) -> f32 {
        let odds = dot(&self.rows[UNITS], &self.units(signs)) + dot(&self.rows[UNITS + 1], signs);
        1.0 / (1.0 + (-odds).exp())
    }
}

fn dot(a: &Signs, b: &Signs) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// The chances of the side on roll under the position's [`Finish`], from those under the usual one.
#[inline]
pub fn adjusted(position: Position, usual: Chances) -> Chances {
    if position.finish() == Finish::USUAL { usual } else { under_house_rules(position, usual) }
}

fn under_house_rules(position: Position, usual: Chances) -> Chances {
    let [draws, koks] = &*SHARES;
    let mut chances = usual;
    if position.finish().koks {
        let share = |winner| koks_signs(position, usual, winner).map_or(0.0, |signs| koks.of(&signs));
        chances.backgammon = usual.gammon * share(Who::Mover);
        chances.lose_backgammon = usual.lose_gammon * share(Who::Other);
    }
    if let Some(starter) = position.finish().last_roll.map(Who::flipped) {
        let seen = usual.seen_by(starter);
        chances.draw = (seen.win - seen.gammon).max(0.0) * draws.of(&draw_signs(position, usual, starter));
        chances.win -= if starter == Who::Mover { chances.draw } else { 0.0 };
    }
    chances
}

/// Log-odds, scaled to about -1 to 1.
fn odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-3, 0.999);
    (chance / (1.0 - chance)).ln() / 4.0
}

/// What tells the share of draws among the `starter`'s plain wins: how close the game is, and how much of it is left.
/// Nothing here jumps from one play of a roll to the next, so the share adds no noise to their order.
pub fn draw_signs(position: Position, usual: Chances, starter: Who) -> Signs {
    let seen = usual.seen_by(starter);
    let [mine, theirs] = starter.first(position.pips()).map(|pips| pips as f32);
    let lead = odds(seen.win);
    let length = ((mine + theirs) / 300.0).ln();
    let mut signs = [0.0; SIGNS];
    signs[..7].copy_from_slice(&[
        lead,
        lead * lead,
        length,
        lead * length,
        (theirs - mine) / (mine + theirs).sqrt() / 4.0,
        2.0 * seen.gammon / seen.win.max(1e-3),
        2.0 * seen.lose_gammon / seen.lose().max(1e-3),
    ]);
    signs[SIGNS - 1] = 1.0;
    signs
}

/// What tells the share of кокс among the `winner`'s марсы, if the loser has a checker in the first quarter.
pub fn koks_signs(position: Position, usual: Chances, winner: Who) -> Option<Signs> {
    let [side, loser] = winner.first(position.sides());
    let stragglers = loser.above(QUARTER - 1);
    if stragglers.is_empty() {
        return None;
    }
    let count = f32::from(stragglers.checkers());
    let on_head = f32::from(loser.on(HEAD));
    let pips_to_leave = stragglers.pips() as f32 - count * f32::from(QUARTER - 1);
    // One checker a turn leaves the head, and others leave with most dice.
    let to_leave = on_head.max(count / 2.0).max(pips_to_leave / 6.0);
    let to_finish = ((side.pips() as f32 + 6.0) / ROLL_PIPS).max(f32::from(side.checkers()) / 2.3);
    let closed = Game::Long.closed_by(side);
    let exits = |point: Point| f32::from(HOME - closed.within(point - HOME, (point - 1).min(QUARTER - 1)).size()) / 6.0;
    Some([
        ((to_finish - to_leave) / to_finish.sqrt()).min(4.0) / 2.0,
        (to_finish / 8.0).ln(),
        (to_leave / 3.0).ln(),
        (count / 4.0).ln(),
        on_head.sqrt() / 2.0,
        (pips_to_leave / count - 3.5) / 2.0,
        f32::from(winner == Who::Mover) / to_finish.sqrt(),
        f32::from(closed.within(QUARTER - HOME, QUARTER - 1).size()) / 3.0 - 1.0,
        f32::from(closed.within(QUARTER, HEAD).size()) / 2.0,
        f32::from(closed.within(QUARTER - HOME, HEAD).longest_row().size()) / 3.0 - 1.0,
        2.0 * stragglers.stacks().map(|(point, on_it)| f32::from(on_it) * exits(point)).sum::<f32>() / count - 1.0,
        f32::from(side.rear()) / 12.0 - 1.0,
        f32::from(side.checkers()).ln() - 2.0,
        f32::from(stragglers.rear() - QUARTER) / 2.5 - 1.0,
        odds(usual.seen_by(winner).gammon),
        1.0,
    ])
}

#[cfg(test)]
mod tests {
    use nardy::{Action, Dice, Doubling, Phase, Player, Side, Situation, State};
    use rustc_hash::FxHashMap;

    use super::*;
    use crate::{Depth, assess};

    /// The first player's points, and the chances of a draw and of a кокс, with best play.
    type Solved = [f32; 3];

    /// By nothing but the rules: every roll, every play, every double and every answer.
    fn solve(state: State, known: &mut FxHashMap<State, Solved>) -> Solved {
        if let Some(&solved) = known.get(&state) {
            return solved;
        }
        let mut after = |action| state.apply(action).ok().map(|next| solve(next, known));
        let choices: Vec<_> = match state.phase() {
            Phase::Drawn => vec![[0.0, 1.0, 0.0]],
            Phase::Over(end) => {
                let sign = if end.winner == Player::First { 1.0 } else { -1.0 };
                vec![[sign * end.points as f32, 0.0, f32::from(end.win.points() == 3)]]
            }
            Phase::ToPlay(_) => state.plays().into_iter().filter_map(|play| after(Action::Play(play))).collect(),
            Phase::Doubled => [Action::Take, Action::Pass].into_iter().filter_map(after).collect(),
            _ => {
                let rolls =
                    Dice::ALL.map(|dice| after(Action::Roll(dice)).unwrap().map(|figure| figure * dice.chance()));
                let rolled = std::array::from_fn(|figure| rolls.iter().map(|roll| roll[figure]).sum());
                [rolled].into_iter().chain(after(Action::Double)).collect()
            }
        };
        let sign = if state.actor() == Player::First { 1.0 } else { -1.0 };
        let best = choices.into_iter().max_by(|a, b| (sign * a[0]).total_cmp(&(sign * b[0]))).unwrap();
        known.insert(state, best);
        best
    }

    fn situation(sides: [&[(Point, u8)]; 2], finish: Finish, doubling: Doubling) -> Situation {
        let [mover, other] = sides.map(|stacks| Side::new(stacks.iter().copied()).unwrap());
        Situation { doubling, ..Situation::money(Position::new(Game::Long, mover, other).unwrap().with_finish(finish)) }
    }

    fn solved(situation: Situation) -> Solved {
        solve(State::new(situation, Player::First), &mut FxHashMap::default())
    }

    const ENDINGS: [[&[(Point, u8)]; 2]; 5] = [
        [&[(6, 1)], &[(5, 1), (2, 1)]],
        [&[(2, 2), (1, 2)], &[(3, 1), (1, 3)]],
        [&[(4, 1), (3, 1), (1, 1)], &[(6, 1), (5, 1), (2, 1)]],
        [&[(6, 2), (2, 1)], &[(4, 2), (3, 1), (1, 1)]],
        [&[(1, 6)], &[(2, 2), (1, 4)]],
    ];

    #[test]
    fn draws_in_small_endings_are_those_of_best_play() {
        for (sides, who) in ENDINGS.into_iter().flat_map(|sides| Who::BOTH.map(|who| (sides, who))) {
            let finish = Finish { koks: false, last_roll: Some(who) };
            let cubeless = situation(sides, finish, Doubling::Off);
            let [points, draw, _] = solved(cubeless);
            let chances = assess(cubeless, Depth::Full).chances;
            let with_cube = situation(sides, finish, Doubling::Usual);
            let decision = assess(with_cube, Depth::Full).decision.unwrap();
            let errors = [
                chances.draw - draw,
                chances.equity() - points,
                decision.no_double.max(decision.answered()) - solved(with_cube)[0],
            ];
            assert!(errors.iter().all(|error| error.abs() < 1e-4), "{sides:?} {who:?}: {errors:?}");
        }
    }

    #[test]
    fn koks_in_the_last_rolls_is_near_that_of_best_play() {
        let losers: [&[(Point, u8)]; 3] = [&[(21, 1), (19, 2), (1, 12)], &[(24, 2), (1, 13)], &[(22, 2), (1, 13)]];
        let error = |loser, winner: (Point, u8)| {
            let cornered = situation([loser, &[winner]], Finish { koks: true, last_roll: None }, Doubling::Off);
            (assess(cornered, Depth::Full).chances.lose_backgammon - solved(cornered)[2]).abs()
        };
        let errors = losers.map(|loser| [(2, 2), (1, 4)].map(|winner| error(loser, winner))).concat();
        println!("the chance of a кокс is off by {errors:.3?}");
        assert!(errors.iter().sum::<f32>() / 6.0 < 0.045, "{errors:?}");
    }
}
