//! Playing a match from the app. Every change goes through the service that the chat's board uses.

use language::Query;
use language::game::Aid;
use nardy::{Game, Refusal};
use serde::{Deserialize, Serialize};

use super::calls::{AppAnswer, AppCall, AppError, Result, refused, to_json};
use super::exploring;
use super::match_view::{self, MatchView};
use super::position::Position;
use super::wire::{Choice, Move, Text};
use crate::chat::core::{Exchange, Next, focus};
use crate::chat::services::{app, matches};
use crate::game::{DuelId, LONGEST_MATCH, Level, MatchId, Session, Setting, Setup, Stop, TurnAction};
use crate::render::{Doc, Language, game, t, why};
use crate::store::Activity;

/// A match's id, as the page writes it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct MatchName(pub MatchId);

impl From<MatchName> for String {
    fn from(MatchName(id): MatchName) -> Self {
        app::match_name(id)
    }
}

impl TryFrom<String> for MatchName {
    type Error = std::num::ParseIntError;

    fn try_from(name: String) -> std::result::Result<Self, Self::Error> {
        if name == app::match_name(MatchId::Bot) {
            return Ok(Self(MatchId::Bot));
        }
        Ok(Self(MatchId::Duel(DuelId(name.parse()?))))
    }
}

/// A [`Setup`], as the page writes it.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    game: Game,
    length: Option<u32>,
    level: Level,
    has_cube: bool,
    beavers: bool,
    draws: bool,
    koks: bool,
}

impl Terms {
    pub fn of(Setup { game, length, level, has_cube, beavers, draws, koks }: Setup) -> Self {
        Self { game, length, level, has_cube, beavers, draws, koks }
    }

    fn setup(self) -> Result<Setup> {
        let Self { game, length, level, has_cube, beavers, draws, koks } = self;
        if length.is_some_and(|length| !(1..=LONGEST_MATCH).contains(&length)) {
            return Err(AppError::BadRequest);
        }
        Ok(Setup { game, length, level, has_cube, beavers, draws, koks })
    }
}

/// One of the person's matches. One that the chat has only proposed has no board yet, and so does not count.
fn find(exchange: &Exchange, id: MatchId) -> Result<Option<Session>> {
    Ok(matches::get(exchange, id)?.filter(|session| !session.is_proposed()))
}

/// Somebody else's match is answered exactly as one that does not exist.
fn own_match(exchange: &Exchange, MatchName(id): MatchName) -> Result<Session> {
    find(exchange, id)?.ok_or_else(|| AppError::NotFound(t!(exchange.language(), "app-no-match").plain()))
}

/// The call that gives a match as it stands.
fn present(id: MatchId) -> AppCall {
    AppCall::Match { id: MatchName(id), after: None }
}

fn stale(exchange: &Exchange, present: Option<&Session>) -> AppError {
    AppError::Stale(present.map(|session| to_json(&MatchView::of(exchange, session))))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Home {
    language: Language,
    home_left: bool,
    setup: Terms,
    matches: Vec<MatchLine>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MatchLine {
    id: MatchName,
    version: u16,
    opponent: String,
    terms: Text,
    is_over: bool,
    is_my_turn: bool,
}

pub fn home(exchange: &Exchange) -> Result<Home> {
    let language = exchange.language();
    let against_bot = find(exchange, MatchId::Bot)?;
    let last = against_bot.as_ref().map_or(Setup::default(), |last| last.played().setup());
    let setup = matches::usual(exchange).with(Setting::Level(last.level)).with(Setting::Length(last.length));
    let duels = matches::open(exchange)?.into_iter().filter(Session::is_duel);
    let line = |session: Session| {
        let [_, opponent] = match_view::names(language, &session);
        MatchLine {
            id: MatchName(session.id()),
            version: session.version(),
            opponent,
            terms: match_view::terms(language, &session),
            is_over: !session.is_on(),
            is_my_turn: session.is_to_act(),
        }
    };
    Ok(Home {
        language,
        home_left: exchange.style().home_left,
        setup: Terms::of(setup),
        matches: against_bot.into_iter().chain(duels).map(line).collect(),
    })
}

/// The match, unless it is still at the version that the page has `seen`.
pub fn watch(exchange: &Exchange, id: MatchName, seen: Option<u16>) -> Result<AppAnswer> {
    let session = own_match(exchange, id)?;
    if seen == Some(session.version()) {
        let duel = session.duel().map_or(Ok(None), |duel| exchange.read(|db| db.duel(duel.id)))?;
        return Ok(AppAnswer::Unchanged {
            opponent: duel.and_then(|duel| Some(duel.seat(session.player().opponent())?.person.chat())),
            watch: exchange.bot.watchers.add(exchange.event.person, session.id()),
            at_timeout: present(session.id()),
        });
    }
    Ok(AppAnswer::Json(to_json(&MatchView::of(exchange, &session))))
}

#[derive(Clone, Deserialize)]
pub struct ActRequest {
    id: MatchName,
    version: u16,
    act: Act,
}

#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Act {
    Go,
    Back,
    Finish,
    Resign,
    Concede,
    Claim,
    Lead {
        lead: i32,
    },
    Aid {
        aid: Aid,
        on: bool,
    },
    Rematch,
    Review,
    #[serde(untagged)]
    Choice(Choice),
}

/// Does an act, if the match is still at the version that it was made on. Every act changes the version, so one that
/// is sent again after a lost answer does nothing.
pub fn act(exchange: &mut Exchange, request: &ActRequest) -> Result<(AppAnswer, Next)> {
    let mut session = own_match(exchange, request.id)?;
    if session.version() != request.version {
        return Err(stale(exchange, Some(&session)));
    }
    let id = session.id();
    let mut next = Next::Done;
    let last_shown = if matches!(request.act, Act::Rematch) { None } else { session.shown.map(|(query, _)| query) };
    give_focus(exchange, id, last_shown);
    match request.act {
        Act::Choice(ref choice) => choose(exchange, session, choice)?,
        Act::Go => play(exchange, session, TurnAction::GoOn)?,
        Act::Finish if session.can_finish_race() => play(exchange, session, TurnAction::FinishRace)?,
        Act::Resign => play(exchange, session, TurnAction::Resign)?,
        Act::Concede => play(exchange, session, TurnAction::Concede)?,
        Act::Claim if session.can_claim() => play(exchange, session, TurnAction::Claim)?,
        Act::Back if session.can_take_back() => {
            // The page does not show moves that were begun in the chat, so they are not what it means to take back.
            if session.entry().is_some_and(|entry| !entry.made().is_empty()) {
                session.take_back();
            }
            play(exchange, session, TurnAction::TakeBack)?;
        }
        Act::Lead { lead } if matches!(session.stop(), Some(Stop::Count { .. })) => {
            // The time at which the chat last showed a board says nothing of how long this count has taken.
            let shown = session.shown.take();
            matches::answer_count(exchange, &mut session, lead)?;
            session.shown = shown;
            save_as_new_version(exchange, session)?;
        }
        Act::Aid { aid, on } if !session.is_duel() => {
            session.aids = session.aids.with(aid, on);
            save_as_new_version(exchange, session)?;
        }
        Act::Rematch if match_view::can_rematch(&session) => {
            let setup = session.played().setup();
            matches::begin(exchange, setup.with(Setting::Length(setup.length)), session.aids)?;
        }
        Act::Review if match_view::can_review(&session) => {
            // A duel is reviewed unasked.
            if !session.is_duel() {
                save_as_new_version(exchange, session)?;
                next = Next::ReviewMatch { id, at_mistakes: false };
            }
        }
        Act::Finish | Act::Claim | Act::Back | Act::Lead { .. } | Act::Aid { .. } | Act::Rematch | Act::Review => {
            return Err(refused(t!(exchange.language(), "app-not-now")));
        }
    }
    Ok((AppAnswer::SeeOther(present(id)), next))
}

/// Makes what the person next types in the chat go to this match. `last_shown` is its latest board in the chat.
fn give_focus(exchange: &mut Exchange, id: MatchId, last_shown: Option<Query>) {
    let person = exchange.event.person;
    focus::set(exchange, Activity::Match, last_shown);
    exchange.note_aside(move |db| db.put_match_in_front(person, id));
}

fn choose(exchange: &mut Exchange, session: Session, choice: &Choice) -> Result<()> {
    if session.is_waiting() {
        return Err(refused(t!(exchange.language(), "app-their-turn")));
    }
    let choice = choice.in_state(session.state()).map_err(|refusal| explain(exchange, &session, refusal, false))?;
    play(exchange, session, TurnAction::Choose(choice))
}

fn play(exchange: &mut Exchange, mut session: Session, action: TurnAction) -> Result<()> {
    let is_double = action == TurnAction::Choose(engine::Choice::Double);
    let done = matches::play(exchange, &mut session, action)?;
    done.map_err(|refusal| explain(exchange, &session, refusal, is_double))
}

fn explain(exchange: &Exchange, session: &Session, refusal: Refusal, is_double: bool) -> AppError {
    refused(game::refusal(exchange.language(), session, refusal, is_double))
}

fn save_as_new_version(exchange: &mut Exchange, mut session: Session) -> Result<()> {
    session.stamp = session.stamp.wrapping_add(1);
    Ok(matches::save(exchange, session)?)
}

#[derive(Clone, Deserialize)]
pub struct StartRequest {
    setup: Terms,
    position: Option<Position>,
    replaces: Option<u16>,
}

/// Begins a match against the bot, in place of the one that the page has seen and no other.
pub fn start(exchange: &mut Exchange, request: &StartRequest) -> Result<AppAnswer> {
    let last = find(exchange, MatchId::Bot)?;
    if last.as_ref().map(Session::version) != request.replaces {
        return Err(stale(exchange, last.as_ref()));
    }
    if let Some(position) = &request.position {
        let query = position.query(exchange)?;
        exploring::report(exchange, query)?;
        let begun = matches::begin_at(exchange, query, request.setup.level)?;
        begun.ok_or_else(|| refused(t!(exchange.language(), "app-not-now")))?;
    } else {
        matches::begin(exchange, request.setup.setup()?, last.map(|last| last.aids).unwrap_or_default())?;
    }
    give_focus(exchange, MatchId::Bot, None);
    Ok(AppAnswer::SeeOther(present(MatchId::Bot)))
}

#[derive(Serialize)]
pub struct Advice {
    text: Text,
    moves: Vec<Move>,
}

/// The reasons against a mistake that the tutor has stopped, or else a hint, which the gate counts as help.
pub fn advice(exchange: &mut Exchange, id: MatchName) -> Result<Advice> {
    let session = own_match(exchange, id)?;
    if session.state().is_over() {
        return Err(refused(t!(exchange.language(), "app-not-now")));
    }
    let table = match_view::table(exchange, &session);
    let report = exploring::report(exchange, table.query())?;
    let page = match session.stop() {
        Some(Stop::Mistake { .. }) => {
            why::page(table.style, &report, session.stopped_play().as_slice(), report.query.subject.doubled)
        }
        _ => table.hint(&report),
    };
    let moves = report.plays().first().map(|best| Move::all_of(&best.play)).unwrap_or_default();
    Ok(Advice { text: page.text.into(), moves })
}

#[derive(Serialize)]
pub struct Throws {
    text: Text,
}

/// The throws so far. The seed of a finished match goes to the chat, since the page never gets one.
pub fn dice(exchange: &mut Exchange, id: MatchName) -> Result<Throws> {
    let language = exchange.language();
    let session = own_match(exchange, id)?;
    let mut text = game::dice(language, &session);
    if session.played().revealed_seed().is_some() {
        exchange.say(text.clone());
        text = Doc::paragraphs([t!(language, "app-seed-in-chat"), text]);
    }
    Ok(Throws { text: match_view::without_seed(text, &session) })
}
