//! `/review`: a match from its file, from a message or from a game played here, graded move by move.

pub mod duel;
mod html_export;
mod job;
mod pages;
mod played;
mod seats;
mod stored;
mod typed;

use language::CommandName;
use language::review::ReviewRequest;
use nardy::{Game, MatchLog};

use crate::chat::core::{Access, AttachmentKind, Callback, CallbackKind, Command, Exchange, Feature, JobKind, Topic};
use crate::chat::services::reviews::{self, ReviewButton, ReviewPast};
use crate::chat::services::{jobs, matches};
use crate::game::MatchId;
use crate::records::{self, Found};
use crate::render::review::problems;
use crate::render::{game, t};
use crate::store::Result;
use job::Reviewing;

pub use typed::{focus, take};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Games), ..Command::new(CommandName::Review) },
        Command::new(CommandName::Mistakes),
        Command { access: Access::PrivateChat, ..Command::new(CommandName::Rework) },
    ],
    callbacks: &[
        CallbackKind::of::<ReviewButton>(),
        CallbackKind::of::<ReviewPast>(),
        CallbackKind::of::<duel::PostButton>(),
    ],
    jobs: &[JobKind::of::<Reviewing>(), JobKind::of::<html_export::Writing>(), JobKind::of::<duel::DuelReview>()],
    ..Feature::EMPTY
};

/// What a review is wanted for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Summary,
    Mistakes,
    Drill,
}

/// Reviews games that were played here, in which the sender has the first seat that is not the bot's.
fn start(exchange: &mut Exchange, log: MatchLog, goal: Goal) -> Result<()> {
    jobs::start(exchange, Reviewing::Played { log, goal })
}

/// Whether the chat plays long nardy with a cube. `None` where its settings are for short backgammon and do not tell.
fn chat_has_cube(exchange: &Exchange) -> Option<bool> {
    let settings = &exchange.settings;
    (settings.hide_cube || settings.game == Game::Long).then_some(!settings.hide_cube)
}

/// Reviews the message's files, or the record in it or in the message that it replies to, or else the person's game.
pub fn run(exchange: &mut Exchange, request: ReviewRequest) -> Result<()> {
    let language = exchange.language();
    let files = exchange.attachments().iter().filter(|file| file.kind == AttachmentKind::File);
    let files: Vec<_> = files.cloned().collect();
    if !files.is_empty() {
        return jobs::start(exchange, Reviewing::Files { files, chat_has_cube: chat_has_cube(exchange) });
    }
    let quoted = exchange.event.message().and_then(|message| message.reply_to.as_ref()?.text.as_deref());
    let own = if let ReviewRequest::Pasted(text) = &request { Some(text.as_str()) } else { None };
    if let Some(pasted) = own.or(quoted.filter(|text| records::is_record(text))) {
        // Refused at once, a record can be mended by an edit.
        if let [Found { contents: Err(error), .. }] = &records::read(pasted.as_bytes())[..] {
            exchange.refuse(problems::error(language, error));
            return Ok(());
        }
        return jobs::start(
            exchange,
            Reviewing::Text { text: pasted.to_owned(), chat_has_cube: chat_has_cube(exchange) },
        );
    }
    if request == ReviewRequest::Last && exchange.attachments().is_empty() {
        return of_last_game(exchange, Goal::Summary);
    }
    exchange.refuse(t!(language, "review-how"));
    Ok(())
}

/// Reviews one of the person's matches.
pub fn of_match(exchange: &mut Exchange, id: MatchId, goal: Goal) -> Result<()> {
    if let MatchId::Duel(id) = id {
        return duel::open(exchange, id, goal);
    }
    let Some(session) = matches::get(exchange, id)? else { return Ok(()) };
    start(exchange, game::named_log(exchange.language(), session.played()), goal)
}

impl Callback for ReviewPast {
    const NAME: &'static str = "past";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let language = exchange.language();
        match exchange.read(|db| db.past_match(exchange.event.person, self.0))? {
            Some(played) => start(exchange, game::named_log(language, &played), Goal::Summary)?,
            None => exchange.refuse(t!(language, "stale-button")),
        }
        Ok(())
    }
}

/// Opens the person's last review, or else reviews the game that they have played here since.
pub fn of_last_game(exchange: &mut Exchange, goal: Goal) -> Result<()> {
    if let Some(session) = played::duel_in_focus(exchange)? {
        return of_match(exchange, session.id(), goal);
    }
    match (reviews::last(exchange)?, played::last(exchange)?) {
        (Some((_, true)) | None, Some(log)) => start(exchange, log, goal)?,
        (Some((stored, _)), _) => {
            let takeaways = exchange.read(|db| db.takeaways(stored.id))?;
            let questions = takeaways.as_ref().map(|takeaways| takeaways.questions(stored.seat.player()));
            pages::reach(exchange, &stored, goal, questions.unwrap_or_default())?;
        }
        (None, None) => exchange.say(t!(exchange.language(), "review-how")),
    }
    Ok(())
}
