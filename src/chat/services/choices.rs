//! Buttons that each stand for a clean text. The text is stored because it may not fit in a button, and is read afresh,
//! with all the checks of a typed one, when the button is pressed.

use serde::{Deserialize, Serialize};

use super::positions;
use crate::chat::core::{Button, Exchange, Keyboard};
use crate::render::Doc;
use crate::store::{Choices, Result};

#[derive(Serialize, Deserialize)]
pub struct Chosen {
    pub id: u32,
    pub index: usize,
}

/// A row for each pair of a label and a text. Only the event's person may press them.
pub fn buttons(exchange: &mut Exchange, options: Vec<(Doc, String)>) -> Result<Keyboard> {
    let id = exchange.random.u32(..);
    let (labels, texts): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let choices = Choices { person: exchange.event.person, texts, about: positions::quoted(exchange)? };
    let chat = exchange.event.chat;
    let now = exchange.now;
    exchange.note_aside(move |db| db.save_choices(chat, id, &choices, now));
    Ok(labels.into_iter().enumerate().map(|(index, label)| vec![Button::new(label, Chosen { id, index })]).collect())
}
