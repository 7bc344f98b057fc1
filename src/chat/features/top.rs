//! `/top`

use serde::{Deserialize, Serialize};

use crate::chat::words::folded;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Topic};
use crate::quiz::{Mode, Period};
use crate::render::{standings, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["рейтинг*", "топ", "таблиц* лидеров", "лидеры"],
        menu: Menu::FirstInGroups,
        help: Some(Topic::Learning),
        ..Command::new("top", run)
    }],
    buttons: &[ButtonKind::of::<Top>()],
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Top(Period);

impl Button for Top {
    const NAME: &'static str = "top";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        show(exchange, self.0)
    }
}

const PLACES: u32 = 10;

fn run(exchange: &mut Exchange, period: &str) -> Result<()> {
    let period = folded(period);
    let names = |words: &[&str]| words.iter().any(|word| period.contains(word));
    let period = match () {
        () if names(&["month", "месяц"]) => Period::Month,
        () if names(&["all", "все"]) => Period::All,
        () => Period::Week,
    };
    show(exchange, period)
}

fn show(exchange: &mut Exchange, period: Period) -> Result<()> {
    let (language, chat) = (exchange.language(), exchange.event.chat);
    let (daily, rounds) = exchange.read(|db| {
        let schedule = db.schedule(chat)?;
        let table = |mode| db.standings(chat, &period.key(schedule.day(exchange.now)), mode, schedule.posted, PLACES);
        Ok((table(Mode::Daily)?, table(Mode::Round)?))
    })?;
    let periods =
        Period::ALL.map(|other| Key::choice(standings::period_button(language, other), other == period, Top(other)));
    let keys = vec![periods.into(), vec![Key::command(t!(language, "key-export"), "export")]];
    exchange.show(standings::top(language, period, &daily, &rounds), keys, None);
    Ok(())
}
