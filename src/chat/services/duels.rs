//! A duel's life once it has begun: each move with all that follows from it, the clock on a silence, and a player who
//! leaves.

use jiff::{SignedDuration, Timestamp};
use language::game::ChallengeCode;
use nardy::{Game, Player};
use serde::{Deserialize, Serialize};

use crate::chat::core::{Button, DuelNotice, Exchange};
use crate::game::{CLAIM_AFTER, Duel, DuelId, LONGEST_MATCH, REMIND_AFTER, Session, Setup, Silence};
use crate::records;
use crate::render::ratings::Book;
use crate::render::{Doc, t};
use crate::store::{ChatId, Competitor, MatchVersion, NewResult, PersonId, Result, ResultSource, ReviewId, StoredDuel};

/// The buttons about duels that are not under a board.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DuelButton {
    Accept(ChallengeCode),
    /// Withdraws a challenge, or turns it down.
    Decline(ChallengeCode),
    /// Shows the board in a message of its own.
    Open(DuelId),
    Rematch(DuelId),
    /// Shows a page of the person's matches, counted from 0.
    List(u16),
    /// Makes the first person's challenge to the second, or to anybody.
    Pick(PersonId, Option<PersonId>, PackedTerms),
}

/// A duel's terms in few enough bytes for a button: the length, or 0 for one game, and a bit for each switch.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PackedTerms(u32);

impl PackedTerms {
    const SWITCHES: usize = 5;

    pub fn of(setup: Setup) -> Self {
        let switches: [bool; Self::SWITCHES] =
            [setup.game == Game::Long, setup.has_cube, setup.beavers, setup.draws, setup.koks];
        Self(switches.into_iter().rfold(setup.length.unwrap_or(0), |bits, is_on| (bits << 1) | u32::from(is_on)))
    }

    pub fn applied_to(self, usual: Setup) -> Setup {
        let [is_long, has_cube, beavers, draws, koks]: [bool; Self::SWITCHES] =
            std::array::from_fn(|bit| (self.0 >> bit) & 1 == 1);
        let length = (self.0 >> Self::SWITCHES).min(LONGEST_MATCH);
        let game = if is_long { Game::Long } else { Game::Short };
        Setup { game, length: (length > 0).then_some(length), has_cube, beavers, draws, koks, ..usual }
    }
}

pub fn notify(exchange: &mut Exchange, chat: ChatId, notice: DuelNotice) {
    exchange.outcome.notices.push((chat, notice));
}

fn notify_player(exchange: &mut Exchange, duel: &StoredDuel, player: Player, notice: DuelNotice) {
    if let Some(seat) = duel.seat(player) {
        notify(exchange, seat.person.chat(), notice);
    }
}

/// The offer of a rematch, if a review is of one of the person's duels.
pub fn rematch_button(exchange: &Exchange, review: ReviewId) -> Result<Option<Button>> {
    let duel = exchange.read(|db| db.duel_of_review(exchange.event.person, review))?;
    Ok(duel.map(|duel| Button::new(t!(exchange.language(), "game-key-rematch"), DuelButton::Rematch(duel))))
}

/// Stores a new duel, and has both its players shown their boards.
pub fn begin(exchange: &mut Exchange, duel: StoredDuel) {
    for player in Player::BOTH {
        notify_player(exchange, &duel, player, DuelNotice::Begun(duel.id));
    }
    store(exchange, duel, Some(REMIND_AFTER));
}

/// Saves the person's session of a duel. Nothing is stored if the duel has changed since the session was loaded.
pub fn save(exchange: &mut Exchange, session: &Session, duel: Duel) -> Result<()> {
    let person = exchange.event.person;
    let now = exchange.now;
    exchange.outcome.match_versions.push(MatchVersion::of_duel(duel.id, duel.saves));
    let view = session.seat_view();
    exchange.change(move |db| db.save_seat_view(duel.id, person, &view));
    let Some(stored) = exchange.read(|db| db.duel(duel.id))? else { return Ok(()) };
    if stored.played.progress() != session.played().progress() {
        let silence = if duel.silence == Silence::Claimed { Silence::Claimed } else { Silence::Brief };
        store_move(exchange, StoredDuel { played: session.played().clone(), silence, ..stored }, session.player());
    } else if session.is_waiting() && !session.can_claim() && !exchange.read(|db| db.has_duel_alarm(duel.id, person))? {
        // A chat loses its alarms while the bot is blocked in it.
        exchange.change(move |db| db.set_duel_alarm(duel.id, person, Some(now + REMIND_AFTER)));
    }
    Ok(())
}

/// Stores a duel in which `mover` has just done something, and tells whoever has to know.
fn store_move(exchange: &mut Exchange, duel: StoredDuel, mover: Player) {
    if duel.played.awaited() != Some(mover) {
        notify_player(exchange, &duel, mover.opponent(), DuelNotice::Moved(duel.id));
    }
    if let Some(winner) = duel.played.counted_winner() {
        notify_player(exchange, &duel, winner, DuelNotice::Ended(duel.id));
        if let Some(result) = result_of(&duel, exchange.now) {
            exchange.change(move |db| db.record_result(&result));
        }
    }
    store(exchange, StoredDuel { at: exchange.now, ..duel }, Some(REMIND_AFTER));
}

/// What a duel adds to its club's ratings. `None` if it does not count there.
fn result_of(duel: &StoredDuel, at: Timestamp) -> Option<NewResult> {
    let winner = duel.played.counted_winner()?;
    let setup = duel.played.setup();
    let competitor = |player: Player| {
        let seat = duel.seat(player)?;
        Some(Competitor {
            person: seat.person,
            name: seat.name.clone(),
            points: duel.played.log().score()[player.index()],
        })
    };
    Some(NewResult {
        chat: duel.club?,
        game: setup.game,
        length: setup.length.unwrap_or(1),
        winner: competitor(winner)?,
        loser: competitor(winner.opponent())?,
        source: ResultSource::Duel,
        at,
    })
}

/// The line that tells what a finished duel has done to its players' ratings.
pub fn rating_changes(exchange: &Exchange, duel: &StoredDuel) -> Result<Doc> {
    let Some(result) = result_of(duel, duel.at) else { return Ok(Doc::default()) };
    let (mut club, schedule) = exchange.read(|db| Ok((db.club_results(result.chat)?, db.schedule(result.chat)?)))?;
    club.results.retain(|earlier| earlier.at < result.at);
    Ok(Book { language: exchange.language(), club: &club, schedule: &schedule }.changes(&result))
}

/// Stores a duel, with an alarm that rings after `wait` for the player who is waiting.
fn store(exchange: &mut Exchange, duel: StoredDuel, wait: Option<SignedDuration>) {
    let rings_at = wait.map(|wait| exchange.now + wait);
    exchange.change(move |db| {
        db.save_duel(&duel)?;
        for player in Player::BOTH {
            let Some(seat) = duel.seat(player) else { continue };
            let is_waiting = duel.played.awaited() == Some(player.opponent());
            db.set_duel_alarm(duel.id, seat.person, if is_waiting { rings_at } else { None })?;
            db.set_turn_alarm(duel.id, seat.person, None)?;
        }
        Ok(())
    });
}

/// Takes the next step in each duel in which the chat's person has waited long enough. The silent player is reminded
/// first, and the wait for the claim is counted from that reminder.
pub fn ring(exchange: &mut Exchange) -> Result<()> {
    let chat = exchange.event.chat;
    for id in exchange.read(|db| db.due_duels(chat, exchange.now))? {
        exchange.change(move |db| db.set_duel_alarm(id, chat.person(), None));
        let Some(duel) = exchange.read(|db| db.duel(id))? else { continue };
        exchange.outcome.match_versions.push(duel.version());
        // A move that was made a moment ago has taken the alarm away.
        let is_due = exchange.read(|db| db.due_duels(chat, exchange.now))?.contains(&id);
        let (true, Some(silent)) = (is_due, duel.played.awaited()) else { continue };
        if duel.silence == Silence::Brief {
            notify_player(exchange, &duel, silent, DuelNotice::Overdue(id));
            store(exchange, StoredDuel { silence: Silence::Reminded, ..duel }, Some(CLAIM_AFTER));
        } else {
            notify_player(exchange, &duel, silent.opponent(), DuelNotice::Overdue(id));
            store(exchange, StoredDuel { silence: Silence::Claimable, ..duel }, None);
        }
    }
    Ok(())
}

/// Tells the chat once more of each turn that it has left to the app, and that its person has not made since.
pub fn repeat_turns(exchange: &mut Exchange) -> Result<()> {
    let chat = exchange.event.chat;
    for id in exchange.read(|db| db.due_turns(chat, exchange.now))? {
        exchange.change(move |db| db.set_turn_alarm(id, chat.person(), None));
        notify(exchange, chat, DuelNotice::Moved(id));
    }
    Ok(())
}

/// Gives up the person's unfinished duels, and takes their name out of all that their opponents keep.
pub fn leave_all(exchange: &mut Exchange) -> Result<()> {
    let person = exchange.event.person;
    for id in exchange.read(|db| db.open_duels(person))? {
        let Some(mut duel) = exchange.read(|db| db.duel(id))? else { continue };
        let Some(player) = duel.player_of(person) else { continue };
        exchange.outcome.match_versions.push(duel.version());
        duel.seats[player.index()] = None;
        duel.silence = Silence::Brief;
        duel.played.concede(player);
        store_move(exchange, duel, player);
    }
    exchange.change(move |db| {
        for id in db.duels_of(person)? {
            db.leave_duel(id, person)?;
            let Some(duel) = db.duel(id)? else { continue };
            for player in Player::BOTH {
                if let Some(review) = duel.seat(player).and_then(|seat| seat.review) {
                    db.erase_name_in_review(review, player.opponent(), &records::write_mat(&duel.played.closed_log()))?;
                }
            }
        }
        db.forget_rival(person)
    });
    Ok(())
}
