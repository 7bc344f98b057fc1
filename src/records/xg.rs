//! eXtreme Gammon's matches and positions: a header, a thumbnail, then a zlib stream of records of one size.

use flate2::bufread::ZlibDecoder;
use nardy::{Action, Dice, Game, Player, Position, Side};

use super::budget::Budget;
use super::error::{Error, Fault, Place};
use super::transcript::{self, EntryKind, GameTranscript, Played, Transcript, by_player, signed_board, signed_cube};

pub const MAGIC: &[u8] = b"RGMH";
const HEADER: usize = 8232;
const THUMBNAIL_SIZE: usize = 20;
const RECORD: usize = 2560;
const MONEY: i32 = 99999;
const VARIANTS: [&str; 3] = ["Nackgammon", "Hypergammon", "Longgammon"];

const MATCH: u8 = 0;
const GAME: u8 = 1;
const CUBE: u8 = 2;
const PLAY: u8 = 3;
const END_OF_GAME: u8 = 4;

pub fn read(bytes: &[u8], budget: &mut Budget) -> Result<Transcript, Error> {
    let thumbnail = bytes.get(THUMBNAIL_SIZE..).and_then(<[u8]>::first_chunk).ok_or(Error::Damaged)?;
    let stream = bytes.get(HEADER.saturating_add(u32::from_le_bytes(*thumbnail) as usize)..).ok_or(Error::Damaged)?;
    let unpacked = budget.unpack(ZlibDecoder::new(stream))?;
    let records: Vec<_> = unpacked.bytes.as_chunks().0.iter().map(Fields).collect();
    let [heading, rest @ ..] = &records[..] else { return Err(Error::Damaged) };
    budget.count_match()?;
    let mut transcript = heading.heading()?;
    let kinds: Vec<_> = rest.iter().map(Fields::kind).collect();
    let is_position = unpacked.whole && matches!(kinds[..], [GAME, CUBE] | [GAME, PLAY] | [GAME, CUBE, PLAY]);
    let mut board = [Side::EMPTY; 2];
    for fields in rest {
        if fields.kind() == GAME {
            let sheet = transcript.open_game(fields.count(48), Place::Turn(1), budget)?;
            sheet.score = fields.count(12).zip(fields.count(16)).map(<[u32; 2]>::from);
            sheet.crawford = Some(fields.flag(20));
            board = Position::start(Game::Short).sides();
        } else if let Some(sheet) = transcript.sheets.last_mut() {
            let entries = if is_position { fields.position() } else { fields.entries(&mut board, sheet) };
            match entries {
                Ok(entries) => {
                    entries.into_iter().try_for_each(|(player, written)| sheet.push_turn(player, written, budget))?
                }
                Err(fault) => sheet.break_off(sheet.next_turn(), fault),
            }
        }
    }
    if !unpacked.whole {
        let is_between_games = transcript.sheets.last().is_none_or(|sheet| sheet.winner.is_some());
        if is_between_games {
            transcript.open_game(None, Place::Turn(1), budget)?;
        }
        if let Some(sheet) = transcript.sheets.last_mut() {
            sheet.break_off(sheet.next_turn(), Fault::CutShort);
        }
    }
    Ok(transcript)
}

/// One record, little-endian, read by offset: of its 2,560 bytes all but a few are XG's own analysis.
struct Fields<'a>(&'a [u8; RECORD]);

impl Fields<'_> {
    fn heading(&self) -> Result<Transcript, Error> {
        if self.kind() != MATCH {
            return Err(Error::Damaged);
        }
        if let variant @ 1.. = self.number(96) {
            return Err(VARIANTS.get(variant as usize - 1).map_or(Error::Damaged, |name| Error::variant(name)));
        }
        Ok(Transcript {
            names: [self.name(880, 9), self.name(1138, 50)],
            length: if self.number(92) == MONEY { 0 } else { self.count(92).ok_or(Error::Damaged)? },
            crawford_rule: self.flag(100),
            jacoby: self.flag(101),
            beavers: self.flag(102),
            ..Transcript::default()
        })
    }

    /// A position file has the cube's record, and a play's only if the dice have been rolled.
    fn position(&self) -> Result<Vec<(Player, EntryKind)>, Fault> {
        let dice = if self.kind() == PLAY { self.dice() } else { None };
        let (player, board, cube) = match dice {
            Some(_) => (self.player(64), self.board(9)?, self.number(108)),
            None if self.kind() == CUBE => (self.player(12), self.board(36)?, self.number(32)),
            None => return Ok(Vec::new()),
        };
        if board == [Side::EMPTY; 2] {
            return Ok(Vec::new());
        }
        let set_up = [EntryKind::Board(board), EntryKind::Cube(signed_cube(cube).ok_or(Fault::Cube)?)];
        let roll = dice.map(|dice| EntryKind::Roll(Some(dice), Played::Unknown));
        Ok(set_up.into_iter().chain(roll).map(|written| (player, written)).collect())
    }

    /// `board` is where the last record left the checkers. Boards are trusted, since an illegal play's steps are wrong.
    fn entries(&self, board: &mut [Side; 2], sheet: &mut GameTranscript) -> Result<Vec<(Player, EntryKind)>, Fault> {
        let mut entries = Vec::new();
        let mut set_up = |player: Player, found: [Side; 2], cube: i32| {
            let is_new = std::mem::replace(board, found) != found;
            if is_new {
                entries.push((player, EntryKind::Board(found)));
            }
            if is_new || cube != 0 && sheet.entries.is_empty() {
                entries.push((player, EntryKind::Cube(signed_cube(cube).ok_or(Fault::Cube)?)));
            }
            Ok::<_, Fault>(())
        };
        match self.kind() {
            CUBE if self.number(16) == 1 => {
                let doubler = self.player(12);
                set_up(doubler, self.board(36)?, self.number(32))?;
                entries.push((doubler, EntryKind::Act(Action::Double)));
                entries.extend(
                    self.answers()
                        .into_iter()
                        .zip([doubler.opponent(), doubler, doubler.opponent()])
                        .map(|(written, player)| (player, written)),
                );
            }
            PLAY => {
                // A game that is given up before the roll may end in a record with no dice.
                let Some(dice) = self.dice() else { return Ok(entries) };
                let player = self.player(64);
                set_up(player, self.board(9)?, self.number(108))?;
                let after = by_player(player, self.board(35)?);
                let is_played = after != [Side::EMPTY; 2];
                *board = if is_played { after } else { *board };
                entries.push((
                    player,
                    EntryKind::Roll(Some(dice), if is_played { Played::Board(after) } else { Played::Unknown }),
                ));
            }
            END_OF_GAME if self.number(24) != 0 => {
                sheet.winner = Some(self.player(24));
                sheet.points = self.count(28);
            }
            _ => {}
        }
        Ok(entries)
    }

    /// The answers to a double, to a beaver and to a raccoon: 0 passes, 1 takes and 2 turns the cube again.
    fn answers(&self) -> Vec<EntryKind> {
        let mut answers = Vec::new();
        for answer in [20, 24, 28].map(|offset| self.number(offset)) {
            answers.extend(match answer {
                0 => Some(EntryKind::Act(Action::Pass)),
                1 => Some(EntryKind::Act(Action::Take)),
                2 => Some(EntryKind::Act(Action::Beaver)),
                _ => None,
            });
            if answer != 2 {
                break;
            }
        }
        answers
    }

    fn kind(&self) -> u8 {
        self.0[8]
    }

    fn flag(&self, offset: usize) -> bool {
        self.0[offset] != 0
    }

    fn number(&self, offset: usize) -> i32 {
        i32::from_le_bytes(std::array::from_fn(|index| self.0[offset + index]))
    }

    fn count(&self, offset: usize) -> Option<u32> {
        self.number(offset).try_into().ok()
    }

    fn player(&self, offset: usize) -> Player {
        if self.number(offset) > 0 { Player::First } else { Player::Second }
    }

    fn dice(&self) -> Option<Dice> {
        Dice::new(self.number(100).try_into().ok()?, self.number(104).try_into().ok()?)
    }

    fn board(&self, offset: usize) -> Result<[Side; 2], Fault> {
        signed_board(Game::Short, std::array::from_fn(|index| self.0[offset + index].cast_signed())).ok_or(Fault::Board)
    }

    /// In UTF-16; older files have only a length byte and a code page's letters.
    fn name(&self, wide: usize, narrow: usize) -> String {
        let units = self.0[wide..wide + 256].as_chunks().0.iter().map(|&unit| u16::from_le_bytes(unit));
        let name = String::from_utf16_lossy(&units.take_while(|&unit| unit != 0).collect::<Vec<_>>());
        let letters = &self.0[narrow + 1..][..usize::from(self.0[narrow]).min(40)];
        transcript::name(&if name.is_empty() { crate::text::decode_file(letters).into_owned() } else { name })
    }
}
