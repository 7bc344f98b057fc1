//! The terms that a person asks for in a match: «в длинные до 5, полегче, без тренера».

use nardy::Game;
use serde::Deserialize;

use super::{Aid, Level, MatchRequest, Setting};
use crate::message::{Message, normalized};
use crate::vocabulary::{folded, vocabulary};
use crate::{CommandName, negation, quote};

/// The longest match against the bot, which is as far as the engine's match tables go.
pub const LONGEST_MATCH: u32 = 25;
/// The length of a match whose length is not given.
const USUAL_LENGTH: u32 = 5;
/// The longest text, in bytes, that is read as options with no command before it.
const MAX_BYTES: usize = 200;

/// What each house rule needs.
const NEEDS: [(Setting, Setting); 4] = [
    (Setting::Beavers(true), Setting::Cube(true)),
    (Setting::Beavers(true), Setting::Length(None)),
    (Setting::Draws(true), Setting::Game(Game::Long)),
    (Setting::Koks(true), Setting::Game(Game::Long)),
];

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Class {
    Beginner,
    Amateur,
    Expert,
    Master,
    Tutor,
    Pauses,
    AutoRoll,
    Long,
    Short,
    Cube,
    Beavers,
    Draws,
    Koks,
    Match,
    OneGame,
    Level,
    Points,
    Without,
    Off,
    UpTo,
    Once,
    In,
    Filler,
    Offer,
    GameName,
    Play,
    AgainstBot,
    StandsAlone,
}

vocabulary!(WORDS: Class = "match.txt");

/// The terms and the aids that a request names. All others stay as they were.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MatchOptions {
    pub settings: Vec<Setting>,
    pub aids: Vec<(Aid, bool)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionsError {
    Word(String),
    Length(String),
    Level(String),
    /// Two values of one setting.
    Twice([Setting; 2]),
    /// A house rule, and a setting that it cannot go with.
    Clash([Setting; 2]),
    /// A bare number, which may be the length or the level, and the options with each.
    Number(u32, [(Setting, MatchOptions); 2]),
}

/// The runs of letters and the runs of digits.
fn runs_of(text: &str) -> Vec<String> {
    let characters: Vec<_> = text.chars().collect();
    let runs = characters.chunk_by(|a, b| (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric()));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}

/// Reads a request for a game with no verb of playing in it, such as «давай в длинные», or that verb alone.
pub(crate) fn invitation(text: &str) -> Option<MatchRequest> {
    let words = if text.len() <= MAX_BYTES { runs_of(&folded(text)) } else { Vec::new() };
    let is_verb_alone = matches!(&words[..], [word] if WORDS.is(word, Class::Play));
    let is_offered = words.iter().take(2).any(|word| WORDS.is(word, Class::Offer));
    let names_game = words.windows(2).any(|pair| WORDS.is(&pair[0], Class::In) && WORDS.is(&pair[1], Class::GameName));
    let request = (is_verb_alone || is_offered && names_game).then(|| MatchRequest::read(text))?;
    (!matches!(request, MatchRequest::Unreadable(OptionsError::Word(_)))).then_some(request)
}

/// The terms that follow a wish to play, as in «хочу играть без куба». The general reading would take them for a position's.
pub(super) fn wished_terms<'a>(message: &Message<'a>) -> Option<&'a str> {
    let found = message.find(CommandName::phrases().filter(|&(command, _)| command == CommandName::Game))?;
    // A bare number is a roll, as in «сыграй 21».
    (!found.is_last && found.rest.contains(char::is_alphabetic)).then_some(found.rest)
}

/// Reads a wish to play the bot that has terms after it.
pub(crate) fn wish(message: &Message) -> Option<MatchRequest> {
    let options = MatchOptions::read(wished_terms(message)?).ok()?;
    (options != MatchOptions::default()).then_some(MatchRequest::Start(options))
}

/// The words of a text that give the terms of a match, if they can be read.
pub(crate) fn terms_among(text: &str) -> Option<String> {
    let is_term = |word: &String| {
        word.starts_with(char::is_numeric)
            || knows(word) && !WORDS.is_any(word, &[Class::Filler, Class::In, Class::OneGame])
    };
    let terms = runs_of(&normalized(text)).into_iter().filter(is_term).collect::<Vec<_>>().join(" ");
    MatchOptions::read(&terms).is_ok_and(|options| !options.need_bot()).then_some(terms)
}

/// Whether a folded word may stand in a request for a match.
pub(crate) fn knows(word: &str) -> bool {
    use Class::{AgainstBot, GameName, Offer, Play, StandsAlone};
    !matches!(WORDS.class_of(word), None | Some(Offer | GameName | Play | AgainstBot | StandsAlone))
}

/// Whether a request to play says that the opponent is the bot.
pub(super) fn is_against_bot(text: &str) -> bool {
    WORDS.has(&runs_of(&folded(text)), Class::AgainstBot)
}

/// Whether a word of a request may be a person's name. The word after «в» names a game.
pub(super) fn may_be_name(word: &str, previous: &str) -> bool {
    let is_unknown =
        word.starts_with(char::is_alphabetic) && matches!(MatchOptions::read(word), Err(OptionsError::Word(_)));
    word.starts_with('@')
        || is_unknown && !WORDS.is(&folded(previous), Class::In) && !negation::is_negation(&folded(word))
}

impl MatchOptions {
    /// Reads a text at the board that is options and nothing else: «без куба», «до 5», «полегче».
    pub(super) fn at_the_board(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES || text.contains('?') {
            return None;
        }
        let words = runs_of(&folded(text));
        let numbers = words.iter().filter(|word| word.starts_with(char::is_numeric)).count();
        let is_plain = numbers <= 1 && (words.len() > 1 || WORDS.is(words.first()?, Class::StandsAlone));
        // «на 7» is a part of a play, and no length.
        let is_marked = numbers == 0 || WORDS.has(&words, Class::UpTo) || WORDS.has(&words, Class::Level);
        if is_plain && is_marked { Self::read(text).ok().filter(|options| !options.settings.is_empty()) } else { None }
    }

    /// Whether the options ask for a level or an aid, which only a match against the bot has.
    pub fn need_bot(&self) -> bool {
        self.has(Setting::Level(Level::Master)) || self.aids.iter().any(|&(_, is_on)| is_on)
    }

    /// Whether the options name the game or the length.
    pub fn describes_match(&self) -> bool {
        self.has(Setting::Game(Game::Short)) || self.has(Setting::Length(None))
    }

    pub(super) fn read(text: &str) -> Result<Self, OptionsError> {
        let words = runs_of(&normalized(text));
        let mut options = Self::default();
        let mut bare = None;
        let mut usual_length = None;
        for (index, word) in words.iter().enumerate() {
            let follows = |class| index > 0 && WORDS.is(&words[index - 1], class);
            let precedes = |class| words.get(index + 1).is_some_and(|next| WORDS.is(next, class));
            if word.starts_with(char::is_numeric) {
                let number = word.parse().unwrap_or(u32::MAX);
                if follows(Class::UpTo) || follows(Class::Match) || precedes(Class::Points) {
                    options.set(length(number, word)?)?;
                } else if follows(Class::Level) || precedes(Class::Level) {
                    options.set(level(number, word)?)?;
                } else if number == 1 && (precedes(Class::OneGame) || precedes(Class::Once)) {
                    usual_length = Some(None);
                } else if bare.replace((number, word)).is_some() {
                    return Err(OptionsError::Word(quote(word)));
                }
                continue;
            }
            let is_on = !follows(Class::Without) && !precedes(Class::Off);
            match WORDS.class_of(word).ok_or_else(|| OptionsError::Word(quote(word)))? {
                Class::Beginner => options.set(Setting::Level(Level::Beginner))?,
                Class::Amateur => options.set(Setting::Level(Level::Amateur))?,
                Class::Expert => options.set(Setting::Level(Level::Expert))?,
                Class::Master => options.set(Setting::Level(Level::Master))?,
                Class::Tutor => options.aids.push((Aid::Tutor, is_on)),
                Class::Pauses => options.aids.push((Aid::Pauses, is_on)),
                Class::AutoRoll => options.aids.push((Aid::Roll, is_on)),
                Class::Long => options.set(Setting::Game(Game::Long))?,
                Class::Short => options.set(Setting::Game(Game::Short))?,
                Class::Cube => options.set(Setting::Cube(is_on))?,
                Class::Beavers => options.set(Setting::Beavers(is_on))?,
                Class::Draws => options.set(Setting::Draws(is_on))?,
                Class::Koks => options.set(Setting::Koks(is_on))?,
                Class::Match => usual_length = Some(Some(USUAL_LENGTH)),
                Class::OneGame => usual_length = usual_length.or(Some(None)),
                _ => {}
            }
        }
        if let Some((number, word)) = bare {
            options.set(options.bare_number(number, word)?)?;
        }
        if let Some(length) = usual_length
            && !options.has(Setting::Length(None))
        {
            options.set(Setting::Length(length))?;
        }
        options.meet_needs()?;
        Ok(options)
    }

    /// Adds what the house rules need, unless the options say otherwise.
    fn meet_needs(&mut self) -> Result<(), OptionsError> {
        for (rule, need) in NEEDS {
            if !self.settings.contains(&rule) {
                continue;
            }
            match self.value(need) {
                // Short backgammon has кокс of its own.
                Some(other) if other != need && rule != Setting::Koks(true) => {
                    return Err(OptionsError::Clash([rule, other]));
                }
                Some(_) => {}
                None => self.settings.push(need),
            }
        }
        Ok(())
    }

    fn bare_number(&self, number: u32, word: &str) -> Result<Setting, OptionsError> {
        if self.has(Setting::Length(None)) {
            return level(number, word);
        }
        match level(number, word) {
            Ok(as_level) if !self.has(as_level) => {
                let with =
                    |setting| (setting, Self { settings: [&self.settings[..], &[setting]].concat(), aids: Vec::new() });
                Err(OptionsError::Number(number, [length(number, word)?, as_level].map(with)))
            }
            _ => length(number, word),
        }
    }

    /// The value that the options have for the setting of which `like` is one.
    fn value(&self, like: Setting) -> Option<Setting> {
        self.settings.iter().copied().find(|known| std::mem::discriminant(known) == std::mem::discriminant(&like))
    }

    fn has(&self, like: Setting) -> bool {
        self.value(like).is_some()
    }

    fn set(&mut self, setting: Setting) -> Result<(), OptionsError> {
        match self.value(setting) {
            Some(known) if known != setting => return Err(OptionsError::Twice([known, setting])),
            Some(_) => {}
            None => self.settings.push(setting),
        }
        Ok(())
    }

    /// A short text that reads as these settings.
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

fn length(number: u32, word: &str) -> Result<Setting, OptionsError> {
    let fits = (1..=LONGEST_MATCH).contains(&number);
    fits.then_some(Setting::Length(Some(number))).ok_or_else(|| OptionsError::Length(quote(word)))
}

/// The levels are numbered from 1.
fn level(number: u32, word: &str) -> Result<Setting, OptionsError> {
    let level = Level::ALL.get((number as usize).wrapping_sub(1));
    level.map(|&level| Setting::Level(level)).ok_or_else(|| OptionsError::Level(quote(word)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_requests_are_read() {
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
            assert_eq!(MatchOptions::read(text).unwrap().text(), clean, "{text}");
        }
        assert_eq!(MatchOptions::read("без тренера").unwrap().aids, [(Aid::Tutor, false)]);
    }

    #[test]
    fn what_is_wrong_or_unclear_is_named() {
        assert_eq!(MatchOptions::read("в шахматы"), Err(OptionsError::Word("шахматы".to_owned())));
        assert_eq!(MatchOptions::read("до 0"), Err(OptionsError::Length("0".to_owned())));
        assert_eq!(MatchOptions::read("уровень 9"), Err(OptionsError::Level("9".to_owned())));
        assert!(matches!(MatchOptions::read("до 99999999999999999999"), Err(OptionsError::Length(_))));
        assert!(matches!(MatchOptions::read("длинные короткие"), Err(OptionsError::Twice(_))));
        for text in ["без куба с бивером", "бивер до 5", "короткие с ничьей"] {
            assert!(matches!(MatchOptions::read(text), Err(OptionsError::Clash(_))), "{text}");
        }
        let Err(OptionsError::Number(3, readings)) = MatchOptions::read("длинные 3") else {
            panic!("3 has two readings")
        };
        assert_eq!(readings.map(|(_, options)| options.text()), ["long to 3", "long expert"]);
    }
}
