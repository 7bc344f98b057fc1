//! Lets a snapshot hold the networks' estimates without moving each time that they are retrained.

use std::sync::LazyLock;

use regex::Regex;

/// The words with which an answer says that its figures are estimates, and not exact.
const ESTIMATED: [&str; 2] = ["(оценка движка)", "(примерно, по одним пипам)"];

/// A percentage or a number with decimals. Pip counts, points and scores are whole numbers, and are neither.
static FIGURE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d+(,\d+)?%|\d+,\d+").unwrap());

/// Returns a transcript in which each line of an estimate is as the snapshot has it, if the two differ only in figures
/// that are close. `module` is the test's `module_path!()`. Any other difference is left for the snapshot to show.
pub fn as_in_snapshot(module: &str, test: &str, transcript: &str) -> String {
    let path = format!("{}/tests/it/snapshots/{}__{test}.snap", env!("CARGO_MANIFEST_DIR"), module.replace("::", "__"));
    let snapshot = std::fs::read_to_string(path).unwrap_or_default().replace('\r', "");
    as_in(snapshot.split_once("\n---\n").map_or("", |(_, text)| text), transcript)
}

fn as_in(snapshot: &str, transcript: &str) -> String {
    const PROMPT: &str = "\n>>> ";
    let mut stored_answers = snapshot.split(PROMPT);
    let settle = |answer: &str| {
        let is_estimate = ESTIMATED.iter().any(|words| answer.contains(words));
        let mut stored_lines = stored_answers.next().unwrap_or_default().split('\n');
        let settle_line = |line| match stored_lines.next() {
            Some(stored) if is_estimate && is_close(stored, line) => stored,
            _ => line,
        };
        answer.split('\n').map(settle_line).collect::<Vec<_>>().join("\n")
    };
    transcript.split(PROMPT).map(settle).collect::<Vec<_>>().join(PROMPT)
}

/// Whether two lines have the same words, and figures that are written alike and are within a retraining of each other.
fn is_close(one: &str, other: &str) -> bool {
    let decimals = |figure: &str| figure.split_once(',').map_or(0, |(_, rest)| rest.trim_end_matches('%').len());
    let value = |figure: &str| figure.trim_end_matches('%').replace(',', ".").parse::<f64>().unwrap();
    let are_close = |(a, b): (regex::Match, regex::Match)| {
        let (a, b) = (a.as_str(), b.as_str());
        // A percentage may move by a point, an effective pip count by half a pip, and an equity by 0.02.
        let tolerance = match decimals(a) {
            _ if a.ends_with('%') => 1.0,
            1 => 0.5,
            _ => 0.02,
        };
        a.ends_with('%') == b.ends_with('%') && decimals(a) == decimals(b) && (value(a) - value(b)).abs() <= tolerance
    };
    FIGURE.replace_all(one, "#") == FIGURE.replace_all(other, "#")
        && FIGURE.find_iter(one).zip(FIGURE.find_iter(other)).all(are_close)
}

#[test]
fn only_a_close_estimate_is_passed_over() {
    let stored = "\n>>> a\nПипы 94\n74,7% (оценка движка)\n+0,768\n\n>>> b\n75,0% (точно)\n";
    let changed = |from, to| as_in(stored, &stored.replace(from, to)) != stored;
    assert!(!changed("74,7", "75,1") && !changed("0,768", "0,755"));
    for (from, to) in [("74,7", "76,0"), ("74,7", "75"), ("0,768", "0,740"), ("+", "−"), ("94", "95"), ("75,0", "75,1")]
    {
        assert!(changed(from, to), "{from} to {to}");
    }
}
