//! A challenge to somebody who is named in words. The bot knows only the members who have played in the club.

use language::results::Name;

use super::challenges;
use crate::chat::core::{Button, Exchange, rows};
use crate::chat::services::duels::{DuelButton, PackedTerms};
use crate::chat::services::matches;
use crate::chat::services::members::{self, Opponent};
use crate::game::Setup;
use crate::render::ratings::name;
use crate::render::{Doc, t};
use crate::store::{Member, PersonId, Result};

/// The members who are offered when the bot asks who is meant.
const MAX_CANDIDATES: usize = 6;

/// Challenges the member whom the names fit, or else asks who is meant.
pub fn challenge_named(exchange: &mut Exchange, names: &[Name], written: &str, setup: Setup) -> Result<()> {
    let language = exchange.language();
    if !exchange.in_group() {
        exchange.refuse(t!(language, "duel-unknown-word", piece = written));
        return Ok(());
    }
    let author = exchange.event.person;
    match members::opponent(exchange, names)? {
        Opponent::Known(rival) => challenges::make(exchange, Some(rival), setup),
        Opponent::OneOf(known) => {
            let button =
                |label: Doc, rival| Button::new(label, DuelButton::Pick(author, rival, PackedTerms::of(setup)));
            let member = |member: &Member| button(Doc::text(&name(language, &member.name)), Some(member.person));
            let mut buttons = rows(known.iter().take(MAX_CANDIDATES).map(member), 2);
            buttons.push(vec![button(t!(language, "duel-key-anybody"), None)]);
            exchange.ask(t!(language, "duel-which-rival", piece = written, buttons = !known.is_empty()), buttons);
            Ok(())
        }
    }
}

/// Turns the question into the challenge that its `author` has chosen.
pub fn pick(exchange: &mut Exchange, author: PersonId, rival: Option<PersonId>, terms: PackedTerms) -> Result<()> {
    let language = exchange.language();
    let known = exchange.read(|db| db.named_members(exchange.event.chat))?;
    let member = known.into_iter().find(|member| Some(member.person) == rival);
    if author != exchange.event.person {
        exchange.refuse(t!(language, "duel-authors-choice"));
    } else if rival.is_some() && member.is_none() {
        exchange.refuse(t!(language, "stale-button"));
    } else {
        let setup = terms.applied_to(matches::usual(exchange));
        exchange.in_place();
        challenges::make(exchange, member, setup)?;
    }
    Ok(())
}
