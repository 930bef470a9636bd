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
INSERT INTO "events" VALUES(900000000000000001,0,1,0,1,'Dealt','{"role":"villager","items":["knife","dog"]}');
INSERT INTO "events" VALUES(900000000000000001,1,1,0,2,'Dealt','{"role":"detective","items":["axe","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,2,1,0,3,'Dealt','{"role":"villager","items":["machete","lock"]}');
INSERT INTO "events" VALUES(900000000000000001,3,1,0,4,'Dealt','{"role":"merchant","items":["machete","dog"]}');
INSERT INTO "events" VALUES(900000000000000001,4,1,0,5,'Dealt','{"role":"broker","items":["shield","lock"]}');
INSERT INTO "events" VALUES(900000000000000001,5,1,0,6,'Dealt','{"role":"killer","items":["crossbow","shield"]}');
INSERT INTO "events" VALUES(900000000000000001,6,1,0,7,'Dealt','{"role":"accomplice","items":["knife","dog"]}');
INSERT INTO "events" VALUES(900000000000000001,7,1,0,8,'Dealt','{"role":"medium","items":["knife","lock"]}');
INSERT INTO "events" VALUES(900000000000000001,8,1,0,9,'Dealt','{"role":"police","items":["pistol","shield","mirror"]}');
INSERT INTO "events" VALUES(900000000000000001,9,2,1,1,'Ordered','{"move":{"verb":"visit","house":6}}');
INSERT INTO "events" VALUES(900000000000000001,10,2,1,2,'Ordered','{"move":{"verb":"home","item":"shield"}}');
INSERT INTO "events" VALUES(900000000000000001,11,2,1,3,'Ordered','{"move":{"verb":"home","item":"lock"}}');
INSERT INTO "events" VALUES(900000000000000001,12,2,1,4,'Ordered','{"move":{"verb":"home","item":"dog"}}');
INSERT INTO "events" VALUES(900000000000000001,13,2,1,5,'Ordered','{"move":{"verb":"implant","item":"shield","house":7,"statement":{"saying":"saw","about":2,"where":7}}}');
INSERT INTO "events" VALUES(900000000000000001,14,2,1,6,'Ordered','{"move":{"verb":"attack","item":"crossbow","house":1}}');
INSERT INTO "events" VALUES(900000000000000001,15,2,1,7,'Ordered','{"move":{"verb":"attack","item":"knife","house":6}}');
INSERT INTO "events" VALUES(900000000000000001,16,2,1,7,'Ordered','{"move":{"verb":"boost","item":"dog"}}');
INSERT INTO "events" VALUES(900000000000000001,17,2,1,7,'Paid','{"item":"dog"}');
INSERT INTO "events" VALUES(900000000000000001,18,2,1,8,'Ordered','{"move":{"verb":"visit","house":7}}');
INSERT INTO "events" VALUES(900000000000000001,19,2,1,8,'Ordered','{"move":{"verb":"vision","item":"lock","target":7}}');
INSERT INTO "events" VALUES(900000000000000001,20,2,1,8,'Paid','{"item":"lock"}');
INSERT INTO "events" VALUES(900000000000000001,21,2,1,9,'Ordered','{"move":{"verb":"home","item":"mirror"}}');
INSERT INTO "events" VALUES(900000000000000001,22,2,1,8,'Foresaw','{"target":7,"omen":"no"}');
INSERT INTO "events" VALUES(900000000000000001,23,3,1,-1,'Astray','{"seat":1,"house":6,"turned_back":false}');
INSERT INTO "events" VALUES(900000000000000001,24,3,1,-1,'Walked','{"seat":1,"start":1,"house":7,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,25,3,1,-1,'Astray','{"seat":5,"house":7,"turned_back":false}');
INSERT INTO "events" VALUES(900000000000000001,26,3,1,-1,'Walked','{"seat":5,"start":5,"house":8,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,27,3,1,-1,'Astray','{"seat":6,"house":1,"turned_back":false}');
INSERT INTO "events" VALUES(900000000000000001,28,3,1,-1,'Walked','{"seat":6,"start":6,"house":2,"door":"open"}');
INSERT INTO "events" VALUES(900000000000000001,29,3,1,-1,'Blow','{"seat":6,"house":2,"item":"crossbow","target":2,"outcome":"wounded"}');
INSERT INTO "events" VALUES(900000000000000001,30,3,1,-1,'Astray','{"seat":7,"house":6,"turned_back":true}');
INSERT INTO "events" VALUES(900000000000000001,31,3,1,-1,'Astray','{"seat":8,"house":7,"turned_back":true}');
INSERT INTO "events" VALUES(900000000000000001,32,3,1,1,'Strayed','{"house":6}');
INSERT INTO "events" VALUES(900000000000000001,33,3,1,1,'Entered','{"house":7,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,34,3,1,2,'StayedHome','{}');
INSERT INTO "events" VALUES(900000000000000001,35,3,1,2,'Absorbed','{"item":"shield"}');
INSERT INTO "events" VALUES(900000000000000001,36,3,1,2,'WornOut','{"item":"shield"}');
INSERT INTO "events" VALUES(900000000000000001,37,3,1,2,'Survived','{"outcome":"wounded"}');
INSERT INTO "events" VALUES(900000000000000001,38,3,1,2,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,39,3,1,3,'StayedHome','{}');
INSERT INTO "events" VALUES(900000000000000001,40,3,1,3,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,41,3,1,4,'StayedHome','{}');
INSERT INTO "events" VALUES(900000000000000001,42,3,1,4,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,43,3,1,5,'Paid','{"item":"shield"}');
INSERT INTO "events" VALUES(900000000000000001,44,3,1,5,'Strayed','{"house":7}');
INSERT INTO "events" VALUES(900000000000000001,45,3,1,5,'Entered','{"house":8,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,46,3,1,5,'Implanted','{"house":8,"heard":true}');
INSERT INTO "events" VALUES(900000000000000001,47,3,1,6,'Strayed','{"house":1}');
INSERT INTO "events" VALUES(900000000000000001,48,3,1,6,'Entered','{"house":2,"householder_in":true}');
INSERT INTO "events" VALUES(900000000000000001,49,3,1,6,'Struck','{"house":2,"item":"crossbow","outcome":"wounded"}');
INSERT INTO "events" VALUES(900000000000000001,50,3,1,6,'WornOut','{"item":"crossbow"}');
INSERT INTO "events" VALUES(900000000000000001,51,3,1,7,'Strayed','{"house":6}');
INSERT INTO "events" VALUES(900000000000000001,52,3,1,7,'TurnedBack','{}');
INSERT INTO "events" VALUES(900000000000000001,53,3,1,7,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,54,3,1,8,'Strayed','{"house":7}');
INSERT INTO "events" VALUES(900000000000000001,55,3,1,8,'TurnedBack','{}');
INSERT INTO "events" VALUES(900000000000000001,56,3,1,8,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,57,3,1,9,'StayedHome','{}');
INSERT INTO "events" VALUES(900000000000000001,58,3,1,9,'Blinded','{"fog":true}');
INSERT INTO "events" VALUES(900000000000000001,59,3,1,1,'Drew','{"item":"machete"}');
INSERT INTO "events" VALUES(900000000000000001,60,3,1,2,'Drew','{"item":"axe"}');
INSERT INTO "events" VALUES(900000000000000001,61,3,1,3,'Drew','{"item":"dog"}');
INSERT INTO "events" VALUES(900000000000000001,62,3,1,4,'Drew','{"item":"mirror"}');
INSERT INTO "events" VALUES(900000000000000001,63,3,1,5,'Drew','{"item":"knife"}');
INSERT INTO "events" VALUES(900000000000000001,64,3,1,6,'Drew','{"item":"crossbow"}');
INSERT INTO "events" VALUES(900000000000000001,65,3,1,7,'Drew','{"item":"magnifier"}');
INSERT INTO "events" VALUES(900000000000000001,66,3,1,8,'Drew','{"item":"lock"}');
INSERT INTO "events" VALUES(900000000000000001,67,3,1,9,'Drew','{"item":"shield"}');
INSERT INTO "events" VALUES(900000000000000001,68,3,1,0,'Dawn','{"weather":"fog","died":[],"returned":[],"wanted":[],"footprints":[]}');
INSERT INTO "events" VALUES(900000000000000001,69,3,1,8,'LieOwed','{"statement":{"saying":"saw","about":2,"where":7}}');
INSERT INTO "events" VALUES(900000000000000001,70,3,1,-1,'LiePlanted','{"seat":5,"target":8,"statement":{"saying":"saw","about":2,"where":7}}');
INSERT INTO "events" VALUES(900000000000000001,71,3,1,0,'RollCalled','{"stories":[[1,[2],[],false],[2,[],[],false],[3,[],[],false],[4,[],[],false],[6,[],[],false],[9,[],[],false]],"silent":[5,7,8],"clashes":[]}');
INSERT INTO "events" VALUES(900000000000000001,72,3,1,0,'Stated','{"seat":1,"statement":{"saying":"was_in","about":7}}');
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
INSERT INTO "games" VALUES(900000000000000001,900000000000000002,900000000000000003,'playing',1,0,NULL,'{"id":900000000000000001,"guild":900000000000000002,"channel":900000000000000003,"settings":{"languages":["en"],"pace":"quick","roles":["killer","accomplice","police","detective","medium","broker","merchant","villager","villager"]},"roster":{"salt":"salt","host":900000000000000005,"seats":[{"person":{"id":900000000000000006,"name":"GuestB","language":"en"},"was_held":true,"touched":true},{},{},{},{"person":{"id":900000000000000005,"name":"GuestA","language":"en"},"was_held":true},{},{"person":{"id":900000000000000008,"name":"GuestD","language":"en"},"was_held":true},{"person":{"id":900000000000000007,"name":"GuestC","language":"en"},"was_held":true},{}]},"stage":"playing","timer":{"posted":true,"length":100,"deadline":1800000100.0,"news":1},"activity":{"at":1800000000.0,"night":1,"host_at":1800000000.0},"outbox":{"pushes":[{"nonce":"942fc93283568cb97a5e","seat":1,"kind":"panel"},{"nonce":"004c2313558fa58d5e1e","seat":5,"kind":"panel"},{"nonce":"74f1764dc573d098e3f2","seat":7,"kind":"panel"},{"nonce":"28a529f182702b14a30b","seat":8,"kind":"panel"}],"live_post":[900000000000000004,3,false],"last_post":900000000000000004}}','{"seed":309556252106585693373043256002254588408,"players":[{"seat":1,"role":"villager","hand":[["machete",2],["knife",1],["dog",3]],"said":[{"saying":"was_in","about":7}],"offer":{"verb":"offer","item":"machete","target":2}},{"seat":2,"role":"detective","hand":[["axe",3],["axe",3]],"dies_on":2},{"seat":3,"role":"villager","hand":[["machete",2],["dog",3],["lock",2]]},{"seat":4,"role":"merchant","hand":[["machete",2],["dog",3],["mirror",1]],"coins":1},{"seat":5,"role":"broker","hand":[["knife",1],["lock",2]]},{"seat":6,"role":"killer","hand":[["crossbow",1],["shield",1]]},{"seat":7,"role":"accomplice","hand":[["knife",1],["magnifier",null]]},{"seat":8,"role":"medium","hand":[["knife",1],["lock",2]]},{"seat":9,"role":"police","hand":[["pistol",6],["shield",1],["shield",1],["mirror",1]]}],"phase":"day","serial":3,"night":1,"quiet_dawns":1,"deck":["shield","lock","mirror","cross","task_list","elixir"],"discards":["dog","lock","shield","shield","crossbow"],"skies":["sunny","sunny","sunny","sunny","sunny","sunny","rain"],"weather":"fog","walks":[{"seat":1,"start":1,"house":7,"door":"open"},{"seat":5,"start":5,"house":8,"door":"open"},{"seat":6,"start":6,"house":2,"door":"open"}],"marks":[[2,"crossbow"]],"lies":[[5,8,{"saying":"saw","about":2,"where":7}]]}');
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
