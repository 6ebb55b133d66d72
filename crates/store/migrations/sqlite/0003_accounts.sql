-- A user with a row here is an account; any other is a guest.
CREATE TABLE email_logins (
    user_id       INTEGER PRIMARY KEY REFERENCES users ON DELETE CASCADE,
    email         TEXT    NOT NULL,
    email_key     TEXT    NOT NULL UNIQUE,
    password_hash TEXT    NOT NULL,
    verified      INTEGER NOT NULL DEFAULT 0
) STRICT;

-- The guest that a client was before it logged in, until its user says whether to merge.
ALTER TABLE tokens ADD COLUMN offered_guest INTEGER REFERENCES users ON DELETE SET NULL;
CREATE INDEX tokens_by_offer ON tokens (offered_guest) WHERE offered_guest IS NOT NULL;

-- Repeated from `matches`, so that one game's page and the totals each read one index.
ALTER TABLE match_seats ADD COLUMN game TEXT NOT NULL DEFAULT '';
UPDATE match_seats SET game = (SELECT game FROM matches WHERE id = match_id);
CREATE INDEX match_seats_by_user_and_game ON match_seats (user_id, game, match_id, place);
