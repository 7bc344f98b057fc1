//! Straightens the board and counts its checkers.

use std::sync::LazyLock;

use crate::evidence::Evidence;
use crate::geometry::{Corners, Homography, Spot};
use crate::network::{Network, sigmoid, softmax};
use crate::picture::Picture;

static READER: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../assets/reader.onnx"), 4));

/// A point's width in the input. Each half has half a point's margin, and the bar is two points wide.
const COLUMN: usize = 32;
const SIZE: [usize; 2] = [16 * COLUMN, 14 * COLUMN];

/// What is said of a point: its counts and its colour.
const SAID: usize = 16 + 1;

pub fn read(picture: &Picture, corners: Corners) -> Evidence {
    let strip = |left: f32, width: f32, quad| {
        Homography::new(Spot::new(left, 1.0) * COLUMN as f32, Spot::new(width, 12.0) * COLUMN as f32, quad)
    };
    let [left, right] = corners.halves();
    let maps = [strip(0.5, 6.0, left), strip(7.0, 2.0, corners.bar()), strip(9.5, 6.0, right)];
    let output = READER.run(picture, SIZE, |x| match x / COLUMN {
        ..7 => &maps[0],
        7..9 => &maps[1],
        9.. => &maps[2],
    });
    let (points, rest) = output.split_at(24 * SAID);
    let (bar, about) = rest.split_at(2 * 16);
    let channel = |index: usize| (255.0 * (about[1 + index] + 0.5)) as u8;
    Evidence {
        counts: std::array::from_fn(|place| softmax(&points[SAID * place..])),
        light: std::array::from_fn(|place| sigmoid(points[SAID * place + 16])),
        bar: [softmax(bar), softmax(&bar[16..])],
        whole: sigmoid(about[0]),
        colours: [0, 3].map(|first| std::array::from_fn(|index| channel(first + index))),
    }
}
