//! Pictures and files. Each is posted to a server that VK names, and then saved under a name that a message attaches.

use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::api::Api;
use super::errors::Error;
use super::wire::{self, Saved};
use crate::runtime::Fault;

pub const PICTURE_NAME: &str = "board.png";
/// VK's upload servers are reported to turn a sound file down once or twice before they take it.
const TRIES: usize = 3;

/// The calls that one reply takes.
#[derive(Clone, Copy)]
pub struct Calls<'a> {
    pub api: &'a Api,
    /// The peer that the reply is for, or 0 for none.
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
        let fields = json!({"peer_id": (self.peer != 0 && !wire::is_chat(self.peer)).then_some(self.peer)});
        let posted = self.upload("photos.getMessagesUploadServer", &fields, "photo", PICTURE_NAME, png).await?;
        let fields = json!({"server": posted["server"], "photo": posted["photo"], "hash": posted["hash"]});
        let [saved]: [Saved; 1] = self.call("photos.saveMessagesPhoto", &fields).await?;
        Ok(saved.name("photo"))
    }

    pub async fn document(self, name: &str, bytes: &[u8]) -> Result<String, Fault> {
        let fields = json!({"type": "doc", "peer_id": self.peer});
        let posted = self.upload("docs.getMessagesUploadServer", &fields, "file", name, bytes).await?;
        let saved: SavedDocument = self.call("docs.save", &json!({"file": posted["file"], "title": name})).await?;
        Ok(saved.doc.name("doc"))
    }

    /// Asks `method` for an upload server, and posts a file to it as `field`. Returns the answer that has this field.
    async fn upload(
        self,
        method: &str,
        fields: &Value,
        field: &'static str,
        name: &str,
        bytes: &[u8],
    ) -> Result<Value, Fault> {
        let mut posted = Value::Null;
        for _ in 0..TRIES {
            posted = self.post(self.call(method, fields).await?, field, name, bytes).await?;
            if posted[field].as_str().is_some_and(|file| !file.is_empty() && file != "[]") {
                return Ok(posted);
            }
        }
        // The rest of the answer may hold the upload's keys.
        let errors = [&posted["error_code"], &posted["error"]["error_code"], &posted["error"]];
        Err(Fault::Refused(match errors.into_iter().find(|error| error.is_number() || error.is_string()) {
            Some(error) => format!("the upload server answers with error {error}"),
            None => "the upload server takes nothing".to_owned(),
        }))
    }

    async fn post(self, server: Server, field: &'static str, name: &str, bytes: &[u8]) -> Result<Value, Fault> {
        let form = Form::new().part(field, Part::bytes(bytes.to_vec()).file_name(name.to_owned()));
        self.api.json(self.api.http.client.post(server.upload_url).multipart(form)).await
    }
}
