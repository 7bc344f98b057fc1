//! A pressed button. Its data may be stale or forged, so it is checked like typed text.

use super::commands::{analyse, daily, editor, export, help, learn, play, quiz, rollout, settings, top, train};
use super::views::Extras;
use super::{Button, Exchange, Shown};
use crate::quiz::Question;
use crate::render::t;
use crate::store::{Followed, Result};

pub fn press(exchange: &mut Exchange, on: Option<Shown>, data: &str) -> Result<()> {
    let Some(button) = Button::read(data) else {
        exchange.refuse(t!(exchange.language(), "stale-button"));
        return Ok(());
    };
    if button.is_for_admins() && !exchange.insists_on_admin() {
        return Ok(());
    }
    if matches!(button, Button::View(..) | Button::Change(..) | Button::Set(_) | Button::Daily(_) | Button::Top(_)) {
        exchange.replaces = on;
    }
    match button {
        Button::View(view, query) => drop(exchange.view(view, &query.into(), Extras::default())?),
        Button::Change(view, query) => {
            let board = |query: crate::notation::Query| {
                (query.position().map(Question::fingerprint_of), query.pips().map(|[a, b]| a + b))
            };
            if exchange.view(view, &query.into(), Extras::default())?
                && let Some(game) = exchange.followed()?.filter(|game| board(game.query) == board(query))
            {
                exchange.save_followed(Followed { query, ..game });
            }
        }
        Button::Open(view, query) => analyse::typed(exchange, view, &query.into())?,
        Button::Play(query, side) => play::chosen(exchange, query, side)?,
        Button::Take(query, take) => play::answered(exchange, query, take)?,
        Button::Undo(query) => play::undo(exchange, Some(query))?,
        Button::Rollout(query) => rollout::order(exchange, on, query)?,
        Button::Editor(query) => editor::offer(exchange, query)?,
        Button::Set(setting) => settings::set(exchange, setting),
        Button::Daily(change) => daily::adjust(exchange, change)?,
        Button::Drill(drill) => train::press(exchange, on, drill)?,
        Button::Top(period) => top::show(exchange, period)?,
        Button::Export => export::run(exchange)?,
        Button::Quiz => quiz::run(exchange, "")?,
        Button::Help => help::help(exchange),
        Button::Lessons => learn::run(exchange, ""),
        Button::Lesson(id) => learn::run(exchange, &id),
        Button::Task(id) => learn::task(exchange, &id),
    }
    Ok(())
}
