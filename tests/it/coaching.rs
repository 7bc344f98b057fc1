//! What the coach says in the chat: plans, reasons, odds and lessons.

use engine::Depth;
use nardy::{BAR, Game};
use pipbot::internals::coach::plan::Standing;
use pipbot::internals::report::Report;

use crate::support::games;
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
fn plays_with_unlike_chances_are_level_because_both_cash_next_turn() {
    let mut table = Table::private();
    table.say("10 9 6:3 5:2 4:3 2:2 1:3 / 22:3 13:2 6:3 5:4 4:3 зары 11");
    let why = table.say("/why");
    assert!(why.contains("вы удваиваете следующим ходом") && !why.contains("точности оценки"), "{why}");
}

#[test]
fn no_standing_goes_against_the_chances() {
    for game in Game::BOTH {
        let mut runs = 0;
        for turn in games::turns(game, 5).take(600) {
            let report = Report::new(games::query(&turn, false), Depth::Plies(0));
            let win = report.assessment().unwrap().chances.win;
            let fits = match report.guidance().unwrap().standing {
                Standing::Run => win > 0.45 && turn.position.mover().on(BAR) == 0,
                Standing::KeepContact => win < 0.55 && turn.position.has_contact(),
                Standing::Better => win > 0.5,
                Standing::Worse => win <= 0.5,
                _ => true,
            };
            assert!(fits, "{}", report.query);
            runs += usize::from(report.guidance().unwrap().standing == Standing::Run);
        }
        assert!(runs > 0);
    }
}

#[test]
fn why_compares_the_plays_that_are_named() {
    let mut table = Table::private();
    table.say("старт зары 31");
    let answer = table.press("Почему?");
    has(&answer, "3-1: 8/5 6/5 лучше");
    has(&answer, "Занимает пункт 5 в доме");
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
