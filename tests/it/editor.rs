//! The board editor in real Chromium, through to the bot's answer.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::bot::pipbot;
use crate::table::has;

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_position_tapped_in_the_editor_gets_its_card() {
    let (telegram, _bot, folder) =
        crate::telegram::running(&[("PIPBOT_EDITOR_URL", "https://example.org/editor.html")]);
    assert!(pipbot(folder.path()).arg("editor").status().unwrap().success());
    let card = telegram.ask(5, 5, "6:2 / 5:2 куб 2 чужой");
    telegram.press(&card, 5, "Расставить");
    let offer = telegram.next_in(5);
    let (_, search) =
        offer.fields["reply_markup"]["keyboard"][0][0]["web_app"]["url"].as_str().unwrap().split_once('?').unwrap();

    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/editor/drive.js")).arg(folder.path().join("editor.html"));
    let driven = node.args([search, env!("CARGO_TARGET_TMPDIR")]).stderr(Stdio::inherit()).output().unwrap();
    assert!(driven.status.success());

    let answer = |sent: &str| {
        telegram.post(5, 5, json!({"web_app_data": {"data": sent, "button_text": "x"}}));
        telegram.next_in(5).text()
    };
    let cards: Vec<_> = String::from_utf8(driven.stdout).unwrap().lines().map(answer).collect();
    has(&cards[0], "у вас 153, у соперника 155");
    has(&cards[1], "у вас 344, у соперника 351");
    has(&cards[1], "ход соперника на 5-2");
}
