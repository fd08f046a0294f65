-- Format 1. These statements run unchanged on SQLite and PostgreSQL. Times are RFC 3339 text in UTC.

-- The append-only log. One write is one row, so it is whole or absent.
CREATE TABLE revisions (
    number    BIGINT PRIMARY KEY,
    time      TEXT NOT NULL,
    author    TEXT NOT NULL,
    reason    TEXT,
    exception TEXT,
    keygrace  TEXT NOT NULL,   -- the version that wrote it
    bundled   BIGINT NOT NULL, -- 1 if it leaves its records in the bundle's hands
    changes   TEXT NOT NULL    -- JSON: the whole records that it sets, and those that it withdraws
);

CREATE TABLE tokens (
    hash     TEXT PRIMARY KEY, -- SHA-256, in hex
    name     TEXT NOT NULL,
    projects TEXT,             -- comma-separated projects that it may write to; NULL for all, empty for none
    created  TEXT NOT NULL,
    expires  TEXT,
    revoked  TEXT
);

CREATE UNIQUE INDEX live_token_names ON tokens (name) WHERE revoked IS NULL;

-- The editions of the bundled data that have been taken in.
CREATE TABLE editions (
    edition TEXT PRIMARY KEY
);
