//! What a player is told when something has happened in their duel without them.

use jiff::SignedDuration;

use super::showing::show_board;
use crate::chat::core::{Button, Exchange};
use crate::chat::services::duels::DuelButton;
use crate::chat::services::{matches, news};
use crate::game::{CLAIM_AFTER, DuelId, MatchId, Session, Silence};
use crate::render::{game, t};
use crate::store::{Activity, Result};

/// A page that seemed to be waiting for a move may have lost its connection, so it is looked for again after this long.
const PAGE_CHECK_AFTER: SignedDuration = SignedDuration::from_mins(2);

pub fn begun(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let Some(session) = matches::get(exchange, MatchId::Duel(id))? else { return Ok(()) };
    exchange.say(game::introduction(exchange.language(), &session));
    // Whoever has just asked for a duel has done with the position or the review that they were looking at.
    if matches!(news::would_interrupt(exchange, session.id())?, Some(Activity::Position | Activity::Review)) {
        return show_board(exchange, session);
    }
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

/// Shows the board, or only offers it, so that what the person types next still goes where they mean it to.
fn present(exchange: &mut Exchange, id: DuelId, session: Session) -> Result<()> {
    let Some(interrupted) = news::would_interrupt(exchange, session.id())? else {
        return show_board(exchange, session);
    };
    let language = exchange.language();
    let status = game::status(language, &session);
    let text = t!(language, "duel-elsewhere", in_match = interrupted == Activity::Match, game = status);
    exchange.show(text, vec![vec![Button::new(t!(language, "duel-key-open"), DuelButton::Open(id))]], None);
    Ok(())
}
