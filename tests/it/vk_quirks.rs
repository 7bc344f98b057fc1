//! The bot against the stand-in for VK, when VK behaves as its users report and not as its schema says.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use jiff::SignedDuration;
use pipbot::internals::runtime::Clock;
use serde_json::{Value, json};

use crate::messengers::running;
use crate::support::bot::{InProcess, pipbot};
use crate::support::messenger::Messenger;
use crate::support::server::{self, Telegram, eventually};
use crate::support::tls;
use crate::support::vk::{CHAT, Fault, NAME, Post, TOKEN, Vk};
use crate::table::has;
use crate::vk::log;
use crate::vk_faults::script;

const RACE: &str = "6:2 / 5:2";
const QUIZ: &str = "6:5 5:5 4:5 / 13:5 6:5 5:5";

/// The bot on a clock that moves only when it is set, and on which every wait is short.
pub fn on_a_stopped_clock() -> (Vk, InProcess, tempfile::TempDir) {
    let vk = Vk::with_clock(Clock::stopped("2027-03-01T09:00Z".parse().unwrap(), 2000));
    let folder = tempfile::tempdir().unwrap();
    let bot = InProcess::on_vk(&vk, folder.path());
    vk.settle();
    (vk, bot, folder)
}

/// Makes the upload servers of these fields fail with `fault`. Returns a count of the failures.
fn break_uploads(vk: &Vk, fields: &'static [&str], fault: fn() -> Fault) -> Arc<AtomicUsize> {
    let failures = Arc::new(AtomicUsize::new(0));
    let count = failures.clone();
    vk.fail(move |name, call| {
        (name == "upload" && fields.contains(&call["field"].as_str())).then(|| {
            count.fetch_add(1, Ordering::Relaxed);
            fault()
        })
    });
    failures
}

fn error_4606() -> Fault {
    Fault::Answer(json!({"error_code": 4606}))
}

fn check(folder: &tempfile::TempDir, settings: &[(&str, &str)]) -> String {
    let output = pipbot(folder.path()).envs(settings.iter().copied()).arg("check").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn while_photos_are_refused_a_board_goes_as_a_document() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let failures = break_uploads(&vk, &["photo"], error_4606);
    for person in [5, 6] {
        let card = vk.ask(person, person, RACE);
        assert!(card.attachment.starts_with("doc") && card.file.contains("PNG"), "{card:?}");
        assert_eq!(failures.load(Ordering::Relaxed), 3);
    }
    vk.fail(|_, _| None);
    vk.core.clock.set(vk.core.clock.now() + SignedDuration::from_mins(6));
    assert!(vk.ask(7, 7, RACE).attachment.starts_with("photo"));
}

#[test]
fn with_no_upload_at_all_a_quiz_gives_its_position_in_a_line_and_the_log_and_check_give_the_code() {
    let (vk, _bot, folder) = running::<Vk>(&[]);
    break_uploads(&vk, &["photo", "file"], error_4606);
    let board = vk.ask(5, 5, &format!("/quiz {QUIZ}"));
    has(&board.text, &format!("Позиция (слева — Белые): {QUIZ}"));
    has(vk.next_in(5).text, "пипов у белых");
    has(vk.ask(5, 5, "6:2 / 5:2 куб 2 мой счёт 1-2 до 7").text, "(слева — вы): 6:2 / 5:2 куб 2 мой счёт 1-2 до 7");
    has(log(&folder), "error 4606");
    has(
        check(&folder, &vk.settings()),
        "✗ Пробная картинка не загрузилась (the upload server answers with error 4606)",
    );
}

#[test]
fn uploads_are_paused_after_quick_failures() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let failures = break_uploads(&vk, &["photo"], || Fault::Status(502));
    for person in [5, 6] {
        has(vk.ask(person, person, RACE).text, RACE);
        // The pause begins just after the text has gone, and so before the next reply in that chat.
        vk.ask(person, person, "70 80");
        assert_eq!(failures.load(Ordering::Relaxed), 6);
    }
}

#[test]
fn an_authority_named_for_vk_is_trusted_for_vk_alone() {
    let (vk, telegram, folder) = (Vk::start(), Telegram::start(), tempfile::tempdir().unwrap());
    let [vk_url, telegram_url] = [&vk.url, &telegram.url].map(|url| tls::in_front_of(url, &vk.runtime));
    let settings = [
        ("PIPBOT_VK_TOKEN", TOKEN),
        ("PIPBOT_VK_API_URL", &vk_url),
        ("TELOXIDE_TOKEN", server::TOKEN),
        ("TELOXIDE_API_URL", &telegram_url),
        ("PIPBOT_VK_CA_FILE", tls::AUTHORITY),
    ];
    has(check(&folder, &settings[..2]), "в PIPBOT_VK_CA_FILE. Адресу https://partners.api.vk.ru");
    let lines = check(&folder, &settings);
    has(&lines, &format!("ключ принят: @{NAME}"));
    has(&lines, "UnknownIssuer; see SSL_CERT_FILE");
}

#[test]
fn an_edit_that_gets_917_or_9_becomes_a_new_message_at_once() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    for code in [917, 9] {
        let card = vk.ask(CHAT, 5, &format!("@{NAME} {RACE}"));
        vk.fail(move |name, _| (name == "messages.edit").then_some(Fault::Error(code)));
        vk.press(&card, 5, "Как считать");
        let count = vk.next_in(CHAT);
        assert!(!count.is_edit && count.attachment.starts_with("photo"), "{code}: {count:?}");
    }
}

#[test]
fn a_message_whose_keyboard_gets_911_goes_without_it() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    vk.fail(|_, call| call.contains_key("keyboard").then_some(Fault::Error(911)));
    let card = vk.ask(5, 5, RACE);
    assert!(card.text.contains("у вас 12") && card.attachment.starts_with("photo") && card.keyboard.is_null());
}

/// Presses a button as a client with no callback buttons does.
fn post_label(vk: &Vk, on: &Post, person: i64, label: &str) {
    let (label, payload) = on.keys().concat().into_iter().find(|(words, _)| words.contains(label)).unwrap();
    let payload = json!({"command": "not_supported_button", "payload": payload}).to_string();
    vk.post(on.peer, person, json!({"text": label, "payload": payload}));
}

#[test]
fn a_client_with_no_callback_buttons_still_presses_them() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let card = vk.ask(5, 5, "6:5 5:5 4:5 / 6:5 5:5 4:5");
    // Once this is answered, the bot has learnt which message the card has become.
    vk.ask(5, 5, "/pips 50 60");
    post_label(&vk, &card, 5, "Как считать");
    let count = vk.next_in(5);
    has(&count.text, "15 × 5 = 75");
    assert!(count.is_edit && count.id == card.id);
    vk.make_admin(1);
    vk.ask(CHAT, 1, &format!("/quiz {QUIZ}"));
    post_label(&vk, &vk.next_in(CHAT), 7, "75");
    has(vk.next_in(CHAT).text, "Верно");
}

#[test]
fn a_cropped_message_and_a_size_with_src_are_read() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    vk.post(5, 5, json!({"text": "70 80", "is_cropped": 1}));
    has(vk.next_in(5).text, "у вас 70");
    let sizes = json!([{"src": vk.link(b"not a picture"), "width": 9, "height": 9}]);
    let by_src = json!({"type": "photo", "photo": {"sizes": sizes}});
    let by_url: Value = serde_json::from_str(&by_src.to_string().replace("src", "url")).unwrap();
    let answers = [(6, by_url), (7, by_src)].map(|(person, photo)| {
        vk.post(person, person, json!({"attachments": [photo]}));
        std::iter::repeat_with(|| vk.next_in(person).text).find(|text| !text.contains('▱')).unwrap()
    });
    has(&answers[0], "читаю JPEG");
    assert_eq!(answers[0], answers[1]);
}

#[test]
fn a_document_server_that_fails_once_is_tried_again() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    script(&vk, [("upload", Fault::Answer(json!({"error": "no_free_space"})))]);
    assert!(vk.ask(5, 5, "/export").attachment.starts_with("doc"));
}

#[test]
fn a_shared_link_that_is_followed_twice_is_answered_twice() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let shared = vk.ask(5, 5, "/share 6:2 4 / 5:2").text;
    let token = shared.split("?ref=").nth(1).unwrap().lines().next().unwrap();
    let follow = || {
        vk.post(6, 6, json!({"text": "70 80", "ref": token}));
        ["у вас 16", "у вас 70"].into_iter().for_each(|words| has(vk.next_in(6).text, words));
    };
    follow();
    vk.ask(6, 6, "50 60");
    follow();
    vk.core.clock.set(vk.core.clock.now() + SignedDuration::from_mins(11));
    follow();
}

#[test]
fn a_persons_token_is_named_as_the_wrong_kind() {
    let (vk, folder) = (Vk::start(), tempfile::tempdir().unwrap());
    vk.fail(|name, _| (name == "groups.getById").then_some(Fault::Error(100)));
    has(check(&folder, &vk.settings()), "нужен ключ доступа сообщества");
}

#[test]
fn a_file_for_a_chat_that_the_community_made_goes_to_the_asker() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    vk.make_admin(1);
    assert!(vk.ask(CHAT, 1, "/export").attachment.starts_with("doc"));
    vk.state().owns_chats = true;
    has(vk.ask(CHAT, 1, "/export").text, "отправил файл вам в личные");
    assert!(vk.next_in(1).attachment.starts_with("doc"));
    vk.fail(|_, call| (call.get("peer_ids").or(call.get("peer_id"))? == "1").then_some(Fault::Error(901)));
    has(vk.ask(CHAT, 1, "/export").text, "Напишите мне туда");
    break_uploads(&vk, &["photo"], error_4606);
    has(vk.ask(CHAT, 1, &format!("/pips {RACE}")).text, RACE);
}

#[test]
fn a_shared_position_has_an_id_with_no_dashes() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    has(vk.ask(5, 5, "/share старт").text, "4HPwATDgc/ABMA:");
}

#[test]
fn a_question_whose_board_cannot_go_in_any_form_is_not_asked() {
    let (vk, _bot, _folder) = on_a_stopped_clock();
    let (sender, refused) = std::sync::mpsc::channel();
    vk.fail(move |_, call| {
        let is_board = call.contains_key("attachment") || call.get("message")?.contains(QUIZ);
        is_board.then(|| sender.send(()).map(|()| Fault::Error(100)).unwrap())
    });
    vk.say(5, 5, &format!("/quiz {QUIZ}"));
    eventually(|| refused.try_recv().ok());
    has(vk.ask(5, 5, "70 80").text, "у вас 70");
}
