//! Finds the upper faces of dice and cubes, on the board and round it, and reads each one.

use std::sync::LazyLock;

use crate::geometry::{Corners, Homography, Spot};
use crate::network::{Network, sigmoid, softmax};
use crate::picture::{Picture, Pixel};

static SPOTTER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../assets/spotter.onnx"), 4));
static FACE_READER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../assets/faces.onnx"), 2));

/// A point's width in the spotter's input, and the width of the cells that vote.
const POINT: f32 = 24.0;
const CELL: usize = 8;
/// How many points' widths beyond the board the spotter looks.
const MARGIN: f32 = 4.0;
/// Bounds the spotter's input, whatever shape the board has in the picture.
const MAX_CELLS: usize = 96;
/// A cell that is less sure than this of being on a face has no vote.
const MIN_PRESENCE: f32 = 0.15;
const MAX_CANDIDATES: usize = 24;
/// The width of the face reader's input, half of which the face fills.
const FACE_SIZE: usize = 40;
/// A face is read at these scales, and the readings are averaged.
const ZOOMS: [f32; 3] = [1.0, 0.88, 1.14];
/// A candidate whose first reading is this likely to be nothing is not read again.
const SURELY_NOTHING: f32 = 0.98;

/// What a face shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Anything that is neither a die nor a cube, such as a button or a box with a zero in it.
    Nothing,
    Pips(u8),
    Numeral(u8),
}

/// The face reader's outputs, in the order of `LABELS` in `training/dice.py`.
const MARKS: [Mark; 17] = {
    use Mark::{Nothing, Numeral, Pips};
    [
        Nothing,
        Pips(1),
        Pips(2),
        Pips(3),
        Pips(4),
        Pips(5),
        Pips(6),
        Numeral(1),
        Numeral(2),
        Numeral(3),
        Numeral(4),
        Numeral(5),
        Numeral(6),
        Numeral(8),
        Numeral(16),
        Numeral(32),
        Numeral(64),
    ]
};

/// The part of the board on which something lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    LeftHalf,
    Bar,
    RightHalf,
    /// On the frame, in a tray, or off the board.
    Outside,
}

impl Area {
    /// The area of a spot, on a board whose bar has these left and right edges.
    fn of(spot: Spot, [left, right]: [f32; 2]) -> Self {
        // What stands on the bar may seem to overhang it.
        const OVERHANG: f32 = 0.2;
        if spot.x.abs() > BOARD_REACH.x || spot.y.abs() > BOARD_REACH.y {
            Self::Outside
        } else if spot.x < left - OVERHANG {
            Self::LeftHalf
        } else if spot.x > right + OVERHANG {
            Self::RightHalf
        } else {
            Self::Bar
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Face {
    /// Measured from the middle of the board, in units that put the feet of the rows at `y = ±6` and their outer
    /// ends at `x = ±6.5`. One unit is then about a point's width.
    pub spot: Spot,
    pub area: Area,
    /// In points.
    pub width: f32,
    pub mark: Mark,
    /// The chance that the mark is read right.
    pub chance: f32,
    /// The red, green and blue of the face between its pips.
    pub colour: [u8; 3],
    /// How far the pips stand out, from 0 to 1.
    pub contrast: f32,
}

/// Half of the board's width and height in the units of [`Face::spot`].
pub const BOARD_REACH: Spot = Spot { x: 6.5, y: 6.0 };

/// Where the spotter sees a face, in the picture's pixels.
#[derive(Clone, Copy)]
struct Candidate {
    middle: Spot,
    width: f32,
    presence: f32,
}

pub fn find(picture: &Picture, corners: Corners) -> Vec<Face> {
    let board = Homography::new(BOARD_REACH * -1.0, BOARD_REACH * 2.0, corners.outline());
    let bar = [1, 4].map(|corner| board.invert(corners.0[corner]).x);
    let face = |candidate: Candidate| {
        let spot = board.invert(candidate.middle);
        let area = Area::of(spot, bar);
        let (mark, chance) = read(picture, candidate);
        let (colour, contrast) = paint(picture, candidate);
        Face { spot, area, width: candidate.width / corners.point_width(), mark, chance, colour, contrast }
    };
    merged(votes(picture, corners)).into_iter().map(face).collect()
}

fn votes(picture: &Picture, corners: Corners) -> Vec<Candidate> {
    let point = corners.point_width();
    let scale = point / POINT;
    let span = |part: fn(Spot) -> f32| {
        let ends = corners.outline().map(part);
        let from = (ends.into_iter().fold(f32::MAX, f32::min) - MARGIN * point).max(0.0);
        let to = (ends.into_iter().fold(f32::MIN, f32::max) + MARGIN * point).min(part(picture.size()));
        let cells = (((to - from) / scale) as usize / CELL + 2).min(MAX_CELLS);
        ((from + to - (cells * CELL) as f32 * scale) / 2.0, cells)
    };
    let (left, columns) = span(|spot| spot.x);
    let (top, rows) = span(|spot| spot.y);
    let map = Homography::scaling(Spot::new(left, top), scale);
    let output = SPOTTER.run(picture, [columns * CELL, rows * CELL], |_| &map);
    let vote = |(cell, said): (usize, &[f32])| {
        let in_cells = Spot::new((cell % columns) as f32 + 0.5 + said[1], (cell / columns) as f32 + 0.5 + said[2]);
        Candidate {
            middle: map.apply(in_cells * CELL as f32),
            width: said[3].exp() * point,
            presence: sigmoid(said[0]),
        }
    };
    output.chunks(4).enumerate().map(vote).filter(|vote| vote.presence > MIN_PRESENCE).collect()
}

/// One candidate for each cluster of votes, the likeliest first.
fn merged(mut votes: Vec<Candidate>) -> Vec<Candidate> {
    votes.sort_by(|a, b| b.presence.total_cmp(&a.presence));
    let mut candidates = Vec::new();
    while let Some(&leader) = votes.first()
        && candidates.len() < MAX_CANDIDATES
    {
        let away = |vote: &Candidate| (vote.middle - leader.middle).length() / leader.width;
        let (mut middle, mut width, mut total) = (Spot::default(), 0.0, 0.0);
        for vote in votes.iter().filter(|vote| away(vote) < 0.35) {
            middle = middle + vote.middle * vote.presence;
            width += vote.width * vote.presence;
            total += vote.presence;
        }
        candidates.push(Candidate { middle: middle * (1.0 / total), width: width / total, ..leader });
        // Two faces cannot overlap, so the votes between the clusters are dropped too.
        votes.retain(|vote| away(vote) > 0.65);
    }
    candidates
}

/// The likeliest mark, and its chance.
fn read(picture: &Picture, candidate: Candidate) -> (Mark, f32) {
    let mut mean = [0.0; MARKS.len()];
    for (index, zoom) in ZOOMS.into_iter().enumerate() {
        let reach = candidate.width * zoom;
        let map = Homography::scaling(candidate.middle - Spot::new(reach, reach), 2.0 * reach / FACE_SIZE as f32);
        let chances: [f32; MARKS.len()] = softmax(&FACE_READER.run(picture, [FACE_SIZE; 2], |_| &map));
        mean = std::array::from_fn(|mark| mean[mark] + (chances[mark] - mean[mark]) / (index + 1) as f32);
        if mean[0] > SURELY_NOTHING {
            break;
        }
    }
    MARKS.into_iter().zip(mean).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((Mark::Nothing, 0.0))
}

/// A face's colour and contrast. Pips cover less than half of a face, so the median sample lies between them.
fn paint(picture: &Picture, candidate: Candidate) -> ([u8; 3], f32) {
    const SAMPLES: usize = 14;
    let reach = 0.36 * candidate.width;
    let map = Homography::scaling(candidate.middle - Spot::new(reach, reach), 2.0 * reach / SAMPLES as f32);
    let mut samples: Vec<Pixel> =
        (0..SAMPLES * SAMPLES).map(|index| picture.mean(&map, index % SAMPLES, index / SAMPLES, 1)).collect();
    let lightness = |[red, green, blue]: Pixel| 0.3 * red + 0.59 * green + 0.11 * blue;
    samples.sort_by(|&a, &b| lightness(a).total_cmp(&lightness(b)));
    let contrast = lightness(samples[samples.len() - 4]) - lightness(samples[3]);
    (samples[samples.len() / 2].map(|part| (255.0 * (part + 0.5)) as u8), contrast)
}

#[cfg(test)]
impl Face {
    /// A white face that is surely read, on a board whose bar is one point wide.
    pub fn at(mark: Mark, x: f32, y: f32) -> Self {
        let spot = Spot::new(x, y);
        Self { spot, area: Area::of(spot, [-0.5, 0.5]), width: 0.8, mark, chance: 1.0, colour: [250; 3], contrast: 0.9 }
    }
}
