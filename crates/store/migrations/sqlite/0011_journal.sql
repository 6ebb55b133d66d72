-- Snapshots that are newer than their room's row. It has no index, so that a commit only appends.
CREATE TABLE room_journal (
    id INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL,
    version INTEGER NOT NULL,
    touched_at INTEGER NOT NULL,
    -- The state in LZ4, with the room's previous state as the dictionary.
    difference BLOB NOT NULL
) STRICT;
