//! Runs the embedded network on a message's tokens.

use std::sync::{Arc, LazyLock};

use rten::{Model, ModelOptions, RunOptions, ThreadPool, Value, op_registry};
use rustc_hash::FxHashMap;

use super::features::TokenFeatures;

/// The network's chances for one message. Each list is in the order of its names in [`Network`].
pub struct Chances {
    pub actions: Vec<f32>,
    /// The chances of every role for the first token, then for the second, and so on.
    pub roles: Vec<f32>,
    pub flags: Vec<f32>,
}

pub struct Network {
    pub actions: Vec<&'static str>,
    pub roles: Vec<&'static str>,
    /// A message has at most one flag of each group.
    pub flag_groups: Vec<Vec<&'static str>>,
    /// Each known feature's row in the network's table.
    rows: FxHashMap<&'static str, i32>,
    model: Model,
    /// The network is too small to gain from more than one thread.
    thread: Arc<ThreadPool>,
}

/// The network is loaded with the first message that needs it.
pub static NETWORK: LazyLock<Network> = LazyLock::new(Network::load);

impl Network {
    fn load() -> Self {
        let mut lines = include_str!("../../data/learned/names.txt").lines().map(|line| line.split(' '));
        let mut names = || lines.next().expect("the trainer writes four lines of names");
        let operators = op_registry!(
            Add,
            Cast,
            Concat,
            ConstantOfShape,
            Div,
            Exp,
            Gather,
            Gemm,
            LSTM,
            MatMul,
            Mul,
            ReduceMax,
            ReduceSum,
            Relu,
            Reshape,
            Shape,
            Softmax,
            Tanh,
            Transpose,
            Unsqueeze
        );
        let model = ModelOptions::with_ops(operators)
            .load_static_slice(include_bytes!("../../data/learned/network.onnx"))
            .expect("the embedded network is sound");
        Self {
            actions: names().collect(),
            roles: names().collect(),
            flag_groups: names().map(|group| group.split(',').collect()).collect(),
            rows: names().zip(0..).collect(),
            model,
            thread: Arc::new(ThreadPool::with_num_threads(1)),
        }
    }

    pub fn run(&self, tokens: &[TokenFeatures]) -> Chances {
        let known = |token: &TokenFeatures| -> Vec<(i32, f32)> {
            let features = token.weighted().into_iter();
            features.filter_map(|(name, weight)| Some((*self.rows.get(name.as_str())?, weight))).collect()
        };
        let bags: Vec<_> = tokens.iter().chain([&TokenFeatures::end_of_message()]).map(known).collect();
        let shape = [bags.len(), bags.iter().map(Vec::len).fold(1, usize::max)];
        let padded = bags.into_iter().flat_map(|bag| bag.into_iter().chain(std::iter::repeat((0, 0.0))).take(shape[1]));
        let (rows, weights): (Vec<i32>, Vec<f32>) = padded.unzip();
        let node = |name| self.model.find_node(name).expect("the trainer names the inputs and outputs");
        let inputs =
            [("features", Value::from_shape(shape, rows).ok()), ("weights", Value::from_shape(shape, weights).ok())]
                .map(|(name, value)| (node(name), value.expect("the input fills its shape").into()));
        let options = RunOptions::default().with_thread_pool(Some(self.thread.clone()));
        let outputs = self.model.run_n(inputs.into(), ["actions", "roles", "flags"].map(node), Some(options));
        let [actions, roles, flags] = outputs
            .expect("the network takes a message of any length")
            .map(|output| output.into_shape_vec::<f32, 1>().expect("each output is a row of numbers").1);
        Chances { actions, roles, flags }
    }
}
