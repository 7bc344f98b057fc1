//! The way from a text to its intents: what it is read against, and the one call that reads it.

use language::review::ReviewRequest;
use language::show::{self, Page, Target};
use language::{
    Audience, Candidate, CommandName, Context, Focus, Intent, Rewrite, Understanding, understand, understand_exactly,
};

use super::{attachments, routes, steering};
use crate::chat::core::{Exchange, Quote, Request, focus};
use crate::chat::features::{club, game, learn, play, review, rulebook, train};
use crate::chat::services::{analyse, positions};
use crate::records;
use crate::render::{Doc, t};
use crate::store::{Activity, Result, StoredFocus};

/// Answers the text of a message.
pub fn answer(exchange: &mut Exchange, request: &Request) -> Result<()> {
    let (command, text) = request.parts();
    // A pasted match record is a document, like a file, and its lines are not read as words.
    let may_be_record = command.is_none_or(|command| command == CommandName::Review);
    if may_be_record && request.audience != Audience::GroupReply && records::is_record(text) {
        return routes::perform(exchange, Intent::Review(ReviewRequest::Pasted(text.to_owned()))).map(drop);
    }
    let context = Context {
        labels: steering::labels(exchange)?,
        attachment: attachments::attached(exchange)?,
        ..context(exchange, request.audience)?
    };
    act_on(exchange, understand(&request.text, &context))
}

/// Answers a clean text that a button stands for.
pub fn clean(exchange: &mut Exchange, text: &str) -> Result<()> {
    let context = context(exchange, audience(exchange))?;
    act_on(exchange, understand_exactly(text, &context))
}

/// Answers a command that a button or a caption has given, with `text` after its name.
pub fn command(exchange: &mut Exchange, name: CommandName, text: &str) -> Result<()> {
    let intent = name.intent(text, &context(exchange, audience(exchange))?);
    routes::perform(exchange, intent).map(drop)
}

/// Answers a query from the board editor.
pub fn from_editor(exchange: &mut Exchange, text: &str) -> Result<()> {
    let mut target = show::target(Page::Card, text, &context(exchange, audience(exchange))?);
    // The editor always writes in each side's own numbering, and the person does not see that text.
    if let Target::New(reading) = &mut target {
        reading.query = reading.query.numbered(exchange.settings.numbering);
    }
    routes::perform(exchange, Intent::Show(Page::Card, target)).map(drop)
}

/// Performs the best intent that applies.
fn act_on(exchange: &mut Exchange, understanding: Understanding) -> Result<()> {
    exchange.text_is_canonical = understanding.is_canonical;
    exchange.is_what_if = understanding.is_what_if;
    for Candidate { intent, .. } in understanding.candidates {
        exchange.preface = match (&understanding.rewrite, &intent) {
            (None, _) | (_, Intent::Steer(_) | Intent::Press(_)) => Doc::default(),
            (Some(rewrite), _) => read_back(exchange, rewrite, &intent),
        };
        if routes::perform(exchange, intent)? {
            break;
        }
    }
    Ok(())
}

/// Says how the learned reader has taken a message. A position or a play is shown back by its own answer.
fn read_back(exchange: &Exchange, rewrite: &Rewrite, intent: &Intent) -> Doc {
    let language = exchange.language();
    let mut lines = Vec::new();
    if intent.command().is_some_and(|command| command != CommandName::Play) {
        lines.push(t!(language, "understood", query = rewrite.text.as_str()));
    }
    if !rewrite.unused.is_empty() {
        lines.push(t!(language, "numbers-unused", numbers = rewrite.unused.join(", ")));
    }
    Doc::lines(lines)
}

fn audience(exchange: &Exchange) -> Audience {
    if exchange.in_group() { Audience::Group } else { Audience::Private }
}

fn context(exchange: &Exchange, audience: Audience) -> Result<Context> {
    let last = match audience {
        // Talk about a quiz's board is among the members.
        Audience::GroupReply => match positions::quoted(exchange)? {
            Some(quoted) if !analyse::is_withheld(exchange, quoted)? => Some(quoted),
            _ => None,
        },
        Audience::Private | Audience::Group => positions::implied(exchange)?,
    };
    Ok(Context {
        defaults: exchange.defaults(),
        focus: focus(exchange)?.unwrap_or_default(),
        last,
        is_from_picture: last.map_or(Ok(None), |last| positions::seen_as(exchange, last))?.is_some(),
        match_board: game::board(exchange)?,
        club_defaults: club::defaults(exchange)?,
        audience,
        ..Context::default()
    })
}

/// The stored focus with the facts that the reader needs. `None` if what it names has ended or moved on since.
fn focus(exchange: &Exchange) -> Result<Option<Focus>> {
    let Some(StoredFocus { activity, query }) = exchange.focus else { return Ok(None) };
    match activity {
        Activity::Position => Ok(None),
        Activity::Match => game::focus(exchange),
        Activity::Drill => train::focus(exchange),
        Activity::Exercise => Ok(query.and_then(|shown| rulebook::focus(shown).or_else(|| learn::focus(shown)))),
        Activity::Review => review::focus(exchange),
        Activity::LastRoll => play::last_roll::focus(exchange),
    }
}

/// Finds the focus that the event arrives in.
pub fn load_focus(exchange: &mut Exchange) -> Result<()> {
    let chat = exchange.event.chat;
    let person = exchange.event.person;
    let quote = exchange.event.message().and_then(|message| message.reply_to.as_ref());
    let activity = match quote {
        Some(&Quote { id, text: None, .. }) => exchange.read(|db| db.card_activity(chat, id))?,
        _ => None,
    };
    let quoted = StoredFocus { activity: activity.unwrap_or_default(), query: positions::quoted(exchange)? };
    if quoted != StoredFocus::default() {
        exchange.focus = Some(quoted);
        focus::set(exchange, quoted.activity, quoted.query);
    } else if let Some((focus, at)) = exchange.read(|db| db.focus(chat, person))? {
        exchange.focus = (exchange.now.duration_since(at) < focus::LIFETIME).then_some(focus);
    }
    Ok(())
}
