//! «Почему?»: two plays side by side, or the case for a cube decision.

use engine::cube::Action;
use engine::{BLUNDER, Chances, Depth, ERROR, Ranked};
use nardy::{Play, Who};

use super::picture::{Board, pair};
use super::{Doc, Language, Page, Style, cube, errors, names, person, plan, plays, race, reasons, t};
use crate::coach::cube::{Advice, Asset, AtScore, Case, ScoreEffect};
use crate::coach::rolls::THROWS;
use crate::coach::why::{Alternatives, Candidate, Cause, Comparison, Gammons, Gap, Reason};
use crate::report::{Misnamed, Report};
use language::{Checkers, Query, quote};

/// A sentence of an explanation, with its name in the JSON.
pub type Told = (&'static str, Doc);

/// With dice, the plays that are `named` or else the best play and its rival; without, the cube. `as_taker` leads with take or pass.
pub fn page(style: Style, report: &Report, named: &[Play], as_taker: bool) -> Page {
    if !report.is_about_play() {
        return of_cube(style, report, as_taker);
    }
    match report.comparison(named) {
        Some((comparison, better_than_both)) => {
            let is_open_question = named.is_empty() || comparison.is_level();
            let alternatives =
                if is_open_question { report.alternatives(&comparison) } else { Alternatives::default() };
            // Where the plays put no question of their own, the kind of position says what matters.
            let needs_plan = comparison.dilemma.is_none() && comparison.gap != Gap::Decided;
            let lasting = if needs_plan && report.query.viewpoint.writer == Who::Mover {
                report.plan_after(comparison.best.ranked)
            } else {
                None
            };
            let plan = lasting.map(|(kind, found)| plan::line(style.language, report.query, kind, found));
            of_plays(style, report.query, &comparison, plan.unwrap_or_default(), &alternatives, better_than_both)
        }
        None => of_forced_play(style, report),
    }
}

/// Why `piece` names no play, with a legal one as the example.
pub fn misnamed(language: Language, report: &Report, piece: &str, misnamed: Misnamed) -> Doc {
    let query = report.query;
    match (misnamed, report.plays().get(1)) {
        (Misnamed::Illegal(illegal), _) => errors::illegal(language, query, illegal),
        (Misnamed::Unreadable, None) => t!(language, "why-forced"),
        (Misnamed::Unreadable, Some(second)) => {
            t!(language, "why-unreadable", piece = quote(piece), example = plays::name(language, query, &second.play))
        }
    }
}

/// The reasons for the better play, a sentence each.
#[cfg(feature = "internals")]
pub fn reasons(language: Language, query: Query, comparison: &Comparison) -> Vec<Doc> {
    comparison.reasons.iter().map(|&reason| reasons::sentence(language, query, reason)).collect()
}

/// The plan and the main reason for a `best` play against one that was `made`, from a look one roll ahead.
/// It is empty if that look does not bear the best play out.
pub fn in_brief(language: Language, query: Query, best: Play, made: Play) -> Doc {
    let found = Report::new(query, Depth::Plies(1)).comparison(&[best, made]);
    let found = found.filter(|(comparison, _)| comparison.best.ranked.play.is_same_as(&best));
    found.map(|(comparison, _)| reasons::in_brief(language, query, &comparison)).unwrap_or_default()
}

/// `better_than_both` is the roll's best play, if it is neither of those compared.
fn of_plays(
    style: Style,
    query: Query,
    comparison: &Comparison,
    plan: Doc,
    alternatives: &Alternatives,
    better_than_both: Option<Ranked>,
) -> Page {
    let language = style.language;
    let candidates = [comparison.best, comparison.other];
    let [best, other] = candidates.map(|candidate| plays::name(language, query, &candidate.ranked.play));
    let dice = query.subject.dice.map(names::dice).unwrap_or_default();
    let title = t!(language, "why-title", dice = dice, best = best, other = other, level = comparison.is_level());
    let third = better_than_both
        .map(|ranked| t!(language, "why-better-than-both", play = plays::name(language, query, &ranked.play)));
    let is_renumbered = query.viewpoint.writer == Who::Other && !query.viewpoint.numbering.is_common(query.game());
    let numbering = is_renumbered.then(|| t!(language, "why-their-numbers"));
    let text = Doc::paragraphs([
        Doc::lines([title, difference(language, query, comparison), numbering.unwrap_or_default()]),
        Doc::lines([plan, explanation(language, query, comparison)]),
        passed_over(language, query, alternatives),
        chances(language, query, candidates),
        third.unwrap_or_default(),
    ]);
    let board = |query| Board::new(style, query);
    let drawn = |(candidate, place): (Candidate, u8)| {
        let play = candidate.ranked.play;
        let title = t!(language, "why-picture", place = place, play = plays::name(language, query, &play)).plain();
        let after = query.with_checkers(Checkers::Board(candidate.position)).with_dice(None);
        let mut picture = Board { arrows: plays::arrows(&play), ..board(query) }.picture()?;
        // A diagram has no arrows, so it shows the board after the play.
        picture.text = board(after).picture()?.text;
        Some((title, picture))
    };
    let boards = drawn((comparison.best, 1)).zip(drawn((comparison.other, 2)));
    Page { text, picture: boards.map(|(first, second)| pair([first, second])) }
}

/// Why a loss is larger than the chances to win would make it.
pub fn cause(language: Language, query: Query, cause: Cause) -> Doc {
    let gammons = cause.gammons.map(|gammons| {
        let (Gammons::Won(shares) | Gammons::Lost(shares)) = gammons;
        let [best, other] = shares.map(|share| language.percent(share, 1));
        let won = matches!(gammons, Gammons::Won(_));
        t!(language, "why-cause-gammons", fewer = cause.wins_less, won = won, best = best, other = other)
    });
    let what = if query.subject.stakes.score().is_some() { "score" } else { "cube" };
    let cube = cause.cube.then(|| t!(language, "why-cause-cube", alone = gammons.is_none(), what = what));
    Doc::joined(gammons.into_iter().chain(cube), " ")
}

/// The plan, the reasons for it, and what the other play has to offer.
fn explanation(language: Language, query: Query, comparison: &Comparison) -> Doc {
    if comparison.is_level() {
        return Doc::default();
    }
    let plays = [comparison.best.ranked, comparison.other.ranked];
    let found = query.situation().and_then(|situation| Cause::of(situation, plays));
    let is_match = query.subject.stakes.score().is_some();
    let found =
        found.filter(|cause| cause.wins_less || cause.cube && is_match || cause.gammons.is_some_and(Gammons::are_many));
    // The line about the cause gives the gammons itself.
    let gives_gammons = found.is_some_and(|cause| cause.gammons.is_some());
    let is_new =
        |reason: &&Reason| !(gives_gammons && matches!(reason, Reason::GammonsWon(_) | Reason::GammonsLost(_)));
    let sentences = comparison.reasons.iter().filter(is_new).map(|&reason| reasons::sentence(language, query, reason));
    let causes = found.map(|found| cause(language, query, Cause { cube: found.cube && is_match, ..found }));
    let bullets = Doc::lines(sentences.chain(causes).map(|sentence| t!(language, "why-bullet", reason = sentence)));
    if bullets.is_empty() {
        return t!(language, "why-no-reason", small = comparison.gap.size() < Some(ERROR));
    }
    let plan = reasons::plan(language, query, comparison).map(|plan| t!(language, "why-plan", plan = plan));
    let concession = comparison.concession.map(|merit| reasons::concession(language, query, &plays[1].play, merit));
    Doc::lines([plan.unwrap_or_default(), bullets, concession.unwrap_or_default()])
}

/// The plays that are as good as the best and what they share, or else why the next best falls short.
fn passed_over(language: Language, query: Query, alternatives: &Alternatives) -> Doc {
    let name = |ranked: &Ranked| plays::name(language, query, &ranked.play);
    let equals = match &alternatives.equals[..] {
        [] => None,
        [only] => Some(t!(language, "why-equal", play = name(only))),
        [first, second, ..] => Some(t!(language, "why-equals", first = name(first), second = name(second))),
    };
    let shared = alternatives.shared.map(|dilemma| reasons::shared(language, query, dilemma));
    let runner_up = alternatives.runner_up.as_ref().and_then(|comparison| {
        let play = name(&comparison.other.ranked);
        let reason = reasons::sentence(language, query, *comparison.reasons.first()?);
        Some(t!(language, "why-runner-up", play = play, reason = reason))
    });
    let other_plan =
        alternatives.has_other_plan.then(|| t!(language, "why-other-plan", count = alternatives.equals.len()));
    let cubeless = alternatives.better_without_cube.map(|(ranked, gain)| {
        t!(language, "why-better-cubeless", play = name(&ranked), gain = language.decimal(gain, 3))
    });
    let all_level = alternatives.are_all_level.then(|| t!(language, "why-all-level"));
    Doc::joined([cubeless, equals, shared, other_plan, all_level, runner_up].into_iter().flatten(), " ")
}

fn difference(language: Language, query: Query, comparison: &Comparison) -> Doc {
    let who = person(query, Who::Mover);
    let loss = language.decimal(comparison.gap.size().unwrap_or(comparison.loss()), 3);
    let size = match comparison.gap {
        Gap::Cubeless { casher, .. } => {
            let tie = match casher {
                Some(Who::Mover) => t!(language, "why-will-cash", who = who),
                Some(Who::Other) => t!(language, "why-cashed", who = who),
                None => t!(language, "why-cube-evens"),
            };
            return Doc::joined([tie, t!(language, "why-cubeless", loss = loss)], " ");
        }
        Gap::Decided => {
            let chances = comparison.best.ranked.chances;
            let is_won = (chances.win > 0.5) == (query.viewpoint.writer == Who::Mover);
            let gammons = chances.gammon.max(chances.lose_gammon);
            let gammon = if gammons < 0.005 {
                "none"
            } else if gammons > 0.995 {
                "sure"
            } else {
                "open"
            };
            return t!(language, "why-decided", won = is_won, gammon = gammon);
        }
        Gap::Traded => "traded",
        Gap::Level => "level",
        Gap::Loss(BLUNDER..) => "blunder",
        Gap::Loss(ERROR..) => "error",
        Gap::Loss(_) => "small",
    };
    t!(
        language,
        "why-difference",
        size = size,
        loss = loss,
        play = plays::name(language, query, &comparison.other.ranked.play)
    )
}

fn chances(language: Language, query: Query, candidates: [Candidate; 2]) -> Doc {
    let all = candidates.map(|candidate| candidate.ranked.chances);
    let has_gammons = all.iter().any(|chances| chances.gammon.max(chances.lose_gammon) >= 0.005);
    let shares = all.map(|chances| [chances.win, chances.gammon, chances.lose_gammon]);
    let row = |(index, label): (usize, String)| {
        [label].into_iter().chain(shares.map(|shares| language.percent(shares[index], 1))).collect()
    };
    let labels = t!(language, "why-rows").cells().into_iter().take(if has_gammons { 3 } else { 1 });
    let rows: Vec<_> = [t!(language, "why-head").cells()].into_iter().chain(labels.enumerate().map(row)).collect();
    Doc::lines([
        t!(language, "why-chances", who = person(query, Who::Mover)),
        Doc::table(&rows),
        rarer(language, query, all),
    ])
}

/// The draws and the кокс after each play, for which the table has no room.
fn rarer(language: Language, query: Query, all: [Chances; 2]) -> Doc {
    let koks = query.subject.rules.finish.koks;
    let lines = [
        ("draw", all.map(|chances| chances.draw), true),
        ("won", all.map(|chances| chances.backgammon), koks),
        ("lost", all.map(|chances| chances.lose_backgammon), koks),
    ];
    let real =
        lines.into_iter().filter(|&(_, [first, second], is_played)| is_played && first.max(second) >= cube::SOME_DRAWS);
    Doc::lines(real.map(|(what, shares, _)| {
        let [first, second] = shares.map(|share| language.percent(share, 1));
        t!(language, "why-rarer", what = what, first = first, second = second)
    }))
}

/// A roll that leaves no choice.
fn of_forced_play(style: Style, report: &Report) -> Page {
    let page = plays::page(style, report, 1);
    Page { text: Doc::lines([page.text, t!(style.language, "why-forced")]), ..page }
}

/// The cube decision and the case for it; where there is no case to make, the plan.
fn of_cube(style: Style, report: &Report, as_taker: bool) -> Page {
    let language = style.language;
    let lead = report.assessment().map(|assessment| {
        Doc::lines([cube::advice(language, report, assessment, as_taker), cube::chances(language, report, assessment)])
    });
    let body = match report.cube_case().filter(|case| case.advice.chances.win >= 0.5) {
        Some(case) => {
            let bullet = |(_, sentence): Told| t!(language, "why-bullet", reason = sentence);
            Doc::lines(cube_reasons(language, report.query, &case).into_iter().map(bullet))
        }
        None => race::verdict(language, report),
    };
    Page { text: Doc::paragraphs([lead.unwrap_or_default(), body]), picture: Board::new(style, report.query).picture() }
}

pub fn cube_reasons(language: Language, query: Query, case: &Case) -> Vec<Told> {
    let who = person(query, Who::Mover);
    let mut told = Vec::new();
    told.extend(case.asset.map(|asset| ("asset", self::asset(language, query, asset))));
    told.extend(query.starter().map(|_| ("draws", t!(language, "why-draws-halved"))));
    told.push(("window", window(language, query, &case.advice)));
    told.extend(gammons(language, &case.advice).map(|text| ("gammons", text)));
    told.extend(case.market_losers.map(|losers| {
        let share = language.percent(losers as f32 / (THROWS * THROWS) as f32, 0);
        let doubles = case.advice.action != Action::NoDouble;
        ("market", t!(language, "why-market", who = who, losers = losers, share = share, doubles = doubles))
    }));
    let Some(score) = &case.at_score else { return told };
    let of_score = at_score(language, query, &case.advice, score);
    // A score that changes the answer is the first thing to explain.
    if score.for_money.action == case.advice.action { [told, of_score] } else { [of_score, told] }.concat()
}

fn asset(language: Language, query: Query, asset: Asset) -> Doc {
    let who = person(query, Who::Mover);
    match asset {
        Asset::Attack(points) => t!(language, "asset-attack", who = who, points = points),
        Asset::Row(points) => t!(language, "asset-row", who = who, points = points, game = query.game().name()),
        Asset::Race(pips) => t!(language, "asset-race", who = who, pips = pips),
    }
}

fn window(language: Language, query: Query, advice: &Advice) -> Doc {
    let who = person(query, Who::Mover);
    let win = language.percent(advice.chances.win, 1);
    let top = language.percent(1.0 - advice.window.take_point, 1);
    match advice.window.doubling_point {
        Some(point) if point > 0.05 => {
            t!(language, "why-window", who = who, win = win, bottom = language.percent(point, 1), top = top)
        }
        _ => t!(language, "why-cash-point", who = who, win = win, top = top),
    }
}

fn gammons(language: Language, advice: &Advice) -> Option<Doc> {
    let window = advice.window;
    let [with, without] =
        [window.take_point, window.take_point_without_gammons].map(|point| language.percent(point, 0));
    let gammon = language.percent(advice.chances.gammon, 0);
    window.do_gammons_matter().then(|| t!(language, "why-gammon-cost", gammon = gammon, with = with, without = without))
}

fn at_score(language: Language, query: Query, advice: &Advice, score: &AtScore) -> Vec<Told> {
    let who = person(query, Who::Mover);
    let [mine, theirs] = query.viewpoint.writer.first(score.away);
    let money = t!(
        language,
        "why-money",
        same = score.for_money.action == advice.action,
        action = names::action(language, query, score.for_money.action),
        money = language.percent(score.for_money.window.take_point, 0),
        here = language.percent(advice.window.take_point, 0)
    );
    let effect = score.effect.map(|effect| match effect {
        ScoreEffect::Recube => t!(language, "why-recube", who = who),
        ScoreEffect::DecidesMatch => t!(language, "why-decides-match"),
        ScoreEffect::TakerFinishes => t!(language, "why-taker-finishes", who = who),
        ScoreEffect::GammonFinishes => t!(language, "why-gammon-finishes", who = who),
    });
    let away = t!(language, "why-away", mine = mine, theirs = theirs);
    let for_writer = |chance: f32| if query.viewpoint.writer == Who::Mover { chance } else { 1.0 - chance };
    let [no, take, pass] = score.match_chances.map(|chance| language.percent(for_writer(chance), 1));
    vec![
        ("money", money),
        ("score", Doc::joined([away, effect.unwrap_or_default()], " ")),
        ("match_chances", t!(language, "why-match-chances", no = no, take = take, pass = pass)),
    ]
}
