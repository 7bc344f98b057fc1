//! Running the bot in its messengers or in a terminal, checking it and backing it up.

use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use nardy::{Game, Position};
use tokio::net::TcpListener;

use super::problems::Exit;
use super::{Environment, Outcome, problems, settings};
use crate::chat::AppAddress;
use crate::picture_reader::PictureReader;
use crate::platform::telegram::{self, Telegram};
use crate::platform::terminal::Terminal;
use crate::platform::vk::{self, Vk};
use crate::render::picture::Board;
use crate::render::{Doc, Language, Style, t};
use crate::runtime::{Clock, Failure, Fault, Options, Platform, Runtime};
use crate::store::{self, Lock, OpenError, Store};
use crate::web;
use language::{Checkers, Query};

/// Runs `work` to its end. A job is not waited for: it stays stored, and starts again with the bot.
fn block_on<T>(language: Language, work: impl Future<Output = Result<T, Failure>>) -> Result<T, Doc> {
    let threads =
        tokio::runtime::Builder::new_multi_thread().worker_threads(2).max_blocking_threads(6).enable_all().build();
    let result = threads.map_err(|error| Failure::Threads(error.to_string())).and_then(|threads| {
        let result = threads.block_on(work);
        threads.shutdown_timeout(Duration::from_millis(500));
        result
    });
    result.map_err(|failure| problems::failure(language, failure))
}

pub fn serve(environment: &Environment, language: Language) -> Result<(), Exit> {
    let settings::Bot { mut telegram, vk, web, options } = settings::bot(environment, language)?;
    let path = settings::database(environment);
    let problem = |error: OpenError| Exit {
        is_temporary: error.is_temporary(),
        message: problems::database(language, &path, error),
    };
    let _lock = Lock::take(&path, "bot").map_err(problem)?;
    let store = Store::open(&path).map_err(problem)?;
    start_logging(environment, "info");
    let running = AtomicUsize::new(usize::from(telegram.is_some()) + usize::from(vk.is_some()));
    // A messenger that fails stops no other, so only the last one's failure is the program's.
    let end = |ended: Option<Result<(), Exit>>| match ended {
        Some(Err(problem)) if running.fetch_sub(1, Ordering::Relaxed) > 1 => {
            log::error!("{}", problem.message.plain());
            Ok(())
        }
        ended => ended.unwrap_or(Ok(())),
    };
    block_on(language, async {
        let runtime = Runtime::new(store.into(), Clock::default(), PictureReader::isolated())?;
        if let Some(web) = &web
            && let Err(message) = start_app(&runtime, web, telegram.as_mut(), language).await
        {
            return Ok(Err(Exit { message, is_temporary: true }));
        }
        let has_app = web.is_some();
        let telegram =
            telegram.map(|settings| Telegram::new(settings, Clock::default()).map(|it| it.with_app(has_app)));
        let app_url = web.map(|web| String::from(web.url));
        let vk = vk.map(|settings| Vk::new(settings, Clock::default()).map(|vk| vk.with_app_url(app_url)));
        let ended = tokio::join!(
            async { end(run(&runtime, telegram, &options, |failed| problems::failure(language, failed)).await) },
            async { end(run(&runtime, vk, &options, |failed| problems::vk_failure(language, failed)).await) },
        );
        Ok(ended.0.and(ended.1))
    })
    .map_err(|message| Exit { message, is_temporary: true })?
}

/// Serves the web app on its own port, or beside Telegram's webhook if both have one address.
async fn start_app(
    runtime: &Runtime,
    settings: &web::Settings,
    telegram: Option<&mut telegram::Settings>,
    language: Language,
) -> Result<(), Doc> {
    let routes = web::routes(runtime.clone(), settings);
    match telegram.and_then(|telegram| telegram.webhook.as_mut()) {
        Some(webhook) if webhook.listen == settings.listen => webhook.other_routes = routes,
        _ => {
            let listener = TcpListener::bind(settings.listen).await.map_err(|error| {
                t!(language, "cannot-listen-for-app", address = settings.listen.to_string(), why = error.to_string())
            })?;
            tokio::spawn(web::serve(listener, routes));
        }
    }
    log::info!("serving the app on {} for {}", settings.listen, settings.url);
    Ok(())
}

/// Serves the web app for the terminal's chat, on another port if `wanted` is taken. `None` where nothing may listen,
/// and the chat then goes on without the app.
async fn start_local_app(runtime: &Runtime, wanted: SocketAddr) -> Option<AppAddress> {
    let listener = TcpListener::bind(&[wanted, SocketAddr::new(wanted.ip(), 0)][..]).await.ok()?;
    let listen = listener.local_addr().ok()?;
    let settings = web::Settings { url: format!("http://{listen}/").parse().ok()?, listen, mini_app_key: None };
    tokio::spawn(web::serve(listener, web::routes(runtime.clone(), &settings)));
    Some(AppAddress { url: settings.url.into(), is_public: false })
}

/// Serves a messenger, if it has been set up, until a signal comes.
async fn run(
    runtime: &Runtime,
    platform: Option<Result<impl Platform, Fault>>,
    options: &Options,
    explain: impl Fn(Failure) -> Doc,
) -> Option<Result<(), Exit>> {
    let platform = platform?;
    let serving = async {
        let stop = signal().map_err(|error| Failure::Threads(error.to_string()))?;
        runtime.clone().serve(platform.map_err(Failure::Platform)?, options.clone(), stop).await
    };
    let exit = |failure: Failure| Exit { is_temporary: failure.is_temporary(), message: explain(failure) };
    Some(serving.await.map_err(exit))
}

pub fn chat(environment: &Environment, language: Language, as_json: bool) -> Outcome {
    let path = settings::database(environment);
    let problem = |error| problems::database(language, &path, error);
    let store = Store::open(&path).map_err(problem)?;
    let mut seat = 1;
    let _lock = loop {
        match Lock::take(&path, &Terminal::name_of(seat)) {
            Err(OpenError::InUse) => seat += 1,
            lock => break lock.map_err(problem)?,
        }
    };
    start_logging(environment, "error");
    let listen = settings::local_web_listen(environment, language)?;
    block_on(language, async {
        let store = Arc::new(store);
        let terminal = Terminal::new(seat, language, store.clone(), as_json);
        let runtime = Runtime::new(store, Clock::default(), PictureReader::isolated())?;
        let app = start_local_app(&runtime, listen).await;
        let options = Options { language, app, is_trusted: true, ..Options::default() };
        runtime.serve(terminal, options, std::future::pending()).await
    })
}

#[cfg(unix)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
fn start_logging(environment: &Environment, usual_level: &str) {
    let filter = environment.get("RUST_LOG").unwrap_or_else(|| usual_level.to_owned());
    let mut logger = env_logger::Builder::new();
    logger.parse_filters(&filter).format(|out, record| {
        if !record.target().starts_with("pipbot") {
            return Ok(());
        }
        writeln!(out, "{} {} {}", out.timestamp(), record.level(), record.args())
    });
    logger.init();
    std::panic::set_hook(Box::new(|panic| {
        log::error!("a panic at {}", panic.location().map(ToString::to_string).unwrap_or_default())
    }));
}

/// Prints a line for the settings, the database, and each messenger's route and token.
pub fn check(environment: &Environment, language: Language) -> Outcome {
    let mut sound = true;
    let mut report = |finding: Result<Doc, Doc>| {
        sound &= finding.is_ok();
        let line = t!(language, "check-line", ok = finding.is_ok(), text = finding.unwrap_or_else(|problem| problem));
        let _ = writeln!(std::io::stdout(), "{}", line.plain());
    };
    let bot = settings::bot(environment, language);
    let file = environment.path.as_ref().map(|path| path.display().to_string());
    let is_sound = t!(language, "check-settings", has_file = file.is_some(), path = file.unwrap_or_default());
    report(bot.as_ref().map(|_| is_sound).map_err(Doc::clone));
    report(check_database(&settings::database(environment), bot.is_ok(), language));
    let (telegram, vk) = bot.map_or((None, None), |bot| (bot.telegram, bot.vk));
    if let Some(telegram) = telegram {
        let connect = async { Telegram::new(telegram, Clock::default())?.connect().await };
        let profile = block_on(language, async { connect.await.map_err(Failure::Platform) });
        report(profile.map(|profile| t!(language, "check-telegram", name = profile.name)));
    }
    if let Some(vk) = vk {
        match check_vk(vk, language) {
            Ok(findings) => findings.into_iter().for_each(report),
            Err(problem) => report(Err(problem)),
        }
    }
    if sound { Ok(()) } else { Err(Doc::default()) }
}

/// A line for the token, and one for each thing that is to be switched on.
fn check_vk(settings: vk::Settings, language: Language) -> Result<Vec<Result<Doc, Doc>>, Doc> {
    let start = Query::about(Checkers::Board(Position::start(Game::Short)));
    let png = Board::new(Style::default(), start).picture().and_then(|picture| picture.png().ok());
    let png = png.expect("the starting position can be drawn");
    let look = async {
        let vk = Vk::new(settings, Clock::default())?;
        Ok((vk.connect().await?, vk.flaws(&png).await?))
    };
    let found = block_on(language, async { Ok(look.await) })?;
    let (profile, flaws) = found.map_err(|fault| problems::vk_failure(language, Failure::Platform(fault)))?;
    let mut findings = vec![Ok(t!(language, "check-vk", name = profile.name))];
    findings.extend(flaws.is_empty().then(|| Ok(t!(language, "check-vk-ready"))));
    findings.extend(flaws.into_iter().map(|flaw| Err(problems::vk_flaw(language, flaw))));
    Ok(findings)
}

/// A missing database is made only for settings that are sound: others may not be the bot's at all.
fn check_database(path: &Path, may_create: bool, language: Language) -> Result<Doc, Doc> {
    let problem = |error| problems::database(language, path, error);
    let name = path.display().to_string();
    if path.exists() {
        store::check(path).map(|()| t!(language, "check-database", path = name)).map_err(problem)
    } else if may_create {
        Store::open(path).map(|_| t!(language, "check-new-database", path = name)).map_err(problem)
    } else {
        Err(t!(language, "backup-no-database", path = name))
    }
}

pub fn backup(environment: &Environment, file: Option<PathBuf>, language: Language) -> Outcome {
    let from = settings::database(environment);
    let dated = PathBuf::from(jiff::Timestamp::now().strftime("pipbot-%Y%m%d-%H%M%S.db").to_string());
    let to = file.map_or(dated.clone(), |file| if file.is_dir() { file.join(dated) } else { file });
    if !from.exists() {
        return Err(t!(language, "backup-no-database", path = from.display().to_string()));
    }
    // Making the file first proves that it is new and can be written.
    create_like(&from, &to).map_err(|error| problems::unwritable(language, &to, &error))?;
    store::backup(&from, &to).map_err(|error| {
        let _ = std::fs::remove_file(&to);
        problems::database(language, if matches!(error, OpenError::DiskFull) { &to } else { &from }, error)
    })?;
    let _ = writeln!(std::io::stdout(), "{}", t!(language, "backup-done", path = to.display().to_string()).plain());
    Ok(())
}

/// Makes a new file that is open to nobody whom `original` is closed to.
#[cfg_attr(not(unix), expect(unused_variables, reason = "only Unix has modes"))]
fn create_like(original: &Path, path: &Path) -> std::io::Result<()> {
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
        options.mode(original.metadata()?.mode() & 0o066 | 0o600);
    }
    options.write(true).create_new(true).open(path).map(drop)
}
