//! `/game`: matches against the bot.

mod aids;
mod house;
pub mod matches;
mod playing;
mod talking;

use engine::{Choice, Depth};
use language::play;
use nardy::{Game, Phase, Player};
use pipbot::internals::game::{Aids, Level, Seed, Session, Setup};

use crate::table::Table;

/// The seats of a match that is begun in the chat.
const PERSON: Player = Player::First;
const BOT: Player = Player::Second;
const NO_AIDS: Aids = Aids::NONE;
const GLANCE: Depth = Depth::Plies(0);

fn setup(game: Game, length: Option<u32>) -> Setup {
    Setup { game, length, level: Level::Master, ..Setup::default() }
}

/// The first moment of which `is_wanted` approves, in games with known dice in which the person plays like the engine.
fn find(setup: Setup, aids: Aids, is_wanted: impl Fn(&Session) -> bool) -> Session {
    for seed in 0..200 {
        let mut session = Session::new(setup, aids, Seed::of([seed; 16]), GLANCE);
        while !is_wanted(&session) && session.played().winner().is_none() {
            match session.state().is_over() {
                false => session.choose(best(&session), GLANCE).unwrap(),
                true => session.go_on(GLANCE).unwrap(),
            }
        }
        if is_wanted(&session) {
            return session;
        }
    }
    panic!("no game comes to that");
}

pub fn best(session: &Session) -> Choice {
    pipbot::internals::game::choose(Level::Master, session.state(), GLANCE, 0)
}

/// The person has a roll that is no double, with many plays, after some choices of their own.
fn has_wide_choice(session: &Session) -> bool {
    let state = session.state();
    session.played().tally(PERSON).decisions > 1 && state.plays().len() > 10 && !state.dice().unwrap().is_double()
}

fn is_doubled(session: &Session) -> bool {
    session.state().phase() == Phase::Doubled
}

/// A choice as it is typed.
pub fn written(session: &Session, choice: Choice) -> String {
    match choice {
        Choice::Play(made) => {
            play::text(&made, session.query_of(session.state(), language::Numbering::Own), ["бар", "выброс"])
        }
        Choice::NoDouble => "бросок".to_owned(),
        Choice::Double => "дабл".to_owned(),
        Choice::Take => "беру".to_owned(),
        Choice::Beaver => "бивер".to_owned(),
        Choice::Pass => "пас".to_owned(),
    }
}

impl Table {
    /// Takes up a game that is under way. Returns its board's message.
    fn sit(&mut self, session: &Session) -> String {
        self.depth = GLANCE;
        self.store.write(|db| db.save_session(self.person, session)).unwrap();
        self.say("/game")
    }

    fn at(session: &Session) -> Self {
        let mut table = Self::private();
        table.sit(session);
        table
    }

    fn session(&self) -> Session {
        self.store.read(|db| db.session(self.person)).unwrap().unwrap()
    }

    fn press_first(&mut self) -> String {
        self.press_key(&self.keys[0].clone())
    }

    fn type_best(&mut self) -> String {
        let session = self.session();
        self.say(&written(&session, best(&session)))
    }
}
