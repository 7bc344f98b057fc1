//! Questions, rounds and training.

use fastrand::Rng;
use nardy::{Game, Rules};
use pipbot::internals::quiz::{self, Kind, Level, Order, Question, Trainee};
use pipbot::internals::store::{PersonId, Vote};

use crate::table::{Table, has};

fn make(game: Game, kind: Kind, level: Level, random: &mut Rng) -> Question {
    quiz::make(Order { game, rules: Rules::default(), kind, level, technique: None }, random, |_| true)
}

#[test]
fn every_kind_is_made_for_its_games_at_every_level() {
    let mut random = Rng::with_seed(1);
    for (game, kind) in Game::BOTH
        .into_iter()
        .flat_map(|game| Kind::ALL.map(|kind| (game, kind)))
        .filter(|(game, kind)| kind.suits(*game))
    {
        for level in Level::ALL {
            let question = make(game, kind, level, &mut random);
            assert_eq!((question.kind, question.query.game()), (kind, game));
            assert_eq!(question.options.iter().filter(|&&option| option == question.answer).count(), 1);
        }
    }
}

#[test]
fn the_right_option_cannot_be_told_by_place_rank_or_parity() {
    const QUESTIONS: usize = 600;
    let mut random = Rng::with_seed(2);
    let mut places = [0; 4];
    let mut odd_ones_out = 0;
    let mut odd_ones_right = 0;
    for index in 0..QUESTIONS {
        let question = make(
            Game::Short,
            [Kind::Count, Kind::Difference, Kind::AfterPlay][index % 3],
            Level::ALL[index / 3 % 3],
            &mut random,
        );
        // The options are in rising order, so a place is a rank.
        assert!(
            question.options.is_sorted()
                && question.options.iter().all(|option| option.abs_diff(question.answer) <= 14)
        );
        places[question.right_option()] += 1;
        let is_alone = |option: &&i32| question.options.iter().filter(|other| (*other - *option) % 2 == 0).count() == 1;
        if let Some(&alone) = question.options.iter().find(is_alone) {
            odd_ones_out += 1;
            odd_ones_right += usize::from(alone == question.answer);
        }
    }
    // Each bound is over three standard deviations from a quarter.
    assert!(places.iter().all(|count| (110..190).contains(count)), "{places:?}");
    assert!(
        (0.16..0.34).contains(&(odd_ones_right as f32 / odd_ones_out as f32)),
        "{odd_ones_right} of {odd_ones_out}"
    );
}

fn vote(table: &Table, poll: &str, person: PersonId, name: &str) {
    let quiz = table.store.read(|db| db.open_quizzes(table.chat)).unwrap().pop().unwrap();
    let vote = Vote { person, name: name.to_owned(), option: quiz.question.right_option() as u8, at: table.now };
    table.store.write(|db| db.vote(poll, &vote)).unwrap();
}

#[test]
fn a_round_rewards_speed_keeps_its_secret_and_cannot_flood() {
    let mut table = Table::group();
    has(table.say("/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5"), "только админ");
    table.is_admin = true;
    has(table.say("/quiz 6:5 5:5 4:5 / 13:5 6:5 5:5"), "\"75\"");
    let poll = format!("poll{}", table.shown.id.0);
    has(table.reply("/count"), "не подскажу");
    has(table.say("/quiz"), "уже идёт");
    assert_eq!(table.say("/quiz"), "");
    vote(&table, &poll, table.meet(501), "<b>=Аня</b>");
    assert_eq!(table.wait(40), "");
    (0..2).for_each(|_| vote(&table, &poll, table.meet(502), "=Боря"));
    let top = table.say("/top");
    has(&top, "2. =Боря — 8 (1 из 1)");
    has(&top, "1. <b>=Аня<∕b> — 10");
    has(table.say("/export"), ",502,\"'=Боря\",1,8");
    has(table.wait(260), "Верно ответили 2 из 2");
    has(table.reply("/pips"), "у вас 75");
}

#[test]
fn a_bad_time_or_zone_leaves_the_schedule_as_it_was() {
    let mut table = Table::private();
    table.say("/daily 9.30 МСК+2");
    has(table.say("/daily 25:00"), "Пример");
    has(table.say("/daily 19:00 Нарния"), "«Нарния»");
    has(table.say("/daily"), "09:30 (МСК+2)");
    has(table.say("/daily выкл"), "выключена");
    assert_eq!(table.wait(3 * 86_400), "");
}

fn open(table: &Table) -> Question {
    table.store.read(|db| db.trainee(table.person)).unwrap().open.unwrap().0
}

#[test]
fn training_times_answers_brings_back_misses_and_raises_the_level() {
    let mut table = Table::private();
    table.say("/train пипы");
    let missed = open(&table);
    has(table.say("сложно как-то"), "не считается ошибкой");
    has(table.say(&(missed.answer + 1).to_string()), &format!("У белых {}", missed.answer));
    let mut answers = String::new();
    for _ in 0..5 {
        table.wait(7);
        answers += &table.say(&format!("{} пипов", open(&table).answer));
    }
    has(&answers, "Время: 7,0 с");
    has(&answers, "Новый уровень: «Средний»");
    table.wait(200);
    has(table.press("Пропустить"), "повторяем");
    assert_eq!(open(&table), missed);
    let stats = table.say("/stats");
    has(&stats, "6   83%   7");
    has(&stats, "8–15 с, вы — за 14");
}

#[test]
fn a_chosen_technique_is_what_is_asked() {
    let mut table = Table::private();
    table.say("/train зеркало длинные");
    let question = open(&table);
    assert_eq!(
        (question.technique().map(|technique| technique.name()), question.query.game()),
        (Some("mirror"), Game::Long)
    );
}

#[test]
fn in_a_group_training_points_to_the_private_chat() {
    for text in ["/train", "/train off"] {
        has(Table::group().say(text), "в личке");
    }
}

#[test]
fn forgetting_leaves_no_row_about_a_person() {
    let mut table = Table::group();
    table.person = PersonId(987_654_321);
    table.say("/quiz");
    vote(&table, &format!("poll{}", table.shown.id.0), table.person, "Забытый");
    table.chat.0 = table.person.0;
    ["92 100", "/daily 19:00", "/quiz", "/train пипы", "1"].into_iter().for_each(|text| drop(table.say(text)));
    let traces = |table: &Table| {
        let database = rusqlite::Connection::open(table.folder.path().join("pipbot.db")).unwrap();
        let mut columns = database
            .prepare("SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'")
            .unwrap();
        let count = |(table, column): (String, String)| -> i64 {
            let sql = format!("SELECT count(*) FROM {table} WHERE {column} IN (987654321, 'Забытый')");
            database.query_row(&sql, [], |row| row.get(0)).unwrap()
        };
        columns.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).map(count).sum::<i64>()
    };
    assert!(traces(&table) > 10);
    table.say("/forget");
    table.press("стереть");
    assert_eq!(traces(&table), 0);
}

#[test]
fn a_mistake_leaves_training_after_five_right_answers_in_any_numbering() {
    let mut random = Rng::with_seed(3);
    let mistake = make(Game::Long, Kind::Difference, Level::Easy, &mut random);
    for numbering in language::Numbering::CHOICES {
        let mut now = jiff::Timestamp::UNIX_EPOCH;
        let mut trainee = Trainee::default();
        trainee.bring_back(std::slice::from_ref(&mistake), now);
        let repeats = [(); 6].map(|()| {
            let (question, is_repeat) = trainee.next(Game::Long, Rules::default(), now, &mut random, |_| true);
            trainee.record(&question.numbered(numbering), true, now);
            now += jiff::SignedDuration::from_hours(30 * 24);
            is_repeat
        });
        assert_eq!(repeats, [true, true, true, true, true, false], "{numbering:?}");
    }
}

#[test]
fn a_technique_that_no_position_is_found_for_does_not_hold_up_other_mistakes() {
    let mut random = Rng::with_seed(3);
    let order =
        Order { game: Game::Short, rules: Rules::default(), kind: Kind::Count, level: Level::Easy, technique: None };
    let missed = quiz::make(order, &mut random, |question| question.technique().is_some());
    let mistake = make(Game::Short, Kind::Difference, Level::Easy, &mut random);
    let mut trainee = Trainee::default();
    trainee.record(&missed, false, jiff::Timestamp::UNIX_EPOCH);
    trainee.drop_all(std::slice::from_ref(&missed));
    let now = jiff::Timestamp::UNIX_EPOCH + jiff::SignedDuration::from_hours(1);
    trainee.bring_back(std::slice::from_ref(&mistake), now);
    let lacks_technique = |question: &Question| question.technique() != missed.technique();
    let mut next = || trainee.next(Game::Short, Rules::default(), now, &mut random, lacks_technique);
    assert!(!next().1);
    assert_eq!(next(), (mistake, true));
}
