//! Who may do what. [`allow`] lets each intent and each press through, or says why not.
//!
//! An event is first answered as a plain member's. If an admin would have got further, the outcome names the chat in
//! `needs_admin_of`. The runtime then asks the platform, and has the event answered again.

use language::{Audience, CommandName, Context, Intent, understand_exactly};

use super::dispatch;
use crate::chat::core::{Access, Exchange};
use crate::chat::features::club;
use crate::render::t;
use crate::store::{ChatId, Result};

fn access_of(intent: &Intent) -> Access {
    dispatch::command_of(intent).map_or(Access::Everybody, |command| command.access_for(intent))
}

/// Keeps those of some clean texts that can be carried out in this chat. If none can, this says so.
pub fn offerable(exchange: &mut Exchange, mut texts: Vec<String>) -> Result<Option<Vec<String>>> {
    if exchange.in_group() {
        let context = Context { audience: Audience::Group, ..Context::default() };
        texts.retain(|text| {
            let access = understand_exactly(text, &context).intents().next().map(access_of);
            access != Some(Access::PrivateChat)
        });
    }
    let is_refused = texts.is_empty() && !allow(exchange, Access::PrivateChat)?;
    Ok(if is_refused { None } else { Some(texts) })
}

/// Whether the person may have an intent performed in the event's chat. If they may not, this says what it takes.
pub fn allow_intent(exchange: &mut Exchange, intent: &Intent) -> Result<bool> {
    let language = exchange.language();
    let command = intent.command();
    if exchange.in_group() || !command.is_some_and(CommandName::needs_group) {
        return allow(exchange, access_of(intent));
    }
    let is_vote = command == Some(CommandName::Vote);
    exchange.refuse(if is_vote { t!(language, "ballot-in-private") } else { t!(language, "result-in-private") });
    Ok(false)
}

/// Whether the person has this access in the event's chat. If they do not, this says what it takes.
pub fn allow(exchange: &mut Exchange, access: Access) -> Result<bool> {
    let language = exchange.language();
    let chat = exchange.event.chat;
    match access {
        Access::PrivateChat if exchange.in_group() => {
            exchange.refuse(t!(language, "private-only", bot = exchange.bot.name.as_str()));
        }
        Access::Admin | Access::AdminWithArguments | Access::ClubAdmin
            if exchange.admin_check_failed && (exchange.in_group() || access == Access::ClubAdmin) =>
        {
            exchange.refuse(t!(language, "admins-unchecked"));
        }
        Access::ClubAdmin if !exchange.in_group() => {
            let concerned = exchange.read(|db| club::concerned(db, exchange.event))?;
            if concerned.is_some() && concerned == exchange.admin_of {
                return Ok(true);
            }
            ask_platform(exchange, concerned);
            club::refuse_access(exchange, concerned)?;
        }
        Access::Admin | Access::AdminWithArguments | Access::ClubAdmin if !exchange.is_admin => {
            ask_platform(exchange, Some(chat));
            let sees_admins = exchange.bot.capabilities().sees_admins;
            exchange.refuse(if sees_admins { t!(language, "admins-only") } else { t!(language, "admins-unseen") });
        }
        Access::AdminOrNot if !exchange.is_admin => {
            ask_platform(exchange, Some(chat));
            return Ok(true);
        }
        _ => return Ok(true),
    }
    Ok(false)
}

/// Has the runtime find out whether the person is an admin of a chat. Nobody can be asked about an anonymous writer.
fn ask_platform(exchange: &mut Exchange, chat: Option<ChatId>) {
    if !exchange.event.person.is_anonymous() {
        exchange.outcome.needs_admin_of = chat;
    }
}
