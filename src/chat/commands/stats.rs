//! `/stats`

use crate::chat::button::Drill;
use crate::chat::{Button, Exchange, Key};
use crate::render::picture::{Day, chart};
use crate::render::{Page, standings, t};
use crate::store::Result;

/// The days of training on the chart.
const DAYS: u32 = 10;

pub fn run(exchange: &mut Exchange) -> Result<()> {
    if !exchange.insists_on_private() {
        return Ok(());
    }
    let (language, person) = (exchange.language(), exchange.event.person);
    let (kinds, days) = exchange.read(|db| Ok((db.stats_by_kind(person)?, db.stats_by_day(person, DAYS)?)))?;
    let day = |(date, accuracy, seconds): (String, f32, f32)| Day {
        label: date.rsplit('-').take(2).collect::<Vec<_>>().join("."),
        accuracy,
        seconds,
    };
    let days: Vec<_> = days.into_iter().map(day).collect();
    let page = match kinds.is_empty() {
        true => t!(language, "stats-empty").into(),
        false => Page { text: standings::stats(language, &kinds), picture: Some(chart(language, &days)) },
    };
    exchange.show(page, vec![vec![Key::new(t!(language, "key-train"), Button::Drill(Drill::Next))]], None);
    Ok(())
}
