//! What is said around a duel: its challenge, its line in a list, and the post that its club gets.

use nardy::Player;

use super::results::rules_of;
use crate::game::{CLAIM_AFTER, Match, REMIND_AFTER, Session, Silence};
use crate::render::review::{View, summary, turn};
use crate::render::{Doc, Language, Page, Style, standings, t};
use crate::review::{Placed, Review};
use crate::store::{Challenge, Member, StoredDuel};

pub struct ChallengeView<'a> {
    pub challenge: &'a Challenge,
    /// The members who want to play and have yet to start the bot.
    pub absent: Vec<&'a Member>,
    /// The addresses that open the challenge in the bot, this messenger's first.
    pub links: Vec<String>,
    /// How long a challenge waits.
    pub hours: i64,
}

/// A person's name as it is safe to show, or a word for them if it is not known.
fn name(language: Language, name: &str) -> String {
    if name.is_empty() { t!(language, "duel-nameless").plain() } else { standings::name(name) }
}

/// What a player's opponent is called, whether that is a person or the bot.
pub fn rival_name(language: Language, played: &Match, player: Player) -> String {
    let rival = player.opponent();
    match played.log().seat(rival).name.as_str() {
        "" => t!(language, "game-rival", bot = played.is_bot(rival)).plain(),
        name => standings::name(name),
    }
}

fn silence_rule(language: Language) -> Doc {
    t!(language, "duel-silence-rule", remind = REMIND_AFTER.as_hours(), claim = CLAIM_AFTER.as_hours())
}

pub fn challenge(language: Language, view: &ChallengeView) -> Doc {
    let Challenge { author, rival, setup, is_reserved, .. } = view.challenge;
    let author = name(language, &author.name);
    let title = match rival {
        Some(rival) if *is_reserved => {
            t!(language, "duel-challenge-to", author = author, rival = name(language, &rival.name))
        }
        _ => t!(language, "duel-challenge", author = author),
    };
    let rated = if view.challenge.chat.is_group() { t!(language, "duel-is-rated") } else { Doc::default() };
    let lead = |member: &&Member| {
        let link = view.links.first().cloned().unwrap_or_else(|| view.challenge.code.to_string());
        t!(language, "duel-come-to-bot", name = name(language, &member.name), link = link)
    };
    Doc::paragraphs([
        Doc::lines([title, rules_of(language, *setup), rated]),
        Doc::joined([t!(language, "duel-how", hours = view.hours), silence_rule(language)], " "),
        Doc::lines(view.absent.iter().map(lead)),
    ])
}

/// A challenge that its author is to pass on to a friend.
pub fn invitation(language: Language, view: &ChallengeView) -> Doc {
    let links = view.links.iter().map(|link| Doc::text(link));
    Doc::paragraphs([
        Doc::lines([t!(language, "duel-invitation"), rules_of(language, view.challenge.setup)]),
        Doc::lines(links),
        t!(language, "duel-invitation-code", code = view.challenge.code.to_string(), hours = view.hours),
    ])
}

/// What a challenge's message becomes.
pub fn accepted(language: Language, played: &Match, in_group: bool) -> Doc {
    let [first, second] = played.log().names().map(|one| name(language, &one));
    let title = t!(language, "duel-accepted", first = first, second = second);
    if in_group { Doc::lines([title, rules_of(language, played.setup()), t!(language, "duel-is-on")]) } else { title }
}

/// The opponent, the rules and the limit on silence.
pub fn duel_terms(language: Language, session: &Session) -> Doc {
    let played = session.played();
    let rival = t!(language, "duel-rival", name = rival_name(language, played, session.player()));
    Doc::lines([Doc::joined([rules_of(language, played.setup()), rival], " "), silence_rule(language)])
}

/// Why the win cannot be claimed now.
pub fn claim_refusal(language: Language, session: &Session) -> Doc {
    if session.is_waiting() {
        Doc::joined([t!(language, "duel-claim-too-soon"), silence_rule(language)], " ")
    } else {
        t!(language, "duel-nothing-to-claim")
    }
}

/// A match in one line: the opponent, the game, the score, and whose turn it is or how it has ended.
pub fn status(language: Language, session: &Session) -> Doc {
    status_of(language, session.played(), session.player())
}

pub fn status_of(language: Language, played: &Match, player: Player) -> Doc {
    let state = match (played.winner(), played.counted_winner(), played.awaited()) {
        (_, Some(winner), _) if winner == player => "won",
        (_, Some(_), _) => "lost",
        (Some(_), None, _) => "dropped",
        (None, _, Some(awaited)) if awaited == player => "mine",
        (None, _, Some(_)) => "theirs",
        (None, _, None) => "between",
    };
    let [mine, theirs] = [player, player.opponent()].map(|one| played.log().score()[one.index()]);
    t!(
        language,
        "matches-status",
        name = rival_name(language, played, player),
        game = played.setup().game.name(),
        length = played.setup().length.unwrap_or(0),
        mine = mine,
        theirs = theirs,
        state = state
    )
}

/// A review in one line.
pub fn review_line(view: View) -> Doc {
    let language = view.language();
    let [near, far] = view.players().map(|player| view.name(player));
    let [mine, theirs] = view.ordered(view.review.score());
    t!(language, "matches-review", near = near, far = far, mine = mine, theirs = theirs)
}

/// The club's post about a finished duel: the result, both PRs, the luck, and the turning point drawn.
pub fn report(style: Style, duel: &StoredDuel, review: &Review) -> Page {
    let language = style.language;
    let played = &duel.played;
    let view = View { style, review, reader: None };
    let winner = played.winner().unwrap_or(Player::First);
    let [winner_name, loser_name] = [winner, winner.opponent()].map(|player| view.name(player));
    let [won, lost] = [winner, winner.opponent()].map(|player| played.log().score()[player.index()]);
    let how = if duel.silence == Silence::Claimed {
        "time"
    } else if played.is_conceded() {
        "conceded"
    } else {
        "played"
    };
    let title =
        t!(language, "duel-report", winner = winner_name, loser = loser_name, won = won, lost = lost, how = how);
    let turning = turning_point(review, winner).map(|point| turning_page(view, point, winner)).unwrap_or_default();
    let text = Doc::paragraphs([
        Doc::lines([title, Doc::text(&rules_of(language, played.setup()).plain())]),
        Doc::lines([summary::levels(view), summary::causes(view)]),
        turning.text,
    ]);
    Page { text, picture: turning.picture }
}

/// The turn that has done the most for the winner, by its roll or by its mistake.
fn turning_point(review: &Review, winner: Player) -> Option<Placed<'_>> {
    let start = if review.has_match_chances() { 0.5 } else { 0.0 };
    let before = [start].into_iter().chain(review.turns().map(|turn| turn.standing));
    let sign: f32 = if winner == Player::First { 1.0 } else { -1.0 };
    let gains = review.placed().zip(before).map(|(placed, before)| (placed, sign * (placed.turn.standing - before)));
    let made = gains.filter(|(placed, _)| placed.turn.made.is_some());
    made.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(placed, _)| placed)
}

/// The turning point from its mover's side, so that the board has the numbers in which the play is written.
fn turning_page(view: View, point: Placed, winner: Player) -> Page {
    let language = view.language();
    let movers_view = View { reader: Some(point.turn.player), ..view };
    let query = movers_view.query(point.turn);
    let is_losing_error = point.turn.player != winner && point.turn.is_error();
    let (deed, drawn) = if is_losing_error {
        (turn::fault(language, query, point.turn), point.turn.best_play())
    } else {
        (turn::deed(language, query, point.turn), point.turn.play())
    };
    let text = t!(
        language,
        "duel-turning-point",
        games = view.review.games.len(),
        game = point.game.number,
        turn = point.number,
        name = view.name(point.turn.player),
        deed = deed
    );
    let arrows = (is_losing_error && drawn.is_some()).then(|| t!(language, "review-arrows", made = false));
    Page {
        text: Doc::joined([text].into_iter().chain(arrows), " "),
        picture: turn::board(movers_view, point.turn, drawn).picture(),
    }
}
