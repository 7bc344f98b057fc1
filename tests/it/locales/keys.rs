//! Every key that the code can ask for has a template.
//!
//! The compiler checks a key that is written inside `t!`. These tests check the other two kinds: a key that reaches `t!`
//! through a variable, and a key that is put together from a prefix and a name.

use std::collections::BTreeSet;
use std::path::PathBuf;

use language::CommandName;
use language::glossary::Term;
use pipbot::internals::quiz::lessons::LESSONS;
use pipbot::internals::quiz::rulebook::SCREENS;
use pipbot::internals::render::{editor, is_key};
use regex::Regex;

use super::{source, templates};
use crate::support::bot::pipbot;

/// Where the names of a family of keys come from.
enum Names {
    /// The strings in this type's method of this name. An enum whose variants hold
    /// data cannot list them, but the `match` that names them must cover them all.
    Method(&'static str, &'static str),
    /// The strings in the free function of this name.
    Function(&'static str),
    /// The first group of each match of this pattern, anywhere in the code.
    Pattern(&'static str),
    Listed(fn() -> Vec<&'static str>),
    /// The code always asks for all of these keys at once, and a test below makes it do so.
    AllAtOnce,
}

/// Each way in which the code puts a key together.
const FAMILIES: &[(&str, Names)] = &[
    ("advice-{}", Names::Function("selector")),
    ("command-{}", Names::Listed(commands)),
    ("dilemma-{}", Names::Method("Idea", "code")),
    ("editor-{}", Names::AllAtOnce),
    ("game-key-{}", Names::Pattern(r#"self\.(?:key|button)\("([a-z-]+)", Act::"#)),
    ("help-{}", Names::AllAtOnce),
    ("lesson-{}", Names::Listed(lessons)),
    ("lesson-{}-title", Names::Listed(lessons)),
    ("method-{}", Names::Method("Method", "name")),
    ("page-{}", Names::AllAtOnce),
    ("purpose-{}", Names::Method("Purpose", "code")),
    ("reason-{}", Names::Method("Fact", "code")),
    ("reason-{}", Names::Method("Reason", "code")),
    ("rule-{}", Names::Method("Rule", "name")),
    ("rule-{}-name", Names::Method("Rule", "name")),
    ("rulebook-{}", Names::Listed(rule_screens)),
    ("rulebook-{}-done", Names::Listed(rule_screens)),
    ("rulebook-{}-simply", Names::Listed(rule_screens)),
    ("rulebook-{}-task", Names::Listed(rule_screens)),
    ("rulebook-{}-title", Names::Listed(rule_screens)),
    ("term-{}", Names::Listed(terms)),
    ("term-{}-name", Names::Listed(terms)),
    ("verdict-{}", Names::Method("Verdict", "name")),
];

fn commands() -> Vec<&'static str> {
    CommandName::ALL.iter().map(|command| command.as_str()).collect()
}

fn lessons() -> Vec<&'static str> {
    LESSONS.iter().map(|lesson| lesson.id).collect()
}

fn rule_screens() -> Vec<&'static str> {
    SCREENS.iter().map(|screen| screen.id).collect()
}

fn terms() -> Vec<&'static str> {
    Term::all().into_iter().map(Term::id).collect()
}

/// The text of each source file of the bot and of its reader of messages, without its unit tests.
fn files() -> Vec<String> {
    let mut paths =
        Vec::from(["src", "crates/language/src"].map(|folder| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(folder)));
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        paths.extend(path.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()));
        let code = std::fs::read_to_string(&path).unwrap_or_default().replace('\r', "");
        files.extend(code.split("#[cfg(test)]\nmod ").next().map(str::to_owned));
    }
    files
}

/// The first group of each match of `pattern`.
fn found(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn names(names: &Names, code: &str) -> BTreeSet<String> {
    let strings = |body: &str| found(r#""([^"]+)""#, body).iter().map(|name| name.replace('_', "-")).collect();
    match names {
        Names::Method(kind, method) => {
            let impls = found(&format!(r"(?s)\nimpl {kind} \{{(.*?)\n\}}"), code).into_iter().collect::<String>();
            let body = found(&format!(r"(?s)fn {method}\((.*?)\n    \}}"), &impls).into_iter().collect::<String>();
            strings(&body)
        }
        Names::Function(name) => strings(&String::from_iter(found(&format!(r"(?s)\npub fn {name}\((.*?)\n\}}"), code))),
        Names::Pattern(pattern) => found(pattern, code),
        Names::Listed(list) => list().into_iter().map(str::to_owned).collect(),
        Names::AllAtOnce => BTreeSet::new(),
    }
}

#[test]
fn every_key_that_is_put_together_has_a_template() {
    let code = files().concat();
    for (family, source) in FAMILIES {
        let keys: Vec<_> = names(source, &code).iter().map(|name| family.replace("{}", name)).collect();
        assert!(keys.len() > 1 || matches!(source, Names::AllAtOnce), "no names are found for {family}");
        let missing: Vec<_> = keys.iter().filter(|key| !is_key(key)).collect();
        assert!(missing.is_empty(), "no template for {missing:?}");
    }
}

#[test]
fn the_editor_and_the_command_lines_help_have_all_their_texts() {
    assert!(!editor::page().contains("\"…\""));
    // The program describes every command and argument before it reads any, and a test build stops at a missing template.
    let folder = tempfile::tempdir().unwrap();
    assert!(pipbot(folder.path()).arg("--help").output().unwrap().status.success());
}

/// A misspelt key in a variable shows here, or else in the next test as a template that nothing asks for.
#[test]
fn every_word_that_is_written_as_a_key_has_a_template() {
    let prefix = |key: &str| key.split('-').next().map(str::to_owned);
    let prefixes: BTreeSet<_> = templates("ru").keys().map(|key| prefix(key)).collect();
    let variants = found(r"\[([a-z-]+)\]", &source("ru"));
    let is_name = |word: &str| FAMILIES.iter().any(|(family, _)| is_key(&family.replace("{}", word)));
    let code: String = files().into_iter().filter(|code| code.contains(" t!(") || code.contains("(t!(")).collect();
    let mut words = found(r#""([a-z]+(?:-[a-z0-9]+)+)""#, &code);
    assert!(words.len() > 500);
    words.retain(|word| prefixes.contains(&prefix(word)));
    words.retain(|word| !is_key(word) && !is_name(word) && !variants.contains(word));
    assert!(words.is_empty(), "no template for {words:?}");
}

/// This also finds a family of keys that [`FAMILIES`] lacks.
#[test]
fn every_template_is_asked_for() {
    let code = files().concat();
    let mut asked = found(r#""([a-z][a-z0-9-]*)""#, &code);
    asked.extend(found(r"\{ ([a-z][a-z0-9-]*) \}", &(source("ru") + &source("en"))));
    let mut unused: Vec<_> = templates("ru").into_keys().collect();
    for (family, source) in FAMILIES {
        asked.extend(names(source, &code).iter().map(|name| family.replace("{}", name)));
        if matches!(source, Names::AllAtOnce) {
            unused.retain(|key| !key.starts_with(family.trim_end_matches("{}")));
        }
    }
    unused.retain(|key| !asked.contains(key));
    assert!(unused.is_empty(), "nothing asks for {unused:?}");
}
