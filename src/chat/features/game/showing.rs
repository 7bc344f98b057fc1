//! The pages of a match, and showing them with the board's buttons.

use super::buttons::{Advice, BoardKeyboard};
use crate::chat::core::{Exchange, Receipt};
use crate::chat::services::app::{self, Place};
use crate::chat::services::{matches, positions};
use crate::game::{Level, Screen, Session, typical_pr};
use crate::render::game::{self, Table};
use crate::render::{Doc, Page, t};
use crate::store::{Activity, Result, Results};

/// The person's record against the bot in the game of this match. `unsaved` is a result that it does not hold yet.
pub fn record(exchange: &Exchange, session: &Session, unsaved: Option<Results>) -> Result<Doc> {
    if session.is_duel() {
        return Ok(Doc::default());
    }
    let game = session.played().setup().game;
    let mut results = exchange.read(|db| db.results(exchange.event.person))?;
    unsaved.into_iter().for_each(|result| result.add_to(&mut results));
    results.retain(|results| results.game == game);
    Ok(game::record(exchange.language(), &results))
}

pub fn table<'a>(exchange: &Exchange, session: &'a Session) -> Table<'a> {
    Table { session, style: exchange.style() }
}

/// The page of the session's screen. `unsaved` is a result that the record does not hold yet.
pub fn page(exchange: &Exchange, session: &Session, unsaved: Option<Results>) -> Result<Page> {
    let language = exchange.language();
    let table = table(exchange, session);
    let played = session.played();
    Ok(match session.screen {
        Screen::Board if played.winner().is_some() && played.has_begun() => {
            let page = table.page();
            Page { text: Doc::paragraphs([page.text, record(exchange, session, unsaved)?]), ..page }
        }
        Screen::Board => table.page(),
        Screen::Menu if session.is_duel() => table.with_text(game::duel_terms(language, session)),
        Screen::Menu => {
            table.with_text(Doc::paragraphs([game::terms(language, played.setup()), t!(language, "game-menu")]))
        }
        Screen::Setup => {
            let [beginner, amateur, expert, _] = Level::ALL.map(typical_pr);
            let levels = t!(language, "game-levels", beginner = beginner, amateur = amateur, expert = expert);
            let is_on = played.winner().is_none() && played.has_begun() && !played.is_level();
            let warning = if is_on { t!(language, "game-unfinished") } else { Doc::default() };
            let hash = session.next_seed.as_ref().map(|seed| t!(language, "game-hash", hash = seed.hash()));
            let terms = game::terms(language, session.next);
            let text = Doc::paragraphs([terms, levels, warning, hash.unwrap_or_default()]);
            let bare = Session::proposed(session.next, session.aids, matches::fresh_seed(exchange));
            if is_on { table.with_text(text) } else { self::table(exchange, &bare).with_text(text) }
        }
        Screen::Resigning if played.is_level() => table.with_text(t!(language, "game-leaving-level")),
        Screen::Resigning if !played.has_begun() && played.setup().length.is_none_or(|length| length == 1) => {
            table.with_text(t!(language, "game-calling-off"))
        }
        Screen::Resigning if played.state().is_over() => table.with_text(t!(language, "game-conceding")),
        Screen::Resigning => {
            let size = played.resignation(session.player()).points();
            let points = size * played.state().situation().cube.value();
            table.with_text(t!(language, "game-resigning", size = size, points = points, bot = !session.is_duel()))
        }
    })
}

/// Shows the terms of the next match against the bot, with the hash of its dice, and stores the session.
pub fn show_terms(exchange: &mut Exchange, mut session: Session) -> Result<()> {
    session.screen = Screen::Setup;
    if session.next_seed.is_none() {
        session.next_seed = Some(matches::draw_seed(exchange)?);
    }
    let page = page(exchange, &session, None)?;
    show(exchange, session, page, None)
}

/// Shows the game as it stands, and stores the session.
pub fn show_board(exchange: &mut Exchange, mut session: Session) -> Result<()> {
    session.screen = Screen::Board;
    let page = page(exchange, &session, None)?;
    show(exchange, session, page, None)
}

/// Shows a page with the session's buttons, in place if a button was pressed, and stores the session. Its position
/// becomes the person's last, so that a question with no position is about it.
pub fn show(exchange: &mut Exchange, mut session: Session, page: Page, advice: Option<Advice>) -> Result<()> {
    if !session.is_duel() {
        session.stamp = session.stamp.wrapping_add(1);
    }
    let table = table(exchange, &session);
    let keyboard = BoardKeyboard { table, room: exchange.bot.capabilities().max_buttons, advice };
    let mut buttons = keyboard.buttons();
    let has_room = buttons.iter().flatten().count() < keyboard.room;
    if has_room && session.is_on() && matches!(session.screen, Screen::Board | Screen::Menu) {
        buttons.extend(app::button(exchange, Place::Match(session.id())).map(|button| vec![button]));
    }
    let page = Page { text: Doc::lines([page.text, keyboard.note()]), ..page };
    let before = session.shown.map(|(query, _)| query);
    let query = if session.state().is_over() || session.is_proposed() { before } else { Some(table.query()) };
    if let Some(query) = query {
        positions::follow_in_place_of(exchange, before, query)?;
    }
    session.shown = query.map(|query| (query, exchange.now));
    let card = crate::store::Card { source: None, ..exchange.card_of(Activity::Match, query) };
    exchange.show(page, buttons, Some(Receipt::Board(card)));
    let (person, id) = (exchange.event.person, session.id());
    exchange.note_aside(move |db| db.put_match_in_front(person, id));
    matches::save(exchange, session)
}
