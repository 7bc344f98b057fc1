//! Pictures, drawn as SVG and sent as PNG.

mod board;
mod chart;
mod diagram;
mod heat_map;
mod layout;
mod league;
mod numbers;
mod pair;
mod photo_style;
mod standing;
mod svg;

pub use board::{Arrow, Board, Mark};
pub use chart::{Day, chart, pr_chart};
pub use heat_map::heat_map;
pub use league::league_table;
pub use pair::{pair, titled_boards};
pub use photo_style::PhotoStyle;
use resvg::{tiny_skia, usvg};
pub use standing::standing_chart;

pub const BOARD_SIZE: [f32; 2] = [layout::WIDTH, layout::HEIGHT];

/// A picture that comes out larger than this many bytes is worth slower compression.
const LARGEST_QUICK_PNG: usize = 95_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub svg: String,
    /// The picture as a diagram of characters, for a monospaced font.
    pub text: String,
    /// The position with its dice, cube and score, as a line that reads in any font. Empty if the picture has no board.
    pub notation: String,
}

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Svg(#[from] usvg::Error),
    #[error(transparent)]
    Png(#[from] png::EncodingError),
}

/// The embedded DejaVu Sans, regular and bold, whatever family is asked for.
struct Fonts;

impl usvg::FontResolver for Fonts {
    fn select_font(&self, font: &usvg::Font) -> Option<usvg::FontKey> {
        Some(usvg::FontKey((font.weight() > 500).into()))
    }

    fn select_fallback(&self, _: char, _: &usvg::Font, _: &[usvg::FontKey]) -> Option<usvg::FontKey> {
        None
    }

    fn load(&self, key: usvg::FontKey) -> Option<usvg::FontData> {
        Some(usvg::FontData::new(if key.0 == 0 { dejavu::sans::regular() } else { dejavu::sans::bold() }, 0))
    }
}

/// Every picture is opaque. Packed in place, since a second buffer of this size costs a page fault for each 4 KB.
fn without_alpha(mut bytes: Vec<u8>) -> Vec<u8> {
    let pixels = bytes.len() / 4;
    for pixel in 0..pixels {
        bytes.copy_within(4 * pixel..4 * pixel + 4, 3 * pixel);
    }
    bytes.truncate(3 * pixels);
    bytes
}

impl Picture {
    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        let tree = usvg::Tree::from_str(
            &self.svg,
            &usvg::Options::default(),
            &usvg::Resolvers { font: &Fonts, ..Default::default() },
        )?;
        let size = tree.size().to_int_size();
        let mut pixels = tiny_skia::Pixmap::new(size.width(), size.height()).ok_or(usvg::Error::InvalidSize)?;
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut pixels.as_mut());
        let colours = without_alpha(pixels.take());
        let encoded = |level| {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, size.width(), size.height());
            encoder.set_color(png::ColorType::Rgb);
            encoder.set_deflate_compression(png::DeflateCompression::Level(level));
            // Flat colours repeat best as they are.
            encoder.set_filter(png::Filter::NoFilter);
            encoder.write_header()?.write_image_data(&colours)?;
            Ok(bytes)
        };
        encoded(2).and_then(|quick| if quick.len() <= LARGEST_QUICK_PNG { Ok(quick) } else { encoded(6) })
    }
}
