//! What a block costs, in words and tables.

use nardy::{Game, PIPS_IN_ALL_ROLLS, Who};

use super::picture::heat_map;
use super::{Html, Language, Page, person, t};
use crate::coach::block::{Block, Change, Mobility, Siege, WhatIf, what_ifs};
use crate::report::Report;

/// A change worth less than this many rolls is not worth advising.
const WORTH_A_WORD: f32 = 0.2;

/// The card's line about a block, if a side is really held.
pub fn line(language: Language, report: &Report) -> Html {
    let Some((blocked, block)) = report.block() else { return Html::default() };
    let (who, loss) = (person(report.query, blocked), block.mobility.loss());
    match report.query.game() {
        Game::Long if loss < 0.05 => t!(language, "block-line-later", who = who),
        Game::Long => t!(language, "block-line", who = who, loss = language.percent(loss, 0)),
        Game::Short if loss < 0.35 => Html::default(),
        Game::Short => t!(language, "block-line-short", who = who, loss = language.percent(loss, 0)),
    }
}

/// `/block`: the loss, the heat map of rolls, and the advice. Returns the tables too, for a second message.
pub fn pages(language: Language, report: &Report) -> (Page, Html) {
    let query = report.query;
    let Some((blocked, block)) = report.block() else {
        let usable = query.position().map_or(PIPS_IN_ALL_ROLLS, |position| Mobility::of(position).usable());
        return (t!(language, "block-none", usable = usable).into(), Html::default());
    };
    let (who, mobility) = (person(query, blocked), block.mobility);
    let title =
        t!(language, "block-title", who = who, loss = language.percent(mobility.loss(), 0), usable = mobility.usable());
    let picture = Some(heat_map(language, &mobility));
    if query.game() == Game::Short {
        return (Page { text: Html::lines([title, t!(language, "block-map-legend")]), picture }, Html::default());
    }
    let cases = what_ifs(&block, blocked, report.depth);
    let Some(now) = cases.first() else { return (Page { text: title, picture }, Html::default()) };
    let [by_count, by_play] = [now.siege.chance_by_count(), now.blocker_wins].map(|chance| language.percent(chance, 0));
    let summary = Html::lines([
        title,
        race_in_rolls(language, &now.siege),
        t!(
            language,
            "block-chances",
            engine = by_play,
            count = by_count,
            differ = (now.siege.chance_by_count() - now.blocker_wins).abs() > 0.1
        ),
    ]);
    let tables = [openings(language, report, blocked, &block), turns(language, &now.siege), changes(language, &cases)];
    (
        Page { text: Html::paragraphs([summary, advice(language, report, blocked, &block, &cases)]), picture },
        Html::paragraphs(tables),
    )
}

fn race_in_rolls(language: Language, siege: &Siege) -> Html {
    let [own, lost, total, blocker] = [siege.rolls[0], siege.lost(), siege.rolls[0] + siege.lost(), siege.rolls[1]]
        .map(|rolls| language.decimal(rolls, 1));
    t!(language, "block-race", own = own, lost = lost, total = total, blocker = blocker)
}

fn advice(language: Language, report: &Report, blocked: Who, block: &Block, cases: &[WhatIf]) -> Html {
    let now = &cases[0];
    let gain = |case: &WhatIf| now.lead() - case.lead();
    let find = |change| cases.iter().find(|case| case.change == change);
    let opening = block.best_opening();
    let point = report.query.number(blocked.flipped(), Game::Long.across(opening));
    let mut lines = vec![t!(language, "block-advice-open", point = point, rearmost = opening == block.near_edge())];
    let thin = now.siege.turns.iter().find(|turn| turn.open > 0 && turn.loss < 0.3);
    lines.extend(thin.map(|turn| t!(language, "block-advice-leave", open = turn.open)));
    // Stacks are compared by the engine's chances, which see what the count of rolls does not.
    let stacks = cases
        .iter()
        .filter(|case| matches!(case.change, Change::Stacks(_)))
        .min_by(|a, b| a.blocker_wins.total_cmp(&b.blocker_wins));
    if let Some(case @ WhatIf { change: Change::Stacks(count), .. }) = stacks.filter(|case| {
        case.blocker_wins < now.blocker_wins - 0.01 && now.siege.lost() - case.siege.lost() >= WORTH_A_WORD
    }) {
        let (saves, wins) =
            (language.decimal(now.siege.lost() - case.siege.lost(), 1), language.percent(1.0 - case.blocker_wins, 0));
        lines.push(t!(
            language,
            "block-advice-stacks",
            stacks = *count,
            pips = language.signed(case.pips, 0),
            saves = saves,
            wins = wins
        ));
    }
    let past = find(Change::OnePast).filter(|case| gain(case) >= WORTH_A_WORD);
    lines.extend(past.map(|case| t!(language, "block-advice-past", rolls = language.decimal(gain(case), 1))));
    let nearer = find(Change::Nearer).filter(|case| -gain(case) >= WORTH_A_WORD);
    lines.extend(nearer.map(|case| t!(language, "block-advice-nearer", rolls = language.decimal(-gain(case), 1))));
    Html::lines(lines)
}

fn table(title: Html, head: Html, rows: impl Iterator<Item = Vec<String>>) -> Html {
    Html::lines([title, Html::table(&[head.cells()].into_iter().chain(rows).collect::<Vec<_>>())])
}

fn openings(language: Language, report: &Report, blocked: Who, block: &Block) -> Html {
    let row = |(point, mobility): (u8, Mobility)| {
        let number = report.query.number(blocked.flipped(), Game::Long.across(point));
        vec![number.to_string(), mobility.usable().to_string(), language.percent(mobility.loss(), 0)]
    };
    table(t!(language, "block-openings"), t!(language, "block-openings-head"), block.openings().into_iter().map(row))
}

fn turns(language: Language, siege: &Siege) -> Html {
    let mut sum = 0.0;
    let rows = siege.turns.iter().zip(1..).map(|(turn, number): (_, u32)| {
        sum += turn.loss;
        vec![number.to_string(), turn.open.to_string(), language.percent(turn.loss, 0), language.decimal(sum, 1)]
    });
    table(t!(language, "block-turns"), t!(language, "block-turns-head"), rows)
}

fn changes(language: Language, cases: &[WhatIf]) -> Html {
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
    Html::lines([
        table(t!(language, "block-changes"), t!(language, "block-changes-head"), cases.iter().map(row)),
        t!(language, "block-changes-legend"),
    ])
}
