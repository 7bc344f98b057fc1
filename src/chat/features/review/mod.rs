//! `/review`: a match from its file, from a message or from a game played here, graded move by move.

mod bookmark;
mod html_export;
mod job;
mod pages;
mod played;
mod seats;
mod typed;

pub use bookmark::open_mistake;
use job::Reviewing;
use language::CommandName;
use language::review::ReviewRequest;
use nardy::{Game, MatchLog};
use serde::{Deserialize, Serialize};
pub use typed::{focus, take};

use super::train::Drill;
use crate::chat::{AttachmentKind, ButtonKind, Command, Exchange, Feature, JobKind, Key, Menu, Topic};
use crate::records::{self, Found};
use crate::render::review::{form, problems};
use crate::render::t;
use crate::review::Form;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { menu: Menu::Everywhere, help: Some(Topic::Games), ..Command::new(CommandName::Review) },
        Command::new(CommandName::Mistakes),
        Command::new(CommandName::Rework),
    ],
    buttons: &[ButtonKind::of::<pages::Open>()],
    jobs: &[JobKind::of::<Reviewing>(), JobKind::of::<html_export::Writing>()],
    ..Feature::EMPTY
};

/// What a review is wanted for. A job stores it, so its names may not change.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Summary,
    Mistakes,
    Drill,
}

/// Reviews games that were played here, in which the sender has the first seat that is not the bot's.
pub fn start(exchange: &mut Exchange, log: MatchLog, goal: Goal) -> Result<()> {
    exchange.start(Reviewing::Played { log, goal })
}

/// Whether the chat plays long nardy with a cube. `None` where its settings are for short backgammon and do not tell.
fn chat_has_cube(exchange: &Exchange) -> Option<bool> {
    let settings = &exchange.settings;
    (settings.hide_cube || settings.game == Game::Long).then_some(!settings.hide_cube)
}

/// Shows the person's PR over time, a page for each game. Returns whether they have any.
pub fn show_form(exchange: &mut Exchange) -> Result<bool> {
    let language = exchange.language();
    let performances = exchange.read(|db| db.performances(exchange.event.person))?;
    let schedule = exchange.read(|db| db.schedule(exchange.event.chat))?;
    let forms = Game::BOTH.map(|game| Some((game, Form::of(performances.iter().filter(|(_, one)| one.game == game))?)));
    for (game, form) in forms.iter().flatten() {
        let keys = vec![vec![Key::new(t!(language, "key-review-train"), Drill::Mistakes)]];
        exchange.show(form::page(language, *game, form, |at| schedule.day(at)), keys, None);
    }
    Ok(forms.iter().any(Option::is_some))
}

/// Reviews the message's files, or the record in it or in the message that it replies to, or else the person's game.
pub fn run(exchange: &mut Exchange, request: ReviewRequest) -> Result<()> {
    let language = exchange.language();
    let files = exchange.attachments().iter().filter(|file| file.kind == AttachmentKind::File);
    let files: Vec<_> = files.cloned().collect();
    if !files.is_empty() {
        return exchange.start(Reviewing::Files { files, chat_has_cube: chat_has_cube(exchange) });
    }
    let quoted = exchange.event.message().and_then(|message| message.reply_to.as_ref()?.text.as_deref());
    let own = if let ReviewRequest::Pasted(text) = &request { Some(text.as_str()) } else { None };
    if let Some(pasted) = own.or(quoted.filter(|text| records::is_record(text))) {
        // Refused at once, a record can be mended by an edit.
        if let [Found { contents: Err(error), .. }] = &records::read(pasted.as_bytes())[..] {
            exchange.refuse(problems::error(language, error));
            return Ok(());
        }
        return exchange.start(Reviewing::Text { text: pasted.to_owned(), chat_has_cube: chat_has_cube(exchange) });
    }
    if request == ReviewRequest::Last && exchange.attachments().is_empty() {
        return of_last_game(exchange, Goal::Summary);
    }
    exchange.refuse(t!(language, "review-how"));
    Ok(())
}

pub fn rework(exchange: &mut Exchange) -> Result<()> {
    if exchange.insists_on_private() { of_last_game(exchange, Goal::Drill) } else { Ok(()) }
}

/// Opens the person's last review, or else reviews the game that they have played here since.
pub fn of_last_game(exchange: &mut Exchange, goal: Goal) -> Result<()> {
    match (bookmark::last(exchange)?, played::last(exchange)?) {
        (Some((_, true)) | None, Some(log)) => start(exchange, log, goal)?,
        (Some((stored, _)), _) => {
            let takeaways = exchange.read(|db| db.takeaways(stored.id))?;
            let questions = takeaways.as_ref().map(|takeaways| takeaways.questions(stored.seat.player()));
            pages::reach(exchange, &stored, goal, questions.unwrap_or_default())?;
        }
        (None, None) => exchange.refuse(t!(exchange.language(), "review-how")),
    }
    Ok(())
}
