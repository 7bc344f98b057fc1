//! Cube questions, which offer all four verdicts.

use std::collections::BTreeSet;

use engine::Depth;
use fastrand::Rng;
use nardy::{Game, Rules};
use pipbot::internals::quiz::{self, CubeVerdict, Kind, Level, Order, Question};

use super::{asked, club, vote};
use crate::table::{Table, has};

#[test]
fn each_verdict_turns_up_as_a_clear_answer() {
    let mut random = Rng::with_seed(3);
    let mut answers = BTreeSet::new();
    for kind in [Kind::Double, Kind::Take].into_iter().cycle().take(20) {
        let order = Order { game: Game::Short, rules: Rules::default(), kind, level: Level::Hard, technique: None };
        let question = quiz::make(order, &mut random, |_| true);
        assert_eq!((question.kind, &question.options[..]), (kind, &CubeVerdict::OPTIONS[..]));
        let decision = engine::assess(question.query.situation().unwrap(), Depth::Plies(2)).decision.unwrap();
        assert_eq!(CubeVerdict::of(decision).option(), question.answer);
        assert!(decision.doubling_error().min(decision.taking_error()) >= 0.08);
        answers.insert(question.answer);
    }
    assert_eq!(answers, CubeVerdict::OPTIONS.into());
}

#[test]
fn the_answer_gives_the_verdict_and_its_reason() {
    let mut table = club();
    // White is off with 23 rolls of 36, and otherwise loses.
    has(
        table.say("/quiz 4 2 / 1 дабл?"),
        r#"["Не удваивать, тейк", "Дабл, тейк (принимать)", "Дабл, пас (не брать)", "#,
    );
    vote(&table, 11, true);
    let answer = table.say("/quiz стоп");
    has(&answer, "Ответ: Дабл, тейк (принимать)");
    has(&answer, "• ");
    has(&answer, "63,9%");
    // Here a take and a pass are equal, so only the double can be asked about.
    has(table.say("/quiz 6 / 1 дабл?"), r#"Удваивать ли им? ["Дабл (удваивать)", "Не удваивать"]"#);
}

#[test]
fn a_drill_takes_a_place_a_whole_verdict_or_the_half_that_it_leads_with() {
    let mut table = club();
    table.say("/quiz 4 2 / 1 дабл?");
    let double = asked(&table);
    let take = Question { kind: Kind::Take, ..double.clone() };
    let yes_or_no = Question { options: vec![1, 0], answer: 1, ..double.clone() };
    for (question, right, wrong) in [
        (
            double,
            &["2", "дабл, тейк", "Дабл", "да"][..],
            &["1", "4", "дабл, пас", "не удваивать", "слишком хорошо"][..],
        ),
        (take, &["2", "тейк", "принимать", "да", "дабл тейк"], &["3", "пас", "не брать", "нет", "без дабла, тейк"]),
        (yes_or_no, &["1", "дабл", "да"], &["2", "нет", "no double"]),
    ] {
        for (texts, mark) in [(right, "✅ Верно"), (wrong, "❌ Верный ответ")] {
            for text in texts {
                let mut table = Table::private();
                table.say("/train пипы");
                open_drill(&table, &question);
                has(table.say(text), mark);
            }
        }
    }
}

/// Puts a question in place of the open one, in the training and in the focus.
fn open_drill(table: &Table, question: &Question) {
    let mut trainee = table.store.read(|db| db.trainee(table.person)).unwrap();
    trainee.open = Some((question.clone(), table.now));
    table.store.write(|db| db.save_trainee(table.person, &trainee)).unwrap();
    let database = rusqlite::Connection::open(table.folder.path().join("pipbot.db")).unwrap();
    database.execute("UPDATE focus SET query = ?", [question.query.token()]).unwrap();
}
