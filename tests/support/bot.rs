//! The bot, running against the stand-in: as the real binary, or in this process on the stand-in's clock.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use pipbot::internals::chat::Randomness;
use pipbot::internals::platform::telegram::{self, Route, Settings};
use pipbot::internals::runtime::{Clock, Options, Platform, Runtime};
use pipbot::internals::store::{self, Address, ChatId, Db, Queue, Store};

use super::server::{TOKEN, Telegram, eventually};
use super::vk::Vk;

/// The binary, in `folder`, with none of this process's settings and no way to a real messenger.
/// `PIPBOT_UNDER_TEST` names another binary, such as an earlier release, to run in its place.
pub fn pipbot(folder: &Path) -> Command {
    let binary = std::env::var_os("PIPBOT_UNDER_TEST").unwrap_or(env!("CARGO_BIN_EXE_pipbot").into());
    let mut command = Command::new(binary);
    let nowhere = ["TELOXIDE_API_URL", "PIPBOT_VK_API_URL"].map(|name| (name, "http://127.0.0.1:9"));
    command.current_dir(folder).env_clear().envs(nowhere).stdin(Stdio::null());
    command
}

/// The seed of the dice and the questions in conversations. `PIPBOT_TEST_SEED` names another.
pub fn seed() -> u64 {
    std::env::var("PIPBOT_TEST_SEED").map_or(1, |seed| seed.parse().expect("PIPBOT_TEST_SEED is a number"))
}

/// The seed for the next start of a bot in `folder`. Each start has its own, or a bot would draw the ids of its earlier
/// quizzes again after a restart.
fn next_seed(folder: &Path) -> u64 {
    let file = folder.join("seed");
    let last = std::fs::read_to_string(&file).map_or(seed(), |last| last.parse().unwrap());
    let next = fastrand::Rng::with_seed(last).u64(..);
    std::fs::write(file, next.to_string()).unwrap();
    next
}

/// An address on loopback for the bot to listen on, which the system gives to nobody else while this program runs.
pub fn reserved_address() -> String {
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.set_reuseaddr(true).unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let address = socket.local_addr().unwrap().to_string();
    // Only Linux lets the bot listen on a port that this idle socket holds, so elsewhere the port has to be let go.
    if cfg!(target_os = "linux") {
        std::mem::forget(socket);
    }
    address
}

pub struct Process(pub Child);

impl Process {
    pub fn start(telegram: &Telegram, folder: &Path, settings: &[(&str, &str)]) -> Self {
        Self::with(folder, &[&[("TELOXIDE_TOKEN", TOKEN), ("TELOXIDE_API_URL", &telegram.url)], settings].concat())
    }

    /// Starts the bot with its database and its log in `folder`.
    pub fn with(folder: &Path, settings: &[(&str, &str)]) -> Self {
        let log = File::options().append(true).create(true).open(folder.join("log")).unwrap();
        let mut command = pipbot(folder);
        command.env("PIPBOT_SEND_LIMITS", "off").env("PIPBOT_TEST_SEED", next_seed(folder).to_string());
        Self(command.envs(settings.iter().copied()).stderr(log).spawn().unwrap())
    }

    pub fn terminate(mut self) -> ExitStatus {
        assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", self.0.id())]).status().unwrap().success());
        eventually(|| self.0.try_wait().unwrap())
    }
}

/// `kill -9`
impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// The bot's own id for one of Telegram's.
pub fn own_id(db: Db, id: i64) -> store::Result<ChatId> {
    db.id(telegram::NAME, &Address { id: id.to_string(), is_group: id < 0 })
}

/// Dropping it stops every task where it stands, as a crash would.
pub struct InProcess {
    pub store: Arc<Store>,
    runtime: Runtime,
    randomness: Randomness,
    threads: tokio::runtime::Runtime,
}

impl InProcess {
    pub fn start(telegram: &Telegram, folder: &Path) -> Self {
        Self::run(telegram, folder, Options::default(), Duration::from_secs(30), true)
    }

    /// With no limits on sends. `timeout` is real time, whatever the clock's speed.
    pub fn with(stand_in: &Telegram, folder: &Path, options: Options, timeout: Duration) -> Self {
        Self::run(stand_in, folder, options, timeout, false)
    }

    fn run(stand_in: &Telegram, folder: &Path, options: Options, timeout: Duration, limits_sends: bool) -> Self {
        let api_url = stand_in.url.parse().ok();
        let route = Route { token: TOKEN.to_owned(), api_url, proxy: None, authorities: Vec::new(), timeout };
        let clock = stand_in.core.clock.clone();
        let settings = Settings { route, webhook: None, limits_sends };
        Self::serve(telegram::Telegram::new(settings, clock.clone()).unwrap(), clock, folder, options)
    }

    pub fn on_vk(stand_in: &Vk, folder: &Path) -> Self {
        Self::serve(stand_in.adapter(), stand_in.core.clock.clone(), folder, Options::default())
    }

    fn serve(platform: impl Platform, clock: Clock, folder: &Path, options: Options) -> Self {
        let store = Arc::new(Store::open(&folder.join("pipbot.db")).unwrap());
        let threads = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        let runtime = Runtime::new(store.clone(), clock, Default::default()).unwrap();
        let randomness = Randomness::seeded(next_seed(folder));
        let options = Options { randomness: randomness.clone(), ..options };
        threads.spawn(runtime.clone().serve(platform, options, std::future::pending()));
        Self { store, runtime, randomness, threads }
    }

    /// Serves VK as well, from the same database and the same threads.
    pub fn add_vk(&self, stand_in: &Vk) {
        let options = Options { randomness: self.randomness.clone(), ..Options::default() };
        let serving = self.runtime.clone().serve(stand_in.adapter(), options, std::future::pending());
        self.threads.spawn(serving);
    }

    pub fn chat(&self, id: i64) -> ChatId {
        self.store.write(|db| own_id(db, id)).unwrap()
    }

    /// Waits until nothing is waiting, under way or due.
    pub fn settle(&self, stand_in: &Telegram) {
        stand_in.settle();
        let now = stand_in.core.clock.now();
        let is_idle = |db: Db| {
            Ok(db.lanes(Queue::Inbox, telegram::NAME)?.is_empty()
                && db.lanes(Queue::Outbox, telegram::NAME)?.is_empty()
                && db.jobs(telegram::NAME)?.is_empty()
                && db.due_chats(telegram::NAME, now, 1)?.is_empty()
                && !db.has_clock_gone_back(now)?)
        };
        eventually(|| self.store.read(is_idle).unwrap().then_some(()));
    }
}
