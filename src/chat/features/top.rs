//! `/top` and `/export`: a chat's league.

use language::CommandName;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Topic};
use crate::chat::services::voting::MyPlace;
use crate::chat::services::{league, ratings};
use crate::quiz::Period;
use crate::render::{standings, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Learning), ..Command::new(CommandName::Top) },
        Command { access: Access::Admin, ..Command::new(CommandName::Export) },
    ],
    callbacks: &[CallbackKind::of::<Top>()],
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Top(Period);

impl Callback for Top {
    const NAME: &'static str = "top";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        show(exchange, self.0)
    }
}

pub fn show(exchange: &mut Exchange, period: Period) -> Result<()> {
    let language = exchange.language();
    let periods =
        Period::ALL.map(|other| Button::choice(standings::period_button(language, other), other == period, Top(other)));
    let mut buttons = if exchange.in_channel()? {
        vec![vec![Button::new(t!(language, "key-my-place"), MyPlace)]]
    } else {
        vec![periods.into(), vec![Button::command(t!(language, "key-export"), CommandName::Export)]]
    };
    let event = exchange.event;
    let has_ratings = exchange.read(|db| {
        if event.chat.is_group() {
            db.has_results(event.chat)
        } else {
            Ok(!db.rated_clubs(event.person, 1)?.is_empty())
        }
    })?;
    if has_ratings {
        buttons.push(vec![ratings::button(language)]);
    }
    exchange.show(league::tables(exchange, exchange.event.chat, period)?, buttons, None);
    Ok(())
}
