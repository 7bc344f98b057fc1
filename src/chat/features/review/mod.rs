//! `/review`: a match from its file, from a message or from a game played here, graded move by move.

mod bookmark;
mod html_export;
mod job;
mod pages;
mod played;
mod seats;
mod typed;

pub use bookmark::{is_in_front, open_mistake};
use job::Reviewing;
use nardy::{Game, MatchLog};
use serde::{Deserialize, Serialize};

use super::analyse;
use super::train::Drill;
use crate::chat::{AttachmentKind, ButtonKind, Command, Exchange, Feature, JobKind, Key, Menu, Topic, View};
use crate::notation;
use crate::records::{self, Found};
use crate::render::review::{form, problems};
use crate::render::t;
use crate::review::Form;
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[
        REVIEW,
        Command { words: MISTAKES, ..Command::new("mistakes", |exchange, _| of_last_game(exchange, Goal::Mistakes)) },
        Command { words: REWORK, ..Command::new("rework", rework) },
    ],
    buttons: &[ButtonKind::of::<pages::Open>()],
    jobs: &[JobKind::of::<Reviewing>(), JobKind::of::<html_export::Writing>()],
    awaits: Some(typed::awaits),
    ..Feature::EMPTY
};

#[rustfmt::skip]
const MISTAKES: &[&str] = &[
    "ошибки", "зевки", "список ошибок", "разбор ошибок", "разбери ошибки", "разобрать ошибки", "разберем ошибки",
    "ошибки в матче", "ошибки в партии", "errors",
];
#[rustfmt::skip]
const REWORK: &[&str] = &[
    "отработ* ошибки", "отработка ошибок", "проработ* ошибки", "работа над ошибками", "поработ* над ошибками",
    "тренир* ошибки", "потренир* ошибки", "повтор* ошибки", "train mistakes", "train errors",
];

/// What a review is wanted for. A job stores it, so its names may not change.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    Summary,
    Mistakes,
    Drill,
}

pub const REVIEW: Command = Command {
    words: &[
        "разбор",
        "разбор матча",
        "разбор партии",
        "разбери матч",
        "разбери партию",
        "разобрать матч",
        "разобрать партию",
    ],
    recognises: Some(records::is_record),
    menu: Menu::Everywhere,
    help: Some(Topic::Games),
    ..Command::new("review", run)
};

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
fn run(exchange: &mut Exchange, text: &str) -> Result<()> {
    let language = exchange.language();
    let files = exchange.attachments().iter().filter(|file| file.kind == AttachmentKind::File);
    let files: Vec<_> = files.cloned().collect();
    if !files.is_empty() {
        return exchange.start(Reviewing::Files { files, chat_has_cube: chat_has_cube(exchange) });
    }
    let quoted = exchange.event.message().and_then(|message| message.reply_to.as_ref()?.text.as_deref());
    if let Some(pasted) = [Some(text), quoted].into_iter().flatten().find(|text| records::is_record(text)) {
        // Refused at once, a record can be mended by an edit.
        if let [Found { contents: Err(error), .. }] = &records::read(pasted.as_bytes())[..] {
            exchange.refuse(problems::error(language, error));
            return Ok(());
        }
        return exchange.start(Reviewing::Text { text: pasted.to_owned(), chat_has_cube: chat_has_cube(exchange) });
    }
    if notation::parse(text, exchange.defaults()).is_ok_and(|reading| reading.query.position().is_some()) {
        return analyse::run(exchange, View::Card, text);
    }
    let is_bare = exchange.attachments().is_empty() && !text.contains(char::is_numeric);
    if is_bare {
        return of_last_game(exchange, Goal::Summary);
    }
    exchange.refuse(t!(language, "review-how"));
    Ok(())
}

fn rework(exchange: &mut Exchange, _: &str) -> Result<()> {
    if exchange.insists_on_private() { of_last_game(exchange, Goal::Drill) } else { Ok(()) }
}

/// Opens the person's last review, or else reviews the game that they have played here since.
fn of_last_game(exchange: &mut Exchange, goal: Goal) -> Result<()> {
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
