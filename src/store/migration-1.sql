-- Times are Unix milliseconds. A query is its token, and other structured values are JSON.

CREATE TABLE chats (id INTEGER PRIMARY KEY, settings TEXT NOT NULL) STRICT;

-- Each person's last position, with the earlier ones that undo goes back to.
CREATE TABLE games (person INTEGER PRIMARY KEY, game TEXT NOT NULL) STRICT;

-- The bot's recent answers: what a reply refers to, and what an edit redoes.
CREATE TABLE cards (
    chat INTEGER NOT NULL,
    message INTEGER NOT NULL,
    source INTEGER,
    person INTEGER NOT NULL,
    query TEXT,
    has_picture INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (chat, message)
) STRICT, WITHOUT ROWID;
CREATE INDEX cards_by_source ON cards (chat, source);
CREATE INDEX cards_by_time ON cards (at);

CREATE TABLE schedules (chat INTEGER PRIMARY KEY, schedule TEXT NOT NULL, next_at INTEGER) STRICT;
CREATE INDEX schedules_by_time ON schedules (next_at);

CREATE TABLE quizzes (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    topic INTEGER,
    -- The number of a daily quiz in its chat; NULL for a round.
    daily INTEGER,
    day TEXT NOT NULL,
    question TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    poll TEXT UNIQUE,
    message INTEGER,
    opened_at INTEGER NOT NULL,
    closes_at INTEGER,
    is_open INTEGER NOT NULL
) STRICT;
CREATE INDEX quizzes_by_board ON quizzes (chat, fingerprint);
CREATE INDEX open_quizzes ON quizzes (chat) WHERE is_open;
CREATE INDEX closing_quizzes ON quizzes (closes_at) WHERE is_open;

CREATE TABLE answers (
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    person INTEGER NOT NULL,
    points INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (quiz, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX answers_by_person ON answers (person);

-- Votes that came before the poll's id was recorded.
CREATE TABLE early_votes (
    poll TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    choice INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (poll, person)
) STRICT;

CREATE TABLE players (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    last_daily INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;

-- Running totals of the answers, so that a league table never reads those.
CREATE TABLE standings (
    chat INTEGER NOT NULL,
    period TEXT NOT NULL,
    is_daily INTEGER NOT NULL,
    person INTEGER NOT NULL,
    points INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    answered INTEGER NOT NULL,
    reached_at INTEGER NOT NULL,
    PRIMARY KEY (chat, period, is_daily, person)
) STRICT, WITHOUT ROWID;

CREATE TABLE trainees (person INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;

CREATE TABLE attempts (
    person INTEGER NOT NULL,
    at INTEGER NOT NULL,
    day TEXT NOT NULL,
    kind TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    -- NULL if the person was plainly away.
    millis INTEGER
) STRICT;
CREATE INDEX attempts_by_person ON attempts (person, fingerprint);

-- Updates already taken in, so that a repeated one is dropped.
CREATE TABLE updates (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;

-- Events still to handle and replies still to send, each in order within its lane.
CREATE TABLE inbox (id INTEGER PRIMARY KEY AUTOINCREMENT, lane INTEGER NOT NULL, item TEXT NOT NULL) STRICT;
CREATE INDEX inbox_by_lane ON inbox (lane, id);
CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, lane INTEGER NOT NULL, item TEXT NOT NULL) STRICT;
CREATE INDEX outbox_by_lane ON outbox (lane, id);
