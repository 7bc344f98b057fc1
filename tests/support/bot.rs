//! The bot, running against the stand-in: as the real binary, or in this process on the stand-in's clock.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::time::Duration;

use pipbot::internals::store::Store;
use pipbot::internals::telegram::{self, Options, Route};

use super::server::{TOKEN, Telegram, eventually};

/// The binary, in `folder`, with none of this process's settings and no way to the real Telegram.
pub fn pipbot(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pipbot"));
    command.current_dir(folder).env_clear().env("TELOXIDE_API_URL", "http://127.0.0.1:9").stdin(Stdio::null());
    command
}

pub struct Process(pub Child);

impl Process {
    /// Starts the bot with its database and its log in `folder`.
    pub fn start(telegram: &Telegram, folder: &Path, settings: &[(&str, &str)]) -> Self {
        let log = File::options().append(true).create(true).open(folder.join("log")).unwrap();
        let usual = [("TELOXIDE_TOKEN", TOKEN), ("TELOXIDE_API_URL", &telegram.url), ("PIPBOT_SEND_LIMITS", "off")];
        Self(pipbot(folder).envs(usual).envs(settings.iter().copied()).stderr(log).spawn().unwrap())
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

/// Dropping it stops every task where it stands, as a crash would.
pub struct InProcess {
    pub store: Arc<Store>,
    _runtime: tokio::runtime::Runtime,
}

impl InProcess {
    pub fn start(telegram: &Telegram, folder: &Path) -> Self {
        let route = Route {
            token: TOKEN.to_owned(),
            api_url: telegram.url.parse().ok(),
            proxy: None,
            timeout: Duration::from_secs(30),
        };
        let options = Options { route, webhook: None, club: Default::default(), editor_url: None, limits_sends: true };
        let store = Arc::new(Store::open(&folder.join("pipbot.db")).unwrap());
        let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
        runtime.spawn(telegram::serve(options, store.clone(), telegram.core.clock.clone(), std::future::pending()));
        Self { store, _runtime: runtime }
    }
}
