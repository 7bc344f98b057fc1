//! Sets the score and the cube of a picture's position with buttons.

use language::Query;
use nardy::{Cube, Owner, Score, Stakes, Who};
use serde::{Deserialize, Serialize};
use vision::Layout;

use super::buttons::{Seat, ask, pressed};
use crate::chat::core::{Button, Callback, Exchange, rows};
use crate::render::{Doc, seen, t};
use crate::store::Result;

/// The buttons offer every score at which both sides need at most this many points.
const MAX_AWAY: u32 = 7;

/// Offers the scores, and the places of the cube, for the board of this query and layout.
#[derive(Serialize, Deserialize)]
pub struct Terms(pub Query, pub Layout);

impl Callback for Terms {
    const NAME: &'static str = "terms";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, layout) = self;
        let language = exchange.language();
        let Some(seen) = pressed(exchange, query, layout)? else { return Ok(()) };
        let at =
            |label: Doc, stakes: Stakes| Button::new(label, Seat(Query { stakes, ..query }.under(query.rules), layout));
        let aways = (1..=MAX_AWAY).flat_map(|mine| (1..=MAX_AWAY).map(move |theirs| [mine, theirs]));
        let scores = aways.filter_map(|[mine, theirs]| {
            Some(at(Doc::text(&format!("{mine}·{theirs}")), Stakes::Match(score_at(query, [mine, theirs])?)))
        });
        let mut buttons = rows(scores, MAX_AWAY as usize);
        if let Some(score) = query.stakes.score() {
            let toggled = Score::new(score.points(), score.length(), !score.is_crawford()).ok();
            let crawford = toggled.filter(|&toggled| !toggled.is_crawford() || may_be_crawford(query, toggled.away()));
            let crawford = crawford.map(|score| {
                at(t!(language, "key-seen-crawford", crawford = score.is_crawford()), Stakes::Match(score))
            });
            buttons.push([at(t!(language, "key-seen-money"), Stakes::MONEY)].into_iter().chain(crawford).collect());
        }
        let places = [(Owner::Center, "centre"), (Owner::Mine, "mine"), (Owner::Theirs, "theirs")];
        let cubes = places.into_iter().filter_map(|(owner, place)| {
            Some(Button::new(t!(language, "key-cube-place", place = place), Seat(with_cube_of(query, owner)?, layout)))
        });
        buttons.extend(rows(cubes, 3));
        let text =
            Doc::paragraphs([t!(language, "seen-which-score"), seen::assumptions(language, &seen, query, false)]);
        ask(exchange, &seen, query, text, buttons)
    }
}

/// The score at which the writer and the opponent need these points. A match keeps its length if that allows it.
fn score_at(query: Query, writer_first: [u32; 2]) -> Option<Score> {
    let away = query.writer.first(writer_first);
    let length = query.stakes.score().map_or(0, Score::length).max(away[0]).max(away[1]);
    Score::new(away.map(|needed| length - needed), length, may_be_crawford(query, away)).ok()
}

/// After the Crawford game the trailer doubles at once, so a cube in the middle is a sign of that game itself.
fn may_be_crawford(query: Query, away: [u32; 2]) -> bool {
    query.has_cube() && query.cube == Cube::CENTERED && !query.doubled && (away[0] == 1) != (away[1] == 1)
}

/// The query with its cube moved to an owner, as the writer sees that, unless the cube is there or cannot move.
fn with_cube_of(query: Query, owner: Owner) -> Option<Query> {
    let owner = if query.writer == Who::Mover { owner } else { owner.flipped() };
    if owner == query.cube.owner() || !query.has_cube() || query.stakes.is_crawford() {
        return None;
    }
    let value = if owner == Owner::Center { 1 } else { query.cube.value().max(2) };
    Some(Query { cube: Cube::new(value, owner)?, doubled: false, ..query })
}
