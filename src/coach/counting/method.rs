//! The methods, and the route that each takes through a side.

pub use language::counting::Method;
use nardy::Side;

use super::step::{Step, Technique};
use super::{cluster, whole_board};

/// Steps that cover each checker of a side once.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub steps: Vec<Step>,
}

impl Route {
    /// How to count `side`, whose opponent is `other`.
    pub fn of(method: Method, side: Side, other: Side) -> Self {
        let steps = match method {
            Method::Cluster => cluster::easiest(side),
            Method::Direct => whole_board::direct(side),
            Method::Zones => whole_board::zones(side),
            Method::Quadrants => whole_board::quadrants(side),
            Method::Cancel => whole_board::cancel(side, other),
        };
        Self { steps }
    }

    /// A different route by clusters, if there is one that is not much harder.
    pub fn second(side: Side) -> Option<Self> {
        cluster::second(side).map(|steps| Self { steps })
    }

    /// The pips that the steps add up to.
    pub fn total(&self) -> i32 {
        self.steps.iter().map(Step::value).sum()
    }

    /// This route without the checkers that are struck out.
    pub fn uncancelled(&self) -> Self {
        Self { steps: self.steps.iter().filter(|step| step.technique != Technique::Cancelled).cloned().collect() }
    }

    #[cfg(feature = "internals")]
    pub fn effort(&self) -> u32 {
        self.steps.iter().map(super::effort::of).sum()
    }

    /// The products, additions and slides that it takes.
    #[cfg(feature = "internals")]
    pub fn operations(&self) -> u32 {
        self.steps.iter().map(super::effort::operations).sum()
    }

    /// The taught technique that covers the most checkers.
    pub fn main_technique(&self) -> Option<Technique> {
        let clever = self.steps.iter().filter(|step| Technique::TAUGHT.contains(&step.technique));
        clever.max_by_key(|step| step.checkers.checkers()).map(|step| step.technique)
    }
}
