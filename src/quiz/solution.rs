//! What explains a question's answer.

use engine::Depth;

use super::question::{Kind, Question};
use crate::coach::block::Mobility;
use crate::coach::counting::{Count, Method};
use crate::report::Report;

pub enum Solution {
    Count(Count),
    Cube(Box<Report>),
    Block(Mobility),
    Play(Box<Report>),
}

impl Solution {
    pub fn of(question: &Question) -> Self {
        let position = question.position();
        // A mistake was found at the full depth, and a shallower look might not bear it out.
        let depth = if question.made.is_some() { Depth::Full } else { Depth::Plies(2) };
        match question.kind {
            Kind::Count | Kind::AfterPlay | Kind::Difference | Kind::Plan => {
                Self::Count(Count::of(position.sides(), Method::Cluster))
            }
            Kind::Double | Kind::Take => Self::Cube(Box::new(Report::new(question.query, depth))),
            Kind::Play => Self::Play(Box::new(Report::new(question.query, depth))),
            Kind::Block => Self::Block(Mobility::of(position)),
        }
    }
}
