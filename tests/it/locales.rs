//! The two languages hold the same templates, every key has one, and their examples work.

mod keys;

use std::collections::{BTreeMap, BTreeSet};

use engine::Depth;
use fluent_syntax::ast::Entry;
use nardy::Game;
use pipbot::internals::store::Settings;
use regex::Regex;

use crate::table::Table;

fn source(language: &str) -> String {
    let files = std::fs::read_dir(format!("{}/locales/{language}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// Each key with the arguments that it uses, itself or through the messages that it refers to.
fn templates(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let source = source(language);
    let bodies: BTreeMap<_, _> = fluent_syntax::parser::parse(source.as_str())
        .unwrap()
        .body
        .into_iter()
        .filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, format!("{:?}", message.value))),
            _ => None,
        })
        .collect();
    let reference = Regex::new(r#"(Variable|Message)Reference \{ id: Identifier \{ name: "([^"]+)""#).unwrap();
    let arguments = |key: &str| {
        let (mut waiting, mut arguments) = (vec![key.to_owned()], BTreeSet::new());
        while let Some(key) = waiting.pop() {
            for (_, [kind, name]) in reference.captures_iter(&bodies[key.as_str()]).map(|found| found.extract()) {
                if kind == "Message" {
                    waiting.push(name.to_owned())
                } else {
                    arguments.insert(name.to_owned());
                }
            }
        }
        arguments
    };
    bodies.keys().map(|&key| (key.to_owned(), arguments(key))).collect()
}

#[test]
fn both_languages_have_the_same_keys_and_arguments() {
    let (russian, english) = (templates("ru"), templates("en"));
    assert!(russian["gap"].contains("pips"));
    let keys: BTreeSet<_> = russian.keys().chain(english.keys()).collect();
    let differing: Vec<_> = keys.into_iter().filter(|&key| russian.get(key) != english.get(key)).collect();
    assert!(differing.is_empty(), "{differing:?}");
}

/// A private chat that is set to a language and a game.
fn table(language: &str, game: Game) -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    let settings = Settings { game, language: language.to_owned(), ..Settings::default() };
    table.store.write(|db| db.save_settings(table.chat, &settings)).unwrap();
    table
}

fn examples(templates: &str) -> Vec<String> {
    let code = Regex::new("<code>([^{<]+)</code>").unwrap();
    code.captures_iter(templates).map(|found| found[1].to_owned()).collect()
}

fn is_card(answer: &str) -> bool {
    (answer.contains("Пипы: у вас") || answer.contains("Pips: you")) && !answer.contains('⚠')
}

#[test]
fn every_example_in_the_help_is_answered_with_a_card_in_either_game() {
    for (language, game) in ["ru", "en"].into_iter().flat_map(|language| Game::BOTH.map(|game| (language, game))) {
        let source = source(language);
        let examples = examples(source.split("\nhelp =").nth(1).unwrap().split("\nhelp-line =").next().unwrap());
        assert!(examples.len() > 10);
        let mut table = table(language, game);
        for example in examples {
            if example.contains("24/16") {
                table.say("/new");
            }
            let answer = table.say(&example);
            assert!(is_card(&answer), "{game:?}, {example}: {answer}");
        }
    }
}

#[test]
fn an_example_that_a_reply_offers_is_legal_in_the_game_at_hand() {
    let conversations: [&[&str]; 10] = [
        &["/start"],
        &["/new"],
        &["/cube"],
        &["?!фывапр"],
        &["зары 52"],
        &["92 100", "/board"],
        &["старт", "/play"],
        &["старт", "ход 24/16", "/play"],
        &["старт", "/why 24/23 24/22 24/21 24/20 24/19"],
        &["старт зары 33", "/why 99/77 x"],
    ];
    let named_play = Regex::new(r"(а если|what if) [\d/ *()]+\?").unwrap();
    for (language, game) in ["ru", "en"].into_iter().flat_map(|language| Game::BOTH.map(|game| (language, game))) {
        // A lone word is to be added to a position, not sent by itself.
        let known: BTreeSet<_> = examples(&source(language)).into_iter().filter(|it| it.contains(' ')).collect();
        for conversation in conversations {
            let held = || {
                let mut table = table(language, game);
                let reply = conversation.iter().fold(String::new(), |_, text| table.say(text));
                (table, reply)
            };
            let (_, reply) = held();
            let mut offered: Vec<_> = known.iter().map(String::as_str).filter(|it| reply.contains(it)).collect();
            offered.extend(named_play.find(&reply).map(|found| found.as_str()));
            let is_whole = |part: &&&str| !offered.iter().any(|other| other != *part && other.contains(**part));
            assert!(!offered.is_empty(), "{conversation:?}: {reply}");
            for example in offered.iter().filter(is_whole) {
                let answer = held().0.say(example);
                let is_comparison = answer.contains("Разница") || answer.contains("difference");
                assert!(is_card(&answer) || is_comparison, "{game:?}, {conversation:?}, {example}: {answer}");
            }
        }
    }
}
