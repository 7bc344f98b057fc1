//! How a match went: one player's chances turn by turn, with the blunders marked.

use nardy::Player;

use super::Picture;
use super::svg::{ACCENT, Anchor, Font, PAPER, Svg};
use crate::render::names::shortened;
use crate::render::{Language, t};
use crate::review::{GradedTurn, Review};

const LEFT: f32 = 84.0;
const RIGHT: f32 = 704.0;
const TOP: f32 = 60.0;
const BOTTOM: f32 = 330.0;
const FAINT: &str = "#d9cfbf";
const GRID: &str = "#5a524b";
const OWN_BLUNDER: &str = "#ff8f5e";
const OTHER_BLUNDER: &str = "#6cc4f5";
/// The characters of the chart in a terminal.
const COLUMNS: usize = 34;

/// For `near`, whose name comes first. `None` if there are too few turns to make a line.
pub fn standing_chart(language: Language, review: &Review, near: Player, names: &[String; 2]) -> Option<Picture> {
    let turns: Vec<_> = review.turns().collect();
    if turns.len() < 2 {
        return None;
    }
    let is_chance = review.has_match_chances();
    let reach = turns.iter().map(|turn| turn.standing.abs()).fold(1.0, f32::max).ceil();
    let share = |turn: &GradedTurn| {
        let first = if is_chance { turn.standing } else { 0.5 + turn.standing / reach / 2.0 };
        (if near == Player::First { first } else { 1.0 - first }).clamp(0.0, 1.0)
    };
    let x = |index: usize| LEFT + (RIGHT - LEFT) * index as f32 / (turns.len() - 1) as f32;
    let y = |share: f32| BOTTOM - (BOTTOM - TOP) * share;

    let mut svg = Svg::new(720.0, 410.0, "#23201e");
    let title = t!(language, "review-chart", chance = is_chance, name = names[0].as_str()).plain();
    svg.text((16.0, 26.0), Font::new(25.0, PAPER).bold().anchored(Anchor::Start), &title);
    for level in [0.0, 0.5, 1.0] {
        let points = (2.0 * level - 1.0) * reach;
        let label = if is_chance { language.percent(level, 0) } else { language.signed(points, 0) };
        svg.rect((LEFT, y(level) - 1.0), (RIGHT - LEFT, 2.0), 0.0, GRID);
        svg.text((LEFT - 10.0, y(level)), Font::new(21.0, FAINT).anchored(Anchor::End), &label);
    }
    let mut start = 0;
    for game in review.games.iter().filter(|game| !game.turns.is_empty()) {
        let end = start + game.turns.len() - 1;
        svg.rect((x(start).round() - 1.0, TOP), (2.0, BOTTOM - TOP), 0.0, GRID);
        if x(end) - x(start) > 13.0 * game.number.to_string().len() as f32 {
            svg.text(((x(start) + x(end)) / 2.0, BOTTOM + 19.0), Font::new(20.0, FAINT), &game.number.to_string());
        }
        start = end + 1;
    }
    let spots: Vec<_> = turns.iter().enumerate().map(|(index, turn)| (x(index), y(share(turn)))).collect();
    let corners: Vec<_> = spots.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
    svg.stroke(&format!("M{}", corners.join("L")), 3.0, ACCENT);
    for (turn, &spot) in turns.iter().zip(&spots).filter(|(turn, _)| turn.is_blunder()) {
        mark(&mut svg, spot, turn.player == near);
    }
    let font = Font::new(20.0, FAINT).anchored(Anchor::Start);
    svg.text((16.0, 386.0), font, &t!(language, "review-chart-blunders").plain());
    for (name, (left, is_own)) in names.iter().zip([(236.0, true), (482.0, false)]) {
        mark(&mut svg, (left, 386.0), is_own);
        svg.text((left + 16.0, 386.0), font, &shortened(name, 15));
    }

    let bar = |column: usize| {
        let turn = turns[column * (turns.len() - 1) / (COLUMNS - 1)];
        ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][(share(turn) * 7.0).round() as usize]
    };
    Some(Picture {
        svg: svg.finish(),
        text: format!("{title}\n{}", (0..COLUMNS).map(bar).collect::<String>()),
        notation: String::new(),
    })
}

/// A triangle that points the way the blunder moved the line.
fn mark(svg: &mut Svg, (x, y): (f32, f32), is_own: bool) {
    let tip = if is_own { 10.0 } else { -10.0 };
    let colour = if is_own { OWN_BLUNDER } else { OTHER_BLUNDER };
    svg.polygon(&[(x, y + tip), (x - 10.0, y - 0.7 * tip), (x + 10.0, y - 0.7 * tip)], colour);
}
