//! The networks on pictures from `training/samples.py`, whose seeds training never uses, and on bad files.

use std::io::Cursor;
use std::path::Path;

use image::{DynamicImage, ImageFormat, RgbImage};
use serde::Deserialize;
use serde_json::{Value, json};
use vision::{Board, Error, see};

#[derive(Deserialize)]
struct Answer {
    file: String,
    top: [i8; 12],
    bottom: [i8; 12],
    bar: [i8; 2],
}

impl Answer {
    /// A scene does not know which way up it is seen, nor which of two like colours is the lighter.
    fn fits(&self, board: Board) -> bool {
        let points = [self.top, self.bottom].concat();
        let turned = points.iter().rev().copied().collect();
        let swapped = Board { points: board.points.map(|count| -count), bar: [board.bar[1], board.bar[0]] };
        [points, turned]
            .iter()
            .any(|points| [board, swapped].iter().any(|board| board.points == **points && board.bar == self.bar))
    }
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)).unwrap()
}

fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn photo() -> DynamicImage {
    let file = sample("photo-123.jpg");
    let mut decoder = jpeg_decoder::Decoder::new(&*file);
    let pixels = decoder.decode().unwrap();
    let info = decoder.info().unwrap();
    RgbImage::from_raw(info.width.into(), info.height.into(), pixels).unwrap().into()
}

#[test]
fn all_unseen_boards_but_one_are_read_and_none_wrongly_for_sure() {
    let answers = sample("answers.jsonl");
    let answers: Vec<Answer> = serde_json::Deserializer::from_slice(&answers).into_iter().map(Result::unwrap).collect();
    let mut right = 0;
    for answer in &answers {
        let Ok(recognition) = see(&sample(&answer.file)) else { continue };
        right += usize::from(answer.fits(recognition.board));
        assert!(answer.fits(recognition.board) || !recognition.is_sure(), "{}", answer.file);
    }
    assert!(right + 1 >= answers.len(), "{right} of {}", answers.len());
}

#[test]
fn dice_and_cubes_are_read_and_none_is_made_up() {
    let answers = sample("dice/answers.jsonl");
    let mut shown = 0;
    for answer in serde_json::Deserializer::from_slice(&answers).into_iter::<Value>().map(Result::unwrap) {
        let recognition = see(&sample(&format!("dice/{}", answer["file"].as_str().unwrap()))).unwrap();
        let turned = if answer["cube"]["value"] == 1 { &Value::Null } else { &answer["cube"] };
        let dice = recognition.roll.map(|roll| roll.dice);
        for (found, wanted) in [(json!(dice), &answer["dice"]), (json!(recognition.cube), turned)] {
            assert_eq!(found, *wanted, "{answer}");
            shown += usize::from(!wanted.is_null());
        }
    }
    assert_eq!(shown, 9);
}

#[test]
fn a_picture_reads_the_same_in_another_format_or_turned_by_its_exif() {
    let board = see(&sample("photo-123.jpg")).unwrap().board;
    assert_eq!(see(&encoded(&photo().into_rgba8().into(), ImageFormat::WebP)).unwrap().board, board);
    // A board whose points run sideways is turned a quarter clockwise.
    assert_eq!(see(&encoded(&photo().rotate270(), ImageFormat::Png)).unwrap().board, board);
    let upside_down = b"\xff\xd8\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x03\0\0\0\0\0\0";
    let mut turned = see(&[upside_down, &sample("photo-123.jpg")[2..]].concat()).unwrap().board;
    turned.points.reverse();
    assert_eq!(turned, board);
}

#[test]
fn no_board_and_half_a_board_are_refused() {
    let photo = photo();
    let half = photo.crop_imm(0, 0, photo.width() / 2, photo.height());
    for image in
        [DynamicImage::new_luma8(1, 1), DynamicImage::new_rgb8(3000, 2), DynamicImage::new_rgba8(300, 200), half]
    {
        let refusal = see(&encoded(&image, ImageFormat::Png)).unwrap_err();
        assert!(matches!(refusal, Error::NoBoard | Error::PartOfBoard | Error::NoCheckers), "{refusal:?}");
    }
}

#[test]
fn a_bad_file_is_named_for_what_it_is() {
    let jpeg = sample("photo-123.jpg");
    for length in [3, 200, jpeg.len() / 2] {
        assert_eq!(see(&jpeg[..length]).unwrap_err(), Error::Damaged, "{length}");
    }
    assert_eq!(see(b"").unwrap_err(), Error::UnknownFormat);
    assert_eq!(see(b"GIF89a").unwrap_err(), Error::UnknownFormat);
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut jpeg = sample("photo-123.jpg");
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x3e, 0x80, 0x3e, 0x80]);
    assert_eq!(see(&jpeg[..frame + 19]).unwrap_err(), Error::ManyPixels(210));
}
