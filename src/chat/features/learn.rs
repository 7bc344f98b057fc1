//! `/learn`

use language::answers::Answer;
use language::{CommandName, Focus, Query};
use nardy::Who;
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Menu, Open, Receipt, Topic, View, focus, rows,
};
use crate::coach::counting::Method;
use crate::quiz::lessons::{self as course, EXERCISES, LESSONS, Skill};
use crate::render::{lessons, t};
use crate::store::{Activity, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { menu: Menu::Private, help: Some(Topic::Learning), ..Command::new(CommandName::Learn) }],
    callbacks: &[CallbackKind::of::<Lessons>(), CallbackKind::of::<Lesson>(), CallbackKind::of::<Task>()],
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Lessons;

impl Callback for Lessons {
    const NAME: &'static str = "lessons";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        run(exchange, None)
    }
}

#[derive(Serialize, Deserialize)]
struct Lesson(String);

impl Callback for Lesson {
    const NAME: &'static str = "lesson";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        run(exchange, LESSONS.iter().position(|lesson| lesson.id == self.0).map(|index| index + 1))
    }
}

#[derive(Serialize, Deserialize)]
struct Task(String);

impl Callback for Task {
    const NAME: &'static str = "task";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        task(exchange, &self.0)
    }
}

/// Shows the lesson with this number from 1, or else the list.
pub fn run(exchange: &mut Exchange, number: Option<usize>) -> Result<()> {
    let language = exchange.language();
    let Some(index) = (0..LESSONS.len()).find(|index| number == Some(index + 1)) else {
        let buttons = LESSONS.iter().zip(1_u8..).map(|(lesson, number)| {
            Button::new(
                t!(language, "key-lesson", number = number, title = lessons::title(language, lesson)),
                Lesson(lesson.id.to_owned()),
            )
        });
        exchange.show(t!(language, "lessons"), rows(buttons, 2), None);
        return Ok(());
    };
    let lesson = &LESSONS[index];
    let buttons =
        vec![vec![Button::new(t!(language, "key-task"), Task(lesson.id.to_owned()))], onward(exchange, index)];
    exchange.show(
        lessons::page(exchange.style(), lesson),
        buttons,
        Some(Receipt::Card(exchange.card(Some(lesson.example())))),
    );
    Ok(())
}

fn onward(exchange: &Exchange, index: usize) -> Vec<Button> {
    let language = exchange.language();
    let next =
        LESSONS.get(index + 1).map(|next| Button::new(t!(language, "key-next-lesson"), Lesson(next.id.to_owned())));
    [Button::new(t!(language, "key-lessons"), Lessons)].into_iter().chain(next).collect()
}

/// A lesson's position to try. The answer is typed, or seen behind a button.
fn task(exchange: &mut Exchange, id: &str) -> Result<()> {
    let Some(index) = LESSONS.iter().position(|lesson| lesson.id == id) else { return run(exchange, None) };
    let lesson = &LESSONS[index];
    let buttons = vec![vec![solution_button(exchange, index, "key-answer")], onward(exchange, index)];
    exchange.show(
        lessons::task(exchange.style(), lesson),
        buttons,
        Some(Receipt::Card(exchange.card_of(Activity::Exercise, Some(lesson.exercise())))),
    );
    Ok(())
}

fn solution_button(exchange: &Exchange, index: usize, label: &str) -> Button {
    let lesson = &LESSONS[index];
    let view = match lesson.skill {
        Skill::Technique(_) => View::Count(Method::Cluster, Who::Mover),
        Skill::Method(method) => View::Count(method, Who::Mover),
        Skill::Verdict => View::Pips,
        Skill::Cube => View::Cube,
        Skill::Block => View::Block,
    };
    Button::new(t!(exchange.language(), label), Open(view, lesson.exercise()))
}

fn lesson_of(exercise: Query) -> Option<usize> {
    EXERCISES.iter().position(|&query| query == exercise)
}

pub fn focus(exercise: Query) -> Option<Focus> {
    lesson_of(exercise).map(|index| Focus::Exercise { asks_cube: LESSONS[index].task() == course::Task::Cube })
}

/// Marks an answer to the exercise in focus. Returns whether it is one.
pub fn mark(exchange: &mut Exchange, answer: Answer) -> Result<bool> {
    let exercise = exchange.focus.and_then(|focus| focus.query);
    let Some(index) = exercise.and_then(lesson_of) else { return Ok(false) };
    let Some(is_right) = LESSONS[index].accepts(answer) else { return Ok(false) };
    let solution = solution_button(exchange, index, if is_right { "key-solution" } else { "key-answer" });
    let buttons = vec![vec![solution], onward(exchange, index)];
    // After a miss the exercise stays in focus, so the next text is another try.
    let card = if is_right { exchange.card(None) } else { exchange.card_of(Activity::Exercise, exercise) };
    exchange.show(t!(exchange.language(), "lesson-mark", right = is_right), buttons, Some(Receipt::Card(card)));
    focus::set(exchange, card.activity, card.query);
    Ok(true)
}

#[cfg(test)]
mod tests {
    use language::{Context, Intent};

    use super::*;
    use crate::render::Language;

    #[test]
    fn every_lesson_is_found_by_its_number_id_and_titles() {
        for (lesson, number) in LESSONS.iter().zip(1_usize..) {
            let titles = Language::BOTH.map(|language| lessons::title(language, lesson).plain());
            for name in titles.into_iter().chain([lesson.id.to_owned(), number.to_string()]) {
                assert_eq!(
                    CommandName::Learn.intent(&name, &Context::default()),
                    Intent::Lesson(Some(number)),
                    "{name}"
                );
            }
        }
    }
}
