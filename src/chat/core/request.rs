//! Whether a message is for the bot.

use language::{Audience, CommandName, split_command};

use super::Message;

/// A message that is for the bot, or may be.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The text without the bot's name.
    pub text: String,
    pub audience: Audience,
}

impl Request {
    /// `None` if the message is not for the bot called `name`.
    pub fn of(message: &Message, in_group: bool, name: &str) -> Option<Self> {
        let (text, mentioned) = without_mention(&message.text, name);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let addressed = if in_group { Audience::Group } else { Audience::Private };
        let is_direct = mentioned || !in_group;
        let audience = match split_command(text) {
            Some((word, _)) if text[1 + word.len()..].starts_with('@') => return None,
            Some((word, _)) => (is_direct || CommandName::named(word).is_some()).then_some(addressed)?,
            None if is_direct => addressed,
            None => message.reply_to.as_ref()?.text.is_none().then_some(Audience::GroupReply)?,
        };
        Some(Self { text: text.to_owned(), audience })
    }

    /// The slash command, if the text begins with a known one, and the text after any slash command.
    pub fn parts(&self) -> (Option<CommandName>, &str) {
        split_command(&self.text).map_or((None, &self.text), |(word, rest)| (CommandName::named(word), rest))
    }
}

/// The text with `@name` taken out, and whether it was there.
fn without_mention(text: &str, name: &str) -> (String, bool) {
    let is_name = |rest: &str| {
        let end = rest.find(|c: char| !c.is_ascii_alphanumeric() && c != '_').unwrap_or(rest.len());
        !name.is_empty() && rest[..end].eq_ignore_ascii_case(name)
    };
    match text.match_indices('@').find(|(at, _)| is_name(&text[at + 1..])) {
        Some((at, _)) => {
            (format!("{} {}", &text[..at], text[at + 1 + name.len()..].trim_start_matches([',', ':'])), true)
        }
        None => (text.to_owned(), false),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::MessageId;

    fn in_group(text: &str) -> Option<Request> {
        Request::of(&Message::new(MessageId(1), text), true, "pip_bot")
    }

    #[test]
    fn a_command_may_have_any_case_a_name_and_a_line_break() {
        assert_eq!(in_group("/Cube@PIP_bot\n92 100").unwrap().parts(), (Some(CommandName::Cube), "92 100"));
        assert_eq!(
            in_group("@pip_bot, 92 100"),
            Some(Request { text: "92 100".to_owned(), audience: Audience::Group })
        );
    }

    #[test]
    fn talk_and_other_bots_commands_are_not_for_us() {
        for text in ["92 100", "/cube@pip_bot2", "/weather", "@pip_bot_fan привет"] {
            assert_eq!(in_group(text), None, "{text}");
        }
    }
}
