//! Messages that only the learned reader understands, and the way in which a misread one reaches the operator.

use crate::table::{Table, has};

/// The position that stands after these messages, in its canonical form.
fn position_after(messages: &[&str]) -> Option<String> {
    let mut table = Table::private();
    for message in messages {
        table.say(message);
    }
    table.followed().map(|query| query.to_string())
}

#[test]
fn a_strangers_words_come_to_the_same_as_the_clean_message() {
    let cases: [(&[&str], &str, &str); 6] = [
        (&[], "у Глеба 97, а у меня набежало 88, кидать мне", "88 97"),
        (&[], "тесть суёт мне куб, у него 71, у меня 80, соглашаться?", "80 71 мне дали куб"),
        (&[], "у меня три фишечки на пятом треугольнике, у Лены две на третьем", "5:3 / 3:2"),
        (&["90 99"], "а накинь-ка ему ещё 4 пипса", "а если у него 103"),
        (&["старт зары 42"], "построил четвёртый пункт", "/play 8/4 6/4"),
        (&["старт зары 64"], "дальнюю шашку утащил на 14", "/play 24/14"),
    ];
    for (earlier, words, clean) in cases {
        let [understood, wanted] = [words, clean].map(|last| position_after(&[earlier, &[last]].concat()));
        assert_ne!(wanted, position_after(earlier), "{clean}");
        assert_eq!(understood, wanted, "{words}");
    }
}

#[test]
fn a_request_keeps_its_arguments_and_is_read_back() {
    let mut table = Table::private();
    has(table.say("а не сразиться ли нам с тобой в длинные до трёх очков"), "Понял так: /game до 3 длинные");
}

#[test]
fn a_number_that_is_left_out_is_named() {
    let mut table = Table::private();
    has(table.say("сидим уже 40 минут, у меня 85, у соседа по купе 93"), "Не учёл в сообщении: 40.");
    assert_eq!(table.followed().and_then(|query| query.pips()), Some([85, 93]));
}

#[test]
fn talk_changes_nothing_and_gets_no_lecture_on_notation() {
    let mut table = Table::private();
    table.say("92 100");
    let before = table.followed();
    for talk in ["автобус будет через 20 минут", "позавчера проиграл шурину 5:2, обидно"]
    {
        has(table.say(talk), "Не понял вас");
        assert!(table.keys.iter().any(|button| button.label == "Тренировка"));
        assert_eq!(table.followed(), before, "{talk}");
    }
    has(table.say("ты кто?"), "Я бот для игроков");
}

#[test]
fn a_group_gets_no_answer_to_talk_under_the_bots_message() {
    let mut table = Table::group();
    table.say("/pips 92 100");
    for talk in ["Серёга, ты в субботу придёшь?", "мы с ним вчера 7:3 сыграли", "задачки тут так себе"]
    {
        assert_eq!(table.reply(talk), "", "{talk}");
    }
}

#[test]
fn a_misread_message_is_kept_only_after_its_button_and_until_forget() {
    let mut table = Table::private();
    let kept = |table: &Table| table.store.read(|db| db.misread()).unwrap();
    table.say("кукареку шурум-бурум");
    assert!(kept(&table).is_empty());
    has(table.press("Отправить автору"), "Передал");
    assert_eq!(kept(&table), ["кукареку шурум-бурум"]);
    table.say("/forget");
    table.press("стереть");
    assert!(kept(&table).is_empty());
}

#[test]
fn one_person_cannot_fill_the_store_of_misread_messages() {
    let table = Table::private();
    table.store.write(|db| (0..60).try_for_each(|number| db.save_misread(table.person, &number.to_string()))).unwrap();
    let kept = table.store.read(|db| db.misread()).unwrap();
    assert_eq!((kept.len(), kept[0].as_str()), (50, "10"));
}
