//! What a choice cost: the one measure behind the tutor, the review and the explanations.

use nardy::{Action, Dice, Phase, Play, State};

use crate::cube::{Assessment, NoCube};
use crate::evaluator::Evaluator;
use crate::search::{Depth, Ranked, Search, assess};

/// The least loss of an error, as eXtreme Gammon counts.
pub const ERROR: f32 = 0.02;
/// The least loss of a blunder.
pub const BLUNDER: f32 = 0.08;

/// Plays whose equities all lie this close are no decision.
const LEVEL_PLAYS: f32 = 1e-4;
/// Nor is an answer to a double that is this close to the take point.
const LEVEL_TAKE: f32 = 1e-3;
/// Nor is rolling on when a double would lose this much,
const FAR_FROM_DOUBLE: f32 = 0.2;
/// or when the game is this bad either way.
const HOPELESS: f32 = -0.9;

/// A double that loses this much one roll ahead would not become a decision by a deeper look.
const PLAINLY_NO_DOUBLE: f32 = 0.35;

/// What a player may choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Play(Play),
    NoDouble,
    Double,
    Take,
    Pass,
    Beaver,
}

impl Choice {
    /// The action that makes this choice. `dice` are rolled by a player who does not double.
    pub fn action(self, dice: Dice) -> Action {
        match self {
            Self::Play(play) => Action::Play(play),
            Self::NoDouble => Action::Roll(dice),
            Self::Double => Action::Double,
            Self::Take => Action::Take,
            Self::Pass => Action::Pass,
            Self::Beaver => Action::Beaver,
        }
    }
}

/// The figures that a grade rests on.
#[derive(Clone, Copy, Debug)]
pub enum Basis {
    /// The chances of both plays come from one depth, and their equities are those of the roll's ranking.
    Plays { best: Ranked, made: Ranked },
    /// The doubler's.
    Cube(Assessment),
}

/// A choice beside the best one.
#[derive(Clone, Copy, Debug)]
pub struct Grade {
    pub made: Choice,
    pub best: Choice,
    /// The equity given up, never below zero, where winning the cube's present value is +1.
    pub loss: f32,
    /// Whether eXtreme Gammon's rating would count it: it leaves out what is obvious or makes no difference.
    pub is_decision: bool,
    pub basis: Basis,
}

impl Grade {
    pub fn is_error(&self) -> bool {
        self.loss >= ERROR
    }

    pub fn is_blunder(&self) -> bool {
        self.loss >= BLUNDER
    }
}

/// Grades an action of [`State::actor`]'s. A roll is graded as the choice not to double.
///
/// `None` where there is nothing to grade: a forced or an illegal action, a roll or a double with no live cube,
/// the answer to a beaver, a resignation.
pub fn grade(state: State, action: Action, depth: Depth) -> Option<Grade> {
    state.apply(action).ok()?;
    match (state.phase(), action) {
        (Phase::ToPlay(_), Action::Play(play)) => grade_play(state, play, depth),
        (Phase::ToRoll, Action::Roll(_)) => grade_cube(state, Choice::NoDouble, depth),
        (Phase::ToRoll, Action::Double) => grade_cube(state, Choice::Double, depth),
        (Phase::Doubled, Action::Take) => grade_cube(state, Choice::Take, depth),
        (Phase::Doubled, Action::Pass) => grade_cube(state, Choice::Pass, depth),
        (Phase::Doubled, Action::Beaver) => grade_cube(state, Choice::Beaver, depth),
        _ => None,
    }
}

/// [`grade`] for the hundreds of choices in a match. It gives the same loss, and saves the deep look at a roll that is
/// plainly no double.
pub fn grade_quickly(state: State, action: Action, depth: Depth) -> Option<Grade> {
    if matches!(action, Action::Roll(_)) {
        let first = grade(state, action, depth.min(Depth::Plies(1)))?;
        let Basis::Cube(Assessment { decision: Some(decision), .. }) = first.basis else { return None };
        if depth <= Depth::Plies(1) || first.best == Choice::NoDouble && decision.doubling_error() > PLAINLY_NO_DOUBLE {
            return Some(first);
        }
    }
    grade(state, action, depth)
}

/// A play loses what the ranking of its roll says, so that a card, the tutor and a review all give one figure.
fn grade_play(state: State, play: Play, depth: Depth) -> Option<Grade> {
    let dice = state.dice()?;
    if state.plays().len() < 2 {
        return None;
    }
    Evaluator::for_position(state.position(), |evaluator| {
        let mut search = Search::new(evaluator, state.situation());
        let plays = search.rank_plays(dice, depth);
        let spread = plays.first()?.equity - plays.last()?.equity;
        let mut best = *plays.first()?;
        let mut made = *plays.iter().find(|ranked| ranked.play.is_same_as(&play))?;
        if made.play != best.play {
            // The ranking looks far ahead only at the plays that are close.
            let common = best.depth.max(Depth::Plies(depth.plies()));
            [best, made] =
                [best, made].map(|ranked| Ranked { equity: ranked.equity, ..search.rank_again(ranked, common) });
        }
        Some(Grade {
            made: Choice::Play(made.play),
            best: Choice::Play(best.play),
            loss: best.equity - made.equity,
            is_decision: spread >= LEVEL_PLAYS,
            basis: Basis::Plays { best, made },
        })
    })
}

fn grade_cube(state: State, made: Choice, depth: Depth) -> Option<Grade> {
    if NoCube::of(state.situation()).is_some() {
        return None;
    }
    let assessment = assess(state.situation(), depth);
    let decision = assessment.decision?;
    let equity = |choice| match choice {
        Choice::Pass => 1.0,
        Choice::Beaver => decision.double_beaver(),
        _ => decision.double_take,
    };
    let answer = match decision.take() {
        true if decision.beaver() => Choice::Beaver,
        true => Choice::Take,
        false => Choice::Pass,
    };
    let gain = equity(answer) - decision.no_double;
    let (best, loss) = match made {
        Choice::NoDouble | Choice::Double if decision.double() => (Choice::Double, gain),
        Choice::NoDouble | Choice::Double => (Choice::NoDouble, -gain),
        _ => (answer, equity(made) - equity(answer)),
    };
    let loss = if made == best { 0.0 } else { loss.max(0.0) };
    let is_decision = match made {
        Choice::Double => true,
        Choice::NoDouble => {
            loss > 0.0 || gain >= -FAR_FROM_DOUBLE && decision.no_double.max(decision.double_take) >= HOPELESS
        }
        _ => decision.taking_error() >= LEVEL_TAKE,
    };
    Some(Grade { made, best, loss, is_decision, basis: Basis::Cube(assessment) })
}

#[cfg(test)]
mod tests {
    use nardy::{Dice, Doubling, Game, Move, Player, Points, Position, Rules, Side, Situation, Stakes};

    use super::*;

    /// The mover's last roll, which the opponent answers by bearing off for certain.
    fn last_roll(checkers: [u8; 2], beavers: bool) -> State {
        let [mover, other] = [&checkers[..], &[1]].map(|points| Side::of_checkers(points.iter().copied()).unwrap());
        let position = Position::new(Game::Short, mover, other).unwrap();
        let doubling = if beavers { Doubling::Beavers } else { Doubling::Usual };
        State::new(Situation { doubling, ..Situation::money(position) }, Player::First)
    }

    #[track_caller]
    fn check(state: State, action: Action, best: Choice, loss_in_36ths: f32, is_decision: bool) {
        let grade = grade(state, action, Depth::Full).unwrap();
        assert_eq!((grade.best, grade.is_decision), (best, is_decision));
        assert!((grade.loss - loss_in_36ths / 36.0).abs() < 1e-3, "{grade:?}");
    }

    #[test]
    fn each_cube_action_costs_what_the_rolls_say() {
        let roll = Action::Roll(Dice::ALL[0]);
        // 19 rolls of 36 bear off both checkers.
        let favourite = last_roll([5, 2], false);
        check(favourite, roll, Choice::Double, 2.0, true);
        check(favourite, Action::Double, Choice::Double, 0.0, true);
        let doubled = favourite.apply(Action::Double).unwrap();
        check(doubled, Action::Take, Choice::Take, 0.0, true);
        check(doubled, Action::Pass, Choice::Take, 32.0, true);

        // Here 4 do.
        let underdog = last_roll([6, 6], false);
        check(underdog, roll, Choice::NoDouble, 0.0, false);
        check(underdog, Action::Double, Choice::NoDouble, 28.0, true);
        let doubled = last_roll([6, 6], true).apply(Action::Double).unwrap();
        check(doubled, Action::Take, Choice::Beaver, 56.0, true);
    }

    #[test]
    fn what_is_forced_or_illegal_has_no_grade() {
        let state = last_roll([1, 1], false);
        let roll = Action::Roll(Dice::ALL[0]);
        let rolled = state.apply(roll).unwrap();
        let without_cube = state.apply(Action::Double).unwrap().apply(Action::Take).unwrap();
        let opening = State::opening(Game::Short, Stakes::MONEY, Player::First, Rules::default());
        let cases =
            [(rolled, Action::Play(rolled.plays()[0])), (state, Action::Take), (without_cube, roll), (opening, roll)];
        for (state, action) in cases {
            assert!(grade(state, action, Depth::Full).is_none(), "{action:?}");
        }
    }

    #[test]
    fn a_play_loses_what_its_ranking_says_and_has_chances_as_deep_as_the_best() {
        let opening = State::opening(Game::Short, Stakes::MONEY, Player::First, Rules::default());
        let state = opening.apply(Action::Roll(Dice::new(3, 1).unwrap())).unwrap();
        let play = |moves: [(u8, u8); 2]| {
            let moves = moves.map(|(from, to)| Move { from, to });
            state.position().find_play(&moves, Points(0), state.dice()).unwrap().0
        };
        let point = play([(8, 5), (6, 5)]);
        check(state, Action::Play(point), Choice::Play(point), 0.0, true);
        let poor = grade(state, Action::Play(play([(6, 3), (6, 5)])), Depth::Full).unwrap();
        assert!(poor.best == Choice::Play(point) && poor.is_blunder(), "{poor:?}");
        let quickly = |play| grade_quickly(state, play, Depth::Full).unwrap();
        assert_eq!(quickly(Action::Play(play([(6, 3), (6, 5)]))).loss, poor.loss);
        let ranking = crate::rank_plays(state.situation(), Dice::new(3, 1).unwrap(), Depth::Full);
        for ranked in ranking.iter().step_by(5) {
            assert_eq!(quickly(Action::Play(ranked.play)).loss, ranking[0].equity - ranked.equity);
        }
        assert!(
            matches!(poor.basis, Basis::Plays { best, made } if best.depth == made.depth && best.depth.plies() == 2)
        );
    }
}
