//! Every numbering can be typed, none is misread in silence, and a person sees only their own.

use std::collections::BTreeSet;

use engine::Depth;
use fastrand::Rng;
use language::play::{self, WrittenTurn};
use language::{Defaults, Numbering, Query, Reading, Warning, position_text};
use nardy::{Dice, Game, Plays, Position, Side, Situation, Who};
use pipbot::internals::coach::counting::{Count, Method};
use pipbot::internals::render::{Language, Style, counting, errors};

use crate::support::games;
use crate::table::{Table, has};

fn long() -> Defaults {
    Defaults { game: Game::Long, ..Defaults::default() }
}

fn read(text: &str) -> Reading {
    language::parse(text, Defaults::default()).unwrap_or_else(|error| panic!("{text}: {error:?}"))
}

fn board(reading: &Reading) -> String {
    position_text(reading.query.position().unwrap())
}

fn chat(settings: &str) -> Table {
    let mut table = Table::private();
    table.depth = Depth::Plies(0);
    table.say(&format!("/settings {settings}"));
    table
}

/// The two sides in a query's numbering and with no word of it, their points from the rear or else in any order.
fn unnamed(query: Query, is_shuffled: bool, random: &mut Rng) -> String {
    let side = |who: Who| {
        let stacks = query.position().unwrap().sides()[who.index()].stacks();
        let mut stacks: Vec<_> = stacks.map(|(point, count)| format!("{}:{count}", query.number(who, point))).collect();
        if is_shuffled {
            random.shuffle(&mut stacks);
        }
        stacks.join(" ")
    };
    Who::BOTH.map(side).join(" / ")
}

/// Positions of long nardy from the engine's games, and from games in which every third play is a random one.
fn played(count: usize, seed: u64) -> Vec<Position> {
    let mut positions: Vec<_> = games::turns(Game::Long, seed).map(|turn| turn.position).take(count / 2).collect();
    let mut random = Rng::with_seed(seed);
    let mut position = Position::start(Game::Long);
    while positions.len() < count {
        let ranked = engine::rank_plays(Situation::money(position), Dice::nth(random.usize(..36)), Depth::Plies(0));
        let chosen = if random.u8(..3) == 0 { random.choice(&ranked) } else { ranked.first() };
        position = chosen.map_or(position, |chosen| chosen.play.applied_to(position)).flipped();
        position = if position.is_over() { Position::start(Game::Long) } else { position };
        positions.push(position);
    }
    positions
}

#[test]
fn no_played_position_is_misread_without_a_question() {
    let mut random = Rng::with_seed(29);
    let (mut usual, mut questioned, mut refused) = (0, 0, 0);
    let positions = played(600, 29);
    for (&position, numbering) in positions.iter().flat_map(|position| Numbering::CHOICES.map(|it| (position, it))) {
        let query = Query::from(Situation::money(position)).numbered(numbering);
        // A chat may be set to any numbering, and the text may still be in another.
        for (expected, is_shuffled) in [(Numbering::Own, false), (random.choice(Numbering::CHOICES).unwrap(), true)] {
            let text = unnamed(query, is_shuffled, &mut random);
            let Ok(reading) = language::parse(&text, Defaults { numbering: expected, ..long() }) else {
                refused += 1;
                continue;
            };
            let offered: Vec<_> = [&reading.query].into_iter().chain(reading.other_numberings()).collect();
            let is_offered = offered.iter().take(3).any(|offered| offered.subject.checkers == query.subject.checkers);
            assert!(is_offered, "{text} is in {numbering:?}, and a chat in {expected:?} has read {reading:?}");
            if expected == numbering && !is_shuffled {
                usual += 1;
                questioned += usize::from(offered.len() > 1);
            }
        }
    }
    println!("{questioned} of {usual} texts in the usual form got a question, and {refused} texts were refused");
    assert!(questioned * 20 < usual && refused < 25, "{questioned} of {usual}; {refused}");
}

#[test]
fn a_text_from_the_head_with_its_highest_number_first_is_seldom_taken_for_its_mirror_image() {
    let is_misread = |position: &&Position| {
        let side = |side: Side| {
            let mut stacks: Vec<_> = side.stacks().map(|(point, count)| format!("{}:{count}", 25 - point)).collect();
            stacks.reverse();
            stacks.join(" ")
        };
        let reading = language::parse(&position.sides().map(side).join(" / "), long());
        reading.is_ok_and(|reading| reading.warnings.is_empty() && reading.query.position() != Some(**position))
    };
    let misread = played(400, 30).iter().filter(is_misread).count();
    assert!(misread <= 4, "{misread} of 400");
}

#[test]
fn a_named_numbering_is_read_as_it_is_named() {
    let texts = [
        "длинные 24:12 21 19 18 / 24:12 20 18 15 своя",
        "длинные 24:12 21 19 18 / 12:12 8 6 3 по доске",
        "длинные, по картинке: соперник 12:12 8 6 3, я 24:12 21 19 18",
        "длинные 1:12 4 6 7 / 13:12 17 19 22 общая нумерация",
        "от головы 1:12 4 6 7 / 1:12 5 7 10",
        "нумерация с головы: 12 на голове, 4, 6, 7 / 12 на голове, 5, 7, 10",
        "long 24:12 21 19 18 / 12:12 8 6 3 board numbering",
        "1:12 4 6 7 / 1:12 5 7 10 from the head",
    ];
    for text in texts {
        let reading = read(text);
        assert_eq!(board(&Reading::from(reading.query.seen_by_writer())), "24:12 21 19 18 / 24:12 20 18 15", "{text}");
        assert_eq!(reading.warnings, [], "{text}");
    }
    assert!(read("24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5 по доске").query.is_opening());
    let refusal = language::parse("короткие 6:2 / 5:2 от головы", Defaults::default()).unwrap_err();
    has(errors::error(Language::Ru, &refusal).plain(), "«от головы» противоречит");
}

#[test]
fn an_illegal_text_is_read_in_the_one_numbering_that_makes_it_likely() {
    let cases = [
        ("длинные я 24:13 18 17 соперник 12:13 7 6", "24:13 18 17 / 24:13 19 18", Numbering::Board),
        ("длинные 1:12 4 6 7 / 13:12 17 19 22", "24:12 21 19 18 / 24:12 20 18 15", Numbering::Shared),
        ("длинные 13:12 17 19 22 / 1:12 4 6 7", "24:12 20 18 15 / 24:12 21 19 18", Numbering::SharedFromOpponent),
        ("длинные 19:2 20:2 23 / 21:3 24:2", "6:2 5:2 2 / 4:3 1:2", Numbering::FromHead),
        ("24:2 13:5 8:3 6:5 / 1:2 12:5 17:3 19:5", "24:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5", Numbering::Shared),
    ];
    for (text, position, numbering) in cases {
        let reading = read(text);
        assert_eq!((board(&reading).as_str(), reading.query.viewpoint.numbering), (position, numbering), "{text}");
        assert_eq!(reading.warnings, [Warning::Renumbered], "{text}");
    }
    // A forgotten checker is a typo, though the text is a legal bear-off when it is counted from the head.
    for typo in ["24:14 / 24:15", "24:11 20 19 / 24:12 21 20"] {
        assert_eq!(language::parse(typo, long()).map_err(|error| error.fault.code()), Err("impossible"), "{typo}");
    }
}

#[test]
fn a_numbering_that_is_misnamed_is_questioned() {
    let reading = read("длинные я 24:13 18 17 соперник 12:13 7 6 общая");
    assert_eq!(position_text(reading.other_numberings()[0].position().unwrap()), "24:13 18 17 / 24:13 19 18");
}

#[test]
fn the_chat_asks_with_the_boards_drawn_and_offers_to_keep_the_answer() {
    let mut table = chat("длинные");
    let question = table.say("/pips 1:12 4 6 7 / 1:12 5 7 10");
    has(&question, "Какая из этих досок ваша?");
    assert!(table.shown.has_picture && table.followed().is_none(), "{question}");
    has(table.press("2. Нумерация от головы"), "346");
    table.press("Всегда нумеровать так");
    has(table.say("1:12 4 6 7 / 1:12 5 7 10 зары 65"), "6-5:");
    assert_eq!(table.followed().unwrap().viewpoint.numbering, Numbering::FromHead);
}

#[test]
fn what_is_shared_reads_back_with_no_question() {
    let odd = read("длинные 7 6 4 1:12 / 10 7 5 1:12 своя").query;
    assert_eq!(language::parse(&odd.text_under(long()), long()), Ok(odd.into()));
}

#[test]
fn a_play_of_either_side_is_read_in_any_numbering_and_never_as_another_play() {
    for (index, turn) in games::turns(Game::Long, 5).take(120).enumerate() {
        let query = games::query(&turn, true).written_by(Who::BOTH[index % 2]);
        if turn.play.moves().is_empty() {
            continue;
        }
        for numbering in Numbering::CHOICES {
            // A lone «1-4» would be a roll.
            let text = format!("{}: {}", turn.dice, play::text(&turn.play, query.numbered(numbering), ["бар", "off"]));
            let is_meant = |action: &_| query.legal_play(action).is_some_and(|(play, _)| play.is_same_as(&turn.play));
            let named = play::parse(&format!("{text} {}", numbering.keyword()), query).unwrap();
            assert!(is_meant(&named), "{query}: {text} in {numbering:?}");
            // With no name, a play that is legal in the person's own numbering is that play.
            let written = WrittenTurn::new(&text);
            let others = written.renumbered(query);
            let is_legal_as_typed = others.is_empty() && query.allows(&written.on(query).unwrap());
            assert!(is_legal_as_typed || others.iter().any(|other| is_meant(&other.action)), "{query}: {text}");
        }
    }
}

#[test]
fn the_opponents_play_may_be_copied_from_the_picture() {
    let mut table = chat("длинные");
    table.say("/new");
    table.say("24/13");
    let answer = table.say("12/7 7/3");
    has(&answer, "нумерация здесь по доске");
    has(&answer, "24/15");
    assert_eq!(position_text(table.followed().unwrap().position().unwrap()), "24:14 13 / 24:14 15");
}

#[test]
fn a_play_that_two_other_numberings_allow_is_asked_about() {
    let mut table = chat("длинные");
    table.say("24:13 23 22 / 24:12 21 15 9 ход соперника зары 21");
    let before = table.followed();
    has(table.say("ход 4-7"), "Какой это ход?");
    assert_eq!(table.followed(), before);
    table.press("9/6");
    assert_eq!(position_text(table.followed().unwrap().position().unwrap()), "24:13 23 22 / 24:12 21 15 6");
}

#[test]
fn the_opponents_play_reads_as_its_distance() {
    let query = read("длинные 24:14 13 / 24:15 ход соперника").query;
    let position = query.position().unwrap();
    let play = Plays::default().generate(position, Dice::new(5, 5).unwrap())[0];
    let texts = Numbering::CHOICES.map(|numbering| play::text(&play, query.numbered(numbering), ["", ""]));
    assert_eq!(texts, ["24/4", "13-18-23-4-9", "12/7/2/21/16", "1-21"]);
}

/// The numbers that a diagram has beside the checkers of the side drawn with `sign`.
fn numbers_beside(diagram: &str, sign: char) -> BTreeSet<String> {
    let cells = |line: &str| -> Vec<String> {
        let letters: Vec<_> = line.replace(" │", "").chars().collect();
        letters.chunks(3).map(|cell| String::from_iter(cell).trim().to_owned()).collect()
    };
    let rows: Vec<_> = diagram.lines().filter(|line| line.contains('│')).map(cells).collect();
    let half = rows.len() / 2;
    let mut numbers = BTreeSet::new();
    for (stacks, labels) in [(&rows[half - 1], &rows[..half - 1]), (&rows[half], &rows[half + 1..])] {
        let columns = (0..12).filter(|&column| stacks[column].ends_with(sign));
        numbers.extend(columns.flat_map(|column| labels.iter().map(move |row| row[column].clone())));
    }
    numbers
}

#[test]
fn a_count_names_the_points_as_the_picture_does() {
    for (numbering, head) in Numbering::CHOICES.into_iter().zip(["24", "13", "12", "1"]) {
        let query = read("длинные 24:12 21 19 18 / 24:12 20 18 15").query.numbered(numbering);
        let count = Count::of(query.position().unwrap().sides(), Method::Direct);
        let page = counting::page(Style::default(), query, &count, Who::Other);
        has(page.text.plain(), &format!("12 шашек на пункте {head}: 12 × 24"));
        let numbers = numbers_beside(&page.picture.unwrap().text, 'X');
        assert!(numbers.contains(head), "{numbering:?}: {numbers:?}");
        // The pips of the head are on the picture, or else the text says how to find them.
        assert!(numbers.contains("24") || page.text.plain().contains("из 25"), "{numbering:?}: {numbers:?}");
    }
}

#[test]
fn the_glossary_and_refusals_keep_to_the_chats_numbering() {
    let mut table = chat("длинные общая");
    has(table.say("что такое голова"), "пункт 1,");
    has(table.say("что такое дом"), "19–24");
    table.say("/new");
    has(table.say("ход 1-13"), "Пункт 13 закрыт");
    table.say("/settings по доске");
    has(table.say("ход 24/12"), "Пункт 12 закрыт");
}

#[test]
fn rules_lessons_drills_and_reviews_keep_to_the_chats_numbering() {
    let mut table = chat("длинные от головы");
    has(table.say("/help"), "в этом чате — от головы");
    has(table.say("/rules"), "на пункте 1,");
    table.say("/train ход");
    assert!(table.keys[0].label.contains('-') && !table.keys[0].label.contains('/'), "{:?}", table.keys);
    table.say("/new");
    table.say("ход 1-7, 7-12\n1-4, 4-5\n12-14, 14-15\n5-7, 7-8");
    table.say("/review");
    let summary = table.work();
    has(&summary, "12-15");
    assert!(!summary.contains("24/"), "{summary}");
}

#[test]
fn a_wish_for_another_numbering_is_asked_about_by_the_heads() {
    for wish in ["считай пункты от моей головы с 1 до 24", "у меня голова это 1 а не 24", "поменяй нумерацию"]
    {
        let mut table = chat("длинные");
        table.say("/new");
        has(table.say(wish), "Как вы нумеруете пункты?");
        table.press("Моя 1, его 13");
        has(table.say("что такое голова"), "пункт 1,");
    }
}

#[test]
fn a_question_about_a_play_may_be_in_a_numbering_that_counts_up() {
    let mut table = chat("длинные общая");
    table.say("1:12 4 6 7 / 13:12 17 19 22 зары 53");
    has(table.say("а почему не с головы на 9"), "1-9");
    let rolled = table.say("зары 44");
    let answer = table.say("а если 1-9");
    assert!(!answer.contains("Пипы:") && answer != rolled, "{answer}");
}

#[test]
fn the_outer_row_of_numbers_is_explained_where_there_is_one() {
    has(chat("длинные").say("/rules"), "во внешнем ряду");
    assert!(!chat("длинные общая").say("/rules").contains("во внешнем ряду"));
}

#[test]
fn tokens_from_before_keep_their_numbering() {
    let released = [
        ("AAAQ_z8AAID_PyQAAAAAAAAAAAA", "1:14 4 / 13:15 длинные общая"),
        ("AACA_z8AABD_P0QAAAAAAAAAAAA", "соперник: 1:14 4 я: 13:15 длинные общая"),
        ("AACA_z8AABD_P0wAAAAAAAAAAAA", "1:14 4 / 13:15 длинные общая ход соперника"),
        ("YAAAYAAAAAAAACAAAAAAAAAAAAA", "6:2 / 22:2 общая"),
    ];
    for (token, text) in released {
        assert_eq!(Query::from_token(token).unwrap().to_string(), text);
    }
}

#[test]
fn an_anchor_is_two_checkers_unless_it_is_counted() {
    let texts = [
        "якорь на 20, 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5",
        "13:4 8:3 6:5 13 якорь на 20 / якорь на 24 5 на 13 3 на 8 5 на 6",
        "у меня на 20 якорь, на 13 пять, на 8 три, на 6 пять, у него 24:2 13:5 8:3 6:5",
        "у меня якорь на двадцатом две шашки, 13:5 8:3 6:5, у него 24:2 13:5 8:3 6:5",
    ];
    for text in texts {
        assert_eq!(board(&read(text)), "20:2 13:5 8:3 6:5 / 24:2 13:5 8:3 6:5", "{text}");
    }
    assert_eq!(board(&read("якоря на 22 и 24, 13:3 8:3 6:5 / 13:7 8:3 6:5")), "24:2 22:2 13:3 8:3 6:5 / 13:7 8:3 6:5");
    assert_eq!(board(&read("якорь на 20:3 13:4 8:3 6:5 / 13:7 8:3 6:5")), "20:3 13:4 8:3 6:5 / 13:7 8:3 6:5");
    let words = "держу якорь на 20, ещё пять на 13, три на 8 и пять на 6, а у Игоря семь на 13, три на 8 и пять на 6";
    let reading = language::parse_words(words, Defaults::default()).unwrap();
    assert_eq!(board(&reading), "20:2 13:5 8:3 6:5 / 13:7 8:3 6:5");
}
