CREATE TABLE reminders (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    text TEXT NOT NULL,
    minute INTEGER NOT NULL,  -- of her local day
    weekdays TEXT NOT NULL,  -- digits, 0 for Monday; empty for once
    day TEXT NOT NULL,  -- the local date of the next one that has not come up yet
    instant REAL,  -- for once
    medicine INTEGER NOT NULL,
    tell_family INTEGER NOT NULL,
    origin TEXT NOT NULL,
    active INTEGER NOT NULL DEFAULT 1
);
CREATE INDEX reminders_active ON reminders (id) WHERE active;

-- The key is the local date, so no change of the clock can bring one up twice.
CREATE TABLE occurrences (
    reminder INTEGER NOT NULL,
    day TEXT NOT NULL,
    due REAL NOT NULL,
    status TEXT NOT NULL,
    tries INTEGER NOT NULL,
    next_try REAL NOT NULL,
    answered REAL,
    PRIMARY KEY (reminder, day)
) WITHOUT ROWID;
CREATE INDEX occurrences_due ON occurrences (due);
CREATE INDEX occurrences_waiting ON occurrences (next_try) WHERE status = 'waiting';

-- What she said about her medicine. `text` is the reminder's, when she was answering one.
CREATE TABLE doses (at REAL NOT NULL, taken INTEGER NOT NULL, text TEXT NOT NULL, turn INTEGER);
CREATE INDEX doses_at ON doses (at);
