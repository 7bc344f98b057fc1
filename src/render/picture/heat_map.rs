//! The 36 throws as a square, each with the pips that can be played of it.

use nardy::Dice;

use super::Picture;
use super::svg::{Font, INK, PAPER, Svg};
use crate::coach::block::Mobility;
use crate::render::{Language, t};

const CELL: f32 = 104.0;
const LEFT: f32 = 76.0;
const TOP: f32 = 130.0;
/// From nothing playable to everything, ever lighter.
const SHADES: [&str; 5] = ["#5c1a1f", "#a8442f", "#e0904a", "#f3cf86", "#e3f0d2"];

pub fn heat_map(language: Language, mobility: &Mobility) -> Picture {
    let mut svg = Svg::new(720.0, TOP + 6.0 * CELL + 16.0, "#23201e");
    let title = t!(language, "block-map-title", usable = mobility.usable()).plain();
    svg.text((360.0, 40.0), Font::new(30.0, PAPER).bold(), &title);
    let mut text = format!("{title}\n {}", (1..=6).map(|die| format!("{die:>4}")).collect::<String>());
    for row in 0..6_u8 {
        let (die, offset) = ((row + 1).to_string(), (f32::from(row) + 0.5) * CELL);
        svg.text((LEFT + offset, TOP - 28.0), Font::new(32.0, PAPER).bold(), &die);
        svg.text((LEFT - 34.0, TOP + offset), Font::new(32.0, PAPER).bold(), &die);
        text += &format!("\n{die}");
        for column in 0..6_u8 {
            let dice = Dice::nth(usize::from(6 * row + column));
            let usable = mobility.0.iter().find(|(roll, _)| *roll == dice).map_or(0, |&(_, usable)| usable);
            let shade = if usable == dice.pips() { 4 } else { usize::from((3 * usable).div_ceil(dice.pips())) };
            let (x, y, ink) =
                (LEFT + f32::from(column) * CELL, TOP + f32::from(row) * CELL, if shade < 2 { PAPER } else { INK });
            svg.rect((x + 2.0, y + 2.0), (CELL - 4.0, CELL - 4.0), 0.0, SHADES[shade]);
            svg.text((x + CELL / 2.0, y + 40.0), Font::new(40.0, ink).bold(), &usable.to_string());
            svg.text(
                (x + CELL / 2.0, y + 79.0),
                Font::new(22.0, ink),
                &t!(language, "block-map-of", pips = dice.pips()).plain(),
            );
            text += &format!("{usable:>4}");
        }
    }
    Picture { svg: svg.finish(), text, notation: String::new() }
}
