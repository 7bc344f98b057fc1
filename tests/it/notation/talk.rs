//! Messages in several voices, from `tests/data/talk`, whose form `tests/data/README.md` gives.

use std::collections::HashMap;

use engine::Depth;
use language::{Context, Intent, Query, Reading, understand};
use nardy::Stakes;

use crate::table::Table;

/// A conversation in which the next message of each new person follows the same earlier ones.
struct Talk {
    table: Table,
    people: i64,
    /// The answers to clean messages, each after its earlier ones.
    known: HashMap<String, (String, [Option<Query>; 2])>,
}

impl Talk {
    /// The answer to `text`, and the person's position before it and after.
    fn after(&mut self, earlier: &[&str], text: &str) -> (String, [Option<Query>; 2]) {
        self.people += 1;
        self.table.person = self.table.meet(self.people);
        self.table.chat = self.table.person.chat();
        for message in earlier {
            self.table.say(message);
        }
        let before = self.table.followed();
        (self.table.say(text), [before, self.table.followed()])
    }

    /// What is wrong with the answer to `text`, if anything is.
    fn fault(&mut self, earlier: &[&str], text: &str, wanted: &str) -> Option<String> {
        let (answer, [before, after]) = self.after(earlier, text);
        let (is_shown, position) = match wanted.strip_prefix('~') {
            Some(words) => (answer.contains(words), before),
            None if let Some(words) = wanted.strip_prefix('^') => {
                (answer.trim_start_matches("(picture) ").starts_with(words), before)
            }
            None if let Some(asked) = wanted.strip_prefix('?') => {
                (question(text, before) == asked && answer.contains("шансы"), before)
            }
            None if wanted == "ask" => (self.table.keys.iter().any(|key| key.label.contains("Вариант")), before),
            None => {
                let key = format!("{earlier:?} {wanted}");
                let found = self.known.get(&key).cloned().unwrap_or_else(|| self.after(earlier, wanted));
                let (clean, [_, position]) = self.known.entry(key).or_insert(found).clone();
                assert!(position != before || !clean.contains("Не пон"), "{wanted} is no clean form: {clean}");
                (position != before || clean.lines().all(|line| answer.contains(line)), position)
            }
        };
        let is_right = plain(after) == plain(position);
        let kind = if is_right || after == before { "missed" } else { "MISREAD" };
        let after = after.map(|query| query.to_string()).unwrap_or_default();
        let answer: String = answer.replace('\n', " ").chars().take(110).collect();
        (!is_shown || !is_right).then(|| format!("{kind}: {earlier:?} {text} => {wanted} :: {after} :: {answer}"))
    }
}

/// What a message asks about the last position: the name of a `Question`.
fn question(text: &str, last: Option<Query>) -> String {
    match understand(text, &Context { last, ..Context::default() }).best() {
        Some(Intent::Question(Reading { question: Some(asked), .. })) => format!("{asked:?}"),
        other => format!("{other:?}"),
    }
}

/// What advice depends on: no colour, and of a score only the points to go.
fn plain(query: Option<Query>) -> Option<impl PartialEq> {
    let query = query?;
    let to_go = query.subject.stakes.score().map(|score| (score.away(), score.is_crawford()));
    let stakes = if to_go.is_some() { Stakes::MONEY } else { query.subject.stakes };
    Some((query.with_dark_checkers(false).with_stakes(stakes), to_go))
}

#[test]
fn people_are_understood_as_they_write() {
    let mut talk = Talk { table: Table::private(), people: 0, known: HashMap::new() };
    talk.table.depth = Depth::Plies(0);
    let mut faults = Vec::new();
    let mut cases = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/talk")).unwrap() {
        let source = std::fs::read_to_string(file.unwrap().path()).unwrap();
        let mut earlier = Vec::new();
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if let Some(messages) = line.strip_prefix('>') {
                earlier = messages.split(" ; ").map(str::trim).filter(|message| !message.is_empty()).collect();
                continue;
            }
            let (text, wanted) = line.rsplit_once(" => ").unwrap();
            faults.extend(talk.fault(&earlier, &text.replace('⏎', "\n"), wanted));
            cases += 1;
        }
    }
    assert!(cases > 300);
    assert!(faults.is_empty(), "{} of {cases}:\n{}", faults.len(), faults.join("\n"));
}
