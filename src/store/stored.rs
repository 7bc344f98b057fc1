//! The forms in which this module's own types are stored as JSON. See [`crate::stored`].

use nardy::Game;

use super::{Activity, Bookmark, Card, MessageId, PersonId, ReviewId, Settings};
use crate::stored::stored;
use language::{Numbering, Query};

stored! {
    #[serde(default)]
    struct Settings {
        game: Game,
        numbering: Numbering,
        language: String,
        home_left: bool,
        counts_only: bool,
        hide_cube: bool,
        beavers: bool,
        draws: bool,
        koks: bool,
    }

    struct Card {
        source: Option<MessageId>,
        person: PersonId,
        query: Option<Query>,
        has_picture: bool,
        activity: Activity,
    }

    struct Bookmark {
        review: ReviewId,
        mistake: Option<(Option<usize>, u16)>,
        query: Option<Query>,
        played: (Option<u16>, usize),
    }

    #[serde(rename_all = "snake_case")]
    enum Activity {
        Position,
        Match,
        Drill,
        Exercise,
        Review,
        LastRoll,
    }
}

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Settings>("settings");
    assert_golden::<Bookmark>("review_bookmark");
}
