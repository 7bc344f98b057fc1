//! What comes of each act.

use engine::{Choice, Depth};
use jiff::SignedDuration;
use nardy::{Action, GameStep, Point, Refusal};

use super::act::Act;
use super::showing::{page, record, show, table};
use crate::chat::core::{Exchange, Keyboard, Next};
use crate::chat::services::{analyse, matches};
use crate::game::{Aids, Depths, Entry, Screen, Seed, Session, Setup, Stop, moves_of};
use crate::quiz::Question;
use crate::render::{Doc, game, t, why};
use crate::store::{Attempt, Result, Results};

/// After this long the person was away, and the time says nothing of their counting.
const AWAY: SignedDuration = SignedDuration::from_mins(5);

pub fn begin(exchange: &mut Exchange, setup: Setup, aids: Aids) -> Result<()> {
    follow_on(exchange, Session::new(setup, aids, Seed::fresh(), exchange.depth))
}

/// Shows a new session, in new messages.
fn follow_on(exchange: &mut Exchange, mut session: Session) -> Result<()> {
    session.usual = super::usual(exchange);
    exchange.say(game::introduction(exchange.language(), session.played()));
    let page = page(exchange, &session, None)?;
    show(exchange, session, page, false)
}

/// Does an act. Once the match is over, those that ask about mistakes lead on to its review.
pub fn answer(exchange: &mut Exchange, session: Session, wanted: Act) -> Result<Next> {
    if session.played().winner().is_none() || !matches!(wanted, Act::Review | Act::Mistake) {
        return act(exchange, session, wanted).map(Next::from);
    }
    // The board gets a new stamp, so that a doubled press starts no second review.
    if exchange.pressed().is_some() {
        redraw(exchange, session, None)?;
    }
    Ok(Next::ReviewMatch { at_mistakes: wanted == Act::Mistake })
}

/// Does an act that stays at the board.
pub fn act(exchange: &mut Exchange, mut session: Session, act: Act) -> Result<()> {
    let was_over = session.played().winner().is_some();
    let is_playing = !session.state().is_over();
    let done = match act {
        Act::Start => return start(exchange, session),
        Act::Rematch if was_over => {
            session.next = session.played().setup();
            return start(exchange, session);
        }
        Act::Switch(game) if !session.played().has_begun() => {
            session.next = Setup { game, ..session.played().setup() };
            return start(exchange, session);
        }
        Act::Dice => {
            exchange.say(game::dice(exchange.language(), &session));
            return Ok(());
        }
        Act::Score => {
            let record = record(exchange, session.played().setup().game, None)?;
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
        Act::Lead(lead) => {
            let shown = session.shown;
            if let Some(question) = session.answer(lead) {
                let took = shown.map(|(_, at)| exchange.now.duration_since(at));
                mark(exchange, &question, lead, took.filter(|took| (SignedDuration::ZERO..AWAY).contains(took)))?;
            }
            Ok(())
        }
        Act::Aid(..) => apply(&mut session, &act, exchange.depth),
        _ => {
            // At a withheld position the tutor keeps quiet, since a stop would tell that a choice is wrong.
            let has_tutor = session.aids.tutor;
            session.aids.tutor = has_tutor && !analyse::is_withheld(exchange, table(exchange, &session).query())?;
            let done = apply(&mut session, &act, exchange.depth);
            session.aids.tutor = has_tutor;
            done
        }
    };
    if let Err(refusal) = done {
        exchange.refuse(game::refusal(exchange.language(), &session, refusal, act == Act::Double));
        return Ok(());
    }
    session.screen = match act {
        Act::Open(screen) => screen,
        Act::Set(_) => Screen::Setup,
        Act::Aid(..) => Screen::Menu,
        _ => Screen::Board,
    };
    let result = if was_over { None } else { count(exchange, &session) };
    redraw(exchange, session, result)
}

fn apply(session: &mut Session, act: &Act, depth: Depth) -> std::result::Result<(), Refusal> {
    let is_over = session.played().winner().is_some();
    let depths = Depths::under_load(depth);
    match *act {
        Act::Open(Screen::Board | Screen::Setup) => {}
        Act::Set(setting) => session.next = session.next.with(setting),
        _ if is_over => return Err(Refusal::GameOver),
        Act::Open(_) => {}
        Act::Aid(aid, is_on) => session.aids = session.aids.with(aid, is_on),
        Act::Go => session.go_on(depths)?,
        Act::Roll => session.choose(Choice::NoDouble, depths)?,
        Act::Move(ref moves) => session.enter(&moves_of(moves), depths)?,
        Act::Play(ref moves) => session.choose(whole_play(session, moves)?, depths)?,
        Act::Double => session.choose(Choice::Double, depths)?,
        Act::Take => session.choose(Choice::Take, depths)?,
        Act::Pass => session.choose(Choice::Pass, depths)?,
        Act::Beaver => session.choose(Choice::Beaver, depths)?,
        Act::Finish => session.finish_race(depth),
        Act::Resign => session.resign(),
        Act::Concede => session.concede(),
        Act::Hint | Act::Explain => return Err(Refusal::GameOver),
        Act::Start | Act::Rematch | Act::Switch(_) | Act::Review | Act::Lead(_) => {}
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
    show(exchange, session, page, false)
}

/// Adds a match that has just ended to the person's record, unless they never began it or left it at a draw.
fn count(exchange: &mut Exchange, session: &Session) -> Option<Results> {
    let played = session.played();
    if !played.has_begun() || played.is_level() {
        return None;
    }
    let is_won = played.winner()? == session.player();
    let Setup { game, level, .. } = played.setup();
    let result = Results { game, level, won: is_won.into(), lost: (!is_won).into() };
    let person = exchange.event.person;
    exchange.change(move |db| db.add_results(person, result));
    Some(result)
}

/// Closes the old match, whose seed is then shown, and begins the next below it.
fn start(exchange: &mut Exchange, mut old: Session) -> Result<()> {
    let was_on = old.played().winner().is_none();
    old.screen = Screen::Board;
    if was_on && !old.played().has_begun() {
        drop_unplayed(exchange, &old);
    } else if was_on || exchange.pressed().is_some() {
        let result = was_on.then(|| {
            old.concede();
            count(exchange, &old)
        });
        let mut page = page(exchange, &old, result.flatten())?;
        if exchange.pressed().is_none() {
            page.picture = None;
        }
        in_place(exchange);
        exchange.show(page, Keyboard::new(), None);
    }
    let mut session = Session::new(old.next, old.aids, Seed::fresh(), exchange.depth);
    session.shown = old.shown;
    follow_on(exchange, session)
}

/// A match in which nothing was chosen has no result to show and no dice worth checking. A pressed board loses its
/// buttons.
fn drop_unplayed(exchange: &mut Exchange, old: &Session) {
    if exchange.pressed().is_some_and(|pressed| pressed.has_picture) {
        let page = table(exchange, old).with_text(t!(exchange.language(), "game-dropped"));
        exchange.in_place();
        exchange.show(page, Keyboard::new(), None);
    }
}

/// In a message of its own, which leaves the game in front.
fn explain_last_mistake(exchange: &mut Exchange, session: &Session) -> Result<()> {
    let language = exchange.language();
    let Some(&GameStep { state, action, .. }) = session.played().last_mistake(session.player()) else {
        exchange.say(t!(language, "game-no-mistakes"));
        return Ok(());
    };
    let query = session.query_of(state, exchange.settings.numbering);
    let Some(report) = analyse::report(exchange, query)? else { return Ok(()) };
    let made = if let Action::Play(play) = action { Some(play) } else { None };
    let page = why::page(exchange.style(), &report, made.as_slice(), report.query.doubled);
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
        why::page(exchange.style(), &report, session.stopped_play().as_slice(), report.query.doubled)
    } else {
        table.hint(&report)
    };
    let page = if page.picture.is_some() { page } else { table.with_text(page.text) };
    in_place(exchange);
    show(exchange, session, page, true)
}

/// A pause's answer counts as one in training: it shows in `/stats`, and a miss is asked again.
fn mark(exchange: &mut Exchange, question: &Question, lead: i32, took: Option<SignedDuration>) -> Result<()> {
    let person = exchange.event.person;
    let now = exchange.now;
    let right = question.accepts(lead);
    let day = exchange.read(|db| db.schedule(exchange.event.chat))?.day(now);
    let attempt = Attempt { at: now, day, kind: question.kind, fingerprint: question.fingerprint(), right, took };
    let mut trainee = exchange.read(|db| db.trainee(person))?;
    trainee.record(question, right, now);
    exchange.change(move |db| db.save_attempt(person, attempt).and(db.save_trainee(person, &trainee)));
    Ok(())
}
