//! `/settings`

use nardy::Game;
use serde::{Deserialize, Serialize};

use crate::chat::{Button, ButtonKind, Command, Exchange, Feature, Key, Menu, Topic};
use crate::render::{Language, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        words: &["настро*", "язык", "поменя* язык", "смени* язык", "language", "правила чата"],
        menu: Menu::Everywhere,
        help: Some(Topic::Chat),
        ..Command::new("settings", run)
    }],
    buttons: &[ButtonKind::of::<Setting>()],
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
        set(exchange, self);
        run(exchange, "")
    }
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
