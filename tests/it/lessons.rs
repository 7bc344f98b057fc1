//! The path through `/learn`, its exercises, and the engine's view of every example.

use engine::Depth;
use language::{Checkers, Context, Focus, Intent, Query, position_text, understand_exactly};
use nardy::{Game, Play};
use pipbot::internals::quiz::lessons::{LESSONS, Lesson, Skill, Task};
use pipbot::internals::quiz::{Kind, Level};
use pipbot::internals::report::Report;

use crate::engine::shortfall;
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
            Task::Play => continue,
        };
        let context =
            Context { focus: Focus::Exercise { asks_cube: lesson.task() == Task::Cube }, ..Context::default() };
        let is_right = |text: &&String| match understand_exactly(text, &context).best() {
            Some(Intent::InExercise(answer)) => lesson.accepts(answer).unwrap(),
            other => panic!("{text} is read as {other:?}"),
        };
        let right = answers.iter().filter(is_right).count();
        assert_eq!(right, 1, "{}", lesson.id);
    }
}

/// What a play loses by the shipped networks, which are the ones that mark a reader's answer.
fn loss(query: Query, play: &Play) -> f64 {
    let after = position_text(play.applied_to(query.position().unwrap()));
    shortfall(&query.to_string(), after.split_once(" / ").unwrap().0)
}

#[test]
fn the_engine_makes_the_play_of_each_example_and_clearly_prefers_one_option_of_each_exercise() {
    let mut checked = 0;
    for lesson in &LESSONS {
        let Skill::Play { options, .. } = lesson.skill else { continue };
        assert_eq!(loss(lesson.example(), &lesson.shown_play().unwrap()), 0.0, "{}", lesson.id);
        let mut losses: Vec<_> = lesson.options().iter().map(|play| loss(lesson.exercise(), play)).collect();
        losses.sort_by(f64::total_cmp);
        assert_eq!(losses.len(), options.len(), "{} has an illegal option", lesson.id);
        assert!(losses[0] == 0.0 && losses[1] > 2.0 * f64::from(engine::ERROR), "{}: {losses:?}", lesson.id);
        checked += 1;
    }
    assert_eq!(checked, 4);
}

#[test]
fn every_worked_count_adds_up_to_the_true_count() {
    for lesson in &LESSONS {
        let Some(count) = lesson.worked_example() else { continue };
        if lesson.task() == Task::Count {
            let side = match lesson.example().subject.checkers {
                Checkers::Board(position) => position.mover(),
                Checkers::OneSide(_, side) => side,
                Checkers::Pips(..) => panic!("{} has no checkers", lesson.id),
            };
            let total: u32 = count.routes[0].steps.iter().map(|step| step.checkers.pips()).sum();
            assert_eq!(total, side.pips(), "{}", lesson.id);
        }
    }
}

#[test]
fn the_engine_bears_out_what_the_other_lessons_say_of_their_examples() {
    let report = |id: &str| Report::new(Lesson::with_id(id).unwrap().example(), Depth::Plies(1));
    let wins = |id: &str| report(id).assessment().unwrap().chances.win;
    let quoted = [
        ("pips", [167, 167]),
        ("running", [163, 157]),
        ("roll", [95, 107]),
        ("wastage", [31, 25]),
        ("long-pips", [25, 28]),
    ];
    for (id, pips) in quoted {
        assert_eq!(report(id).query.pips(), Some(pips), "{id}");
    }
    // Two rolls in hand make a clear favourite, while fifteen checkers against five lose with nearly level counts.
    assert!(wins("roll") > 0.7 && wins("wastage") < 0.05);
    assert!(report("plan").lead().unwrap().pips < 0 && wins("plan") < 0.4);
    let decision = report("cube").assessment().unwrap().decision.unwrap();
    assert!(decision.double() && decision.take());
    assert_eq!(report("blocks").mobility().unwrap().loss(), 1.0);
    for id in ["long", "long-pips"] {
        assert!(report(id).lead().unwrap().pips > 0 && wins(id) > 0.5, "{id}");
    }
}

#[test]
fn the_path_of_long_nardy_runs_from_the_rules_to_saving_the_mars() {
    let mut table = Table::private();
    table.say("/settings длинные без куба");
    let path = "[Правила][Кто впереди]\n[Счёт в длинных][Голова]\n[Переход][Как строить блок]\n[Цена блока][Спасение от марса]";
    has(table.say("/learn"), path);
    table.press("Кто впереди");
    table.press("Попробовать");
    has(table.say("28"), "Верно");
    has(table.press("Следующий"), "Счёт в длинных");
    has(table.press("Следующий"), "Голова");
    table.press("Попробовать");
    has(table.press("18/14 13/10"), "Есть ход сильнее");
    has(table.say("24/20 24/21"), "Правило головы");
    has(table.say("24/20 13/10"), "Верно");
    has(table.press("Уроки"), "[Правила][✓ Кто впереди]\n[Счёт в длинных][✓ Голова]");
    has(table.press("Спасение от марса"), "[Уроки][Тренировка]");
}

#[test]
fn the_path_of_backgammon_ends_with_the_cube() {
    has(Table::private().say("/learn"), "[Бежать или ждать][8-9-12 и тейк]\n[Потери пипов][Все уроки]");
}

#[test]
fn a_new_persons_first_drill_is_a_small_count_in_their_own_game() {
    let mut table = Table::private();
    for (id, game) in (1..=12).zip(Game::BOTH.into_iter().cycle()) {
        table.person = table.meet(id);
        table.chat = table.person.chat();
        table.say(&format!("/settings {}", game.name()));
        table.say("/train");
        let (question, _) = table.store.read(|db| db.trainee(table.person)).unwrap().open.unwrap();
        assert_eq!((question.kind, question.level, question.query.game()), (Kind::Count, Level::Easy, game));
        assert!(question.answer <= 50, "{}", question.query);
    }
}
