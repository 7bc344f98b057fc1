//! A duel from its first roll to its review.

use nardy::Game;
use pipbot::internals::chat::{EventKind, Quote};
use pipbot::internals::game::Session;
use pipbot::internals::store::{ChatId, PersonId, Settings};

use super::{ANNA, BORIS, Club, GROUP, HOUR, VERA};
use crate::game::{best, written};
use crate::table::has;

impl Club {
    fn give_up(&mut self, person: i64) -> String {
        self.say(person, person, "сдаюсь");
        self.press(person, person, "Сдать партию")
    }

    fn results(&self) -> usize {
        self.table.store.read(|db| db.club_results(ChatId(GROUP))).unwrap().results.len()
    }
}

fn best_turn(session: &Session) -> String {
    written(session, best(session))
}

#[test]
fn a_finished_duel_gives_the_club_one_post_and_each_player_a_review_and_training() {
    let mut club = Club::playing("/duel без куба");
    club.play(24);
    let seed_of = |club: &Club| club.session(ANNA).played().revealed_seed().map(str::to_owned);
    let before = club.table.transcript.clone();
    has(club.give_up(BORIS), "вы проиграли");
    let seed = seed_of(&club).unwrap();
    assert!(!before.contains(&seed));
    let told = club.read(ANNA);
    assert!(["Соперник сдаётся", "вы выиграли", &seed].iter().all(|words| told.contains(words)), "{told}");
    has(club.press(BORIS, BORIS, "Разбор"), "Готовлю разбор");
    assert_eq!((club.table.jobs().len(), club.read(GROUP), club.results()), (1, String::new(), 1));

    club.work();
    let post = club.read(GROUP);
    assert_eq!(post.matches("(picture)").count(), 1, "{post}");
    for words in ["Побеждает Player11", "Player11: PR", "Player12: PR", "Переломный момент", "Рейтинг"]
    {
        has(&post, words);
    }
    assert!(post.contains("Зары были лучше") || post.contains("Везло обоим"), "{post}");
    for person in [ANNA, BORIS] {
        let session = club.session(person);
        let pr = format!("{:.1}", session.played().tally(session.player()).pr().unwrap()).replace('.', ",");
        has(&post, &format!("Player{person}: PR {pr}"));
        let review = club.read(person);
        has(&review, &format!("Ваш PR — {pr}"));
        has(&review, "[Реванш]");
        assert_eq!(club.table.store.read(|db| db.performances(PersonId(person))).unwrap().len(), 1);
    }
    has(club.say(ANNA, ANNA, "/train"), "из вашей игры");
    has(club.say(BORIS, BORIS, "мои партии"), "1. 01.03 · Player11, короткие, 0:");
    has(club.press_first(BORIS, BORIS), &seed);
    has(club.press(BORIS, BORIS, "Разбор"), "Ваш PR");
    assert_eq!((club.table.jobs().len(), club.read(GROUP)), (0, String::new()));
}

#[test]
fn the_first_button_moves_for_the_player_on_turn_and_does_nothing_for_the_other() {
    let mut club = Club::playing("/duel до 3");
    for person in [ANNA, BORIS].into_iter().cycle().take(40) {
        let before = club.session(person);
        club.press_first(person, person);
        assert_eq!(club.session(person).version() != before.version(), before.is_to_act());
    }
}

#[test]
fn a_match_is_played_in_words_with_the_cube_and_goes_on_to_its_next_game() {
    let mut club = Club::playing("/duel до 2");
    let [opener, other] = club.mover_and_waiter();
    let turn = best_turn(&club.session(opener));
    for text in [turn.as_str(), "13/8", "24/22"] {
        has(club.say(other, other, text), "Сейчас ход соперника");
    }
    has(club.say(other, other, "привет, Вера, удачи"), "Сообщений сопернику я не передаю");
    has(club.say(opener, opener, &turn), "Ход соперника");
    has(club.say(opener, opener, "отмена"), "не возвращается");
    has(club.say(opener, opener, "дабл"), "Сейчас ход соперника");
    has(club.read(other), "бросаете или удваиваете");
    has(club.say(other, other, "дабл"), "Соперник решает");
    has(club.say(other, other, "беру"), "Сейчас ход соперника");
    has(club.read(opener), "Соперник удваивает");
    has(club.say(opener, opener, "пас"), "Счёт 0:1, матч до 2");
    has(club.read(other), "Соперник пасует");
    for (person, result) in [other, opener].map(|person| (person, club.latest[&person].clone())) {
        club.press_on(person, person, &result, "Следующая партия");
    }
    assert_eq!(club.session(ANNA).played().game().number, 2);
    club.say(other, other, "сдаюсь");
    has(club.press(other, other, "Сдать матч"), "Вы сдали матч");
    has(club.read(opener), "Соперник сдаёт матч");
    club.work();
    has(club.read(opener), "вы выиграли 2:1");
}

#[test]
fn each_player_sees_the_board_from_their_own_side_and_in_their_own_language_and_numbering() {
    let mut club = Club::playing("/duel без куба");
    let [opener, other] = club.mover_and_waiter();
    let settings = Settings { language: "en".to_owned(), numbering: language::Numbering::Board, ..Settings::default() };
    club.table.store.write(|db| db.save_settings(ChatId(other), &settings)).unwrap();
    club.play(1);
    has(club.read(other), "You have");
    let boards = [opener, other].map(|person| {
        let shown = club.table.store.read(|db| db.followed(PersonId(person), ChatId(person))).unwrap().unwrap().query;
        assert_eq!(shown.viewpoint.numbering == language::Numbering::Board, person == other);
        shown.position().unwrap().seen_by(shown.viewpoint.writer)
    });
    let start = nardy::Position::start(Game::Short).mover();
    assert!(boards[0] == boards[1].flipped() && boards[0].mover() != start && boards[1].mover() == start);
}

#[test]
fn nobody_moves_for_another_and_no_press_moves_twice() {
    let mut club = Club::playing("/duel без куба");
    let [mover, waiter] = club.mover_and_waiter();
    let before = club.session(mover).played().clone();
    let (board, waiting) = (club.latest[&mover].clone(), club.latest[&waiter].clone());
    has(club.press_first(waiter, waiter), "(toast) Соперник ещё не сходил");
    for (chat, person) in [(waiter, waiter), (VERA, VERA), (GROUP, mover)] {
        has(club.press_on(chat, person, &board, ""), "(toast)");
    }
    assert_eq!(club.session(mover).played(), &before);

    club.press_on(mover, mover, &board, "");
    let once = club.session(mover);
    has(club.press_on(mover, mover, &board, ""), "(toast) Партия ушла дальше");
    assert_eq!((club.session(mover).version(), club.session(mover).played()), (once.version(), once.played()));
    if once.is_to_act() {
        club.play(1);
    }
    let refreshed = club.press_on(waiter, waiter, &waiting, "");
    assert!(refreshed.starts_with("(edit)") && refreshed.contains("Ваш ход"), "{refreshed}");

    let resignations = [ANNA, BORIS].map(|person| {
        club.say(person, person, "сдаюсь");
        club.latest[&person].keys[1].data.clone()
    });
    assert_eq!(club.press_at_once([(ANNA, &resignations[0]), (BORIS, &resignations[1])]), [true, false]);
    assert_eq!(club.results(), 1);
}

#[test]
fn the_live_position_is_kept_from_its_players_until_the_end_and_from_nobody_else() {
    let mut club = Club::playing("/duel без куба");
    club.play(6);
    let session = club.session(ANNA);
    let state = session.state();
    let live = language::Query::from(state.situation()).with_dice(state.dice());
    let after = language::Query::from(nardy::Situation::money(state.plays()[0].applied_to(state.position()).flipped()));
    for person in [ANNA, BORIS] {
        for text in ["/move".to_owned(), "/why".to_owned(), live.to_string(), format!("/cube {after}")] {
            has(club.say(person, person, &text), "из вашей неоконченной игры");
        }
        has(club.say(GROUP, person, &format!("/move {live}")), "из вашей неоконченной игры");
        club.say(person, person, "вернёмся к игре");
        for words in ["подсказка", "подскажи ход", "тренер вкл", "в чём ошибка?", "доиграть"]
        {
            has(club.say(person, person, words), "не подсказываю");
        }
        has(club.say(person, person, "мои ошибки"), "Разбор будет, когда игра закончится");
        has(club.say(person, person, "проверить зары"), "Ключа не знает ни один из игроков");
        has(club.say(person, person, "92 100"), "у вас 92");
    }
    assert!(!club.table.transcript.contains("Подсказка]") && club.table.jobs().is_empty());
    has(club.say(VERA, VERA, &live.to_string()), "Пипы");
    club.press(ANNA, ANNA, "К партии");
    club.give_up(ANNA);
    has(club.say(BORIS, BORIS, &live.to_string()), "Пипы");
}

#[test]
fn the_win_is_claimed_only_after_a_reminder_and_a_further_day() {
    let mut club = Club::playing("/duel до 5 без куба");
    club.play(2);
    let [late, waiter] = club.mover_and_waiter();
    club.read(late);
    club.wait(waiter, 23 * HOUR);
    assert_eq!(club.read(late), "");
    // The day for the claim is counted from the reminder, however late that has gone out.
    assert_eq!(club.wait(waiter, 100 * HOUR), "");
    has(club.read(late), "Соперник ждёт вашего хода");
    has(club.say(waiter, waiter, "вернёмся к игре") + &club.say(waiter, waiter, "засчитать победу"), "рано");
    has(club.wait(waiter, 24 * HOUR), "[Засчитать победу]");
    let claim = club.latest[&waiter].clone();
    assert_eq!(claim.keys[0].label, "Обновить");
    has(club.press_on(late, late, &claim, "Засчитать"), "(toast)");
    club.play(1);
    has(club.press_on(waiter, waiter, &claim, "Засчитать"), "Партия ушла дальше");

    let [silent, waiter] = club.mover_and_waiter();
    club.wait(waiter, 24 * HOUR);
    club.wait(waiter, 24 * HOUR);
    has(club.press(waiter, waiter, "Засчитать"), "Победа ваша");
    has(club.read(silent), "вы не сходили в срок");
    club.work();
    has(club.read(GROUP), &format!("Побеждает Player{waiter}: соперник не сходил в срок"));
    assert_eq!(club.table.store.read(|db| db.due_duels(ChatId(waiter), jiff::Timestamp::MAX)).unwrap(), []);
}

#[test]
fn a_rematch_needs_both_players_and_is_offered_once() {
    let mut club = Club::playing("/duel длинные до 1");
    club.play(2);
    club.give_up(ANNA);
    let ends = [ANNA, BORIS].map(|person| club.latest[&person].clone());
    has(club.say(ANNA, ANNA, "реванш"), "Реванш предложен");
    has(club.read(BORIS), "вас вызывает Player11");
    has(club.press_on(ANNA, ANNA, &ends[0], ""), "Реванш предложен");
    assert_eq!((club.read(BORIS), club.duels_of(ANNA).len()), (String::new(), 1));
    has(club.press_on(BORIS, BORIS, &ends[1], ""), "Длинные нарды, матч до 1");
    assert!(club.session(ANNA).is_on() && club.session(ANNA).played().setup().game == Game::Long);

    club.play(2);
    club.give_up(BORIS);
    assert_eq!(club.results(), 2);
    club.press_first(BORIS, BORIS);
    club.press(ANNA, ANNA, "Отказаться");
    has(club.read(BORIS), "отклонил");
    has(club.press_first(BORIS, BORIS), "уже предлагали");
}

#[test]
fn news_of_one_game_does_not_take_the_words_meant_for_another() {
    let mut club = Club::playing("/duel без куба");
    let [mover, other] = club.mover_and_waiter();
    let (first, first_board) = (club.session(mover), club.latest[&mover].clone());
    club.read(mover);
    club.begin(mover, VERA, "/duel длинные без куба");
    let news = club.read(mover);
    assert!(news.contains("в другой вашей игре") && !news.contains("(picture)"), "{news}");
    club.press_first(mover, mover);
    let list = club.say(mover, mover, "/matches");
    has(&list, &format!("Player{other}, короткие, 0:0 — ваш ход"));
    has(&list, "Player13, длинные");

    let turn = best_turn(&first);
    let answer = club.act(mover, mover, |table| table.write(&turn, Some(Quote::of_bot(first_board.message.id))));
    has(&answer, &format!("Соперник: Player{other}"));
    assert!(club.session(other).played().has_begun() && !club.session(VERA).played().has_begun());
    has(club.say(mover, mover, "/game"), "Уровень бота");
}

#[test]
fn forgetting_ends_a_persons_duels_and_leaves_the_ratings_and_no_name() {
    let mut club = Club::playing("/duel без куба");
    club.play(4);
    club.give_up(ANNA);
    club.work();
    club.begin(ANNA, BORIS, "/duel до 3 без куба");
    club.play(2);
    club.say(GROUP, VERA, "/duel");
    assert!(club.dump().contains("Player11"));
    let before = club.table.store.read(|db| db.club_results(ChatId(GROUP))).unwrap().results;

    club.say(ANNA, ANNA, "/forget");
    club.press(ANNA, ANNA, "стереть");
    has(club.read(BORIS), "Соперник сдаёт матч");
    club.read(GROUP);
    club.work();
    has(club.read(BORIS), "PR");
    assert_eq!((club.read(ANNA), club.read(GROUP)), (String::new(), String::new()));
    assert!(!club.dump().to_lowercase().contains("player11"));
    assert_eq!(club.results(), before.len());
    has(club.say(GROUP, BORIS, "/rating"), "Player12");
    has(club.press(BORIS, BORIS, "Реванш"), "удалил свои данные");
    has(club.say(BORIS, BORIS, "/matches"), "Соперник, короткие");

    club.say(BORIS, BORIS, "/forget");
    club.press(BORIS, BORIS, "стереть");
    assert!(!club.dump().contains("seed"));
}

#[test]
fn a_duel_that_is_left_before_any_choice_does_not_count_and_forged_presses_do_nothing() {
    let mut club = Club::playing("/duel");
    let [mover, _] = club.mover_and_waiter();
    let session = club.session(mover);
    for act in
        [r#""start""#, r#""finish""#, r#""claim""#, r#""back""#, r#"{"aid":["tutor",true]}"#, r#"{"move":[[99,0]]}"#]
    {
        let data = format!(r#"1{{"d":[1,{},{act}]}}"#, session.version());
        let press = EventKind::Press { id: String::new(), on: None, data };
        let said = club.act(mover, mover, |table| table.happen(press));
        assert!(said.starts_with("(toast)") && !said.contains("устарела"), "{act}: {said}");
    }
    assert_eq!(club.session(mover), session);
    has(club.say(mover, mover, "сдаюсь"), "в счёт не пойдёт");
    has(club.say(mover, mover, "да"), "Игра отменена");
    assert_eq!((club.results(), club.table.jobs().len()), (0, 0));
}

#[test]
fn a_turn_that_was_left_to_a_page_is_posted_soon_unless_it_has_been_made() {
    let mut club = Club::playing("/duel без куба");
    let id = club.duels_of(ANNA)[0].0.to_string();
    for is_made in [false, true] {
        let [_, waiter] = club.mover_and_waiter();
        club.read(waiter);
        let page = club.table.watch(PersonId(waiter), &id, club.session(waiter).version());
        club.play(1);
        drop(page);
        assert_eq!(club.read(waiter) + &club.wait(waiter, 60), "");
        if is_made {
            club.say(waiter, waiter, "вернёмся к игре");
            club.play(1);
        } else {
            has(club.wait(waiter, 60), "Ваш ход");
        }
        assert_eq!(club.wait(waiter, HOUR), "");
    }
}

#[test]
fn a_duels_reviews_are_swept_with_it() {
    let mut club = Club::playing("/duel без куба");
    club.play(2);
    club.give_up(ANNA);
    club.work();
    let database = rusqlite::Connection::open(club.table.folder.path().join("pipbot.db")).unwrap();
    let reviews_after_sweep = || -> u32 {
        club.table.store.write(|db| db.sweep(club.table.now)).unwrap();
        database.query_one("SELECT count(*) FROM reviews", [], |row| row.get(0)).unwrap()
    };
    assert_eq!(reviews_after_sweep(), 2);
    database.execute("UPDATE duels SET at = 0", []).unwrap();
    assert_eq!(reviews_after_sweep(), 0);
}

#[test]
fn a_move_in_a_duel_takes_no_words_from_a_drill_or_a_position() {
    for (activity, words, answer) in
        [("/train пипы", "999", "Напишите число"), ("92 100", "а если у него 102?", "92 / 102")]
    {
        let mut club = Club::playing("/duel без куба");
        let [_, waiter] = club.mover_and_waiter();
        club.say(waiter, waiter, activity);
        club.play(1);
        assert_eq!(club.read(waiter).lines().collect::<Vec<_>>()[1..], ["[▶ К партии]"]);
        let news = club.latest[&waiter].clone();
        has(club.say(waiter, waiter, words), answer);
        has(club.press_on(waiter, waiter, &news, "К партии"), "Ваш ход");
        club.play(1);
        club.say(waiter, waiter, activity);
        club.wait(waiter, 5 * 60);
        club.play(1);
        has(club.read(waiter), "(picture)");
    }
}

#[test]
fn a_review_that_is_ready_takes_no_words_from_a_drill() {
    let mut club = Club::playing("/duel без куба");
    club.play(2);
    club.give_up(ANNA);
    club.say(ANNA, ANNA, "/train пипы");
    club.work();
    assert_eq!(club.read(ANNA), "Готов разбор вашей игры.\n[Разбор]\n");
    has(club.read(BORIS), "Ваш PR");
    let news = club.latest[&ANNA].clone();
    has(club.say(ANNA, ANNA, "999"), "Напишите число");
    has(club.press_on(ANNA, ANNA, &news, "Разбор"), "Ваш PR");
}
