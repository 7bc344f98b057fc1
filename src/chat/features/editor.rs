//! `/editor`: the button that opens the board editor.

use language::{CommandName, Query};
use serde::{Deserialize, Serialize};

use crate::chat::core::{
    Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Offered, Reply, View, Viewed,
};
use crate::chat::services::positions;
use crate::render::{editor, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command { access: Access::PrivateChat, ..Command::new(CommandName::Editor) }],
    callbacks: &[CallbackKind::of::<Edit>()],
    card_buttons: Some(buttons),
    ..Feature::EMPTY
};

#[derive(Serialize, Deserialize)]
struct Edit(Option<Query>);

impl Callback for Edit {
    const NAME: &'static str = "editor";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        offer(exchange, self.0)
    }
}

fn buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    // The page can hand a position back only in a private chat. The web app has its own button, and does more.
    let has_editor = exchange.bot.editor_url.is_some() && !exchange.in_group() && exchange.bot.app.is_none();
    if viewed.view == View::Card && query.position().is_some() && has_editor {
        offered.details.push(Button::new(t!(exchange.language(), "key-editor"), Edit(Some(query))));
    }
}

/// Offers the editor with `query` in it, or else with the person's last position.
pub fn offer(exchange: &mut Exchange, query: Option<Query>) -> Result<()> {
    let language = exchange.language();
    match &exchange.bot.editor_url {
        None => exchange.refuse(t!(language, "editor-not-set")),
        Some(page) => {
            let url = editor::address(
                page,
                exchange.style(),
                exchange.settings.game,
                exchange.settings.rules(),
                query.or(positions::implied(exchange)?),
            );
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
