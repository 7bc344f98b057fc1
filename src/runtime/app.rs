//! Signs the web app's users in, and answers their calls. A call is answered like an event of the person's private
//! chat: in that chat's turn, on the shared pool, and with one transaction for all of its changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use serde_json::value::RawValue;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, broadcast};
use tokio::task::JoinHandle;

use super::Runtime;
use super::clock::Clock;
use super::database::Database;
use super::gate::AllowList;
use super::inbox::{Commit, MAX_CONFLICTS};
use super::intake::MAX_QUEUED;
use super::lanes::Turns;
use super::platform::Platform;
use super::service::{Service, locked};
use crate::chat::{AppAnswer, AppCall, AppError, Rate, RateLimiter};
use crate::store::{self, Address, ChatId, Db, PersonId, Queue, Secret, SecretKind, Store};

/// One person's calls and sign-ins.
const CALLS: Rate = Rate::new(200, 200);
/// How long a call waits for a match to change. Reverse proxies commonly give up after a minute.
const MAX_WAIT: Duration = Duration::from_secs(25);
/// The calls of one person that may be open at once, and so the connections that they can hold.
const MAX_OPEN_CALLS: usize = 12;
/// The credentials that are looked up at once, so that a flood of false ones cannot keep the chats from the database.
const MAX_LOOKUPS: usize = 2;
/// How long a page is told to wait while its person's chat has too many replies waiting.
const FULL_CHAT_WAIT: Duration = Duration::from_secs(30);
/// A waiting call that falls further behind than this looks at its match again.
const COMMITS_KEPT: usize = 256;

/// A messenger's signed word that a person has opened the app.
#[derive(Clone)]
pub struct Launch {
    pub platform: &'static str,
    pub person: Address,
    pub signature: Secret,
}

/// What a browser trades for a token. Each works once.
#[derive(Clone)]
pub enum Credential {
    Link(Secret),
    Launch(Launch),
}

/// What the runtime keeps for the app, across all platforms.
pub(super) struct AppState {
    database: Database,
    /// The platforms that are being served, by name.
    services: Mutex<HashMap<String, Weak<dyn AppService>>>,
    lookups: Semaphore,
    rates: Mutex<RateLimiter<PersonId>>,
    open_calls: Turns<PersonId>,
    commits: broadcast::Sender<Committed>,
}

/// An outcome that has just been stored.
#[derive(Clone, Copy)]
struct Committed {
    chat: ChatId,
    reaches_other_chats: bool,
}

/// A call's place among its person's [`MAX_OPEN_CALLS`].
type OpenCall = Arc<OwnedSemaphorePermit>;

/// A [`Service`] of any platform, as the app sees it.
trait AppService: Send + Sync {
    fn allowed(&self) -> &AllowList;
    /// Answers in a task of its own, so that a dropped connection cannot stop a move halfway. The call counts as
    /// open until that task ends, or a page that keeps trying through an outage would pile tasks up.
    fn spawn_answer(
        self: Arc<Self>,
        person: PersonId,
        call: AppCall,
        open: OpenCall,
    ) -> JoinHandle<Result<AppAnswer, AppError>>;
}

impl AppState {
    pub fn new(store: Arc<Store>, clock: Clock) -> Self {
        Self {
            database: Database::new(store, clock),
            services: Mutex::default(),
            lookups: Semaphore::new(MAX_LOOKUPS),
            rates: Mutex::default(),
            open_calls: Turns::with_width(MAX_OPEN_CALLS),
            commits: broadcast::Sender::new(COMMITS_KEPT),
        }
    }

    pub fn add_service<P: Platform>(&self, service: &Arc<Service<P>>) {
        let shared: Arc<dyn AppService> = service.clone();
        locked(&self.services).insert(service.platform.name().to_owned(), Arc::downgrade(&shared));
    }

    /// Wakes the calls that wait for a change in this chat.
    pub fn note_commit(&self, chat: ChatId, reaches_other_chats: bool) {
        // Sending fails only when no call is waiting.
        let _ = self.commits.send(Committed { chat, reaches_other_chats });
    }

    /// The service of a person's platform, if the person is among those who are served.
    fn service_for(&self, platform: &str, person: &Address) -> Result<Arc<dyn AppService>, AppError> {
        let service = locked(&self.services).get(platform).and_then(Weak::upgrade).ok_or(AppError::Unavailable)?;
        if service.allowed().admits(person) { Ok(service) } else { Err(AppError::Unauthorized) }
    }
}

/// The person whom a secret belongs to.
pub struct Owner {
    person: PersonId,
    platform: String,
    address: Address,
}

impl Runtime {
    pub fn clock(&self) -> &Clock {
        &self.0.clock
    }

    /// Uses a credential up, and returns a token for its person.
    pub async fn sign_in(&self, credential: Credential) -> Result<Secret, AppError> {
        let app = &self.0.app;
        let person = match &credential {
            Credential::Link(key) => {
                let owner = self.owner_of(SecretKind::Link, key.clone()).await?;
                app.service_for(&owner.platform, &owner.address)?;
                owner.person
            }
            Credential::Launch(launch) => {
                app.service_for(launch.platform, &launch.person)?;
                let launch = launch.clone();
                let _lookup = app.lookups.acquire().await;
                let id = app.database.write(move |db| db.id(launch.platform, &launch.person)).await;
                id.ok_or(AppError::Failed)?.person()
            }
        };
        self.pace(person)?;
        let now = self.0.clock.now();
        let token = app.database.write(move |db| {
            let is_unused = match &credential {
                Credential::Link(key) => db.remove_secret(key)?,
                Credential::Launch(launch) => db.spend_launch(&launch.signature, now)?,
            };
            if !is_unused {
                return Ok(None);
            }
            let token = Secret::fresh();
            db.add_secret(SecretKind::Token, &token, person, now)?;
            Ok(Some(token))
        });
        token.await.ok_or(AppError::Failed)?.ok_or(AppError::Unauthorized)
    }

    /// Finds whose a token is, and counts a call against their rate.
    pub async fn authenticate(&self, token: Secret) -> Result<Owner, AppError> {
        let owner = self.owner_of(SecretKind::Token, token).await?;
        self.pace(owner.person)?;
        Ok(owner)
    }

    /// Answers a call in JSON. A call that asks for a change waits for one.
    pub async fn answer_app(&self, caller: Owner, mut call: AppCall) -> Result<Box<RawValue>, AppError> {
        let app = &self.0.app;
        let Owner { person, platform, address } = caller;
        let open = Arc::new(app.open_calls.try_take(person).ok_or(AppError::TooMany(Duration::from_secs(1)))?);
        let mut commits = app.commits.subscribe();
        let deadline = tokio::time::Instant::now() + MAX_WAIT;
        loop {
            let answer = app.service_for(&platform, &address)?.spawn_answer(person, call.clone(), open.clone());
            match answer
                .await
                .map_err(|error| if error.is_panic() { AppError::Failed } else { AppError::Unavailable })??
            {
                AppAnswer::Json(json) => return Ok(json),
                AppAnswer::SeeOther(other) => call = other,
                AppAnswer::Unchanged { opponent, watch: _watch, at_timeout } => {
                    // A move that is announced to the person's chat wakes the call from there, so that the chat still
                    // finds the page waiting and posts no board.
                    let is_news = |commit: Committed| {
                        commit.chat == person.chat() || Some(commit.chat) == opponent && !commit.reaches_other_chats
                    };
                    let change = async { while commits.recv().await.is_ok_and(|commit| !is_news(commit)) {} };
                    if tokio::time::timeout_at(deadline, change).await.is_err() {
                        call = at_timeout;
                    }
                }
            }
        }
    }

    async fn owner_of(&self, kind: SecretKind, secret: Secret) -> Result<Owner, AppError> {
        let now = self.0.clock.now();
        let find = move |db: Db| -> store::Result<Option<Owner>> {
            let Some(person) = db.secret_owner(kind, &secret, now)? else { return Ok(None) };
            let found = db.platform_name(person)?.zip(db.address(person.chat())?);
            Ok(found.map(|(platform, address)| Owner { person, platform, address }))
        };
        let _lookup = self.0.app.lookups.acquire().await;
        self.0.app.database.read(find).await.ok_or(AppError::Unauthorized)
    }

    fn pace(&self, person: PersonId) -> Result<(), AppError> {
        let turn = locked(&self.0.app.rates).take(person, CALLS, self.0.clock.now());
        turn.map_err(|wait| AppError::TooMany(wait.unsigned_abs()))
    }
}

impl<P: Platform> AppService for Service<P> {
    fn allowed(&self) -> &AllowList {
        self.gate.allowed()
    }

    fn spawn_answer(
        self: Arc<Self>,
        person: PersonId,
        call: AppCall,
        open: OpenCall,
    ) -> JoinHandle<Result<AppAnswer, AppError>> {
        tokio::spawn(async move {
            let _open = open;
            self.answer_call(person, call).await
        })
    }
}

impl<P: Platform> Service<P> {
    async fn answer_call(self: Arc<Self>, person: PersonId, call: AppCall) -> Result<AppAnswer, AppError> {
        let _turn = self.inbox.turn(person.chat()).await;
        for _ in 0..=MAX_CONFLICTS {
            let service = self.clone();
            let call = call.clone();
            let answering = self
                .shared
                .pool
                .run(true, move |depth| service.conversation.answer_app(person, &call, service.context(depth)));
            let (answer, outcome) = answering.await.ok_or(AppError::Failed)??;
            let Some(outcome) = outcome else { return Ok(answer) };
            if !outcome.replies.is_empty()
                && self.database.read(move |db| db.lane_length(Queue::Outbox, person.chat())).await >= MAX_QUEUED
            {
                return Err(AppError::TooMany(FULL_CHAT_WAIT));
            }
            match self.commit(person.chat(), outcome, |_| Ok(true)).await {
                Commit::Stored => return Ok(answer),
                Commit::Conflict => {}
                Commit::Failed => return Err(AppError::Failed),
            }
        }
        Err(AppError::Unavailable)
    }
}
