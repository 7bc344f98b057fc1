//! `/settings`

use language::settings::{ChatSetting, Locale};
use language::{CommandName, Numbering, Query};
use nardy::{Doubling, Game, Rules};

use crate::chat::core::{Access, Button, Callback, CallbackKind, Command, Exchange, Feature, Open, Topic, View};
use crate::chat::services::links::{self, Adopt};
use crate::chat::services::positions;
use crate::render::{rules, t};
use crate::store::Result;

pub const FEATURE: Feature = Feature {
    commands: &[Command {
        help: Some(Topic::Chat),
        access: Access::AdminWithArguments,
        ..Command::new(CommandName::Settings)
    }],
    callbacks: &[CallbackKind::of::<ChatSetting>(), CallbackKind::of::<Adopt>()],
    ..Feature::EMPTY
};

impl Callback for ChatSetting {
    const NAME: &'static str = "set";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        exchange.in_place();
        let had = exchange.settings.clone();
        set(exchange, self);
        let is_swap = had.hide_cube != exchange.settings.hide_cube && had.beavers != exchange.settings.beavers;
        exchange.outcome.toast = is_swap.then(|| t!(exchange.language(), "beavers-need-cube").plain());
        run(exchange, &[self])
    }
}

impl Callback for Adopt {
    const NAME: &'static str = "adopt";
    const ACCESS: Access = Access::Admin;

    fn press(self, exchange: &mut Exchange) -> Result<()> {
        let Self(query) = self;
        let Rules { doubling, finish } = query.subject.rules;
        set(exchange, ChatSetting::Game(query.game()));
        set(exchange, ChatSetting::HideCube(!query.has_cube()));
        set(exchange, ChatSetting::Beavers(doubling == Doubling::Beavers));
        if query.game() == Game::Long {
            set(exchange, ChatSetting::Draws(finish.last_roll.is_some()));
            set(exchange, ChatSetting::Koks(finish.koks));
        }
        run(exchange, &[])
    }
}

/// Offers house rules for the chat or for one game, unless they are its rules already. Returns whether it did.
pub fn offer_rules(exchange: &mut Exchange, query: Query) -> bool {
    let language = exchange.language();
    let Some(adopt) = links::adopt(exchange, query) else { return false };
    let start = Button::new(t!(language, "key-from-the-start"), Open(View::Card, query));
    let offer =
        t!(language, "offer-rules", game = query.game().name(), rules = rules::names(language, query.subject.rules));
    exchange.ask(offer, vec![vec![adopt], vec![start]]);
    true
}

/// Makes the changes, and shows the settings.
pub fn run(exchange: &mut Exchange, changes: &[ChatSetting]) -> Result<()> {
    changes.iter().for_each(|&change| set(exchange, change));
    if changes.iter().any(|change| matches!(change, ChatSetting::Numbering(_) | ChatSetting::Shared(_))) {
        renumber_last_position(exchange)?;
    }
    let (language, settings) = (exchange.language(), &exchange.settings);
    let button = |name: &str, chosen, setting: ChatSetting| {
        Button::choice(t!(language, "setting", name = name), chosen, setting)
    };
    let pair = |[no, yes]: [&str; 2], now: bool, setting: fn(bool) -> ChatSetting| {
        vec![button(no, !now, setting(false)), button(yes, now, setting(true))]
    };
    let switch = |rule: &str, now: bool, setting: fn(bool) -> ChatSetting| {
        Button::choice(t!(language, "setting-rule", rule = rule), now, setting(!now))
    };
    let numberings = Numbering::CHOICES
        .map(|numbering| button(numbering.name(), settings.numbering == numbering, ChatSetting::Numbering(numbering)));
    let has_cube = !settings.hide_cube;
    let mut house_rules =
        vec![switch("draws", settings.draws, ChatSetting::Draws), switch("koks", settings.koks, ChatSetting::Koks)];
    house_rules.extend(has_cube.then(|| switch("beavers", settings.beavers, ChatSetting::Beavers)));
    let buttons = vec![
        Game::BOTH.map(|game| button(game.name(), settings.game == game, ChatSetting::Game(game))).into(),
        numberings[..2].to_vec(),
        numberings[2..].to_vec(),
        pair(["right", "left"], settings.home_left, ChatSetting::HomeLeft),
        pair(["advice", "counts"], settings.counts_only, ChatSetting::CountsOnly),
        pair(["cube", "cubeless"], settings.hide_cube, ChatSetting::HideCube),
        house_rules,
        Locale::BOTH
            .map(|other| button(other.code(), language.code() == other.code(), ChatSetting::Language(other)))
            .into(),
    ];
    exchange.show(t!(language, "settings", group = exchange.in_group(), cube = has_cube), buttons, None);
    Ok(())
}

/// Lets the person go on with their last position, or the game that they follow, in the chat's new numbering.
fn renumber_last_position(exchange: &mut Exchange) -> Result<()> {
    let Some(followed) = positions::followed(exchange)? else { return Ok(()) };
    let query = followed.query.numbered(exchange.settings.numbering);
    positions::update_followed(exchange, query, |followed| followed.query = query)
}

fn set(exchange: &mut Exchange, setting: ChatSetting) {
    let settings = &mut exchange.settings;
    match setting {
        ChatSetting::Game(game) => settings.game = game,
        ChatSetting::Numbering(numbering) => settings.numbering = numbering.choice(),
        ChatSetting::Shared(shared) => settings.numbering = if shared { Numbering::Shared } else { Numbering::Own },
        ChatSetting::Language(language) => settings.language = language.code().to_owned(),
        ChatSetting::HomeLeft(left) => settings.home_left = left,
        ChatSetting::CountsOnly(only) => settings.counts_only = only,
        ChatSetting::HideCube(hide) => {
            settings.hide_cube = hide;
            settings.beavers &= !hide;
        }
        ChatSetting::Draws(draws) => settings.draws = draws,
        ChatSetting::Koks(koks) => settings.koks = koks,
        ChatSetting::Beavers(beavers) => {
            settings.beavers = beavers;
            settings.hide_cube &= !beavers;
        }
    }
    let (chat, settings) = (exchange.event.chat, settings.clone());
    exchange.change(move |db| db.save_settings(chat, &settings));
}
