//! What a file says, in any format, before the rules have been applied to it.

use nardy::{Action, BAR, Cube, Dice, Finish, Game, Move, Owner, Player, Side};

use super::budget::Budget;
use super::error::{Error, Fault, Place, shortened};

const LONGEST_NAME: usize = 32;
const LONGEST_EVENT: usize = 120;
const LONGEST_COMMENT: usize = 1000;

pub struct Transcript {
    /// `None` where only the moves can tell.
    pub game: Option<Game>,
    pub names: [String; 2],
    pub event: String,
    /// 0 for money.
    pub length: u32,
    /// Whether the file says that it is a match of some length, or that it is money play.
    pub has_length: bool,
    pub crawford_rule: bool,
    pub jacoby: bool,
    pub beavers: bool,
    pub finish: Finish,
    /// `None` where the file does not say.
    pub uses_cube: Option<bool>,
    pub sheets: Vec<GameTranscript>,
}

/// What a file says of one game.
pub struct GameTranscript {
    pub number: u32,
    pub place: Place,
    pub score: Option<[u32; 2]>,
    /// `None` where the format leaves the Crawford game unmarked.
    pub crawford: Option<bool>,
    pub entries: Vec<Entry>,
    pub winner: Option<Player>,
    /// As written, which may be wrong.
    pub points: Option<u32>,
    /// The file says that this game ended the match.
    pub ends_match: bool,
}

pub struct Entry {
    pub place: Place,
    pub player: Player,
    pub kind: EntryKind,
    pub comment: String,
}

pub enum EntryKind {
    /// Gibbon now and then loses the dice.
    Roll(Option<Dice>, Played),
    /// A double or an answer to one, which needs no matching to the rules.
    Act(Action),
    /// The checkers are set up, the first player's first.
    Board([Side; 2]),
    /// The cube is set, as the first player sees it.
    Cube(Cube),
    /// The entry's player is on roll.
    Turn(TurnStart),
    /// Nothing can be read from here on.
    Fault(Fault),
}

/// How a turn starts after a set-up, beyond the checkers and the cube.
#[derive(Clone, Copy, Default)]
pub struct TurnStart {
    /// Nobody may double before the roll.
    pub is_opening: bool,
    /// The cube is in the centre, though it is above 1.
    pub is_cube_centred: bool,
    /// The player who has long nardy's last roll.
    pub last_roll: Option<Player>,
    /// Whether a game at match point is the Crawford game or comes after it.
    pub crawford: Option<bool>,
}

/// What is written after the dice.
pub enum Played {
    /// None at all where nothing is written after the dice.
    Steps(Vec<Move>),
    /// The checkers after the play, the first player's first.
    Board([Side; 2]),
    Unknown,
    /// What follows the dice is no play. This is the fault, unless the game is resigned here.
    Garbled(Fault),
}

impl Default for Transcript {
    fn default() -> Self {
        Self {
            game: Some(Game::Short),
            names: Default::default(),
            event: String::new(),
            length: 0,
            has_length: true,
            crawford_rule: true,
            jacoby: false,
            beavers: false,
            finish: Finish::USUAL,
            uses_cube: None,
            sheets: Vec::new(),
        }
    }
}

pub fn name(text: &str) -> String {
    shortened(text, LONGEST_NAME)
}

impl Transcript {
    /// Adds to the words that say where and when the match was played.
    pub fn add_to_event(&mut self, text: &str) {
        let text = shortened(text, LONGEST_EVENT);
        if !text.is_empty() {
            let joint = if self.event.is_empty() { "" } else { ", " };
            self.event = shortened(&format!("{}{joint}{text}", self.event), LONGEST_EVENT);
        }
    }

    pub fn open_game(
        &mut self,
        number: Option<u32>,
        place: Place,
        budget: &mut Budget,
    ) -> Result<&mut GameTranscript, Error> {
        budget.count_game()?;
        let number = number.unwrap_or(self.sheets.len() as u32 + 1);
        let entries = Vec::new();
        Ok(self.sheets.push_mut(GameTranscript {
            number,
            place,
            score: None,
            crawford: None,
            entries,
            winner: None,
            points: None,
            ends_match: false,
        }))
    }
}

impl GameTranscript {
    pub fn push(&mut self, place: Place, player: Player, written: EntryKind, budget: &mut Budget) -> Result<(), Error> {
        if !self.is_broken() {
            budget.count_turn()?;
            self.entries.push(Entry { place, player, kind: written, comment: String::new() });
        }
        Ok(())
    }

    /// Adds an entry in a format that has no lines.
    pub fn push_turn(&mut self, player: Player, written: EntryKind, budget: &mut Budget) -> Result<(), Error> {
        self.push(self.next_turn(), player, written, budget)
    }

    pub fn next_turn(&self) -> Place {
        Place::Turn(self.entries.len() + 1)
    }

    pub fn break_off(&mut self, place: Place, fault: Fault) {
        if !self.is_broken() {
            self.entries.push(Entry {
                place,
                player: Player::First,
                kind: EntryKind::Fault(fault),
                comment: String::new(),
            });
        }
    }

    pub fn has(&self, action: Action) -> bool {
        self.entries.iter().any(|entry| matches!(entry.kind, EntryKind::Act(made) if made == action))
    }

    pub fn is_broken(&self) -> bool {
        self.entries.last().is_some_and(|entry| matches!(entry.kind, EntryKind::Fault(_)))
    }

    /// Adds to the comment on the last entry, in time that does not depend on what that comment has already.
    pub fn comment(&mut self, text: &str) {
        let Some(Entry { comment, .. }) = self.entries.last_mut() else { return };
        if comment.len() >= LONGEST_COMMENT {
            return;
        }
        let text = shortened(text, LONGEST_COMMENT - comment.len());
        if !comment.is_empty() && !text.is_empty() {
            comment.push(' ');
        }
        comment.push_str(&text);
    }
}

/// Swaps a pair between the order that has `player` first and the one that has the first player first.
pub fn by_player<T>(player: Player, [first, second]: [T; 2]) -> [T; 2] {
    if player == Player::First { [first, second] } else { [second, first] }
}

/// XG's board: the negative side's bar, the positive side's points 1 to 24, and its bar. The positive side is first.
pub fn signed_board(game: Game, board: [i8; 26]) -> Option<[Side; 2]> {
    let side = |sign: i8, bar: i8| {
        let points = (1..=24).filter(|&point| board[usize::from(point)].signum() == sign);
        let stacks = points.map(|point| {
            let own_number = if sign > 0 { point } else { game.across(point) };
            (own_number, board[usize::from(point)].unsigned_abs())
        });
        Side::new(stacks.chain([(BAR, bar.unsigned_abs())]))
    };
    Some([side(1, board[25])?, side(-1, board[0])?])
}

/// XG's cube: the logarithm of its value, positive if the first player owns it.
pub fn signed_cube(code: i32) -> Option<Cube> {
    Cube::new(1_u32.checked_shl(code.unsigned_abs())?, if code > 0 { Owner::Mine } else { Owner::Theirs })
}
