//! A review on one screen.

use nardy::{Game, Player};

use super::{View, problems, turn};
use crate::records::Caveat;
use crate::render::picture::standing_chart;
use crate::render::{Doc, Language, Page, t};
use crate::review::{Level, Placed, Rating, Tally};

const MAX_ILLEGAL: usize = 3;
/// The unreadable games whose faults are told. The rest are only numbered.
const MAX_SKIPPED: usize = 2;

/// With the `worst` costliest errors: the reader's own, if the reader is known.
pub fn text(view: View, worst: usize) -> Doc {
    let head = Doc::lines([title(view), levels(view)]);
    Doc::paragraphs([Doc::lines([head, table(view), causes(view)]), costliest(view, worst), notes(view)])
}

pub fn page(view: View, worst: usize) -> Page {
    let names = view.players().map(|player| view.name(player));
    Page { text: text(view, worst), picture: standing_chart(view.language(), view.review, view.near(), &names) }
}

/// What was played, and how it ended.
pub fn title(view: View) -> Doc {
    let language = view.language();
    let review = view.review;
    let long = review.game == Game::Long;
    let what = match review.length {
        Some(length) => t!(language, "review-match", length = length, long = long),
        None => t!(language, "review-money", games = review.games.len(), long = long),
    };
    let [mine, theirs] = view.ordered(review.score());
    let is_over = match review.length {
        Some(_) => review.winner().is_some(),
        None => review.games.iter().any(|game| game.winner().is_some() || game.drawn),
    };
    let [near, far] = view.players().map(|player| view.name(player));
    if view.reader.is_none() {
        return t!(
            language,
            "review-title",
            what = what,
            near = near,
            far = far,
            mine = mine,
            theirs = theirs,
            over = is_over
        );
    }
    let result = match (is_over, review.winner()) {
        (false, _) if mine == 0 && theirs == 0 => "open",
        (false, _) => "unfinished",
        (true, None) => "level",
        (true, Some(winner)) if winner == view.near() => "won",
        (true, Some(_)) => "lost",
    };
    t!(language, "review-title-mine", what = what, result = result, mine = mine, theirs = theirs)
}

pub fn pr(language: Language, tally: Tally) -> String {
    tally.pr().map_or("—".to_owned(), |pr| language.decimal(pr, 1))
}

/// The level's name in templates, or `none` where the decisions are too few to tell it.
fn level_name(tally: Tally) -> &'static str {
    // By the figure as it is shown, so that 7,5 has one level.
    match tally.pr() {
        Some(pr) if !tally.is_thin() => Level::of((10.0 * pr).round() / 10.0).name(),
        _ => "none",
    }
}

/// What follows a PR in its sentence.
pub fn level(language: Language, tally: Tally) -> Doc {
    t!(language, "review-level", level = level_name(tally))
}

pub fn levels(view: View) -> Doc {
    let language = view.language();
    let tallies = view.players().map(|player| view.review.rating(player).overall());
    // What holds for both players is said once.
    let are_thin = tallies.iter().all(|tally| tally.pr().is_some() && tally.is_thin());
    let line = |player: Player| {
        let tally = view.review.rating(player).overall();
        let whose = view.reader.map_or("named", |reader| if reader == player { "mine" } else { "theirs" });
        let level = tally.pr().map(|_| level(language, tally))?;
        Some(t!(
            language,
            "review-pr",
            whose = whose,
            name = view.name(player),
            pr = pr(language, tally),
            leveled = !are_thin,
            level = level
        ))
    };
    let better = view.review.better_player().map(|better| {
        t!(
            language,
            "review-better",
            whose = whose(view, better),
            name = better.map(|player| view.name(player)).unwrap_or_default()
        )
    });
    let has_pr = tallies.iter().any(|tally| tally.pr().is_some());
    let legend = has_pr.then(|| t!(language, "review-pr-legend", thin = are_thin));
    Doc::lines(view.players().into_iter().filter_map(line).chain(legend).chain(better))
}

/// How a template refers to the player who had the better of something, if either had.
fn whose(view: View, player: Option<Player>) -> &'static str {
    match (player, view.reader) {
        (None, _) => "even",
        (_, None) => "named",
        (player, reader) if player == reader => "mine",
        _ => "theirs",
    }
}

/// A row for each figure: its name, then the near player's and the other's.
pub fn figures(view: View) -> Vec<Vec<String>> {
    let language = view.language();
    let column = |rating: Rating| {
        [
            pr(language, rating.checkers),
            pr(language, rating.cube),
            rating.errors.to_string(),
            rating.blunders.to_string(),
            language.signed(rating.luck, 1),
        ]
    };
    let [near, far] = view.players().map(|player| column(view.review.rating(player)));
    let labels = t!(language, "review-rows").cells();
    labels.into_iter().zip(near).zip(far).map(|((label, near), far)| vec![label, near, far]).collect()
}

fn table(view: View) -> Doc {
    let names = view.players().map(|player| view.short_name(player));
    let head = [String::new()].into_iter().chain(names).collect();
    Doc::table(&[vec![head], figures(view)].concat())
}

/// The dice, and the cube where it cost the reader more than all the plays.
pub fn causes(view: View) -> Doc {
    let language = view.language();
    let luckier = view.review.luckier();
    let whose = whose(view, luckier);
    let name = luckier.map(|player| view.name(player)).unwrap_or_default();
    let rating = view.reader.map(|reader| view.review.rating(reader));
    let cube =
        rating.filter(|rating| rating.cube.loss > (rating.checkers.loss + 0.01).max(engine::BLUNDER)).map(|rating| {
            let [cube, plays] = [rating.cube, rating.checkers].map(|tally| language.decimal(tally.loss, 2));
            t!(language, "review-cube-cost", cube = cube, plays = plays)
        });
    Doc::joined([t!(language, "review-luck", whose = whose, name = name), cube.unwrap_or_default()], " ")
}

fn costliest(view: View, most: usize) -> Doc {
    let language = view.language();
    let mistakes = view.review.mistakes(view.reader);
    let line = |(mistake, place): (&Placed, usize)| {
        let name = view.reader.is_none().then(|| view.name(mistake.turn.player));
        t!(
            language,
            "review-costly",
            place = place,
            alone = mistakes.len() == 1,
            games = view.review.games.len(),
            game = mistake.game.number,
            turn = mistake.number,
            named = name.is_some(),
            name = name.unwrap_or_default(),
            fault = turn::fault(language, view.query(mistake.turn), mistake.turn),
            loss = language.decimal(mistake.turn.loss, 2)
        )
    };
    match (mistakes.is_empty(), most) {
        (true, _) => t!(language, "review-no-mistakes", mine = view.reader.is_some()),
        (false, 0) => Doc::default(),
        (false, _) => {
            let title =
                if mistakes.len() == 1 { t!(language, "review-only-error") } else { t!(language, "review-costliest") };
            Doc::lines([title].into_iter().chain(mistakes.iter().zip(1..=most).map(line)))
        }
    }
}

/// What the figures leave out, or are not sure of.
pub fn notes(view: View) -> Doc {
    let language = view.language();
    let review = view.review;
    let illegal = review.illegal_plays();
    let place = |found: &Placed| t!(language, "review-place", game = found.game.number, turn = found.number);
    let more = (illegal.len() > MAX_ILLEGAL).then(|| Doc::text("…"));
    let places = Doc::joined(illegal.iter().take(MAX_ILLEGAL).map(place).chain(more), "; ");
    let skipped = review.broken.iter().take(MAX_SKIPPED).map(|broken| problems::skipped_game(language, broken));
    let others: Vec<_> = review.broken.iter().skip(MAX_SKIPPED).map(|broken| broken.game.to_string()).collect();
    let is_cubeless = !review.uses_cube && !review.caveats.contains(&Caveat::AssumedNoCube);
    let notes = [
        (review.aided > 0).then(|| t!(language, "review-aided", count = review.aided)),
        is_cubeless.then(|| t!(language, "review-no-cube")),
        Some(Doc::lines(review.caveats.iter().map(|&caveat| problems::caveat(language, caveat).1))),
        (!illegal.is_empty()).then(|| t!(language, "review-illegal", many = illegal.len() > 1, places = places)),
        Some(Doc::lines(skipped)),
        (!others.is_empty()).then(|| t!(language, "record-skipped-games", games = others.join(", "))),
        review.cut_game().map(|game| t!(language, "review-cut", game = game.number)),
    ];
    Doc::lines(notes.into_iter().flatten())
}

/// One line, for a list of matches.
pub fn line(view: View, place: usize) -> Doc {
    let language = view.language();
    let [near, far] = view.players().map(|player| view.name(player));
    let [near_pr, far_pr] = view.players().map(|player| pr(language, view.review.rating(player).overall()));
    let [mine, theirs] = view.ordered(view.review.score());
    t!(
        language,
        "review-line",
        broken = !view.review.broken.is_empty(),
        place = place,
        near = near,
        far = far,
        mine = mine,
        theirs = theirs,
        near_pr = near_pr,
        far_pr = far_pr
    )
}
