//! A score with no position, and one position's cube decision at other scores.

use engine::cube::TakePoint;
use nardy::{Position, Who};

use super::{Doc, Language, names, person, t};
use crate::coach::cube::{ScoreOutlook, Variation};
use crate::report::Report;
use language::Query;

/// The match chances and the take points at the score of `query`, whose board is of no account.
pub fn outlook(language: Language, query: Query) -> Doc {
    let situation = query.subject.situation_on(Position::start(query.game()));
    let situation = if query.viewpoint.writer == Who::Mover { situation } else { situation.flipped() };
    let Some(outlook) = ScoreOutlook::of(situation) else { return t!(language, "score-too-long") };
    let [mine, theirs] = outlook.away;
    let title = t!(language, "score-title", chance = language.percent(outlook.chance, 1));
    let take = |(point, taker): (Option<TakePoint>, &str)| {
        let [live, dead] = point.map(|point| [point.live, point.dead].map(|share| language.percent(share, 0)))?;
        let again = query.subject.cube.value() > 1;
        Some(t!(
            language,
            "score-take-point",
            who = taker,
            again = again,
            same = live == dead,
            live = live,
            dead = dead
        ))
    };
    let [when_i_double, when_they_double] = outlook.take_points;
    let takes = Doc::lines([(when_they_double, "me"), (when_i_double, "them")].into_iter().filter_map(take));
    let note = match outlook.for_money {
        Some(point) if !takes.is_empty() => t!(language, "score-for-money", money = language.percent(point.live, 0)),
        _ => t!(language, "score-no-doubles", crawford = query.subject.stakes.is_crawford()),
    };
    let results = t!(language, "score-results").cells().into_iter().zip(outlook.after);
    let rows: Vec<_> = results.map(|(result, chance)| vec![result, language.percent(chance, 1)]).collect();
    Doc::paragraphs([
        Doc::lines([title, t!(language, "why-away", mine = mine, theirs = theirs)]),
        Doc::lines([takes, note]),
        Doc::lines([t!(language, "score-after", cube = query.subject.cube.value()), Doc::table(&rows)]),
        t!(language, "score-source", game = query.game().name(), cube = query.has_cube()),
    ])
}

/// The cube decision of the side on roll at its own stakes and at others, with the cube in the centre and owned.
pub fn variations(language: Language, report: &Report) -> Doc {
    let query = report.query;
    let who = person(query, Who::Mover);
    let cube = query.subject.cube.value().max(2);
    let row = |(index, Variation { stakes, actions }): (usize, Variation)| {
        let [mine, theirs] = query.viewpoint.writer.first(stakes.score().map_or([0; 2], |score| score.away()));
        let label = t!(language, "scores-row", mine = mine, theirs = theirs, own = index == 0);
        let cells = actions.map(|action| t!(language, "scores-cell", action = action.map_or("none", names::selector)));
        [label].into_iter().chain(cells).map(|cell| cell.plain()).collect()
    };
    let head = t!(language, "scores-head", cube = cube).cells();
    let rows: Vec<_> = [head].into_iter().chain(report.variations().into_iter().enumerate().map(row)).collect();
    Doc::lines([
        t!(language, "scores-title", who = who),
        Doc::table(&rows),
        t!(language, "scores-legend", who = who, cube = cube),
    ])
}
