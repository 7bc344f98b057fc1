//! `pipbot review`

use serde_json::{Value, json};

use super::GAME;
use crate::command_line::{objects, run};
use crate::records::files;
use crate::support::bot::pipbot;
use crate::table::has;

#[test]
fn the_json_has_every_turn_and_each_players_figures() {
    let output = run(&["review", "--json", "--depth", "1", "-"], GAME);
    let [answer] = <[Value; 1]>::try_from(objects(&output)).unwrap();
    assert_eq!(
        [&answer["game"], &answer["length"], &answer["players"][0]["name"]],
        [&json!("short"), &json!(7), &json!("Анна")]
    );
    let game = &answer["games"][0];
    assert_eq!([&game["score"], &game["winner"], &game["points"]], [&json!([0, 0]), &json!(1), &json!(1)]);
    let turns = game["turns"].as_array().unwrap();
    let first = ["player", "kind", "position", "dice", "made", "best"].map(|field| &turns[0][field]);
    assert_eq!(json!(first), json!([0, "play", "24:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5", [3, 1], "6/2", "8/5 6/5"]));
    assert!(turns[0]["loss"].as_f64().unwrap() > 0.2);
    let last = &turns[turns.len() - 1];
    assert_eq!([&last["kind"], &last["best"]], ["pass", "take"]);
    assert!(output.status.success());
}

#[test]
fn each_file_gets_its_answer_in_order_and_a_bad_one_fails_the_run() {
    let folder = tempfile::tempdir().unwrap();
    let broken = format!("{GAME}Game 2\nАнна : 0   Boris K : 1\n 1) 31: 9/6 6/5");
    let archive = files::zip(&[("a.mat", GAME.as_bytes()), ("b.mat", broken.as_bytes())]);
    std::fs::write(folder.path().join("two.zip"), archive).unwrap();
    std::fs::write(folder.path().join("note.txt"), "hello").unwrap();
    let arguments = ["review", "--json", "--depth", "0", "-o", "page.html", "note.txt", "missing", "two.zip"];
    let output = pipbot(folder.path()).args(arguments).output().unwrap();
    let answers = objects(&output);
    let codes: Vec<_> = answers.iter().map(|answer| &answer["error"]["code"]).collect();
    assert_eq!(json!(codes), json!(["not_a_match", "bad_file", null, "bad_match"]));
    has(answers[3]["error"]["message"].as_str().unwrap(), "партия 2, строка 13");
    assert_eq!(answers[3]["games"], answers[2]["games"]);
    assert!(["page.html", "page-2.html"].iter().all(|page| folder.path().join(page).exists()));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn every_skipped_game_and_every_assumption_is_named() {
    let game = |number: u32, row: &str| format!("Game {number}\nАнна : 0   Boris K : {}\n 1) {row}\n", number - 1);
    let damaged: String = (2..=4).map(|number| game(number, "31: 9/6 6/5   42: 8/4 6/4")).collect();
    let text = format!("{GAME}{damaged}{}", game(5, "31: 8/5 6/5"));
    let summary = String::from_utf8(run(&["review", "--depth", "0", "-"], &text).stdout).unwrap();
    for words in ["(партия 2, строка 13)", "(партия 3, строка 16)", "партии с номерами: 4"]
    {
        has(&summary, words);
    }
    let answer = objects(&run(&["review", "--json", "--depth", "0", "-"], &text)).remove(0);
    let each =
        |list: &Value, field: &str| json!(list.as_array().unwrap().iter().map(|one| &one[field]).collect::<Vec<_>>());
    assert_eq!(
        [each(&answer["games"], "number"), each(&answer["warnings"], "game")],
        [json!([1, 5]), json!([2, 3, 4])]
    );

    let bare = run(&["review", "--depth", "0", "-"], " 1) 65: 24/13   43: 24/17\n 2) 21: 24/21   65: 24/19 17/11");
    let summary = String::from_utf8(bare.stdout).unwrap();
    ["как игру на деньги", "считаю, что играли без куба"].into_iter().for_each(|words| has(&summary, words));
}

#[test]
fn a_position_saved_as_text_gets_its_card_however_long_its_analysis() {
    let analysis = "    1. 4-ply       8/5 6/5       eq:+0.160\n".repeat(200);
    let saved = format!("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10\n\n{analysis}");
    let answer = |text: &str| objects(&run(&["review", "--json", "--depth", "0", "-"], text)).remove(0);
    assert_eq!(answer(&saved)["plays"][0]["play"], "8/5 6/5");
    assert_eq!(answer(&saved.repeat(2))["error"]["code"], "not_a_match");
}

#[test]
fn the_text_names_the_costliest_errors_in_either_language() {
    for (language, words) in [("ru", "3-1: 6/2, а надо было 8/5 6/5"), ("en", "3-1: 6/2")] {
        has(String::from_utf8(run(&["review", "--depth", "0", "--lang", language, "-"], GAME).stdout).unwrap(), words);
    }
}
