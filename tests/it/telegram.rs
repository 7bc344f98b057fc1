//! The real binary against the stand-in server, when all goes well.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::support::bot::{Process, reserved_address};
use crate::support::server::{Fault, NAME, Telegram, eventually};
use crate::table::has;

const GROUP: i64 = -100;

pub fn running(settings: &[(&str, &str)]) -> (Telegram, Process, tempfile::TempDir) {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let bot = Process::start(&telegram, folder.path(), settings);
    (telegram, bot, folder)
}

#[test]
fn a_position_gets_a_card_that_buttons_and_edits_redo() {
    let (telegram, _bot, _folder) = running(&[]);
    let mut message = telegram.say(5, 5, "6:5 5:5 4:5 / 6:5 5:5 4:5");
    let card = telegram.next_in(5);
    assert_eq!(card.method, "sendphoto");
    telegram.press(&card, 5, "Как считать");
    has(telegram.next_in(5).text(), "15 × 5 = 75");
    message["text"] = "6:5 5:5 4:4 / 6:5 5:5 4:5".into();
    (0..2).for_each(|_| telegram.update("edited_message", message.clone()));
    let redone = telegram.next_in(5);
    assert_eq!(
        (redone.method.as_str(), &redone.fields["message_id"]),
        ("editmessagemedia", &card.result["message_id"])
    );
    // The second edit changes nothing, which is no reason for a new message.
    has(telegram.ask(5, 5, "/pips").text(), "у вас 71");
    has(telegram.press_data(&card, 5, "1[\"card\",\"forged\"]").text(), "устарела");
    assert_eq!(telegram.expect(|call| call.method == "setmycommands").fields["commands"][0]["command"], "game");
}

#[test]
fn every_command_gives_what_telegram_accepts() {
    let (telegram, _bot, _folder) = running(&[("PIPBOT_EDITOR_URL", "https://example.org/editor.html")]);
    let commands = [
        "/start",
        "/help",
        "/new",
        "/pips",
        "/cube",
        "/count",
        "/count zones",
        "/move",
        "/move 11",
        "/board",
        "/share",
        "/play 24/23(2) 6/5(2)",
        "/undo",
        "/block 9:14 1 / 20 19 18 17 16 15 4 3:2 2:3 1:3 длинные",
        "/editor",
        "/learn",
        "/learn 12",
        "/learn 19",
        "/train",
        "1",
        "/stats",
        "/quiz",
        "/daily",
        "/top",
        "/export",
        "/settings",
        "<b>&",
        "/forget",
    ];
    commands.into_iter().for_each(|command| drop(telegram.say(5, 5, command)));
    let answers: Vec<_> = std::iter::repeat_with(|| telegram.next_in(5).text())
        .take_while(|text| !text.contains("Стереть все"))
        .collect();
    assert!(answers.len() >= commands.len() - 1 && !answers.concat().contains("сбой"), "{answers:#?}");
    telegram.post(5, 5, json!({"voice": {"file_id": "f", "file_unique_id": "u", "duration": 1}}));
    has(telegram.next_in(5).text(), "Я понимаю текст, фото");
}

#[test]
fn a_group_is_answered_only_when_it_asks_and_in_its_topic() {
    let (telegram, _bot, _folder) = running(&[]);
    ["92 100", "/pips@other_bot 92 100", "/weather"].into_iter().for_each(|talk| drop(telegram.say(GROUP, 5, talk)));
    let text = format!("/PIPS@{}\n70 80", NAME.to_uppercase());
    let question = telegram.post(GROUP, 5, json!({"text": text, "message_thread_id": 9, "is_topic_message": true}));
    let card = telegram.next_in(GROUP);
    has(card.text(), "у вас 70");
    assert_eq!(
        (&card.fields["message_thread_id"], &card.fields["reply_parameters"]["message_id"]),
        (&json!(9), &question["message_id"])
    );
    // Once this is answered, the bot has stored what the card stands for.
    telegram.ask(GROUP, 7, "/pips 50 60");
    telegram.post(GROUP, 6, json!({"text": "дабл?", "message_thread_id": 3, "reply_to_message": card.result}));
    let answer = telegram.next_in(GROUP);
    has(answer.text(), "у вас 70");
    assert!(answer.fields["message_thread_id"].is_null());
}

#[test]
fn an_anonymous_admin_may_change_settings_and_is_never_ranked() {
    let (telegram, _bot, _folder) = running(&[]);
    let group = json!({"id": GROUP, "type": "supergroup", "title": "Club"});
    // The binary has the real clock, so the hour is one that cannot strike during the test.
    let hour = (Timestamp::now() + SignedDuration::from_hours(12)).in_tz("Europe/Moscow").unwrap().hour();
    telegram.post(GROUP, 1_087_968_824, json!({"text": format!("/daily {hour:02}:00"), "sender_chat": group}));
    has(telegram.next_in(GROUP).text(), &format!("выходит в {hour:02}:00"));
    telegram.ask(GROUP, 5, "/quiz");
    let poll = telegram.next_in(GROUP);
    let stand_in = json!({"id": 136_817_688, "is_bot": true, "first_name": "Channel"});
    telegram.update(
        "poll_answer",
        json!({"poll_id": poll.result["poll"]["id"], "voter_chat": group, "user": stand_in, "option_ids": [0]}),
    );
    telegram.vote(&poll, 5, true);
    let top = telegram.ask(GROUP, 5, "/top all").text();
    assert!(top.contains("1. Player5") && !top.contains("2. "), "{top}");
}

#[test]
fn inline_mode_answers_the_last_keystroke_only() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    ["9", "92", "92 1", "92 100"].into_iter().for_each(|text| telegram.type_inline(5, text, text));
    let _bot = Process::start(&telegram, folder.path(), &[]);
    let answer = telegram.expect(|call| call.method == "answerinlinequery");
    assert_eq!(answer.fields["inline_query_id"], "92 100");
    has(answer.fields["results"][0]["title"].to_string(), "у вас 92");
    has(answer.fields["results"][1]["title"].to_string(), "Дабл, тейк");
}

#[test]
fn what_the_editor_sends_is_checked_like_typed_text() {
    let (telegram, _bot, _folder) = running(&[]);
    telegram.post(5, 5, json!({"web_app_data": {"data": "6:16 / 6:2", "button_text": "x"}}));
    has(telegram.next_in(5).text(), "не больше 15");
}

#[test]
fn a_flood_gets_one_notice_and_others_their_answers() {
    let (telegram, _bot, _folder) = running(&[]);
    (0..40).for_each(|_| drop(telegram.say(GROUP, 5, "/help")));
    telegram.say(GROUP, 6, "/pips 70 80");
    let answers: Vec<_> = std::iter::repeat_with(|| telegram.next_in(GROUP).text())
        .take_while(|text| !text.contains("у вас 70"))
        .collect();
    assert_eq!((answers.len(), answers.iter().filter(|text| text.contains("Не успеваю")).count()), (11, 1));
}

#[test]
fn a_private_installation_serves_only_its_club() {
    let (telegram, _bot, _folder) = running(&[("PIPBOT_ALLOWED_CHATS", "5, -100")]);
    has(telegram.ask(6, 6, "92 100").text(), "номер чата: 6");
    has(telegram.ask(GROUP, 6, "/pips 92 100").text(), "у вас 92");
}

#[test]
fn a_webhook_takes_only_updates_with_its_secret_and_each_once() {
    let address = reserved_address();
    let settings = [
        ("PIPBOT_WEBHOOK_URL", "https://example.org/hook"),
        ("PIPBOT_WEBHOOK_SECRET", "s3cret"),
        ("PIPBOT_WEBHOOK_LISTEN", &address),
    ];
    let (telegram, _bot, _folder) = running(&settings);
    assert_eq!(telegram.expect(|call| call.method == "setwebhook").fields["secret_token"], "s3cret");
    let update = |id: u32, text: &str| {
        json!({"update_id": id, "message": telegram.message(5, 5, json!({"text": text}))}).to_string()
    };
    let post = |secret: &str, body: &str| {
        let (mut stream, mut answer) = (eventually(|| TcpStream::connect(&address).ok()), String::new());
        let head = format!(
            "POST /hook HTTP/1.0\r\nX-Telegram-Bot-Api-Secret-Token: {secret}\r\nContent-Length: {}",
            body.len()
        );
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut answer).unwrap();
        answer[9..12].to_owned()
    };
    let (first, second) = (update(2, "70 80"), update(3, "50 60"));
    let statuses = [
        post("s3creT", &update(1, "10 20")),
        post("s3cret", "{"),
        post("s3cret", &first),
        post("s3cret", &first),
        post("s3cret", &second),
    ];
    assert_eq!(statuses, ["401", "400", "200", "200", "200"]);
    has(telegram.next_in(5).text(), "у вас 70");
    has(telegram.next_in(5).text(), "у вас 50");
}

/// A proxy that takes every connection to the stand-in. Returns its address.
fn proxy(telegram: &Telegram, socks: bool) -> String {
    let (listener, target) = (TcpListener::bind("127.0.0.1:0").unwrap(), telegram.url.replace("http://", ""));
    let address = format!("{}://{}", if socks { "socks5" } else { "http" }, listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for mut client in listener.incoming().flatten() {
            if socks {
                // The greeting and a request for an IPv4 address, each with its "go ahead".
                for (length, answer) in [(3, &[5, 0][..]), (10, &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])] {
                    client.read_exact(&mut vec![0; length]).and_then(|()| client.write_all(answer)).unwrap();
                }
            }
            let server = TcpStream::connect(&target).unwrap();
            for (mut from, mut to) in [(client.try_clone().unwrap(), server.try_clone().unwrap()), (server, client)] {
                std::thread::spawn(move || std::io::copy(&mut from, &mut to));
            }
        }
    });
    address
}

#[test]
fn http_and_socks_proxies_carry_the_calls() {
    for socks in [false, true] {
        let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
        // Nothing listens at this address, so only the proxy leads to the stand-in.
        let _bot = Process::start(
            &telegram,
            folder.path(),
            &[("TELOXIDE_API_URL", "http://127.0.0.1:9"), ("TELOXIDE_PROXY", &proxy(&telegram, socks))],
        );
        has(telegram.ask(5, 5, "92 100").text(), "у вас 92");
    }
}

#[test]
fn fields_that_teloxide_cannot_read_cost_no_message() {
    let (telegram, _bot, _folder) = running(&[]);
    let entities = json!([{"type": "not_yet_invented", "offset": 0, "length": 2}]);
    let quoted = telegram.message(5, 6, json!({"text": "40 50", "entities": entities}));
    let mut document = telegram.document("notes.txt", b"");
    document["mime_type"] = "no type".into();
    let quote = json!({"text": "40", "position": 0, "entities": entities});
    let messages = [
        (json!({"text": "/pips", "reply_to_message": quoted, "quote": quote}), "у вас 40"),
        (json!({"text": "50 60", "forward_origin": {"type": "not_yet_invented"}}), "у вас 50"),
        (json!({"text": "60 70", "reply_markup": {"inline_keyboard": [[{"text": "a", "new": 1}]]}}), "у вас 60"),
        (json!({"caption": "6:2 / 5:2", "caption_entities": entities, "not_yet_invented": {}}), "у вас 12"),
        (json!({"caption": "/settings", "document": document}), "Настройки"),
    ];
    for (message, answer) in messages {
        telegram.post(5, 5, message);
        has(telegram.next_in(5).text(), answer);
    }
}

#[test]
fn a_board_that_goes_as_text_keeps_its_cube_and_score() {
    let (telegram, _bot, _folder) = running(&[]);
    telegram.fail(|method, _| (method == "sendphoto").then_some(Fault::Error(400, "Bad Request: not enough rights")));
    let card = telegram.ask(5, 5, "6:2 / 5:2 куб 2 мой счёт 1-2 до 7").text();
    ["2O", "6:2 / 5:2 куб 2 мой счёт 1-2 до 7"].into_iter().for_each(|part| has(&card, part));
}
