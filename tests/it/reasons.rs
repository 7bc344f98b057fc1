//! Every number in a reason is counted again here, from the rules, on positions from played games.

use std::collections::BTreeSet;

use engine::{Depth, Ranked, rank_plays};
use nardy::{BAR, Dice, Game, Play, Plays, Point, Position, Side, Situation};
use pipbot::internals::coach::why::{Comparison, Fact, Reason};
use pipbot::internals::render::{Language, why};
use pipbot::internals::report::Report;

use crate::support::games;

/// Of each game.
const POSITIONS: usize = 1200;
const MISTAKE: f32 = 0.04;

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
        Fact::PointingShots => {
            theirs().can(|board| (1..=24).any(|point| side.on(point) == 1 && board.mover().on(25 - point) >= 2))
        }
        Fact::Blots => {
            let theirs = theirs();
            (1..=24).filter(|&point| theirs.can(|board| board.other().on(point) < side.on(point)) > 0).count() as u32
        }
        Fact::Entries => theirs().can(|board| board.mover().on(BAR) == 0),
        Fact::Row => row(after),
        Fact::Runners | Fact::Lingerers => checkers(side, 19..=BAR),
        Fact::Builders => mine().can(|board| made(board.mover(), 3..=7) > made(side, 3..=7)),
        Fact::AnchorMakers => mine().can(|board| made(board.mover(), 18..=22) > 0),
        Fact::NextShots => mine().can(|board| board.other().on(BAR) > other.on(BAR)),
        Fact::Buried => checkers(side, 1..=2),
        Fact::Stack => (1..=BAR).map(|point| side.on(point).into()).max().unwrap(),
        Fact::ForcedBlots => mine().throws(|boards| {
            !boards.is_empty() && boards.iter().all(|&(_, board)| in_front(board, |count| count == 1) > 0)
        }),
        Fact::PointsToClear => in_front(after, |count| count > 0),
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
        Fact::PointsInTheWay => obstacles(after).into_iter().filter(|&closed| closed).count() as u32,
        Fact::Waiting => {
            let length = row(before.flipped()) as usize;
            let start = obstacles(before.flipped()).windows(length).rposition(|row| !row.contains(&false)).unwrap();
            checkers(side, (start + length) as Point + 1..=24)
        }
        Fact::RowMakers => mine().can(|board| row(board) > row(after)),
        Fact::TheirRowMakers => theirs().can(|board| row(board) > row(after.flipped()).max(3)),
    }
}

/// Checks a reason for the first of two plays, and returns the numbers that its sentence has to show.
fn check(reason: Reason, before: Position, plays: [Ranked; 2]) -> Vec<u32> {
    let after = plays.map(|ranked| ranked.play.applied_to(before));
    let [best, other] = after.map(Position::mover);
    let game = before.game();
    match reason {
        Reason::Count(fact, counts) => {
            assert_eq!(counts, after.map(|after| counted(fact, before, after)));
            assert_ne!(counts[0], counts[1]);
            counts.into_iter().filter(|&count| count > 0).collect()
        }
        Reason::Hit { point, checkers } => {
            assert_eq!(after.map(|after| after.other().on(25 - point)), [0, 1]);
            assert_eq!(checkers, after.map(|after| u32::from(after.other().on(BAR) - before.other().on(BAR))));
            vec![point.into()]
        }
        Reason::Point { point, is_new, rival, home_points } => {
            assert!(best.on(point) >= 2 && other.on(point) < 2 && is_new == (before.mover().on(point) < 2));
            assert!(rival.is_none_or(|rival| other.on(rival) >= 2 && best.on(rival) < 2));
            assert_eq!(home_points, [made(best, 1..=6), made(other, 1..=6)]);
            vec![point.into()]
        }
        Reason::Claim { point, is_new, throws } => {
            assert!(best.on(point) > 0 && other.on(point) == 0 && is_new == (before.mover().on(point) == 0));
            assert_eq!(throws, Replies::of(after[1].flipped()).can(|board| board.mover().on(game.across(point)) > 0));
            vec![point.into(), throws]
        }
        Reason::TheirEscapes { edge, throws } => {
            assert_eq!(throws, after.map(|after| passing(after.flipped(), 25 - edge)));
            vec![edge.into(), throws[0], throws[1]]
        }
        Reason::OwnEscapes { edge, throws } => {
            assert_eq!(throws, after.map(|after| passing(after, edge)));
            vec![edge.into(), throws[0], throws[1]]
        }
        Reason::Contact { keeps, lead } => {
            assert_eq!(after.map(Position::has_contact), [keeps, !keeps]);
            assert_eq!(lead, after[0].other().pips() as i32 - best.pips() as i32);
            assert_eq!(keeps, lead < 0);
            vec![lead.unsigned_abs()]
        }
        Reason::GammonsWon(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.gammon) && shares[0] > shares[1]);
            Vec::new()
        }
        Reason::GammonsLost(shares) => {
            assert!(shares == plays.map(|ranked| ranked.chances.lose_gammon) && shares[0] < shares[1]);
            Vec::new()
        }
        Reason::KoksWon(_) | Reason::KoksLost(_) => panic!("these games have no кокс"),
    }
}

/// The throws that take one more of the mover's checkers beyond `edge`.
fn passing(position: Position, edge: Point) -> u32 {
    Replies::of(position).can(|board| checkers(board.mover(), edge..=BAR) < checkers(position.mover(), edge..=BAR))
}

/// Each position's best play is set against the most plausible mistake: the best play that loses 0.04.
fn explain(game: Game) -> BTreeSet<&'static str> {
    let mut explained = 0;
    let mut codes = BTreeSet::new();
    let mistakes = games::turns(game, 18).filter_map(|turn| {
        let ranking = rank_plays(Situation::money(turn.position), turn.dice, Depth::Plies(0));
        let best = *ranking.first()?;
        Some((turn, [best, *ranking.iter().find(|other| best.equity - other.equity >= MISTAKE)?]))
    });
    for (turn, plays) in mistakes.take(POSITIONS) {
        let query = games::query(&turn, true);
        let comparison = Comparison::of(Situation::money(turn.position), plays);
        let [best, other] = plays.map(|ranked| ranked.chances);
        let gains = best.win > other.win || best.gammon > other.gammon || best.lose_gammon < other.lose_gammon;
        let gains = gains || best.backgammon > other.backgammon || best.lose_backgammon < other.lose_backgammon;
        assert!(comparison.reasons.len() <= 3 && (gains || comparison.reasons.is_empty()), "{query}");
        let sentences = Language::BOTH.map(|language| why::reasons(language, query, &comparison));
        for (index, &reason) in comparison.reasons.iter().enumerate() {
            let numbers = check(reason, turn.position, plays);
            for sentence in sentences.iter().map(|sentences| sentences[index].plain()) {
                let shown: Vec<u32> = sentence.split(|c: char| !c.is_numeric()).flat_map(str::parse).collect();
                assert!(numbers.iter().all(|number| shown.contains(number)), "{query}: {sentence}");
            }
            codes.insert(reason.code());
        }
        if let Some(merit) = comparison.concession {
            check(merit, turn.position, [plays[1], plays[0]]);
        }
        explained += usize::from(comparison.reasons.iter().any(|reason| reason.is_on_the_board()));
    }
    println!("{game:?}: {explained} of {POSITIONS} mistakes have a reason on the board; kinds: {codes:?}");
    assert!(100 * explained >= 85 * POSITIONS, "{explained}");
    codes
}

#[test]
fn reasons_in_backgammon_are_true_and_explain_most_mistakes() {
    assert!(explain(Game::Short).len() >= 22);
}

#[test]
fn reasons_in_long_nardy_are_true_and_explain_most_mistakes() {
    assert!(explain(Game::Long).len() >= 12);
}

#[test]
#[ignore = "a measurement at the chat's depth, which takes a minute"]
fn share_of_mistakes_with_a_reason() {
    const MISTAKES: usize = 300;
    for game in Game::BOTH {
        let mistakes = games::turns(game, 19).step_by(3).filter_map(|turn| {
            let report = Report::new(games::query(&turn, true), Depth::Full);
            let best = report.plays().first()?;
            let mistake = report.plays().iter().find(|other| best.equity - other.equity >= MISTAKE)?;
            Some(report.comparison(&[mistake.play])?.0).filter(|comparison| comparison.loss() >= MISTAKE)
        });
        let is_explained = |comparison: &Comparison| comparison.reasons.iter().any(|reason| reason.is_on_the_board());
        let explained = mistakes.take(MISTAKES).filter(is_explained).count();
        println!("{game:?}: {explained} of {MISTAKES}");
        assert!(100 * explained >= 85 * MISTAKES);
    }
}
