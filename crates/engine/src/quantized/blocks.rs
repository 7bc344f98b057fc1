//! Sums of rows of 16-bit weights. Integers give the same answer whatever vector instructions add them.

use fearless_simd::{Level, i16x32, prelude::*, u16x8};

use crate::network::MAX_WIDTH;

/// The numbers in a [`Block`].
pub const BLOCK: usize = 32;

/// One cache line of numbers, which is one to four vectors.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Block(pub [i16; BLOCK]);

impl Block {
    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    /// Numbers rounded to the nearest that fit, and padded with zeros.
    pub fn quantized(numbers: impl IntoIterator<Item = f32>) -> Vec<Self> {
        let numbers: Vec<_> = numbers.into_iter().map(|number| (number + 0.5_f32.copysign(number)) as i16).collect();
        let block = |numbers: &[i16]| Self(std::array::from_fn(|place| numbers.get(place).copied().unwrap_or(0)));
        numbers.chunks(BLOCK).map(block).collect()
    }
}

/// A number for each unit of a layer.
pub type Units = [Block; MAX_WIDTH / BLOCK];

/// How a row's weights are multiplied and added.
pub trait Product {
    fn add<S: Simd>(simd: S, sum: i16x32<S>, weights: i16x32<S>, factor: i16x32<S>) -> i16x32<S>;
}

/// Multiplies by a whole number. That is exact, so a row can be taken off again.
pub struct Whole;

impl Product for Whole {
    #[inline(always)]
    fn add<S: Simd>(_: S, sum: i16x32<S>, weights: i16x32<S>, factor: i16x32<S>) -> i16x32<S> {
        sum + weights * factor
    }
}

/// Multiplies by so many 32,768ths, and rounds.
pub struct Fraction;

impl Product for Fraction {
    #[inline(always)]
    fn add<S: Simd>(simd: S, sum: i16x32<S>, weights: i16x32<S>, factor: i16x32<S>) -> i16x32<S> {
        sum.saturating_add(fraction(simd, weights, factor))
    }
}

/// One instruction on every common processor, which the portable operations do not reach.
#[inline(always)]
fn fraction<S: Simd>(simd: S, a: i16x32<S>, b: i16x32<S>) -> i16x32<S> {
    let (a0, a1) = a.split();
    let (b0, b1) = b.split();
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx512(token) => native::avx512(token, a.into(), b.into()).simd_into(simd),
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(token) => {
            let low = fearless_simd::i16x16::simd_from(simd, native::avx2(token, a0.into(), b0.into()));
            low.combine(native::avx2(token, a1.into(), b1.into()))
        }
        #[cfg(target_arch = "aarch64")]
        Level::Neon(token) => {
            let low = fearless_simd::i16x16::simd_from(simd, native::neon(token, a0.into(), b0.into()));
            low.combine(native::neon(token, a1.into(), b1.into()))
        }
        _ => {
            let (low, high) = a.widening_mul(b);
            ((low + (1 << 14)) >> 15).narrow((high + (1 << 14)) >> 15)
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod native {
    use std::arch::x86_64::{__m256i, __m512i, _mm256_mulhrs_epi16, _mm512_mulhrs_epi16};

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn avx512(token: Avx512, a: __m512i, b: __m512i) -> __m512i {
            _mm512_mulhrs_epi16(a, b)
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn avx2(token: Avx2, a: __m256i, b: __m256i) -> __m256i {
            _mm256_mulhrs_epi16(a, b)
        }
    );
}

#[cfg(target_arch = "aarch64")]
mod native {
    use std::arch::aarch64::{int16x8x2_t, vqrdmulhq_s16};

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn neon(token: Neon, a: int16x8x2_t, b: int16x8x2_t) -> int16x8x2_t {
            int16x8x2_t(vqrdmulhq_s16(a.0, b.0), vqrdmulhq_s16(a.1, b.1))
        }
    );
}

/// For each byte, the places of its set bits.
static PLACES: [[u16; 8]; 256] = {
    let mut places = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut bits = byte;
        let mut found = 0;
        while bits != 0 {
            places[byte][found] = bits.trailing_zeros() as u16;
            bits &= bits - 1;
            found += 1;
        }
        byte += 1;
    }
    places
};

/// What each row of a [`Matrix`] is multiplied by, with a list of the factors that are not zero.
#[repr(C, align(64))]
pub struct Factors {
    values: [i16; MAX_WIDTH],
    listed: [u16; MAX_WIDTH + 8],
    length: usize,
}

impl Default for Factors {
    fn default() -> Self {
        Self { values: [0; MAX_WIDTH], listed: [0; MAX_WIDTH + 8], length: 0 }
    }
}

impl Factors {
    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Sets more factors, from row `first` on, without branching.
    #[inline(always)]
    pub fn extend(&mut self, first: usize, values: &[i16]) {
        self.values[first..][..values.len()].copy_from_slice(values);
        let mut length = self.length;
        for (row, &value) in (first as u16..).zip(values) {
            self.listed[length % MAX_WIDTH] = row;
            length += usize::from(value != 0);
        }
        self.length = length;
    }

    /// Takes as factors the `sums` that are above zero, times `gain`, without branching.
    #[inline(always)]
    pub fn set_firing<S: Simd>(&mut self, simd: S, sums: &[Block], gain: i16) {
        let mut length = 0;
        let mut first = u16x8::splat(simd, 0);
        for (values, sums) in self.values.as_chunks_mut().0.iter_mut().zip(sums) {
            let fired = sums.load(simd).clamp(0, i16::MAX / gain) * gain;
            fired.store_array(values);
            let (low, high) = fired.split();
            let zeros = low.saturating_narrow(high).simd_eq(0).to_bitmask();
            for byte in (!zeros as u32).to_le_bytes() {
                let places = first + u16x8::load_array_ref(simd, &PLACES[usize::from(byte)]);
                places.store_slice(&mut self.listed[length % MAX_WIDTH..][..8]);
                length += byte.count_ones() as usize;
                first += 8;
            }
        }
        self.length = length;
    }
}

/// A row of weights for each input. It is kept in strips, each as wide as the sums that fit in the registers.
#[derive(Clone, Debug)]
pub struct Matrix {
    strips: Vec<Strip>,
    /// The length of a row.
    blocks: usize,
}

#[derive(Clone, Debug)]
struct Strip {
    blocks: usize,
    /// Row after row.
    weights: Vec<Block>,
}

impl Matrix {
    pub fn new(outputs: usize, rows: impl Iterator<Item = Vec<Block>>) -> Self {
        let rows: Vec<_> = rows.collect();
        let mut matrix = Self { strips: Vec::new(), blocks: 0 };
        loop {
            let blocks = match outputs.div_ceil(BLOCK) - matrix.blocks {
                0 => return matrix,
                1 => 1,
                2 | 3 => 2,
                4 | 5 | 7..=9 => 4,
                _ => 6,
            };
            let weights = rows.iter().flat_map(|row| &row[matrix.blocks..][..blocks]).copied().collect();
            matrix.strips.push(Strip { blocks, weights });
            matrix.blocks += blocks;
        }
    }

    pub fn blocks(&self) -> usize {
        self.blocks
    }

    /// The rows of a matrix that is one strip of `N` blocks.
    #[inline(always)]
    pub fn rows<const N: usize>(&self) -> &[[Block; N]] {
        self.strips[0].weights.as_chunks().0
    }

    /// Adds to `sums` each row times its factor.
    #[inline(always)]
    pub fn add_rows<S: Simd, P: Product>(&self, simd: S, factors: &Factors, sums: &mut Units) {
        let mut done = 0;
        for strip in &self.strips {
            let sums = &mut sums[done..];
            match strip.blocks {
                6 => strip.add_rows::<S, P, 6>(simd, factors, sums),
                4 => strip.add_rows::<S, P, 4>(simd, factors, sums),
                2 => strip.add_rows::<S, P, 2>(simd, factors, sums),
                _ => strip.add_rows::<S, P, 1>(simd, factors, sums),
            }
            done += strip.blocks;
        }
    }
}

impl Strip {
    #[inline(always)]
    fn add_rows<S: Simd, P: Product, const N: usize>(&self, simd: S, factors: &Factors, out: &mut [Block]) {
        let out = &mut out[..N];
        let rows = self.weights.as_chunks::<N>().0;
        let mut sums = [i16x32::splat(simd, 0); N];
        for block in 0..N {
            sums[block] = out[block].load(simd);
        }
        for &input in &factors.listed[..factors.length] {
            let row = &rows[usize::from(input)];
            let factor = i16x32::splat(simd, factors.values[usize::from(input) % MAX_WIDTH]);
            for block in 0..N {
                sums[block] = P::add(simd, sums[block], row[block].load(simd), factor);
            }
        }
        for block in 0..N {
            sums[block].store_array(&mut out[block].0);
        }
    }
}
