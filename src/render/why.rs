//! «Почему?»: two plays side by side, or the case for a cube decision.

use engine::cube::Action;
use engine::{BLUNDER, Chances, ERROR, Ranked};
use nardy::{Play, Who};

use super::picture::{Board, pair};
use super::{Html, Language, Page, Style, cube, errors, names, person, plays, race, reasons, t};
use crate::coach::cube::{Advice, Asset, AtScore, Case, ScoreEffect};
use crate::coach::rolls::THROWS;
use crate::coach::why::{Candidate, Cause, Comparison, Gammons};
use crate::notation::{Query, Subject, quote};
use crate::report::{Misnamed, Report};

/// A sentence of an explanation, with its name in the JSON.
pub type Told = (&'static str, Html);

/// With dice, the plays that are `named` or else the best two; without, the cube. `as_taker` leads with take or pass.
pub fn page(style: Style, report: &Report, named: &[Play], as_taker: bool) -> Page {
    if !report.is_about_play() {
        return of_cube(style, report, as_taker);
    }
    match report.comparison(named) {
        Some((comparison, better_than_both)) => of_plays(style, report.query, &comparison, better_than_both),
        None => of_forced_play(style, report),
    }
}

/// Why `piece` names no play, with a legal one as the example.
pub fn misnamed(language: Language, report: &Report, piece: &str, misnamed: Misnamed) -> Html {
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
pub fn reasons(language: Language, query: Query, comparison: &Comparison) -> Vec<Html> {
    comparison.reasons.iter().map(|&reason| reasons::sentence(language, query, reason)).collect()
}

/// `better_than_both` is the roll's best play, if it is neither of those compared.
fn of_plays(style: Style, query: Query, comparison: &Comparison, better_than_both: Option<Ranked>) -> Page {
    let language = style.language;
    let candidates = [comparison.best, comparison.other];
    let [best, other] = candidates.map(|candidate| plays::name(language, query, &candidate.ranked.play));
    let dice = query.dice.map(names::dice).unwrap_or_default();
    let level = comparison.is_level();
    let title = t!(language, "why-title", dice = dice, best = best.as_str(), other = other.as_str(), level = level);
    let bullet = |sentence: Html| t!(language, "why-bullet", reason = sentence);
    let mut explanation = Html::lines(reasons(language, query, comparison).into_iter().map(bullet));
    if explanation.is_empty() && !level {
        explanation = t!(language, "why-no-reason");
    }
    let concession = comparison.concession.filter(|_| !comparison.reasons.is_empty()).map(|merit| {
        let sentence = reasons::sentence(language, query, merit);
        Html::lines([t!(language, "why-concession", play = other.as_str()), bullet(sentence)])
    });
    let third = better_than_both
        .map(|ranked| t!(language, "why-better-than-both", play = plays::name(language, query, &ranked.play)));
    let cause = query.situation().and_then(|situation| Cause::of(situation, candidates.map(|one| one.ranked)));
    let cause = cause.map(|cause| self::cause(language, query, cause));
    let is_renumbered = query.writer == Who::Other && query.shared.is_none();
    let numbering = is_renumbered.then(|| t!(language, "why-their-numbers"));
    let text = Html::paragraphs([
        Html::lines([
            title,
            difference(language, query, comparison),
            cause.unwrap_or_default(),
            numbering.unwrap_or_default(),
        ]),
        explanation,
        concession.unwrap_or_default(),
        chances(language, query, candidates),
        third.unwrap_or_default(),
    ]);
    let board = |query| Board { numbered_for: Who::Mover, ..Board::new(style, query) };
    let drawn = |(candidate, place): (Candidate, u8)| {
        let play = candidate.ranked.play;
        let title = t!(language, "why-picture", place = place, play = plays::name(language, query, &play)).plain();
        let after = Query { subject: Subject::Board(candidate.position), dice: None, ..query };
        let mut picture = Board { arrows: plays::arrows(&play), ..board(query) }.picture()?;
        // A diagram has no arrows, so it shows the board after the play.
        picture.text = board(after).picture()?.text;
        Some((title, picture))
    };
    let boards = drawn((comparison.best, 1)).zip(drawn((comparison.other, 2)));
    Page { text, picture: boards.map(|(first, second)| pair([first, second])) }
}

/// Why a loss is larger than the chances to win would make it.
pub fn cause(language: Language, query: Query, cause: Cause) -> Html {
    let gammons = cause.gammons.map(|gammons| {
        let (Gammons::Won(shares) | Gammons::Lost(shares)) = gammons;
        let [best, other] = shares.map(|share| language.percent(share, 1));
        let won = matches!(gammons, Gammons::Won(_));
        t!(language, "why-cause-gammons", fewer = cause.wins_less, won = won, best = best, other = other)
    });
    let what = if query.stakes.score().is_some() { "score" } else { "cube" };
    let cube = cause.cube.then(|| t!(language, "why-cause-cube", alone = gammons.is_none(), what = what));
    Html::joined(gammons.into_iter().chain(cube), " ")
}

fn difference(language: Language, query: Query, comparison: &Comparison) -> Html {
    let size = match comparison.loss() {
        _ if comparison.is_cashed() => return t!(language, "why-cashed", who = person(query, Who::Mover)),
        _ if comparison.will_cash() => return t!(language, "why-will-cash", who = person(query, Who::Mover)),
        _ if comparison.is_level() => "level",
        BLUNDER.. => "blunder",
        ERROR.. => "error",
        _ => "small",
    };
    t!(language, "why-difference", size = size, loss = language.decimal(comparison.loss(), 3))
}

fn chances(language: Language, query: Query, candidates: [Candidate; 2]) -> Html {
    let all = candidates.map(|candidate| candidate.ranked.chances);
    let has_gammons = all.iter().any(|chances| chances.gammon.max(chances.lose_gammon) >= 0.005);
    let shares = all.map(|chances| [chances.win, chances.gammon, chances.lose_gammon]);
    let row = |(index, label): (usize, String)| {
        [label].into_iter().chain(shares.map(|shares| language.percent(shares[index], 1))).collect()
    };
    let labels = t!(language, "why-rows").cells().into_iter().take(if has_gammons { 3 } else { 1 });
    let rows: Vec<_> = [t!(language, "why-head").cells()].into_iter().chain(labels.enumerate().map(row)).collect();
    Html::lines([
        t!(language, "why-chances", who = person(query, Who::Mover)),
        Html::table(&rows),
        rarer(language, query, all),
    ])
}

/// The draws and the кокс after each play, for which the table has no room.
fn rarer(language: Language, query: Query, all: [Chances; 2]) -> Html {
    let koks = query.rules.finish.koks;
    let lines = [
        ("draw", all.map(|chances| chances.draw), true),
        ("won", all.map(|chances| chances.backgammon), koks),
        ("lost", all.map(|chances| chances.lose_backgammon), koks),
    ];
    let real =
        lines.into_iter().filter(|&(_, [first, second], is_played)| is_played && first.max(second) >= cube::SOME_DRAWS);
    Html::lines(real.map(|(what, shares, _)| {
        let [first, second] = shares.map(|share| language.percent(share, 1));
        t!(language, "why-rarer", what = what, first = first, second = second)
    }))
}

/// A roll that leaves no choice.
fn of_forced_play(style: Style, report: &Report) -> Page {
    let page = plays::page(style, report, 1);
    Page { text: Html::lines([page.text, t!(style.language, "why-forced")]), ..page }
}

/// The cube decision and the case for it; where there is no case to make, the plan.
fn of_cube(style: Style, report: &Report, as_taker: bool) -> Page {
    let language = style.language;
    let lead = report.assessment().map(|assessment| {
        Html::lines([cube::advice(language, report, assessment, as_taker), cube::chances(language, report, assessment)])
    });
    let body = match report.cube_case().filter(|case| case.advice.chances.win >= 0.5) {
        Some(case) => {
            let bullet = |(_, sentence): Told| t!(language, "why-bullet", reason = sentence);
            Html::lines(cube_reasons(language, report.query, &case).into_iter().map(bullet))
        }
        None => race::verdict(language, report),
    };
    Page {
        text: Html::paragraphs([lead.unwrap_or_default(), body]),
        picture: Board::new(style, report.query).picture(),
    }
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

fn asset(language: Language, query: Query, asset: Asset) -> Html {
    let who = person(query, Who::Mover);
    match asset {
        Asset::Attack(points) => t!(language, "asset-attack", who = who, points = points),
        Asset::Row(points) => t!(language, "asset-row", who = who, points = points, game = query.game().name()),
        Asset::Race(pips) => t!(language, "asset-race", who = who, pips = pips),
    }
}

fn window(language: Language, query: Query, advice: &Advice) -> Html {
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

fn gammons(language: Language, advice: &Advice) -> Option<Html> {
    let window = advice.window;
    let [with, without] =
        [window.take_point, window.take_point_without_gammons].map(|point| language.percent(point, 0));
    let gammon = language.percent(advice.chances.gammon, 0);
    window.do_gammons_matter().then(|| t!(language, "why-gammon-cost", gammon = gammon, with = with, without = without))
}

fn at_score(language: Language, query: Query, advice: &Advice, score: &AtScore) -> Vec<Told> {
    let who = person(query, Who::Mover);
    let [mine, theirs] = query.writer.first(score.away);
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
    let for_writer = |chance: f32| if query.writer == Who::Mover { chance } else { 1.0 - chance };
    let [no, take, pass] = score.match_chances.map(|chance| language.percent(for_writer(chance), 1));
    vec![
        ("money", money),
        ("score", Html::joined([away, effect.unwrap_or_default()], " ")),
        ("match_chances", t!(language, "why-match-chances", no = no, take = take, pass = pass)),
    ]
}
