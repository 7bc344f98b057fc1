//! `/learn`

use nardy::Who;

use super::folded;
use crate::chat::reply::rows;
use crate::chat::{Button, Exchange, Key, Memo, View};
use crate::coach::counting::Method;
use crate::render::lessons::{LESSONS, Skill};
use crate::render::t;

/// Shows the lesson with this number, id or title; for anything else, the list.
pub fn run(exchange: &mut Exchange, wanted: &str) {
    let (language, wanted) = (exchange.language(), folded(wanted));
    let is_wanted = |&index: &usize| {
        let lesson = &LESSONS[index];
        wanted == lesson.id || wanted == (index + 1).to_string() || wanted == folded(&lesson.title(language).plain())
    };
    let Some(index) = (0..LESSONS.len()).find(is_wanted) else {
        let keys = LESSONS.iter().zip(1_u8..).map(|(lesson, number)| {
            Key::new(
                t!(language, "key-lesson", number = number, title = lesson.title(language)),
                Button::Lesson(lesson.id.to_owned()),
            )
        });
        return exchange.show(t!(language, "lessons"), rows(keys, 2), None);
    };
    let lesson = &LESSONS[index];
    let keys =
        vec![vec![Key::new(t!(language, "key-task"), Button::Task(lesson.id.to_owned()))], onward(exchange, index)];
    exchange.show(lesson.page(exchange.style()), keys, Some(Memo::Card(exchange.card(Some(lesson.example())))));
}

fn onward(exchange: &Exchange, index: usize) -> Vec<Key> {
    let language = exchange.language();
    let next = LESSONS
        .get(index + 1)
        .map(|next| Key::new(t!(language, "key-next-lesson"), Button::Lesson(next.id.to_owned())));
    [Key::new(t!(language, "key-lessons"), Button::Lessons)].into_iter().chain(next).collect()
}

/// A lesson's position to try, with its answer behind a button.
pub fn task(exchange: &mut Exchange, id: &str) {
    let Some(index) = LESSONS.iter().position(|lesson| lesson.id == id) else { return run(exchange, "") };
    let lesson = &LESSONS[index];
    let view = match lesson.skill {
        Skill::Technique(_) => View::Count(Method::Cluster, Who::Mover),
        Skill::Method(method) => View::Count(method, Who::Mover),
        Skill::Verdict => View::Pips,
        Skill::Cube => View::Cube,
        Skill::Block => View::Block,
    };
    let keys = vec![
        vec![Key::new(t!(exchange.language(), "key-answer"), Button::Open(view, lesson.exercise()))],
        onward(exchange, index),
    ];
    exchange.show(lesson.task(exchange.style()), keys, Some(Memo::Card(exchange.card(Some(lesson.exercise())))));
}
