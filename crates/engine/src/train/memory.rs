//! The latest examples, kept so that each can be learnt from many times.

use std::collections::VecDeque;

use fastrand::Rng;

pub struct Memory<T> {
    kept: VecDeque<T>,
    most: usize,
}

impl<T> Memory<T> {
    pub fn new(most: usize) -> Self {
        Self { kept: VecDeque::new(), most }
    }

    pub fn size(&self) -> usize {
        self.kept.len()
    }

    /// Takes in `fresh`, and forgets the oldest that no longer fit.
    pub fn keep(&mut self, fresh: Vec<T>) {
        self.kept.extend(fresh);
        self.kept.drain(..self.kept.len().saturating_sub(self.most));
    }

    /// Draws at random, with repeats. An empty memory gives nothing.
    pub fn draw(&self, count: usize, random: &mut Rng) -> Vec<&T> {
        (0..count).filter_map(|_| random.choice(&self.kept)).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn only_the_latest_examples_are_drawn() {
        let mut memory = Memory::new(3);
        let mut random = Rng::with_seed(1);
        assert!(memory.draw(5, &mut random).is_empty());
        memory.keep(vec![1, 2]);
        memory.keep(vec![3, 4, 5]);
        assert_eq!(BTreeSet::from_iter(memory.draw(50, &mut random)), BTreeSet::from([&3, &4, &5]));
    }
}
