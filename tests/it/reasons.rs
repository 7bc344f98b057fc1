//! Every number in a reason is counted again here, from the rules, on positions from played games.

use std::collections::BTreeSet;

use engine::{Depth, Ranked, rank_plays};
use nardy::{BAR, Dice, Game, Play, Plays, Point, Position, Side, Situation};
use pipbot::internals::coach::why::{Dilemma, Fact, HitEffect, Idea, Purpose, Reason, against_rival};
use pipbot::internals::render::{Language, why};
use pipbot::internals::report::Report;

use crate::support::games;

/// Of each game.
const POSITIONS: usize = 1200;

/// The boards that each of the 21 rolls can lead to, the mover still first.
struct Replies(Vec<(Dice, Vec<(Play, Position)>)>);

impl Replies {
    fn of(position: Position) -> Self {
        let mut generator = Plays::default();
        let boards = |dice| {
            let plays = generator.generate(position, dice).iter();
            (dice, plays.map(|play| (*play, play.applied_to(position))).collect())
        };
        Self(Dice::ALL.map(boards).into())
    }

    fn throws(&self, test: impl Fn(&[(Play, Position)]) -> bool) -> u32 {
        self.0.iter().filter(|(_, boards)| test(boards)).map(|(dice, _)| if dice.is_double() { 1 } else { 2 }).sum()
    }

    fn can(&self, test: impl Fn(Position) -> bool) -> u32 {
        self.throws(|boards| boards.iter().any(|&(_, board)| test(board)))
    }

    fn must(&self, test: impl Fn(Position) -> bool) -> u32 {
        self.throws(|boards| !boards.is_empty() && boards.iter().all(|&(_, board)| test(board)))
    }
}

fn checkers(side: Side, points: std::ops::RangeInclusive<Point>) -> u32 {
    points.map(|point| u32::from(side.on(point))).sum()
}

fn made(side: Side, points: std::ops::RangeInclusive<Point>) -> u32 {
    points.filter(|&point| side.on(point) >= 2).count() as u32
}

/// For each point that the other side has still to pass, whether the mover keeps it from landing there.
fn obstacles(position: Position) -> Vec<bool> {
    let game = position.game();
    let needed = if game == Game::Short { 2 } else { 1 };
    (1..=position.other().rear().min(24)).map(|point| position.mover().on(game.across(point)) >= needed).collect()
}

fn held(position: Position) -> u32 {
    obstacles(position).into_iter().filter(|&closed| closed).count() as u32
}

fn row(position: Position) -> u32 {
    obstacles(position).split(|closed| !closed).map(<[bool]>::len).max().unwrap_or(0) as u32
}

/// The mover's points that hold so many checkers and have an opposing checker behind them.
fn in_front(position: Position, count: impl Fn(u8) -> bool) -> u32 {
    (1..=24).filter(|&point| count(position.mover().on(point)) && 25 - point < position.other().rear()).count() as u32
}

fn usable_pips(position: Position) -> u32 {
    let mut generator = Plays::default();
    (0..36).map(|throw| u32::from(generator.usable_pips(position, Dice::nth(throw)))).sum()
}

/// `after` has the mover still first.
fn counted(fact: Fact, before: Position, after: Position) -> u32 {
    let [side, other] = after.sides();
    let mine = || Replies::of(after);
    let theirs = || Replies::of(after.flipped());
    let hits_me = |board: Position| board.other().on(BAR) > side.on(BAR);
    match fact {
        Fact::PipsTaken => other.pips() - before.other().pips(),
        Fact::Shots => theirs().can(hits_me),
        Fact::OuterShots => theirs().can(|board| checkers(board.other(), 1..=18) < checkers(side, 1..=18)),
        Fact::PointingShots => {
            theirs().can(|board| (1..=24).any(|point| side.on(point) == 1 && board.mover().on(25 - point) >= 2))
        }
        Fact::Blots => {
            let theirs = theirs();
            (1..=24).filter(|&point| theirs.can(|board| board.other().on(point) < side.on(point)) > 0).count() as u32
        }
        Fact::Entries => theirs().can(|board| board.mover().on(BAR) == 0),
        Fact::Row => row(after),
        Fact::Runners | Fact::FirstQuarter => checkers(side, 19..=BAR),
        Fact::Builders => mine().can(|board| made(board.mover(), 3..=7) > made(side, 3..=7)),
        Fact::AnchorMakers => mine().can(|board| made(board.mover(), 18..=22) > 0),
        Fact::NextShots | Fact::SecondShots => mine().can(|board| board.other().on(BAR) > other.on(BAR)),
        Fact::Buried => checkers(side, 1..=2),
        Fact::Stack => (1..=BAR).map(|point| side.on(point).into()).max().unwrap(),
        Fact::ForcedBlots => mine().must(|board| in_front(board, |count| count == 1) > 0),
        Fact::PointsToClear => in_front(after, |count| count > 0),
        Fact::CheckersToClear => checkers(side, 26 - other.rear()..=24),
        Fact::HomeBuilders => mine().can(|board| made(board.mover(), 1..=6) > made(side, 1..=6)),
        Fact::BorneOff => 15 - checkers(side, 1..=BAR),
        Fact::Outside => checkers(side, 7..=BAR),
        Fact::PipsToHome => (7..=BAR).map(|point| checkers(side, point..=BAR)).sum(),
        Fact::Crossings => [7, 13, 19, 25].map(|border| checkers(side, border..=BAR)).iter().sum(),
        Fact::Spread => (1..=6).filter(|&point| side.on(point) > 0).count() as u32,
        Fact::Finishers => mine().can(|board| checkers(board.mover(), 1..=BAR) == 0),
        Fact::GammonSavers => mine().can(|board| checkers(board.mover(), 1..=BAR) < 15),
        Fact::TheirPips => usable_pips(after.flipped()),
        Fact::OwnPips => usable_pips(after),
        Fact::Head => side.on(24).into(),
        Fact::TheirHeadThrows => theirs().can(|board| board.mover().on(24) < other.on(24)),
        Fact::OwnHeadThrows => mine().can(|board| board.mover().on(24) < side.on(24)),
        Fact::PointsInTheWay => held(after),
        Fact::Waiting => {
            let length = row(before.flipped()) as usize;
            let start = obstacles(before.flipped()).windows(length).rposition(|row| !row.contains(&false)).unwrap();
            checkers(side, (start + length) as Point + 1..=24)
        }
        Fact::RowMakers => mine().can(|board| row(board) > row(after)),
        Fact::TheirRowMakers => theirs().can(|board| row(board) > row(after.flipped()).max(3)),
        Fact::RowBreakers => mine().must(|board| row(board) < row(after)),
        Fact::PointLosers => mine().must(|board| held(board) < held(after)),
        Fact::Targets => {
            let is_free = |&point: &Point| side.on(point) == 0 && other.on(point + 12) == 0;
            (6..=11).filter(is_free).filter(|point| checkers(side, 13..=point + 6) > 0).count() as u32
        }
        Fact::Misses => 36 - mine().can(|board| board.mover().checkers() + 2 <= side.checkers()),
    }
}

/// Checks a reason for the first of two plays, and returns the numbers that its sentence has to show.
fn check(reason: Reason, before: Position, plays: [Ranked; 2]) -> Vec<u32> {
    let after = plays.map(|ranked| ranked.play.applied_to(before));
    let [best, other] = after.map(Position::mover);
    let game = before.game();
    let theirs = before.other();
    let makes = |point: Point, is_new: bool| {
        assert!(best.on(point) >= 2 && other.on(point) < 2 && is_new == (before.mover().on(point) < 2));
        vec![u32::from(point)]
    };
    let lands = |point: Point, count: u8| {
        Replies::of(after[1].flipped()).can(|board| board.mover().on(game.across(point)) >= count)
    };
    match reason {
        Reason::Count(fact, counts) => {
            assert_eq!(counts, after.map(|after| counted(fact, before, after)));
            assert_ne!(counts[0], counts[1]);
            let outer_shots = || after.map(|after| counted(Fact::OuterShots, before, after));
            match fact {
                Fact::SecondShots => assert!(after[0].other().on(BAR) > 0),
                Fact::Stack => assert!(matches!(outer_shots(), [best, other] if other < best + 5)),
                Fact::Waiting => assert!(counts[0] <= checkers(best, 8..=24)),
                _ => {}
            }
            // Pips that can be played are shown as the mean of a roll.
            let is_mean = matches!(fact, Fact::TheirPips | Fact::OwnPips);
            let shown = |count: u32| if is_mean { (count as f32 / 3.6).round() as u32 / 10 } else { count };
            let is_last_off_head = fact == Fact::Head && counts[0] == 0;
            counts.into_iter().map(shown).filter(|&count| count > 0 && !is_last_off_head).collect()
        }
        Reason::Hit { point, checkers, effect } => {
            assert_eq!(after.map(|after| after.other().on(25 - point)), [0, 1]);
            assert_eq!(checkers, after.map(|after| u32::from(after.other().on(BAR) - before.other().on(BAR))));
            let on_bar = after[0].other().on(BAR);
            match effect {
                HitEffect::ShutOut => assert_eq!(made(best, 1..=6), 6),
                HitEffect::OffTheEdge { prime } => assert_eq!(made(best, point + 1..=point + prime), u32::from(prime)),
                HitEffect::Several { on_bar: said } => assert!(said == on_bar && on_bar > 1),
                HitEffect::Tempo => assert!(on_bar == 1 && made(best, 1..=6) < 6),
            }
            vec![point.into()]
        }
        Reason::Shots { throws, blots } => {
            assert_eq!(
                [throws, blots],
                [Fact::Shots, Fact::Blots].map(|fact| after.map(|after| counted(fact, before, after)))
            );
            assert!(throws[0] < throws[1]);
            let second_blot = (blots[1] > blots[0].max(1)).then_some(blots[1]);
            throws.into_iter().filter(|&count| count > 0).chain(second_blot).collect()
        }
        Reason::HitStops { point, throws } => {
            assert_eq!((theirs.on(25 - point), after[0].other().on(25 - point), throws), (1, 0, lands(point, 2)));
            vec![point.into(), throws]
        }
        Reason::Dance { on_bar, throws } => {
            assert_eq!(on_bar, u32::from(after[0].other().on(BAR)));
            assert_eq!(throws, 36 - counted(Fact::Entries, before, after[0]));
            vec![throws]
        }
        Reason::HomePoint { point, is_new, instead, home_points } => {
            assert!(instead.is_none_or(|instead| instead <= 6 && other.on(instead) >= 2 && best.on(instead) < 2));
            assert!(point <= 6 && home_points == [made(best, 1..=6), made(other, 1..=6)]);
            makes(point, is_new)
        }
        Reason::Point { point, is_new, blocks } => {
            assert!(25 - point < after[0].other().rear());
            assert!(blocks.is_some() || best.rear() > point);
            assert!(blocks.is_none_or(|die| after[0].other().rear() - die == 25 - point));
            makes(point, is_new)
        }
        Reason::Anchor { point, is_new, instead } => {
            assert!(point >= 18 && instead.is_none_or(|instead| other.on(instead) >= 2 && best.on(instead) < 2));
            makes(point, is_new)
        }
        Reason::SecondAnchor { point, is_new } => {
            assert_eq!([made(best, 20..=24), made(other, 20..=24)], [2, 1]);
            makes(point, is_new)
        }
        Reason::Slot { point, throws, prime } => {
            let below = (1..point).rev().take_while(|&point| best.on(point) >= 2).count();
            let above = (point + 1..=24).take_while(|&point| best.on(point) >= 2).count();
            assert!(prime.is_none_or(|length| (5..=below + 1 + above).contains(&usize::from(length))));
            assert_eq!([before.mover(), best, other].map(|side| side.on(point)), [0, 1, 0]);
            assert_eq!(throws, Replies::of(after[0]).can(|board| board.mover().on(point) >= 2));
            vec![point.into(), throws]
        }
        Reason::FillsGap { point } => {
            assert!(point <= 6 && best.on(point) > 0 && other.on(point) == 0 && before.mover().on(point) == 0);
            assert!(best.rear() > point);
            vec![point.into()]
        }
        Reason::Claim { point, is_new, purpose, second, throws } => {
            assert!(best.on(point) > 0 && other.on(point) == 0 && is_new == (before.mover().on(point) == 0));
            assert!(throws.is_none_or(|throws| throws == lands(point, 1)));
            let purposes = [purpose].into_iter().chain(second);
            let numbers = purposes.filter_map(|purpose| check_purpose(purpose, after[0], point));
            numbers.chain(throws).chain([point.into()]).collect()
        }
        Reason::Straggler { point, closed } => {
            assert!(before.mover().rear() == point && other.rear() == point && best.rear() < point);
            let ahead = (1..=6).filter(|&die| die < point && theirs.on(game.across(point - die)) > 0);
            assert_eq!(closed, ahead.count() as u32);
            vec![point.into(), closed]
        }
        Reason::TheirEscapes { edge, throws } => {
            assert_eq!(throws, after.map(|after| passing(after.flipped(), 25 - edge)));
            vec![edge.into(), throws[0], throws[1]]
        }
        Reason::OwnEscapes { edge, throws } => {
            assert_eq!(throws, after.map(|after| passing(after, edge)));
            vec![edge.into(), throws[0], throws[1]]
        }
        Reason::Edge { point, throws } => {
            let prime = (1..point).rev().take_while(|&ahead| theirs.on(25 - ahead) >= 2).count() as Point;
            assert!(prime >= 4 && best.on(point) > 0 && other.on(point) == 0);
            assert_eq!(throws, after.map(|after| passing(after, point - prime)));
            vec![point.into(), throws[0], throws[1]]
        }
        Reason::Race { lead } => {
            assert_eq!(lead, after[0].other().pips() as i32 - best.pips() as i32);
            vec![lead.unsigned_abs()]
        }
        Reason::Timing { pips, is_enough } => {
            let waiting = after[usize::from(!is_enough)];
            assert_eq!(pips, if game == Game::Short { board_time(waiting.mover()) } else { block_time(waiting) });
            assert_eq!(is_enough, pips > 16);
            if pips == 0 { Vec::new() } else { vec![pips] }
        }
        Reason::BackGameTiming { pips } => {
            assert_eq!((pips, made(best, 20..=24)), (board_time(best), 2));
            vec![pips]
        }
        Reason::RiskLater { throws } => {
            assert_eq!(throws, counted(Fact::ForcedBlots, before, after[0]));
            if throws == 0 { Vec::new() } else { vec![throws] }
        }
        Reason::RiskNow { shots, throws } => {
            assert_eq!(shots, counted(Fact::Shots, before, after[0]));
            assert_eq!(throws, counted(Fact::ForcedBlots, before, after[1]));
            vec![shots, throws]
        }
        Reason::StrongBoard { points } => {
            assert!(points >= 3 && points == made(after[0].other(), 1..=6));
            vec![points]
        }
        Reason::WeakBoard { points, blots } => {
            let board = after[0].other();
            assert_eq!(
                (points, blots),
                (made(board, 1..=6), (1..=6).filter(|&point| board.on(point) == 1).count() as u32)
            );
            Vec::new()
        }
        Reason::Countdown { checkers: left, crossings } => {
            assert_eq!((left, checkers(theirs, 7..=BAR)), (checkers(theirs, 1..=6), 0));
            assert_eq!(crossings, counted(Fact::Crossings, before, after[0]));
            vec![left, left.div_ceil(2), crossings]
        }
        Reason::GammonsWon(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.gammon) && shares[0] > shares[1]);
            Vec::new()
        }
        Reason::GammonsLost(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.lose_gammon) && shares[0] < shares[1]);
            Vec::new()
        }
        Reason::KoksWon(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.backgammon) && shares[0] > shares[1]);
            Vec::new()
        }
        Reason::KoksLost(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.lose_backgammon) && shares[0] < shares[1]);
            Vec::new()
        }
    }
}

/// Checks what a long nardy point is said to be for, and returns the number that its sentence has to show.
fn check_purpose(purpose: Purpose, after: Position, point: Point) -> Option<u32> {
    let [side, other] = after.sides();
    let across = |point| Game::Long.across(point);
    // The points in a row around `start`, itself included.
    let around = |start: Point, is_held: &dyn Fn(Point) -> bool| {
        let below = (1..start).rev().take_while(|&point| is_held(point)).count();
        (1 + below + (start + 1..=24).take_while(|&point| is_held(point)).count()) as u8
    };
    let (said, counted) = match purpose {
        Purpose::TakesNumber { die } => {
            assert!(other.on(24) > 0 && across(24 - die) == point);
            return None;
        }
        Purpose::HeadExit { die, checkers } => {
            assert_eq!(24 - die, point);
            (checkers, side.on(24))
        }
        Purpose::SplitsRow { length } => (length, around(point, &|point| other.on(across(point)) > 0)),
        Purpose::Link { length } => {
            (length, around(across(point), &|point| point < other.rear() && side.on(across(point)) > 0))
        }
        Purpose::Crossing { checkers: behind } => {
            let obstacles = (point - 3..side.rear().min(point + 7)).filter(|&near| other.on(across(near)) > 0);
            assert!(obstacles.count() >= 3);
            (behind, checkers(side, point + 1..=24) as u8)
        }
        Purpose::Cramps { from, die, closed } => {
            assert!(other.on(across(from)) > 0 && across(from) - die == across(point));
            let count = (1..=6).filter(|die| side.on(across(across(from) - die)) > 0).count();
            assert_eq!(usize::from(closed), count);
            return Some(from.into());
        }
        Purpose::InTheWay { checkers: behind } => {
            assert!(across(point) > 6);
            (behind, checkers(other, across(point) + 1..=24) as u8)
        }
        Purpose::InTheirHome => {
            assert!(across(point) <= 6 && !other.is_home());
            return None;
        }
    };
    assert!(said == counted && said > 0, "{purpose:?}: {counted}");
    Some(said.into())
}

/// The pips that fill the home board from the 6-point down, two to a point, with the back checkers staying.
fn board_time(side: Side) -> u32 {
    let free = (1..18).rev().flat_map(|point| std::iter::repeat_n(point, side.on(point).into()));
    free.zip(0..).map(|(point, place): (Point, u8)| u32::from(point.saturating_sub(6 - (place / 2).min(5)))).sum()
}

/// The pips to home of every checker but one on each point of the longest row.
fn block_time(position: Position) -> u32 {
    let length = row(position) as usize;
    let start = obstacles(position).windows(length).rposition(|row| !row.contains(&false)).unwrap();
    let is_in_block = |point| (start + 1..=start + length).contains(&usize::from(Game::Long.across(point)));
    let spare = |point| position.mover().on(point) - u8::from(is_in_block(point));
    (7..=24).map(|point| u32::from(spare(point)) * u32::from(point - 6)).sum()
}

/// Checks that one play has the idea that the headline names, and that the other lacks it.
fn check_dilemma(Dilemma { idea, is_right }: Dilemma, before: Position, plays: [Ranked; 2]) {
    let plays = if is_right { plays } else { [plays[1], plays[0]] };
    let after = plays.map(|ranked| ranked.play.applied_to(before));
    let [has, lacks] = after.map(Position::mover);
    let had = before.mover();
    let count = |fact| after.map(|after| counted(fact, before, after));
    let is_less = |[has, lacks]: [u32; 2]| has < lacks;
    let is_more = |[has, lacks]: [u32; 2]| has > lacks;
    let on = |point: Point| [had, has, lacks].map(|side| side.on(point).min(2));
    let on_bar = after.map(|after| after.other().on(BAR) - before.other().on(BAR));
    let back = [had, has, lacks].map(|side| checkers(side, 18..=BAR));
    let holds = match idea {
        Idea::Hit(_) => on_bar[0] > 0 && on_bar[1] == 0,
        Idea::SecondHit(_) => on_bar[0] > on_bar[1] && on_bar[1] > 0,
        Idea::BreakContact => after.map(Position::has_contact) == [false, true],
        Idea::LeaveAnchor(point) | Idea::Clear(point) => matches!(on(point), [_, 0 | 1, 2]),
        Idea::PayNow(point) => matches!(on(point), [_, 0 | 1, 2]) && is_more(count(Fact::Shots)),
        Idea::Run => back[1] < back[0] && back[2] == back[0],
        Idea::RunLast => back[1] == 0 && (1..back[0]).contains(&back[2]),
        Idea::Safety => is_less(count(Fact::Shots)),
        Idea::MakePoint(point) | Idea::MakeAnchor(point) => matches!(on(point), [0 | 1, 2, 0 | 1]),
        Idea::KeepPoint(point) => matches!(on(point), [2, 2, 0 | 1]),
        Idea::Split => made(has, 18..=24) == 0 && made(lacks, 23..=24) > 0,
        Idea::Slot(point) => on(point) == [0, 1, 0],
        Idea::BearOff => is_more(count(Fact::BorneOff)),
        Idea::BearIn => is_less(count(Fact::PipsToHome)),
        Idea::SaveGammon => plays[0].chances.win < 0.1 && plays[0].chances.lose_gammon < plays[1].chances.lose_gammon,
        Idea::SaveBackgammon => plays[0].chances.lose_backgammon < plays[1].chances.lose_backgammon,
        Idea::Head => is_less(count(Fact::Head)),
        Idea::TakePoint(point) => matches!(on(point), [0, 1 | 2, 0]),
        Idea::HoldPoint(point) => matches!(on(point), [1 | 2, 1 | 2, 0]),
        Idea::Cross => is_less(count(Fact::Waiting)),
        Idea::BringUp => is_less(count(Fact::FirstQuarter)),
        Idea::ExtendBlock => row(after[0]) > row(before).max(row(after[1])),
        Idea::KeepBlock => row(after[1]) < row(before).min(row(after[0])),
    };
    assert!(holds, "{idea:?}");
}

/// The throws that take one more of the mover's checkers beyond `edge`.
fn passing(position: Position, edge: Point) -> u32 {
    Replies::of(position).can(|board| checkers(board.mover(), edge..=BAR) < checkers(position.mover(), edge..=BAR))
}

/// Each position's best play is set against its rival. Returns the kinds of reason and of plan that were met.
fn explain(game: Game) -> [BTreeSet<&'static str>; 2] {
    let mut explained = 0;
    let [mut codes, mut ideas] = [BTreeSet::new(), BTreeSet::new()];
    let choices = games::turns(game, 18).filter_map(|turn| {
        let situation = Situation::money(turn.position);
        let ranking = rank_plays(situation, turn.dice, Depth::Plies(0));
        Some((turn, against_rival(situation, &ranking)?))
    });
    for (turn, comparison) in choices.take(POSITIONS) {
        let query = games::query(&turn, true);
        let plays = [comparison.best.ranked, comparison.other.ranked];
        let on_the_board = comparison.reasons.iter().filter(|reason| reason.is_on_the_board()).count();
        let [best, other] = plays.map(|ranked| ranked.chances);
        let gains = best.win > other.win || best.gammon > other.gammon || best.lose_gammon < other.lose_gammon;
        let gains = gains || best.backgammon > other.backgammon || best.lose_backgammon < other.lose_backgammon;
        assert!(comparison.reasons.len() <= 3 && (gains || comparison.reasons.is_empty()), "{query}");
        assert!(!comparison.is_level(), "{query}");
        let sentences = Language::BOTH.map(|language| why::reasons(language, query, &comparison));
        for (index, &reason) in comparison.reasons.iter().enumerate() {
            let numbers = check(reason, turn.position, plays);
            for sentence in sentences.iter().map(|sentences| sentences[index].plain()) {
                let shown: Vec<u32> = sentence.split(|c: char| !c.is_numeric()).flat_map(str::parse).collect();
                assert!(numbers.iter().all(|number| shown.contains(number)), "{query}: {sentence}");
            }
            codes.insert(reason.code());
        }
        let [hits, other_hits] = plays.map(|ranked| ranked.play.hits().size());
        if hits > other_hits && on_the_board > 0 {
            assert!(comparison.reasons.iter().any(|reason| reason.code() == "hit"), "{query}");
            let plan = comparison.dilemma.map(|dilemma| dilemma.idea.code());
            assert!(!matches!(plan, Some("safety" | "pay_now")), "{query}");
        }
        if let Some(merit) = comparison.concession {
            check(merit, turn.position, [plays[1], plays[0]]);
        }
        if let Some(dilemma) = comparison.dilemma {
            check_dilemma(dilemma, turn.position, plays);
            ideas.insert(dilemma.idea.code());
        }
        explained += usize::from(on_the_board > 0);
    }
    println!("{game:?}: {explained} of {POSITIONS} best plays have a reason on the board: {codes:?} {ideas:?}");
    assert!(100 * explained >= 90 * POSITIONS, "{explained}");
    [codes, ideas]
}

#[test]
fn reasons_in_backgammon_are_true_and_explain_most_plays() {
    let [reasons, ideas] = explain(Game::Short);
    assert!(reasons.len() >= 35 && ideas.len() >= 15);
    for code in ["has_time", "race_ahead", "race_behind", "risk_later", "hit_stops", "countdown", "outer_shots", "edge"]
    {
        assert!(reasons.contains(code), "{code}");
    }
}

#[test]
fn reasons_in_long_nardy_are_true_and_explain_most_plays() {
    let [reasons, ideas] = explain(Game::Long);
    assert!(reasons.len() >= 18 && ideas.len() >= 8);
}

#[test]
#[ignore = "a measurement at the chat's depth, which takes a minute"]
fn share_of_best_plays_with_a_reason() {
    const PLAYS: usize = 300;
    for game in Game::BOTH {
        let reports = games::turns(game, 19).step_by(3).map(|turn| Report::new(games::query(&turn, true), Depth::Full));
        let comparisons: Vec<_> = reports.filter_map(|report| Some(report.comparison(&[])?.0)).take(PLAYS).collect();
        let explained = comparisons.iter().filter(|comparison| comparison.is_explained()).count();
        let ties = comparisons.iter().filter(|comparison| comparison.is_level()).count();
        println!("{game:?}: of {PLAYS} unforced plays, {explained} have a reason, and in {ties} no play is worse");
        assert!(100 * explained >= 90 * (PLAYS - ties));
    }
}
