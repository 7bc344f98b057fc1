//! The order in which a newcomer takes the lessons, after the rules.

use nardy::Game;

use super::lessons::Lesson;

const SHORT: [&str; 6] = ["pips", "roll", "block", "plan", "cube", "wastage"];
const LONG: [&str; 7] = ["long-pips", "long", "head", "crossing", "wall", "blocks", "mars"];

/// The lessons for somebody who plays a game: counting first, and then the cube or long nardy's own ideas.
pub fn lessons(game: Game, has_cube: bool) -> Vec<&'static Lesson> {
    let mut ids = if game == Game::Long { LONG.to_vec() } else { SHORT.to_vec() };
    if !has_cube {
        ids.retain(|&id| id != "cube" && id != "wastage");
    } else if game == Game::Long {
        ids.push("cube");
    }
    ids.into_iter().filter_map(Lesson::with_id).collect()
}
