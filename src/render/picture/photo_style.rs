//! How a board is drawn to look like the picture that it was read from.

use nardy::Points;

use super::svg::{INK, PAPER};
use crate::follow::PhotoState;

/// The least difference in lightness, out of 255, between the two sides' checkers on the card. Hue alone would not
/// part them on a small screen, or for a reader without colour vision.
const MIN_LIGHTNESS_GAP: f32 = 100.0;

type Rgb = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PhotoStyle {
    pub home_left: bool,
    pub home_top: bool,
    /// The checkers as they are in the picture, the lighter colour first.
    colours: [Rgb; 2],
    /// In the writer's numbering.
    pub doubtful: Points,
}

/// What a person would call a side's checkers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ColourName {
    /// A variant of the text `seen-colour`.
    pub word: &'static str,
    pub disc: char,
}

impl PhotoStyle {
    pub fn of(seen: &PhotoState) -> Self {
        Self {
            home_left: seen.layout.is_home_left(seen.mine),
            home_top: seen.layout.near() != seen.mine,
            colours: seen.colours,
            doubtful: seen.doubtful(),
        }
    }

    pub fn name(self, is_dark: bool) -> ColourName {
        names(self.colours)[usize::from(is_dark)]
    }
}

fn lightness(colour: Rgb) -> f32 {
    let [red, green, blue] = colour.map(f32::from);
    0.3 * red + 0.6 * green + 0.1 * blue
}

/// The two colours, with the lighter mixed with white and the darker with black as far as it takes to part them.
fn drawn_apart([light, dark]: [Rgb; 2]) -> [Rgb; 2] {
    let gap = lightness(light) - lightness(dark);
    if gap >= MIN_LIGHTNESS_GAP {
        return [light, dark];
    }
    let share = (MIN_LIGHTNESS_GAP - gap) / (255.0 - gap);
    let mixed =
        |colour: Rgb, with: f32| colour.map(|part| (f32::from(part) * (1.0 - share) + with * share).round() as u8);
    [mixed(light, 255.0), mixed(dark, 0.0)]
}

/// Each side by its own colour, or else as light and dark: two woods, two shades of one hue, or greys.
fn names([light, dark]: [Rgb; 2]) -> [ColourName; 2] {
    let by_shade = [ColourName { word: "light", disc: '⚪' }, ColourName { word: "dark", disc: '⚫' }];
    match [name(light), name(dark)] {
        [Some(light), Some(dark)] if light != dark && light.word != "black" && dark.word != "white" => [light, dark],
        [None, Some(dark)] if !matches!(dark.word, "white" | "brown" | "black") => [by_shade[0], dark],
        [Some(light), None] if !matches!(light.word, "white" | "brown" | "black") => [light, by_shade[1]],
        _ => by_shade,
    }
}

/// A colour's everyday name. Grey, pale wood and other muted colours have none that two people would agree on.
fn name(colour: Rgb) -> Option<ColourName> {
    let [red, green, blue] = colour.map(f32::from);
    let brightest = red.max(green).max(blue);
    let chroma = brightest - red.min(green).min(blue);
    let hue = (3.0_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    let is_vivid = chroma > 0.6 * brightest && brightest > 170.0;
    let (word, disc) = match (chroma as u8, brightest as u8, hue as u16) {
        (..40, ..75, _) => ("black", '⚫'),
        (..55, 175.., _) => ("white", '⚪'),
        (..40, ..) => return None,
        (.., 345.. | ..14) => ("red", '🔴'),
        (.., 14..40) if is_vivid => ("orange", '🟠'),
        (.., 40..70) if is_vivid => ("yellow", '🟡'),
        (_, ..160, 14..60) => ("brown", '🟤'),
        (.., 14..70) => return None,
        (.., 70..175) => ("green", '🟢'),
        (.., 175..260) => ("blue", '🔵'),
        (.., 260..345) => ("purple", '🟣'),
    };
    Some(ColourName { word, disc })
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
    pub fn new(photo_style: Option<PhotoStyle>, is_dark: bool) -> Self {
        let usual = [[[0xfb, 0xf6, 0xea], [0xe6, 0xdc, 0xc6]], [[0x1f, 0x1d, 0x22], [0x35, 0x32, 0x3b]]];
        let side = usize::from(is_dark);
        let seen = photo_style.map(|photo_style| drawn_apart(photo_style.colours)[side]);
        let shaded = |part: u8| if is_dark { part.saturating_add(22) } else { part.saturating_sub(22) };
        let [face, ring] = seen.map_or(usual[side], |face| [face, face.map(shaded)]);
        let written = |[red, green, blue]: Rgb| format!("#{red:02x}{green:02x}{blue:02x}");
        Self {
            rim: if is_dark { "#cfc8bd" } else { "#2a2622" },
            face: written(face),
            ring: written(ring),
            ink: if lightness(ring) > 125.0 { INK } else { PAPER },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_two_colours_are_drawn_far_apart_in_lightness() {
        let colours = (0..216).map(|index: u8| [index % 6, index / 6 % 6, index / 36].map(|step| 51 * step));
        for first in colours.clone() {
            for second in colours.clone() {
                let [light, dark] = drawn_apart([first, second]);
                assert!(lightness(light) - lightness(dark) > MIN_LIGHTNESS_GAP - 1.0, "{first:?} and {second:?}");
            }
        }
        assert_eq!(drawn_apart([[240, 230, 200], [170, 20, 20]]), [[240, 230, 200], [170, 20, 20]]);
    }

    #[test]
    fn checkers_are_named_by_colour_and_two_woods_or_shades_as_light_and_dark() {
        let cases = [
            ([[245, 240, 228], [30, 30, 34]], ["white", "black"]),
            ([[220, 60, 55], [40, 90, 200]], ["red", "blue"]),
            ([[225, 190, 60], [215, 100, 35]], ["yellow", "orange"]),
            ([[90, 150, 75], [125, 110, 125]], ["green", "dark"]),
            ([[225, 190, 140], [120, 75, 45]], ["light", "dark"]),
            ([[110, 160, 235], [25, 40, 120]], ["light", "dark"]),
            ([[250, 250, 250], [160, 160, 160]], ["light", "dark"]),
        ];
        for (colours, words) in cases {
            assert_eq!(names(colours).map(|name| name.word), words, "{colours:?}");
        }
    }
}
