//! GNU Backgammon's ID: `position:match`, both base64, with the bits read from the low end of each byte.

use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD as BASE64;
use nardy::{BAR, Dice, Game, Owner, Side, Stakes, Who};

use super::{Fields, Found};
use crate::{Error, Fault, Query};

const POSITION_LETTERS: usize = 14;
const MATCH_LETTERS: usize = 12;
const MAX_LABEL_WORDS: usize = 4;

/// Up to 128 bits, read or written from the low end.
#[derive(Default)]
pub struct Bits {
    value: u128,
    written: u32,
}

impl Bits {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self { value: bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte)), written: 0 }
    }

    pub fn take(&mut self, width: u32) -> u32 {
        let field = self.value & ((1 << width) - 1);
        self.value >>= width;
        field as u32
    }

    pub fn put(&mut self, width: u32, field: impl Into<u32>) {
        self.value |= u128::from(field.into()) << self.written;
        self.written += width;
    }

    pub fn bytes(&self, count: usize) -> Vec<u8> {
        self.value.to_le_bytes()[..count].to_vec()
    }
}

/// Two sides in ten bytes: for each point and then the bar, a 1 for each checker and then a 0.
pub fn write_sides(sides: [Side; 2]) -> Vec<u8> {
    let mut bits = Bits::default();
    for count in sides.into_iter().flat_map(|side| (1..=BAR).map(move |point| u32::from(side.on(point)))) {
        bits.put(count + 1, (1_u32 << count) - 1);
    }
    bits.bytes(10)
}

pub fn read_sides(bytes: &[u8]) -> Option<[Side; 2]> {
    let mut bits = Bits::from_bytes(bytes);
    let mut side = || {
        Side::new(
            (1..=BAR).map(|point| (point, std::iter::from_fn(|| (bits.take(1) == 1).then_some(())).count() as u8)),
        )
    };
    let sides = [side()?, side()?];
    (bits.value == 0).then_some(sides)
}

/// The ID in a text, and whether it has its match half.
pub(super) fn find(text: &str) -> Option<(Found, bool)> {
    let is_letter = |character: char| character.is_ascii_alphanumeric() || matches!(character, '+' | '/');
    let at = |word: &str| word.as_ptr() as usize - text.as_ptr() as usize;
    let words: Vec<_> = text.split(|character| !is_letter(character)).filter(|word| !word.is_empty()).collect();
    let follows = |index: usize, label: &str| {
        index >= 2 && words[index - 1].eq_ignore_ascii_case("id") && words[index - 2].eq_ignore_ascii_case(label)
    };
    let looks_encoded = |word: &str| {
        word.bytes().any(|b| b.is_ascii_uppercase()) && word.bytes().skip(1).any(|b| !b.is_ascii_lowercase())
    };
    let board = |word: &str| {
        if word.len() == POSITION_LETTERS { read_sides(&BASE64.decode(word).ok()?) } else { None }
    };

    let labelled = (0..words.len()).find(|&index| follows(index, "position") || follows(index, "gnubg"));
    let anywhere = || words.iter().position(|word| looks_encoded(word) && board(word).is_some());
    // In `the Position ID is …`, the word after the label is not the ID.
    let Some(index) = labelled.filter(|&index| words[index].len() > 8).or_else(anywhere).or(labelled) else {
        let cut_short = |word: &&&str| words.len() <= 2 && (12..=16).contains(&word.len()) && looks_encoded(word);
        return words.first().filter(cut_short).map(|word| (Err(Error::new(Fault::BadId, word)), false));
    };
    let (start, mut end) = (at(words[index]), at(words[index]) + words[index].len());
    let joined = words.get(index + 1).filter(|next| {
        let between = text[end..at(next)].trim();
        between == ":" || between.is_empty() && next.len() == MATCH_LETTERS && looks_encoded(next)
    });
    end = joined.map_or(end, |next| at(next) + next.len());
    let after_label = (0..words.len()).find(|&index| follows(index, "match")).map(|index| &words[index..]);
    let state = joined.or_else(|| after_label.and_then(|words| words.iter().take(2).find(|word| word.len() > 3)));
    // In another language the label of the match half is unknown, but it is short and ends in a colon.
    let is_match_half =
        |word: &&&str| word.len() == MATCH_LETTERS && looks_encoded(word) && text[..at(word)].trim_end().ends_with(':');
    let state = state.or_else(|| words[index + 1..].iter().take(MAX_LABEL_WORDS + 1).find(is_match_half));
    let fields = board(words[index]).and_then(|sides| read(sides, state.copied()));
    Some((Fields::found(fields, text, start..end), state.is_some()))
}

/// `sides` has the side on roll last. The match half speaks of players 0 and 1.
fn read([other, mover]: [Side; 2], state: Option<&str>) -> Option<Fields> {
    // With no match half: money play, the cube in the centre, no Jacoby rule.
    let bytes = BASE64.decode(state.unwrap_or("cAkAAAAAAAAE")).ok().filter(|bytes| bytes.len() == 9)?;
    let mut bits = Bits::from_bytes(&bytes);
    let [
        cube_log,
        owner,
        on_roll,
        crawford,
        _state,
        _deciding,
        doubled,
        _resigned,
        a,
        b,
        length,
        first,
        second,
        no_jacoby,
    ] = [4, 2, 1, 1, 3, 1, 1, 2, 3, 3, 15, 15, 15, 1].map(|width| bits.take(width));
    let on_roll = Who::BOTH[on_roll as usize];
    Some(Fields {
        sides: on_roll.first([mover, other]),
        on_roll,
        cube_log,
        owner: [Some(Owner::Mine), Some(Owner::Theirs), None, Some(Owner::Center)][owner as usize]?,
        dice: if a + b == 0 { None } else { Some(Dice::new(a as u8, b as u8)?) },
        doubled: doubled == 1,
        points: [first, second],
        length,
        crawford: crawford == 1,
        jacoby: no_jacoby == 0,
        beavers: false,
    })
}

/// The GNU ID of a short backgammon board, with player 1 on roll.
pub fn gnu_id(query: Query) -> Option<String> {
    let position = query.position().filter(|position| position.game() == Game::Short)?;
    let score = query.subject.stakes.score();
    let [mine, theirs] = score.map_or([0, 0], |score| score.points());
    let [high, low] = query.subject.dice.map_or([0, 0], <[u8; 2]>::from).map(u32::from);
    let owner = match query.subject.cube.owner() {
        Owner::Theirs => 0,
        Owner::Mine => 1,
        Owner::Center => 3,
    };
    let mut bits = Bits::default();
    let fields = [
        (4, query.subject.cube.value().ilog2()),
        (2, owner),
        (1, 1),
        (1, score.is_some_and(|score| score.is_crawford()).into()),
        (3, 1),
        (1, (!query.subject.doubled).into()),
        (3, query.subject.doubled.into()),
        (3, high),
        (3, low),
        (15, score.map_or(0, |score| score.length())),
        (15, theirs),
        (15, mine),
        (1, (query.subject.stakes != Stakes::Money { jacoby: true }).into()),
    ];
    fields.into_iter().for_each(|(width, field)| bits.put(width, field));
    Some(format!("{}:{}", BASE64.encode(write_sides(position.flipped().sides())), BASE64.encode(bits.bytes(9))))
}
