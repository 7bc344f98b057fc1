//! The button with which a person hands a misread message to the operator, who can then teach it to the reader.

use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Callback, Exchange, Next};
use crate::render::t;
use crate::store::Result;

/// A longer message teaches the reader nothing, so it gets no button.
const MAX_CHARACTERS: usize = 500;

#[derive(Serialize, Deserialize)]
pub struct HandOver(u32);

/// The button for the message that is being answered. Nothing of the message is stored until the button is pressed.
pub fn button(exchange: &mut Exchange) -> Option<Button> {
    let text = &exchange.event.message()?.text;
    let person = exchange.event.person;
    if person.is_anonymous() || !text.contains(char::is_alphabetic) || text.chars().count() > MAX_CHARACTERS {
        return None;
    }
    let id = exchange.random.u32(..);
    exchange.bot.unread.hold(id, person, text.clone());
    Some(Button::new(t!(exchange.language(), "key-hand-over"), HandOver(id)))
}

impl Callback for HandOver {
    const NAME: &'static str = "misread";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let language = exchange.language();
        let person = exchange.event.person;
        match exchange.bot.unread.text(self.0, person) {
            Some(text) => {
                exchange.change(move |db| db.save_misread(person, &text));
                exchange.note(t!(language, "handed-over"));
            }
            None => exchange.refuse(t!(language, "hand-over-gone")),
        }
        Ok(Next::Done)
    }
}
