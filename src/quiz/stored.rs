//! The forms in which questions, schedules, series and training are stored. See [`crate::stored`].

use jiff::civil::{Date, Time};
use jiff::{SignedDuration, Timestamp};
use nardy::Game;

use super::training::{Review, Topic};
use super::{Games, Kind, Level, Mark, Question, Reminder, Schedule, Series, Trainee, TrainingFilter, Zone};
use crate::coach::counting::Technique;
use crate::stored::stored;
use language::Query;

stored! {
    struct Question {
        kind: Kind,
        level: Level,
        query: Query,
        after: Option<Query>,
        options: Vec<i32>,
        answer: i32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        made: Option<i32>,
    }

    #[serde(default)]
    struct Schedule {
        on: bool,
        time: Time,
        zone: Zone,
        zone_label: Option<String>,
        topic: Option<i32>,
        weekdays: [bool; 7],
        games: Games,
        kinds: Vec<Kind>,
        level: Level,
        on_buttons: bool,
        last_day: Option<Date>,
        posted: u32,
    }

    struct Series {
        id: i64,
        length: u32,
        asked: u32,
        ignored: u32,
        from_queue: bool,
        schedule: Schedule,
        thread: Option<i32>,
    }

    #[serde(default)]
    struct Trainee {
        focus: TrainingFilter,
        level: Level,
        open: Option<(Question, Timestamp)>,
        is_rereading: bool,
        round: Vec<Mark>,
        reminder: Option<Reminder>,
        run: i32,
        reviews: Vec<Review>,
    }

    #[serde(default)]
    struct TrainingFilter {
        kind: Option<Kind>,
        technique: Option<Technique>,
        game: Option<Game>,
    }

    struct Mark {
        kind: Kind,
        right: bool,
        took: Option<SignedDuration>,
    }

    struct Reminder {
        schedule: Schedule,
        ignored: u32,
    }

    struct Review {
        topic: Topic,
        due: Timestamp,
        step: usize,
    }

    #[serde(rename_all = "lowercase")]
    enum Topic {
        Question(Box<Question>),
        Technique(Technique),
    }
}

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Question>("question");
    assert_golden::<Schedule>("schedule");
    assert_golden::<Series>("series");
    assert_golden::<Trainee>("trainee");
}
