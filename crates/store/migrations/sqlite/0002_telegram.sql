CREATE TABLE telegram_users (
    telegram_id INTEGER PRIMARY KEY,
    user_id     INTEGER NOT NULL UNIQUE REFERENCES users ON DELETE CASCADE
) STRICT;

-- The room that a chat or a topic shows. `topic_id` is 0 outside topics; `user_id` is null in a group.
CREATE TABLE telegram_tables (
    chat_id      INTEGER NOT NULL,
    topic_id     INTEGER NOT NULL,
    room_code    TEXT    NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    user_id      INTEGER REFERENCES users ON DELETE CASCADE,
    lang         TEXT    NOT NULL,
    opening      INTEGER NOT NULL DEFAULT 0,
    message_id   INTEGER,
    alerted_turn INTEGER,
    PRIMARY KEY (chat_id, topic_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX telegram_tables_by_room ON telegram_tables (room_code);
CREATE INDEX telegram_tables_by_user ON telegram_tables (user_id);

-- Where in Telegram a member last acted.
CREATE TABLE telegram_seats (
    room_code TEXT    NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    user_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    member    INTEGER NOT NULL,
    chat_id   INTEGER NOT NULL,
    topic_id  INTEGER NOT NULL,
    PRIMARY KEY (room_code, user_id)
) STRICT, WITHOUT ROWID;

-- Ids do not always grow, so each is kept for as long as Telegram might send it again.
CREATE TABLE telegram_updates (
    id         INTEGER PRIMARY KEY,
    handled_at INTEGER NOT NULL
) STRICT;
CREATE INDEX telegram_updates_by_age ON telegram_updates (handled_at);

-- A user has at most one link to each channel: a new one replaces the last.
CREATE TABLE login_links (
    hash       BLOB    PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    channel    TEXT    NOT NULL,
    room_code  TEXT,
    expires_at INTEGER NOT NULL,
    UNIQUE (user_id, channel)
) STRICT, WITHOUT ROWID;
