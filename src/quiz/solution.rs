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
}

impl Solution {
    pub fn of(question: &Question) -> Self {
        let position = question.position();
        match question.kind {
            Kind::Count | Kind::AfterPlay | Kind::Difference | Kind::Plan => {
                Self::Count(Count::of(position.sides(), Method::Cluster))
            }
            Kind::Double | Kind::Take => Self::Cube(Box::new(Report::new(question.query, Depth::Plies(2)))),
            Kind::Block => Self::Block(Mobility::of(position)),
        }
    }
}
