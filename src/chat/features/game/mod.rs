//! `/game`: a match against the bot, on one board that is edited in place.

mod act;
mod answering;
mod buttons;
mod showing;
mod typed;
mod words;

use language::CommandName;
use language::game::{MatchOptions, MatchRequest, OptionsError};

use self::act::{Act, Press, Retyped};
use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Menu, Next, Offered, Topic, Viewed,
};
use crate::chat::services::matches::{self, Resume};
use crate::game::{Aids, LONGEST_MATCH, Screen, Session, Setting, Setup};
use crate::render::{game, t};
use crate::store::{Result, Settings};

pub use self::typed::{board, focus, take, undo};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        menu: Menu::Private,
        help: Some(Topic::Games),
        access: Access::PrivateChat,
        ..Command::new(CommandName::Game)
    }],
    callbacks: &[CallbackKind::of::<Press>(), CallbackKind::of::<Retyped>(), CallbackKind::of::<Resume>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

impl Callback for Press {
    const NAME: &'static str = "game";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let Self(stamp, act) = self;
        match matches::load(exchange)?.filter(|session| session.stamp == stamp) {
            Some(session) => return answering::answer(exchange, session, act),
            None => exchange.refuse(t!(exchange.language(), "game-stale")),
        }
        Ok(Next::Done)
    }
}

impl Callback for Retyped {
    const NAME: &'static str = "retyped";

    fn press(self, _: &mut Exchange) -> Result<Next> {
        match self {
            Self::Game(options) => Ok(Next::Command(CommandName::Game, options)),
            Self::Play(turn) => Ok(Next::Command(CommandName::Play, turn)),
        }
    }
}

impl Callback for Resume {
    const NAME: &'static str = "resume";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Some(mut session) = matches::load(exchange)?.filter(|session| session.played().winner().is_none()) else {
            exchange.refuse(t!(exchange.language(), "game-none"));
            return Ok(());
        };
        session.screen = Screen::Board;
        let page = showing::page(exchange, &session, None)?;
        showing::show(exchange, session, page, false)
    }
}

fn buttons(exchange: &Exchange, _: &Viewed, offered: &mut Offered) {
    offered.rows.extend(matches::resume_button(exchange).ok().flatten().map(|button| vec![button]));
}

/// Starts a match, or goes back to the one that is on.
pub fn run(exchange: &mut Exchange, request: MatchRequest) -> Result<()> {
    let last = matches::load(exchange)?;
    let options = match request {
        MatchRequest::Start(options) => options,
        MatchRequest::Stop => {
            match last.filter(|last| last.played().winner().is_none()) {
                Some(session) => answering::act(exchange, session, Act::Open(Screen::Resigning))?,
                None => exchange.refuse(t!(exchange.language(), "game-none")),
            }
            return Ok(());
        }
        MatchRequest::Unreadable(error) => {
            refuse(exchange, error);
            return Ok(());
        }
    };
    let usual = usual(exchange);
    let Some(last) = last else {
        return answering::begin(exchange, with_options(&options, usual), with_aids(&options, Aids::default()));
    };
    let mut setup = with_options(&options, following(&last, usual));
    let is_on = last.played().winner().is_none() && setup == last.played().setup();
    if options.describes_match() && !is_on {
        // Whoever spells out a match does not expect the rules of the last one in it.
        setup = with_options(&options, Setup { game: setup.game, length: setup.length, level: setup.level, ..usual });
    }
    apply_options(exchange, last, &options, setup)
}

/// Goes on to a match of this setup: at once, unless that would lose the one that is on.
fn apply_options(exchange: &mut Exchange, mut session: Session, options: &MatchOptions, setup: Setup) -> Result<()> {
    session.aids = with_aids(options, session.aids);
    session.next = setup;
    let played = session.played();
    let act = match played.winner() {
        None if setup == played.setup() => Act::Open(Screen::Board),
        None if played.has_begun() && !played.is_level() => Act::Open(Screen::Setup),
        _ => Act::Start,
    };
    answering::act(exchange, session, act)
}

fn with_options(options: &MatchOptions, setup: Setup) -> Setup {
    options.settings.iter().copied().fold(setup, Setup::with)
}

fn with_aids(options: &MatchOptions, aids: Aids) -> Aids {
    options.aids.iter().fold(aids, |aids, &(aid, is_on)| aids.with(aid, is_on))
}

/// What the chat's settings ask for.
fn usual(exchange: &Exchange) -> Setup {
    let Settings { game, hide_cube, beavers, draws, koks, .. } = exchange.settings;
    Setup { game, has_cube: !hide_cube, beavers, draws, koks, ..Setup::default() }
}

/// The setup of the `last` match; unless that is under way, with whatever has changed in the chat's settings since.
fn following(last: &Session, usual: Setup) -> Setup {
    let played = last.played();
    let is_under_way = played.has_begun() && played.winner().is_none();
    let changes = usual.settings().into_iter().filter(|now| !is_under_way && !last.usual.settings().contains(now));
    changes.fold(played.setup(), Setup::with)
}

fn refuse(exchange: &mut Exchange, error: OptionsError) {
    let language = exchange.language();
    match error {
        OptionsError::Word(piece) => exchange.refuse(t!(language, "game-unknown-word", piece = piece)),
        OptionsError::Length(piece) => {
            exchange.refuse(t!(language, "game-bad-length", piece = piece, most = LONGEST_MATCH))
        }
        OptionsError::Level(piece) => exchange.refuse(t!(language, "game-bad-level", piece = piece)),
        OptionsError::Twice(settings) => {
            let [first, second] = settings.map(|setting| game::setting(language, setting));
            exchange.refuse(t!(language, "game-twice", first = first, second = second));
        }
        OptionsError::Clash(settings) => {
            let [first, second] = settings.map(|setting| game::setting(language, setting));
            let rule = if matches!(settings[0], Setting::Draws(_)) { "draws" } else { "beavers" };
            exchange.refuse(t!(language, "game-clash", first = first, second = second, rule = rule));
        }
        OptionsError::Number(number, readings) => {
            let button = |(setting, options): (Setting, MatchOptions)| {
                Button::new(game::setting(language, setting), Retyped::Game(options.text()))
            };
            exchange.ask(t!(language, "game-which-number", number = number), vec![readings.map(button).into()]);
        }
    }
}
