//! Whole matches between two people, with the real binary and its own dice, through the stand-ins, and with kills.

use std::path::Path;

use nardy::{Action, Player};
use pipbot::internals::store::{Store, StoredDuel};
use regex::Regex;
use serde_json::{Value, json};

use super::{ANNA, BORIS, GROUP};
use crate::game::matches::{rolls, sha256};
use crate::game::{best, written};
use crate::support::bot::{Process, own_id};
use crate::support::messenger::Messenger;
use crate::support::server::{Telegram, eventually};
use crate::support::vk::Vk;

/// The bot is killed at every so many of the players' events, which also keeps them within the limit on messages.
const LIFE: usize = 25;
/// So many events are presses. The players then type good plays, which takes far fewer boards to be drawn.
const PRESSES: usize = 12;
const SEED: &str = "Ключ для проверки бросков";

/// One of the bot's messages, with what it takes to press its first button.
struct Received {
    text: String,
    message: Value,
    data: Value,
}

/// A player's messenger. No call waits for the bot, whose answer to a press may be lost in a kill.
trait Phone {
    fn receive(&self, person: i64) -> Option<Received>;
    fn press_first(&self, person: i64, on: &Received);
    fn write(&self, person: i64, text: &str);
}

impl Phone for Telegram {
    fn receive(&self, person: i64) -> Option<Received> {
        let call = (!self.is_quiet_in(person)).then(|| self.next_in(person))?;
        let key = &call.fields["reply_markup"]["inline_keyboard"][0][0];
        Some(Received { text: call.text(), data: key["callback_data"].clone(), message: call.result })
    }

    fn press_first(&self, person: i64, on: &Received) {
        self.start_press(&on.message, person, on.data.as_str().unwrap());
    }

    fn write(&self, person: i64, text: &str) {
        self.say(person, person, text);
    }
}

impl Phone for Vk {
    fn receive(&self, person: i64) -> Option<Received> {
        let post = (!self.is_quiet_in(person)).then(|| self.next_in(person))?;
        let (_, payload) = post.keys().concat().into_iter().next().unwrap_or_default();
        let data = serde_json::from_str(&payload).unwrap_or_default();
        Some(Received { text: post.text, message: post.id.into(), data })
    }

    fn press_first(&self, person: i64, on: &Received) {
        self.start_press(person, on.message.as_i64().unwrap(), person, &on.data);
    }

    fn write(&self, person: i64, text: &str) {
        self.say(person, person, text);
    }
}

fn annas_duel(store: &Store) -> StoredDuel {
    let anna = store.write(|db| own_id(db, ANNA)).unwrap().person();
    let [id] = store.read(|db| db.duels_of(anna)).unwrap()[..] else { panic!("Anna has one duel") };
    store.read(|db| db.duel(id)).unwrap().unwrap()
}

/// Has each player answer every board on which it is their turn, until both have their reviews. The challenger's phone
/// comes first. Returns the bot and the seed, which neither player has seen before the end.
fn play_out(
    phones: [(&dyn Phone, i64); 2],
    folder: &Path,
    mut bot: Process,
    restart: impl Fn() -> Process,
) -> (Process, String) {
    let store = Store::open(&folder.join("pipbot.db")).unwrap();
    let mut texts: [Vec<String>; 2] = Default::default();
    let mut answered = [Value::Null, Value::Null];
    let mut events = 0;
    let has_review = |texts: &Vec<String>| texts.iter().any(|text| text.contains("У соперника — "));
    while !texts.iter().all(has_review) {
        let receive = |side: usize| Some((side, phones[side].0.receive(phones[side].1)?));
        let (side, received) = eventually(|| (0..2).find_map(receive));
        texts[side].push(received.text.clone());
        if !received.text.contains("Ваш ход") {
            continue;
        }
        let duel = annas_duel(&store);
        let session = duel.session_of(duel.seat(Player::BOTH[side]).unwrap().person).unwrap();
        // What was being sent at a kill may come twice.
        let board = if events < PRESSES { received.data.clone() } else { session.version().into() };
        if !session.is_to_act() || board == answered[side] {
            continue;
        }
        answered[side] = board;
        let (phone, person) = phones[side];
        if events < PRESSES {
            phone.press_first(person, &received);
        } else {
            phone.write(person, &written(&session, best(&session)));
        }
        events += 1;
        if events % LIFE == 5 {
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
    assert!(events > LIFE && seeds[0] == seeds[1]);
    (bot, seeds[0].clone())
}

/// Asserts that Anna's one duel was played with the seed's rolls, and has counted once for both players.
fn check_stored(store: &Store, seed: &str) {
    let duel = annas_duel(store);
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

    let (bot, seed) = play_out([(&telegram, ANNA), (&telegram, BORIS)], folder.path(), bot, start);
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

    let (bot, seed) = play_out([(&telegram, ANNA), (&vk, BORIS)], folder.path(), bot, start);
    drop(bot);
    check_stored(&Store::open(&folder.path().join("pipbot.db")).unwrap(), &seed);
}
