//! Which player the sender is, and what follows from that for their statistics and their training.

use jiff::Timestamp;
use nardy::Player;

use crate::review::{Review, Takeaways};
use crate::store::{Db, PersonId, Result, ReviewId, Seat};

/// The player whom the person has said that they are in this same match, though by a name that is not remembered.
pub fn as_before(db: Db, person: PersonId, review: &Review) -> Result<Option<Player>> {
    if review.names[0] == review.names[1] {
        return Ok(None);
    }
    let Some(fingerprint) = review.fingerprint() else { return Ok(None) };
    let name = db.name_in_match(person, fingerprint)?;
    Ok(Player::BOTH.into_iter().find(|player| name.as_ref() == Some(&review.names[player.index()])))
}

/// Counts a player's side of a match as the person's, unless as much of that match has been counted already.
pub fn credit(db: Db, person: PersonId, takeaways: &Takeaways, player: Player, now: Timestamp) -> Result<()> {
    let own = takeaways.of_player(player);
    if let Some(fingerprint) = takeaways.fingerprint
        && !db.save_performance(person, fingerprint, &own.performance, now)?
    {
        return Ok(());
    }
    let mut trainee = db.trainee(person)?;
    trainee.bring_back(&own.questions, now);
    db.save_trainee(person, &trainee)
}

fn take_back(db: Db, person: PersonId, takeaways: &Takeaways, player: Player) -> Result<()> {
    let own = takeaways.of_player(player);
    takeaways.fingerprint.map_or(Ok(()), |fingerprint| db.remove_performance(person, fingerprint))?;
    own.nickname.as_ref().map_or(Ok(()), |nickname| db.remove_nickname(person, nickname))?;
    let mut trainee = db.trainee(person)?;
    trainee.drop_all(&own.questions);
    db.save_trainee(person, &trainee)
}

/// Moves the person from one seat of a review to another. Their name settles their other matches that were waiting.
pub fn change(db: Db, person: PersonId, id: ReviewId, [old, new]: [Seat; 2], now: Timestamp) -> Result<()> {
    if old == new {
        return Ok(());
    }
    let Some(takeaways) = db.takeaways(id)? else { return Ok(()) };
    old.player().map_or(Ok(()), |player| take_back(db, person, &takeaways, player))?;
    db.set_seat(id, new)?;
    let Some(player) = new.player() else { return Ok(()) };
    credit(db, person, &takeaways, player, now)?;
    let [own, other] = [player, player.opponent()].map(|one| takeaways.of_player(one).nickname.as_ref());
    other.map_or(Ok(()), |nickname| db.remove_nickname(person, nickname))?;
    own.map_or(Ok(()), |nickname| db.add_nickname(person, nickname))?;
    let nicknames = db.nicknames(person)?;
    for (id, takeaways) in db.reviews_with_no_seat(person)? {
        if let Some(player) = takeaways.player_called(&nicknames) {
            db.set_seat(id, Seat::Player(player))?;
            credit(db, person, &takeaways, player, now)?;
        }
    }
    Ok(())
}
