//! Telling a person why a position was not understood, and offering what they may have meant.

use language::{CommandName, Error, Fault, Query};

use super::hand_over;
use crate::chat::core::{Button, Exchange, Keyboard, Open, View};
use crate::render::{Doc, Language, errors, t};

/// In characters: what a button on a phone shows whole.
const MAX_LABEL_LENGTH: usize = 24;

/// A question has at most this many buttons.
pub const MAX_BUTTONS: usize = 3;

/// Explains an error, with a button for each reading that the person may have meant.
pub fn unreadable(exchange: &mut Exchange, view: View, error: &Error) {
    unclear(exchange, view, error, &error.fault.readings());
}

/// Explains an error in a position that was to be put to a chat. It offers no reading as a button, since that reading's
/// card would give the answer away.
pub fn unreadable_question(exchange: &mut Exchange, error: &Error) {
    let language = exchange.language();
    let advice = if error.fault.readings().is_empty() { Doc::default() } else { t!(language, "resend-reading") };
    exchange.refuse(Doc::paragraphs([errors::error(language, error), advice]));
}

/// Explains an error, with a button for each of the `nearest` texts that would have been understood.
pub fn unclear(exchange: &mut Exchange, view: View, error: &Error, nearest: &[Query]) {
    let language = exchange.language();
    let mut text = errors::error(language, error);
    let mut buttons = match &error.fault {
        Fault::SharedPoint(_, Some(other)) => {
            let label = t!(language, "key-read-in", numbering = other.viewpoint.numbering.name());
            vec![vec![Button::new(label, Open(view.of_writer(other.viewpoint.writer), **other))]]
        }
        Fault::NoPosition => vec![first_steps(exchange)],
        Fault::Ambiguous(_) | Fault::AmbiguousOrder(_) => reading_buttons(language, view, nearest, 1),
        _ => {
            if !nearest.is_empty() {
                let perhaps = Doc::lines([t!(language, "perhaps"), errors::readings(language, nearest, 1)]);
                text = Doc::paragraphs([text, perhaps]);
            }
            reading_buttons(language, view, nearest, 1)
        }
    };
    let is_refusal = error.fault == Fault::NoPosition || buttons.is_empty();
    if error.fault.is_about_words() && buttons.len() < MAX_BUTTONS {
        buttons.extend(hand_over::button(exchange).map(|button| vec![button]));
    }
    if is_refusal {
        exchange.refuse_with(text, buttons);
    } else {
        exchange.ask(text, buttons);
    }
}

/// What somebody whose message had no position in it may have wanted.
fn first_steps(exchange: &Exchange) -> Vec<Button> {
    let language = exchange.language();
    let mut buttons = vec![Button::command(t!(language, "key-help"), CommandName::Help)];
    if !exchange.in_group() {
        buttons.push(Button::command(t!(language, "key-train"), CommandName::Train));
        buttons.push(Button::command(t!(language, "key-game-short"), CommandName::Game));
    }
    buttons
}

/// A button for each reading, numbered from `first`: its own text where that fits.
pub fn reading_buttons(language: Language, view: View, readings: &[Query], first: u8) -> Keyboard {
    let button = |(&query, number): (&Query, u8)| {
        let text = query.to_string();
        let label = if text.chars().count() <= MAX_LABEL_LENGTH {
            t!(language, "key-reading-text", number = number, query = text)
        } else if let Some(dice) = query.subject.dice {
            t!(language, "key-reading-dice", number = number, dice = dice.to_string())
        } else {
            t!(language, "key-reading", number = number)
        };
        vec![Button::new(label, Open(view.of_writer(query.viewpoint.writer), query))]
    };
    readings.iter().zip(first..).map(button).collect()
}
