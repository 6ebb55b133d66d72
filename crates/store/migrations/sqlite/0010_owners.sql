-- `hosting` is 1 for whoever has been refused a room, and 2 once an owner has approved them.
ALTER TABLE users ADD COLUMN is_owner INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN is_banned INTEGER NOT NULL DEFAULT 0;
ALTER TABLE users ADD COLUMN hosting INTEGER NOT NULL DEFAULT 0;
CREATE INDEX marked_users ON users (id) WHERE is_owner + is_banned + hosting > 0;
ALTER TABLE telegram_groups ADD COLUMN hosting INTEGER NOT NULL DEFAULT 0;
ALTER TABLE telegram_groups ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- It holds no names, so a deleted user leaves none here. `detail` is a room's code or a number.
CREATE TABLE owner_log (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    done_at  INTEGER NOT NULL,
    owner_id INTEGER REFERENCES users ON DELETE SET NULL,
    action   TEXT NOT NULL,
    user_id  INTEGER REFERENCES users ON DELETE SET NULL,
    detail   TEXT NOT NULL
) STRICT;
CREATE INDEX owner_log_by_owner ON owner_log (owner_id);
CREATE INDEX owner_log_by_user ON owner_log (user_id);

CREATE INDEX matches_by_time ON matches (finished_at);
