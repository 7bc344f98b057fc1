//! What the coach says in the chat: plans, reasons, odds and lessons.

use crate::table::{Table, has};

#[test]
fn a_card_says_what_a_coach_would() {
    let cases = [
        ("бар:2 4 3:2 2:2 1:8 / 19 15 8 7 6:2 5:3 4:2 3:2 1:2", "Партия почти проиграна", "бегите"),
        ("24:2 13:5 8 6:3 3:2 1:2 / бар 13:5 8:3 6:5 16 зары 64", "13/9* 13/7", "не оставляйте"),
        ("21:2 8:2 6:3 5:2 3:2 2:2 1:2 / бар 13 8:2 5:2 3:3 2:3 1:3", "закрывайте пункт 4", "ждите"),
        ("6 5 3:5 2:3 1:5 / 16 10 5:3 4:2 3 2:4 1:3 длинные", "Снимайте шашки", "бегите"),
        ("бар 10 7:2 6:3 4:2 3:3 2:3 / 24:2 13 4:4 3:2 2:2 1:4", "войти с бара", "якорь"),
        ("1:8 / 6:2", "Считайте броски", "Вы впереди"),
        ("2 1 / 1:2", "Снимаете всё любым броском", "равная"),
        ("20:2 13:4 8:3 6:4 5:2 / 13:2 8:3 7:2 6:4 4:2 3:2 зары 65", "и это пас", "0,000"),
        ("20:2 13:4 8:3 6:4 5:2 / 13:2 8:3 7:2 6:4 4:2 3:2 мне дали куб", "Вы отстаёте на 48", "ержите"),
        ("13:2 8:2 6:5 5:3 4:3 / 3:2 2:2 1:3 зары 61", "Спасение от марса", "Без дабла"),
        ("24:2 6:4 5:3 4:3 3:3 / 3:2 2:2", "Грозит кокс", "ждите"),
        ("92 100 счёт 3-1 до 5", "мешает счёт", "рано"),
        ("5 2 / 2 1 куб 2 мой", "Бросок последний", "8-9-12"),
        ("длинные 340 323", "Вы отстаёте на 17 пипов", "равная"),
        ("длинные 200 188", "Вы отстаёте на 12 пипов", "равная"),
        ("длинные 340 319", "Вы отстаёте на 21 пип", "броски"),
        ("длинные 12 10 9 8 6:5 5:3 4:3 / 4:2 3:2 2:3 1:2 зары 53", "Спасение от марса", "Гонка"),
        ("бар 24 22 21:2 18:2 13:2 8:2 6:4 / 13 9 8:3 6:5 5:3 2:2", "Обратная игра", "Дебют"),
        ("6:1 / 1:1", "25,0%", "22%"),
        ("20 19 18 17 16 15 4 3:2 2:3 1:3 / 9:14 1 длинные", "Дабл, пас", "играйте на марс"),
        ("6:3 5:3 4:3 3:2 2:2 1:2 / бар 6:3 5:3 4:3 3:3 2:2", "начиная с дальнего", "бегите"),
    ];
    let mut table = Table::private();
    for (query, said, unsaid) in cases {
        let card = table.say(query);
        assert!(card.contains(said) && !card.contains(unsaid), "{query}\n{card}");
    }
}

#[test]
fn plays_that_the_cube_ties_are_told_apart_without_it() {
    let mut table = Table::private();
    let card = table.say("10 9:2 8:2 7:2 6:3 5:3 4:2 / 24 6:3 5:3 4:3 3:3 2:2 зары 62");
    assert!(card.contains("без куба хуже на") && !card.contains("равноценн"), "{card}");
    let why = table.say("а если 10/2?");
    for words in
        ["9/3 5/3 лучше, чем 10/2", "почти наверняка удвоите, и это пас", "Без куба первый ход лучше на 0,1", "\n• "]
    {
        has(&why, words);
    }
    assert!(!why.contains("играйте любой"), "{why}");
}

#[test]
fn the_best_play_is_set_beside_the_other_plan_and_not_its_twin() {
    let cases: [(&str, &[&str]); 7] = [
        ("бар 22 6:3 5:2 4:2 3:3 2:2 1 / 9 8:3 6:4 2:2 1:5 зары 64", &["22/16*", "надо бить"]),
        (
            "13:2 8:3 6:4 4:2 3:2 2:2 / 20:2 13:2 8:2 6:3 5:2 4:2 3:2 зары 63",
            &["13/4", "лучше подождать", "Не оставляет ударов"],
        ),
        (
            "20:2 13:2 8:2 6:3 5:2 4:2 3:2 / 13:2 8:3 6:4 4:2 3:2 2:2 зары 65",
            &["20/9", "С якоря на пункте 20 уходить рано", "Время ждать есть"],
        ),
        (
            "24:2 22:2 13:3 8:2 6:2 5:2 4:2 / 10:2 9:2 8:3 7:2 6:2 5:2 4:2 зары 54",
            &["13/9 8/3", "всё решает запас ходов"],
        ),
        (
            "24:2 13:5 8:3 6:5 / 24 20 13:4 10 8:3 6:5 зары 41",
            &["24/23 13/9", "надо бить", "Если не бить", "одна: удар на пункте 5"],
        ),
        (
            "24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 длинные зары 52",
            &["занять пункт 6", "шестёрку с головы", "выстроить 4 пункта подряд"],
        ),
        ("длинные 12 10 9 8 6:5 5:3 4:3 / 4:2 3:2 2:3 1:2 зары 53", &["уйти от марса", "Дорог каждый пип"]),
    ];
    let mut table = Table::private();
    for (query, said) in cases {
        has(table.say(query), said[0]);
        let why = table.press("Почему?");
        said.iter().for_each(|words| has(&why, words));
    }
}

#[test]
fn no_play_is_set_beside_one_that_nobody_would_make() {
    let mut table = Table::private();
    for (query, said, unsaid) in [
        ("21 11 7:2 6:2 5:2 4:2 3:2 2:2 1 / бар 3:3 2:3 1:8 зары 21", "прайм", "7/6 7/5"),
        ("24:2 16 14 6:2 5:3 4:2 3:2 2:2 / 7:3 6:3 5:4 3:3 2:2 зары 42", "якор", "6/4"),
        ("22 12 7 6:3 5:2 4:2 3:2 2:2 1 / 6:4 5:3 2:3 1:3 зары 65", "Разрывать контакт рано", "хорош ход 22/"),
    ] {
        let why = table.say(&format!("/why {query}"));
        assert!(why.contains(said) && !why.contains(unsaid), "{why}");
    }
}

#[test]
fn why_compares_the_plays_that_are_named() {
    let mut table = Table::private();
    table.say("старт зары 31");
    let answer = table.press("Почему?");
    has(&answer, "3-1: 8/5 6/5 лучше");
    has(&answer, "Закрывает пункт 5 в доме");
    has(table.say("/why 24/20"), "8/5 6/5 лучше, чем 24/20");
    has(table.say("/why 13/10 или 24/20"), "А лучше обоих — 8/5 6/5");
    has(table.say("/why 12/8"), "12");
    assert!(table.followed().unwrap().dice.is_some());
}

#[test]
fn why_makes_the_case_for_a_cube_decision() {
    let mut table = Table::private();
    let at_score = table.say("/why 92 100 счёт 3-1 до 5");
    for words in ["На деньги решение другое: дабл, тейк", "сразу вернёт куб", "без удвоения 78", "после тейка 74"]
    {
        has(&at_score, words);
    }
    let race = table.say("/why 12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3");
    has(&race, "Окно удвоения");
    has(&race, "из 1296");
}

#[test]
fn a_weak_play_is_remarked_on_even_where_every_play_ends_in_a_pass() {
    let mut table = Table::private();
    table.say("20:2 13:4 8:3 6:4 5:2 / 13:2 8:3 7:2 6:4 4:2 3:2 зары 65");
    has(table.say("ход 8/2 6/1"), "если он не удвоит, лучше было 13/");
}

#[test]
fn odds_and_terms_need_no_position() {
    let mut table = Table::private();
    has(table.say("какая вероятность попасть с 8"), "6 из 36");
    has(table.say("шанс войти с бара если закрыто 4 пункта"), "20 из 36");
    has(table.say("что такое анкер?"), "Якорь");
    has(table.say("что такое тайк"), "принять удвоение");
    has(table.say("/shots 12:1 / 19:1"), "17 из 36");
}

#[test]
fn a_roll_beside_bare_counts_is_played_before_they_are_judged() {
    let answer = Table::private().say("у меня 100 у него 110, он выкинул 6-6");
    has(&answer, "у вас 100, у соперника 86. Ход ваш");
    assert!(!answer.contains("удваивайте"), "{answer}");
}

#[test]
fn at_double_match_point_the_match_is_as_likely_as_the_game() {
    let answer = Table::private().say("92 100 счёт 4-4 до 5 какие шансы");
    let figure = |after: &str| answer.split_once(after).unwrap().1.split_once('%').unwrap().0.to_owned();
    assert_eq!(figure("выиграть матч: "), figure("на победу: "));
}
