//! Results from a real board: reported, confirmed, struck out and forgotten.

use language::results::{ResultRequest, ScoreFault};
use language::{Audience, Context, Intent, understand};
use nardy::Game;
use pipbot::internals::chat::Quote;
use pipbot::internals::store::{Member, MessageId, PersonId};
use serde_json::json;

use super::GROUP;
use crate::support::bot::InProcess;
use crate::support::server::Telegram;
use crate::table::{Table, has};

pub const BORIS: i64 = 12;

fn name_of(person: i64) -> String {
    if person == BORIS { "Борис Орлов".to_owned() } else { format!("Player{person}") }
}

/// One member writes in reply to another.
pub fn reply(table: &mut Table, from: i64, to: i64, text: &str) -> String {
    table.person = PersonId(from);
    let author = Some(Member { person: PersonId(to), name: name_of(to) });
    table.write(text, Some(Quote { author, ..Quote::of_text(MessageId(0), "хорошая игра".to_owned()) }))
}

pub fn press(table: &mut Table, person: i64, label: &str) -> String {
    table.person = PersonId(person);
    table.press(label)
}

/// A match is reported and confirmed. Returns the post about it.
pub fn play(table: &mut Table, from: i64, to: i64, score: &str) -> String {
    reply(table, from, to, &format!("/result {score}"));
    press(table, to, "Подтверждаю")
}

fn counted(table: &Table) -> usize {
    table.store.read(|db| db.club_results(GROUP)).unwrap().counted().count()
}

#[test]
fn a_result_counts_once_and_only_on_the_opponents_word() {
    let mut table = Table::group();
    has(reply(&mut table, 11, BORIS, "/result 7:4"), "Player11 — Борис Орлов 7:4\nКороткие нарды, матч до 7.");
    let confirm = table.keys[0].clone();
    has(table.press_key(&confirm), "Свой результат подтвердить нельзя");
    table.person = PersonId(13);
    has(table.press_key(&confirm), "для участников матча и админов");
    has(table.press("Отклонить"), "для участников матча и админов");
    has(table.press("длинные"), "выбирает тот, кто прислал");
    assert_eq!(counted(&table), 0);
    table.person = PersonId(BORIS);
    has(table.press_key(&confirm), "Рейтинг: Player11 1526 (+26), Борис Орлов 1474 (−26).");
    has(table.press_key(&confirm), "уже записан");
    assert_eq!(counted(&table), 1);
}

#[test]
fn an_admin_may_confirm_any_claim_but_their_own() {
    let mut table = Table::group();
    table.is_admin = true;
    has(reply(&mut table, 11, BORIS, "/result 3:5 длинные"), "Борис Орлов — Player11 5:3\nДлинные нарды, матч до 5.");
    has(table.press("Подтверждаю"), "Свой результат подтвердить нельзя");
    has(press(&mut table, 13, "Подтверждаю"), "по решению админа");
    assert_eq!(counted(&table), 1);
}

#[test]
fn a_match_that_is_reported_twice_counts_once() {
    let mut table = Table::group();
    reply(&mut table, 11, BORIS, "/result 7:4");
    let first = table.keys[0].clone();
    reply(&mut table, 11, BORIS, "/result 7-4");
    assert_eq!(table.keys[0], first);
    has(reply(&mut table, BORIS, 11, "/result 4:7"), "Записано.");
    has(table.press_key(&first), "уже записан");
    assert_eq!(counted(&table), 1);
    has(reply(&mut table, BORIS, 11, "/result 4:7"), "Такой же результат уже записан");
}

#[test]
fn a_confirmation_is_of_the_game_that_was_shown() {
    let mut table = Table::group();
    reply(&mut table, 11, BORIS, "/result 7:4");
    let confirm_short = table.keys[0].clone();
    has(table.press("Это были длинные"), "Длинные нарды, матч до 7");
    table.person = PersonId(BORIS);
    has(table.press_key(&confirm_short), "всё верно?");
    has(table.press("Подтверждаю"), "Длинные нарды, матч до 7.\n\n✅");
}

#[test]
fn claims_are_limited_and_expire_and_may_be_rejected() {
    let mut table = Table::group();
    let mut claims = Vec::new();
    for opponent in 21..26 {
        has(reply(&mut table, 11, opponent, "/result 5:0"), "всё верно?");
        claims.push(table.keys[0].clone());
    }
    has(reply(&mut table, 11, 26, "/result 5:0"), "без подтверждения уже 5");
    has(press(&mut table, 25, "Отклонить"), "Результат отклонён");
    has(table.press_key(&claims[4]), "отклонён или устарел");
    has(reply(&mut table, 11, 26, "/result 5:0"), "всё верно?");
    has(table.press("Отклонить"), "Результат отозван");

    table.wait(3 * 86_400 - 1);
    table.person = PersonId(21);
    has(table.press_key(&claims[0]), "Записано");
    table.wait(1);
    table.person = PersonId(22);
    has(table.press_key(&claims[1]), "устарел");
    assert_eq!(counted(&table), 1);

    let mut report_and_withdraw = || {
        let answer = reply(&mut table, 11, 26, "/result 5:0");
        table.press("Отклонить");
        answer
    };
    (0..20).for_each(|_| has(report_and_withdraw(), "всё верно?"));
    has(report_and_withdraw(), "Слишком много результатов");
}

#[test]
fn a_report_that_cannot_be_taken_is_told_why() {
    let mut table = Table::group();
    for (score, cause) in [
        ("7", "нужны два числа"),
        ("7:4:2", "нужны два числа"),
        ("выиграл", "нужны два числа"),
        ("5:5", "При равном счёте"),
        ("0:0", "При равном счёте"),
        ("5:4 до 7", "матч до 7 не кончается"),
        ("8:7 до 7", "матч до 7 не кончается"),
        ("1:0 до 0", "матч до 0 не кончается"),
        ("99999999999999999999:1", "до 99 очков"),
    ] {
        has(reply(&mut table, 11, BORIS, &format!("/result {score}")), cause);
    }
    has(reply(&mut table, 11, 11, "/result 7:4"), "ваше собственное сообщение");
    has(table.say("/result 7:4"), "Не знаю, с кем вы играли");
    has(reply(&mut table, GROUP.0, BORIS, "/result 7:4"), "Отключите анонимность");
    assert_eq!(table.store.read(|db| db.open_claims(GROUP, table.now)).unwrap(), []);
    for text in ["/result 7:4", "выиграл у Бориса 7:4"] {
        has(Table::private().say(text), "в группе клуба");
    }
}

fn in_a_group(text: &str) -> Option<ResultRequest> {
    match understand(text, &Context { audience: Audience::Group, ..Context::default() }).best() {
        Some(Intent::Result(request)) => Some(request.clone()),
        _ => None,
    }
}

#[test]
fn words_say_who_has_won_or_leave_it_open() {
    let won = [
        "/result 7 - 4",
        "/result семь четыре",
        "/результат 7:4.",
        "выиграл 7:4",
        "Выиграла 4:7!",
        "вчера обыграл Бориса 7:4",
        "выиграл у Бориса со счётом 7:4 в матче до 7",
        "у Бори выиграл 7:4",
        "я выиграл Боря 7:4",
        "Борис мне проиграл 4:7",
        "он проиграл 7:4",
        "сыграли с Борисом 7:4",
        "сыграли 4:7 в мою пользу",
        "запиши результат 7:4",
        "I beat Boris 7-4",
    ];
    let lost = [
        "/result 4:7",
        "проиграл 7:4",
        "Борису проиграла 4:7",
        "меня обыграл Борис 7:4",
        "7:4 в его пользу",
        "ты выиграл 7:4",
    ];
    let open = ["Борис выиграл 7:4", "выиграл Боря 7:4", "проиграл Борис 4:7"];
    for (texts, outcome) in [(&won[..], Some(true)), (&lost[..], Some(false)), (&open[..], None)] {
        for text in texts {
            let Some(ResultRequest::Report(report)) = in_a_group(text) else { panic!("{text} is no report") };
            assert_eq!(
                (report.writer_won("Борис Орлов"), report.points, report.length),
                (outcome, [7, 4], 7),
                "{text}"
            );
        }
    }
    let Some(ResultRequest::Report(report)) = in_a_group("выиграл 9:4 в длинные до семи") else {
        panic!()
    };
    assert_eq!((report.points, report.length, report.game), ([9, 4], 7, Some(Game::Long)));
    assert_eq!(in_a_group("сыграли 5:5"), Some(ResultRequest::Unreadable(ScoreFault::Level)));
    for text in [
        "92 100 проигрываю 3:1 до 5",
        "а если бы я выиграл 3:1",
        "кто выиграл 7:4?",
        "сыграл 24/13 13/7",
        "сыграл 13/7",
    ] {
        assert_eq!(in_a_group(text), None, "{text}");
    }
}

#[test]
fn an_opponent_is_found_by_name_or_else_asked_for() {
    let mut table = Table::group();
    play(&mut table, 13, BORIS, "7:0");
    table.person = PersonId(11);
    has(table.say("@pip_bot обыграл Бориса 5:2"), "Player11 — Борис Орлов 5:2");
    has(table.say("@pip_bot проиграл Орлову 1:3"), "Борис Орлов — Player11 3:1");
    has(table.say("@pip_bot Борис выиграл 9:2"), "Кто выиграл 9:2?");
    has(press(&mut table, BORIS, "Борис"), "выбирает тот, кто прислал");
    has(press(&mut table, 11, "Борис"), "Борис Орлов — Player11 9:2");
    has(table.say("/result 11:6"), "С кем вы играли?");
    let [first, second] = [0, 1].map(|place| table.keys[place].clone());
    has(table.press_key(&first), "Player11 — Player13 11:6");
    has(table.press_key(&second), "устарел");
    has(reply(&mut table, 14, 13, "/result выиграл у Бориса 7:3"), "С кем вы играли?");
}

#[test]
fn striking_a_result_out_leaves_the_ratings_as_if_it_had_never_been() {
    let season = |with_second: bool| {
        let mut table = Table::group();
        play(&mut table, 11, BORIS, "7:4");
        if with_second {
            play(&mut table, 13, 11, "11:0");
        }
        play(&mut table, BORIS, 11, "5:1");
        table
    };
    let mut table = season(true);
    let before = table.say("/rating");
    has(table.say("/result убери 2"), "только админ");
    has(table.say("/result"), "№ 2 · 01.03 · Player13 — Player11 11:0, короткие\n№ 1");
    has(table.press("Вычеркнуть"), "только админ");
    table.is_admin = true;
    table.press("Вычеркнуть");
    let strike = table.keys[1].clone();
    has(table.press_key(&strike), "Player13 — Player11 11:0, короткие · вычеркнут");
    has(table.press_key(&strike), "уже вычеркнут");
    assert_eq!(table.say("/rating"), season(false).say("/rating"));
    has(table.say("/result убери 4"), "с таким номером нет");
    has(table.say("/result верни 2"), "Результат возвращён");
    assert_eq!(table.say("/rating"), before);
}

#[test]
fn forgetting_takes_the_name_and_the_claims_and_leaves_the_opponents_ratings() {
    let mut table = Table::group();
    play(&mut table, 11, BORIS, "7:4");
    play(&mut table, 13, BORIS, "2:5");
    reply(&mut table, 11, BORIS, "/result 3:0");
    let against_him = table.keys[0].clone();
    let figures = |text: String| -> Vec<_> {
        text.lines().filter_map(|line| Some(line.split_once(". Player")?.1.to_owned())).collect()
    };
    let before = figures(table.say("/rating"));
    assert_eq!(before.len(), 2);

    table.person = PersonId(BORIS);
    table.say("/forget");
    table.press("стереть");
    table.person = PersonId(13);
    table.is_admin = true;
    assert_eq!(figures(table.say("/rating")), before);
    has(table.press_key(&against_him), "устарел");
    has(table.say("/result"), "Player11 — Бывший участник 7:4");
    has(table.say("/export"), "1,2027-03-01,short,7,board,,\"Player11\",7,,,4,1\r\n");
    let database = rusqlite::Connection::open(table.folder.path().join("pipbot.db")).unwrap();
    for name in ["rated_players", "claims", "claim_opponents"] {
        let sql = format!("SELECT count(*) FROM {name} WHERE person = {BORIS} OR name LIKE 'Борис%'");
        assert_eq!(database.query_one(&sql, [], |row| row.get(0)), Ok(0), "{name}");
    }
    // Coming back, he begins anew.
    has(play(&mut table, 14, BORIS, "7:0"), "Борис Орлов 1474 (−26)");
}

#[test]
fn a_reply_in_words_needs_the_bots_name_and_an_edit_makes_no_second_claim() {
    let mut table = Table::group();
    assert_eq!(reply(&mut table, 11, BORIS, "выиграл 7:4"), "");
    play(&mut table, 13, BORIS, "1:0");
    table.person = PersonId(11);
    let message = table.next_id();
    has(table.say("/result Борис 7:4"), "всё верно?");
    table.edit_message(message, "/result Борис 7:5");
    assert_eq!(table.store.read(|db| db.open_claims(GROUP, table.now)).unwrap().len(), 1);
}

#[test]
fn words_that_leave_the_winner_open_are_asked_about() {
    let cases = [
        ("у меня победа 7:4", Some(true)),
        ("поражение от Бориса 7:4", Some(false)),
        ("7:4 в пользу Бориса, я проиграл", Some(false)),
        ("обыграл @boris_92 7:4", Some(true)),
        ("выиграл у @boris_92 7:4", Some(true)),
        ("@boris_92 обыграл 7:4", None),
        ("победа Бориса 7:4", None),
        ("у него победа 7:4", None),
        ("Борис выиграл 7:4, я расстроен", None),
        ("Борис выиграл 7:4, я проиграл", None),
        ("/result Борис 7, я 4", None),
        ("/result 7:4 не в мою пользу", None),
    ];
    for (text, outcome) in cases {
        let Some(ResultRequest::Report(report)) = in_a_group(text) else { panic!("{text} is no report") };
        assert_eq!((report.writer_won("Борис Орлов"), report.points), (outcome, [7, 4]), "{text}");
    }
}

#[test]
fn a_score_in_a_request_to_strike_is_neither_a_report_nor_a_results_number() {
    let mut table = Table::group();
    table.is_admin = true;
    play(&mut table, 11, BORIS, "1:0");
    for text in [
        "@pip_bot отмени результат 7:4",
        "@pip_bot удалите результат 1:0",
        "@pip_bot аннулируй матч, где я выиграл 1:0",
        "@pip_bot убери результат до 1",
        "/result убери 1:0",
        "/strike 1 последний",
    ] {
        has(table.say(text), "Какой результат вычеркнуть?");
    }
    has(table.say("@pip_bot отмени результат номер 1"), "Результат вычеркнут");
}

#[test]
fn a_username_names_the_member_who_has_it_now() {
    let mut table = Table::group();
    play(&mut table, 13, BORIS, "7:0");
    let give =
        |table: &Table, person| table.store.write(|db| db.set_username(PersonId(person), Some("Bob_92"))).unwrap();
    give(&table, BORIS);
    table.person = PersonId(11);
    has(table.say("@pip_bot обыграл @bob_92 5:2"), "Player11 — Борис Орлов 5:2");
    has(table.say("/rating @bob_92"), "Борис Орлов");
    for (author, text) in
        [(21, "/duel @BOB_92 до 3"), (22, "@pip_bot @bob_92, сыграем до 3?"), (23, "@pip_bot вызываю @bob_92")]
    {
        table.person = PersonId(author);
        has(table.say(text), "Борис Орлов, вас вызывает");
    }
    has(reply(&mut table, 14, 13, "/result @bob_92 7:3"), "С кем вы играли?");
    // A username that only looks like a member's name is not taken for it.
    has(table.say("/duel @player13"), "Кого вызвать?");
    give(&table, 13);
    has(table.say("/duel @bob_92"), "Player13, вас вызывает");
}

#[test]
fn a_username_is_learned_in_a_group_and_erased_by_forget() {
    let (telegram, folder) = (Telegram::start(), tempfile::tempdir().unwrap());
    let bot = InProcess::start(&telegram, folder.path());
    let write = |chat, text| {
        let boris = json!({"id": BORIS, "is_bot": false, "first_name": "Борис", "username": "bob_92"});
        telegram.post(chat, BORIS, json!({"text": text, "from": boris}));
        telegram.next_in(chat)
    };
    write(GROUP.0, "/duel");
    has(telegram.ask(GROUP.0, 13, "/duel @bob_92").text(), "вас вызывает");
    telegram.press(&write(BORIS, "/forget"), BORIS, "стереть");
    bot.settle(&telegram);
    assert_eq!(bot.store.read(|db| db.person_with_username("bob_92")).unwrap(), None);
}
