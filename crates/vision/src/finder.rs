//! Finds the board's corners. Every cell of the picture that lies on a board votes for all eight.

use std::sync::LazyLock;

use crate::geometry::{Corners, Homography, Spot};
use crate::network::{Network, sigmoid};
use crate::picture::Picture;

static FINDER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../assets/finder.onnx"), 4));

const SIZE: usize = 320;
const CELL: usize = 16;
const OFFSET_UNIT: f32 = 64.0;
/// The share of the input left round the board at a closer look.
const MARGIN: f32 = 0.14;
/// Votes this close, as a share of the board's diagonal, are for the same board.
const AGREEMENT: f32 = 0.07;
/// A look that moves the corners less than this is the last.
const SETTLED: f32 = 0.02;
const MAX_CLOSER_LOOKS: usize = 3;

struct Vote {
    corners: Corners,
    /// The chance that the cell is on a board.
    presence: f32,
    /// For each corner, the inverse square of the expected miss.
    weights: [f32; 8],
}

/// Looks at the whole picture, and then at the board, straightened, until its corners stay put.
pub fn find(picture: &Picture) -> Option<Corners> {
    let middle = picture.size() * 0.5;
    let reach = middle.x.max(middle.y);
    let square = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| middle + Spot::new(x, y) * reach);
    let input = Spot::new(SIZE as f32, SIZE as f32);
    let mut corners = look(picture, &Homography::new(Spot::default(), input, square))?;
    for _ in 0..MAX_CLOSER_LOOKS {
        let before = corners;
        corners = look(picture, &Homography::new(input * MARGIN, input * (1.0 - 2.0 * MARGIN), before.outline()))?;
        if corners.distance(before) < SETTLED {
            break;
        }
    }
    Some(corners)
}

fn look(picture: &Picture, map: &Homography) -> Option<Corners> {
    let output = FINDER.run(picture, [SIZE, SIZE], |_| map);
    let votes: Vec<Vote> = output.chunks(25).enumerate().map(vote).filter(|vote| vote.presence > 0.2).collect();
    let support = |vote: &Vote| agreeing(&votes, vote.corners).map(|(other, _)| other.presence).sum::<f32>();
    let (leader, _) = votes.iter().map(|vote| (vote, support(vote))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    let mut sums = [(Spot::default(), 0.0); 8];
    for (vote, is_turned) in agreeing(&votes, leader.corners) {
        for (index, (sum, total)) in sums.iter_mut().enumerate() {
            let theirs = if is_turned { Corners::opposite(index) } else { index };
            let weight = vote.presence * vote.weights[theirs];
            *sum = *sum + vote.corners.0[theirs] * weight;
            *total += weight;
        }
    }
    let corners = Corners(sums.map(|(sum, total)| map.apply(sum * (1.0 / total))));
    corners.is_plausible().then(|| corners.upright())
}

fn vote((cell, said): (usize, &[f32])) -> Vote {
    let centre = |index: usize| (index * CELL + CELL / 2) as f32;
    let here = Spot::new(centre(cell % (SIZE / CELL)), centre(cell / (SIZE / CELL)));
    Vote {
        corners: Corners(std::array::from_fn(|at| here + Spot::new(said[1 + 2 * at], said[2 + 2 * at]) * OFFSET_UNIT)),
        presence: sigmoid(said[0]),
        weights: std::array::from_fn(|at| (-2.0 * said[17 + at]).exp()),
    }
}

/// The votes for about these corners, and whether each numbers them from the other row.
fn agreeing(votes: &[Vote], corners: Corners) -> impl Iterator<Item = (&Vote, bool)> {
    votes.iter().filter_map(move |vote| {
        let straight = corners.distance(vote.corners);
        let turned = corners.distance(vote.corners.half_turned());
        (straight.min(turned) < AGREEMENT).then_some((vote, turned < straight))
    })
}
