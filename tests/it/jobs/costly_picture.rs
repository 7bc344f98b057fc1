//! A picture that is crafted to use up memory costs only itself.

use std::io::Write;
use std::process::Stdio;

use pipbot::internals::picture_reader::CHILD_COMMAND;
use serde_json::json;

use crate::pictures::card;
use crate::support::bot::{Process, pipbot};
use crate::support::messenger::Messenger;
use crate::support::server::Telegram;

/// Numbers with their widths in bits, in the order of the file.
type Fields = Vec<(u32, usize)>;

/// A valid lossless WebP of one pixel, with `last_group + 1` groups of prefix codes. A group takes a dozen bytes of the
/// file, and some kilobytes of the decoder's memory.
fn webp(last_group: u16) -> Vec<u8> {
    let only = |symbol: u8| -> Fields { vec![(1, 1), (0, 1), (1, 1), (symbol.into(), 8)] };
    let [high, low] = last_group.to_be_bytes();
    // The signature, the size, no transform, a colour cache of 11 bits, and a map from pixels to groups.
    let header = vec![(0x2f, 8), (0, 32), (0, 1), (1, 1), (11, 4), (1, 1), (0, 3), (0, 1)];
    let map = [low, high, 0, 0, 0].map(only).concat();
    // Each of 2,048 symbols is 11 bits long, and as no other length is declared, saying so takes no bits.
    let largest_code = [vec![(0, 1), (11, 4)], vec![(0, 3); 14], vec![(1, 3), (1, 1), (5, 3), (2046, 12)]].concat();
    let group = [largest_code, only(0).repeat(4)].concat();
    let fields = [header, map, group.repeat(usize::from(last_group) + 1), vec![(0, 32)]].concat();
    let bits: Vec<_> = fields.iter().flat_map(|&(value, width)| (0..width).map(move |bit| value >> bit & 1)).collect();
    let mut body: Vec<_> =
        bits.chunks(8).map(|byte| byte.iter().rev().fold(0, |sum, &bit| sum << 1 | bit as u8)).collect();
    body.resize(body.len().next_multiple_of(2), 0);
    let size = body.len() as u32;
    [b"RIFF", &(size + 12).to_le_bytes()[..], b"WEBPVP8L", &size.to_le_bytes(), &body].concat()
}

#[test]
fn a_picture_that_passes_the_limit_on_memory_is_refused_and_the_next_one_is_read() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let _bot = Process::start(&telegram, folder.path(), &[]);
    for (picture, answer) in
        [(webp(3), "Не нашёл на картинке"), (webp(u16::MAX), "не хватило памяти"), (card("старт"), "167")]
    {
        telegram.post(5, 5, json!({"photo": telegram.photo(&picture)}));
        telegram.until(5, answer);
    }
}

#[test]
fn the_child_that_reads_a_picture_ends_with_its_parent() {
    let (picture, folder) = (card("старт"), tempfile::tempdir().unwrap());
    for parent_lives in [true, false] {
        let mut command = pipbot(folder.path());
        let mut child = command.arg(CHILD_COMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(&[&(picture.len() as u64).to_le_bytes()[..], &picture].concat()).unwrap();
        let _open = parent_lives.then_some(input);
        let output = child.wait_with_output().unwrap();
        assert_eq!([output.status.success(), output.stdout.starts_with(br#"{"Ok""#)], [parent_lives; 2]);
    }
}
