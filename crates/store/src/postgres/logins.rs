//! Finding the logins that other nodes have ended.

use super::Cluster;
use crate::Result;

impl Cluster {
    /// Those of `hashes` that no longer belong to a token, or with `true` belong to a banned user's.
    pub async fn ended_tokens(&self, hashes: &[[u8; 32]]) -> Result<Vec<(Vec<u8>, bool)>> {
        let sql = "SELECT hash, id IS NOT NULL AS is_banned FROM unnest($1::bytea[]) AS open (hash)
                   LEFT JOIN tokens USING (hash) LEFT JOIN users ON id = user_id
                   WHERE id IS NULL OR is_banned = 1";
        let hashes: Vec<&[u8]> = hashes.iter().map(<[u8; 32]>::as_slice).collect();
        let rows = self.0.pipeline.query(sql, &[&hashes]).await?;
        rows.iter().map(|row| Ok((row.try_get("hash")?, row.try_get("is_banned")?))).collect()
    }
}
