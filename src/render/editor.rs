//! The board editor: one static page, and the address that opens it on a position.

use nardy::{BAR, Game, Owner, Side};
use serde_json::{Map, Value, json};

use super::{Language, Style, t};
use language::Query;

/// The page's texts, each under `editor-` and its name in `locales/`.
const TEXTS: [&str; 34] = [
    "title",
    "short",
    "long",
    "opening",
    "empty",
    "last",
    "me",
    "them",
    "pips",
    "checkers",
    "hint",
    "turn",
    "my-turn",
    "their-turn",
    "dice",
    "cube",
    "centre",
    "mine",
    "theirs",
    "score",
    "length",
    "money",
    "crawford",
    "send",
    "copy",
    "copied",
    "too-many",
    "no-checkers",
    "too-few",
    "shut-in",
    "not-copied",
    "undo",
    "bar",
    "off",
];

pub fn page() -> String {
    let texts = |language: Language| {
        let texts: Map<_, _> = TEXTS
            .iter()
            .map(|&name| (name.to_owned(), t!(language, &format!("editor-{name}")).plain().into()))
            .collect();
        (language.code().to_owned(), Value::Object(texts))
    };
    let texts = Value::Object(Language::BOTH.map(texts).into_iter().collect()).to_string().replace('<', "\\u003c");
    include_str!("../../assets/editor/page.html")
        .replace("/* style */", include_str!("../../assets/editor/style.css"))
        .replace("/* script */", include_str!("../../assets/editor/script.js"))
        .replace("\"texts\": null", &format!("\"texts\": {texts}"))
}

/// A position as the page's script holds it: the writer first.
fn setup_of(query: Query) -> Option<Value> {
    let seen = query.seen_by_writer();
    let counts = |side: Side| (0..=BAR).map(|point| if point == 0 { 0 } else { side.on(point) }).collect::<Vec<_>>();
    let owners = [Owner::Center, Owner::Mine, Owner::Theirs];
    let score = seen.stakes.score();
    Some(json!({
        "game": seen.game(),
        "sides": seen.position()?.sides().map(counts),
        "turn": query.writer.index(),
        "dice": query.dice.map_or([0, 0], Into::into),
        "cube": seen.cube.value(),
        "owner": owners.iter().position(|&owner| owner == seen.cube.owner()),
        "score": score.map_or([0, 0], |score| score.points()),
        "length": score.map_or(0, |score| score.length()),
        "crawford": score.is_some_and(|score| score.is_crawford()),
    }))
}

/// The address of the page hosted at `page`, set up for a chat and holding the person's `last` position.
pub fn address(page: &str, style: Style, game: Game, last: Option<Query>) -> String {
    let setup =
        json!({"language": style.language, "homeLeft": style.home_left, "game": game, "last": last.and_then(setup_of)});
    let setup = base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, setup.to_string());
    let page = page.split('#').next().unwrap_or(page);
    format!("{page}{}setup={setup}", if page.contains('?') { '&' } else { '?' })
}
