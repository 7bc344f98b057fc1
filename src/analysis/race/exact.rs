//! Small bear-offs solved outright, for every state of the cube at once.

use std::sync::LazyLock;

use super::home;
use crate::analysis::Chances;
use crate::analysis::cube::{Equities, Ladder, RUNGS};
use crate::game::{Dice, Plays, Position, Side, Who};

const MOST_CHECKERS: u8 = 6;
/// Home boards with up to six checkers.
const BOARDS: usize = 924;

/// For each board and roll, the boards that it can leave.
static PLAYS: LazyLock<Vec<[Vec<u16>; 21]>> = LazyLock::new(|| {
    let mut plays = Plays::default();
    let mut after =
        |side, dice| plays.generate_alone(side, dice).iter().map(|play| home::index(play.side()) as u16).collect();
    (0..BOARDS).map(|board| Dice::ALL.map(|dice| after(home::board(board), dice))).collect()
});

pub fn covers(position: Position) -> bool {
    position.sides().iter().all(|side| side.is_home() && side.checkers() <= MOST_CHECKERS)
}

/// The mover's chances, and its values for rolling without doubling.
pub fn solve(position: Position, ladder: &Ladder) -> (Chances, Equities) {
    match ladder.height() {
        ..4 => solve_in::<4>(position, ladder),
        4..8 => solve_in::<8>(position, ladder),
        _ => solve_in::<RUNGS>(position, ladder),
    }
}

/// The boards that a side can reach, numbered afresh in the same order; 0 is the empty one.
struct Reach {
    /// Bit `n` is set if the board can arise after `n` rolls.
    turns: Vec<u32>,
    plays: Vec<[Vec<u16>; 21]>,
}

impl Reach {
    fn from(side: Side) -> Self {
        let start = home::index(side);
        let mut turns = vec![0; start + 1];
        turns[start] = 1;
        for board in (1..=start).rev() {
            let later = turns[board] << 1;
            PLAYS[board].iter().flatten().for_each(|&next| turns[usize::from(next)] |= later);
        }
        let boards: Vec<_> = (0..=start).filter(|&board| turns[board] != 0).collect();
        let mut numbers = vec![0; start + 1];
        boards.iter().zip(0..).for_each(|(&board, number)| numbers[board] = number);
        let renumbered = |plays: &Vec<u16>| plays.iter().map(|&next| numbers[usize::from(next)]).collect();
        Self {
            turns: boards.iter().map(|&board| turns[board]).collect(),
            plays: boards.iter().map(|&board| PLAYS[board].each_ref().map(renumbered)).collect(),
        }
    }

    /// The mean over the rolls from `board` of the best that can be reached, lane by lane.
    #[inline]
    fn roll<const N: usize>(&self, board: usize, values: &[[f32; N]], prefer: impl Fn(f32, f32) -> bool) -> [f32; N] {
        let mut mean = [0.0; N];
        for (plays, dice) in self.plays[board].iter().zip(Dice::ALL) {
            let mut best = values[usize::from(plays[0])];
            for &play in &plays[1..] {
                let other = &values[usize::from(play)];
                best =
                    std::array::from_fn(|lane| if prefer(best[lane], other[lane]) { best[lane] } else { other[lane] });
            }
            mean = std::array::from_fn(|lane| mean[lane] + dice.chance() * best[lane]);
        }
        mean
    }
}

/// The last of the `N` lanes holds the winning chance.
fn solve_in<const N: usize>(position: Position, ladder: &Ladder) -> (Chances, Equities) {
    let (mine, theirs) = (Reach::from(position.mover()), Reach::from(position.other()));
    let [lost, won] = [0.0, 1.0].map(|win| {
        let values = ladder.played_out(Chances { win, ..Chances::default() });
        std::array::from_fn::<_, N, _>(|lane| if lane + 1 == N { win } else { values[lane] })
    });
    // `their_turn[b][a]`: the other side to roll from its board `b` against the mover's `a`.
    let mut their_turn = vec![vec![won; mine.turns.len()]; theirs.turns.len()];
    let mut my_turn = vec![lost; theirs.turns.len()];
    let mut undoubled = lost;
    for a in 1..mine.turns.len() {
        for (b, against_b) in their_turn.iter_mut().enumerate().skip(1) {
            if mine.turns[a] & theirs.turns[b] != 0 {
                undoubled = mine.roll(a, against_b, |best, other| best > other);
                my_turn[b] = ladder.with_doubles(undoubled, Who::Mover);
            }
            if mine.turns[a] >> 1 & theirs.turns[b] != 0 {
                against_b[a] = ladder.with_doubles(theirs.roll(b, &my_turn, |best, other| best < other), Who::Other);
            }
        }
    }
    let chances = Chances { win: undoubled[N - 1], ..Chances::default() };
    (chances, std::array::from_fn(|lane| undoubled.get(lane).copied().unwrap_or_default()))
}
