//! `/help`, and the commands of the menu.

use language::CommandName;
use nardy::Game;

use crate::chat::core::{Access, Command, Exchange, Feature, Topic};
use crate::render::{Doc, t};

pub const FEATURE: Feature = Feature { commands: &[Command::new(CommandName::Help)], ..Feature::EMPTY };

/// The commands that a messenger's menu lists, ten at most. Every other command still works, and `/help` has it.
pub fn menu(in_group: bool) -> &'static [CommandName] {
    use CommandName::*;
    if in_group {
        &[Quiz, Daily, Top, Cube, Move, Why, Review, Rules, Settings, Help]
    } else {
        &[Game, Rules, Learn, Train, Quiz, New, Review, Stats, Settings, Help]
    }
}

pub fn help(exchange: &mut Exchange) {
    let language = exchange.language();
    let in_group = exchange.in_group();
    let topics = [
        (
            Topic::Games,
            if in_group {
                t!(language, "help-group-games")
            } else {
                t!(language, "help-games", cube = !exchange.settings.hide_cube)
            },
        ),
        (Topic::Position, t!(language, "help-position")),
        (Topic::Learning, t!(language, "help-learning")),
        (Topic::Chat, Doc::default()),
    ];
    let works_here =
        |command: &&Command| !in_group || ![Access::PrivateChat, Access::ClubAdmin].contains(&command.access);
    let line = |command: &Command| t!(language, "help-line", name = command.name, text = command.description(language));
    let parts = topics.map(|(topic, heading)| {
        let commands = exchange.bot.commands().filter(|command| command.help == Some(topic)).filter(works_here);
        Doc::lines([heading, Doc::lines(commands.map(line))])
    });
    let bot = exchange.bot.name.as_str();
    let text = if in_group {
        [t!(language, "help-group", bot = bot), Doc::paragraphs(parts), t!(language, "help-group-end", bot = bot)]
    } else {
        let notation = if exchange.settings.game == Game::Long { "help-long" } else { "help" };
        [t!(language, notation), Doc::paragraphs(parts), t!(language, "help-words")]
    };
    exchange.say(Doc::paragraphs(text));
}
