//! The app in real Chromium. Each test starts the bot, and hands a link for each player to a scene of `app.js`.

use std::process::Command;

use super::Served;
use crate::review::GAME;

fn drive(scene: &str, links: &[String]) {
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/app.js")).arg(scene).args(links);
    assert!(node.arg(env!("CARGO_TARGET_TMPDIR")).status().unwrap().success());
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_whole_game_of_short_backgammon() {
    let served = Served::start();
    drive("short", &[served.link(5)]);
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_whole_game_of_long_nardy() {
    let served = Served::start();
    drive("long", &[served.link(5)]);
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_game_between_two_browsers() {
    let served = Served::start();
    let links = [5, 6].map(|person| served.link(person));
    served.begin_duel(5, 6);
    drive("duel", &links);
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_position_is_set_up_and_explored() {
    let served = Served::start();
    drive("setup", &[served.link(5)]);
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn a_review_is_looked_through() {
    let served = Served::start();
    let link = served.link(5);
    served.review_match(5, GAME);
    drive("review", &[link]);
}
