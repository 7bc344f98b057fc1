//! Several questions in a row, with a table of their own.

use jiff::SignedDuration;

use super::schedule::Schedule;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    /// What its quizzes are marked with.
    pub id: i64,
    pub length: u32,
    pub asked: u32,
    /// The latest questions in a row that nobody answered.
    pub ignored: u32,
    /// The club's own questions come first.
    pub from_queue: bool,
    /// What is asked, and in which topic.
    pub schedule: Schedule,
    /// The message that its posts reply to, so as to stay in a thread.
    pub thread: Option<i32>,
}

impl Series {
    /// The length where none is named.
    pub const USUAL: u32 = 10;
    pub const LONGEST: u32 = 30;
    /// How long each question stays open.
    pub const QUESTION: SignedDuration = SignedDuration::from_secs(90);
    /// A question closes early once all who have answered either of the two before it have answered. It still stays
    /// open this long, so that somebody new can join in.
    pub const SHORTEST_QUESTION: SignedDuration = SignedDuration::from_secs(30);
    /// The time for reading an explanation, before the next clock starts.
    pub const PAUSE: SignedDuration = SignedDuration::from_secs(15);
    const MAX_IGNORED: u32 = 3;

    pub fn is_over(&self) -> bool {
        self.asked >= self.length || self.ignored >= Self::MAX_IGNORED
    }
}
