//! Words that are about the page in sight, such as «назад», «не понял» or the label of one of its buttons.

use language::glossary::GlossaryRequest;
use language::steering::{Steering, is_label};
use language::{Intent, Understanding};
use nardy::HEAD;

use super::dispatch;
use crate::chat::core::{Button, Exchange, screens};
use crate::chat::features::{glossary, learn, rulebook, train};
use crate::store::{Activity, Result};

/// Only a new message in a private chat is sure to be about the latest page. A command or a reply names its own subject.
pub fn applies(exchange: &Exchange, text: &str) -> bool {
    let is_new = exchange.event.message().is_some_and(|message| !message.edited && message.reply_to.is_none());
    is_new && !exchange.in_group() && !text.starts_with('/')
}

/// Answers a word of steering, if the page in sight gives it a meaning. Returns whether it did.
pub fn follow(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let Some(word) = Steering::read(text) else { return Ok(false) };
    let buttons = screens::latest(exchange)?;
    if rulebook::steer(exchange, word)? || learn::steer(exchange, word, &buttons)? || train::steer(exchange, word)? {
        return Ok(true);
    }
    let activity = exchange.focus.unwrap_or_default().activity;
    let is_meant = |button: &&Button| match (word, activity) {
        // A review, a match and a drill have their own meanings for these words.
        (_, Activity::Review) | (Steering::Next, Activity::Match | Activity::Drill) => false,
        (Steering::Back, _) => button.label.starts_with(['←', '◂']),
        (Steering::More, _) => button.label.ends_with('▸'),
        (Steering::Next, _) => button.label.ends_with('→'),
        _ => false,
    };
    let Some(button) = buttons.iter().find(is_meant) else { return Ok(false) };
    dispatch::press(exchange, &button.data).map(|()| true)
}

/// Answers a message that has no sure reading of its own by the page in sight. Returns whether it did.
pub fn rescue(exchange: &mut Exchange, text: &str, understanding: &Understanding) -> Result<bool> {
    let Some(best) = understanding.best() else { return Ok(false) };
    let is_vague = matches!(best, Intent::Courtesy(_) | Intent::Perhaps(_) | Intent::Choose(_));
    if (best.is_unclear() || is_vague || understanding.rewrite.is_some())
        && let Some(button) = screens::latest(exchange)?.iter().find(|button| is_label(text, &button.label))
    {
        return dispatch::press(exchange, &button.data).map(|()| true);
    }
    if !matches!(best, Intent::Unclear { .. }) {
        return Ok(false);
    }
    if let Ok(point @ 1..=HEAD) = text.parse::<u8>() {
        glossary::run(exchange, GlossaryRequest::Number(point.into()));
        return Ok(true);
    }
    Ok(!text.contains(char::is_numeric) && rulebook::explain(exchange))
}
