-- A column named `person` or `chat` is all that a table needs to be erased by /forget and to follow a group that moves.

-- Chats and people have the bot's own ids: positive for a person and their private chat, negative for a group.
CREATE TABLE addresses (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    address TEXT NOT NULL,
    UNIQUE (platform, address)
) STRICT;

-- Single facts about the database, by name.
CREATE TABLE marks (name TEXT PRIMARY KEY, value ANY NOT NULL) STRICT;

-- Slow work that is waiting or under way, oldest first by rowid.
CREATE TABLE jobs (
    id INTEGER NOT NULL UNIQUE,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    kind TEXT NOT NULL,
    -- The event that asked for it, and the job's own data.
    event TEXT NOT NULL,
    state TEXT NOT NULL,
    -- The message that shows its progress, once there is one.
    line INTEGER,
    line_has_picture INTEGER NOT NULL DEFAULT 0,
    starts INTEGER NOT NULL DEFAULT 0
) STRICT;

-- People's recent messages, to tell what an edit has changed and whether the message has had an effect.
CREATE TABLE messages (
    chat INTEGER NOT NULL,
    message INTEGER NOT NULL,
    person INTEGER NOT NULL,
    digest INTEGER,
    has_acted INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (chat, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX messages_by_time ON messages (at);

-- Messages with more buttons than their platform shows at once: the words, and each screen of buttons.
CREATE TABLE screens (
    chat INTEGER NOT NULL,
    id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    content TEXT NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (chat, id)
) STRICT;
CREATE INDEX screens_by_time ON screens (at);

-- Polls that were posted though the answer to their sending was lost, and the quiz of each once that is known.
CREATE TABLE twin_polls (
    poll TEXT PRIMARY KEY,
    wording TEXT NOT NULL,
    quiz INTEGER REFERENCES quizzes ON DELETE CASCADE,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX twin_polls_by_quiz ON twin_polls (quiz);

-- Reviewed matches, oldest first by rowid, for as long as their keys work.
CREATE TABLE reviews (
    id INTEGER NOT NULL UNIQUE,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    -- The sender is player 0 or 1, or neither (2), or has not said (3).
    seat INTEGER NOT NULL,
    at INTEGER NOT NULL,
    takeaways TEXT NOT NULL,
    review TEXT NOT NULL,
    -- The record, of games that were played here.
    mat TEXT
) STRICT;
CREATE INDEX reviews_by_person ON reviews (person);
CREATE INDEX reviews_by_time ON reviews (at);

-- The page of a review that each person has seen last in private.
CREATE TABLE review_bookmarks (person INTEGER PRIMARY KEY, bookmark TEXT NOT NULL) STRICT;

-- The names under which people play in their match files.
CREATE TABLE nicknames (person INTEGER NOT NULL, name TEXT NOT NULL, UNIQUE (person, name)) STRICT;

-- How people have played their reviewed matches, each match once.
CREATE TABLE performances (
    person INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,
    at INTEGER NOT NULL,
    performance TEXT NOT NULL,
    UNIQUE (person, fingerprint)
) STRICT;

-- Each person's match against the bot, or their last one, with the secret seed of its dice.
CREATE TABLE matches (person INTEGER PRIMARY KEY, session TEXT NOT NULL) STRICT;

CREATE TABLE match_results (
    person INTEGER NOT NULL,
    game TEXT NOT NULL,
    level TEXT NOT NULL,
    won INTEGER NOT NULL,
    lost INTEGER NOT NULL,
    PRIMARY KEY (person, game, level)
) STRICT, WITHOUT ROWID;

-- Groups and channels by name, and the people who have asked to run each from their private chat, the latest last.
CREATE TABLE clubs (chat INTEGER PRIMARY KEY, title TEXT NOT NULL, is_channel INTEGER NOT NULL) STRICT;
CREATE TABLE stewards (person INTEGER NOT NULL, chat INTEGER NOT NULL, UNIQUE (person, chat)) STRICT;

-- A club's own questions that have yet to be asked.
CREATE TABLE queued (
    chat INTEGER NOT NULL,
    id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    question TEXT NOT NULL,
    comment TEXT NOT NULL,
    UNIQUE (chat, id)
) STRICT;

CREATE TABLE series (chat INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;

-- When a chat is woken for a series' next question, or for its person's reminder.
CREATE TABLE alarms (chat INTEGER NOT NULL, name TEXT NOT NULL, at INTEGER NOT NULL, UNIQUE (chat, name)) STRICT;
CREATE INDEX alarms_by_time ON alarms (at);

-- The fingerprints of the boards and sides that would give away a group's open quiz.
CREATE TABLE secrets (
    mark INTEGER NOT NULL,
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    PRIMARY KEY (mark, quiz)
) STRICT, WITHOUT ROWID;
CREATE INDEX secrets_by_quiz ON secrets (quiz);
CREATE TRIGGER closing_tells_the_secret AFTER UPDATE OF is_open ON quizzes BEGIN DELETE FROM secrets WHERE quiz = new.id; END;
INSERT INTO secrets SELECT fingerprint, id FROM quizzes WHERE is_open AND chat < 0;

ALTER TABLE chats RENAME COLUMN id TO chat;

-- The message that a quiz's posts reply to, so as to stay in its thread.
ALTER TABLE quizzes ADD COLUMN thread INTEGER;
-- Its poll's question and options, and how often that has been sent.
ALTER TABLE quizzes ADD COLUMN wording TEXT;
ALTER TABLE quizzes ADD COLUMN tries INTEGER NOT NULL DEFAULT 0;
-- The series that it belongs to.
ALTER TABLE quizzes ADD COLUMN series INTEGER;
CREATE INDEX quizzes_by_series ON quizzes (series) WHERE series IS NOT NULL;

-- The option's place from 0, which format 1 did not store.
ALTER TABLE answers ADD COLUMN choice INTEGER;

-- When next_at was worked out. If that is in the future, the clock has been set back.
ALTER TABLE schedules ADD COLUMN set_at INTEGER;
UPDATE schedules SET set_at = next_at;
CREATE INDEX schedules_by_setting ON schedules (set_at);

-- The person whose data an item would store, and when it was queued.
ALTER TABLE inbox ADD COLUMN owner INTEGER;
ALTER TABLE inbox ADD COLUMN at INTEGER;
ALTER TABLE outbox ADD COLUMN owner INTEGER;
ALTER TABLE outbox ADD COLUMN at INTEGER;
UPDATE inbox SET owner = item ->> '$.person' WHERE json_valid(item);
UPDATE outbox SET owner = coalesce(item ->> '$.memo.card.person', item ->> '$.memo.drill.person') WHERE json_valid(item);

-- Rollouts waited in the inbox's lane 0.
INSERT INTO jobs (id, chat, person, kind, event, state, line, line_has_picture)
SELECT id, item ->> '$.chat', owner, 'rollout',
       json_set(item, '$.kind', json_object('press', json_object('id', '', 'on', item -> '$.kind.rollout.on', 'data', ''))),
       item -> '$.kind.rollout.query', item ->> '$.kind.rollout.on.id', item ->> '$.kind.rollout.on.has_picture'
FROM inbox WHERE lane = 0 AND owner IS NOT NULL;
DELETE FROM inbox WHERE lane = 0;

INSERT OR IGNORE INTO messages
SELECT chat, source, person, NULL, query IS NOT NULL, at FROM cards WHERE source IS NOT NULL;

-- Format 1 used Telegram's ids, and 1 for the terminal. Each becomes an own id as it is, so no other row changes.
INSERT INTO addresses
SELECT id, iif(id = 1, 'terminal', 'telegram'), CAST(id AS TEXT) FROM (
    SELECT chat AS id FROM chats
    UNION SELECT person FROM games
    UNION SELECT chat FROM cards UNION SELECT person FROM cards
    UNION SELECT chat FROM schedules
    UNION SELECT chat FROM quizzes
    UNION SELECT person FROM answers
    UNION SELECT person FROM early_votes
    UNION SELECT chat FROM players UNION SELECT person FROM players
    UNION SELECT chat FROM standings UNION SELECT person FROM standings
    UNION SELECT person FROM trainees
    UNION SELECT person FROM attempts
    UNION SELECT lane FROM inbox UNION SELECT owner FROM inbox
    UNION SELECT item ->> '$.kind.migrated' FROM inbox WHERE json_valid(item)
    UNION SELECT lane FROM outbox UNION SELECT owner FROM outbox
    UNION SELECT chat FROM jobs UNION SELECT person FROM jobs
) WHERE id != 0;
INSERT INTO marks SELECT 'last_id', coalesce(max(abs(id)), 0) FROM addresses;
