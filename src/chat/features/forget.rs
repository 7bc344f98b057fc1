//! `/forget`

use crate::chat::{Command, Exchange, Feature, Keys, Receipt, Topic};
use crate::render::t;
use crate::store::Result;

pub const FEATURE: Feature =
    Feature { commands: &[Command { help: Some(Topic::Chat), ..Command::new("forget", run) }], ..Feature::EMPTY };

fn run(exchange: &mut Exchange, _: &str) -> Result<()> {
    let person = exchange.event.person;
    if person.is_anonymous() {
        exchange.refuse(t!(exchange.language(), "forget-anonymous"));
        return Ok(());
    }
    exchange.change(move |db| db.forget(person));
    exchange.outcome.erases = true;
    exchange.show(t!(exchange.language(), "forgotten"), Keys::new(), Some(Receipt::Farewell(person)));
    Ok(())
}
