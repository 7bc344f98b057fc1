//! A quiz's life: posted, open, closed with its explanation.

use std::cmp::Reverse;

use language::{CommandName, Reading};
use nardy::Game;
use serde::{Deserialize, Serialize};

use super::analyse;
use super::voting::{self, MyPlace};
use crate::chat::core::{Button, Exchange, Keyboard, Receipt, Reply};
use crate::quiz::{self, Kind, Level, Question, ROUND, Schedule, Series, Unfit};
use crate::render::{self, Doc, Page, club, standings, t};
use crate::store::{Queued, Quiz, QuizId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// With its number in the chat.
    Daily(u32),
    Round,
    /// With that series' id.
    Series(i64),
}

/// A question and the club's comment on it: the first of the chat's queue if that is wanted and has any, else one of
/// the schedule's kinds and level, on a board that the chat has not seen.
pub fn next_question(
    exchange: &mut Exchange,
    schedule: &Schedule,
    turn: u32,
    from_queue: bool,
) -> Result<(Question, Doc)> {
    let chat = exchange.event.chat;
    if from_queue {
        // A question leaves the queue only once it is posted, so the first may be on its way already.
        let (queue, open) = exchange.read(|db| Ok((db.queued(chat)?, db.open_quizzes(chat)?)))?;
        let is_waiting = |item: &Queued| open.iter().all(|quiz| !quiz.question.is_same_as(&item.question));
        if let Some(Queued { question, comment, .. }) = queue.into_iter().find(is_waiting) {
            return Ok((question, Doc::text(&comment)));
        }
    }
    let store = &exchange.bot.store;
    let order = schedule.order(exchange.settings.game, exchange.settings.rules(), turn, &mut exchange.random);
    // A database that cannot be read fails the event when its changes are written.
    let is_new = |question: &Question| !store.read(|db| db.was_asked(chat, question.fingerprint())).unwrap_or(false);
    Ok((quiz::make(order, &mut exchange.random, is_new), Doc::default()))
}

/// Posts the board under `heading` and with `buttons`, and then the question.
pub fn open(
    exchange: &mut Exchange,
    question: Question,
    heading: Doc,
    buttons: Keyboard,
    schedule: &Schedule,
    occasion: Occasion,
) -> Result<()> {
    let language = exchange.language();
    let now = exchange.now;
    let question = question.numbered(exchange.settings.numbering);
    let id = QuizId(exchange.random.i64(..) ^ question.fingerprint());
    let (daily, series, open_for) = match occasion {
        Occasion::Daily(number) => (Some(number), None, None),
        Occasion::Round => (None, None, Some(ROUND)),
        Occasion::Series(series) => (None, Some(series), Some(Series::QUESTION)),
    };
    let picture = render::quiz::board(exchange.style(), &question).picture();
    let card = exchange.quiz_card(question.query);
    let text = Doc::paragraphs([heading, render::quiz::terms(language, &question)]);
    exchange.show(Page { text, picture }, buttons, Some(Receipt::Card(card)));
    let prompt = render::quiz::prompt(language, &question).plain();
    let option = |&option: &i32| render::quiz::option(language, &question, option).plain();
    let options: Vec<_> = question.options.iter().map(option).collect();
    let asking = if exchange.bot.capabilities().polls && !schedule.on_buttons && !exchange.in_channel()? {
        let open_seconds = open_for.map(|time| time.as_secs() as u16);
        Reply::Poll { question: prompt, options, right: question.right_option() as u8, open_seconds }
    } else {
        voting::on_buttons(id, &prompt, &options)
    };
    exchange.push(asking, Some(Receipt::Poll(id)));
    let quiz = Quiz {
        id,
        chat: exchange.event.chat,
        topic: exchange.topic,
        thread: exchange.thread,
        daily,
        series,
        day: schedule.day(now),
        question,
        is_posted: false,
        is_on_buttons: false,
        message: None,
        opened_at: now,
        closes_at: open_for.map(|time| now + time),
    };
    exchange.change(move |db| db.open_quiz(&quiz));
    Ok(())
}

/// Closes a quiz and tells the answer, the way to it, how the chat voted, and who got it.
pub fn close(exchange: &mut Exchange, quiz: &Quiz) -> Result<()> {
    let language = exchange.language();
    let question = &quiz.question;
    let id = quiz.id;
    let ((names, answered), votes) =
        exchange.read(|db| Ok((db.solvers(id)?, db.votes(id, question.options.len())?)))?;
    exchange.change(move |db| db.close_quiz(id));
    // A poll that was never delivered has nothing to explain.
    if !quiz.is_posted {
        return Ok(());
    }
    let topic = std::mem::replace(&mut exchange.topic, quiz.topic);
    let thread = std::mem::replace(&mut exchange.thread, quiz.thread);
    // A poll whose time is up has closed by itself.
    let is_cut_short = quiz.series.is_some() && exchange.in_group() && quiz.opened_at + Series::QUESTION > exchange.now;
    let is_running = quiz.daily.is_some() || quiz.closes_at > Some(exchange.now) || is_cut_short;
    if is_running
        && !quiz.is_on_buttons
        && let Some(poll) = quiz.message
    {
        exchange.push(Reply::ClosePoll(poll), None);
    }
    let answer = render::quiz::option(language, question, question.answer);
    let title = t!(language, "quiz-closed", number = quiz.daily.unwrap_or(0), answer = answer);
    let voting = Doc::lines([club::votes(language, question, &votes), standings::solvers(language, &names, answered)]);
    let voting = if exchange.in_group() { voting } else { Doc::default() };
    let wrong = question.options.iter().zip(&votes).filter(|&(&option, &votes)| option != question.answer && votes > 0);
    let tempting = wrong.min_by_key(|&(_, votes)| Reverse(votes)).map(|(&option, _)| option);
    let page = render::quiz::explanation(exchange.style(), question, tempting);
    let card = exchange.quiz_card(question.query);
    let buttons = onward(exchange, quiz)?;
    exchange.show(
        Page { text: Doc::paragraphs([title, page.text, voting]), ..page },
        buttons,
        Some(Receipt::Card(card)),
    );
    exchange.topic = topic;
    exchange.thread = thread;
    Ok(())
}

/// The buttons under a quiz's explanation.
fn onward(exchange: &Exchange, quiz: &Quiz) -> Result<Keyboard> {
    let language = exchange.language();
    let row = match (exchange.in_channel()?, quiz.daily, quiz.series) {
        (true, Some(_), _) => vec![Button::new(t!(language, "key-my-place"), MyPlace)],
        (false, None, None) => vec![
            Button::command(t!(language, "key-another-quiz"), CommandName::Quiz),
            Button::new(t!(language, "key-quiz-alike"), SimilarQuizButton::of(&quiz.question)),
        ],
        _ => return Ok(Keyboard::new()),
    };
    Ok(vec![row])
}

/// Asks for another round of this sort.
#[derive(Serialize, Deserialize)]
pub struct SimilarQuizButton(pub Kind, pub Game, pub Level);

impl SimilarQuizButton {
    pub fn of(question: &Question) -> Self {
        Self(question.kind, question.query.game(), question.level)
    }
}

pub fn kind_asked(reading: &Reading) -> Kind {
    if reading.query.subject.doubled {
        return Kind::Take;
    }
    match reading.question {
        Some(language::Question::Double) => Kind::Double,
        Some(language::Question::Take) => Kind::Take,
        Some(language::Question::Pips | language::Question::Count) => Kind::Count,
        Some(language::Question::Play) => Kind::Play,
        _ => {
            if reading.query.subject.dice.is_some() {
                Kind::Play
            } else {
                Kind::Count
            }
        }
    }
}

/// The question of a kind about a club's own position; says why if there is none.
pub fn own_question(exchange: &mut Exchange, query: language::Query, kind: Kind) -> Result<Option<Question>> {
    let language = exchange.language();
    let problem = match query.situation() {
        None => t!(language, "error-needs-board"),
        Some(_) if !analyse::admit(exchange, query)? => return Ok(None),
        Some(_) if !kind.is_asked_under(query.subject.rules) => t!(language, "quiz-no-cube"),
        Some(situation) => match quiz::about(query, kind, &mut exchange.random) {
            None => render::quiz::unfit(language, Unfit::of(situation, query.subject.dice, kind)),
            question => return Ok(question),
        },
    };
    exchange.refuse(problem);
    Ok(None)
}
