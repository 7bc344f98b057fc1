//! A score with no position, and a position's cube decision at other scores.

use crate::table::{Table, has};

#[test]
fn a_score_alone_has_its_match_chances_and_take_points() {
    let mut table = Table::private();
    let clean = table.say("/score 2-away 4-away");
    // The leader takes with 20%: half of the match after a loss of 2, and 60% after a pass.
    for words in ["шансы в матче: 66,9%", "вам для тейка нужно 20%", "сопернику для тейка нужно 19%", "81,4%"]
    {
        has(&clean, words);
    }
    for text in [
        "тейкпойнт при 2-away 4-away?",
        "какой тейкпойнт при 2 до конца 4 до конца",
        "какие шансы в матче при счёте 3-1 до 5",
        "take point at 2-away 4-away",
        "/score 5-3 до 7",
    ] {
        assert_eq!(Table::private().say(text), clean, "{text}");
    }
    assert!(table.followed().is_none());
}

#[test]
fn a_score_with_no_doubles_or_no_table_says_so() {
    let mut table = Table::private();
    has(table.say("/score"), "Назовите счёт");
    has(table.say("/score 4-2 до 5 кроуфорд"), "партия Кроуфорда");
    has(table.say("/score 0-0 до 99"), "как в игре на деньги");
    table.say("92 100 счёт 1-3 до 5");
    has(table.say("/score"), "шансы в матче: 33,1%");
}

#[test]
fn a_question_about_a_score_beside_a_position_is_about_that_position() {
    let mut table = Table::private();
    has(table.say("какие шансы 92 100 счёт 3-1 до 5"), "у вас 92");
    has(table.say("а какие шансы при счёте 1-3 до 5?"), "у вас 92");
}

#[test]
fn the_table_of_other_scores_agrees_with_the_cards_at_those_scores() {
    let mut table = Table::private();
    table.say("/cube 92 100");
    let scores = table.press("При другом счёте");
    let cells = |label: &str| {
        let row = scores.lines().find_map(|line| line.strip_prefix(label)).unwrap();
        row.split_whitespace().filter(|&cell| cell != "←").collect::<Vec<_>>()
    };
    assert_eq!(cells("2 и 4"), ["нет", "—"]);
    assert!(scores.lines().filter(|line| line.contains(" и ") && line.starts_with(char::is_numeric)).count() >= 6);
    for (label, stakes) in
        [("На деньги", ""), ("4 и 2", "4-away 2-away"), ("5 и 3", "5-away 3-away"), ("3 и 5", "3-away 5-away")]
    {
        for (cell, cube) in cells(label).into_iter().zip(["", "куб 2 мой"]) {
            let card = Table::private().say(&format!("/cube 92 100 {stakes} {cube}"));
            let headline = card.lines().next().unwrap();
            has(headline, if cell == "нет" { "Без " } else { cell });
        }
    }
}
