//! The doubling cube.

use serde::Serialize;

/// Who holds the cube, as the side on roll sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Owner {
    #[default]
    Center,
    Mine,
    Theirs,
}

impl Owner {
    pub fn flipped(self) -> Self {
        match self {
            Self::Center => Self::Center,
            Self::Mine => Self::Theirs,
            Self::Theirs => Self::Mine,
        }
    }
}

/// The cube's value and owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Cube {
    value: u32,
    owner: Owner,
}

impl Cube {
    pub const CENTERED: Self = Self { value: 1, owner: Owner::Center };
    /// The highest value that a GNU ID can hold.
    pub const MAX: u32 = 1 << 15;

    /// A cube, if the value is a power of two. At 1 it has not been turned, so it has no owner.
    pub fn new(value: u32, owner: Owner) -> Option<Self> {
        let owner = if value == 1 { Owner::Center } else { owner };
        (value.is_power_of_two() && value <= Self::MAX).then_some(Self { value, owner })
    }

    pub fn value(self) -> u32 {
        self.value
    }

    pub fn owner(self) -> Owner {
        self.owner
    }

    /// The cube as the other side sees it.
    pub fn flipped(self) -> Self {
        Self { owner: self.owner.flipped(), ..self }
    }

    /// The cube after the side on roll has doubled and the other has taken.
    pub fn taken(self) -> Self {
        Self { value: (2 * self.value).min(Self::MAX), owner: Owner::Theirs }
    }

    /// The cube as it was before a beaver.
    pub(crate) fn halved(self) -> Self {
        Self { value: (self.value / 2).max(1), ..self }
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::CENTERED
    }
}
