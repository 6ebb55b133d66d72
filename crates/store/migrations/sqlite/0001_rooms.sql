-- Times are milliseconds since the Unix epoch. BLOBs are versioned by whoever writes them.

CREATE TABLE users (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT    NOT NULL,
    lang       TEXT    NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
    hash       BLOB    PRIMARY KEY,
    user_id    INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_user ON tokens (user_id);

-- No column that a move changes is indexed, so that a move writes one page.
CREATE TABLE rooms (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT    NOT NULL UNIQUE,
    name_key   TEXT    UNIQUE,
    version    INTEGER NOT NULL,
    running    INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    state      BLOB    NOT NULL
) STRICT;

CREATE TABLE room_members (
    room_id  INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    member   INTEGER NOT NULL,
    user_id  INTEGER NOT NULL REFERENCES users,
    standing TEXT    NOT NULL,
    PRIMARY KEY (room_id, member),
    UNIQUE (user_id, room_id)
) STRICT, WITHOUT ROWID;

-- A match is known by its room's id and its number there. Both outlive the room.
CREATE TABLE match_logs (
    room_id INTEGER NOT NULL,
    number  INTEGER NOT NULL,
    part    INTEGER NOT NULL,
    steps   BLOB    NOT NULL,
    UNIQUE (room_id, number, part)
) STRICT;

CREATE TABLE matches (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id     INTEGER NOT NULL,
    number      INTEGER NOT NULL,
    game        TEXT    NOT NULL,
    started_at  INTEGER NOT NULL,
    finished_at INTEGER NOT NULL,
    record      BLOB    NOT NULL,
    UNIQUE (room_id, number)
) STRICT;

CREATE TABLE match_seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    user_id  INTEGER REFERENCES users ON DELETE SET NULL,
    place    INTEGER,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX match_seats_by_user ON match_seats (user_id, match_id);
