//! `/editor`: the key that opens the board editor.

use crate::chat::{Exchange, Reply};
use crate::notation::Query;
use crate::render::{editor, t};
use crate::store::Result;

impl Exchange<'_> {
    /// The page can hand a position back only in a private chat.
    pub fn offers_editor(&self) -> bool {
        self.bot.editor_url.is_some() && !self.in_group()
    }
}

/// Offers the editor with `query` in it, or else with the person's last position.
pub fn offer(exchange: &mut Exchange, query: Option<Query>) -> Result<()> {
    let language = exchange.language();
    match &exchange.bot.editor_url {
        None => exchange.refuse(t!(language, "editor-not-set")),
        Some(_) if !exchange.insists_on_private() => {}
        Some(page) => {
            let url = editor::address(page, exchange.style(), exchange.settings.game, query.or(exchange.implied()?));
            exchange.push(
                Reply::Editor {
                    text: t!(language, "editor-offer"),
                    label: t!(language, "key-open-editor").plain(),
                    url,
                },
                None,
            );
        }
    }
    Ok(())
}
