//! Decides which of the faces in a picture are the roll, and who threw it.

use nardy::Dice;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::board::{Colour, Row};
use crate::faces::{Area, Face, Mark};

/// A roll is reported only if the chances of its dice multiply to this. A false roll is worse than none.
const MIN_CHANCE: f32 = 0.6;
/// Of two rolls in view, the one whose pips have less than this share of the other's contrast has been played.
const DIMMED: f32 = 0.75;
/// Two faces are no pair if one seems this many times as wide as the other.
const MAX_WIDTH_RATIO: f32 = 2.0;
/// Dice whose middles are within this many of their widths lie side by side.
const ADJACENT: f32 = 1.9;
/// Dice have a side's colour if their red, green and blue are all this close to those of its checkers.
const SAME_COLOUR: u8 = 60;
/// Dice with this much of every channel are white, which dice are whoever throws them.
const WHITE: u8 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    #[serde(deserialize_with = "two_faces")]
    pub dice: Dice,
    /// Who seems to have thrown it, if anything shows that.
    pub thrower: Option<Thrower>,
    /// Where the thrower sits, if an app has both coloured the dice and set them in one half.
    pub seat: Option<Seat>,
}

/// A side, and the row that its home is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub colour: Colour,
    pub row: Row,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Thrower {
    /// The dice have this side's colour.
    Playing(Colour),
    /// The dice are in the half on the right hand of whoever sits at this row.
    Sitting(Row),
}

fn two_faces<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Dice, D::Error> {
    let [high, low] = Deserialize::deserialize(deserializer)?;
    Dice::new(high, low).ok_or_else(|| de::Error::custom("a die shows 1 to 6"))
}

/// The roll among the faces, on a board whose checkers have these colours.
pub fn roll(faces: &[Face], checkers: [[u8; 3]; 2]) -> Option<Roll> {
    // A face that is too doubtful to be part of a roll must not spoil one either.
    let faces: Vec<Face> = faces.iter().filter(|face| face.chance >= MIN_CHANCE).copied().collect();
    let (outside, on_board): (Vec<Face>, Vec<Face>) =
        faces.iter().filter(|face| matches!(face.mark, Mark::Pips(_))).partition(|face| face.area == Area::Outside);
    // Numerals beside the board are more often a score than a roll.
    let is_digit = |face: &&Face| matches!(face.mark, Mark::Numeral(1..=6)) && face.area != Area::Outside;
    let digits: Vec<Face> = faces.iter().filter(is_digit).copied().collect();
    // The dice of an opening roll lie in different halves.
    let is_one_pair = on_board.len() == 2;
    let choices = [
        throws(&on_board, |a, b| is_one_pair || a.area == b.area || are_adjacent(a, b)),
        throws(&digits, are_adjacent),
        throws(&outside, are_adjacent),
    ];
    let throw = freshest(choices.into_iter().find(|throws| !throws.is_empty())?)?;
    let dice = Dice::new(value(&throw[0]), value(&throw[1]))?;
    let (colour, row) = (thrower_colour(&throw, checkers), thrower_row(&throw));
    let (by_colour, by_place) = (colour.map(Thrower::Playing), row.map(Thrower::Sitting));
    // An app may colour the dice for the player. People share dice, and throw them on their right.
    let (thrower, seat) = if is_set_by_an_app(&throw) {
        (by_colour.or(by_place), colour.zip(row).map(|(colour, row)| Seat { colour, row }))
    } else {
        (by_place.or(by_colour), None)
    };
    (throw[0].chance * throw[1].chance >= MIN_CHANCE).then_some(Roll { dice, thrower, seat })
}

fn value(face: &Face) -> u8 {
    match face.mark {
        Mark::Pips(value) | Mark::Numeral(value) => value,
        Mark::Nothing => 0,
    }
}

pub fn are_adjacent(a: &Face, b: &Face) -> bool {
    (a.spot - b.spot).length() < ADJACENT * a.width.max(b.width)
}

/// The groups of faces that could be one roll: two dice, or the three or four that an app shows for a double.
fn throws(faces: &[Face], lie_together: impl Fn(&Face, &Face) -> bool) -> Vec<Vec<Face>> {
    let is_pair =
        |a: &Face, b: &Face| lie_together(a, b) && a.width.max(b.width) < MAX_WIDTH_RATIO * a.width.min(b.width);
    let mut groups: Vec<Vec<Face>> = Vec::new();
    for face in faces {
        let joined = groups.extract_if(.., |group| group.iter().any(|other| is_pair(face, other)));
        let group = joined.flatten().chain([*face]).collect();
        groups.push(group);
    }
    groups.retain(|group| match group.len() {
        2 => true,
        3 | 4 => group.iter().all(|face| face.mark == group[0].mark),
        _ => false,
    });
    groups
}

/// The only roll, or the one that is clearly the brightest.
fn freshest(mut throws: Vec<Vec<Face>>) -> Option<Vec<Face>> {
    let contrast = |throw: &[Face]| throw.iter().map(|face| face.contrast).fold(0.0, f32::max);
    throws.sort_by(|a, b| contrast(a).total_cmp(&contrast(b)));
    let brightest = throws.pop()?;
    throws.iter().all(|other| contrast(other) < DIMMED * contrast(&brightest)).then_some(brightest)
}

/// The side whose colour the dice have.
fn thrower_colour(throw: &[Face], checkers: [[u8; 3]; 2]) -> Option<Colour> {
    let has_colour = |colour: Colour| {
        let matches =
            |face: &Face| face.colour.iter().zip(checkers[colour as usize]).all(|(a, b)| a.abs_diff(b) <= SAME_COLOUR);
        throw.iter().all(|face| matches(face) && face.colour.iter().any(|&part| part < WHITE))
    };
    Colour::BOTH.into_iter().find(|&colour| has_colour(colour) && !has_colour(colour.other()))
}

/// The row of the player who has the dice on their right.
fn thrower_row(throw: &[Face]) -> Option<Row> {
    let are_all_in = |area| throw.iter().all(|face| face.area == area);
    let seats = [(Area::RightHalf, Row::Bottom), (Area::LeftHalf, Row::Top)];
    seats.into_iter().find(|&(area, _)| are_all_in(area)).map(|(_, row)| row)
}

/// An app sets dice in a line, which thrown dice seldom are.
fn is_set_by_an_app(throw: &[Face]) -> bool {
    let gap = throw[0].spot - throw[1].spot;
    gap.x.abs().min(gap.y.abs()) < 0.1 * throw[0].width
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::faces::Mark::{Numeral, Pips};

    const CHECKERS: [[u8; 3]; 2] = [[240; 3], [20; 3]];

    fn dice(faces: &[Face]) -> Option<[u8; 2]> {
        roll(faces, CHECKERS).map(|roll| roll.dice.into())
    }

    fn pair(marks: [Mark; 2], x: f32, y: f32) -> [Face; 2] {
        [Face::at(marks[0], x, y), Face::at(marks[1], x + 1.0, y)]
    }

    #[test]
    fn two_dice_are_a_roll_wherever_they_lie_on_the_board() {
        assert_eq!(dice(&[Face::at(Pips(2), -4.0, 1.0), Face::at(Pips(5), 3.0, -2.0)]), Some([5, 2]));
        assert_eq!(dice(&[Face::at(Pips(2), 3.0, 1.0)]), None);
    }

    #[test]
    fn a_die_that_may_be_misread_gives_no_roll() {
        let [sure, other] = pair([Pips(6), Pips(4)], 3.0, 0.0);
        assert_eq!(dice(&[sure, Face { chance: 0.55, ..other }]), None);
    }

    #[test]
    fn four_like_dice_are_a_double_and_three_unlike_ones_are_no_roll() {
        assert_eq!(dice(&[pair([Pips(3); 2], 2.0, 0.0), pair([Pips(3); 2], 4.0, 0.0)].concat()), Some([3, 3]));
        assert_eq!(dice(&[1, 2, 3].map(|pips| Face::at(Pips(pips), f32::from(pips), 0.0))), None);
    }

    #[test]
    fn of_two_rolls_only_a_clearly_brighter_one_is_read() {
        let [fresh, old] = [pair([Pips(6), Pips(1)], 3.0, 0.0), pair([Pips(2), Pips(2)], -4.0, 0.0)];
        assert_eq!(dice(&[old, fresh].concat()), None);
        assert_eq!(dice(&[old.map(|face| Face { contrast: 0.3, ..face }), fresh].concat()), Some([6, 1]));
    }

    #[test]
    fn dice_beside_the_board_count_only_if_none_are_on_it_and_numerals_there_never() {
        let spare = pair([Pips(1), Pips(2)], 0.0, 7.5);
        assert_eq!(dice(&spare), Some([2, 1]));
        assert_eq!(dice(&[spare, pair([Pips(4), Pips(3)], 3.0, 0.0)].concat()), Some([4, 3]));
        assert_eq!(dice(&pair([Numeral(4), Numeral(3)], 3.0, 0.0)), Some([4, 3]));
        assert_eq!(dice(&pair([Numeral(4), Numeral(3)], 0.0, 7.5)), None);
    }

    #[test]
    fn the_colour_of_an_apps_dice_names_the_thrower_and_otherwise_their_half_does() {
        let thrower = |faces: [Face; 2]| roll(&faces, CHECKERS).unwrap().thrower;
        let black = |face| Face { colour: [30; 3], ..face };
        let [a, b] = pair([Pips(4), Pips(3)], 3.0, 0.0);
        assert_eq!(thrower([a, b]), Some(Thrower::Sitting(Row::Bottom)));
        assert_eq!(thrower(pair([Pips(4), Pips(3)], -4.0, 0.0)), Some(Thrower::Sitting(Row::Top)));
        assert_eq!(thrower([a, b].map(black)), Some(Thrower::Playing(Colour::Dark)));
        assert_eq!(thrower([a, Face::at(Pips(3), 5.0, 2.0)].map(black)), Some(Thrower::Sitting(Row::Bottom)));
        assert_eq!(thrower([a, Face::at(Pips(3), -3.0, 0.0)]), None);
    }

    #[test]
    fn only_an_apps_coloured_dice_in_one_half_say_where_a_side_sits() {
        let seat = |faces: [Face; 2]| roll(&faces, CHECKERS).unwrap().seat;
        let black = |face| Face { colour: [30; 3], ..face };
        let [a, b] = pair([Pips(4), Pips(3)], -4.0, 0.0);
        assert_eq!(seat([a, b].map(black)), Some(Seat { colour: Colour::Dark, row: Row::Top }));
        assert_eq!(seat([a, b]), None);
        assert_eq!(seat([a, Face::at(Pips(3), -2.0, 2.0)].map(black)), None);
        assert_eq!(seat([a, Face::at(Pips(3), 4.0, 0.0)].map(black)), None);
    }
}
