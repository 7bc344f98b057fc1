//! News that comes unasked, and so must not take the focus from what a person is typing.

use jiff::{SignedDuration, Timestamp};

use super::matches;
use crate::chat::core::Exchange;
use crate::game::{MatchId, Session};
use crate::store::{Activity, Result};

/// A person who was shown something less than this long ago may be typing about it.
const THINKING_TIME: SignedDuration = SignedDuration::from_mins(5);

/// What news of a match would interrupt if it came with a board. Such news comes as a button instead.
pub fn would_interrupt(exchange: &Exchange, news_of: MatchId) -> Result<Option<Activity>> {
    let person = exchange.event.person;
    let is_fresh = |at: Timestamp| exchange.now.duration_since(at) < THINKING_TIME;
    let is_being_played =
        |front: Session| front.id() != news_of && front.is_to_act() && front.shown.is_some_and(|(_, at)| is_fresh(at));
    if matches::load(exchange)?.is_some_and(is_being_played) {
        return Ok(Some(Activity::Match));
    }
    let focus = exchange.read(|db| db.focus(exchange.event.chat, person))?;
    let Some((focus, _)) = focus.filter(|&(_, at)| is_fresh(at)) else { return Ok(None) };
    let is_under_way = match focus.activity {
        Activity::Match => false,
        Activity::Position => focus.query.is_some(),
        Activity::Drill => exchange.read(|db| db.trainee(person))?.open.is_some(),
        Activity::Exercise | Activity::Review | Activity::LastRoll => true,
    };
    Ok(is_under_way.then_some(focus.activity))
}
