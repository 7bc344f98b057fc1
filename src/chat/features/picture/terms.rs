//! Sets the score and the cube of a picture's position with buttons.

use language::Query;
use serde::{Deserialize, Serialize};
use vision::Layout;

use super::buttons::{Seat, ask, pressed};
use crate::chat::core::{Button, Callback, Exchange};
use crate::chat::services::terms;
use crate::render::{Doc, seen, t};
use crate::store::Result;

/// Offers the scores, and the places of the cube, for the board of this query and layout.
#[derive(Serialize, Deserialize)]
pub struct Terms(pub Query, pub Layout);

impl Callback for Terms {
    const NAME: &'static str = "terms";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query, layout) = self;
        let language = exchange.language();
        let Some(seen) = pressed(exchange, query, layout)? else { return Ok(()) };
        let buttons = terms::buttons(exchange, query, |label, set| Button::new(label, Seat(set, layout)));
        let text =
            Doc::paragraphs([t!(language, "seen-which-score"), seen::assumptions(language, &seen, query, false)]);
        ask(exchange, &seen, query, text, buttons)
    }
}
