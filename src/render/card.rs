//! The card: the answer first, in one phone screen.

use super::picture::Board;
use super::{Html, Page, Style, block, cube, errors, plays, race};
use crate::notation::{Question, Reading};
use crate::report::Report;

/// Plays shown on the card.
const PLAYS: usize = 3;

pub fn card(style: Style, reading: &Reading, report: &Report) -> Page {
    let (language, query) = (style.language, report.query);
    let mut board = Board::new(style, query);
    let asks_cube = query.doubled || matches!(reading.question, Some(Question::Double | Question::Take));
    let asks_advice = asks_cube || reading.question == Some(Question::Play);
    let parts = if style.counts_only && !asks_advice || report.situation().is_none() {
        vec![race::counts(language, report)]
    } else {
        let verdict = Html::lines([race::verdict(language, report), block::line(language, report)]);
        let (advice, leads) = if query.dice.is_some() && query.position().is_some() && !asks_cube {
            board.arrows = report.plays().first().map(|best| plays::arrows(&best.play)).unwrap_or_default();
            (plays::best(language, report, PLAYS), true)
        } else {
            cube_part(style, reading, report, asks_cube)
        };
        if leads && reading.question != Some(Question::Pips) { vec![advice, verdict] } else { vec![verdict, advice] }
    };
    with_warnings(style, reading, Page { text: Html::paragraphs(parts), picture: board.picture() })
}

/// The cube advice with the chances, and whether it is the news of the card.
fn cube_part(style: Style, reading: &Reading, report: &Report, asked: bool) -> (Html, bool) {
    let (language, Some(assessment)) = (style.language, report.assessment()) else { return Default::default() };
    let chances = cube::chances(language, report, assessment);
    if !asked && (style.hide_cube || report.query.stakes.score().is_some_and(|score| score.length() == 1)) {
        return (chances, false);
    }
    let advice = cube::advice(language, report, assessment, as_taker(reading));
    let is_news = assessment.decision.is_some_and(|decision| decision.double() || !decision.take());
    (Html::lines([advice, chances, race::rules_in_brief(language, report)]), asked || is_news)
}

/// Whether the reader wants to know about taking rather than doubling.
pub fn as_taker(reading: &Reading) -> bool {
    reading.query.doubled || reading.question == Some(Question::Take)
}

/// `/pips`: the counts, the verdict and what the rules of thumb make of them.
pub fn pips(style: Style, report: &Report) -> Html {
    let language = style.language;
    if style.counts_only {
        return race::counts(language, report);
    }
    Html::paragraphs([
        race::verdict(language, report),
        race::rules_in_brief(language, report),
        race::wastage(language, report, None),
    ])
}

pub fn with_warnings(style: Style, reading: &Reading, page: Page) -> Page {
    let warnings = Html::lines(errors::warnings(style.language, reading).into_iter().map(|(_, text)| text));
    Page { text: Html::paragraphs([page.text, warnings]), ..page }
}
