//! Whether a message is for the bot, and which command it gives.

use super::{Command, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Command(&'static Command, String),
    UnknownCommand,
    /// Any other text in private, or with the bot's name in it.
    Text(String),
    /// A reply to the bot in a group, which may be mere talk among the members.
    Remark(String),
}

impl Request {
    /// `None` if the message is not for the bot called `name`.
    pub fn of(message: &Message, in_group: bool, name: &str) -> Option<Self> {
        let (text, mentioned) = without_mention(&message.text, name);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let direct = mentioned || !in_group;
        if let Some(rest) = text.strip_prefix('/').filter(|rest| rest.starts_with(char::is_alphabetic)) {
            let (word, rest) =
                rest.split_at(rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len()));
            let rest = Some(rest.trim()).filter(|rest| !rest.chars().all(|c| ".?!".contains(c))).unwrap_or_default();
            return match Command::named(word) {
                _ if text[1 + word.len()..].starts_with('@') => None,
                Some(command) => Some(Self::Command(command, rest.to_owned())),
                None => direct.then_some(Self::UnknownCommand),
            };
        }
        match &message.reply_to {
            _ if direct => Some(Self::Text(text.to_owned())),
            Some(quote) if quote.text.is_none() => Some(Self::Remark(text.to_owned())),
            _ => None,
        }
    }

    /// The command that it begins with, by name or in words, and the rest.
    pub fn command(&self) -> Option<(&'static Command, &str)> {
        match self {
            Self::Command(command, rest) => Some((command, rest)),
            Self::Text(text) => Command::recognising(text).map(|command| (command, &**text)).or(Command::spoken(text)),
            Self::UnknownCommand | Self::Remark(_) => None,
        }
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
        assert_eq!(
            in_group("/Cube@PIP_bot\n92 100"),
            Some(Request::Command(Command::named("cube").unwrap(), "92 100".to_owned()))
        );
        assert_eq!(in_group("@pip_bot, 92 100"), Some(Request::Text("92 100".to_owned())));
    }

    #[test]
    fn talk_and_other_bots_commands_are_not_for_us() {
        for text in ["92 100", "/cube@pip_bot2", "/weather", "@pip_bot_fan привет"] {
            assert_eq!(in_group(text), None, "{text}");
        }
    }
}
