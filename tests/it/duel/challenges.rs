//! Making a challenge, and who may accept it.

use engine::Depth;
use nardy::Game;
use pipbot::internals::chat::{Context, Conversation, Event, EventKind, Profile, Randomness};
use pipbot::internals::platform::telegram::CAPABILITIES;
use pipbot::internals::store::{ChatId, PersonId};

use super::{ANNA, BORIS, Club, GROUP, HOUR, VERA};
use crate::table::has;

/// The parameter of the link in a message.
fn code_in(text: &str) -> String {
    regex::Regex::new("start=(duel-[0-9a-f]{12})").unwrap().captures(text).unwrap()[1].to_owned()
}

impl Club {
    fn challenge_by_reply(&mut self, author: i64, rival: i64) -> String {
        self.act(GROUP, author, |table| crate::club::results::reply(table, author, rival, "/duel"))
    }

    /// Answers some presses, each as if the others had not come yet. Returns which of the answers can be stored.
    pub(super) fn press_at_once<const N: usize>(&self, presses: [(i64, &str); N]) -> [bool; N] {
        let profile = Profile { name: String::new(), link: None, capabilities: CAPABILITIES };
        let conversation = Conversation::new(self.table.store.clone(), profile, None)
            .with_randomness(Randomness::with_seeded_secrets(0));
        let now = self.table.now;
        let outcomes = presses.map(|(person, data)| {
            let press = EventKind::Press { id: String::new(), on: None, data: data.to_owned() };
            let event = Event { person: PersonId(person), ..Event::impersonal(ChatId(person), now, press) };
            conversation.handle(&event, Context::new(now, Depth::Plies(0))).unwrap()
        });
        outcomes.map(|outcome| {
            let is_current = self.table.store.read(|db| outcome.is_current(db)).unwrap();
            if is_current {
                self.table.store.write(|db| outcome.commit(db)).unwrap();
            }
            is_current
        })
    }
}

#[test]
fn a_challenge_has_the_clubs_rules_and_its_first_button_accepts() {
    let mut club = Club::of(&[ANNA, BORIS, VERA]);
    club.table.is_admin = true;
    club.say(GROUP, ANNA, "/settings длинные");
    club.press(GROUP, ANNA, "С коксом");
    let challenge = club.say(GROUP, ANNA, "/duel 3");
    has(&challenge, "Player11 ищет соперника");
    has(&challenge, "Длинные нарды, матч до 3, с кубом, с коксом.");
    has(&challenge, "Кто не ходит 24 ч, получит напоминание");
    has(club.press_first(GROUP, ANNA), "(toast) Это ваш вызов");
    has(club.press(GROUP, BORIS, "Отозвать"), "(toast) Отменить вызов может только");
    assert_eq!([ANNA, BORIS].map(|person| club.read(person)), ["", ""]);

    has(club.press_first(GROUP, BORIS), "(edit) ⚔ Играют Player11 и Player12.");
    has(club.press_first(GROUP, VERA), "(toast) Этого вызова больше нет");
    let setup = club.session(BORIS).played().setup();
    assert_eq!((setup.game, setup.length, setup.koks), (Game::Long, Some(3), true));
    let [mover, waiter] = club.mover_and_waiter().map(|person| club.read(person));
    has(&mover, "Ваш ход");
    has(&waiter, "Ход соперника");
    let hash = club.session(ANNA).played().seed_hash();
    assert!(mover.contains(&hash) && waiter.contains(&hash) && club.read(VERA).is_empty());
}

#[test]
fn a_challenge_in_reply_is_for_that_member_alone() {
    let mut club = Club::of(&[ANNA, BORIS, VERA]);
    has(club.challenge_by_reply(ANNA, ANNA), "Себя вызвать нельзя");
    has(club.challenge_by_reply(ANNA, VERA), "Player13, вас вызывает Player11");
    assert_eq!(club.read(VERA), "");
    has(club.press_first(GROUP, BORIS), "(toast) Этот вызов — для другого");
    has(club.press(GROUP, VERA, "Отказаться"), "(edit) Вызов отклонён");
    has(club.press_first(GROUP, VERA), "больше нет");
    club.challenge_by_reply(ANNA, VERA);
    has(club.press_first(GROUP, VERA), "Играют");
}

#[test]
fn bad_terms_are_named_and_challenges_are_limited_and_expire() {
    let mut club = Club::of(&[ANNA, BORIS]);
    has(club.say(GROUP, ANNA, "/duel в шахматы"), "Не понимаю «шахматы»");
    has(club.say(GROUP, ANNA, "/duel до 99"), "от 1 до 25");
    has(club.say(GROUP, ANNA, "/duel мастер"), "только в игре с ботом");
    has(club.say(GROUP, GROUP, "/duel"), "От имени группы");
    has(club.say(ANNA, ANNA, "/start duel-0123456789ab"), "больше нет");
    for _ in 0..3 {
        has(club.say(GROUP, ANNA, "/duel"), "ищет соперника");
    }
    has(club.say(ANNA, ANNA, "хочу сыграть с другом"), "без ответа уже 3");
    club.wait(GROUP, 24 * HOUR);
    has(club.press_first(GROUP, BORIS), "больше нет");
    has(club.say(GROUP, ANNA, "/duel"), "ищет соперника");
    assert_eq!(club.duels_of(ANNA), []);
}

#[test]
fn people_who_have_not_started_the_bot_are_led_there_and_back() {
    let mut club = Club::of(&[]);
    let challenge = club.say(GROUP, ANNA, "/duel");
    has(&challenge, "Player11, откройте бота");
    let agreed = club.press_first(GROUP, BORIS);
    has(&agreed, "(toast) Остался один шаг");
    has(&agreed, "Player12, откройте бота");
    has(club.say(ANNA, ANNA, &format!("/start {}", code_in(&challenge))), "теперь я могу вам писать");
    assert!(club.read(BORIS).is_empty() && club.duels_of(BORIS).is_empty());
    // The link's parameter may be lost on the way.
    has(club.say(BORIS, BORIS, "/start"), "Соперник: Player11");
    has(club.read(ANNA), "Соперник: Player12");
    has(club.read(GROUP), "(edit) ⚔ Играют Player11 и Player12");
}

#[test]
fn a_link_begins_an_agreed_duel_once_and_somebody_who_never_comes_holds_nobody_up() {
    let mut club = Club::of(&[ANNA]);
    club.say(GROUP, ANNA, "/duel");
    club.press_first(GROUP, VERA);
    let code = code_in(&club.press_first(GROUP, BORIS));
    let arrival = club.say(BORIS, BORIS, &format!("/start {code}"));
    assert_eq!(arrival.matches("отпечаток").count(), 1, "{arrival}");
    assert_eq!([ANNA, BORIS, VERA].map(|person| club.duels_of(person).len()), [1, 1, 0]);
}

#[test]
fn a_friend_is_asked_before_a_link_starts_anything_and_only_one_friend_gets_the_duel() {
    let mut club = Club::of(&[]);
    club.say(ANNA, ANNA, "старт");
    let invitation = club.say(ANNA, ANNA, "хочу сыграть с другом в длинные без куба");
    has(club.say(BORIS, BORIS, &format!("/start {}", code_in(&invitation))), "Длинные нарды, одна партия, без куба");
    has(club.say(VERA, VERA, &invitation), "Player11 ищет соперника");
    assert_eq!(club.duels_of(ANNA), []);
    let accept = club.latest[&BORIS].keys[0].data.clone();
    assert_eq!(club.press_at_once([(BORIS, &accept), (VERA, &accept)]), [true, false]);
    assert_eq!([ANNA, BORIS, VERA].map(|person| club.duels_of(person).len()), [1, 1, 0]);
}
