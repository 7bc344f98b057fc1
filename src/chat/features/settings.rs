//! `/settings`

use nardy::{Doubling, Game, Rules};
use serde::{Deserialize, Serialize};

use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Open, Topic, View};
use crate::notation::{self, Defaults, Query, Reading};
use crate::render::{Language, rules, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["настро*", "язык", "поменя* язык", "смени* язык", "language", "правила чата"],
        menu: Menu::Everywhere,
        help: Some(Topic::Chat),
        ..Command::new("settings", run)
    }],
    buttons: &[ButtonKind::of::<Setting>(), ButtonKind::of::<Adopt>()],
    ..Feature::EMPTY
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Setting {
    Game(Game),
    Shared(bool),
    Language(Language),
    HomeLeft(bool),
    CountsOnly(bool),
    HideCube(bool),
    Draws(bool),
    Koks(bool),
    Beavers(bool),
}

impl Button for Setting {
    const NAME: &'static str = "set";
    const FOR_ADMINS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        let had = exchange.settings.clone();
        set(exchange, self);
        let is_swap = had.hide_cube != exchange.settings.hide_cube && had.beavers != exchange.settings.beavers;
        exchange.outcome.toast = is_swap.then(|| t!(exchange.language(), "beavers-need-cube").plain());
        run(exchange, "")
    }
}

/// Makes a query's game and rules the chat's.
#[derive(Serialize, Deserialize)]
struct Adopt(Query);

impl Button for Adopt {
    const NAME: &'static str = "adopt";
    const FOR_ADMINS: bool = true;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let Rules { doubling, finish } = query.rules;
        set(exchange, Setting::Game(query.game()));
        set(exchange, Setting::HideCube(!query.has_cube()));
        set(exchange, Setting::Beavers(doubling == Doubling::Beavers));
        if query.game() == Game::Long {
            set(exchange, Setting::Draws(finish.last_roll.is_some()));
            set(exchange, Setting::Koks(finish.koks));
        }
        run(exchange, "")
    }
}

/// Offers to keep a query's rules for the chat, unless they are its rules already.
pub fn adopt_key(exchange: &Exchange, query: Query) -> Option<Key> {
    let usual = exchange.settings.rules().fitting(query.game(), query.stakes);
    let is_new = ![usual, usual.flipped()].contains(&query.rules);
    is_new.then(|| Key::new(t!(exchange.language(), "key-adopt-rules"), Adopt(query)))
}

/// Answers a text that names house rules and no position. Returns whether it is one.
pub fn offer_rules(exchange: &mut Exchange, text: &str) -> bool {
    let language = exchange.language();
    let opening = |game| notation::parse(&format!("start {text}"), Defaults { game, ..exchange.defaults() }).ok();
    let Some(Reading { query, .. }) = opening(exchange.settings.game).or_else(|| opening(Game::Long)) else {
        return false;
    };
    let Some(adopt) = adopt_key(exchange, query).filter(|_| query.rules != Rules::default()) else { return false };
    let start = Key::new(t!(language, "key-from-the-start"), Open(View::Card, query));
    let offer = t!(language, "offer-rules", game = query.game().name(), rules = rules::names(language, query.rules));
    exchange.ask(offer, vec![vec![adopt], vec![start]]);
    true
}

fn run(exchange: &mut Exchange, _: &str) -> Result<()> {
    let (language, settings) = (exchange.language(), &exchange.settings);
    let key = |name: &str, chosen, setting: Setting| Key::choice(t!(language, "setting", name = name), chosen, setting);
    let pair = |[no, yes]: [&str; 2], now: bool, setting: fn(bool) -> Setting| {
        vec![key(no, !now, setting(false)), key(yes, now, setting(true))]
    };
    let switch = |rule: &str, now: bool, setting: fn(bool) -> Setting| {
        Key::choice(t!(language, "setting-rule", rule = rule), now, setting(!now))
    };
    let keys = vec![
        Game::BOTH.map(|game| key(game.name(), settings.game == game, Setting::Game(game))).into(),
        pair(["own", "shared"], settings.shared_numbering, Setting::Shared),
        pair(["right", "left"], settings.home_left, Setting::HomeLeft),
        pair(["advice", "counts"], settings.counts_only, Setting::CountsOnly),
        pair(["cube", "cubeless"], settings.hide_cube, Setting::HideCube),
        vec![
            switch("draws", settings.draws, Setting::Draws),
            switch("koks", settings.koks, Setting::Koks),
            switch("beavers", settings.beavers, Setting::Beavers),
        ],
        Language::BOTH.map(|other| key(other.code(), language == other, Setting::Language(other))).into(),
    ];
    exchange.show(t!(language, "settings", group = exchange.in_group()), keys, None);
    Ok(())
}

fn set(exchange: &mut Exchange, setting: Setting) {
    let settings = &mut exchange.settings;
    match setting {
        Setting::Game(game) => settings.game = game,
        Setting::Shared(shared) => settings.shared_numbering = shared,
        Setting::Language(language) => settings.language = language.code().to_owned(),
        Setting::HomeLeft(left) => settings.home_left = left,
        Setting::CountsOnly(only) => settings.counts_only = only,
        Setting::HideCube(hide) => {
            settings.hide_cube = hide;
            settings.beavers &= !hide;
        }
        Setting::Draws(draws) => settings.draws = draws,
        Setting::Koks(koks) => settings.koks = koks,
        Setting::Beavers(beavers) => {
            settings.beavers = beavers;
            settings.hide_cube &= !beavers;
        }
    }
    let (chat, settings) = (exchange.event.chat, settings.clone());
    exchange.change(move |db| db.save_settings(chat, &settings));
}
