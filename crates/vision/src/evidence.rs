//! What the reader makes of each point, before the rules have a say.

/// The chance of each count, from 0 to 15.
pub type Chances = [f32; 16];

#[derive(Clone)]
pub struct Evidence {
    /// The top row and then the bottom one, left to right.
    pub counts: [Chances; 24],
    /// For each point, the chance that its checkers are of the lighter colour.
    pub light: [f32; 24],
    pub bar: [Chances; 2],
    /// The chance that a whole board is in view.
    pub whole: f32,
    /// The checkers' red, green and blue, the lighter colour first.
    pub colours: [[u8; 3]; 2],
}

impl Evidence {
    pub fn half_turned(mut self) -> Self {
        self.counts.reverse();
        self.light.reverse();
        self
    }

    /// The mean of several looks at one board.
    pub fn pooled(mut looks: Vec<Self>) -> Self {
        let first = looks[0].clone();
        // Two colours that are about as light may come either way round.
        for look in looks.iter_mut().filter(|look| look.agreement(&first) < 0.0) {
            look.light = look.light.map(|chance| 1.0 - chance);
            look.bar.reverse();
        }
        let mean = |part: &dyn Fn(&Self) -> f32| looks.iter().map(part).sum::<f32>() / looks.len() as f32;
        Self {
            counts: std::array::from_fn(|place| std::array::from_fn(|count| mean(&|look| look.counts[place][count]))),
            light: std::array::from_fn(|place| mean(&|look| look.light[place])),
            bar: std::array::from_fn(|side| std::array::from_fn(|count| mean(&|look| look.bar[side][count]))),
            whole: mean(&|look| look.whole),
            ..first
        }
    }

    /// Positive if the two mostly give the same colours to the checkers.
    fn agreement(&self, other: &Self) -> f32 {
        (0..24).map(|at| (1.0 - self.counts[at][0]) * (self.light[at] - 0.5) * (other.light[at] - 0.5)).sum()
    }
}
