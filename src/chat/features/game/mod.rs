//! `/game`: a match against the bot, on one board that is edited in place.

mod act;
mod answering;
mod keys;
mod showing;
mod typed;
mod wish;
mod words;

use self::act::{Act, Press, Resume, Retyped};
pub use self::showing::resume_key;
pub use self::typed::{claims_turns, claims_undo, notice_help};
use self::wish::{Misread, Wish};
use crate::chat::words::is_off;
use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Offered, Topic, Viewed};
use crate::game::{Aids, LONGEST_MATCH, Screen, Session, Setting, Setup};
use crate::render::{game, t};
use crate::store::{Result, Settings};

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: WORDS,
        recognises: Some(wish::is_invitation),
        menu: Menu::Private,
        help: Some(Topic::Games),
        ..Command::new("game", run)
    }],
    buttons: &[ButtonKind::of::<Press>(), ButtonKind::of::<Retyped>(), ButtonKind::of::<Resume>()],
    keys: Some(keys),
    awaits: Some(typed::awaits),
    ..Feature::EMPTY
};

#[rustfmt::skip]
const WORDS: &[&str] = &[
    "сыграем", "сыграй", "сыграешь", "сыгранем", "поиграем", "поиграй", "поиграешь", "поиграть", "сразимся",
    "давай играть", "давайте играть", "хочу играть", "хочу сыграть", "можно сыграть", "будем играть", "го играть",
    "играть с ботом", "сыграть с ботом", "игра с ботом", "играть с тобой", "сыграть с тобой", "с тобой сыграть",
    "сыграть партию", "сыграть матч", "давай партию", "давай матч", "партейку", "реванш", "продолж* партию",
    "продолж* игру", "продолж* матч", "lets play", "play a game", "play a match", "rematch",
];

impl Button for Press {
    const NAME: &'static str = "game";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(stamp, act) = self;
        match showing::load(exchange)?.filter(|session| session.stamp == stamp) {
            Some(session) => answering::answer(exchange, session, act)?,
            None => exchange.refuse(t!(exchange.language(), "game-stale")),
        }
        Ok(())
    }
}

impl Button for Retyped {
    const NAME: &'static str = "retyped";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        match self {
            Self::Game(text) => run(exchange, &text),
            Self::Play(text) => Command::named("play").map_or(Ok(()), |play| play.call(exchange, &text)),
        }
    }
}

impl Button for Resume {
    const NAME: &'static str = "resume";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Some(mut session) = showing::load(exchange)?.filter(|session| session.played().winner().is_none()) else {
            exchange.refuse(t!(exchange.language(), "game-none"));
            return Ok(());
        };
        session.screen = Screen::Board;
        let page = showing::page(exchange, &session, None)?;
        showing::show(exchange, session, page, false)
    }
}

fn keys(exchange: &Exchange, _: &Viewed, offered: &mut Offered) {
    offered.rows.extend(resume_key(exchange).ok().flatten().map(|key| vec![key]));
}

/// Starts a match, or goes back to the one that is on. `text` may name the game, the length and the level.
fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    if !exchange.insists_on_private() {
        return Ok(());
    }
    let last = showing::load(exchange)?;
    if is_off(text) {
        match last.filter(|last| last.played().winner().is_none()) {
            Some(session) => answering::answer(exchange, session, Act::Open(Screen::Resigning))?,
            None => exchange.refuse(t!(exchange.language(), "game-none")),
        }
        return Ok(());
    }
    let wish = match Wish::read(text) {
        Ok(wish) => wish,
        Err(misread) => {
            refuse(exchange, misread);
            return Ok(());
        }
    };
    let usual = usual(exchange);
    let Some(last) = last else { return answering::begin(exchange, wish.setup(usual), wish.aids(Aids::default())) };
    let mut setup = wish.setup(following(&last, usual));
    let is_on = last.played().winner().is_none() && setup == last.played().setup();
    if wish.describes_match() && !is_on {
        // Whoever spells out a match does not expect the rules of the last one in it.
        setup = wish.setup(Setup { game: setup.game, length: setup.length, level: setup.level, ..usual });
    }
    grant(exchange, last, &wish, setup)
}

/// Goes on to a match of this setup: at once, unless that would lose the one that is on.
fn grant(exchange: &mut Exchange, mut session: Session, wish: &Wish, setup: Setup) -> Result<()> {
    session.aids = wish.aids(session.aids);
    session.next = setup;
    let played = session.played();
    let act = match played.winner() {
        None if setup == played.setup() => Act::Open(Screen::Board),
        None if played.has_begun() && !played.is_level() => Act::Open(Screen::Setup),
        _ => Act::Start,
    };
    answering::answer(exchange, session, act)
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

fn refuse(exchange: &mut Exchange, misread: Misread) {
    let language = exchange.language();
    match misread {
        Misread::Word(piece) => exchange.refuse(t!(language, "game-unknown-word", piece = piece)),
        Misread::Length(piece) => exchange.refuse(t!(language, "game-bad-length", piece = piece, most = LONGEST_MATCH)),
        Misread::Level(piece) => exchange.refuse(t!(language, "game-bad-level", piece = piece)),
        Misread::Twice(settings) => {
            let [first, second] = settings.map(|setting| game::setting(language, setting));
            exchange.refuse(t!(language, "game-twice", first = first, second = second));
        }
        Misread::Clash(settings) => {
            let [first, second] = settings.map(|setting| game::setting(language, setting));
            let rule = if matches!(settings[0], Setting::Draws(_)) { "draws" } else { "beavers" };
            exchange.refuse(t!(language, "game-clash", first = first, second = second, rule = rule));
        }
        Misread::Number(number, readings) => {
            let key = |(setting, wish): (Setting, Wish)| {
                Key::new(game::setting(language, setting), Retyped::Game(wish.text()))
            };
            exchange.ask(t!(language, "game-which-number", number = number), vec![readings.map(key).into()]);
        }
    }
}
