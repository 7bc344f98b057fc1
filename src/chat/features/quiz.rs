//! `/quiz`: a five-minute round, or a series.

use language::quiz::{QuizOptions, QuizRequest};
use language::{CommandName, Error, Fault, Reading};
use nardy::Game;

use crate::chat::core::{Access, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Rate, Topic};
use crate::chat::services::quizzes::{self, Occasion, SimilarQuizButton};
use crate::chat::services::{first_steps, misreadings, series, voting};
use crate::quiz::{Games, Kind, Level, Question, Schedule, Series};
use crate::render::{Doc, t};
use crate::store::{Milestone, Quiz, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Learning),
        access: Access::AdminWithArguments,
        ..Command::new(CommandName::Quiz)
    }],
    callbacks: &[
        CallbackKind::of::<voting::Answer>(),
        CallbackKind::of::<voting::MyPlace>(),
        CallbackKind::of::<SimilarQuizButton>(),
        CallbackKind::of::<series::MoveOn>(),
    ],
    ..Feature::EMPTY
};

/// How often a group is told that its round is still open.
const REMINDERS: Rate = Rate::new(1, 60_000);

impl Callback for SimilarQuizButton {
    const NAME: &'static str = "alike";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(kind, game, level) = self;
        let games = if game == Game::Long { Games::Long } else { Games::Short };
        let options =
            QuizOptions { kinds: vec![kind], games: Some(games), level: Some(level), ..QuizOptions::default() };
        if is_free(exchange)? { ask(exchange, &options, 1) } else { Ok(()) }
    }
}

pub fn run(exchange: &mut Exchange, request: QuizRequest) -> Result<()> {
    match request {
        QuizRequest::Stop => {
            if !stop(exchange)? {
                exchange.refuse(t!(exchange.language(), "quiz-nothing-to-stop"));
            }
        }
        QuizRequest::Next => series::move_on(exchange, None)?,
        QuizRequest::Ask { options, length } => {
            if is_free(exchange)? {
                ask(exchange, &options, length.unwrap_or(if options.is_series { Series::USUAL } else { 1 }))?;
            }
        }
        QuizRequest::Own(position) => {
            if is_free(exchange)? {
                own(exchange, position)?;
            }
        }
    }
    Ok(())
}

fn open_round(exchange: &Exchange) -> Result<Option<Quiz>> {
    Ok(exchange.read(|db| db.open_quizzes(exchange.event.chat))?.into_iter().find(|quiz| quiz.daily.is_none()))
}

/// Whether a round may begin. If not, says so, though not to a group over and over.
fn is_free(exchange: &mut Exchange) -> Result<bool> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let now = exchange.now;
    let obstacle = if !exchange.in_group() {
        return Ok(true);
    } else if exchange.read(|db| db.series(chat))?.is_some() {
        t!(language, "series-is-on")
    } else if open_round(exchange)?.is_some_and(|round| round.closes_at > Some(now)) {
        t!(language, "quiz-round-is-open")
    } else {
        return Ok(true);
    };
    if exchange.pressed().is_some() || exchange.bot.allows("round", chat.0, REMINDERS, now) {
        exchange.refuse(obstacle);
    }
    Ok(false)
}

/// Ends the chat's round and its series. Returns whether it had either.
pub fn stop(exchange: &mut Exchange) -> Result<bool> {
    let round = open_round(exchange)?;
    let running = exchange.read(|db| db.series(exchange.event.chat))?;
    if round.is_none() && running.is_none() {
        return Ok(false);
    }
    exchange.replaces = None;
    round.map_or(Ok(()), |round| quizzes::close(exchange, &round))?;
    running.map_or(Ok(()), |running| series::finish(exchange, &running))?;
    Ok(true)
}

fn ask(exchange: &mut Exchange, options: &QuizOptions, length: u32) -> Result<()> {
    let language = exchange.language();
    if !options.kinds.is_empty() && !options.kinds.iter().any(|kind| kind.is_asked_under(exchange.settings.rules())) {
        exchange.refuse(t!(language, "quiz-no-cube"));
        return Ok(());
    }
    if !(1..=Series::LONGEST).contains(&length) {
        exchange.refuse(t!(language, "series-length", most = Series::LONGEST));
        return Ok(());
    }
    let schedule = exchange.read(|db| db.schedule(exchange.event.chat))?.with(options);
    if length == 1 {
        let schedule = eased_for_newcomer(exchange, options, schedule)?;
        let turn = exchange.random.u32(..);
        let (question, comment) = quizzes::next_question(exchange, &schedule, turn, options.from_queue)?;
        return round(exchange, question, comment, &schedule);
    }
    make_way(exchange)?;
    let series = Series {
        id: exchange.random.i64(..),
        length,
        asked: 0,
        ignored: 0,
        from_queue: options.from_queue,
        schedule: Schedule { topic: exchange.topic, ..schedule },
        thread: exchange.thread.map(|thread| thread.0),
    };
    series::ask(exchange, series)
}

/// A person's first question in private is an easy count, unless they ask for another.
fn eased_for_newcomer(exchange: &mut Exchange, options: &QuizOptions, schedule: Schedule) -> Result<Schedule> {
    if exchange.in_group() || first_steps::has_reached(exchange, Milestone::QuizAsked)? {
        return Ok(schedule);
    }
    first_steps::reach(exchange, Milestone::QuizAsked);
    if !options.kinds.is_empty() {
        return Ok(schedule);
    }
    Ok(Schedule { kinds: vec![Kind::Count], level: options.level.unwrap_or(Level::Easy), ..schedule })
}

fn make_way(exchange: &mut Exchange) -> Result<()> {
    exchange.replaces = None;
    stop(exchange).map(drop)
}

fn round(exchange: &mut Exchange, question: Question, comment: Doc, schedule: &Schedule) -> Result<()> {
    make_way(exchange)?;
    let heading = Doc::paragraphs([t!(exchange.language(), "quiz-round", group = exchange.in_group()), comment]);
    quizzes::open(exchange, question, heading, Keyboard::new(), schedule, Occasion::Round)
}

fn own(exchange: &mut Exchange, position: std::result::Result<Reading, Error>) -> Result<()> {
    match position {
        Ok(reading) => {
            let Some(question) = quizzes::own_question(exchange, reading.query, quizzes::kind_asked(&reading))? else {
                return Ok(());
            };
            let schedule = exchange.read(|db| db.schedule(exchange.event.chat))?;
            return round(exchange, question, Doc::default(), &schedule);
        }
        Err(error) if error.fault == Fault::NoPosition => exchange.refuse(t!(exchange.language(), "quiz-how")),
        Err(error) => misreadings::unreadable_question(exchange, &error),
    }
    Ok(())
}
