//! A finished rollout: the answer, and how sure the games have made it.

use engine::Chances;
use engine::cube::Assessment;
use engine::rollout::{Finding, Gap, RolledPlay, Verdict};
use nardy::{Play, Who};

use super::picture::Board;
use super::{Doc, Language, Page, Style, cube, plays, t};
use crate::report::Report;
use language::Query;

pub fn page(style: Style, report: &Report, finding: &Finding, games: usize) -> Page {
    let language = style.language;
    let query = report.query;
    let mut board = Board::new(style, query);
    let text = match *finding {
        Finding::Cube { assessment, win_margin, gaps } => of_cube(language, report, assessment, win_margin, gaps),
        Finding::Plays { best, chances, ref others, .. } => {
            board.arrows = plays::arrows(&best);
            of_plays(language, query, best, chances, others)
        }
    };
    let has_cube = query.has_cube() && !query.subject.stakes.is_crawford();
    let method = t!(language, "rollout-games", games = games, cube = has_cube);
    Page { text: Doc::paragraphs([text, method]), picture: board.picture() }
}

fn for_writer(query: Query, chances: Chances) -> Chances {
    if query.viewpoint.writer == Who::Mover { chances } else { chances.flipped() }
}

pub(super) fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Clear => "clear",
        Verdict::Level => "level",
        Verdict::Open => "open",
    }
}

fn figures(language: Language, gap: Gap) -> [String; 2] {
    [gap.size.mean, gap.size.margin].map(|figure| language.decimal(figure, 3))
}

/// A choice that the games do not settle comes first, so that the advice is not taken for more than it is.
fn of_cube(
    language: Language,
    report: &Report,
    assessment: Assessment,
    win_margin: f32,
    gaps: Option<[Gap; 2]>,
) -> Doc {
    let query = report.query;
    let chances = for_writer(query, assessment.chances);
    let [win, margin] = [chances.win, win_margin].map(|share| language.percent(share, 1));
    let choices = || gaps.into_iter().flatten().zip(["doubling", "taking"]);
    // Once the cube is offered, only the answer is left to choose.
    let doubts = choices().skip(query.subject.doubled.into()).filter(|(gap, _)| gap.verdict != Verdict::Clear);
    let doubts =
        doubts.map(|(gap, choice)| t!(language, "rollout-doubt", choice = choice, verdict = verdict_name(gap.verdict)));
    let sizes = choices().map(|(gap, choice)| {
        let [size, margin] = figures(language, gap);
        t!(language, "rollout-gap", choice = choice, size = size, margin = margin)
    });
    let table = report.cube_advice(assessment).map(|advice| cube::equity_table(language, query, advice.decision));
    Doc::paragraphs([
        Doc::lines(doubts),
        Doc::lines([
            cube::advice(language, report, assessment, query.subject.doubled),
            t!(language, "rollout-chances", win = win, margin = margin),
            cube::gammons(language, query, chances),
        ]),
        Doc::lines(table.into_iter().chain(sizes)),
    ])
}

fn of_plays(language: Language, query: Query, best: Play, chances: Chances, others: &[RolledPlay]) -> Doc {
    let name = |play: &Play| plays::name(language, query, play);
    let rival = others.iter().find(|other| other.loss.verdict != Verdict::Clear);
    let title = t!(
        language,
        "rollout-plays",
        verdict = verdict_name(rival.map_or(Verdict::Clear, |rival| rival.loss.verdict)),
        play = name(&best),
        rival = rival.map(|rival| name(&rival.play)).unwrap_or_default()
    );
    let line = |(other, place): (&RolledPlay, usize)| {
        let [loss, margin] = figures(language, other.loss);
        let is_clear = other.loss.verdict == Verdict::Clear;
        t!(
            language,
            "rollout-play",
            place = place,
            play = name(&other.play),
            loss = loss,
            margin = margin,
            clear = is_clear
        )
    };
    let chances = for_writer(query, chances);
    let first = t!(language, "rollout-first", play = name(&best), win = language.percent(chances.win, 1));
    let first = Doc::joined([first, cube::gammons(language, query, chances)], " ");
    Doc::lines([title, first].into_iter().chain(others.iter().zip(2..).map(line)))
}
