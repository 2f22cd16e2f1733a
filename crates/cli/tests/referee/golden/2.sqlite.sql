PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE sutja_migrations (version BIGINT PRIMARY KEY);
INSERT INTO sutja_migrations VALUES(1);
INSERT INTO sutja_migrations VALUES(2);
CREATE TABLE sutja_duels (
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
, first_wins BIGINT NOT NULL DEFAULT 0, first_here_until BIGINT, second_wins BIGINT NOT NULL DEFAULT 0, second_here_until BIGINT, draws BIGINT NOT NULL DEFAULT 0);
INSERT INTO sutja_duels VALUES('246086e5651180fe2df14e44d4abaca0',4,1798709035954,1798709035999,'{"digits":"1-9","length":4,"outs":"on","tries":10}','XKgUxLznQ_anbRHDfShwQh-Xv5ngelkIcaFWvqbZ2U8','민지','1234','','mjawg4iIMQRmo9GaRmEli2EdBm2RjXdCgMZTBcwjGm4','','9876','',1,'2142d944124753357641110c8e1abc13',0,NULL,0,NULL,0);
INSERT INTO sutja_duels VALUES('2142d944124753357641110c8e1abc13',1,1798709035998,1798709035998,'{"digits":"1-9","length":4,"outs":"on","tries":10}','mjawg4iIMQRmo9GaRmEli2EdBm2RjXdCgMZTBcwjGm4','',NULL,'','XKgUxLznQ_anbRHDfShwQh-Xv5ngelkIcaFWvqbZ2U8','민지','2468','',NULL,NULL,0,NULL,1,NULL,0);
CREATE TABLE sutja_rooms (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    -- Grows with each change to a part. Its lock puts those changes in one order.
    version BIGINT NOT NULL,
    -- Milliseconds since 1970.
    changed BIGINT NOT NULL
);
INSERT INTO sutja_rooms VALUES('6157f36d884cdfe7c839dc6a3f09f044','422483',23,1798709036049);
INSERT INTO sutja_rooms VALUES('794a2dd02da7cd166fd19e8370d8f492','877269',42,1798709036124);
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
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','head',23,'{"contest":{"game":"baseball","rules":{"digits":"0-9","leading-zero":"yes","length":3,"outs":"on","tries":10}},"planned_rounds":3,"seconds":86400,"own_nicknames":true,"language":"ko","host":"9kcRlFUnjbFT8WJfcoHR8NMYsIPZJsqVycK0xBsHbx8","locked":true,"players":[{"holder":"R35h_1H7fwj16UhzOLH4xG5bDewp3Fj1orRhO1i7WpU","nickname":"민수","joined":1798709036005,"removed":false},{"holder":"WLFMq2iogqBsknqZNNvdAsK8tnTx_LuoPQ66Bxjp8ko","nickname":"민수 (2)","joined":1798709036008,"removed":false},{"holder":"r8YkoX-8i712YsNUe9EWduKT0JlKWJQExsv2rQkT7Bs","nickname":"노랑 펭귄","joined":1798709036011,"removed":true},{"holder":"9kcRlFUnjbFT8WJfcoHR8NMYsIPZJsqVycK0xBsHbx8","nickname":"초록 다람쥐","joined":1798709036013,"removed":false}],"rounds":[{"deal":"012","typed":true,"started":1798709036016,"bell":1798709036030},{"deal":"160","typed":false,"started":1798709036032,"bell":1798709036045}]}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','1/0',9,'{"moves":"210,345,012","moved":1798709036022}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','1/1',11,'{"moves":"345,012","moved":1798709036026}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','1/2',12,'{"moves":"012","moved":1798709036028}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','2/0',17,'{"moves":"210,345,012","moved":1798709036037}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','2/1',19,'{"moves":"345,012","moved":1798709036040}');
INSERT INTO sutja_room_parts VALUES('6157f36d884cdfe7c839dc6a3f09f044','2/2',20,'{"moves":"012","moved":1798709036042}');
INSERT INTO sutja_room_parts VALUES('794a2dd02da7cd166fd19e8370d8f492','head',42,'{"contest":{"game":"2048","rules":{"size":5}},"planned_rounds":1,"seconds":180,"own_nicknames":false,"language":"en","host":"qKDxMqjfpGhqmjI0OoYkuTeG5Vo4Bmh7dIdYy6gZqOw","locked":true,"players":[{"holder":"dEGpsFZ0tf-rDCXU8QzAz1HuAPwsYmOT5OHDGZuvyvc","nickname":"Pink Bear","joined":1798709036053,"removed":false},{"holder":"Mdq2U4RJys0bzr_Pb1ICiIF-rbdJ0byL03xYgoZJInY","nickname":"Sky Rabbit","joined":1798709036055,"removed":false},{"holder":"XG1KUYm0wrCnvhOYIri9Cy5LWPKbR24LTWF0TAAhKJc","nickname":"Lime Lion","joined":1798709036057,"removed":true},{"holder":"qKDxMqjfpGhqmjI0OoYkuTeG5Vo4Bmh7dIdYy6gZqOw","nickname":"Golden Otter","joined":1798709036060,"removed":false}],"rounds":[{"deal":"efc92873a9f821d7","typed":false,"started":1798709036062,"bell":1798709036120}]}');
INSERT INTO sutja_room_parts VALUES('794a2dd02da7cd166fd19e8370d8f492','1/0',20,'{"moves":"LDRULDRULDRULD","moved":1798709036086}');
INSERT INTO sutja_room_parts VALUES('794a2dd02da7cd166fd19e8370d8f492','1/1',31,'{"moves":"ULDRULDRULD","moved":1798709036105}');
INSERT INTO sutja_room_parts VALUES('794a2dd02da7cd166fd19e8370d8f492','1/2',39,'{"moves":"RULDRULD","moved":1798709036118}');
CREATE INDEX sutja_room_news ON sutja_room_parts (room, version);
COMMIT;
