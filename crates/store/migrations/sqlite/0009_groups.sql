-- A group's chat or topic has several tables, numbered from 1. `thread_id` is the message that the
-- board replies to. `stage` and `posted_at` say at what stage of its room the board was sent, and when.
CREATE TABLE numbered_tables (
    chat_id      INTEGER NOT NULL,
    topic_id     INTEGER NOT NULL,
    number       INTEGER NOT NULL DEFAULT 1,
    room_code    TEXT    NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    user_id      INTEGER REFERENCES users ON DELETE CASCADE,
    lang         TEXT    NOT NULL,
    opening      INTEGER NOT NULL DEFAULT 0,
    message_id   INTEGER,
    alerted_turn INTEGER,
    thread_id    INTEGER,
    stage        INTEGER,
    posted_at    INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (chat_id, topic_id, number)
) STRICT, WITHOUT ROWID;
INSERT INTO numbered_tables (chat_id, topic_id, room_code, user_id, lang, opening, message_id, alerted_turn)
    SELECT chat_id, topic_id, room_code, user_id, lang, opening, message_id, alerted_turn FROM telegram_tables;
DROP TABLE telegram_tables;
ALTER TABLE numbered_tables RENAME TO telegram_tables;
CREATE INDEX telegram_tables_by_room ON telegram_tables (room_code);
CREATE INDEX telegram_tables_by_user ON telegram_tables (user_id);

-- Who has taken a seat from a group, and who wants to be called to its games.
CREATE TABLE telegram_group_players (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (chat_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX telegram_group_players_by_user ON telegram_group_players (user_id);
INSERT INTO telegram_group_players SELECT DISTINCT chat_id, user_id FROM telegram_seats WHERE chat_id < 0;

CREATE TABLE telegram_group_calls (
    chat_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (chat_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX telegram_group_calls_by_user ON telegram_group_calls (user_id);

-- `called_at` is the last /call.
CREATE TABLE telegram_groups (
    chat_id   INTEGER PRIMARY KEY,
    lang      TEXT    NOT NULL,
    called_at INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;
INSERT INTO telegram_groups (chat_id, lang)
    SELECT chat_id, max(lang) FROM telegram_tables WHERE chat_id < 0 GROUP BY chat_id;

-- How a group last played each game. `settings` is JSON.
CREATE TABLE telegram_group_games (
    chat_id   INTEGER NOT NULL,
    game      TEXT    NOT NULL,
    settings  TEXT    NOT NULL,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (chat_id, game)
) STRICT, WITHOUT ROWID;

-- The matches of a group's standings. `fool` is a seat.
CREATE TABLE telegram_group_matches (
    chat_id  INTEGER NOT NULL,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    fool     INTEGER,
    PRIMARY KEY (chat_id, match_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX telegram_group_matches_by_match ON telegram_group_matches (match_id);

-- Whether the user's name follows the one in Telegram; null until that is known. Only a browser
-- or a terminal could have changed it so far. `long_name` has the initial of a surname.
ALTER TABLE telegram_users ADD COLUMN follows_name INTEGER;
ALTER TABLE telegram_users ADD COLUMN long_name TEXT;
UPDATE telegram_users SET follows_name = 1
    WHERE user_id NOT IN (SELECT user_id FROM tokens UNION ALL SELECT user_id FROM email_logins);
