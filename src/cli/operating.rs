//! Running the bot, checking it and backing it up.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use tokio::runtime::Runtime;

use super::{Environment, Outcome, problems, settings};
use crate::render::{Html, Language, t};
use crate::store::{self, Store};
use crate::telegram::{self, Api, Clock, Failure};

pub fn open_store(environment: &Environment, language: Language) -> Result<Arc<Store>, Html> {
    let path = settings::database(environment);
    Store::open(&path).map(Arc::new).map_err(|error| problems::database(language, &path, error))
}

fn runtime(language: Language) -> Result<Runtime, Html> {
    let built =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).max_blocking_threads(6).enable_all().build();
    built.map_err(|error| problems::failure(language, Failure::Threads(error.to_string())))
}

pub fn serve(environment: &Environment, language: Language) -> Outcome {
    let options = settings::options(environment, language)?;
    let store = open_store(environment, language)?;
    start_logging(environment);
    let runtime = runtime(language)?;
    let served = runtime.block_on(async {
        let stop = signal().map_err(|error| Failure::Threads(error.to_string()))?;
        telegram::serve(options, store, Clock::default(), stop).await
    });
    // A rollout is not waited for: it stays stored, and starts again with the bot.
    runtime.shutdown_timeout(std::time::Duration::from_millis(500));
    served.map_err(|failure| problems::failure(language, failure))
}

#[cfg(unix)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Only the bot's own records are written, and of a panic only its place: the rest may hold the token or people's messages.
fn start_logging(environment: &Environment) {
    let filter = environment.get("RUST_LOG").unwrap_or_else(|| "info".to_owned());
    let mut logger = env_logger::Builder::new();
    logger.parse_filters(&filter).format(|out, record| match record.target().starts_with("pipbot") {
        true => writeln!(out, "{} {} {}", out.timestamp(), record.level(), record.args()),
        false => Ok(()),
    });
    logger.init();
    std::panic::set_hook(Box::new(|panic| {
        log::error!("a panic at {}", panic.location().map(ToString::to_string).unwrap_or_default())
    }));
}

/// Prints a line for the settings, the database, and the route with the token.
pub fn check(environment: &Environment, language: Language) -> Outcome {
    let mut sound = true;
    let mut report = |finding: Result<Html, Html>| {
        sound &= finding.is_ok();
        let line = t!(language, "check-line", ok = finding.is_ok(), text = finding.unwrap_or_else(|problem| problem));
        let _ = writeln!(std::io::stdout(), "{}", line.plain());
    };
    let options = settings::options(environment, language);
    report(options.as_ref().map(|_| t!(language, "check-settings")).map_err(Html::clone));
    report(
        open_store(environment, language)
            .map(|_| t!(language, "check-database", path = settings::database(environment).display().to_string())),
    );
    if let Ok(options) = options {
        let name = runtime(language)?.block_on(async { Api::new(&options.route)?.name().await });
        report(
            name.map(|name| t!(language, "check-telegram", name = name))
                .map_err(|fault| problems::failure(language, Failure::Telegram(fault))),
        );
    }
    if sound { Ok(()) } else { Err(Html::default()) }
}

pub fn backup(environment: &Environment, file: Option<PathBuf>, language: Language) -> Outcome {
    let from = settings::database(environment);
    let dated = PathBuf::from(jiff::Timestamp::now().strftime("pipbot-%Y%m%d-%H%M%S.db").to_string());
    let to = file.map_or(dated.clone(), |file| if file.is_dir() { file.join(dated) } else { file });
    if !from.exists() {
        return Err(t!(language, "backup-no-database", path = from.display().to_string()));
    }
    // Making the file first proves that it is new and can be written.
    std::fs::File::create_new(&to).map_err(|error| problems::unwritable(language, &to, &error))?;
    store::backup(&from, &to).map_err(|error| {
        let _ = std::fs::remove_file(&to);
        problems::database(language, if matches!(error, store::OpenError::DiskFull) { &to } else { &from }, error)
    })?;
    let _ = writeln!(std::io::stdout(), "{}", t!(language, "backup-done", path = to.display().to_string()).plain());
    Ok(())
}
