//! A match as the page is shown it. It holds only what has happened: never the seed, nor a roll to come.

use nardy::{Action, GameStep, Phase, Player};
use serde::Serialize;

use super::legal::Legal;
use super::playing::{MatchName, Terms};
use super::position::{Labels, Position, Seat};
use super::wire::{Move, Text, kind_of, moves_in};
use crate::chat::core::Exchange;
use crate::game::{Session, Stop};
use crate::render::game::{self, Table};
use crate::render::{Doc, Language, quiz, t};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    id: MatchName,
    version: u16,
    hash: String,
    against_bot: bool,
    names: [String; 2],
    setup: Terms,
    terms: Text,
    position: Position,
    labels: Labels,
    pips: Option<[u32; 2]>,
    actor: Option<Seat>,
    offered: Vec<&'static str>,
    legal: Option<Legal>,
    game_number: u32,
    history: Vec<Happening>,
    stop: Option<StopView>,
    text: Text,
    aids: Option<AidsView>,
    resignation: Option<u32>,
    result: Option<GameResult>,
}

#[derive(Serialize)]
struct Happening {
    by: Seat,
    #[serde(flatten)]
    action: ActionView,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum ActionView {
    Roll { dice: nardy::Dice },
    Play { moves: Vec<Move> },
    Double,
    Take,
    Pass,
    Beaver,
    Resign,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum StopView {
    Mistake { choice: &'static str, moves: Vec<Move>, loss: f32 },
    Count { options: Vec<LeadOption> },
    Counted { answer: i32, right: i32 },
}

#[derive(Serialize)]
struct LeadOption {
    lead: i32,
    label: String,
}

#[derive(Serialize)]
struct AidsView {
    tutor: bool,
    pauses: bool,
    roll: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameResult {
    winner: Option<Seat>,
    points: u32,
    score: Option<[u32; 2]>,
    is_match_over: bool,
}

impl MatchView {
    pub fn of(exchange: &Exchange, session: &Session) -> Self {
        let language = exchange.language();
        let table = table(exchange, session);
        let query = table.query();
        let played = session.played();
        let state = session.state();
        let is_counting = matches!(session.stop(), Some(Stop::Count { .. }));
        let aids = AidsView { tutor: session.aids.tutor, pauses: session.aids.pauses, roll: session.aids.auto_roll };
        let resignation = || played.resignation(session.player()).points() * state.situation().cube.value();
        Self {
            id: MatchName(session.id()),
            version: session.version(),
            hash: played.seed_hash(),
            against_bot: !session.is_duel(),
            names: names(language, session),
            setup: Terms::of(played.setup()),
            terms: terms(language, session),
            position: Position::of(query),
            labels: Labels::of(query),
            pips: if is_counting { None } else { Some(state.seen_by(session.player()).position.pips()) },
            actor: (!state.is_over()).then(|| seat(session, state.actor())),
            offered: offered(session),
            legal: if session.is_to_act() { Legal::of_query(query) } else { None },
            game_number: played.game().number,
            history: played.game().steps().iter().filter_map(|step| happening(session, step)).collect(),
            stop: session.stop().map(|stop| stop_view(language, stop)),
            text: without_seed(table.page().text, session),
            aids: (!session.is_duel()).then_some(aids),
            resignation: (!state.is_over()).then(resignation),
            result: state.is_over().then(|| result(session)),
        }
    }
}

pub fn table<'a>(exchange: &Exchange, session: &'a Session) -> Table<'a> {
    Table { session, style: exchange.style() }
}

/// The person's name and the opponent's.
pub fn names(language: Language, session: &Session) -> [String; 2] {
    let opponent = game::rival_name(language, session.played(), session.player());
    [t!(language, "game-player", mine = true).plain(), opponent]
}

pub fn terms(language: Language, session: &Session) -> Text {
    let setup = session.played().setup();
    if session.is_duel() { game::rules_of(language, setup) } else { game::terms(language, setup) }.into()
}

/// The chat's words about a match, less the paragraph in which they reveal its seed once it is over.
pub fn without_seed(text: Doc, session: &Session) -> Text {
    match session.played().revealed_seed() {
        Some(seed) => Text::from(text).without(seed),
        None => text.into(),
    }
}

pub fn can_rematch(session: &Session) -> bool {
    !session.is_on() && !session.is_duel()
}

pub fn can_review(session: &Session) -> bool {
    !session.is_on() && session.played().has_begun()
}

fn seat(session: &Session, player: Player) -> Seat {
    Seat { is_mine: player == session.player() }
}

fn offered(session: &Session) -> Vec<&'static str> {
    let state = session.state();
    let is_on = session.is_on();
    let is_at = |phase| session.is_to_act() && state.phase() == phase;
    let acts = [
        ("play", session.is_to_act() && state.dice().is_some()),
        ("roll", is_at(Phase::ToRoll)),
        ("double", is_at(Phase::ToRoll) && session.played().has_cube_decision()),
        ("take", is_at(Phase::Doubled)),
        ("pass", is_at(Phase::Doubled)),
        ("beaver", is_at(Phase::Doubled) && state.has_beavers()),
        ("go", is_on && session.can_go_on() && (state.is_over() || session.stop().is_some())),
        ("lead", matches!(session.stop(), Some(Stop::Count { .. }))),
        ("back", is_on && !session.is_duel() && session.can_take_back()),
        ("hint", !session.is_duel() && !state.is_over()),
        ("aid", is_on && !session.is_duel()),
        ("finish", session.can_finish_race()),
        ("resign", !state.is_over()),
        ("concede", is_on),
        ("claim", session.can_claim()),
        ("rematch", can_rematch(session)),
        ("review", can_review(session)),
    ];
    acts.into_iter().filter_map(|(kind, is_offered)| is_offered.then_some(kind)).collect()
}

fn happening(session: &Session, step: &GameStep) -> Option<Happening> {
    let action = match step.action {
        Action::Roll(dice) => ActionView::Roll { dice },
        Action::Play(play) => ActionView::Play { moves: Move::all_of(&play) },
        Action::Double => ActionView::Double,
        Action::Take => ActionView::Take,
        Action::Pass => ActionView::Pass,
        Action::Beaver => ActionView::Beaver,
        Action::Resign(..) => ActionView::Resign,
        // Only a file can hold an illegal play.
        Action::Misplay(_) => return None,
    };
    Some(Happening { by: seat(session, step.player()), action })
}

fn stop_view(language: Language, stop: &Stop) -> StopView {
    match stop {
        &Stop::Mistake { choice, loss } => StopView::Mistake { choice: kind_of(choice), moves: moves_in(choice), loss },
        Stop::Count { question, .. } => {
            let option = |&lead: &i32| LeadOption { lead, label: quiz::option(language, question, lead).plain() };
            StopView::Count { options: question.options.iter().map(option).collect() }
        }
        Stop::Counted { question, answer } => StopView::Counted { answer: *answer, right: question.answer },
    }
}

fn result(session: &Session) -> GameResult {
    let state = session.state();
    let players = [session.player(), session.player().opponent()];
    let winner = session.played().winner().or(state.outcome().map(|outcome| outcome.winner));
    GameResult {
        winner: winner.map(|winner| seat(session, winner)),
        points: state.outcome().map_or(0, |outcome| outcome.points),
        score: state.score().map(|score| players.map(|player| score[player.index()])),
        is_match_over: !session.is_on(),
    }
}
