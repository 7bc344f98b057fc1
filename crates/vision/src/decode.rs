//! Chooses the likeliest legal board among the reader's counts, and says how sure each point is.

use nardy::{CHECKERS, Game};
use serde::{Deserialize, Serialize};

use crate::board::{Board, Colour, Place};
use crate::cube::TurnedCube;
use crate::error::Error;
use crate::evidence::Evidence;
use crate::habits;
use crate::layout::Layout;
use crate::roll::Roll;

/// How many of the reader's likeliest boards the rules choose among.
const BEAM: usize = 1500;
/// A count that is less likely than this is not considered.
const MIN_CHANCE: f32 = 1e-6;
/// The reader has only seen drawn boards, so on real ones it is trusted less than it asks.
const TRUST: f32 = 0.8;
/// People ask about unusual positions, so the habits of play count for little against what is seen.
const HABIT: f32 = 0.2;
/// The costs, in nats, of a side that has lost checkers, and of a board that no layout makes legal.
const LACKING: f32 = 4.0;
const ILLEGAL: f32 = 7.0;
/// A set-up position or a small set leaves both sides short, so the second costs much less than the first.
const BOTH_LACKING: f32 = LACKING + 1.0;
/// What short backgammon gains, in nats, from a turned cube, since long nardy is mostly played without one.
const TURNED_CUBE: f32 = 1.5;
/// What a layout gains from seating the thrower as the dice do. It is little, as some apps put every roll on the right.
const DICE_SEAT: f32 = 1.5;
/// A board is sure, and a point is not marked, below these chances of being wrong.
const SURE: f32 = 0.04;
const DOUBTFUL: f32 = 0.025;
const MAX_MARKED: usize = 6;
const MAX_RIVALS: usize = 2;

/// What a picture shows.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recognition {
    pub board: Board,
    /// The chance that anything on the board is misread.
    pub doubt: f32,
    /// For each place, the chance that it is misread.
    pub doubts: Vec<(Place, f32)>,
    /// The next likeliest legal boards, if the first is in doubt.
    pub rivals: Vec<Board>,
    /// The checkers' red, green and blue, the lighter colour first.
    pub colours: [[u8; 3]; 2],
    /// The dice, if they are surely seen. They may have been played already.
    pub roll: Option<Roll>,
    pub cube: Option<TurnedCube>,
}

impl Recognition {
    pub fn is_sure(&self) -> bool {
        self.doubt < SURE && !lacks_checkers(&self.board, self.layouts()[0].0).contains(&true)
    }

    /// The layouts under which the board is legal, likeliest first, and what each costs in nats. The checkers, the
    /// dice and the cube all count.
    pub fn layouts(&self) -> Vec<(Layout, f32)> {
        let board = &self.board;
        let seat = self.roll.and_then(|roll| roll.seat);
        let priced = |layout: Layout| {
            let mut cost = habits::cost(board, layout)? + lacking_cost(board, layout);
            if layout.game == Game::Short && self.cube.is_some() {
                cost -= TURNED_CUBE;
            }
            if seat.is_some_and(|seat| layout.seated_at(seat.row) == seat.colour) {
                cost -= DICE_SEAT;
            }
            Some((layout, cost))
        };
        let mut layouts: Vec<_> = Layout::all().filter_map(priced).collect();
        // A novice's opening looks to the table like a bear-off played backwards. Two heads are put first all the same,
        // but only just, so that the table's choice is still offered.
        let least = layouts.iter().map(|&(_, cost)| cost).fold(f32::INFINITY, f32::min);
        for (layout, cost) in &mut layouts {
            if *cost > least && habits::shows_two_heads(board, *layout) {
                *cost = least - 1.0;
            }
        }
        layouts.sort_by(|a, b| a.1.total_cmp(&b.1));
        layouts
    }

    /// The places that the sender should check, the most doubtful first.
    pub fn doubtful(&self) -> Vec<Place> {
        let mut doubts = self.doubts.clone();
        doubts.sort_by(|a, b| b.1.total_cmp(&a.1));
        let marked = doubts.into_iter().take_while(|&(_, doubt)| !self.is_sure() && doubt > DOUBTFUL);
        marked.take(MAX_MARKED).map(|(place, _)| place).collect()
    }
}

#[derive(Clone, Copy, Default)]
struct Candidate {
    board: Board,
    cost: f32,
}

pub fn decode(evidence: &Evidence) -> Result<Recognition, Error> {
    if evidence.whole < 0.5 {
        return Err(Error::PartOfBoard);
    }
    let mut candidates = likeliest(evidence);
    if Colour::BOTH.iter().any(|&colour| candidates[0].board.total(colour) == 0) {
        return Err(Error::NoCheckers);
    }
    let fits: Vec<_> = candidates.iter().map(|candidate| best_fit(&candidate.board)).collect();
    // An illegal board is never the answer, but while it is likely the answer is in doubt.
    let usual = fits.iter().flatten().map(|fit| fit.habit).fold(f32::INFINITY, f32::min);
    for (candidate, fit) in candidates.iter_mut().zip(&fits) {
        candidate.cost += fit.map_or(usual + ILLEGAL, |fit| fit.habit + fit.lacking);
    }
    let mut legal: Vec<_> =
        candidates.iter().zip(&fits).filter_map(|(candidate, fit)| fit.and(Some(candidate))).collect();
    legal.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    let (best, others) = legal.split_first().ok_or(Error::NoBoard)?;
    let rivals = others.iter().take(MAX_RIVALS).take_while(|other| (best.cost - other.cost).exp() > DOUBTFUL);
    let least = candidates.iter().map(|candidate| candidate.cost).fold(f32::INFINITY, f32::min);
    let weight = |differs: &dyn Fn(&Board) -> bool| -> f32 {
        candidates.iter().filter(|other| differs(&other.board)).map(|other| (least - other.cost).exp()).sum()
    };
    let total = weight(&|_| true);
    Ok(Recognition {
        board: best.board,
        doubt: (weight(&|board| *board != best.board) / total).max(0.25 * (1.0 - evidence.whole)),
        doubts: Place::all().map(|place| (place, weight(&|board| board[place] != best.board[place]) / total)).collect(),
        rivals: rivals.map(|rival| rival.board).collect(),
        colours: evidence.colours,
        roll: None,
        cube: None,
    })
}

/// The boards that the reader alone finds likeliest, best first.
fn likeliest(evidence: &Evidence) -> Vec<Candidate> {
    let by_cost = |a: &Candidate, b: &Candidate| a.cost.total_cmp(&b.cost);
    let mut beam = vec![Candidate::default()];
    for place in Place::all() {
        let options = options(evidence, place);
        let extended = |mut candidate: Candidate, &(count, cost): &(i8, f32)| {
            candidate.board[place] = count;
            candidate.cost += cost;
            candidate
        };
        beam =
            beam.iter().flat_map(|&candidate| options.iter().map(move |option| extended(candidate, option))).collect();
        if beam.len() > BEAM {
            beam.select_nth_unstable_by(BEAM, by_cost);
            beam.truncate(BEAM);
        }
    }
    beam.sort_unstable_by(by_cost);
    beam
}

/// What may stand at a place, and the cost of each.
fn options(evidence: &Evidence, place: Place) -> Vec<(i8, f32)> {
    let most = CHECKERS as i8;
    let chance = |signed: i8| {
        let count = usize::from(signed.unsigned_abs());
        match place {
            Place::Bar(_) if signed < 0 => 0.0,
            Place::Bar(colour) => evidence.bar[colour as usize][count],
            Place::Point(index) => {
                let light = evidence.light[usize::from(index)];
                let colour = [1.0 - light, 1.0, light][(signed.signum() + 1) as usize];
                evidence.counts[usize::from(index)][count] * colour
            }
        }
    };
    (-most..=most)
        .filter(|&count| chance(count) > MIN_CHANCE)
        .map(|count| (count, -TRUST * chance(count).ln()))
        .collect()
}

/// What a board costs under the layout that suits it best.
#[derive(Clone, Copy)]
struct Fit {
    habit: f32,
    lacking: f32,
}

fn best_fit(board: &Board) -> Option<Fit> {
    let fit = |layout| Some(Fit { habit: HABIT * habits::cost(board, layout)?, lacking: lacking_cost(board, layout) });
    Layout::all().filter_map(fit).min_by(|a, b| (a.habit + a.lacking).total_cmp(&(b.habit + b.lacking)))
}

fn lacking_cost(board: &Board, layout: Layout) -> f32 {
    match lacks_checkers(board, layout) {
        [false, false] => 0.0,
        [true, true] => BOTH_LACKING,
        _ => LACKING,
    }
}

fn lacks_checkers(board: &Board, layout: Layout) -> [bool; 2] {
    Colour::BOTH.map(|colour| layout.side(board, colour).is_some_and(habits::lacks_checkers))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Row;
    use crate::roll::Seat;

    const START: [i8; 24] = [5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2];

    fn certain(count: i8) -> [f32; 16] {
        std::array::from_fn(|other| f32::from(other == usize::from(count.unsigned_abs())))
    }

    /// The start, with some places as likely to hold one count as another.
    fn start_with(unclear: &[(usize, [(usize, f32); 2])]) -> Evidence {
        let mut counts = START.map(certain);
        for &(place, chances) in unclear {
            counts[place] = [0.0; 16];
            chances.into_iter().for_each(|(count, chance)| counts[place][count] = chance);
        }
        let light = START.map(|count| f32::from(count > 0));
        Evidence { counts, light, bar: [certain(0); 2], whole: 1.0, colours: [[255; 3], [0; 3]] }
    }

    /// A board that is read with no doubt.
    fn read(points: [i8; 24]) -> Recognition {
        let light = points.map(|count| f32::from(count > 0));
        decode(&Evidence { counts: points.map(certain), light, ..start_with(&[]) }).unwrap()
    }

    #[test]
    fn an_apps_dice_choose_between_two_places_for_the_homes_and_leave_the_other_close() {
        // A middle game of long nardy looks much the same with the homes exchanged.
        let board = read([1, -2, 1, 1, 2, 2, -2, -1, -1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -2, 2, 4, -1, -3, -3]);
        let [(first, _), (second, _), ..] = board.layouts()[..] else { panic!("one layout") };
        assert_ne!(first.is_top, second.is_top);
        for layout in [first, second] {
            let seat = Some(Seat { colour: layout.near(), row: Row::Bottom });
            let roll = nardy::Dice::new(5, 2).map(|dice| Roll { dice, thrower: None, seat });
            let layouts = Recognition { roll, ..board.clone() }.layouts();
            assert_eq!(layouts[0].0, layout);
            assert!(layouts[1].1 - layouts[0].1 < 3.0, "{layouts:?}");
        }
    }

    #[test]
    fn a_novices_opening_is_far_likelier_than_a_bear_off_with_both_trays_empty() {
        let opening = read([0, 0, 0, 0, 0, 0, 1, 0, 1, 2, 2, 9, -9, -2, -2, -1, 0, -1, 0, 0, 0, 0, 0, 0]).board;
        let cost = |is_top| habits::cost(&opening, Layout { game: Game::Long, is_top, is_left: false }).unwrap();
        assert!(cost(false) + 4.0 < cost(true), "{} and {}", cost(false), cost(true));
    }

    #[test]
    fn fifteen_a_side_settles_one_unclear_stack() {
        for wrong in [4, 6] {
            let recognition = decode(&start_with(&[(0, [(wrong, 0.7), (5, 0.3)])])).unwrap();
            assert_eq!(recognition.board.points, START);
            assert!(recognition.is_sure());
        }
    }

    #[test]
    fn two_errors_that_would_cancel_leave_both_points_in_doubt() {
        let recognition = decode(&start_with(&[(0, [(4, 0.45), (5, 0.55)]), (16, [(4, 0.45), (3, 0.55)])])).unwrap();
        assert!(!recognition.is_sure());
        let doubtful = recognition.doubtful();
        assert!(doubtful.len() == 2 && [0, 16].iter().all(|&at| doubtful.contains(&Place::Point(at))), "{doubtful:?}");
        assert_eq!(recognition.rivals.iter().map(|rival| rival.distance(&recognition.board)).collect::<Vec<_>>(), [1]);
    }

    #[test]
    fn a_side_that_has_lost_a_checker_before_the_bear_off_is_never_sure() {
        let recognition = decode(&start_with(&[(0, [(4, 1.0), (5, 0.0)])])).unwrap();
        assert_eq!(recognition.board.total(Colour::Light), 14);
        assert!(!recognition.is_sure());
    }
}
