//! `/help`, and the commands of the menu.

use language::CommandName;
use nardy::Game;

use crate::chat::core::{Access, Command, Exchange, Feature, Topic};
use crate::render::{Doc, numbering, t};

pub const FEATURE: Feature = Feature { commands: &[Command::new(CommandName::Help)], ..Feature::EMPTY };

/// One of a messenger's menus of commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    /// The menu of private chats, which lists `/app` only where the web app is served.
    Private {
        has_app: bool,
    },
    Group,
}

impl Menu {
    /// A menu has ten commands at most. Every other command still works.
    pub fn commands(self) -> [CommandName; 10] {
        use CommandName::*;
        match self {
            Self::Private { has_app } => {
                let board = if has_app { App } else { New };
                [Game, board, Rules, Learn, Train, Quiz, Review, Stats, Settings, Help]
            }
            Self::Group => [Quiz, Duel, Vote, Result, Rating, Top, Daily, Move, Cube, Help],
        }
    }
}

pub fn help(exchange: &mut Exchange) {
    let language = exchange.language();
    let in_group = exchange.in_group();
    let mut topics = [
        (
            Topic::Games,
            if in_group {
                t!(language, "help-group-games")
            } else {
                t!(language, "help-games", cube = !exchange.settings.hide_cube)
            },
        ),
        (Topic::Club, t!(language, "help-club")),
        (Topic::Position, t!(language, "help-position")),
        (Topic::Learning, t!(language, "help-learning")),
        (Topic::Chat, Doc::default()),
    ];
    if in_group {
        topics.sort_by_key(|(topic, _)| *topic != Topic::Club);
    }
    let works_here = |command: &&Command| {
        if in_group {
            ![Access::PrivateChat, Access::ClubAdmin].contains(&command.access)
        } else {
            !command.id.needs_group()
        }
    };
    let has_cube = !exchange.settings.hide_cube;
    let is_of_use = |command: &&Command| has_cube || ![CommandName::Cube, CommandName::Score].contains(&command.id);
    let line = |command: &Command| t!(language, "help-line", name = command.name, text = command.description(language));
    let parts = topics.map(|(topic, heading)| {
        let commands = exchange.bot.commands().filter(|command| command.help == Some(topic)).filter(works_here);
        Doc::lines([heading, Doc::lines(commands.filter(is_of_use).map(line))])
    });
    let bot = exchange.bot.name.as_str();
    let text = if in_group {
        [t!(language, "help-group", bot = bot), Doc::paragraphs(parts), t!(language, "help-group-end", bot = bot)]
    } else {
        let notation = if exchange.settings.game == Game::Long { "help-long" } else { "help" };
        [
            Doc::lines([t!(language, notation), numbering::in_help(language, exchange.defaults())]),
            Doc::paragraphs(parts),
            t!(language, "help-words"),
        ]
    };
    exchange.say(Doc::paragraphs(text));
}
