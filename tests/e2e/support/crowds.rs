//! Filling a database with more users or matches than a test could make by playing.

use super::Database;

fn numbers(first: &str, last: u32) -> String {
    format!(
        "WITH RECURSIVE numbers (n) AS (
             SELECT CAST({first} AS bigint) UNION ALL SELECT n + 1 FROM numbers WHERE n < {last})"
    )
}

impl Database {
    /// Until there are `total` matches, all with the players of the first.
    pub(crate) fn copy_first_match(&self, total: u32) {
        let numbers = numbers("(SELECT max(match_id) + 1 FROM match_seats)", total);
        self.run(&format!(
            "{numbers} INSERT INTO matches
                 SELECT n, room_id, n, game, started_at, finished_at, record
                 FROM numbers, matches WHERE id = 1;
             {numbers} INSERT INTO match_seats
                 SELECT n, seat, user_id, place, game, drawn FROM numbers, match_seats WHERE match_id = 1"
        ));
    }

    /// Until there are `total` users. The new ones have settled ratings in dice_board, and every
    /// second one is listed.
    pub(crate) fn add_rated_users(&self, total: u32) {
        let numbers = numbers("(SELECT max(id) + 1 FROM users)", total);
        self.run(&format!(
            "{numbers} INSERT INTO users (id, name, lang, created_at, listed)
                 SELECT n, 'Rated ' || n, 'en', (SELECT max(created_at) FROM users), n % 2
                 FROM numbers;
             INSERT INTO ratings (user_id, game, mean, deviation, rating, matches, listed)
                 SELECT id, 'dice_board', 25, 1, 1000 + id * 7919 % 1000, 10, listed FROM users
                 WHERE name LIKE 'Rated %' AND id NOT IN (SELECT user_id FROM ratings)"
        ));
    }
}
