//! Channels, and many people on buttons at once.

use serde_json::json;

use crate::month::{ADMIN, GROUP, club, key, until_buttons};
use crate::support::bot::InProcess;
use crate::support::server::{CHANNEL, Call, Telegram, chat};
use crate::table::has;

fn running() -> (InProcess, Telegram, tempfile::TempDir) {
    let (telegram, folder) = club("2027-03-01T06:00Z".parse().unwrap());
    (InProcess::start(&telegram, folder.path()), telegram, folder)
}

/// The daily quiz of an evening in March, and what came before it.
fn evening(bot: &InProcess, telegram: &Telegram, chat: i64, day: u8) -> (String, Call) {
    bot.settle(telegram);
    telegram.core.clock.set(format!("2027-03-{day:02}T16:00Z").parse().unwrap());
    let posted = until_buttons(telegram, chat);
    bot.settle(telegram);
    posted
}

#[test]
fn a_channels_readers_get_only_toasts_and_its_admins_run_it() {
    let (bot, telegram, _folder) = running();
    telegram.membership(CHANNEL, true);
    has(telegram.next_in(ADMIN).text(), "Я в канале «News»");
    telegram.publish("Спросите @pip_test_bot: 92 100");
    telegram.publish("/daily пипы в 7 вечера");
    let panel = telegram.next_in(CHANNEL);
    has(panel.text(), "19:00");
    assert!(!panel.fields["reply_markup"].to_string().contains("daily"));
    has(telegram.press_data(&panel, 4, r#"1"quiz""#).text(), "только админ");
    telegram.publish("/club");
    let claim = telegram.next_in(CHANNEL);
    has(telegram.press(&claim, 4, "админ").text(), "только админ");
    telegram.core.state().admins.push(9);
    has(telegram.press(&claim, 9, "админ").text(), "в личку");
    has(telegram.ask(9, 9, "мой канал").text(), "Клуб «News»\nЗадача дня выходит в 19:00");
    telegram.core.state().admins.pop();
    has(telegram.ask(9, 9, "/club выкл").text(), "Не вижу вас среди админов");

    let (_, quiz) = evening(&bot, &telegram, CHANNEL, 1);
    let right = key(&bot, &quiz, true);
    let copy =
        telegram.message(GROUP, 4, json!({"text": "…", "is_automatic_forward": true, "sender_chat": chat(CHANNEL)}));
    has(telegram.press_on(&copy, 6, &right).text(), "копия");
    (0..30).for_each(|_| drop(telegram.press_data(&quiz, 4, &right)));
    telegram.post(GROUP, 4, json!({"text": "/top", "is_automatic_forward": true, "sender_chat": chat(CHANNEL)}));
    bot.settle(&telegram);
    assert!(telegram.is_quiet_in(CHANNEL) && telegram.is_quiet_in(GROUP));

    telegram.core.clock.set("2027-03-02T16:00Z".parse().unwrap());
    let answer = telegram.next_in(CHANNEL);
    has(answer.text(), "Верно ответили 1 из 1: Player4.");
    has(telegram.press(&answer, 4, "Моё место").text(), "Неделя: 1-е место из 1, 10 очков");
    has(telegram.press(&answer, 6, "Моё место").text(), "Неделя: ответов нет");
}

#[test]
fn five_hundred_presses_at_once_are_each_answered_and_counted_and_put_nothing_into_the_group() {
    let (bot, telegram, _folder) = running();
    telegram.ask(GROUP, ADMIN, "/daily 19:00 пипы кнопками");
    let (_, quiz) = evening(&bot, &telegram, GROUP, 1);
    let keys = [true, false].map(|right| key(&bot, &quiz, right));
    let press = |person: usize| telegram.start_press(&quiz.result, 1000 + person as i64, &keys[person % 2]);
    let presses: Vec<_> = (0..500).map(press).collect();
    for (press, verdict) in presses.iter().zip(["Верно", "Неверно"].iter().cycle()) {
        has(telegram.expect(|call| call.fields["callback_query_id"] == **press).text(), verdict);
    }
    assert!(telegram.is_quiet_in(GROUP));
    has(evening(&bot, &telegram, GROUP, 2).0, "Верно ответили 250 из 500");
}
