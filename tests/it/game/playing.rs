//! Starting, moving and ending.

use engine::Choice;
use nardy::{Cost, Credit, Game, Player, Seat, Win};
use pipbot::internals::chat::EventKind;
use pipbot::internals::game::{Level, Match, Seed, Session, Setup};
use pipbot::internals::platform::vk;

use super::{BOT, GLANCE, NO_AIDS, PERSON, best, find, has_wide_choice, is_doubled, setup, written};
use crate::table::{Table, has};

fn middle_game() -> Session {
    find(setup(Game::Short, None), NO_AIDS, has_wide_choice)
}

#[test]
fn the_terms_come_before_the_first_roll_and_the_first_button_accepts_them() {
    for request in ["давай сыграем", "Сыграем?", "хочу поиграть", "/game"] {
        let answer = Table::private().say(request);
        has(&answer, "Короткие нарды, одна партия, с кубом. Уровень бота — «Любитель»");
        assert!(["Ваш ход", "Первый бросок"].iter().all(|words| !answer.contains(words)), "{answer}");
    }
    let mut table = Table::private();
    table.depth = GLANCE;
    let terms = table.say("/game");
    has(table.say("подсказка"), "ещё не началась");
    has(table.say("сдаюсь"), "ничего не проиграно");
    for label in ["Длинные", "До 5", "Новичок", "Без куба"] {
        table.press(label);
    }
    assert_eq!(table.session().played().log().steps().count(), 0);
    let start = table.keys[0].clone();
    let answer = table.press_first();
    has(&answer, "(edit) (picture) Длинные нарды, матч до 5, без куба. Уровень бота — «Новичок»");
    let (introduction, board) = answer.rsplit_once("(picture)").unwrap();
    for text in [terms.as_str(), introduction] {
        has(text, &table.session().played().seed_hash());
    }
    assert!(board.contains("Ваш ход") && !answer.contains("отменена"), "{answer}");
    has(table.press_key(&start), "устарела");

    for label in ["Меню", "Условия игры", "До 3"] {
        table.press(label);
    }
    assert!(!table.press_first().contains("отменена"));
    assert_eq!(table.session().played().setup().length, Some(3));
    assert!(table.store.read(|db| db.results(table.person)).unwrap().is_empty());
}

#[test]
fn a_game_from_a_position_has_no_opening_roll_and_counts_in_no_record() {
    let query = language::parse("13:5 6:5 5:5 / 13:5 6:5 4:5 зары 43", Default::default()).unwrap().query;
    let session = Session::starting_at(query, Level::Master, NO_AIDS, Seed::of([1; 16]), GLANCE).unwrap();
    let mut table = Table::private();
    let board = table.sit(&session);
    assert!(board.contains("Ваш ход: 4-3") && !board.contains("Первый бросок"), "{board}");
    table.type_best();
    table.say("сдаюсь");
    has(table.say("да"), "вы проиграли");
    assert!(table.store.read(|db| db.results(table.person)).unwrap().is_empty());
}

#[test]
fn a_match_from_the_opening_checkers_does_not_count_with_a_set_score_or_chosen_dice() {
    let seed = Seed::of([1; 16]);
    let thrown = seed.opening_roll();
    let chosen = nardy::Dice::ALL.iter().copied().find(|&dice| dice != thrown);
    let ahead = "старт счёт 24-0 до 25";
    for (text, dice) in [(ahead, None), (ahead, Some(thrown)), ("старт без куба", chosen)] {
        let query = language::parse(text, Default::default()).unwrap().query.with_dice(dice);
        let session = Session::starting_at(query, Level::Master, NO_AIDS, seed.clone(), GLANCE).unwrap();
        let mut played = session.played().clone();
        let choice = played.state().plays().first().copied().map_or(Choice::NoDouble, Choice::Play);
        played.act(choice, Credit::Own(Cost { loss: 0.0, is_decision: true })).unwrap();
        played.concede(Player::Second);
        assert!(played.has_begun());
        assert_eq!((played.winner(), played.counted_winner()), (Some(Player::First), None), "{text} {dice:?}");
    }
}

#[test]
fn a_bad_request_is_named_and_leaves_the_game() {
    let mut table = Table::at(&middle_game());
    let before = table.session();
    has(table.say("/game в шахматы"), "Не понимаю «шахматы»");
    has(table.say("/game до 99"), "от 1 до 25");
    has(table.say("/game новичок мастер"), "«Новичок» или «Мастер»");
    has(table.say("/game 3"), "[До 3][Эксперт]");
    assert_eq!(table.session(), before);
    has(table.press("До 3"), "Прежняя игра не окончена");
    has(table.press_first(), "Ваш ход");
    assert_eq!(table.session().played(), before.played());
    has(Table::group().say("/game"), "@pip_bot");
}

#[test]
fn a_play_takes_a_press_a_die_and_can_be_undone_before_the_last() {
    let session = middle_game();
    let mut table = Table::at(&session);
    let labels = |table: &Table| table.keys.iter().map(|key| key.label.clone()).collect::<Vec<_>>();
    let offered = labels(&table);
    has(table.press_first(), "Уже сыграно");
    table.press("Отменить");
    assert_eq!((labels(&table), table.session().played()), (offered, session.played()));
    table.press_first();
    assert!(table.keys[0].label.ends_with('✓'));
    let answer = table.press_first();
    has(&answer, "(edit) (picture) Вы, ");
    assert_eq!(table.session().played().tally(PERSON).decisions, session.played().tally(PERSON).decisions + 1);
}

#[test]
fn a_stale_doubled_or_forged_press_changes_nothing() {
    let mut table = Table::at(&middle_game());
    let key = table.keys[0].clone();
    table.press_key(&key);
    let before = table.session();
    has(table.press_key(&key), "(toast) Эта кнопка устарела");
    for act in [r#"{"move":[[99,200]]}"#, r#"{"play":[]}"#, r#""take""#, r#""double""#, r#""go""#] {
        let data = format!(r#"1{{"game":[{},{act}]}}"#, before.stamp);
        has(table.happen(EventKind::Press { id: String::new(), on: Some(table.shown), data }), "(toast)");
    }
    assert_eq!(table.session(), before);
}

#[test]
fn a_wrong_typed_play_is_explained_and_an_edit_plays_no_second_one() {
    let session = middle_game();
    let mut table = Table::at(&session);
    has(table.say("бросок"), "Зары уже брошены");
    has(table.say("дабл"), "Зары уже брошены");
    has(table.say("ход 1/выброс"), "нет ваших шашек");
    has(table.say(&format!("11: {}", written(&session, best(&session)))), "зары в этой партии бросаю я");
    assert_eq!(table.session().played(), session.played());

    let id = table.next_id();
    has(table.say(&format!("/play {}", written(&session, best(&session)))), "Бот");
    let after = table.session();
    assert_eq!(table.edit_message(id, &written(&after, best(&after))), "");
    assert_eq!(table.session(), after);
}

#[test]
fn another_position_and_a_week_do_not_disturb_the_game() {
    let session = middle_game();
    let mut table = Table::at(&session);
    let key = table.keys[0].clone();
    for text in ["92 100", "дабл", "6:2 5:2 / 4:2 3:2 зары 21", "ход 6/4 6/5", "отмена"] {
        table.say(text);
    }
    table.wait(7 * 24 * 3600);
    table.store.write(|db| db.sweep(table.now)).unwrap();
    assert_eq!(table.session().played(), session.played());
    has(table.press_key(&key), "Уже сыграно");

    table.say("отмена");
    table.say("92 100");
    has(table.type_best(), "Бот");
    assert_eq!(table.session().played().aided(PERSON), 0);
}

#[test]
fn a_play_that_fits_another_position_too_gets_a_question() {
    let session = find(setup(Game::Short, None), NO_AIDS, |session| session.played().game().steps().len() == 1);
    let mut table = Table::at(&session);
    table.say("/new");
    has(table.type_best(), "Где сыграть?");
    let [here, elsewhere] = [0, 1].map(|place| table.keys[place].clone());
    has(table.press_key(&elsewhere), "вы сыграли");
    assert!(!table.session().played().has_begun());
    has(table.press_key(&here), "Бот");
}

#[test]
fn an_answer_about_another_cube_does_not_answer_the_bot() {
    let session = find(setup(Game::Short, None), NO_AIDS, is_doubled);
    let mut table = Table::at(&session);
    table.say("/train take");
    table.say("тейк");
    table.say("стоп");
    assert_eq!(table.store.read(|db| db.stats_by_kind(table.person)).unwrap().len(), 1);
    table.say("92 100 мне дали куб");
    has(table.say("беру"), "Где сыграть?");
    assert_eq!(table.session().played(), session.played());
}

#[test]
fn the_cube_is_turned_and_the_crawford_game_has_none() {
    let mut table = Table::at(&find(setup(Game::Short, Some(7)), NO_AIDS, is_doubled));
    let value = 2 * table.session().state().situation().cube.value();
    has(table.press("Тейк"), &format!("Куб {value} у вас"));

    let is_crawford = |session: &Session| session.state().situation().stakes.is_crawford();
    has(table.sit(&find(setup(Game::Long, Some(3)), NO_AIDS, is_crawford)), "Партия Кроуфорда");
    for _ in 0..5 {
        assert!(!table.type_best().contains("Удвоить"));
    }
    let mut cubeless =
        Session::new(Setup { has_cube: false, ..setup(Game::Short, None) }, NO_AIDS, Seed::of([1; 16]), GLANCE);
    while cubeless.state().outcome().is_none() {
        assert!(cubeless.state().plays().len() > 1);
        cubeless.choose(best(&cubeless), GLANCE).unwrap();
    }
    assert_eq!(cubeless.state().situation().cube.value(), 1);
}

/// Whether the race, played on with the session's dice, ends with the bot giving up a single game.
fn will_bot_resign(mut session: Session) -> bool {
    session.finish_race(GLANCE);
    session.played().log().steps().last().is_some_and(|step| step.action == nardy::Action::Resign(BOT, Win::Single))
}

#[test]
fn a_race_is_finished_in_one_press_and_then_come_the_record_the_review_and_a_rematch() {
    let is_won = |session: &Session| {
        let [mine, _] = session.state().seen_by(PERSON).position.pips();
        session.can_finish_race() && mine > 30 && will_bot_resign(session.clone())
    };
    let mut table = Table::at(&find(Setup { has_cube: false, ..setup(Game::Short, None) }, NO_AIDS, is_won));
    let result = table.press("Закончить гонку");
    for words in ["Бот сдаётся", "вы выиграли", "Ваш PR — 0,0", "Мастер, короткие: 1:0", "Ключ для проверки бросков"]
    {
        has(&result, words);
    }
    has(table.press("Проверить зары"), "с 1-го");
    let review = table.keys[1].clone();
    table.press_key(&review);
    table.press_key(&review);
    assert_eq!(table.jobs().len(), 1);
    has(table.work(), "PR");
    has(table.say("мои партии"), "Бот, короткие, 1:0 — победа");
    has(table.say("реванш"), "без куба. Уровень бота — «Мастер»");
    table.press_first();
    table.type_best();
    table.say("сдаюсь");
    has(table.say("да"), "Мастер, короткие: 1:1");
    has(table.say("/stats"), "Мастер, короткие: 1:1");
    table.say("/review");
    has(table.work(), "вы проиграли 0:1");
    table.say("/forget");
    table.press("стереть");
    assert_eq!(table.store.read(|db| db.session(table.person)).unwrap(), None);
}

#[test]
fn a_resignation_does_not_escape_a_gammon() {
    let faces_gammon = |session: &Session| {
        let [mine, theirs] = session.state().seen_by(PERSON).position.sides();
        session.state().outcome().is_none() && mine.pips_to_home() > 30 && theirs.checkers() < 6
    };
    let mut table = Table::at(&find(Setup { has_cube: false, ..setup(Game::Long, Some(7)) }, NO_AIDS, faces_gammon));
    has(table.say("сдаюсь"), "на меньшее, чем марс, он не согласен");
    table.press("Сдать партию");
    let outcome = table.session().state().outcome().unwrap();
    assert_eq!((outcome.winner, outcome.win), (BOT, Win::Gammon));

    table.sit(&find(setup(Game::Short, Some(7)), NO_AIDS, has_wide_choice));
    table.say("/game стоп");
    has(table.press("Сдать матч"), "Вы сдали матч при счёте 0:1");
}

#[test]
fn ten_keys_are_enough_for_the_menus_and_for_most_rolls() {
    let mut table = Table::with(vk::CAPABILITIES);
    table.sit(&middle_game());
    for label in ["Меню", "Условия игры", "Мастер ▸"] {
        let answer = table.press(label);
        assert!(answer.starts_with("(edit)") && answer.matches('[').count() <= 10, "{answer}");
    }
    assert_eq!(table.session().next.level, Level::Beginner);

    let mut sizes = Vec::new();
    for game in Game::BOTH {
        let mut session =
            Session::new(Setup { has_cube: false, ..setup(game, None) }, NO_AIDS, Seed::of([3; 16]), GLANCE);
        while let Some(entry) = session.entry() {
            sizes.push(entry.extensions(9).len());
            session.choose(best(&session), GLANCE).unwrap();
        }
    }
    assert!(10 * sizes.iter().filter(|&&size| size > 9).count() < sizes.len(), "{sizes:?}");
}

#[test]
fn a_higher_level_loses_less() {
    for game in Game::BOTH {
        let turns = engine::self_play(game, &mut fastrand::Rng::with_seed(1));
        let loss = |level: Level| -> f32 {
            let loss_in = |(turn, mood): (&engine::Turn, u64)| {
                let state = nardy::State::new(nardy::Situation::money(turn.position), BOT);
                let state = state.apply(nardy::Action::Roll(turn.dice)).unwrap();
                let engine::Choice::Play(play) = pipbot::internals::game::choose(level, state, GLANCE, mood) else {
                    return None;
                };
                Some(engine::grade(state, nardy::Action::Play(play), GLANCE)?.loss)
            };
            turns.iter().cycle().zip(0..400).filter_map(loss_in).sum()
        };
        let losses = Level::ALL.map(loss);
        assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
    }
}

#[test]
fn two_people_can_have_the_seats_of_a_match() {
    let mut played = Match::new(setup(Game::Short, Some(3)), ["Анна", "Борис"].map(Seat::person), Seed::of([1; 16]));
    let mut asked = Vec::new();
    while asked.len() < 6 {
        played.advance(GLANCE, |_| None);
        let state = played.state();
        asked.extend(state.dice().map(|_| state.actor()));
        let choice = state.plays().first().map_or(Choice::NoDouble, |&play| Choice::Play(play));
        played.act(choice, Credit::Own(Cost { loss: 0.1, is_decision: state.dice().is_some() })).unwrap();
    }
    assert!(asked.windows(2).all(|pair| pair[0] != pair[1]), "{asked:?}");
    assert_eq!(Player::BOTH.map(|player| played.tally(player).decisions), [3, 3]);
    played.concede(Player::Second);
    assert_eq!(played.winner(), Some(Player::First));
}
