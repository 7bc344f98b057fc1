//! `/top`

use super::folded;
use crate::chat::{Button, Exchange, Key};
use crate::quiz::{Mode, Period};
use crate::render::{standings, t};
use crate::store::Result;

const PLACES: u32 = 10;

pub fn run(exchange: &mut Exchange, period: &str) -> Result<()> {
    let period = folded(period);
    let names = |words: &[&str]| words.iter().any(|word| period.contains(word));
    let period = match () {
        () if names(&["month", "месяц"]) => Period::Month,
        () if names(&["all", "все"]) => Period::All,
        () => Period::Week,
    };
    show(exchange, period)
}

pub fn show(exchange: &mut Exchange, period: Period) -> Result<()> {
    let (language, chat) = (exchange.language(), exchange.event.chat);
    let (daily, rounds) = exchange.read(|db| {
        let schedule = db.schedule(chat)?;
        let table = |mode| db.standings(chat, &period.key(schedule.day(exchange.now)), mode, schedule.posted, PLACES);
        Ok((table(Mode::Daily)?, table(Mode::Round)?))
    })?;
    let periods = Period::ALL
        .map(|other| Key::choice(standings::period_button(language, other), other == period, Button::Top(other)));
    let keys = vec![periods.into(), vec![Key::new(t!(language, "key-export"), Button::Export)]];
    exchange.show(standings::top(language, period, &daily, &rounds), keys, None);
    Ok(())
}
