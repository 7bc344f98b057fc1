//! Wrong options: the errors that people make, chosen so that nothing but counting tells the right one.

use fastrand::Rng;
use nardy::Side;

use super::Level;

/// What each error would add to a count of `side`.
pub fn in_counting(side: Side, level: Level) -> Vec<i32> {
    // A quadrant off, a ten lost in carrying, and small errors in a correction.
    let mut errors = vec![6, -6, 10, -10, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5];
    for (point, count) in side.stacks().map(|(point, count)| (i32::from(point), i32::from(count))) {
        // A checker missed or taken twice; a stack read on the next point; a checker read in the other numbering.
        errors.extend([-point, point, count, -count, 25 - 2 * point]);
    }
    errors.retain(|error| (1..=level.pick([14, 10, 6])).contains(&error.abs()));
    errors
}

/// Errors in judging a share, in percentage points.
pub fn in_estimating(level: Level) -> Vec<i32> {
    let step = level.pick([14, 10, 7]);
    (1..=3).flat_map(|steps| (0..2).flat_map(move |odd| [steps * step + odd, -steps * step - odd])).collect()
}

/// Four options in rising order, at least `gap` apart and within `range`, or `None` if this draw does not fit.
/// The right one's rank is uniform, and so is each wrong one's parity.
pub fn options(
    answer: i32,
    errors: &[i32],
    gap: u32,
    range: std::ops::RangeInclusive<i32>,
    random: &mut Rng,
) -> Option<Vec<i32>> {
    let below = random.usize(..4);
    let mut options = vec![answer];
    for wrong in 0..3 {
        let odd = random.bool();
        let fits = |error: &&i32| (**error < 0) == (wrong < below) && (*error % 2 != 0) == odd;
        let apart = |value: &i32| range.contains(value) && options.iter().all(|option| option.abs_diff(*value) >= gap);
        let values: Vec<_> = errors.iter().filter(fits).map(|error| answer + error).filter(apart).collect();
        options.push(random.choice(values)?);
    }
    options.sort_unstable();
    Some(options)
}
