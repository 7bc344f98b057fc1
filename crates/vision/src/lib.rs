//! A picture in, checkers, dice, cube and confidence out.
//!
//! One network finds the board's corners and another counts the checkers on the straightened board. The rules and
//! the habits of play then choose among its counts. A third network spots dice and cubes, and a fourth reads their
//! faces. All are trained by the scripts in `training`.
//!
//! ```
//! let screenshot = std::fs::read("tests/samples/screen-4.jpg").unwrap();
//! let recognition = vision::see(&screenshot).unwrap();
//! assert!(recognition.doubt < 0.5, "the likeliest board is {:?}", recognition.board);
//! assert!(matches!(vision::see(b"no picture"), Err(vision::Error::UnknownFormat)));
//! ```
//!
//! A part of pipbot, and not a stable API.

mod board;
mod cube;
mod decode;
mod error;
mod evidence;
mod faces;
mod finder;
mod geometry;
mod habits;
mod layout;
mod network;
mod picture;
mod reader;
mod roll;

pub use board::{Board, Colour, Place, Row};
pub use cube::TurnedCube;
pub use decode::Recognition;
pub use error::Error;
use evidence::Evidence;
use geometry::Corners;
pub use layout::Layout;
use picture::Picture;
pub use picture::{LARGEST_FILE, is_picture};
pub use roll::{Roll, Seat, Thrower};

/// A first look that leaves less doubt than this needs no second.
const NO_DOUBT: f32 = 0.003;

/// Reads the board, the dice and the cube in a JPEG, PNG or WebP file.
pub fn see(file: &[u8]) -> Result<Recognition, Error> {
    let picture = Picture::open(file)?;
    let corners = finder::find(&picture).ok_or(Error::NoBoard)?;
    let checkers = read_checkers(&picture, corners)?;
    let faces = faces::find(&picture, corners);
    Ok(Recognition { roll: roll::roll(&faces, checkers.colours), cube: cube::turned_cube(&faces), ..checkers })
}

fn read_checkers(picture: &Picture, corners: Corners) -> Result<Recognition, Error> {
    let look = |corners| reader::read(picture, corners);
    let evidence = look(corners);
    let first = decode::decode(&evidence);
    if first.as_ref().is_ok_and(|recognition| recognition.doubt < NO_DOUBT) {
        return first;
    }
    let looks = vec![evidence, look(corners.half_turned()).half_turned(), look(corners.lengthened(0.015))];
    decode::decode(&Evidence::pooled(looks))
}
