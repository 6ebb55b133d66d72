-- The schema that a node knows. With no default, it also keeps out the nodes that know only
-- schema 2, which do not look for a newer one: they lose their rows here, and cannot make others.
LOCK nodes;
DELETE FROM nodes;
ALTER TABLE nodes ADD COLUMN known_schema bigint NOT NULL;
