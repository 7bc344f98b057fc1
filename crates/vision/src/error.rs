//! Why a picture gives no position.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Error {
    /// The file has too many bytes.
    LargeFile,
    /// The picture has more pixels than its kind may, which is this many millions.
    ManyPixels(u64),
    /// Reading it has passed a limit on memory or time that the caller had set.
    TooCostly,
    /// Not a JPEG, PNG or WebP.
    UnknownFormat,
    /// The file is cut off or damaged.
    Damaged,
    NoBoard,
    /// Some of the board is out of the picture or covered.
    PartOfBoard,
    /// One colour or both are not on the board.
    NoCheckers,
}
