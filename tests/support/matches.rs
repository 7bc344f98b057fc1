//! Matches that the engine plays against itself, with a slip now and then.

use engine::{Depth, assess, rank_plays};
use fastrand::Rng;
use nardy::{Action, Dice, Game, GameLog, MatchLog, Phase, Player, Rules, Score, Seat, Stakes, State};
use pipbot::internals::records::Record;

/// A match to `length`, or two games for money if that is 0. One play in `slips` is the second best.
pub fn played(game: Game, length: u32, slips: u32, seed: u64) -> Record {
    let mut random = Rng::with_seed(seed);
    let stakes = Score::new([0, 0], length, false).map_or(Stakes::MONEY, Stakes::Match);
    let first = GameLog::new(State::opening(game, stakes, Player::Second, Rules::default()));
    let mut log = MatchLog::new(["Анна", "Boris K"].map(Seat::person), first);
    loop {
        let game = log.current_mut();
        while !game.state().is_over() {
            game.apply(action(game.state(), slips, &mut random)).unwrap();
        }
        match game.state().next_game(Player::BOTH[random.usize(..2)]) {
            Some(next) if length > 0 || log.games().len() < 2 => log.push(GameLog::new(next)),
            _ => return log.into(),
        }
    }
}

/// A record with the seats of `like` and other games.
pub fn with_games(like: &Record, games: &[GameLog]) -> Record {
    MatchLog::of_games(like.log.seats.clone(), games.to_vec()).unwrap().into()
}

fn action(state: State, slips: u32, random: &mut Rng) -> Action {
    let decision = || assess(state.situation(), Depth::Plies(0)).decision;
    match state.phase() {
        Phase::ToPlay(dice) => {
            let plays = rank_plays(state.situation(), dice, Depth::Plies(0));
            let chosen = plays.get(usize::from(random.u32(..slips) == 0)).or(plays.first());
            Action::Play(chosen.map_or_else(|| state.plays()[0], |ranked| ranked.play))
        }
        Phase::Doubled if decision().is_some_and(|decision| decision.take()) => Action::Take,
        Phase::Doubled => Action::Pass,
        Phase::ToRoll if state.may_double() && decision().is_some_and(|decision| decision.double()) => Action::Double,
        phase => {
            let mut rolls = std::iter::repeat_with(|| Dice::nth(random.usize(..36)));
            Action::Roll(rolls.find(|dice| phase != Phase::Opening || !dice.is_double()).unwrap())
        }
    }
}
