//! `/top`

use language::CommandName;
use serde::{Deserialize, Serialize};

use crate::chat::voting::MyPlace;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Topic};
use crate::quiz::{Mode, Period};
use crate::render::{Html, standings, t};
use crate::store::{ChatId, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { menu: Menu::FirstInGroups, help: Some(Topic::Learning), ..Command::new(CommandName::Top) }],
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

/// Both leagues of a chat.
pub fn tables(exchange: &Exchange, chat: ChatId, period: Period) -> Result<Html> {
    let (daily, rounds) = exchange.read(|db| {
        let schedule = db.schedule(chat)?;
        let table = |mode| db.standings(chat, &period.key(schedule.day(exchange.now)), mode, schedule.posted, PLACES);
        Ok((table(Mode::Daily)?, table(Mode::Round)?))
    })?;
    Ok(standings::top(exchange.language(), period, &daily, &rounds))
}

pub fn show(exchange: &mut Exchange, period: Period) -> Result<()> {
    let language = exchange.language();
    let periods =
        Period::ALL.map(|other| Key::choice(standings::period_button(language, other), other == period, Top(other)));
    let keys = match exchange.in_channel()? {
        true => vec![vec![Key::new(t!(language, "key-my-place"), MyPlace)]],
        false => vec![periods.into(), vec![Key::command(t!(language, "key-export"), "export")]],
    };
    exchange.show(tables(exchange, exchange.event.chat, period)?, keys, None);
    Ok(())
}
