//! `/top` and `/export`: a chat's league.

use language::CommandName;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Access, Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Topic};
use crate::chat::services::league;
use crate::chat::services::voting::MyPlace;
use crate::quiz::Period;
use crate::render::{standings, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { menu: Menu::FirstInGroups, help: Some(Topic::Learning), ..Command::new(CommandName::Top) },
        Command { access: Access::Admin, ..Command::new(CommandName::Export) },
    ],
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

pub fn show(exchange: &mut Exchange, period: Period) -> Result<()> {
    let language = exchange.language();
    let periods =
        Period::ALL.map(|other| Key::choice(standings::period_button(language, other), other == period, Top(other)));
    let keys = if exchange.in_channel()? {
        vec![vec![Key::new(t!(language, "key-my-place"), MyPlace)]]
    } else {
        vec![periods.into(), vec![Key::command(t!(language, "key-export"), CommandName::Export)]]
    };
    exchange.show(league::tables(exchange, exchange.event.chat, period)?, keys, None);
    Ok(())
}
