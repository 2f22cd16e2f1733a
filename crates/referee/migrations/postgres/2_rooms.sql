-- With no version in it, the announcements of one commit become one.
CREATE FUNCTION sutja_announce_room() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('sutja_duels', NEW.id);
    RETURN NULL;
END
$$;

CREATE TRIGGER announce AFTER UPDATE ON sutja_rooms FOR EACH ROW EXECUTE FUNCTION sutja_announce_room();
