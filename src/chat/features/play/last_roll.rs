//! The end of a followed game under the draw rule: asking how the second player's last roll went.

use language::{Focus, Query};
use nardy::{Position, Who};
use serde::{Deserialize, Serialize};

use super::{by_button, turn_leaving};
use crate::chat::core::{Button, Callback, Exchange, Next, Receipt, focus};
use crate::chat::services::positions;
use crate::follow::{Followed, Turn};
use crate::render::{Doc, t};
use crate::store::{Activity, Result};

/// Bears off with the query's roll, and says whether the other side's last roll has drawn.
#[derive(Serialize, Deserialize)]
pub struct LastRoll(Query, bool);

impl Callback for LastRoll {
    const NAME: &'static str = "last";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let Self(query, draws) = self;
        let turn = turn_leaving(query, Position::is_over).and_then(|turn| turn.with_last_roll(draws).ok());
        by_button(exchange, query, turn)
    }
}

/// The last of the `turns` is made only when it is known how the game has ended. So many `throws` of 36 draw.
pub fn ask(exchange: &mut Exchange, turns: &[Turn], lead: Doc, throws: u32) -> Result<()> {
    let language = exchange.language();
    let [earlier @ .., Turn { before, rolls, .. }] = turns else { return Ok(()) };
    let query = before.with_dice(rolls.first().copied());
    let question = t!(language, "play-last-roll", mine = query.viewpoint.writer == Who::Other, throws = throws);
    let button = |draws: bool| Button::new(t!(language, "key-last-roll", draws = draws), LastRoll(query, draws));
    let receipt = Receipt::Card(exchange.card_of(Activity::LastRoll, Some(query)));
    exchange.show(Doc::paragraphs([lead, question]), vec![[true, false].map(button).into()], Some(receipt));
    positions::update_followed(exchange, query, |followed| followed.await_last_roll(earlier, query))
}

/// The position whose last roll is being asked about, if that question is in focus.
fn open(exchange: &Exchange) -> Result<Option<Query>> {
    let query = positions::followed(exchange)?.filter(Followed::awaits_last_roll).map(|game| game.query);
    Ok(query.filter(|&query| focus::is_on(exchange, Activity::LastRoll, Some(query))))
}

pub fn focus(exchange: &Exchange) -> Result<Option<Focus>> {
    Ok(open(exchange)?.map(Focus::LastRoll))
}

/// Takes the answer, if the question is open.
pub fn take(exchange: &mut Exchange, draws: bool) -> Result<Next> {
    let Some(query) = open(exchange)? else { return Ok(Next::Declined) };
    LastRoll(query, draws).press(exchange)
}
