//! `/result`: a match that two members have played on a real board. One reports it, and it counts once the other, or an
//! admin, has confirmed it.

mod buttons;
pub mod strike;

use jiff::SignedDuration;
use language::CommandName;
use language::results::{MAX_POINTS, ReportedResult, ResultRequest, ScoreFault};
use nardy::Game;

use self::buttons::{ClaimButton, Step};
use crate::chat::core::{Access, Button, CallbackKind, Command, Exchange, Feature, Rate, Topic, rows};
use crate::chat::services::members::{self, Opponent};
use crate::chat::services::ratings;
use crate::render::ratings::{name, new_result};
use crate::render::{Doc, t};
use crate::store::{Claim, ClaimId, MatchResult, Member, NewResult, Result};

pub const FEATURE: Feature = Feature {
    commands: &[
        Command { help: Some(Topic::Club), ..Command::new(CommandName::Result) },
        Command { access: Access::Admin, ..Command::new(CommandName::Strike) },
    ],
    callbacks: &[CallbackKind::of::<ClaimButton>(), CallbackKind::of::<strike::StrikeButton>()],
    ..Feature::EMPTY
};

/// The claims that one person may have waiting in a club.
const MAX_OPEN_CLAIMS: usize = 5;
/// How often a person may report a result, so that withdrawing claims is no way round [`MAX_OPEN_CLAIMS`].
const REPORTS: Rate = Rate::new(20, 180_000);
/// The members who are offered when the bot asks who the opponent was.
const MAX_CANDIDATES: usize = 6;
/// A claim gets a warning if the same result was counted this recently.
const RECENT: SignedDuration = SignedDuration::from_hours(24);
/// Ids stay below this, so that one fits into a button beside a person's id.
const MAX_ID: i64 = 1_000_000_000_000;

pub fn run(exchange: &mut Exchange, request: ResultRequest) -> Result<()> {
    match request {
        ResultRequest::List => ratings::list_results(exchange, 0)?,
        ResultRequest::Report(reported) => report(exchange, reported)?,
        ResultRequest::Unreadable(fault) => refuse_score(exchange, fault),
    }
    Ok(())
}

fn refuse_score(exchange: &mut Exchange, fault: ScoreFault) {
    let language = exchange.language();
    exchange.refuse(match fault {
        ScoreFault::NoScore => Doc::lines([t!(language, "result-no-score"), t!(language, "result-how")]),
        ScoreFault::Level => t!(language, "result-level"),
        ScoreFault::TooLarge => t!(language, "result-too-large", most = MAX_POINTS),
        ScoreFault::NotFinal { length } => t!(language, "result-not-final", length = length),
    });
}

/// Takes a player's report of a match.
fn report(exchange: &mut Exchange, reported: ReportedResult) -> Result<()> {
    let language = exchange.language();
    let event = exchange.event;
    if event.person.is_anonymous() {
        exchange.refuse(t!(language, "result-anonymous"));
        return Ok(());
    }
    if exchange.replied_member().is_some_and(|member| member.person == event.person) {
        exchange.refuse(t!(language, "result-against-self"));
        return Ok(());
    }
    let (opponent, candidates) = match members::opponent(exchange, &reported.names)? {
        Opponent::Known(opponent) => (Some(opponent), Vec::new()),
        Opponent::OneOf(candidates) => (None, candidates),
    };
    if opponent.is_none() && candidates.is_empty() {
        exchange.refuse(t!(language, "result-no-opponent"));
        return Ok(());
    }
    if !exchange.bot.allows("result", event.person.0, REPORTS, exchange.now) {
        exchange.refuse(t!(language, "result-too-often"));
        return Ok(());
    }
    let claim = Claim {
        id: ClaimId(exchange.random.i64(1..MAX_ID)),
        chat: event.chat,
        claimant: Member { person: event.person, name: event.name.clone() },
        claimant_won: reported.writer_won(opponent.as_ref().map_or("", |opponent| &opponent.name)),
        opponent,
        game: reported.game.unwrap_or(exchange.settings.game),
        length: reported.length,
        points: reported.points,
        at: exchange.now,
    };
    advance(exchange, claim, &candidates)
}

/// Whether two results have the same players, game and score.
fn is_same_match(one: &NewResult, other: &NewResult) -> bool {
    let facts = |result: &NewResult| {
        (result.game, result.length, [&result.winner, &result.loser].map(|player| (player.person, player.points)))
    };
    facts(one) == facts(other)
}

/// Stores a new or changed claim, and shows what it needs next: the opponent, the winner, or a confirmation.
fn advance(exchange: &mut Exchange, claim: Claim, candidates: &[Member]) -> Result<()> {
    let mut others = exchange.read(|db| db.open_claims(claim.chat, exchange.now))?;
    others.retain(|other| other.id != claim.id);
    let is_twin = |other: &&Claim| claim.result().zip(other.result()).is_some_and(|(a, b)| is_same_match(&a, &b));
    if let Some(twin) = others.iter().find(is_twin) {
        let id = claim.id;
        exchange.change(move |db| db.remove_claim(id));
        // If both players have reported the same result, they agree.
        return if twin.claimant.person == claim.claimant.person {
            show(exchange, twin, &[])
        } else {
            confirm(exchange, twin)
        };
    }
    if others.iter().filter(|other| other.claimant.person == claim.claimant.person).count() >= MAX_OPEN_CLAIMS {
        exchange.refuse(t!(exchange.language(), "result-too-many", most = MAX_OPEN_CLAIMS, days = Claim::DAYS));
        return Ok(());
    }
    show(exchange, &claim, candidates)?;
    exchange.change(move |db| db.save_claim(&claim));
    Ok(())
}

fn show(exchange: &mut Exchange, claim: &Claim, candidates: &[Member]) -> Result<()> {
    let language = exchange.language();
    let button = |label, step| Button::new(label, ClaimButton(claim.id, step));
    let member = |member: &Member, step| button(Doc::text(&name(language, &member.name)), step);
    let cancel = vec![button(t!(language, "key-result-cancel"), Step::Reject)];
    let [won, lost] = claim.points;
    let Some(opponent) = &claim.opponent else {
        let offered = candidates.iter().take(MAX_CANDIDATES).map(|one| member(one, Step::Opponent(one.person)));
        exchange.ask(t!(language, "result-which-opponent"), [rows(offered, 2), vec![cancel]].concat());
        return Ok(());
    };
    let Some(result) = claim.result() else {
        let players = vec![member(&claim.claimant, Step::Won(true)), member(opponent, Step::Won(false))];
        exchange.ask(t!(language, "result-which-winner", won = won, lost = lost), vec![players, cancel]);
        return Ok(());
    };
    let request = t!(language, "result-waits", name = name(language, &opponent.name), days = Claim::DAYS);
    let warning = if was_just_counted(exchange, &result)? { t!(language, "result-repeated") } else { Doc::default() };
    let other_game = if claim.game == Game::Short { Game::Long } else { Game::Short };
    let buttons = vec![
        vec![
            button(t!(language, "key-result-confirm"), Step::Confirm(claim.game)),
            button(t!(language, "key-result-reject"), Step::Reject),
        ],
        vec![button(t!(language, "key-result-game", game = other_game.name()), Step::Game(other_game))],
    ];
    exchange.show(Doc::paragraphs([new_result(language, &result), Doc::lines([request, warning])]), buttons, None);
    Ok(())
}

fn was_just_counted(exchange: &Exchange, result: &NewResult) -> Result<bool> {
    let club = exchange.read(|db| db.club_results(result.chat))?;
    let players = [&result.winner, &result.loser].map(|one| club.player_of(one.person).map(|player| player.id));
    let is_same = |earlier: &MatchResult| {
        earlier.game == result.game
            && earlier.players.map(Some) == players
            && earlier.points == [result.winner.points, result.loser.points]
    };
    Ok(club.counted().filter(|earlier| earlier.at > exchange.now - RECENT).any(is_same))
}

/// Counts a claim, and tells the new ratings.
fn confirm(exchange: &mut Exchange, claim: &Claim) -> Result<()> {
    let language = exchange.language();
    let Some(result) = claim.result() else { return Ok(()) };
    let result = NewResult { at: exchange.now, ..result };
    let is_by_opponent = claim.opponent.as_ref().is_some_and(|opponent| opponent.person == exchange.event.person);
    let counted = t!(language, "result-counted", by_opponent = is_by_opponent);
    let text =
        Doc::paragraphs([new_result(language, &result), Doc::lines([counted, ratings::preview(exchange, &result)?])]);
    exchange.show(text, vec![vec![ratings::button(language)]], None);
    let id = claim.id;
    exchange.change(move |db| db.confirm_claim(id, &result));
    Ok(())
}
