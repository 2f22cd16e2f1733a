CREATE FUNCTION public.announce_duel() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('duels', NEW.id || ' ' || NEW.version);
    RETURN NULL;
END
$$;
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.duels (
    id text NOT NULL,
    version bigint NOT NULL,
    created bigint NOT NULL,
    changed bigint NOT NULL,
    rules text NOT NULL,
    first_holder text,
    first_nickname text NOT NULL,
    first_secret text,
    first_guesses text NOT NULL,
    second_holder text,
    second_nickname text NOT NULL,
    second_secret text,
    second_guesses text NOT NULL,
    resigned bigint,
    rematch text
);
INSERT INTO public._sqlx_migrations VALUES (1, '', '2026-12-27 12:46:46.381851+00', true, '\xc869f386a010ec72ca8d5a36215dba0e86a1d0f332f455dc127a130ff259ecad5b9d3121ffb77a69c7a51b4db1acc4a3', 7877347);
INSERT INTO public.duels VALUES ('40671ecdd19c88a325e1872d2b67639d', 1, 1798211337778, 1798211337778, '{"digits":"0-9","leading-zero":"yes","length":3,"outs":"off","tries":7}', 'HD72Pe-rWuvy2x6JhgtrSjYtfegMm0q_Gmjz9jiu6pw', '', '012', '', NULL, '', NULL, '', NULL, NULL);
INSERT INTO public.duels VALUES ('449b7bae98d18e72fe0a1c3de89c963e', 7, 1798211337792, 1798211337802, '{"digits":"1-9","length":4,"outs":"on","tries":10}', 'QvgnH1LzieLkbs5csYs88h0wxKgBXAEEJ1uml9whE3c', '선공', '1234', '5678,9867', 'iPuSOB2AJ0F8xUkQ5eP-W828_nZSmqxsTF0tBoECi_I', 'Second', '9876', '1243', 1, '9b2a1acfede417415b6835eea5b32f44');
INSERT INTO public.duels VALUES ('9b2a1acfede417415b6835eea5b32f44', 1, 1798211337802, 1798211337802, '{"digits":"1-9","length":4,"outs":"on","tries":10}', 'iPuSOB2AJ0F8xUkQ5eP-W828_nZSmqxsTF0tBoECi_I', 'Second', NULL, '', 'QvgnH1LzieLkbs5csYs88h0wxKgBXAEEJ1uml9whE3c', '선공', '2468', '', NULL, NULL);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (id);
CREATE TRIGGER announce AFTER UPDATE ON public.duels FOR EACH ROW EXECUTE FUNCTION public.announce_duel();
