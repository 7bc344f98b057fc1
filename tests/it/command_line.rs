//! The commands, as scripts and people run them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Output, Stdio};

use serde_json::Value;

use crate::support::bot::pipbot;
use crate::table::has;

pub fn run(arguments: &[&str], input: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    pipbot(folder.path())
        .args(arguments)
        .stdin(std::fs::File::open(folder.path().join("input")).unwrap())
        .output()
        .unwrap()
}

pub fn objects(output: &Output) -> Vec<Value> {
    String::from_utf8_lossy(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_bad_line_is_an_error_object_and_the_run_goes_on() {
    let output = run(&["pips", "--json"], &format!("\u{feff}старт\r\n26:2 / 6\r\n{}\r\n92 100", "я".repeat(50_000)));
    let answers = objects(&output);
    assert_eq!(
        [&answers[1]["error"]["code"], &answers[2]["error"]["code"], &answers[3]["verdict"]],
        ["bad_point", "too_long", "ahead"]
    );
    assert_eq!((output.status.code(), &answers[0]["gnubg_id"]), (Some(1), &"4HPwATDgc/ABMA:cAkAAAAAAAAE".into()));
}

#[test]
fn each_answer_comes_before_the_next_line_is_read() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = pipbot(folder.path())
        .args(["move", "--json", "--depth", "0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "старт зары 31").unwrap();
    has(BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap(), r#""plays":[{"play":"8/5 6/5""#);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_json_keeps_its_fields() {
    let answers = ["pips", "cube", "count", "move", "block"]
        .map(|command| run(&[command, "--json", "6 2 / 4:2 зары 21 счёт 1-2 до 5"], "").stdout);
    insta::assert_snapshot!(String::from_utf8(answers.concat()).unwrap());
}

#[test]
fn a_rollout_answers_in_the_same_fields_and_adds_its_margins() {
    let last_contact = "8 6:4 5:4 4:4 3:2 / 18:2 6:4 5:4 4:3 3:2 зары 21";
    let ask = |arguments: &[&str]| objects(&run(arguments, &format!("{last_contact}\n92 100")));
    let [searched, rolled] = [ask(&["cube", "--json"]), ask(&["cube", "--json", "--rollout"])];
    let [by_search, by_rollout] = [&searched, &rolled].map(|answers| answers[0]["chances"]["win"].as_f64().unwrap());
    assert!(by_search != by_rollout && (by_search - by_rollout).abs() < 0.01);
    assert!(rolled[0]["decision"]["take"] == false && rolled[0]["rollout"]["taking"]["verdict"] == "clear");
    assert!(rolled[0]["rollout"]["taking"]["margin"].as_f64().unwrap() > 0.0);
    assert_eq!(rolled[1], searched[1], "a race needs no rollout");

    let [searched, rolled] = [ask(&["move", "--json"]), ask(&["move", "--json", "--rollout"])];
    let names = |answer: &Value| {
        let plays = answer["plays"].as_array().unwrap().iter();
        plays.map(|play| play["play"].to_string()).collect::<std::collections::BTreeSet<_>>()
    };
    assert_eq!(names(&rolled[0]), names(&searched[0]));
    assert!(rolled[0]["plays"][1]["rollout"]["margin"].is_f64() && rolled[0]["rollout"]["games"].is_u64());

    has(String::from_utf8(run(&["cube", "--rollout", "--lang", "en", last_contact], "").stdout).unwrap(), "±");
    assert!(!run(&["cube", "--rollout", "--depth", "1", last_contact], "").status.success());
}

#[test]
fn a_board_is_written_by_its_files_ending() {
    let folder = tempfile::tempdir().unwrap();
    let query = "бар 13:4 8:3 6:7 / 24:2 13:5 8:3 6:2 зары 52 куб 2 мой счёт 3-2 до 7";
    let written = ["a.svg", "a.PNG", "a.gif"]
        .map(|file| pipbot(folder.path()).args(["board", query, "-o", file]).output().unwrap().status.success());
    assert_eq!(written, [true, true, false]);
    assert!(std::fs::read(folder.path().join("a.PNG")).unwrap().starts_with(b"\x89PNG"));
    insta::assert_snapshot!(std::fs::read_to_string(folder.path().join("a.svg")).unwrap());
}

#[test]
fn a_pictures_text_is_drawn() {
    let picture = |text: &str| pipbot::internals::render::Picture {
        notation: String::new(),
        svg: format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><text y="15" fill="red">{text}</text></svg>"#
        ),
        text: String::new(),
    };
    assert_ne!(picture("Вы").png().unwrap(), picture("").png().unwrap());
}

#[test]
fn the_terminal_chat_takes_a_message_a_line_and_buttons_by_number() {
    let output = run(&["chat"], "6:5 5:5 4:5 / 6:5 5:5 4:4\n#1\n#99\n");
    insta::assert_snapshot!(String::from_utf8(output.stdout).unwrap());
}

#[test]
fn the_help_is_in_the_chosen_language() {
    has(String::from_utf8_lossy(&run(&["--help"], "").stdout), "Шансы и решение по кубу");
    has(String::from_utf8_lossy(&run(&["--lang", "en", "pips", "92", "100"], "").stdout), "You lead by 8");
}

#[test]
fn bare_counts_use_the_match_table_of_their_own_game() {
    let answers = objects(&run(
        &["cube", "--json"],
        "92 100 счёт 3-2 до 7\n6:2 / 5:2 счёт 3-2 до 7\n92 100 счёт 3-2 до 7 длинные",
    ));
    let [bare, board, long] = [0, 1, 2].map(|index| answers[index]["decision"]["take_point"].as_f64().unwrap());
    assert!(bare == board && bare != long);
}

#[test]
fn the_chat_prints_one_object_for_each_line() {
    let lines = objects(&run(&["chat", "--json"], "абракадабра\n92 100 ход соперника\n#99\n92 100 куб 2\n#1\n"));
    let outcomes: Vec<_> = lines.iter().map(|line| line["outcome"].as_str().unwrap()).collect();
    assert_eq!(outcomes, ["refusal", "answer", "refusal", "question", "answer"]);
    assert_eq!(lines[0]["query"], Value::Null);
    assert_eq!(lines[3]["query"], "92 / 100 ход соперника короткие");
    assert_eq!(lines[3]["buttons"].as_array().unwrap().len(), 2);
    assert_eq!(lines[4]["query"], "92 / 100 куб 2 мой короткие");
    assert!(!lines[1]["text"].as_str().unwrap().contains("[#1"));
}

#[test]
fn the_exit_status_tells_a_wrong_call_from_a_bad_input() {
    let calls: [&[&str]; 4] =
        [&["pips", "92 100"], &["pips", "26:2 / 6"], &["review", "missing.mat"], &["pips", "--jsn"]];
    assert_eq!(calls.map(|arguments| run(arguments, "").status.code().unwrap()), [0, 1, 1, 2]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_answer_that_cannot_be_written_is_a_failure() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["pips", "understand"] {
        let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
        let output = pipbot(folder.path()).args([command, "92 100"]).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{command}");
    }
}
