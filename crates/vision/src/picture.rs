//! A file's pixels, upright and no larger than reading needs.

use std::io::{Cursor, Read};

use image::codecs::webp::WebPDecoder;
use image::metadata::Orientation;
use image::{DynamicImage, GrayImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};
use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::error::Error;
use crate::geometry::{Homography, Spot};

pub const LARGEST_FILE: u64 = 20 << 20;
/// The limit for a baseline JPEG, which is what cameras write. It is scaled down as it is decoded, so the limit can lie
/// above the 200 megapixels of the largest phone cameras.
const MAX_MEGAPIXELS_SCALED: u64 = 210;
/// The limit for every other kind of picture, which is held whole.
const MAX_MEGAPIXELS_HELD: u64 = 17;
/// Each scan of a JPEG may be a pass over the whole picture, however few bytes it has. A baseline one needs a scan for
/// each colour at the most, and encoders give a progressive one about ten.
const MAX_BASELINE_SCANS: usize = 3;
const MAX_PROGRESSIVE_SCANS: usize = 32;
/// What a PNG's decoder may allocate beside the pixels, for a colour profile, texts and the like.
const MAX_METADATA_BYTES: u64 = 8 << 20;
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
    // Some programs leave out the marker that ends the picture, so one is added. The ones before it are no valid code,
    // so a file that is cut off in the middle of its pixels still fails.
    let ending = [b"\xff\0".repeat(16), b"\xff\xd9".to_vec()].concat();
    let mut decoder = jpeg_decoder::Decoder::new(file.strip_suffix(b"\xff").unwrap_or(file).chain(&ending[..]));
    decoder.read_info().or(Err(Error::Damaged))?;
    let info = decoder.info().ok_or(Error::Damaged)?;
    let (max_megapixels, max_scans) = match info.coding_process {
        CodingProcess::DctSequential => (MAX_MEGAPIXELS_SCALED, MAX_BASELINE_SCANS),
        CodingProcess::DctProgressive => (MAX_MEGAPIXELS_HELD, MAX_PROGRESSIVE_SCANS),
        CodingProcess::Lossless => return Err(Error::UnknownFormat),
    };
    if !matches!(info.pixel_format, PixelFormat::RGB24 | PixelFormat::L8) {
        return Err(Error::UnknownFormat);
    }
    within(max_megapixels, (info.width.into(), info.height.into()))?;
    if count_scans(file) > max_scans {
        return Err(Error::Damaged);
    }
    let (width, height) = decoder.scale(LONGEST_SIDE as u16, LONGEST_SIDE as u16).or(Err(Error::Damaged))?;
    let pixels = decoder.decode().or(Err(Error::Damaged))?;
    let image = if info.pixel_format == PixelFormat::RGB24 {
        RgbImage::from_raw(width.into(), height.into(), pixels).map(DynamicImage::from)
    } else {
        GrayImage::from_raw(width.into(), height.into(), pixels).map(DynamicImage::from)
    };
    let orientation = decoder.exif_data().and_then(Orientation::from_exif_chunk);
    Ok((image.ok_or(Error::Damaged)?, orientation.unwrap_or(Orientation::NoTransforms)))
}

/// The scans of a JPEG's own picture. A thumbnail inside it, and whatever follows its end, are passed over.
fn count_scans(mut rest: &[u8]) -> usize {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: u8 = 0xd9;
    let mut scans = 0;
    loop {
        rest = match *rest {
            [] | [0xff, END_OF_IMAGE, ..] => return scans,
            // These markers begin a segment, whose length counts its own two bytes.
            [0xff, marker @ (0xc0..=0xcf | 0xda..=0xfe), high, low, ..] => {
                scans += usize::from(marker == START_OF_SCAN);
                rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            _ => &rest[1..],
        };
    }
}

fn limited_decoder(file: &[u8], format: ImageFormat) -> Result<impl ImageDecoder, Error> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_METADATA_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(file), format);
    reader.limits(limits);
    reader.into_decoder().or(Err(Error::Damaged))
}

fn whole(file: &[u8], format: ImageFormat) -> Result<(DynamicImage, Orientation), Error> {
    let mut decoder = limited_decoder(file, format)?;
    // A pixel of 16-bit colour takes twice the memory, and an animation's first frame is drawn on a canvas.
    let is_animated =
        format == ImageFormat::WebP && WebPDecoder::new(Cursor::new(file)).is_ok_and(|webp| webp.has_animation());
    let is_costly = decoder.color_type().bytes_per_pixel() > 4 || is_animated;
    within(if is_costly { MAX_MEGAPIXELS_HELD / 2 } else { MAX_MEGAPIXELS_HELD }, decoder.dimensions())?;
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

#[cfg(test)]
mod tests {
    use image::codecs::png::PngEncoder;
    use image::{ExtendedColorType, ImageEncoder};

    use super::*;

    const BASELINE: u8 = 0xc0;
    const PROGRESSIVE: u8 = 0xc2;

    /// A plain grey JPEG. Its only code is a single zero bit, which means "no change" and "end of block".
    fn grey_jpeg(process: u8, [width, height]: [u16; 2], scans: usize) -> Vec<u8> {
        let segment = |marker: u8, body: &[u8]| [&[0xff, marker, 0, body.len() as u8 + 2], body].concat();
        let huffman_table = |class: u8| segment(0xc4, &[&[class, 1][..], &[0; 16]].concat());
        let blocks = usize::from(width.div_ceil(8)) * usize::from(height.div_ceil(8));
        let last_coefficient = if process == BASELINE { 63 } else { 0 };
        let scan = [segment(0xda, &[1, 1, 0, 0, last_coefficient, 0]), vec![0; blocks.div_ceil(4)]].concat();
        let frame = [&[8][..], &height.to_be_bytes(), &width.to_be_bytes(), &[1, 1, 0x11, 0]].concat();
        let parts = [
            vec![0xff, 0xd8],
            segment(0xdb, &[&[0][..], &[1; 64]].concat()),
            segment(process, &frame),
            huffman_table(0x00),
            huffman_table(0x10),
            scan.repeat(scans),
            vec![0xff, 0xd9],
        ];
        parts.concat()
    }

    fn size(file: &[u8]) -> Result<(u32, u32), Error> {
        Picture::open(file).map(|picture| picture.0.dimensions())
    }

    #[test]
    fn the_photos_of_phones_are_scaled_as_they_are_decoded() {
        assert_eq!(size(&grey_jpeg(BASELINE, [8160, 6144], 1)), Ok((2040, 1536)));
        assert_eq!(size(&grey_jpeg(BASELINE, [12000, 9000], 1)), Ok((3000, 2250)));
        assert_eq!(size(&grey_jpeg(BASELINE, [16320, 12240], 1)), Ok((2040, 1530)));
        assert_eq!(size(&grey_jpeg(BASELINE, [16000, 16000], 0)), Err(Error::ManyPixels(210)));
    }

    #[test]
    fn a_jpeg_with_more_scans_than_any_encoder_writes_is_refused() {
        let sizes = |process, most| [most, most + 1].map(|scans| size(&grey_jpeg(process, [64, 64], scans)));
        assert_eq!(sizes(PROGRESSIVE, MAX_PROGRESSIVE_SCANS), [Ok((64, 64)), Err(Error::Damaged)]);
        assert_eq!(sizes(BASELINE, MAX_BASELINE_SCANS), [Ok((64, 64)), Err(Error::Damaged)]);
    }

    #[test]
    fn the_scans_of_a_thumbnail_or_of_an_appended_picture_do_not_count() {
        let other = grey_jpeg(PROGRESSIVE, [8, 8], 5);
        let main = grey_jpeg(BASELINE, [64, 64], 1);
        let file = [&[0xff, 0xd8, 0xff, 0xe1, 0, other.len() as u8 + 2], &other[..], &main[2..], &other].concat();
        assert_eq!(size(&file), Ok((64, 64)));
    }

    #[test]
    fn a_jpeg_is_read_without_its_last_marker_but_not_without_its_last_pixels() {
        let file = include_bytes!("../tests/samples/photo-123.jpg");
        let pixels = |missing: usize| Picture::open(&file[..file.len() - missing]).map(|picture| picture.0);
        assert!(pixels(0).is_ok() && pixels(2) == pixels(0) && pixels(1) == pixels(0));
        assert_eq!(pixels(1000).err(), Some(Error::Damaged));
    }

    #[test]
    fn a_colour_profile_past_the_limit_is_not_unpacked_and_its_picture_is_read() {
        for (bytes, is_unpacked) in [(1000, true), (MAX_METADATA_BYTES as usize + 1, false)] {
            let mut file = Vec::new();
            let mut encoder = PngEncoder::new(&mut file);
            encoder.set_icc_profile(vec![0; bytes]).unwrap();
            encoder.write_image(&[0; 4], 2, 2, ExtendedColorType::L8).unwrap();
            let profile = limited_decoder(&file, ImageFormat::Png).unwrap().icc_profile().unwrap();
            assert_eq!((profile.is_some(), size(&file)), (is_unpacked, Ok((2, 2))));
        }
    }
}
