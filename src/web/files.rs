//! The page's files and texts, which are part of the binary, and the compression of what is sent.

use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::sync::LazyLock;

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::render::{Language, page_texts};

/// Each file of `assets/app`, with its path there. The build script lists them.
const EMBEDDED: &[(&str, &[u8])] = &include!(concat!(env!("OUT_DIR"), "/app_files.rs"));

/// The page takes nothing from elsewhere, runs no inline script, and may be framed only by Telegram's web client.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors https://web.telegram.org";

static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    let files = EMBEDDED.iter().map(|&(name, content)| File::new(name.to_owned(), content.into()));
    let texts = Language::BOTH.map(|language| {
        File::new(format!("texts/{}.json", language.code()), page_texts::all(language).to_string().into_bytes().into())
    });
    files.chain(texts).collect()
});

struct File {
    name: String,
    content: Cow<'static, [u8]>,
    /// The compressed file is made when it is first asked for, so that starting up stays quick.
    gzipped: std::sync::OnceLock<Vec<u8>>,
    etag: String,
}

impl File {
    fn new(name: String, content: Cow<'static, [u8]>) -> Self {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Self { name, etag: format!("W/\"{:x}\"", hasher.finish()), content, gzipped: Default::default() }
    }

    fn media_type(&self) -> &'static str {
        match self.name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "application/json",
        }
    }

    /// A browser checks its copy at every load, so an upgrade never leaves it with a mix of old and new files.
    fn response(&'static self, request: &HeaderMap) -> Response {
        let headers = [
            (header::CONTENT_TYPE, self.media_type()),
            (header::CACHE_CONTROL, "no-cache"),
            (header::ETAG, self.etag.as_str()),
            (header::VARY, "accept-encoding"),
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (header::REFERRER_POLICY, "no-referrer"),
        ];
        if request.get(header::IF_NONE_MATCH).is_some_and(|known| known == self.etag.as_str()) {
            (StatusCode::NOT_MODIFIED, headers).into_response()
        } else if accepts_gzip(request) {
            let gzipped = self.gzipped.get_or_init(|| gzip(&self.content, Compression::best()));
            (headers, [(header::CONTENT_ENCODING, "gzip")], gzipped.as_slice()).into_response()
        } else {
            (headers, &*self.content).into_response()
        }
    }
}

/// Each file under its name, and `index.html` also under the empty name.
pub fn routes() -> impl Iterator<Item = (&'static str, MethodRouter)> {
    let files: &'static [File] = &FILES;
    let index = files.iter().find(|file| file.name == "index.html").map(|file| ("", file));
    let named = files.iter().map(|file| (file.name.as_str(), file)).chain(index);
    named.map(|(name, file)| (name, get(move |headers: HeaderMap| async move { file.response(&headers) })))
}

pub fn accepts_gzip(request: &HeaderMap) -> bool {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|value| value.to_str().ok()).unwrap_or_default();
    accepted.split(',').any(|coding| coding.trim() == "gzip")
}

pub fn gzip(content: &[u8], level: Compression) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(content).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
