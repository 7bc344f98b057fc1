//! The lessons of `/learn`: each has a worked position and one to try. Their texts are in `locales/`.

use std::sync::LazyLock;

use engine::{Depth, ERROR};
use language::answers::Answer;
use nardy::{Play, Points, Side};

use super::examples::{self, query};
use super::question::BLOCK_TOLERANCE;
use crate::coach::counting::{Count, Method, Technique};
use crate::report::Report;
use language::{Checkers, Query};

/// What a lesson works through, and so where its exercise is checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Technique(Technique),
    Method(Method),
    Verdict,
    Cube,
    Block,
    Play {
        /// The best play in the example.
        shown: &'static str,
        /// The plays that the exercise offers, of which exactly one is right.
        options: &'static [&'static str],
    },
}

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Count,
    Lead,
    Cube,
    Block,
    Play,
}

pub struct Lesson {
    /// Part of its keys in `lessons.ftl`, and of its buttons' data.
    pub id: &'static str,
    pub skill: Skill,
    example: &'static str,
    exercise: &'static str,
}

const fn lesson(id: &'static str, skill: Skill, example: &'static str, exercise: &'static str) -> Lesson {
    Lesson { id, skill, example, exercise }
}

/// A lesson's number is its place here, so a new one goes at the end. [`super::path`] has the order for reading them.
pub static LESSONS: [Lesson; 24] = [
    lesson("pips", Skill::Method(Method::Direct), "старт", "24:2 13:4 8:2 7:2 6:5"),
    lesson(
        "running",
        Skill::Verdict,
        "24:2 13:5 8:2 6:4 5:2 / 24 14 13:5 8:3 6:5",
        "24:2 13:4 11 8:2 6:4 5:2 / бар 24 13:5 8:3 6:5",
    ),
    lesson(
        "roll",
        Skill::Verdict,
        "10:2 8:3 6:4 5:3 4:3 / 12:2 9:3 7:2 6:4 5:2 4:2",
        "8:2 6:5 5:4 4:4 / 11:2 9:2 6:5 5:3 4:3",
    ),
    lesson("block", Skill::Technique(Technique::Block), "13:5 8:5 6:5", "24:2 13:5 10:3 6:5"),
    lesson("mirror", Skill::Technique(Technique::Mirror), "20:2 13:3 12:3 6:5 5:2", "21:2 14:3 11:3 6:5 4:2"),
    lesson("symmetric", Skill::Technique(Technique::Symmetric), "13:5 8:2 7:2 6:2 5:2 4:2", "13:5 9:2 8:2 7:2 6:2 5:2"),
    lesson(
        "closed",
        Skill::Technique(Technique::ClosedBoard),
        "10:3 6:2 5:2 4:2 3:2 2:2 1:2",
        "8:3 6:2 5:2 4:2 3:2 2:2 1:2",
    ),
    lesson("broken", Skill::Technique(Technique::Broken), "13:5 9 8:2 7 6:2 5:2 4:2", "13:5 9:2 8 7:3 6:2 5:2"),
    lesson("shift", Skill::Technique(Technique::Shift), "14 13:4 8:2 7:2 6:2 5:2 4:2", "13:5 9:2 8:3 7 6 5:3"),
    lesson("centre", Skill::Technique(Technique::Centre), "13:5 11:2 10:6 9 8", "22:2 13:2 7:5 6:4 5:2"),
    lesson(
        "quadrant",
        Skill::Technique(Technique::Quadrant),
        "16 14 6:3 5:3 4:2 3:3 2:2",
        "15:2 10:3 6:2 5:2 4:2 2:2 1:2",
    ),
    lesson("zones", Skill::Method(Method::Zones), "12 11:3 10:3 7:2 3:3 2:3", "11:2 10:2 8 6:2 5:3 3:2 2 1:2"),
    lesson("quadrants", Skill::Method(Method::Quadrants), "20:2 13:3 8:3 7:2 6:3 5:2", "21:2 14 13:2 9:2 8:2 6:4 4:2"),
    lesson(
        "cancel",
        Skill::Method(Method::Cancel),
        "22:2 13:3 9 8:2 6:3 5:2 4:2 / 24:2 13:3 8:3 7:2 6:3 5:2",
        "24:2 13:4 8:3 6:4 5:2 / 24:2 13:3 9 8:3 6:4 4:2",
    ),
    lesson(
        "plan",
        Skill::Verdict,
        "20:2 13:4 8:3 6:4 5:2 / 13:2 8:3 7:2 6:4 4:2 3:2",
        "22 13:2 8:3 6:5 5:2 4:2 / 24:2 13:5 8:3 6:3 5:2",
    ),
    lesson(
        "cube",
        Skill::Cube,
        "12 10 8:2 7 6:4 5:3 4:2 2 / 12:2 10:2 7:2 6:4 5:2 4:2 3",
        "9 8:2 6:4 5:3 4:3 3:2 / 12 10 8:2 6:4 5:3 4:2 3:2",
    ),
    lesson("wastage", Skill::Cube, "6:2 2:6 1:7 / 6:2 5:2 3", "3:2 2:5 1:5 / 6 5:2 4:2"),
    lesson(
        "long",
        Skill::Verdict,
        "24:9 22 20 19 18 11 9 / 24:10 22 20 19 17 15 длинные",
        "24:7 23 22 20 19 18 11 9 6 / 24:9 22 20 19 17 15 9 длинные",
    ),
    lesson(
        "blocks",
        Skill::Block,
        "9:14 1 / 20 19 18 17 16 15 4 3:2 2:3 1:3 длинные",
        "9:14 1 / 19 18 17 16 15 12 4 3:2 2:3 1:3 длинные",
    ),
    lesson("long-pips", Skill::Method(Method::Direct), "6:2 4:3 1 / 6:3 5:2 длинные", "5:4 3:2 2 / 6:2 4:3 длинные"),
    lesson(
        "head",
        Skill::Play { shown: "24/21 14/8", options: &["18/14 13/10", "24/20 13/10", "21/17 13/10"] },
        "24:10 22 20 19 18 14 / 24:10 22 21 19 18 16 длинные без куба зары 63",
        "24:10 22 21 19 18 13 / 24:10 23 21 20 18 16 длинные без куба зары 43",
    ),
    lesson(
        "crossing",
        Skill::Play { shown: "24/21 15/10", options: &["24/19 16/14", "24/22 20/15", "24/22 16/11"] },
        "24:12 20 18 15 / 24:12 21 19 16 длинные без куба зары 53",
        "24:11 21 20 18 16 / 24:11 21 19 18 15 длинные без куба зары 52",
    ),
    lesson(
        "wall",
        Skill::Play { shown: "18/17 13/9", options: &["24/22 14/8", "24/16", "24/18 10/8"] },
        "24:7 22 21 19 18 13 11 10 8 / 24:8 19 18 17 15 14 11 8 длинные без куба зары 41",
        "24:6 23 22 20 19 18 14 10 9 7 / 24:8 23 18 17 16 15 13 9 длинные без куба зары 62",
    ),
    lesson(
        "mars",
        Skill::Play { shown: "9/6 8/6", options: &["11/2", "11/6 10/6", "11/7 10/5"] },
        "9 8 6:5 5:4 4:4 / 2:2 1:2 длинные без куба зары 32",
        "11 10 8 6:4 5:4 4:4 / 3:2 2:2 1:2 длинные без куба зары 54",
    ),
];

/// Each lesson's exercise, in the same order.
static EXERCISES: LazyLock<Vec<Query>> = LazyLock::new(|| LESSONS.iter().map(Lesson::exercise).collect());

impl Lesson {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        LESSONS.iter().find(|lesson| lesson.id == id)
    }

    /// The lesson whose exercise was shown.
    pub fn asking(query: Query) -> Option<&'static Self> {
        EXERCISES.iter().position(|&exercise| examples::is_same(query, exercise)).map(|index| &LESSONS[index])
    }

    /// The play that the example shows, if the lesson is about a play.
    pub fn shown_play(&self) -> Option<Play> {
        let Skill::Play { shown, .. } = self.skill else { return None };
        legal_play(self.example(), shown)
    }

    /// The plays that the exercise offers.
    pub fn options(&self) -> Vec<Play> {
        let Skill::Play { options, .. } = self.skill else { return Vec::new() };
        options.iter().filter_map(|option| legal_play(self.exercise(), option)).collect()
    }

    /// Whether a legal play in the exercise is the best one, or too close to it to be an error.
    pub fn accepts_play(&self, play: &Play) -> bool {
        let report = Report::new(self.exercise(), Depth::Full);
        let plays = report.plays();
        plays.iter().any(|ranked| ranked.play.is_same_as(play) && plays[0].equity - ranked.equity < ERROR)
    }

    pub fn example(&self) -> Query {
        query(self.example)
    }

    pub fn exercise(&self) -> Query {
        query(self.exercise)
    }

    pub fn task(&self) -> Task {
        match self.skill {
            Skill::Method(Method::Cancel) | Skill::Verdict => Task::Lead,
            Skill::Technique(_) | Skill::Method(_) => Task::Count,
            Skill::Cube => Task::Cube,
            Skill::Block => Task::Block,
            Skill::Play { .. } => Task::Play,
        }
    }

    /// Whether a number or a cube decision answers the exercise rightly. `None` for one of another sort than the exercise asks for.
    pub fn accepts(&self, answer: &Answer) -> Option<bool> {
        let report = Report::new(self.exercise(), Depth::Full);
        Some(match (self.task(), answer) {
            (Task::Count, Answer::Figure(figure)) => figure.value == sides(report.query)[0].pips() as i32,
            (Task::Lead, Answer::Figure(figure)) => {
                let lead = report.lead()?.pips;
                figure.value == if figure.is_signed { lead } else { lead.abs() }
            }
            (Task::Cube, Answer::Cube(call)) => {
                let decision = report.assessment()?.decision?;
                call.double.is_none_or(|double| double == decision.double())
                    && call.take.is_none_or(|take| take == decision.take())
            }
            (Task::Block, Answer::Figure(figure)) => {
                let loss = (100.0 * report.mobility()?.loss()).round() as i32;
                (figure.value - loss).abs() <= BLOCK_TOLERANCE
            }
            _ => return None,
        })
    }

    /// The example counted by the same code that answers users, if the lesson is about counting.
    pub fn worked_example(&self) -> Option<Count> {
        let method = match self.skill {
            Skill::Technique(_) => Method::Cluster,
            Skill::Method(method) => method,
            Skill::Verdict | Skill::Cube | Skill::Block | Skill::Play { .. } => return None,
        };
        Some(Count::of(sides(self.example()), method))
    }
}

fn legal_play(query: Query, text: &str) -> Option<Play> {
    let (play, _) = query.position()?.find_play(&examples::moves(text), Points::default(), query.subject.dice).ok()?;
    Some(play)
}

fn sides(query: Query) -> [Side; 2] {
    match query.subject.checkers {
        Checkers::Board(position) => position.sides(),
        Checkers::OneSide(_, side) => [side, Side::EMPTY],
        Checkers::Pips(..) => Default::default(),
    }
}
