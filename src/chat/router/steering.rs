//! Intents that are about the page in sight, such as «назад», «не понял» or the label of one of its buttons.

use language::Intent;
use language::game::{BoardWord, MatchInput};
use language::show::{Page, Target};
use language::steering::Steering;

use super::dispatch;
use crate::chat::core::{Button, Callback, Exchange, Next, Show, View, callback, screens};
use crate::chat::features::{learn, rulebook, train};
use crate::chat::services::links::Undo;
use crate::chat::services::{positions, reviews};
use crate::follow::same_turn;
use crate::store::{Activity, Result};

/// The labels of the buttons in sight. Only a new message in a private chat is sure to be about the latest page, since
/// a reply names its own subject.
pub fn labels(exchange: &Exchange) -> Result<Option<Vec<String>>> {
    let is_new = exchange.event.message().is_some_and(|message| !message.edited && message.reply_to.is_none());
    if !is_new || exchange.in_group() {
        return Ok(None);
    }
    Ok(Some(screens::latest(exchange)?.into_iter().map(|button| button.label).collect()))
}

/// Presses the button that has this place among the [`labels`].
pub fn press_label(exchange: &mut Exchange, place: usize) -> Result<Next> {
    let buttons = screens::latest(exchange)?;
    press(exchange, buttons.get(place))
}

fn press(exchange: &mut Exchange, button: Option<&Button>) -> Result<Next> {
    let Some(button) = button else { return Ok(Next::Declined) };
    dispatch::press(exchange, &button.data).map(Next::from)
}

/// Answers a word of steering. It declines one that the page in sight gives no meaning.
pub fn follow(exchange: &mut Exchange, word: Steering) -> Result<Next> {
    let buttons = screens::latest(exchange)?;
    if rulebook::steer(exchange, word)? || learn::steer(exchange, word, &buttons)? || train::steer(exchange, word)? {
        return Ok(Next::Done);
    }
    let ending_in = |sign| buttons.iter().find(|button| button.label.ends_with(sign));
    match (word, exchange.focus.unwrap_or_default().activity) {
        (Steering::Back, Activity::Review) => {
            let to_mistake = reviews::open_mistake(exchange)?.map(|open| open.button);
            press(exchange, to_mistake.as_ref().filter(|button| buttons.contains(button)))
        }
        // A review, a match and a drill have their own meanings for these words.
        (_, Activity::Review) | (Steering::Next, Activity::Match | Activity::Drill) => Ok(Next::Declined),
        (Steering::Back, activity) => go_back(exchange, &buttons, activity),
        (Steering::More, _) => press(exchange, ending_in('▸')),
        (Steering::Next, _) => press(exchange, ending_in('→')),
        _ => Ok(Next::Declined),
    }
}

/// Leaves the page in sight. It declines where there is no page to leave, so that «назад» takes a step back instead.
fn go_back(exchange: &mut Exchange, buttons: &[Button], activity: Activity) -> Result<Next> {
    if let Some(button) = buttons.iter().find(|button| button.label.starts_with(['←', '◂'])) {
        return press(exchange, Some(button));
    }
    let Some(present) = positions::followed(exchange)?.map(|followed| followed.query) else {
        return Ok(Next::Declined);
    };
    let leads_to_present = |button: &Button| match callback::payload_of(&button.data) {
        Some(Show(View::Card, query)) => same_turn(query, present),
        _ => false,
    };
    // A page that only speaks of the present position, as the answer to «а если 13/7?» does, has made no step to undo.
    let has_made_step = buttons.iter().any(|button| button.data == Undo(present).data());
    Ok(if has_made_step || !buttons.iter().any(leads_to_present) {
        Next::Declined
    } else if activity == Activity::Match {
        Intent::InMatch(MatchInput::Word(BoardWord::Return)).into()
    } else {
        Intent::Show(Page::Card, Target::Last).into()
    })
}
