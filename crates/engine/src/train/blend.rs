//! Averaging an evaluation network with the one that it was trained from. Their errors are partly unrelated, and so
//! partly cancel.

use std::io;
use std::path::PathBuf;

use super::learner::Learner;
use super::run::read;
use super::selfplay::fraction;
use crate::network::Network;

#[derive(Debug, clap::Args)]
pub struct Blend {
    /// The trained weights, whose pruning network is kept
    new: PathBuf,
    /// Those that they were trained from, which may be narrower
    old: PathBuf,
    /// The weights to write
    #[arg(short, long)]
    output: PathBuf,
    /// The share of the new evaluation network, from 0 to 1
    #[arg(long, default_value_t = 0.6, value_parser = fraction)]
    share: f32,
}

impl Blend {
    pub fn run(&self) -> io::Result<()> {
        let blend = blended(&read(&self.new)?, &read(&self.old)?, self.share);
        let unfit = || io::Error::other("a file holds no weights, or the old eval_net is wider than the new");
        std::fs::write(&self.output, blend.ok_or_else(unfit)?)
    }
}

fn blended(mut new: &[u8], mut old: &[u8], share: f32) -> Option<Vec<u8>> {
    let mut eval_net = Network::read(&mut new)?;
    let old = Learner::new(eval_net.clone()).grown_from(&Network::read(&mut old)?)?.network;
    for (new, old) in eval_net.weights.iter_mut().zip(old.weights) {
        new.0.iter_mut().zip(old.0).for_each(|(new, old)| *new = share * *new + (1.0 - share) * old);
    }
    let mut bytes = Vec::new();
    eval_net.write(&mut bytes);
    bytes.extend(new);
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shared_units_are_averaged_and_new_ones_feed_them_less() {
        let mut random = fastrand::Rng::with_seed(1);
        let [new, old] = [[8, 32, 8], [8, 16, 8]].map(|widths| Learner::random(&widths, &mut random).network);
        let [new_bytes, old_bytes] = [&new, &old].map(|network| {
            let mut bytes = Vec::new();
            network.write(&mut bytes);
            bytes
        });
        let blend = Network::read(&mut &blended(&new_bytes, &old_bytes, 0.25).unwrap()[..]).unwrap();
        assert_eq!(blend.weight(0, 3, 5), 0.25 * new.weight(0, 3, 5) + 0.75 * old.weight(0, 3, 5));
        assert_eq!(blend.weight(1, 20, 0), 0.25 * new.weight(1, 20, 0));
        assert!(blended(&old_bytes, &new_bytes, 0.25).is_none());
    }
}
