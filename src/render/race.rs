//! The counts, the verdict with its plan, wastage and the rules of thumb.

use engine::cube::Action;
use nardy::{Owner, Who};

use super::{Doc, Language, names, person, plan, t};
use crate::coach::race_rules::{Rule, Ruling};
use crate::coach::verdict::ROLL_BONUS;
use crate::report::Report;
use language::Checkers;

/// Both counts and the gap, with no advice.
pub fn counts(language: Language, report: &Report) -> Doc {
    let Some(pips) = report.query.pips() else { return one_side(language, report) };
    let [mine, theirs] = report.query.viewpoint.writer.first(pips);
    Doc::lines([t!(language, "counts-title", mine = mine, theirs = theirs), gap(language, report)])
}

fn one_side(language: Language, report: &Report) -> Doc {
    t!(language, "one-side", pips = report.sides().unwrap_or_default()[0].pips())
}

/// The gap as a share and in rolls, and what the turn makes of it.
pub fn gap(language: Language, report: &Report) -> Doc {
    let Some(lead) = report.lead() else { return Doc::default() };
    let percent = language.decimal(lead.percent, 1);
    let rolls = language.decimal(lead.rolls(), 1);
    let gap = (lead.pips != 0).then(|| t!(language, "gap", pips = lead.pips.abs(), percent = percent, rolls = rolls));
    let roll = t!(
        language,
        "roll-worth",
        who = person(report.query, Who::Mover),
        worth = ROLL_BONUS,
        lead = lead.effective.signum(),
        pips = lead.effective.abs()
    );
    Doc::joined([gap.unwrap_or_default(), roll], " ")
}

/// Both counts in one line, with whose turn it is unless the dice tell.
pub fn figures(language: Language, report: &Report) -> Doc {
    let query = report.query;
    let Some(pips) = query.pips() else { return Doc::default() };
    let [mine, theirs] = query.viewpoint.writer.first(pips);
    let turn = query.subject.dice.is_none().then(|| t!(language, "counts-turn", who = person(query, Who::Mover)));
    Doc::joined([t!(language, "counts", mine = mine, theirs = theirs), turn.unwrap_or_default()], " ")
}

/// The verdict in bold, then the plan and the counts.
pub fn verdict(language: Language, report: &Report) -> Doc {
    match report.guidance() {
        Some(guidance) => Doc::lines([plan::guidance(language, report.query, guidance), figures(language, report)]),
        None => one_side(language, report),
    }
}

/// What each side of a race wastes, and why.
pub fn wastage(language: Language, report: &Report) -> Doc {
    let query = report.query;
    let (Some(sides), Some(waste), Some(effective)) = (report.sides(), report.waste(), report.effective_pips()) else {
        return Doc::default();
    };
    let line = |who: Who| {
        let side = sides[who.index()];
        let waste = waste[who.index()];
        let cause = match (waste.stacked.size(), waste.gaps.size()) {
            (0, 0) if side.checkers() < 6 => "few",
            (0, 0) => "even",
            (0, _) => "gaps",
            _ => "stacks",
        };
        let points = if cause == "gaps" { waste.gaps } else { waste.stacked };
        t!(
            language,
            "waste",
            who = person(query, who),
            cause = cause,
            count = points.size(),
            points = names::points(query, who, points),
            pips = side.pips(),
            effective = language.decimal(effective[who.index()], 1)
        )
    };
    Doc::lines(query.viewpoint.writer.first(Who::BOTH).map(line))
}

/// The 8-9-12 rule in one line, where the engine bears it out.
pub fn rule_in_brief(language: Language, report: &Report) -> Doc {
    let query = report.query;
    let Some(ruling) = report.rule_of_thumb() else { return Doc::default() };
    let advice = names::action(language, query, ruling.action(query.subject.cube.owner()));
    t!(
        language,
        "rules-brief",
        who = person(query, Who::Mover),
        lead = language.decimal(ruling.figure, 1),
        advice = advice
    )
}

/// Every rule with its working; those that differ from `truth` are marked.
pub fn rules(language: Language, report: &Report, truth: Option<Action>) -> Doc {
    let query = report.query;
    let rulings = report.rulings();
    let Some(first) = rulings.first() else { return t!(language, "rules-need-race") };
    let truth = truth.map(|truth| if truth == Action::TooGood { Action::DoublePass } else { truth });
    let entry = |ruling: &Ruling| {
        let [mine, theirs] = ruling.counts.map(|count| language.brief(count));
        let [double, redouble, take] = ruling.thresholds.map(|threshold| language.brief(threshold));
        // Keith's count is known by its own sign: the doubler's count less the other's.
        let figure = language.brief(if ruling.rule == Rule::Keith { -ruling.figure } else { ruling.figure });
        let win = language.percent(ruling.win.unwrap_or_default() as f32, 0);
        let key = format!("rule-{}", ruling.rule.name());
        let working = t!(
            language,
            &key,
            mine = mine,
            theirs = theirs,
            figure = figure,
            double = double,
            redouble = redouble,
            take = take,
            win = win
        );
        let action = ruling.action(query.subject.cube.owner());
        let differs = truth.is_some_and(|truth| truth != action);
        let advice = names::action(language, query, action);
        Doc::lines([
            t!(
                language,
                "rule-verdict",
                name = t!(language, &format!("{key}-name")),
                advice = advice,
                differs = differs
            ),
            working,
        ])
    };
    let notes = [
        truth.map(|truth| t!(language, "rules-truth", advice = names::action(language, query, truth))),
        query.subject.stakes.score().map(|_| t!(language, "rules-money-only")),
        (query.subject.cube.owner() == Owner::Theirs).then(|| t!(language, "rules-no-cube")),
        (!query.has_cube()).then(|| t!(language, "rules-cubeless")),
        query.starter().map(|_| t!(language, "rules-no-draws")),
        first.is_short_race().then(|| t!(language, "rules-short-race")),
        matches!(query.subject.checkers, Checkers::Pips(..)).then(|| t!(language, "rules-need-board")),
    ];
    let title = t!(language, "rules-title", who = person(query, Who::Mover));
    Doc::paragraphs(
        [Doc::lines([title].into_iter().chain(notes.into_iter().flatten()))]
            .into_iter()
            .chain(rulings.iter().map(entry)),
    )
}
