-- One row, which tells this database's backups from another's.
CREATE TABLE database_identity (id BLOB NOT NULL) STRICT;
INSERT INTO database_identity VALUES (randomblob(16));
