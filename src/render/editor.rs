//! The board editor: one static page, and the address that opens it on a position.

use std::sync::LazyLock;

use nardy::{BAR, Doubling, Game, Owner, Rules, Side, Stakes};
use regex::Regex;
use serde::Serialize;
use serde_json::{Value, json};

use super::{Language, Style, page_texts};
use language::Query;

/// The page's modules, each after those that it imports.
const MODULES: &[&str] = &[
    include_str!("../../assets/app/dom.js"),
    include_str!("../../assets/app/texts.js"),
    include_str!("../../assets/app/storage.js"),
    include_str!("../../assets/app/telegram.js"),
    include_str!("../../assets/app/position.js"),
    include_str!("../../assets/app/layout.js"),
    include_str!("../../assets/app/drawing.js"),
    include_str!("../../assets/app/checkers.js"),
    include_str!("../../assets/app/gestures.js"),
    include_str!("../../assets/app/board.js"),
    include_str!("../../assets/app/table.js"),
    include_str!("../../assets/app/setup.js"),
    include_str!("../../assets/app/setup-options.js"),
    include_str!("../../assets/app/setup-editor.js"),
    include_str!("../../assets/editor/launch.js"),
    include_str!("../../assets/editor/query.js"),
    include_str!("../../assets/editor/script.js"),
];

const STYLES: &[&str] = &[
    include_str!("../../assets/app/base.css"),
    include_str!("../../assets/app/board.css"),
    include_str!("../../assets/editor/style.css"),
];

/// The modules become one script when their imports are taken out, since no two of them declare the same name.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| Regex::new("(?m)^import [^;]+;").expect("a valid pattern"));

pub fn page() -> String {
    let texts: Value =
        Language::BOTH.into_iter().map(|language| (language.code(), page_texts::of_editor(language))).collect();
    let texts = texts.to_string().replace('<', "\\u003c");
    include_str!("../../assets/editor/page.html")
        .replace("/* style */", &STYLES.concat())
        .replace("/* script */", &IMPORT.replace_all(&MODULES.concat(), ""))
        .replace("\"texts\": null", &format!("\"texts\": {texts}"))
}

/// A position with all of its options, as `assets/editor/launch.js` reads it. Each pair has the writer first.
#[derive(Serialize)]
struct Setup {
    game: Game,
    /// The checkers on each side's own points, by the point's number.
    sides: [Vec<u8>; 2],
    /// 0 if the writer is on roll, else 1.
    turn: usize,
    /// Zeros before the roll.
    dice: [u8; 2],
    cube: u32,
    /// 0 for the centre, 1 for the writer, 2 for the opponent.
    owner: usize,
    score: [u32; 2],
    /// 0 for money.
    length: u32,
    crawford: bool,
    doubled: bool,
    jacoby: bool,
    /// 0 if the writer moved first, else 1. Only the draw rule asks.
    starter: usize,
    dark: bool,
    #[serde(flatten)]
    rules: HouseRules,
}

/// The house rules, as the editor's switches.
#[derive(Serialize)]
struct HouseRules {
    cubeless: bool,
    beavers: bool,
    draws: bool,
    koks: bool,
}

impl From<Rules> for HouseRules {
    fn from(Rules { doubling, finish }: Rules) -> Self {
        Self {
            cubeless: doubling == Doubling::Off,
            beavers: doubling == Doubling::Beavers,
            draws: finish.last_roll.is_some(),
            koks: finish.koks,
        }
    }
}

/// `None` for a query with no whole board.
fn setup_of(query: Query) -> Option<Setup> {
    let seen = query.seen_by_writer();
    let counts = |side: Side| (0..=BAR).map(|point| if point == 0 { 0 } else { side.on(point) }).collect();
    let score = seen.subject.stakes.score();
    Some(Setup {
        game: seen.game(),
        sides: seen.position()?.sides().map(counts),
        turn: query.viewpoint.writer.index(),
        dice: query.subject.dice.map_or([0, 0], Into::into),
        cube: seen.subject.cube.value(),
        owner: match seen.subject.cube.owner() {
            Owner::Center => 0,
            Owner::Mine => 1,
            Owner::Theirs => 2,
        },
        score: score.map_or([0, 0], |score| score.points()),
        length: score.map_or(0, |score| score.length()),
        crawford: score.is_some_and(|score| score.is_crawford()),
        doubled: query.subject.doubled,
        jacoby: query.subject.stakes == Stakes::Money { jacoby: true },
        starter: query.starter().map_or(0, |starter| usize::from(starter != query.viewpoint.writer)),
        dark: query.viewpoint.dark,
        rules: query.subject.rules.into(),
    })
}

/// The address of the page hosted at `page`, set up for a chat and holding the person's `last` position.
pub fn address(page: &str, style: Style, game: Game, rules: Rules, last: Option<Query>) -> String {
    let setup = json!({
        "language": style.language,
        "homeLeft": style.home_left,
        "game": game,
        "rules": HouseRules::from(rules),
        "last": last.and_then(setup_of),
    });
    let setup = base64::Engine::encode(&base64::prelude::BASE64_URL_SAFE_NO_PAD, setup.to_string());
    let page = page.split('#').next().unwrap_or(page);
    format!("{page}{}setup={setup}", if page.contains('?') { '&' } else { '?' })
}
