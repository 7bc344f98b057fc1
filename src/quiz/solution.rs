//! What explains a question's answer.

use engine::Depth;
use nardy::Play;

use super::question::{Kind, Question};
use crate::coach::block::Mobility;
use crate::coach::counting::{Count, Method};
use crate::report::Report;

pub enum Solution {
    Count(Count),
    Cube(Box<Report>),
    Block(Mobility),
    /// With the play to compare the best one with, unless that is the next best.
    Play(Box<Report>, Option<Play>),
}

impl Solution {
    /// `tempting` is the wrong option that was chosen most.
    pub fn of(question: &Question, tempting: Option<i32>) -> Self {
        let position = question.position();
        // A mistake was found at the full depth, and a shallower look might not bear it out.
        let depth = if question.made.is_some() { Depth::Full } else { Depth::Plies(2) };
        match question.kind {
            Kind::Count | Kind::AfterPlay | Kind::Difference | Kind::Plan => {
                Self::Count(Count::of(position.sides(), Method::Cluster))
            }
            Kind::Double | Kind::Take => Self::Cube(Box::new(Report::new(question.query, depth))),
            Kind::Play => {
                let report = Report::new(question.query, depth);
                let has_reason = |play: &Play| {
                    report.comparison(&[*play]).is_some_and(|(comparison, _)| !comparison.reasons.is_empty())
                };
                let play_of = |option: Option<i32>| question.play_of(option?);
                let chosen = play_of(tempting).filter(|play| question.made.is_some() || has_reason(play));
                let rival = chosen.or_else(|| play_of(question.made));
                Self::Play(Box::new(report), rival)
            }
            Kind::Block => Self::Block(Mobility::of(position)),
        }
    }
}
