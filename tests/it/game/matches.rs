//! Whole matches with the real binary and its own dice, through the stand-in server.

use nardy::{Action, Dice};
use pipbot::internals::store::Store;
use regex::Regex;
use ring::digest::{SHA256, digest};
use serde_json::{Value, json};

use crate::support::bot::{Process, own_id};
use crate::support::server::{Call, Telegram};

const PERSON: i64 = 7;
/// The bot is killed at every so many events, which also keeps a tireless player within the limit on messages.
const LIFE: usize = 45;

fn first_key(board: &Call) -> &Value {
    &board.fields["reply_markup"]["inline_keyboard"][0][0]
}

fn press(telegram: &Telegram, board: &Call, event: usize) {
    let from = json!({"id": PERSON, "is_bot": false, "first_name": "A"});
    let data = &first_key(board)["callback_data"];
    let press =
        json!({"id": event.to_string(), "from": from, "message": board.result, "chat_instance": "1", "data": data});
    telegram.update("callback_query", press);
}

fn write(telegram: &Telegram, board: &Call, _: usize) {
    let words = [
        ("бросаете или удваиваете", "Бросаю"),
        ("тейк или пас", "беру"),
        ("на сколько пипов", "отстаю на 10"),
        ("Ваш ход", first_key(board)["text"].as_str().unwrap().trim_end_matches('✓')),
    ];
    let text = board.text();
    telegram.say(
        PERSON,
        PERSON,
        words.iter().find(|(asked, _)| text.contains(asked)).map_or("дальше", |(_, said)| said),
    );
}

pub fn sha256(text: &str) -> String {
    digest(&SHA256, text.as_bytes()).as_ref().iter().map(|byte| format!("{byte:02x}")).collect()
}

/// A game's rolls by the method in the guide.
pub fn rolls(seed: &str, game: u32) -> impl Iterator<Item = Dice> {
    let throws = (1..).map(move |throw| {
        let faces: Vec<_> =
            sha256(&format!("{seed}-{game}-{throw}")).bytes().filter(|c| b"123456".contains(c)).collect();
        Dice::new(faces[0] - b'0', faces[1] - b'0').unwrap()
    });
    throws.skip_while(|dice| dice.is_double())
}

fn play_match(request: &str, answer: fn(&Telegram, &Call, usize)) -> Vec<Call> {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let mut bot = Process::start(&telegram, folder.path(), &[]);
    let terms = telegram.ask(PERSON, PERSON, request);
    press(&telegram, &terms, 0);
    assert!(terms.fields["caption"].as_str().unwrap().contains("<blockquote expandable>"));
    let introduction = telegram.next_in(PERSON).text();
    let mut boards = vec![telegram.next_in(PERSON)];
    while let Some(board) = boards.last().filter(|board| !board.text().contains("Ключ для проверки бросков"))
    {
        answer(&telegram, board, boards.len());
        if boards.len() % LIFE == 5 {
            drop(bot);
            bot = Process::start(&telegram, folder.path(), &[]);
        }
        // What was being sent at the kill may come twice.
        let next = telegram.expect(|call| call.chat() == PERSON && first_key(call) != first_key(board));
        telegram.core.state().calls.retain(|call| call.chat() != PERSON || first_key(call) != first_key(board));
        assert!(first_key(&next).is_object(), "after «{}»: «{}»", board.text(), next.text());
        boards.push(next);
    }
    drop(bot);

    let result = boards.last().unwrap().text();
    assert!(boards.len() > 5 && result.contains("Матч"), "{result}");
    let seed = &Regex::new("Ключ для проверки бросков: ([0-9a-f]{32})").unwrap().captures(&result).unwrap()[1];
    assert!(introduction.contains(&sha256(seed)), "{introduction}");
    assert!(boards.iter().rev().skip(1).all(|board| !board.text().contains(seed)) && !introduction.contains(seed));
    let store = Store::open(&folder.path().join("pipbot.db")).unwrap();
    let person = store.write(|db| own_id(db, PERSON)).unwrap().person();
    let session = store.read(|db| db.session(person)).unwrap().unwrap();
    for round in session.played().log().games() {
        let roll = |step: &nardy::GameStep| if let Action::Roll(dice) = step.action { Some(dice) } else { None };
        let played: Vec<_> = round.steps().iter().filter_map(roll).collect();
        assert_eq!(played, rolls(seed, round.number).take(played.len()).collect::<Vec<_>>());
    }
    let results = store.read(|db| db.results(person)).unwrap();
    assert_eq!(results.iter().map(|results| results.won + results.lost).sum::<u32>(), 1);
    boards
}

fn by_the_first_button(request: &str) {
    let boards = play_match(request, press);
    assert!(boards[1..].iter().all(|board| board.method == "editmessagemedia"));
    assert!(boards.iter().all(|board| board.result["message_id"] == boards[0].result["message_id"]));
}

#[test]
fn the_dice_repeat_only_when_a_test_seeds_them() {
    let hash_with = |seed: &str| {
        let (telegram, _bot, _folder) = crate::telegram::running(&[("PIPBOT_TEST_SEED", seed)]);
        let terms = telegram.ask(PERSON, PERSON, "/game").text();
        Regex::new("[0-9a-f]{64}").unwrap().find(&terms).expect(&terms).as_str().to_owned()
    };
    assert_eq!(hash_with("5"), hash_with("5"));
    assert_ne!(hash_with(""), hash_with(""));
}

#[test]
fn short_by_buttons() {
    by_the_first_button("/game до 2 эксперт");
}

#[test]
fn long_by_buttons() {
    by_the_first_button("/game длинные до 2 эксперт");
}

#[test]
fn short_by_text() {
    play_match("давай сыграем до 2, посильнее", write);
}

#[test]
fn long_by_text() {
    play_match("сыграем в длинные до двух, посильнее?", write);
}
