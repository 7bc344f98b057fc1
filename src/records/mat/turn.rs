//! pipbot's own line `; Set Turn=left opening`, which says what XG's `; Set Pos=` cannot. Other programs take it for
//! a comment.

use std::fmt::Write;

use nardy::{Cube, Owner, Phase, Player, State, Who};

use crate::records::transcript::TurnStart;

pub const PREFIX: &str = "Set Turn=";
const COLUMNS: [&str; 2] = ["left", "right"];

/// The text after [`PREFIX`] for a state at the start of a turn.
pub fn write(state: State) -> String {
    let situation = state.situation();
    let mut text = COLUMNS[state.turn().index()].to_owned();
    if state.phase() == Phase::Opening {
        text += " opening";
    }
    if let Some(who) = situation.position.finish().last_roll {
        let player = if who == Who::Mover { state.turn() } else { state.turn().opponent() };
        // Writing to a string cannot fail.
        let _ = write!(text, " last-roll-{}", COLUMNS[player.index()]);
    }
    if situation.cube.owner() == Owner::Center && situation.cube != Cube::CENTERED {
        text += " centred";
    }
    match situation.stakes.score() {
        Some(score) if score.is_crawford() => text += " crawford",
        Some(score) if score.is_post_crawford() && state.has_crawford_rule() => text += " post-crawford",
        _ => {}
    }
    text
}

/// The player on roll and how the turn starts. `None` if a word is unknown.
pub fn read(text: &str) -> Option<(Player, TurnStart)> {
    let player = |word: &str| COLUMNS.iter().position(|&column| column == word).map(|index| Player::BOTH[index]);
    let mut words = text.split_whitespace();
    let on_roll = player(words.next()?)?;
    let mut start = TurnStart::default();
    for word in words {
        match word {
            "opening" => start.is_opening = true,
            "centred" => start.is_cube_centred = true,
            "crawford" => start.crawford = Some(true),
            "post-crawford" => start.crawford = Some(false),
            _ => start.last_roll = Some(player(word.strip_prefix("last-roll-")?)?),
        }
    }
    Some((on_roll, start))
}
