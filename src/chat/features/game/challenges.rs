//! `/duel`: a challenge, from its making to the first roll.
//!
//! A duel begins once both people have agreed and both have started the bot. Until then neither is written to.

use jiff::SignedDuration;
use language::CommandName;
use language::game::{ChallengeCode, DuelRequest, MatchOptions, OptionsError};
use nardy::Seat;

use super::rivals;
use crate::chat::core::{Button, DuelNotice, EventKind, Exchange, SentMessage};
use crate::chat::services::duels::{self, DuelButton};
use crate::chat::services::matches;
use crate::game::{DuelId, Match, Setup};
use crate::render::game::{self, ChallengeView};
use crate::render::{Doc, t};
use crate::store::{Challenge, DuelSeat, Member, MessageId, PersonId, Result, StoredDuel};

const LIFETIME: SignedDuration = SignedDuration::from_hours(24);
/// The challenges of one person that may be waiting at once.
const MAX_CHALLENGES: u32 = 3;
/// The unfinished duels of one person.
const MAX_DUELS: usize = 20;

pub fn run(exchange: &mut Exchange, request: DuelRequest) -> Result<()> {
    let language = exchange.language();
    match request {
        DuelRequest::Challenge(options) | DuelRequest::ToNamed { options, .. } if options.need_bot() => {
            exchange.refuse(t!(language, "duel-no-level"))
        }
        DuelRequest::Challenge(options) => {
            let rival = if exchange.in_group() { exchange.replied_member().cloned() } else { None };
            let setup = setup_of(exchange, &options);
            make(exchange, rival, setup)?
        }
        DuelRequest::ToNamed { options, names, written } => {
            let setup = setup_of(exchange, &options);
            rivals::challenge_named(exchange, &names, &written, setup)?
        }
        DuelRequest::Open(code) => open(exchange, code)?,
        DuelRequest::Unreadable(OptionsError::Word(piece)) => {
            exchange.refuse(t!(language, "duel-unknown-word", piece = piece))
        }
        DuelRequest::Unreadable(OptionsError::Level(_)) => exchange.refuse(t!(language, "duel-no-level")),
        DuelRequest::Unreadable(error) => super::refuse(exchange, error),
    }
    Ok(())
}

fn sender(exchange: &Exchange) -> Member {
    Member { person: exchange.event.person, name: exchange.event.name.clone() }
}

fn setup_of(exchange: &Exchange, options: &MatchOptions) -> Setup {
    super::with_options(options, matches::usual(exchange))
}

/// Posts a challenge to one member, or with no `rival` to anybody.
pub(super) fn make(exchange: &mut Exchange, rival: Option<Member>, setup: Setup) -> Result<()> {
    let language = exchange.language();
    let objection = if rival.as_ref().is_some_and(|rival| rival.person == exchange.event.person) {
        Some(t!(language, "duel-yourself"))
    } else {
        objection_to_challenging(exchange)?
    };
    if let Some(objection) = objection {
        exchange.refuse(objection);
        return Ok(());
    }
    let challenge = new_challenge(exchange, rival, setup);
    show(exchange, &challenge)?;
    exchange.change(move |db| db.save_challenge(&challenge));
    Ok(())
}

/// A challenge from the event's person, in the event's chat.
fn new_challenge(exchange: &Exchange, rival: Option<Member>, setup: Setup) -> Challenge {
    Challenge {
        code: ChallengeCode::of(exchange.bot.randomness.secret(exchange.event.chat)),
        chat: exchange.event.chat,
        topic: exchange.topic,
        author: sender(exchange),
        setup,
        is_reserved: rival.is_some(),
        rival,
        has_agreed: false,
        message: None,
        at: exchange.now,
    }
}

fn objection_to_challenging(exchange: &Exchange) -> Result<Option<Doc>> {
    if exchange.read(|db| db.count_challenges(exchange.event.person, exchange.now - LIFETIME))? >= MAX_CHALLENGES {
        return Ok(Some(t!(exchange.language(), "duel-too-many-challenges", most = MAX_CHALLENGES)));
    }
    objection_to_playing(exchange)
}

fn objection_to_playing(exchange: &Exchange) -> Result<Option<Doc>> {
    let language = exchange.language();
    let person = exchange.event.person;
    Ok(if person.is_anonymous() {
        Some(t!(language, "duel-anonymous"))
    } else {
        is_full(exchange, person)?.then(|| t!(language, "duel-too-many", most = MAX_DUELS))
    })
}

fn is_full(exchange: &Exchange, person: PersonId) -> Result<bool> {
    Ok(exchange.read(|db| db.open_duels(person))?.len() >= MAX_DUELS)
}

/// A challenge that is still waiting, with the id that its duel will have. The outcome holds only while the challenge
/// stays as it is now, so that two people cannot both accept it.
fn load(exchange: &mut Exchange, code: ChallengeCode) -> Result<Option<(Challenge, DuelId)>> {
    let Some((challenge, id, version)) = exchange.read(|db| db.challenge(code))? else { return Ok(None) };
    exchange.outcome.match_versions.push(version);
    Ok((exchange.now.duration_since(challenge.at) < LIFETIME).then_some((challenge, id)))
}

/// Loads a challenge that the person has asked for, and tells them if it is gone.
fn load_or_refuse(exchange: &mut Exchange, code: ChallengeCode) -> Result<Option<(Challenge, DuelId)>> {
    let found = load(exchange, code)?;
    if found.is_none() {
        exchange.refuse(t!(exchange.language(), "duel-gone"));
    }
    Ok(found)
}

fn has_started_bot(exchange: &Exchange, person: PersonId) -> Result<bool> {
    Ok(exchange.event.chat == person.chat() || exchange.read(|db| db.has_private_chat(person))?)
}

fn show(exchange: &mut Exchange, challenge: &Challenge) -> Result<()> {
    let language = exchange.language();
    let code = challenge.code;
    let mut absent = Vec::new();
    let agreed = if challenge.has_agreed { challenge.rival.as_ref() } else { None };
    for member in [&challenge.author].into_iter().chain(agreed) {
        if !has_started_bot(exchange, member.person)? {
            absent.push(member);
        }
    }
    let is_authors = exchange.event.chat == challenge.author.person.chat();
    let mut links: Vec<_> = exchange.bot.link_to(code).into_iter().collect();
    for link in exchange.read(|db| db.links())?.iter().map(|link| format!("{link}{code}")) {
        if exchange.bot.capabilities().outside_links && !links.contains(&link) {
            links.push(link);
        }
    }
    let view = ChallengeView { challenge, absent, links, hours: LIFETIME.as_hours() };
    let withdraw = Button::new(t!(language, "duel-key-withdraw"), DuelButton::Decline(code));
    let accept = Button::new(t!(language, "duel-key-accept"), DuelButton::Accept(code));
    let (text, buttons) = if is_authors && !challenge.chat.is_group() && !challenge.is_reserved {
        let list = Button::command(t!(language, "duel-key-list"), CommandName::Matches);
        (game::invitation(language, &view), vec![list, withdraw])
    } else if challenge.is_reserved {
        (
            game::challenge(language, &view),
            vec![accept, Button::new(t!(language, "duel-key-decline"), DuelButton::Decline(code))],
        )
    } else if exchange.in_group() || is_authors {
        (game::challenge(language, &view), vec![accept, withdraw])
    } else {
        (game::challenge(language, &view), vec![accept])
    };
    exchange.show(text, vec![buttons], None);
    Ok(())
}

/// Answers a link or a pasted code. Somebody who has agreed already is not asked again.
fn open(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    let Some((challenge, id)) = load_or_refuse(exchange, code)? else { return Ok(()) };
    let person = exchange.event.person;
    let is_author = challenge.author.person == person;
    if (is_author || challenge.is_rival(person)) && is_ready(exchange, &challenge)? {
        return begin(exchange, challenge, id);
    }
    if is_author && challenge.chat.is_group() && !exchange.in_group() {
        exchange.say(t!(exchange.language(), "duel-ready"));
        return Ok(());
    }
    show(exchange, &challenge)
}

fn is_ready(exchange: &Exchange, challenge: &Challenge) -> Result<bool> {
    let (true, Some(rival)) = (challenge.has_agreed, &challenge.rival) else { return Ok(false) };
    Ok(has_started_bot(exchange, challenge.author.person)? && has_started_bot(exchange, rival.person)?)
}

pub fn accept(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    let pressed = exchange.pressed();
    agree(exchange, code, pressed)
}

/// Takes the person's consent to a challenge. `post` is the message that may be turned into the answer.
fn agree(exchange: &mut Exchange, code: ChallengeCode, post: Option<SentMessage>) -> Result<()> {
    let language = exchange.language();
    let Some((mut challenge, id)) = load_or_refuse(exchange, code)? else { return Ok(()) };
    let person = exchange.event.person;
    // Somebody who has pressed the button and never come to the bot does not hold an open challenge up.
    let is_anothers = match &challenge.rival {
        Some(rival) if rival.person != person => challenge.is_reserved || has_started_bot(exchange, rival.person)?,
        _ => false,
    };
    let objection = if person == challenge.author.person {
        Some(t!(language, "duel-own-challenge"))
    } else if is_anothers {
        Some(t!(language, "duel-not-for-you"))
    } else if is_full(exchange, challenge.author.person)? {
        Some(t!(language, "duel-author-is-busy"))
    } else {
        objection_to_playing(exchange)?
    };
    if let Some(objection) = objection {
        exchange.refuse(objection);
        return Ok(());
    }
    challenge.rival = Some(sender(exchange));
    challenge.has_agreed = true;
    if exchange.event.chat == challenge.chat {
        challenge.message = post.map(|pressed| pressed.id);
    }
    // A press of «Реванш» accepts too, and its board or review has to stay.
    exchange.replaces = post.filter(|pressed| !pressed.has_picture);
    if is_ready(exchange, &challenge)? {
        return begin(exchange, challenge, id);
    }
    if !has_started_bot(exchange, person)? {
        exchange.note(t!(language, "duel-start-the-bot"));
    }
    show(exchange, &challenge)?;
    exchange.change(move |db| db.save_challenge(&challenge));
    Ok(())
}

fn begin(exchange: &mut Exchange, challenge: Challenge, id: DuelId) -> Result<()> {
    let Challenge { code, chat, topic, author, setup, rival: Some(rival), message, .. } = challenge else {
        return Ok(());
    };
    let members = [author, rival];
    let mut played =
        Match::new(setup, members.each_ref().map(|one| Seat::person(&one.name)), matches::fresh_seed(exchange));
    played.advance(exchange.depth, |_| None);
    if exchange.replaces.is_some() || exchange.in_group() {
        exchange.say(game::accepted(exchange.language(), &played, exchange.in_group()));
    }
    if exchange.event.chat != chat
        && let Some(message) = message
    {
        duels::notify(exchange, chat, DuelNotice::Accepted { duel: id, message });
    }
    let seats =
        members.map(|Member { person, name }| Some(DuelSeat { person, name, view: Default::default(), review: None }));
    let club = chat.is_group().then_some(chat);
    exchange.change(move |db| db.remove_challenge(code));
    let at = exchange.now;
    duels::begin(
        exchange,
        StoredDuel { id, club, topic, played, seats, silence: Default::default(), rematch: None, at, saves: 0 },
    );
    Ok(())
}

/// Notes that a person can be written to. A duel that was only waiting for that begins after this event's answer.
pub fn note_private_chat(exchange: &mut Exchange) -> Result<()> {
    let person = exchange.event.person;
    let is_own_doing =
        matches!(exchange.event.kind, EventKind::Message(_) | EventKind::Press { .. } | EventKind::Wordless);
    if !is_own_doing || exchange.event.chat != person.chat() || exchange.in_group() {
        return Ok(());
    }
    if !exchange.read(|db| db.has_private_chat(person))? {
        exchange.note_aside(move |db| db.add_private_chat(person));
        for code in exchange.read(|db| db.agreed_challenges(person))? {
            duels::notify(exchange, person.chat(), DuelNotice::Agreed(code));
        }
    }
    Ok(())
}

pub fn begin_if_ready(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    match load(exchange, code)? {
        Some((challenge, id)) if is_ready(exchange, &challenge)? => begin(exchange, challenge, id),
        _ => Ok(()),
    }
}

/// Turns a club's challenge into the word that its duel is on.
pub fn show_accepted(exchange: &mut Exchange, id: DuelId, message: MessageId) -> Result<()> {
    if let Some(duel) = exchange.read(|db| db.duel(id))? {
        exchange.replaces = Some(SentMessage { id: message, has_picture: false });
        exchange.say(game::accepted(exchange.language(), &duel.played, true));
    }
    Ok(())
}

pub fn decline(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    let language = exchange.language();
    let Some((challenge, _)) = load_or_refuse(exchange, code)? else { return Ok(()) };
    let person = exchange.event.person;
    let is_author = challenge.author.person == person;
    let is_challenged = challenge.is_reserved && challenge.is_rival(person);
    if !is_author && !is_challenged {
        exchange.refuse(t!(language, "duel-not-yours"));
        return Ok(());
    }
    exchange.change(move |db| db.remove_challenge(code));
    exchange.in_place();
    exchange.say(t!(language, "duel-called-off", withdrawn = is_author));
    let author = challenge.author.person;
    if is_challenged && !exchange.in_group() && has_started_bot(exchange, author)? {
        duels::notify(exchange, author.chat(), DuelNotice::Declined);
    }
    Ok(())
}

pub fn show_declined(exchange: &mut Exchange) -> Result<()> {
    exchange.say(t!(exchange.language(), "duel-declined"));
    Ok(())
}

/// Offers the opponent the same match again, or accepts their offer. A duel has one such offer, so that nobody can be
/// pestered with them.
pub fn rematch(exchange: &mut Exchange, id: DuelId) -> Result<()> {
    let language = exchange.language();
    let person = exchange.event.person;
    let duel = exchange.read(|db| db.duel(id))?.filter(|duel| duel.played.winner().is_some());
    let Some((player, duel)) = duel.and_then(|duel| Some((duel.player_of(person)?, duel))) else {
        exchange.refuse(if exchange.in_group() {
            t!(language, "duel-players-only")
        } else {
            t!(language, "stale-button")
        });
        return Ok(());
    };
    exchange.outcome.match_versions.push(duel.version());
    let member = |seat: &DuelSeat| Member { person: seat.person, name: seat.name.clone() };
    let [Some(author), Some(rival)] = [player, player.opponent()].map(|one| duel.seat(one).map(member)) else {
        exchange.refuse(t!(language, "duel-rival-gone"));
        return Ok(());
    };
    if let Some(code) = duel.rematch {
        return answer_rematch(exchange, code);
    }
    if let Some(objection) = objection_to_challenging(exchange)? {
        exchange.refuse(objection);
        return Ok(());
    }
    let recipient = rival.person.chat();
    let chat = duel.club.unwrap_or(person.chat());
    let challenge =
        Challenge { chat, topic: duel.topic, author, ..new_challenge(exchange, Some(rival), duel.played.setup()) };
    duels::notify(exchange, recipient, DuelNotice::Challenged(challenge.code));
    exchange.note(t!(language, "duel-rematch-offered"));
    let duel = StoredDuel { rematch: Some(challenge.code), ..duel };
    exchange.change(move |db| db.save_challenge(&challenge).and(db.save_duel(&duel)));
    Ok(())
}

/// Answers a wish for a rematch that has been offered already.
fn answer_rematch(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    let language = exchange.language();
    match load(exchange, code)? {
        Some((challenge, _)) if challenge.author.person == exchange.event.person => {
            exchange.refuse(t!(language, "duel-rematch-offered"))
        }
        // The club's post about the last duel has to stay.
        Some(_) if exchange.in_group() => agree(exchange, code, None)?,
        Some(_) => accept(exchange, code)?,
        None => exchange.refuse(t!(language, "duel-rematch-used")),
    }
    Ok(())
}

/// Shows a challenge to the person whom it is for.
pub fn show_received(exchange: &mut Exchange, code: ChallengeCode) -> Result<()> {
    let Some((challenge, _)) = load(exchange, code)? else { return Ok(()) };
    exchange.preface = t!(exchange.language(), "duel-rematch");
    show(exchange, &challenge)
}
