//! The methods, and the route that each takes through a side.

use nardy::Side;

use super::step::{Step, Technique};
use super::{cluster, whole_board};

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

    /// The pips that the steps add up to.
    pub fn total(&self) -> i32 {
        self.steps.iter().map(Step::value).sum()
    }

    /// The same without the checkers that are struck out.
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
