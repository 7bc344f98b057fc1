//! What other programs copy of a position, with no ID in it or with one among other words.

use pipbot::internals::notation::{self, Defaults, Fault, Query, Reading};
use serde_json::Value;

fn read(text: &str) -> Reading {
    notation::parse(text, Defaults::default()).unwrap_or_else(|error| panic!("{text}: {error:?}"))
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
    let facts = |query: Query| (query.situation(), query.dice);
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
        assert_eq!(notation::parse(&damaged, Defaults::default()).unwrap_err().fault, Fault::BadDiagram);
    }
}

#[test]
fn a_gnu_id_may_spell_xgid_and_gets_no_warning_of_a_typing_slip() {
    let typed = read("20 19 18:2 14 13 12 11 9:2 8:2 6:2 2 / 24:2 22 21 18 15:3 10:4 9 8 1");
    assert_eq!(read("глянь AfXgiDLCbKqwAg:cAkAAAAAAAAE, а?").query.subject, typed.query.subject);
    let short_of_checkers = read("13:2 / 6:2");
    assert!(!short_of_checkers.warnings.is_empty());
    assert_eq!(read(&notation::ids::gnu_id(short_of_checkers.query).unwrap()).warnings, []);
}

#[test]
fn a_caption_adds_to_the_position_that_was_seen() {
    let seen = read("6:2 5 / 4:3").query;
    let captioned = |text| notation::caption(text, seen).map(|reading| reading.query.to_string());
    assert_eq!(captioned("я чёрными, зары 52, дабл?").unwrap(), "4:3 / 6:2 5 я чёрными зары 52");
    assert_eq!(captioned("глянь пожалуйста").unwrap(), "6:2 5 / 4:3");
    assert_eq!(captioned("зары 72").unwrap_err().fault, Fault::BadDice);
}
