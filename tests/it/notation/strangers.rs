//! Messages that only the learned reader understands, and the way in which a misread one reaches the operator.

use language::{Audience, Context, Intent, understand};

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

#[test]
fn a_request_that_the_network_lacks_is_offered_and_never_taken_for_another() {
    let cases = [
        (Audience::Private, "создай вызов до 5 в длинные", "/duel до 5 длинные"),
        (Audience::Private, "можно поиграть вдвоём с женой?", "/duel"),
        (Audience::Private, "дай ссылку для игры с приятелем", "/duel"),
        (Audience::Private, "какие у меня незаконченные игры", "/matches"),
        (Audience::Private, "где веб версия", "/app"),
        (Audience::Private, "хочу поработать над своими ошибками", "/rework"),
        (Audience::Group, "есть желающие в длинные?", "/duel длинные"),
        (Audience::Group, "таблица рейтинга по длинным", "/rating"),
    ];
    for (audience, text, command) in cases {
        let understanding = understand(text, &Context { audience, ..Context::default() });
        let is_offered = matches!(understanding.best(), Some(Intent::Choose(texts)) if texts[0] == command);
        assert!(is_offered, "{text}: {understanding:?}");
    }
}

#[test]
fn the_network_leaves_alone_a_request_that_it_lacks_and_the_exact_reader_has_read() {
    let context = Context { audience: Audience::Group, ..Context::default() };
    for (text, clean) in [
        ("хочу сразиться с Анной в длинные", "/duel Анной длинные"),
        ("засчитай мне победу над Игорем 5:0", "/result над Игорем 5:0"),
        ("верни результат 12", "/result верни 12"),
        ("рейтинг Бориса", "/rating Бориса"),
        ("поставь на голосование старт зары 43", "/vote старт зары 43"),
        ("когда брать куб если мне 2 до победы а ему 4", "/score 2-away 4-away"),
    ] {
        assert_eq!(understand(text, &context).best(), understand(clean, &context).best(), "{text}");
    }
}

#[test]
fn six_numbers_beside_a_home_board_may_be_another_one() {
    let read = |text| language::parse(text, Default::default()).map(|reading| reading.query.to_string());
    let readings = read("мой дом 2 2 3 3 2 1 его 3 3 2 2 2 2").unwrap_err().fault.readings();
    assert_eq!(readings[1].to_string(), "6:2 5:2 4:3 3:3 2:2 1 / 6:3 5:3 4:2 3:2 2:2 1:2");
    assert_eq!(read("дом 0 0 0 0 2 1 / 0 0 1 0 0 2").unwrap(), "2:2 1 / 4 1:2");
}
