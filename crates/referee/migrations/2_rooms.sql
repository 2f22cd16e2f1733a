-- For each seat: its wins in the duels that this is a rematch of, and until when it counts as here.
ALTER TABLE sutja_duels ADD COLUMN first_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sutja_duels ADD COLUMN first_here_until BIGINT;
ALTER TABLE sutja_duels ADD COLUMN second_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE sutja_duels ADD COLUMN second_here_until BIGINT;
ALTER TABLE sutja_duels ADD COLUMN draws BIGINT NOT NULL DEFAULT 0;

CREATE TABLE sutja_rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- Grows with each change to a part. Its lock puts those changes in one order.
    version BIGINT NOT NULL,
    -- Milliseconds since 1970.
    changed BIGINT NOT NULL
);

CREATE TABLE sutja_room_parts (
    room TEXT NOT NULL REFERENCES sutja_rooms ON DELETE CASCADE,
    -- `head`, or `ROUND/SEAT` for a player's moves.
    name TEXT NOT NULL,
    -- The room's version when this was written. It is written only over the version that was read.
    version BIGINT NOT NULL,
    -- JSON.
    content TEXT NOT NULL,
    PRIMARY KEY (room, name)
);

CREATE INDEX sutja_room_news ON sutja_room_parts (room, version);
