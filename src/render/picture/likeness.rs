//! How a board is drawn to look like the picture that it was read from.

use nardy::Points;

use super::svg::{INK, PAPER};
use crate::follow::Seen;

/// Colours whose red, green and blue are all closer than this would not be told apart on the card.
const DISTINCT: u8 = 70;

type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    pub home_left: bool,
    pub home_top: bool,
    /// The checkers, the lighter colour first.
    colours: Option<[Rgb; 2]>,
    /// In the writer's numbering.
    pub doubtful: Points,
}

impl Likeness {
    pub fn of(seen: &Seen) -> Self {
        let [light, dark] = seen.colours;
        let is_distinct = light.iter().zip(dark).any(|(a, b)| a.abs_diff(b) >= DISTINCT);
        Self {
            home_left: seen.layout.is_home_left(seen.mine),
            home_top: seen.layout.near() != seen.mine,
            colours: is_distinct.then_some(seen.colours),
            doubtful: seen.doubtful(),
        }
    }

    /// The disc among the emoji that is most like a side's checkers.
    pub fn emoji(self, is_dark: bool) -> char {
        const DISCS: [(char, Rgb); 9] = [
            ('⚪', [215, 210, 195]),
            ('⚫', [40, 40, 45]),
            ('🔴', [185, 40, 40]),
            ('🔵', [45, 90, 185]),
            ('🟢', [55, 150, 70]),
            ('🟡', [235, 205, 60]),
            ('🟠', [235, 135, 35]),
            ('🟤', [115, 70, 45]),
            ('🟣', [135, 60, 170]),
        ];
        let nearest = |colour: Rgb| {
            let gap = |disc: Rgb| disc.iter().zip(colour).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
            DISCS.into_iter().min_by_key(|&(_, disc)| gap(disc)).unwrap_or(DISCS[0]).0
        };
        let discs = self.colours.map(|colours| colours.map(nearest)).filter(|[light, dark]| light != dark);
        discs.unwrap_or([DISCS[0].0, DISCS[1].0])[usize::from(is_dark)]
    }
}

/// The colours of one side's checkers. The rims differ in lightness whatever the faces are.
pub struct Paint {
    pub rim: &'static str,
    pub face: String,
    pub ring: String,
    /// For what is written on the face.
    pub ink: &'static str,
}

impl Paint {
    pub fn new(likeness: Option<Likeness>, is_dark: bool) -> Self {
        let usual = [[[0xfb, 0xf6, 0xea], [0xe6, 0xdc, 0xc6]], [[0x1f, 0x1d, 0x22], [0x35, 0x32, 0x3b]]];
        let side = usize::from(is_dark);
        let seen = likeness.and_then(|likeness| likeness.colours).map(|colours| colours[side]);
        let shaded = |part: u8| if is_dark { part.saturating_add(22) } else { part.saturating_sub(22) };
        let [face, ring] = seen.map_or(usual[side], |face| [face, face.map(shaded)]);
        let [red, green, blue] = ring.map(u32::from);
        let written = |[red, green, blue]: Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
        Self {
            rim: if is_dark { "#cfc8bd" } else { "#2a2622" },
            face: written(face),
            ring: written(ring),
            ink: if 3 * red + 6 * green + blue > 1250 { INK } else { PAPER },
        }
    }
}
