//! `/quiz`: a five-minute round.

use super::analyse;
use crate::chat::{Admin, ButtonKind, Command, Exchange, Feature, Menu, Rate, Topic, View, quizzes};
use crate::notation::{self, Reading};
use crate::quiz::{self, Kind, Question};
use crate::render::t;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &[
            "задач*",
            "еще задач*",
            "следующ* задач*",
            "нов* задач*",
            "викторин*",
            "квиз",
            "загадай",
            "задай вопрос",
            "порешать",
            "проверь меня",
            "puzzle",
        ],
        menu: Menu::FirstInGroups,
        help: Some(Topic::Learning),
        admin: Admin::WithText,
        ..Command::new("quiz", run)
    }],
    buttons: &[ButtonKind::of::<quizzes::Answer>()],
    ..Feature::EMPTY
};

/// How often a group is told that its round is still open.
const REMINDERS: Rate = Rate::new(1, 60_000);

/// With a position in `text`, an admin asks about the club's own.
fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let now = exchange.now;
    let (open, schedule) = exchange.read(|db| Ok((db.open_quizzes(chat)?, db.schedule(chat)?)))?;
    let round = open.iter().find(|quiz| quiz.daily.is_none());
    if exchange.in_group() && round.is_some_and(|round| round.closes_at > Some(now)) {
        if exchange.bot.allows("round", chat.0, REMINDERS, now) {
            exchange.refuse(t!(language, "quiz-round-is-open"));
        }
        return Ok(());
    }
    let question = if text.is_empty() {
        let turn = exchange.random.u32(..);
        Some(quizzes::new_question(exchange, &schedule, turn))
    } else {
        own(exchange, text)
    };
    let Some(question) = question else { return Ok(()) };
    exchange.replaces = None;
    round.map_or(Ok(()), |round| quizzes::close(exchange, round))?;
    quizzes::open(exchange, question, t!(language, "quiz-round", group = exchange.in_group()), &schedule, None);
    Ok(())
}

/// The question about a typed position; says why if there is none.
fn own(exchange: &mut Exchange, text: &str) -> Option<Question> {
    let language = exchange.language();
    let reading =
        notation::parse(text, exchange.defaults()).map_err(|error| analyse::unreadable(exchange, View::Card, &error));
    let Reading { query, question, .. } = reading.ok()?;
    let kind = match question {
        _ if query.doubled => Kind::Take,
        Some(notation::Question::Double) => Kind::Double,
        Some(notation::Question::Take) => Kind::Take,
        _ => Kind::Count,
    };
    let question = quiz::about(query, kind, &mut exchange.random);
    if question.is_none() {
        exchange.refuse(t!(language, if query.position().is_some() { "quiz-not-clear" } else { "error-needs-board" }));
    }
    question
}
