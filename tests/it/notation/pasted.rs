//! What other programs copy of a position, with no ID in it or with one among other words.

use language::{Defaults, Fault, Query, Reading, Warning};
use serde_json::Value;

fn read(text: &str) -> Reading {
    language::parse(text, Defaults::default()).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

const XG: &str = "\
X:Player 1   O:Player 2
Score is X:2 O:3 7 pt.(s) match.
 +13-14-15-16-17-18------19-20-21-22-23-24-+
 | X           O    |   | O              X |
 | X           O    |   | O                |
 | X           O    |   | O                |
 | X                |   | O                |
 | X                | X | O                |
 |                  |BAR|                  |
 | O                |   | X                |
 | O                |   | X                |
 | O           X    |   | X                |
 | O           X    |   | X              O |
 | O           X    |   | X              O |
 +12-11-10--9--8--7-------6--5--4--3--2--1-+
Pip count  X: 168  O: 167 X-O: 2-3/7
Cube: 2, X own cube
X to play 52";

#[test]
fn gnubgs_diagram_and_lines_are_the_position_of_its_id() {
    // A FIBS line is written for one player, whoever is on roll.
    let facts = |query: Query| (query.situation(), query.subject.dice);
    for line in include_str!("../../data/pasted.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [id, forms @ ..] = ["id", "diagram", "snowie", "fibs"].map(|name| case[name].as_str().unwrap());
        for form in forms {
            assert_eq!(facts(read(&format!("Что тут делать?\n{form}")).query), facts(read(id).query), "{form}");
        }
    }
}

#[test]
fn xgs_diagram_is_read_whole_or_refused() {
    let typed = "бар 24 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5 зары 52 куб 2 мой счёт 2-3 до 7";
    assert_eq!(read(XG).query, read(typed).query);
    let cut = XG.lines().take(9).collect::<Vec<_>>().join("\n");
    for damaged in [cut, XG.replace("   ", " ")] {
        assert_eq!(language::parse(&damaged, Defaults::default()).unwrap_err().fault, Fault::BadDiagram);
    }
}

/// X has ten checkers on its 5-point and O six on its 4-point, which BGBlitz draws as four and a 6, and four and a 2.
const BGBLITZ: &str = "
 +13-14-15-16-17-18------19-20-21-22-23-24-+   O: Анна Б  30
 |                  |   | O     O          |
 |                  |   |       O          | +--+
 |                  |   |       O          | | 4|
 |                  |   |       O          | +--+
 |                  |   |       2          |
v|                  |BAR|                  |
 |                  |   |    6             |
 |                  |   |    X             |
 |                  |   |    X             |
 |                  |   |    X             |
 |                  |   |    X           X |
 +12-11-10--9--8--7-------6--5--4--3--2--1-+   X: Анна  51

 Анна Б - 2 Анна - 5 in a 11 point match.
 Анна to move 1-6

Bewertung  (EMG)
  1.   0.124 mwp /  -0.492            5/0, 1/0";

#[track_caller]
fn assert_reads(diagram: &str, typed: &str) {
    let reading = read(diagram);
    assert_eq!((reading.query, reading.warnings), (read(typed).query, Vec::new()), "{diagram}");
}

#[test]
fn bgblitzs_diagram_has_its_stacks_cube_score_and_turn() {
    assert_reads(BGBLITZ, "5:10 1 / 6 4:6 зары 61 куб 4 чужой счёт 5-2 до 11");
    assert_reads(&BGBLITZ.replace("Анна to move 1-6", "Анна Б to move."), "6 4:6 / 5:10 1 куб 4 мой счёт 2-5 до 11");
    assert_reads(&BGBLITZ.replace(" in a 11 point match", ""), "5:10 1 / 6 4:6 зары 61 куб 4 чужой");
}

#[test]
fn xgs_diagram_is_read_in_any_language() {
    let languages = [
        [
            "Punktzahl ist  X:2 O:3 7 Pkt (e) match.",
            "Pip count",
            "Dopplerwürfel: 2, X Dopplerwürfel im Besitz",
            "X zum spielen 52",
        ],
        ["Le score est X:2 O:3 match en 7 pt(s)", "Course", "Videau: 2, X a le videau", "X à jouer 52"],
        ["Счёт Х:2 О:3 матч до 7", "Пипсы", "Куб: 2, у Х", "Ход Х: 5-2"],
        ["スコア X:2 O:3 7 ポイント", "ピップ", "キューブ：2, X own cube", "X をプレイ 52"],
    ];
    let english = ["Score is X:2 O:3 7 pt.(s) match.", "Pip count", "Cube: 2, X own cube", "X to play 52"];
    for words in languages {
        let text = english.iter().zip(words).fold(XG.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_reads(&text, "бар 24 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5 зары 52 куб 2 мой счёт 2-3 до 7");
    }
}

#[test]
fn gnubgs_diagram_is_read_in_any_language_and_beside_either_half_of_its_id() {
    let english = ["points match", "points", "point", "Rolled", "Cube offered at", "Cube:", "On roll", "Crawford game"];
    let languages = [
        ["очков в матче", "очка", "очко", "Выпало", "Предложен куб", "Куб:", "На ходу", "Игра по Кроуфорду"],
        [
            "pisteen ottelu",
            "pisteet",
            "piste",
            "Heitto",
            "Tuplausta tarjotaan arvoon",
            "Videau :",
            "Au trait",
            "partie Crawford",
        ],
    ];
    for line in include_str!("../../data/pasted.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let [id, diagram] = ["id", "diagram"].map(|name| case[name].as_str().unwrap());
        let (board, state) = id.split_once(':').unwrap();
        let translated = |words: [&str; 8]| {
            english.iter().zip(words).fold(diagram.to_owned(), |text, (from, to)| text.replace(from, to))
        };
        let with_ids =
            [format!("Position ID: {board}\n{diagram}"), format!("ID de position: {board}\nID de match : {state}")];
        for text in languages.map(translated).into_iter().chain(with_ids) {
            let reading = read(&text);
            assert_eq!((reading.query, reading.warnings), (read(id).query, Vec::new()), "{text}");
        }
    }
}

#[test]
fn what_a_diagram_says_is_read_or_named() {
    let warnings = |text: String| read(&text).warnings;
    assert_eq!(warnings(XG.replace("X to play 52", "Würfel 52")), [Warning::Unread("Würfel 52".to_owned())]);
    assert_eq!(warnings(XG.replacen("X |\n", "X |  3 of 7\n", 1)), [Warning::Unread("3 of 7".to_owned())]);
    assert_eq!(
        warnings(XG.replace("X: 168", "X: 170")),
        [Warning::PipsDiffer { written: [170, 167], drawn: [168, 167] }]
    );
    assert_reads(&XG.replace("X to play 52", "X on roll, cube action\nзары 52"), &read(XG).query.to_string());
}

#[test]
fn an_ogid_may_list_borne_off_checkers_and_a_limit_on_games() {
    assert_reads("nnoqqqqqqqqqqqq:46qqqqqqqqqqqqq:N0N:41:B:R:2:8:9CG15", "2:2 1 / 6 4 зары 41 счёт 2-8 до 9 кроуфорд");
    assert_reads("nno:46:N0N:41:B:R:2:3:9G15", "2:2 1 / 6 4 зары 41 счёт 2-3 до 9");
}

#[test]
fn a_cube_at_the_limit_of_its_xgid_is_not_turned() {
    let with_limit = |limit: u32| format!("XGID=-AB------------------bb---:2:1:1:00:0:0:0:0:{limit}");
    assert_eq!([0, 2, 3].map(|limit| read(&with_limit(limit)).query.may_double()), [true, false, true]);
    let capped = read(&with_limit(2)).query;
    for text in [capped.to_string(), language::ids::xgid(capped).unwrap(), with_limit(2) + " редабл?"] {
        assert_eq!(read(&text).query, capped, "{text}");
    }
}

#[test]
fn a_gnu_id_may_spell_xgid_and_gets_no_warning_of_a_typing_slip() {
    let typed = read("20 19 18:2 14 13 12 11 9:2 8:2 6:2 2 / 24:2 22 21 18 15:3 10:4 9 8 1");
    assert_eq!(read("глянь AfXgiDLCbKqwAg:cAkAAAAAAAAE, а?").query.subject.checkers, typed.query.subject.checkers);
    let short_of_checkers = read("13:2 / 6:2");
    assert!(!short_of_checkers.warnings.is_empty());
    assert_eq!(read(&language::ids::gnu_id(short_of_checkers.query).unwrap()).warnings, []);
}

#[test]
fn a_caption_adds_to_the_position_that_was_seen() {
    let seen = read("6:2 5 / 4:3").query;
    let captioned = |text| language::caption(text, seen).map(|reading| reading.query.to_string());
    assert_eq!(captioned("я чёрными, зары 52, дабл?").unwrap(), "4:3 / 6:2 5 я чёрными зары 52");
    assert_eq!(captioned("глянь пожалуйста").unwrap(), "6:2 5 / 4:3");
    assert_eq!(captioned("зары 72").unwrap_err().fault, Fault::BadDice);
}
