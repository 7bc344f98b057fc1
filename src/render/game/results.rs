//! What is said before a match and after it.

use engine::cube::NoCube;
use nardy::{Doubling, Ending, GameLog, MatchLog, Occupant, Player, Refusal};

use super::duel;
use crate::game::{Level, Match, Session, Setting, Setup, Silence};
use crate::render::{Doc, Language, rules, t};
use crate::store::Results;

/// The throws in a line of the list.
const THROWS_A_LINE: usize = 10;

fn level(language: Language, level: Level) -> Doc {
    t!(language, "game-level", level = level.name())
}

pub fn setting(language: Language, setting: Setting) -> Doc {
    let rule = |rule: &str, is_on| t!(language, if is_on { "setting-rule" } else { "setting-no-rule" }, rule = rule);
    match setting {
        Setting::Game(game) => t!(language, "game-setting-game", game = game.name()),
        Setting::Length(length) => t!(language, "game-setting-length", length = length.unwrap_or(0)),
        Setting::Level(chosen) => level(language, chosen),
        Setting::Cube(has_cube) => t!(language, "game-setting-cube", cube = has_cube),
        Setting::Beavers(is_on) => rule("beavers", is_on),
        Setting::Draws(is_on) => rule("draws", is_on),
        Setting::Koks(is_on) => rule("koks", is_on),
    }
}

/// The game, the length and the rules.
pub fn rules_of(language: Language, setup: Setup) -> Doc {
    let rules = setup.rules();
    let with_cube = (rules.doubling == Doubling::Usual).then(|| t!(language, "house-rule", rule = "cube"));
    let rules = Doc::joined(with_cube.into_iter().chain([rules::names(language, rules)]), ", ");
    t!(language, "game-rules", game = setup.game.name(), length = setup.length.unwrap_or(0), rules = rules)
}

/// The terms of a match against the bot: its rules and the bot's level.
pub fn terms(language: Language, setup: Setup) -> Doc {
    let pr = crate::game::typical_pr(setup.level);
    let level = t!(language, "game-strength", level = level(language, setup.level), pr = pr);
    Doc::joined([rules_of(language, setup), level], " ")
}

/// The log of a match, with the bot under its name.
pub fn named_log(language: Language, played: &Match) -> MatchLog {
    let mut log = played.log().clone();
    for seat in log.seats.iter_mut().filter(|seat| seat.occupant == Occupant::Bot) {
        seat.name = t!(language, "game-player", mine = false).plain();
    }
    log
}

/// The score of the match, the person's points first. `None` for money.
fn points(session: &Session) -> Option<[u32; 2]> {
    let score = session.state().score()?;
    Some([session.player(), session.player().opponent()].map(|player| score[player.index()]))
}

/// `is_double` says that a double was refused.
pub fn refusal(language: Language, session: &Session, refusal: Refusal, is_double: bool) -> Doc {
    let was_rolled_unasked = session.aids.auto_roll && NoCube::of(session.state().situation()).is_none();
    let bot = !session.is_duel();
    if session.is_waiting() {
        return t!(language, "duel-not-your-turn");
    }
    if is_double && refusal != Refusal::GameOver && !session.played().setup().has_cube {
        return t!(language, "game-refusal", why = "no_cube", bot = bot);
    }
    let why = match refusal {
        Refusal::GameOver => "over",
        Refusal::PlayFirst if is_double && was_rolled_unasked => "auto_roll",
        Refusal::AnswerFirst => "answer",
        Refusal::RollFirst => "roll",
        Refusal::PlayFirst => "play",
        Refusal::NotDoubled => "not_doubled",
        Refusal::CannotDouble => "no_double",
        Refusal::CannotBeaver => "no_beaver",
        _ => "illegal",
    };
    t!(language, "game-refusal", why = why, bot = bot)
}

/// It has a message of its own, so that the hash stays in the chat.
pub fn introduction(language: Language, session: &Session) -> Doc {
    let played = session.played();
    let setup = played.setup();
    let terms = if session.is_duel() { duel::duel_terms(language, session) } else { terms(language, setup) };
    let how = t!(language, "game-how", cube = setup.has_cube, bot = !session.is_duel());
    Doc::paragraphs([Doc::lines([terms, how]), t!(language, "game-hash", hash = played.seed_hash())])
}

/// The score of the match.
pub fn score(language: Language, session: &Session) -> Doc {
    match points(session).zip(session.played().setup().length) {
        Some(([mine, theirs], length)) => {
            t!(language, "game-match-score", mine = mine, theirs = theirs, length = length)
        }
        None => t!(language, "game-no-score"),
    }
}

/// How the game has ended, and the match if it has.
pub(super) fn ending(language: Language, session: &Session) -> Doc {
    let played = session.played();
    let state = played.state();
    let seed = played.revealed_seed().map(|seed| t!(language, "game-seed", seed = seed));
    if !played.has_begun() && seed.is_some() {
        return Doc::lines([t!(language, "game-dropped"), seed.unwrap_or_default()]);
    }
    let game = match state.outcome() {
        Some(outcome) => {
            let size = if outcome.ending == Ending::Passed { 1 } else { outcome.win.points() };
            t!(language, "game-over", won = outcome.winner == session.player(), size = size, points = outcome.points)
        }
        None => t!(language, "game-drawn"),
    };
    let won = played.winner() == Some(session.player());
    let score = points(session).map(|[mine, theirs]| match played.winner() {
        Some(_) if played.is_conceded() => t!(language, "game-conceded", won = won, mine = mine, theirs = theirs),
        Some(_) => t!(language, "game-match-over", won = won, bot = !session.is_duel(), mine = mine, theirs = theirs),
        None => score(language, session),
    });
    let is_claimed = session.duel().is_some_and(|duel| duel.silence == Silence::Claimed);
    let result = if is_claimed {
        t!(language, "duel-claimed", won = won)
    } else {
        Doc::lines([game, score.unwrap_or_default()])
    };
    let rating = seed.is_some().then(|| rating(language, played, session.player()));
    Doc::paragraphs([result, rating.unwrap_or_default(), seed.unwrap_or_default()])
}

fn rating(language: Language, played: &Match, player: Player) -> Doc {
    let tally = played.tally(player);
    let pr = tally.pr().map(|pr| t!(language, "game-pr", pr = language.decimal(pr, 1), decisions = tally.decisions));
    let aided = (played.aided(player) > 0).then(|| t!(language, "review-aided", count = played.aided(player)));
    Doc::joined(pr.into_iter().chain(aided), " ")
}

/// The running score against each level that has been played.
pub fn record(language: Language, results: &[Results]) -> Doc {
    let line = |results: &Results| {
        let level = level(language, results.level);
        t!(
            language,
            "game-record-line",
            game = results.game.name(),
            level = level,
            won = results.won,
            lost = results.lost
        )
    };
    let title = (!results.is_empty()).then(|| t!(language, "game-record"));
    Doc::lines(title.into_iter().chain(results.iter().map(line)))
}

/// Every throw so far, and how to check them.
pub fn dice(language: Language, session: &Session) -> Doc {
    let played = session.played();
    let bot = !session.is_duel();
    let check = match played.revealed_seed() {
        Some(seed) => t!(
            language,
            "game-dice-check",
            seed = seed,
            hash = played.seed_hash(),
            first = session.player() == Player::First,
            bot = bot
        ),
        None => t!(language, "game-dice-wait", hash = played.seed_hash(), bot = bot),
    };
    let game = |game: &GameLog| {
        let throws = played.throws(game);
        let line = |(line, throws): (usize, &[[u8; 2]])| {
            let throws: Vec<_> = throws.iter().map(|[first, second]| format!("{first}{second}")).collect();
            t!(language, "game-dice-line", first = line * THROWS_A_LINE + 1, throws = throws.join(" "))
        };
        let title = t!(language, "game-dice-game", number = game.number);
        Doc::lines([title].into_iter().chain(throws.chunks(THROWS_A_LINE).enumerate().map(line)))
    };
    let share = |player: Player| {
        let rolls = played.rolls(player);
        t!(
            language,
            "game-dice-share",
            mine = player == session.player(),
            bot = bot,
            rolls = rolls.len(),
            doubles = rolls.iter().filter(|dice| dice.is_double()).count(),
            pips = rolls.iter().map(|dice| u32::from(dice.pips())).sum::<u32>()
        )
    };
    Doc::paragraphs(
        [check, Doc::lines([session.player(), session.player().opponent()].map(share))]
            .into_iter()
            .chain(played.log().games().iter().map(game)),
    )
}
