//! The numbers along the board's edge. Where the sides number the points differently, there is a row for each.

use nardy::{HEAD, Point, Who};

use super::layout::{Layout, NARROW_BAND, TOP, WIDTH};
use super::photo_style::Paint;
use super::svg::{Font, PAPER, Svg};
use language::{Numbering, Query};

/// The height of each of two rows.
const ROW: f32 = (TOP - NARROW_BAND) / 2.0;

/// One number beside each of the 24 points.
#[derive(Clone, Copy)]
pub struct NumberRow {
    /// The side whose numbers these are, if the board has two rows and the other side does not use this one.
    pub owner: Option<Who>,
    /// The board in the numbering of this row.
    query: Query,
    side: Who,
}

impl NumberRow {
    /// The number beside one of the writer's own points.
    pub fn number(self, point: Point) -> Point {
        let Self { query, side, .. } = self;
        query.number(side, if side == query.viewpoint.writer { point } else { query.game().across(point) })
    }
}

/// The writer's row, and then any second one. That has the opponent's numbers if the text `names_opponent`'s points in
/// a numbering of their own, or else the pips of a side that is `counted` and has no simple way to tell them.
pub fn rows(query: Query, names_opponent: bool, counted: [bool; 2]) -> Vec<NumberRow> {
    let row = |query, side| NumberRow { owner: Some(side), query, side };
    let first = row(query, query.viewpoint.writer);
    let unowned = NumberRow { owner: None, ..first };
    if !query.viewpoint.numbering.is_common(query.game()) {
        return if names_opponent { vec![first, row(query, query.viewpoint.writer.flipped())] } else { vec![unowned] };
    }
    let needs_pips = |who: &Who| counted[who.index()] && ![1, HEAD].contains(&query.number(*who, HEAD));
    let pips = Who::BOTH.into_iter().find(needs_pips).map(|who| row(query.numbered(Numbering::Own), who));
    [unowned].into_iter().chain(pips).collect()
}

/// Draws the rows. A second row lies on a strip of its side's colour, and a side's row ends in a small checker.
pub fn draw(svg: &mut Svg, layout: Layout, rows: &[NumberRow], paint: impl Fn(Who) -> Paint) {
    for (index, &row) in rows.iter().enumerate() {
        let (depth, size) = if rows.len() == 1 { (-16.0, 23.0) } else { (-ROW * (index as f32 + 0.5), 21.0) };
        let mut ink = PAPER;
        if let Some(paint) = row.owner.map(&paint) {
            for (_, y) in [1, HEAD].map(|point| layout.along(point, depth)) {
                if index > 0 {
                    svg.rect((0.0, y - ROW / 2.0), (WIDTH, ROW), 0.0, &paint.face);
                    ink = paint.ink;
                }
                svg.circle((layout.tray(), y), 9.0, if index > 0 { paint.ink } else { paint.rim });
                svg.circle((layout.tray(), y), 7.5, &paint.face);
            }
        }
        for point in 1..=24 {
            svg.text(layout.along(point, depth), Font::new(size, ink), &row.number(point).to_string());
        }
    }
}
