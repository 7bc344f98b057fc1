-- The steps that SQL cannot express are in upgrade.rs, and run after these.

-- A person has a last position in each chat, so that a group never sees one that was sent in private. A row of format 2
-- becomes the private one. A group gets its bare position if the bot has shown that position there to the same person.
ALTER TABLE games RENAME TO old_games;
CREATE TABLE games (person INTEGER NOT NULL, chat INTEGER NOT NULL, game TEXT NOT NULL, UNIQUE (person, chat)) STRICT;
INSERT INTO games SELECT person, person, game FROM old_games;
INSERT OR IGNORE INTO games
SELECT person, chat, json_object('query', query, 'earlier', json_array())
FROM cards JOIN old_games USING (person) WHERE chat < 0 AND query = iif(json_valid(game), game ->> '$.query', NULL);
DROP TABLE old_games;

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
