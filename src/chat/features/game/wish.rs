//! What follows `/game`: «в длинные до 5, полегче, без тренера».

use nardy::Game;

use crate::chat::words::folded;
use crate::game::{Aid, Aids, LONGEST_MATCH, Level, Setting, Setup};
use crate::notation;

/// The length of a match whose length is not given.
const USUAL_LENGTH: u32 = 5;

#[rustfmt::skip]
const LEVELS: [&[&str]; 4] = [
    &["нович*", "начинающ*", "легк*", "полегче", "прост*", "попроще", "слаб*", "послабее", "beginner", "easy"],
    &["любител*", "средн*", "amateur", "medium", "intermediate"],
    &["эксперт*", "сильн*", "посильнее", "сложн*", "посложнее", "трудн*", "expert", "hard"],
    &["мастер*", "максимал*", "максимум", "полн*", "чемпион*", "master", "max", "full"],
];
const AIDS: [&[&str]; 3] = [&["тренер*", "подсказ*", "tutor"], &["пауз*", "pauses"], &["автоброс*", "autoroll"]];
const LEVEL: &[&str] = &["уров*", "level"];
const POINTS: &[&str] = &["очк*", "побед", "point*", "pt"];
const ONE_GAME: &[&str] = &["парти*", "партейк*", "разок", "деньги", "game", "money"];
#[rustfmt::skip]
const IDLE: &[&str] = &[
    "в", "во", "с", "со", "на", "и", "а", "ну", "ка", "ли", "что", "же", "бы", "нард*", "бот*", "тобой", "мной", "я", "мы",
    "тебя", "против", "давай*", "хочу", "можно", "может", "еще", "раз", "снова", "пожалуйста", "привет", "сил*", "игр*", "до",
    "нов*", "сейчас", "го", "погнали", "лучше", "теперь", "тогда", "a", "the", "of", "to", "with", "against", "bot", "please", "nardy", "strength", "one",
];

const OPENERS: &[&str] = &["давай*", "го", "погнали", "хочу", "может"];
/// As they stand after «в» in an invitation.
const GAMES: &[&str] = &["длинные", "длинную", "короткие", "короткую", "нарды"];
/// The words that are a wish with no other beside them.
#[rustfmt::skip]
const WHOLE: &[&str] = &[
    "длинные", "короткие", "новичок", "любитель", "эксперт", "мастер", "полегче", "попроще", "послабее", "посильнее",
    "посложнее", "long", "short", "beginner", "amateur", "expert", "master",
];
/// The longest text that is looked at for a wish with no command before it.
const LONGEST: usize = 200;

/// What each house rule needs.
const NEEDS: [(Setting, Setting); 4] = [
    (Setting::Beavers(true), Setting::Cube(true)),
    (Setting::Beavers(true), Setting::Length(None)),
    (Setting::Draws(true), Setting::Game(Game::Long)),
    (Setting::Koks(true), Setting::Game(Game::Long)),
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wish {
    settings: Vec<Setting>,
    aids: Vec<(Aid, bool)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Misread {
    Word(String),
    Length(String),
    Level(String),
    /// Two values of one setting.
    Twice([Setting; 2]),
    /// A house rule, and a setting that it cannot go with.
    Clash([Setting; 2]),
    /// A bare number, which may be the length or the level, and the wish with each.
    Number(u32, [(Setting, Wish); 2]),
}

/// Whether a word is in a list, in which `*` stands for any ending.
fn is_among(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| known.strip_suffix('*').map_or(word == *known, |stem| word.starts_with(stem)))
}

/// The runs of letters and the runs of digits.
fn words_of(plain: &str) -> Vec<String> {
    let characters: Vec<_> = plain.chars().collect();
    let runs = characters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Whether a text asks for a game with no verb of playing in it, as «давай в длинные» does, or is that verb alone.
pub fn is_invitation(text: &str) -> bool {
    let words = if text.len() <= LONGEST { words_of(&folded(text)) } else { Vec::new() };
    let is_offered = words.iter().take(2).any(|word| is_among(word, OPENERS));
    let names_game = words.windows(2).any(|pair| pair[0] == "в" && is_among(&pair[1], GAMES));
    words == ["играть"] || is_offered && names_game && !matches!(Wish::read(text), Err(Misread::Word(_)))
}

impl Wish {
    /// A text at the board that is a wish and nothing else: «без куба», «до 5», «полегче».
    pub fn at_the_board(text: &str) -> Option<Self> {
        let words = words_of(&folded(Some(text).filter(|text| text.len() <= LONGEST && !text.contains('?'))?));
        let numbers = words.iter().filter(|word| word.starts_with(char::is_numeric)).count();
        let is_plain = numbers <= 1 && (words.len() > 1 || is_among(words.first()?, WHOLE));
        // «на 7» is a part of a play, and no length.
        let is_marked = numbers == 0 || words.iter().any(|word| is_among(word, &["до", "to"]) || is_among(word, LEVEL));
        Self::read(text).ok().filter(|_| is_plain && is_marked)
    }

    /// Whether it names the game or the length.
    pub fn describes_match(&self) -> bool {
        self.has(Setting::Game(Game::Short)) || self.has(Setting::Length(None))
    }

    pub fn read(text: &str) -> Result<Self, Misread> {
        let words = words_of(&notation::plain(text));
        let mut wish = Self::default();
        let mut bare = None;
        let mut usual_length = None;
        for (index, word) in words.iter().enumerate() {
            let is = |list: &[&str]| is_among(word, list);
            let follows = |list: &[&str]| index > 0 && is_among(&words[index - 1], list);
            let precedes = |list: &[&str]| words.get(index + 1).is_some_and(|next| is_among(next, list));
            let is_on = !follows(&["без", "no", "without"]) && !precedes(&["выкл*", "off"]);
            if word.starts_with(char::is_numeric) {
                let number = word.parse().unwrap_or(u32::MAX);
                match () {
                    () if follows(&["до", "to", "матч*", "match"]) || precedes(POINTS) => {
                        wish.set(length(number, word)?)?
                    }
                    () if follows(LEVEL) || precedes(LEVEL) => wish.set(level(number, word)?)?,
                    () if number == 1 && (precedes(ONE_GAME) || precedes(&["раз"])) => usual_length = Some(None),
                    () if bare.is_none() => bare = Some((number, word)),
                    () => return Err(Misread::Word(notation::quote(word))),
                }
            } else if let Some(place) = LEVELS.into_iter().position(is) {
                wish.set(Setting::Level(Level::ALL[place]))?;
            } else if let Some(place) = AIDS.into_iter().position(is) {
                wish.aids.push((Aid::ALL[place], is_on));
            } else if is(&["длин*", "long"]) {
                wish.set(Setting::Game(Game::Long))?;
            } else if is(&["коротк*", "short", "backgammon"]) {
                wish.set(Setting::Game(Game::Short))?;
            } else if is(&["куб*", "cube"]) {
                wish.set(Setting::Cube(is_on))?;
            } else if is(&["бивер*", "бобр*", "beaver*"]) {
                wish.set(Setting::Beavers(is_on))?;
            } else if is(&["ничь*", "draw*"]) {
                wish.set(Setting::Draws(is_on))?;
            } else if is(&["кокс*", "koks"]) {
                wish.set(Setting::Koks(is_on))?;
            } else if is(&["матч*", "match"]) {
                usual_length = Some(Some(USUAL_LENGTH));
            } else if is(ONE_GAME) {
                usual_length = usual_length.or(Some(None));
            } else if ![IDLE, LEVEL, POINTS, &["без", "no", "without", "выкл*", "off", "вкл*", "on"]]
                .into_iter()
                .any(is)
            {
                return Err(Misread::Word(notation::quote(word)));
            }
        }
        if let Some((number, word)) = bare {
            wish.set(wish.bare_number(number, word)?)?;
        }
        if let Some(length) = usual_length.filter(|_| !wish.has(Setting::Length(None))) {
            wish.set(Setting::Length(length))?;
        }
        wish.meet_needs()?;
        Ok(wish)
    }

    /// Adds what its house rules need, unless it says otherwise.
    fn meet_needs(&mut self) -> Result<(), Misread> {
        for (rule, need) in NEEDS {
            match self.value(need) {
                _ if !self.settings.contains(&rule) => {}
                // Short backgammon has кокс of its own.
                Some(other) if other != need && rule != Setting::Koks(true) => {
                    return Err(Misread::Clash([rule, other]));
                }
                Some(_) => {}
                None => self.settings.push(need),
            }
        }
        Ok(())
    }

    fn bare_number(&self, number: u32, word: &str) -> Result<Setting, Misread> {
        match level(number, word) {
            as_level if self.has(Setting::Length(None)) => as_level,
            Ok(as_level) if !self.has(as_level) => {
                let with =
                    |setting| (setting, Self { settings: [&self.settings[..], &[setting]].concat(), aids: Vec::new() });
                Err(Misread::Number(number, [length(number, word)?, as_level].map(with)))
            }
            _ => length(number, word),
        }
    }

    /// The value that it has for the setting of which `like` is one.
    fn value(&self, like: Setting) -> Option<Setting> {
        self.settings.iter().copied().find(|known| std::mem::discriminant(known) == std::mem::discriminant(&like))
    }

    fn has(&self, like: Setting) -> bool {
        self.value(like).is_some()
    }

    fn set(&mut self, setting: Setting) -> Result<(), Misread> {
        match self.value(setting) {
            Some(known) if known != setting => return Err(Misread::Twice([known, setting])),
            Some(_) => {}
            None => self.settings.push(setting),
        }
        Ok(())
    }

    pub fn setup(&self, usual: Setup) -> Setup {
        self.settings.iter().fold(usual, |setup, &setting| setup.with(setting))
    }

    pub fn aids(&self, usual: Aids) -> Aids {
        self.aids.iter().fold(usual, |aids, &(aid, is_on)| aids.with(aid, is_on))
    }

    /// A short text that reads as its settings.
    pub fn text(&self) -> String {
        let switch = |is_on: bool, name: &str| if is_on { name.to_owned() } else { format!("no {name}") };
        let text = |setting: &Setting| match *setting {
            Setting::Game(game) => game.name().to_owned(),
            Setting::Length(length) => length.map_or("money".to_owned(), |length| format!("to {length}")),
            Setting::Level(level) => level.name().to_owned(),
            Setting::Cube(has_cube) => switch(has_cube, "cube"),
            Setting::Beavers(beavers) => switch(beavers, "beavers"),
            Setting::Draws(draws) => switch(draws, "draws"),
            Setting::Koks(koks) => switch(koks, "koks"),
        };
        self.settings.iter().map(text).collect::<Vec<_>>().join(" ")
    }
}

fn length(number: u32, word: &str) -> Result<Setting, Misread> {
    let fits = (1..=LONGEST_MATCH).contains(&number);
    fits.then_some(Setting::Length(Some(number))).ok_or_else(|| Misread::Length(notation::quote(word)))
}

/// The levels are numbered from 1.
fn level(number: u32, word: &str) -> Result<Setting, Misread> {
    let level = Level::ALL.get((number as usize).wrapping_sub(1));
    level.map(|&level| Setting::Level(level)).ok_or_else(|| Misread::Level(notation::quote(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_wishes_are_read() {
        let cases = [
            ("", ""),
            ("в длинные нарды до пяти, полегче!", "long to 5 beginner"),
            ("Короткие до7 уровень 4", "short to 7 master"),
            ("long to 3 expert no cube", "long to 3 expert no cube"),
            ("матч", "to 5"),
            ("партию с ботом, в полную силу", "master money"),
            ("одну партию без куба", "no cube money"),
            ("до 5 2", "to 5 amateur"),
            ("11", "to 11"),
            ("мастер 3", "master to 3"),
            ("с ничьей и коксом", "draws koks long"),
            ("с бивером", "beavers cube money"),
        ];
        for (text, clean) in cases {
            assert_eq!(Wish::read(text).unwrap().text(), clean, "{text}");
        }
        assert!(!Wish::read("без тренера").unwrap().aids(Aids::default()).tutor);
    }

    #[test]
    fn what_is_wrong_or_unclear_is_named() {
        assert_eq!(Wish::read("в шахматы"), Err(Misread::Word("шахматы".to_owned())));
        assert_eq!(Wish::read("до 0"), Err(Misread::Length("0".to_owned())));
        assert_eq!(Wish::read("уровень 9"), Err(Misread::Level("9".to_owned())));
        assert!(matches!(Wish::read("до 99999999999999999999"), Err(Misread::Length(_))));
        assert!(matches!(Wish::read("длинные короткие"), Err(Misread::Twice(_))));
        for text in ["без куба с бивером", "бивер до 5", "короткие с ничьей"] {
            assert!(matches!(Wish::read(text), Err(Misread::Clash(_))), "{text}");
        }
        let Err(Misread::Number(3, readings)) = Wish::read("длинные 3") else { panic!("3 has two readings") };
        assert_eq!(readings.map(|(_, wish)| wish.text()), ["long to 3", "long expert"]);
    }
}
