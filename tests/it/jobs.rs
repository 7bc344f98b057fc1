//! Slow work, attachments, and platforms that can do less.

#[cfg(target_os = "linux")]
mod costly_picture;
mod fairness;
mod files;

use std::time::Duration;

use engine::Depth;
use language::play;
use nardy::Action;
use pipbot::internals::chat::{Attachment, AttachmentKind, Capabilities};
use pipbot::internals::game::{Aids, Seed, Session, Setup, Stop};
use pipbot::internals::platform::telegram::{self, CAPABILITIES, Route, Settings};
use pipbot::internals::runtime::{Clock, Fault, Options, Platform};
use pipbot::internals::store::PersonId;
use serde_json::json;

use crate::support::bot::{InProcess, Process};
use crate::support::server::{NAME, TOKEN, Telegram};
use crate::table::{Table, has};
use crate::telegram::running;

/// The last contact, so its games are soon over.
const QUICK: &str = "8 6:4 5:4 4:4 3:2 / 18:2 6:4 5:4 4:3 3:2";
/// Three plays are rolled out from the start, which takes many seconds.
const SLOW: &str = "старт зары 21";

#[test]
fn a_rollout_ends_with_its_margin_on_the_card() {
    let mut table = Table::private();
    table.say(QUICK);
    has(table.press("Доиграть"), "0%");
    let result = table.work();
    ["(edit)", "Доиграно партий: 144, с кубом", "±"].into_iter().for_each(|words| has(&result, words));
    has(table.press("К позиции"), "Пипы");
}

#[test]
fn jobs_are_bounded_for_each_person_and_in_all() {
    let mut table = Table::private();
    table.say(QUICK);
    table.press("Ещё");
    let key = table.keys.iter().find(|key| key.label == "Доиграть").unwrap().clone();
    (0..3).for_each(|_| has(table.press_key(&key), "0%"));
    has(table.press_key(&key), "Дождитесь");
    has(table.press("Отменить"), "Отменено");
    has(table.press_key(&key), "через пару минут");
    for person in 10..18 {
        table.person = PersonId(person);
        has(table.press_key(&key), "0%");
    }
    has(table.press_key(&key), "большая очередь");
}

#[test]
fn a_job_is_cancelled_only_by_its_owner_and_goes_with_their_data() {
    let mut table = Table::group();
    table.say(&format!("/cube {QUICK}"));
    table.press("Доиграть");
    let owner = std::mem::replace(&mut table.person, PersonId(8));
    has(table.press("Отменить"), "только тот");
    assert_eq!(table.jobs().len(), 1);
    table.person = owner;
    let cancel = table.keys[0].clone();
    table.say("/forget");
    table.press("стереть");
    assert_eq!(table.jobs(), []);
    has(table.press_key(&cancel), "уже закончилось");
}

#[test]
fn a_running_job_holds_up_no_question_and_makes_way_when_cancelled() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    let card = telegram.ask(5, 5, SLOW);
    telegram.press(&card, 5, "Доиграть");
    let line = telegram.next_in(5);
    telegram.say(5, 5, "70 80");
    telegram.expect(|call| call.text().contains("у вас 70"));
    telegram.expect(|call| call.text().contains("Доигрываю") && !call.text().contains(" 0%"));
    telegram.press(&line, 5, "Отменить");
    telegram.press(&telegram.ask(6, 6, QUICK), 6, "Доиграть");
    bot.settle(&telegram);
    let last_in = |chat| telegram.core.state().calls.iter().rfind(|call| call.chat() == chat).unwrap().text();
    has(last_in(5), "Отменено");
    has(last_in(6), "Доиграно");
}

#[test]
fn a_job_outlives_a_kill() {
    let (telegram, bot, folder) = running(&[]);
    telegram.press(&telegram.ask(5, 5, QUICK), 5, "Доиграть");
    drop(bot);
    let _bot = Process::start(&telegram, folder.path(), &[]);
    telegram.expect(|call| call.text().contains("Доиграно"));
}

#[test]
fn words_beside_an_attachment_are_never_about_an_earlier_position() {
    let (telegram, _bot, _folder) = running(&[]);
    telegram.ask(5, 5, "92 100");
    let photo = telegram.message(5, 5, json!({"photo": telegram.photo(b"not a picture")}));
    let messages = [
        (json!({"caption": "дабл?", "photo": photo["photo"]}), "читаю JPEG"),
        (json!({"caption": "/cube", "document": telegram.document("board.png", b"not a picture")}), "читаю JPEG"),
        (json!({"caption": "дабл?", "video": {"file_id": "v"}}), "Я понимаю текст, фото"),
        (json!({"text": "/cube", "reply_to_message": photo}), "читаю JPEG"),
    ];
    for (message, refusal) in messages {
        telegram.post(5, 5, message.clone());
        let answer = telegram.expect(|call| call.chat() == 5 && !call.text().contains('▱')).text();
        assert!(answer.contains(refusal) && !answer.contains("Дабл"), "{message}: {answer}");
    }
}

#[test]
fn a_caption_that_needs_no_attachment_is_answered_as_text() {
    let mut table = Table::private();
    has(table.attach(AttachmentKind::Picture, "board.png", b"", "6:2 / 5:2"), "у вас 12");
    has(table.attach(AttachmentKind::File, "notes.txt", b"", "/settings"), "Настройки");
}

#[test]
fn each_picture_of_an_album_is_answered_though_only_one_part_asks() {
    const GROUP: i64 = -100;
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    for caption in [None, Some(format!("@{NAME} дабл?")), None] {
        telegram.post(GROUP, 5, json!({"media_group_id": "1", "caption": caption, "photo": telegram.photo(b"x")}));
    }
    let bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    bot.settle(&telegram);
    let calls = &telegram.core.state().calls;
    assert_eq!(calls.iter().filter(|call| call.method.starts_with("send")).count(), 3);
}

#[test]
fn a_download_stops_at_the_limit_whatever_size_was_declared() {
    let stand_in = Telegram::start();
    let api_url = stand_in.url.parse().ok();
    let timeout = Duration::from_secs(30);
    let route = Route { token: TOKEN.to_owned(), api_url, proxy: None, authorities: Vec::new(), timeout };
    let platform = telegram::Telegram::new(Settings { route, webhook: None, limits_sends: false }, Clock::default());
    let platform = platform.unwrap();
    let handle = stand_in.document("a.mat", &[7; 1000])["file_id"].as_str().unwrap().to_owned();
    let file = Attachment { kind: AttachmentKind::File, handle, name: None, size: Some(1) };
    let threads = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    assert_eq!(threads.block_on(platform.fetch(&file, 1000)), Ok(vec![7; 1000]));
    assert_eq!(threads.block_on(platform.fetch(&file, 999)), Err(Fault::TooLarge));
}

#[test]
fn a_platform_without_polls_edits_or_room_for_keys_gets_forms_that_it_has() {
    let mut table = Table::with(Capabilities { polls: false, edits: false, max_buttons: 10, ..CAPABILITIES });
    table.say("/settings");
    assert!(table.keys.len() <= 10);
    assert!(!table.press("Русский").contains("(edit)"));
    has(&table.transcript, "[✓ Короткие");
    assert!(!table.say("/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5").contains("(poll)"));
    has(table.press("75"), "Верно");
    has(table.wait(1), "Ответ: 75");
}

#[test]
fn a_grade_that_is_kept_is_made_at_full_depth_whatever_the_load() {
    let setup = Setup { has_cube: false, ..Setup::default() };
    let session = Session::new(setup, Aids { tutor: true, ..Aids::default() }, Seed::of([1; 16]), Depth::Plies(0));
    let state = session.state();
    let worst = engine::rank_plays(state.situation(), state.dice().unwrap(), Depth::Plies(0)).pop().unwrap().play;
    let loss_at = |depth| engine::grade_quickly(state, Action::Play(worst), depth).unwrap().loss;
    assert_ne!(loss_at(Depth::Full), loss_at(Depth::Plies(0)));
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.store.write(|db| db.save_session(table.person, &session)).unwrap();
    table.say("/game");
    table.say(&play::text(&worst, session.query_of(state, language::Numbering::Own), ["бар", "выброс"]));
    let stored = table.store.read(|db| db.session(table.person)).unwrap().unwrap();
    let Some(Stop::Mistake { loss, .. }) = stored.stop() else { panic!("{}", table.transcript) };
    assert_eq!(*loss, loss_at(Depth::Full));
}
