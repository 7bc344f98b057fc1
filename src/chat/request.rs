//! Whether a message is for the bot, and which command it gives.

use super::Message;
use crate::store::ChatId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Pips,
    Cube,
    Count,
    Move,
    Block,
    Board,
    Share,
    Play,
    Undo,
    New,
    Editor,
    Quiz,
    Train,
    Learn,
    Daily,
    Top,
    Stats,
    Export,
    Settings,
    Help,
    Start,
    Forget,
}

/// Each command's name, and the plain words that do the same.
const NAMES: [(Command, &str, &[&str]); 22] = [
    (Command::Pips, "pips", &["пипы"]),
    (Command::Cube, "cube", &["куб"]),
    (Command::Count, "count", &["как считать", "как посчитать"]),
    (Command::Move, "move", &["ходы", "moves"]),
    (Command::Block, "block", &["блок"]),
    (Command::Board, "board", &["доска"]),
    (Command::Share, "share", &["поделиться"]),
    (Command::Play, "play", &["ход"]),
    (Command::Undo, "undo", &["отмена", "отменить", "назад"]),
    (Command::New, "new", &["новая партия", "новая игра", "новая", "заново"]),
    (Command::Editor, "editor", &["редактор"]),
    (Command::Quiz, "quiz", &["задача", "задачу", "викторина"]),
    (Command::Train, "train", &["тренировка"]),
    (Command::Learn, "learn", &["уроки", "урок"]),
    (Command::Daily, "daily", &["расписание", "ежедневно"]),
    (Command::Top, "top", &["рейтинг", "топ"]),
    (Command::Stats, "stats", &["статистика"]),
    (Command::Export, "export", &[]),
    (Command::Settings, "settings", &["настройки"]),
    (Command::Help, "help", &["помощь", "справка"]),
    (Command::Start, "start", &[]),
    (Command::Forget, "forget", &[]),
];

impl Command {
    pub fn name(self) -> &'static str {
        NAMES[self as usize].1
    }

    /// The command menu. What erases or is seldom wanted stays out of a thumb's reach.
    pub fn menu(in_group: bool) -> &'static [Self] {
        use Command::*;
        if in_group {
            &[Quiz, Top, Daily, Pips, Cube, Count, Move, Block, Board, Play, Settings, Help]
        } else {
            &[Pips, Cube, Count, Move, Block, Board, Play, New, Train, Quiz, Learn, Stats, Daily, Top, Settings, Help]
        }
    }

    fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        NAMES
            .iter()
            .find(|(_, latin, words)| *latin == name || words.contains(&name.as_str()))
            .map(|&(command, ..)| command)
    }

    /// The command that a text's first words stand for, and the rest of the text.
    pub fn spoken(text: &str) -> Option<(Self, &str)> {
        let ends = text.char_indices().filter(|(_, c)| !c.is_alphabetic()).map(|(at, _)| at).chain([text.len()]);
        let command = ends.take(4).filter_map(|end| {
            let words = text[..end].split_whitespace().collect::<Vec<_>>().join(" ");
            let command = Self::named(&words).filter(|command| !NAMES[*command as usize].2.is_empty())?;
            let rest = text[end..].trim_start_matches([':', ',']).trim();
            Some((command, if rest.chars().all(|c| ".?!".contains(c)) { "" } else { rest }))
        });
        command.last()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Command(Command, String),
    UnknownCommand,
    /// Any other text in private, or with the bot's name in it.
    Text(String),
    /// A reply to the bot in a group, which may be mere talk among the members.
    Remark(String),
}

impl Request {
    /// `None` if the message is not for the bot called `name`.
    pub fn of(message: &Message, chat: ChatId, name: &str) -> Option<Self> {
        let (text, mentioned) = without_mention(&message.text, name);
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        let direct = mentioned || !chat.is_group();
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

    /// Whether a group's admin may get an answer that others would not.
    pub fn may_need_admin(&self) -> bool {
        let (command, rest) = match self {
            Self::Command(command, rest) => (*command, rest.as_str()),
            Self::Text(text) => Command::spoken(text).unwrap_or((Command::Help, "")),
            Self::UnknownCommand | Self::Remark(_) => return false,
        };
        command == Command::Export || matches!(command, Command::Daily | Command::Quiz) && !rest.is_empty()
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
        let message = Message { id: MessageId(1), text: text.to_owned(), edited: false, reply_to: None };
        Request::of(&message, ChatId(-1), "pip_bot")
    }

    #[test]
    fn names_are_in_the_order_of_the_commands() {
        assert!(NAMES.iter().enumerate().all(|(index, (command, ..))| *command as usize == index));
    }

    #[test]
    fn a_command_may_have_any_case_a_name_and_a_line_break() {
        assert_eq!(in_group("/Cube@PIP_bot\n92 100"), Some(Request::Command(Command::Cube, "92 100".to_owned())));
        assert_eq!(in_group("@pip_bot, 92 100"), Some(Request::Text("92 100".to_owned())));
    }

    #[test]
    fn talk_and_other_bots_commands_are_not_for_us() {
        for text in ["92 100", "/cube@pip_bot2", "/weather", "@pip_bot_fan привет"] {
            assert_eq!(in_group(text), None, "{text}");
        }
    }

    #[test]
    fn plain_words_are_commands() {
        assert_eq!(Command::spoken("Как  считать?"), Some((Command::Count, "")));
        assert_eq!(Command::spoken("новая партия длинные"), Some((Command::New, "длинные")));
        assert_eq!(Command::spoken("кубок"), None);
    }
}
