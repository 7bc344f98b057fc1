//! The real binary against the stand-in for VK: what only VK has, and its settings.

use std::time::Duration;

use pipbot::internals::chat::{Attachment, AttachmentKind};
use pipbot::internals::runtime::{Fault, Platform};
use serde_json::json;

use crate::messengers::{running, start};
use crate::support::bot::pipbot;
use crate::support::messenger::Messenger;
use crate::support::server::{self, Telegram, eventually};
use crate::support::vk::{self, CHAT, COMMUNITY, NAME, Vk};
use crate::table::has;

pub fn log(folder: &tempfile::TempDir) -> String {
    std::fs::read_to_string(folder.path().join("log")).unwrap()
}

#[test]
fn the_start_button_the_menu_and_a_shared_link_stand_in_for_commands() {
    let (vk, _bot, _folder) = running::<Vk>(&[("PIPBOT_EDITOR_URL", "https://example.org/editor.html")]);
    vk.post(5, 5, json!({"text": "Начать", "payload": r#"{"command":"start"}"#}));
    has(vk.next_in(5).text, "пипы");
    let menu = vk.next_in(5).keyboard;
    let mut keys = menu["buttons"].as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    let key = &keys.find(|key| key["action"]["label"] == "Настройки").unwrap()["action"];
    vk.post(5, 5, json!({"text": key["label"], "payload": key["payload"]}));
    has(vk.next_in(5).text, "Настройки чата");
    let editor = vk.ask(5, 5, "/editor").keyboard;
    has(editor["buttons"][0][0]["action"]["link"].as_str().unwrap(), "https://example.org/editor.html");
    let shared = vk.ask(5, 5, "/share 6:2 4 / 5:2").text;
    let token = shared.split(&format!("https://vk.me/{NAME}?ref=")).nth(1).unwrap().lines().next().unwrap();
    vk.post(6, 6, json!({"text": "Начать", "payload": r#"{"command":"start"}"#, "ref": token}));
    has(vk.next_in(6).text, "у вас 16");
    // Somebody who has written before has no such button, and the parameter comes with their words.
    for text in ["70 80", "/pips"] {
        vk.post(7, 7, json!({"text": text, "ref": token}));
    }
    ["у вас 16", "у вас 70", "у вас 70"].into_iter().for_each(|words| has(vk.next_in(7).text, words));
}

#[test]
fn forwards_are_read_and_what_is_unknown_is_passed_over() {
    let (vk, _bot, _folder) = running::<Vk>(&[]);
    vk.event("wall_post_new", json!({"text": "92 100"}));
    vk.event("message_new", json!({"message": {"peer_id": "five"}}));
    vk.say(5, -COMMUNITY, "92 100");
    vk.say(CHAT, -77, "/pips 92 100");
    let strange = json!([{"type": "link", "link": {}}, {"type": "hologram"}, {"type": "photo", "photo": 1}]);
    vk.post(5, 5, json!({"text": "70 80", "attachments": strange}));
    vk.repeat_event();
    has(vk.next_in(5).text, "у вас 70");
    let forward = |text| json!([{"from_id": 9, "conversation_message_id": 3, "date": 1, "text": text}]);
    vk.post(5, 5, json!({"fwd_messages": forward("50 60")}));
    has(vk.next_in(5).text, "у вас 50");
    vk.post(5, 5, json!({"text": "/pips", "fwd_messages": forward("40 45")}));
    has(vk.next_in(5).text, "у вас 40");
    assert!(vk.is_quiet_in(CHAT));
}

#[test]
fn a_name_is_never_a_mention_and_a_deleted_question_is_still_answered() {
    let (vk, _bot, _folder) = running::<Vk>(&[]);
    vk.make_admin(1);
    vk.ask(CHAT, 1, "/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5");
    let question = vk.next_in(CHAT);
    has(vk.press(&question, 13, "75"), "Верно");
    has(vk.press(&question, 13, "75"), "уже ответили");
    let top = vk.ask(CHAT, 1, "/top all");
    has(&top.text, "Player13 [\u{2060}id1|");
    has(&top.fields["forward"], "is_reply");
    vk.fail(|_, call| call.contains_key("forward").then_some(vk::Fault::Error(921)));
    has(vk.ask(CHAT, 1, "/pips 70 80").text, "у вас 70");
}

#[test]
fn a_file_is_fetched_up_to_its_limit() {
    let vk = Vk::start();
    let platform = vk.adapter();
    let handle = vk.document("a.mat", &[7; 1000])["doc"]["url"].as_str().unwrap().to_owned();
    let file = Attachment { kind: AttachmentKind::File, handle, name: None, size: None };
    assert_eq!(vk.runtime.block_on(platform.fetch(&file, 1000)), Ok(vec![7; 1000]));
    assert_eq!(vk.runtime.block_on(platform.fetch(&file, 999)), Err(Fault::TooLarge));
}

#[test]
fn calls_of_every_kind_keep_to_one_rate() {
    let (vk, _bot, _folder) = running::<Vk>(&[("PIPBOT_SEND_LIMITS", "on")]);
    (1..=12).for_each(|person| drop(vk.say(person, person, "6:2 / 5:2")));
    (1..=12).for_each(|person| drop(vk.next_in(person)));
    // A busy machine may bunch calls on their way, but cannot make the whole take less time.
    let calls = &vk.state().calls;
    let span = calls[calls.len() - 1].duration_since(calls[0]).unsigned_abs();
    assert!(calls.len() > 36 && span > Duration::from_millis(50) * (calls.len() as u32 - 4), "{span:?}");
}

#[test]
fn check_says_what_to_switch_on() {
    let vk = Vk::start();
    let folder = tempfile::tempdir().unwrap();
    let check = |token: &str| {
        let mut command = pipbot(folder.path());
        let output = command.envs(vk.settings()).env("PIPBOT_VK_TOKEN", token).arg("check").output().unwrap();
        let lines = String::from_utf8(output.stdout).unwrap();
        assert_eq!(output.status.success(), !lines.contains('✗'), "{lines}");
        lines
    };
    has(check(vk::TOKEN), "✓ Права ключа и Long Poll в порядке");
    has(check("vk1.a.wrong"), "✗ ВКонтакте не принял ключ");
    has(check("https://vk.com/#access_token=1"), "✗ Неверная настройка PIPBOT_VK_TOKEN: нужен ключ");
    vk.state().rights.retain(|&right| right != "photos");
    vk.state().long_poll = json!({"is_enabled": false, "api_version": "5.50", "events": {"message_event": 0}});
    let lines = check(vk::TOKEN);
    ["к фотографиям", "Long Poll выключен", "(5.50)", "message_event"].into_iter().for_each(|flaw| has(&lines, flaw));
    vk.state().rights.clear();
    has(check(vk::TOKEN), "к управлению сообществом");
}

#[test]
fn both_messengers_share_a_database_but_no_person_and_no_place_in_the_allow_list() {
    let telegram = Telegram::start();
    let allowed = [("PIPBOT_ALLOWED_CHATS", "5, 6, VK:5, vk:2000000001")];
    let (vk, _bot, _folder) = running::<Vk>(&[&telegram.settings()[..], &allowed].concat());
    telegram.ask(5, 5, "70 80");
    vk.ask(5, 5, "50 60");
    has(telegram.ask(5, 5, "/pips").text(), "у вас 70");
    has(vk.ask(5, 5, "/pips").text, "у вас 50");
    has(vk.ask(CHAT, 5, "/pips 55 60").text, "у вас 55");
    has(vk.ask(6, 6, "50 60").text, "vk:6");
}

#[test]
fn a_messenger_that_hangs_or_rejects_its_token_holds_up_no_other() {
    let telegram = Telegram::start();
    telegram.fail(|_, _| Some(server::Fault::Hang));
    let (vk, bot, folder) = running::<Vk>(&telegram.settings());
    has(vk.ask(5, 5, "70 80").text, "у вас 70");
    assert!(bot.terminate().success());
    telegram.fail(|_, _| None);
    let wrong = [("PIPBOT_VK_TOKEN", "wrong"), ("PIPBOT_VK_API_URL", &vk.url)];
    let bot = start(&telegram, folder.path(), &wrong);
    eventually(|| log(&folder).contains("ВКонтакте не принял ключ").then_some(()));
    has(telegram.ask(5, 5, "50 60").text(), "у вас 50");
    assert!(bot.terminate().success());
    let alone = pipbot(folder.path()).envs(wrong).output().unwrap();
    assert_eq!((alone.status.code(), String::from_utf8(alone.stderr).unwrap().lines().count()), (Some(1), 1));
}
