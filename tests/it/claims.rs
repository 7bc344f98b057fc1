//! No sentence that makes a claim goes against the figures beside it, on played positions and bare counts.
//!
//! Each `match` here names every variant, so a new kind of sentence needs a check before the tests compile.

use std::collections::BTreeSet;

use engine::cube::Action;
use engine::{BLUNDER, Depth, ERROR};
use fastrand::Rng;
use language::{Checkers, Query};
use nardy::{BAR, Cube, Game, HEAD, Owner, Position, Score, Stakes, Who};
use pipbot::internals::coach::cube::{Advice, Ground};
use pipbot::internals::coach::kind::Kind;
use pipbot::internals::coach::plan::{Guidance, Plan, Standing};
use pipbot::internals::coach::verdict::Verdict;
use pipbot::internals::coach::why::Gap;
use pipbot::internals::render::{Language, cube, race};
use pipbot::internals::report::Report;

use crate::support::games;

/// Of each game.
const POSITIONS: usize = 1500;
const COUNTS: usize = 700;
const DEPTH: Depth = Depth::Plies(0);

/// The query from either side's point of view, for money or at a score, with the cube anywhere.
fn varied(query: Query, random: &mut Rng) -> Query {
    let score = Score::new([random.u32(..7), random.u32(..7)], 7, false).unwrap();
    let stakes = if random.u8(..3) == 0 { Stakes::Match(score) } else { Stakes::MONEY };
    let owned = Cube::new(2, if random.bool() { Owner::Mine } else { Owner::Theirs }).unwrap();
    let cube = if random.u8(..4) == 0 && !score.is_post_crawford() { owned } else { Cube::CENTERED };
    query.with_stakes(stakes).with_cube(cube).written_by(Who::BOTH[random.usize(..2)])
}

/// The kinds of claim that have been met, and the false ones among them.
#[derive(Default)]
struct Claims {
    met: BTreeSet<String>,
    faults: Vec<String>,
}

impl Claims {
    fn check(&mut self, claim: impl std::fmt::Debug, holds: bool, context: impl Fn() -> String) {
        let claim = format!("{claim:?}");
        self.met.insert(claim.split(|c: char| !c.is_alphabetic()).next().unwrap().to_owned());
        self.faults.extend((!holds).then(|| format!("{claim} in {}", context())));
    }

    #[track_caller]
    fn assert_true(&self, least_kinds: usize) {
        assert!(self.faults.is_empty(), "{} false claims:\n{}", self.faults.len(), self.faults.join("\n"));
        assert!(self.met.len() >= least_kinds, "{:?}", self.met);
    }
}

/// `win` is the writer's, and `position` has the writer first.
fn standing_holds(Guidance { lead, standing, .. }: Guidance, position: Position, win: f32, is_on_roll: bool) -> bool {
    let fits = |verdict| match verdict {
        Verdict::Ahead => win >= 0.47,
        Verdict::Even => (0.42..=0.58).contains(&win),
        Verdict::Behind => win <= 0.53,
    };
    let [mine, theirs] = position.pips().map(|pips| pips as i32);
    let tells_the_pips = match lead.verdict {
        Verdict::Ahead => lead.pips > 0,
        Verdict::Even => lead.pips.abs() <= 13,
        Verdict::Behind => lead.pips < 0,
    };
    let stays = position.has_contact() && fits(lead.verdict);
    let holds = match standing {
        Standing::Drawish => false,
        Standing::Plain => fits(lead.verdict),
        Standing::Run | Standing::TooEarlyToRun => stays && lead.pips > 0 && position.mover().on(BAR) == 0,
        Standing::KeepContact | Standing::TooLateToWait => stays && lead.pips < 0,
        Standing::ByTurn => !position.has_contact() && lead.pips.abs() <= 8 && is_on_roll == (win > 0.5),
        Standing::Better => win > 0.53 && lead.verdict != Verdict::Ahead,
        Standing::Worse => win < 0.47 && lead.verdict != Verdict::Behind,
        Standing::ByRolls { is_favourite, .. } => is_favourite == (win > 0.5) && mine.max(theirs) <= 70,
        Standing::WithBlock(lead) => fits(lead.verdict),
    };
    holds && tells_the_pips && lead.pips == theirs - mine
}

/// `position` has the advised side first.
fn plan_holds(plan: Plan, position: Position, win: f32, gammoned: f32) -> bool {
    let [side, other] = position.sides();
    let has_contact = position.has_contact();
    let closed = |side: nardy::Side| side.made().within(1, 6).size();
    let row = |position: Position| {
        position.game().closed_by(position.mover()).within(1, position.other().rear()).longest_row().size()
    };
    let has_back_checkers = side.rear() >= 18;
    match plan {
        Plan::BearIn => !has_contact && !side.is_home(),
        Plan::BearOff => side.is_home(),
        Plan::Finish(_) => !has_contact && side.checkers() <= 2,
        Plan::SaveGammon | Plan::SaveBackgammon | Plan::SaveKoks | Plan::RiskGammon => win < 0.1 && gammoned > 0.0,
        Plan::ShutOut => side.on(BAR) > 0 && closed(other) == 6,
        Plan::Enter(throws) | Plan::EnterAndAnchor(throws) => side.on(BAR) > 0 && throws > 0,
        Plan::EnterAndSave(_) => side.on(BAR) > 0 && win < 0.1,
        Plan::FightForFivePoints => side.on(5) < 2 && other.on(5) < 2,
        Plan::Develop => has_contact && !side.is_home(),
        Plan::Hit(throws) => throws >= 10 && other.blots().size() > 0,
        Plan::Escape => has_back_checkers && win >= 0.5 && side.pips() < other.pips(),
        Plan::LeaveLater(point) | Plan::HoldAnchor(point) => has_contact && point >= 18 && side.on(point) >= 2,
        Plan::ComeHome => has_contact && !has_back_checkers,
        Plan::ClearFromRear(point) => has_contact && side.rear() == point,
        Plan::MakeAnchor => side.above(17).checkers() > 1 && side.made().within(18, HEAD).size() == 0,
        Plan::Linger | Plan::Leave => has_contact && has_back_checkers && side.pips() > other.pips(),
        Plan::Contain => has_contact && other.rear() >= 18,
        Plan::Trap => has_contact && other.borne_off() > 0,
        Plan::Attack { closed: points, next, .. } => other.on(BAR) > 0 && points == closed(side) && side.on(next) < 2,
        Plan::ClosedBoard => other.on(BAR) > 0 && closed(side) == 6,
        Plan::KeepPrime(length) | Plan::HoldBlock(length) => length >= 4 && length == row(position),
        Plan::BehindPrime { length, .. } => length >= 4 && length == row(position.flipped()),
        Plan::Primes { mine, theirs } => [mine, theirs] == [position, position.flipped()].map(row),
        Plan::BackGame(points) => points.iter().all(|&point| side.on(point) >= 2) && side.pips() > other.pips(),
        Plan::AgainstBackGame => other.made().within(18, HEAD).size() >= 2,
        Plan::LeaveHead(checkers) => checkers > 1 && checkers == side.on(HEAD),
        Plan::Slip => row(position.flipped()) > 0,
        Plan::BuildBlock => row(position) > 0,
        Plan::WaitBehindBlock { .. } => row(position.flipped()) >= 4,
        Plan::GoHome => position.game().closed_by(other).within(7, side.rear().max(7)).size() == 0 || side.rear() < 7,
    }
}

fn ground_holds(ground: Ground, advice: &Advice, query: Query) -> bool {
    let Advice { action, decision, window, chances, .. } = *advice;
    let takers_wins = 1.0 - chances.win;
    let away = query.subject.stakes.score().map(Score::away);
    match ground {
        Ground::NoEdge => action == Action::NoDouble && chances.win < 0.55,
        Ground::Wait => action == Action::NoDouble && chances.win >= 0.55,
        Ground::CloseDouble => action == Action::NoDouble && decision.doubling_error() < ERROR,
        Ground::Score => action == Action::NoDouble && away.is_some_and(|[mine, theirs]| mine < theirs),
        Ground::TakePoint | Ground::DeadTakePoint => {
            (takers_wins - window.take_point).abs() < 1e-3 || decision.take() == (takers_wins > window.take_point)
        }
        Ground::LevelTake => decision.taking_error() < ERROR && (takers_wins - window.take_point).abs() < 0.02,
        Ground::Beaver => decision.double_take < 0.0,
        Ground::Gammons => !decision.take() && takers_wins < window.take_point && chances.gammon > 0.0,
        Ground::TooGood => decision.no_double > 1.0 && chances.gammon > 0.0,
        Ground::NothingToPlayOn => (1.0..1.01).contains(&decision.no_double),
        Ground::LastRoll => decision.double() && query.pips().is_some_and(|[_, theirs]| theirs <= 3),
        Ground::TwoAway => decision.double() && away == Some([2, 2]),
        Ground::PostCrawford => decision.double() && away.is_some_and(|[_, theirs]| theirs == 1),
        Ground::FreeDrop => !decision.take() && away.is_some_and(|[mine, theirs]| theirs == 1 && mine % 2 == 0),
    }
}

/// Checks all that a card says before the roll.
fn check_before_roll(query: Query, claims: &mut Claims) {
    let report = Report::new(query, DEPTH);
    let assessment = report.assessment().unwrap();
    let chances = if query.viewpoint.writer == Who::Mover { assessment.chances } else { assessment.chances.flipped() };
    let position = report.situation().unwrap().position.seen_by(query.viewpoint.writer);
    let guidance = report.guidance().unwrap();
    let context = || format!("{query} ({} wins): {:?}", chances.win, race::verdict(Language::Ru, &report).plain());
    claims.check(
        guidance.standing,
        standing_holds(guidance, position, chances.win, query.viewpoint.writer == Who::Mover),
        context,
    );
    if let Some((kind, plan)) = guidance.plan {
        let [mine, theirs] = position.pips();
        let is_misnamed = kind == Kind::Opening && mine.abs_diff(theirs) >= 50
            || kind == Kind::Race && chances.win < 0.1 && chances.lose_gammon > chances.win.max(0.002);
        claims.check(kind, !is_misnamed, context);
        claims.check(plan, plan_holds(plan, position, chances.win, chances.lose_gammon), context);
    }
    if let Some(advice) = report.cube_advice(assessment) {
        for (ground, as_taker) in [(advice.for_doubler, false), (advice.for_taker, true)] {
            let said = || cube::advice(Language::Ru, &report, assessment, as_taker).plain();
            claims.check(ground, ground_holds(ground, &advice, query), || format!("{query}: {:?} {advice:?}", said()));
        }
    }
}

#[test]
fn no_verdict_plan_or_cube_advice_goes_against_the_chances() {
    let mut random = Rng::with_seed(5);
    let mut claims = Claims::default();
    for turn in Game::BOTH.into_iter().flat_map(|game| games::turns(game, 5).take(POSITIONS)) {
        check_before_roll(varied(games::query(&turn, false), &mut random), &mut claims);
    }
    claims.assert_true(55);
}

#[test]
fn the_verdict_on_bare_counts_follows_the_chance_at_any_length() {
    let mut random = Rng::with_seed(6);
    let mut claims = Claims::default();
    for (game, longest) in [(Game::Short, 170), (Game::Long, 330)] {
        let start = games::query(&games::turns(game, 6).next().unwrap(), false);
        for _ in 0..COUNTS {
            let mine = random.u32(7..longest);
            let theirs = (mine + random.u32(..=2 * (mine / 12 + 4))).saturating_sub(mine / 12 + 4).max(7);
            let query = start.with_checkers(Checkers::Pips(game, [mine, theirs]));
            check_before_roll(varied(query, &mut random), &mut claims);
        }
    }
    claims.assert_true(8);
}

#[test]
fn no_word_about_a_play_goes_against_its_chances() {
    let mut random = Rng::with_seed(7);
    let mut claims = Claims::default();
    for turn in Game::BOTH.into_iter().flat_map(|game| games::turns(game, 7).take(POSITIONS)) {
        let query = varied(games::query(&turn, true), &mut random).with_stakes(Stakes::MONEY);
        let report = Report::new(query, DEPTH);
        for &other in report.plays().iter().skip(1).take(5) {
            let best = report.plays()[0];
            let loss = best.equity - other.equity;
            let cubeless = best.chances.equity() - other.chances.equity();
            let wins = (best.chances.win - other.chances.win).abs();
            let gap = report.gap_to(other).unwrap();
            let holds = match gap {
                Gap::Loss(said) => said == loss && (loss >= ERROR || cubeless < BLUNDER / 2.0),
                Gap::Cubeless { loss: said, casher } => {
                    let is_cashed = match casher {
                        Some(Who::Mover) => other.equity > 0.95 && query.subject.cube.owner() != Owner::Theirs,
                        Some(Who::Other) => best.equity < -0.999 && query.subject.cube.owner() != Owner::Mine,
                        None => true,
                    };
                    (said - cubeless).abs() < 1e-4 && said > loss && loss < ERROR && is_cashed
                }
                Gap::Traded => loss < 0.01 && cubeless < ERROR && wins > 0.01,
                Gap::Decided => loss < 0.01 && best.chances.win.min(best.chances.lose()) < 0.005,
                Gap::Level => loss < 0.01 && cubeless < ERROR && wins < 0.02,
            };
            claims.check(gap, holds, || format!("{query}: {loss}, {:?} and {:?}", best.chances, other.chances));
        }
    }
    claims.assert_true(5);
}
