//! A person's PR over time, and what costs them most.

use jiff::Timestamp;
use jiff::civil::Date;
use nardy::Game;

use super::summary::{level, pr};
use crate::render::picture::pr_chart;
use crate::render::{Doc, Language, Page, t};
use crate::review::{Form, Tally};

const MATCHES_ON_CHART: usize = 10;
const MAX_KINDS: usize = 5;
/// Keeps the table within a phone's 34 columns.
const KIND_IN_TABLE: usize = 22;

/// `day` gives the reader's date.
pub fn page(language: Language, game: Game, form: &Form, day: impl Fn(Timestamp) -> Date) -> Page {
    let overall = form.overall();
    let head = t!(
        language,
        "form-title",
        long = game == Game::Long,
        matches = form.matches.len(),
        pr = pr(language, overall),
        level = level(language, overall)
    );
    let has_both = form.checkers.decisions > 0 && form.cube.decisions > 0;
    let parts = t!(language, "form-parts", checkers = pr(language, form.checkers), cube = pr(language, form.cube));
    let head = Doc::joined([head].into_iter().chain(has_both.then_some(parts)), " ");
    let trend = form.trend().map(|(count, [recent, earlier])| {
        t!(language, "form-trend", matches = count, recent = pr(language, recent), earlier = pr(language, earlier))
    });
    let latest = &form.matches[form.matches.len().saturating_sub(MATCHES_ON_CHART)..];
    let bar = |&(at, tally): &(Timestamp, Tally)| Some((day(at).strftime("%d.%m").to_string(), tally.pr()?));
    let chart = pr_chart(language, &latest.iter().filter_map(bar).collect::<Vec<_>>());
    Page { text: Doc::lines([head, trend.unwrap_or_default(), costs(language, form)]), picture: Some(chart) }
}

fn costs(language: Language, form: &Form) -> Doc {
    let row = |(kind, tally): &(Option<String>, Tally)| {
        let name = match kind {
            Some(kind) => t!(language, "position-kind", kind = kind.as_str()),
            None => t!(language, "form-cube"),
        };
        let name = name.plain().chars().take(KIND_IN_TABLE).collect();
        vec![name, language.percent(form.share(*tally), 0), language.decimal(tally.pr().unwrap_or_default(), 0)]
    };
    if form.costs.is_empty() {
        return Doc::default();
    }
    let rows = [t!(language, "form-head").cells()].into_iter().chain(form.costs.iter().take(MAX_KINDS).map(row));
    Doc::lines([t!(language, "form-costs"), Doc::table(&rows.collect::<Vec<_>>())])
}
