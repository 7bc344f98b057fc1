//! Gradient descent: back-propagation through the units that fired.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};
use rayon::prelude::*;

use super::optimiser::Optimiser;
use crate::network::{LANE, Lane, Layer, MAX_WIDTH, Network, Pass};

const WEIGHT_DECAY: f32 = 0.02;
/// The share of each step's weights in their running mean.
const SETTLING: f32 = 0.004;
/// The loss on each unit of a hidden output. It silences the units that add little, and silent ones cost no time.
const FIRING_COST: f32 = 2e-6;

/// Something that a network can learn from.
pub trait Example: Sync {
    /// Adds this example's gradient to `slope`, and returns its loss.
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32;
}

impl<T: Example> Example for &T {
    fn teach(&self, network: &Network, slope: &mut Slope) -> f32 {
        T::teach(self, network, slope)
    }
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
            errors: std::array::from_fn(|_| vec![Lane::default(); MAX_WIDTH / LANE]),
            level: Level::new(),
        }
    }

    /// Adds the gradient of a pass, given the loss's derivative by each output.
    pub fn add(&mut self, network: &Network, pass: usize, errors: &[f32]) {
        self.errors[0].fill(Lane::default());
        errors.iter().enumerate().for_each(|(output, &error)| self.errors[0][output / LANE].0[output % LANE] = error);
        dispatch!(self.level, simd => self.backward(simd, network, pass));
    }

    #[inline(always)]
    fn backward<S: Simd>(&mut self, simd: S, network: &Network, pass: usize) {
        for (index, &layer) in network.layers.iter().enumerate().rev() {
            let [errors, earlier] = &mut self.errors;
            let errors = &errors[..layer.lanes];
            earlier[..layer.inputs / LANE].fill(Lane::default());
            add_scaled(simd, &mut self.gradient[layer.row(layer.inputs)], errors, 1.0);
            for &(input, value) in self.passes[pass].layers[index].entries() {
                let input = input as usize;
                add_scaled(simd, &mut self.gradient[layer.row(input)], errors, value);
                if index > 0 {
                    earlier[input / LANE].0[input % LANE] =
                        dot(simd, &network.weights[layer.row(input)], errors) + FIRING_COST;
                }
            }
            self.errors.swap(0, 1);
        }
    }
}

#[inline(always)]
fn add_scaled<S: Simd>(simd: S, sums: &mut [Lane], row: &[Lane], scale: f32) {
    let scale = f32x16::splat(simd, scale);
    for (sum, lane) in sums.iter_mut().zip(row) {
        f32x16::load_array_ref(simd, &lane.0)
            .mul_add(scale, f32x16::load_array_ref(simd, &sum.0))
            .store_array(&mut sum.0);
    }
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &[Lane], b: &[Lane]) -> f32 {
    let mut sum = f32x16::splat(simd, 0.0);
    for (a, b) in a.iter().zip(b) {
        sum = f32x16::load_array_ref(simd, &a.0).mul_add(f32x16::load_array_ref(simd, &b.0), sum);
    }
    sum.reduce_sum()
}

/// A network in training.
pub struct Learner {
    pub network: Network,
    /// A running mean of the weights, which plays better than their latest values.
    pub settled: Network,
    /// One a layer. They find their bearings in a few steps, so a checkpoint does not keep them.
    optimisers: Vec<Optimiser>,
    slopes: Vec<Slope>,
}

impl Learner {
    pub fn new(network: Network) -> Self {
        let optimisers =
            network.layers.iter().map(|layer| Optimiser::new(LANE * layer.lanes, layer.inputs + 1)).collect();
        Self { settled: network.clone(), optimisers, slopes: Vec::new(), network }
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

    /// This learner's network with `known` inside it. The units beyond those keep their random inputs, and
    /// feed nothing that `known` has, so the answers stay the same. `None` if `known` does not fit.
    pub fn grown_from(&self, known: &Network) -> Option<Self> {
        let mut network = self.network.clone();
        let pairs = || self.network.layers.iter().zip(&known.layers);
        if network.layers.len() != known.layers.len()
            || pairs().any(|(new, old)| new.inputs < old.inputs || new.lanes < old.lanes)
        {
            return None;
        }
        for (new, old) in pairs() {
            let mut set = |row, lanes: &[Lane]| network.weights[new.row(row)][..old.lanes].copy_from_slice(lanes);
            (0..old.inputs).for_each(|input| set(input, &known.weights[old.row(input)]));
            (old.inputs..new.inputs).for_each(|input| set(input, &vec![Lane::default(); old.lanes]));
            set(new.inputs, &known.weights[old.row(old.inputs)]);
        }
        Some(Self::new(network))
    }

    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let learner = Self::new(Network::read(bytes)?);
        Some(Self { settled: Network::read(bytes)?, ..learner })
    }

    pub fn write(&self, bytes: &mut Vec<u8>) {
        self.network.write(bytes);
        self.settled.write(bytes);
    }

    /// Goes once through `examples`, in batches of about `batch`, and returns their mean loss.
    pub fn learn(&mut self, examples: &[impl Example], batch: usize, rate: f32) -> f32 {
        self.slopes.resize_with(rayon::current_num_threads(), || Slope::new(&self.network));
        let mut loss = 0.0;
        let batch = examples.len().div_ceil((examples.len() / batch).max(1)).max(1);
        for examples in examples.chunks(batch) {
            let shares = examples.par_chunks(examples.len().div_ceil(self.slopes.len())).zip(&mut self.slopes);
            let teach = |(share, slope): (&[_], &mut Slope)| {
                share.iter().map(|example| Example::teach(example, &self.network, slope)).sum::<f32>()
            };
            loss += shares.map(teach).sum::<f32>();
            self.step(1.0 / batch as f32, rate);
        }
        loss / examples.len().max(1) as f32
    }

    fn step(&mut self, scale: f32, rate: f32) {
        let mut gradient = vec![[0.0; LANE]; self.network.weights.len()];
        for slope in &mut self.slopes {
            for (sum, lane) in gradient.iter_mut().zip(&mut slope.gradient) {
                sum.iter_mut().zip(std::mem::take(lane).0).for_each(|(sum, part)| *sum += scale * part);
            }
        }
        let step = |(optimiser, layer): (&mut Optimiser, &Layer)| {
            optimiser.step(gradient[layer.start..layer.row(layer.inputs).end].as_flattened().to_vec())
        };
        let steps: Vec<_> = self.optimisers.par_iter_mut().zip(&self.network.layers).map(step).collect();
        let steps = steps.iter().flat_map(|step| step.as_chunks::<LANE>().0);
        for ((weights, settled), steps) in self.network.weights.iter_mut().zip(&mut self.settled.weights).zip(steps) {
            for ((weight, settled), step) in weights.0.iter_mut().zip(&mut settled.0).zip(steps) {
                *weight -= rate * (step + WEIGHT_DECAY * *weight);
                *settled += SETTLING * (*weight - *settled);
            }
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
    fn a_widened_network_answers_as_before_and_survives_a_checkpoint() {
        let mut random = fastrand::Rng::with_seed(1);
        let [narrow, wide] = [[8, 16, 16, 3], [8, 48, 32, 3]].map(|widths| Learner::random(&widths, &mut random));
        let mut bytes = Vec::new();
        wide.grown_from(&narrow.network).unwrap().write(&mut bytes);
        let answers = |learner: &Learner| {
            let mut pass = Pass::default();
            pass.input().extend(0, [1.0, 0.0, -2.0, 0.5]);
            learner.settled.run(&mut pass);
            [0, 1, 2].map(|output| pass.output(output))
        };
        assert_eq!(answers(&Learner::read(&mut &bytes[..]).unwrap()), answers(&narrow));
        assert!(narrow.grown_from(&wide.network).is_none());
    }

    #[test]
    fn a_network_learns_what_no_line_can_separate() {
        let mut learner = Learner::random(&[8, 16, 16, 8], &mut fastrand::Rng::with_seed(1));
        let examples: Vec<_> = (0..2000).map(|n| Xor(n & 1 == 1, n & 2 == 2)).collect();
        learner.learn(&examples, 4, 0.01);
        assert!(learner.learn(&examples, 4, 0.001) < 1e-3);
    }
}
