CREATE TABLE alerts (
    -- Made with the effect, so that it holds when an alert moves from memory to the disk.
    key TEXT NOT NULL UNIQUE,
    -- What a caregiver sees. An alert about abuse has none, so that it leaves no gap.
    number INTEGER UNIQUE,
    kind TEXT NOT NULL,
    at REAL NOT NULL,
    reason TEXT NOT NULL,
    words TEXT NOT NULL,
    attachment TEXT NOT NULL,
    -- The key of the alert that this one calls off.
    calls_off TEXT,
    called_off_at REAL,
    acknowledged_at REAL,
    -- Whether a courier has work left on it.
    open INTEGER NOT NULL DEFAULT 1,
    -- What she has been told of it, as a JSON list.
    told TEXT NOT NULL DEFAULT '[]'
);
CREATE INDEX alerts_by_time ON alerts (at);
CREATE INDEX alerts_by_kind ON alerts (kind);
CREATE INDEX alerts_open ON alerts (open) WHERE open;
CREATE INDEX alerts_with_words ON alerts (at) WHERE words != '' OR attachment != '';

CREATE TABLE deliveries (
    alert TEXT NOT NULL,
    -- A digest of the contact's address, which holds a token and so is never stored.
    route TEXT NOT NULL,
    contact TEXT NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    due REAL NOT NULL DEFAULT 0,
    delivered_at REAL,
    problem TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (alert, route)
);
