//! Who may do what. The runtime first asks whose admin an event needs, and checks that with the platform; [`allow`]
//! then lets each intent and each press through, or says why not.

use language::{Audience, Context, Intent, Understanding, understand, understand_exactly};

use super::Conversation;
use super::dispatch::{self, Pressed};
use crate::chat::core::{Access, Event, EventKind, Exchange, Request};
use crate::chat::features::{choose, club};
use crate::render::t;
use crate::store::{ChatId, Result};

impl Conversation {
    /// The chat of which the person has to be an admin for the full answer: the event's own, or in private their club.
    /// This may run the learned reader, so it holds the database's lock only for its queries.
    pub fn needs_admin_of(&self, event: &Event) -> Result<Option<ChatId>> {
        let in_group = event.chat.is_group();
        let chat = if in_group { Some(event.chat) } else { self.bot.store.read(|db| club::concerned(db, event))? };
        if chat.is_none() || event.person.is_anonymous() {
            return Ok(None);
        }
        let takes_admin = |access: &Access| {
            *access == Access::ClubAdmin || in_group && matches!(access, Access::Admin | Access::AdminOrNot)
        };
        Ok(if self.accesses(event)?.iter().any(takes_admin) { chat } else { None })
    }

    /// Who may do each of the things that an event may be asking for.
    fn accesses(&self, event: &Event) -> Result<Vec<Access>> {
        let of_press = pressed(event).map(|pressed| self.bot.store.read(|db| pressed.access(db, event.chat)));
        Ok(self.requested(event)?.intents().map(access_of).chain(of_press.transpose()?).collect())
    }

    /// What an event's words ask for. No request that takes an admin depends on the focus or on the last position.
    fn requested(&self, event: &Event) -> Result<Understanding> {
        let in_group = event.chat.is_group();
        let context = |audience| Context { audience, ..Context::default() };
        let understanding = match &event.kind {
            EventKind::Message(message) => Request::of(message, in_group, &self.bot.name)
                .filter(|request| request.audience != Audience::GroupReply)
                .map(|request| understand(&request.text, &context(request.audience))),
            EventKind::Press { data, .. } => {
                let audience = if in_group { Audience::Group } else { Audience::Private };
                let text = self.bot.store.read(|db| choose::text_of(db, event.chat, data))?;
                text.map(|text| understand_exactly(&text, &context(audience)))
            }
            _ => None,
        };
        Ok(understanding.unwrap_or_default())
    }
}

fn pressed(event: &Event) -> Option<Pressed> {
    if let EventKind::Press { data, .. } = &event.kind { Pressed::read(data) } else { None }
}

pub fn access_of(intent: &Intent) -> Access {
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

/// Whether the person has this access in the event's chat. If they do not, this says what it takes.
pub fn allow(exchange: &mut Exchange, access: Access) -> Result<bool> {
    let language = exchange.language();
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
            club::refuse_access(exchange, concerned)?;
        }
        Access::Admin | Access::AdminWithArguments | Access::ClubAdmin if !exchange.is_admin => {
            let sees_admins = exchange.bot.capabilities().sees_admins;
            exchange.refuse(if sees_admins { t!(language, "admins-only") } else { t!(language, "admins-unseen") });
        }
        _ => return Ok(true),
    }
    Ok(false)
}
