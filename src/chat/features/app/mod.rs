//! The web app: `/app`, which leads into it, and the answers to its page's calls. `assets/app/api.d.ts` declares them.

mod calls;
mod exploring;
mod legal;
mod match_view;
mod playing;
mod position;
mod reviewing;
mod wire;

use language::CommandName;

pub use self::calls::{AppAnswer, AppCall, AppError, answer};
use crate::chat::core::{
    Access, AppAddress, Button, Callback, CallbackKind, Command, Exchange, Feature, Offered, Topic, View, Viewed,
};
use crate::chat::services::app::{self, Place};
use crate::chat::services::matches;
use crate::render::t;
use crate::store::{Activity, Result, Secret, SecretKind, StoredFocus};

/// The app's button comes after this many of a card's others, which keeps it in sight when the rest are folded away.
const PLACE_ON_A_CARD: usize = 2;

pub const FEATURE: Feature = Feature {
    commands: &[Command { help: Some(Topic::Games), access: Access::PrivateChat, ..Command::new(CommandName::App) }],
    callbacks: &[CallbackKind::of::<Place>()],
    card_buttons: Some(card_buttons),
    ..Feature::EMPTY
};

/// Offers the app, opened at whatever the person is in the middle of.
pub fn run(exchange: &mut Exchange) -> Result<()> {
    let language = exchange.language();
    let place = place_in_focus(exchange)?;
    match app::mini_app_button(exchange, t!(language, "key-open-app"), place) {
        Some(open) => {
            let link = Button::new(t!(language, "key-app-link"), place);
            exchange.show(t!(language, "app-offer"), vec![vec![open], vec![link]], None);
        }
        None => send_link(exchange, place),
    }
    Ok(())
}

fn place_in_focus(exchange: &Exchange) -> Result<Place> {
    let place = match exchange.focus {
        Some(StoredFocus { activity: Activity::Match, .. }) => {
            matches::load(exchange)?.map(|session| Place::Match(session.id()))
        }
        Some(StoredFocus { activity: Activity::Review, .. }) => {
            exchange.read(|db| db.review_bookmark(exchange.event.person))?.map(|seen| Place::Review(seen.review))
        }
        Some(StoredFocus { activity: Activity::Position, query: Some(query) }) if query.position().is_some() => {
            Some(Place::Position(query))
        }
        _ => None,
    };
    Ok(place.unwrap_or(Place::Home))
}

impl Callback for Place {
    const NAME: &'static str = "app";
    const ACCESS: Access = Access::PrivateChat;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        send_link(exchange, self);
        Ok(())
    }
}

/// The key is in the fragment, which a browser sends to no server, so no log or preview of the link can use it up.
fn send_link(exchange: &mut Exchange, place: Place) {
    let language = exchange.language();
    let Some(app @ AppAddress { is_public, .. }) = &exchange.bot.app else {
        return exchange.refuse(t!(language, "app-not-set"));
    };
    let key = Secret::fresh();
    let link = format!("{}#key={}", place.url(app), key.0);
    let minutes = SecretKind::Link.lifetime().as_mins();
    let person = exchange.event.person;
    let now = exchange.now;
    exchange.change(move |db| db.add_secret(SecretKind::Link, &key, person, now));
    exchange.say(t!(language, "app-link", link = link, minutes = minutes, public = *is_public));
}

fn card_buttons(exchange: &Exchange, viewed: &Viewed, offered: &mut Offered) {
    let query = viewed.report.query;
    if viewed.view == View::Card
        && query.position().is_some()
        && let Some(button) = app::button(exchange, Place::Position(query))
    {
        offered.details.insert(offered.details.len().min(PLACE_ON_A_CARD), button);
    }
}
