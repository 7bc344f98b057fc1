//! `/learn`

use nardy::Who;
use serde::{Deserialize, Serialize};

use crate::chat::reply::rows;
use crate::chat::words::folded;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Open, Receipt, Topic, View};
use crate::coach::counting::Method;
use crate::quiz::lessons::{EXERCISES, LESSONS, Skill};
use crate::render::{lessons, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["урок*", "научи", "научите", "научиться", "учиться", "обучение", "теория"],
        menu: Menu::Private,
        help: Some(Topic::Learning),
        ..Command::new("learn", run)
    }],
    buttons: &[ButtonKind::of::<Lessons>(), ButtonKind::of::<Lesson>(), ButtonKind::of::<Task>()],
    awaits: Some(answer),
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Lessons;

impl Button for Lessons {
    const NAME: &'static str = "lessons";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        run(exchange, "")
    }
}

#[derive(Serialize, Deserialize)]
struct Lesson(String);

impl Button for Lesson {
    const NAME: &'static str = "lesson";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        run(exchange, &self.0)
    }
}

#[derive(Serialize, Deserialize)]
struct Task(String);

impl Button for Task {
    const NAME: &'static str = "task";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        task(exchange, &self.0)
    }
}

/// Shows the lesson with this number, id or title; for anything else, the list.
fn run(exchange: &mut Exchange, wanted: &str) -> Result<()> {
    let (language, wanted) = (exchange.language(), folded(wanted));
    let is_wanted = |&index: &usize| {
        let lesson = &LESSONS[index];
        wanted == lesson.id
            || wanted == (index + 1).to_string()
            || wanted == folded(&lessons::title(language, lesson).plain())
    };
    let Some(index) = (0..LESSONS.len()).find(is_wanted) else {
        let keys = LESSONS.iter().zip(1_u8..).map(|(lesson, number)| {
            Key::new(
                t!(language, "key-lesson", number = number, title = lessons::title(language, lesson)),
                Lesson(lesson.id.to_owned()),
            )
        });
        exchange.show(t!(language, "lessons"), rows(keys, 2), None);
        return Ok(());
    };
    let lesson = &LESSONS[index];
    let keys = vec![vec![Key::new(t!(language, "key-task"), Task(lesson.id.to_owned()))], onward(exchange, index)];
    exchange.show(
        lessons::page(exchange.style(), lesson),
        keys,
        Some(Receipt::Card(exchange.card(Some(lesson.example())))),
    );
    Ok(())
}

fn onward(exchange: &Exchange, index: usize) -> Vec<Key> {
    let language = exchange.language();
    let next = LESSONS.get(index + 1).map(|next| Key::new(t!(language, "key-next-lesson"), Lesson(next.id.to_owned())));
    [Key::new(t!(language, "key-lessons"), Lessons)].into_iter().chain(next).collect()
}

/// A lesson's position to try. The answer is typed, or seen behind a button.
fn task(exchange: &mut Exchange, id: &str) -> Result<()> {
    let Some(index) = LESSONS.iter().position(|lesson| lesson.id == id) else { return run(exchange, "") };
    let lesson = &LESSONS[index];
    let keys = vec![vec![solution_key(exchange, index, "key-answer")], onward(exchange, index)];
    exchange.show(
        lessons::task(exchange.style(), lesson),
        keys,
        Some(Receipt::Card(exchange.card(Some(lesson.exercise())))),
    );
    Ok(())
}

fn solution_key(exchange: &Exchange, index: usize, label: &str) -> Key {
    let lesson = &LESSONS[index];
    let view = match lesson.skill {
        Skill::Technique(_) => View::Count(Method::Cluster, Who::Mover),
        Skill::Method(method) => View::Count(method, Who::Mover),
        Skill::Verdict => View::Pips,
        Skill::Cube => View::Cube,
        Skill::Block => View::Block,
    };
    Key::new(t!(exchange.language(), label), Open(view, lesson.exercise()))
}

/// Marks a text that answers an exercise: the one that it replies to, or else the one shown last.
/// Once the solution has been opened, the exercise is the person's own position and is asked no more.
fn answer(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let chat = exchange.event.chat;
    let shown = match exchange.quoted()? {
        None => exchange.read(|db| db.latest_card_query(chat))?,
        quoted => quoted,
    };
    let Some(index) = shown.and_then(|shown| EXERCISES.iter().position(|&query| query == shown)) else {
        return Ok(false);
    };
    if exchange.followed()?.map(|game| game.query) == shown {
        return Ok(false);
    }
    let Some(is_right) = LESSONS[index].accepts(text) else { return Ok(false) };
    let solution = solution_key(exchange, index, if is_right { "key-solution" } else { "key-answer" });
    let keys = vec![vec![solution], onward(exchange, index)];
    // After a miss the card still shows the exercise, so the next text is another try.
    let card = exchange.card(shown.filter(|_| !is_right));
    exchange.show(t!(exchange.language(), "lesson-mark", right = is_right), keys, Some(Receipt::Card(card)));
    Ok(true)
}
