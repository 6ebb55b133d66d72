//! Finding the logins that other nodes have ended.

use super::Cluster;
use crate::Result;

impl Cluster {
    /// Those of `hashes` that no longer belong to a token.
    pub async fn ended_tokens(&self, hashes: &[[u8; 32]]) -> Result<Vec<Vec<u8>>> {
        let sql = "SELECT hash FROM unnest($1::bytea[]) AS open (hash)
                   WHERE NOT EXISTS (SELECT FROM tokens WHERE hash = open.hash)";
        let hashes: Vec<&[u8]> = hashes.iter().map(<[u8; 32]>::as_slice).collect();
        let rows = self.0.pipeline.query(sql, &[&hashes]).await?;
        rows.iter().map(|row| Ok(row.try_get("hash")?)).collect()
    }
}
