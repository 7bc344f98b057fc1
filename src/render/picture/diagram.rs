//! The board in characters, for a terminal.

use nardy::{BAR, Point, Who};

use super::board::Board;
use crate::render::t;

pub fn diagram(board: &Board) -> String {
    let sign = |who: Who| if board.is_dark(who) { 'X' } else { 'O' };
    let stack = |point: Point| {
        let held = Who::BOTH
            .into_iter()
            .map(|who| (who, board.side(who).on(board.across(who, point))))
            .find(|&(_, count)| count > 0);
        held.map_or("·".to_owned(), |(who, count)| format!("{count}{}", sign(who)))
    };
    let row = |mut points: Vec<Point>, cell: &dyn Fn(Point) -> String| {
        if board.home_left {
            points.reverse();
        }
        let halves: Vec<String> =
            points.chunks(6).map(|half| half.iter().map(|&point| format!("{:>3}", cell(point))).collect()).collect();
        halves.join(" │")
    };
    let player = |who: Who| {
        let side = board.side(who);
        let (name, on_roll) = (format!("{} {}", sign(who), board.name(who)), who == Who::Mover);
        let line = t!(
            board.language,
            "diagram-player",
            name = name,
            bar = side.on(BAR),
            off = side.borne_off(),
            turn = on_roll
        );
        if side.is_empty() { String::new() } else { line.plain() }
    };
    let (top, bottom): (Vec<_>, Vec<_>) = ((13..=24).collect(), (1..=12).rev().collect());
    let (label, writer) = (|point| board.label(point).to_string(), board.query.writer);
    let lines = [
        player(writer.flipped()),
        row(top.clone(), &label),
        row(top, &stack),
        row(bottom.clone(), &stack),
        row(bottom, &label),
        player(writer),
    ];
    lines.join("\n").trim_matches('\n').to_owned()
}
