-- A group's chat or topic has several tables, numbered from 1. `thread_id` is the message that the
-- board replies to. `stage` and `posted_at` say at what stage of its room the board was sent, and when.
ALTER TABLE telegram_tables
    ADD COLUMN number bigint NOT NULL DEFAULT 1,
    ADD COLUMN thread_id bigint,
    ADD COLUMN stage bigint,
    ADD COLUMN posted_at bigint NOT NULL DEFAULT 0,
    DROP CONSTRAINT telegram_tables_pkey,
    ADD PRIMARY KEY (chat_id, topic_id, number);

-- Who has taken a seat from a group, and who wants to be called to its games.
CREATE TABLE telegram_group_players (
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (chat_id, user_id)
);
CREATE INDEX telegram_group_players_by_user ON telegram_group_players (user_id);
INSERT INTO telegram_group_players SELECT DISTINCT chat_id, user_id FROM telegram_seats WHERE chat_id < 0;

CREATE TABLE telegram_group_calls (
    chat_id bigint NOT NULL,
    user_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (chat_id, user_id)
);
CREATE INDEX telegram_group_calls_by_user ON telegram_group_calls (user_id);

-- `called_at` is the last /call.
CREATE TABLE telegram_groups (
    chat_id   bigint PRIMARY KEY,
    lang      text   NOT NULL,
    called_at bigint NOT NULL DEFAULT 0
);
INSERT INTO telegram_groups (chat_id, lang)
    SELECT chat_id, max(lang) FROM telegram_tables WHERE chat_id < 0 GROUP BY chat_id;

-- How a group last played each game. `settings` is JSON.
CREATE TABLE telegram_group_games (
    chat_id   bigint NOT NULL,
    game      text   NOT NULL,
    settings  text   NOT NULL,
    played_at bigint NOT NULL,
    PRIMARY KEY (chat_id, game)
);

-- The matches of a group's standings. `fool` is a seat.
CREATE TABLE telegram_group_matches (
    chat_id  bigint NOT NULL,
    match_id bigint NOT NULL REFERENCES matches ON DELETE CASCADE,
    fool     bigint,
    PRIMARY KEY (chat_id, match_id)
);
CREATE INDEX telegram_group_matches_by_match ON telegram_group_matches (match_id);

-- Whether the user's name follows the one in Telegram; null until that is known. Only a browser
-- or a terminal could have changed it so far. `long_name` has the initial of a surname.
ALTER TABLE telegram_users ADD COLUMN follows_name bigint;
ALTER TABLE telegram_users ADD COLUMN long_name text;
UPDATE telegram_users SET follows_name = 1
    WHERE user_id NOT IN (SELECT user_id FROM tokens UNION ALL SELECT user_id FROM email_logins);
