//! Commands that are given in plain words. One that starts or changes something fires only when the message as a whole
//! asks for it.

use super::lexer::{Kind, Token};
use super::message::{Found, Message, is_passed_over};
use super::quiz::{self, QuizRequest};
use super::vocabulary::is_off;
use super::words::Word;
use super::{Audience, Candidate, CommandName, Context, Intent, game};

/// The name of the rule for a command's phrase with no arguments after it.
pub const ALONE: &str = "command-phrase";

/// A mention of a command is looked for at this many words of a message that is not understood.
const MAX_WORDS: usize = 12;

/// The command whose phrase begins a text, and the rest of the text.
pub fn leading_command(text: &str) -> Option<(CommandName, &str)> {
    let found = Message::new(text).find(CommandName::phrases()).filter(|found| !found.is_last)?;
    Some((found.class, found.rest))
}

/// The first command whose phrase stands anywhere after a message's first word.
pub fn mentioned(message: &Message) -> Option<CommandName> {
    use CommandName::{About, Editor, Intro, Mistakes, Rework, Unremind};
    let phrases = || CommandName::phrases().filter(|(name, _)| !name.needs_group());
    let mut commands = (1..=MAX_WORDS).filter_map(|start| message.phrase_at(start, phrases()));
    // These commands have no line in the help that a button could be labelled with.
    let command = commands.find(|command| !matches!(command, About | Editor | Intro | Mistakes | Rework | Unremind))?;
    // The league's page leads on to the ratings, where a club has any.
    Some(if command == CommandName::Ranking { CommandName::Top } else { command })
}

/// Reads the rest of a message as the arguments of the command that it names.
pub fn with_arguments(message: &Message, found: Found<CommandName>, context: &Context) -> Candidate {
    const RULE: &str = "command-phrase-and-arguments";
    let intent = match found.class.intent(found.rest, context) {
        // In «дай трудную задачу на куб» there are options before the phrase too.
        Intent::Quiz(QuizRequest::Ask { .. }) => Intent::Quiz(QuizRequest::among_words(message.text)),
        intent => intent,
    };
    let are_ignored = !found.rest.is_empty() && intent.is_bare();
    if !are_ignored {
        Candidate::new(RULE, intent)
    } else if found.class == CommandName::Rework {
        Candidate::loose(RULE, doubt(found.class))
    } else {
        Candidate::loose(RULE, intent)
    }
}

/// Reads a message that has a command's phrase and, beside it, only filler or words that come before it.
pub fn alone(message: &Message, found: Found<CommandName>, context: &Context) -> Candidate {
    use CommandName::{Daily, Duel, Game, Quiz, Remind, Train, Undo};
    let command = found.class;
    let lexed = &message.lexed;
    // «хватит задач»
    let beside = [found.start.wrapping_sub(1), found.end].map(|index| lexed.tokens.get(index));
    // The words are taken as typed, since the lexicon would correct «выключи» to «включи».
    let mut beside = beside.into_iter().flatten().map(|token| &message.text[token.start..token.end]);
    if matches!(command, Quiz | Train | Game | Daily | Remind)
        && let Some(stop) = beside.find(|word| is_off(word))
    {
        return Candidate { is_loose: found.is_last, ..Candidate::new("stop-command", command.intent(stop, context)) };
    }
    let lead_in = &lexed.tokens[..found.start];
    let is_known = |token: &Token| {
        is_passed_over(token)
            || token.is(Word::Tally)
            || match command {
                Quiz | Train => quiz::knows(&lexed.spelling(token)),
                Game | Duel => game::knows(&lexed.spelling(token)),
                _ => false,
            }
    };
    let is_all_read = lead_in.iter().all(is_known);
    // In «устал, давай задачу» the last clause is a request, whatever has come before it.
    let clause = lead_in.rsplit(|token| token.kind == Kind::Comma).next().unwrap_or_default();
    let is_asked = is_all_read || !clause.is_empty() && clause.iter().all(is_known);
    let is_told = clause.iter().chain(&lexed.tokens[found.end..]).any(|token| token.is(Word::Past)) && command != Undo;
    if command.acts_at_once() && (!is_asked || is_told) {
        return Candidate::loose(ALONE, doubt(command));
    }
    let intent = match command {
        // In a group, options take an admin, and «дай трудную задачу» from a member should still get a quiz.
        Quiz if context.audience == Audience::Private => Intent::Quiz(QuizRequest::among_words(message.text)),
        Game | Duel => {
            let options: Vec<_> =
                clause.iter().map(|token| lexed.spelling(token)).filter(|word| game::knows(word)).collect();
            command.intent(&options.join(" "), context)
        }
        _ => command.intent("", context),
    };
    Candidate { is_loose: !is_all_read, ..Candidate::new(ALONE, intent) }
}

/// The question to ask about a command that may not have been meant.
fn doubt(command: CommandName) -> Intent {
    match command {
        CommandName::Rework | CommandName::Unremind => Intent::Choose(vec![command.text_with("")]),
        _ => Intent::Perhaps(command),
    }
}
