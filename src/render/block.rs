//! What a block costs, in words and tables.

use nardy::{BAR, Game, PIPS_IN_ALL_ROLLS, Point, Who};

use super::picture::heat_map;
use super::{Doc, Language, Page, person, t};
use crate::coach::block::{Change, Mobility, Siege, Study, Tip, WhatIf};
use crate::report::Report;
use language::Query;

/// The card's line about a block, if a side is really held. One on the bar is told of in the plan.
pub fn line(language: Language, report: &Report) -> Doc {
    let Some((blocked, block)) = report.block() else { return Doc::default() };
    let who = person(report.query, blocked);
    let loss = block.mobility.loss();
    match report.query.game() {
        Game::Long if loss < 0.05 => t!(language, "block-line-later", who = who),
        Game::Short if loss < 0.35 || block.position.mover().on(BAR) > 0 => Doc::default(),
        game => t!(language, "block-line", who = who, game = game.name(), loss = language.percent(loss, 0)),
    }
}

/// `/block`: the loss, the heat map of rolls, and the advice. Returns the tables too, for a second message.
pub fn pages(language: Language, report: &Report) -> (Page, Doc) {
    let query = report.query;
    let Some((blocked, block)) = report.block() else {
        let usable = report.mobility().map_or(PIPS_IN_ALL_ROLLS, |mobility| mobility.usable());
        return (t!(language, "block-none", usable = usable).into(), Doc::default());
    };
    let who = person(query, blocked);
    let mobility = block.mobility;
    let title =
        t!(language, "block-title", who = who, loss = language.percent(mobility.loss(), 0), usable = mobility.usable());
    let picture = Some(heat_map(language, &mobility));
    let Some(study) = report.block_study() else {
        return (Page { text: Doc::lines([title, t!(language, "block-map-legend")]), picture }, Doc::default());
    };
    let now = study.now();
    let for_writer = |blockers: f32| if blocked == query.viewpoint.writer { 1.0 - blockers } else { blockers };
    let [by_count, by_play] = [now.siege.chance_by_count(), now.blocker_wins].map(for_writer);
    let chances = t!(
        language,
        "block-chances",
        engine = language.percent(by_play, 0),
        count = language.percent(by_count, 0),
        differ = (by_count - by_play).abs() > 0.1
    );
    let summary = Doc::lines([title, race_in_rolls(language, who, &now.siege), chances]);
    let tips = Doc::lines(study.tips.iter().map(|&found| tip(language, query, blocked, found)));
    let tables =
        [openings(language, query, blocked, &study), turns(language, &now.siege), changes(language, &study.cases)];
    (Page { text: Doc::paragraphs([summary, tips]), picture }, Doc::paragraphs(tables))
}

fn race_in_rolls(language: Language, who: &str, siege: &Siege) -> Doc {
    // Rounded first, so that the figures add up as they are shown.
    let [own, lost, blocker] =
        [siege.rolls[0], siege.lost(), siege.rolls[1]].map(|rolls| (10.0 * rolls).round() / 10.0);
    let [own, lost, total, blocker] = [own, lost, own + lost, blocker].map(|rolls| language.decimal(rolls, 1));
    t!(language, "block-race", who = who, own = own, lost = lost, total = total, blocker = blocker)
}

/// The writer's number for a point of the block.
fn blockers_point(query: Query, blocked: Who, point: Point) -> Point {
    query.number(
        query.viewpoint.writer,
        if blocked == query.viewpoint.writer { Game::Long.across(point) } else { point },
    )
}

fn tip(language: Language, query: Query, blocked: Who, tip: Tip) -> Doc {
    let who = person(query, blocked);
    match tip {
        Tip::Open { point, is_rearmost } => {
            t!(
                language,
                "block-advice-open",
                who = who,
                point = blockers_point(query, blocked, point),
                rearmost = is_rearmost
            )
        }
        Tip::Leave(open) => t!(language, "block-advice-leave", who = who, open = open),
        Tip::Stacks { stacks, wins, pips, rolls } => {
            let [now, then] = wins.map(|win| language.percent(win, 0));
            // Checkers cannot go back, so stacks that would add pips had to be kept earlier.
            let is_late = pips > 0;
            let rolls = language.decimal(rolls, 1);
            t!(
                language,
                "block-advice-stacks",
                who = who,
                stacks = stacks,
                now = now,
                then = then,
                rolls = rolls,
                late = is_late
            )
        }
        Tip::Past(rolls) => t!(language, "block-advice-past", who = who, rolls = language.decimal(rolls, 1)),
        Tip::Nearer(rolls) => t!(language, "block-advice-nearer", who = who, rolls = language.decimal(rolls, 1)),
    }
}

fn table(title: Doc, head: Doc, rows: impl Iterator<Item = Vec<String>>) -> Doc {
    Doc::lines([title, Doc::table(&[head.cells()].into_iter().chain(rows).collect::<Vec<_>>())])
}

fn openings(language: Language, query: Query, blocked: Who, study: &Study) -> Doc {
    let row = |(point, mobility): &(Point, Mobility)| {
        vec![
            blockers_point(query, blocked, *point).to_string(),
            mobility.usable().to_string(),
            language.percent(mobility.loss(), 0),
        ]
    };
    table(t!(language, "block-openings"), t!(language, "block-openings-head"), study.openings.iter().map(row))
}

fn turns(language: Language, siege: &Siege) -> Doc {
    let mut sum = 0.0;
    let rows = siege.turns.iter().zip(1..).map(|(turn, number): (_, u32)| {
        sum += turn.loss;
        vec![number.to_string(), turn.open.to_string(), language.percent(turn.loss, 0), language.decimal(sum, 1)]
    });
    table(t!(language, "block-turns"), t!(language, "block-turns-head"), rows)
}

fn changes(language: Language, cases: &[WhatIf]) -> Doc {
    let row = |case: &WhatIf| {
        let name = match case.change {
            Change::Nothing => t!(language, "block-as-is"),
            Change::Stacks(stacks) => t!(language, "block-stacks", stacks = stacks),
            Change::OnePast => t!(language, "block-one-past"),
            Change::Nearer => t!(language, "block-nearer"),
            Change::Farther => t!(language, "block-farther"),
        };
        vec![
            name.plain(),
            language.signed(case.pips, 0),
            language.decimal(case.siege.lost(), 1),
            language.percent(case.blocker_wins, 0),
        ]
    };
    Doc::lines([
        table(t!(language, "block-changes"), t!(language, "block-changes-head"), cases.iter().map(row)),
        t!(language, "block-changes-legend"),
    ])
}
