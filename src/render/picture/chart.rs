//! Progress in training, day by day: accuracy above, time below.

use super::Picture;
use super::svg::{ACCENT, Anchor, Font, PAPER, Svg};
use crate::render::{Language, t};

pub struct Day {
    pub label: String,
    /// The share of right answers.
    pub accuracy: f32,
    pub seconds: f32,
}

pub fn chart(language: Language, days: &[Day]) -> Picture {
    let mut svg = Svg::new(720.0, 560.0, "#23201e");
    let pitch = 680.0 / days.len().max(5) as f32;
    let x = |index: usize| 20.0 + (index as f32 + 0.5) * pitch;
    let slowest = days.iter().map(|day| day.seconds).fold(1.0, f32::max);
    let accuracy: Vec<_> = days.iter().map(|day| (day.accuracy, language.decimal(100.0 * day.accuracy, 0))).collect();
    let seconds: Vec<_> = days.iter().map(|day| (day.seconds / slowest, language.decimal(day.seconds, 0))).collect();
    let panels = [
        (t!(language, "chart-accuracy"), 250.0, "#5fd6a8", accuracy),
        (t!(language, "chart-seconds"), 510.0, ACCENT, seconds),
    ];
    let mut text = Vec::new();
    for (title, floor, colour, bars) in panels {
        svg.text((24.0, floor - 218.0), Font::new(27.0, PAPER).bold().anchored(Anchor::Start), &title.plain());
        svg.rect((20.0, floor), (680.0, 2.0), 0.0, "#8a8178");
        for (index, (share, label)) in bars.iter().enumerate() {
            let height = (160.0 * share).round().max(2.0);
            svg.rect(((x(index) - 0.35 * pitch).round(), floor - height), ((0.7 * pitch).round(), height), 0.0, colour);
            svg.text((x(index), floor - height - 16.0), Font::new(23.0, PAPER), label);
        }
        text.push(format!(
            "{}: {}",
            title.plain(),
            bars.iter().map(|(_, label)| label.as_str()).collect::<Vec<_>>().join(" ")
        ));
    }
    for (index, day) in days.iter().enumerate() {
        svg.text((x(index), 534.0), Font::new(20.0, "#d9cfbf"), &day.label);
    }
    Picture { svg: svg.finish(), text: text.join("\n") }
}
