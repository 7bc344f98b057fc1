//! The forms in which events, replies and screens of buttons are stored. See [`crate::stored`].

use jiff::Timestamp;
use language::game::ChallengeCode;

use super::event::{Attachment, AttachmentKind, DuelNotice, Event, EventKind, Message, Quote, SentMessage};
use super::reply::{Asker, Button, Keyboard, Outgoing, Post, Receipt, Reply};
use super::screens::Screens;
use crate::game::DuelId;
use crate::render::{Doc, Language, Picture};
use crate::store::{Card, ChatId, JobId, Member, MessageId, PersonId, QuizId};
use crate::stored::stored;

stored! {
    struct Event {
        chat: ChatId,
        topic: Option<i32>,
        thread: Option<MessageId>,
        person: PersonId,
        name: String,
        at: Timestamp,
        kind: EventKind,
    }

    #[serde(rename_all = "snake_case")]
    enum EventKind {
        Message(Message),
        Wordless,
        Press {
            id: String,
            on: Option<SentMessage>,
            data: String,
        },
        Editor(String),
        Joined,
        AddedTo(ChatId),
        QuizUnposted(ChatId),
        Flooded,
        Stranger,
        Notice(DuelNotice),
        Tick,
    }

    #[serde(rename_all = "snake_case")]
    enum DuelNotice {
        Challenged(ChallengeCode),
        Declined,
        Agreed(ChallengeCode),
        Accepted {
            duel: DuelId,
            message: MessageId,
        },
        Begun(DuelId),
        Moved(DuelId),
        Overdue(DuelId),
        Ended(DuelId),
        Reviewed(DuelId),
    }

    struct Message {
        id: MessageId,
        text: String,
        edited: bool,
        reply_to: Option<Quote>,
        attachments: Vec<Attachment>,
        album: Option<String>,
    }

    struct Quote {
        id: MessageId,
        text: Option<String>,
        attachments: Vec<Attachment>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        author: Option<Member>,
    }

    struct Member {
        person: PersonId,
        name: String,
    }

    struct Attachment {
        kind: AttachmentKind,
        handle: String,
        name: Option<String>,
        size: Option<u64>,
    }

    #[serde(rename_all = "snake_case")]
    enum AttachmentKind {
        Picture,
        File,
        Other,
    }

    struct SentMessage {
        id: MessageId,
        has_picture: bool,
    }

    struct Outgoing {
        topic: Option<i32>,
        thread: Option<MessageId>,
        reply: Reply,
        receipt: Option<Receipt>,
        urgent: bool,
        is_progress: bool,
    }

    #[serde(rename_all = "snake_case")]
    enum Reply {
        Send {
            post: Post,
            reply_to: Option<MessageId>,
        },
        Edit {
            post: Post,
            on: SentMessage,
        },
        Poll {
            question: String,
            options: Vec<String>,
            right: u8,
            open_seconds: Option<u16>,
        },
        ClosePoll(MessageId),
        File {
            name: String,
            content: String,
            caption: Doc,
            if_unsent: Doc,
            asker: Option<Asker>,
        },
        Editor {
            text: Doc,
            label: String,
            url: String,
        },
    }

    struct Post {
        text: Doc,
        picture: Option<Picture>,
        #[serde(rename = "keys")]
        buttons: Keyboard,
    }

    struct Button {
        label: String,
        data: String,
    }

    struct Screens {
        text: Doc,
        screens: Vec<Keyboard>,
    }

    struct Asker {
        person: PersonId,
        language: Language,
    }

    #[serde(rename_all = "snake_case")]
    enum Receipt {
        Card(Card),
        Board(Card),
        Drill(Card),
        Poll(QuizId),
        Job(JobId),
        Farewell(PersonId),
    }

    struct Picture {
        svg: String,
        text: String,
        notation: String,
    }
}

#[test]
fn golden_files_are_read_and_written_unchanged() {
    use crate::stored::assert_golden;
    assert_golden::<Event>("event");
    assert_golden::<Outgoing>("outgoing");
    assert_golden::<Screens>("screens");
}
