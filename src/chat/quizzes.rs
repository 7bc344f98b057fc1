//! A quiz's life: posted, open, closed with its explanation. The clock drives it through [`tick`].

use serde::{Deserialize, Serialize};

use super::reply::rows;
use super::{Button, Exchange, Key, Keys, Post, Receipt, Reply};
use crate::quiz::{self, Mode, Period, Question, ROUND, Schedule};
use crate::render::{self, Html, Page, standings, t};
use crate::store::{Quiz, QuizId, Result, Vote};

/// A question of the chat's own kinds and level, on a board that it has not seen.
pub fn new_question(exchange: &mut Exchange, schedule: &Schedule, turn: u32) -> Question {
    let chat = exchange.event.chat;
    let store = &exchange.bot.store;
    let order = schedule.order(exchange.settings.game, !exchange.settings.hide_cube, turn, &mut exchange.random);
    // A database that cannot be read fails the event when its changes are written.
    let is_new = |question: &Question| !store.read(|db| db.was_asked(chat, question.fingerprint())).unwrap_or(false);
    quiz::make(order, &mut exchange.random, is_new)
}

/// Posts the board under `heading`, and then the question. `daily` is the number of a daily quiz.
pub fn open(exchange: &mut Exchange, question: Question, heading: Html, schedule: &Schedule, daily: Option<u32>) {
    let language = exchange.language();
    let now = exchange.now;
    let id = QuizId(exchange.random.i64(..) ^ question.fingerprint());
    let picture = render::quiz::board(exchange.style(), &question).picture();
    let card = exchange.quiz_card(question.query);
    exchange.show(Page { text: heading, picture }, Keys::new(), Some(Receipt::Card(card)));
    let prompt = render::quiz::prompt(language, &question).plain();
    let option = |&option: &i32| render::quiz::option(language, &question, option).plain();
    let options: Vec<_> = question.options.iter().map(option).collect();
    let asking = if exchange.bot.capabilities().polls {
        let open_seconds = daily.is_none().then_some(ROUND.as_secs() as u16);
        Reply::Poll { question: prompt, options, right: question.right_option() as u8, open_seconds }
    } else {
        on_buttons(id, &prompt, &options)
    };
    exchange.push(asking, Some(Receipt::Poll(id)));
    let quiz = Quiz {
        id,
        chat: exchange.event.chat,
        topic: exchange.topic,
        thread: exchange.thread,
        daily,
        day: schedule.day(now),
        question,
        is_posted: false,
        is_on_buttons: false,
        message: None,
        opened_at: now,
        closes_at: daily.is_none().then(|| now + ROUND),
    };
    exchange.change(move |db| db.open_quiz(&quiz));
}

/// A quiz's question for a chat that takes no polls.
pub fn on_buttons(quiz: QuizId, question: &str, options: &[String]) -> Reply {
    let keys = options.iter().zip(0..).map(|(option, place)| Key::new(Html::escaped(option), Answer(quiz, place)));
    Reply::Send { post: Post { text: Html::escaped(question), picture: None, keys: rows(keys, 2) }, reply_to: None }
}

/// The option with this place, from 0.
#[derive(Serialize, Deserialize)]
pub struct Answer(QuizId, u8);

impl Button for Answer {
    const NAME: &'static str = "vote";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, option) = self;
        let language = exchange.language();
        let event = exchange.event;
        let is_here = |quiz: &Quiz| quiz.chat == event.chat && usize::from(option) < quiz.question.options.len();
        let toast = match exchange.read(|db| db.open_quiz_by_id(id))?.filter(is_here) {
            None => t!(language, "vote-closed"),
            Some(_) if exchange.read(|db| db.has_answered(id, event.person))? => t!(language, "vote-again"),
            Some(quiz) => {
                let vote = Vote { person: event.person, name: event.name.clone(), option, at: event.at };
                exchange.change(move |db| db.answer_quiz(id, &vote));
                let is_right = usize::from(option) == quiz.question.right_option();
                if is_right { t!(language, "vote-right") } else { t!(language, "vote-wrong") }
            }
        };
        exchange.outcome.toast = Some(toast.plain());
        Ok(())
    }
}

/// Closes a quiz and tells the answer, the way to it, and who got it.
pub fn close(exchange: &mut Exchange, quiz: &Quiz) -> Result<()> {
    let language = exchange.language();
    let question = &quiz.question;
    let id = quiz.id;
    let (names, answered) = exchange.read(|db| db.solvers(id))?;
    exchange.change(move |db| db.close_quiz(id));
    // A poll that was never delivered has nothing to explain.
    if !quiz.is_posted {
        return Ok(());
    }
    let topic = std::mem::replace(&mut exchange.topic, quiz.topic);
    let thread = std::mem::replace(&mut exchange.thread, quiz.thread);
    // A round's poll closes by itself.
    if let Some(poll) = quiz.message.filter(|_| quiz.daily.is_some() && !quiz.is_on_buttons) {
        exchange.push(Reply::ClosePoll(poll), None);
    }
    let answer = render::quiz::option(language, question, question.answer);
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
    exchange.thread = thread;
    Ok(())
}

/// Closes the quizzes whose time is up, and posts the daily one if it is due.
pub fn tick(exchange: &mut Exchange) -> Result<()> {
    let chat = exchange.event.chat;
    let now = exchange.now;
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
        let question = new_question(exchange, &schedule, schedule.posted);
        let number = schedule.posted + 1;
        let heading =
            Html::paragraphs([winners(exchange, &schedule)?, t!(exchange.language(), "quiz-daily", number = number)]);
        exchange.topic = schedule.topic;
        open(exchange, question, heading, &schedule, Some(number));
        schedule.last_day = Some(schedule.day(now));
        schedule.posted = number;
    }
    if awake {
        exchange.change(move |db| db.save_schedule(chat, &schedule, now));
    }
    Ok(())
}

/// The winners of the week and of the month that have ended since the last daily quiz.
fn winners(exchange: &Exchange, schedule: &Schedule) -> Result<Html> {
    let today = schedule.day(exchange.now);
    let Some(last) = schedule.last_day.filter(|&last| exchange.in_group() && last < today) else {
        return Ok(Html::default());
    };
    let mut lines = Vec::new();
    for period in [Period::Week, Period::Month].into_iter().filter(|period| period.key(last) != period.key(today)) {
        let best = exchange
            .read(|db| db.standings(exchange.event.chat, &period.key(last), Mode::Daily, schedule.posted, 1))?;
        lines.extend(
            best.iter().filter(|best| best.points > 0).map(|best| standings::winner(exchange.language(), period, best)),
        );
    }
    Ok(Html::lines(lines))
}
