//! `/start`, `/help`, and the greeting in a new group.

use language::{CommandName, Courtesy, Defaults};

use crate::chat::core::{Button, Command, Exchange, Feature, Menu, Open, Topic, View};
use crate::chat::services::drills::Drill;
use crate::render::{Doc, t};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { menu: Menu::Everywhere, ..Command::new(CommandName::Help) },
        Command::new(CommandName::Start),
    ],
    ..Feature::EMPTY
};

/// A first answer in one tap: each label's button and its query.
const EXAMPLES: [(&str, &str); 3] = [
    ("key-example-race", "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3"),
    ("key-example-play", "старт зары 31"),
    ("key-example-long", "24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 длинные"),
];

pub fn start(exchange: &mut Exchange) {
    if exchange.in_group() {
        return greet_group(exchange);
    }
    let language = exchange.language();
    let example = |(label, text)| {
        Some(Button::new(t!(language, label), Open(View::Card, language::parse(text, Defaults::default()).ok()?.query)))
    };
    let mut buttons: Vec<_> = EXAMPLES.into_iter().filter_map(example).map(|button| vec![button]).collect();
    buttons.extend(
        exchange
            .bot
            .editor_url
            .is_some()
            .then(|| vec![Button::command(t!(language, "key-editor"), CommandName::Editor)]),
    );
    buttons.push(vec![
        Button::command(t!(language, "key-help"), CommandName::Help),
        Button::command(t!(language, "key-lessons"), CommandName::Learn),
        Button::new(t!(language, "key-train"), Drill::Next),
    ]);
    buttons.push(vec![Button::command(t!(language, "key-game"), CommandName::Game)]);
    exchange.show(t!(language, "start"), buttons, None);
    if !exchange.bot.capabilities().commands {
        exchange.say(t!(language, "start-menu"));
    }
}

/// Where a command cannot be tapped, and is not heard without a mention, the first steps are buttons.
fn greet_group(exchange: &mut Exchange) {
    let language = exchange.language();
    let bot = exchange.bot.name.as_str();
    if exchange.bot.capabilities().commands {
        return exchange.say(t!(language, "start-group", bot = bot));
    }
    let commands = [CommandName::Quiz, CommandName::Top].into_iter().filter_map(|name| exchange.bot.command(name));
    let buttons = commands.map(|command| Button::command(command.description(language), command.id)).collect();
    exchange.show(t!(language, "start-group-by-mention", bot = bot), vec![buttons], None);
}

pub fn help(exchange: &mut Exchange) {
    let language = exchange.language();
    let topics = [
        (Topic::Games, t!(language, "help-games")),
        (Topic::Position, t!(language, "help-position")),
        (Topic::Learning, t!(language, "help-learning")),
        (Topic::Chat, Doc::default()),
    ];
    let line = |command: &Command| t!(language, "help-line", name = command.name, text = command.description(language));
    let parts = topics.map(|(topic, heading)| {
        let commands = exchange.bot.commands().filter(|command| command.help == Some(topic));
        Doc::lines([heading, Doc::lines(commands.map(line))])
    });
    exchange.say(Doc::paragraphs([t!(language, "help"), Doc::paragraphs(parts), t!(language, "help-words")]));
}

/// A greeting is a first message; thanks and the like get a line.
pub fn courteous(exchange: &mut Exchange, courtesy: Courtesy) {
    let language = exchange.language();
    match courtesy {
        Courtesy::Greeting => start(exchange),
        Courtesy::Thanks => exchange.note(t!(language, "courtesy-thanks")),
        Courtesy::Farewell => exchange.note(t!(language, "courtesy-farewell")),
        Courtesy::WhoAreYou => exchange.note(t!(language, "courtesy-who")),
        Courtesy::Nod => exchange.note(t!(language, "courtesy-nod")),
    }
}

/// The bot has been added to a chat, or let back in.
pub fn joined(exchange: &mut Exchange) {
    if exchange.in_group() {
        greet_group(exchange);
    }
}
