//! Bar charts of a person's progress.

use super::Picture;
use super::svg::{ACCENT, Anchor, Font, PAPER, Svg};
use crate::render::{Doc, Language, t};

pub struct Day {
    pub label: String,
    /// The share of right answers.
    pub accuracy: f32,
    pub seconds: f32,
}

const PANEL: f32 = 260.0;

struct Panel {
    title: Doc,
    colour: &'static str,
    /// Each as a share of the full height, with its figure.
    bars: Vec<(f32, String)>,
}

/// Training, day by day: accuracy above, time below.
pub fn chart(language: Language, days: &[Day]) -> Picture {
    let slowest = days.iter().map(|day| day.seconds).fold(1.0, f32::max);
    let accuracy = days.iter().map(|day| (day.accuracy, language.decimal(100.0 * day.accuracy, 0))).collect();
    let seconds = days.iter().map(|day| (day.seconds / slowest, language.decimal(day.seconds, 0))).collect();
    let panels = [
        Panel { title: t!(language, "chart-accuracy"), colour: "#5fd6a8", bars: accuracy },
        Panel { title: t!(language, "chart-seconds"), colour: ACCENT, bars: seconds },
    ];
    draw(&panels, &days.iter().map(|day| day.label.as_str()).collect::<Vec<_>>())
}

/// Each match's label and PR.
pub fn pr_chart(language: Language, matches: &[(String, f32)]) -> Picture {
    let worst = matches.iter().map(|&(_, pr)| pr).fold(1.0, f32::max);
    let bars = matches.iter().map(|&(_, pr)| (pr / worst, language.decimal(pr, 1))).collect();
    let labels: Vec<_> = matches.iter().map(|(label, _)| label.as_str()).collect();
    draw(&[Panel { title: t!(language, "form-chart"), colour: ACCENT, bars }], &labels)
}

fn draw(panels: &[Panel], labels: &[&str]) -> Picture {
    let bottom = PANEL * panels.len() as f32;
    let mut svg = Svg::new(720.0, bottom + 40.0, "#23201e");
    let pitch = 680.0 / labels.len().max(5) as f32;
    let x = |index: usize| 20.0 + (index as f32 + 0.5) * pitch;
    let mut text = Vec::new();
    for (place, Panel { title, colour, bars }) in panels.iter().enumerate() {
        let floor = PANEL * (place + 1) as f32 - 10.0;
        svg.text((24.0, floor - 218.0), Font::new(27.0, PAPER).bold().anchored(Anchor::Start), &title.plain());
        svg.rect((20.0, floor), (680.0, 2.0), 0.0, "#8a8178");
        for (index, (share, figure)) in bars.iter().enumerate() {
            let height = (160.0 * share).round().max(2.0);
            svg.rect(((x(index) - 0.35 * pitch).round(), floor - height), ((0.7 * pitch).round(), height), 0.0, colour);
            svg.text((x(index), floor - height - 16.0), Font::new(23.0, PAPER), figure);
        }
        let figures: Vec<_> = bars.iter().map(|(_, figure)| figure.as_str()).collect();
        text.push(format!("{}: {}", title.plain(), figures.join(" ")));
    }
    for (index, label) in labels.iter().enumerate() {
        svg.text((x(index), bottom + 14.0), Font::new(20.0, "#d9cfbf"), label);
    }
    Picture { svg: svg.finish(), text: text.join("\n"), notation: String::new() }
}
