use super::*;
use crate::Action::*;
use crate::Player::*;
use crate::{BAR, GameLog, Move};

const BEAVERS: Rules = Rules { doubling: Doubling::Beavers, finish: Finish::USUAL };

fn roll(high: u8, low: u8) -> Action {
    Roll(Dice::new(high, low).unwrap())
}

fn board(mover: &[(u8, u8)], other: &[(u8, u8)]) -> Position {
    let [mover, other] = [mover, other].map(|stacks| Side::new(stacks.iter().copied()).unwrap());
    Position::new(Game::Short, mover, other).unwrap()
}

/// The first player is about to win a gammon.
fn last_roll(stakes: Stakes, rules: Rules) -> State {
    State::new(Situation { stakes, ..Situation::money(board(&[(1, 1)], &[(8, 15)])) }.under(rules), First)
}

fn at(points: [u32; 2], length: u32) -> Stakes {
    Stakes::Match(Score::new(points, length, false).unwrap())
}

fn after(state: State, actions: &[Action]) -> Result<State, Refusal> {
    actions.iter().try_fold(state, |state, &action| state.apply(action))
}

fn played(state: State) -> State {
    let rolled = state.apply(roll(2, 1)).unwrap();
    rolled.apply(Play(rolled.plays()[0])).unwrap()
}

fn result(state: State) -> (Player, u32) {
    state.outcome().map(|outcome| (outcome.winner, outcome.points)).unwrap()
}

#[test]
fn an_action_out_of_its_turn_is_refused_by_name() {
    let state = last_roll(Stakes::MONEY, Rules::default());
    let pass = Play(crate::Play::pass(state.position()));
    let cases: [(&[Action], _); 9] = [
        (&[pass], Refusal::RollFirst),
        (&[roll(2, 1), pass], Refusal::IllegalPlay),
        (&[roll(2, 1), Double], Refusal::PlayFirst),
        (&[roll(2, 1), roll(2, 1)], Refusal::PlayFirst),
        (&[Take], Refusal::NotDoubled),
        (&[Double, roll(2, 1)], Refusal::AnswerFirst),
        (&[Double, Beaver], Refusal::CannotBeaver),
        (&[Double, Take, Double], Refusal::CannotDouble),
        (&[Double, Pass, roll(2, 1)], Refusal::GameOver),
    ];
    for (actions, refusal) in cases {
        assert_eq!(after(state, actions), Err(refusal), "{actions:?}");
    }
    let opening = State::opening(Game::Long, Stakes::MONEY, First, Rules::default());
    assert_eq!(opening.apply(Double), Err(Refusal::CannotDouble));
    assert_eq!(opening.apply(Resign(First, Win::Backgammon)), Err(Refusal::NoBackgammon));
    assert!(played(opening).may_double());
}

#[test]
fn a_gammon_counts_under_the_jacoby_rule_only_once_the_cube_is_turned() {
    let jacoby = last_roll(Stakes::Money { jacoby: true }, Rules::default());
    assert_eq!(result(played(last_roll(Stakes::MONEY, Rules::default()))), (First, 2));
    assert_eq!(result(played(jacoby)), (First, 1));
    assert_eq!(result(played(after(jacoby, &[Double, Take]).unwrap())), (First, 4));
    assert_eq!(result(jacoby.apply(Resign(First, Win::Gammon)).unwrap()), (Second, 1));
}

#[test]
fn the_first_taker_keeps_the_cube_through_beavers_and_raccoons() {
    let state = last_roll(Stakes::MONEY, BEAVERS);
    let beavered = after(state, &[Double, Beaver]).unwrap();
    assert_eq!(beavered.actor(), First);
    assert_eq!(result(played(beavered)), (First, 8));
    assert_eq!(result(beavered.apply(Pass).unwrap()), (Second, 2));
    let raccoon = after(beavered, &[Beaver, Take]).unwrap();
    assert_eq!(raccoon.seen_by(Second).cube, Cube::new(8, Owner::Mine).unwrap());
    assert_eq!(after(last_roll(at([0, 0], 7), BEAVERS), &[Double, Beaver]), Err(Refusal::CannotBeaver));
}

#[test]
fn a_match_has_one_crawford_game_if_agreed_and_ends_at_its_length() {
    let won = played(last_roll(at([2, 1], 5), Rules::default()));
    assert_eq!(won.score(), Some([4, 1]));
    let crawford = won.next_game(Second).unwrap();
    assert_eq!(crawford.situation().stakes.score().unwrap().points(), [1, 4]);
    assert!(!played(crawford).may_double());
    let after_crawford = crawford.apply(Resign(First, Win::Single)).unwrap().next_game(First).unwrap();
    let last = after(played(after_crawford), &[Double, Take, Resign(Second, Win::Single)]).unwrap();
    assert_eq!((last.score(), last.next_game(First)), (Some([6, 2]), None));

    let free = played(last_roll(at([2, 1], 5), Rules::default()).with_crawford_rule(false));
    assert!(played(free.next_game(First).unwrap()).may_double());
}

#[test]
fn a_game_goes_on_past_an_illegal_play_that_was_let_stand() {
    let position = board(&[(6, 2)], &[(17, 1), (16, 2)]);
    let backwards = position.after_any_moves(&[Move { from: 6, to: 8 }]).unwrap();
    assert_eq!(backwards, board(&[(8, 1), (6, 1)], &[(BAR, 1), (16, 2)]));
    for (from, to) in [(6, 9), (5, 4), (6, 26), (26, 6), (0, 6)] {
        assert_eq!(position.after_any_moves(&[Move { from, to }]), None, "{from}/{to}");
    }
    let start = State::new(Situation::money(position), Second);
    let next = after(start, &[roll(2, 1), Misplay(backwards)]).unwrap();
    assert_eq!((next.turn(), next.position()), (First, backwards.flipped()));
}

#[test]
fn a_log_keeps_what_was_allowed_and_takes_it_back() {
    let start = last_roll(Stakes::MONEY, Rules::default());
    let mut log = GameLog::new(start);
    log.apply(Double).unwrap();
    assert!(log.apply(Double).is_err());
    assert_eq!(log.steps().iter().map(|step| (step.state, step.action)).collect::<Vec<_>>(), [(start, Double)]);
    assert_eq!(GameLog::new(log.state()), log);
    log.truncate(0);
    assert_eq!(log, GameLog::new(start));
}

/// Long nardy with the first player on roll and about to bear off.
fn long_ending(other: &[(u8, u8)], stakes: Stakes, finish: Finish) -> State {
    let [mover, other] = [&[(1, 1)], other].map(|stacks| Side::new(stacks.iter().copied()).unwrap());
    let position = Position::new(Game::Long, mover, other).unwrap().with_finish(finish);
    State::new(Situation { stakes, ..Situation::money(position) }, First)
}

#[test]
fn a_game_with_no_cube_has_no_double_and_neither_has_the_next() {
    let state = last_roll(Stakes::MONEY, Rules { doubling: Doubling::Off, ..Rules::default() });
    assert_eq!(state.apply(Double), Err(Refusal::CannotDouble));
    assert!(!played(played(state).next_game(First).unwrap()).may_double());
}

#[test]
fn a_checker_left_in_the_first_quarter_costs_three_only_with_koks() {
    let koks = Finish { koks: true, last_roll: None };
    let points = |rear, finish| result(played(long_ending(&[(rear, 1), (6, 14)], Stakes::MONEY, finish))).1;
    assert_eq!([points(19, koks), points(18, koks), points(19, Finish::USUAL)], [3, 2, 2]);
    assert!(long_ending(&[(6, 15)], Stakes::MONEY, koks).apply(Resign(Second, Win::Backgammon)).is_ok());
}

#[test]
fn only_the_second_player_has_a_last_roll_and_a_drawn_game_is_played_again() {
    let crawford = Stakes::Match(Score::new([4, 2], 5, true).unwrap());
    let ending = |other, who| played(long_ending(other, crawford, Finish { koks: false, last_roll: Some(who) }));
    assert_eq!(result(ending(&[(4, 1), (2, 1)], Who::Mover)), (First, 1));
    assert_eq!(result(ending(&[(1, 5)], Who::Other)), (First, 1));

    let waiting = ending(&[(4, 1), (2, 1)], Who::Other);
    assert_eq!((waiting.phase(), waiting.actor()), (Phase::LastRoll, Second));
    assert_eq!(result(waiting.apply(roll(6, 1)).unwrap()), (First, 1));
    let drawn = waiting.apply(roll(4, 2)).unwrap();
    assert_eq!((drawn.is_over(), drawn.outcome(), drawn.score()), (true, None, Some([4, 2])));
    let again = drawn.next_game(Second).unwrap().seen_by(First);
    assert_eq!((again.stakes, again.position.finish().last_roll), (crawford, Some(Who::Mover)));
}

#[test]
fn the_drawing_rolls_are_those_with_a_legal_play_that_bears_off() {
    let fours =
        (0..=12).flat_map(|a| (0..=a).flat_map(move |b| (0..=b).flat_map(move |c| (0..=c).map(move |d| [a, b, c, d]))));
    let mut plays = Plays::default();
    for checkers in fours.skip(1) {
        let side = Side::of_checkers(checkers.into_iter().filter(|&point| point > 0)).unwrap();
        let finishes = |&dice: &Dice| plays.generate_alone(side, dice).iter().any(|play| play.side().is_empty());
        let drawing = Position::imagined(Game::Long, side, Side::EMPTY).drawing_rolls();
        assert!(drawing.eq(Dice::ALL.into_iter().filter(finishes)), "{side:?}");
    }
}
