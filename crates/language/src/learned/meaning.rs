//! The network's clean messages as the exact reader reads them: what a message may mean, and how likely each meaning is.

use super::gist::{self, Gist};
use super::{Rewrite, rewrites};
use crate::lexer::Lexed;
use crate::{Audience, CommandName, Context, Fault, Intent, Question, Reading, Understanding, understand_exactly};

/// Only this many of the likeliest clean messages are put to the rules of the game.
const MAX_REWRITES: usize = 12;
/// The share of the chance of impossible readings that still counts as doubt about the possible ones.
const LOST_CHANCE_KEPT: f32 = 0.08;
/// A clean message that the rules refuse is taken for the person's own mistake if it is this likely.
const PLAIN_MISTAKE: f32 = 0.9;

/// One meaning of a message.
pub struct Meaning {
    /// The likeliest clean message that comes to this meaning.
    pub rewrite: Rewrite,
    /// How that clean message is read. It is `None` for talk that asks nothing of the bot.
    pub read: Option<(Understanding, Gist)>,
    /// The chance of this meaning among those that are possible.
    pub chance: f32,
}

impl Meaning {
    pub fn intent(&self) -> Option<&Intent> {
        self.read.as_ref()?.0.best()
    }

    pub fn gist(&self) -> Option<&Gist> {
        self.read.as_ref().map(|(_, gist)| gist)
    }

    pub fn command(&self) -> Option<CommandName> {
        self.intent()?.command()
    }

    /// Whether the meaning asks for something, as mere talk and courtesy do not.
    pub fn is_request(&self) -> bool {
        self.intent().is_some_and(|intent| !matches!(intent, Intent::Courtesy(_)))
    }

    /// The clean message that a button for this meaning stands for. A follow-up is written out as its whole position.
    pub fn button_text(&self, context: &Context) -> String {
        let canonical = match self.intent() {
            Some(intent @ (Intent::Position(_) | Intent::Change(_))) => clean_text(intent, context),
            Some(intent @ Intent::Question(_)) if self.rewrite.action == "change" => clean_text(intent, context),
            _ => None,
        };
        canonical.unwrap_or_else(|| self.rewrite.text.clone())
    }
}

/// The meanings that the rules of the game and the context allow, the likeliest first.
pub fn meanings(lexed: &Lexed, context: &Context) -> Vec<Meaning> {
    let audience = if context.audience == Audience::GroupReply { Audience::Group } else { context.audience };
    let context = &Context { audience, ..context.clone() };
    let mut meanings: Vec<Meaning> = Vec::new();
    for rewrite in rewrites(lexed, context).into_iter().take(MAX_REWRITES) {
        let read = read(&rewrite, context);
        if read.is_none() && !rewrite.text.is_empty() {
            continue;
        }
        let meaning = Meaning { chance: rewrite.chance, rewrite, read };
        match meanings.iter_mut().find(|other| other.gist() == meaning.gist()) {
            Some(same) => same.chance += meaning.chance,
            None => meanings.push(meaning),
        }
    }
    let possible: f32 = meanings.iter().map(|meaning| meaning.chance).sum();
    meanings.iter_mut().for_each(|meaning| meaning.chance /= possible + LOST_CHANCE_KEPT * (1.0 - possible));
    meanings.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    meanings
}

/// How the exact reader reads a clean message. `None` for mere talk, and for a message that is impossible here.
fn read(rewrite: &Rewrite, context: &Context) -> Option<(Understanding, Gist)> {
    if rewrite.text.is_empty() {
        return None;
    }
    let understanding = understand_exactly(&rewrite.text, context);
    let intent = understanding.best()?;
    // A follow-up that changes nothing and asks nothing is unlikely to be what was meant.
    let is_pointless = matches!(intent, Intent::Question(Reading { question: None, .. }));
    let is_empty_play = matches!(intent, Intent::Turns(turns) if turns.is_empty());
    if is_pointless || is_empty_play || !gist::is_sound(intent, context) && !is_plain_mistake(intent, rewrite) {
        return None;
    }
    let gist = Gist::of(intent, context);
    Some((understanding, gist))
}

/// Whether the words are clear and the person has made a mistake, such as a sixteenth checker, which an error should name.
fn is_plain_mistake(intent: &Intent, rewrite: &Rewrite) -> bool {
    let is_about_the_rules = match intent {
        Intent::Unclear { error, .. } => !error.fault.is_about_words() && error.fault != Fault::OnlyOptions,
        _ => matches!(intent, Intent::Turns(_) | Intent::Glossary(_)),
    };
    is_about_the_rules && rewrite.chance >= PLAIN_MISTAKE
}

/// A clean message that has this intent, if one is easily written.
pub fn clean_text(intent: &Intent, context: &Context) -> Option<String> {
    match intent {
        Intent::Question(Reading { question: Some(question), query, .. }) if Some(*query) == context.last => {
            let command = match question {
                Question::Pips => CommandName::Pips,
                Question::Count => CommandName::Count,
                Question::Play => CommandName::Move,
                Question::Double | Question::Take | Question::Chances => CommandName::Cube,
            };
            Some(command.text_with(""))
        }
        Intent::Position(reading) | Intent::Change(reading) | Intent::Question(reading) => {
            let text = reading.query.to_string();
            let reads_back = crate::parse(&text, context.defaults).is_ok_and(|read| read.query == reading.query);
            Some(if reads_back { text } else { reading.query.text_under(context.defaults) })
        }
        bare if bare.is_bare() => Some(bare.command()?.text_with("")),
        _ => None,
    }
}
