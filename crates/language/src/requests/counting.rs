//! The ways of counting pips that a person can ask for.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    Mirror,
    Symmetric,
    Broken,
    Shift,
    Quadrant,
    Centre,
    ClosedBoard,
    Block,
    Plain,
    /// The 167 of the starting position, corrected for the checkers that have moved.
    Start,
    /// The checkers of one three-point zone, in the `zones` method.
    Zone,
    /// The checkers of one quadrant, in the `quadrants` method.
    Crossing,
    /// The checkers that the `cancel` method strikes out.
    Cancelled,
}

impl Technique {
    /// The techniques of the `cluster` method that there is something to learn about.
    pub const TAUGHT: [Self; 8] = [
        Self::Mirror,
        Self::Symmetric,
        Self::Broken,
        Self::Shift,
        Self::Quadrant,
        Self::Centre,
        Self::ClosedBoard,
        Self::Block,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Mirror => "mirror",
            Self::Symmetric => "symmetric",
            Self::Broken => "broken",
            Self::Shift => "shift",
            Self::Quadrant => "quadrant",
            Self::Centre => "centre",
            Self::ClosedBoard => "closed_board",
            Self::Block => "block",
            Self::Plain => "plain",
            Self::Start => "start",
            Self::Zone => "zone",
            Self::Crossing => "crossing",
            Self::Cancelled => "cancelled",
        }
    }
}
