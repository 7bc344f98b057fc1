//! The exercises of `/learn` take typed answers.

use language::{Context, Focus, Intent, understand_exactly};
use pipbot::internals::quiz::lessons::{LESSONS, Task};

use crate::table::{Table, has};

#[test]
fn a_typed_answer_is_marked_and_a_miss_may_be_tried_again() {
    let mut table = Table::private();
    table.say("/learn 5");
    table.press("Попробовать");
    has(table.say("150"), "Не сходится");
    has(table.say("155"), "Верно");
    has(table.press("Разбор"), "155 пипов");
    assert!(!table.say("155").contains("Верно"));
    table.say("/learn 3");
    table.press("Попробовать");
    has(table.say("чёрные впереди на 15"), "Не сходится");
    has(table.say("впереди на 15"), "Верно");
}

#[test]
fn an_exercise_lets_other_messages_through() {
    let mut table = Table::private();
    table.say("/learn 5");
    table.press("Попробовать");
    has(table.say("92 100"), "Дабл");
    assert!(!table.say("155").contains("Верно"));
}

#[test]
fn every_exercise_has_one_right_answer() {
    for lesson in &LESSONS {
        let answers: Vec<String> = match lesson.task() {
            Task::Count => (1..400).map(|pips| pips.to_string()).collect(),
            Task::Lead => (-99..99).map(|lead| format!("{lead:+}")).collect(),
            Task::Cube => ["дабл, тейк", "дабл, пас", "без дабла, тейк"].map(str::to_owned).into(),
            Task::Block => (0..=10).map(|step| format!("{}%", 11 * step)).collect(),
        };
        let context =
            Context { focus: Focus::Exercise { asks_cube: lesson.task() == Task::Cube }, ..Context::default() };
        let is_right = |text: &&String| match understand_exactly(text, &context).best() {
            Some(&Intent::InExercise(answer)) => lesson.accepts(answer).unwrap(),
            other => panic!("{text} is read as {other:?}"),
        };
        let right = answers.iter().filter(is_right).count();
        assert_eq!(right, 1, "{}", lesson.id);
    }
}
