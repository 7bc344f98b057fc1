//! Where the person is in a review, so that words work as its keys do. It is kept in private chats alone.

use nardy::Play;

use super::pages::{self, Whose};
use crate::chat::{Exchange, Key};
use crate::notation::Query;
use crate::store::{Bookmark, Result, ReviewId, StoredReview};

fn load(exchange: &Exchange) -> Result<Option<Bookmark>> {
    if exchange.in_group() { Ok(None) } else { exchange.read(|db| db.review_bookmark(exchange.event.person)) }
}

/// See [`Bookmark::played`].
fn played(exchange: &Exchange) -> Result<(Option<u16>, usize)> {
    let steps = exchange.followed()?.and_then(|followed| Some(followed.log()?.steps().len()));
    let stamp = exchange.read(|db| db.session_stamp(exchange.event.person))?;
    Ok((stamp, steps.unwrap_or(0)))
}

/// Notes the page that is being shown. The position of a `mistake` becomes the person's last.
pub fn leave(exchange: &mut Exchange, review: ReviewId, mistake: Option<(Whose, u16, Query)>) -> Result<()> {
    if exchange.in_group() {
        return Ok(());
    }
    if let Some((.., query)) = mistake {
        let before = load(exchange)?.filter(|last| last.mistake.is_some()).and_then(|last| last.query);
        exchange.follow_in_place_of(before, query)?;
    }
    let bookmark = Bookmark {
        review,
        mistake: mistake.map(|(whose, place, _)| (whose, place)),
        at: exchange.now,
        query: exchange.followed()?.map(|followed| followed.query),
        played: played(exchange)?,
    };
    let person = exchange.event.person;
    exchange.change(move |db| db.save_review_bookmark(person, bookmark));
    Ok(())
}

/// The review that the person has opened last, and whether they have played here since.
pub fn last(exchange: &Exchange) -> Result<Option<(StoredReview, bool)>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    let has_played = bookmark.played != played(exchange)?;
    Ok(exchange.read(|db| db.review(bookmark.review))?.map(|stored| (stored, has_played)))
}

/// The bookmark, while no board has come after its page.
pub fn in_front(exchange: &Exchange) -> Result<Option<Bookmark>> {
    let Some(bookmark) = load(exchange)? else { return Ok(None) };
    // A drill or a lesson shows a board without making it the person's position.
    let later = exchange.read(|db| db.last_shown(exchange.event.chat, bookmark.at))?;
    let is_last = exchange.implied()? == bookmark.query && (later.is_none() || later == bookmark.query);
    Ok((is_last && bookmark.played == played(exchange)?).then_some(bookmark))
}

pub fn is_in_front(exchange: &Exchange) -> Result<bool> {
    Ok(in_front(exchange)?.is_some())
}

/// The mistake that is in front.
pub struct OpenMistake {
    pub query: Query,
    pub made: Option<Play>,
    /// It leads back to the mistake's page.
    pub key: Key,
}

pub fn open_mistake(exchange: &Exchange) -> Result<Option<OpenMistake>> {
    let Some(Bookmark { review, mistake: Some((whose, place)), query: Some(query), .. }) = in_front(exchange)? else {
        return Ok(None);
    };
    let key = pages::back_key(exchange.language(), review, whose, place);
    let made = |stored: StoredReview| pages::mistakes(&stored, whose).get(usize::from(place))?.turn.play();
    Ok(Some(OpenMistake { query, made: exchange.read(|db| db.review(review))?.and_then(made), key }))
}
