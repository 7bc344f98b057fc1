//! The counts, the verdict with its plan, wastage and the rules of thumb.

use engine::cube::Action;
use engine::race::Waste;
use nardy::{Owner, Points, Who};

use super::{Html, Language, cube, person, t};
use crate::coach::race_rules::{Rule, Ruling, SHORT_RACE};
use crate::coach::verdict::{Lead, Plan, ROLL_BONUS};
use crate::notation::Subject;
use crate::report::Report;

/// Both counts and the gap, with no advice.
pub fn counts(language: Language, report: &Report) -> Html {
    let query = report.query;
    let Some(pips) = query.pips() else { return one_side(language, report) };
    let (lead, [mine, theirs]) = (Lead::of(pips, query.writer), query.writer.first(pips));
    Html::lines([t!(language, "counts-title", mine = mine, theirs = theirs), gap(language, report, lead)])
}

fn one_side(language: Language, report: &Report) -> Html {
    t!(language, "one-side", pips = report.sides().unwrap_or_default()[0].pips())
}

fn gap(language: Language, report: &Report, lead: Lead) -> Html {
    let roll = t!(
        language,
        "roll-worth",
        who = person(report.query, Who::Mover),
        worth = ROLL_BONUS,
        effective = language.signed(lead.effective, 0),
    );
    if lead.pips == 0 {
        return roll;
    }
    let (percent, rolls) = (language.decimal(lead.percent, 1), language.decimal(lead.rolls(), 1));
    Html::joined([t!(language, "gap", pips = lead.pips.abs(), percent = percent, rolls = rolls), roll], " ")
}

/// The verdict in bold, then the plan and the figures. In long nardy it allows for a block.
pub fn verdict(language: Language, report: &Report) -> Html {
    let query = report.query;
    let Some(pips) = query.pips() else { return one_side(language, report) };
    let (lead, [mine, theirs]) = (Lead::of(pips, query.writer), query.writer.first(pips));
    let figures =
        Html::joined([t!(language, "counts", mine = mine, theirs = theirs), gap(language, report, lead)], " ");
    if let Some((blocked, siege)) = report.siege().filter(|(_, siege)| siege.lost() >= 0.5) {
        let with_block = Lead::of(siege.pips(), query.writer);
        let title = t!(
            language,
            "verdict-block",
            verdict = with_block.verdict.name(),
            rolls = language.decimal(with_block.rolls(), 1)
        );
        return Html::lines([title, t!(language, "plan-block", who = person(query, blocked)), figures]);
    }
    let plan = query.position().map(|position| Plan::of(position.seen_by(query.writer), lead.verdict));
    let kind = match plan {
        _ if !report.has_contact() => "race",
        Some(Plan::GoHome) => "race",
        _ => query.game().name(),
    };
    let title = t!(language, &format!("verdict-{}", lead.verdict.name()), pips = lead.pips.abs(), kind = kind);
    Html::lines([title, plan.map(|plan| advice(language, report, plan)).unwrap_or_default(), figures])
}

fn advice(language: Language, report: &Report, plan: Plan) -> Html {
    match plan {
        Plan::BearIn => t!(language, "plan-bear-in"),
        Plan::BearOff => t!(language, "plan-bear-off"),
        Plan::Enter => t!(language, "plan-enter"),
        Plan::Escape => t!(language, "plan-escape"),
        Plan::Clear => t!(language, "plan-clear"),
        Plan::Develop => t!(language, "plan-develop"),
        Plan::HoldAnchor(point) => {
            t!(language, "plan-hold-anchor", point = report.query.number(report.query.writer, point))
        }
        Plan::MakeAnchor => t!(language, "plan-make-anchor"),
        Plan::Linger => t!(language, "plan-linger"),
        Plan::Contain => t!(language, "plan-contain"),
        Plan::LeaveHead => t!(language, "plan-leave-head"),
        Plan::Slip => t!(language, "plan-slip"),
        Plan::BuildBlock => t!(language, "plan-build-block"),
        Plan::GoHome => t!(language, "plan-go-home"),
    }
}

/// Where each side's wastage comes from; with `effective` counts, also how much it is.
pub fn wastage(language: Language, report: &Report, effective: Option<[f32; 2]>) -> Html {
    let query = report.query;
    let Some(position) = query.position().filter(|position| !position.has_contact()) else { return Html::default() };
    let line = |who: Who| {
        let side = position.sides()[who.index()];
        let waste = Waste::of(side);
        let list =
            |points: Points| points.map(|point| query.number(who, point).to_string()).collect::<Vec<_>>().join(", ");
        let cause = match (waste.stacked.size(), waste.gaps.size()) {
            (0, 0) if side.checkers() < 6 => t!(language, "waste-few"),
            (0, 0) => t!(language, "waste-even"),
            (_, 0) => t!(language, "waste-stacks", stacks = list(waste.stacked)),
            (0, _) => t!(language, "waste-gaps", gaps = list(waste.gaps)),
            _ => t!(language, "waste-both", stacks = list(waste.stacked), gaps = list(waste.gaps)),
        };
        match effective.map(|effective| effective[who.index()]) {
            Some(pips) => {
                let (wasted, pips) = (language.decimal(pips - side.pips() as f32, 1), language.decimal(pips, 1));
                t!(language, "waste-effective", who = person(query, who), pips = pips, wasted = wasted, cause = cause)
            }
            None => t!(language, "waste", who = person(query, who), cause = cause),
        }
    };
    Html::lines(query.writer.first(Who::BOTH).map(line))
}

/// A rule's advice for the cube as it stands.
fn action(report: &Report, ruling: &Ruling) -> Action {
    match (if report.query.cube.owner() == Owner::Center { ruling.double } else { ruling.redouble }, ruling.take) {
        (false, _) => Action::NoDouble,
        (true, true) => Action::DoubleTake,
        (true, false) => Action::DoublePass,
    }
}

/// The 8-9-12 rule and Kleinman's chance in one line, for a money race in which the side on roll may double.
pub fn rules_in_brief(language: Language, report: &Report) -> Html {
    let rulings = report.rulings();
    let [percent, kleinman, classic, ..] = rulings[..] else { return Html::default() };
    let query = report.query;
    if query.stakes.score().is_some() || query.cube.owner() == Owner::Theirs || percent.figure < 0.0 {
        return Html::default();
    }
    let advice = |ruling| cube::action_name(language, query, action(report, ruling));
    let win = kleinman.win.unwrap_or_default() as f32;
    let win = language.percent(if query.writer == Who::Mover { win } else { 1.0 - win }, 0);
    let mut parts = vec![t!(
        language,
        "rules-brief",
        lead = language.decimal(percent.figure, 1),
        advice = advice(&percent),
        win = win
    )];
    if percent.counts[0] < f64::from(SHORT_RACE) {
        parts.push(t!(language, "rules-short-race"));
    } else if action(report, &percent) != action(report, &classic) {
        parts.push(t!(
            language,
            "rules-brief-classic",
            lead = language.decimal(classic.figure, 1),
            advice = advice(&classic)
        ));
    }
    Html::joined(parts, " ")
}

/// Every rule with its working; those that differ from `truth` are marked.
pub fn rules(language: Language, report: &Report, truth: Option<Action>) -> Html {
    let (query, rulings) = (report.query, report.rulings());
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
        let (advice, differs) = (action(report, ruling), truth.is_some_and(|truth| truth != action(report, ruling)));
        let advice = cube::action_name(language, query, advice);
        Html::lines([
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
        truth.map(|truth| t!(language, "rules-truth", advice = cube::action_name(language, query, truth))),
        query.stakes.score().map(|_| t!(language, "rules-money-only")),
        (query.cube.owner() == Owner::Theirs).then(|| t!(language, "rules-no-cube")),
        (first.counts[0] < f64::from(SHORT_RACE)).then(|| t!(language, "rules-short-race")),
        matches!(query.subject, Subject::Pips(..)).then(|| t!(language, "rules-need-board")),
    ];
    let title = t!(language, "rules-title", who = person(query, Who::Mover));
    Html::paragraphs(
        [Html::lines([title].into_iter().chain(notes.into_iter().flatten()))]
            .into_iter()
            .chain(rulings.iter().map(entry)),
    )
}
