//! An evening's series in a chat: question, explanation, table, and in the end a winner.

use serde::{Deserialize, Serialize};

use super::quizzes::{self, Occasion};
use crate::chat::core::{Access, Button, Callback, Exchange, Keyboard};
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
    let buttons = move_on_button(exchange, &series, true)?;
    quizzes::open(exchange, question, heading, buttons, &series.schedule, Occasion::Series(series.id))?;
    exchange.change(move |db| db.save_series(chat, &series, None));
    Ok(())
}

/// Goes on from a question that has just been closed.
pub fn after(exchange: &mut Exchange, mut series: Series, quiz: &Quiz) -> Result<()> {
    let (_, answered) = exchange.read(|db| db.solvers(quiz.id))?;
    series.ignored = if answered == 0 { series.ignored + 1 } else { 0 };
    go_on(exchange, series)
}

/// Ends the series, or leads to its next question.
fn go_on(exchange: &mut Exchange, series: Series) -> Result<()> {
    let chat = exchange.event.chat;
    if series.is_over() {
        return finish(exchange, &series);
    }
    // Alone, a person waits for nobody and is ranked against nobody.
    if !exchange.in_group() {
        return ask(exchange, series);
    }
    let table = exchange.read(|db| db.series_table(series.id, PLACES_BETWEEN))?;
    let next = exchange.now + Series::PAUSE;
    let buttons = move_on_button(exchange, &series, false)?;
    tell(exchange, &series, club::running_table(exchange.language(), &series, &table), buttons);
    exchange.change(move |db| db.save_series(chat, &series, Some(next)));
    Ok(())
}

pub fn finish(exchange: &mut Exchange, series: &Series) -> Result<()> {
    let chat = exchange.event.chat;
    let table = exchange.read(|db| db.series_table(series.id, PLACES_AT_THE_END))?;
    tell(
        exchange,
        series,
        club::final_table(exchange.language(), series, &table, exchange.in_group()),
        Keyboard::new(),
    );
    exchange.change(move |db| db.end_series(chat));
    Ok(())
}

fn tell(exchange: &mut Exchange, series: &Series, text: Doc, buttons: Keyboard) {
    exchange.topic = series.schedule.topic;
    exchange.thread = series.thread.map(MessageId);
    exchange.show(text, buttons, None);
}

/// The button that moves a series on. It names the moment that it was shown at, so a second press does nothing.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct MoveOn {
    /// The low bits of the series' id.
    id: u16,
    asked: u32,
    /// Whether a question is open, or the series is in the pause after one.
    open: bool,
}

impl MoveOn {
    fn at(series: &Series, open: bool) -> Self {
        Self { id: series.id as u16, asked: series.asked, open }
    }
}

impl Callback for MoveOn {
    const NAME: &'static str = "onward";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        move_on(exchange, Some(self))
    }
}

/// Only a group gets the button. In private nobody waits, and in a channel all the readers would see it.
fn move_on_button(exchange: &Exchange, series: &Series, open: bool) -> Result<Keyboard> {
    let button = Button::new(t!(exchange.language(), "key-series-onward", open = open), MoveOn::at(series, open));
    Ok(if !exchange.in_group() || exchange.in_channel()? { Keyboard::new() } else { vec![vec![button]] })
}

/// Closes a series' open question now, or ends the pause after one.
pub fn move_on(exchange: &mut Exchange, pressed: Option<MoveOn>) -> Result<()> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    let (series, quizzes) = exchange.read(|db| Ok((db.series(chat)?, db.open_quizzes(chat)?)))?;
    let Some(series) = series else {
        exchange.refuse(t!(language, "series-is-off"));
        return Ok(());
    };
    let open = quizzes.iter().find(|quiz| quiz.series == Some(series.id));
    if pressed.is_some_and(|pressed| pressed != MoveOn::at(&series, open.is_some())) {
        exchange.refuse(t!(language, "series-has-moved-on"));
        return Ok(());
    }
    exchange.replaces = None;
    let Some(quiz) = open else { return ask(exchange, series) };
    quizzes::close(exchange, quiz)?;
    // An admin is there, so the series has not been abandoned, even if nobody has answered.
    go_on(exchange, Series { ignored: 0, ..series })
}
