//! The form in which a person's positions are stored. See [`crate::stored`].

use nardy::GameLog;
use vision::{Board, Colour, Layout, Place, TurnedCube};

use super::seen::{KeptScore, Open};
use super::{Followed, PhotoState};
use crate::stored::stored;
use language::Query;

stored! {
    struct Followed {
        query: Query,
        earlier: Vec<Query>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        game: Option<GameLog>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seen: Option<PhotoState>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        bearing_off: Option<Query>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        came_rolled: Option<Query>,
    }

    struct PhotoState {
        board: Board,
        layout: Layout,
        mine: Colour,
        colours: [[u8; 3]; 2],
        open: Option<Open>,
        score: Option<KeptScore>,
    }

    struct Open {
        doubtful: Vec<Place>,
        boards: Vec<Board>,
        layouts: Vec<Layout>,
        cube: Option<TurnedCube>,
    }

    struct KeptScore {
        points: [u32; 2],
        length: u32,
        is_crawford: bool,
    }
}

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Followed>("followed");
}
