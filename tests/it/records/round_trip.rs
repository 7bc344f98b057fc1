//! Any log, of either game and from any set-up, comes back whole from `.mat` and from the database.

use std::collections::BTreeSet;

use fastrand::Rng;
use nardy::{
    Action, Cube, Dice, Doubling, Finish, Game, GameLog, MatchLog, Owner, Phase, Player, Position, Rules, Score, Seat,
    Situation, Stakes, State, Who, Win,
};
use pipbot::internals::records::{self, Contents};

use super::contents;

const LOGS: u64 = 400;

fn one_of<T: Copy>(random: &mut Rng, all: &[T]) -> T {
    all[random.usize(..all.len())]
}

fn roll(random: &mut Rng) -> Action {
    Action::Roll(Dice::nth(random.usize(..36)))
}

/// A board that random plays have led to, anywhere from the opening to the last rolls.
fn position(random: &mut Rng, game: Game) -> Position {
    let mut state = State::opening(game, Stakes::MONEY, Player::First, Rules::default());
    let mut boards = Vec::new();
    while !state.is_over() {
        boards.push(state.position());
        state = state.apply(roll(random)).unwrap();
        state = state.apply(Action::Play(one_of(random, &state.plays()))).unwrap();
    }
    let earliest = if random.bool() { 0 } else { boards.len() - 5 };
    one_of(random, &boards[earliest..])
}

fn start(random: &mut Rng) -> State {
    let game = one_of(random, &Game::BOTH);
    let turn = one_of(random, &Player::BOTH);
    let length = random.u32(1..=7);
    let points = [random.u32(..length), random.u32(..length)];
    let score = Score::new(points, length, random.bool()).or(Score::new(points, length, false)).unwrap();
    let stakes = if random.bool() { Stakes::Match(score) } else { Stakes::Money { jacoby: random.bool() } };
    let doubling = one_of(random, &[Doubling::Usual, Doubling::Beavers, Doubling::Off]);
    let stakes = if doubling == Doubling::Off { stakes.without_cube() } else { stakes };
    let last_roll = one_of(random, &[None, Some(Who::Mover), Some(Who::Other)]);
    let rules = Rules { doubling, finish: Finish { koks: random.bool(), last_roll } };
    let state = if random.u8(..4) == 0 {
        State::opening(game, stakes, turn, rules)
    } else {
        let cube =
            Cube::new(one_of(random, &[1, 1, 2, 8]), one_of(random, &[Owner::Center, Owner::Mine, Owner::Theirs]));
        let situation = Situation { cube: cube.unwrap(), stakes, ..Situation::money(position(random, game)) };
        State::new(situation.under(rules), turn)
    };
    let state = state.with_crawford_rule(stakes.score().is_none() || random.u8(..4) > 0);
    let rolled = roll(random);
    // An answer that is out of turn leaves the state as it is.
    state.apply(one_of(random, &[rolled, Action::Double, Action::Take, Action::Take])).unwrap_or(state)
}

/// An action that may or may not be legal.
fn action(random: &mut Rng, log: &GameLog) -> Action {
    let state = log.state();
    let is_rare = random.u8(..30) == 0;
    if is_rare && random.bool() && !log.steps().is_empty() {
        // Under the Jacoby rule every resignation is worth one point, so a file cannot tell them apart.
        let sizes: &[_] = if state.situation().stakes == (Stakes::Money { jacoby: true }) {
            &[Win::Single]
        } else {
            &[Win::Single, Win::Gammon, Win::Backgammon]
        };
        return Action::Resign(one_of(random, &Player::BOTH), one_of(random, sizes));
    }
    let rolled = roll(random);
    match state.phase() {
        Phase::ToPlay(_) => {
            let other = State::new(state.situation(), state.turn()).apply(rolled).unwrap().plays()[0];
            let is_first = !log.steps().iter().any(|step| matches!(step.action, Action::Misplay(_)));
            if is_rare && is_first && state.apply(Action::Play(other)).is_err() {
                Action::Misplay(other.applied_to(state.position()))
            } else {
                Action::Play(one_of(random, &state.plays()))
            }
        }
        Phase::Doubled | Phase::Beavered(_) => {
            one_of(random, &[Action::Take, Action::Take, Action::Pass, Action::Beaver, rolled])
        }
        _ if random.u8(..6) == 0 => Action::Double,
        _ => rolled,
    }
}

fn log(seed: u64) -> MatchLog {
    let random = &mut Rng::with_seed(seed);
    let mut log = MatchLog::new(["Анна", "Boris K"].map(Seat::person), GameLog::new(start(random)));
    let steps = random.usize(2..60);
    while log.steps().count() < steps || log.current().steps().is_empty() {
        let state = log.current().state();
        if !state.is_over() {
            let action = action(random, log.current());
            let _refusal = log.current_mut().apply(action);
        } else if let Some(next) = state.next_game(one_of(random, &Player::BOTH)) {
            log.push(GameLog::new(next));
        } else {
            break;
        }
    }
    log
}

#[test]
fn any_log_comes_back_whole_from_a_mat_and_from_the_database() {
    let mut met = BTreeSet::new();
    let mut faults = Vec::new();
    for seed in 0..LOGS {
        let log = log(seed);
        let text = records::write_mat(&log);
        match contents(&text) {
            Ok(Contents::Match(read)) if read.log == log && read.broken.is_empty() => {}
            Ok(Contents::Match(read)) => {
                faults.push(format!("seed {seed}: {:?}\n{text}{}", read.broken, difference(&read.log, &log)));
            }
            other => faults.push(format!("seed {seed}: {other:?}\n{text}")),
        }
        let stored: MatchLog = serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap();
        faults.extend((stored != log).then(|| format!("seed {seed}, stored: {}", difference(&stored, &log))));
        met.extend(KINDS.into_iter().filter(|kind| text.contains(kind)));
    }
    faults.sort_by_key(String::len);
    assert!(faults.is_empty(), "{} faults, the shortest:\n{}", faults.len(), faults[..faults.len().min(8)].join("\n"));
    assert_eq!(met, BTreeSet::from(KINDS));
}

/// What the logs must have held between them, as a `.mat` writes it.
const KINDS: [&str; 12] = [
    "Long nardy",
    "Set Pos=",
    " opening",
    " centred",
    " crawford",
    " post-crawford",
    " last-roll-",
    "Beavers",
    "Raccoons",
    "Illegal play",
    "????",
    "Game 3",
];

fn difference(read: &MatchLog, written: &MatchLog) -> String {
    format!("{:?}", read.steps().zip(written.steps()).find(|(read, written)| read != written))
}
