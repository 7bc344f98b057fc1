//! What long nardy's house rules change in the chances of a position with contact.
//!
//! The evaluation network knows only the federation's rules. A draw is a plain win of the first player's that came one
//! roll too late, and a кокс is a марс of a certain kind, so each is told as a share of a figure that the evaluation
//! network gives.

pub mod draws;
pub mod koks;

use nardy::{Finish, Position, Who};

use crate::Chances;
use crate::network::{Network, Pass};

/// Adjusts chances for the house rules, with the working memory that this needs.
#[derive(Default)]
pub struct HouseRules<'a> {
    /// A кокс network in training, which stands in for the embedded one.
    pub koks_network: Option<&'a Network>,
    pass: Pass,
}

impl HouseRules<'_> {
    /// The chances of the side on roll under the position's [`Finish`], from those under the usual one.
    #[inline]
    pub fn adjusted(&mut self, position: Position, usual: Chances) -> Chances {
        if position.finish() == Finish::USUAL {
            return usual;
        }
        let mut chances = usual;
        if position.finish().koks {
            chances.backgammon = self.koks(position, usual, Who::Mover);
            chances.lose_backgammon = self.koks(position, usual, Who::Other);
        }
        if let Some(starter) = position.finish().last_roll.map(Who::flipped) {
            let seen = usual.seen_by(starter);
            chances.draw = (seen.win - seen.gammon).max(0.0) * draws::SHARE.of(&draws::signs(position, usual, starter));
            chances.win -= if starter == Who::Mover { chances.draw } else { 0.0 };
        }
        chances
    }

    /// The chance that `winner` wins a кокс.
    fn koks(&mut self, position: Position, usual: Chances, winner: Who) -> f32 {
        let mars = usual.seen_by(winner).gammon;
        if mars == 0.0 || !koks::is_possible(position, winner) {
            return 0.0;
        }
        let network = self.koks_network.unwrap_or_else(|| &koks::NETWORK);
        mars * koks::share(network, &mut self.pass, position, usual, winner)
    }
}

/// Log-odds, scaled to about -1 to 1.
fn odds(chance: f32) -> f32 {
    let chance = chance.clamp(1e-3, 0.999);
    (chance / (1.0 - chance)).ln() / 4.0
}

#[cfg(test)]
mod tests {
    use nardy::{Action, Dice, Doubling, Game, Phase, Player, Point, Side, Situation, State};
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
        assert!(errors.iter().sum::<f32>() / 6.0 < 0.045, "{errors:?}");
    }
}
