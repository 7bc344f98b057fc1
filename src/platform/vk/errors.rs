//! What VK's error codes mean for the bot.

use std::time::Duration;

use crate::runtime::Fault;

/// Flood control, a captcha in its place, and a method's quota. None of them passes soon.
pub const LONG_WAITS: [u32; 3] = [9, 14, 29];
pub const NO_PERMISSION: u32 = 7;
pub const ACCESS_DENIED: u32 = 15;
pub const BAD_PARAMETER: u32 = 100;
pub const BAD_KEYBOARD: u32 = 911;
/// The community's bot abilities are off, and with them keyboards.
pub const NOT_A_BOT: u32 = 912;
pub const NO_ACCESS_TO_CHAT: u32 = 917;
/// What a reply may get when the message that it quotes is deleted or hidden.
pub const BAD_QUOTE: [u32; 6] = [ACCESS_DENIED, BAD_PARAMETER, 104, 913, 921, 969];

/// How long to leave a chat alone after flood control, or until the operator has acted.
pub const A_WHILE: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// VK's own refusal, with its words.
    Code(u32, String),
    Other(Fault),
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Other(fault)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let (code, words) = match error {
            Error::Code(code, words) => (code, words),
            Error::Other(fault) => return fault,
        };
        match code {
            // Unknown, internal, timed out, unavailable for now, a document not saved.
            1 | 10 | 36 | 43 | 105 => Self::Unreachable(format!("error {code}: {words}")),
            // Too many calls in this second.
            6 => Self::Wait(Duration::from_secs(1)),
            // Flood control, or a captcha in its place.
            9 | 14 => Self::Wait(A_WHILE),
            // A method's quota.
            29 => Self::Wait(A_WHILE * 10),
            5 | 27 | 28 | 1116 | 1117 => Self::BadToken,
            // The person is gone, or takes no messages from the community.
            18 | 900 | 901 | 902 | 932 | 936 | 950 | 985 | 987 | 988 => Self::Gone,
            // The chat is gone, or closed to the bot.
            NO_ACCESS_TO_CHAT | 922 | 927 | 945 | 946 | 962 | 1012 => Self::Gone,
            _ => Self::Refused(format!("error {code}: {words}")),
        }
    }
}
