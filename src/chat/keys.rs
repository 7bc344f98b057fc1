//! The buttons under each view of a position.

use nardy::{Cube, Dice, Game, Owner, Play, Who};

use super::reply::rows;
use super::views::MOST_PLAYS;
use super::{Button, Exchange, Key, Keys, View};
use crate::coach::counting::{Method, Route};
use crate::notation::{Query, Question, Reading, Warning};
use crate::render::{Html, Language, counting, plays, t};
use crate::report::Report;

/// The best plays that are offered as buttons.
const PLAYS: usize = 3;

pub fn under(exchange: &Exchange, view: View, reading: &Reading, report: &Report) -> Keys {
    let (language, query) = (exchange.language(), report.query);
    let to = |key: &str, view| Key::new(t!(language, key), Button::View(view, query));
    let back = to("key-card", View::Card);
    let mut keys = match view {
        View::Card => return card(exchange, reading, report),
        View::Rules | View::Tables | View::More => return Keys::new(),
        View::Cube => vec![
            cube_places(language, query),
            closer_look(language, report).into_iter().chain(turn(language, view, query)).collect(),
        ],
        View::Moves => vec![
            best_plays(language, report),
            [
                (report.plays().len() > MOST_PLAYS).then(|| to("key-more-plays", View::More)),
                rollout(language, report),
                Some(to("key-other-dice", View::Dice)),
            ]
            .into_iter()
            .flatten()
            .collect(),
        ],
        View::Dice => dice(query),
        View::Block if query.game() == Game::Long && report.block().is_some() => {
            vec![vec![to("key-tables", View::Tables)]]
        }
        View::Count(_, who) | View::Detour(who) => methods(language, view, who, report),
        View::Pips if !report.rulings().is_empty() => vec![vec![to("key-rules", View::Rules)]],
        View::Pips | View::Block | View::Board | View::Share => Keys::new(),
    };
    keys.push(vec![back]);
    keys.retain(|row| !row.is_empty());
    keys
}

fn card(exchange: &Exchange, reading: &Reading, report: &Report) -> Keys {
    let (style, language, query) = (exchange.style(), exchange.language(), report.query);
    let to = |key: &str, view| Key::new(t!(language, key), Button::View(view, query));
    let advises = !style.counts_only || reading.question.is_some_and(|question| question != Question::Pips);
    let (has_board, rolled) = (query.position().is_some(), query.dice.is_some());
    let other_reading = reading.warnings.iter().filter_map(|warning| match *warning {
        Warning::CheckNumbering(other) => Some(Key::new(t!(language, "key-shared"), Button::Open(View::Card, other))),
        _ => None,
    });
    let answers = [("key-take", true), ("key-pass", false)]
        .map(|(key, take)| Key::new(t!(language, key), Button::Take(query, take)));
    let mut keys = vec![other_reading.collect(), if advises { best_plays(language, report) } else { Vec::new() }];
    keys.extend((query.doubled && has_board).then(|| answers.to_vec()));
    let details = [
        report.sides().map(|_| to("key-count", View::Count(Method::Cluster, query.writer))),
        (advises && has_board && rolled).then(|| to("key-moves", View::Moves)),
        (advises && report.situation().is_some() && !(rolled && has_board) && !style.hide_cube)
            .then(|| to("key-cube", View::Cube)),
        (advises && has_board && !rolled && !query.doubled).then(|| to("key-dice", View::Dice)),
        closer_look(language, report).filter(|_| advises),
        report.block().filter(|_| advises).map(|_| to("key-block", View::Block)),
        turn(language, View::Card, query),
        Some(to("key-share", View::Share)),
        (has_board && exchange.offers_editor())
            .then(|| Key::new(t!(language, "key-editor"), Button::Editor(Some(query)))),
    ];
    keys.extend(rows(details.into_iter().flatten(), 3));
    keys.retain(|row| !row.is_empty());
    keys
}

/// The rules of thumb for a race, and a rollout for anything else.
fn closer_look(language: Language, report: &Report) -> Option<Key> {
    let rules = || Key::new(t!(language, "key-rules"), Button::View(View::Rules, report.query));
    rollout(language, report).or_else(|| (!report.rulings().is_empty()).then(rules))
}

fn rollout(language: Language, report: &Report) -> Option<Key> {
    let has_choice = || report.query.dice.is_none() || report.plays().len() > 1;
    (report.has_contact() && has_choice()).then(|| Key::new(t!(language, "key-rollout"), Button::Rollout(report.query)))
}

fn turn(language: Language, view: View, query: Query) -> Option<Key> {
    let label = t!(language, "key-turn", mine = query.writer == Who::Other);
    query.pips().map(|_| Key::new(label, Button::Change(view, query.turn_passed())))
}

fn cube_places(language: Language, query: Query) -> Vec<Key> {
    let key = |(owner, name): (Owner, &str)| {
        let owner = if query.writer == Who::Mover { owner } else { owner.flipped() };
        let cube = if owner == Owner::Center { Cube::CENTERED } else { Cube::new(query.cube.value().max(2), owner)? };
        let moved = Query { cube, doubled: false, ..query };
        (owner != query.cube.owner())
            .then(|| Key::new(t!(language, "key-cube-place", place = name), Button::Change(View::Cube, moved)))
    };
    let in_play = query.pips().is_some() && !query.stakes.is_crawford();
    [(Owner::Center, "centre"), (Owner::Mine, "mine"), (Owner::Theirs, "theirs")]
        .into_iter()
        .filter(|_| in_play)
        .filter_map(key)
        .collect()
}

fn best_plays(language: Language, report: &Report) -> Vec<Key> {
    let query = report.query;
    let Some(position) = query.position().filter(|_| query.dice.is_some()) else { return Vec::new() };
    let key =
        |label: Html, play: Play| Key::new(label, Button::Play(query, play.applied_to(position).fingerprint() as u32));
    if report.plays().is_empty() {
        return vec![key(t!(language, "key-no-move"), Play::pass(position))];
    }
    report
        .plays()
        .iter()
        .take(PLAYS)
        .map(|ranked| key(Html::escaped(&plays::name(language, query, &ranked.play)), ranked.play))
        .collect()
}

/// A row for each higher die.
fn dice(query: Query) -> Keys {
    let key = |&dice: &Dice| {
        Key::new(
            Html::escaped(&dice.to_string()),
            Button::Change(View::Moves, Query { dice: Some(dice), doubled: false, ..query }),
        )
    };
    Dice::ALL.chunk_by(|a, b| a.high() == b.high()).rev().map(|row| row.iter().map(key).collect()).collect()
}

fn methods(language: Language, view: View, who: Who, report: &Report) -> Keys {
    let (query, [side, other]) = (report.query, who.first(report.sides().unwrap_or_default()));
    let shown = if let View::Count(method, _) = view { method } else { Method::Cluster };
    let offered = Method::ALL
        .into_iter()
        .filter(|&method| View::Count(method, who) != view && (method != Method::Cancel || !other.is_empty()));
    let by_method = offered
        .map(|method| Key::new(counting::method_name(language, method), Button::View(View::Count(method, who), query)));
    let detour = (view == View::Count(Method::Cluster, who) && Route::second(side).is_some())
        .then(|| Key::new(t!(language, "key-detour"), Button::View(View::Detour(who), query)));
    let other_side = (!other.is_empty() && shown != Method::Cancel).then(|| {
        Key::new(
            t!(language, "key-other-side", mine = who != query.writer),
            Button::View(View::Count(shown, who.flipped()), query),
        )
    });
    [vec![other_side.into_iter().chain(detour).collect()], rows(by_method, 2)].concat()
}
