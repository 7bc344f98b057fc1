//! A training run: its schedule, progress bar and checkpoints.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};

use super::learner::Learner;
use crate::network::Network;

const SAVE_EVERY: Duration = Duration::from_secs(60);

/// Where a run stands.
#[derive(Clone, Copy)]
pub struct Step {
    /// Positions learnt so far.
    pub done: u64,
    pub rate: f32,
}

/// What is being taught.
pub trait Course {
    /// The networks that know nothing yet.
    fn pupils(&self, random: &mut Rng) -> Vec<Learner>;

    /// Makes some examples and learns from them. Returns how many, and the error on them.
    fn round(&mut self, pupils: &mut [Learner], step: Step, random: &mut Rng) -> (u64, f32);
}

#[derive(Debug, clap::Args)]
pub struct Run {
    /// The weights to write. A checkpoint is kept beside them, and a run resumes from it
    #[arg(short, long)]
    output: PathBuf,
    /// Millions of positions to learn from in all
    #[arg(long)]
    millions: f64,
    /// Start from these weights instead of random ones; narrower networks are widened
    #[arg(long)]
    from: Option<PathBuf>,
    /// The learning rate at the start
    #[arg(long, default_value_t = 1e-3)]
    first_rate: f32,
    /// The learning rate at the end
    #[arg(long, default_value_t = 1e-5)]
    last_rate: f32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Run {
    pub fn teach(&self, course: &mut impl Course) -> io::Result<()> {
        let total = (self.millions * 1e6) as u64;
        let (mut done, mut pupils) = self.resume(course)?;
        let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} {eta} {msg}");
        let bar = ProgressBar::new(total).with_style(style.map_err(io::Error::other)?).with_position(done);
        let mut saved = Instant::now();
        while done < total {
            let rate = self.first_rate * (self.last_rate / self.first_rate).powf(done as f32 / total as f32);
            let mut random = Rng::with_seed(Rng::with_seed(self.seed).u64(..) ^ Rng::with_seed(done).u64(..));
            let (count, error) = course.round(&mut pupils, Step { done, rate }, &mut random);
            done += count;
            bar.set_position(done);
            bar.set_message(format!("error {error:.4}"));
            if saved.elapsed() > SAVE_EVERY || done >= total {
                self.save(done, &pupils)?;
                saved = Instant::now();
                if !io::stderr().is_terminal() {
                    eprintln!("{done} of {total} positions, rate {rate:.1e}, error {error:.4}");
                }
            }
        }
        bar.finish();
        Ok(())
    }

    fn checkpoint(&self) -> PathBuf {
        self.output.with_extension("checkpoint")
    }

    fn resume(&self, course: &impl Course) -> io::Result<(u64, Vec<Learner>)> {
        let fresh = course.pupils(&mut Rng::with_seed(self.seed));
        let damaged = |path: &Path| io::Error::other(format!("{} is damaged or of another kind", path.display()));
        if self.checkpoint().exists() {
            let bytes = read(&self.checkpoint())?;
            let saved = bytes.split_first_chunk().and_then(|(done, mut rest)| {
                let pupils = fresh.iter().map(|_| Learner::read(&mut rest)).collect::<Option<_>>()?;
                Some((u64::from_le_bytes(*done), pupils))
            });
            saved.ok_or_else(|| damaged(&self.checkpoint()))
        } else if let Some(path) = &self.from {
            let bytes = read(path)?;
            let mut rest = &bytes[..];
            let pupils: Option<_> = fresh.iter().map(|new| new.grown_from(&Network::read(&mut rest)?)).collect();
            let unfit =
                || io::Error::other(format!("{} is damaged, or wider than the networks to train", path.display()));
            Ok((0, pupils.ok_or_else(unfit)?))
        } else {
            Ok((0, fresh))
        }
    }

    fn save(&self, done: u64, pupils: &[Learner]) -> io::Result<()> {
        let mut checkpoint = done.to_le_bytes().to_vec();
        let mut weights = Vec::new();
        for pupil in pupils {
            pupil.write(&mut checkpoint);
            pupil.settled.write(&mut weights);
        }
        replace(&self.checkpoint(), &checkpoint)?;
        replace(&self.output, &weights)
    }
}

/// Reads a file, with its name in any error.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    std::fs::read(path).map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
}

/// Writes a file so that a kill leaves either the old one or the new.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = path.with_extension("draft");
    std::fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    std::fs::write(&draft, bytes)?;
    std::fs::rename(draft, path)
}
