//! The page to keep.

use std::process::Command;

use language::{Defaults, Query};
use nardy::{MatchLog, Player, Seat};
use pipbot::internals::records::Record;
use pipbot::internals::render::Style;
use pipbot::internals::render::review::{View, page};
use regex::Regex;

use super::{GAME, quickly};
use crate::records::{MATCH, record};

const MARKUP: &str = "<img src=x onerror=alert(1)>&amp;";
const LINK: &str = "https://t.me/pipbot?start=";

/// A match whose first game is [`GAME`], with markup wherever a file can have words.
fn hostile_page() -> String {
    let mut games = [record(GAME).log.games(), &MATCH.log.games()[1..]].concat();
    *games[0].notes_mut().nth(1).unwrap().1 = format!("</blockquote>{MARKUP}");
    let seats = ["</title><script>", "</text><img src=x>"].map(Seat::person);
    let review = quickly(&Record { event: MARKUP.to_owned(), ..MatchLog::of_games(seats, games).unwrap().into() });
    page::html(View { style: Style::default(), review: &review, reader: Some(Player::First) }, Some(LINK))
}

#[test]
fn a_files_words_stay_text_and_nothing_is_loaded() {
    let page = hostile_page();
    assert_eq!(page.matches("&lt;img src=x onerror=alert(1)&gt;&amp;amp;").count(), 2);
    for markup in ["<img", "<script", "url("] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert_eq!(page.matches("href=\"http").count(), page.matches(&format!("<a href=\"{LINK}")).count());
}

#[test]
fn every_turn_has_a_query_and_a_link_that_give_its_position() {
    let review = quickly(&record(GAME));
    let page = page::html(View { style: Style::default(), review: &review, reader: None }, Some(LINK));
    let found = |pattern: &str| -> Vec<String> {
        Regex::new(pattern).unwrap().captures_iter(&page).map(|found| found[1].to_owned()).collect()
    };
    let turns: Vec<_> = review.turns().map(|turn| Some(turn.query)).collect();
    let linked: Vec<_> = found(r#"start=([^"]+)""#).iter().map(|token| Query::from_token(token)).collect();
    assert_eq!(linked, turns);
    let read = |text: &String| language::parse(text, Defaults::default()).ok().map(|reading| reading.query);
    assert_eq!(found("для бота: <code>([^<]+)").iter().map(read).collect::<Vec<_>>(), turns);
}

#[test]
fn a_long_name_is_cut_with_an_ellipsis() {
    let review = quickly(&record(GAME.replace("Анна", "Александрина")));
    let page = page::html(View { style: Style::default(), review: &review, reader: None }, None);
    assert!(page.contains("Александ…") && page.contains("<bdi>Александрина</bdi>"));
}

#[test]
fn a_page_that_would_be_too_large_keeps_the_costliest_turns_and_says_so() {
    let review = quickly(&record(GAME));
    let view = View { style: Style::default(), review: &review, reader: None };
    let whole = page::html(view, None);
    let abridged = page::html_within(view, None, whole.len() - 1);
    assert!(abridged.len() < whole.len() && abridged.contains("3-1: 6/2"));
    assert_eq!([whole, abridged].map(|page| page.contains("не поместились")), [false, true]);
}

#[test]
#[ignore = "needs Chromium and `npm ci`; .ci/run has a step for it"]
fn the_page_steps_through_a_match_in_chromium() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("review.html");
    std::fs::write(&file, hostile_page()).unwrap();
    let mut node = Command::new("node");
    node.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/browser/review.js")).arg(file);
    assert!(node.args([MARKUP, env!("CARGO_TARGET_TMPDIR")]).status().unwrap().success());
}
