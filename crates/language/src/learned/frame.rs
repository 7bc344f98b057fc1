//! One way to label a whole message, and the search for the likeliest ways.

use nardy::{BAR, Dice, HEAD};

use super::actions::Action;
use super::features;
use super::network::{Chances, NETWORK};
use crate::lexer::{Lexed, Token};
use crate::words::Word;

/// The most frames that are kept for one action.
const BEAM: usize = 20;
/// An action, a label or a whole frame that is less likely than this is not followed.
const MIN_CHANCE: f32 = 0.0005;

/// A token that has a role.
#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    pub role: &'static str,
    pub token: &'a Token,
}

impl Mark<'_> {
    /// The number that the token spells, or the point that it names.
    pub fn value(self) -> Option<u32> {
        let named = [(Word::Head, HEAD), (Word::Bar, BAR)].into_iter().find(|&(word, _)| self.token.is(word));
        features::number(self.token).or(named.map(|(_, point)| point.into()))
    }
}

/// An action with its flags and the roles of the message's tokens.
#[derive(Clone, Debug)]
pub struct Frame<'a> {
    pub action: &'static Action,
    /// In the order of the message.
    pub marks: Vec<Mark<'a>>,
    pub flags: Vec<&'static str>,
    pub chance: f32,
}

impl<'a> Frame<'a> {
    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    pub fn marked(&self, role: &str) -> impl Iterator<Item = Mark<'a>> {
        self.marks.iter().copied().filter(move |mark| mark.role == role)
    }

    /// The number that has this role, if any has. The outer `None` means that the marks contradict each other.
    pub fn only(&self, role: &str) -> Option<Option<u32>> {
        self.marked(role).try_fold(None, |found, mark| {
            let value = mark.value()?;
            found.is_none_or(|found| found == value).then_some(Some(value))
        })
    }

    /// The roll that is told, if any is. The outer `None` means that the marks make no roll.
    pub fn dice(&self) -> Option<Option<Dice>> {
        let dice: Vec<u32> = self.marked("d").map(Mark::value).collect::<Option<_>>()?;
        let [first, second] = match (self.only("dd")?, &dice[..]) {
            (None, []) => return Some(None),
            (Some(die @ 1..=6), []) => [die, die],
            (Some(die), &[first, second]) if [first, second] == [die, die] => [die, die],
            (None, &[both]) | (Some(both), []) => [both / 10, both % 10],
            // In the dice's Persian names «ду» before a number makes it a double: «ду шеш» is 6-6.
            (None, &[2, second @ 2..=6]) if self.marked("d").all(|mark| mark.token.is(Word::Persian)) => {
                [second, second]
            }
            (None, &[first, second]) => [first, second],
            _ => return None,
        };
        Dice::new(first.try_into().ok()?, second.try_into().ok()?).map(Some)
    }

    /// The clean words of the action and its labels, with what code has written of the message between them.
    pub fn text(&self, lexed: &Lexed, written: &str) -> Option<String> {
        let mut parts = vec![self.action.head.to_owned(), written.to_owned()];
        for label in self.action.labels.iter().filter(|label| !label.words.is_empty()) {
            let marks: Vec<_> = self.marked(label.name).collect();
            match (label.words, marks.first().zip(marks.last())) {
                (words, _) if self.has(label.name) => parts.push(words.to_owned()),
                (_, None) => {}
                ("{}", Some((first, last))) if marks.len() > 1 || first.value().is_none() => {
                    parts.push(lexed.text[first.token.start..last.token.end].to_owned());
                }
                (words, Some(_)) => {
                    for mark in &marks {
                        parts.push(words.replace("{}", &mark.value()?.to_string()));
                    }
                }
            }
        }
        parts.retain(|part| !part.is_empty());
        Some(parts.join(" "))
    }
}

/// The likeliest frames of a message, the likeliest first.
pub fn likeliest<'a>(lexed: &'a Lexed, chances: &Chances) -> Vec<Frame<'a>> {
    let actions = NETWORK.actions.iter().zip(&chances.actions).filter(|&(_, &chance)| chance >= 10.0 * MIN_CHANCE);
    let bare = actions.filter_map(|(name, &chance)| {
        Some(Frame { action: Action::named(name)?, marks: Vec::new(), flags: Vec::new(), chance })
    });
    let mut frames: Vec<_> = bare.flat_map(|frame| labelled(frame, lexed, chances)).collect();
    frames.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    frames
}

/// The likeliest ways to give a bare frame the roles and flags that its action takes.
fn labelled<'a>(bare: Frame<'a>, lexed: &'a Lexed, chances: &Chances) -> Vec<Frame<'a>> {
    let action = bare.action;
    let possible = |names: &[&'static str], chances: &[f32]| -> Vec<(&'static str, f32)> {
        let labels = names.iter().copied().zip(chances.iter().copied());
        labels.filter(|&(name, chance)| chance >= MIN_CHANCE && action.takes(name)).collect()
    };
    let mut beam = vec![bare];
    for (token, roles) in lexed.tokens.iter().zip(chances.roles.chunks(NETWORK.roles.len())) {
        branch(&mut beam, &possible(&NETWORK.roles, roles), |frame, role| frame.marks.push(Mark { role, token }));
    }
    let mut flags = &chances.flags[..];
    for group in &NETWORK.flag_groups {
        branch(&mut beam, &possible(group, flags), |frame, flag| frame.flags.push(flag));
        flags = &flags[group.len()..];
    }
    beam
}

/// Gives each frame one of the labels or none of them, and keeps the likeliest results.
fn branch<'a>(beam: &mut Vec<Frame<'a>>, labels: &[(&'static str, f32)], add: impl Fn(&mut Frame<'a>, &'static str)) {
    if labels.is_empty() {
        return;
    }
    let mut labelled = Vec::new();
    for frame in beam.iter_mut() {
        for &(label, chance) in labels {
            let mut next = Frame { chance: frame.chance * chance, ..frame.clone() };
            add(&mut next, label);
            labelled.push(next);
        }
        frame.chance *= 1.0 - labels.iter().map(|&(_, chance)| chance).sum::<f32>();
    }
    beam.append(&mut labelled);
    beam.retain(|frame| frame.chance >= MIN_CHANCE);
    beam.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    beam.truncate(BEAM);
}
