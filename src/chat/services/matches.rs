//! A person's matches, against the bot and against other people: finding them, starting them and moving in them.

use engine::Choice;
use jiff::SignedDuration;
use language::Query;
use language::play::WrittenAction;
use nardy::{Game, Position, Refusal, Situation};
use serde::{Deserialize, Serialize};

use super::duels::{self, DuelButton};
use super::secrets::{self, Secrets};
use crate::chat::core::{Button, Exchange, focus};
use crate::follow::Turn;
use crate::game::{Aids, Level, MatchId, Screen, Seed, Session, Setup, TurnAction};
use crate::quiz::have_same_checkers;
use crate::render::t;
use crate::store::{Activity, Attempt, Result, Results, Settings, StoredFocus};

/// After this long the person was away, and the time says nothing of their counting.
const AWAY: SignedDuration = SignedDuration::from_mins(5);
/// The seeds that are tried for a match whose opening roll is no open question.
const SEED_TRIES: usize = 20;

/// Shows the board of the match against the bot again, below an answer about something else.
#[derive(Serialize, Deserialize)]
pub struct Resume;

/// One of the person's matches, finished or not. Matches are played in private alone.
pub fn get(exchange: &Exchange, id: MatchId) -> Result<Option<Session>> {
    let person = exchange.event.person;
    if exchange.in_group() {
        return Ok(None);
    }
    match id {
        MatchId::Bot => exchange.read(|db| db.session(person)),
        MatchId::Duel(id) => Ok(exchange.read(|db| db.duel(id))?.and_then(|duel| duel.session_of(person))),
    }
}

/// The person's unfinished matches, the one against the bot first.
pub fn open(exchange: &Exchange) -> Result<Vec<Session>> {
    let duels = exchange.read(|db| db.open_duels(exchange.event.person))?;
    let mut sessions = Vec::new();
    for id in [MatchId::Bot].into_iter().chain(duels.into_iter().map(MatchId::Duel)) {
        sessions.extend(get(exchange, id)?.filter(Session::is_on));
    }
    Ok(sessions)
}

/// The match that the person's words are about: the one whose board they reply to, or else the one they saw last.
pub fn load(exchange: &Exchange) -> Result<Option<Session>> {
    let front = match get(exchange, exchange.read(|db| db.match_in_front(exchange.event.person))?)? {
        None => get(exchange, MatchId::Bot)?,
        found => found,
    };
    let is_reply = exchange.event.message().is_some_and(|message| message.reply_to.is_some());
    if is_reply && let Some(StoredFocus { activity: Activity::Match, query: Some(quoted) }) = exchange.focus {
        let is_quoted = |session: &Session| session.shown.is_some_and(|(query, _)| query == quoted);
        if !front.as_ref().is_some_and(is_quoted) {
            return Ok(open(exchange)?.into_iter().find(is_quoted).or(front));
        }
    }
    Ok(front)
}

/// Saves a session, and tells the other player of a duel what has changed. Call it once for a match in an exchange.
pub fn save(exchange: &mut Exchange, session: Session) -> Result<()> {
    if let Some(duel) = session.duel() {
        return duels::save(exchange, &session, duel);
    }
    let person = exchange.event.person;
    exchange.outcome.match_versions.push(exchange.match_version);
    exchange.change(move |db| db.save_session(person, &session));
    Ok(())
}

/// The match that the chat's settings ask for.
pub fn usual(exchange: &Exchange) -> Setup {
    let Settings { game, hide_cube, beavers, draws, koks, .. } = exchange.settings;
    Setup { game, has_cube: !hide_cube, beavers, draws, koks, ..Setup::default() }
}

/// A seed for dice, with no regard to how they open.
pub fn fresh_seed(exchange: &Exchange) -> Seed {
    Seed::of(exchange.bot.randomness.secret(exchange.event.chat))
}

/// The seed for a match against the bot. Its opening roll is none that a club has been asked about, since the bot's
/// play would give the answer away.
pub fn draw_seed(exchange: &Exchange) -> Result<Seed> {
    let secrets = Secrets::of_clubs(exchange)?;
    let opens_with_secret = |seed: &Seed| {
        let dice = Some(seed.opening_roll());
        let starts = Game::BOTH.map(|game| Situation::money(Position::start(game)));
        starts.into_iter().any(|start| secrets.cover(Query::from(start).with_dice(dice)))
    };
    let mut seeds = std::iter::repeat_with(|| fresh_seed(exchange)).take(SEED_TRIES);
    Ok(seeds.find(|seed| !opens_with_secret(seed)).unwrap_or_else(|| fresh_seed(exchange)))
}

/// Starts and saves a match against the bot. An unfinished one counts as lost.
pub fn begin(exchange: &mut Exchange, setup: Setup, aids: Aids) -> Result<Session> {
    let session = Session::new(setup, aids, draw_seed(exchange)?, exchange.depth);
    replace(exchange, session)
}

/// Starts a match against the bot as [`begin`] does, but from a position. It counts in no record. `None` if the query
/// has no board that can be played on, or is withheld, since the bot's play would give it away.
pub fn begin_at(exchange: &mut Exchange, query: Query, level: Level) -> Result<Option<Session>> {
    if secrets::is_withheld(exchange, query)? {
        return Ok(None);
    }
    let aids = get(exchange, MatchId::Bot)?.map(|last| last.aids).unwrap_or_default();
    let session = Session::starting_at(query, level, aids, fresh_seed(exchange), exchange.depth);
    session.map(|session| replace(exchange, session)).transpose()
}

fn replace(exchange: &mut Exchange, mut session: Session) -> Result<Session> {
    if let Some(mut old) = get(exchange, MatchId::Bot)?.filter(Session::is_on) {
        old.concede();
        count(exchange, &old);
    }
    session.usual = usual(exchange);
    save(exchange, session.clone())?;
    Ok(session)
}

/// Makes an action and saves the match, for a caller that shows no board in the chat.
pub fn play(
    exchange: &mut Exchange,
    session: &mut Session,
    action: TurnAction,
) -> Result<std::result::Result<(), Refusal>> {
    if let Err(refusal) = keeping_secrets(exchange, session, |session| session.apply(action, exchange.depth))? {
        return Ok(Err(refusal));
    }
    count(exchange, session);
    session.screen = Screen::Board;
    session.stamp = session.stamp.wrapping_add(1);
    save(exchange, session.clone()).map(Ok)
}

/// Makes a move against the bot so that nothing tells how good it was, if its position is withheld. The tutor keeps
/// quiet there, and the choice gets no grade for the PR or the list of mistakes to give away.
pub fn keeping_secrets<T>(
    exchange: &Exchange,
    session: &mut Session,
    make_move: impl FnOnce(&mut Session) -> T,
) -> Result<T> {
    let state = session.state();
    let query = Query::from(state.situation()).with_dice(state.dice());
    let has_tutor = session.aids.tutor;
    if !session.is_duel() && !state.is_over() && secrets::is_withheld(exchange, query)? {
        session.aids.tutor = false;
        session.note_help();
    }
    let result = make_move(session);
    session.aids.tutor = has_tutor;
    Ok(result)
}

/// Answers a pause's question about the lead. The answer counts as one in training: it shows in `/stats`, and a miss
/// is asked again. The session is left for the caller to save.
pub fn answer_count(exchange: &mut Exchange, session: &mut Session, lead: i32) -> Result<()> {
    let Some(question) = session.answer(lead) else { return Ok(()) };
    let person = exchange.event.person;
    let now = exchange.now;
    let took = session.shown.map(|(_, at)| now.duration_since(at));
    let took = took.filter(|took| (SignedDuration::ZERO..AWAY).contains(took));
    let right = question.accepts(lead);
    let day = exchange.read(|db| db.schedule(exchange.event.chat))?.day(now);
    let attempt = Attempt { at: now, day, kind: question.kind, fingerprint: question.fingerprint(), right, took };
    let mut trainee = exchange.read(|db| db.trainee(person))?;
    trainee.record(&question, right, now);
    exchange.change(move |db| db.save_attempt(person, attempt).and(db.save_trainee(person, &trainee)));
    Ok(())
}

/// Adds a match against the bot to the person's record and history, if it has just ended and counts.
pub fn count(exchange: &mut Exchange, session: &Session) -> Option<Results> {
    if session.is_duel() {
        return None;
    }
    let played = session.played().clone();
    let is_won = played.counted_winner()? == session.player();
    let Setup { game, level, .. } = played.setup();
    let result = Results { game, level, won: is_won.into(), lost: (!is_won).into() };
    let person = exchange.event.person;
    let now = exchange.now;
    exchange.change(move |db| db.add_results(person, result).and(db.add_past_match(person, &played, now)));
    Some(result)
}

/// Whether the match is on, and its board has been seen lately.
pub fn is_recent(exchange: &Exchange, session: &Session) -> bool {
    session.is_on() && session.shown.is_some_and(|(_, at)| exchange.now.duration_since(at) < focus::LIFETIME)
}

/// The way back to such a match, for an answer about something else.
pub fn resume_button(exchange: &Exchange) -> Result<Option<Button>> {
    let language = exchange.language();
    Ok(load(exchange)?.filter(|session| is_recent(exchange, session)).map(|session| match session.id() {
        MatchId::Bot => Button::new(t!(language, "game-key-return"), Resume),
        MatchId::Duel(id) => Button::new(t!(language, "duel-key-open"), DuelButton::Open(id)),
    }))
}

/// The match that the person's words are about, if its game is on and its board has shown this query.
pub fn standing_at(exchange: &Exchange, query: Query) -> Result<Option<Session>> {
    let is_its_board = |session: &Session| {
        session.is_on() && !session.state().is_over() && session.shown.is_some_and(|(shown, _)| shown == query)
    };
    Ok(load(exchange)?.filter(is_its_board))
}

/// What a turn of a followed game would be in the match, if it is made on the match's board.
pub fn action_of(exchange: &Exchange, turn: &Turn) -> Result<Option<WrittenAction>> {
    let Some(session) = standing_at(exchange, turn.before)? else { return Ok(None) };
    Ok(Some(match turn.choice {
        Choice::Play(play) => {
            let rolls = &turn.rolls;
            let dice = session.state().dice().filter(|dice| rolls.contains(dice)).or(rolls.first().copied());
            WrittenAction::Play { dice, moves: play.moves().to_vec(), hits: play.hits() }
        }
        Choice::NoDouble => WrittenAction::Play { dice: None, moves: Vec::new(), hits: Default::default() },
        Choice::Double => WrittenAction::Double,
        Choice::Take => WrittenAction::Take,
        Choice::Pass => WrittenAction::Pass,
        Choice::Beaver => WrittenAction::Beaver,
    }))
}

/// Notes that the person has been told about a position, in any chat, if it is the one in their match against the bot.
pub fn note_help(exchange: &mut Exchange, query: Query) -> Result<()> {
    let Some(board) = query.position() else { return Ok(()) };
    let person = exchange.event.person;
    let is_at_board =
        move |session: &Session| session.is_to_act() && have_same_checkers(board, session.state().position());
    if exchange.read(|db| db.session(person))?.as_ref().is_some_and(is_at_board) {
        // The match is read once more, since it may move on in the private chat while a group is being answered.
        exchange.note_aside(move |db| {
            let Some(mut session) = db.session(person)?.filter(is_at_board) else { return Ok(()) };
            session.note_help();
            db.save_session(person, &session)
        });
    }
    Ok(())
}
