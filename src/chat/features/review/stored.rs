//! The forms in which this feature's jobs wait in the database. See [`crate::stored`].

use language::Numbering;
use nardy::MatchLog;

use super::Goal;
use super::duel::DuelReview;
use super::html_export::Writing;
use super::job::Reviewing;
use crate::chat::core::Attachment;
use crate::game::DuelId;
use crate::render::Language;
use crate::review::Review;
use crate::stored::stored;

stored! {
    #[serde(rename_all = "snake_case")]
    enum Reviewing {
        Files {
            files: Vec<Attachment>,
            chat_has_cube: Option<bool>,
        },
        Text {
            text: String,
            chat_has_cube: Option<bool>,
        },
        Played {
            log: MatchLog,
            goal: Goal,
        },
    }

    #[serde(rename_all = "snake_case")]
    enum Goal {
        Summary,
        Mistakes,
        Drill,
    }

    // The store's queries find a duel's job by the field `duel`.
    struct DuelReview {
        duel: DuelId,
        log: MatchLog,
    }

    struct Writing {
        review: Review,
        reader: Option<usize>,
        language: Language,
        home_left: bool,
        #[serde(default)]
        numbering: Numbering,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        link_prefix: Option<String>,
    }
}
