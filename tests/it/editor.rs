//! The board editor in real Chromium, through to the bot's answer.

use std::collections::BTreeSet;
use std::fs;
use std::process::{Command, Stdio};

use language::Defaults;
use pipbot::internals::render::{Language, page_texts};
use regex::Regex;
use serde_json::json;

use crate::support::bot::pipbot;
use crate::table::has;

/// Positions that must come back from the editor as they went in.
const WITH_OPTIONS: [&str; 4] = [
    "6:2 / 5:2 я чёрными мне дали куб якоби бивер",
    "6:2 / 5:2 без куба зары 21 счёт 1-0 до 3",
    "6:2 / 5:2 я удвоил куб 2 мой",
    "6:2 / 5:2 длинные с коксом с ничьей начинал соперник",
];

#[test]
fn the_scripts_ask_for_every_text_of_the_pages_and_for_no_other() {
    let key = Regex::new(r#""((?:editor|page)-[a-z-]+)""#).unwrap();
    let folders = ["app", "editor"].map(|folder| format!("{}/assets/{folder}", env!("CARGO_MANIFEST_DIR")));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let scripts: String = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut asked: BTreeSet<_> = key.captures_iter(&scripts).map(|found| found[1].to_owned()).collect();
    // These two are the chat's own words about the editor.
    asked.extend(["editor-not-set", "editor-offer"].map(str::to_owned));
    for language in Language::BOTH {
        let texts: BTreeSet<_> = page_texts::all(language).as_object().unwrap().keys().cloned().collect();
        let differing: Vec<_> = texts.symmetric_difference(&asked).collect();
        assert!(differing.is_empty(), "{differing:?}");
    }
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_position_tapped_in_the_editor_gets_its_card() {
    let (telegram, _bot, folder) =
        crate::telegram::running(&[("PIPBOT_EDITOR_URL", "https://example.org/editor.html")]);
    assert!(pipbot(folder.path()).arg("editor").status().unwrap().success());
    let search_for = |query: &str| {
        telegram.ask(5, 5, query);
        let offer = telegram.ask(5, 5, "/editor");
        let url = offer.fields["reply_markup"]["keyboard"][0][0]["web_app"]["url"].as_str().unwrap();
        url.split_once('?').unwrap().1.to_owned()
    };

    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/drive.js")).arg(folder.path().join("editor.html"));
    node.arg(env!("CARGO_TARGET_TMPDIR")).arg(search_for("6:2 / 5:2 куб 2 чужой")).args(WITH_OPTIONS.map(search_for));
    let driven = node.stderr(Stdio::inherit()).output().unwrap();
    assert!(driven.status.success());
    let sent = String::from_utf8(driven.stdout).unwrap();

    let read = |text: &str| language::parse(text, Defaults::default()).unwrap().query;
    assert_eq!(sent.lines().skip(2).map(read).collect::<Vec<_>>(), WITH_OPTIONS.map(read));
    let answer = |sent: &str| {
        telegram.post(5, 5, json!({"web_app_data": {"data": sent, "button_text": "x"}}));
        telegram.next_in(5).text()
    };
    let cards: Vec<_> = sent.lines().take(2).map(answer).collect();
    has(&cards[0], "у вас 153, у соперника 155");
    has(&cards[1], "у вас 344, у соперника 351");
    has(&cards[1], "ход соперника на 5-2");
}
