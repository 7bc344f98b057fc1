//! Loading a session, and showing and storing it.

use super::keys::Keyboard;
use crate::chat::{Exchange, Receipt};
use crate::game::{Level, Screen, Session};
use crate::render::game::{self, Table};
use crate::render::{Html, Page, t};
use crate::store::{Result, Results};

/// A game is played in private alone.
pub fn load(exchange: &Exchange) -> Result<Option<Session>> {
    if exchange.in_group() { Ok(None) } else { exchange.read(|db| db.session(exchange.event.person)) }
}

pub fn table<'a>(exchange: &Exchange, session: &'a Session) -> Table<'a> {
    Table { session, style: exchange.style(), shares_numbering: exchange.settings.shared_numbering }
}

/// The page of the session's screen. `unsaved` is a result that the record does not hold yet.
pub fn page(exchange: &Exchange, session: &Session, unsaved: Option<Results>) -> Result<Page> {
    let language = exchange.language();
    let table = table(exchange, session);
    let played = session.played();
    Ok(match session.screen {
        Screen::Board if played.winner().is_some() && played.has_begun() => {
            let mut results = exchange.read(|db| db.results(exchange.event.person))?;
            unsaved.into_iter().for_each(|result| result.add_to(&mut results));
            results.retain(|results| results.game == played.setup().game);
            let page = table.page();
            Page { text: Html::paragraphs([page.text, game::record(language, &results)]), ..page }
        }
        Screen::Board => table.page(),
        Screen::Menu => {
            table.with_text(Html::paragraphs([game::terms(language, played.setup()), t!(language, "game-menu")]))
        }
        Screen::Setup => {
            let [beginner, amateur, expert, _] = Level::ALL.map(Level::pr);
            let levels = t!(language, "game-levels", beginner = beginner, amateur = amateur, expert = expert);
            let is_on = played.winner().is_none() && played.has_begun() && !played.is_level();
            let warning = if is_on { t!(language, "game-unfinished") } else { Html::default() };
            table.with_text(Html::paragraphs([game::terms(language, session.next), levels, warning]))
        }
        Screen::Resigning if played.is_level() => table.with_text(t!(language, "game-leaving-level")),
        Screen::Resigning if played.state().is_over() => table.with_text(t!(language, "game-conceding")),
        Screen::Resigning => {
            let size = played.resignation().points();
            let points = size * played.state().situation().cube.value();
            table.with_text(t!(language, "game-resigning", size = size, points = points))
        }
    })
}

/// Shows a page with the session's keys, in place if a key was pressed, and stores the session. Its position becomes the
/// person's last, so that a question with no position is about it.
pub fn show(exchange: &mut Exchange, mut session: Session, page: Page, is_explained: bool) -> Result<()> {
    session.stamp = session.stamp.wrapping_add(1);
    let table = table(exchange, &session);
    let keys = Keyboard { table, room: exchange.bot.capabilities().most_keys }.keys(is_explained);
    let before = session.shown.map(|(query, _)| query);
    let query = if session.state().is_over() { before } else { Some(table.query()) };
    if let Some(query) = query {
        // The boards of a game take one another's place, so that one undo leads back to what came before it.
        exchange.update_followed(query, |followed| {
            if Some(followed.query) == before { followed.query = query } else { followed.go_to(query) }
        })?;
    }
    session.shown = query.map(|query| (query, exchange.now));
    let card = crate::store::Card { source: None, ..exchange.card(query) };
    exchange.show(page, keys, Some(Receipt::Board(card)));
    save(exchange, session);
    Ok(())
}

pub fn save(exchange: &mut Exchange, session: Session) {
    let person = exchange.event.person;
    exchange.change(move |db| db.save_session(person, &session));
}
