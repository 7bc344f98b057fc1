//! `/start`, which asks once what a person plays; the greeting in a new group; and answers to courtesies.

use language::answers::FirstAnswer;
use language::rulebook::{RuleTopic, RulesRequest};
use language::{CommandName, Courtesy, Defaults, Intent, Query};
use nardy::Game;

use crate::chat::core::{Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Next, Open, View, rows};
use crate::chat::services::app::{self, Place};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::drills::Drill;
use crate::chat::services::first_steps::{self, FirstStep, OpenRule};
use crate::chat::services::positions;
use crate::render::t;
use crate::store::{Milestone, Result};

pub const FEATURE: Feature = Feature {
    commands: &[Command::new(CommandName::Start)],
    callbacks: &[CallbackKind::of::<FirstStep>()],
    ..Feature::EMPTY
};

/// A position that gives a first answer in one tap.
struct Example {
    label: &'static str,
    position: &'static str,
}

const RACE: &str = "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3";
const LONG: &str = "24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 зары 52";

fn examples(game: Game, has_cube: bool) -> [Example; 2] {
    let play = match game {
        Game::Short => Example { label: "key-example-play", position: "старт зары 31" },
        Game::Long => Example { label: "key-example-long", position: LONG },
    };
    [play, Example { label: if has_cube { "key-example-race" } else { "key-example-lead" }, position: RACE }]
}

impl Callback for FirstStep {
    const NAME: &'static str = "first";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        exchange.in_place();
        match self {
            Self::Ask => ask_game(exchange),
            Self::Game(Game::Long) => {
                keep_game(exchange, Game::Long);
                ask_cube(exchange);
            }
            Self::Game(Game::Short) => {
                keep_both(exchange, Game::Short, true);
                welcome(exchange);
            }
            Self::Cube(has_cube) => {
                keep_both(exchange, Game::Long, has_cube);
                welcome(exchange);
            }
            Self::Card(has_cube, query) => {
                keep_both(exchange, Game::Long, has_cube);
                redraw(exchange, query)?;
            }
            Self::Learn(game) => {
                // Long nardy is mostly played with no cube, and backgammon with one.
                keep_both(exchange, game, game == Game::Short);
                return Ok(Intent::Rules(RulesRequest { game: Some(game), topic: None }).into());
            }
        }
        Ok(Next::Done)
    }
}

pub fn start(exchange: &mut Exchange) -> Result<()> {
    if exchange.in_group() {
        greet_group(exchange);
        return Ok(());
    }
    if first_steps::knows_game(exchange)? {
        welcome(exchange);
    } else {
        ask_game(exchange);
    }
    if !exchange.bot.capabilities().commands {
        exchange.say(t!(exchange.language(), "start-menu"));
    }
    Ok(())
}

/// Takes a typed answer as the press of its button, if its question is still open.
pub fn take(exchange: &mut Exchange, answer: FirstAnswer) -> Result<Next> {
    let is_game_open = !first_steps::knows_game(exchange)?;
    let is_cube_open = first_steps::has_reached(exchange, Milestone::GameChosen)?
        && !first_steps::has_reached(exchange, Milestone::CubeAsked)?;
    let (step, is_open) = match answer {
        FirstAnswer::Long => (FirstStep::Game(Game::Long), is_game_open),
        FirstAnswer::Short => (FirstStep::Game(Game::Short), is_game_open),
        FirstAnswer::Cube => (FirstStep::Cube(true), is_cube_open),
        FirstAnswer::NoCube => (FirstStep::Cube(false), is_cube_open),
    };
    if is_open { step.press(exchange) } else { Ok(Next::Declined) }
}

fn ask_game(exchange: &mut Exchange) {
    let language = exchange.language();
    let game = |game: Game| Button::new(t!(language, "key-start-game", game = game.name()), FirstStep::Game(game));
    let newcomer = Button::new(t!(language, "key-start-new"), OpenRule(Game::Long, Some(RuleTopic::Differences)));
    exchange.show(t!(language, "start"), vec![vec![game(Game::Long), game(Game::Short)], vec![newcomer]], None);
}

fn ask_cube(exchange: &mut Exchange) {
    let language = exchange.language();
    let answer =
        |has_cube: bool| Button::new(t!(language, "key-start-cube", cube = has_cube), FirstStep::Cube(has_cube));
    let back = Button::new(t!(language, "key-card"), FirstStep::Ask);
    exchange.show(t!(language, "start-cube"), vec![[false, true].map(answer).into(), vec![back]], None);
}

/// Says what the bot does, with examples from the chat's own game.
fn welcome(exchange: &mut Exchange) {
    let language = exchange.language();
    let defaults = exchange.defaults();
    let has_cube = !exchange.settings.hide_cube;
    let example = |example: Example| {
        let own = Defaults { game: defaults.game, rules: defaults.rules, ..Defaults::default() };
        let query = language::parse(example.position, own).ok()?.query.numbered(defaults.numbering);
        Some(Button::new(t!(language, example.label), Open(View::Card, query)))
    };
    let mut buttons = vec![vec![
        Button::command(t!(language, "key-game"), CommandName::Game),
        Button::command(t!(language, "duel-key-friend"), CommandName::Duel),
    ]];
    buttons.extend(rows(examples(defaults.game, has_cube).into_iter().filter_map(example), 1));
    buttons.push(vec![
        Button::command(t!(language, "key-rulebook"), CommandName::Rules),
        Button::command(t!(language, "key-lessons"), CommandName::Learn),
        Button::new(t!(language, "key-train"), Drill::Next),
    ]);
    let editor =
        exchange.bot.editor_url.is_some().then(|| Button::command(t!(language, "key-editor"), CommandName::Editor));
    let board = app::button(exchange, Place::Home).or(editor);
    buttons.push(board.into_iter().chain([Button::new(t!(language, "key-start-change"), FirstStep::Ask)]).collect());
    let text = t!(language, "start-welcome", game = defaults.game.name(), cube = has_cube);
    exchange.show(text, buttons, None);
}

/// Shows a card again under the rules that the person has just chosen.
fn redraw(exchange: &mut Exchange, query: Query) -> Result<()> {
    let query = query.playing_by(exchange.settings.rules());
    let lead = t!(exchange.language(), "start-kept", cube = !exchange.settings.hide_cube);
    if cards::show(exchange, View::Card, &query.into(), Extras { lead, ..Extras::default() })? {
        positions::amend_followed(exchange, query)?;
    }
    Ok(())
}

fn keep_both(exchange: &mut Exchange, game: Game, has_cube: bool) {
    exchange.settings.hide_cube = !has_cube;
    exchange.settings.beavers &= has_cube;
    first_steps::reach(exchange, Milestone::CubeAsked);
    keep_game(exchange, game);
}

fn keep_game(exchange: &mut Exchange, game: Game) {
    exchange.settings.game = game;
    first_steps::reach(exchange, Milestone::GameChosen);
    let chat = exchange.event.chat;
    let settings = exchange.settings.clone();
    exchange.change(move |db| db.save_settings(chat, &settings));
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

/// A greeting is a first message; thanks and the like get a line.
pub fn courteous(exchange: &mut Exchange, courtesy: Courtesy) -> Result<()> {
    let language = exchange.language();
    let line = match courtesy {
        Courtesy::Greeting => return start(exchange),
        Courtesy::Thanks => t!(language, "courtesy-thanks"),
        Courtesy::Farewell => t!(language, "courtesy-farewell"),
        Courtesy::WhoAreYou => t!(language, "courtesy-who"),
        Courtesy::Nod => t!(language, "courtesy-nod"),
    };
    exchange.note(line);
    Ok(())
}

/// The bot has been added to a chat, or let back in.
pub fn joined(exchange: &mut Exchange) {
    if exchange.in_group() {
        greet_group(exchange);
    }
}
