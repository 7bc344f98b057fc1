//! A picture in, checkers and confidence out.
//!
//! One network finds the board's corners and another counts the checkers on the straightened board. The rules and
//! the habits of play then choose among its counts. Both are trained by the scripts in `training`.
//!
//! A part of pipbot, and not a stable API.

mod board;
mod decode;
mod error;
mod evidence;
mod finder;
mod geometry;
mod habits;
mod layout;
mod network;
mod picture;
mod reader;

pub use board::{Board, Colour, Place};
pub use decode::{Sighting, layouts};
pub use error::Error;
use evidence::Evidence;
pub use layout::Layout;
use picture::Picture;
pub use picture::{LARGEST_FILE, is_picture};

/// A first look that leaves less doubt than this needs no second.
const NO_DOUBT: f32 = 0.003;

/// Reads the board in a JPEG, PNG or WebP file.
pub fn see(file: &[u8]) -> Result<Sighting, Error> {
    let picture = Picture::open(file)?;
    let corners = finder::find(&picture).ok_or(Error::NoBoard)?;
    let look = |corners| reader::read(&picture, corners);
    let evidence = look(corners);
    let first = decode::decode(&evidence);
    if first.as_ref().is_ok_and(|sighting| sighting.doubt < NO_DOUBT) {
        return first;
    }
    let looks = vec![evidence, look(corners.half_turned()).half_turned(), look(corners.lengthened(0.015))];
    decode::decode(&Evidence::pooled(looks))
}
