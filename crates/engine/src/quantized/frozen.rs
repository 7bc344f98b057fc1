//! Lets a test program play with fixed networks in place of the shipped ones, so that a retraining moves none of its
//! tests.

use std::sync::OnceLock;

use nardy::Game;

use super::Weights;

/// The contents of two weight files. A program that passes this to `inventory::submit!` gets these weights from
/// [`Weights::embedded`], on every thread and from its start. Any other program keeps the shipped ones.
pub struct FrozenFiles {
    pub short: &'static [u8],
    pub long: &'static [u8],
}

inventory::collect!(FrozenFiles);

/// `None` if this program has submitted no files.
pub(super) fn weights(game: Game) -> Option<&'static Weights> {
    static WEIGHTS: [OnceLock<Weights>; 2] = [OnceLock::new(), OnceLock::new()];
    let files = inventory::iter::<FrozenFiles>.into_iter().next()?;
    let file = if game == Game::Short { files.short } else { files.long };
    Some(WEIGHTS[game as usize].get_or_init(|| Weights::read(file).expect("the frozen file is whole")))
}
