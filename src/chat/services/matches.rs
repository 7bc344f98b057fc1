//! The person's match against the bot, as far as other features need to know of it.

use engine::Choice;
use language::Query;
use language::play::WrittenAction;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange, focus};
use crate::follow::Turn;
use crate::game::Session;
use crate::render::t;
use crate::store::Result;

/// Shows the board again, below an answer about something else.
#[derive(Serialize, Deserialize)]
pub struct Resume;

/// A game is played in private alone.
pub fn load(exchange: &Exchange) -> Result<Option<Session>> {
    if exchange.in_group() { Ok(None) } else { exchange.read(|db| db.session(exchange.event.person)) }
}

pub fn save(exchange: &mut Exchange, session: Session) {
    let person = exchange.event.person;
    exchange.outcome.match_version = Some(exchange.match_version);
    exchange.change(move |db| db.save_session(person, &session));
}

/// Whether the match is on, and its board has been seen lately.
pub fn is_recent(exchange: &Exchange, session: &Session) -> bool {
    session.played().winner().is_none()
        && session.shown.is_some_and(|(_, at)| exchange.now.duration_since(at) < focus::LIFETIME)
}

/// The way back to such a match, for an answer about something else.
pub fn resume_button(exchange: &Exchange) -> Result<Option<Button>> {
    let session = load(exchange)?.filter(|session| is_recent(exchange, session));
    Ok(session.map(|_| Button::new(t!(exchange.language(), "game-key-return"), Resume)))
}

/// What a turn of a followed game would be in the match, if it is made on the match's board.
pub fn action_of(exchange: &Exchange, turn: &Turn) -> Result<Option<WrittenAction>> {
    let is_its_board =
        |session: &Session| !session.state().is_over() && session.shown.is_some_and(|(query, _)| query == turn.before);
    let Some(session) = load(exchange)?.filter(is_its_board) else { return Ok(None) };
    Ok(Some(match turn.choice {
        Choice::Play(play) => {
            let rolls = &turn.rolls;
            let dice = session.state().dice().filter(|dice| rolls.contains(dice)).or(rolls.first().copied());
            WrittenAction::Play { dice, moves: play.moves().to_vec(), hits: play.hits() }
        }
        Choice::NoDouble => WrittenAction::Play { dice: None, moves: Vec::new(), hits: Default::default() },
        Choice::Double => WrittenAction::Double,
        Choice::Take => WrittenAction::Take,
        Choice::Pass => WrittenAction::Pass,
        Choice::Beaver => WrittenAction::Beaver,
    }))
}

/// Notes that the person has been told about a position, in any chat, if it is the one in their match.
pub fn note_help(exchange: &mut Exchange, query: Query) -> Result<()> {
    let Some(board) = query.position() else { return Ok(()) };
    let person = exchange.event.person;
    let is_at_board = move |session: &Session| {
        let position = session.state().position().plain();
        !session.state().is_over() && (board == position || board == position.flipped())
    };
    if exchange.read(|db| db.session(person))?.as_ref().is_some_and(is_at_board) {
        // The match is read once more, since it may move on in the private chat while a group is being answered.
        exchange.note_aside(move |db| {
            let Some(mut session) = db.session(person)?.filter(is_at_board) else { return Ok(()) };
            session.note_help();
            db.save_session(person, &session)
        });
    }
    Ok(())
}
