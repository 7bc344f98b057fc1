//! The terminal, for `pipbot chat`: one private chat, with a message a line.

mod files;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use screen::{Choice, Screen};
use tokio::sync::mpsc;

use crate::chat::{Attachment, Capabilities, Delivered, EventKind, Message, Profile};
use crate::render::{Language, t};
use crate::runtime::{Arrival, Failure, Fault, Intake, Jobs, News, Parcel, Platform, SendRates, Update, read_file};
use crate::store::Address;
use crate::text;

const CAPABILITIES: Capabilities = Capabilities {
    polls: true,
    edits: true,
    pictures: false,
    monospace: true,
    commands: true,
    sees_admins: true,
    channels: false,
    most_keys: 100,
    most_rows: 100,
    most_in_a_row: 8,
    longest_text: 4096,
    longest_caption: 4096,
};

pub struct Terminal {
    name: String,
    language: Language,
    screen: Mutex<Screen>,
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

    pub fn new(seat: u32, language: Language) -> Self {
        Self { name: Self::name_of(seat), language, screen: Screen::new(language).into() }
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        self.screen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What a line does. `#2` presses the second button.
    fn hear(&self, line: &str) -> Option<News> {
        let mut screen = self.screen();
        let name = t!(self.language, "terminal-player").plain();
        let number = line.strip_prefix(['#', '№']).and_then(|number| number.trim().parse().ok());
        let kind = match screen.choose(number, line) {
            Some(Choice::Option { poll, place, .. }) => {
                return Some(News::Vote { poll, voter: me(), name, option: place });
            }
            Some(Choice::Button(on, data)) => EventKind::Press { id: String::new(), on: Some(on), data },
            None if number.is_some() => {
                screen.print(&t!(self.language, "terminal-no-button").plain());
                return None;
            }
            None => {
                let (attachments, text) = files::named_in(line);
                EventKind::Message(Message { attachments, ..Message::new(screen.next_id(), text) })
            }
        };
        let at = Timestamp::now();
        Some(News::Event(Arrival {
            chat: me(),
            venue: None,
            topic: None,
            thread: None,
            sender: Some(me()),
            name,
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
        let is_person = io::stdin().is_terminal();
        if is_person {
            self.screen().print(&t!(self.language, "terminal-greeting").plain());
        }
        let (sender, mut typed) = mpsc::channel(1);
        std::thread::spawn(move || text::lines(io::stdin().lock()).try_for_each(|line| sender.blocking_send(line)));
        intake.caught_up();
        loop {
            intake.settle(if is_person { Jobs::LeftRunning } else { Jobs::Finished }).await;
            if self.screen().is_closed {
                return Ok(());
            }
            let Some(line) = typed.recv().await else { return Ok(()) };
            if let Some(news) = self.hear(line.map_err(Failure::Input)?.trim()) {
                intake.take(vec![Update { key: None, news }]).await;
            }
        }
    }

    async fn deliver(&self, parcel: Parcel<'_>) -> Result<Option<Delivered>, Fault> {
        Ok(Some(self.screen().show(parcel.serial, &parcel.outgoing.reply)))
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
}
