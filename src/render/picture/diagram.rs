//! The board in characters, for a terminal.

use nardy::Point;

use super::layout::Layout;

pub fn sign(is_dark: bool) -> char {
    if is_dark { 'X' } else { 'O' }
}

/// The opponent's line and the writer's, around the 24 points. `label` and `stack` take the writer's numbers.
pub fn diagram(
    [theirs, mine]: [String; 2],
    layout: Layout,
    label: &dyn Fn(Point) -> String,
    stack: &dyn Fn(Point) -> String,
) -> String {
    let row = |points: &[Point], cell: &dyn Fn(Point) -> String| {
        let mut cells: Vec<_> = points.iter().map(|&point| format!("{:>3}", cell(point))).collect();
        if layout.home_left {
            cells.reverse();
        }
        cells.chunks(6).map(<[String]>::concat).collect::<Vec<_>>().join(" │")
    };
    let top: Vec<_> = (13..=24).collect();
    let bottom: Vec<_> = (1..=12).rev().collect();
    let mut lines = [theirs, row(&top, label), row(&top, stack), row(&bottom, stack), row(&bottom, label), mine];
    if layout.home_top {
        lines.reverse();
    }
    lines.join("\n").trim_matches('\n').to_owned()
}
