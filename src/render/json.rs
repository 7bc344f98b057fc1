//! Answers as JSON, for scripts. Pairs have the side on roll first.

use engine::cube::Assessment;
use engine::rollout::{Finding, Gap, RolledPlay};
use engine::{Chances, Ranked};
use nardy::{Doubling, Play, Position, Stakes, Who};
use serde_json::{Value, json};

use super::{Doc, Language, counting, errors, reasons, t, why};
use crate::coach::counting::{Count, Method, Zones};
use crate::coach::cube::Case;
use crate::coach::race_rules::Ruling;
use crate::coach::verdict::Lead;
use crate::coach::why::{Candidate, Reason};
use crate::report::Report;
use language::{Checkers, Query, Reading, ids, play, position_text, side_text};

/// Rounded, so that the noise of single precision is not printed.
pub(super) fn figure(number: impl Into<f64>) -> Value {
    json!((number.into() * 1e5).round() / 1e5 + 0.0)
}

pub fn error(code: &str, message: &Doc) -> Value {
    json!({"error": {"code": code, "message": message.plain()}})
}

/// What every answer has, and then `more`.
pub fn answer(language: Language, reading: &Reading, more: Value) -> Value {
    let query = reading.query;
    let (position, pips) = match query.subject.checkers {
        Checkers::Board(position) => (Some(position_text(position)), position.pips().to_vec()),
        Checkers::OneSide(_, side) => (Some(side_text(side)), vec![side.pips()]),
        Checkers::Pips(_, pips) => (None, pips.to_vec()),
    };
    let warnings = errors::warnings(language, reading)
        .into_iter()
        .map(|(code, text)| json!({"code": code, "message": text.plain()}));
    let mut answer = json!({
        "game": query.game(),
        "position": position,
        "pips": pips,
        "contact": query.position().is_some_and(Position::has_contact),
        "cube": query.subject.cube,
        "match": query.subject.stakes.score(),
        "jacoby": query.subject.stakes == Stakes::Money { jacoby: true },
        "rules": {
            "cube": query.has_cube(),
            "beavers": query.subject.rules.doubling == Doubling::Beavers,
            "koks": query.subject.rules.finish.koks,
            "last_roll": query.subject.rules.finish.last_roll.map(|who| if who == Who::Mover { "mine" } else { "theirs" }),
        },
        "dice": query.subject.dice,
        "warnings": warnings.collect::<Vec<_>>(),
    });
    if let (Value::Object(answer), Value::Object(more)) = (&mut answer, more) {
        answer.extend(more);
    }
    answer
}

pub fn pips(report: &Report) -> Value {
    let Some(pips) = report.query.pips() else { return Value::Null };
    let lead = Lead::of(pips, Who::Mover);
    let mut answer = json!({"verdict": lead.verdict.name(), "lead": lead.pips, "effective_lead": lead.effective});
    if let Some((xgid, gnu_id)) = ids::xgid(report.query).zip(ids::gnu_id(report.query)) {
        answer["xgid"] = xgid.into();
        answer["gnubg_id"] = gnu_id.into();
    }
    for ruling in report.rulings() {
        answer["formulas"][ruling.rule.name()] = formula(ruling);
    }
    answer
}

fn formula(ruling: Ruling) -> Value {
    let Ruling { double, redouble, take, .. } = ruling;
    let counts = ruling.counts.map(figure);
    let thresholds = ruling.thresholds.map(figure);
    let mut formula = json!({
        "double": double, "redouble": redouble, "take": take, "counts": counts, "figure": figure(ruling.figure), "thresholds": thresholds,
    });
    if let Some(win) = ruling.win {
        formula["win"] = figure(win);
    }
    formula
}

fn chances(chances: Chances) -> Value {
    json!({
        "win": figure(chances.win),
        "gammon": figure(chances.gammon),
        "backgammon": figure(chances.backgammon),
        "lose_gammon": figure(chances.lose_gammon),
        "lose_backgammon": figure(chances.lose_backgammon),
        "draw": figure(chances.draw),
    })
}

pub fn cube(report: &Report) -> Value {
    report.assessment().map_or(Value::Null, |assessment| assessed(report, assessment))
}

fn assessed(report: &Report, assessment: Assessment) -> Value {
    let decision = assessment.decision.map(|decision| {
        let mut told = json!({
            "double": decision.double(),
            "take": decision.take(),
            "no_double": figure(decision.no_double),
            "double_take": figure(decision.double_take),
            "take_point": report.take_point().map(|point| figure(point.dead)),
        });
        if decision.beavers {
            told["beaver"] = decision.beaver().into();
            told["double_beaver"] = figure(decision.double_beaver());
        }
        told
    });
    let mut answer = json!({"chances": chances(assessment.chances), "decision": decision});
    answer["chances"]["exact"] = assessment.exact.into();
    if let Some(effective) = report.effective_pips() {
        answer["effective_pips"] = json!(effective.map(figure));
    }
    answer
}

pub fn count(language: Language, count: &Count) -> Value {
    let Count { sides, method, .. } = *count;
    let told = |who: Who| {
        let side = sides[who.index()];
        let steps = count.routes[who.index()].steps.iter().map(|step| {
            let checkers: Vec<_> = step.checkers.each_checker().collect();
            let text = counting::step(counting::PointNames::own(language), step).plain();
            json!({"technique": step.technique, "checkers": checkers, "value": step.value(), "text": text})
        });
        let mut told = json!({"pips": side.pips(), "steps": steps.collect::<Vec<_>>()});
        if method == Method::Zones {
            told["zone_sum"] = Zones::of(side).sum.into();
            told["correction"] = Zones::of(side).correction.into();
        }
        told
    };
    let told: Vec<_> = Who::BOTH.into_iter().filter(|who| !sides[who.index()].is_empty()).map(told).collect();
    let mut answer = json!({"method": method.name(), "sides": told});
    if method == Method::Cancel {
        answer["lead"] = (i64::from(sides[1].pips()) - i64::from(sides[0].pips())).into();
    }
    answer
}

/// Scripts read `off` in either language.
fn play_name(language: Language, query: Query, play: &Play) -> String {
    play::text(play, query, [&t!(language, "play-bar").plain(), "off"])
}

pub fn plays(language: Language, report: &Report, position: Position) -> Value {
    let plays = report.plays().iter().map(|ranked| ranked_play(language, report.query, position, ranked));
    json!({"plays": plays.collect::<Vec<_>>()})
}

fn ranked_play(language: Language, query: Query, position: Position, ranked: &Ranked) -> Value {
    json!({
        "play": play_name(language, query, &ranked.play),
        "position": position_text(ranked.play.applied_to(position)),
        "equity": figure(ranked.equity),
        "chances": chances(ranked.chances),
    })
}

/// The fields of [`cube`] or of [`plays`] with a rollout's figures in them, and its margins under `rollout`.
pub fn rollout(language: Language, report: &Report, finding: &Finding, games: usize) -> Value {
    let gap = |gap: Gap| {
        let verdict = super::rollout::verdict_name(gap.verdict);
        json!({"gap": figure(gap.size.mean), "margin": figure(gap.size.margin), "verdict": verdict})
    };
    match *finding {
        Finding::Cube { assessment, win_margin, gaps } => {
            let [doubling, taking] = gaps.map_or([Value::Null, Value::Null], |gaps| gaps.map(gap));
            let mut answer = assessed(report, assessment);
            answer["rollout"] =
                json!({"games": games, "win_margin": figure(win_margin), "doubling": doubling, "taking": taking});
            answer
        }
        Finding::Plays { best, chances, equity, ref others } => {
            let Some(position) = report.query.position() else { return Value::Null };
            let searched = report.plays();
            let entry = |ranked| ranked_play(language, report.query, position, &ranked);
            let mut plays = vec![entry(Ranked { play: best, chances, equity: equity.mean, ..searched[0] })];
            let mut lowest = equity.mean;
            for &RolledPlay { play, chances, loss } in others {
                lowest = equity.mean - loss.size.mean;
                let mut rolled = entry(Ranked { play, chances, equity: lowest, ..searched[0] });
                rolled["rollout"] = gap(loss);
                plays.push(rolled);
            }
            // The plays that were not rolled out follow, as far behind the best as the search puts them.
            for &ranked in &searched[plays.len()..] {
                let equity = lowest.min(equity.mean - (searched[0].equity - ranked.equity));
                plays.push(entry(Ranked { equity, ..ranked }));
            }
            json!({"plays": plays, "rollout": {"games": games, "equity_margin": figure(equity.margin)}})
        }
    }
}

pub fn block(report: &Report) -> Value {
    let Some(mobility) = report.mobility() else { return Value::Null };
    let rolls = mobility.0.map(|(dice, usable)| json!({"dice": dice, "usable": usable}));
    json!({"usable": mobility.usable(), "loss": figure(mobility.loss()), "rolls": rolls})
}

pub fn shots(report: &Report) -> Value {
    let Some(shots) = report.shots(Who::Mover) else { return Value::Null };
    let blots = shots.blots.iter().map(|(point, rolls)| json!({"point": point, "hits": rolls.throws()}));
    json!({
        "hits": shots.rolls.throws(),
        "rolls": shots.rolls.dice().collect::<Vec<_>>(),
        "blots": blots.collect::<Vec<_>>(),
    })
}

pub fn why(language: Language, report: &Report, named: &[Play]) -> Value {
    if report.is_about_play() { why_play(language, report, named) } else { why_cube(language, report) }
}

/// Where the roll leaves no choice `other` is null, and so is `best` if nothing can move.
fn why_play(language: Language, report: &Report, named: &[Play]) -> Value {
    let query = report.query;
    let candidate = |candidate: Candidate| {
        json!({
            "play": play_name(language, query, &candidate.ranked.play),
            "position": position_text(candidate.position),
            "equity": figure(candidate.ranked.equity),
            "chances": chances(candidate.ranked.chances),
            "shots": candidate.shots,
        })
    };
    let Some((comparison, _)) = report.comparison(named) else {
        return json!({"best": report.best_candidate().map(candidate), "other": null, "loss": 0.0, "reasons": []});
    };
    let reason =
        |reason: Reason| json!({"code": reason.code(), "text": reasons::sentence(language, query, reason).plain()});
    json!({
        "best": candidate(comparison.best),
        "other": candidate(comparison.other),
        "loss": figure(comparison.loss()),
        "level": comparison.is_level(),
        "plan": comparison.dilemma.map(|dilemma| json!({
            "code": dilemma.idea.code(),
            "right": dilemma.is_right,
            "text": reasons::plan(language, query, &comparison).map(|text| text.plain()),
        })),
        "reasons": comparison.reasons.iter().copied().map(reason).collect::<Vec<_>>(),
        "concession": comparison.concession.map(reason),
    })
}

fn why_cube(language: Language, report: &Report) -> Value {
    let case = report.cube_case();
    let mut answer = cube(report);
    let told = case.map(|case| why::cube_reasons(language, report.query, &case)).unwrap_or_default();
    answer["reasons"] = told.into_iter().map(|(code, text)| json!({"code": code, "text": text.plain()})).collect();
    if let Some(Case { advice, market_losers, .. }) = case {
        answer["take_point"] = figure(advice.window.take_point);
        answer["doubling_point"] = json!(advice.window.doubling_point.map(figure));
        answer["market_losers"] = json!(market_losers);
    }
    answer
}
