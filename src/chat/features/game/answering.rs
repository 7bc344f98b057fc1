//! What comes of each act.

use engine::{Choice, Depth};
use nardy::{Action, GameStep, Point, Refusal};

use super::act::Act;
use super::buttons::Advice;
use super::showing::{page, record, show, show_board, show_terms, table};
use super::{challenges, starting};
use crate::chat::core::{Exchange, Keyboard, Next};
use crate::chat::services::{analyse, matches};
use crate::game::{Depths, Entry, MatchId, Screen, Session, Setting, Stop, TurnAction, moves_of};
use crate::render::{Doc, game, t, why};
use crate::store::{Result, Results};

/// Answers a button of a board. One that is out of date changes nothing, and shows the present board if the person
/// may not have seen that.
pub fn press(exchange: &mut Exchange, id: MatchId, version: u16, act: Act) -> Result<Next> {
    let language = exchange.language();
    let Some(session) = matches::get(exchange, id)? else {
        exchange.refuse(t!(language, "game-stale"));
        return Ok(Next::Done);
    };
    if session.version() == version {
        return answer(exchange, session, act);
    }
    let is_unseen = session.is_on() && session.shown.map(|(query, _)| query) != Some(table(exchange, &session).query());
    if !session.is_duel() && !is_unseen {
        exchange.refuse(t!(language, "game-stale"));
        return Ok(Next::Done);
    }
    if act != Act::Wait {
        exchange.refuse(t!(language, "game-moved-on"));
    }
    exchange.in_place();
    show_board(exchange, session).map(Next::from)
}

/// Does an act. Once the match is over, those that ask about mistakes lead on to its review.
pub fn answer(exchange: &mut Exchange, session: Session, wanted: Act) -> Result<Next> {
    if session.played().winner().is_none() || !matches!(wanted, Act::Review | Act::Mistake) {
        return act(exchange, session, wanted).map(Next::from);
    }
    let id = session.id();
    // The board gets a new stamp, so that a doubled press starts no second review.
    if exchange.pressed().is_some() && !session.is_duel() {
        redraw(exchange, session, None)?;
    }
    Ok(Next::ReviewMatch { id, at_mistakes: wanted == Act::Mistake })
}

/// Why an act has no place in this kind of match, or before its terms are accepted.
fn objection(exchange: &Exchange, session: &Session, act: &Act) -> Option<Doc> {
    let language = exchange.language();
    if session.is_proposed() {
        let is_about_terms = matches!(act, Act::Start | Act::Set(_) | Act::Aid(..) | Act::Open(Screen::Setup));
        return (!is_about_terms).then(|| t!(language, "game-not-started"));
    }
    match act {
        Act::Hint | Act::Explain | Act::Mistake | Act::Aid(..) | Act::Finish if session.is_duel() => {
            Some(t!(language, "duel-no-help"))
        }
        Act::Start | Act::Set(_) | Act::Switch(_) | Act::Open(Screen::Setup) if session.is_duel() => {
            Some(t!(language, "duel-terms-fixed"))
        }
        Act::Back if session.is_duel() && !session.can_take_back() => Some(t!(language, "duel-no-take-back")),
        Act::Claim if !session.can_claim() => Some(game::claim_refusal(language, session)),
        Act::Wait if session.is_waiting() => Some(t!(language, "duel-still-waiting")),
        _ => None,
    }
}

/// Does an act that stays at the board.
pub fn act(exchange: &mut Exchange, mut session: Session, act: Act) -> Result<()> {
    if session.is_proposed() && act == Act::Resign {
        exchange.say(t!(exchange.language(), "game-terms-declined"));
        return Ok(());
    }
    if let Some(objection) = objection(exchange, &session, &act) {
        exchange.refuse(objection);
        return Ok(());
    }
    let was_over = session.played().winner().is_some();
    let is_playing = !session.state().is_over();
    let depth = exchange.depth;
    let done = match act {
        Act::Start => return starting::start(exchange, session),
        Act::Rematch if was_over => {
            if let MatchId::Duel(id) = session.id() {
                return challenges::rematch(exchange, id);
            }
            session.next = session.played().setup();
            return starting::start(exchange, session);
        }
        Act::Dice => {
            exchange.say(game::dice(exchange.language(), &session));
            return Ok(());
        }
        Act::Score => {
            let record = record(exchange, &session, None)?;
            exchange.say(Doc::paragraphs([game::score(exchange.language(), &session), record]));
            return Ok(());
        }
        Act::Mistake => return explain_last_mistake(exchange, &session),
        Act::Roll if session.stopped_play().is_some() => {
            exchange.preface = t!(exchange.language(), "game-decide-first");
            Ok(())
        }
        Act::Back if !was_over => {
            exchange.preface = take_back(exchange, &mut session);
            Ok(())
        }
        Act::Hint | Act::Explain if is_playing => return advise(exchange, session),
        Act::Lead(lead) => matches::answer_count(exchange, &mut session, lead).map(Ok)?,
        Act::Aid(..) | Act::Open(_) | Act::Set(_) => apply(&mut session, &act, depth),
        _ => matches::keeping_secrets(exchange, &mut session, |session| apply(session, &act, depth))?,
    };
    if let Err(refusal) = done {
        exchange.refuse(game::refusal(exchange.language(), &session, refusal, act == Act::Double));
        return Ok(());
    }
    session.screen = match act {
        Act::Open(screen) => screen,
        Act::Set(_) | Act::Switch(_) => Screen::Setup,
        Act::Aid(..) if session.is_proposed() => Screen::Setup,
        Act::Aid(..) => Screen::Menu,
        _ => Screen::Board,
    };
    if session.screen == Screen::Setup {
        // The result of a finished match stays in the chat, since it has the seed.
        if !was_over || act != Act::Open(Screen::Setup) {
            in_place(exchange);
        }
        return show_terms(exchange, session);
    }
    let result = if was_over { None } else { matches::count(exchange, &session) };
    redraw(exchange, session, result)
}

fn apply(session: &mut Session, act: &Act, depth: Depth) -> std::result::Result<(), Refusal> {
    let is_over = session.played().winner().is_some();
    let needs_match = matches!(
        act,
        Act::Aid(..) | Act::Move(_) | Act::Play(_) | Act::Back | Act::Open(Screen::Menu | Screen::Resigning)
    );
    if is_over && needs_match {
        return Err(Refusal::GameOver);
    }
    let mut make = |action| session.apply(action, depth);
    match *act {
        Act::Go => make(TurnAction::GoOn)?,
        Act::Roll => make(TurnAction::Choose(Choice::NoDouble))?,
        Act::Double => make(TurnAction::Choose(Choice::Double))?,
        Act::Take => make(TurnAction::Choose(Choice::Take))?,
        Act::Pass => make(TurnAction::Choose(Choice::Pass))?,
        Act::Beaver => make(TurnAction::Choose(Choice::Beaver))?,
        Act::Finish => make(TurnAction::FinishRace)?,
        Act::Resign => make(TurnAction::Resign)?,
        Act::Concede => make(TurnAction::Concede)?,
        Act::Claim => make(TurnAction::Claim)?,
        Act::Set(setting) => session.next = session.next.with(setting),
        Act::Switch(game) => session.next = session.played().setup().with(Setting::Game(game)),
        Act::Hint | Act::Explain => return Err(Refusal::GameOver),
        Act::Aid(aid, is_on) => session.aids = session.aids.with(aid, is_on),
        Act::Move(ref moves) => session.enter(&moves_of(moves), Depths::under_load(depth))?,
        Act::Play(ref moves) => {
            let play = whole_play(session, moves)?;
            session.apply(TurnAction::Choose(play), depth)?;
        }
        Act::Open(_) | Act::Wait | Act::Start | Act::Rematch | Act::Review | Act::Lead(_) => {}
        Act::Dice | Act::Score | Act::Mistake | Act::Back => {}
    }
    Ok(())
}

/// Returns what is to be said of it. A button that only clears the moves entered speaks for itself.
fn take_back(exchange: &Exchange, session: &mut Session) -> Doc {
    let is_entry = session.entry().is_some_and(|entry| !entry.made().is_empty());
    let is_told = session.can_take_back() && !(is_entry && exchange.pressed().is_some());
    let is_play = is_entry || session.stopped_play().is_some();
    let steps = session.played().game().steps().len();
    session.take_back();
    let what = if session.played().game().steps().len() < steps {
        "turn"
    } else if is_play {
        "play"
    } else {
        "cube"
    };
    if is_told { t!(exchange.language(), "game-taken-back", what = what) } else { Doc::default() }
}

fn whole_play(session: &Session, moves: &[[Point; 2]]) -> std::result::Result<Choice, Refusal> {
    let state = session.state();
    let entry = state.dice().and_then(|dice| Entry::new(state.position(), dice, &moves_of(moves)));
    entry.and_then(|entry| entry.play()).map(Choice::Play).ok_or(Refusal::IllegalPlay)
}

fn in_place(exchange: &mut Exchange) {
    exchange.replaces = exchange.pressed().or(exchange.replaces);
}

fn redraw(exchange: &mut Exchange, session: Session, result: Option<Results>) -> Result<()> {
    in_place(exchange);
    let page = page(exchange, &session, result)?;
    show(exchange, session, page, None)
}

/// In a message of its own, which leaves the game in front.
fn explain_last_mistake(exchange: &mut Exchange, session: &Session) -> Result<()> {
    let language = exchange.language();
    // A refusal would itself tell that the choice at a withheld position was a mistake, so such a one is passed over.
    let mut last = None;
    for step in session.played().mistakes(session.player()).into_iter().rev() {
        if !analyse::is_withheld(exchange, table(exchange, session).query_of(step.state))? {
            last = Some(step);
            break;
        }
    }
    let Some(&GameStep { state, action, .. }) = last else {
        exchange.say(t!(language, "game-no-mistakes"));
        return Ok(());
    };
    let query = table(exchange, session).query_of(state);
    let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
    let made = if let Action::Play(play) = action { Some(play) } else { None };
    let page = why::page(exchange.style(), &report, made.as_slice(), report.query.subject.doubled);
    let buttons = matches::resume_button(exchange)?.map(|button| vec![button]);
    exchange.preface = t!(language, "game-last-mistake");
    exchange.show(page, Keyboard::from_iter(buttons), None);
    Ok(())
}

/// The reasons against a mistake that the tutor has stopped, or else a hint.
fn advise(exchange: &mut Exchange, mut session: Session) -> Result<()> {
    session.screen = Screen::Board;
    let is_mistake = matches!(session.stop(), Some(Stop::Mistake { .. }));
    if !is_mistake {
        session.ask_for_hint();
    }
    let table = table(exchange, &session);
    let Some(report) = analyse::report(exchange, table.query())? else { return Ok(()) };
    let page = if is_mistake {
        why::page(exchange.style(), &report, session.stopped_play().as_slice(), report.query.subject.doubled)
    } else {
        table.hint(&report)
    };
    let page = if page.picture.is_some() { page } else { table.with_text(page.text) };
    let play = if is_mistake { None } else { report.plays().first().map(|best| best.play) };
    in_place(exchange);
    show(exchange, session, page, Some(Advice { play }))
}
