//! Boards read from pictures: the bot's own cards, and a photo from the generator.

use std::time::Duration;

use language::{Defaults, Query};
use pipbot::internals::chat::AttachmentKind::Picture;
use pipbot::internals::render::Style;
use pipbot::internals::render::picture::Board;
use pipbot::internals::runtime::Options;
use pipbot::internals::store::PersonId;
use serde_json::{Value, json};

use crate::support::bot::{InProcess, pipbot};
use crate::support::server::Telegram;
use crate::table::{Table, has};

const SHORT: &str = "24:2 13:4 8:3 6:4 5:2 / бар 24 13:5 8:2 7:2 6:4";
const NEXT: &str = "24 16 13:4 8:3 6:4 5:2 / 24 21 13:5 8:2 7:2 6:4";
const LONG: &str = "24:7 20:2 19 18 15 8:2 3 / 24:9 21 19:2 17 10 4 длинные";
const NOVICES: &str = "24:8 23:3 22:2 21 19 / 24:8 23:2 22:2 20:2 18 длинные";
const BEAR_OFF: &str = "6:3 5:2 4:2 2 / 6:2 5:3 3:2 1:3";
const PHOTO: &[u8] = include_bytes!("../../crates/vision/tests/samples/photo-123.jpg");
const PHOTO_WITH_DICE: &[u8] = include_bytes!("../../crates/vision/tests/samples/dice/photo-1062.jpg");
const WARNING: &str = "Не уверен, в какую сторону идут шашки";

fn query(text: &str) -> Query {
    language::parse(text, Defaults::default()).unwrap().query
}

pub fn card(text: &str) -> Vec<u8> {
    Board::new(Style::default(), query(text)).picture().unwrap().png().unwrap()
}

fn send(table: &mut Table, picture: &[u8], caption: &str) -> String {
    table.attach(Picture, "board.png", picture, caption) + &table.work()
}

#[test]
fn see_reads_the_bots_own_cards_and_goes_on_past_bad_files() {
    let folder = tempfile::tempdir().unwrap();
    let short = card(SHORT);
    let rolled = card(&format!("{NEXT} зары 36 куб 4 чужой"));
    let files = [short[..short.len() / 2].to_vec(), short, b"text".to_vec(), card(LONG), vec![0; 21 << 20], rolled];
    let names = ["cut.png", "short.png", "text.jpg", "long.png", "huge.png", "rolled.png"];
    names.iter().zip(files).for_each(|(name, bytes)| std::fs::write(folder.path().join(name), bytes).unwrap());
    let output = pipbot(folder.path()).args(["see", "--json"]).args(names).arg("absent.png").output().unwrap();
    let lines: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect();
    let said: Vec<_> =
        lines.iter().map(|line| line["position"].as_str().or(line["error"]["code"].as_str()).unwrap()).collect();
    let long = LONG.trim_end_matches(" длинные");
    assert_eq!(said, ["bad_picture", SHORT, "bad_picture", long, "too_large", NEXT, "bad_picture"]);
    let top = [4, 0, 0, 0, -2, -2, -4, 0, 0, 0, 0, 2];
    let bottom = [-5, 0, 0, 0, 3, 0, 4, 2, 0, 0, 0, -1];
    let centred = json!({"value": 1, "at": "center"});
    assert_eq!(lines[1]["seen"], json!({"top": top, "bottom": bottom, "bar": [0, 1], "dice": null, "cube": centred}));
    assert_eq!(
        [&lines[5]["seen"]["dice"], &lines[5]["seen"]["cube"]],
        [&json!([6, 3]), &json!({"value": 4, "at": "top"})]
    );
    assert_eq!(lines[3]["game"], "long");
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_caption_is_read_like_any_query() {
    let mut table = Table::private();
    has(send(&mut table, &card(SHORT), "я чёрными, зары 52"), "ваши шашки чёрные");
    let wanted = query("бар 24 13:5 8:2 7:2 6:4 / 24:2 13:4 8:3 6:4 5:2 я чёрными зары 52");
    assert_eq!(table.followed(), Some(wanted));
    has(send(&mut table, &card(SHORT), "с клубного вечера"), "не понял и не учёл");
}

#[test]
fn the_side_is_asked_once_and_remembered_for_that_board() {
    let mut table = Table::private();
    has(send(&mut table, &card(SHORT), ""), "Считаю, что ваши шашки белые ⚪, дом справа внизу");
    table.press("Мои — чёрные");
    table.say("92 100");
    has(send(&mut table, &card(NEXT), ""), "Как и в прошлый раз, ваши шашки чёрные ⚫, дом справа вверху");
    assert_eq!(table.followed(), Some(query("24 21 13:5 8:2 7:2 6:4 / 24 16 13:4 8:3 6:4 5:2 я чёрными")));
}

#[test]
fn the_direction_is_changed_by_buttons_and_only_by_the_sender() {
    let mut table = Table::private();
    send(&mut table, &card(NEXT), "");
    let sender = std::mem::replace(&mut table.person, PersonId(8));
    has(table.press("Другой дом"), "кто прислал");
    table.person = sender;
    table.press("Другой дом");
    table.press("Короткие, мой дом слева внизу");
    assert_eq!(table.followed(), Some(query("24:4 21 13 8:2 7:4 5:3 / 24:5 16 13 7:4 6:2 5:2")));
}

#[test]
fn a_point_is_corrected_in_three_words_and_missing_checkers_are_named() {
    let mut table = Table::private();
    has(send(&mut table, &card(BEAR_OFF), "я белыми, короткие"), "снятыми: у вас 7, у соперника 5");
    table.say("на 6 две");
    assert_eq!(table.followed(), Some(query("6:2 5:2 4:2 2 / 6:2 5:3 3:2 1:3")));
}

#[test]
fn an_album_is_answered_in_order_and_a_bad_picture_leaves_the_last_position() {
    let mut table = Table::private();
    let files = [card(SHORT), card(NEXT), b"not a picture".to_vec()];
    let album = files.iter().enumerate().map(|(at, file)| table.attachment(Picture, &at.to_string(), file)).collect();
    table.attach_all(album, "");
    let answers = [table.work(), table.work(), table.work()].concat();
    assert_eq!(answers.matches("ваши шашки").count(), 2);
    has(answers, "JPEG, PNG и WebP");
    assert_eq!(table.followed(), Some(query(NEXT)));
}

#[test]
fn a_photo_in_a_group_is_read_when_a_command_replies_to_it() {
    const GROUP: i64 = -100;
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    let photo = telegram.post(GROUP, 5, json!({"photo": telegram.photo(PHOTO)}));
    bot.settle(&telegram);
    assert!(telegram.is_quiet_in(GROUP));
    telegram.post(GROUP, 6, json!({"text": "/pips", "reply_to_message": photo}));
    let answer = telegram.expect(|call| call.text().contains("ваши шашки"));
    has(answer.text(), "Длинные нарды");
}

#[test]
fn a_colour_named_after_the_picture_chooses_the_side() {
    let mut table = Table::private();
    send(&mut table, &card(SHORT), "");
    table.say("я чёрными");
    assert_eq!(table.followed(), Some(query(SHORT).sides_swapped()).map(|query| query.with_dark_checkers(true)));
}

#[test]
fn an_opening_that_could_be_a_bear_off_comes_with_a_warning_and_the_other_reading() {
    let mut table = Table::private();
    assert!(!send(&mut table, &card(SHORT), "").contains(WARNING));
    has(send(&mut table, &card(NOVICES), ""), WARNING);
    assert_eq!(table.followed(), Some(query(NOVICES)));
    table.press("Длинные, мой дом справа вверху");
    assert!(table.followed().unwrap().position().unwrap().mover().is_home());
}

#[test]
fn doubt_about_the_homes_lasts_until_the_sender_settles_it() {
    let mut table = Table::private();
    let picture = card(&format!("{NOVICES} зары 52"));
    send(&mut table, &picture, "");
    assert!(table.keys.iter().any(|key| key.label == "5-2 уже сыграно"), "{:?}", table.keys);
    has(table.press("5-2 уже сыграно"), WARNING);
    has(send(&mut table, &picture, ""), WARNING);
    assert!(!table.press("Длинные, мой дом справа вверху").contains(WARNING));
    let again = send(&mut table, &picture, "");
    assert!(!again.contains(WARNING));
    has(again, "дом справа вверху");
}

#[test]
fn the_last_picture_places_the_homes_of_a_later_one_but_a_conflict_is_told() {
    // By its checkers alone, this is a little likelier with the homes exchanged.
    let middle_game = "18:2 17:2 16 15 13 12 8 5:2 4:4 / 18:2 15 14:3 13:3 9 8 7:2 2:2 длинные";
    let mut table = Table::private();
    assert!(!send(&mut table, &card(LONG), "").contains(WARNING));
    has(send(&mut table, &card(middle_game), ""), WARNING);
    assert_eq!(table.followed(), Some(query(middle_game)));
}

#[test]
fn a_roll_in_the_picture_is_played_and_one_press_gives_each_other_meaning_of_it() {
    let mut table = Table::private();
    let rolled = format!("{NEXT} зары 52");
    has(send(&mut table, &card(&rolled), ""), "Вам играть 5-2. Куб в центре. Игра на деньги.");
    assert_eq!(table.followed(), Some(query(&rolled)));
    has(table.press("Это бросок соперника"), "Сопернику играть 5-2.");
    assert_eq!(table.followed(), Some(query(&format!("{NEXT} ход соперника зары 52"))));
    has(table.press("5-2 уже сыграно"), "Ход ваш.");
    table.press("Если его ход");
    table.say("зары 52");
    table.press("Это мой бросок");
    has(table.press("Куб до броска"), "дабл");
    assert_eq!(table.followed(), Some(query(NEXT)));
}

#[test]
fn dice_in_the_other_half_are_the_opponents_unless_the_caption_says_otherwise() {
    let mut table = Table::private();
    let theirs = format!("{NEXT} ход соперника зары 61");
    let picture = card(&theirs);
    for (caption, wanted) in [
        ("", theirs.clone()),
        ("мой ход", format!("{NEXT} зары 61")),
        ("зары 43", format!("{NEXT} зары 43")),
        ("дабл?", NEXT.to_owned()),
    ] {
        send(&mut table, &picture, caption);
        assert_eq!(table.followed(), Some(query(&wanted)), "{caption}");
    }
}

#[test]
fn a_turned_cube_stays_with_its_colour_whichever_side_the_sender_takes() {
    let mut table = Table::private();
    let picture = card(&format!("{NEXT} куб 2 чужой"));
    has(send(&mut table, &picture, ""), "Ход ваш. Куб 2 у соперника.");
    has(table.press("Мои — чёрные"), "Ход ваш. Куб 2 у вас.");
    has(send(&mut table, &picture, "я белыми"), "Куб 2 у соперника.");
    table.say("я чёрными");
    assert_eq!(table.followed().unwrap().subject.cube, query(&format!("{NEXT} куб 2 мой")).subject.cube);
}

#[test]
fn the_score_is_set_in_two_presses_and_shown_with_the_next_picture_of_that_board() {
    let mut table = Table::private();
    send(&mut table, &card(SHORT), "");
    table.press("Счёт и куб");
    has(table.press("1·5"), "Счёт 4:0 до 5, партия Кроуфорда.");
    table.say("92 100");
    has(send(&mut table, &card(&format!("{NEXT} куб 2 мой")), ""), "Куб 2 у вас. Счёт 4:0 до 5.");
    assert_eq!(table.followed(), Some(query(&format!("{NEXT} куб 2 мой счёт 4-0 до 5"))));
    has(send(&mut table, &card(LONG), ""), "Игра на деньги.");
}

#[test]
fn a_photo_with_dice_gets_its_best_play_with_no_press() {
    let telegram = Telegram::start();
    let folder = tempfile::tempdir().unwrap();
    let _bot = InProcess::with(&telegram, folder.path(), Options::default(), Duration::from_secs(30));
    telegram.post(5, 5, json!({"photo": telegram.photo(PHOTO_WITH_DICE)}));
    let answer = telegram.expect(|call| call.text().contains("ваши шашки")).text();
    has(&answer, "Сопернику играть 2-1.");
    has(&answer, "Лучший ход соперника на 2-1");
}
