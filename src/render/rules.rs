//! The house rules in words.

use nardy::{Doubling, Rules};

use super::{Doc, Language, person, t};
use language::Query;

/// «без куба, с ничьей»; empty for the usual rules.
pub fn names(language: Language, rules: Rules) -> Doc {
    let all = [
        (rules.doubling == Doubling::Off, "cubeless"),
        (rules.doubling == Doubling::Beavers, "beavers"),
        (rules.finish.last_roll.is_some(), "draws"),
        (rules.finish.koks, "koks"),
    ];
    let in_force = all.into_iter().filter(|&(is_on, _)| is_on);
    Doc::joined(in_force.map(|(_, rule)| t!(language, "house-rule", rule = rule)), ", ")
}

/// The rules that an answer rests on, and who has the last roll.
pub fn line(language: Language, query: Query) -> Doc {
    // A cube at its limit has a warning of its own.
    let names = names(
        language,
        if query.is_cube_at_limit() { query.with_cube_allowed().subject.rules } else { query.subject.rules },
    );
    let rules = (!names.is_empty()).then(|| t!(language, "house-rules", rules = names));
    let starter = query
        .starter()
        .map(|starter| t!(language, "house-starter", who = person(query, starter), opening = query.is_opening()));
    Doc::joined(rules.into_iter().chain(starter), " ")
}
