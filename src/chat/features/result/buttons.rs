//! The buttons under a claim, and who may press each.

use nardy::Game;
use serde::{Deserialize, Serialize};

use crate::chat::core::{Access, Callback, Exchange};
use crate::render::ratings::new_result;
use crate::render::{Doc, t};
use crate::store::{Claim, ClaimId, PersonId, Result};

#[derive(Serialize, Deserialize)]
pub struct ClaimButton(pub ClaimId, pub Step);

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// It has the game that was shown, since the claimant may change that while the opponent is reading.
    Confirm(Game),
    Reject,
    Opponent(PersonId),
    /// Whether the claimant has won.
    Won(bool),
    Game(Game),
}

impl Callback for ClaimButton {
    const NAME: &'static str = "result";
    const ACCESS: Access = Access::AdminOrNot;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, step) = self;
        let claims = exchange.read(|db| db.open_claims(exchange.event.chat, exchange.now))?;
        let claim = claims.into_iter().find(|claim| claim.id == id && is_open_to(claim, step));
        let Some(claim) = claim else {
            exchange.refuse(t!(exchange.language(), "result-is-gone"));
            return Ok(());
        };
        if let Some(refusal) = refusal(exchange, &claim, step) {
            exchange.refuse(refusal);
            return Ok(());
        }
        exchange.in_place();
        take(exchange, claim, step)
    }
}

/// Whether a claim is at the stage that a button was made for. The players and the winner cannot change once they are
/// shown for confirmation.
fn is_open_to(claim: &Claim, step: Step) -> bool {
    match step {
        Step::Confirm(_) | Step::Game(_) => claim.result().is_some(),
        Step::Reject => true,
        Step::Opponent(_) => claim.opponent.is_none(),
        Step::Won(_) => claim.opponent.is_some() && claim.claimant_won.is_none(),
    }
}

/// Why the presser may not take a step, if they may not.
fn refusal(exchange: &Exchange, claim: &Claim, step: Step) -> Option<Doc> {
    let language = exchange.language();
    let person = exchange.event.person;
    let is_claimant = claim.claimant.person == person;
    let may_judge = exchange.is_admin || claim.opponent.as_ref().is_some_and(|opponent| opponent.person == person);
    match step {
        Step::Confirm(_) if is_claimant => Some(t!(language, "result-own-claim")),
        Step::Confirm(_) | Step::Reject => (!is_claimant && !may_judge).then(|| t!(language, "result-not-yours")),
        Step::Opponent(_) | Step::Won(_) | Step::Game(_) => {
            (!is_claimant).then(|| t!(language, "result-claimants-choice"))
        }
    }
}

fn take(exchange: &mut Exchange, claim: Claim, step: Step) -> Result<()> {
    let language = exchange.language();
    match step {
        Step::Confirm(game) if game == claim.game => super::confirm(exchange, &claim),
        Step::Confirm(_) => super::show(exchange, &claim, &[]),
        Step::Reject => {
            let stated = claim.result().map(|result| new_result(language, &result)).unwrap_or_default();
            let is_withdrawn = claim.claimant.person == exchange.event.person;
            exchange.say(Doc::paragraphs([stated, t!(language, "result-rejected", withdrawn = is_withdrawn)]));
            let id = claim.id;
            exchange.change(move |db| db.remove_claim(id));
            Ok(())
        }
        Step::Opponent(person) => {
            let mut known = exchange.read(|db| db.named_members(claim.chat))?.into_iter();
            let Some(opponent) = known.find(|member| member.person == person && person != claim.claimant.person) else {
                exchange.refuse(t!(language, "result-no-opponent"));
                return Ok(());
            };
            super::advance(exchange, Claim { opponent: Some(opponent), ..claim }, &[])
        }
        Step::Won(has_won) => super::advance(exchange, Claim { claimant_won: Some(has_won), ..claim }, &[]),
        Step::Game(game) => super::advance(exchange, Claim { game, ..claim }, &[]),
    }
}
