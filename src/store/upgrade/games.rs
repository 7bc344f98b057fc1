//! Turns the games of formats 1 and 2, each stored in a form of its own, into logs.
//!
//! A value that cannot be converted stays as it is, and is set aside when it is next read.

use nardy::{Action, Cost, Credit, Dice, MatchLog, Occupant, Player, Point, Seat, State, Win};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::follow::begun;
use crate::game::{Match, Seed, Setup, moves_of};
use crate::records::{self, Contents, Found};
use language::Query;

/// Replaces the value at `pointer`, if it has the old form and can be converted.
fn convert<Old: for<'a> Deserialize<'a>>(json: &mut Value, pointer: &str, new: impl FnOnce(Old) -> Option<Value>) {
    if let Some(value) = json.pointer_mut(pointer)
        && let Some(converted) = Old::deserialize(&*value).ok().and_then(new)
    {
        *value = converted;
    }
}

#[derive(Deserialize)]
struct OldTranscript {
    start: Query,
    actions: Vec<OldFollowedAction>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldFollowedAction {
    Roll(u8, u8),
    /// A play is known by the fingerprint of the position that it leaves.
    Play(u64),
    Double,
    Take,
    Pass,
    Beaver,
}

impl OldFollowedAction {
    fn action(self, state: State) -> Option<Action> {
        Some(match self {
            Self::Roll(high, low) => Action::Roll(Dice::new(high, low)?),
            Self::Play(after) => Action::Play(
                state.plays().into_iter().find(|play| play.applied_to(state.position()).fingerprint() == after)?,
            ),
            Self::Double => Action::Double,
            Self::Take => Action::Take,
            Self::Pass => Action::Pass,
            Self::Beaver => Action::Beaver,
        })
    }
}

/// Converts a row of `games`. A transcript that was empty or could not be played through was no game before either.
pub fn followed(json: &mut Value) {
    let log = |old: OldTranscript| {
        let first = old.actions.first()?.action(State::new(old.start.situation()?, Player::First))?;
        let mut log = begun(old.start, first, old.start.subject.dice.is_some())?;
        old.actions.iter().try_for_each(|action| log.apply(action.action(log.state())?).ok())?;
        Some(log)
    };
    convert(json, "/game", |old| serde_json::to_value(log(old)).ok());
}

#[derive(Deserialize)]
struct OldMatch {
    setup: Setup,
    seed: Seed,
    games: Vec<Vec<(OldMatchAction, Option<OldCredit>)>>,
    is_conceded: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldMatchAction {
    Roll,
    Play(Vec<[Point; 2]>),
    Double,
    Take,
    Pass,
    Beaver,
    /// Whether it is the person who resigns, and the size of the win.
    Resign(bool, u32),
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum OldCredit {
    Own { loss: f32, is_decision: bool },
    Aided,
}

/// The person had the first seat, and the bot the second.
fn match_log(old: &OldMatch) -> Option<MatchLog> {
    let mut played = Match::new(old.setup, [Seat::default(), Seat::bot()], old.seed.clone());
    for (index, actions) in old.games.iter().enumerate() {
        if index > 0 && !played.next_game() {
            return None;
        }
        for (action, credit) in actions {
            let state = played.state();
            let credit = match credit {
                &Some(OldCredit::Own { loss, is_decision }) => Credit::Own(Cost { loss, is_decision }),
                Some(OldCredit::Aided) => Credit::Aided,
                None if played.is_bot(state.actor()) => Credit::Ungraded,
                None => Credit::Automatic(Cost::default()),
            };
            let choice = match action {
                OldMatchAction::Roll => engine::Choice::NoDouble,
                OldMatchAction::Play(moves) => engine::Choice::Play(state.play_by(&moves_of(moves))?),
                OldMatchAction::Double => engine::Choice::Double,
                OldMatchAction::Take => engine::Choice::Take,
                OldMatchAction::Pass => engine::Choice::Pass,
                OldMatchAction::Beaver => engine::Choice::Beaver,
                &OldMatchAction::Resign(by_person, size) => {
                    played.give_up(if by_person { Player::First } else { Player::Second }, Win::worth(size)?).ok()?;
                    continue;
                }
            };
            played.act(choice, credit).ok()?;
        }
    }
    Some(played.log().clone())
}

/// Converts a row of `matches`.
pub fn session(json: &mut Value) {
    convert(json, "/played", |old: OldMatch| {
        Some(
            json!({"setup": old.setup, "seed": old.seed, "log": match_log(&old)?, "conceded_by": old.is_conceded.then_some(0)}),
        )
    });
    convert(json, "/notes/stop/mistake", |old: Value| {
        let choice = if old["deed"] == "roll" { json!("no_double") } else { old["deed"].clone() };
        Some(json!({"choice": choice, "loss": old["loss"]}))
    });
    if let Value::Object(fields) = json {
        fields.insert("player".to_owned(), 0.into());
        fields.entry("usual").or_insert(json!(Setup::default()));
    }
}

#[derive(Deserialize)]
struct OldPlayed {
    mat: String,
    names: [String; 2],
    /// Each aided step, by its game's number and its place in that game.
    aided: Vec<(u32, usize)>,
    goal: Value,
}

/// Converts the state of a job that waits to review something. It held games played here as the text of a `.mat`.
pub fn review_job(json: &mut Value) {
    convert(json, "/files", |files: Vec<Value>| Some(json!({"files": files, "chat_has_cube": null})));
    convert(json, "/text", |text: String| Some(json!({"text": text, "chat_has_cube": null})));
    json.get_mut("review").into_iter().for_each(review);
    convert(json, "/played", |old: OldPlayed| {
        let Found { contents: Ok(Contents::Match(record)), .. } = records::read(old.mat.as_bytes()).pop()? else {
            return None;
        };
        let mut log = record.log;
        log.seats = old
            .names
            .map(|name| Seat { occupant: if name.is_empty() { Occupant::Person } else { Occupant::Bot }, name });
        for game in log.games_mut() {
            let number = game.number;
            let aided = game.notes_mut().enumerate().filter(|&(index, _)| old.aided.contains(&(number, index)));
            aided.for_each(|(_, (credit, _))| *credit = Credit::Aided);
        }
        Some(json!({"log": log, "goal": old.goal}))
    });
}

/// Converts a finished review, which had one break at most, no caveats, and no reasons for errors with the cube.
pub fn review(json: &mut Value) {
    let Value::Object(fields) = json else { return };
    let broken: Vec<_> = fields.get("broken").filter(|broken| broken.is_object()).cloned().into_iter().collect();
    fields.insert("broken".to_owned(), broken.into());
    fields.insert("caveats".to_owned(), json!([]));
    fields.entry("is_played_here").or_insert(false.into());
    let games = fields.get_mut("games").and_then(Value::as_array_mut).into_iter().flatten();
    for game in games.filter_map(Value::as_object_mut) {
        game.entry("drawn").or_insert(false.into());
        let turns = game.get_mut("turns").and_then(Value::as_array_mut).into_iter().flatten();
        turns.filter_map(Value::as_array_mut).for_each(|turn| turn.resize(13, Value::Null));
    }
}
