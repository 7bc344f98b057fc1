//! Going through a review by words.

use nardy::Player;

use super::bookmark;
use super::pages::{self, Part};
use crate::chat::Exchange;
use crate::chat::words::folded;
use crate::notation;
use crate::render::t;
use crate::store::{Result, Seat, StoredReview};

#[derive(Clone, Copy)]
enum Word {
    Next,
    Previous,
    Summary,
    Theirs,
    Why,
    Page,
    NotMe,
    Neither,
}

#[rustfmt::skip]
const WORDS: &[(Word, &[&str])] = &[
    (Word::Next, &["дальше", "далее", "следующ*", "следующ* ошибк*", "еще", "еще ошибк*", "вперед", "продолж*", "next"]),
    (Word::Previous, &["назад", "предыдущ*", "предыдущ* ошибк*", "прошл* ошибк*", "back", "previous"]),
    (Word::Summary, &["итог*", "к итогам", "сводк*", "к разбору", "назад к итогам", "верн* к итогам", "summary"]),
    (Word::Theirs, &["ошибки соперника", "ошибки противника", "ошибки бота", "его ошибки", "ее ошибки", "у соперника", "their mistakes"]),
    (Word::Why, &["почему", "объясни*", "в чем ошибка", "где ошибка", "где ошибся", "где ошиблась", "что не так", "why"]),
    (Word::Page, &["все ходы", "все ходы файлом", "файлом", "страниц*"]),
    (Word::NotMe, &["не я", "not me"]),
    (Word::Neither, &["не мой матч", "чужой матч", "никто", "никто из них", "не играл*", "neither"]),
];

/// What may stand before a player's name or number.
const PRONOUNS: &[&str] = &["я", "это", "мой", "ник", "был", "была", "играл", "играла", "за", "i", "am", "m", "the"];
/// The players by their place in the summary's title.
const PLACES: [&[&str]; 2] = [
    &["первый", "первая", "первого", "первым", "1", "1й", "слева", "левый", "first"],
    &["второй", "вторая", "второго", "вторым", "2", "2й", "справа", "правый", "second"],
];

/// Takes a text that is meant for the review in front. Returns whether it did.
pub fn awaits(exchange: &mut Exchange, text: &str) -> Result<bool> {
    let Some(bookmark) = bookmark::in_front(exchange)? else { return Ok(false) };
    let Some(stored) = exchange.read(|db| db.review(bookmark.review))? else { return Ok(false) };
    let phrases = WORDS.iter().flat_map(|&(word, phrases)| phrases.iter().map(move |&phrase| (word, phrase)));
    let word = notation::spoken(text, phrases).filter(|spoken| spoken.rest.is_empty()).map(|spoken| spoken.meaning);
    let reader = stored.seat.player();
    let part = match (word, bookmark.mistake) {
        (Some(Word::Next | Word::Why), None) => pages::first_mistake(&stored, reader),
        (Some(Word::Next), Some((whose, place))) if usize::from(place) + 1 < pages::mistakes(&stored, whose).len() => {
            Part::Mistake(whose, place + 1, false)
        }
        (Some(Word::Next), Some(_)) => {
            exchange.preface = t!(exchange.language(), "review-no-more");
            Part::Summary
        }
        (Some(Word::Previous), Some((whose, place @ 1..))) => Part::Mistake(whose, place - 1, false),
        (Some(Word::Previous | Word::Summary), _) => Part::Summary,
        (Some(Word::Theirs), _) => pages::first_mistake(&stored, reader.map(Player::opponent)),
        (Some(Word::Page), _) => Part::Page,
        (Some(Word::NotMe), _) if reader.is_some() => Part::Seat(Seat::Unknown),
        (Some(Word::NotMe | Word::Neither), _) => Part::Seat(Seat::Onlooker),
        (None, None) if let Some(player) = claimed(text, &stored) => Part::Seat(Seat::Player(player)),
        (Some(Word::Why), Some(_)) | (None, _) => return Ok(false),
    };
    if exchange.may_take_step(false)? {
        pages::open(exchange, stored, part)?;
    }
    Ok(true)
}

fn words_of(text: &str) -> Vec<String> {
    folded(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// The one player whom the person says that they are: by a name or a word of it, or by the place while that is asked.
fn claimed(text: &str, stored: &StoredReview) -> Option<Player> {
    let words = words_of(text);
    let said = &words[words.iter().position(|word| !PRONOUNS.contains(&word.as_str()))?..];
    let is_asked = stored.seat == Seat::Unknown;
    let only = |is_meant: &dyn Fn(usize) -> bool| match [0, 1].map(is_meant) {
        [true, false] => Some(Player::First),
        [false, true] => Some(Player::Second),
        _ => None,
    };
    let is_named = |index: usize| {
        let name = words_of(&stored.review.names[index]);
        name.concat() == said.concat() || matches!(said, [word] if name.contains(word) && word.parse::<u32>().is_err())
    };
    let place: String =
        said.iter().filter(|word| !["игрок", "игрока", "player"].contains(&word.as_str())).cloned().collect();
    let is_placed = |index: usize| is_asked && PLACES[index].contains(&place.as_str());
    only(&is_named).filter(|_| is_asked || said.len() < words.len()).or_else(|| only(&is_placed))
}
