PRAGMA application_id = 1447782764;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE achievements (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user, guild, name),
    FOREIGN KEY (user, guild) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE events (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    place INTEGER NOT NULL,
    serial INTEGER NOT NULL,
    night INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    kind TEXT NOT NULL,
    facts TEXT NOT NULL,
    PRIMARY KEY (game, place)
) WITHOUT ROWID;
CREATE TABLE faults (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    traceback TEXT NOT NULL,
    PRIMARY KEY (game, traceback)
);
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    guild INTEGER REFERENCES servers ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    stage TEXT NOT NULL,
    busy INTEGER NOT NULL,
    has_story INTEGER NOT NULL DEFAULT 0,
    ended_at REAL,
    record TEXT NOT NULL,
    game TEXT
);
INSERT INTO "games" VALUES(900000000000000001,900000000000000002,900000000000000003,'lobby',1,0,NULL,'{"id":900000000000000001,"guild":900000000000000002,"channel":900000000000000003,"settings":{"languages":["en"],"pace":"quick","roles":["killer","accomplice","police","detective","medium","broker","merchant","villager","villager"]},"roster":{"salt":"salt","host":900000000000000005,"seats":[{"person":{"id":900000000000000005,"name":"GuestA","language":"en"},"was_held":true},{"person":{"id":900000000000000006,"name":"GuestB","language":"en"},"was_held":true},{"person":{"id":900000000000000007,"name":"GuestC","language":"en"},"was_held":true},{"person":{"id":900000000000000008,"name":"GuestD","language":"en"},"was_held":true}]},"timer":{"posted":true},"activity":{"at":1800000000.0,"host_at":1800000000.0},"outbox":{"live_post":[900000000000000004,0,false],"last_post":900000000000000004}}',NULL);
CREATE TABLE members (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
INSERT INTO "members" VALUES(900000000000000005,900000000000000001);
INSERT INTO "members" VALUES(900000000000000006,900000000000000001);
INSERT INTO "members" VALUES(900000000000000007,900000000000000001);
INSERT INTO "members" VALUES(900000000000000008,900000000000000001);
CREATE TABLE notes (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;
INSERT INTO "notes" VALUES('game time',1800000000);
CREATE TABLE profiles (user INTEGER PRIMARY KEY, language TEXT, dm_channel INTEGER);
CREATE TABLE results (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    role TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user, guild, role),
    FOREIGN KEY (user, guild) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;
CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    missing_for REAL NOT NULL
, application INTEGER);
INSERT INTO "servers" VALUES(900000000000000002,'{}',0.0,NULL);
CREATE TABLE standings (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) WITHOUT ROWID;
CREATE TABLE subscribers (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    pinged_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (channel, user)
) WITHOUT ROWID;
CREATE INDEX games_busy ON games (id, guild, channel, stage) WHERE busy;
CREATE INDEX games_by_guild ON games (guild, has_story, ended_at);
CREATE INDEX games_by_end ON games (ended_at);
CREATE INDEX members_by_game ON members (game);
CREATE INDEX subscribers_by_user ON subscribers (user);
CREATE INDEX standings_by_rank ON standings (guild, won DESC, played);
CREATE INDEX games_by_channel ON games (channel);
COMMIT;
