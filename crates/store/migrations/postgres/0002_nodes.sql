-- What nodes tell each other. Unlogged tables cost no sync, and a crash may empty them.

-- Logged, so that no number is given twice.
CREATE SEQUENCE serials;

CREATE UNLOGGED TABLE nodes (
    id      bigint      PRIMARY KEY DEFAULT nextval('serials'),
    seen_at timestamptz NOT NULL DEFAULT now()
);

CREATE UNLOGGED TABLE leases (
    name    text   PRIMARY KEY,
    node_id bigint NOT NULL REFERENCES nodes ON DELETE CASCADE
);

-- A row for each node that has a room in memory. `serial` is new with every write.
CREATE UNLOGGED TABLE presence (
    room_id    bigint NOT NULL,
    node_id    bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    room_code  text   NOT NULL,
    serial     bigint NOT NULL DEFAULT nextval('serials'),
    attendance bytea  NOT NULL,
    PRIMARY KEY (room_id, node_id)
);
CREATE INDEX presence_by_node ON presence (node_id);

-- What happened at each recent version of a room that several nodes show.
CREATE UNLOGGED TABLE room_news (
    room_id bigint      NOT NULL,
    version bigint      NOT NULL,
    news    bytea       NOT NULL,
    told_at timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (room_id, version)
);
CREATE INDEX room_news_by_age ON room_news (told_at);

-- Webhook posts, on their way from whichever node took them to the one that serves Telegram.
CREATE TABLE telegram_inbox (
    serial bigint PRIMARY KEY DEFAULT nextval('serials'),
    body   bytea  NOT NULL
);
