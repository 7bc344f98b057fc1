//! The methods of VK's API that the bot calls.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::rules::{self, Refusal, insist, number};
use super::state::{CHAT, COMMUNITY, Fields, KEY, NAME, Post, State, TOKEN};

/// The codes that tell of the bot's own mistake.
const OWN_FAULTS: [u32; 5] = [3, 100, 121, 911, 914];
const MEMBERS: i64 = 250;

impl State {
    pub(super) fn call(&mut self, method: &str, fields: &Fields, at: Timestamp) -> Result<Value, Refusal> {
        insist(fields.get("access_token").is_some_and(|token| token == TOKEN), 5, "User authorization failed")?;
        let is_too_soon = self.calls.iter().rev().nth(19).is_some_and(|&then| at.duration_since(then).as_secs() < 1);
        self.calls.push(at);
        insist(!(self.limits_rate && is_too_soon), 6, "Too many requests per second")?;
        let right = method.split('.').next().filter(|section| ["messages", "photos", "docs"].contains(section));
        let right = right.or(method.contains("LongPoll").then_some("manage"));
        insist(right.is_none_or(|right| self.rights.contains(&right)), 15, "Access denied: no access to this method")?;
        if method == "groups.getLongPollServer" {
            insist(self.long_poll["is_enabled"] == true, 100, "longpoll for this group is not enabled")?;
        }
        let result =
            insist(fields["v"] == "5.199", 100, "another version").and_then(|()| self.result(method, fields, at));
        if let Err((code, words)) = &result
            && OWN_FAULTS.contains(code)
        {
            self.violations.push(format!("{method}: {words}: {fields:?}"));
        }
        result
    }

    fn result(&mut self, method: &str, fields: &Fields, at: Timestamp) -> Result<Value, Refusal> {
        let peer = number(fields, "peer_id");
        let upload_server = json!({"upload_url": format!("{}/upload", self.url)});
        if method.contains("LongPoll") {
            insist(number(fields, "group_id")? == COMMUNITY, 100, "another community")?;
        }
        Ok(match method {
            "groups.getById" => json!({"groups": [{"id": COMMUNITY, "screen_name": NAME}], "profiles": []}),
            "groups.getTokenPermissions" => {
                let rights = self.rights.iter().map(|name| json!({"name": name, "setting": 1}));
                json!({"mask": 1, "permissions": rights.collect::<Value>()})
            }
            "groups.getLongPollSettings" => self.long_poll.clone(),
            "groups.getLongPollServer" => {
                let server = format!("{}/poll", self.url);
                json!({"server": server, "key": format!("{KEY}{}", self.key), "ts": self.ts().to_string()})
            }
            "users.get" => fields["user_ids"].split(',').map(|id| user(id.parse().unwrap())).collect(),
            "photos.getMessagesUploadServer" => {
                insist(!peer.is_ok_and(|peer| peer >= CHAT), 1, "Unknown error occurred").map(|()| upload_server)?
            }
            "docs.getMessagesUploadServer" => peer.map(|_| upload_server)?,
            "photos.saveMessagesPhoto" => {
                insist(number(fields, "server")? == 7 && fields["hash"] == "signed", 121, "Invalid hash")?;
                json!([self.save("photo", &rules::json(fields, "photo")?[0]["file"])?])
            }
            "docs.save" => json!({"type": "doc", "doc": self.save("doc", &fields["file"].as_str().into())?}),
            "messages.send" => self.send(fields, at)?,
            "messages.edit" => {
                let peer = peer?;
                let id = number(fields, "cmid")?;
                let old = self.message(peer, id).filter(|old| old["out"] == 1).ok_or((100, "not the bot's".into()))?;
                insist(at.as_second() - old["date"].as_i64().unwrap() < 86_400, 909, "The message is too old")?;
                let content = self.show(peer, id, true, fields, at)?;
                let old = self.message(peer, id).unwrap();
                ["text", "attachments"].into_iter().for_each(|part| old[part] = content[part].clone());
                1.into()
            }
            "messages.sendMessageEventAnswer" => {
                let id = format!("{} {} {}", peer?, fields["user_id"], fields["event_id"]);
                *self.presses.get_mut(&id).ok_or((100, "invalid event_id".into()))? = Some(rules::snackbar(fields)?);
                1.into()
            }
            "messages.getConversationMembers" => {
                insist(self.admins.contains(&-COMMUNITY), 917, "You don't have access to this chat")?;
                let member = |id| match self.admins.contains(&id) {
                    true => json!({"member_id": id, "is_admin": true}),
                    false => json!({"member_id": id}),
                };
                page((1..=MEMBERS).rev().map(member).collect(), fields, 1000)?
            }
            "messages.getByConversationMessageId" => {
                let found = self.message(peer?, number(fields, "conversation_message_ids")?).cloned();
                page(found.into_iter().collect(), fields, 100)?
            }
            "messages.getConversationsById" => {
                let is_told = self.owns_chats || self.admins.contains(&-COMMUNITY);
                let chat = json!({"chat_settings": {"owner_id": if self.owns_chats { -COMMUNITY } else { 1 }}});
                page(is_told.then_some(chat).into_iter().collect(), fields, 100)?
            }
            "messages.getConversations" => {
                let mut last: Vec<_> = self.conversations.range(..CHAT).filter_map(|(_, all)| all.last()).collect();
                last.sort_by_key(|message| -message["date"].as_i64().unwrap());
                let item =
                    |last: &Value| json!({"conversation": {"peer": {"id": last["peer_id"]}}, "last_message": last});
                page(last.into_iter().map(item).collect(), fields, 200)?
            }
            "messages.getHistory" => {
                let peer = peer?;
                insist(peer < CHAT, 15, "Access denied")?;
                page(self.conversations[&peer].iter().rev().cloned().collect(), fields, 200)?
            }
            _ => return Err((3, "Unknown method passed".to_owned())),
        })
    }

    pub(super) fn upload(&mut self, fields: &Fields, bytes: Vec<u8>) -> Value {
        match fields["field"].as_str() {
            "file" => json!({"file": self.keep(bytes)}),
            // A picture's bytes are of no further use.
            "photo" if fields["name"].ends_with(".png") && bytes.starts_with(b"\x89PNG") => {
                json!({"server": 7, "photo": json!([{"file": self.keep(Vec::new())}]).to_string(), "hash": "signed"})
            }
            _ => json!({"server": 7, "photo": "[]", "hash": "signed"}),
        }
    }

    fn save(&mut self, kind: &str, file: &Value) -> Result<Value, Refusal> {
        let file = file.as_str().filter(|file| self.files.contains_key(*file)).ok_or((100, "no such upload".into()))?;
        let id = self.saved.len() + 1;
        self.saved.insert(format!("{kind}-{COMMUNITY}_{id}_key"), file.to_owned());
        Ok(json!({"id": id, "owner_id": -COMMUNITY, "access_key": "key"}))
    }

    fn send(&mut self, fields: &Fields, at: Timestamp) -> Result<Value, Refusal> {
        let peer = number(fields, "peer_ids")?;
        insist(i32::try_from(number(fields, "random_id")?).is_ok_and(|id| id != 0), 100, "a bad random_id")?;
        let forward = rules::json(fields, "forward")?;
        if let Some(quoted) = forward["conversation_message_ids"][0].as_i64() {
            insist(forward["peer_id"] == peer && forward["is_reply"] == true, 100, "a bad forward")?;
            insist(self.message(peer, quoted).is_some_and(|quoted| !quoted.is_null()), 921, "Can't forward these")?;
        }
        let key = (peer, fields["random_id"].clone());
        if !self.random_ids.contains_key(&key) {
            let id = self.conversations.get(&peer).map_or(0, Vec::len) as i64 + 1;
            let content = self.show(peer, id, false, fields, at)?;
            self.add_message(peer, -COMMUNITY, &content, at);
            self.random_ids.insert(key.clone(), id);
        }
        Ok(json!([{"peer_id": peer, "message_id": 0, "conversation_message_id": self.random_ids[&key]}]))
    }

    /// Records a message or an edit, and returns what it holds. What an edit leaves out is removed.
    fn show(&mut self, peer: i64, id: i64, is_edit: bool, fields: &Fields, at: Timestamp) -> Result<Value, Refusal> {
        rules::message(fields)?;
        let [text, attachment] = ["message", "attachment"].map(|name| fields.get(name).cloned().unwrap_or_default());
        let file = self.saved.get(&attachment).map(|file| String::from_utf8_lossy(&self.files[file]).into());
        insist(attachment.is_empty() || file.is_some(), 100, "no such attachment")?;
        let attached = attachment.split_once('-').map(|(kind, name)| {
            let id: i64 = name.split('_').nth(1).unwrap().parse().unwrap();
            json!({"type": kind, kind: {"id": id, "owner_id": -COMMUNITY, "access_key": "key"}})
        });
        insist(!(self.owns_chats && peer >= CHAT && attachment.starts_with("doc")), 100, "the file would not open")?;
        let content = json!({"text": text, "attachments": attached.into_iter().collect::<Value>()});
        let keyboard = rules::json(fields, "keyboard")?;
        let file = file.unwrap_or_default();
        self.posts.push(Post { peer, id, is_edit, text, attachment, file, keyboard, fields: fields.clone(), at });
        Ok(content)
    }
}

/// One name is such as VK would turn into a mention.
fn user(id: i64) -> Value {
    json!({"id": id, "first_name": format!("Player{id}"), "last_name": if id == 13 { "[id1|@all]" } else { "" }})
}

fn page(all: Vec<Value>, fields: &Fields, most: i64) -> Result<Value, Refusal> {
    let count = number(fields, "count").unwrap_or(20);
    insist(count <= most, 100, "count is too large")?;
    let items = all.iter().skip(number(fields, "offset").unwrap_or(0) as usize).take(count as usize);
    Ok(json!({"count": all.len(), "items": items.collect::<Vec<_>>()}))
}
