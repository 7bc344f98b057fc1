//! The board in characters, for a terminal.

use nardy::Point;

pub fn sign(is_dark: bool) -> char {
    if is_dark { 'X' } else { 'O' }
}

/// The line of each player, the upper first, around the 24 points. `label` and `stack` take the lower player's numbers.
pub fn diagram(
    [upper, lower]: [String; 2],
    home_left: bool,
    label: &dyn Fn(Point) -> String,
    stack: &dyn Fn(Point) -> String,
) -> String {
    let row = |points: &[Point], cell: &dyn Fn(Point) -> String| {
        let mut cells: Vec<_> = points.iter().map(|&point| format!("{:>3}", cell(point))).collect();
        if home_left {
            cells.reverse();
        }
        cells.chunks(6).map(<[String]>::concat).collect::<Vec<_>>().join(" │")
    };
    let top: Vec<_> = (13..=24).collect();
    let bottom: Vec<_> = (1..=12).rev().collect();
    let lines = [upper, row(&top, label), row(&top, stack), row(&bottom, stack), row(&bottom, label), lower];
    lines.join("\n").trim_matches('\n').to_owned()
}
