//! Replies as printed text. Buttons and the options of a poll are numbered.

use std::io::{self, Write};

use serde::Serialize;

use super::files;
use crate::chat::{Button, Delivered, OutcomeKind, Post, Reply, SentMessage};
use crate::render::{Language, t};
use crate::store::MessageId;

#[derive(Clone)]
pub enum Choice {
    Button(SentMessage, String),
    Option { poll: String, place: u8, text: String },
}

/// What `pipbot chat --json` prints for one line of input.
#[derive(Default, Serialize)]
struct Report {
    outcome: OutcomeKind,
    text: String,
    buttons: Vec<String>,
    query: Option<String>,
}

pub struct Screen {
    /// With `--json`, what has been shown since the last object was printed.
    report: Option<Report>,
    language: Language,
    messages: i32,
    /// The buttons or the poll options of the latest message that had any.
    choices: Vec<Choice>,
    /// Nobody reads the output any more.
    pub is_closed: bool,
}

impl Screen {
    pub fn new(language: Language, as_json: bool) -> Self {
        Self { report: as_json.then(Report::default), language, messages: 0, choices: Vec::new(), is_closed: false }
    }

    pub fn print(&mut self, text: &str) {
        match &mut self.report {
            Some(report) => report.text += &format!("{text}\n\n"),
            None => self.is_closed |= writeln!(io::stdout(), "{text}\n").is_err(),
        }
    }

    pub fn is_json(&self) -> bool {
        self.report.is_some()
    }

    pub fn note_outcome(&mut self, kind: OutcomeKind) {
        if let Some(report) = &mut self.report {
            report.outcome = kind;
        }
    }

    pub fn print_report(&mut self, query: Option<String>) {
        let Some(report) = self.report.as_mut().map(std::mem::take) else { return };
        let report = Report { text: report.text.trim().to_owned(), query, ..report };
        self.is_closed |= writeln!(io::stdout(), "{}", serde_json::json!(report)).is_err();
    }

    pub fn next_id(&mut self) -> MessageId {
        self.messages += 1;
        MessageId(self.messages)
    }

    /// The choice with this number, or else the option with these words. A poll is answered once.
    pub fn choose(&mut self, number: Option<usize>, words: &str) -> Option<Choice> {
        let choice = match number {
            Some(number) => self.choices.get(number.wrapping_sub(1)),
            None => self.choices.iter().find(|choice| matches!(choice, Choice::Option { text, .. } if text == words)),
        };
        let choice = choice.cloned();
        if matches!(choice, Some(Choice::Option { .. })) {
            self.choices.clear();
        }
        choice
    }

    /// An edit is printed anew, under the number of the message that it changes.
    pub fn show(&mut self, serial: i64, reply: &Reply) -> Delivered {
        let id = if let Reply::Edit { on, .. } = reply { on.id } else { self.next_id() };
        let mut delivered = Delivered { message: SentMessage { id, has_picture: false }, poll: None };
        match reply {
            Reply::Send { post, .. } | Reply::Edit { post, .. } => {
                delivered.message.has_picture = post.picture.is_some();
                self.post(post, delivered.message);
            }
            Reply::Poll { question, options, .. } => {
                let poll = format!("terminal-{serial}");
                let listed: Vec<_> =
                    options.iter().zip(1..).map(|(text, number)| format!("[#{number} {text}]")).collect();
                if let Some(report) = &mut self.report {
                    report.buttons.clone_from(options);
                    self.print(question);
                } else {
                    self.print(&format!("{question}\n{}", listed.join(" ")));
                }
                let choice =
                    |(place, text): (u8, &String)| Choice::Option { poll: poll.clone(), place, text: text.clone() };
                self.choices = (0..).zip(options).map(choice).collect();
                delivered.poll = Some(poll);
            }
            Reply::File { name, content, caption, .. } => {
                self.print(&format!("{}\n{}", caption.plain(), self.file(name, content)))
            }
            Reply::Editor { url, .. } => self.print(url),
            Reply::ClosePoll(_) => {}
        }
        delivered
    }

    /// A page is saved, to be opened in a browser. Any other file is text, and is printed.
    fn file(&self, name: &str, content: &str) -> String {
        if !name.ends_with(".html") {
            return content.trim_start_matches('\u{feff}').trim_end().to_owned();
        }
        match files::save(name, content) {
            Ok(path) => path.display().to_string(),
            Err(error) => t!(self.language, "cannot-write", path = name, why = error.to_string()).plain(),
        }
    }

    fn post(&mut self, Post { text, picture, buttons }: &Post, message: SentMessage) {
        if !buttons.is_empty() {
            self.choices =
                buttons.iter().flatten().map(|button| Choice::Button(message, button.data.clone())).collect();
        }
        if let Some(report) = &mut self.report {
            if !buttons.is_empty() {
                report.buttons = buttons.iter().flatten().map(|button| button.label.clone()).collect();
            }
            return self.print(&text.plain());
        }
        let mut numbers = 1..;
        let mut row = |row: &Vec<Button>| {
            let numbered = row.iter().zip(&mut numbers).map(|(button, number)| format!("[#{number} {}]", button.label));
            numbered.collect::<Vec<_>>().join(" ")
        };
        let parts = [
            picture.as_ref().map(|picture| picture.text.clone()).unwrap_or_default(),
            text.plain(),
            buttons.iter().map(&mut row).collect::<Vec<_>>().join("\n"),
        ];
        self.print(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n"));
    }
}
