//! Chances and the cube decision in words.

use engine::Chances;
use engine::Depth;
use engine::cube::{Action, Assessment, Decision, NoCube};
use engine::race::Margin;
use nardy::{Cube, Game, Who};

use super::{Html, Language, person, race, t};
use crate::coach::verdict::Asset;
use crate::notation::{Query, Subject};
use crate::report::Report;

/// From this share of games, gammons are worth a word.
const MANY_GAMMONS: f32 = 0.25;

fn selector(action: Action) -> &'static str {
    match action {
        Action::NoDouble => "no",
        Action::DoubleTake => "take",
        Action::DoublePass => "pass",
        Action::TooGood => "good",
    }
}

fn is_redouble(query: Query) -> bool {
    query.cube.owner() != Cube::CENTERED.owner()
}

/// «дабл, тейк»
pub fn action_name(language: Language, query: Query, action: Action) -> Html {
    t!(language, "action", action = selector(action), again = is_redouble(query))
}

/// The decision in bold and one line of why. `as_taker` leads with take or pass.
pub fn advice(language: Language, report: &Report, assessment: Assessment, as_taker: bool) -> Html {
    let (query, who) = (report.query, person(report.query, Who::Mover));
    let Some(decision) = assessment.decision else {
        return match report.situation().and_then(NoCube::of) {
            Some(NoCube::Crawford) => t!(language, "no-cube-crawford"),
            Some(NoCube::Dead) => t!(language, "no-cube-dead", who = who),
            _ => t!(language, "no-cube-theirs", who = who),
        };
    };
    let action = decision.action();
    let title = if as_taker {
        t!(language, "answer", take = decision.take(), who = person(query, Who::Other))
    } else {
        t!(language, &format!("advice-{}", selector(action)), who = who, again = is_redouble(query))
    };
    Html::lines([title, why(language, report, assessment.chances, decision, as_taker)])
}

fn why(language: Language, report: &Report, chances: Chances, decision: Decision, as_taker: bool) -> Html {
    let (query, who) = (report.query, person(report.query, Who::Mover));
    let after_crawford = query.stakes.score().filter(|score| score.is_post_crawford());
    let takes = language.percent(1.0 - chances.win, 0);
    let needs = report.take_point().map_or(0.25, |point| point.live);
    let gammons = chances.gammon >= 0.05;
    let reason = match decision.action() {
        Action::DoublePass if after_crawford.is_some_and(|score| score.away()[0] % 2 == 0) && chances.win < 0.9 => {
            t!(language, "why-free-drop")
        }
        Action::DoubleTake if after_crawford.is_some() => t!(language, "why-post-crawford"),
        Action::TooGood => t!(language, "why-too-good", gammon = language.percent(chances.gammon, 0)),
        Action::NoDouble if as_taker => t!(language, "why-early"),
        Action::NoDouble if chances.win < 0.55 => t!(language, "why-no-edge"),
        Action::NoDouble => t!(language, "why-wait", close = decision.doubling_error() < 0.04),
        Action::DoubleTake if gammons => t!(language, "why-take-gammons", who = who, takes = takes),
        Action::DoublePass if gammons && 1.0 - chances.win > needs => {
            t!(language, "why-pass-gammons", who = who, takes = takes, gammon = language.percent(chances.gammon, 0))
        }
        Action::DoubleTake | Action::DoublePass => {
            t!(
                language,
                "why-take-point",
                who = who,
                takes = language.percent(1.0 - chances.win, 1),
                needs = language.percent(needs, 0),
                close = (1.0 - chances.win > needs) != decision.take()
            )
        }
    };
    let asset = query.position().filter(|position| position.has_contact() && chances.win > 0.6).and_then(Asset::of);
    let asset = asset.map(|asset| match asset {
        Asset::Attack(points) => t!(language, "asset-attack", points = points),
        Asset::Row(points) => t!(language, "asset-row", points = points, game = query.game().name()),
        Asset::Race(pips) => t!(language, "asset-race", pips = pips),
    });
    Html::joined([asset.unwrap_or_default(), reason], " ")
}

/// The writer's chances in one line, with how sure they are.
pub fn chances(language: Language, report: &Report, assessment: Assessment) -> Html {
    let query = report.query;
    let chances = if query.writer == Who::Mover { assessment.chances } else { assessment.chances.flipped() };
    let source = match query.subject {
        _ if assessment.exact => "exact",
        Subject::Pips(..) => "ordinary",
        _ if report.depth.plies() < Depth::Full.plies() => "quick",
        _ => "engine",
    };
    let win = t!(language, "chances", win = language.percent(chances.win, 1), source = source);
    let [mine, theirs] = [chances.gammon, chances.lose_gammon].map(|gammon| language.percent(gammon, 0));
    let gammons = (chances.gammon.max(chances.lose_gammon) >= 0.005)
        .then(|| t!(language, "gammons", mine = mine, theirs = theirs));
    let danger =
        (query.game() == Game::Long && chances.lose_gammon >= MANY_GAMMONS).then(|| t!(language, "mars-danger"));
    Html::joined([Some(win), gammons, danger].into_iter().flatten(), " ")
}

pub fn equities(language: Language, query: Query, decision: Decision) -> Html {
    let equity = |equity: f32| language.signed(equity, 3);
    let (no_double, take, pass) = (equity(decision.no_double), equity(decision.double_take), equity(1.0));
    let rows = t!(language, "equities", again = is_redouble(query), no = no_double, take = take, pass = pass);
    let rows: Vec<_> = rows.plain().lines().map(|row| Html::escaped(row).cells()).collect();
    let (doubling, taking) =
        (language.decimal(decision.doubling_error(), 3), language.decimal(decision.taking_error(), 3));
    let costs =
        t!(language, "costs", double = decision.double(), take = decision.take(), doubling = doubling, taking = taking);
    Html::lines([t!(language, "equities-title", who = person(query, Who::Mover)), Html::table(&rows), costs])
}

fn margin(language: Language, query: Query, margin: Margin) -> Html {
    let line = |(who, change): (Who, Option<(u32, Action)>)| {
        let (pips, action) = change?;
        Some(t!(
            language,
            "margin",
            who = person(query, who),
            pips = pips,
            advice = action_name(language, query, action)
        ))
    };
    let lines = Html::lines(Who::BOTH.into_iter().zip([margin.better, margin.worse]).filter_map(line));
    if lines.is_empty() { t!(language, "margin-none", pips = Margin::REACH) } else { lines }
}

/// All that `/cube` says.
pub fn details(language: Language, report: &Report, as_taker: bool) -> Html {
    let (query, Some(assessment)) = (report.query, report.assessment()) else { return race::verdict(language, report) };
    let take_point = report.take_point().filter(|_| query.stakes.score().is_some()).map(|point| {
        let (dead, live) = (language.percent(point.dead, 1), language.percent(point.live, 1));
        t!(language, "take-point", recube = dead != live, dead = dead, live = live)
    });
    Html::paragraphs([
        Html::lines([advice(language, report, assessment, as_taker), chances(language, report, assessment)]),
        assessment.decision.map(|decision| equities(language, query, decision)).unwrap_or_default(),
        Html::lines([take_point, report.margin().map(|found| margin(language, query, found))].into_iter().flatten()),
        race::wastage(language, report, report.effective_pips()),
    ])
}

/// A finished rollout of the cube decision.
pub fn rolled_out(language: Language, report: &Report, assessment: Assessment, games: usize, margin: f32) -> Html {
    let query = report.query;
    let chances = if query.writer == Who::Mover { assessment.chances } else { assessment.chances.flipped() };
    let [win, margin, mine, theirs] =
        [chances.win, margin, chances.gammon, chances.lose_gammon].map(|share| language.percent(share, 1));
    Html::paragraphs([
        Html::lines([
            advice(language, report, assessment, query.doubled),
            t!(language, "rollout-chances", games = games, win = win, margin = margin),
            t!(language, "gammons", mine = mine, theirs = theirs),
        ]),
        assessment.decision.map(|decision| equities(language, query, decision)).unwrap_or_default(),
    ])
}
