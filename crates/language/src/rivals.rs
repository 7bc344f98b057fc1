//! Whether a message is a turn of the followed game, given what else it can be.

use nardy::{Dice, Doubling, Move, Play};

use super::lexer::{Kind, Lexed, Token};
use super::moves::{self, WrittenAction};
use super::words::Word;
use super::{Checkers, Query};

/// What a message that reads as a turn comes to.
pub enum Verdict {
    Turns,
    WhatIf,
    /// The play with its position and roll, if it is legal, and the other readings.
    Ask(Option<(Query, Play)>, Vec<Query>),
}

/// What a message can be, if it is no turn.
#[derive(Default)]
pub struct Rivals {
    pub queries: Vec<Query>,
    /// They are follow-ups to the last position, and change it.
    pub are_changes: bool,
}

struct Case<'a> {
    message: &'a Lexed<'a>,
    first_turn: &'a Lexed<'a>,
    has_one_turn: bool,
    /// The last position, if it has a board.
    game: Option<Query>,
    /// Where the turn would be made.
    board: Query,
    rivals: Rivals,
}

/// `None` if the message is no turn. With no `game`, a turn is the first from the `opening`.
pub fn weigh(message: &Lexed, game: Option<Query>, opening: Query, rivals: Rivals) -> Option<Verdict> {
    let turns = moves::turns(message);
    let first_turn = &*message.part(turns.first()?.1);
    let board = game.unwrap_or(opening);
    let board = moves::starting_from(first_turn, board).unwrap_or(board);
    let action = moves::read(first_turn, board);
    let case = Case { message, first_turn, has_one_turn: turns.len() == 1, game, board, rivals };
    let is_turn = match &action {
        None if case.weighs_plays() => return Some(Verdict::WhatIf),
        None => case.is_announced() && case.has_tight_joint() && !case.has_rival_board(),
        Some(WrittenAction::Play { moves, .. }) if moves.is_empty() => case.is_turn_with_no_move(),
        Some(play @ WrittenAction::Play { .. }) => return case.of_play(play),
        Some(cube) => case.is_cube_turn(cube),
    };
    is_turn.then_some(Verdict::Turns)
}

impl Case<'_> {
    fn has(&self, words: &[Word]) -> bool {
        self.message.words.has_any(words)
    }

    fn has_token(&self, wanted: impl Fn(&Token) -> bool) -> bool {
        self.first_turn.tokens.iter().any(wanted)
    }

    fn asks(&self) -> bool {
        let wonders = self.message.reader().token(0).is(Word::But) && self.message.words.label().is_none();
        wonders || self.has(&[Word::Asks, Word::If, Word::Or, Word::Compare])
    }

    /// `ход …`, and not `ход соперника`.
    fn begins_with_turn(&self) -> bool {
        let first = self.message.reader().token(0);
        (first.is(Word::Turn) || self.message.spelling_at(0) == "play") && self.message.words.label().is_none()
    }

    fn is_announced(&self) -> bool {
        self.begins_with_turn() || self.has(&[Word::Played, Word::Entered])
    }

    /// A question about plays changes nothing, so it may have any other words in it.
    fn weighs_plays(&self) -> bool {
        let is_rolled = self.game.is_some_and(|game| game.subject.dice.is_some());
        let has_slash = self.has_token(|token| token.kind == Kind::Slash);
        let numbers = self.message.tokens.iter().filter(|token| token.is_numeric()).count();
        let is_short = numbers <= 10 && !self.has_token(|token| token.kind == Kind::Colon);
        is_rolled && self.asks() && has_slash && self.has_tight_joint() && is_short && self.rivals.queries.is_empty()
    }

    /// `8/5` or `8-5`, as against the `8 / 5` of two sides.
    fn has_tight_joint(&self) -> bool {
        self.first_turn.tokens.windows(3).any(|three| {
            matches!(three[1].kind, Kind::Slash | Kind::Dash)
                && three[0].end == three[1].start
                && three[1].end == three[2].start
        })
    }

    /// Another board, with nothing about it that looks like a typo.
    fn has_rival_board(&self) -> bool {
        self.rivals.queries.iter().any(|&other| {
            matches!(other.subject.checkers, Checkers::Board(_))
                && Some(other.subject.checkers) != self.game.map(|game| game.subject.checkers)
                && (!self.has_tight_joint() || other.has_sound_board())
        })
    }

    /// `6:4 5 / 4` is a sound bear-off in the notation's own spelling, though it also spells a roll and a move.
    fn spells_stacks(&self) -> bool {
        self.has_token(|token| token.kind == Kind::Colon)
            && !self.has_tight_joint()
            && self.rivals.queries.iter().any(|other| other.has_sound_board())
    }

    fn has_rival_roll(&self) -> bool {
        let is_roll = |other: &Query| {
            other.subject.dice.is_some() && Some(other.subject.checkers) == self.game.map(|game| game.subject.checkers)
        };
        self.rivals.queries.iter().any(is_roll)
    }

    /// A bare `дабл` or `брать` is a question; `удваиваю` and `беру` are deeds.
    fn is_cube_turn(&self, action: &WrittenAction) -> bool {
        let names_another = self.has_token(|token| token.words.has_any(&[Word::Object, Word::NotMe]));
        let is_done = match action {
            WrittenAction::Double => {
                self.has(&[Word::IDouble, Word::Doubled, Word::Redoubled, Word::Gave])
                    && self.message.words.label().is_none()
            }
            // Until beavers are allowed, the word allows them.
            WrittenAction::Beaver => {
                self.board.subject.doubled && self.board.subject.rules.doubling == Doubling::Beavers
            }
            _ => self.board.subject.doubled && self.has(&[Word::Answer, Word::Took, Word::Passed]),
        };
        self.begins_with_turn() || self.game.is_some() && is_done && !self.asks() && !names_another
    }

    fn is_turn_with_no_move(&self) -> bool {
        let says_so = moves::is_stuck(self.first_turn) && !self.asks();
        says_so && self.game.is_some() || self.begins_with_turn() && (says_so || self.rivals.queries.is_empty())
    }

    fn of_play(self, action: &WrittenAction) -> Option<Verdict> {
        let WrittenAction::Play { dice, moves, hits } = action else { return None };
        let is_legal = self.board.allows(action);
        let is_alone = self.rivals.queries.is_empty();
        if self.game.is_none() {
            return (!self.asks() && (self.is_announced() || is_legal && is_alone)).then_some(Verdict::Turns);
        }
        if self.asks() || self.has(&[Word::Not]) {
            let has_slash = self.has_token(|token| token.kind == Kind::Slash);
            // Where the numbers count up, plays are written with a dash.
            let has_dash = self.board.viewpoint.numbering.counts_up(self.board.game()) && self.has_tight_joint();
            let is_likely = (is_legal || has_dash) && !self.has_rival_roll() || has_slash || is_alone;
            return (is_likely && go_forward(moves) && !self.has_rival_board()).then_some(Verdict::WhatIf);
        }
        if self.is_announced() && !self.has_rival_roll() {
            return Some(Verdict::Turns);
        }
        if !is_legal {
            return self.of_illegal_play(moves);
        }
        let is_in_doubt = self.has_rival_roll()
            || self.has_rival_board()
            || self.rivals.are_changes
            || !self.is_joined() && moves.len() == 1;
        if !is_in_doubt
            || self.rivals.queries.iter().all(|other| matches!(other.subject.checkers, Checkers::OneSide(..)))
        {
            return Some(Verdict::Turns);
        }
        let (play, rolls) = self.board.position()?.find_play(moves, *hits, dice.or(self.board.subject.dice)).ok()?;
        let rolled = self.board.with_dice(Some(rolls[0]));
        Some(Verdict::Ask(self.has_one_turn.then_some((rolled, play)), self.rivals.queries))
    }

    /// Whether anything but spaces stands between the points.
    fn is_joined(&self) -> bool {
        self.has_token(|token| !token.is_numeric() && !token.is_filler() && token.words.label().is_none())
    }

    /// A typo in a play must not replace the game with whatever else the text spells.
    fn of_illegal_play(self, moves: &[Move]) -> Option<Verdict> {
        if !self.is_joined() || moves.len() > 4 {
            return None;
        }
        if self.rivals.queries.is_empty() {
            let has_checker = self.board.position()?.mover().on(moves[0].from) > 0;
            let is_meant = (go_forward(moves) || has_checker) && !self.has(&[Word::Also, Word::Cue]);
            return is_meant.then_some(Verdict::Turns);
        }
        let is_no_play = !go_forward(moves)
            || !self.has_one_turn
            || self.has_rival_roll()
            || self.rivals.are_changes
            || self.has_rival_board() && (moves.len() > 1 || self.spells_stacks());
        // `6/5` may be the roll.
        let dice = if let [only] = moves { Dice::new(only.from, only.to) } else { None };
        let rolled = dice.map(|dice| self.board.with_dice(Some(dice)).with_double_offered(false));
        (!is_no_play).then(|| Verdict::Ask(None, rolled.into_iter().chain(self.rivals.queries).collect()))
    }
}

fn go_forward(moves: &[Move]) -> bool {
    moves.iter().all(|step| step.to < step.from)
}
