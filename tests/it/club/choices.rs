//! Best plays, and what an admin chooses in words.

use engine::{Depth, Ranked};
use fastrand::Rng;
use jiff::civil::date;
use nardy::{Game, Rules};
use pipbot::internals::quiz::{self, Games, Hardest, Kind, Level, Order, Question, Standing};
use pipbot::internals::render::Style;
use pipbot::internals::render::club::{Week, week};
use pipbot::internals::store::Settings;

use super::{BOARD, GROUP, asked, club, vote};
use crate::table::{Table, has};

#[test]
fn a_best_play_is_among_plausible_ones_in_any_place_and_stands_at_the_full_depth() {
    let mut random = Rng::with_seed(5);
    let mut places = [0; 4];
    for game in Game::BOTH.repeat(6) {
        let order = Order { game, rules: Rules::default(), kind: Kind::Play, level: Level::Medium, technique: None };
        let question = quiz::make(order, &mut random, |_| true);
        assert!(question.kind == Kind::Play && (3..=4).contains(&question.options.len()), "{question:?}");
        let query = question.query;
        let plays = engine::rank_plays(query.situation().unwrap(), query.subject.dice.unwrap(), Depth::Full);
        let option = |ranked: &Ranked| Question::option_of(question.position(), ranked.play);
        assert_eq!(option(&plays[0]), question.answer, "{query}");
        for wrong in plays[1..].iter().filter(|ranked| question.options.contains(&option(ranked))) {
            assert!((0.04..0.45).contains(&(plays[0].equity - wrong.equity)), "{query}: {wrong:?}");
        }
        places[question.right_option()] += 1;
    }
    assert!(places.iter().filter(|&&count| count > 0).count() >= 3, "{places:?}");
}

#[test]
fn the_answer_to_a_best_play_has_a_reason_and_the_votes() {
    let mut table = club();
    has(table.say(&format!("/quiz {BOARD} зары 61")), "Как сыграть?");
    for (person, right) in [(11, true), (12, false), (13, false), (14, true)] {
        vote(&table, person, right);
    }
    let answer = table.wait(300);
    for words in ["Ответ: 13/7 8/7", "лучше, чем", "\n• ", "✅ 13/7 8/7 — 2 (50%)", "— 0 (0%)", "2 из 4"]
    {
        has(&answer, words);
    }
    table.press("Ещё такую же");
    assert_eq!(asked(&table).kind, Kind::Play);
}

#[test]
fn a_position_that_makes_no_question_is_refused_with_its_reason() {
    let cases = [
        ("старт зары 43", "почти равны"),
        ("ход старт", "нужен бросок"),
        ("старт длинные зары 65", "нет выбора"),
        ("куб старт куб 2 чужой", "не может удвоить"),
    ];
    for (text, reason) in cases {
        has(club().say(&format!("/quiz {text}")), reason);
    }
}

#[test]
fn a_rounds_kind_game_and_level_are_chosen_in_words() {
    let cases: [(&str, &[Kind], Game, Level); 5] = [
        ("/quiz пипы", &[Kind::Count, Kind::Difference, Kind::AfterPlay], Game::Short, Level::Medium),
        ("/quiz куб", &[Kind::Double, Kind::Take], Game::Short, Level::Medium),
        ("задачу на ход, длинные", &[Kind::Play], Game::Long, Level::Medium),
        ("/quiz Блок полегче", &[Kind::Block], Game::Long, Level::Easy),
        ("дай трудную задачу на разницу", &[Kind::Difference], Game::Short, Level::Hard),
    ];
    for (text, kinds, game, level) in cases {
        let mut table = Table::private();
        has(table.say(text), "(poll)");
        let question = asked(&table);
        assert!(kinds.contains(&question.kind), "{text}: {question:?}");
        assert_eq!((question.query.game(), question.level), (game, level), "{text}");
    }
    has(club().say("/quiz шахматы"), "/quiz ход");
    has(Table::group().say("/quiz ход"), "только админ");
}

#[test]
fn a_chats_house_rules_hold_in_its_quizzes() {
    let mut table = club();
    let settings = Settings { game: Game::Long, hide_cube: true, draws: true, koks: true, ..Settings::default() };
    table.store.write(|db| db.save_settings(GROUP, &settings)).unwrap();
    for text in ["/quiz куб", "/daily куб"] {
        has(table.say(text), "куб выключен");
    }
    assert!(!table.say("/daily").contains("Тейк"));
    let posted = table.say("/quiz ход и куб");
    ["без куба", "с ничьей", "с коксом", "начинал", "Как сыграть?"].iter().for_each(|words| has(&posted, words));
    let question = asked(&table);
    assert!(!question.query.has_cube() && question.query.subject.rules.finish.koks);
    assert!(question.options.iter().all(|&option| question.play_of(option).is_some()));
    let best =
        engine::rank_plays(question.query.situation().unwrap(), question.query.subject.dice.unwrap(), Depth::Full)[0];
    assert!(question.play_of(question.answer).unwrap().is_same_as(&best.play));
}

#[test]
fn the_daily_mix_and_days_are_set_in_words_and_kept_by_a_new_time() {
    let mut table = club();
    has(table.say("/daily по будням в 7 вечера, разница, обе, трудные, кнопками"), "19:00 по Москве");
    has(table.say("@pip_bot задача дня по четвергам"), "Дни: Чт. Короткие и длинные по очереди, уровень «Трудный»");
    has(table.say("/daily кроме пятницы"), "19:00");
    has(table.say("/daily в полдевятого утра по Перми"), "08:30 (Пермь)");
    let schedule = table.store.read(|db| db.schedule(GROUP)).unwrap();
    assert_eq!((schedule.kinds, schedule.games, schedule.level), (vec![Kind::Difference], Games::Both, Level::Hard));
    assert_eq!(schedule.weekdays, [true, true, true, true, false, true, true]);
    let posted = table.wait(86_400);
    assert!(posted.contains("[впереди") || posted.contains("[отставание"), "{posted}");
    assert!(!posted.contains("(poll)"));
}

#[test]
fn the_week_ends_with_one_post() {
    let mut table = club();
    table.say("/daily пн и ср в 13, пипы");
    table.wait(3600);
    [(11, true), (12, true)].into_iter().for_each(|(person, right)| vote(&table, person, right));
    assert!(!table.wait(2 * 86_400).contains("Итоги"));
    [(11, true), (12, false), (13, false)].into_iter().for_each(|(person, right)| vote(&table, person, right));
    let monday = table.wait(5 * 86_400);
    let post = monday.split("(picture) ").find(|post| post.starts_with("Итоги недели 01.03–07.03")).unwrap();
    for words in ["Победитель недели: Player11, 20 очков", "🥈 Player12, 10 очков", "03.03: верных ответов 1 из 3"]
    {
        has(post, words);
    }
    assert!(!table.wait(7 * 86_400).contains("Итоги"), "nobody has played");
}

#[test]
fn the_weeks_picture_takes_any_name_as_text() {
    let names = ["Анна", "</text><b>&", "Ж".repeat(64).leak(), "🎲\u{ffff}\u{0}Пётр", "Магомед Абдурахманов"];
    let standing = |name: &str| Standing { name: name.to_owned(), points: 170, right: 17, answered: 20, streak: 0 };
    let order =
        Order { game: Game::Short, rules: Rules::default(), kind: Kind::Count, level: Level::Easy, technique: None };
    let question = quiz::make(order, &mut Rng::with_seed(1), |_| true);
    let days = [date(2027, 3, 1), date(2027, 3, 7)];
    let hardest = Some(Hardest { question, day: days[0], right: 1, answered: 5 });
    let played =
        Week { days, daily: names.map(standing).into(), rounds: Vec::new(), hardest, ratings: Default::default() };
    let picture = week(Style::default(), &played).picture.unwrap();
    has(&picture.svg, "&gt;&lt;b&gt;&amp;</text>");
    has(&picture.svg, ">Пётр</text>");
    assert!(picture.png().unwrap().starts_with(b"\x89PNG"));
}
