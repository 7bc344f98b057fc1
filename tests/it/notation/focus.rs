//! The stored focus, and questions whose buttons stand for clean texts.

use jiff::SignedDuration;
use pipbot::internals::chat::Quote;
use pipbot::internals::store::{Activity, Choices, MessageId};

use crate::table::Table;

fn activity(table: &Table) -> Option<Activity> {
    table.store.read(|db| db.focus(table.chat, table.person)).unwrap().map(|(focus, _)| focus.activity)
}

fn answers(table: &Table) -> usize {
    table.store.read(|db| db.trainee(table.person)).unwrap().round.len()
}

/// A chat with a position and then an open drill, and the drill's message.
fn drilling() -> (Table, MessageId) {
    let mut table = Table::private();
    table.depth = engine::Depth::Plies(0);
    table.say("старт");
    table.say("/train пипы");
    let drill = table.shown.id;
    (table, drill)
}

#[test]
fn a_focus_lapses_after_a_day_and_a_reply_brings_it_back() {
    let (mut table, drill) = drilling();
    table.now += SignedDuration::from_hours(25);
    table.say("65");
    assert_eq!((answers(&table), table.followed().unwrap().subject.dice), (0, nardy::Dice::new(6, 5)));
    table.write("65", Some(Quote::of_bot(drill)));
    assert_eq!((answers(&table), activity(&table)), (1, Some(Activity::Drill)));
}

#[test]
fn a_position_takes_the_focus_and_an_answer_with_no_board_does_not() {
    let (mut table, _) = drilling();
    table.say("что такое блот?");
    table.now += SignedDuration::from_hours(23);
    table.say("около 65");
    assert_eq!(answers(&table), 1);
    table.say("старт");
    table.say("65");
    assert_eq!((answers(&table), activity(&table)), (1, Some(Activity::Position)));
}

#[test]
fn a_button_for_a_clean_text_is_the_askers_and_keeps_its_rights() {
    let mut private = Table::private();
    private.say("отработать ошибки некогда");
    let key = private.keys[0].clone();
    let mut table = Table::group();
    let asker = table.person;
    assert!(key.label.contains("/rework"), "{key:?}");
    // In the group the button stands for a text that takes an admin and would not fit in a button.
    let id = pipbot::internals::chat::callback::read(&key.data).unwrap().1["id"].as_u64().unwrap() as u32;
    let texts = vec!["/settings длинные нарды без куба, дом слева, только пипы".to_owned()];
    let choices = Choices { person: asker, texts, about: None };
    table.store.write(|db| db.save_choices(table.chat, id, &choices, table.now)).unwrap();
    let is_changed =
        |table: &Table| table.store.read(|db| db.settings(table.chat)).unwrap().is_some_and(|it| it.home_left);

    table.press_key(&key);
    assert!(!is_changed(&table));
    table.is_admin = true;
    table.person = table.meet(99);
    assert!(table.press_key(&key).contains("другому участнику"));
    table.person = asker;
    table.press_key(&key);
    assert!(is_changed(&table));
}
