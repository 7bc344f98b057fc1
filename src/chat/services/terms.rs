//! The buttons that set the score and the cube of a position.

use language::Query;
use nardy::{Cube, Doubling, Owner, Rules, Score, Stakes, Who};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, Exchange, Keyboard, rows};
use crate::render::{Doc, Language, t};

/// The buttons offer every score at which both sides need at most this many points.
const MAX_AWAY: u32 = 7;

/// Offers the scores, and the places of the cube, for this query.
#[derive(Serialize, Deserialize)]
pub struct SetTerms(pub Query);

/// A chat that plays with no cube is offered one only in a position that has it already.
pub fn offers_cube(exchange: &Exchange, query: Query) -> bool {
    query.has_cube() || !exchange.settings.hide_cube
}

/// The label of the button that opens the choice.
pub fn label(exchange: &Exchange, query: Query) -> Doc {
    let language = exchange.language();
    if offers_cube(exchange, query) { t!(language, "key-seen-terms") } else { t!(language, "key-match-score") }
}

/// A button for each score. `button` makes one from its label and the query that it leads to.
fn scores(language: Language, query: Query, button: impl Fn(Doc, Query) -> Button) -> Keyboard {
    let at = |label: Doc, stakes: Stakes| button(label, query.with_stakes(stakes).under(query.subject.rules));
    let aways = (1..=MAX_AWAY).flat_map(|mine| (1..=MAX_AWAY).map(move |theirs| [mine, theirs]));
    let scores = aways.filter_map(|[mine, theirs]| {
        Some(at(Doc::text(&format!("{mine}·{theirs}")), Stakes::Match(score_at(query, [mine, theirs])?)))
    });
    let mut buttons = rows(scores, MAX_AWAY as usize);
    if let Some(score) = query.subject.stakes.score() {
        let toggled = Score::new(score.points(), score.length(), !score.is_crawford()).ok();
        let crawford = toggled.filter(|&toggled| !toggled.is_crawford() || may_be_crawford(query, toggled.away()));
        let crawford = crawford
            .map(|score| at(t!(language, "key-seen-crawford", crawford = score.is_crawford()), Stakes::Match(score)));
        buttons.push([at(t!(language, "key-seen-money"), Stakes::MONEY)].into_iter().chain(crawford).collect());
    }
    buttons
}

/// The buttons of [`scores`], and one for each place of the cube if that is offered.
pub fn buttons(exchange: &Exchange, query: Query, button: impl Fn(Doc, Query) -> Button) -> Keyboard {
    let language = exchange.language();
    let mut buttons = scores(language, query, &button);
    if !offers_cube(exchange, query) {
        return buttons;
    }
    let mut cubes: Vec<_> =
        cube_places(language, query).into_iter().map(|(label, moved)| button(label, moved)).collect();
    if !query.has_cube() {
        cubes.push(button(t!(language, "key-with-cube"), query.with_cube_allowed()));
    } else if query.subject.cube == Cube::CENTERED
        && !query.subject.doubled
        && query.subject.stakes == query.subject.stakes.without_cube()
    {
        let cubeless = query.under(Rules { doubling: Doubling::Off, ..query.subject.rules });
        cubes.push(button(t!(language, "key-without-cube"), cubeless));
    }
    buttons.extend(rows(cubes, 2));
    buttons
}

/// The query with its cube in each other place that it may have, and the label that says so.
pub fn cube_places(language: Language, query: Query) -> Vec<(Doc, Query)> {
    let places = [(Owner::Center, "centre"), (Owner::Mine, "mine"), (Owner::Theirs, "theirs")];
    let moved = |(owner, place): (Owner, &str)| {
        Some((t!(language, "key-cube-place", place = place), with_cube_of(query, owner)?))
    };
    places.into_iter().filter_map(moved).collect()
}

/// The score at which the writer and the opponent need these points. A match keeps its length if that allows it.
fn score_at(query: Query, writer_first: [u32; 2]) -> Option<Score> {
    let away = query.viewpoint.writer.first(writer_first);
    let length = query.subject.stakes.score().map_or(0, Score::length).max(away[0]).max(away[1]);
    Score::new(away.map(|needed| length - needed), length, may_be_crawford(query, away)).ok()
}

/// After the Crawford game the trailer doubles at once, so a cube in the middle is a sign of that game itself.
fn may_be_crawford(query: Query, away: [u32; 2]) -> bool {
    query.has_cube()
        && query.subject.cube == Cube::CENTERED
        && !query.subject.doubled
        && (away[0] == 1) != (away[1] == 1)
}

/// The query with its cube moved to an owner, as the writer sees that, unless the cube is there or cannot move.
fn with_cube_of(query: Query, owner: Owner) -> Option<Query> {
    let owner = if query.viewpoint.writer == Who::Mover { owner } else { owner.flipped() };
    if owner == query.subject.cube.owner() || !query.has_cube() || query.subject.stakes.is_crawford() {
        return None;
    }
    let value = if owner == Owner::Center { 1 } else { query.subject.cube.value().max(2) };
    Some(query.with_cube(Cube::new(value, owner)?).with_double_offered(false))
}
