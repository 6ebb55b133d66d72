-- Whether the login came through Telegram, and so ends when that is unlinked. Of earlier logins
-- it is known only that the one which made a guest did not.
ALTER TABLE tokens ADD COLUMN by_telegram INTEGER NOT NULL DEFAULT 0;
UPDATE tokens SET by_telegram = 1 WHERE user_id IN (SELECT user_id FROM telegram_users)
    AND created_at != (SELECT created_at FROM users WHERE id = user_id);

-- When the newest Mini App launch that was used had been signed, and up to when launches are void.
CREATE TABLE telegram_launches (
    telegram_id INTEGER PRIMARY KEY,
    newest      INTEGER NOT NULL,
    void_until  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A new address that waits to be confirmed, and what became of the last letter that asked for that.
ALTER TABLE email_logins ADD COLUMN pending_email TEXT;
ALTER TABLE email_logins ADD COLUMN pending_key TEXT;
ALTER TABLE email_logins ADD COLUMN letter TEXT;

-- The user's choice to be on the public leaderboards, repeated in `ratings` for the index.
ALTER TABLE users ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
DROP INDEX ratings_by_game;
CREATE INDEX ratings_listed ON ratings (game, (matches < 10), rating DESC, user_id, matches, listed)
    WHERE listed = 1;

-- Who has finished a match with whom, both ways round.
CREATE TABLE opponents (
    user_id     INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    opponent_id INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (user_id, opponent_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX opponents_by_opponent ON opponents (opponent_id);
INSERT INTO opponents SELECT DISTINCT one.user_id, other.user_id
    FROM match_seats AS one JOIN match_seats AS other USING (match_id)
    WHERE one.user_id != other.user_id;

-- Set by a rename. Of two namesakes, the one who comes later in this order is shown with a number.
ALTER TABLE room_members ADD COLUMN name_order INTEGER;

-- Those who have gone, but whose words the room may still show. `user_id` is null once deleted.
CREATE TABLE former_members (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    member  INTEGER NOT NULL,
    user_id INTEGER REFERENCES users ON DELETE SET NULL,
    PRIMARY KEY (room_id, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_members_by_user ON former_members (user_id, room_id);

-- The time of day, noted against how long servers have run in all. It begins at the last activity.
CREATE TABLE clock_marks (
    uptime   INTEGER PRIMARY KEY,
    noted_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO clock_marks SELECT 0, latest FROM (
    SELECT max(moment) AS latest FROM (
        SELECT max(used_at) AS moment FROM tokens
        UNION ALL SELECT max(created_at) FROM users
        UNION ALL SELECT max(touched_at) FROM rooms
    ) AS moments
) AS activity WHERE latest IS NOT NULL;
