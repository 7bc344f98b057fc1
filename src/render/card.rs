//! The card: the answer first, in one phone screen.

use super::picture::Board;
use super::{Doc, Page, Style, block, cube, errors, plan, plays, race, rules, t};
use crate::report::Report;
use language::{Question, Reading};

/// Plays shown on the card.
const PLAYS: usize = 3;

pub fn card(style: Style, reading: &Reading, report: &Report) -> Page {
    let language = style.language;
    let query = report.query;
    let mut board = Board::new(style, query);
    let asks_cube = query.subject.doubled || matches!(reading.question, Some(Question::Double | Question::Take));
    let asks_advice = reading.question.is_some_and(|question| question != Question::Pips) || asks_cube;
    let advises = (asks_advice || !style.counts_only) && report.situation().is_some();
    let (mut parts, advice_leads) = if !advises {
        (vec![race::counts(language, report)], false)
    } else if query.subject.dice.is_some() && query.position().is_some() && !asks_cube {
        board.arrows = report.plays().first().map(|best| plays::arrows(&best.play)).unwrap_or_default();
        let advice = Doc::lines([plays::best(language, report, PLAYS), plays::main_reason(language, report)]);
        (vec![after_roll(style, report), advice], true)
    } else {
        let (advice, is_news) = cube_part(style, reading, report, asks_cube);
        (
            vec![Doc::lines([race::verdict(language, report), block::line(language, report)]), advice],
            is_news || asks_advice,
        )
    };
    if advice_leads && reading.question != Some(Question::Pips) {
        parts.reverse();
    }
    // A chat that has no cube is not reminded of that.
    parts.extend(
        advises.then(|| rules::line(language, if style.hide_cube { query.with_cube_allowed() } else { query })),
    );
    with_warnings(style, reading, Page { text: Doc::paragraphs(parts), picture: board.picture() })
}

/// Once the dice are thrown the play is the plan, so only the kind of position and the counts go with it.
fn after_roll(style: Style, report: &Report) -> Doc {
    let language = style.language;
    let figures = race::figures(language, report);
    match report.kind_after_roll() {
        Some(kind) => t!(language, "plan-line", kind = plan::kind_name(language, kind), plan = figures),
        None => figures,
    }
}

/// The chances, with the cube advice if it is asked for or a double is near, and whether that is the card's news.
fn cube_part(style: Style, reading: &Reading, report: &Report, asked: bool) -> (Doc, bool) {
    let language = style.language;
    let Some(assessment) = report.assessment() else { return Default::default() };
    let in_match = if reading.question == Some(Question::Chances) { report.match_chance() } else { None };
    let in_match = in_match.map(|chance| t!(language, "match-chances", win = language.percent(chance, 1)));
    let chances = Doc::lines(in_match.into_iter().chain([cube::chances(language, report, assessment)]));
    let near = report.cube_advice(assessment).filter(|advice| advice.is_near());
    if !asked && near.is_none() && !report.misses_the_cube() {
        return (chances, false);
    }
    let advice = cube::answer(language, report, assessment, as_taker(reading));
    let is_news = near.is_some_and(|advice| advice.is_news());
    (Doc::lines([advice, chances, race::rule_in_brief(language, report)]), is_news)
}

/// Whether the reader wants to know about taking rather than doubling.
pub fn as_taker(reading: &Reading) -> bool {
    reading.query.subject.doubled || reading.question == Some(Question::Take)
}

/// `/pips`: the counts, the verdict and what the rules of thumb make of them.
pub fn pips(style: Style, report: &Report) -> Doc {
    let language = style.language;
    if style.counts_only || report.query.subject.dice.is_some() {
        return race::counts(language, report);
    }
    Doc::paragraphs([
        Doc::lines([race::verdict(language, report), race::gap(language, report)]),
        race::rule_in_brief(language, report),
        race::wastage(language, report),
    ])
}

pub fn with_warnings(style: Style, reading: &Reading, page: Page) -> Page {
    let warnings = Doc::lines(errors::warnings(style.language, reading).into_iter().map(|(_, text)| text));
    Page { text: Doc::paragraphs([page.text, warnings]), ..page }
}
