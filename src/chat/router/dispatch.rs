//! Finding the feature that a command or a button belongs to.

use language::Intent;
use serde_json::Value;

use super::{rights, routes};
use crate::chat::core::{Access, CallbackKind, Command, Exchange, Next, callback};
use crate::chat::features;
use crate::chat::features::help::Menu;
use crate::render::t;
use crate::store::{ChatId, Db, Result};

fn commands() -> impl Iterator<Item = &'static Command> {
    features::ALL.iter().flat_map(|feature| feature.commands)
}

pub fn menu(menu: Menu) -> Vec<&'static Command> {
    menu.commands().into_iter().filter_map(|name| commands().find(|command| command.id == name)).collect()
}

/// The command whose rules hold for an intent.
pub fn command_of(intent: &Intent) -> Option<&'static Command> {
    let name = intent.command()?;
    commands().find(|command| command.id == name)
}

fn callbacks() -> impl Iterator<Item = &'static CallbackKind> {
    features::ALL.iter().flat_map(|feature| feature.callbacks)
}

/// The names of all kinds of buttons, for a test that has to press each.
#[cfg(feature = "internals")]
pub fn callback_names() -> Vec<&'static str> {
    callbacks().map(|kind| kind.name).collect()
}

/// What a button's data stands for.
pub enum Pressed {
    Callback(&'static CallbackKind, Value),
    /// A command's name with no payload is that command, even where a kind of button has the same name.
    Command(&'static Command),
}

impl Pressed {
    pub fn read(data: &str) -> Option<Self> {
        let (name, payload) = callback::read(data)?;
        match commands().find(|command| command.name == name && payload.is_null()) {
            Some(command) => Some(Self::Command(command)),
            None => callbacks().find(|kind| kind.name == name).map(|kind| Self::Callback(kind, payload)),
        }
    }

    pub fn only_toasts(&self) -> bool {
        matches!(self, Self::Callback(kind, _) if kind.only_toasts)
    }

    /// Who may press it in a chat. In a channel, no reader can have the bot post or edit.
    pub fn access(&self, db: Db, chat: ChatId) -> Result<Access> {
        let access = match self {
            // A club's pages are never shown in a group.
            Self::Callback(kind, _) if kind.access == Access::ClubAdmin && chat.is_group() => Access::PrivateChat,
            Self::Callback(kind, _) => kind.access,
            Self::Command(command) => command.access_for(&command.id.intent("", &Default::default())),
        };
        let would_post = matches!(access, Access::Everybody | Access::AdminOrNot) && !self.only_toasts();
        Ok(if would_post && chat.is_group() && db.is_channel(chat)? { Access::Admin } else { access })
    }
}

/// Answers a pressed button.
pub fn press(exchange: &mut Exchange, data: &str) -> Result<()> {
    let pressed = Pressed::read(data);
    if let Some(pressed) = &pressed
        && !rights::allow(exchange, exchange.read(|db| pressed.access(db, exchange.event.chat))?)?
    {
        return Ok(());
    }
    let next = match pressed {
        Some(Pressed::Callback(kind, payload)) => (kind.press)(exchange, payload).transpose()?,
        Some(Pressed::Command(command)) => Some(Next::Command(command.id, String::new())),
        None => None,
    };
    match next {
        Some(next) => drop(routes::go_on(exchange, next)?),
        None => exchange.refuse(t!(exchange.language(), "stale-button")),
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use language::CommandName;

    use super::*;
    use crate::render::Language;

    fn repeated<'a>(names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
        let mut seen = std::collections::HashSet::new();
        names.into_iter().find(|&name| !seen.insert(name))
    }

    #[test]
    fn the_intent_of_every_command_has_rules_on_rights() {
        for name in CommandName::ALL {
            assert!(command_of(&name.intent("", &Default::default())).is_some(), "{name:?}");
        }
    }

    #[test]
    fn every_stored_job_has_a_golden_file() {
        let kinds = features::ALL.iter().flat_map(|feature| feature.jobs);
        kinds.for_each(|kind| (kind.assert_golden)(&format!("{}_job", kind.name)));
    }

    #[test]
    fn no_two_features_share_a_name() {
        assert_eq!(repeated(commands().map(|command| command.name)), None);
        assert_eq!(repeated(callbacks().map(|kind| kind.name)), None);
        assert_eq!(repeated(features::ALL.iter().flat_map(|feature| feature.jobs).map(|kind| kind.name)), None);
    }

    #[test]
    fn a_button_with_a_commands_name_and_no_payload_gives_that_command() {
        for command in commands() {
            let pressed = Pressed::read(&callback::data(command.name, Value::Null));
            assert!(matches!(pressed, Some(Pressed::Command(found)) if found == command), "{command:?}");
        }
    }

    #[test]
    fn every_listed_command_is_described_in_both_languages() {
        let menus = [Menu::Private { has_app: false }, Menu::Private { has_app: true }, Menu::Group].map(menu).concat();
        for command in commands().filter(|command| command.help.is_some()).chain(menus) {
            let [russian, english] = Language::BOTH.map(|language| command.description(language));
            assert_ne!(russian, english, "{command:?}");
        }
    }
}
