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
INSERT INTO "events" VALUES(900000000000000001,0,1,0,1,'Dealt','{"role":"villager","items":["axe","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,1,1,0,2,'Dealt','{"role":"medium","items":["lock","mirror"]}');
INSERT INTO "events" VALUES(900000000000000001,2,1,0,3,'Dealt','{"role":"broker","items":["machete","lock"]}');
INSERT INTO "events" VALUES(900000000000000001,3,1,0,4,'Dealt','{"role":"merchant","items":["machete","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,4,1,0,5,'Dealt','{"role":"detective","items":["dog","mirror"]}');
INSERT INTO "events" VALUES(900000000000000001,5,1,0,6,'Dealt','{"role":"villager","items":["shield","dog"]}');
INSERT INTO "events" VALUES(900000000000000001,6,1,0,7,'Dealt','{"role":"police","items":["pistol","crossbow","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,7,1,0,8,'Dealt','{"role":"killer","items":["knife","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,8,1,0,9,'Dealt','{"role":"accomplice","items":["axe","dog"]}');
INSERT INTO "events" VALUES(900000000000000001,9,2,1,1,'Ordered','{"move":{"verb":"visit","house":5}}');
INSERT INTO "events" VALUES(900000000000000001,10,2,1,2,'Ordered','{"move":{"verb":"visit","house":1}}');
INSERT INTO "events" VALUES(900000000000000001,11,2,1,3,'Ordered','{"move":{"verb":"implant","item":"machete","house":7,"statement":{"saying":"was_out","about":7}}}');
INSERT INTO "events" VALUES(900000000000000001,12,2,1,4,'Ordered','{"move":{"verb":"attack","item":"machete","house":8}}');
INSERT INTO "events" VALUES(900000000000000001,13,2,1,5,'Ordered','{"move":{"verb":"home","item":"mirror"}}');
INSERT INTO "events" VALUES(900000000000000001,14,2,1,6,'Ordered','{"move":{"verb":"visit","house":5}}');
INSERT INTO "events" VALUES(900000000000000001,15,2,1,7,'Ordered','{"move":{"verb":"attack","item":"crossbow","house":8}}');
INSERT INTO "events" VALUES(900000000000000001,16,2,1,8,'Ordered','{"move":{"verb":"attack","item":"knife","house":1}}');
INSERT INTO "events" VALUES(900000000000000001,17,2,1,9,'Ordered','{"move":{"verb":"attack","item":"axe","house":7}}');
INSERT INTO "events" VALUES(900000000000000001,18,2,1,9,'Ordered','{"move":{"verb":"boost","item":"dog"}}');
INSERT INTO "events" VALUES(900000000000000001,19,2,1,9,'Paid','{"item":"dog"}');
INSERT INTO "events" VALUES(900000000000000001,20,3,1,-1,'Walked','{"seat":1,"start":1,"house":5,"door":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,21,3,1,-1,'Walked','{"seat":2,"start":2,"house":1,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,22,3,1,-1,'Walked','{"seat":3,"start":3,"house":7,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,23,3,1,-1,'Walked','{"seat":4,"start":4,"house":8,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,24,3,1,8,'Died','{"cause":"attack","item":"machete","house":8,"fate":"forestalled"}');
INSERT INTO "events" VALUES(900000000000000001,25,3,1,-1,'Blow','{"seat":4,"house":8,"item":"machete","target":8,"outcome":"killed"}');
INSERT INTO "events" VALUES(900000000000000001,26,3,1,-1,'Walked','{"seat":6,"start":6,"house":5,"door":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,27,3,1,-1,'Blow','{"seat":7,"house":8,"item":"crossbow","target":4,"outcome":"wounded"}');
INSERT INTO "events" VALUES(900000000000000001,28,3,1,-1,'Unplayed','{"seat":8,"move":{"verb":"attack","item":"knife","house":1},"replaced":false}');
INSERT INTO "events" VALUES(900000000000000001,29,3,1,-1,'Walked','{"seat":9,"start":9,"house":7,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,30,3,1,7,'Died','{"cause":"attack","item":"axe","house":7,"fate":"carried_out"}');
INSERT INTO "events" VALUES(900000000000000001,31,3,1,-1,'Blow','{"seat":9,"house":7,"item":"axe","target":7,"outcome":"killed"}');
INSERT INTO "events" VALUES(900000000000000001,32,3,1,1,'Trapped','{"house":5,"nights":1}');
INSERT INTO "events" VALUES(900000000000000001,33,3,1,2,'Entered','{"house":1,"householder_in":false}');
INSERT INTO "events" VALUES(900000000000000001,34,3,1,3,'Paid','{"item":"machete"}');
INSERT INTO "events" VALUES(900000000000000001,35,3,1,3,'Entered','{"house":7,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,36,3,1,3,'Implanted','{"house":7,"heard":true}');
INSERT INTO "events" VALUES(900000000000000001,37,3,1,4,'Entered','{"house":8,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,38,3,1,4,'Struck','{"house":8,"item":"machete","outcome":"killed"}');
INSERT INTO "events" VALUES(900000000000000001,39,3,1,4,'Survived','{"outcome":"wounded"}');
INSERT INTO "events" VALUES(900000000000000001,40,3,1,5,'StayedHome','{}');
INSERT INTO "events" VALUES(900000000000000001,41,3,1,5,'Defended','{"item":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,42,3,1,5,'WornOut','{"item":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,43,3,1,5,'Blinded','{"fog":false}');
INSERT INTO "events" VALUES(900000000000000001,44,3,1,6,'Trapped','{"house":5,"nights":1}');
INSERT INTO "events" VALUES(900000000000000001,45,3,1,9,'Entered','{"house":7,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,46,3,1,9,'Struck','{"house":7,"item":"axe","outcome":"killed"}');
INSERT INTO "events" VALUES(900000000000000001,47,3,1,9,'Inherited','{"items":["knife","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,48,3,1,1,'Drew','{"item":"elixir"}');
INSERT INTO "events" VALUES(900000000000000001,49,3,1,2,'Drew','{"item":"knife"}');
INSERT INTO "events" VALUES(900000000000000001,50,3,1,3,'Drew','{"item":"dog"}');
INSERT INTO "events" VALUES(900000000000000001,51,3,1,4,'Drew','{"item":"magnifier"}');
INSERT INTO "events" VALUES(900000000000000001,52,3,1,5,'Drew','{"item":"crossbow"}');
INSERT INTO "events" VALUES(900000000000000001,53,3,1,6,'Drew','{"item":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,54,3,1,9,'Drew','{"item":"lock"}');
INSERT INTO "events" VALUES(900000000000000001,55,3,1,0,'Dawn','{"weather":"sunny","died":[7,8],"returned":[],"wanted":[],"footprints":[]}');
INSERT INTO "events" VALUES(900000000000000001,56,3,1,0,'RollCalled','{"stories":[[1,[5],[],false],[2,[1],[],false],[3,[4],[],false],[5,[],[],false],[9,[],[],false]],"silent":[4,6],"clashes":[]}');
INSERT INTO "events" VALUES(900000000000000001,57,3,1,0,'Stated','{"seat":3,"statement":{"saying":"trust","about":5}}');
INSERT INTO "events" VALUES(900000000000000001,58,3,1,0,'Stated','{"seat":4,"statement":{"saying":"saw","about":6,"where":9}}');
INSERT INTO "events" VALUES(900000000000000001,59,3,1,0,'Claimed','{"seat":4,"role":"arsonist"}');
INSERT INTO "events" VALUES(900000000000000001,60,3,1,0,'Stated','{"seat":6,"statement":{"saying":"trust","about":9}}');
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
INSERT INTO "games" VALUES(900000000000000001,900000000000000002,900000000000000003,'playing',1,0,NULL,'{"id":900000000000000001,"guild":900000000000000002,"channel":900000000000000003,"settings":{"languages":["en"],"pace":"quick","roles":["killer","accomplice","police","detective","medium","broker","merchant","villager","villager"]},"roster":{"salt":"salt","host":900000000000000005,"seats":[{},{},{"person":{"id":900000000000000006,"name":"GuestB","language":"en"},"was_held":true},{"person":{"id":900000000000000008,"name":"GuestD","language":"en"},"was_held":true},{},{"person":{"id":900000000000000007,"name":"GuestC","language":"en"},"was_held":true},{"person":{"id":900000000000000005,"name":"GuestA","language":"en"},"was_held":true},{},{}]},"stage":"playing","timer":{"posted":true,"length":30,"deadline":1800000030.0,"news":6},"activity":{"at":1800000000.0,"night":1,"host_at":1800000000.0},"outbox":{"live_post":[900000000000000004,4,false],"last_post":900000000000000004}}','{"seed":198514621428734652516975736424834907527,"players":[{"seat":1,"role":"villager","hand":[["axe",3],["shield",1],["elixir",1]],"trapped":1,"ballot":4},{"seat":2,"role":"medium","hand":[["knife",1],["lock",2],["mirror",1]],"ballot":4},{"seat":3,"role":"broker","hand":[["dog",3],["lock",2]],"said":[{"saying":"trust","about":5}]},{"seat":4,"role":"merchant","hand":[["machete",1],["shield",1],["magnifier",null]],"claim":"arsonist","dies_on":2,"coins":1,"said":[{"saying":"saw","about":6,"where":9}]},{"seat":5,"role":"detective","hand":[["crossbow",1],["dog",3]],"ballot":4},{"seat":6,"role":"villager","hand":[["shield",1],["dog",3],["mirror",1]],"trapped":1,"said":[{"saying":"trust","about":9}]},{"seat":7,"role":"police","alive":false},{"seat":8,"role":"killer","alive":false},{"seat":9,"role":"accomplice","hand":[["axe",2],["knife",1],["shield",1],["lock",2]],"ballot":4}],"phase":"vote","serial":4,"night":1,"deck":["lock","knife","machete","lock","shield","task_list","cross","knife"],"discards":["dog","machete","crossbow","mirror","pistol","shield"],"skies":["fog","sunny","sunny","sunny","sunny","sunny","rain"],"walks":[{"seat":1,"start":1,"house":5,"door":"mirror"},{"seat":2,"start":2,"house":1,"door":"open"},{"seat":3,"start":3,"house":7,"door":"open"},{"seat":4,"start":4,"house":8,"door":"open"},{"seat":6,"start":6,"house":5,"door":"mirror"},{"seat":9,"start":9,"house":7,"door":"open"}],"marks":[[8,"machete"],[8,"crossbow"],[7,"axe"]],"candidates":[1,2,3,4,5,6,9]}');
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
