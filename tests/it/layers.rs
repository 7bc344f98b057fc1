//! The import graph of `src/chat`: each layer imports only downward, no feature imports another, and the services form
//! no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

/// From the lowest up.
const LAYERS: [&str; 4] = ["core", "services", "features", "router"];

/// A file's path under `src/chat`, and its text.
type Source = (String, String);

/// Every file of the layers, without its comments and its unit tests.
fn sources() -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/chat");
    let mut paths = vec![root.clone()];
    let mut sources = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path != root.join("mod.rs") {
            let text = std::fs::read_to_string(&path).unwrap().replace("pub(in crate::chat)", "pub");
            let code = text.lines().take_while(|&line| line != "#[cfg(test)]");
            let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
            sources.push((path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/"), code.join("\n")));
        }
    }
    sources
}

/// The modules under `chat` that lead to a file, such as `["features", "game", "typed"]`.
fn module_of(path: &str) -> Vec<&str> {
    path.trim_end_matches(".rs").split('/').filter(|&part| part != "mod").collect()
}

/// Every path in some code that begins with `crate` or `super`, with its braces multiplied out.
fn paths_in(code: &str) -> Vec<String> {
    static BRACES: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"([\w:]*::)\{([^{}]*)\}").unwrap());
    static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b(crate|super)(::(\w+|\*))+").unwrap());
    let mut code = code.to_owned();
    while BRACES.is_match(&code) {
        let spread = |found: &regex::Captures| {
            found[2].split(',').map(|name| format!("{}{}", &found[1], name.trim())).collect::<Vec<_>>().join(", ")
        };
        code = BRACES.replace_all(&code, spread).into_owned();
    }
    PATH.find_iter(&code).map(|found| found.as_str().to_owned()).collect()
}

/// Where a path that is written in `module` leads under `chat`; `None` if it leads outside.
fn resolved<'a>(module: &[&'a str], path: &'a str) -> Option<Vec<&'a str>> {
    let mut target = [&["crate", "chat"][..], module].concat();
    for part in path.split("::") {
        match part {
            "crate" => target.truncate(1),
            "super" => target.truncate(target.len() - 1),
            name => target.push(name),
        }
    }
    target.strip_prefix(&["crate", "chat"]).map(<[_]>::to_vec)
}

/// Every import that breaks a rule, in words.
fn violations(sources: &[Source]) -> Vec<String> {
    let height = |module: &[&str]| LAYERS.iter().position(|layer| module.first() == Some(layer));
    let mut found = Vec::new();
    let mut uses = BTreeMap::<String, BTreeSet<String>>::new();
    for (file, code) in sources {
        let module = module_of(file);
        if height(&module).is_none() {
            found.push(format!("{file} is in no layer"));
            continue;
        }
        for path in paths_in(code) {
            let Some(target) = resolved(&module, &path) else { continue };
            match (&module[..], &target[..]) {
                (["features", own, ..], ["features", rest @ ..]) if rest.first() != Some(own) => {
                    found.push(format!("{file} imports another feature: {path}"));
                }
                (["services", own, ..], ["services", other, ..]) if own != other => {
                    uses.entry((*own).to_owned()).or_default().insert((*other).to_owned());
                }
                // What `chat` itself exports may come from any layer, so it counts as the highest.
                (_, target) => {
                    if height(target).is_none() || height(target) > height(&module) {
                        found.push(format!("{file} imports upward: {path}"));
                    }
                }
            }
        }
    }
    // Taking away each service that uses none of the remaining ones leaves only circles, and what leads into them.
    while let Some(lowest) = uses.keys().find(|&own| uses[own].iter().all(|other| !uses.contains_key(other))).cloned() {
        uses.remove(&lowest);
    }
    found.extend((!uses.is_empty()).then(|| format!("a circle among the services {:?}", uses.keys())));
    found
}

#[test]
fn each_layer_of_the_chat_imports_only_downward() {
    let sources = sources();
    assert!(LAYERS.iter().all(|layer| sources.iter().any(|(file, _)| file.starts_with(layer))));
    assert_eq!(violations(&sources), [""; 0]);
}

#[test]
fn every_way_of_breaking_the_rules_is_noticed() {
    let cases: [(&[(&str, &str)], &str); 9] = [
        (&[("core/reply.rs", "use crate::chat::services::cards;")], "upward"),
        (&[("services/cards.rs", "use crate::{store::Db, chat::{core::Exchange,\n features::why}};")], "upward"),
        (&[("features/why.rs", "fn f() { crate::chat::router::text::clean() }")], "upward"),
        (&[("features/why.rs", "use crate::chat::Conversation;")], "upward"),
        (&[("features/why.rs", "use super::game;")], "another feature"),
        (&[("features/game/mod.rs", "use super::*;")], "another feature"),
        (&[("features/game/typed.rs", "use super::super::review::Goal;")], "another feature"),
        (&[("services/a.rs", "use super::{b};"), ("services/b.rs", "use crate::chat::services::a::A;")], "circle"),
        (&[("words.rs", "")], "no layer"),
    ];
    for (files, words) in cases {
        let sources: Vec<_> = files.iter().map(|&(file, code)| (file.to_owned(), code.to_owned())).collect();
        let found = violations(&sources);
        assert!(found.len() == 1 && found[0].contains(words), "{files:?}: {found:?}");
    }
    let allowed = ("features/game/typed.rs".to_owned(), "use super::act::Act; use crate::chat::core::Next;".to_owned());
    assert_eq!(violations(&[allowed]), [""; 0]);
}

#[test]
fn the_engines_answers_are_reached_only_through_the_analyse_service() {
    let sources = sources();
    let files_with = |call: &str| -> BTreeSet<_> {
        sources.iter().filter(|(_, code)| code.contains(call)).map(|(file, _)| file.as_str()).collect()
    };
    // A rollout works on its own thread, with no exchange. It is admitted when it starts and again when it ends.
    assert_eq!(files_with("Report::new("), ["features/rollout.rs", "services/analyse.rs"].into());
    assert_eq!(files_with("db.review("), ["services/analyse.rs"].into());
}
