//! What a club's members say and see in their group around a duel.

use engine::Depth;
use nardy::{Game, Player};
use pipbot::internals::render::review::{View, turn};
use pipbot::internals::render::{Style, game};
use pipbot::internals::review::{Placed, review};

use super::{ANNA, BORIS, Club, GROUP, VERA};
use crate::club::results::{self, reply};
use crate::table::{Table, has};

impl Club {
    fn resign(&mut self, person: i64) {
        self.say(person, person, "сдаюсь");
        self.press(person, person, "Сдать партию");
    }

    /// Boris gives up after so many choices, and the duel is reviewed.
    fn finish(&mut self, choices: usize) {
        self.play(choices);
        self.resign(BORIS);
        self.work();
    }
}

/// Plays a short duel in a group's table, and leaves only its post's buttons for Anna to press.
pub fn post_a_duel(table: &mut Table) {
    let mut club = Club::of(&[]);
    std::mem::swap(table, &mut club.table);
    for person in [ANNA, BORIS] {
        club.say(person, person, "/help");
    }
    club.begin(ANNA, BORIS, "/duel без куба");
    club.finish(2);
    std::mem::swap(table, &mut club.table);
    let post = &club.latest[&GROUP];
    table.offered = post.keys.iter().map(|key| (post.message, key.clone())).collect();
    (table.chat.0, table.person.0) = (GROUP, ANNA);
}

#[test]
fn a_wish_to_play_is_a_challenge_unless_it_names_the_bot() {
    for text in ["сыграем?", "давай в длинные", "хочу сыграть до 5"] {
        let challenge = Table::group().say(&format!("@pip_bot {text}"));
        has(&challenge, "ищет соперника");
        has(&challenge, "пойдёт в рейтинг клуба");
    }
    has(reply(&mut Table::group(), ANNA, VERA, "@pip_bot сыграем?"), "Player13, вас вызывает Player11");
    for text in ["@pip_bot хочу сыграть с ботом", "@pip_bot сыграем, уровень мастер", "/game"]
    {
        has(Table::group().say(text), "в личке: @pip_bot");
    }
}

#[test]
fn the_greetings_and_the_help_lead_to_a_duel() {
    let mut group = Table::group();
    let greeting = group.say("/start");
    ["/duel", "/top — рейтинг задач", "/rating — рейтинг матчей"].into_iter().for_each(|line| has(&greeting, line));
    let help = group.say("/help");
    assert!(help.find("Играть друг с другом\n/duel").unwrap() < help.find("Партии").unwrap(), "{help}");
    let mut private = Table::private();
    private.say("/start");
    private.press("Короткие");
    has(private.press("Позвать друга"), "Перешлите это сообщение");
}

#[test]
fn a_known_name_is_challenged_and_any_other_is_asked_about() {
    let mut table = Table::group();
    has(table.say("/duel @boris"), "Пришлите /duel в ответ на любое сообщение");
    has(table.press("Вызвать любого"), "ищет соперника");
    results::play(&mut table, VERA, BORIS, "7:0");
    for (author, text) in
        [(21, "@pip_bot хочу сыграть с Борисом"), (22, "@pip_bot вызываю Бориса до 3"), (23, "/duel борис")]
    {
        table.person.0 = author;
        has(table.say(text), "Борис Орлов, вас вызывает");
    }

    let mut club = Club::playing("/duel");
    has(club.say(GROUP, VERA, "/result @anna_92 5:3"), "[Player11][Player12]");
    has(club.say(GROUP, VERA, "/duel @boris длинные до 3 без куба с коксом"), "Кого вызвать?");
    has(club.press(GROUP, ANNA, "Player12"), "(toast) Соперника выбирает автор");
    has(club.press(GROUP, VERA, "Player12"), "(edit) ⚔ Player12, вас вызывает Player13");
    club.press_first(GROUP, BORIS);
    let setup = club.session(VERA).played().setup();
    assert_eq!(
        (setup.game, setup.length, setup.has_cube, setup.koks, setup.draws),
        (Game::Long, Some(3), false, true, false)
    );
}

#[test]
fn undoing_a_result_leads_to_striking_it_out() {
    let mut table = Table::group();
    table.is_admin = true;
    has(table.say("/undo"), "Отменять нечего");
    results::play(&mut table, ANNA, BORIS, "7:4");
    has(table.reply("/undo"), "может вычеркнуть админ");
    has(table.press("Вычеркнуть"), "Какой результат вычеркнуть?");
    has(table.reply("@pip_bot отмени результат"), "Какой результат вычеркнуть?");
    has(table.press("№ 1"), "Результат вычеркнут");
}

#[test]
fn the_post_explains_pr_once_and_has_the_review_and_a_rematch() {
    let mut club = Club::playing("/duel без куба");
    club.finish(4);
    let post = club.read(GROUP);
    has(&post, "PR — мера ошибок");
    for text in [post, club.read(ANNA)] {
        assert_eq!(text.matches("слишком мало").count(), 1, "{text}");
    }
    let review = club.press(GROUP, VERA, "Разбор");
    assert!(review.starts_with("(edit)") && review.contains("PR ходов") && !review.contains("Партия 1"), "{review}");
    assert_ne!(review.contains("Самые дорогие"), !review.contains("\n2. Ход"), "{review}");
    has(club.press(GROUP, VERA, "Итог"), "Побеждает Player11");
    has(club.press(GROUP, VERA, "Реванш"), "(toast) Реванш могут предложить только");
    has(club.press(GROUP, BORIS, "Реванш"), "(toast) Реванш предложен");
    let begun = club.press(GROUP, ANNA, "Реванш");
    assert!(begun.starts_with("⚔ Играют Player12 и Player11"), "{begun}");
    assert_eq!(club.duels_of(ANNA).len(), 2);
}

#[test]
fn the_turning_point_is_drawn_from_its_movers_side_with_the_play_that_the_caption_advises() {
    // Duels are played with new dice until one turns on an error of the player who has accepted it.
    for seed in 0..60 {
        let mut club = Club::of(&[ANNA, BORIS]);
        club.table = club.table.with_dice(seed);
        club.begin(ANNA, BORIS, "/duel без куба");
        club.play(8);
        club.resign(BORIS);
        let id = club.duels_of(ANNA)[0];
        let duel = club.table.store.read(|db| db.duel(id)).unwrap().unwrap();
        let review = review(&duel.played.closed_log().into(), Depth::Plies(0), || Ok::<_, ()>(())).unwrap();
        let style = Style::default();
        let page = game::report(style, &duel, &review);
        let text = page.text.plain();
        let is_named = |placed: &Placed| {
            let name = &review.names[placed.turn.player.index()];
            text.contains(&format!("на доске, ход {}.", placed.number)) && text.contains(&format!("{name} · "))
        };
        let point = review.placed().find(is_named).unwrap().turn;
        let is_error = text.contains("Стрелки — лучший ход");
        let play = if is_error { point.best_play() } else { point.play() };
        let expected = turn::board(View { style, review: &review, reader: Some(point.player) }, point, play);
        assert!(page.picture == expected.picture(), "{text}");
        if is_error && point.player == Player::Second {
            has(&text, "надо было");
            return;
        }
    }
    panic!("no duel has turned on an error");
}
