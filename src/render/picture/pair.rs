//! Two boards, one above the other, each under its title.

use super::Picture;
use super::layout::{HEIGHT, WIDTH};
use super::svg::{ACCENT, Font, INK, PAPER, Svg};

const TITLE: f32 = 64.0;

pub fn pair(boards: [(String, Picture); 2]) -> Picture {
    let mut svg = Svg::new(WIDTH, 2.0 * (TITLE + HEIGHT), INK);
    for ((title, board), (top, colour)) in boards.iter().zip([(0.0, ACCENT), (TITLE + HEIGHT, PAPER)]) {
        let size = (1.4 * WIDTH / title.chars().count() as f32).min(38.0);
        svg.rect((0.0, top), (WIDTH, TITLE), 0.0, colour);
        svg.text((WIDTH / 2.0, top + TITLE / 2.0), Font::new(size, INK).bold(), title);
        svg.add(format_args!(r#"<g transform="translate(0 {})">{}</g>"#, top + TITLE, board.svg));
    }
    let notations = boards.each_ref().map(|(title, board)| format!("{title}\n{}", board.notation));
    let diagrams = boards.map(|(title, board)| format!("{title}\n{}", board.text));
    Picture { svg: svg.finish(), text: diagrams.join("\n\n"), notation: notations.join("\n\n") }
}
