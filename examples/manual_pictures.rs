//! Redraws `docs/images` with the code that answers users: `cargo run --example manual_pictures`.

use std::error::Error;

use engine::Depth;
use language::Defaults;
use nardy::Who;
use pipbot::internals::coach::counting::{Count, Method};
use pipbot::internals::game::{Aids, Level, Seed, Session, Setup};
use pipbot::internals::render::game::Table;
use pipbot::internals::render::{Language, Page, Style, block, card, counting};
use pipbot::internals::report::Report;

const PICTURES: [(&str, &str); 5] = [
    ("card", "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3"),
    ("play", "бар 24 13:4 8:3 6:4 5:2 / 24:2 21 13:4 8:3 6:5 зары 53 счёт 3-2 до 7"),
    ("long", "24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 длинные зары 43"),
    ("count", "22:2 13:3 8:2 7:2 6:4 4:2 / 24:2 13:3 8:3 7:2 6:3 5:2"),
    ("block", "11:4 10:4 9:6 1 / 19 18 17 16 15 12 4 3:2 2:3 1:3 длинные"),
];

fn main() -> Result<(), Box<dyn Error>> {
    for (name, text) in PICTURES {
        let reading = language::parse(text, Defaults::default()).map_err(|error| format!("{text}: {error:?}"))?;
        let (report, style) = (Report::new(reading.query, Depth::Full), Style::default());
        let sides = report.sides().ok_or("no checkers")?;
        let page = match name {
            "count" => counting::page(style, reading.query, &Count::of(sides, Method::Cluster), Who::Mover),
            "block" => block::pages(Language::Ru, &report).0,
            _ => card::card(style, &reading, &report),
        };
        save(name, page)?;
    }
    let setup = Setup { length: Some(5), ..Setup::default() };
    let mut session = Session::new(setup, Aids::default(), Seed::of([5; 16]), Depth::Full);
    while session.played().throw_count() < 5 || session.state().dice().is_none() {
        let choice = pipbot::internals::game::choose(Level::Master, session.state(), Depth::Full, 0);
        session.choose(choice, Depth::Full).map_err(|refusal| format!("{refusal:?}"))?;
    }
    save("game", Table { session: &session, style: Style::default() }.page())
}

fn save(name: &str, page: Page) -> Result<(), Box<dyn Error>> {
    let path = format!("{}/docs/images/{name}.png", env!("CARGO_MANIFEST_DIR"));
    std::fs::write(path, page.picture.ok_or("no picture")?.png()?)?;
    println!("{name}.png\n{}\n", page.text.plain());
    Ok(())
}
