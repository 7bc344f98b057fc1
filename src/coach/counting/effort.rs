//! The model of mental effort, in points; a step that takes no thought at all is 10.

use super::{Figure, Step, Technique, Term};

/// Looking at a new group, and adding its count to the running total.
const STEP: u32 = 10;

pub fn of(step: &Step) -> u32 {
    let points = u32::from(step.checkers.occupied().size());
    let products: u32 = step.terms.iter().map(|&term| product(term)).sum();
    let value = step.value();
    let adding = if value % 10 == 0 {
        0
    } else if value % 5 == 0 || value < 10 {
        1
    } else {
        3
    };
    match step.technique {
        Technique::Cancelled => 2 * points,
        // Every checker is tallied, and then looked at again for its offset.
        Technique::Zone => 7 + 2 * points + u32::from(step.checkers.checkers()) / 2,
        Technique::Crossing => STEP + 7 * points,
        Technique::Plain => STEP + adding + products + (points - 1) * if step.checkers.made().0 == 0 { 5 } else { 8 },
        Technique::Centre => STEP + adding + product(step.terms[0]) + 2 + corrections(step),
        // A shape known by heart is read like a word.
        Technique::Block | Technique::ClosedBoard => STEP + adding - 2,
        _ => STEP + adding + product(step.terms[0]) + seeing(step) + corrections(step),
    }
}

/// Multiplying: free by 1 and 10, easy by 2 and 5 and within the times table, hard beyond it.
fn product(term: Term) -> u32 {
    let (small, large) = (term.times.abs().min(term.each), term.times.abs().max(term.each));
    match (small, large) {
        (..=1, _) | (10, _) | (_, 10 | 20 | 25) => 0,
        (2, _) | (5, ..=9) | (_, ..=6) => 1,
        (_, ..=9) | (_, 11 | 15) => 2,
        (5, _) | (3, ..=13) => 3,
        (3 | 4, _) | (_, 12) => 5,
        _ => 9,
    }
}

/// Noticing the figure.
fn seeing(step: &Step) -> u32 {
    let shape = step.shape();
    let points = u32::from(shape.occupied().size());
    let span = u32::from(shape.rear() - shape.occupied().lowest().unwrap_or_default());
    // A centre between two points means adding the ends first.
    let ends = span % 2;
    match step.figure {
        Figure::ClosedBoard | Figure::Known | Figure::Stacks => 0,
        Figure::Mirrors => 2 * points - 3,
        Figure::Row => 1 + ends,
        Figure::Symmetric => points + ends + span / 2,
    }
}

/// Imagining the slides and paying for them.
fn corrections(step: &Step) -> u32 {
    let each = |slide: &super::Slide| {
        let distance = u32::from(slide.from.abs_diff(slide.to));
        let far = if step.technique == Technique::Quadrant { distance / 6 } else { distance - 1 };
        let many = if slide.count > 1 { distance.min(2) + u32::from(slide.count) / 4 } else { 0 };
        4 + far + many
    };
    let total: u32 = step.slides.iter().map(each).sum();
    let cancel = step.slides.len() > 1 && step.slides.iter().map(|slide| slide.correction()).sum::<i32>() == 0;
    // Each slide is held in mind while the next is made, and a figure of single checkers is hard to see at all.
    let (slides, shape) = (step.slides.len() as u32, step.shape());
    let memory = if step.technique == Technique::Centre { 0 } else { slides * slides.saturating_sub(1) };
    let faint = if shape.made().0 == 0 && step.figure != Figure::Mirrors { 3 * slides } else { 0 };
    total + memory + faint - if cancel { 4 } else { 0 }
}
