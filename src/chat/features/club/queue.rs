//! A club's own questions: adding, listing, reordering and removing them.

use language::queue::{ItemAction, QueueRequest, QueueSubject};
use language::review::ReviewRequest;
use language::{Intent, Query};
use nardy::{Player, Rules};

use super::buttons::{self, ClubButton, ClubPage, QueueAction};
use crate::chat::core::{AttachmentKind, Button, Exchange, Next, Receipt, View, rows};
use crate::chat::services::{analyse, misreadings, positions, quizzes};
use crate::quiz::{Kind, Question};
use crate::render::{self, Doc, Page, club, t};
use crate::store::{Club, Queued, Result, ReviewId};

const MAX_QUEUE_LENGTH: usize = 50;
const MAX_COMMENT_LENGTH: usize = 300;
/// A long list is cut between its paragraphs.
const LINES_OF_A_PARAGRAPH: usize = 10;

/// Adds a position or a review's blunders, acts on one of the questions, or lists the queue.
pub fn typed(exchange: &mut Exchange, club: &Club, QueueRequest { subject, comment }: QueueRequest) -> Result<Next> {
    let language = exchange.language();
    if comment.as_ref().is_some_and(|comment| comment.chars().count() > MAX_COMMENT_LENGTH) {
        exchange.refuse(t!(language, "queue-long-comment", most = MAX_COMMENT_LENGTH));
        return Ok(Next::Done);
    }
    // What is read from a picture or a file is shown first, with a button that queues it.
    if let Some(first) = exchange.attachments().first()
        && !matches!(subject, QueueSubject::Position(_))
    {
        exchange.say(t!(language, "queue-attachment", is_picture = first.kind == AttachmentKind::Picture));
        let caption = if let QueueSubject::Unreadable { caption, .. } = &subject { caption.as_str() } else { "" };
        return match first.kind {
            AttachmentKind::Picture => Ok(Next::ReadPictures { caption: caption.to_owned() }),
            _ => Ok(Intent::Review(ReviewRequest::Last).into()),
        };
    }
    act(exchange, club, subject, comment).map(Next::from)
}

fn act(exchange: &mut Exchange, club: &Club, subject: QueueSubject, comment: Option<String>) -> Result<()> {
    let language = exchange.language();
    let note = comment.as_deref().unwrap_or_default();
    let mut queue = exchange.read(|db| db.queued(club.chat))?;
    let (place, action) = match subject {
        QueueSubject::Blunders => return add_blunders(exchange, club, None, note),
        QueueSubject::Position(reading) => {
            return add(exchange, club, reading.query, quizzes::kind_asked(&reading), note);
        }
        QueueSubject::Unreadable { error, .. } => {
            misreadings::unreadable(exchange, View::Card, &error);
            return Ok(());
        }
        QueueSubject::Item(place, action) => (place, action),
        QueueSubject::Unnamed => match positions::quoted(exchange)? {
            Some(quoted) => match queue.iter().position(|item| item.question.query == quoted) {
                Some(index) => (index + 1, ItemAction::Show),
                None => return add_shown(exchange, club, quoted, quizzes::kind_asked(&quoted.into()), note),
            },
            None if comment.is_some() => (queue.len(), ItemAction::Show),
            None => return list(exchange, club),
        },
    };
    let Some(item) = place.checked_sub(1).and_then(|index| queue.get_mut(index)) else {
        exchange.refuse(t!(language, "queue-no-such", length = queue.len()));
        return Ok(());
    };
    if let Some(comment) = comment {
        item.comment = comment;
        save(exchange, club, item.clone());
    }
    let action = match action {
        ItemAction::Show => return show(exchange, club, &queue, place - 1),
        ItemAction::Remove => QueueAction::Remove,
        ItemAction::First => QueueAction::First,
        ItemAction::Up => QueueAction::Up,
        ItemAction::Down => QueueAction::Down,
    };
    handle(exchange, club, queue[place - 1].id, action)
}

fn save(exchange: &mut Exchange, club: &Club, item: Queued) {
    let chat = club.chat;
    exchange.change(move |db| db.requeue(chat, &item));
}

/// Adds a position from a card in private. Unless it has house rules of its own, it gets the club's.
pub fn add_shown(exchange: &mut Exchange, club: &Club, query: Query, kind: Kind, comment: &str) -> Result<()> {
    let rules = exchange.bot.settings(club.chat)?.rules();
    let query = if query.subject.rules == Rules::default() { query.playing_by(rules) } else { query };
    add(exchange, club, query, kind, comment)
}

fn add(exchange: &mut Exchange, club: &Club, query: Query, kind: Kind, comment: &str) -> Result<()> {
    let language = exchange.language();
    let mut queue = exchange.read(|db| db.queued(club.chat))?;
    if queue.len() >= MAX_QUEUE_LENGTH {
        exchange.refuse(t!(language, "queue-full", most = MAX_QUEUE_LENGTH));
        return Ok(());
    }
    let Some(question) = quizzes::own_question(exchange, query, kind)? else { return Ok(()) };
    if !push(exchange, club, &mut queue, question, comment) {
        exchange.refuse(t!(language, "queue-has-it"));
        return Ok(());
    }
    show(exchange, club, &queue, queue.len() - 1)
}

/// Puts a question at the end, unless it is in the queue already or there is no room. Returns whether it did.
fn push(exchange: &mut Exchange, club: &Club, queue: &mut Vec<Queued>, question: Question, comment: &str) -> bool {
    let is_same = |item: &Queued| item.question.is_same_as(&question);
    if queue.len() >= MAX_QUEUE_LENGTH || queue.iter().any(is_same) {
        return false;
    }
    let item = Queued { id: exchange.random.u32(..), question, comment: comment.to_owned() };
    queue.push(item.clone());
    let chat = club.chat;
    exchange.change(move |db| db.enqueue(chat, &item));
    true
}

/// Queues both players' blunders from one of the person's reviews, or else their latest, the costliest first.
pub fn add_blunders(exchange: &mut Exchange, club: &Club, review: Option<ReviewId>, comment: &str) -> Result<()> {
    let language = exchange.language();
    let person = exchange.event.person;
    let found = match review.or(exchange.read(|db| db.latest_review(person))?) {
        Some(id) => analyse::review(exchange, id)?.zip(exchange.read(|db| db.takeaways(id))?),
        None => None,
    };
    let Some((stored, takeaways)) = found.filter(|(stored, _)| stored.person == person) else {
        exchange.refuse(t!(language, "queue-no-review"));
        return Ok(());
    };
    let mut queue = exchange.read(|db| db.queued(club.chat))?;
    let lessons = Player::BOTH.map(|player| &takeaways.of_player(player).questions);
    let mut added = 0_usize;
    for blunder in stored.review.mistakes(None).into_iter().filter(|mistake| mistake.turn.is_blunder()) {
        let query = blunder.turn.query.with_dark_checkers(false);
        if let Some(question) = lessons[blunder.turn.player.index()].iter().find(|question| question.query == query)
            && !analyse::is_withheld(exchange, query)?
        {
            added += usize::from(push(exchange, club, &mut queue, question.clone(), comment));
        }
    }
    let lead = t!(language, "queue-blunders", added = added, full = queue.len() >= MAX_QUEUE_LENGTH);
    show_all(exchange, club, &queue, lead);
    Ok(())
}

pub fn list(exchange: &mut Exchange, club: &Club) -> Result<()> {
    let queue = exchange.read(|db| db.queued(club.chat))?;
    show_all(exchange, club, &queue, Doc::default());
    Ok(())
}

pub fn handle(exchange: &mut Exchange, club: &Club, id: u32, action: QueueAction) -> Result<()> {
    let language = exchange.language();
    let chat = club.chat;
    let mut queue = exchange.read(|db| db.queued(chat))?;
    let Some(index) = queue.iter().position(|item| item.id == id) else {
        show_all(exchange, club, &queue, t!(language, "queue-gone"));
        return Ok(());
    };
    let mut item = queue.remove(index);
    let place = match action {
        QueueAction::Show => index,
        QueueAction::First => 0,
        QueueAction::Up => index.saturating_sub(1),
        QueueAction::Down => queue.len().min(index + 1),
        QueueAction::Ask(kind) => {
            let Some(question) = quizzes::own_question(exchange, item.question.query, kind)? else { return Ok(()) };
            item.question = question;
            save(exchange, club, item.clone());
            index
        }
        QueueAction::Remove => {
            exchange.change(move |db| db.dequeue(chat, id));
            show_all(exchange, club, &queue, t!(language, "queue-removed"));
            return Ok(());
        }
    };
    queue.insert(place, item);
    let ids: Vec<_> = queue.iter().map(|item| item.id).collect();
    exchange.change(move |db| db.reorder(chat, &ids));
    show(exchange, club, &queue, place)
}

fn show_all(exchange: &mut Exchange, club: &Club, queue: &[Queued], lead: Doc) {
    let language = exchange.language();
    let numbered = || queue.iter().zip(1_usize..);
    let line = |(item, place): (&Queued, usize)| {
        club::queued(language, place, &item.question.clone().numbered(exchange.settings.numbering), &item.comment)
    };
    let lines: Vec<_> = numbered().map(line).collect();
    let list = Doc::paragraphs(lines.chunks(LINES_OF_A_PARAGRAPH).map(|lines| Doc::lines(lines.iter().cloned())));
    let title = t!(language, "queue-title", title = club::title(language, club), length = queue.len());
    let items = numbered().map(|(item, place)| {
        Button::new(Doc::text(&place.to_string()), ClubButton(club.chat, ClubPage::Item(item.id, QueueAction::Show)))
    });
    let mut buttons = rows(items, 5);
    buttons.insert(
        0,
        vec![
            Button::new(t!(language, "key-queue-match"), ClubButton(club.chat, ClubPage::Match)),
            buttons::back(language, club.chat),
        ],
    );
    exchange.show(Doc::paragraphs([lead, title, list, t!(language, "queue-how")]), buttons, None);
}

fn show(exchange: &mut Exchange, club: &Club, queue: &[Queued], index: usize) -> Result<()> {
    let language = exchange.language();
    let Queued { id, question, comment } = &queue[index];
    let question = &question.clone().numbered(exchange.settings.numbering);
    let title = club::title(language, club);
    let heading = t!(language, "queue-item", title = title, place = index + 1, length = queue.len());
    let body = if analyse::is_withheld(exchange, question.query)? {
        t!(language, "quiz-is-open")
    } else {
        club::preview(language, question, comment)
    };
    let hint = t!(language, "queue-comment-how", place = index + 1);
    let button =
        |label: &str, action| Button::new(t!(language, label), ClubButton(club.chat, ClubPage::Item(*id, action)));
    let moves = [
        (index > 1).then(|| button("key-queue-first", QueueAction::First)),
        (index > 0).then(|| button("key-queue-up", QueueAction::Up)),
        (index + 1 < queue.len()).then(|| button("key-queue-down", QueueAction::Down)),
    ];
    let is_offered =
        |kind: &Kind| question.query.subject.dice.is_none() && (*kind == Kind::Count || question.query.may_double());
    let kinds = [Kind::Count, Kind::Double, Kind::Take].into_iter().filter(is_offered).map(|kind| {
        let callback = ClubButton(club.chat, ClubPage::Item(*id, QueueAction::Ask(kind)));
        Button::choice(render::quiz::kind_name(language, kind), kind == question.kind, callback)
    });
    let mut buttons = [rows(kinds, 3), rows(moves.into_iter().flatten(), 3)].concat();
    buttons.push(vec![
        button("key-queue-remove", QueueAction::Remove),
        Button::new(t!(language, "key-club-queue"), ClubButton(club.chat, ClubPage::Queue)),
    ]);
    let card = exchange.quiz_card(question.query);
    let picture = render::quiz::board(exchange.style(), question).picture();
    exchange.show(Page { text: Doc::paragraphs([heading, body, hint]), picture }, buttons, Some(Receipt::Card(card)));
    Ok(())
}
