//! Pictures and files. Each is posted to a server that VK names, and then saved under a name that a message attaches.

use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::api::Api;
use super::errors::Error;
use super::wire::{self, Saved};
use crate::runtime::Fault;

/// The calls that one reply takes.
#[derive(Clone, Copy)]
pub struct Calls<'a> {
    pub api: &'a Api,
    pub peer: i64,
    pub urgent: bool,
}

#[derive(Deserialize)]
struct Server {
    upload_url: String,
}

#[derive(Deserialize)]
struct SavedDocument {
    doc: Saved,
}

impl Calls<'_> {
    pub async fn call<T: DeserializeOwned>(self, method: &str, fields: &Value) -> Result<T, Error> {
        self.api.call_in_turn(self.urgent, method, fields).await
    }

    pub async fn photo(self, png: &[u8]) -> Result<String, Fault> {
        // A chat's own id may be answered with an unknown error.
        let fields = json!({"peer_id": (!wire::is_chat(self.peer)).then_some(self.peer)});
        let server = self.call("photos.getMessagesUploadServer", &fields).await?;
        let posted = self.post(server, "photo", "board.png", png).await?;
        if posted["photo"].as_str().is_none_or(|photo| photo.is_empty() || photo == "[]") {
            return Err(Fault::Unreachable("the upload has come to nothing".to_owned()));
        }
        let fields = json!({"server": posted["server"], "photo": posted["photo"], "hash": posted["hash"]});
        let [saved]: [Saved; 1] = self.call("photos.saveMessagesPhoto", &fields).await?;
        Ok(saved.name("photo"))
    }

    pub async fn document(self, name: &str, bytes: &[u8]) -> Result<String, Fault> {
        let server = self.call("docs.getMessagesUploadServer", &json!({"type": "doc", "peer_id": self.peer})).await?;
        let posted = self.post(server, "file", name, bytes).await?;
        if !posted["file"].is_string() {
            return Err(Fault::Refused(format!("the file is not taken: {}", posted["error"])));
        }
        let saved: SavedDocument = self.call("docs.save", &json!({"file": posted["file"], "title": name})).await?;
        Ok(saved.doc.name("doc"))
    }

    async fn post(self, server: Server, field: &'static str, name: &str, bytes: &[u8]) -> Result<Value, Fault> {
        let form = Form::new().part(field, Part::bytes(bytes.to_vec()).file_name(name.to_owned()));
        self.api.json(self.api.http.client.post(server.upload_url).multipart(form)).await
    }
}
