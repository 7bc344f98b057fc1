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
fn the_text_names_the_costliest_errors_in_either_language() {
    for (language, words) in [("ru", "3-1: 6/2, а надо было 8/5 6/5"), ("en", "3-1: 6/2")] {
        has(String::from_utf8(run(&["review", "--depth", "0", "--lang", language, "-"], GAME).stdout).unwrap(), words);
    }
}
