//! Chances and the cube decision in words.

use engine::cube::{Action, Assessment, Decision, NoCube};
use engine::race::Margin;
use engine::{Chances, Depth};
use nardy::Who;

use super::names::{self, is_redouble};
use super::{Doc, Language, person, race, rules, t};
use crate::coach::cube::{Advice, Ground};
use crate::report::Report;
use language::{Checkers, Query};

/// From this share of games, gammons are worth a word, and so are backgammons.
const SOME_GAMMONS: f32 = 0.005;
const SOME_BACKGAMMONS: f32 = 0.03;
pub(super) const SOME_DRAWS: f32 = 0.0005;

/// [`advice`] for somebody who has asked. In a game with no cube, it is what a cube would make of the position.
pub fn answer(language: Language, report: &Report, assessment: Assessment, as_taker: bool) -> Doc {
    if report.query.has_cube() {
        return advice(language, report, assessment, as_taker);
    }
    let supposed = Report::new(report.query.with_cube_allowed(), report.depth);
    let advice = supposed.assessment().map(|assessment| advice(language, &supposed, assessment, as_taker));
    Doc::lines([t!(language, "no-cube-off"), advice.unwrap_or_default()])
}

/// The decision in bold and one line of why. `as_taker` leads with take or pass.
pub fn advice(language: Language, report: &Report, assessment: Assessment, as_taker: bool) -> Doc {
    let query = report.query;
    let who = person(query, Who::Mover);
    let Some(advice) = report.cube_advice(assessment) else {
        return match report.no_cube() {
            Some(NoCube::Off) => Doc::default(),
            Some(NoCube::Crawford) => t!(language, "no-cube-crawford"),
            Some(NoCube::Dead) => t!(language, "no-cube-dead", who = who),
            Some(NoCube::Theirs) => t!(language, "no-cube-theirs", who = who),
            None => t!(language, "no-cube-drawn"),
        };
    };
    // The thresholds are in wins, of which a draw is half.
    let with_draws = |why: Doc| {
        let is_needed = assessment.chances.draw >= SOME_DRAWS && why.plain().contains('%');
        Doc::joined(is_needed.then(|| t!(language, "why-draws-halved")).into_iter().chain([why]), " ")
    };
    if as_taker {
        let taker = person(query, Who::Other);
        let title = if advice.decision.beaver() {
            t!(language, "answer-beaver", who = taker)
        } else {
            t!(language, "answer", take = advice.decision.take(), who = taker)
        };
        let early = (advice.action == Action::NoDouble)
            .then(|| t!(language, "why-early", who = who, behind = advice.chances.win < 0.5));
        let why = Doc::joined([ground(language, query, &advice, advice.for_taker), early.unwrap_or_default()], " ");
        return Doc::lines([title, with_draws(why)]);
    }
    let cause = match advice.for_doubler {
        Ground::NoEdge => "edge",
        Ground::Score => "score",
        _ => "early",
    };
    let key = format!("advice-{}", names::selector(advice.action));
    let title = t!(language, &key, who = who, again = is_redouble(query), cause = cause);
    let is_beavered = advice.decision.beaver() && advice.for_doubler != Ground::Beaver;
    let beaver = is_beavered.then(|| t!(language, "why-beavered", who = who));
    Doc::lines([title, with_draws(ground(language, query, &advice, advice.for_doubler)), beaver.unwrap_or_default()])
}

fn ground(language: Language, query: Query, advice: &Advice, ground: Ground) -> Doc {
    let who = person(query, Who::Mover);
    let window = advice.window;
    let takers_wins = 1.0 - advice.chances.win;
    let places = usize::from((takers_wins - window.take_point).abs() < 0.015);
    let wins = language.percent(takers_wins, places);
    let needs = language.percent(window.take_point, places);
    let gammon = language.percent(advice.chances.gammon, 0);
    let take = advice.decision.take();
    let doubling_point = window.doubling_point.unwrap_or(1.0 - window.take_point);
    let places = usize::from(doubling_point - advice.chances.win < 0.015);
    let from = language.percent(doubling_point, places);
    match ground {
        Ground::NoEdge => Doc::default(),
        Ground::Wait | Ground::Score if doubling_point <= advice.chances.win => Doc::default(),
        Ground::Wait => t!(language, "why-wait", who = who, from = from),
        Ground::CloseDouble => t!(language, "why-close-double"),
        Ground::Score => t!(language, "why-score", who = who, from = from),
        Ground::TakePoint => t!(language, "why-take-point", who = who, take = take, wins = wins, needs = needs),
        Ground::DeadTakePoint => {
            t!(language, "why-dead-take-point", who = who, take = take, wins = wins, needs = needs)
        }
        Ground::LevelTake => t!(language, "why-level-take", needs = needs),
        Ground::Beaver => t!(language, "why-beaver", who = who),
        Ground::Gammons => t!(language, "why-pass-gammons", who = who, needs = needs, gammon = gammon),
        Ground::TooGood => t!(language, "why-too-good", gammon = gammon),
        Ground::NothingToPlayOn => t!(language, "why-nothing-to-play-on"),
        Ground::LastRoll => t!(language, "why-last-roll"),
        Ground::TwoAway => t!(language, "why-two-away"),
        Ground::PostCrawford => t!(language, "why-post-crawford"),
        Ground::FreeDrop => t!(language, "why-free-drop"),
    }
}

/// The draws and the gammons in the writer's `chances`, and the backgammons where those are real.
pub fn gammons(language: Language, query: Query, chances: Chances) -> Doc {
    let draws = (chances.draw >= SOME_DRAWS).then(|| t!(language, "draws", share = language.percent(chances.draw, 1)));
    // Who has asked for кокс wants to hear of it sooner.
    let some_backgammons = if query.subject.rules.finish.koks { SOME_GAMMONS } else { SOME_BACKGAMMONS };
    let line = |key: &str, shares: [f32; 2], least: f32| {
        let [mine, theirs] = shares.map(|share| language.percent(share, 0));
        (shares[0].max(shares[1]) >= least).then(|| t!(language, key, mine = mine, theirs = theirs))
    };
    let gammons = line("gammons", [chances.gammon, chances.lose_gammon], SOME_GAMMONS);
    let backgammons = line("backgammons", [chances.backgammon, chances.lose_backgammon], some_backgammons);
    Doc::joined([draws, gammons, backgammons].into_iter().flatten(), " ")
}

/// The writer's chances in one line, with how sure they are.
pub fn chances(language: Language, report: &Report, assessment: Assessment) -> Doc {
    let query = report.query;
    let chances = if query.viewpoint.writer == Who::Mover { assessment.chances } else { assessment.chances.flipped() };
    let source = if assessment.exact {
        "exact"
    } else if matches!(query.subject.checkers, Checkers::Pips(..)) {
        "ordinary"
    } else if report.depth.plies() < Depth::Full.plies() {
        "quick"
    } else {
        "engine"
    };
    let win = t!(language, "chances", win = language.percent(chances.win, 1), source = source);
    Doc::joined([win, gammons(language, query, chances)], " ")
}

/// The equity of each way in which a cube decision can go.
pub fn equity_table(language: Language, query: Query, decision: Decision) -> Doc {
    let [no_double, take, pass] =
        [decision.no_double, decision.double_take, 1.0].map(|equity| language.signed(equity, 3));
    let rows = t!(language, "equities", again = is_redouble(query), no = no_double, take = take, pass = pass);
    let mut rows: Vec<_> = rows.plain().lines().map(|row| Doc::text(row).cells()).collect();
    if decision.beavers {
        let equity = language.signed(decision.double_beaver(), 3);
        rows.push(t!(language, "equities-beaver", again = is_redouble(query), equity = equity).cells());
    }
    Doc::lines([t!(language, "equities-title", who = person(query, Who::Mover)), Doc::table(&rows)])
}

/// The equities, and what the tempting mistakes cost.
pub fn equities(language: Language, query: Query, advice: &Advice) -> Doc {
    let decision = advice.decision;
    let doubling = language.decimal(decision.doubling_error(), 3);
    // A pass is measured against the best answer, which may be a beaver.
    let taking = if decision.beaver() { 1.0 - decision.answered() } else { decision.taking_error() };
    let taking = language.decimal(taking, 3);
    let costs = [
        advice.tempts_doubler().then(|| t!(language, "cost-doubling", double = decision.double(), loss = doubling)),
        (advice.tempts_taker() || query.subject.doubled)
            .then(|| t!(language, "cost-taking", take = decision.take(), loss = taking)),
        decision.beaver().then(|| t!(language, "cost-no-beaver", loss = language.decimal(-decision.double_take, 3))),
    ];
    Doc::lines([equity_table(language, query, decision), Doc::joined(costs.into_iter().flatten(), " ")])
}

fn margin(language: Language, query: Query, margin: Margin) -> Doc {
    let line = |(who, change): (Who, Option<(u32, Action)>)| {
        let (pips, action) = change?;
        Some(t!(
            language,
            "margin",
            who = person(query, who),
            pips = pips,
            advice = names::action(language, query, action)
        ))
    };
    let lines = Doc::lines(Who::BOTH.into_iter().zip([margin.better, margin.worse]).filter_map(line));
    if lines.is_empty() { t!(language, "margin-none", pips = Margin::REACH) } else { lines }
}

/// All that `/cube` says.
pub fn details(language: Language, report: &Report, as_taker: bool) -> Doc {
    let query = report.query;
    let Some(assessment) = report.assessment() else { return race::verdict(language, report) };
    let found = report.cube_advice(assessment);
    let needs_take_point = |advice: &Advice| {
        query.subject.stakes.score().is_some()
            && (assessment.chances.gammon >= 0.05 || advice.action == Action::NoDouble)
    };
    let take_point = found.filter(needs_take_point).map(|advice| {
        t!(language, "take-point", needs = language.percent(advice.window.take_point_without_gammons, 0))
    });
    Doc::paragraphs([
        Doc::lines([answer(language, report, assessment, as_taker), chances(language, report, assessment)]),
        found.map(|advice| equities(language, query, &advice)).unwrap_or_default(),
        Doc::lines([take_point, report.margin().map(|found| margin(language, query, found))].into_iter().flatten()),
        race::wastage(language, report),
        rules::line(language, query.with_cube_allowed()),
    ])
}
