//! The buttons under each view of a position.

use language::{Query, Question, Reading, Warning};
use nardy::{Dice, Game, Who};

use super::fold::Folded;
use super::links;
use super::terms::{self, SetTerms};
use crate::chat::core::{Button, Change, Exchange, Keyboard, MAX_PLAYS, Offered, Open, Show, View, Viewed, rows};
use crate::coach::counting::{Method, Route};
use crate::render::{Doc, Language, counting, t};
use crate::report::Report;

/// Buttons that come from the message being answered, and not from the position.
pub struct Extra {
    pub buttons: Vec<Button>,
    /// The answers to a question under the card.
    pub question: Vec<Button>,
}

/// The view's own buttons, those that the features add, and the way to the card. The `extra` rows stay in sight.
pub fn under(exchange: &Exchange, view: View, reading: &Reading, report: &Report, extra: Extra) -> Folded {
    if matches!(view, View::Rules | View::Tables | View::More) {
        // These pages have no picture, so they take the place only of a card that has none either.
        let is_in_place = exchange.replaces.is_some_and(|replaced| !replaced.has_picture);
        let back = is_in_place.then(|| links::way_back(exchange, View::Card, report.query));
        return Folded::open(vec![back.into_iter().collect(), extra.buttons]);
    }
    let asks_for_advice = reading.question.is_some_and(|question| question != Question::Pips);
    let advises = view != View::Card || !exchange.settings.counts_only || asks_for_advice;
    let viewed = Viewed { view, reading, report, advises };
    let mut offered = own(exchange, &viewed);
    for add in exchange.bot.features.iter().filter_map(|feature| feature.card_buttons) {
        add(exchange, &viewed, &mut offered);
    }
    if !extra.question.is_empty() {
        // The question is about the cube too, so the button that sets the cube makes room for it.
        offered.details.extend(offered.terms.take());
    }
    let query = report.query;
    let back = match view {
        View::Card => None,
        // Another roll is chosen from the list of plays.
        View::Dice if query.subject.dice.is_some() => Some(links::way_back(exchange, View::Moves, query)),
        _ => Some(links::way_back(exchange, View::Card, query)),
    };
    let bottom = vec![back.into_iter().collect(), extra.buttons, extra.question];
    if view == View::Dice { Folded::open([offered.rows, bottom].concat()) } else { Folded::new(offered, bottom) }
}

fn own(exchange: &Exchange, viewed: &Viewed) -> Offered {
    let Viewed { view, report, .. } = *viewed;
    let language = exchange.language();
    let query = report.query;
    let to = |label: &str, view| Button::new(t!(language, label), Show(view, query));
    let mut offered = Offered::default();
    match view {
        View::Card => return card(exchange, viewed),
        View::Cube => {
            offered.rows.push(cube_places(language, query));
            offered.details.extend(race_rules(language, report));
            offered.details.extend(turn(language, view, query));
        }
        View::Moves => {
            offered.details.extend((report.plays().len() > MAX_PLAYS).then(|| to("key-more-plays", View::More)));
            offered.details.push(to("key-other-dice", View::Dice));
        }
        View::Dice => offered.rows = dice(query),
        View::Block if query.game() == Game::Long && report.block().is_some() => {
            offered.details.push(to("key-tables", View::Tables));
        }
        View::Count(_, who) | View::Detour(who) => offered.rows = methods(language, view, who, report),
        View::Pips => offered.details.extend(race_rules(language, report)),
        _ => {}
    }
    offered
}

fn card(exchange: &Exchange, viewed: &Viewed) -> Offered {
    let Viewed { reading, report, advises, .. } = *viewed;
    let language = exchange.language();
    let query = report.query;
    let to = |label: &str, view| Button::new(t!(language, label), Show(view, query));
    let has_board = query.position().is_some();
    let rolled = query.subject.dice.is_some();
    let other_reading = reading.warnings.iter().filter_map(|warning| match *warning {
        Warning::CheckNumbering(other) => Some(Button::new(
            t!(language, "key-read-in", numbering = other.viewpoint.numbering.name()),
            Open(View::Card, other),
        )),
        _ => None,
    });
    let turn = turn(language, View::Card, query);
    // At the start of a game, the first thing to settle is who begins.
    let (early_turn, turn) = if query.is_opening() && !rolled { (turn, None) } else { (None, turn) };
    let details = [
        early_turn,
        (advises && has_board && rolled).then(|| to("key-moves", View::Moves)),
        (advises && has_board && !rolled && !query.subject.doubled).then(|| to("key-dice", View::Dice)),
        (advises && report.situation().is_some() && !(rolled && has_board) && query.has_cube())
            .then(|| to("key-cube", View::Cube)),
        (advises && report.block().is_some()).then(|| to("key-block", View::Block)),
        report.sides().map(|_| to("key-count", View::Count(Method::Cluster, query.viewpoint.writer))),
        turn,
        if advises { race_rules(language, report) } else { None },
        if advises { starter(language, query) } else { None },
        Some(to("key-share", View::Share)),
    ];
    let mut offered =
        Offered { rows: vec![other_reading.collect()], details: details.into_iter().flatten().collect(), terms: None };
    if advises && query.pips().is_some() {
        let button = Button::new(terms::label(exchange, query), SetTerms(query));
        if terms::offers_cube(exchange, query) {
            offered.terms = Some(button);
        } else {
            offered.details.push(button);
        }
    }
    offered
}

fn race_rules(language: Language, report: &Report) -> Option<Button> {
    (!report.rulings().is_empty()).then(|| Button::new(t!(language, "key-rules"), Show(View::Rules, report.query)))
}

fn turn(language: Language, view: View, query: Query) -> Option<Button> {
    let label = t!(language, "key-turn", mine = query.viewpoint.writer == Who::Other);
    query.pips().map(|_| Button::new(label, Change(view, query.turn_passed())))
}

/// Gives the last roll to the other side, unless the board shows who began.
fn starter(language: Language, query: Query) -> Option<Button> {
    if query.pips().is_none() || query.evident_starter().is_some() {
        return None;
    }
    let starter = query.starter()?;
    let label = t!(language, "key-starter", mine = starter != query.viewpoint.writer);
    Some(Button::new(label, Change(View::Card, query.under(query.subject.rules.flipped()))))
}

fn cube_places(language: Language, query: Query) -> Vec<Button> {
    if !query.has_cube() {
        return vec![Button::new(t!(language, "key-with-cube"), Change(View::Cube, query.with_cube_allowed()))];
    }
    if query.pips().is_none() {
        return Vec::new();
    }
    let places = terms::cube_places(language, query).into_iter();
    places.map(|(label, moved)| Button::new(label, Change(View::Cube, moved))).collect()
}

/// A row for each higher die.
fn dice(query: Query) -> Keyboard {
    let button = |&dice: &Dice| {
        Button::new(
            Doc::text(&dice.to_string()),
            Change(View::Moves, query.with_dice(Some(dice)).with_double_offered(false)),
        )
    };
    Dice::ALL.chunk_by(|a, b| a.high() == b.high()).rev().map(|row| row.iter().map(button).collect()).collect()
}

fn methods(language: Language, view: View, who: Who, report: &Report) -> Keyboard {
    let (query, [side, other]) = (report.query, who.first(report.sides().unwrap_or_default()));
    let shown = if let View::Count(method, _) = view { method } else { Method::Cluster };
    let offered = Method::ALL
        .into_iter()
        .filter(|&method| View::Count(method, who) != view && (method != Method::Cancel || !other.is_empty()));
    let by_method = offered
        .map(|method| Button::new(counting::method_key(language, method), Show(View::Count(method, who), query)));
    let detour = (view == View::Count(Method::Cluster, who) && Route::second(side).is_some())
        .then(|| Button::new(t!(language, "key-detour"), Show(View::Detour(who), query)));
    let other_side = (!other.is_empty() && shown != Method::Cancel).then(|| {
        Button::new(
            t!(language, "key-other-side", mine = who != query.viewpoint.writer),
            Show(View::Count(shown, who.flipped()), query),
        )
    });
    [vec![other_side.into_iter().chain(detour).collect()], rows(by_method, 2)].concat()
}
