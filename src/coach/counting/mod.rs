//! Ways to count a side in one's head. A step holds its arithmetic as data, and its value is that arithmetic done.

mod cluster;
mod effort;
mod figures;
mod glances;
mod step;
mod whole_board;

pub use step::{Figure, Slide, Step, Technique, Term};
pub use whole_board::{Quadrants, Zones};

use nardy::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Cluster,
    Direct,
    Zones,
    /// Shortened where it has to fit in a button.
    #[serde(rename = "quads")]
    Quadrants,
    Cancel,
}

impl Method {
    pub const ALL: [Self; 5] = [Self::Cluster, Self::Direct, Self::Zones, Self::Quadrants, Self::Cancel];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cluster => "cluster",
            Self::Direct => "direct",
            Self::Zones => "zones",
            Self::Quadrants => "quadrants",
            Self::Cancel => "cancel",
        }
    }

    /// How to count `side`, whose opponent is `other`.
    pub fn route(self, side: Side, other: Side) -> Route {
        let steps = match self {
            Self::Cluster => cluster::easiest(side),
            Self::Direct => whole_board::direct(side),
            Self::Zones => whole_board::zones(side),
            Self::Quadrants => whole_board::quadrants(side),
            Self::Cancel => whole_board::cancel(side, other),
        };
        Route { steps }
    }

    /// The method that takes the least effort for both sides together.
    pub fn easiest([side, other]: [Side; 2]) -> Self {
        let effort = |method: &Self| method.route(side, other).effort() + method.route(other, side).effort();
        let fitting = Self::ALL.into_iter().filter(|&method| method != Self::Cancel || !other.is_empty());
        fitting.min_by_key(effort).unwrap_or(Self::Cluster)
    }
}

/// Steps that cover each checker of a side once.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub steps: Vec<Step>,
}

impl Route {
    /// A different route by clusters, if there is one that is not much harder.
    pub fn second(side: Side) -> Option<Self> {
        cluster::second(side).map(|steps| Self { steps })
    }

    pub fn effort(&self) -> u32 {
        self.steps.iter().map(effort::of).sum()
    }

    /// The technique that covers the most checkers, plain counting aside.
    pub fn main_technique(&self) -> Option<Technique> {
        let clever = self.steps.iter().filter(|step| step.technique != Technique::Plain);
        clever.max_by_key(|step| step.checkers.checkers()).map(|step| step.technique)
    }
}
