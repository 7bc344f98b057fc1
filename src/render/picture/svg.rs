//! The few SVG elements that the pictures are made of.

use std::fmt::{Arguments, Write};

use crate::render::html;

pub const INK: &str = "#1c1a19";
pub const PAPER: &str = "#faf5ea";
pub const ACCENT: &str = "#ffc93c";

pub type Spot = (f32, f32);

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

#[derive(Clone, Copy)]
pub struct Font {
    pub size: f32,
    pub colour: &'static str,
    pub bold: bool,
    pub anchor: Anchor,
}

impl Font {
    pub const fn new(size: f32, colour: &'static str) -> Self {
        Self { size, colour, bold: false, anchor: Anchor::Middle }
    }

    pub const fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

pub struct Svg(String);

impl Svg {
    pub fn new(width: f32, height: f32, background: &str) -> Self {
        let mut svg = Self(String::with_capacity(16_000));
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif">"#
        ));
        svg.rect((0.0, 0.0), (width, height), 0.0, background);
        svg
    }

    pub fn add(&mut self, element: Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.0, "{element}");
    }

    pub fn rect(&mut self, (x, y): Spot, (width, height): Spot, radius: f32, fill: &str) {
        // Straight edges on whole pixels need no smoothing, and are drawn much faster without.
        let corners =
            if radius > 0.0 { format!(r#"rx="{radius}""#) } else { r#"shape-rendering="crispEdges""#.to_owned() };
        self.add(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {corners} fill="{fill}"/>"#));
    }

    pub fn circle(&mut self, (x, y): Spot, radius: f32, fill: &str) {
        self.add(format_args!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius}" fill="{fill}"/>"#));
    }

    pub fn polygon(&mut self, corners: &[Spot], fill: &str) {
        let corners: Vec<_> = corners.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        self.add(format_args!(r#"<polygon points="{}" fill="{fill}"/>"#, corners.join(" ")));
    }

    pub fn stroke(&mut self, path: &str, width: f32, colour: &str) {
        self.add(format_args!(r#"<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/>"#));
    }

    /// Text whose digits are centred on the height `y`.
    pub fn text(&mut self, (x, y): Spot, font: Font, text: &str) {
        let Font { size, colour, .. } = font;
        let (y, anchor) = (y + 0.365 * size, ["start", "middle", "end"][font.anchor as usize]);
        let (weight, text) = (if font.bold { r#" font-weight="bold""# } else { "" }, html::escape(text));
        self.add(format_args!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}"{weight} text-anchor="{anchor}" fill="{colour}">{text}</text>"#));
    }

    pub fn finish(self) -> String {
        self.0 + "</svg>\n"
    }
}
