//! The Telegram adapter. Updates pass through a stored inbox and replies through a stored outbox, so a crash loses neither.

mod api;
mod clock;
mod inbox;
mod inline;
mod intake;
mod lanes;
mod limiter;
mod outbox;
mod pool;
mod scheduler;
mod sending;
mod service;
mod updates;
mod webhook;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

pub use api::{Api, Fault, Route};
pub use clock::Clock;
use service::Service;
use teloxide::payloads::setters::*;
use teloxide::requests::Requester;
use teloxide::types::{BotCommand, BotCommandScope};
use tokio::sync::Semaphore;
pub use webhook::Webhook;

use crate::chat::{AllowList, Conversation, Gate};
use crate::render::Language;
use crate::store::{Queue, SLOW_LANE, Store};

/// How long work in hand may take after a signal. What is left stays stored for the next start.
const DRAINING: Duration = Duration::from_secs(8);
const MOST_ERRANDS: usize = 256;

#[derive(Clone)]
pub struct Options {
    pub route: Route,
    pub webhook: Option<Webhook>,
    pub club: AllowList,
    pub editor_url: Option<String>,
    /// Whether sends keep to Telegram's rates.
    pub limits_sends: bool,
}

/// Why the bot cannot go on.
#[derive(Debug)]
pub enum Failure {
    Telegram(Fault),
    Listen(SocketAddr, std::io::Error),
    Threads(String),
}

/// Runs the bot until `stop` comes, and then finishes the work in hand.
pub async fn serve(
    options: Options,
    store: Arc<Store>,
    clock: Clock,
    stop: impl Future<Output = ()>,
) -> Result<(), Failure> {
    let mut stop = std::pin::pin!(stop);
    let service = tokio::select! {
        service = connect(&options, store, clock) => Arc::new(service?),
        () = &mut stop => return Ok(()),
    };
    service.read(|db| db.lanes(Queue::Inbox)).await.into_iter().for_each(|lane| service.wake_inbox(lane));
    service.read(|db| db.lanes(Queue::Outbox)).await.into_iter().for_each(|lane| service.wake_outbox(lane));
    tokio::spawn(publish_menu(service.clone()));
    let intake = async {
        match options.webhook {
            Some(webhook) => service.listen(webhook).await,
            None => service.poll().await,
        }
    };
    tokio::select! {
        failure = intake => return Err(failure),
        never = service.schedule() => match never {},
        () = stop => log::info!("stopping"),
    }
    let drained = async {
        while service.inbox.busy() > usize::from(service.inbox.is_busy(SLOW_LANE))
            || service.outbox.busy() > 0
            || service.errands.available_permits() < MOST_ERRANDS
        {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    if tokio::time::timeout(DRAINING, drained).await.is_err() {
        log::warn!("some replies are still unsent; they go out after the next start");
    }
    Ok(())
}

async fn connect(options: &Options, store: Arc<Store>, clock: Clock) -> Result<Service, Failure> {
    let api = Api::new(&options.route).map_err(Failure::Telegram)?;
    let me = api.insist(&clock, |bot| bot.get_me()).await.map_err(Failure::Telegram)?.user;
    let name = me.username.unwrap_or_default();
    log::info!("running as @{name}");
    Ok(Service {
        api,
        me: me.id,
        clock,
        conversation: Conversation::new(store.clone(), &name, options.editor_url.clone()),
        store,
        club: options.club.clone(),
        gate: Gate::new(&name, options.club.clone()).into(),
        pool: pool::Pool::new().map_err(|error| Failure::Threads(error.to_string()))?,
        limiter: options.limits_sends.then(Default::default),
        inbox: Default::default(),
        outbox: Default::default(),
        typists: Default::default(),
        errands: Semaphore::new(MOST_ERRANDS).into(),
        caught_up: Default::default(),
    })
}

/// The menu is in Russian whatever a phone's language, like the answers.
async fn publish_menu(service: Arc<Service>) {
    for (scope, in_group) in [(BotCommandScope::Default, false), (BotCommandScope::AllGroupChats, true)] {
        let menu = Conversation::menu(Language::default(), in_group);
        let commands: Vec<_> = menu.into_iter().map(|(name, text)| BotCommand::new(name, text.plain())).collect();
        if let Err(fault) =
            service.api.insist(&service.clock, |bot| bot.set_my_commands(commands.clone()).scope(scope.clone())).await
        {
            log::warn!("the command menu could not be set: {fault:?}");
        }
    }
}
