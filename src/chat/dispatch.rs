//! Finding the feature that a command, a button or a job belongs to.

use language::{CommandName, Intent};
use serde_json::Value;

use super::button::{self, ButtonKind};
use super::{Admin, Command, Exchange, JobKind, Menu, features, text};
use crate::render::t;
use crate::store::Result;

impl Command {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        features::ALL.iter().flat_map(|feature| feature.commands)
    }

    /// The command menu of groups or of private chats.
    pub fn menu(in_group: bool) -> Vec<&'static Self> {
        let is_listed = |command: &&Self| command.menu != Menu::Hidden && !(in_group && command.menu == Menu::Private);
        let mut menu: Vec<_> = Self::all().filter(is_listed).collect();
        menu.sort_by_key(|command| in_group && command.menu != Menu::FirstInGroups);
        menu
    }

    /// The command whose rules hold for an intent.
    pub fn of(intent: &Intent) -> Option<&'static Self> {
        Self::named(intent.command()?)
    }

    pub fn named(id: CommandName) -> Option<&'static Self> {
        Self::all().find(|command| command.id == id)
    }
}

impl JobKind {
    fn all() -> impl Iterator<Item = &'static Self> {
        features::ALL.iter().flat_map(|feature| feature.jobs)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }
}

fn buttons() -> impl Iterator<Item = &'static ButtonKind> {
    features::ALL.iter().flat_map(|feature| feature.buttons)
}

/// The names of all kinds of buttons, for a test that has to press each.
pub fn button_names() -> Vec<&'static str> {
    buttons().map(|kind| kind.name).collect()
}

/// What a button's data stands for.
pub enum Pressed {
    Button(&'static ButtonKind, Value),
    /// A command's name with no payload is that command, even where a kind of button has the same name.
    Command(&'static Command),
}

impl Pressed {
    pub fn read(data: &str) -> Option<Self> {
        let (name, payload) = button::read(data)?;
        match Command::all().find(|command| command.name == name && payload.is_null()) {
            Some(command) => Some(Self::Command(command)),
            None => buttons().find(|kind| kind.name == name).map(|kind| Self::Button(kind, payload)),
        }
    }

    pub fn admin(&self) -> Admin {
        match self {
            Self::Button(kind, _) => kind.admin,
            Self::Command(command) => command.admin,
        }
    }

    pub fn only_toasts(&self) -> bool {
        matches!(self, Self::Button(kind, _) if kind.only_toasts)
    }

    /// In a channel, no reader can have the bot post or edit.
    pub fn needs_admin(&self, in_channel: bool) -> bool {
        matches!(self.admin(), Admin::Always | Admin::OfClub) || in_channel && !self.only_toasts()
    }
}

/// Answers a pressed button.
pub fn press(exchange: &mut Exchange, data: &str) -> Result<()> {
    let in_channel = exchange.in_channel()?;
    let answered = match Pressed::read(data) {
        Some(pressed) if pressed.needs_admin(in_channel) && !exchange.insists_on_admin() => return Ok(()),
        Some(Pressed::Button(kind, payload)) => (kind.press)(exchange, payload),
        Some(Pressed::Command(command)) => Some(text::command(exchange, command.id, "")),
        None => None,
    };
    answered.unwrap_or_else(|| {
        exchange.refuse(t!(exchange.language(), "stale-button"));
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Language;

    fn repeated<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let mut seen = std::collections::HashSet::new();
        names.into_iter().find(|&name| !seen.insert(name))
    }

    #[test]
    fn the_intent_of_every_command_has_rules_on_rights() {
        for name in CommandName::ALL {
            assert!(Command::of(&name.intent("", &Default::default())).is_some(), "{name:?}");
        }
    }

    #[test]
    fn no_two_features_share_a_name() {
        assert_eq!(repeated(Command::all().map(|command| command.name)), None);
        assert_eq!(repeated(buttons().map(|kind| kind.name)), None);
        assert_eq!(repeated(JobKind::all().map(|kind| kind.name)), None);
    }

    #[test]
    fn a_button_with_a_commands_name_and_no_payload_gives_that_command() {
        for command in Command::all() {
            let pressed = Pressed::read(&button::data(command.name, Value::Null));
            assert!(matches!(pressed, Some(Pressed::Command(found)) if found == command), "{command:?}");
        }
    }

    #[test]
    fn every_listed_command_is_described_in_both_languages() {
        for command in Command::all().filter(|command| command.menu != Menu::Hidden || command.help.is_some()) {
            let [russian, english] = Language::BOTH.map(|language| command.description(language));
            assert_ne!(russian, english, "{command:?}");
        }
    }
}
