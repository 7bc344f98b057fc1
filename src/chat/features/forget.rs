//! `/forget`: erases all that is stored about a person, once they have confirmed it.

use language::CommandName;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, CallbackKind, Command, Exchange, Feature, Keyboard, Receipt, Topic};
use crate::chat::services::duels;
use crate::render::t;
use crate::store::{PersonId, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Chat), ..Command::new(CommandName::Forget) }],
    callbacks: &[CallbackKind::of::<Answer>()],
    ..Feature::EMPTY
};

/// An answer to "Erase your data?". It names who was asked, so that nobody else in a group can give it.
#[derive(Serialize, Deserialize)]
struct Answer {
    asked: PersonId,
    erase: bool,
}

pub fn ask(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let asked = exchange.event.person;
    if asked.is_anonymous() {
        exchange.refuse(t!(language, "forget-anonymous"));
        return Ok(());
    }
    let erase = Button::new(t!(language, "key-forget"), Answer { asked, erase: true });
    let keep = Button::new(t!(language, "key-keep-data"), Answer { asked, erase: false });
    exchange.ask(t!(language, "forget-question"), vec![vec![erase, keep]]);
    Ok(())
}

impl Callback for Answer {
    const NAME: &'static str = "forget";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let language = exchange.language();
        let person = exchange.event.person;
        if person != self.asked {
            exchange.refuse(t!(language, "forget-not-yours"));
            return Ok(());
        }
        exchange.in_place();
        if self.erase {
            exchange.bot.unread.forget(person);
            duels::leave_all(exchange)?;
            exchange.change(move |db| db.forget(person));
            exchange.outcome.erases = true;
            exchange.show(t!(language, "forgotten"), Keyboard::new(), Some(Receipt::Farewell(person)));
        } else {
            exchange.say(t!(language, "forget-cancelled"));
        }
        Ok(())
    }
}
