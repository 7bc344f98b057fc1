//! Turns gradients into steps by SOAP (Vyas et al., 2024): Adam, run along the axes in which a layer's
//! gradients are uncorrelated. A board's inputs are strongly correlated, and plain Adam stalls on them.

use nalgebra::DMatrix;

type Matrix = DMatrix<f32>;

const MOMENTUM: f32 = 0.9;
const SMOOTHING: f32 = 0.99;
/// Gradients that are only watched, to find the first axes.
const WATCHED: u32 = 16;
/// Steps between corrections of the axes.
const TURN_EVERY: u32 = 32;
/// Steps over which the rate grows to its full size.
const WARM_UP: f32 = 100.0;

/// The axes of one side of a layer: its outputs or its inputs.
struct Axes {
    covariance: Matrix,
    /// An axis a column.
    columns: Matrix,
    /// The transpose, which would otherwise be made at each step.
    rows: Matrix,
}

impl Axes {
    fn new(size: usize) -> Self {
        let identity = Matrix::identity(size, size);
        Self { covariance: Matrix::zeros(size, size), columns: identity.clone(), rows: identity }
    }

    /// The covariance at a scale that is safe to factor, even where units are silent.
    fn scaled(&self) -> Matrix {
        let size = self.covariance.nrows();
        &self.covariance / self.covariance.trace().max(1e-30) + Matrix::identity(size, size) * 1e-8
    }

    /// Finds the axes, the strongest first.
    fn find(&mut self) {
        let eigen = self.scaled().cast::<f64>().symmetric_eigen();
        let mut order: Vec<_> = (0..eigen.eigenvalues.len()).collect();
        order.sort_by(|&a, &b| eigen.eigenvalues[b].total_cmp(&eigen.eigenvalues[a]));
        self.set(eigen.eigenvectors.select_columns(&order).cast());
    }

    /// Follows the axes as they drift, by one round of power iteration.
    fn turn(&mut self) {
        self.set((self.scaled() * &self.columns).qr().q());
    }

    fn set(&mut self, columns: Matrix) {
        self.rows = columns.transpose();
        self.columns = columns;
    }
}

/// The optimiser of one layer. Its matrices have a row for each output and a column for each input.
pub struct Optimiser {
    outputs: Axes,
    inputs: Axes,
    /// Running means of the gradient and of its square, along the axes.
    velocity: Matrix,
    energy: Matrix,
    seen: u32,
}

impl Optimiser {
    pub fn new(outputs: usize, inputs: usize) -> Self {
        let zeros = Matrix::zeros(outputs, inputs);
        Self { outputs: Axes::new(outputs), inputs: Axes::new(inputs), velocity: zeros.clone(), energy: zeros, seen: 0 }
    }

    /// What to take off the weights at a rate of 1. Both run input by input, as a layer's weights do.
    pub fn step(&mut self, gradient: Vec<f32>) -> Vec<f32> {
        let gradient = Matrix::from_vec(self.energy.nrows(), self.energy.ncols(), gradient);
        self.seen += 1;
        // The axes drift slowly, so every other gradient is enough to follow them.
        if self.seen <= WATCHED || self.seen.is_multiple_of(2) {
            let transposed = gradient.transpose();
            self.outputs.covariance.gemm(1.0, &gradient, &transposed, SMOOTHING);
            self.inputs.covariance.gemm(1.0, &transposed, &gradient, SMOOTHING);
        }
        if self.seen == WATCHED {
            self.outputs.find();
            self.inputs.find();
        }
        if self.seen <= WATCHED {
            return vec![0.0; gradient.len()];
        }
        if self.seen.is_multiple_of(TURN_EVERY) {
            let velocity = self.off_axes(&self.velocity);
            self.outputs.turn();
            self.inputs.turn();
            self.velocity = self.along_axes(&velocity);
        }
        let steps = (self.seen - WATCHED) as f32;
        let filled = 1.0 - SMOOTHING.powf(steps);
        let warmth = (steps / WARM_UP).min(1.0);
        let mut step = self.along_axes(&gradient);
        let means = self.velocity.as_mut_slice().iter_mut().zip(self.energy.as_mut_slice());
        for (step, (velocity, energy)) in step.as_mut_slice().iter_mut().zip(means) {
            // The tiny offset keeps the running means of an idle axis out of the slow subnormal range.
            let gradient = *step + 1e-14;
            *velocity += (1.0 - MOMENTUM) * (gradient - *velocity);
            *energy += (1.0 - SMOOTHING) * (gradient * gradient - *energy);
            *step = warmth * *velocity / ((*energy / filled).sqrt() + 1e-8);
        }
        self.off_axes(&step).data.into()
    }

    fn along_axes(&self, matrix: &Matrix) -> Matrix {
        &self.outputs.rows * matrix * &self.inputs.columns
    }

    fn off_axes(&self, matrix: &Matrix) -> Matrix {
        &self.outputs.columns * matrix * &self.inputs.rows
    }
}
