//! Quizzes on buttons. What comes of a press is told to the presser alone.

use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, Exchange, Keyboard, Post, Reply, rows};
use crate::quiz::Period;
use crate::render::{Doc, standings, t};
use crate::store::{QuizId, Result, Vote};

/// In characters: what each of two buttons in a row shows whole on a phone.
const HALF_A_ROW: usize = 16;

/// A quiz's question with a button for each option.
pub fn on_buttons(quiz: QuizId, question: &str, options: &[String]) -> Reply {
    let buttons = options.iter().zip(0..).map(|(option, place)| Button::new(Doc::text(option), Answer(quiz, place)));
    Reply::Send {
        post: Post { text: Doc::text(question), picture: None, buttons: set_out(buttons.collect()) },
        reply_to: None,
    }
}

/// Sets options out two in a row if all their labels are short, and otherwise one under another.
pub fn set_out(options: Vec<Button>) -> Keyboard {
    let width = if options.iter().all(|option| option.label.chars().count() <= HALF_A_ROW) { 2 } else { 1 };
    rows(options, width)
}

/// The option with this place, from 0.
#[derive(Serialize, Deserialize)]
pub struct Answer(QuizId, u8);

impl Callback for Answer {
    const NAME: &'static str = "vote";
    const ONLY_TOASTS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, option) = self;
        let language = exchange.language();
        let event = exchange.event;
        let (quiz, earlier) = exchange.read(|db| Ok((db.open_quiz_by_id(id)?, db.was_right(id, event.person)?)))?;
        let toast = match (quiz.filter(|quiz| usize::from(option) < quiz.question.options.len()), earlier) {
            (None, _) => t!(language, "vote-closed"),
            (Some(quiz), _) if quiz.chat != event.chat => t!(language, "vote-on-a-copy"),
            (_, Some(right)) => t!(language, "vote-repeated", right = right),
            (Some(quiz), None) => {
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

/// Tells a channel's reader, who cannot type `/top` there, where they stand.
#[derive(Serialize, Deserialize)]
pub struct MyPlace;

impl Callback for MyPlace {
    const NAME: &'static str = "place";
    const ONLY_TOASTS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let event = exchange.event;
        let line = |period: Period| {
            let place = exchange.read(|db| {
                let today = db.schedule(event.chat)?.day(exchange.now);
                db.place(event.chat, &period.key(today), event.person)
            })?;
            Ok(standings::place(exchange.language(), period, place))
        };
        let lines = Period::ALL.into_iter().map(line).collect::<Result<Vec<_>>>()?;
        exchange.outcome.toast = Some(Doc::lines(lines).plain());
        Ok(())
    }
}
