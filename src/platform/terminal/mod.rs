//! The terminal, for `pipbot chat`: one private chat, with a message a line.

mod files;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use screen::{Choice, Screen};
use tokio::sync::mpsc;

use crate::chat::{Attachment, Capabilities, Delivered, EventKind, Message, OutcomeKind, Profile};
use crate::render::{Language, t};
use crate::runtime::{
    Failure, Fault, IncomingEvent, Intake, Jobs, Platform, SendRates, SendRequest, Update, UpdateKind, read_file,
};
use crate::store::{self, Address, Db, Store};
use crate::text;

const CAPABILITIES: Capabilities = Capabilities {
    polls: true,
    edits: true,
    pictures: false,
    monospace: true,
    commands: true,
    outside_links: true,
    sees_admins: true,
    channels: false,
    mini_apps: false,
    max_buttons: 100,
    max_rows: 100,
    max_in_a_row: 8,
    longest_text: 4096,
    longest_caption: 4096,
};

pub struct Terminal {
    name: String,
    language: Language,
    screen: Mutex<Screen>,
    store: Arc<Store>,
}

/// The one chat, and the one person in it.
fn me() -> Address {
    Address { id: "1".to_owned(), is_group: false }
}

impl Terminal {
    /// Terminals that are open on one database at once take seats from 1, and each seat has its own chat.
    pub fn name_of(seat: u32) -> String {
        if seat == 1 { "terminal".to_owned() } else { format!("terminal-{seat}") }
    }

    pub fn new(seat: u32, language: Language, store: Arc<Store>, as_json: bool) -> Self {
        Self { name: Self::name_of(seat), language, screen: Screen::new(language, as_json).into(), store }
    }

    /// The person's last position, as `/share` writes it.
    fn last_position(&self, db: Db) -> store::Result<Option<String>> {
        let Some(chat) = db.known_id(&self.name, &me())? else { return Ok(None) };
        let defaults = db.settings(chat)?.unwrap_or_default().defaults();
        Ok(db.followed(chat.person(), chat)?.map(|followed| followed.query.text_under(defaults)))
    }

    /// Prints the JSON object for the line that has just been dealt with.
    fn report(&self) -> Result<(), Failure> {
        let query = self.store.read(|db| self.last_position(db));
        self.screen().print_report(query.map_err(|error| Failure::Input(io::Error::other(error)))?);
        Ok(())
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        self.screen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What a line does. `#2` presses the second button.
    fn hear(&self, line: &str) -> Option<UpdateKind> {
        let mut screen = self.screen();
        let name = t!(self.language, "terminal-player").plain();
        let number = line.strip_prefix(['#', '№']).and_then(|number| number.trim().parse().ok());
        let kind = match screen.choose(number, line) {
            Some(Choice::Option { poll, place, .. }) => {
                return Some(UpdateKind::Vote { poll, voter: me(), name, username: None, option: place });
            }
            Some(Choice::Button(on, data)) => EventKind::Press { id: String::new(), on: Some(on), data },
            None if number.is_some() => {
                screen.note_outcome(OutcomeKind::Refusal);
                screen.print(&t!(self.language, "terminal-no-button").plain());
                return None;
            }
            None => {
                let (attachments, text) = files::named_in(line);
                EventKind::Message(Message { attachments, ..Message::new(screen.next_id(), text) })
            }
        };
        let at = Timestamp::now();
        Some(UpdateKind::Event(IncomingEvent {
            chat: me(),
            venue: None,
            topic: None,
            thread: None,
            sender: Some(me()),
            name,
            username: None,
            replied_to: None,
            at,
            kind,
        }))
    }
}

impl Platform for Terminal {
    fn name(&self) -> &str {
        &self.name
    }

    fn rates(&self) -> Option<SendRates> {
        None
    }

    async fn connect(&self) -> Result<Profile, Fault> {
        Ok(Profile { name: String::new(), link: None, capabilities: CAPABILITIES })
    }

    /// A line is read only once the last has been answered, since `#2` means a button of that answer.
    async fn receive(&self, intake: impl Intake) -> Result<(), Failure> {
        let as_json = self.screen().is_json();
        let is_person = io::stdin().is_terminal() && !as_json;
        if is_person {
            self.screen().print(&t!(self.language, "terminal-greeting").plain());
        }
        let (sender, mut typed) = mpsc::channel(1);
        std::thread::spawn(move || text::lines(io::stdin().lock()).try_for_each(|line| sender.blocking_send(line)));
        intake.caught_up();
        let jobs = if is_person { Jobs::LeftRunning } else { Jobs::Finished };
        intake.settle(jobs).await;
        while !self.screen().is_closed {
            let Some(line) = typed.recv().await else { break };
            if let Some(content) = self.hear(line.map_err(Failure::Input)?.trim()) {
                intake.take(vec![Update { key: None, content }]).await;
            }
            intake.settle(jobs).await;
            if as_json {
                self.report()?;
            }
        }
        Ok(())
    }

    async fn deliver(&self, request: SendRequest<'_>) -> Result<Option<Delivered>, Fault> {
        Ok(Some(self.screen().show(request.serial, &request.outgoing.reply)))
    }

    async fn answer_press(&self, _: &str, toast: Option<&str>) -> Result<(), Fault> {
        toast.into_iter().for_each(|toast| self.screen().print(toast));
        Ok(())
    }

    async fn fetch(&self, attachment: &Attachment, limit: u64) -> Result<Vec<u8>, Fault> {
        read_file(attachment.handle.clone().into(), limit).await
    }

    async fn is_admin(&self, _: &Address, _: &Address) -> Result<bool, Fault> {
        Ok(true)
    }

    fn note_outcome(&self, kind: OutcomeKind) {
        self.screen().note_outcome(kind);
    }
}
