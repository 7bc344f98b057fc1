//! Events and replies whose way is disturbed, on platforms that only record what they are given.

use std::future::pending;
use std::sync::atomic::{AtomicU32, Ordering};

use jiff::Timestamp;
use rusqlite::ffi;
use tokio::sync::mpsc;

use super::inbox::Commit;
use super::*;
use crate::chat::{Attachment, Delivered, DuelNotice, Event, EventKind, Message, Outcome, OutcomeKind, Profile, Reply};
use crate::platform::telegram::CAPABILITIES;
use crate::render::{Language, t};
use crate::store::{Address, ChatId, MessageId};

struct Recorder {
    name: &'static str,
    sent: mpsc::UnboundedSender<Reply>,
    /// This is called between working an outcome out and storing it.
    before_commit: Box<dyn Fn() + Send + Sync>,
}

impl Recorder {
    fn new(name: &'static str) -> (Self, mpsc::UnboundedReceiver<Reply>) {
        let (sent, received) = mpsc::unbounded_channel();
        (Self { name, sent, before_commit: Box::new(|| {}) }, received)
    }
}

impl Platform for Recorder {
    fn name(&self) -> &str {
        self.name
    }

    fn rates(&self) -> Option<SendRates> {
        None
    }

    async fn connect(&self) -> Result<Profile, Fault> {
        Ok(Profile { name: String::new(), link: None, capabilities: CAPABILITIES })
    }

    async fn receive(&self, _: impl Intake) -> Result<(), Failure> {
        pending().await
    }

    async fn deliver(&self, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
        assert!(self.name != "buggy" || request.serial > 1, "a bug");
        self.sent.send(request.outgoing.reply.clone()).map(|()| None).or(Err(Fault::Gone))
    }

    async fn answer_press(&self, _: &str, _: Option<&str>) -> Result<(), Fault> {
        Ok(())
    }

    async fn fetch(&self, _: &Attachment, _: u64) -> Result<Vec<u8>, Fault> {
        Err(Fault::TooLarge)
    }

    async fn is_admin(&self, _: &Address, _: &Address) -> Result<bool, Fault> {
        Ok(false)
    }

    fn note_outcome(&self, _: OutcomeKind) {
        (self.before_commit)();
    }
}

fn runtime() -> (Runtime, Arc<Store>) {
    let store = Arc::new(Store::open(":memory:".as_ref()).unwrap());
    (Runtime::new(store.clone(), Clock::default(), Default::default()).unwrap(), store)
}

async fn service(runtime: &Runtime, platform: Recorder) -> Arc<Service<Recorder>> {
    let profile = platform.connect().await.unwrap();
    Service::new(runtime.0.clone(), platform, profile, Options::default()).into()
}

/// Puts a message into the inbox of the one private chat of a platform. Returns that chat.
fn queue(store: &Store, platform: &str, text: &str) -> ChatId {
    let chat = store.write(|db| db.id(platform, &Address { id: "1".to_owned(), is_group: false })).unwrap();
    let now = Timestamp::now();
    let kind = EventKind::Message(Message::new(MessageId(1), text));
    let event = Event { person: chat.person(), ..Event::impersonal(chat, now, kind) };
    store.write(|db| db.push(Queue::Inbox, chat, None, &event, now)).unwrap();
    chat
}

async fn next(received: &mut mpsc::UnboundedReceiver<Reply>) -> Reply {
    tokio::time::timeout(Duration::from_secs(60), received.recv()).await.expect("waited in vain").unwrap()
}

#[tokio::test]
async fn a_notice_goes_to_another_platform_and_only_with_the_rest_of_its_outcome() {
    let (runtime, store) = runtime();
    let recipient = queue(&store, "other", "70 80");
    let here = service(&runtime, Recorder::new("here").0).await;
    let outcome = || {
        let mut outcome = Outcome::default();
        outcome.notices.push((recipient, DuelNotice::Declined));
        outcome
    };
    assert_eq!(here.commit(ChatId(9), outcome(), |_| Ok(false)).await, Commit::Stored);
    assert_eq!(store.read(|db| db.lane_length(Queue::Inbox, recipient)).unwrap(), 1);

    let (other, mut received) = Recorder::new("other");
    tokio::spawn(runtime.clone().serve(other, Options::default(), pending()));
    next(&mut received).await;
    assert_eq!(here.commit(ChatId(9), outcome(), |_| Ok(true)).await, Commit::Stored);
    let Reply::Send { post, .. } = next(&mut received).await else { panic!("no message") };
    assert_eq!(post.text, t!(Language::default(), "duel-declined"));
}

#[tokio::test]
async fn an_event_is_answered_anew_if_its_match_has_changed_meanwhile() {
    let (runtime, store) = runtime();
    let (mut platform, mut received) = Recorder::new("here");
    let chat = queue(&store, "here", "/game");
    let commits = Arc::new(AtomicU32::new(0));
    let (rival, counter) = (store.clone(), commits.clone());
    // While the second message is being answered, the match that the first has begun is erased from another chat.
    platform.before_commit = Box::new(move || {
        if counter.fetch_add(1, Ordering::Relaxed) == 1 {
            rival.write(|db| db.forget(chat.person())).unwrap();
        }
    });
    let service = service(&runtime, platform).await;
    let mut seeds = Vec::new();
    for _ in 0..2 {
        service.wake_inbox(chat);
        service.until_idle(Jobs::Finished).await;
        next(&mut received).await;
        seeds.push(store.read(|db| db.session(chat.person())).unwrap().unwrap().played().seed_hash());
        queue(&store, "here", "/game");
    }
    assert_eq!(commits.load(Ordering::Relaxed), 3);
    assert_ne!(seeds[0], seeds[1], "the erased match has come back");
}

#[tokio::test]
async fn an_event_whose_chat_is_merged_meanwhile_is_answered_once_and_in_the_new_chat() {
    let (runtime, store) = runtime();
    let (mut platform, mut received) = Recorder::new("here");
    let old = queue(&store, "here", "70 80");
    let new = store.write(|db| db.id("here", &Address { id: "2".to_owned(), is_group: false })).unwrap();
    let mover = store.clone();
    platform.before_commit = Box::new(move || mover.write(|db| db.merge_chat(old, new)).unwrap());
    let service = service(&runtime, platform).await;
    for (chat, answers) in [(old, 0), (new, 1)] {
        service.wake_lanes(chat);
        service.until_idle(Jobs::Finished).await;
        assert_eq!(received.len(), answers);
    }
    next(&mut received).await;
    assert!(store.read(|db| db.followed(old.person(), new)).unwrap().is_some());
}

#[tokio::test]
async fn a_panic_in_sending_costs_only_its_own_reply() {
    let (runtime, store) = runtime();
    let (platform, mut received) = Recorder::new("buggy");
    queue(&store, "buggy", "70 80");
    let chat = queue(&store, "buggy", "50 60");
    let service = service(&runtime, platform).await;
    service.wake_inbox(chat);
    let Reply::Send { post, .. } = next(&mut received).await else { panic!("no message") };
    assert!(post.text.plain().contains("у вас 50"));
}

#[tokio::test]
async fn an_answer_waits_out_a_disk_that_cannot_be_read() {
    let (runtime, _) = runtime();
    let service = service(&runtime, Recorder::new("here").0).await;
    let tries = AtomicU32::new(0);
    let answer = service.work_out(true, move |_, _| match tries.fetch_add(1, Ordering::Relaxed) {
        0 => Err(crate::store::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_IOERR_READ), None)),
        earlier => Ok(earlier),
    });
    assert_eq!(answer.await, Some(1));
}
