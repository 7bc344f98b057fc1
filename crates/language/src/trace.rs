//! An account of how a message was read, for somebody who is teaching the bot a word or a phrase.

use std::fmt::Write;

use super::doubt::Way;
use super::message::Message;
use super::words::Word;
use super::{CommandName, Context, learned, options, position, split_command, understand};

/// Lists a message's tokens, the rules that match each part of it, and its ranked intents.
pub fn trace(text: &str, context: &Context) -> String {
    let mut lines = String::new();
    let mut line = |stage: &str, words: &str, rule: String| {
        let _ = writeln!(lines, "{stage:<8} {:<24} {rule}", format!("{words:?}"));
    };
    let command = split_command(text.trim());
    let words = command.map_or(text, |(_, arguments)| arguments);
    if let Some((name, _)) = command {
        line("command", name, format!("{:?}", CommandName::named(name)));
    }
    if !position::is_too_long(words) {
        let message = Message::new(words);
        let tokens = &message.lexed.tokens;
        for token in tokens {
            let corrected = token.corrected.as_ref().map(|word| format!(", corrected to {word:?}")).unwrap_or_default();
            let filler = if token.is(Word::Filler) { ", filler" } else { "" };
            line("token", &words[token.start..token.end], format!("{:?}{filler}{corrected}", token.kind));
        }
        let draft = options::read_observed(&message.lexed, &Way::default(), &mut |phrase| {
            line("grammar", phrase.text, format!("{:?}: {}", phrase.meaning, phrase.pattern));
        });
        if let Err(error) = draft {
            line("grammar", &error.piece, format!("stopped: {:?}", error.fault));
        }
        if let Some(found) = message.find(CommandName::phrases().map(|entry| (entry, entry.1))) {
            let (command, phrase) = found.class;
            let typed = &words[tokens[found.start].start..tokens[found.end - 1].end];
            line("phrase", typed, format!("{}: {phrase}", command.as_str()));
        }
        for rewrite in learned::rewrites(&message.lexed, context).iter().take(3) {
            line("learned", &rewrite.text, format!("{:.2}", rewrite.chance));
        }
    }
    for candidate in understand(text, context).candidates {
        let loose = if candidate.is_loose { " (loose)" } else { "" };
        let _ = writeln!(lines, "{:<8} {}{loose}: {:?}", "intent", candidate.rule, candidate.intent);
    }
    lines
}
