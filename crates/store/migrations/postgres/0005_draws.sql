-- In a draw everyone has place 1, and nobody has won.
ALTER TABLE match_seats ADD COLUMN drawn bigint NOT NULL DEFAULT 0;
DROP INDEX match_seats_by_user_and_game;
CREATE INDEX match_seats_by_user_and_game ON match_seats (user_id, game, match_id, place, drawn);
