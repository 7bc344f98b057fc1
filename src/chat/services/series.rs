//! An evening's series in a chat: question, explanation, table, and in the end a winner.

use super::quizzes::{self, Occasion};
use crate::chat::core::Exchange;
use crate::quiz::Series;
use crate::render::{Doc, club, t};
use crate::store::{MessageId, Quiz, Result};

const PLACES_BETWEEN: u32 = 5;
const PLACES_AT_THE_END: u32 = 10;

/// Asks the next question.
pub fn ask(exchange: &mut Exchange, mut series: Series) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    exchange.topic = series.schedule.topic;
    exchange.thread = series.thread.map(MessageId);
    let (question, comment) = quizzes::next_question(exchange, &series.schedule, series.asked, series.from_queue)?;
    series.asked += 1;
    let opening = (series.asked == 1).then(|| t!(language, "series-begins", seconds = Series::QUESTION.as_secs()));
    let title = t!(language, "series-question", number = series.asked, length = series.length);
    let heading = Doc::paragraphs([opening.unwrap_or_default(), title, comment]);
    quizzes::open(exchange, question, heading, &series.schedule, Occasion::Series(series.id))?;
    exchange.change(move |db| db.save_series(chat, &series, None));
    Ok(())
}

/// Goes on from a question that has just been closed.
pub fn after(exchange: &mut Exchange, mut series: Series, quiz: &Quiz) -> Result<()> {
    let chat = exchange.event.chat;
    let (_, answered) = exchange.read(|db| db.solvers(quiz.id))?;
    series.ignored = if answered == 0 { series.ignored + 1 } else { 0 };
    if series.is_over() {
        return finish(exchange, &series);
    }
    // Alone, a person waits for nobody and is ranked against nobody.
    if !exchange.in_group() {
        return ask(exchange, series);
    }
    let table = exchange.read(|db| db.series_table(series.id, PLACES_BETWEEN))?;
    let next = exchange.now + Series::PAUSE;
    tell(exchange, &series, club::running_table(exchange.language(), &series, &table));
    exchange.change(move |db| db.save_series(chat, &series, Some(next)));
    Ok(())
}

pub fn finish(exchange: &mut Exchange, series: &Series) -> Result<()> {
    let chat = exchange.event.chat;
    let table = exchange.read(|db| db.series_table(series.id, PLACES_AT_THE_END))?;
    tell(exchange, series, club::final_table(exchange.language(), series, &table, exchange.in_group()));
    exchange.change(move |db| db.end_series(chat));
    Ok(())
}

fn tell(exchange: &mut Exchange, series: &Series, text: Doc) {
    exchange.topic = series.schedule.topic;
    exchange.thread = series.thread.map(MessageId);
    exchange.say(text);
}
