//! Decides which of the faces in a picture is the doubling cube, and whether it has been turned.

use serde::{Deserialize, Serialize};

use crate::board::Row;
use crate::faces::{Area, BOARD_REACH, Face, Mark};
use crate::roll::are_adjacent;

/// A cube is reported as turned only if its numeral is this likely.
const MIN_CHANCE: f32 = 0.8;
/// A cube within this many points of the line between the rows has no owner.
const MIDDLE: f32 = 1.8;
/// How many points beyond the ends and the feet of the rows a cube may lie: as far as a tray and the frame reach.
const BEYOND_ENDS: f32 = 3.0;
const BEYOND_FEET: f32 = 1.5;

/// A cube that lies at its owner's end of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnedCube {
    pub value: u8,
    pub at: Row,
}

/// The cube, unless it is in the middle or is not surely seen.
pub fn turned_cube(faces: &[Face]) -> Option<TurnedCube> {
    let cubes: Vec<&Face> = faces.iter().filter(|face| is_where_cubes_lie(face)).collect();
    // A cube shows 64 until it is first turned, wherever it has been put.
    if cubes.iter().any(|face| face.mark == Mark::Numeral(64) && face.chance >= MIN_CHANCE) {
        return None;
    }
    let mut turned = cubes.into_iter().filter_map(|face| {
        let Mark::Numeral(value @ (2 | 4 | 8 | 16 | 32)) = face.mark else { return None };
        let at = if face.spot.y < 0.0 { Row::Top } else { Row::Bottom };
        let is_cube = face.chance >= MIN_CHANCE && face.spot.y.abs() > MIDDLE && !has_twin(face, faces);
        is_cube.then_some(TurnedCube { value, at })
    });
    let first = turned.next()?;
    turned.next().is_none().then_some(first)
}

/// A cube on the playing surface is being offered, and belongs to nobody yet.
fn is_where_cubes_lie(face: &Face) -> bool {
    matches!(face.area, Area::Bar | Area::Outside)
        && face.spot.x.abs() < BOARD_REACH.x + BEYOND_ENDS
        && face.spot.y.abs() < BOARD_REACH.y + BEYOND_FEET
}

/// Whether a numeral is one of two: a score has its like at the other end of the board, and a die has one beside it.
fn has_twin(face: &Face, faces: &[Face]) -> bool {
    faces.iter().filter(|other| other.spot != face.spot).any(|other| {
        let is_as_wide = (other.width / face.width - 1.0).abs() < 0.2;
        let is_opposite = (other.spot.x - face.spot.x).abs() < 0.3 && (other.spot.y + face.spot.y).abs() < 0.5;
        let is_marked = other.contrast > face.contrast / 2.0;
        is_as_wide && is_marked && (is_opposite || matches!(other.mark, Mark::Numeral(_)) && are_adjacent(face, other))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::Mark::{Nothing, Numeral};

    #[test]
    fn a_cube_at_one_end_of_the_bar_or_of_a_tray_is_turned() {
        assert_eq!(turned_cube(&[Face::at(Numeral(2), 0.0, -5.0)]), Some(TurnedCube { value: 2, at: Row::Top }));
        assert_eq!(turned_cube(&[Face::at(Numeral(8), -7.5, 4.0)]), Some(TurnedCube { value: 8, at: Row::Bottom }));
    }

    #[test]
    fn a_cube_in_the_middle_on_offer_or_showing_64_is_not_turned() {
        for (value, x, y) in [(2, 7.5, 0.4), (2, 3.0, 2.5), (64, 0.0, 5.0), (3, 0.0, 5.0), (2, 10.5, 5.0)] {
            assert_eq!(turned_cube(&[Face::at(Numeral(value), x, y)]), None, "{value} at {x}, {y}");
        }
    }

    #[test]
    fn a_score_is_not_taken_for_the_cube() {
        let score = [Face::at(Numeral(4), -7.5, 5.0), Face::at(Nothing, -7.5, -5.0)];
        assert_eq!(turned_cube(&score), None);
        let empty_slot = Face { contrast: 0.0, ..score[1] };
        assert_eq!(turned_cube(&[score[0], empty_slot]), Some(TurnedCube { value: 4, at: Row::Bottom }));
        let cube = Face::at(Numeral(2), 0.0, -5.0);
        assert_eq!(turned_cube(&[score[0], score[1], cube]), Some(TurnedCube { value: 2, at: Row::Top }));
        assert_eq!(turned_cube(&[score[0], Face::at(Numeral(64), 0.0, 0.0)]), None);
    }
}
