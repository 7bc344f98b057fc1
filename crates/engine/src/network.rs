//! A ReLU network that skips every zero, with vector instructions chosen at run time.
//!
//! A board sets few inputs and ReLU silences most units, so each layer is a sum of a few rows of weights.

use fearless_simd::{Level, dispatch, f32x16, prelude::*};

/// The widest layer.
pub const MAX_WIDTH: usize = 512;
const MAGIC: &[u8; 4] = b"PIPN";

/// The numbers in a [`Lane`].
pub const LANE: usize = 16;

/// One cache line of numbers, which is one to four vectors.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Lane(pub [f32; LANE]);

/// The non-zero entries of a vector.
#[derive(Clone)]
pub struct Sparse {
    entries: [(u32, f32); MAX_WIDTH],
    length: usize,
}

impl Sparse {
    /// Adds those of the entries from `first` on that are not zero, without branching.
    #[inline(always)]
    pub fn extend<const N: usize>(&mut self, first: usize, values: [f32; N]) {
        let mut length = self.length;
        for (index, value) in (first as u32..).zip(values) {
            self.entries[length % MAX_WIDTH] = (index, value);
            length += usize::from(value.to_bits() << 1 != 0);
        }
        self.length = length;
    }

    #[inline(always)]
    pub fn entries(&self) -> &[(u32, f32)] {
        &self.entries[..self.length]
    }
}

/// The working memory of one pass through a network.
#[derive(Clone)]
pub struct Pass {
    /// What goes into each layer.
    pub layers: Vec<Sparse>,
    sums: Vec<Lane>,
    level: Level,
}

impl Pass {
    pub fn new(level: Level) -> Self {
        let empty = Sparse { entries: [(0, 0.0); MAX_WIDTH], length: 0 };
        Self { layers: vec![empty; 5], sums: vec![Lane::default(); MAX_WIDTH / LANE], level }
    }

    /// The input vector, emptied.
    #[inline]
    pub fn input(&mut self) -> &mut Sparse {
        self.layers[0].length = 0;
        &mut self.layers[0]
    }

    /// An output of the last pass.
    #[inline]
    pub fn output(&self, index: usize) -> f32 {
        self.sums[index / LANE].0[index % LANE]
    }
}

impl Default for Pass {
    fn default() -> Self {
        Self::new(Level::new())
    }
}

/// Where a layer lies in the weights: a row for each input, then a row of biases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layer {
    pub start: usize,
    pub inputs: usize,
    pub outputs: usize,
    /// The length of a row: the outputs, padded to whole lanes.
    pub lanes: usize,
}

impl Layer {
    #[inline(always)]
    pub fn row(self, input: usize) -> std::ops::Range<usize> {
        let start = self.start + input * self.lanes;
        start..start + self.lanes
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub layers: Vec<Layer>,
    pub weights: Vec<Lane>,
}

impl Network {
    /// A network of zeros. `widths` starts with the inputs; those of hidden layers are multiples of [`LANE`].
    pub fn zeroed(widths: &[usize]) -> Self {
        let mut layers = Vec::new();
        let mut start = 0;
        for pair in widths.windows(2) {
            let layer = Layer { start, inputs: pair[0], outputs: pair[1], lanes: pair[1].div_ceil(LANE) };
            start = layer.row(layer.inputs).end;
            layers.push(layer);
        }
        Self { layers, weights: vec![Lane::default(); start] }
    }

    /// Whether these are possible widths of the hidden layers.
    pub fn can_have(hidden: &[usize]) -> bool {
        (1..=3).contains(&hidden.len())
            && hidden.iter().all(|width| (1..=MAX_WIDTH).contains(width) && width.is_multiple_of(LANE))
    }

    /// Takes a network off the front of `bytes`: `PIPN`, the number of widths, the widths, the weights,
    /// each four bytes, little-endian.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut word = || bytes.split_off(..4)?.try_into().ok();
        if word()? != *MAGIC {
            return None;
        }
        let count = u32::from_le_bytes(word()?);
        let widths = (0..count).map(|_| Some(u32::from_le_bytes(word()?) as usize)).collect::<Option<Vec<_>>>()?;
        let [_, hidden @ .., _] = &widths[..] else { return None };
        if !Self::can_have(hidden) || widths.iter().any(|width| !(1..=MAX_WIDTH).contains(width)) {
            return None;
        }
        let mut network = Self::zeroed(&widths);
        for (lane, place) in places(&network.layers) {
            network.weights[lane].0[place] = f32::from_le_bytes(word()?);
        }
        Some(network)
    }

    /// The inverse of [`Self::read`].
    #[cfg(feature = "train")]
    pub fn write(&self, bytes: &mut Vec<u8>) {
        let widths = [self.layers.len() + 1, self.inputs()].into_iter().chain(self.layers.iter().map(|l| l.outputs));
        bytes.extend(MAGIC);
        bytes.extend(widths.flat_map(|width| (width as u32).to_le_bytes()));
        bytes.extend(places(&self.layers).flat_map(|(lane, place)| self.weights[lane].0[place].to_le_bytes()));
    }

    pub fn inputs(&self) -> usize {
        self.layers[0].inputs
    }

    /// What an input adds to an output of a layer. The input after the last is the bias.
    pub fn weight(&self, layer: usize, input: usize, output: usize) -> f32 {
        self.weights[self.layers[layer].row(input).start + output / LANE].0[output % LANE]
    }

    /// What an input adds to each output of a layer.
    pub fn row(&self, layer: usize, input: usize) -> impl Iterator<Item = f32> {
        let layer = self.layers[layer];
        self.weights[layer.row(input)].iter().flat_map(|lane| lane.0).take(layer.outputs)
    }

    pub fn biases(&self, layer: usize) -> impl Iterator<Item = f32> {
        self.row(layer, self.layers[layer].inputs)
    }

    /// Runs the network on `pass`'s input.
    pub fn run(&self, pass: &mut Pass) {
        dispatch!(pass.level, simd => self.forward(simd, pass));
    }

    #[inline(always)]
    fn forward<S: Simd>(&self, simd: S, pass: &mut Pass) {
        for (index, &layer) in self.layers.iter().enumerate() {
            let sums = &mut pass.sums[..layer.lanes];
            add_rows(simd, &self.weights, layer, &self.weights[layer.row(layer.inputs)], &pass.layers[index], sums);
            if index + 1 < self.layers.len() {
                keep_positive(simd, sums, &mut pass.layers[index + 1]);
            }
        }
    }
}

/// The lane and the place in it of each weight but the padding.
fn places(layers: &[Layer]) -> impl Iterator<Item = (usize, usize)> {
    let rows =
        layers.iter().flat_map(|&layer| (0..=layer.inputs).map(move |input| (layer.row(input).start, layer.outputs)));
    rows.flat_map(|(start, outputs)| (0..outputs).map(move |output| (start + output / LANE, output % LANE)))
}

#[inline(always)]
fn add_rows<S: Simd>(simd: S, weights: &[Lane], layer: Layer, biases: &[Lane], input: &Sparse, sums: &mut [Lane]) {
    let mut done = 0;
    // Eight vectors of sums keep the multipliers busy, and fit in the registers.
    while S::f32s::LEN == LANE && done + 8 <= layer.lanes {
        add_tile::<S, 8>(simd, &weights[layer.start + done..], layer.lanes, &biases[done..], input, &mut sums[done..]);
        done += 8;
    }
    while done + 4 <= layer.lanes {
        add_tile::<S, 4>(simd, &weights[layer.start + done..], layer.lanes, &biases[done..], input, &mut sums[done..]);
        done += 4;
    }
    while done < layer.lanes {
        add_tile::<S, 1>(simd, &weights[layer.start + done..], layer.lanes, &biases[done..], input, &mut sums[done..]);
        done += 1;
    }
}

/// Sums `N` lanes of every chosen row, in registers.
#[inline(always)]
fn add_tile<S: Simd, const N: usize>(
    simd: S,
    rows: &[Lane],
    stride: usize,
    biases: &[Lane],
    input: &Sparse,
    out: &mut [Lane],
) {
    let mut sums = [f32x16::splat(simd, 0.0); N];
    for lane in 0..N {
        sums[lane] = f32x16::load_array_ref(simd, &biases[lane].0);
    }
    for &(index, value) in input.entries() {
        let row = &rows[index as usize * stride..][..N];
        let value = f32x16::splat(simd, value);
        for lane in 0..N {
            sums[lane] = f32x16::load_array_ref(simd, &row[lane].0).mul_add(value, sums[lane]);
        }
    }
    for lane in 0..N {
        sums[lane].store_array(&mut out[lane].0);
    }
}

/// ReLU, leaving only the units that fire.
#[inline(always)]
fn keep_positive<S: Simd>(simd: S, sums: &[Lane], out: &mut Sparse) {
    let mut length = 0;
    for (group, lanes) in sums.chunks(64 / LANE).enumerate() {
        let mut firing = 0;
        for (index, lane) in lanes.iter().enumerate() {
            firing |= f32x16::load_array_ref(simd, &lane.0).simd_gt(0.0).to_bitmask() << (LANE * index);
        }
        while firing != 0 {
            let unit = firing.trailing_zeros() as usize;
            out.entries[length % MAX_WIDTH] = ((64 * group + unit) as u32, lanes[unit / LANE].0[unit % LANE]);
            length += 1;
            firing &= firing - 1;
        }
    }
    out.length = length;
}

/// Turns scores into chances that add up to 1.
pub fn softmax(scores: &mut [f32]) {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let mut total = 0.0;
    for score in scores.iter_mut() {
        *score = if *score < top - 14.0 { 0.0 } else { (*score - top).exp() };
        total += *score;
    }
    scores.iter_mut().for_each(|score| *score /= total);
}
