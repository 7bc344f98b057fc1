//! The pages about a position.

use language::{Query, Question, Reading, ids};
use nardy::Who;

use super::card_buttons::{self, Extra};
use super::first_steps::{self, Footnote};
use super::{analyse, positions};
use crate::chat::core::{Button, Exchange, MAX_PLAYS, View};
use crate::coach::counting::{Count, Method};
use crate::render::picture::Board;
use crate::render::{Doc, Page, Style, block, card, counting, cube, names, plays, race, t};
use crate::report::Report;
use crate::store::Result;

/// What goes with a page: a line above it, and buttons below its own.
#[derive(Default)]
pub struct Extras {
    pub lead: Doc,
    pub buttons: Vec<Button>,
}

/// Shows a view of a query. Returns whether it could be shown.
pub fn show(exchange: &mut Exchange, view: View, reading: &Reading, extras: Extras) -> Result<bool> {
    let query = reading.query;
    let Some(report) = analyse::report(exchange, query)? else { return Ok(false) };
    if query.subject.doubled && query.position().is_some() && matches!(view, View::Moves | View::Dice) {
        return ask_take_or_pass(exchange, query).map(|()| false);
    }
    if view == View::Card
        && let Some((after, dice)) = query.after_roll().zip(query.subject.dice)
    {
        let is_mine = query.viewpoint.writer == Who::Mover;
        let rolled = t!(exchange.language(), "after-roll", mine = is_mine, dice = names::dice(dice));
        let extras = Extras { lead: Doc::paragraphs([extras.lead, rolled]), ..extras };
        return show(
            exchange,
            view,
            &Reading { question: reading.question.filter(|&asked| asked != Question::Play), ..after.into() },
            extras,
        );
    }
    let view = if view == View::Moves && query.subject.dice.is_none() { View::Dice } else { view };
    let page = match page(exchange, positions::style_of(exchange, query)?, view, reading, &report) {
        Ok(page) => page,
        Err(problem) => {
            exchange.refuse(problem);
            return Ok(false);
        }
    };
    let page = if view == View::Card { page } else { card::with_warnings(exchange.style(), reading, page) };
    let footnote = if view == View::Card { first_steps::question_under(exchange, query)? } else { Footnote::default() };
    let extra = Extra { buttons: extras.buttons, question: footnote.buttons };
    let page = Page { text: Doc::paragraphs([extras.lead, page.text, footnote.text]), ..page };
    card_buttons::under(exchange, view, reading, &report, extra).show(exchange, page, query);
    Ok(true)
}

/// Answers a roll or a play that comes while the double of `query` is on offer.
pub fn ask_take_or_pass(exchange: &mut Exchange, query: Query) -> Result<()> {
    let lead = t!(exchange.language(), "play-take-or-pass", mine = query.viewpoint.writer == Who::Other);
    show(exchange, View::Card, &query.into(), Extras { lead, buttons: Vec::new() }).map(drop)
}

fn page(
    exchange: &Exchange,
    style: Style,
    view: View,
    reading: &Reading,
    report: &Report,
) -> std::result::Result<Page, Doc> {
    let language = exchange.language();
    let query = report.query;
    let on_board = |text| Page { text, picture: Board::new(style, query).picture() };
    let needs_checkers = || t!(language, "error-needs-checkers");
    Ok(match view {
        View::Moves | View::Dice | View::Block | View::Tables if query.position().is_none() => {
            return Err(t!(language, "error-needs-board"));
        }
        View::Card => card::card(style, reading, report),
        View::Pips => on_board(card::pips(style, report)),
        View::Cube => on_board(cube::details(language, report, card::as_taker(reading))),
        View::Rules => race::rules(
            language,
            report,
            report.assessment().and_then(|found| found.decision).map(|found| found.action()),
        )
        .into(),
        View::Moves => plays::page(style, report, MAX_PLAYS),
        View::More => Some(plays::after(language, report, MAX_PLAYS))
            .filter(|text| !text.is_empty())
            .ok_or_else(|| t!(language, "stale-button"))?
            .into(),
        View::Dice => on_board(t!(language, "choose-dice", mine = query.viewpoint.writer == Who::Mover)),
        View::Block => block::pages(language, report).0,
        View::Tables => Some(block::pages(language, report).1)
            .filter(|tables| !tables.is_empty())
            .ok_or_else(|| t!(language, "stale-button"))?
            .into(),
        View::Board => report
            .sides()
            .map(|_| on_board(race::counts(language, report)))
            .ok_or_else(|| t!(language, "error-needs-board"))?,
        View::Share => on_board(share(exchange, query)),
        View::Count(method, who) => {
            let sides = report.sides().ok_or_else(needs_checkers)?;
            let [side, other] = who.first(sides);
            if side.is_empty() || method == Method::Cancel && other.is_empty() {
                return Err(t!(language, "error-needs-board"));
            }
            counting::page(style, query, &Count::of(sides, method), who)
        }
        View::Detour(who) => {
            let sides = report.sides().ok_or_else(needs_checkers)?;
            let count = Count::by_detour(sides, who).ok_or_else(|| t!(language, "stale-button"))?;
            counting::page(style, query, &count, who)
        }
    })
}

fn share(exchange: &Exchange, query: Query) -> Doc {
    let language = exchange.language();
    let text = query.text_under(exchange.defaults());
    Doc::paragraphs([
        t!(language, "share-query", query = text),
        ids::xgid(query).map(|id| t!(language, "share-xgid", id = id)).unwrap_or_default(),
        // A messenger may turn an XGID's `--` into a dash, and a GNU ID has none.
        ids::gnu_id(query).map(|id| t!(language, "share-gnu-id", id = id)).unwrap_or_default(),
        exchange.bot.link(query).map(|link| t!(language, "share-link", link = link)).unwrap_or_default(),
    ])
}

/// Answers about a position that the person has given, which becomes their last one.
pub fn typed(exchange: &mut Exchange, view: View, reading: &Reading) -> Result<()> {
    show_and_follow(exchange, view, None, reading, Extras::default())
}

/// Shows a position and makes it the person's last. Undo goes back from it to `since`, and then to the person's last.
pub fn show_and_follow(
    exchange: &mut Exchange,
    view: View,
    since: Option<Query>,
    reading: &Reading,
    extras: Extras,
) -> Result<()> {
    // Mending an old message does not take a person away from the game that they have gone on to.
    let shown = positions::replaced(exchange)?;
    let is_latest = shown.is_none() || shown == positions::followed(exchange)?.map(|game| game.query);
    if show(exchange, view, reading, extras)? && is_latest {
        positions::follow(exchange, since, reading.query)?;
    }
    Ok(())
}
