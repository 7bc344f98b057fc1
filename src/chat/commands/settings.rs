//! `/settings`

use nardy::Game;

use crate::chat::button::Setting;
use crate::chat::{Button, Exchange, Key};
use crate::render::{Language, t};

pub fn show(exchange: &mut Exchange) {
    let (language, settings) = (exchange.language(), &exchange.settings);
    let key =
        |name: &str, chosen, setting| Key::choice(t!(language, "setting", name = name), chosen, Button::Set(setting));
    let pair = |[no, yes]: [&str; 2], now: bool, setting: fn(bool) -> Setting| {
        vec![key(no, !now, setting(false)), key(yes, now, setting(true))]
    };
    let keys = vec![
        Game::BOTH.map(|game| key(game.name(), settings.game == game, Setting::Game(game))).into(),
        pair(["own", "shared"], settings.shared_numbering, Setting::Shared),
        pair(["right", "left"], settings.home_left, Setting::HomeLeft),
        pair(["advice", "counts"], settings.counts_only, Setting::CountsOnly),
        pair(["cube", "cubeless"], settings.hide_cube, Setting::HideCube),
        Language::BOTH.map(|other| key(other.code(), language == other, Setting::Language(other))).into(),
    ];
    exchange.show(t!(language, "settings", group = exchange.in_group()), keys, None);
}

pub fn set(exchange: &mut Exchange, setting: Setting) {
    let settings = &mut exchange.settings;
    match setting {
        Setting::Game(game) => settings.game = game,
        Setting::Shared(shared) => settings.shared_numbering = shared,
        Setting::Language(language) => settings.language = language.code().to_owned(),
        Setting::HomeLeft(left) => settings.home_left = left,
        Setting::CountsOnly(only) => settings.counts_only = only,
        Setting::HideCube(hide) => settings.hide_cube = hide,
    }
    let (chat, settings) = (exchange.event.chat, settings.clone());
    exchange.change(move |db| db.save_settings(chat, &settings));
    show(exchange);
}
