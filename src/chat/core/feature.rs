//! What a feature declares: its commands, its buttons, its jobs, and the buttons that it puts under a position.

use language::{CommandName, Intent, Reading};

use super::{Button, CallbackKind, Exchange, JobKind, Keyboard, View};
use crate::render::{Doc, Language};
use crate::report::Report;

pub struct Feature {
    pub commands: &'static [Command],
    pub callbacks: &'static [CallbackKind],
    pub jobs: &'static [JobKind],
    /// Adds the feature's buttons to any view of a position.
    pub card_buttons: Option<fn(&Exchange, &Viewed, &mut Offered)>,
}

impl Feature {
    pub const EMPTY: Self = Self { commands: &[], callbacks: &[], jobs: &[], card_buttons: None };
}

/// How a command is listed, and who may give it. Its line in the menu and in the help is the template `command-NAME`.
pub struct Command {
    pub id: CommandName,
    /// What follows the slash.
    pub name: &'static str,
    /// The part of `/help` that lists it.
    pub help: Option<Topic>,
    pub access: Access,
    /// Run again for an edit, it takes the place of its own step instead of adding another.
    pub can_be_mended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// What members do with each other.
    Club,
    Games,
    Position,
    Learning,
    Chat,
}

/// Who may give a command or press a button. The router checks this, so no handler has to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Everybody,
    /// Anybody, but only in their private chat.
    PrivateChat,
    /// In a group, only its admins.
    Admin,
    /// Anybody, but the handler lets an admin do more, so [`Exchange::is_admin`] is looked up for it.
    AdminOrNot,
    /// Anybody may give the bare command, and only an admin may add arguments to it.
    AdminWithArguments,
    /// In a group, its admins; in a private chat, an admin of the club that the person runs from there.
    ClubAdmin,
}

impl Command {
    /// A command that is not in the help, and that anybody may give.
    pub const fn new(id: CommandName) -> Self {
        Self { id, name: id.as_str(), help: None, access: Access::Everybody, can_be_mended: false }
    }

    pub fn description(&self, language: Language) -> Doc {
        language.text(&format!("command-{}", self.name), Vec::new())
    }

    /// Who may give the command with the arguments of `intent`.
    pub fn access_for(&self, intent: &Intent) -> Access {
        match self.access {
            Access::AdminWithArguments if intent.is_bare() => Access::Everybody,
            Access::AdminWithArguments => Access::Admin,
            access => access,
        }
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl std::fmt::Debug for Command {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "/{}", self.name)
    }
}

/// A view of a position that is about to be shown.
#[derive(Clone, Copy)]
pub struct Viewed<'a> {
    pub view: View,
    pub reading: &'a Reading,
    pub report: &'a Report,
    /// False on the card of a chat that wants counts only.
    pub advises: bool,
}

/// The buttons under a view, the likeliest first. Those for which there is no room go behind «Ещё».
#[derive(Default)]
pub struct Offered {
    /// Rows of their own, at the top.
    pub rows: Keyboard,
    /// Single buttons, which are set out below the rows.
    pub details: Vec<Button>,
    /// The button that sets the score and the cube, which stays in sight.
    pub terms: Option<Button>,
}
