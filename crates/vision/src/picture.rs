//! A file's pixels, upright and no larger than reading needs.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};
use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::error::Error;
use crate::geometry::{Homography, Spot};

pub const LARGEST_FILE: u64 = 20 << 20;
pub const MOST_MEGAPIXELS: u64 = 50;
/// Only a baseline JPEG, which is what cameras write, can be scaled down as it is decoded. The rest are held whole.
const MOST_MEGAPIXELS_HELD: u64 = 17;
const LONGEST_SIDE: u32 = 1600;

/// Red, green and blue, each from -0.5 to 0.5.
pub type Pixel = [f32; 3];

pub struct Picture(RgbImage);

/// Whether a file starts as a picture does, in any format.
pub fn is_picture(file: &[u8]) -> bool {
    image::guess_format(file).is_ok()
}

impl Picture {
    pub fn open(file: &[u8]) -> Result<Self, Error> {
        if file.len() as u64 > LARGEST_FILE {
            return Err(Error::LargeFile);
        }
        let (mut image, orientation) = match image::guess_format(file) {
            Ok(ImageFormat::Jpeg) => jpeg(file)?,
            Ok(format @ (ImageFormat::Png | ImageFormat::WebP)) => whole(file, format)?,
            _ => return Err(Error::UnknownFormat),
        };
        if image.width().max(image.height()) > 2 * LONGEST_SIDE {
            image = image.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
        }
        image.apply_orientation(orientation);
        Ok(Self(on_white(image)))
    }

    pub fn size(&self) -> Spot {
        Spot::new(self.0.width() as f32, self.0.height() as f32)
    }

    /// The mean colour of what `map` puts in the unit square at `(x, y)`.
    pub fn mean(&self, map: &Homography, x: usize, y: usize, taps: usize) -> Pixel {
        let offset = |tap: usize| (tap as f32 + 0.5) / taps as f32;
        let mut sum = [0.0; 3];
        for down in 0..taps {
            for across in 0..taps {
                let pixel = self.at(map.apply(Spot::new(x as f32 + offset(across), y as f32 + offset(down))));
                sum = std::array::from_fn(|channel| sum[channel] + pixel[channel]);
            }
        }
        sum.map(|part| part / (taps * taps) as f32)
    }

    /// The colour at a spot, between the four nearest pixels. Outside the picture it is mid-grey.
    fn at(&self, spot: Spot) -> Pixel {
        let size = self.size();
        if !(spot.x >= 0.0 && spot.y >= 0.0 && spot.x <= size.x && spot.y <= size.y) {
            return [0.0; 3];
        }
        let neighbours = |at: f32, length: u32| {
            let from = (at - 0.5).max(0.0);
            let first = from as u32;
            (first, (first + 1).min(length - 1), from - first as f32)
        };
        let (left, right, across) = neighbours(spot.x, self.0.width());
        let (top, bottom, down) = neighbours(spot.y, self.0.height());
        let corners = [(left, top), (right, top), (left, bottom), (right, bottom)].map(|at| self.0[at].0);
        std::array::from_fn(|channel| {
            let [a, b, c, d] = corners.map(|corner| f32::from(corner[channel]));
            let upper = a + (b - a) * across;
            let lower = c + (d - c) * across;
            (upper + (lower - upper) * down) / 255.0 - 0.5
        })
    }
}

fn within(megapixels: u64, (width, height): (u32, u32)) -> Result<(), Error> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Error::Damaged),
        pixels if pixels > megapixels * 1_000_000 => Err(Error::ManyPixels(megapixels)),
        _ => Ok(()),
    }
}

fn jpeg(file: &[u8]) -> Result<(DynamicImage, Orientation), Error> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().or(Err(Error::Damaged))?;
    let info = decoder.info().ok_or(Error::Damaged)?;
    let megapixels = match info.coding_process {
        CodingProcess::DctSequential => MOST_MEGAPIXELS,
        CodingProcess::DctProgressive => MOST_MEGAPIXELS_HELD,
        CodingProcess::Lossless => return Err(Error::UnknownFormat),
    };
    within(megapixels, (info.width.into(), info.height.into()))?;
    let (width, height) = decoder.scale(LONGEST_SIDE as u16, LONGEST_SIDE as u16).or(Err(Error::Damaged))?;
    let pixels = decoder.decode().or(Err(Error::Damaged))?;
    let image = match info.pixel_format {
        PixelFormat::RGB24 => RgbImage::from_raw(width.into(), height.into(), pixels).map(DynamicImage::from),
        PixelFormat::L8 => GrayImage::from_raw(width.into(), height.into(), pixels).map(DynamicImage::from),
        PixelFormat::L16 | PixelFormat::CMYK32 => return Err(Error::UnknownFormat),
    };
    let orientation = decoder.exif_data().and_then(Orientation::from_exif_chunk);
    Ok((image.ok_or(Error::Damaged)?, orientation.unwrap_or(Orientation::NoTransforms)))
}

fn whole(file: &[u8], format: ImageFormat) -> Result<(DynamicImage, Orientation), Error> {
    let mut decoder = ImageReader::with_format(Cursor::new(file), format).into_decoder().or(Err(Error::Damaged))?;
    let is_deep = decoder.color_type().bytes_per_pixel() > 4;
    within(MOST_MEGAPIXELS_HELD >> u8::from(is_deep), decoder.dimensions())?;
    let orientation = decoder.orientation().or(Err(Error::Damaged))?;
    Ok((DynamicImage::from_decoder(decoder).or(Err(Error::Damaged))?, orientation))
}

/// A diagram with a clear background is meant for a white page.
fn on_white(image: DynamicImage) -> RgbImage {
    if !image.has_alpha() {
        return image.into_rgb8();
    }
    let clear = image.into_rgba8();
    RgbImage::from_fn(clear.width(), clear.height(), |x, y| {
        let [red, green, blue, alpha] = clear[(x, y)].0.map(u16::from);
        [red, green, blue].map(|part| (255 - (255 - part) * alpha / 255) as u8).into()
    })
}
