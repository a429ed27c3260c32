-- A row for each turn outlives its words. Ids are never reused, so an old one names nothing new.
CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    day TEXT NOT NULL,
    emotion TEXT,
    command TEXT
);
CREATE INDEX turns_by_time ON turns (at);

CREATE TABLE transcripts (
    turn INTEGER PRIMARY KEY,
    at REAL NOT NULL,
    words TEXT NOT NULL,
    shown INTEGER NOT NULL
);
CREATE INDEX transcripts_by_time ON transcripts (at);

CREATE TABLE complaints (
    turn INTEGER NOT NULL,
    topic TEXT NOT NULL,
    label TEXT NOT NULL,
    day TEXT NOT NULL,
    PRIMARY KEY (turn, topic)
) WITHOUT ROWID;
CREATE INDEX complaints_by_topic ON complaints (topic, day);

CREATE TABLE follow_ups (
    topic TEXT PRIMARY KEY,
    turn INTEGER NOT NULL,
    line TEXT NOT NULL,
    label TEXT NOT NULL,
    day TEXT NOT NULL
);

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
CREATE INDEX facts_by_turn ON facts (turn);
CREATE INDEX facts_by_topic ON facts (topic) WHERE topic IS NOT NULL AND replaced_by IS NULL;
CREATE INDEX facts_following ON facts (follows) WHERE follows IS NOT NULL;
CREATE INDEX facts_replaced ON facts (replaced_by) WHERE replaced_by IS NOT NULL;
CREATE INDEX facts_passing ON facts (at) WHERE lasting = 0 OR replaced_by IS NOT NULL;

-- A cue is the checksum of a term, or of a pair of terms.
CREATE TABLE cues (cue INTEGER NOT NULL, fact INTEGER NOT NULL, PRIMARY KEY (cue, fact)) WITHOUT ROWID;
