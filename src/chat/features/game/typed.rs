//! Playing the match by text.
//!
//! Once another position or a review has taken the focus, only a text that can mean nothing else moves the match.

use language::game::MatchInput;
use language::play::WrittenAction;
use language::{Focus, Query};
use nardy::{Move, Phase};

use super::act::{self, Act, Retyped};
use super::{answering, showing, words};
use crate::chat::core::{Button, Exchange, Next, focus};
use crate::chat::services::{matches, positions};
use crate::game::{Screen, Session, Stop, pairs_of};
use crate::render::{Doc, errors, names, t};
use crate::store::{Activity, Result};

fn is_in_focus(exchange: &Exchange, session: &Session) -> bool {
    focus::is_on(exchange, Activity::Match, session.shown.map(|(query, _)| query))
}

pub fn focus(exchange: &Exchange) -> Result<Option<Focus>> {
    let Some(session) = matches::load(exchange)? else { return Ok(None) };
    let asks_lead = matches!(session.stop(), Some(Stop::Count { .. })) && session.screen == Screen::Board;
    Ok(is_in_focus(exchange, &session).then_some(Focus::Match { asks_lead }))
}

/// The board of the person's match, if they have one.
pub fn board(exchange: &Exchange) -> Result<Option<Query>> {
    Ok(matches::load(exchange)?.map(|session| showing::table(exchange, &session).query()))
}

/// Does what a message asks of the match. It declines what does not apply as the match stands.
pub fn take(exchange: &mut Exchange, input: MatchInput) -> Result<Next> {
    let Some(session) = matches::load(exchange)? else { return Ok(Next::Declined) };
    let is_playable = !session.state().is_over();
    let act = match input {
        MatchInput::Word(word) if is_in_focus(exchange, &session) => words::at_the_board(word, &session),
        MatchInput::Word(word) => {
            let is_drilling = exchange.focus.is_some_and(|focus| focus.activity == Activity::Drill);
            words::while_away(word, &session, matches::is_recent(exchange, &session) && !is_drilling)
        }
        MatchInput::Lead(lead) => Some(Act::Lead(lead)),
        MatchInput::Options(_) if session.is_duel() => None,
        MatchInput::Options(options) => {
            let setup = if session.screen == Screen::Setup { session.next } else { session.played().setup() };
            let changed = super::with_options(&options, setup);
            if changed != setup {
                super::apply_options(exchange, session, &options, changed)?;
            }
            return Ok(Next::done_if(changed != setup));
        }
        MatchInput::Turn { action, is_also_position } if is_playable => match act_of(exchange, &session, &action) {
            Err(problem) if !is_also_position || session.is_waiting() => {
                exchange.refuse(problem);
                return Ok(Next::Done);
            }
            act => act.ok(),
        },
        MatchInput::TurnFromAway { action, other } if is_playable && positions::quoted(exchange)?.is_none() => {
            let act = act_of(exchange, &session, &action).ok().filter(|act| is_whole_and_due(&session, act));
            match (act, other) {
                (Some(act), Some(other)) => {
                    ask_where(exchange, &session, act, other);
                    return Ok(Next::Done);
                }
                (act, _) => act,
            }
        }
        MatchInput::Turn { .. } | MatchInput::TurnFromAway { .. } => None,
    };
    let Some(act) = act else { return Ok(Next::Declined) };
    answering::answer(exchange, session, act)
}

/// A turn as an act, or what is wrong with it. A play may be whole, or the next part of the one being entered.
fn act_of(exchange: &Exchange, session: &Session, action: &WrittenAction) -> std::result::Result<Act, Doc> {
    let language = exchange.language();
    let state = session.state();
    if session.is_proposed() {
        return Err(t!(language, "game-not-started"));
    }
    if session.is_waiting() {
        return Err(t!(language, "duel-not-your-turn"));
    }
    let (written, moves, hits) = match action {
        WrittenAction::Double => return Ok(Act::Double),
        WrittenAction::Take => return Ok(Act::Take),
        WrittenAction::Pass => return Ok(Act::Pass),
        WrittenAction::Beaver => return Ok(Act::Beaver),
        WrittenAction::Play { dice, moves, hits } => (*dice, moves, *hits),
    };
    let Some(dice) = state.dice() else {
        return Err(t!(
            language,
            "game-refusal",
            why = if state.phase() == Phase::Doubled { "answer" } else { "roll" },
            bot = !session.is_duel()
        ));
    };
    if written.is_some_and(|written| written != dice) {
        return Err(t!(language, "game-other-dice", dice = names::dice(dice)));
    }
    let entered = session.entry().map(|entry| entry.made().to_vec()).unwrap_or_default();
    let whole = |moves: &[Move]| state.position().find_play(moves, hits, Some(dice));
    match whole(&[&entered[..], moves].concat()).or_else(|_| whole(moves)) {
        Ok((play, _)) => Ok(Act::Play(pairs_of(play.moves()))),
        Err(_) if !moves.is_empty() && session.entry_with(moves).is_some() => Ok(Act::Move(pairs_of(moves))),
        Err(illegal) => Err(errors::illegal(language, showing::table(exchange, session).query(), illegal)),
    }
}

fn is_whole_and_due(session: &Session, act: &Act) -> bool {
    match act {
        Act::Double => session.played().has_cube_decision(),
        Act::Take | Act::Pass | Act::Beaver => session.state().phase() == Phase::Doubled,
        _ => matches!(act, Act::Play(_)),
    }
}

/// Asks whether a turn is made in the game, or in the other position.
fn ask_where(exchange: &mut Exchange, session: &Session, act: Act, text: String) {
    let language = exchange.language();
    let bot = !session.is_duel();
    let buttons = [
        act::button(session, t!(language, "game-key-here", bot = bot), act),
        Button::new(t!(language, "game-key-elsewhere"), Retyped::Play(text)),
    ];
    exchange.ask(t!(language, "game-where", bot = bot), buttons.map(|button| vec![button]).into());
}

/// Says that a greeting at a duel's board does not reach the opponent. Returns whether the person is at such a board.
pub fn answer_greeting(exchange: &mut Exchange) -> Result<bool> {
    let is_at_duel = |session: Session| session.is_duel() && is_in_focus(exchange, &session);
    let applies = matches::load(exchange)?.is_some_and(is_at_duel);
    if applies {
        exchange.say(t!(exchange.language(), "duel-no-relay"));
    }
    Ok(applies)
}

/// Takes back a choice, if the game is in focus. Returns whether it is.
pub fn undo(exchange: &mut Exchange) -> Result<bool> {
    let Some(session) = matches::load(exchange)? else { return Ok(false) };
    if !is_in_focus(exchange, &session) || session.is_proposed() {
        return Ok(false);
    }
    match session.screen {
        Screen::Board if session.can_take_back() || session.is_duel() => answering::act(exchange, session, Act::Back)?,
        Screen::Board => exchange.refuse(t!(exchange.language(), "nothing-to-undo")),
        _ => answering::act(exchange, session, Act::Open(Screen::Board))?,
    }
    Ok(true)
}
