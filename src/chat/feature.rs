//! What a feature declares: its commands, its buttons, its jobs, and the keys that it puts under a position.

use super::button::ButtonKind;
use super::job::JobKind;
use super::view::View;
use super::{Exchange, Key, Keys};
use crate::notation::Reading;
use crate::render::{Html, Language};
use crate::report::Report;
use crate::store::Result;

pub struct Feature {
    pub commands: &'static [Command],
    pub buttons: &'static [ButtonKind],
    pub jobs: &'static [JobKind],
    /// Adds the feature's keys to any view of a position.
    pub keys: Option<fn(&Exchange, &Viewed, &mut Offered)>,
    /// Takes a text that the feature is waiting for, such as an answer, before any other reading. Says whether it did.
    pub awaits: Option<Awaits>,
}

pub type Awaits = fn(&mut Exchange, &str) -> Result<bool>;

impl Feature {
    pub const EMPTY: Self = Self { commands: &[], buttons: &[], jobs: &[], keys: None, awaits: None };
}

/// A command. Its line in the menu and in the help is the template `command-NAME`.
pub struct Command {
    /// What follows the slash.
    pub name: &'static str,
    /// Plain phrases that do the same, in lower case and with `е` for `ё`. A `*` stands for any ending. Idle words,
    /// a slip and the wrong keyboard layout are allowed for.
    pub words: &'static [&'static str],
    /// Whether a whole message is this command's, before any other reading of it.
    pub recognises: Option<fn(&str) -> bool>,
    pub menu: Menu,
    /// The part of `/help` that lists it.
    pub help: Option<Topic>,
    pub admin: Admin,
    /// It starts and moves nothing, so an edit may redo it, and its word alone is a request in a group.
    pub only_shows: bool,
    /// Run again for an edit, it takes the place of its own step instead of adding another.
    pub can_be_mended: bool,
    /// Reached through [`Self::call`].
    pub run: fn(&mut Exchange, &str) -> Result<()>,
}

/// The command menus that list a command. What erases or is seldom wanted stays out of a thumb's reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Hidden,
    Private,
    Everywhere,
    FirstInGroups,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Games,
    Position,
    Learning,
    Chat,
}

/// When a command or a button takes a group's admin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admin {
    Never,
    WithText,
    Always,
    /// Always; and in private, an admin of the person's club.
    OfClub,
}

impl Command {
    /// A command with no words, in no menu and no help. `run` gets the text after the name.
    pub const fn new(name: &'static str, run: fn(&mut Exchange, &str) -> Result<()>) -> Self {
        Self {
            name,
            words: &[],
            recognises: None,
            menu: Menu::Hidden,
            help: None,
            admin: Admin::Never,
            only_shows: false,
            can_be_mended: false,
            run,
        }
    }

    pub fn description(&self, language: Language) -> Html {
        language.text(&format!("command-{}", self.name), Vec::new())
    }

    /// Whether it has a line in a menu or in the help.
    pub fn is_listed(&self) -> bool {
        self.menu != Menu::Hidden || self.help.is_some()
    }

    pub fn needs_admin(&self, text: &str) -> bool {
        self.admin != Admin::Never && !(self.admin == Admin::WithText && text.is_empty())
    }

    /// Runs the command, if the person may and the message is no repeat.
    pub fn call(&self, exchange: &mut Exchange, text: &str) -> Result<()> {
        let is_repeat = !self.only_shows && !exchange.may_take_step(self.can_be_mended)?;
        if is_repeat || self.needs_admin(text) && !exchange.insists_on_admin() {
            return Ok(());
        }
        (self.run)(exchange, text)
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

/// The keys under a view.
#[derive(Default)]
pub struct Offered {
    /// Rows of their own, at the top.
    pub rows: Keys,
    /// Single keys, which are set out below in threes.
    pub details: Vec<Key>,
}
