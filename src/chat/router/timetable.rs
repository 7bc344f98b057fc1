//! All that the clock does in a chat.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::chat::core::{Exchange, Keyboard, Receipt};
use crate::chat::features::{reminder, vote};
use crate::chat::services::quizzes::{self, Occasion};
use crate::chat::services::{duels, ratings, series};
use crate::quiz::{Mode, Period, Schedule};
use crate::render::{Doc, club, standings, t};
use crate::store::{Alarm, Result};

const PLACES_OF_A_WEEK: u32 = 10;

/// Closes the quizzes whose time is up, and posts what is due.
pub fn tick(exchange: &mut Exchange) -> Result<()> {
    let chat = exchange.event.chat;
    let now = exchange.now;
    let (open, mut schedule, wakes_at) =
        exchange.read(|db| Ok((db.open_quizzes(chat)?, db.schedule(chat)?, db.wakes_at(chat)?)))?;
    let (running, resumes) = exchange.read(|db| Ok((db.series(chat)?, db.is_ringing(chat, Alarm::Series, now)?)))?;
    let awake = wakes_at.is_some_and(|at| at <= now);
    let posts = awake && schedule.is_due(now);
    for quiz in open.iter().filter(|quiz| quiz.closes_at.is_some_and(|at| at <= now) || posts && quiz.daily.is_some()) {
        quizzes::close(exchange, quiz)?;
        if let Some(running) = running.as_ref().filter(|running| quiz.series == Some(running.id)) {
            series::after(exchange, running.clone(), quiz)?;
        }
    }
    if posts {
        daily(exchange, &mut schedule)?;
    }
    if awake {
        exchange.change(move |db| db.save_schedule(chat, &schedule, now));
    }
    if resumes {
        match running {
            // Both may take from the queue, and the daily quiz is not stored yet, so the series waits for the next
            // tick.
            Some(_) if posts => {}
            Some(running) => series::ask(exchange, running)?,
            None => exchange.change(move |db| db.end_series(chat)),
        }
    }
    vote::close_due(exchange)?;
    duels::ring(exchange)?;
    duels::repeat_turns(exchange)?;
    reminder::ring(exchange)
}

fn daily(exchange: &mut Exchange, schedule: &mut Schedule) -> Result<()> {
    let language = exchange.language();
    let today = schedule.day(exchange.now);
    exchange.topic = schedule.topic;
    exchange.thread = None;
    // A period's last quiz is open until now, so only now are its winners known.
    let last = schedule.last_day.filter(|&last| exchange.in_group() && last < today);
    let ended = |period: Period| last.filter(|&last| period.key(last) != period.key(today));
    if let Some(day) = ended(Period::Week) {
        end_of_week(exchange, schedule, day)?;
    }
    let of_month = ended(Period::Month).map(|day| winner_of_month(exchange, schedule, day)).transpose()?;
    let (question, comment) = quizzes::next_question(exchange, schedule, schedule.posted, true)?;
    let number = schedule.posted + 1;
    let heading = Doc::paragraphs([of_month.unwrap_or_default(), t!(language, "quiz-daily", number = number), comment]);
    quizzes::open(exchange, question, heading, Keyboard::new(), schedule, Occasion::Daily(number))?;
    schedule.last_day = Some(today);
    schedule.posted = number;
    Ok(())
}

fn winner_of_month(exchange: &Exchange, schedule: &Schedule, day: Date) -> Result<Doc> {
    let month = Period::Month.key(day);
    let best = exchange.read(|db| db.standings(exchange.event.chat, &month, Mode::Daily, schedule.posted, 1))?;
    let winner = best.first().filter(|best| best.points > 0);
    Ok(winner.map(|winner| standings::winner(exchange.language(), Period::Month, winner)).unwrap_or_default())
}

/// The post about the week that holds `day`, unless nobody has played in it.
fn end_of_week(exchange: &mut Exchange, schedule: &Schedule, day: Date) -> Result<()> {
    let chat = exchange.event.chat;
    let monday = day.saturating_sub(day.weekday().to_monday_zero_offset().days());
    let days = [monday, monday.saturating_add(6.days())];
    let (daily, rounds, hardest) = exchange.read(|db| {
        let table = |mode| db.standings(chat, &Period::Week.key(day), mode, schedule.posted, PLACES_OF_A_WEEK);
        Ok((table(Mode::Daily)?, table(Mode::Round)?, db.hardest(chat, days)?))
    })?;
    let moments = schedule.start_of(monday)..schedule.start_of(monday.saturating_add(7.days()));
    let ratings = ratings::with_book(exchange, chat, |book| book.week(&moments))?;
    if daily.is_empty() && rounds.is_empty() && ratings.is_empty() {
        return Ok(());
    }
    // A reply to the post is about the hardest question's board.
    let card = hardest.as_ref().map(|hardest| Receipt::Card(exchange.quiz_card(hardest.question.query)));
    let week = club::Week { days, daily, rounds, hardest, ratings };
    exchange.show(club::week(exchange.style(), &week), Keyboard::new(), card);
    Ok(())
}
