//! Plays and what each loses.

use nardy::{Play, Who};

use super::picture::{Arrow, Board};
use super::{Doc, Language, Page, Style, cube, names, person, reasons, t};
use crate::coach::why::{Gap, is_cashed};
use crate::report::Report;
use language::{Query, play};

/// A play of the side on roll, in the query's numbering.
pub fn name(language: Language, query: Query, play: &Play) -> String {
    play::text(play, query, [&t!(language, "play-bar").plain(), &t!(language, "play-off").plain()])
}

pub fn arrows(play: &Play) -> Vec<Arrow> {
    let arrow = |pair: &[u8]| Arrow { who: Who::Mover, from: pair[0], to: pair[1] };
    play::ways(play).iter().flat_map(|way| way.windows(2).map(arrow)).collect()
}

/// The best play in bold, then up to `most` plays with their losses.
pub fn best(language: Language, report: &Report, most: usize) -> Doc {
    let query = report.query;
    let plays = report.plays();
    let who = person(query, Who::Mover);
    let dice = query.subject.dice.map(names::dice).unwrap_or_default();
    let Some(best) = plays.first() else { return t!(language, "plays-none", who = who, dice = dice) };
    let play = name(language, query, &best.play);
    let title = t!(language, "plays-best", who = who, dice = dice, play = play, forced = plays.len() == 1);
    let chances = if query.viewpoint.writer == Who::Mover { best.chances } else { best.chances.flipped() };
    let win = t!(language, "plays-chances", win = language.percent(chances.win, 1), quick = report.depth.plies() < 2);
    let cashed = is_cashed(best).then(|| t!(language, "plays-cashed", who = who));
    let mut gaps = plays.iter().take(most).skip(1).filter_map(|&ranked| report.gap_to(ranked));
    let will_cash = gaps.any(|gap| matches!(gap, Gap::Cubeless { casher: Some(Who::Mover), .. }));
    let cashed = cashed.or_else(|| will_cash.then(|| t!(language, "plays-will-cash", who = who)));
    Doc::lines([
        title,
        Doc::joined([win, cube::gammons(language, query, chances)], " "),
        cashed.unwrap_or_default(),
        Doc::lines(losses(language, report).take(most).skip(1)),
    ])
}

/// Why the best play beats the best play of the most tempting other plan, in a sentence or two.
pub fn main_reason(language: Language, report: &Report) -> Doc {
    report
        .quick_comparison()
        .map(|comparison| reasons::in_brief(language, report.query, &comparison))
        .unwrap_or_default()
}

/// A line for each play, with what it loses against the best.
fn losses(language: Language, report: &Report) -> impl Iterator<Item = Doc> {
    let query = report.query;
    let plays = report.plays();
    plays.iter().zip(1_usize..).map(move |(ranked, place)| {
        let play = name(language, query, &ranked.play);
        let loss = plays[0].equity - ranked.equity;
        if let Some(Gap::Cubeless { loss, .. }) = report.gap_to(*ranked) {
            t!(language, "plays-other-cubeless", place = place, play = play, loss = language.decimal(loss, 3))
        } else if let Some(gain) = report.cubeless_gain(*ranked) {
            t!(language, "plays-other-better-cubeless", place = place, play = play, gain = language.decimal(gain, 3))
        } else if loss < 0.0005 {
            t!(language, "plays-other-level", place = place, play = play)
        } else {
            t!(language, "plays-other", place = place, play = play, loss = language.decimal(loss, 3))
        }
    })
}

/// The plays after the first `shown`, in paragraphs between which a long list can be cut.
pub fn after(language: Language, report: &Report, shown: usize) -> Doc {
    let lines: Vec<_> = losses(language, report).skip(shown).collect();
    Doc::paragraphs(lines.chunks(20).map(|lines| Doc::lines(lines.to_vec())))
}

/// All that `/move` says: every play, if `most` allows.
pub fn page(style: Style, report: &Report, most: usize) -> Page {
    let left = report.plays().len().saturating_sub(most);
    let are_weaker = report.plays().get(most).is_some_and(|&next| report.gap_to(next).and_then(Gap::size).is_some());
    let rest = (left > 0).then(|| t!(style.language, "plays-rest", count = left, weaker = are_weaker));
    let board = Board {
        arrows: report.plays().first().map(|best| arrows(&best.play)).unwrap_or_default(),
        ..Board::new(style, report.query)
    };
    Page { text: Doc::lines([best(style.language, report, most), rest.unwrap_or_default()]), picture: board.picture() }
}
