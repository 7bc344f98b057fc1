//! `/rules`, questions about one rule, and the rule that a refused move breaks.

use engine::Depth;
use language::rulebook::RuleTopic;
use nardy::Points;
use pipbot::internals::quiz::rulebook::{RuleScreen, SCREENS};
use pipbot::internals::report::Report;

use crate::table::{Table, has};

#[test]
fn each_screen_offers_one_legal_play_and_a_position_of_its_own() {
    for screen in SCREENS.iter() {
        assert!(std::ptr::eq(RuleScreen::showing(screen.query).unwrap(), screen), "{}", screen.id);
        let position = screen.query.position().unwrap();
        if screen.topic == RuleTopic::Cube {
            let decision = Report::new(screen.query, Depth::Plies(1)).assessment().unwrap().decision.unwrap();
            assert!(position.pips() == [94, 103] && decision.double() && decision.take());
            continue;
        }
        let legal = screen
            .options
            .iter()
            .filter(|moves| position.find_play(moves, Points::default(), screen.query.subject.dice).is_ok());
        assert_eq!(legal.count(), 1, "{}", screen.id);
    }
}

#[test]
fn every_screen_has_a_picture_and_every_wrong_move_names_a_rule() {
    for (settings, next, rule, screens) in [
        ("длинные без куба", "Дальше", "Правило", 8),
        ("короткие", "Дальше", "Правил", 8),
        ("длинные english", "Next", "rule", 9),
        ("короткие english", "Next", "rule", 8),
    ] {
        let mut table = Table::private();
        table.say(&format!("/settings {settings}"));
        let mut page = table.say(&format!("/rules {}", settings.split(' ').next().unwrap()));
        for number in 1..=screens {
            has(&page, "(picture)");
            let options: Vec<_> = table.keys.iter().filter(|key| key.data.contains("rule_move")).cloned().collect();
            let (right, wrong): (Vec<_>, Vec<_>) =
                options.iter().map(|option| table.press_key(option)).partition(|said| said.contains('✅'));
            assert!(right.len() == 1 && !wrong.is_empty(), "{page}");
            wrong.iter().for_each(|said| has(said, rule));
            assert_eq!(table.keys.iter().any(|key| key.label.contains(next)), number < screens, "{page}");
            if number < screens {
                page = table.press(next);
            }
        }
    }
}

#[test]
fn a_move_may_be_typed_and_tried_again() {
    let mut table = Table::private();
    table.say("/rules голова");
    has(table.say("24/20 24/22"), "Правило головы");
    has(table.say("24/20"), "Правило полного хода");
    has(table.say("24/18"), "Верно");
    has(table.say("дальше"), "Занятые пункты");
    has(table.say("почему?"), "Занятые пункты");
    assert_eq!(table.followed(), None);
    table.say("/rules длинные");
    has(table.say("22"), "а потом ещё один");
    has(table.say("21"), "Верно");
    table.say("/rules короткие куб");
    has(table.say("дабл"), "Верно");
    table.say("/rules голова");
    has(table.say("92 100"), "Пипы: у вас 92");
}

#[test]
fn a_screen_and_its_typed_answer_use_the_readers_numbering() {
    let mut table = Table::private();
    table.say("/settings длинные от головы");
    let page = table.say("/rules голова");
    has(&page, "Голова — это пункт 1,");
    has(&page, "[1→5, 6→8]");
    has(table.say("1/5 1/3"), "Правило головы");
    has(table.say("1/7"), "Верно");
}

#[test]
fn a_question_about_a_rule_gets_that_rule() {
    let questions = [
        ("правила", "две игры"),
        ("правила длинных нард", "Доска и цель · длинные"),
        ("как играть в короткие нарды?", "Доска и цель · короткие"),
        ("когда можно снимать?", "Снятие шашек"),
        ("как снимать шашки?", "Снятие шашек"),
        ("можно шесть подряд?", "Шесть подряд · длинные"),
        ("как ходят шашки в длинных нардах", "Как ходить · длинные"),
        ("можно взять две с головы?", "Голова · длинные"),
        ("в длинных можно бить?", "Занятые пункты · длинные"),
        ("мою шашку побили, что делать?", "Удар и бар"),
        ("сколько раз ходить на дубле", "Дубль ·"),
        ("с какого перевеса удваивать?", "Куб удвоения"),
        ("чем длинные отличаются от коротких", "две игры"),
        ("как ходить в длинных нардах", "Как ходить · длинные"),
        ("где мой дом", "Доска и цель"),
        ("/rules кроуфорд", "Правило Кроуфорда"),
        ("when can I bear off?", "Снятие шашек"),
    ];
    for (question, rule) in questions {
        has(Table::private().say(question), rule);
    }
}

#[test]
fn a_question_follows_the_game_on_the_board() {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("старт зары 65");
    assert!(!table.say("почему не двумя шашками").contains("Голова"));
    table.say("старт длинные зары 65");
    has(table.say("почему не двумя шашками"), "Голова · длинные");
    has(table.say("когда можно снимать?"), "Снятие шашек · длинные");
}

#[test]
fn a_refused_move_names_its_rule_and_a_question_does_not_interrupt_a_followed_game() {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("/new длинные");
    has(table.say("ход 65: 24/18 24/19"), "Правило головы");
    has(table.say("ход 65: 24/18"), "Правило полного хода");
    has(table.say("можно две с головы?"), "Голова");
    has(table.say("24/13"), "вы сыграли 24/13");
}

#[test]
fn the_rules_end_in_a_game_whose_refusals_name_a_rule_even_after_a_question() {
    // With these dice the bot takes none of the points next to the head, which would break another rule first.
    let mut table = Table::private().with_dice(2);
    table.depth = Depth::Plies(0);
    table.say("/rules длинные победа");
    table.press("Дальше");
    let terms = table.press("Сыграть с ботом");
    has(&terms, "без куба");
    has(&terms, "Новичок");
    table.press("Начать");
    has(table.say("можно шесть подряд?"), "Шесть подряд");
    has(table.say("24/23 24/22 24/21"), "Правило головы");
    has(table.say("подсказка"), "24/");
}
