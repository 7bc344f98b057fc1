//! An open question's answer cannot be had from the bot by the club's members, and is kept from nobody else.

use engine::Depth;
use language::CommandName;
use nardy::{Dice, Phase};
use pipbot::internals::chat::{AttachmentKind, Offer};
use pipbot::internals::game::{Aids, Seed, Session, Setup};
use pipbot::internals::store::{ChatId, PersonId};

use super::{BOARD, GROUP, club, vote};
use crate::table::{Table, has};

const MEMBER: i64 = 55;
const STRANGER: i64 = 66;
const WITHHELD: &str = "не подскажу";

fn write_as(table: &mut Table, person: i64, chat: i64) {
    table.person = PersonId(person);
    table.chat = ChatId(chat);
}

/// A club with an open question, at the private chat of a member who has voted on it.
fn asked_about(position: &str) -> Table {
    let mut table = club();
    table.depth = Depth::Plies(0);
    table.say(&format!("/quiz {position}"));
    vote(&table, MEMBER, false);
    write_as(&mut table, MEMBER, MEMBER);
    table
}

fn close_quiz(table: &mut Table) {
    let chat = std::mem::replace(&mut table.chat, GROUP);
    has(table.wait(300), "Ответ");
    table.chat = chat;
}

#[test]
fn an_open_question_is_kept_from_members_in_every_chat_and_inline_until_it_closes() {
    let mut table = asked_about(&format!("{BOARD} зары 61"));
    let (mine, theirs) = BOARD.split_once(" / ").unwrap();
    let attempts = [
        format!("/move {BOARD} зары 61"),
        format!("/why {BOARD} зары 61"),
        format!("/cube {theirs} / {mine} счёт 1-0 до 7"),
        format!("/cube {theirs} / 24:2 13:3 9 8:2 7:2 6:5"),
        format!("/move {mine} / 24 23 13:4 8:3 6:3 5:2 4 зары 61"),
        "/move 24 23 13:4 9 8:3 6:5 / 24 22 13:4 8:3 6:3 5:2 3 зары 61".to_owned(),
        format!("/count {theirs}"),
        format!("/quiz {BOARD} зары 61"),
    ];
    for chat in [MEMBER, -200] {
        write_as(&mut table, MEMBER, chat);
        attempts.iter().for_each(|text| has(table.say(text), WITHHELD));
    }
    assert_eq!(table.inline(BOARD), Offer::Hint("Эта позиция сейчас загадана".to_owned()));
    close_quiz(&mut table);
    has(table.say(&attempts[0]), "13/7 8/7");
    assert!(matches!(table.inline(BOARD), Offer::Articles(_)));
}

#[test]
fn a_stranger_is_answered_until_they_turn_up_in_the_club() {
    let long = "длинные 24:12 21 19 18 / 24:12 20 18 15 зары 62";
    let near = "длинные 24:13 19 16 / 24:12 20 18 15 зары 52";
    for (quiz, asked) in [("старт зары 31", "старт зары 31"), (long, long), (long, near)] {
        let mut table = asked_about(quiz);
        has(table.say(asked), WITHHELD);
        for chat in [STRANGER, -200] {
            write_as(&mut table, STRANGER, chat);
            has(table.say(&format!("/move {asked}")), "(picture)");
        }
        assert!(matches!(table.inline(asked), Offer::Articles(_)));
        for chat in [GROUP.0, STRANGER] {
            write_as(&mut table, STRANGER, chat);
            has(table.say(&format!("/move {asked}")), WITHHELD);
        }
    }
}

/// Gives every command with the board, about the board as the last position, and presses all the buttons that come.
fn try_everything(table: &mut Table, position: &str) -> String {
    let mut said = String::new();
    let commands = CommandName::ALL.iter().filter(|&&name| ![CommandName::Forget, CommandName::Stop].contains(&name));
    let texts = commands.flat_map(|name| ["", position].map(|text| format!("/{} {text}", name.as_str())));
    let others = [position, "почему?", "как ходить?", "/play 61: 24/18 24/23", "/why 24/23 13/7 или 24/17"];
    for text in others.map(str::to_owned).into_iter().chain(texts) {
        // A match or a lesson may have put another position in its place.
        let followed = table.store.read(|db| db.followed(table.person, table.chat)).unwrap().unwrap();
        said += &table.say(&text);
        table.store.write(|db| db.save_followed(table.person, table.chat, &followed)).unwrap();
    }
    said
}

#[test]
fn no_command_and_no_earlier_button_tells_a_member_the_answer() {
    let cases = [(format!("{BOARD} зары 61"), "13/7 8/7"), (BOARD.to_owned(), "вас 163")];
    for (position, answer) in cases {
        for chat in [MEMBER, GROUP.0] {
            let mut table = Table::private();
            table.depth = Depth::Plies(0);
            write_as(&mut table, MEMBER, chat);
            has(table.say(&format!("/start {}", token(&position))), answer);
            let earlier = std::mem::take(&mut table.offered);
            write_as(&mut table, 7, GROUP.0);
            table.is_admin = true;
            table.say(&format!("/quiz {position}"));
            vote(&table, MEMBER, false);
            table.is_admin = false;
            write_as(&mut table, MEMBER, chat);
            let mut said = String::new();
            for (message, button) in earlier {
                table.shown = message;
                said += &table.press_key(&button);
            }
            table.attach(AttachmentKind::Picture, "board.png", &crate::pictures::card(&position), "/pips");
            said += &table.work();
            said += &try_everything(&mut table, &position);
            assert!(said.matches(WITHHELD).count() > 25, "{said}");
            // A quiz or a match that a command has begun may have the same words about a board of its own.
            let about_board = |message: &&str| !["Задача", "Ваш ход:"].iter().any(|words| message.contains(words));
            let told: Vec<_> =
                said.split("(picture)").filter(about_board).filter(|text| text.contains(answer)).collect();
            assert_eq!(told, [""; 0]);
        }
    }
}

fn token(position: &str) -> String {
    language::parse(position, Default::default()).unwrap().query.token()
}

#[test]
fn a_review_leaves_the_question_ungraded_in_its_summary_its_page_and_its_training() {
    let record = "1 point match\nGame 1\nАнна : 0          Boris : 0\n 1) 31: 6/2    42: 8/4 6/4\n";
    let mut table = asked_about("старт зары 31");
    let mut said = table.say(record) + &table.work() + &table.press("Я — Анна");
    has(&said, "не считаю в PR 1 ход");
    said += &(table.press("файлом") + &table.work());
    has(&said, WITHHELD);
    said += &table.say("ошибки");
    assert!(!said.contains("8/5 6/5"), "{said}");
    assert!(!table.say("отработать ошибки").contains("из вашей игры"));
    table.say("/train стоп");
    close_quiz(&mut table);
    has(table.say("ошибки"), "8/5 6/5");
}

#[test]
fn neither_a_hint_nor_the_tutor_nor_a_followed_game_tells_the_opening_play() {
    let mut table = asked_about("старт зары 31");
    has(table.say("/play 31: 6/2"), WITHHELD);
    has(table.say("/play 8/5 24/23"), WITHHELD);
    let aids = Aids { tutor: true, ..Aids::default() };
    let mut sessions =
        (0..=u8::MAX).map(|seed| Session::new(Setup::default(), aids, Seed::of([seed; 16]), table.depth));
    let opens_with_3_1 = |session: &Session| {
        let state = session.state();
        session.query_of(state, language::Numbering::Own).is_opening()
            && state.phase() == Phase::ToPlay(Dice::new(3, 1).unwrap())
    };
    let session = sessions.find(opens_with_3_1).unwrap();
    let sit = |table: &mut Table| {
        table.store.write(|db| db.save_session(table.person, &session)).unwrap();
        table.say("/game");
    };
    sit(&mut table);
    has(table.press("Подсказка"), WITHHELD);
    has(table.say("подсказка"), WITHHELD);
    assert!(!table.say("6/2").contains("Стоп"));
    has(table.say("в чём ошибка?"), "ошибок пока нет");
    table.say("сдаюсь");
    assert!(!table.say("да").contains("Ваш PR"));
    write_as(&mut table, STRANGER, STRANGER);
    sit(&mut table);
    has(table.say("6/2"), "Стоп");
    has(table.press("Почему"), "8/5 6/5");
}

#[test]
fn the_bot_never_opens_with_the_roll_that_is_asked_about() {
    let mut table = asked_about("старт зары 31");
    // One game in 15 would open with that roll.
    for _ in 0..80 {
        table
            .store
            .write(|db| {
                db.save_session(table.person, &Session::proposed(Setup::default(), Aids::NONE, Seed::of([0; 16])))
            })
            .unwrap();
        table.say("/game");
        table.press("Начать");
        let session = table.store.read(|db| db.session(table.person)).unwrap().unwrap();
        assert_ne!(session.played().game().steps()[0].action, nardy::Action::Roll(Dice::new(3, 1).unwrap()));
    }
}

#[test]
fn a_question_about_the_opening_closes_only_its_own_roll() {
    let mut table = asked_about("старт зары 61");
    has(table.say("старт зары 61"), WITHHELD);
    has(table.say("старт зары 31"), "8/5 6/5");
    has(table.say("/new"), "167");
}

#[test]
fn a_persons_own_question_is_kept_from_them_alone() {
    let mut table = Table::private();
    table.say(&format!("/quiz {BOARD}"));
    table.chat = GROUP;
    has(table.say(&format!("/pips {BOARD}")), WITHHELD);
    write_as(&mut table, STRANGER, STRANGER);
    has(table.say(&format!("/pips {BOARD}")), "у вас 163");
}

#[test]
fn a_counted_side_is_kept_against_any_opponent_and_other_positions_are_answered() {
    let mut table = asked_about("18:2 13:4 9 8:3 6:3 4:2 / 6:5 5:5 4:5");
    for near in ["18:2 13:4 9 8:3 6:3 4:2 / 3:5 2:5 1:5", "18:2 13:4 8:4 6:3 4:2"] {
        has(table.say(&format!("/pips {near}")), WITHHELD);
    }
    for other in ["13:5 6:5 5:5 / 6:5 5:5 4:5", BOARD] {
        has(table.say(&format!("/pips {other}")), "у вас");
    }
}

#[test]
fn a_board_is_withheld_in_the_other_game_too() {
    const RACE: &str = "9 8:2 6:4 5:4 4:2 3:2 / 10 7:2 6:4 5:4 4:3 2";
    let in_long = format!("/pips {RACE} длинные");
    let mut table = asked_about(RACE);
    has(table.say(&in_long), WITHHELD);
    has(table.say("/pips 9 8 7 6:4 5:4 4:2 3:2 / 10 7:2 6:4 5:4 4:3 2 длинные"), WITHHELD);
    write_as(&mut table, STRANGER, STRANGER);
    has(table.say(&in_long), "у вас 83");
    table.say(&format!("/quiz {RACE}"));
    has(table.say(&in_long), WITHHELD);
    has(asked_about("старт зары 31").say("старт длинные зары 31"), "24/20");
}

#[test]
fn a_drill_withholds_its_board_for_a_day_and_says_how_to_end_it() {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say("/train пипы");
    let (question, _) = table.store.read(|db| db.trainee(table.person)).unwrap().open.unwrap();
    let request = format!("/pips {}", question.query);
    table.wait(23 * 3600);
    has(table.say(&request), "закончите тренировку");
    table.wait(3600);
    has(table.say(&request), &format!("у вас {}", question.answer));
}

/// Long nardy that is legal both in each side's own numbers and counted from the head.
const DOUBTFUL: &str = "длинные 1:12 4 6 7 / 1:12 5 7 10";
const FROM_THE_HEAD: &str = "24:12 21 19 18 / 24:12 20 18 15";

#[test]
fn a_question_of_doubtful_numbering_is_asked_once_the_numbering_is_chosen() {
    for (command, dice, asked) in [("/quiz", "", "Сколько пипов"), ("/vote", "зары 21", "спрашивает мнение клуба")]
    {
        let mut table = club();
        table.depth = Depth::Plies(0);
        has(table.say(&format!("{command} {DOUBTFUL} {dice}")), "Какая из этих досок ваша?");
        let author = std::mem::replace(&mut table.person, PersonId(MEMBER));
        has(table.press("от головы"), "другому участнику");
        table.person = author;
        let posted = table.press("от головы");
        has(&posted, asked);
        assert!(!posted.contains("шансы") && !posted.contains("у вас"), "{posted}");
        has(table.say(&format!("/pips длинные {FROM_THE_HEAD}")), WITHHELD);
    }
}

#[test]
fn a_queued_question_of_doubtful_numbering_keeps_its_kind_and_comment_and_stays_out_of_the_club() {
    let request = format!("/queue пипы {DOUBTFUL} зары 21 // с турнира");
    let mut table = club();
    let refusal = table.say(&request);
    assert!(refusal.contains("ничего не добавил") && !refusal.contains("(picture)"), "{refusal}");
    table.chat = table.person.chat();
    table.say(&request);
    table.press("от головы");
    let queued = table.store.read(|db| db.queued(GROUP)).unwrap().remove(0);
    assert_eq!((queued.question.kind.name(), queued.comment.as_str()), ("count", "с турнира"));
    assert_eq!(language::position_text(queued.question.position()), FROM_THE_HEAD);
}

#[test]
fn a_question_that_has_two_readings_offers_the_card_of_neither() {
    for command in ["/quiz", "/vote"] {
        let mut table = club();
        has(table.say(&format!("{command} 2x6 5x4 / 3x5 2x4")), "Пришлите команду ещё раз");
        assert_eq!(table.keys, []);
    }
}
