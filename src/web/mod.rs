//! The web app's HTTP side: its files, and the calls that `assets/app/api.d.ts` declares.

mod api;
mod files;

use std::convert::Infallible;
use std::net::SocketAddr;

use axum::Router;
use axum::routing::post;
use reqwest::Url;
use tokio::net::TcpListener;

use crate::platform::server;
use crate::platform::telegram::MiniAppKey;
use crate::runtime::Runtime;

#[derive(Clone)]
pub struct Settings {
    /// The public address, which ends in a slash.
    pub url: Url,
    pub listen: SocketAddr,
    /// `None` where the bot is not on Telegram.
    pub mini_app_key: Option<MiniAppKey>,
}

/// The app is served both at the root and under its public path, so a reverse proxy may keep that path or strip it.
pub fn routes(runtime: Runtime, settings: &Settings) -> Router {
    let api = api::Api { runtime, mini_app_key: settings.mini_app_key.clone() };
    let mut folders = vec!["/", settings.url.path()];
    folders.dedup();
    // Without this, axum would refuse a public path that has a part such as `:app`.
    let mut routes = Router::new().without_v07_checks();
    for folder in folders {
        routes = routes.route(&format!("{folder}api/{{name}}"), post(api::call).with_state(api.clone()));
        for (name, route) in files::routes() {
            routes = routes.route(&format!("{folder}{name}"), route);
        }
    }
    routes
}

pub async fn serve(listener: TcpListener, routes: Router) -> Infallible {
    server::serve(listener, routes, server::MAX_READ_TIME).await
}
