//! Whole matches between two people, with the real binary and its own dice, through the stand-ins, and with kills.

use nardy::Action;
use pipbot::internals::store::Store;
use regex::Regex;
use serde_json::{Value, json};

use super::{ANNA, BORIS, GROUP};
use crate::game::matches::{rolls, sha256};
use crate::support::bot::{Process, own_id};
use crate::support::messenger::Messenger;
use crate::support::server::{Telegram, eventually};
use crate::support::vk::Vk;

/// The bot is killed at every so many presses, which also keeps tireless players within the limit on messages.
const LIFE: usize = 40;
const SEED: &str = "Ключ для проверки бросков";

/// One of the bot's messages, with what it takes to press its first button.
struct Received {
    text: String,
    first_label: String,
    message: Value,
    data: Value,
}

/// A player's messenger. No call waits for the bot, whose answer to a press may be lost in a kill.
trait Phone {
    fn receive(&self, person: i64) -> Option<Received>;
    fn press_first(&self, person: i64, on: &Received);
}

impl Phone for Telegram {
    fn receive(&self, person: i64) -> Option<Received> {
        let call = (!self.is_quiet_in(person)).then(|| self.next_in(person))?;
        let key = &call.fields["reply_markup"]["inline_keyboard"][0][0];
        let first_label = key["text"].as_str().unwrap_or_default().to_owned();
        Some(Received { text: call.text(), first_label, data: key["callback_data"].clone(), message: call.result })
    }

    fn press_first(&self, person: i64, on: &Received) {
        self.start_press(&on.message, person, on.data.as_str().unwrap());
    }
}

impl Phone for Vk {
    fn receive(&self, person: i64) -> Option<Received> {
        let post = (!self.is_quiet_in(person)).then(|| self.next_in(person))?;
        let (first_label, payload) = post.keys().concat().into_iter().next().unwrap_or_default();
        let data = serde_json::from_str(&payload).unwrap_or_default();
        Some(Received { text: post.text, first_label, message: post.id.into(), data })
    }

    fn press_first(&self, person: i64, on: &Received) {
        self.start_press(person, on.message.as_i64().unwrap(), person, &on.data);
    }
}

/// Has each player press the first button of every new board until both have their reviews. Returns the bot and the
/// seed, which neither player has seen before the end.
fn play_out(phones: [(&dyn Phone, i64); 2], mut bot: Process, restart: impl Fn() -> Process) -> (Process, String) {
    let mut texts: [Vec<String>; 2] = Default::default();
    let mut last_pressed = [Value::Null, Value::Null];
    let mut presses = 0;
    let has_review = |texts: &Vec<String>| texts.iter().any(|text| text.contains("У соперника — "));
    while !texts.iter().all(has_review) {
        let (side, received) =
            eventually(|| (0..2).find_map(|side| Some((side, phones[side].0.receive(phones[side].1)?))));
        texts[side].push(received.text.clone());
        let is_over = texts[side].iter().any(|text| text.contains(SEED));
        // What was being sent at a kill may come twice.
        if is_over
            || received.data.is_null()
            || received.first_label == "Обновить"
            || received.data == last_pressed[side]
        {
            continue;
        }
        phones[side].0.press_first(phones[side].1, &received);
        last_pressed[side] = received.data;
        presses += 1;
        if presses % LIFE == 5 {
            drop(bot);
            bot = restart();
        }
    }
    let seeds = texts.each_ref().map(|texts| {
        let end = texts.iter().position(|text| text.contains(SEED)).unwrap();
        assert!(texts[end].contains("Матч"), "{}", texts[end]);
        let seed = Regex::new("бросков: ([0-9a-f]{32})").unwrap().captures(&texts[end]).unwrap()[1].to_owned();
        let before = texts[..end].concat();
        assert!(before.contains(&sha256(&seed)) && !before.contains(&seed));
        seed
    });
    assert!(presses > LIFE && seeds[0] == seeds[1]);
    (bot, seeds[0].clone())
}

/// Asserts that Anna's one duel was played with the seed's rolls, and has counted once for both players.
fn check_stored(store: &Store, seed: &str) {
    let anna = store.write(|db| own_id(db, ANNA)).unwrap().person();
    let [id] = store.read(|db| db.duels_of(anna)).unwrap()[..] else { panic!("Anna has played one duel") };
    let duel = store.read(|db| db.duel(id)).unwrap().unwrap();
    for game in duel.played.log().games() {
        let roll = |step: &nardy::GameStep| if let Action::Roll(dice) = step.action { Some(dice) } else { None };
        let played: Vec<_> = game.steps().iter().filter_map(roll).collect();
        assert_eq!(played, rolls(seed, game.number).take(played.len()).collect::<Vec<_>>());
    }
    for seat in duel.seats.iter().flatten() {
        assert_eq!(store.read(|db| db.performances(seat.person)).unwrap().len(), 1);
    }
}

#[test]
fn two_members_of_a_telegram_group_play_short_backgammon() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let start = || Process::start(&telegram, folder.path(), &[]);
    let bot = start();
    telegram.ask(ANNA, ANNA, "92 100");
    telegram.post(GROUP, ANNA, json!({"text": "/duel до 1", "message_thread_id": 5, "is_topic_message": true}));
    let challenge = telegram.next_in(GROUP);
    assert!(telegram.press(&challenge, BORIS, "Принять").text().contains("откройте бота"));
    let waiting = telegram.next_in(GROUP).text();
    telegram.say(BORIS, BORIS, &format!("/start {}", waiting.rsplit_once("?start=").unwrap().1));
    assert_eq!(telegram.next_in(GROUP).result["message_id"], challenge.result["message_id"]);

    let (bot, seed) = play_out([(&telegram, ANNA), (&telegram, BORIS)], bot, start);
    let post = telegram.expect(|call| call.chat() == GROUP && call.method == "sendphoto");
    assert!(post.text().contains("Переломный момент") && telegram.is_quiet_in(GROUP), "{}", post.text());
    assert_eq!(post.fields["message_thread_id"].to_string().trim_matches('"'), "5");
    drop(bot);
    let store = Store::open(&folder.path().join("pipbot.db")).unwrap();
    check_stored(&store, &seed);
    assert_eq!(store.write(|db| db.club_results(own_id(db, GROUP)?)).unwrap().results.len(), 1);
}

#[test]
fn a_player_on_telegram_and_a_friend_on_vk_play_long_nardy() {
    let (telegram, vk) = (Telegram::start(), Vk::start());
    let folder = tempfile::tempdir().unwrap();
    let start = || Process::start(&telegram, folder.path(), &vk.settings());
    let bot = start();
    telegram.ask(ANNA, ANNA, "92 100");
    vk.settle();
    let from_vk = vk.ask(BORIS, BORIS, "/duel").text;
    assert!(from_vk.contains("?ref=duel-") && from_vk.contains("код duel-"), "{from_vk}");
    let invitation = telegram.ask(ANNA, ANNA, "/duel длинные до 1").text();
    let code = invitation.lines().find_map(|line| line.split_once("?ref=")).unwrap().1;
    vk.post(BORIS, BORIS, json!({"text": "Начать", "payload": r#"{"command":"start"}"#, "ref": code}));
    vk.press(&vk.next_in(BORIS), BORIS, "Принять");

    let (bot, seed) = play_out([(&telegram, ANNA), (&vk, BORIS)], bot, start);
    drop(bot);
    check_stored(&Store::open(&folder.path().join("pipbot.db")).unwrap(), &seed);
}
