//! `pipbot chat`: the conversation in a terminal. Buttons and poll options are numbered, and `#2` presses the second.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use engine::Depth;
use jiff::Timestamp;

use super::{Environment, Outcome, lines, operating};
use crate::chat::{Context, Conversation, Delivered, Event, EventKind, Message, Outgoing, Post, Reply, SentMessage};
use crate::render::{Language, t};
use crate::store::{self, ChatId, MessageId, PersonId, Store, Vote};

/// No account in Telegram has this id.
const ME: i64 = 1;

#[derive(Clone)]
enum Choice {
    Button(SentMessage, String),
    Option { poll: String, place: u8, text: String },
}

struct Terminal {
    store: Arc<Store>,
    conversation: Conversation,
    language: Language,
    messages: i32,
    /// Those of the latest message that had any.
    choices: Vec<Choice>,
    /// The output has been closed.
    is_deaf: bool,
}

pub fn chat(environment: &Environment, language: Language) -> Outcome {
    let store = operating::open_store(environment, language)?;
    let conversation = Conversation::new(store.clone(), "", None).speaking(language);
    let mut terminal = Terminal { store, conversation, language, messages: 0, choices: Vec::new(), is_deaf: false };
    if io::stdin().is_terminal() {
        terminal.print(&t!(language, "terminal-greeting").plain());
    }
    let (sender, typed) = mpsc::sync_channel(0);
    std::thread::spawn(move || lines::lines(io::stdin().lock()).try_for_each(|line| sender.send(line)));
    let database_error = |error: store::Error| t!(language, "database-failed", why = error.to_string());
    while !terminal.is_deaf {
        terminal.happen(EventKind::Tick).map_err(database_error)?;
        match typed.recv_timeout(Duration::from_secs(1)) {
            Ok(Ok(line)) => terminal.hear(line.trim()).map_err(database_error)?,
            Ok(Err(error)) => return Err(t!(language, "cannot-read-input", why = error.to_string())),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
    }
    Ok(())
}

impl Terminal {
    fn print(&mut self, text: &str) {
        self.is_deaf |= writeln!(io::stdout(), "{text}\n").is_err();
    }

    fn next_id(&mut self) -> MessageId {
        self.messages += 1;
        MessageId(self.messages)
    }

    fn hear(&mut self, line: &str) -> store::Result<()> {
        let number = line.strip_prefix(['#', '№']).and_then(|number| number.trim().parse::<usize>().ok());
        let choice = match number {
            Some(number) => self.choices.get(number.wrapping_sub(1)),
            None => self.choices.iter().find(|choice| matches!(choice, Choice::Option { text, .. } if text == line)),
        };
        match choice.cloned() {
            Some(Choice::Button(on, data)) => self.happen(EventKind::Press { id: String::new(), on: Some(on), data }),
            Some(Choice::Option { poll, place, .. }) => {
                let name = t!(self.language, "terminal-player").plain();
                self.choices.clear();
                self.store.write(|db| {
                    db.vote(&Vote { poll, person: PersonId(ME), name, option: place, at: Timestamp::now() })
                })
            }
            None if number.is_some() => {
                self.print(&t!(self.language, "terminal-no-button").plain());
                Ok(())
            }
            None => {
                let id = self.next_id();
                self.happen(EventKind::Message(Message { id, text: line.to_owned(), edited: false, reply_to: None }))
            }
        }
    }

    fn happen(&mut self, kind: EventKind) -> store::Result<()> {
        let moment = Context { now: Timestamp::now(), depth: Depth::Full, is_admin: true };
        let event = Event { person: PersonId(ME), ..Event::impersonal(ChatId(ME), moment.now, kind) };
        let outcome = self.conversation.handle(&event, moment, &mut |progress| {
            if let Reply::Edit { post, .. } = progress.reply {
                let _ = writeln!(io::stdout(), "{}\n", post.text.plain());
            }
        })?;
        self.store.write(|db| outcome.commit(db))?;
        if outcome.erases {
            self.store.flush()?;
        }
        outcome.toast.iter().for_each(|toast| self.print(toast));
        outcome.replies.into_iter().try_for_each(|outgoing| self.deliver(outgoing))?;
        outcome.later.map_or(Ok(()), |later| self.happen(later.kind))
    }

    fn deliver(&mut self, outgoing: Outgoing) -> store::Result<()> {
        let mut delivered = Delivered { message: SentMessage { id: self.next_id(), has_picture: false }, poll: None };
        match outgoing.reply {
            Reply::Send { post, .. } | Reply::Edit { post, .. } => {
                delivered.message.has_picture = post.picture.is_some();
                self.post(post, delivered.message);
            }
            Reply::Poll { question, options, .. } => {
                let poll = format!("terminal-{}", Timestamp::now().as_nanosecond());
                let listed: Vec<_> =
                    options.iter().zip(1..).map(|(text, number)| format!("[#{number} {text}]")).collect();
                self.print(&format!("{question}\n{}", listed.join(" ")));
                self.choices = (0..)
                    .zip(options)
                    .map(|(place, text)| Choice::Option { poll: poll.clone(), place, text })
                    .collect();
                delivered.poll = Some(poll);
            }
            Reply::File { content, caption, .. } => {
                self.print(&format!("{}\n{}", caption.plain(), content.trim_start_matches('\u{feff}').trim_end()))
            }
            Reply::Editor { url, .. } => self.print(&url),
            Reply::ClosePoll(_) => {}
        }
        outgoing
            .memo
            .map_or(Ok(()), |memo| self.store.write(|db| memo.record(db, ChatId(ME), &delivered, Timestamp::now())))
    }

    fn post(&mut self, Post { text, picture, keys }: Post, shown: SentMessage) {
        let mut numbers = 1..;
        let mut row = |row: &Vec<crate::chat::Key>| {
            row.iter()
                .zip(&mut numbers)
                .map(|(key, number)| format!("[#{number} {}]", key.label))
                .collect::<Vec<_>>()
                .join(" ")
        };
        let parts = [
            picture.map(|picture| picture.text).unwrap_or_default(),
            text.plain(),
            keys.iter().map(&mut row).collect::<Vec<_>>().join("\n"),
        ];
        self.print(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"));
        if !keys.is_empty() {
            self.choices = keys.into_iter().flatten().map(|key| Choice::Button(shown, key.data)).collect();
        }
    }
}
