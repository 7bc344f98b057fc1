//! Gradient descent: back-propagation through the units that fired, and Adam.

use fearless_simd::{Level, dispatch, f32x8, prelude::*};
use rayon::prelude::*;

use crate::analysis::network::{Lane, MAX_WIDTH, Network, Pass};

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.005;

/// Something that a network can learn from.
pub trait Example: Sync {
    /// Adds this example's gradient to `slope`, and returns its loss.
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32;
}

/// One thread's share of a batch's gradient.
pub struct Slope {
    /// Passes that an example may run before it calls [`Self::add`].
    pub passes: Vec<Pass>,
    gradient: Vec<Lane>,
    errors: [Vec<Lane>; 2],
    level: Level,
}

impl Slope {
    /// The passes that one example may use.
    pub const PASSES: usize = 24;

    fn new(network: &Network) -> Self {
        Self {
            passes: vec![Pass::default(); Self::PASSES],
            gradient: vec![Lane::default(); network.weights.len()],
            errors: std::array::from_fn(|_| vec![Lane::default(); MAX_WIDTH / 8]),
            level: Level::new(),
        }
    }

    /// Adds the gradient of a pass, given the loss's derivative by each output.
    pub fn add(&mut self, network: &Network, pass: usize, errors: &[f32]) {
        self.errors[0].fill(Lane::default());
        errors.iter().enumerate().for_each(|(output, &error)| self.errors[0][output / 8].0[output % 8] = error);
        dispatch!(self.level, simd => self.backward(simd, network, pass));
    }

    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, network: &Network, pass: usize) {
        for (index, &layer) in network.layers.iter().enumerate().rev() {
            let [errors, earlier] = &mut self.errors;
            let errors = &errors[..layer.lanes];
            earlier[..layer.inputs / 8].fill(Lane::default());
            add_scaled(simd, &mut self.gradient[layer.row(layer.inputs)], errors, 1.0);
            for &(input, value) in self.passes[pass].layers[index].entries() {
                let input = input as usize;
                add_scaled(simd, &mut self.gradient[layer.row(input)], errors, value);
                if index > 0 {
                    earlier[input / 8].0[input % 8] = dot(simd, &network.weights[layer.row(input)], errors);
                }
            }
            self.errors.swap(0, 1);
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sums: &mut [Lane], row: &[Lane], scale: f32) {
    let scale = f32x8::splat(simd, scale);
    for (sum, lane) in sums.iter_mut().zip(row) {
        f32x8::load_array_ref(simd, &lane.0)
            .mul_add(scale, f32x8::load_array_ref(simd, &sum.0))
            .store_array(&mut sum.0);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &[Lane], b: &[Lane]) -> f32 {
    let mut sum = f32x8::splat(simd, 0.0);
    for (a, b) in a.iter().zip(b) {
        sum = f32x8::load_array_ref(simd, &a.0).mul_add(f32x8::load_array_ref(simd, &b.0), sum);
    }
    sum.reduce_sum()
}

/// A network in training.
pub struct Learner {
    pub network: Network,
    /// A running mean of the weights, which plays better than their latest values.
    pub settled: Network,
    velocity: Network,
    energy: Network,
    slopes: Vec<Slope>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let filled = |value| Network { weights: vec![Lane([value; 8]); network.weights.len()], ..network.clone() };
        // A high first guess at the squared gradient makes the first steps small.
        Self { settled: network.clone(), velocity: filled(0.0), energy: filled(1e-3), slopes: Vec::new(), network }
    }

    /// A network of random weights, scaled so that signals keep their size from layer to layer.
    pub fn random(widths: &[usize], random: &mut fastrand::Rng) -> Self {
        let mut network = Network::zeroed(widths);
        for (index, &layer) in network.layers.iter().enumerate() {
            let last = index + 1 == network.layers.len();
            let reach = (if last { 0.1 } else { 5.0 } / layer.inputs as f32).sqrt();
            let weights = network.weights[layer.start..layer.row(layer.inputs).start].iter_mut();
            weights.flat_map(|lane| &mut lane.0).for_each(|weight| *weight = reach * (2.0 * random.f32() - 1.0));
        }
        Self::new(network)
    }

    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut next = || Network::read(bytes);
        Some(Self { network: next()?, settled: next()?, velocity: next()?, energy: next()?, slopes: Vec::new() })
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        [&self.network, &self.settled, &self.velocity, &self.energy].iter().for_each(|network| network.write(bytes));
    }

    /// Goes once through `examples`, and returns their mean loss.
    pub fn learn(&mut self, examples: &[impl Example], batch: usize, rate: f32) -> f32 {
        self.slopes.resize_with(rayon::current_num_threads(), || Slope::new(&self.network));
        let mut loss = 0.0;
        for examples in examples.chunks(batch) {
            let shares = examples.par_chunks(examples.len().div_ceil(self.slopes.len())).zip(&mut self.slopes);
            let teach = |(share, slope): (&[_], &mut Slope)| {
                share.iter().map(|example| Example::teach(example, &self.network, slope)).sum::<f32>()
            };
            loss += shares.map(teach).sum::<f32>();
            dispatch!(Level::new(), simd => self.step(simd, 1.0 / batch as f32, rate));
        }
        for (settled, latest) in self.settled.weights.iter_mut().zip(&self.network.weights) {
            settled.0.iter_mut().zip(latest.0).for_each(|(settled, latest)| *settled += 0.02 * (latest - *settled));
        }
        loss / examples.len().max(1) as f32
    }

    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, scale: f32, rate: f32) {
        for (index, weights) in self.network.weights.iter_mut().enumerate() {
            // The tiny offset keeps the running means of an idle weight out of the slow subnormal range.
            let mut gradient = f32x8::splat(simd, 1e-12);
            for slope in &mut self.slopes {
                gradient += f32x8::load_array(simd, std::mem::take(&mut slope.gradient[index]).0) * scale;
            }
            let (velocities, energies) = (&mut self.velocity.weights[index].0, &mut self.energy.weights[index].0);
            let velocity = f32x8::load_array_ref(simd, velocities) * MOMENTUM + gradient * (1.0 - MOMENTUM);
            let energy = f32x8::load_array_ref(simd, energies) * SMOOTHING + gradient * gradient * (1.0 - SMOOTHING);
            let kept = f32x8::load_array_ref(simd, &weights.0) * (1.0 - rate * WEIGHT_DECAY);
            (kept - velocity / (energy.sqrt() + 1e-7) * rate).store_array(&mut weights.0);
            velocity.store_array(velocities);
            energy.store_array(energies);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Xor(bool, bool);

    impl Example for Xor {
        fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
            slope.passes[0].input().extend(0, [self.0.into(), self.1.into()]);
            network.run(&mut slope.passes[0]);
            let error = slope.passes[0].output(0) - f32::from(self.0 != self.1);
            slope.add(network, 0, &[error]);
            error * error
        }
    }

    #[test]
    fn a_network_learns_what_no_line_can_separate() {
        let mut learner = Learner::random(&[8, 16, 16, 8], &mut fastrand::Rng::with_seed(1));
        let examples: Vec<_> = (0..2000).map(|n| Xor(n & 1 == 1, n & 2 == 2)).collect();
        learner.learn(&examples, 4, 0.01);
        assert!(learner.learn(&examples, 4, 0.001) < 1e-3);
    }
}
