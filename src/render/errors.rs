//! Errors and warnings, each with how to put it right.

use engine::cube::LONGEST_MATCH;
use nardy::{Illegal, Who};

use super::{Doc, Language, names, numbering, person, t};
use language::{Clash, Error, Fault, LONGEST, Query, Reading, Warning};

pub fn error(language: Language, error: &Error) -> Doc {
    let piece = error.piece.as_str();
    match &error.fault {
        Fault::NoPosition => t!(language, "error-no-position"),
        Fault::OnlyOptions => t!(language, "error-only-options"),
        Fault::UnknownWord => t!(language, "error-unknown-word", piece = piece),
        Fault::Garbled => t!(language, "error-garbled", piece = piece),
        Fault::Contradiction => t!(language, "error-contradiction", piece = piece),
        Fault::TooManySides => t!(language, "error-too-many-sides", piece = piece),
        Fault::HomeNeedsSix => t!(language, "error-home", piece = piece),
        Fault::BadPoint => t!(language, "error-bad-point", piece = piece),
        Fault::BadPips => t!(language, "error-bad-pips", piece = piece),
        Fault::TooManyCheckers(count) => t!(language, "error-too-many-checkers", piece = piece, count = *count),
        Fault::SharedPoint([first, second], other) => {
            let advice = match other {
                Some(query) => {
                    let described = numbering::described(language, query.viewpoint.numbering, query.game());
                    t!(language, "numbering-perhaps", numbering = described)
                }
                None => t!(language, "error-shared-point-check"),
            };
            Doc::lines([t!(language, "error-shared-point", first = *first, second = *second), advice])
        }
        Fault::AmbiguousOrder(readings) => {
            t!(language, "error-ambiguous-order", first = readings[0].to_string(), second = readings[1].to_string())
        }
        Fault::Ambiguous(found) => Doc::lines([t!(language, "error-ambiguous"), readings(language, found, 1)]),
        Fault::Negation => t!(language, "error-negation", piece = piece),
        Fault::OneCount => t!(language, "error-one-count", piece = piece),
        Fault::NothingThere => t!(language, "error-nothing-there", piece = piece),
        Fault::SideIsFull => t!(language, "error-side-is-full"),
        Fault::ScoreNeedsLength => t!(language, "error-score-needs-length", piece = piece),
        Fault::BadDiagram => t!(language, "error-bad-diagram", piece = piece),
        Fault::Clash(kind, other) => clash(language, *kind, piece, other),
        Fault::Finished => t!(language, "error-finished"),
        Fault::OnlyLastRoll => t!(language, "error-only-last-roll"),
        Fault::BarInLong => t!(language, "error-bar-in-long"),
        Fault::MissingInLong(count) => t!(language, "error-missing-in-long", piece = piece, count = *count),
        Fault::ShutIn => t!(language, "error-shut-in", piece = piece),
        Fault::OffMismatch(off, on) => t!(language, "error-off-mismatch", piece = piece, on = *on, total = off + on),
        Fault::BadDice => t!(language, "error-bad-dice", piece = piece),
        Fault::BadCubeValue => t!(language, "error-cube-value", piece = piece),
        Fault::CubeNeedsOwner => t!(language, "error-cube-owner", piece = piece),
        Fault::CannotDouble => t!(language, "error-cannot-double"),
        Fault::BadScore => t!(language, "error-bad-score", piece = piece),
        Fault::MatchOver => t!(language, "error-match-over", piece = piece),
        Fault::NotCrawford => t!(language, "error-not-crawford", piece = piece),
        Fault::JacobyInMatch => t!(language, "error-jacoby", piece = piece),
        Fault::BadId => t!(language, "error-bad-id", piece = piece),
        Fault::IdLength(cells) => t!(language, "error-id-length", piece = piece, cells = *cells),
        Fault::OtherGame => t!(language, "error-other-game"),
        Fault::TooLong => t!(language, "error-too-long", limit = LONGEST),
    }
}

/// Why two options cannot go together. The game is named by the message itself.
pub fn clash(language: Language, kind: Clash, piece: &str, other: &str) -> Doc {
    match kind {
        Clash::NoCube => t!(language, "clash-no-cube", piece = piece, other = other),
        Clash::BeaversInMatch => t!(language, "clash-beavers", piece = piece, other = other),
        Clash::DrawInShort => t!(language, "clash-draw", piece = piece),
        Clash::NoKoksInShort => t!(language, "clash-no-koks", piece = piece),
        Clash::Opposites => t!(language, "clash-opposites", piece = piece, other = other),
    }
}

/// The ways in which a text can be read, numbered from `first`.
pub fn readings(language: Language, readings: &[Query], first: u8) -> Doc {
    let line = |(query, number): (&Query, u8)| t!(language, "reading-line", number = number, query = query.to_string());
    Doc::lines(readings.iter().zip(first..).map(line))
}

/// What the reader should know about how the query was taken, each with its code.
pub fn warnings(language: Language, reading: &Reading) -> Vec<(&'static str, Doc)> {
    let query = reading.query;
    let told = |warning: &Warning| match *warning {
        Warning::CheckNumbering(other) => {
            ("check_numbering", t!(language, "warning-numbering", numbering = other.viewpoint.numbering.name()))
        }
        Warning::WhichNumbering(ref others) => ("check_numbering", numbering::doubt(language, query, others)),
        Warning::Renumbered => ("renumbered", numbering::taken(language, query.viewpoint.numbering, query.game())),
        Warning::MissingCheckers(who, count) => {
            ("missing_checkers", t!(language, "warning-missing", who = person(query, who), count = count))
        }
        Warning::NoLength => ("no_length", t!(language, "warning-no-length")),
        Warning::Unread(ref piece) => ("unread", t!(language, "warning-unread", piece = piece.as_str())),
        Warning::PipsDiffer { written, drawn } => {
            let [written, drawn] = [written, drawn].map(|[mover, other]| format!("{mover}–{other}"));
            ("pips_differ", t!(language, "warning-pips-differ", written = written, drawn = drawn))
        }
        Warning::OddCrawford => ("odd_crawford", t!(language, "warning-odd-crawford")),
        Warning::FromWords => ("read_from_words", t!(language, "warning-from-words", query = query.to_string())),
        Warning::NoTurn => ("no_turn", t!(language, "warning-no-turn")),
    };
    let mut warnings: Vec<_> = reading.warnings.iter().map(told).collect();
    if query.is_cube_at_limit() {
        warnings.push(("cube_limit", t!(language, "warning-cube-limit", value = query.subject.cube.value())));
    }
    match query.subject.stakes.score() {
        Some(score) if score.away().iter().any(|&away| away > LONGEST_MATCH) => {
            warnings.push(("long_match", t!(language, "warning-long-match", limit = LONGEST_MATCH)));
        }
        Some(score) if score.is_post_crawford() && score.away() != [1, 1] && query.has_cube() => {
            warnings.push(("post_crawford", t!(language, "warning-post-crawford")));
        }
        _ => {}
    }
    warnings
}

/// The rule that a play of the side on roll breaks.
pub fn illegal(language: Language, query: Query, illegal: Illegal) -> Doc {
    let number = |point| query.number(Who::Mover, point);
    match illegal {
        Illegal::NoChecker(point) => {
            let is_empty = query.position().is_some_and(|position| position.mover().on(point) == 0);
            let who = person(query, Who::Mover);
            let is_common = query.viewpoint.numbering.is_common(query.game());
            t!(language, "illegal-no-checker", point = number(point), who = who, empty = is_empty, common = is_common)
        }
        Illegal::Backwards(step) => t!(language, "illegal-backwards", from = number(step.from), to = number(step.to)),
        Illegal::Closed(point) => t!(language, "illegal-closed", point = number(point)),
        Illegal::BarFirst => t!(language, "illegal-bar-first"),
        Illegal::NotAllHome => t!(language, "illegal-not-home"),
        Illegal::Head => t!(language, "illegal-head"),
        Illegal::SixInARow => t!(language, "illegal-six"),
        Illegal::NothingToHit(point) => t!(language, "illegal-no-blot", point = number(point)),
        Illegal::AmbiguousHit => t!(language, "illegal-which-hit"),
        Illegal::MustPlayMore(dice) => {
            t!(language, "illegal-play-more", dice = names::dice(dice), double = dice.is_double())
        }
        Illegal::WrongDice(Some(dice)) => t!(language, "illegal-wrong-dice", dice = names::dice(dice)),
        Illegal::WrongDice(None) => t!(language, "illegal-no-dice"),
    }
}
