//! Boards, one above the other, each under its title.

use super::Picture;
use super::layout::{HEIGHT, WIDTH};
use super::svg::{ACCENT, Font, INK, PAPER, Svg};

const TITLE: f32 = 64.0;

/// The better of two boards, under a brighter title, and the other.
pub fn pair(boards: [(String, Picture); 2]) -> Picture {
    stacked(&boards, ACCENT)
}

/// Boards of which none is the better.
pub fn titled_boards(boards: &[(String, Picture)]) -> Picture {
    stacked(boards, PAPER)
}

fn stacked(boards: &[(String, Picture)], first_colour: &str) -> Picture {
    let mut svg = Svg::new(WIDTH, boards.len() as f32 * (TITLE + HEIGHT), INK);
    for (index, (title, board)) in boards.iter().enumerate() {
        let top = index as f32 * (TITLE + HEIGHT);
        let colour = if index == 0 { first_colour } else { PAPER };
        let size = (1.4 * WIDTH / title.chars().count() as f32).min(38.0);
        svg.rect((0.0, top), (WIDTH, TITLE), 0.0, colour);
        svg.text((WIDTH / 2.0, top + TITLE / 2.0), Font::new(size, INK).bold(), title);
        svg.add(format_args!(r#"<g transform="translate(0 {})">{}</g>"#, top + TITLE, board.svg));
    }
    let notations: Vec<_> = boards.iter().map(|(title, board)| format!("{title}\n{}", board.notation)).collect();
    let diagrams: Vec<_> = boards.iter().map(|(title, board)| format!("{title}\n{}", board.text)).collect();
    Picture { svg: svg.finish(), text: diagrams.join("\n\n"), notation: notations.join("\n\n") }
}
