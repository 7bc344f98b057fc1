//! The board in characters, for a terminal.

use nardy::{Point, Who};

use super::layout::Layout;
use super::numbers::NumberRow;

pub fn sign(is_dark: bool) -> char {
    if is_dark { 'X' } else { 'O' }
}

/// The opponent's line and the writer's, around the 24 points. `stack` takes the writer's own points.
pub fn diagram(
    [theirs, mine]: [String; 2],
    layout: Layout,
    numbers: &[NumberRow],
    sign: &dyn Fn(Who) -> char,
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
    let labels = |points: &[Point], numbers: &NumberRow| {
        let owner = numbers.owner.map(|who| format!("  {}", sign(who))).unwrap_or_default();
        row(points, &|point| numbers.number(point).to_string()) + &owner
    };
    let mut lines = vec![theirs];
    lines.extend(numbers.iter().rev().map(|numbers| labels(&top, numbers)));
    lines.extend([row(&top, stack), row(&bottom, stack)]);
    lines.extend(numbers.iter().map(|numbers| labels(&bottom, numbers)));
    lines.push(mine);
    if layout.home_top {
        lines.reverse();
    }
    lines.join("\n").trim_matches('\n').to_owned()
}
