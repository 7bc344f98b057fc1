//! Requests that the learned reader has no action for. It would take them for the nearest thing that it knows, so a
//! message that touches on one gets a question.

use crate::learned::{self, Gist};
use crate::vocabulary::{has_all, vocabulary, words_of};
use crate::{Audience, CommandName, Context, Intent, Understanding, game};

vocabulary!(TOPICS: CommandName = "topics.txt");

/// The question to ask in place of the `understanding` of a text, if that is a guess and the text touches on such a request.
pub fn question(text: &str, context: &Context, understanding: &Understanding) -> Option<Intent> {
    let best = understanding.candidates.first()?;
    let is_guess = best.is_guess() || !learned::is_sound(&best.intent, context);
    // A position or a play has found a use for the numbers of the message, and the rest may be a story around it.
    let has_board = !understanding.queries().is_empty() || matches!(Gist::of(&best.intent, context), Gist::Plays(_));
    if !is_guess || has_board || context.audience == Audience::GroupReply {
        return None;
    }
    let words = words_of(text);
    let mut topics =
        TOPICS.entries().filter(|(command, _)| context.audience == Audience::Group || !command.needs_group());
    let (command, _) = topics.find(|(_, entry)| has_all(&words, entry))?;
    // The command's own answer says more than a question would, even if it is an error.
    if best.intent.command() == Some(command) {
        return None;
    }
    let terms = if command == CommandName::Duel { game::terms_among(text) } else { None };
    let offered = command.text_with(&terms.unwrap_or_default());
    let guessed = match (&best.intent, &understanding.rewrite) {
        (Intent::Choose(texts), _) => texts.iter().find(|&text| *text != offered).cloned(),
        (Intent::Courtesy(_), _) => None,
        (_, Some(rewrite)) => Some(rewrite.text.clone()),
        (intent, None) => learned::clean_text(intent, context),
    };
    Some(Intent::Choose([offered].into_iter().chain(guessed).collect()))
}
