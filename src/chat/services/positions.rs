//! Which position a request is about, and each person's last one in a chat.

use language::Query;

use crate::chat::core::{Exchange, Message, Quote, Request};
use crate::follow::{Followed, PhotoState};
use crate::quiz::Question;
use crate::render::Style;
use crate::render::picture::PhotoStyle;
use crate::store::Result;

pub fn followed(exchange: &Exchange) -> Result<Option<Followed>> {
    match &exchange.outcome.followed {
        None => exchange.read(|db| db.followed(exchange.event.person, exchange.event.chat)),
        changed => Ok(changed.clone()),
    }
}

/// Changes what is kept of the person's positions. If nothing is, it starts from `query`.
pub fn update_followed(exchange: &mut Exchange, query: Query, update: impl FnOnce(&mut Followed)) -> Result<()> {
    let mut followed = followed(exchange)?.unwrap_or_else(|| Followed::new(query));
    update(&mut followed);
    followed.seen = followed.seen.map(|seen| seen.carried_to(followed.query).unwrap_or(seen));
    exchange.outcome.followed = Some(followed.clone());
    let person = exchange.event.person;
    let chat = exchange.event.chat;
    // The private row is written too, so an unreadable one has to be found before the changes are made.
    if exchange.in_group() {
        exchange.read(|db| db.followed(person, person.chat()))?;
    }
    exchange.change(move |db| db.save_followed(person, chat, &followed));
    Ok(())
}

/// Makes a query the person's last position. Undo goes back through `since` and then to the one before.
pub fn follow(exchange: &mut Exchange, since: Option<Query>, query: Query) -> Result<()> {
    let first = since.unwrap_or(query);
    let is_what_if = exchange.is_what_if;
    update_followed(exchange, first, |followed| {
        followed.go_to(first);
        if is_what_if { followed.suppose(query) } else { followed.go_to(query) }
    })
}

/// Makes a query the last position in place of the board shown `before` it, so that one undo leads back past them all.
pub fn follow_in_place_of(exchange: &mut Exchange, before: Option<Query>, query: Query) -> Result<()> {
    update_followed(exchange, query, |followed| {
        if Some(followed.query) == before { followed.query = query } else { followed.go_to(query) }
    })
}

/// Makes the position in a picture the person's last.
pub fn follow_seen(exchange: &mut Exchange, query: Query, seen: PhotoState) -> Result<()> {
    update_followed(exchange, query, |followed| {
        followed.go_to(query);
        followed.seen = Some(seen);
    })
}

/// The person's last picture, if a query is of that board.
pub fn seen_as(exchange: &Exchange, query: Query) -> Result<Option<PhotoState>> {
    Ok(followed(exchange)?.and_then(|followed| followed.seen?.carried_to(query)))
}

/// The chat's style, in which a position from a picture is drawn like that picture.
pub fn style_of(exchange: &Exchange, query: Query) -> Result<Style> {
    Ok(Style { photo_style: seen_as(exchange, query)?.as_ref().map(PhotoStyle::of), ..exchange.style() })
}

/// Carries another turn, cube or roll into the person's game, if it stands at the same board.
pub fn amend_followed(exchange: &mut Exchange, query: Query) -> Result<()> {
    let board = |query: Query| (query.position().map(Question::fingerprint_of), query.pips().map(|[a, b]| a + b));
    if followed(exchange)?.is_some_and(|game| board(game.query) == board(query)) {
        update_followed(exchange, query, |followed| followed.query = query)?;
    }
    Ok(())
}

/// The position in the message that this one replies to.
pub fn quoted(exchange: &Exchange) -> Result<Option<Query>> {
    let chat = exchange.event.chat;
    let quote = exchange.event.message().and_then(|message| message.reply_to.as_ref());
    match quote {
        None => Ok(exchange.about),
        Some(&Quote { id, text: None, .. }) => exchange.read(|db| match db.card_query(chat, id)? {
            None => Ok(db.poll_question(chat, id)?.map(|question| question.query)),
            found => Ok(found),
        }),
        Some(Quote { id, text: Some(text), .. }) => {
            let message = Message::new(*id, text);
            let request = Request::of(&message, exchange.in_group(), &exchange.bot.name);
            let text = request.as_ref().map_or(text.as_str(), |request| request.parts().1);
            Ok(language::parse(text, exchange.defaults()).ok().map(|reading| reading.query))
        }
    }
}

/// The position in the answer that an edited message's new one replaces.
pub fn replaced(exchange: &Exchange) -> Result<Option<Query>> {
    exchange.replaces.map_or(Ok(None), |old| exchange.read(|db| db.card_query(exchange.event.chat, old.id)))
}

/// What a request with no position of its own is about.
pub fn implied(exchange: &Exchange) -> Result<Option<Query>> {
    match quoted(exchange)? {
        None => Ok(followed(exchange)?.map(|game| game.query)),
        quoted => Ok(quoted),
    }
}
