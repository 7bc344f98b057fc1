//! The first steps that each person has taken: the questions that they were asked, and the lessons that they have done.

use nardy::Game;

use super::{Db, PersonId, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// The person has said which game they play.
    GameChosen,
    /// The person has been asked whether they play with a cube, or their choice of game has settled that.
    CubeAsked,
    /// The person has been shown the screen of the rules with this id.
    RuleSeen {
        game: Game,
        id: &'static str,
    },
    RulesRead(Game),
    QuizAsked,
    /// The person has solved the exercise of the lesson with this id.
    LessonDone(&'static str),
}

impl Milestone {
    fn stored_name(self) -> String {
        match self {
            Self::GameChosen => "game".to_owned(),
            Self::CubeAsked => "cube".to_owned(),
            Self::RuleSeen { game, id } => format!("rule {} {id}", game.name()),
            Self::QuizAsked => "quiz".to_owned(),
            Self::RulesRead(game) => format!("rules {}", game.name()),
            Self::LessonDone(id) => format!("lesson {id}"),
        }
    }
}

impl Db<'_> {
    pub fn has_reached(self, person: PersonId, milestone: Milestone) -> Result<bool> {
        self.exists("SELECT 1 FROM milestones WHERE person = ? AND name = ?", (person, milestone.stored_name()))
    }

    pub fn reach(self, person: PersonId, milestone: Milestone) -> Result<()> {
        self.run("INSERT OR IGNORE INTO milestones VALUES (?, ?)", (person, milestone.stored_name())).map(drop)
    }
}
