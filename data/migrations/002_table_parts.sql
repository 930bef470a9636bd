-- A table's state is grouped into parts, and some of its fields are renamed. A damaged row is left as it is.
-- The replacements cannot touch a player's text, in which every quotation mark is escaped.
UPDATE games SET record = replace(replace(replace(replace(replace(record,
    '"shape":"card"', '"kind":"main"'),
    '"shape":', '"kind":'),
    '"errand":', '"kind":'),
    '"stirs":', '"notices_caused":'),
    '"announced":', '"posted":')
WHERE json_valid(record);

-- A patch leaves out what is null, so a field that was at its default stays absent.
UPDATE games SET record = json_patch(
    json_remove(record,
        '$.salt', '$.host', '$.seats', '$.waiting', '$.shown_out', '$.forgotten',
        '$.hourglass', '$.lost', '$.paused', '$.impatient', '$.blocked',
        '$.touched_at', '$.touched_night', '$.host_seen_at', '$.whispers', '$.free_lies',
        '$.posts', '$.pushes', '$.card', '$.last_post'),
    json_object(
        'roster', json_object(
            'salt', json_extract(record, '$.salt'),
            'host', json_extract(record, '$.host'),
            'seats', json_extract(record, '$.seats'),
            'waiting', json_extract(record, '$.waiting'),
            'shown_out', json_extract(record, '$.shown_out'),
            'forgotten', json_extract(record, '$.forgotten')),
        'timer', json_set(coalesce(json_extract(record, '$.hourglass'), '{}'),
            '$.lost', json_extract(record, '$.lost')),
        'hold', json_object(
            'paused', json_extract(record, '$.paused'),
            'impatient', json_extract(record, '$.impatient'),
            'blocked', json_extract(record, '$.blocked')),
        'activity', json_object(
            'at', json_extract(record, '$.touched_at'),
            'night', json_extract(record, '$.touched_night'),
            'host_at', json_extract(record, '$.host_seen_at')),
        'words', json_object(
            'whispers', json_extract(record, '$.whispers'),
            'free_lies', json_extract(record, '$.free_lies')),
        'outbox', json_object(
            'posts', json_extract(record, '$.posts'),
            'pushes', json_extract(record, '$.pushes'),
            'live_post', json_extract(record, '$.card'),
            'last_post', json_extract(record, '$.last_post'))))
WHERE json_valid(record);

-- A server's absence is counted in seconds for which its own bot ran without it, not by the date.
ALTER TABLE servers RENAME COLUMN seen_at TO missing_for;
ALTER TABLE servers ADD COLUMN application INTEGER;
UPDATE servers SET missing_for = 0;

-- Games are ordered and dated by Discord's ids. None ended before the time in its own.
DROP INDEX games_by_channel;
CREATE INDEX games_by_channel ON games (channel);
UPDATE games SET ended_at = max(ended_at, (id >> 22) / 1000 + 1420070400);

-- A lobby in a DM that its owner left names nobody, so forgetting them could not find it.
DELETE FROM games WHERE guild IS NULL AND id NOT IN (SELECT game FROM members);

-- Tracebacks, which may tell of a role, so they are shown only once their game is over.
CREATE TABLE faults (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    traceback TEXT NOT NULL,
    PRIMARY KEY (game, traceback)
);

-- In practice a dead player may always pass on and watch.
UPDATE games SET game = json_patch(game, '{"rules":{"ghosts_watch":true}}')
WHERE CASE WHEN json_valid(record) AND json_valid(game) THEN json_extract(record, '$.practice') END;
