//! The words that come with a picture or a file.

use crate::{Attached, CommandName, Context, leading_command, parse, split_command};

/// What is written under a picture or a file. Words about a board are resolved by [`crate::caption`], once the picture
/// has been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// The slash command that the message begins with.
    pub command: Option<CommandName>,
    /// The text after that command.
    pub text: String,
}

impl Caption {
    /// `None` if the message has no use for an attachment: it is about no position, or the position is there in words.
    pub(crate) fn read(message: &str, context: &Context) -> Option<Self> {
        let attached = context.attachment?;
        let (command, text) = match split_command(message) {
            Some((name, text)) => (Some(CommandName::named(name)?), text),
            None => (None, message),
        };
        // Under a picture «мой ход» says whose turn it is, and is not the command that makes a play.
        let spoken = leading_command(text).filter(|&(command, rest)| rest.is_empty() && command != CommandName::Play);
        let is_about_no_position = command.or(spoken.map(|found| found.0)).is_some_and(|name| !name.only_shows());
        let has_own_position = parse(text, context.defaults)
            .is_ok_and(|reading| reading.query.position().is_some() || attached == Attached::InQuote);
        (!is_about_no_position && !has_own_position).then(|| Self { command, text: text.to_owned() })
    }
}
