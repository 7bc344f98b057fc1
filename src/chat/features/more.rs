//! «Ещё» under a card, and the way back from it.

use crate::chat::core::{Callback, CallbackKind, Exchange, Feature, View, screens};
use crate::chat::services::cards::{self, Extras};
use crate::chat::services::fold::Fold;
use crate::chat::services::secrets;
use crate::store::Result;

pub const FEATURE: Feature = Feature { callbacks: &[CallbackKind::of::<Fold>()], ..Feature::EMPTY };

impl Callback for Fold {
    const NAME: &'static str = "fold";

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(id, place, query) = self;
        // Turning a screen sends the card's words again, so a position that is now a secret goes to the gate instead.
        if secrets::is_withheld(exchange, query)? || !screens::turn_to(exchange, id, place)? {
            exchange.in_place();
            cards::show(exchange, View::Card, &query.into(), Extras::default())?;
        }
        Ok(())
    }
}
