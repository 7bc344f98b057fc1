//! Setting a position up and exploring it: the engine's view, and the cost of a choice that is tried by hand.

use language::show::{Page, Target};
use language::{Intent, Query, ids};
use nardy::{Action, Dice, Phase, Player, Refusal, State, Who};
use serde::Serialize;

use super::calls::{AppError, Result, refused};
use super::legal::Legal;
use super::position::{Labels, Position, Source};
use super::wire::{Choice, Grade, Move, NamedChoice, Text};
use crate::chat::core::{Exchange, MAX_PLAYS, Next};
use crate::chat::services::analyse;
use crate::render::{Style, card, cube, plays, t, why};
use crate::report::Report;

#[derive(Serialize)]
pub struct Opened {
    position: Position,
    labels: Labels,
    token: String,
    query: String,
    xgid: Option<String>,
    pips: [u32; 2],
    legal: Option<Legal>,
}

impl Opened {
    fn of(exchange: &Exchange, query: Query) -> Self {
        Self {
            position: Position::of(query),
            labels: Labels::of(query),
            token: query.token(),
            query: query.text_under(exchange.defaults()),
            xgid: ids::xgid(query),
            pips: query.viewpoint.writer.first(query.pips().unwrap_or_default()),
            legal: Legal::of_query(query),
        }
    }
}

/// Even the pips may be the answer to an open question, so this goes through the gate too.
pub fn open(exchange: &mut Exchange, source: &Source) -> Result<Opened> {
    let query = source.query(exchange)?;
    report(exchange, query)?;
    Ok(Opened::of(exchange, query))
}

/// The engine's answers about a query, unless they have to be kept from the person.
pub fn report(exchange: &mut Exchange, query: Query) -> Result<Report> {
    let report = analyse::report(exchange, query)?;
    report.ok_or_else(|| AppError::Withheld(exchange.outcome.toast.take().unwrap_or_default()))
}

#[derive(Serialize)]
pub struct Analysis {
    #[serde(flatten)]
    opened: Opened,
    text: Text,
    chances: Option<Chances>,
    cube: Option<CubeAdvice>,
    plays: Vec<RankedPlay>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Chances {
    win: f32,
    gammon: f32,
    lose_gammon: f32,
}

impl Chances {
    /// The writer's chances, from those of the side on roll.
    fn of(query: Query, chances: engine::Chances) -> Self {
        let engine::Chances { win, gammon, lose_gammon, .. } =
            if query.viewpoint.writer == Who::Mover { chances } else { chances.flipped() };
        Self { win, gammon, lose_gammon }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct CubeAdvice {
    double: bool,
    take: bool,
    no_double: f32,
    double_take: f32,
    text: Text,
}

#[derive(Serialize)]
struct RankedPlay {
    name: String,
    moves: Vec<Move>,
    equity: f32,
    loss: f32,
    chances: Chances,
}

pub fn analyse(exchange: &mut Exchange, source: &Source) -> Result<Analysis> {
    let query = source.query(exchange)?;
    let report = report(exchange, query)?;
    let language = exchange.language();
    let best = report.plays().first();
    let ranked = |ranked: &engine::Ranked| RankedPlay {
        name: plays::name(language, query, &ranked.play),
        moves: Move::all_of(&ranked.play),
        equity: ranked.equity,
        loss: best.map_or(0.0, |best| best.equity - ranked.equity),
        chances: Chances::of(query, ranked.chances),
    };
    let assessment = if query.subject.dice.is_none() { report.assessment() } else { None };
    let cube = assessment.and_then(|assessment| {
        let decision = assessment.decision?;
        Some(CubeAdvice {
            double: decision.double(),
            take: decision.take(),
            no_double: decision.no_double,
            double_take: decision.double_take,
            text: cube::advice(language, &report, assessment, query.subject.doubled).into(),
        })
    });
    let chances = best.map(|best| best.chances).or(assessment.map(|assessment| assessment.chances));
    // Whoever explores a position wants the advice, even if their cards give counts only.
    let style = Style { counts_only: false, ..exchange.style() };
    Ok(Analysis {
        opened: Opened::of(exchange, query),
        text: card::card(style, &query.into(), &report).text.into(),
        chances: chances.map(|chances| Chances::of(query, chances)),
        cube,
        plays: report.plays().iter().take(MAX_PLAYS).map(ranked).collect(),
    })
}

#[derive(Serialize)]
pub struct Trial {
    made: NamedChoice,
    best: NamedChoice,
    loss: f32,
    grade: Grade,
    text: Text,
    after: Option<Position>,
}

pub fn try_choice(exchange: &mut Exchange, position: &Position, choice: &Choice) -> Result<Trial> {
    let language = exchange.language();
    let query = position.query(exchange)?;
    let report = report(exchange, query)?;
    let illegal = |_| refused(t!(language, "app-not-allowed"));
    let state = state_of(query).map_err(illegal)?;
    let made = choice.in_state(state).map_err(illegal)?;
    // Rolling is graded as the choice not to double, so any dice will do.
    let action = made.action(Dice::ALL[0]);
    let next = state.apply(action).map_err(illegal)?;
    let grade = engine::grade(state, action, report.depth);
    let loss = grade.map_or(0.0, |grade| grade.loss);
    let play = if let Action::Play(play) = action { Some(play) } else { None };
    Ok(Trial {
        made: NamedChoice::of(language, query, made),
        best: NamedChoice::of(language, query, grade.map_or(made, |grade| grade.best)),
        loss,
        grade: Grade::of(loss),
        text: why::page(exchange.style(), &report, play.as_slice(), query.subject.doubled).text.into(),
        after: query_after(query, next).map(Position::of),
    })
}

/// The moment of a game that a query with a board stands for. The side on roll is the first player.
fn state_of(query: Query) -> std::result::Result<State, Refusal> {
    let state = State::new(query.situation().ok_or(Refusal::GameOver)?, Player::First);
    match query.subject.dice {
        Some(dice) => state.apply(Action::Roll(dice)),
        None if query.subject.doubled => state.apply(Action::Double),
        None => Ok(state),
    }
}

/// A state that has come from [`state_of`] a query, as the same writer sees it. `None` once a side has borne off or
/// the game is over in another way.
fn query_after(before: Query, state: State) -> Option<Query> {
    if state.is_over() || state.position().is_over() {
        return None;
    }
    let mut query = Query::from(state.situation());
    query.subject.doubled = state.phase() == Phase::Doubled;
    query.viewpoint.writer =
        if state.turn() == Player::First { before.viewpoint.writer } else { before.viewpoint.writer.flipped() };
    query.viewpoint.dark = before.viewpoint.dark;
    Some(query)
}

/// Has the chat show the position's card.
pub fn send(exchange: &mut Exchange, source: &Source) -> Result<Next> {
    let query = source.query(exchange)?;
    report(exchange, query)?;
    Ok(Intent::Show(Page::Card, Target::New(query.into())).into())
}
