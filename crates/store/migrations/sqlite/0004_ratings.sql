-- Guests are not rated: a new one costs nothing.
CREATE VIEW rated_users AS
    SELECT user_id FROM telegram_users UNION ALL SELECT user_id FROM email_logins;

-- `rating` is the mean as it is shown.
CREATE TABLE ratings (
    user_id   INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
    game      TEXT    NOT NULL,
    mean      REAL    NOT NULL,
    deviation REAL    NOT NULL,
    rating    INTEGER NOT NULL,
    matches   INTEGER NOT NULL,
    PRIMARY KEY (user_id, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX ratings_by_game ON ratings (game);

-- `matches` counts the user's rated matches of the game, this one included.
CREATE TABLE rating_changes (
    match_id      INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat          INTEGER NOT NULL,
    user_id       INTEGER NOT NULL,
    game          TEXT    NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after  INTEGER NOT NULL,
    matches       INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat),
    FOREIGN KEY (user_id, game) REFERENCES ratings ON DELETE CASCADE ON UPDATE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_changes_by_user ON rating_changes (user_id, game, match_id);
