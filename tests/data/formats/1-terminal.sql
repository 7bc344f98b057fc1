PRAGMA application_id = 1346981954;
PRAGMA user_version = 1;
PRAGMA foreign_keys = OFF;
BEGIN TRANSACTION;
CREATE TABLE answers (
    quiz INTEGER NOT NULL REFERENCES quizzes ON DELETE CASCADE,
    person INTEGER NOT NULL,
    points INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (quiz, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "answers" VALUES(-7893986659805011195,1,0,1798190386083);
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
INSERT INTO "attempts" VALUES(1,1798190386122,'2026-12-25','"count"',2772274572961760878,0,4);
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
INSERT INTO "cards" VALUES(1,5,4,1,'XAAAAGQAAAAAAAIRAAAAAAAAAAA',0,1798190385862);
INSERT INTO "cards" VALUES(1,9,NULL,1,'xmbiARjYdgcDCAAAAAAAAAAAAAA',1,1798190386074);
INSERT INTO "cards" VALUES(1,11,NULL,1,'xmbiARjYdgcDCAAAAAAAAAAAAAA',1,1798190386094);
INSERT INTO "cards" VALUES(1,13,NULL,1,'M-aDASTg2xsGAAAAAAAAAAAAAAA',1,1798190386106);
INSERT INTO "cards" VALUES(1,16,NULL,1,'n3sDgABwsyEATwAAAAAAAAAAAAA',1,1798190386118);
INSERT INTO "cards" VALUES(1,18,NULL,1,'n3sDgABwsyEATwAAAAAAAAAAAAA',1,1798190386150);
INSERT INTO "cards" VALUES(1,19,NULL,1,'4PPBwQCY58EBIgAAAAAAAAAAAAA',1,1798190386154);
CREATE TABLE chats (id INTEGER PRIMARY KEY, settings TEXT NOT NULL) STRICT;
INSERT INTO "chats" VALUES(1,'{"game":"short","shared_numbering":false,"language":"ru","home_left":true,"counts_only":false,"hide_cube":false}');
CREATE TABLE early_votes (
    poll TEXT NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    choice INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (poll, person)
) STRICT;
CREATE TABLE games (person INTEGER PRIMARY KEY, game TEXT NOT NULL) STRICT;
INSERT INTO "games" VALUES(1,'{"query":"XAAAAGQAAAAAAAIRAAAAAAAAAAA","earlier":[]}');
CREATE TABLE inbox (id INTEGER PRIMARY KEY AUTOINCREMENT, lane INTEGER NOT NULL, item TEXT NOT NULL) STRICT;
CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, lane INTEGER NOT NULL, item TEXT NOT NULL) STRICT;
CREATE TABLE players (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    streak INTEGER NOT NULL DEFAULT 0,
    last_daily INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat, person)
) STRICT, WITHOUT ROWID;
INSERT INTO "players" VALUES(1,1,'Вы',0,0);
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
INSERT INTO "quizzes" VALUES(-7893986659805011195,1,NULL,NULL,'2026-12-25','{"kind":"plan","level":"medium","query":"xmbiARjYdgcDCAAAAAAAAAAAAAA","after":null,"options":[1,0],"answer":0}',2628135363916831172,'terminal-1798190386078325582',10,1798190386078,1798190386083,0);
INSERT INTO "quizzes" VALUES(7787952657366623523,1,NULL,NULL,'2026-12-25','{"kind":"count","level":"medium","query":"M-aDASTg2xsGAAAAAAAAAAAAAAA","after":null,"options":[126,130,131,132],"answer":132}',-5747482698793059986,'terminal-1798190386110324514',14,1798190386110,1798190686110,1);
CREATE TABLE schedules (chat INTEGER PRIMARY KEY, schedule TEXT NOT NULL, next_at INTEGER) STRICT;
INSERT INTO "schedules" VALUES(1,'{"on":true,"time":"19:00:00","zone":"Asia/Yekaterinburg","topic":null,"weekdays":[true,true,true,true,true,true,true],"games":"chat","kinds":["count","difference","after_play","plan","double","take","block"],"level":"medium","last_day":null,"posted":0}',1798207200000);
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
INSERT INTO "standings" VALUES(1,'2026-12',0,1,0,0,1,1798190386083);
INSERT INTO "standings" VALUES(1,'2026-W52',0,1,0,0,1,1798190386083);
INSERT INTO "standings" VALUES(1,'all',0,1,0,0,1,1798190386083);
CREATE TABLE trainees (person INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;
INSERT INTO "trainees" VALUES(1,'{"focus":{"kind":"count","technique":null,"game":null},"level":"easy","open":[{"kind":"count","level":"easy","query":"4PPBwQCY58EBIgAAAAAAAAAAAAA","after":null,"options":[142,145,153,155],"answer":145},"2026-12-25T09:19:46.154362802Z"],"is_rereading":true,"run":-1,"reviews":[{"topic":{"question":{"kind":"count","level":"easy","query":"n3sDgABwsyEATwAAAAAAAAAAAAA","after":null,"options":[54,56,58,63],"answer":58}},"due":"2026-12-25T09:22:46.122542103Z","step":0},{"topic":{"technique":"broken"},"due":"2026-12-25T09:22:46.122542103Z","step":0}]}');
CREATE TABLE updates (id INTEGER PRIMARY KEY, at INTEGER NOT NULL) STRICT;
CREATE INDEX cards_by_source ON cards (chat, source);
CREATE INDEX cards_by_time ON cards (at);
CREATE INDEX schedules_by_time ON schedules (next_at);
CREATE INDEX quizzes_by_board ON quizzes (chat, fingerprint);
CREATE INDEX open_quizzes ON quizzes (chat) WHERE is_open;
CREATE INDEX closing_quizzes ON quizzes (closes_at) WHERE is_open;
CREATE INDEX answers_by_person ON answers (person);
CREATE INDEX attempts_by_person ON attempts (person, fingerprint);
CREATE INDEX inbox_by_lane ON inbox (lane, id);
CREATE INDEX outbox_by_lane ON outbox (lane, id);
DELETE FROM "sqlite_sequence";
COMMIT;
