//! The actions that the network tells apart and the clean words of each, from `data/learned/clean.txt`.

use std::sync::LazyLock;

/// Something that a message may want.
#[derive(Debug)]
pub struct Action {
    pub name: &'static str,
    /// The start of its clean message.
    pub head: &'static str,
    /// The flags and roles that it takes, in the order in which they are written.
    pub labels: Vec<Label>,
}

/// A flag such as `@long` or a role such as `len`, with its clean words.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    pub name: &'static str,
    pub words: &'static str,
}

impl Action {
    pub fn named(name: &str) -> Option<&'static Self> {
        ACTIONS.iter().find(|action| action.name == name)
    }

    pub fn takes(&self, label: &str) -> bool {
        self.labels.iter().any(|taken| taken.name == label)
    }

    /// The clean message that stands for this action with a flag where there is no position, if it has one.
    pub fn with_no_position(&self, flag: &str) -> Option<&'static str> {
        let label = self.labels.iter().find(|label| label.name.strip_prefix("no-position") == Some(flag))?;
        Some(label.words)
    }
}

static ACTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let mut actions: Vec<Action> = Vec::new();
    let mut heading = Vec::new();
    let lines = include_str!("../../data/learned/clean.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some((names, head)) = line.strip_prefix('[').and_then(|line| line.split_once(']')) {
            heading = names.split(' ').collect();
            for &name in &heading {
                if actions.iter().all(|action| action.name != name) {
                    actions.push(Action { name, head: head.trim(), labels: Vec::new() });
                }
            }
        } else {
            let (name, words) = line.split_once(' ').unwrap_or((line, ""));
            for action in actions.iter_mut().filter(|action| heading.contains(&action.name)) {
                action.labels.push(Label { name, words });
            }
        }
    }
    actions
});
