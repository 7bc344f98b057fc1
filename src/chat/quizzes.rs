//! A quiz's life: posted, open, closed with its explanation. The clock drives it through [`tick`].

use super::{Exchange, Key, Keys, Receipt, Reply};
use crate::quiz::{self, Mode, Period, Question, ROUND, Schedule};
use crate::render::{self, Html, Page, standings, t};
use crate::store::{Quiz, QuizId, Result};

/// A question of the chat's own kinds and level, on a board that it has not seen.
pub fn new_question(exchange: &mut Exchange, schedule: &Schedule, turn: u32) -> Question {
    let (chat, store) = (exchange.event.chat, &exchange.bot.store);
    let order = schedule.order(exchange.settings.game, !exchange.settings.hide_cube, turn, &mut exchange.random);
    // A database that cannot be read fails the event when its changes are written.
    let is_new = |question: &Question| !store.read(|db| db.was_asked(chat, question.fingerprint())).unwrap_or(false);
    quiz::make(order, &mut exchange.random, is_new)
}

/// Posts the board under `heading`, and then the poll. `daily` is the number of a daily quiz.
pub fn open(exchange: &mut Exchange, question: Question, heading: Html, schedule: &Schedule, daily: Option<u32>) {
    let (language, now) = (exchange.language(), exchange.now);
    let id = QuizId(exchange.random.i64(..) ^ question.fingerprint());
    let picture = render::quiz::board(exchange.style(), &question).picture();
    let card = exchange.quiz_card(question.query);
    exchange.show(Page { text: heading, picture }, Keys::new(), Some(Receipt::Card(card)));
    let poll = Reply::Poll {
        question: render::quiz::prompt(language, &question).plain(),
        options: question
            .options
            .iter()
            .map(|&option| render::quiz::option(language, question.kind, option).plain())
            .collect(),
        right: question.right_option() as u8,
        open_seconds: daily.is_none().then_some(ROUND.as_secs() as u16),
    };
    exchange.push(poll, Some(Receipt::Poll(id)));
    let (chat, topic, closes_at) = (exchange.event.chat, exchange.topic, daily.is_none().then(|| now + ROUND));
    let quiz = Quiz {
        id,
        chat,
        topic,
        daily,
        day: schedule.day(now),
        question,
        is_posted: false,
        message: None,
        opened_at: now,
        closes_at,
    };
    exchange.change(move |db| db.open_quiz(&quiz));
}

/// Closes a quiz and tells the answer, the way to it, and who got it.
pub fn close(exchange: &mut Exchange, quiz: &Quiz) -> Result<()> {
    let (language, question, id) = (exchange.language(), &quiz.question, quiz.id);
    let (names, answered) = exchange.read(|db| db.solvers(id))?;
    exchange.change(move |db| db.close_quiz(id));
    // A poll that was never delivered has nothing to explain.
    if !quiz.is_posted {
        return Ok(());
    }
    let topic = std::mem::replace(&mut exchange.topic, quiz.topic);
    // A round's poll closes by itself.
    if let Some(poll) = quiz.message.filter(|_| quiz.daily.is_some()) {
        exchange.push(Reply::ClosePoll(poll), None);
    }
    let answer = render::quiz::option(language, question.kind, question.answer);
    let title = t!(language, "quiz-closed", number = quiz.daily.unwrap_or(0), answer = answer);
    let solvers = if exchange.in_group() { standings::solvers(language, &names, answered) } else { Html::default() };
    let page = render::quiz::explanation(exchange.style(), question);
    let card = exchange.quiz_card(question.query);
    let keys = if quiz.daily.is_none() {
        vec![vec![Key::command(t!(language, "key-another-quiz"), "quiz")]]
    } else {
        Keys::new()
    };
    exchange.show(
        Page { text: Html::paragraphs([title, page.text, solvers]), ..page },
        keys,
        Some(Receipt::Card(card)),
    );
    exchange.topic = topic;
    Ok(())
}

/// Closes the quizzes whose time is up, and posts the daily one if it is due.
pub fn tick(exchange: &mut Exchange) -> Result<()> {
    let (chat, now) = (exchange.event.chat, exchange.now);
    let (quizzes, mut schedule, wakes_at) =
        exchange.read(|db| Ok((db.open_quizzes(chat)?, db.schedule(chat)?, db.wakes_at(chat)?)))?;
    let awake = wakes_at.is_some_and(|at| at <= now);
    let posts = awake && schedule.is_due(now);
    for quiz in
        quizzes.iter().filter(|quiz| quiz.closes_at.is_some_and(|at| at <= now) || posts && quiz.daily.is_some())
    {
        close(exchange, quiz)?;
    }
    if posts {
        let (question, number) = (new_question(exchange, &schedule, schedule.posted), schedule.posted + 1);
        let heading =
            Html::paragraphs([winners(exchange, &schedule)?, t!(exchange.language(), "quiz-daily", number = number)]);
        exchange.topic = schedule.topic;
        open(exchange, question, heading, &schedule, Some(number));
        (schedule.last_day, schedule.posted) = (Some(schedule.day(now)), number);
    }
    if awake {
        exchange.change(move |db| db.save_schedule(chat, &schedule, now));
    }
    Ok(())
}

/// Lets go of what [`tick`] has failed to do, so that it is not tried for ever.
pub fn skip(exchange: &mut Exchange) -> Result<()> {
    let (chat, now) = (exchange.event.chat, exchange.now);
    let (quizzes, schedule) = exchange.read(|db| Ok((db.open_quizzes(chat)?, db.schedule(chat)?)))?;
    for Quiz { id, .. } in quizzes.into_iter().filter(|quiz| quiz.closes_at.is_some_and(|at| at <= now)) {
        exchange.change(move |db| db.close_quiz(id));
    }
    exchange.change(move |db| db.save_schedule(chat, &schedule, now));
    Ok(())
}

/// The winners of the week and of the month that have ended since the last daily quiz.
fn winners(exchange: &Exchange, schedule: &Schedule) -> Result<Html> {
    let Some(last) = schedule.last_day.filter(|_| exchange.in_group()) else { return Ok(Html::default()) };
    let mut lines = Vec::new();
    for period in [Period::Week, Period::Month]
        .into_iter()
        .filter(|period| period.key(last) != period.key(schedule.day(exchange.now)))
    {
        let best = exchange
            .read(|db| db.standings(exchange.event.chat, &period.key(last), Mode::Daily, schedule.posted, 1))?;
        lines.extend(
            best.iter().filter(|best| best.points > 0).map(|best| standings::winner(exchange.language(), period, best)),
        );
    }
    Ok(Html::lines(lines))
}
