CREATE TABLE announcements (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    sender TEXT NOT NULL,
    -- Whether it may be spoken in her quiet hours.
    urgent INTEGER NOT NULL,
    expires REAL NOT NULL,
    readings INTEGER NOT NULL DEFAULT 0,
    read_at REAL,
    answered INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX announcements_by_expiry ON announcements (expires);
