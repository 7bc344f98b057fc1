//! What a player is told when something has happened in their duel without them.

use jiff::SignedDuration;

use super::showing::show_board;
use crate::chat::core::{Button, Exchange};
use crate::chat::services::duels::DuelButton;
use crate::chat::services::matches;
use crate::game::{CLAIM_AFTER, DuelId, MatchId, Session, Silence};
use crate::render::{game, t};
use crate::store::Result;

/// A person who was shown their turn less than this long ago may be typing it.
const THINKING_TIME: SignedDuration = SignedDuration::from_mins(5);
/// A page that seemed to be waiting for a move may have lost its connection, so it is looked for again after this long.
const PAGE_CHECK_AFTER: SignedDuration = SignedDuration::from_mins(2);

pub fn begun(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let Some(session) = matches::get(exchange, MatchId::Duel(id))? else { return Ok(()) };
    exchange.say(game::introduction(exchange.language(), &session));
    present(exchange, id, session)
}

pub fn moved(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let Some(session) = matches::get(exchange, MatchId::Duel(id))? else { return Ok(()) };
    // A person who is at the app's board sees the move there. The result of the match is posted all the same.
    let person = exchange.event.person;
    let is_seen = session.is_on() && exchange.bot.watchers.has(person, session.id());
    if !is_seen {
        return present(exchange, id, session);
    }
    if session.is_to_act() {
        let at = exchange.now + PAGE_CHECK_AFTER;
        exchange.change(move |db| db.set_turn_alarm(id, person, Some(at)));
    }
    Ok(())
}

pub fn overdue(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let Some(session) = matches::get(exchange, MatchId::Duel(id))? else { return Ok(()) };
    let is_reminded = session.is_to_act() && session.duel().is_some_and(|duel| duel.silence == Silence::Reminded);
    if is_reminded {
        exchange.preface = t!(exchange.language(), "duel-reminder", hours = CLAIM_AFTER.as_hours());
    }
    if is_reminded || session.can_claim() { present(exchange, id, session) } else { Ok(()) }
}

/// Shows the board. While the person is on turn in another match, it only offers the board, so that what they type next
/// still goes to that match.
fn present(exchange: &mut Exchange, id: DuelId, session: Session) -> Result<()> {
    let is_being_played = |front: &Session| {
        let is_fresh = front.shown.is_some_and(|(_, at)| exchange.now.duration_since(at) < THINKING_TIME);
        front.id() != session.id() && front.is_to_act() && is_fresh
    };
    if !matches::load(exchange)?.as_ref().is_some_and(is_being_played) {
        return show_board(exchange, session);
    }
    let language = exchange.language();
    let text = t!(language, "duel-elsewhere", game = game::status(language, &session));
    exchange.show(text, vec![vec![Button::new(t!(language, "duel-key-open"), DuelButton::Open(id))]], None);
    Ok(())
}
