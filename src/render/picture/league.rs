//! A league's table.

use super::Picture;
use super::layout::{HEIGHT, WIDTH};
use super::svg::{ACCENT, Anchor, Font, INK, PAPER, Svg};

const ROW: f32 = 58.0;
const TOP: f32 = 120.0;
const BANNER: f32 = 64.0;
const MEDALS: [&str; 3] = [ACCENT, "#d5d8dc", "#dc9a62"];
const FAINT: &str = "#d9cfbf";
/// The room for a name, before the figures.
const NAME_WIDTH: f32 = 400.0;

/// A long name is set smaller. No capital is much wider than the font's size.
fn size_of_name(name: &str) -> f32 {
    let ems: f32 = name.chars().map(|letter| if letter.is_uppercase() { 1.08 } else { 0.66 }).sum();
    (NAME_WIDTH / ems.max(1.0)).min(28.0).floor()
}

/// Each row is a name, the right answers and the points; `heads` are those of the last two. A `board` goes below,
/// under its own title.
pub fn league_table(title: &str, heads: &[String], rows: &[[String; 3]], board: Option<(String, Picture)>) -> Picture {
    let bottom = TOP + ROW * rows.len().max(3) as f32 + 20.0;
    let mut svg = Svg::new(WIDTH, if board.is_some() { bottom + BANNER + HEIGHT } else { bottom }, "#23201e");
    let columns = [WIDTH - 145.0, WIDTH - 30.0];
    svg.text((24.0, 42.0), Font::new(32.0, PAPER).bold().anchored(Anchor::Start), title);
    for (head, x) in heads.iter().zip(columns) {
        svg.text((x, TOP - 22.0), Font::new(22.0, FAINT).anchored(Anchor::End), head);
    }
    for (index, [name, right, points]) in rows.iter().enumerate() {
        let top = TOP + ROW * index as f32;
        let y = top + ROW / 2.0;
        if index % 2 == 0 {
            svg.rect((12.0, top), (WIDTH - 24.0, ROW), 8.0, "#322d2a");
        }
        let medal = MEDALS.get(index);
        medal.into_iter().for_each(|colour| svg.circle((46.0, y), 21.0, colour));
        svg.text(
            (46.0, y),
            Font::new(25.0, if medal.is_some() { INK } else { FAINT }).bold(),
            &(index + 1).to_string(),
        );
        // The font has few emoji, and XML has no place for the last two code points of the first plane.
        let name: String = name.chars().filter(|&c| c < '\u{fe00}').collect();
        svg.text((84.0, y), Font::new(size_of_name(&name), PAPER).anchored(Anchor::Start), &name);
        svg.text((columns[0], y), Font::new(26.0, FAINT).anchored(Anchor::End), right);
        svg.text((columns[1], y), Font::new(30.0, ACCENT).bold().anchored(Anchor::End), points);
    }
    let mut lines: Vec<_> = rows.iter().zip(1..).map(|(row, place)| format!("{place}. {}", row.join(" "))).collect();
    if let Some((title, board)) = board {
        svg.rect((0.0, bottom), (WIDTH, BANNER), 0.0, ACCENT);
        svg.text((WIDTH / 2.0, bottom + BANNER / 2.0), Font::new(32.0, INK).bold(), &title);
        svg.add(format_args!(r#"<g transform="translate(0 {})">{}</g>"#, bottom + BANNER, board.svg));
        lines.push(format!("\n{title}\n{}", board.text));
    }
    Picture { svg: svg.finish(), text: lines.join("\n"), notation: String::new() }
}
