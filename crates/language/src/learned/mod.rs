//! The learned reader, which rewrites a stranger's message as a clean one that the exact reader knows.
//!
//! A small `network` sees each token's `features`. It gives the chances of the message's action, of its flags, and of each
//! token's role. The likeliest `frame`s of those labels are written as clean messages: a `position` with its `checkers`, a
//! `play`, or one of the other `actions`. Numbers are copied and added up by code, never by the network. The exact reader gives
//! each clean message its `meaning`, and the `arbiter` compares their `gist` with what that reader made of the message itself.

mod actions;
mod arbiter;
mod checkers;
mod features;
mod frame;
mod gist;
mod meaning;
mod network;
mod play;
mod position;
#[cfg(test)]
mod tests;

pub use arbiter::{RULE, second_opinion};
pub use features::token_features;
use frame::Frame;
pub use gist::{Gist, is_sound, only_shows};
pub use meaning::clean_text;
use network::NETWORK;

use crate::glossary::GlossaryRequest;
use crate::lexer::Lexed;
use crate::words::Word;
use crate::{Context, Focus, Numbering, Query, options};

/// A clean message that a text may mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Rewrite {
    /// The name of its action in `data/learned/clean.txt`.
    pub action: &'static str,
    /// The clean message, which is empty for talk that asks nothing of the bot.
    pub text: String,
    pub chance: f32,
    /// The numbers of the message that it has no use for, as they were typed.
    pub unused: Vec<String>,
}

/// The clean messages that a text may mean, the likeliest first.
pub fn rewrites(lexed: &Lexed, context: &Context) -> Vec<Rewrite> {
    let last = match context.focus {
        Focus::Match { .. } => context.match_board,
        Focus::PlayExercise(query) => Some(query),
        _ => context.last,
    };
    let chances = NETWORK.run(&features::of_tokens(lexed));
    let mut rewrites: Vec<Rewrite> = Vec::new();
    for frame in frame::likeliest(lexed, &chances) {
        if context.focus == Focus::Position && frame.action.takes("needs-focus") {
            continue;
        }
        let texts = written(&frame, lexed, last).unwrap_or_default();
        let chance = frame.chance / texts.len() as f32;
        for text in texts {
            match rewrites.iter_mut().find(|rewrite| rewrite.text == text) {
                Some(same) => same.chance += chance,
                None => {
                    rewrites.push(Rewrite { action: frame.action.name, text, chance, unused: unused(&frame, lexed) })
                }
            }
        }
    }
    rewrites.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    rewrites
}

/// A frame as a clean message. A play in words may stand for several, and a frame that makes no sense gives none.
fn written(frame: &Frame, lexed: &Lexed, last: Option<Query>) -> Option<Vec<String>> {
    let is_bare = frame.marks.iter().all(|mark| mark.role == "x") && frame.flags.is_empty();
    let action = frame.action;
    if is_bare && action.takes("needs-labels") {
        return None;
    }
    if last.is_none()
        && let Some(text) = frame.flags.iter().find_map(|flag| action.with_no_position(flag))
    {
        return Some(vec![text.to_owned()]);
    }
    if action.takes("compares-terms")
        && let terms @ [_, _] = &compared_terms(lexed)[..]
    {
        return Some(terms.iter().map(|term| format!("{} {term}", action.head)).collect());
    }
    let parts = match action.name {
        "position" => {
            // The network has no label for some of the numberings.
            let named = options::named_numbering(lexed).map(|named| named.numbering);
            let unlabelled = named.filter(|numbering| matches!(numbering, Numbering::Board | Numbering::FromHead));
            let text = position::new_position(frame)?;
            vec![unlabelled.map(|numbering| format!("{text}, {}", numbering.keyword())).unwrap_or(text)]
        }
        "change" => vec![position::change(frame, last?)?],
        "play" | "what-if" => play::notations(frame, last?)?,
        _ => vec![String::new()],
    };
    parts.iter().map(|part| frame.text(lexed, part)).collect()
}

/// The words of a message that are terms of the glossary, if it asks how things differ.
fn compared_terms(lexed: &Lexed) -> Vec<String> {
    if !lexed.words.has_any(&[Word::Differs, Word::Gap]) {
        return Vec::new();
    }
    let words = lexed.tokens.iter().map(|token| lexed.spelling(token));
    words.filter(|word| matches!(GlossaryRequest::read(word), GlossaryRequest::Define(_))).collect()
}

fn unused(frame: &Frame, lexed: &Lexed) -> Vec<String> {
    let numbers = lexed.tokens.iter().filter(|token| token.is_numeric());
    let unmarked = numbers.filter(|token| frame.marks.iter().all(|mark| mark.token.start != token.start));
    unmarked.map(|token| lexed.text[token.start..token.end].to_owned()).collect()
}

/// A message in the trainer's format, under the heading of its action and with the marks that the network would give it.
pub fn marked(text: &str) -> String {
    // These signs are the format's own.
    let text = text.replace(['|', '~', '@', '[', ']', '#'], " ");
    let lexed = Lexed::new(&text);
    let frames = frame::likeliest(&lexed, &NETWORK.run(&features::of_tokens(&lexed)));
    let mut line = text.clone();
    for frame in frames.iter().take(1) {
        frame.marks.iter().rev().for_each(|mark| line.insert_str(mark.token.end, &format!("~{}", mark.role)));
        line.extend(frame.flags.iter().map(|flag| format!(" {flag}")));
    }
    let action = frames.first().map_or("chatter", |frame| frame.action.name);
    format!("## {action}\n{}", line.replace('\n', "\\n").replace(char::is_control, " ").trim())
}
