//! The end of a followed game under the draw rule: asking how the second player's last roll went.

use nardy::{Dice, Position, Who};
use serde::{Deserialize, Serialize};

use super::play::{by_button, turn_leaving};
use crate::chat::{Button, ButtonKind, Exchange, Feature, Key, Receipt};
use crate::follow::{Followed, Turn};
use crate::notation::{self, Query};
use crate::render::{Html, t};
use crate::store::Result;

pub const FEATURE: Feature =
    Feature { buttons: &[ButtonKind::of::<LastRoll>()], awaits: Some(awaits), ..Feature::EMPTY };

#[rustfmt::skip]
const ANSWERS: [(bool, &[&str]); 2] = [
    (true, &["да", "да ничья", "да снял*", "ничья", "снял*", "он снял", "снял* все", "он снял все", "yes", "draw"]),
    (false, &["нет", "не снял*", "он не снял", "не хватило", "no"]),
];

/// Bears off with the query's roll, and says whether the other side's last roll has drawn.
#[derive(Serialize, Deserialize)]
struct LastRoll(Query, bool);

impl Button for LastRoll {
    const NAME: &'static str = "last";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, draws) = self;
        let turn = turn_leaving(query, Position::is_over).and_then(|turn| turn.with_last_roll(draws).ok());
        by_button(exchange, query, turn)
    }
}

/// The last of the `turns` is made only when it is known how the game has ended. So many `throws` of 36 draw.
pub fn ask(exchange: &mut Exchange, turns: &[Turn], lead: Html, throws: u32) -> Result<()> {
    let language = exchange.language();
    let [earlier @ .., Turn { before, rolls, .. }] = turns else { return Ok(()) };
    let query = Query { dice: rolls.first().copied(), ..*before };
    let question = t!(language, "play-last-roll", mine = query.writer == Who::Other, throws = throws);
    let key = |draws: bool| Key::new(t!(language, "key-last-roll", draws = draws), LastRoll(query, draws));
    let receipt = Receipt::Card(exchange.card(Some(query)));
    exchange.show(Html::paragraphs([lead, question]), vec![[true, false].map(key).into()], Some(receipt));
    exchange.update_followed(query, |followed| followed.await_last_roll(earlier, query))
}

/// Takes an answer in words, or the roll itself. Returns whether it did.
fn awaits(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let Some(query) = exchange.followed()?.filter(Followed::awaits_last_roll).map(|game| game.query) else {
        return Ok(false);
    };
    let phrases = ANSWERS.iter().flat_map(|&(draws, phrases)| phrases.iter().map(move |&phrase| (draws, phrase)));
    let said = notation::spoken(text, phrases).filter(|spoken| spoken.rest.is_empty()).map(|spoken| spoken.meaning);
    let rolled = || {
        let dice = roll(text, query.turn_passed())?;
        Some(query.position()?.flipped().drawing_rolls().any(|drawing| drawing == dice))
    };
    match said.or_else(rolled) {
        Some(draws) if exchange.implied()? == Some(query) => LastRoll(query, draws).press(exchange).map(|()| true),
        _ => Ok(false),
    }
}

/// The roll that a text gives for a `board`, even if it could be something else as well.
fn roll(text: &str, board: Query) -> Option<Dice> {
    let readings = match notation::amend(text, board)? {
        Ok(change) => vec![change.reading.query],
        Err(error) => error.fault.readings(),
    };
    readings.into_iter().find_map(|reading| reading.dice)
}
