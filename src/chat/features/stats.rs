//! `/stats`

use language::CommandName;
use nardy::Game;

use crate::chat::core::{Access, Button, Command, Exchange, Feature, Topic};
use crate::chat::services::drills::{self, Drill};
use crate::render::picture::{Day, chart};
use crate::render::review::form;
use crate::render::{Doc, Page, game, standings, t, training};
use crate::review::Form;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Learning),
        access: Access::PrivateChat,
        ..Command::new(CommandName::Stats)
    }],
    ..Feature::EMPTY
};

/// The days of training on the chart.
const DAYS: u32 = 10;

pub fn run(exchange: &mut Exchange) -> Result<()> {
    let (language, person) = (exchange.language(), exchange.event.person);
    let (kinds, days) = exchange.read(|db| Ok((db.stats_by_kind(person)?, db.stats_by_day(person, DAYS)?)))?;
    let day = |(date, accuracy, seconds): (String, f32, f32)| Day {
        label: date.rsplit('-').take(2).collect::<Vec<_>>().join("."),
        accuracy,
        seconds,
    };
    let days: Vec<_> = days.into_iter().map(day).collect();
    let record = game::record(language, &exchange.read(|db| db.results(person))?);
    let has_record = !record.is_empty();
    if has_record {
        exchange.say(record);
    }
    let has_matches = show_form(exchange)? || has_record;
    let page = match kinds.is_empty() {
        true if has_matches => return Ok(()),
        true => t!(language, "stats-empty").into(),
        false => {
            let today = drills::today(exchange)?;
            let streak = training::streak(language, exchange.read(|db| db.streak(person, today))?.days);
            Page {
                text: Doc::lines([standings::stats(language, &kinds), streak]),
                picture: Some(chart(language, &days)),
            }
        }
    };
    exchange.show(page, vec![vec![Button::new(t!(language, "key-train"), Drill::Next)]], None);
    Ok(())
}

/// Shows the person's PR over time, a page for each game. Returns whether they have any.
fn show_form(exchange: &mut Exchange) -> Result<bool> {
    let language = exchange.language();
    let performances = exchange.read(|db| db.performances(exchange.event.person))?;
    let schedule = exchange.read(|db| db.schedule(exchange.event.chat))?;
    let forms = Game::BOTH.map(|game| Some((game, Form::of(performances.iter().filter(|(_, one)| one.game == game))?)));
    for (game, form) in forms.iter().flatten() {
        let buttons = vec![vec![Button::new(t!(language, "key-review-train"), Drill::Mistakes)]];
        exchange.show(form::page(language, *game, form, |at| schedule.day(at)), buttons, None);
    }
    Ok(forms.iter().any(Option::is_some))
}
