//! Runs an embedded network on a warped picture.

use std::sync::Arc;

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};

use crate::geometry::Homography;
use crate::picture::Picture;

/// A square of this many pixels a side is one place of a network's input.
const BLOCK: usize = 4;
/// The most samples, along each axis, that go into one pixel of the input.
const MOST_TAPS: f32 = 4.0;

pub struct Network {
    model: Model,
    /// One thread, so that a picture never takes the cores from typed questions.
    thread: Arc<ThreadPool>,
}

impl Network {
    pub fn load(onnx: &'static [u8]) -> Self {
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
        Self { model, thread: Arc::new(ThreadPool::with_num_threads(1)) }
    }

    /// The network's output for an input of the given size, in which `map_of(x)` fills the column `x` from the picture.
    pub fn run<'a>(
        &self,
        picture: &Picture,
        [width, height]: [usize; 2],
        map_of: impl Fn(usize) -> &'a Homography,
    ) -> Vec<f32> {
        let shape = [1, 3 * BLOCK * BLOCK, height / BLOCK, width / BLOCK];
        let plane = shape[2] * shape[3];
        let mut input = vec![0.0_f32; shape.iter().product()];
        for y in 0..height {
            for x in 0..width {
                let map = map_of(x);
                let taps = (map.scale + 0.6).clamp(1.0, MOST_TAPS) as usize;
                let place = y / BLOCK * shape[3] + x / BLOCK;
                for (channel, value) in picture.mean(map, x, y, taps).into_iter().enumerate() {
                    input[((channel * BLOCK + y % BLOCK) * BLOCK + x % BLOCK) * plane + place] = 4.0 * value;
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
