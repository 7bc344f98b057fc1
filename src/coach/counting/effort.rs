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
        Technique::Plain => STEP + adding + products + (points - 1) * if step.checkers.made().0 == 0 { 6 } else { 10 },
        Technique::Centre if step.figure == Figure::Head => STEP + adding + 6,
        Technique::Centre => STEP + adding + product(step.terms[0]) + 2 + corrections(step),
        Technique::Start => STEP + 6 * step.slides.len() as u32,
        // A shape known by heart is read like a word.
        Technique::Block | Technique::ClosedBoard => STEP + adding - 2,
        _ => STEP + adding + product(step.terms[0]) + seeing(step) + corrections(step),
    }
}

/// The numbers to add and the slides to imagine. A product beyond the times table counts as two.
pub fn operations(step: &Step) -> u32 {
    let terms: u32 = step.terms.iter().map(|&term| 1 + u32::from(product(term) > 2)).sum();
    let is_imagined = !matches!(step.technique, Technique::Centre | Technique::Start);
    terms + if is_imagined { step.slides.len() as u32 } else { 0 }
}

/// Multiplying: free by 1 and 10, easy by 2 and 5 and within the times table, hard beyond it.
fn product(term: Term) -> u32 {
    let small = term.times.abs().min(term.each);
    let large = term.times.abs().max(term.each);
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
        Figure::ClosedBoard | Figure::Known | Figure::Head | Figure::Stacks => 0,
        Figure::OpenBoard => 4 * u32::from(step.lacking().occupied().size()),
        Figure::Mirrors => 2 * points - 3,
        Figure::Row => 1 + ends,
        Figure::Symmetric if points == 2 => (points + ends + span / 2).min(4),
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
    // A figure of single checkers is hard to see at all.
    let is_faint = step.shape().made().0 == 0 && step.figure != Figure::Mirrors;
    let faint = if is_faint { 3 * step.slides.len() as u32 } else { 0 };
    let cancels = step.slides.len() > 1 && step.slides.iter().map(|slide| slide.correction()).sum::<i32>() == 0;
    total + faint - if cancels { 3 } else { 0 }
}
