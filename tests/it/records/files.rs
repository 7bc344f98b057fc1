//! A record written in the formats that pipbot only reads.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use nardy::{Action, BAR, OFF, Owner, Player, Position, State};
use pipbot::internals::records::Record;
use serde_json::{Value, json};

pub fn sgf(record: &Record) -> String {
    let colour = |player: Player| ["W", "B"][player.index()];
    let mut text = String::new();
    for game in record.log.games() {
        let [white, black] = game.score;
        let length = record.log.length().unwrap_or(0);
        let result = game.victory().map(|won| format!("RE[{}+{}]", colour(won.winner), won.points)).unwrap_or_default();
        text += &format!("(;FF[4]GM[6]MI[length:{length}][game:{}][ws:{white}][bs:{black}]", game.number - 1);
        text += &format!("PW[{}]PB[{}]RU[Crawford]{result}", record.log.names()[0], record.log.names()[1]);
        for step in game.steps() {
            let player = step.state.actor();
            let letter = |point: u8| match point {
                BAR => 'y',
                OFF => 'z',
                _ => char::from(if player == Player::First { b'a' + point - 1 } else { b'y' - point }),
            };
            let value = match step.action {
                Action::Play(play) => {
                    let letters = play.moves().iter().flat_map(|step| [letter(step.from), letter(step.to)]);
                    format!("{}{}", step.state.dice().unwrap(), letters.collect::<String>())
                }
                Action::Double => "double".to_owned(),
                Action::Take => "take".to_owned(),
                Action::Pass => "drop".to_owned(),
                _ => continue,
            };
            text += &format!("\n;{}[{value}]A[0][a (play) \\] 0.5]", colour(player));
        }
        text += ")\n";
    }
    text
}

/// One of XG's records.
#[derive(Clone)]
pub struct Xg(Vec<u8>);

impl Xg {
    pub fn new(kind: u8) -> Self {
        Self(vec![0; 2560]).bytes(8, &[kind])
    }

    pub fn bytes(mut self, offset: usize, bytes: &[u8]) -> Self {
        self.0[offset..][..bytes.len()].copy_from_slice(bytes);
        self
    }

    pub fn numbers(self, offset: usize, numbers: &[i32]) -> Self {
        self.bytes(offset, &numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<_>>())
    }

    /// With the position's mover positive.
    fn board(self, offset: usize, position: Position) -> Self {
        let count = |point: u8| position.mover().on(point).wrapping_sub(position.other().on(25 - point));
        self.bytes(offset, &(0..26).map(count).collect::<Vec<_>>())
    }

    pub fn cube(state: State, doubled: i32, answer: i32) -> Self {
        let fields = [sign(state.turn()), doubled, answer, -1, -1, cube(state)];
        Self::new(2).numbers(12, &fields).board(36, state.seen_by(Player::First).position)
    }

    pub fn play(state: State, after: Position) -> Self {
        let dice = state.dice().unwrap();
        let boards = Self::new(3).board(9, state.seen_by(Player::First).position).board(35, after);
        boards.numbers(64, &[sign(state.turn())]).numbers(100, &[dice.low().into(), dice.high().into(), cube(state)])
    }

    pub fn file(records: &[Self]) -> Vec<u8> {
        let mut header = [&b"RGMH"[..], &[0; 8228], b"jpeg"].concat();
        header[20] = 4;
        let mut packer = ZlibEncoder::new(header, Compression::fast());
        records.iter().for_each(|record| packer.write_all(&record.0).unwrap());
        packer.finish().unwrap()
    }
}

fn sign(player: Player) -> i32 {
    if player == Player::First { 1 } else { -1 }
}

fn cube(state: State) -> i32 {
    let cube = state.seen_by(Player::First).cube;
    cube.value().ilog2() as i32 * if cube.owner() == Owner::Mine { 1 } else { -1 }
}

pub fn xg(record: &Record) -> Vec<Xg> {
    let wide = |name: &str| name.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let names = Xg::new(0).bytes(880, &wide(&record.log.names()[0])).bytes(50, b"\x07Boris K");
    let mut records = vec![names.numbers(92, &[record.log.length().map_or(99999, u32::cast_signed)]).bytes(100, &[1])];
    for game in record.log.games() {
        let crawford = game.steps()[0].state.situation().stakes.is_crawford();
        let heading = Xg::new(1).numbers(12, &game.score.map(u32::cast_signed)).bytes(20, &[crawford.into()]);
        records.push(heading.numbers(48, &[game.number.cast_signed()]));
        records.extend(game.steps().iter().filter_map(|step| match step.action {
            Action::Roll(_) => Some(Xg::cube(step.state, 0, -1)),
            Action::Play(play) => Some(Xg::play(step.state, play.applied_to(step.state.position()))),
            Action::Take => Some(Xg::cube(step.state, 1, 1)),
            Action::Pass => Some(Xg::cube(step.state, 1, 0)),
            _ => None,
        }));
        records.extend(game.victory().map(|won| Xg::new(4).numbers(24, &[sign(won.winner), won.points.cast_signed()])));
    }
    records
}

pub fn bgf(record: &Record) -> Vec<u8> {
    let games = record.log.games().iter().map(|game| {
        let moves = game.steps().iter().filter_map(|step| {
            let dice = step.state.dice().map_or([0, 0], <[u8; 2]>::from);
            let (faces, from, to): (_, Vec<_>, Vec<_>) = match step.action {
                Action::Play(play) if play.moves().is_empty() => ([5, 7], vec![dice[0]], vec![dice[1]]),
                Action::Play(play) => {
                    let (from, to) = play.moves().iter().map(|step| (step.from, step.to)).unzip();
                    (dice, from, to)
                }
                Action::Double => ([1, 7], vec![], vec![]),
                Action::Take => ([2, 7], vec![], vec![]),
                Action::Pass => ([3, 7], vec![], vec![]),
                _ => return None,
            };
            let four = |points: Vec<u8>| points.into_iter().map(i32::from).chain([-1; 4]).take(4).collect::<Vec<_>>();
            let player = -sign(step.state.actor());
            let analysis = json!([{"player": 0.5, "note": "a long note ".repeat(8)}]);
            Some(json!({"player": player, "red": faces[0], "green": faces[1], "from": four(from), "to": four(to), "moveAnalysis": analysis}))
        });
        json!({"scoreGreen": game.score[0], "scoreRed": game.score[1], "moves": moves.collect::<Vec<_>>()})
    });
    let top = json!({
        "matchlen": record.log.length().unwrap_or(0), "nameGreen": record.log.names()[0], "nameRed": record.log.names()[1],
        "useCube": true, "games": games.collect::<Vec<_>>(),
    });
    let mut body = b":)\n\x01".to_vec();
    smile(&top, &mut Vec::new(), &mut body);
    bgf_file(&body)
}

pub fn bgf_file(body: &[u8]) -> Vec<u8> {
    let header = b"{\"format\":\"BGF\",\"version\":\"1.0\",\"compress\":true,\"useSmile\":true}\n";
    let mut packer = GzEncoder::new(header.to_vec(), Compression::fast());
    packer.write_all(body).unwrap();
    packer.finish().unwrap()
}

fn smile(value: &Value, keys: &mut Vec<String>, bytes: &mut Vec<u8>) {
    match value {
        Value::Null => bytes.push(0x21),
        Value::Bool(flag) => bytes.push(0x22 + u8::from(*flag)),
        Value::Number(number) => match number.as_i64().map(|whole| (whole << 1 ^ whole >> 63) as u8) {
            Some(small @ ..32) => bytes.push(0xc0 + small),
            Some(large) => bytes.extend([0x24, large >> 6, 0x80 | large & 0x3f]),
            None => bytes.extend([0x28, 0x03, 0x78, 0, 0, 0]),
        },
        Value::String(text) if text.len() > 64 => bytes.extend([&[0xe0], text.as_bytes(), &[0xfc]].concat()),
        Value::String(text) => {
            bytes.push(text.len() as u8 + if text.is_ascii() { 0x3f } else { 0x7e });
            bytes.extend(text.bytes());
        }
        Value::Array(items) => {
            bytes.push(0xf8);
            items.iter().for_each(|item| smile(item, keys, bytes));
            bytes.push(0xf9);
        }
        Value::Object(fields) => {
            bytes.push(0xfa);
            for (key, value) in fields {
                if let Some(index) = keys.iter().position(|known| known == key) {
                    bytes.push(0x40 + index as u8);
                } else {
                    bytes.extend([&[0x7f + key.len() as u8], key.as_bytes()].concat());
                    keys.push(key.clone());
                }
                smile(value, keys, bytes);
            }
            bytes.push(0xfb);
        }
    }
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
