-- SQLite's migration of the same name says what each part is for.

ALTER TABLE tokens ADD COLUMN by_telegram bigint NOT NULL DEFAULT 0;
UPDATE tokens SET by_telegram = 1 WHERE user_id IN (SELECT user_id FROM telegram_users)
    AND created_at != (SELECT created_at FROM users WHERE id = user_id);

CREATE TABLE telegram_launches (
    telegram_id bigint PRIMARY KEY,
    newest      bigint NOT NULL,
    void_until  bigint NOT NULL
);

ALTER TABLE email_logins ADD COLUMN pending_email text;
ALTER TABLE email_logins ADD COLUMN pending_key text;
ALTER TABLE email_logins ADD COLUMN letter text;

ALTER TABLE users ADD COLUMN listed bigint NOT NULL DEFAULT 0;
ALTER TABLE ratings ADD COLUMN listed bigint NOT NULL DEFAULT 0;
DROP INDEX ratings_by_game;
CREATE INDEX ratings_listed ON ratings (game, (matches < 10), rating DESC, user_id, matches, listed)
    WHERE listed = 1;

CREATE TABLE opponents (
    user_id     bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    opponent_id bigint NOT NULL REFERENCES users ON DELETE CASCADE,
    PRIMARY KEY (user_id, opponent_id)
);
CREATE INDEX opponents_by_opponent ON opponents (opponent_id);
INSERT INTO opponents SELECT DISTINCT one.user_id, other.user_id
    FROM match_seats AS one JOIN match_seats AS other USING (match_id)
    WHERE one.user_id != other.user_id;

ALTER TABLE room_members ADD COLUMN name_order bigint;

CREATE TABLE former_members (
    room_id bigint NOT NULL REFERENCES rooms ON DELETE CASCADE,
    member  bigint NOT NULL,
    user_id bigint REFERENCES users ON DELETE SET NULL,
    PRIMARY KEY (room_id, member)
);
CREATE INDEX former_members_by_user ON former_members (user_id, room_id);

CREATE TABLE clock_marks (
    uptime   bigint PRIMARY KEY,
    noted_at bigint NOT NULL
);
INSERT INTO clock_marks SELECT 0, latest FROM (
    SELECT max(moment) AS latest FROM (
        SELECT max(used_at) AS moment FROM tokens
        UNION ALL SELECT max(created_at) FROM users
        UNION ALL SELECT max(touched_at) FROM rooms
    ) AS moments
) AS activity WHERE latest IS NOT NULL;
