//! `/game` and `/duel`: a match against the bot or another person, on a board that is edited in place.

mod act;
mod answering;
mod buttons;
pub mod challenges;
mod list;
pub mod notices;
mod rivals;
mod showing;
mod starting;
mod typed;
mod words;

use language::CommandName;
use language::game::{MatchOptions, MatchRequest, OptionsError};

use self::act::{Act, DuelPress, Press, Retyped};
use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Next, Offered, Topic, Viewed,
};
use crate::chat::services::duels::DuelButton;
use crate::chat::services::matches::{self, Resume};
use crate::game::{Aids, LONGEST_MATCH, MatchId, Screen, Session, Setting, Setup};
use crate::render::{game, t};
use crate::store::Result;

pub use self::challenges::{note_private_chat, run as challenge};
pub use self::list::show as list;
pub use self::typed::{answer_greeting, board, focus, take, undo};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Games), access: Access::PrivateChat, ..Command::new(CommandName::Game) },
        Command { help: Some(Topic::Club), ..Command::new(CommandName::Duel) },
        Command { help: Some(Topic::Games), access: Access::PrivateChat, ..Command::new(CommandName::Matches) },
    ],
    callbacks: &[
        CallbackKind::of::<Press>(),
        CallbackKind::of::<DuelPress>(),
        CallbackKind::of::<DuelButton>(),
        CallbackKind::of::<Retyped>(),
        CallbackKind::of::<Resume>(),
    ],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

impl Callback for Press {
    const NAME: &'static str = "game";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let Self(version, act) = self;
        answering::press(exchange, MatchId::Bot, version, act)
    }
}

impl Callback for DuelPress {
    /// One letter leaves room in a button for a duel's id and the four moves of a double.
    const NAME: &'static str = "d";

    fn press(self, exchange: &mut Exchange) -> Result<Next> {
        let Self(id, version, act) = self;
        answering::press(exchange, MatchId::Duel(id), version, act)
    }
}

impl Callback for DuelButton {
    const NAME: &'static str = "duel";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        match self {
            Self::Accept(code) => challenges::accept(exchange, code),
            Self::Decline(code) => challenges::decline(exchange, code),
            Self::Pick(author, rival, terms) => rivals::pick(exchange, author, rival, terms),
            Self::Rematch(id) => challenges::rematch(exchange, id),
            Self::Open(id) => resume(exchange, matches::get(exchange, MatchId::Duel(id))?),
            Self::List(page) => {
                exchange.in_place();
                list::show(exchange, page)
            }
        }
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
        resume(exchange, matches::get(exchange, MatchId::Bot)?.filter(Session::is_on))
    }
}

fn resume(exchange: &mut Exchange, session: Option<Session>) -> Result<()> {
    match session {
        Some(session) => showing::show_board(exchange, session)?,
        None => exchange.refuse(t!(exchange.language(), "game-none")),
    }
    Ok(())
}

fn buttons(exchange: &Exchange, _: &Viewed, offered: &mut Offered) {
    offered.rows.extend(matches::resume_button(exchange).ok().flatten().map(|button| vec![button]));
}

/// Offers the terms of a match against the bot, or goes back to the one that is on.
pub fn run(exchange: &mut Exchange, request: MatchRequest) -> Result<()> {
    let last = matches::get(exchange, MatchId::Bot)?;
    let options = match request {
        MatchRequest::Start(options) => options,
        MatchRequest::Stop => {
            match last.filter(Session::is_on) {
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
    let usual = matches::usual(exchange);
    let Some(last) = last else {
        let mut session = Session::proposed(usual, Aids::default(), matches::fresh_seed(exchange));
        session.usual = usual;
        return apply_options(exchange, session, &options, with_options(&options, usual));
    };
    let mut setup = with_options(&options, following(&last, usual));
    let is_on = last.is_on() && setup == last.played().setup();
    if options.describes_match() && !is_on {
        // Whoever spells out a match does not expect the rules of the last one in it.
        setup = with_options(&options, Setup { game: setup.game, length: setup.length, level: setup.level, ..usual });
    }
    apply_options(exchange, last, &options, setup)
}

/// Shows the terms of a match of this setup, or the board if that is the match that is on.
fn apply_options(exchange: &mut Exchange, mut session: Session, options: &MatchOptions, setup: Setup) -> Result<()> {
    session.aids = with_aids(options, session.aids);
    session.next = setup;
    if session.is_on() && setup == session.played().setup() {
        showing::show_board(exchange, session)
    } else {
        showing::show_terms(exchange, session)
    }
}

fn with_options(options: &MatchOptions, setup: Setup) -> Setup {
    options.settings.iter().copied().fold(setup, Setup::with)
}

fn with_aids(options: &MatchOptions, aids: Aids) -> Aids {
    options.aids.iter().fold(aids, |aids, &(aid, is_on)| aids.with(aid, is_on))
}

/// The setup of the `last` match; unless that is under way, with whatever has changed in the chat's settings since.
fn following(last: &Session, usual: Setup) -> Setup {
    let played = last.played();
    let is_under_way = played.has_begun() && played.winner().is_none();
    let changes = usual.settings().into_iter().filter(|now| !is_under_way && !last.usual.settings().contains(now));
    changes.fold(if last.screen == Screen::Setup && !is_under_way { last.next } else { played.setup() }, Setup::with)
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
