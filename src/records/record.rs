//! What a match file holds, whatever its format.

use nardy::MatchLog;

use super::budget::Budget;
use super::error::Break;

/// A match, and how its file was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub log: MatchLog,
    /// Where and when the match was played, in the file's words.
    pub event: String,
    /// The games that could not be read, and are not in the log.
    pub broken: Vec<Break>,
    pub caveats: Vec<Caveat>,
}

/// Something that the reader of a review should know of how its file was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// The file gives no length of a match, so it is taken as money play.
    AssumedMoney,
    /// Nobody doubles in a record of long nardy that does not say whether there was a cube, so it is taken to have none.
    AssumedNoCube,
    /// Nobody doubles in such a record, but the chat plays long nardy with a cube, so it is taken to have one.
    AssumedCube,
    /// The comments were over their limit, and the later ones are left out.
    CommentsCut,
}

impl From<MatchLog> for Record {
    fn from(log: MatchLog) -> Self {
        Self { log, event: String::new(), broken: Vec::new(), caveats: Vec::new() }
    }
}

impl Record {
    /// Settles whether a record of long nardy that does not say so had a cube: by the rule of the sender's chat if
    /// there is one, and else as no, since long nardy is mostly played without.
    pub(super) fn with_cube_settled(mut self, chat_has_cube: Option<bool>) -> Self {
        if chat_has_cube != Some(true) && self.caveats.contains(&Caveat::AssumedCube) {
            self.caveats.retain(|&caveat| caveat != Caveat::AssumedCube);
            self.caveats.extend(chat_has_cube.is_none().then_some(Caveat::AssumedNoCube));
            self.log.games_mut().iter_mut().for_each(|game| *game = game.clone().without_cube());
        }
        self
    }

    /// Keeps as many of the comments as the budget has room for.
    pub(super) fn with_comments_within(mut self, budget: &mut Budget) -> Self {
        let mut is_cut = false;
        for (_, comment) in self.log.games_mut().iter_mut().flat_map(|game| game.notes_mut()) {
            if !budget.admits_comment(comment) {
                *comment = String::new();
                is_cut = true;
            }
        }
        self.caveats.extend(is_cut.then_some(Caveat::CommentsCut));
        self
    }
}
