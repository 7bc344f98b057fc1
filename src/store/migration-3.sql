-- The steps that SQL cannot express are in upgrade.rs, and run after these.

-- Each card belongs to an activity, and each person has one focus in a chat. Format 2 kept the open activities apart,
-- so a card gets the activity that stands at its position, and a person's latest card or review becomes their focus.
ALTER TABLE cards ADD COLUMN activity TEXT NOT NULL DEFAULT '"position"';
UPDATE cards SET activity = '"last_roll"' FROM games
WHERE cards.person = games.person AND query = iif(json_valid(game), game ->> '$.bearing_off', NULL);
UPDATE cards SET activity = '"match"' FROM matches
WHERE cards.chat = matches.person AND query = iif(json_valid(session), session ->> '$.shown[0]', NULL);
UPDATE cards SET activity = '"drill"' FROM trainees
WHERE cards.chat = trainees.person AND query = iif(json_valid(state), state ->> '$.open[0].query', NULL);
CREATE TABLE focus (
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    activity TEXT NOT NULL,
    query TEXT,
    at INTEGER NOT NULL,
    UNIQUE (chat, person)
) STRICT;
CREATE INDEX focus_by_time ON focus (at);
INSERT INTO focus SELECT chat, person, activity, query, max(at) FROM cards WHERE query IS NOT NULL GROUP BY chat, person;
INSERT INTO focus
SELECT person, person, '"review"', bookmark ->> '$.query', 1000 * unixepoch(bookmark ->> '$.at')
FROM review_bookmarks WHERE iif(json_valid(bookmark), unixepoch(bookmark ->> '$.at'), NULL) IS NOT NULL
ON CONFLICT DO UPDATE SET activity = excluded.activity, query = excluded.query, at = excluded.at
WHERE excluded.at > at OR excluded.query = query AND (activity != '"match"' OR excluded.at + 1000 > at);

-- A chat had two numberings to choose from, and now has four.
UPDATE chats SET settings = json_insert(
    json_remove(settings, '$.shared_numbering'), '$.numbering', iif(settings ->> '$.shared_numbering', 'shared', 'own')
) WHERE json_valid(settings);

-- The clean texts that the buttons under a question about an unclear message stand for.
CREATE TABLE choices (
    chat INTEGER NOT NULL,
    id INTEGER NOT NULL,
    person INTEGER NOT NULL,
    texts TEXT NOT NULL,
    about TEXT,
    at INTEGER NOT NULL,
    UNIQUE (chat, id)
) STRICT;
CREATE INDEX choices_by_time ON choices (at);

-- A person has a last position in each chat, so that a group never sees one that was sent in private. A row of format 2
-- becomes the private one. A group gets its bare position if the bot has shown that position there to the same person.
ALTER TABLE games RENAME TO old_games;
CREATE TABLE games (person INTEGER NOT NULL, chat INTEGER NOT NULL, game TEXT NOT NULL, UNIQUE (person, chat)) STRICT;
INSERT INTO games SELECT person, person, game FROM old_games;
INSERT OR IGNORE INTO games
SELECT person, chat, json_object('query', query, 'earlier', json_array())
FROM cards JOIN old_games USING (person) WHERE chat < 0 AND query = iif(json_valid(game), game ->> '$.query', NULL);
DROP TABLE old_games;

-- The first steps that each person has taken, such as choosing their game or solving a lesson.
CREATE TABLE milestones (person INTEGER NOT NULL, name TEXT NOT NULL, PRIMARY KEY (person, name)) STRICT, WITHOUT ROWID;

-- Stored values that could not be read. They are kept for a while, so that an operator can find out why.
CREATE TABLE set_aside (
    person INTEGER NOT NULL,
    source TEXT NOT NULL,
    content TEXT NOT NULL,
    at INTEGER NOT NULL
) STRICT;

-- How often the process has ended in the middle of one of this job's steps.
ALTER TABLE jobs RENAME COLUMN starts TO crashes;
UPDATE jobs SET crashes = min(crashes, 1);

-- An open question is kept only from its own club, so the index of all clubs' boards gives way to a list of members.
DROP TRIGGER closing_tells_the_secret;
DROP TABLE secrets;
CREATE TABLE members (person INTEGER NOT NULL, chat INTEGER NOT NULL, PRIMARY KEY (person, chat)) STRICT, WITHOUT ROWID;
INSERT INTO members
SELECT * FROM (SELECT person, chat FROM players UNION SELECT person, chat FROM messages UNION SELECT person, chat FROM cards)
WHERE chat < 0 AND person > 0;

-- Format 1 kept no hash of a message, so any edit of one counts as a change.
UPDATE messages SET digest = 0 WHERE digest IS NULL;

ALTER TABLE stewards RENAME TO club_admins;

-- Each save counts the version up, so that an answer that was worked out from an older row is not stored.
ALTER TABLE matches ADD COLUMN version INTEGER NOT NULL DEFAULT 0;

-- A reply's receipt was stored as its "memo", and format 1 had no reports of progress.
UPDATE outbox
SET item = json_insert(json_remove(item, '$.memo'), '$.receipt', item -> '$.memo', '$.is_progress', json('false'))
WHERE json_valid(item);

-- A card that is still waiting to be sent gets its activity from the kind of its receipt.
UPDATE outbox SET item = json_insert(item, column1 || '.activity', column2)
FROM (VALUES ('$.receipt.card', 'position'), ('$.receipt.board', 'match'), ('$.receipt.drill', 'drill'))
WHERE iif(json_valid(item), item -> column1, NULL) NOT NULL;

-- The messages that people have handed to the operator because the bot misread them.
CREATE TABLE misread (person INTEGER NOT NULL, text TEXT NOT NULL, UNIQUE (person, text)) STRICT;

-- The web app's one-time links and its browsers' tokens, by their hashes.
CREATE TABLE app_secrets (hash BLOB NOT NULL UNIQUE, kind TEXT NOT NULL, person INTEGER NOT NULL, at INTEGER NOT NULL) STRICT;
CREATE INDEX app_secrets_by_person ON app_secrets (person);
-- The launches of the Mini App that have been used. They name nobody, so /forget does not make one valid again.
CREATE TABLE app_launches (hash BLOB NOT NULL UNIQUE, at INTEGER NOT NULL) STRICT;

-- The people who have results in a club. /forget erases a row here, and no id is ever given twice.
CREATE TABLE rated_players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (chat, person)
) STRICT;
CREATE INDEX rated_players_by_person ON rated_players (person);

-- Matches between members. The winner and the loser are ids of rated_players, and outlive their rows there.
CREATE TABLE results (
    chat INTEGER NOT NULL,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    length INTEGER NOT NULL,
    winner INTEGER NOT NULL,
    loser INTEGER NOT NULL,
    winner_points INTEGER NOT NULL,
    loser_points INTEGER NOT NULL,
    is_duel INTEGER NOT NULL,
    is_struck INTEGER NOT NULL,
    at INTEGER NOT NULL,
    UNIQUE (chat, number)
) STRICT;

-- Results that wait to be confirmed. The opponent has a table of their own, so that /forget finds either player.
CREATE TABLE claims (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    has_won INTEGER,
    game TEXT NOT NULL,
    length INTEGER NOT NULL,
    winner_points INTEGER NOT NULL,
    loser_points INTEGER NOT NULL,
    at INTEGER NOT NULL
) STRICT;
CREATE INDEX claims_by_chat ON claims (chat);
CREATE TABLE claim_opponents (
    claim INTEGER PRIMARY KEY REFERENCES claims ON DELETE CASCADE,
    person INTEGER NOT NULL,
    name TEXT NOT NULL
) STRICT;

-- Positions that are open to a club's vote, and each voter's choice by its place from 0.
CREATE TABLE ballots (
    id INTEGER PRIMARY KEY,
    chat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    topic INTEGER,
    thread INTEGER,
    question TEXT NOT NULL,
    closes_at INTEGER NOT NULL
) STRICT;
CREATE INDEX ballots_by_chat ON ballots (chat);
CREATE INDEX ballots_by_time ON ballots (closes_at);
CREATE TABLE ballot_votes (
    ballot INTEGER NOT NULL REFERENCES ballots ON DELETE CASCADE,
    person INTEGER NOT NULL,
    choice INTEGER NOT NULL,
    PRIMARY KEY (ballot, person)
) STRICT, WITHOUT ROWID;

-- The people who have written to the bot in private, and so can be written to. `duel` is the one whose board they saw
-- last, unless that board was of their match against the bot.
CREATE TABLE private_chats (person INTEGER PRIMARY KEY, duel INTEGER) STRICT;
INSERT INTO private_chats (person)
SELECT chat FROM (SELECT chat FROM messages UNION SELECT chat FROM cards UNION SELECT person FROM matches) WHERE chat > 0;

-- Offers of a duel. `rival` is the person who is challenged, or who has agreed and is waiting for the match to begin.
CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code INTEGER NOT NULL UNIQUE,
    chat INTEGER NOT NULL,
    topic INTEGER,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    setup TEXT NOT NULL,
    rival INTEGER,
    rival_name TEXT,
    is_reserved INTEGER NOT NULL,
    has_agreed INTEGER NOT NULL,
    message INTEGER,
    at INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX challenges_by_time ON challenges (at);

-- Matches between two people, each with its challenge's id and the secret seed of its dice. `chat` is the club, if any.
-- `board` is the position that is being played, and `rematch` the code of the challenge that has followed the match.
CREATE TABLE duels (
    id INTEGER PRIMARY KEY,
    chat INTEGER,
    topic INTEGER,
    played TEXT NOT NULL,
    board TEXT,
    is_over INTEGER NOT NULL,
    silence TEXT NOT NULL,
    rematch INTEGER,
    at INTEGER NOT NULL,
    version INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX duels_by_time ON duels (at);
-- A player's name is kept here alone, so that it goes when the player is forgotten.
CREATE TABLE duel_seats (
    duel INTEGER NOT NULL REFERENCES duels ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    person INTEGER NOT NULL,
    name TEXT NOT NULL,
    view TEXT NOT NULL,
    review INTEGER,
    UNIQUE (duel, seat)
) STRICT;
CREATE INDEX duel_seats_by_person ON duel_seats (person);

-- Each person's last finished matches against the bot.
CREATE TABLE past_matches (id INTEGER PRIMARY KEY AUTOINCREMENT, person INTEGER NOT NULL, played TEXT NOT NULL, at INTEGER NOT NULL) STRICT;
CREATE INDEX past_matches_by_person ON past_matches (person);
CREATE INDEX past_matches_by_time ON past_matches (at);

-- The usernames by which a group's members name each other. Only Telegram has them.
CREATE TABLE usernames (person INTEGER PRIMARY KEY, username TEXT NOT NULL UNIQUE COLLATE NOCASE) STRICT;
