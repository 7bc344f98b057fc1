//! League tables, winners and personal statistics. People's names are never markup.

use super::{Doc, Language, quiz, t};
use crate::quiz::{Kind, KindStats, Period, Place, Standing};

const MAX_NAME_LENGTH: usize = 24;
const MAX_SOLVERS: usize = 10;

/// Whether a character is one of Unicode's invisible marks that change the direction of the text after them.
pub fn reorders_text(character: char) -> bool {
    matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A name cut to one short line, without the marks that would reorder the text around it.
pub(super) fn name(name: &str) -> String {
    let visible = name.chars().filter(|&c| !c.is_control() && !reorders_text(c));
    // A leading slash or at sign would be made a link.
    let mut visible = visible.map(|c| match c {
        '/' => '∕',
        '@' => '＠',
        _ => c,
    });
    let short: String = visible.by_ref().take(MAX_NAME_LENGTH).collect();
    if visible.next().is_some() { short + "…" } else { short }
}

fn period_name(period: Period) -> &'static str {
    match period {
        Period::Week => "week",
        Period::Month => "month",
        Period::All => "all",
    }
}

pub fn period_button(language: Language, period: Period) -> Doc {
    t!(language, "top-period", period = period_name(period))
}

/// A line for each place.
pub(super) fn lines(language: Language, standings: &[Standing], with_streaks: bool) -> Doc {
    let line = |(standing, place): (&Standing, u32)| {
        let Standing { points, right, answered, .. } = *standing;
        let streak = if with_streaks { standing.streak } else { 0 };
        t!(
            language,
            "top-line",
            place = place,
            name = name(&standing.name),
            points = points,
            right = right,
            answered = answered,
            streak = streak
        )
    };
    if standings.is_empty() { t!(language, "top-empty") } else { Doc::lines(standings.iter().zip(1..).map(line)) }
}

/// One person's line for a period.
pub fn place(language: Language, period: Period, place: Option<Place>) -> Doc {
    let period = period_name(period);
    match place {
        Some(Place { rank, players, points }) => {
            t!(language, "top-place", period = period, rank = rank, players = players, points = points)
        }
        None => t!(language, "top-no-place", period = period),
    }
}

/// Both leagues in one message.
pub fn top(language: Language, period: Period, daily: &[Standing], rounds: &[Standing]) -> Doc {
    let table = |title, standings, with_streaks| Doc::lines([title, lines(language, standings, with_streaks)]);
    Doc::paragraphs([
        t!(language, "top-title", period = period_name(period)),
        table(t!(language, "top-daily"), daily, true),
        table(t!(language, "top-rounds"), rounds, false),
        t!(language, "top-rules"),
    ])
}

pub fn winner(language: Language, period: Period, standing: &Standing) -> Doc {
    t!(language, "top-winner", period = period_name(period), name = name(&standing.name), points = standing.points)
}

/// Who got a quiz right.
pub fn solvers(language: Language, names: &[String], answered: u32) -> Doc {
    let listed = names.iter().take(MAX_SOLVERS).map(|solver| name(solver)).collect::<Vec<_>>().join(", ");
    match (answered, names.len()) {
        (0, _) => t!(language, "quiz-no-answers"),
        (_, 0) => t!(language, "quiz-no-solvers", answered = answered),
        (_, right) => t!(
            language,
            "quiz-solvers",
            right = right,
            answered = answered,
            names = listed,
            more = right.saturating_sub(MAX_SOLVERS)
        ),
    }
}

/// Accuracy and time by kind, with the masters' times beside the person's own.
pub fn stats(language: Language, stats: &[KindStats]) -> Doc {
    let seconds = |seconds: Option<f32>| seconds.map_or("—".to_owned(), |seconds| language.decimal(seconds, 0));
    let row = |stats: &KindStats| {
        let accuracy = language.percent(stats.right as f32 / stats.answered as f32, 0);
        vec![
            quiz::kind_name(language, stats.kind).plain(),
            stats.answered.to_string(),
            accuracy,
            seconds(stats.seconds),
        ]
    };
    let rows: Vec<_> = [t!(language, "stats-head").cells()].into_iter().chain(stats.iter().map(row)).collect();
    let time = |kind| stats.iter().find(|stats| stats.kind == kind).and_then(|stats| stats.seconds);
    let master = |skill: &str, own: Option<f32>| {
        t!(language, "stats-masters", skill = skill, timed = own.is_some(), own = seconds(own))
    };
    let masters =
        [master("both", time(Kind::Count).map(|one| 2.0 * one)), master("difference", time(Kind::Difference))];
    Doc::lines([t!(language, "stats-title"), Doc::table(&rows)].into_iter().chain(masters))
}
