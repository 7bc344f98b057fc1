//! A review gone through by words, and what its words may claim.

use engine::Depth;

use super::GAME;
use super::chat::send;
use crate::table::{Table, has};

fn after_a_bot_game() -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("/game без тренера без куба");
    while !table.transcript.contains("Вы, ") {
        table.press_key(&table.keys[0].clone());
    }
    table.say("сдаюсь");
    table.say("да");
    table
}

#[test]
fn words_are_about_the_review_in_front_and_not_an_earlier_game() {
    let mut table = after_a_bot_game();
    send(&mut table, GAME);
    has(table.say("мои ошибки"), "Кто из них вы?");
    has(table.say("я Анна"), "Ваш PR");
    let first = table.say("покажи мои ошибки");
    has(&first, "Ошибка 1 из");
    has(table.say("дальше"), "Ошибка 2 из");
    assert_eq!(table.say("предыдущая"), first);
    let mut page = first;
    while !page.contains("партия 1, ход 1.") {
        page = table.say("следующая");
        has(&page, "Анна, партия 1");
    }
    for question in ["почему", "/why", "в чем моя ошибка?"] {
        has(table.say(question), "8/5 6/5 лучше, чем 6/2");
    }
    has(table.press("К разбору"), "партия 1, ход 1.");
    has(table.say("а если 24/20?"), "8/5 6/5 лучше, чем 24/20");
    has(table.say("итоги"), "Матч до 7");
    has(table.say("ошибки соперника"), "Boris K, партия 1");
    let pages = ["мои ошибки", "дальше", "дальше"].map(|words| table.say(words));
    has(pages.concat(), "Для тейка здесь нужно около");
    table.say("92 100");
    has(table.say("/review"), "Матч до 7");
    assert_eq!(table.jobs(), []);
    has(table.say("отработать ошибки"), "из вашей игры");

    table.say("стоп");
    table.say("/game");
    table.say("сдаюсь");
    table.say("да");
    table.say("/new");
    table.say("/play 31: 6/2");
    table.say("/review");
    has(table.work(), "Одна партия");
}

#[test]
fn the_sender_says_who_they_are_and_is_not_asked_again_of_the_same_match() {
    let nameless = GAME.replace("Анна", "Player1").replace("Boris K", "Player2");
    let mut table = Table::private();
    assert!(!send(&mut table, &nameless).contains("Имя запомню"));
    for (answer, score) in [("первый", "0:1"), ("я Player2", "1:0"), ("Я — player 1", "0:1"), ("я второй", "1:0")]
    {
        has(table.say(answer), &format!("счёт {score}"));
        has(table.say("это не я"), "Кто из них вы?");
    }
    table.say("2");
    let cut = send(&mut table, &nameless[..nameless.find(" 6)").unwrap()]);
    ["Ваш PR", "Запись обрывается на партии 1", "решений слишком мало"].into_iter().for_each(|words| has(&cut, words));
    assert!(!cut.contains("уровень"), "{cut}");
}

#[test]
fn a_loss_that_the_wins_do_not_explain_has_its_cause() {
    let mut table = Table::private();
    // Both plays lose, and only one may save the gammon.
    table.say("13:2 8:2 6:5 5:3 4:3 / 3:2 2:2 1:8 зары 61");
    has(table.say("почему не 13/7 6/5"), "Разница больше в марсах, чем в победах: проигрыш с марсом");
    table.say("старт зары 31");
    assert!(!table.say("почему не 6/2").contains("больше в марсах"));
}

#[test]
fn the_opponents_plays_are_explained_in_their_numbers() {
    let mut table = Table::private();
    table.say("старт ход соперника зары 31");
    has(table.say("почему"), "в нумерации соперника");
}
