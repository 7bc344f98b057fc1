//! The buttons that lead from the chat into the web app.

use language::Query;
use serde::{Deserialize, Serialize};

use crate::chat::core::{AppAddress, Button, Exchange};
use crate::game::MatchId;
use crate::render::{Doc, t};
use crate::store::ReviewId;

/// A screen of the app. As a button, it asks for a one-time link to that screen.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Home,
    Match(MatchId),
    Position(Query),
    Review(ReviewId),
    /// A turn, by its place among all the turns of the review.
    Turn(ReviewId, usize),
}

impl Place {
    /// The screen's address, with no secret in it.
    pub fn url(self, app: &AppAddress) -> String {
        let route = match self {
            Self::Home => return app.url.clone(),
            Self::Match(id) => format!("match/{}", match_name(id)),
            Self::Position(query) => format!("position/{}", query.token()),
            Self::Review(ReviewId(id)) => format!("review/{id}"),
            Self::Turn(ReviewId(id), index) => format!("review/{id}/{index}"),
        };
        format!("{}?to={route}", app.url)
    }
}

/// What the page calls a match.
pub fn match_name(id: MatchId) -> String {
    match id {
        MatchId::Bot => "bot".to_owned(),
        MatchId::Duel(duel) => duel.0.to_string(),
    }
}

/// The button under a board, a card or a review. It is offered only in private, and only where the app is public.
pub fn button(exchange: &Exchange, place: Place) -> Option<Button> {
    let app = exchange.bot.app.as_ref()?;
    if !app.is_public || exchange.in_group() {
        return None;
    }
    let label = t!(exchange.language(), "key-app");
    Some(mini_app_button(exchange, label.clone(), place).unwrap_or_else(|| Button::new(label, place)))
}

/// A button that opens the app inside the messenger, if the messenger can do that. It takes an HTTPS address.
pub fn mini_app_button(exchange: &Exchange, label: Doc, place: Place) -> Option<Button> {
    let app = exchange.bot.app.as_ref()?;
    if exchange.bot.capabilities().mini_apps { Button::mini_app(label, place.url(app)) } else { None }
}
