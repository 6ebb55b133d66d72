-- Renewed at most once a day.
ALTER TABLE tokens ADD COLUMN used_at INTEGER NOT NULL DEFAULT 0;
UPDATE tokens SET used_at = unixepoch() * 1000;
CREATE INDEX tokens_by_use ON tokens (used_at);
