//! What people say at the board, and around it.

use language::{Defaults, play};
use nardy::{Action, Game};
use pipbot::internals::game::{Aids, Seed, Session, Stop};
use pipbot::internals::platform::vk;

use super::aids::before_a_blunder;
use super::{BOT, GLANCE, NO_AIDS, find, has_wide_choice, setup};
use crate::table::{Table, has};

fn middle_game() -> Session {
    find(setup(Game::Short, Some(5)), NO_AIDS, has_wide_choice)
}

fn quick_table() -> Table {
    let mut table = Table::private();
    table.depth = GLANCE;
    table
}

#[test]
fn the_tutor_is_answered_in_plain_words() {
    let (session, blunder) = before_a_blunder();
    let mut table = Table::at(&session);
    for redo in ["нет", "нет, сыграю иначе", "передумал", "давай по-другому", "отмена"]
    {
        has(table.say(&blunder), "Оставляете этот ход?");
        has(table.say(redo), "Ход отменён");
        assert_eq!((table.session().stop(), table.session().played()), (None, session.played()), "{redo}");
    }
    table.say(&blunder);
    for question in ["в чем моя ошибка?", "где я ошибся", "а что не так?"] {
        has(table.say(question), &format!("лучше, чем {blunder}"));
    }
    has(table.say("бросок"), "сначала решите");
    assert!(matches!(table.session().stop(), Some(Stop::Mistake { .. })));
    has(table.say("да"), "Бот");
    has(table.say("верни ход"), "Вернул ваш последний ход");
    assert_eq!(table.session().state(), session.state());
}

#[test]
fn mistakes_are_explained_listed_and_trained_in_the_middle_of_a_game() {
    let (mut session, blunder) = before_a_blunder();
    session.aids = NO_AIDS;
    let mut table = Table::at(&session);
    has(table.say("в чём моя ошибка?"), "ошибок пока нет");
    table.say(&blunder);
    let played = table.session().played().clone();
    has(table.say("в чём моя ошибка?"), &format!("лучше, чем {blunder}"));
    table.say("отработать ошибки");
    has(table.work(), "из вашей игры");
    table.say("стоп");
    let first = table.say("покажи мои ошибки");
    has(&first, &blunder);
    has(&first, "Ошибка 1 из");
    has(table.press("К партии с ботом"), "Ваш ход");
    table.say("мои ошибки");
    has(table.work(), &blunder);
    assert_eq!(table.session().played(), &played);
}

#[test]
fn the_game_is_a_press_or_a_word_away_from_another_position() {
    let session = middle_game();
    let mut table = Table::at(&session);
    table.say("92 100");
    let board = table.press("К партии с ботом");
    assert!(board.starts_with("(picture)") && board.contains("Ваш ход"), "{board}");
    for words in ["вернемся к игре", "продолжим", "Продолжим?", "играть", "назад к партии"]
    {
        table.say("92 100");
        assert_eq!(table.say(words), board, "{words}");
    }
    table.say("92 100");
    has(table.say("меню"), "Тренер");
    assert_eq!(table.session().played(), session.played());
    table.wait(2 * 86_400);
    assert!(!table.say("92 100").contains("К партии с ботом"));
}

#[test]
fn the_score_and_the_dice_are_asked_about() {
    let mut table = Table::at(&middle_game());
    has(table.say("какой счет?"), "Счёт 0:0, матч до 5");
    for doubt in ["зары у тебя подкручены", "ты жульничаешь!", "а кубики точно случайные?"]
    {
        has(table.say(doubt), "заданы ключом ещё до игры");
    }
}

#[test]
fn an_invitation_needs_no_verb_and_a_dropped_game_leaves_nothing() {
    let mut table = quick_table();
    has(table.say("давай в длинные"), "Длинные нарды, одна партия, с кубом");
    has(table.say("без куба"), "Длинные нарды, одна партия, без куба");
    let cubeless = table.say("да");
    assert!(["дабл", "сдались", "Ключ для"].iter().all(|words| !cubeless.contains(words)), "{cubeless}");
    has(table.say("дабл"), "без куба");
    has(table.say("полегче"), "без куба. Уровень бота — «Новичок»");
    has(table.say("давай в длинные, матч до 3"), "Длинные нарды, матч до 3, с кубом. Уровень бота — «Новичок»");
    table.press_first();
    table.type_best();
    has(table.say("без куба"), "Прежняя игра не окончена");
    assert!(table.session().played().setup().has_cube);
}

#[test]
fn the_dice_are_thrown_in_many_words() {
    let session = find(setup(Game::Short, None), NO_AIDS, |session| session.state().phase() == nardy::Phase::ToRoll);
    for words in ["кинь зары за меня", "брось за меня кубики", "Кидай зары", "брось кости, пожалуйста"]
    {
        let mut table = Table::at(&session);
        let answer = table.say(words);
        assert!(table.session().played().throw_count() > session.played().throw_count(), "{words}: {answer}");
    }
}

#[test]
fn the_bots_play_is_written_in_the_persons_numbering() {
    let cases = [
        (Game::Short, "своя", ": 24/"),
        (Game::Short, "по доске", ": 1/"),
        (Game::Long, "своя", ": 24/"),
        (Game::Long, "по доске", ": 12/"),
        (Game::Long, "общая", ": 13-"),
        (Game::Long, "от головы", ": 1-"),
    ];
    for (game, numbering, start) in cases {
        let leaves_the_rear = |session: &Session| match session.played().game().steps() {
            [_, nardy::GameStep { state, action: Action::Play(play), .. }, ..]
                if state.turn() == BOT && !session.played().has_begun() =>
            {
                play.moves().iter().any(|step| step.from == 24)
            }
            _ => false,
        };
        let mut table = Table::private();
        table.say(&format!("/settings {numbering}"));
        let board = table.sit(&find(setup(game, None), NO_AIDS, leaves_the_rear));
        has(board.lines().find(|line| line.starts_with("Бот, ")).unwrap(), start);
    }
}

#[test]
fn a_legal_move_needs_no_sign_of_being_one_and_a_named_die_is_a_distance() {
    let has_five = |session: &Session| {
        let five = [nardy::Move { from: 24, to: 19 }];
        has_wide_choice(session) && session.entry_with(&five).is_some()
    };
    let session = find(setup(Game::Long, None), NO_AIDS, has_five);
    for text in ["24 на 19", "24 19", "с головы пятёрку"] {
        let mut table = Table::at(&session);
        table.say("почему?");
        has(table.say(text), "Уже сыграно: 24/19");
    }
    let mut table = Table::at(&session);
    has(table.say("какой ход лучше?"), "▶ Сыграть");
    has(table.say("92 100"), "у вас 92");
}

#[test]
fn a_hit_may_be_named_by_its_point_alone() {
    let query = language::parse("бар 13:5 8:3 6:6 / 24:2 15 13:4 8:3 6:5 зары 32", Defaults::default()).unwrap().query;
    let read = |text| {
        let play::WrittenAction::Play { dice, moves, hits } = play::parse(text, query)? else { return None };
        let (found, _) = query.position()?.find_play(&moves, hits, dice.or(query.subject.dice)).ok()?;
        Some(play::text(&found, query, ["бар", "выброс"]))
    };
    for text in
        ["с бара на 23 и бью на 10", "вошел на 23, бью на 10", "бью на 10 и с бара на 23", "бар/23 с 13 бью на 10"]
    {
        assert_eq!(read(text).as_deref(), Some("бар/23 13/10*"), "{text}");
    }
    assert_eq!(read("с бара на 23 и бью на 5"), None);
    let mut table = quick_table();
    table.say(&query.to_string());
    has(table.say("с бара на 23 и бью на 10"), "вы сыграли бар/23 13/10*");
}

#[test]
fn every_key_that_ends_a_play_is_marked_and_plays_at_once() {
    let has_few_plays = |session: &Session| (2..=6).contains(&session.state().plays().len());
    let session = find(setup(Game::Short, None), NO_AIDS, has_few_plays);
    let mut table = Table::at(&session);
    assert!(table.keys[..session.state().plays().len()].iter().all(|key| key.label.ends_with('✓')));
    has(table.press_first(), "Вы, ");
}

#[test]
fn keys_that_leave_moves_out_say_so() {
    let is_wide =
        |session: &Session| session.played().has_begun() && session.entry().is_some_and(|it| it.is_abridged(9));
    let session = find(setup(Game::Short, None), NO_AIDS, is_wide);
    has(Table::with(vk::CAPABILITIES).sit(&session), "не помещаются");
    assert!(!Table::private().sit(&session).contains("не помещаются"));
}

#[test]
fn the_bots_opening_play_is_followed_by_no_question_about_the_cube() {
    for game in Game::BOTH {
        let sessions =
            (0..12).map(|seed| Session::new(setup(game, None), Aids::default(), Seed::of([seed; 16]), GLANCE));
        let replies = sessions.filter(|session| session.played().game().start().turn() == BOT);
        let steps: Vec<_> = replies.map(|session| session.played().game().steps().len()).collect();
        // The bot's roll, its play, and the person's roll.
        assert!(steps.len() > 2 && steps.iter().all(|&steps| steps >= 3), "{game:?}: {steps:?}");
    }
}
