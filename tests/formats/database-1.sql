BEGIN TRANSACTION;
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
CREATE TABLE complaints (
    turn INTEGER NOT NULL,
    topic TEXT NOT NULL,
    label TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (turn, topic)
) WITHOUT ROWID;
INSERT INTO "complaints" VALUES(1,'hip','hip','2027-03-02');
CREATE TABLE cues (cue INTEGER NOT NULL, fact INTEGER NOT NULL, PRIMARY KEY (cue, fact)) WITHOUT ROWID;
INSERT INTO "cues" VALUES(729926542,2);
INSERT INTO "cues" VALUES(1022101463,2);
INSERT INTO "cues" VALUES(1056893777,2);
INSERT INTO "cues" VALUES(1202247788,2);
INSERT INTO "cues" VALUES(1265100975,2);
INSERT INTO "cues" VALUES(1320184143,2);
INSERT INTO "cues" VALUES(1363949726,1);
INSERT INTO "cues" VALUES(1447738260,1);
INSERT INTO "cues" VALUES(1728673293,1);
INSERT INTO "cues" VALUES(1766501850,1);
INSERT INTO "cues" VALUES(1813087690,1);
INSERT INTO "cues" VALUES(1866136699,2);
INSERT INTO "cues" VALUES(1927467703,1);
INSERT INTO "cues" VALUES(2109786909,1);
INSERT INTO "cues" VALUES(2167965148,2);
INSERT INTO "cues" VALUES(2252585556,1);
INSERT INTO "cues" VALUES(2387399104,2);
INSERT INTO "cues" VALUES(2413701731,4);
INSERT INTO "cues" VALUES(2523659329,2);
INSERT INTO "cues" VALUES(2526239388,1);
INSERT INTO "cues" VALUES(2795395996,1);
INSERT INTO "cues" VALUES(2843288868,1);
INSERT INTO "cues" VALUES(2898400417,1);
INSERT INTO "cues" VALUES(2931810510,2);
INSERT INTO "cues" VALUES(3015487761,2);
INSERT INTO "cues" VALUES(3149167419,1);
INSERT INTO "cues" VALUES(3211538583,2);
INSERT INTO "cues" VALUES(3350725679,2);
INSERT INTO "cues" VALUES(3387247735,3);
INSERT INTO "cues" VALUES(3387247735,4);
INSERT INTO "cues" VALUES(3401724687,2);
INSERT INTO "cues" VALUES(3764547375,2);
INSERT INTO "cues" VALUES(3811066859,1);
INSERT INTO "cues" VALUES(3834442191,2);
INSERT INTO "cues" VALUES(3927568150,2);
INSERT INTO "cues" VALUES(3936095326,2);
INSERT INTO "cues" VALUES(4031635069,1);
INSERT INTO "cues" VALUES(4060508619,2);
INSERT INTO "cues" VALUES(4112727356,2);
INSERT INTO "cues" VALUES(4182888054,2);
INSERT INTO "cues" VALUES(4271521605,2);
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
CREATE TABLE doses (at REAL NOT NULL, taken INTEGER NOT NULL, text TEXT NOT NULL, turn INTEGER);
CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    turn INTEGER,
    at REAL NOT NULL,
    text TEXT NOT NULL,
    terms TEXT NOT NULL,
    about TEXT NOT NULL,
    topic TEXT,
    follows INTEGER,
    replaced_by INTEGER,
    lasting INTEGER NOT NULL,
    confirmed INTEGER NOT NULL,
    shown INTEGER NOT NULL
);
INSERT INTO "facts" VALUES(1,1,1803981600.0,'my hip has been aching since sunday','hint:ailment
hint:when
idea:sunday
is:ailment@me
kind:ailment
kind:when
of:thing:hip@me
thing:hip
word:aching
word:hip
word:sinc
word:sunday','','is:ailment@me kind:when of:thing:hip@me thing:hip',NULL,NULL,1,0,1);
INSERT INTO "facts" VALUES(2,3,1803981600.0,'my granddaughter Rosie passed her driving test','about:other
about:pleasant
alias:name:rosie@who:grandchild
alias:name:rosie@who:granddaughter
idea:car
is:name@who:grandchild
is:name@who:granddaughter
kind:name
name:rosie
named:name:rosie
of:who:grandchild@me
of:who:granddaughter@me
who:grandchild
who:granddaughter
word:driv
word:granddaughter
word:pas
word:rosi
word:test','',NULL,NULL,NULL,1,0,1);
INSERT INTO "facts" VALUES(3,5,1803981600.0,'nobody has been round all week','word:nobody','',NULL,NULL,NULL,0,0,1);
INSERT INTO "facts" VALUES(4,6,1803981600.0,'no that is not what i meant','about:change
word:nobody','',NULL,3,NULL,0,0,1);
CREATE TABLE follow_ups (
    topic TEXT PRIMARY KEY,
    turn INTEGER NOT NULL,
    line TEXT NOT NULL,
    label TEXT NOT NULL,
    day TEXT NOT NULL
);
INSERT INTO "follow_ups" VALUES('hip',1,'ask_part','hip','2027-03-02');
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
INSERT INTO "reminders" VALUES(1,'take your pills',1200,'','2027-03-02',1804017600.0,1,1,'voice',1);
CREATE TABLE state (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "state" VALUES('last_heard','1803981600.0');
CREATE TABLE transcripts (
    turn INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    words TEXT NOT NULL,
    shown INTEGER NOT NULL
);
INSERT INTO "transcripts" VALUES(1,1803981600.0,'my hip has been aching since sunday',1);
INSERT INTO "transcripts" VALUES(2,1803981600.0,'yes',1);
INSERT INTO "transcripts" VALUES(3,1803981600.0,'my granddaughter Rosie passed her driving test',1);
INSERT INTO "transcripts" VALUES(5,1803981600.0,'nobody has been round all week',1);
INSERT INTO "transcripts" VALUES(6,1803981600.0,'no that is not what i meant',1);
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    day TEXT NOT NULL,
    emotion TEXT,
    command TEXT
);
INSERT INTO "turns" VALUES(1,1803981600.0,'2027-03-02','discomfort',NULL);
INSERT INTO "turns" VALUES(2,1803981600.0,'2027-03-02','discomfort',NULL);
INSERT INTO "turns" VALUES(3,1803981600.0,'2027-03-02','joy',NULL);
INSERT INTO "turns" VALUES(4,1803981600.0,'2027-03-02',NULL,'set_reminder');
INSERT INTO "turns" VALUES(5,1803981600.0,'2027-03-02','loneliness',NULL);
INSERT INTO "turns" VALUES(6,1803981600.0,'2027-03-02','neutral',NULL);
INSERT INTO "turns" VALUES(7,1803981600.0,'2027-03-02',NULL,NULL);
INSERT INTO "turns" VALUES(8,1803981600.0,'2027-03-02',NULL,NULL);
CREATE INDEX alerts_by_time ON alerts (at);
CREATE INDEX alerts_by_kind ON alerts (kind);
CREATE INDEX alerts_open ON alerts (open) WHERE open;
CREATE INDEX alerts_with_words ON alerts (at) WHERE words != '' OR attachment != '';
CREATE INDEX announcements_by_expiry ON announcements (expires);
CREATE INDEX turns_by_time ON turns (at);
CREATE INDEX transcripts_by_time ON transcripts (at);
CREATE INDEX complaints_by_topic ON complaints (topic, day);
CREATE INDEX facts_by_turn ON facts (turn);
CREATE INDEX facts_by_topic ON facts (topic) WHERE topic IS NOT NULL AND replaced_by IS NULL;
CREATE INDEX facts_following ON facts (follows) WHERE follows IS NOT NULL;
CREATE INDEX facts_replaced ON facts (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX facts_passing ON facts (at) WHERE lasting = 0 OR replaced_by IS NOT NULL;
CREATE INDEX reminders_active ON reminders (id) WHERE active;
CREATE INDEX occurrences_due ON occurrences (due);
CREATE INDEX occurrences_waiting ON occurrences (next_try) WHERE status = 'waiting';
CREATE INDEX doses_at ON doses (at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('turns',8);
INSERT INTO "sqlite_sequence" VALUES('facts',4);
INSERT INTO "sqlite_sequence" VALUES('reminders',1);
COMMIT;
PRAGMA user_version = 1;
