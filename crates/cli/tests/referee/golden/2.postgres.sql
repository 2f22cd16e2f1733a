CREATE FUNCTION public.sutja_announce_duel() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('sutja_duels', NEW.id || ' ' || NEW.version);
    RETURN NULL;
END
$$;
CREATE FUNCTION public.sutja_announce_room() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM pg_notify('sutja_duels', NEW.id);
    RETURN NULL;
END
$$;
CREATE TABLE public.sutja_duels (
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
    rematch text,
    first_wins bigint DEFAULT 0 NOT NULL,
    first_here_until bigint,
    second_wins bigint DEFAULT 0 NOT NULL,
    second_here_until bigint,
    draws bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.sutja_migrations (
    version bigint NOT NULL
);
CREATE TABLE public.sutja_room_parts (
    room text NOT NULL,
    name text NOT NULL,
    version bigint NOT NULL,
    content text NOT NULL
);
CREATE TABLE public.sutja_rooms (
    id text NOT NULL,
    code text NOT NULL,
    version bigint NOT NULL,
    changed bigint NOT NULL
);
INSERT INTO public.sutja_duels VALUES ('246086e5651180fe2df14e44d4abaca0', 4, 1798709035954, 1798709035999, '{"digits":"1-9","length":4,"outs":"on","tries":10}', 'XKgUxLznQ_anbRHDfShwQh-Xv5ngelkIcaFWvqbZ2U8', '민지', '1234', '', 'mjawg4iIMQRmo9GaRmEli2EdBm2RjXdCgMZTBcwjGm4', '', '9876', '', 1, '2142d944124753357641110c8e1abc13', 0, NULL, 0, NULL, 0);
INSERT INTO public.sutja_duels VALUES ('2142d944124753357641110c8e1abc13', 1, 1798709035998, 1798709035998, '{"digits":"1-9","length":4,"outs":"on","tries":10}', 'mjawg4iIMQRmo9GaRmEli2EdBm2RjXdCgMZTBcwjGm4', '', NULL, '', 'XKgUxLznQ_anbRHDfShwQh-Xv5ngelkIcaFWvqbZ2U8', '민지', '2468', '', NULL, NULL, 0, NULL, 1, NULL, 0);
INSERT INTO public.sutja_migrations VALUES (1);
INSERT INTO public.sutja_migrations VALUES (2);
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', 'head', 23, '{"contest":{"game":"baseball","rules":{"digits":"0-9","leading-zero":"yes","length":3,"outs":"on","tries":10}},"planned_rounds":3,"seconds":86400,"own_nicknames":true,"language":"ko","host":"9kcRlFUnjbFT8WJfcoHR8NMYsIPZJsqVycK0xBsHbx8","locked":true,"players":[{"holder":"R35h_1H7fwj16UhzOLH4xG5bDewp3Fj1orRhO1i7WpU","nickname":"민수","joined":1798709036005,"removed":false},{"holder":"WLFMq2iogqBsknqZNNvdAsK8tnTx_LuoPQ66Bxjp8ko","nickname":"민수 (2)","joined":1798709036008,"removed":false},{"holder":"r8YkoX-8i712YsNUe9EWduKT0JlKWJQExsv2rQkT7Bs","nickname":"노랑 펭귄","joined":1798709036011,"removed":true},{"holder":"9kcRlFUnjbFT8WJfcoHR8NMYsIPZJsqVycK0xBsHbx8","nickname":"초록 다람쥐","joined":1798709036013,"removed":false}],"rounds":[{"deal":"012","typed":true,"started":1798709036016,"bell":1798709036030},{"deal":"160","typed":false,"started":1798709036032,"bell":1798709036045}]}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '1/0', 9, '{"moves":"210,345,012","moved":1798709036022}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '1/1', 11, '{"moves":"345,012","moved":1798709036026}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '1/2', 12, '{"moves":"012","moved":1798709036028}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '2/0', 17, '{"moves":"210,345,012","moved":1798709036037}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '2/1', 19, '{"moves":"345,012","moved":1798709036040}');
INSERT INTO public.sutja_room_parts VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '2/2', 20, '{"moves":"012","moved":1798709036042}');
INSERT INTO public.sutja_room_parts VALUES ('794a2dd02da7cd166fd19e8370d8f492', 'head', 42, '{"contest":{"game":"2048","rules":{"size":5}},"planned_rounds":1,"seconds":180,"own_nicknames":false,"language":"en","host":"qKDxMqjfpGhqmjI0OoYkuTeG5Vo4Bmh7dIdYy6gZqOw","locked":true,"players":[{"holder":"dEGpsFZ0tf-rDCXU8QzAz1HuAPwsYmOT5OHDGZuvyvc","nickname":"Pink Bear","joined":1798709036053,"removed":false},{"holder":"Mdq2U4RJys0bzr_Pb1ICiIF-rbdJ0byL03xYgoZJInY","nickname":"Sky Rabbit","joined":1798709036055,"removed":false},{"holder":"XG1KUYm0wrCnvhOYIri9Cy5LWPKbR24LTWF0TAAhKJc","nickname":"Lime Lion","joined":1798709036057,"removed":true},{"holder":"qKDxMqjfpGhqmjI0OoYkuTeG5Vo4Bmh7dIdYy6gZqOw","nickname":"Golden Otter","joined":1798709036060,"removed":false}],"rounds":[{"deal":"efc92873a9f821d7","typed":false,"started":1798709036062,"bell":1798709036120}]}');
INSERT INTO public.sutja_room_parts VALUES ('794a2dd02da7cd166fd19e8370d8f492', '1/0', 20, '{"moves":"LDRULDRULDRULD","moved":1798709036086}');
INSERT INTO public.sutja_room_parts VALUES ('794a2dd02da7cd166fd19e8370d8f492', '1/1', 31, '{"moves":"ULDRULDRULD","moved":1798709036105}');
INSERT INTO public.sutja_room_parts VALUES ('794a2dd02da7cd166fd19e8370d8f492', '1/2', 39, '{"moves":"RULDRULD","moved":1798709036118}');
INSERT INTO public.sutja_rooms VALUES ('6157f36d884cdfe7c839dc6a3f09f044', '422483', 23, 1798709036049);
INSERT INTO public.sutja_rooms VALUES ('794a2dd02da7cd166fd19e8370d8f492', '877269', 42, 1798709036124);
ALTER TABLE ONLY public.sutja_duels
    ADD CONSTRAINT sutja_duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sutja_migrations
    ADD CONSTRAINT sutja_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.sutja_room_parts
    ADD CONSTRAINT sutja_room_parts_pkey PRIMARY KEY (room, name);
ALTER TABLE ONLY public.sutja_rooms
    ADD CONSTRAINT sutja_rooms_code_key UNIQUE (code);
ALTER TABLE ONLY public.sutja_rooms
    ADD CONSTRAINT sutja_rooms_pkey PRIMARY KEY (id);
CREATE INDEX sutja_room_news ON public.sutja_room_parts USING btree (room, version);
CREATE TRIGGER announce AFTER UPDATE ON public.sutja_duels FOR EACH ROW EXECUTE FUNCTION public.sutja_announce_duel();
CREATE TRIGGER announce AFTER UPDATE ON public.sutja_rooms FOR EACH ROW EXECUTE FUNCTION public.sutja_announce_room();
ALTER TABLE ONLY public.sutja_room_parts
    ADD CONSTRAINT sutja_room_parts_room_fkey FOREIGN KEY (room) REFERENCES public.sutja_rooms(id) ON DELETE CASCADE;
