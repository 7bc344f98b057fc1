//! `/learn`: a path through the lessons for the person's game, and each lesson with its exercise.

use language::answers::Answer;
use language::play::WrittenAction;
use language::rulebook::RuleTopic;
use language::steering::Steering;
use language::{CommandName, Focus, Query};
use nardy::{Game, Play, Who};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Open, Receipt, Topic, View, focus, rows,
};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::drills::Drill;
use crate::chat::services::first_steps::{self, OpenPath, OpenRule};
use crate::chat::services::links;
use crate::coach::counting::Method;
use crate::quiz::lessons::{LESSONS, Lesson, Skill, Task};
use crate::quiz::path;
use crate::render::{Doc, errors, lessons, plays, t};
use crate::store::{Activity, Milestone, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Learning), ..Command::new(CommandName::Learn) }],
    callbacks: &[
        CallbackKind::of::<OpenPath>(),
        CallbackKind::of::<AllLessons>(),
        CallbackKind::of::<OpenLesson>(),
        CallbackKind::of::<OpenTask>(),
        CallbackKind::of::<ChoosePlay>(),
    ],
    ..Feature::EMPTY
};

impl Callback for OpenPath {
    const NAME: &'static str = "path";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        show_path(exchange, self.0)
    }
}

#[derive(Serialize, Deserialize)]
struct AllLessons;

impl Callback for AllLessons {
    const NAME: &'static str = "lessons";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let language = exchange.language();
        let has_cube = !exchange.settings.hide_cube;
        let listed = LESSONS.iter().zip(1_u8..).filter(|(lesson, _)| has_cube || lesson.task() != Task::Cube);
        let buttons = listed.map(|(lesson, number)| {
            let label = t!(language, "key-lesson", number = number, title = lessons::title(language, lesson));
            Button::new(label, OpenLesson(lesson.id.to_owned()))
        });
        exchange.show(t!(language, "lessons"), rows(buttons, 2), None);
        Ok(())
    }
}

/// Shows the lesson with this id.
#[derive(Serialize, Deserialize)]
struct OpenLesson(String);

impl Callback for OpenLesson {
    const NAME: &'static str = "lesson";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        open(exchange, &self.0)
    }
}

fn open(exchange: &mut Exchange, id: &str) -> Result<()> {
    run(exchange, LESSONS.iter().position(|lesson| lesson.id == id).map(|index| index + 1))
}

/// Shows the exercise of the lesson with this id. The answer is typed, chosen, or seen behind a button.
#[derive(Serialize, Deserialize)]
struct OpenTask(String);

impl Callback for OpenTask {
    const NAME: &'static str = "task";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Some(lesson) = Lesson::with_id(&self.0) else { return run(exchange, None) };
        let card = exchange.card_of(Activity::Exercise, Some(lessons::exercise(exchange.style(), lesson)));
        exchange.show(
            lessons::task(exchange.style(), lesson),
            task_buttons(exchange, lesson),
            Some(Receipt::Card(card)),
        );
        Ok(())
    }
}

/// Answers the exercise of the lesson with this id by the play in this place.
#[derive(Serialize, Deserialize)]
struct ChoosePlay(String, usize);

impl Callback for ChoosePlay {
    const NAME: &'static str = "task_play";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, place) = self;
        match Lesson::with_id(&id).and_then(|lesson| Some((lesson, *lesson.options().get(place)?))) {
            Some((lesson, play)) => tell_mark(exchange, lesson, lesson.accepts_play(&play), Some(&play)),
            None => exchange.refuse(t!(exchange.language(), "stale-button")),
        }
        Ok(())
    }
}

/// Shows the lesson with this number from 1, or else the path.
pub fn run(exchange: &mut Exchange, number: Option<usize>) -> Result<()> {
    let Some(lesson) = number.and_then(|number| LESSONS.get(number.checked_sub(1)?)) else {
        return show_path(exchange, exchange.settings.game);
    };
    let style = exchange.style();
    let task = Button::new(t!(style.language, "key-task"), OpenTask(lesson.id.to_owned()));
    let card = exchange.card(Some(lesson.example().numbered(style.numbering)));
    exchange.show(lessons::page(style, lesson), vec![vec![task], onward(exchange, lesson)], Some(Receipt::Card(card)));
    Ok(())
}

/// Shows the rules and the lessons of a game in their order, with a tick on each that is done.
fn show_path(exchange: &mut Exchange, game: Game) -> Result<()> {
    let language = exchange.language();
    let has_cube = !exchange.settings.hide_cube;
    // In a group everybody reads the same list, so it has nobody's ticks.
    let is_done =
        |milestone| -> Result<bool> { Ok(!exchange.in_group() && first_steps::has_reached(exchange, milestone)?) };
    let rules = OpenRule(game, Some(RuleTopic::Goal));
    let mut steps = vec![Button::choice(t!(language, "key-rulebook"), is_done(Milestone::RulesRead(game))?, rules)];
    for lesson in path::lessons(game, has_cube) {
        let is_solved = is_done(Milestone::LessonDone(lesson.id))?;
        steps.push(Button::choice(lessons::title(language, lesson), is_solved, OpenLesson(lesson.id.to_owned())));
    }
    steps.push(Button::new(t!(language, "key-all-lessons"), AllLessons));
    exchange.show(t!(language, "lessons-path", game = game.name(), cube = has_cube), rows(steps, 2), None);
    Ok(())
}

/// The game whose path a lesson is read on.
fn game_of(exchange: &Exchange, lesson: &Lesson) -> Game {
    if lesson.example().game() == Game::Long { Game::Long } else { exchange.settings.game }
}

/// The lessons among which this one is read: its path or, if it is not on that, all of them by number.
fn order(exchange: &Exchange, lesson: &Lesson) -> Vec<&'static Lesson> {
    let path = path::lessons(game_of(exchange, lesson), !exchange.settings.hide_cube);
    if path.iter().any(|other| other.id == lesson.id) { path } else { LESSONS.iter().collect() }
}

fn next(exchange: &Exchange, lesson: &Lesson) -> Option<&'static Lesson> {
    order(exchange, lesson).into_iter().skip_while(|other| other.id != lesson.id).nth(1)
}

/// Answers a word of steering in an exercise, or under a lesson whose buttons are the `latest`. Returns whether it did.
pub fn steer(exchange: &mut Exchange, word: Steering, latest: &[Button]) -> Result<bool> {
    let language = exchange.language();
    let exercise = exchange.focus.filter(|focus| focus.activity == Activity::Exercise).and_then(|focus| focus.query);
    let asking = exercise.and_then(Lesson::asking);
    let is_shown = |lesson: &&Lesson| latest.iter().any(|button| button.data == OpenTask(lesson.id.to_owned()).data());
    let Some(lesson) = asking.or_else(|| LESSONS.iter().find(is_shown)) else { return Ok(false) };
    let game = game_of(exchange, lesson);
    match (word, asking) {
        (Steering::GiveUp, Some(_)) => {
            let exercise = lessons::exercise(exchange.style(), lesson);
            cards::show(exchange, solution_view(lesson), &exercise.into(), Extras::default())?;
            exchange.show(t!(language, "lesson-after-solution"), vec![onward(exchange, lesson)], None);
        }
        (Steering::Lost | Steering::GiveUp, _) => {
            let again = Button::new(t!(language, "key-lesson-again"), OpenLesson(lesson.id.to_owned()));
            let task = Button::new(t!(language, "key-task"), OpenTask(lesson.id.to_owned()));
            let rules = Button::new(t!(language, "key-rulebook"), OpenRule(game, Some(RuleTopic::Goal)));
            let buttons = vec![vec![again, task], vec![rules], onward(exchange, lesson)];
            exchange.show(t!(language, "lesson-lost"), buttons, None);
        }
        (Steering::Back, Some(_)) => open(exchange, lesson.id)?,
        (Steering::Back, None) => {
            match order(exchange, lesson).into_iter().take_while(|other| other.id != lesson.id).last() {
                Some(previous) => open(exchange, previous.id)?,
                None => show_path(exchange, game)?,
            }
        }
        (Steering::Next | Steering::More, _) => match next(exchange, lesson) {
            Some(next) => open(exchange, next.id)?,
            None => show_path(exchange, game)?,
        },
        (Steering::BackToRules | Steering::NumberRows | Steering::Puzzled, _) => return Ok(false),
    }
    Ok(true)
}

/// The way to the path, and to the next lesson. The path ends in training.
fn onward(exchange: &Exchange, lesson: &Lesson) -> Vec<Button> {
    let language = exchange.language();
    let game = game_of(exchange, lesson);
    let next = match next(exchange, lesson) {
        Some(next) => Some(Button::new(t!(language, "key-next-lesson"), OpenLesson(next.id.to_owned()))),
        None => (!exchange.in_group()).then(|| Button::new(t!(language, "key-train"), Drill::Next)),
    };
    [Button::new(t!(language, "key-lessons"), OpenPath(game))].into_iter().chain(next).collect()
}

fn task_buttons(exchange: &Exchange, lesson: &Lesson) -> Keyboard {
    let exercise = lessons::exercise(exchange.style(), lesson);
    let option = |(place, play): (usize, Play)| {
        let label = Doc::text(&plays::name(exchange.language(), exercise, &play));
        Button::new(label, ChoosePlay(lesson.id.to_owned(), place))
    };
    let mut buttons = rows(lesson.options().into_iter().enumerate().map(option), 3);
    buttons.extend([vec![solution_button(exchange, lesson, "key-answer")], onward(exchange, lesson)]);
    buttons
}

fn solution_view(lesson: &Lesson) -> View {
    match lesson.skill {
        Skill::Technique(_) => View::Count(Method::Cluster, Who::Mover),
        Skill::Method(method) => View::Count(method, Who::Mover),
        Skill::Verdict => View::Pips,
        Skill::Cube => View::Cube,
        Skill::Block => View::Block,
        Skill::Play { .. } => View::Card,
    }
}

fn solution_button(exchange: &Exchange, lesson: &Lesson, label: &str) -> Button {
    let view = solution_view(lesson);
    Button::new(t!(exchange.language(), label), Open(view, lessons::exercise(exchange.style(), lesson)))
}

pub fn focus(shown: Query) -> Option<Focus> {
    Some(match Lesson::asking(shown)?.task() {
        Task::Play => Focus::PlayExercise(shown),
        task => Focus::Exercise { asks_cube: task == Task::Cube },
    })
}

/// Marks a typed answer to the exercise in focus. Returns whether it is one.
pub fn mark(exchange: &mut Exchange, answer: &Answer) -> bool {
    let Some(shown) = exchange.focus.and_then(|focus| focus.query) else { return false };
    let Some(lesson) = Lesson::asking(shown) else { return false };
    if let Answer::Play(written) = answer
        && let Some(WrittenAction::Play { moves, hits, .. }) = written.on(shown)
        && let Some(position) = shown.position()
    {
        match position.find_play(&moves, hits, shown.subject.dice) {
            Ok((play, _)) => tell_mark(exchange, lesson, lesson.accepts_play(&play), Some(&play)),
            Err(illegal) => exchange.refuse(errors::illegal(exchange.language(), shown, illegal)),
        }
        return true;
    }
    if let Answer::Figure(figure) = answer
        && let Some((play, _)) = lesson.options().into_iter().zip(1..).find(|&(_, place)| figure.value == place)
    {
        tell_mark(exchange, lesson, lesson.accepts_play(&play), Some(&play));
        return true;
    }
    let Some(is_right) = lesson.accepts(answer) else { return false };
    tell_mark(exchange, lesson, is_right, None);
    true
}

fn tell_mark(exchange: &mut Exchange, lesson: &Lesson, is_right: bool, play: Option<&Play>) {
    let language = exchange.language();
    let exercise = lessons::exercise(exchange.style(), lesson);
    let why = play.map(|play| links::why(language, exercise, Some(play)));
    // After a miss the exercise stays in focus, so the next text is another try.
    let (buttons, card) = if is_right {
        first_steps::reach(exchange, Milestone::LessonDone(lesson.id));
        let solution = why.unwrap_or_else(|| solution_button(exchange, lesson, "key-solution"));
        (vec![vec![solution], onward(exchange, lesson)], exchange.card(None))
    } else {
        (task_buttons(exchange, lesson), exchange.card_of(Activity::Exercise, Some(exercise)))
    };
    let text = t!(language, "lesson-mark", right = is_right, is_play = play.is_some());
    exchange.show(text, buttons, Some(Receipt::Card(card)));
    focus::set(exchange, card.activity, card.query);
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
