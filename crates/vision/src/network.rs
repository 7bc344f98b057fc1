//! Runs an embedded network on a warped picture.

use std::sync::Arc;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

use crate::geometry::Homography;
use crate::picture::Picture;

/// The most samples, along each axis, that go into one pixel of the input.
const MAX_TAPS: f32 = 4.0;

pub struct Network {
    model: Model,
    /// A square of this many pixels a side is one place of the input.
    block: usize,
    /// One thread, so that a picture never takes the cores from typed questions.
    thread: Arc<ThreadPool>,
}

impl Network {
    pub fn load(onnx: &'static [u8], block: usize) -> Self {
        let operators = op_registry!(
            Add,
            Concat,
            Conv,
            DequantizeLinear,
            Div,
            Gather,
            Gemm,
            LayerNormalization,
            MatMul,
            Mul,
            ReduceMean,
            Relu,
            Reshape,
            Resize,
            Shape,
            Sigmoid,
            Slice,
            Softmax,
            Transpose,
            Unsqueeze
        );
        let model = ModelOptions::with_ops(operators).load_static_slice(onnx).expect("the embedded network is sound");
        Self { model, block, thread: Arc::new(ThreadPool::with_num_threads(1)) }
    }

    /// The network's output for an input of the given size, in which `map_of(x)` fills the column `x` from the picture.
    pub fn run<'a>(
        &self,
        picture: &Picture,
        [width, height]: [usize; 2],
        map_of: impl Fn(usize) -> &'a Homography,
    ) -> Vec<f32> {
        let block = self.block;
        let shape = [1, 3 * block * block, height / block, width / block];
        let plane = shape[2] * shape[3];
        let mut input = vec![0.0_f32; shape.iter().product()];
        for y in 0..height {
            for x in 0..width {
                let map = map_of(x);
                let taps = (map.scale + 0.6).clamp(1.0, MAX_TAPS) as usize;
                let place = y / block * shape[3] + x / block;
                for (channel, value) in picture.mean(map, x, y, taps).into_iter().enumerate() {
                    input[((channel * block + y % block) * block + x % block) * plane + place] = 4.0 * value;
                }
            }
        }
        let input = Value::from_shape(shape, input).expect("the input fills its shape");
        let options = RunOptions::default().with_thread_pool(Some(self.thread.clone()));
        let output = self.model.run_one(input.into(), Some(options)).expect("the input has the network's shape");
        output.into_shape_vec::<f32, 1>().expect("the output is a row of numbers").1
    }
}

pub fn sigmoid(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// The chances that the first `N` logits stand for.
pub fn softmax<const N: usize>(logits: &[f32]) -> [f32; N] {
    let highest = logits[..N].iter().copied().fold(f32::MIN, f32::max);
    let weights: [f32; N] = std::array::from_fn(|index| (logits[index] - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}
