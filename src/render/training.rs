//! How a round of training has gone.

use super::{Doc, Language, quiz, t};
use crate::quiz::{Kind, Mark};

/// Nothing for a round with no answers.
pub fn summary(language: Language, round: &[Mark]) -> Doc {
    if round.is_empty() {
        return Doc::default();
    }
    let right = || round.iter().filter(|mark| mark.right);
    let title = t!(language, "train-summary", right = right().count(), length = round.len());
    let times: Vec<_> = right().filter_map(|mark| mark.took).map(|took| took.as_secs_f64()).collect();
    let time = (!times.is_empty()).then(|| {
        let mean = times.iter().sum::<f64>() / times.len() as f64;
        t!(language, "train-summary-time", seconds = language.decimal(mean, 1))
    });
    let missed = Kind::ALL.into_iter().filter_map(|kind| {
        let count = round.iter().filter(|mark| mark.kind == kind && !mark.right).count();
        (count > 0).then(|| t!(language, "train-summary-kind", kind = quiz::kind_name(language, kind), count = count))
    });
    let missed = Some(Doc::joined(missed, ", ")).filter(|kinds| !kinds.is_empty());
    let missed = missed.map(|kinds| t!(language, "train-summary-missed", kinds = kinds));
    Doc::lines([title, time.unwrap_or_default(), missed.unwrap_or_default()])
}

/// What pips are, for a kind of question that asks for them.
pub fn pips_defined(language: Language, kind: Kind) -> Doc {
    let asks_for_pips = matches!(kind, Kind::Count | Kind::Difference | Kind::AfterPlay | Kind::Block);
    if asks_for_pips { t!(language, "train-pips") } else { Doc::default() }
}

/// One day is no streak yet.
pub fn streak(language: Language, days: usize) -> Doc {
    if days < 2 { Doc::default() } else { t!(language, "train-streak", days = days) }
}
