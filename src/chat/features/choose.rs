//! Questions about what an unclear message has meant, with a button for each clean text that it may stand for.

use language::{CommandName, split_command};

use crate::chat::core::{Button, Callback, CallbackKind, Exchange, Feature, Next};
use crate::chat::services::choices::{self, Chosen};
use crate::chat::services::hand_over::{self, HandOver};
use crate::chat::services::misreadings::MAX_BUTTONS;
use crate::render::{Doc, t};
use crate::store::Result;

pub const FEATURE: Feature =
    Feature { callbacks: &[CallbackKind::of::<Chosen>(), CallbackKind::of::<HandOver>()], ..Feature::EMPTY };

/// The most characters that a button on a phone shows whole.
const MAX_LABEL: usize = 24;

impl Callback for Chosen {
    const NAME: &'static str = "meant";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let language = exchange.language();
        let choices = exchange.read(|db| db.choices(exchange.event.chat, self.id))?;
        match choices.filter(|choices| self.index < choices.texts.len()) {
            None => exchange.refuse(t!(language, "stale-button")),
            Some(choices) if choices.person != exchange.event.person && !choices.person.is_anonymous() => {
                exchange.refuse(t!(language, "choice-not-yours"))
            }
            Some(choices) => {
                exchange.about = choices.about;
                return Ok(Next::Text(choices.texts[self.index].clone()));
            }
        }
        Ok(Next::Done)
    }
}

/// Asks which of some clean texts was meant.
pub fn ask(exchange: &mut Exchange, texts: Vec<String>) -> Result<()> {
    offer(exchange, t!(exchange.language(), "choice-question"), texts)
}

/// Agrees not to do what a message has denied. In private it offers that `request`, in case the reading is wrong.
pub fn accept_denial(exchange: &mut Exchange, request: Option<String>) -> Result<()> {
    let language = exchange.language();
    match request {
        Some(request) if !exchange.in_group() => offer(exchange, t!(language, "choice-denied-or"), vec![request])?,
        _ => exchange.refuse(t!(language, "choice-denied")),
    }
    Ok(())
}

fn offer(exchange: &mut Exchange, heading: Doc, mut texts: Vec<String>) -> Result<()> {
    let language = exchange.language();
    texts.truncate(MAX_BUTTONS);
    let mut lines = vec![heading];
    let mut options = Vec::new();
    for (text, number) in texts.iter().zip(1_usize..) {
        let command = split_command(text).and_then(|(name, _)| exchange.bot.command(CommandName::named(name)?));
        let description = command.filter(|command| command.help.is_some()).map(|command| command.description(language));
        lines.push(match description.clone() {
            Some(what) => t!(language, "choice-command", number = number, text = text.as_str(), what = what),
            None => t!(language, "choice-line", number = number, text = text.as_str()),
        });
        let label = if let Some(description) = description
            && !text.contains(' ')
        {
            description
        } else if text.chars().count() <= MAX_LABEL {
            t!(language, "key-reading-text", number = number, query = text.as_str())
        } else {
            t!(language, "key-reading", number = number)
        };
        options.push((label, text.clone()));
    }
    let mut buttons = choices::buttons(exchange, options)?;
    if buttons.len() < MAX_BUTTONS {
        buttons.extend(hand_over::button(exchange).map(|button| vec![button]));
    }
    exchange.ask(Doc::lines(lines), buttons);
    Ok(())
}

/// Offers a command that a message has mentioned.
pub fn ask_about_command(exchange: &mut Exchange, name: CommandName) {
    let language = exchange.language();
    let button = exchange.bot.command(name).map(|command| Button::command(command.description(language), command.id));
    let buttons = button.into_iter().chain(hand_over::button(exchange)).map(|button| vec![button]).collect();
    exchange.ask(t!(language, "perhaps-command"), buttons);
}
