CREATE TABLE IF NOT EXISTS sutja_duels (
    id TEXT PRIMARY KEY,
    -- Grows by one with each change, which is written only over the version that it read.
    version BIGINT NOT NULL,
    -- Milliseconds since 1970.
    created BIGINT NOT NULL,
    changed BIGINT NOT NULL,
    -- JSON, as in the API.
    rules TEXT NOT NULL,
    -- For each seat: its token's SHA-256, and its guesses with commas between them.
    first_holder TEXT,
    first_nickname TEXT NOT NULL,
    first_secret TEXT,
    first_guesses TEXT NOT NULL,
    second_holder TEXT,
    second_nickname TEXT NOT NULL,
    second_secret TEXT,
    second_guesses TEXT NOT NULL,
    -- The seat, 0 or 1.
    resigned BIGINT,
    rematch TEXT
);

-- Wakes the other instances when, and only if, the change commits.
CREATE FUNCTION sutja_announce_duel() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('sutja_duels', NEW.id || ' ' || NEW.version);
    RETURN NULL;
END
$$;

CREATE TRIGGER announce AFTER UPDATE ON sutja_duels FOR EACH ROW EXECUTE FUNCTION sutja_announce_duel();
