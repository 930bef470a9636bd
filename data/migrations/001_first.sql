CREATE TABLE notes (name TEXT PRIMARY KEY, value NOT NULL) WITHOUT ROWID;

CREATE TABLE servers (
    guild INTEGER PRIMARY KEY,
    settings TEXT NOT NULL DEFAULT '{}',
    seen_at REAL NOT NULL
);

-- A row for each lobby and game. `record` and `game` are JSON; `busy` means open, or still owing a post.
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
CREATE INDEX games_busy ON games (id, guild, channel, stage) WHERE busy;
CREATE INDEX games_by_guild ON games (guild, has_story, ended_at);
CREATE INDEX games_by_channel ON games (channel, has_story, ended_at);
CREATE INDEX games_by_end ON games (ended_at);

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

-- Who is named in which game, so that a person can be forgotten.
CREATE TABLE members (
    user INTEGER NOT NULL,
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (user, game)
) WITHOUT ROWID;
CREATE INDEX members_by_game ON members (game);

CREATE TABLE profiles (user INTEGER PRIMARY KEY, language TEXT, dm_channel INTEGER);

CREATE TABLE subscribers (
    channel INTEGER NOT NULL,
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    pinged_at REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (channel, user)
) WITHOUT ROWID;
CREATE INDEX subscribers_by_user ON subscribers (user);

-- Statistics are running totals, so they outlive the stories and cost the same after any number of games.
CREATE TABLE standings (
    guild INTEGER NOT NULL REFERENCES servers ON DELETE CASCADE,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) WITHOUT ROWID;
CREATE INDEX standings_by_rank ON standings (guild, won DESC, played);

CREATE TABLE results (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    role TEXT NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (user, guild, role),
    FOREIGN KEY (user, guild) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE achievements (
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user, guild, name),
    FOREIGN KEY (user, guild) REFERENCES standings ON DELETE CASCADE
) WITHOUT ROWID;
