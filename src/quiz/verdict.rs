//! The four verdicts that a cube question offers.

use engine::cube::Decision;
use language::answers::CubeCall;

/// Both halves of a cube decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CubeVerdict {
    pub double: bool,
    pub take: bool,
}

impl CubeVerdict {
    /// From the weakest position to the strongest: no double; double and take; double and pass; too good to double.
    pub const ALL: [Self; 4] = [
        Self { double: false, take: true },
        Self { double: true, take: true },
        Self { double: true, take: false },
        Self { double: false, take: false },
    ];

    /// The options that stand for [`Self::ALL`]. They are stored, and 0 and 1 are taken by the answers no and yes.
    pub const OPTIONS: [i32; 4] = [10, 11, 12, 13];

    pub fn of(decision: Decision) -> Self {
        Self { double: decision.double(), take: decision.take() }
    }

    /// The least equity that a wrong verdict loses.
    pub fn margin(decision: Decision) -> f32 {
        decision.doubling_error().min(decision.taking_error())
    }

    pub fn from_option(option: i32) -> Option<Self> {
        Self::OPTIONS.iter().position(|&one| one == option).map(|index| Self::ALL[index])
    }

    pub fn option(self) -> i32 {
        Self::OPTIONS[Self::ALL.iter().position(|&one| one == self).expect("every verdict is listed")]
    }

    /// Whether a typed answer, which may give only one half, agrees with this verdict.
    pub fn agrees_with(self, call: CubeCall) -> bool {
        call.double.is_none_or(|double| double == self.double) && call.take.is_none_or(|take| take == self.take)
    }
}
