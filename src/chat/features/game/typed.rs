//! Playing by text, and what other features hand over to the game.
//!
//! A game is in front while its board is the last position shown, or is replied to. Once another position or a review
//! has come between, only a text that can mean nothing else moves it.

use engine::Choice;
use nardy::{BAR, Move, Phase, Who};

use super::act::{Act, Press, Retyped};
use super::wish::Wish;
use super::words::Word;
use super::{answering, showing};
use crate::chat::features::review;
use crate::chat::{Exchange, Key, Receipt};
use crate::follow::Turn;
use crate::game::{Screen, Session, Stop, pairs_of};
use crate::notation::play::{self, Action};
use crate::notation::{self, Context, Intent, Query, Subject};
use crate::quiz::typed;
use crate::render::{Html, errors, names, t};
use crate::store::Result;

fn is_in_front(exchange: &Exchange, session: &Session) -> Result<bool> {
    let Some((query, at)) = session.shown else { return Ok(false) };
    if let Some(quoted) = exchange.quoted()? {
        return Ok(quoted == query);
    }
    if review::is_in_front(exchange)? {
        return Ok(false);
    }
    // A drill or a lesson shows a board without making it the person's position.
    let later = exchange.read(|db| db.last_shown(exchange.event.chat, at))?;
    Ok(exchange.implied()? == Some(query) && later.is_none_or(|later| later == query))
}

/// Whether a game that is not in front is still what the person is in the middle of.
fn is_at_hand(exchange: &Exchange, session: &Session) -> Result<bool> {
    Ok(showing::is_recent(exchange, session) && exchange.read(|db| db.trainee(exchange.event.person))?.open.is_none())
}

/// Takes a text that is meant for the game. Returns whether it did.
pub fn awaits(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let Some(session) = showing::load(exchange)? else { return Ok(false) };
    let is_in_front = is_in_front(exchange, &session)?;
    let board = showing::table(exchange, &session).query();
    let is_counting = matches!(session.stop(), Some(Stop::Count { .. })) && session.screen == Screen::Board;
    let spoken = match Word::heard(text) {
        Some(word) if is_in_front => word.at_the_board(&session),
        Some(word) => word.while_away(&session, is_at_hand(exchange, &session)?),
        None => None,
    };
    let lead = (is_in_front && is_counting).then(|| lead(exchange, text)).flatten().map(Act::Lead);
    if let Some(act) = spoken.or(lead) {
        return step(exchange, session, act).map(|()| true);
    }
    let setup = if session.screen == Screen::Setup { session.next } else { session.played().setup() };
    if let Some(wish) =
        is_in_front.then(|| Wish::at_the_board(text)).flatten().filter(|wish| wish.setup(setup) != setup)
    {
        if exchange.may_take_step(false)? {
            super::grant(exchange, session, &wish, wish.setup(setup))?;
        }
        return Ok(true);
    }
    let Some(action) = turn(exchange, text, board).filter(|_| !session.state().is_over()) else {
        return Ok(false);
    };
    match (act_of(exchange, &session, &action), is_in_front) {
        (Ok(act), true) => step(exchange, session, act)?,
        // The reader knows what else it might be.
        (Err(_), true) if notation::parse(text, exchange.defaults()).is_ok() => return Ok(false),
        (Err(problem), true) => exchange.refuse(problem),
        (Ok(act), false) if exchange.quoted()?.is_none() && is_whole_and_due(&session, &act) => {
            // With no other position in between, whatever has been shown since may be waiting for these words.
            let Some(other) = exchange.implied()?.filter(|&other| other != board) else { return Ok(false) };
            match elsewhere(text, other) {
                Some(text) => ask_where(exchange, Press(session.stamp, act), text),
                None => step(exchange, session, act)?,
            }
        }
        (_, false) => return Ok(false),
    }
    Ok(true)
}

/// An edited message takes no second step.
fn step(exchange: &mut Exchange, session: Session, act: Act) -> Result<()> {
    if exchange.may_take_step(false)? { answering::answer(exchange, session, act) } else { Ok(()) }
}

/// A text that is one turn, and no question about one.
fn turn(exchange: &Exchange, text: &str, board: Query) -> Option<Action> {
    let context = Context { defaults: exchange.defaults(), last: Some(board), is_seen: false };
    let is_turn = matches!(notation::read::<()>(text, context, std::iter::empty()), Intent::Turns | Intent::PlayOr(..));
    is_turn.then(|| play::parse(text, board)).flatten()
}

/// A turn as an act, or what is wrong with it. A play may be whole, or the next part of the one being entered.
fn act_of(exchange: &Exchange, session: &Session, action: &Action) -> std::result::Result<Act, Html> {
    let language = exchange.language();
    let state = session.state();
    let (written, moves, hits) = match action {
        Action::Double => return Ok(Act::Double),
        Action::Take => return Ok(Act::Take),
        Action::Pass => return Ok(Act::Pass),
        Action::Beaver => return Ok(Act::Beaver),
        Action::Play { dice, moves, hits } => (*dice, moves, *hits),
    };
    let Some(dice) = state.dice() else {
        return Err(t!(
            language,
            "game-refusal",
            why = if state.phase() == Phase::Doubled { "answer" } else { "roll" }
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

/// A turn in few words, if it may be meant for the `other` position.
fn elsewhere(text: &str, other: Query) -> Option<String> {
    let number = |point| other.number(Who::Mover, point);
    let step = |step: &Move| format!("{}/{} ", number(step.from), number(step.to));
    Some(match play::parse(text, other)? {
        Action::Play { dice, moves, hits } => {
            let (play, _) = other.position()?.find_play(&moves, hits, dice.or(other.dice)).ok()?;
            play.moves().iter().map(step).collect()
        }
        Action::Double => "double".to_owned(),
        Action::Take => "take".to_owned(),
        Action::Pass => "pass".to_owned(),
        Action::Beaver => "beaver".to_owned(),
    })
}

/// Asks whether a turn is made in the game, or in the other position.
fn ask_where(exchange: &mut Exchange, in_game: Press, text: String) {
    let language = exchange.language();
    let keys = [
        Key::new(t!(language, "game-key-here"), in_game),
        Key::new(t!(language, "game-key-elsewhere"), Retyped::Play(text)),
    ];
    exchange.ask(t!(language, "game-where"), keys.map(|key| vec![key]).into());
}

/// The person's lead in pips: `+7`, «отстаю на 5», «поровну», or both counts.
fn lead(exchange: &Exchange, text: &str) -> Option<i32> {
    typed::figure(text).map(|figure| figure.value).or_else(|| {
        let query = notation::parse(text, exchange.defaults()).ok()?.query;
        let Subject::Pips(_, pips) = query.subject else { return None };
        let [mine, theirs] = query.writer.first(pips);
        (mine.min(theirs) > BAR.into()).then(|| theirs as i32 - mine as i32)
    })
}

/// Makes in the game what `/play`, or a key under a card, would do to its board. Returns whether the board is the game's.
pub fn claims_turns(exchange: &mut Exchange, turns: &[Turn]) -> Result<bool> {
    let is_its_board = |session: &Session| {
        !session.state().is_over()
            && session.shown.zip(turns.first()).is_some_and(|((query, _), turn)| query == turn.before)
    };
    let Some(session) = showing::load(exchange)?.filter(is_its_board) else { return Ok(false) };
    let action = |turn: &Turn| match turn.choice {
        Choice::Play(play) => {
            let rolls = &turn.rolls;
            let dice = session.state().dice().filter(|dice| rolls.contains(dice)).or(rolls.first().copied());
            Action::Play { dice, moves: play.moves().to_vec(), hits: play.hits() }
        }
        Choice::NoDouble => Action::Play { dice: None, moves: Vec::new(), hits: Default::default() },
        Choice::Double => Action::Double,
        Choice::Take => Action::Take,
        Choice::Pass => Action::Pass,
        Choice::Beaver => Action::Beaver,
    };
    let act = match turns {
        [only] => act_of(exchange, &session, &action(only)),
        _ => Err(t!(exchange.language(), "game-one-turn")),
    };
    match act {
        Ok(act) => step(exchange, session, act)?,
        Err(problem) => exchange.refuse(problem),
    }
    Ok(true)
}

/// Takes back a choice, if the game is in front. Returns whether it is.
pub fn claims_undo(exchange: &mut Exchange) -> Result<bool> {
    let Some(session) = showing::load(exchange)? else { return Ok(false) };
    if !is_in_front(exchange, &session)? {
        return Ok(false);
    }
    match session.screen {
        Screen::Board if session.can_take_back() => answering::answer(exchange, session, Act::Back)?,
        Screen::Board => exchange.refuse(t!(exchange.language(), "nothing-to-undo")),
        _ => answering::answer(exchange, session, Act::Open(Screen::Board))?,
    }
    Ok(true)
}

/// An answer of any other feature's about the game's position is help with it.
pub fn notice_help(exchange: &mut Exchange) -> Result<()> {
    let shown = |receipt| if let Receipt::Card(card) = receipt { card.query?.position() } else { None };
    let boards: Vec<_> = exchange.outcome.replies.iter().filter_map(|reply| shown(reply.receipt?)).collect();
    let session = if boards.is_empty() { None } else { showing::load(exchange)? };
    let is_told = |session: &Session| {
        let position = session.state().position().plain();
        !session.state().is_over() && boards.iter().any(|&board| board == position || board == position.flipped())
    };
    if let Some(mut session) = session.filter(is_told) {
        session.note_help();
        showing::save(exchange, session);
    }
    Ok(())
}
