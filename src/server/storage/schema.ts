/** Each script takes the database from the version before it to its own. A released one never changes. */
export const MIGRATIONS: readonly string[] = [
  `
  -- One row. Every write takes the next serial, so a copy asks only for what is new to it.
  CREATE TABLE school (
    id TEXT NOT NULL,
    epoch TEXT NOT NULL,
    serial INTEGER NOT NULL,
    owes_vacuum INTEGER NOT NULL
  );
  INSERT INTO school VALUES (hex(randomblob(8)), hex(randomblob(8)), 0, 0);

  CREATE TABLE teachers (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password TEXT NOT NULL
  );
  CREATE TABLE sessions (hash TEXT PRIMARY KEY, teacher TEXT NOT NULL, ends_at INTEGER NOT NULL);
  -- With a teacher, it sets that teacher's password anew.
  CREATE TABLE invitations (
    hash TEXT PRIMARY KEY,
    teacher TEXT,
    name TEXT NOT NULL,
    ends_at INTEGER NOT NULL
  );

  -- A scope is a class's id, or @ and a teacher's id for what is theirs alone.
  CREATE TABLE members (
    teacher TEXT NOT NULL,
    scope TEXT NOT NULL,
    role TEXT NOT NULL CHECK (role IN ('owner', 'colleague', 'former')),
    serial INTEGER NOT NULL,
    PRIMARY KEY (teacher, scope)
  );
  CREATE INDEX members_by_scope ON members (scope);

  -- A card has a number. A pass for one live lesson has a room and a tablet.
  CREATE TABLE passes (
    hash TEXT PRIMARY KEY,
    pupil TEXT NOT NULL,
    card INTEGER,
    room TEXT,
    tablet TEXT,
    ends_at INTEGER
  );
  CREATE INDEX passes_by_pupil ON passes (pupil);
  CREATE INDEX passes_by_room ON passes (room) WHERE room IS NOT NULL;

  -- The text is a record of version 1 as JSON. Without it, the row says that the record has left this scope or pupil.
  CREATE TABLE records (
    serial INTEGER PRIMARY KEY,
    scope TEXT NOT NULL,
    pupil TEXT NOT NULL,
    key TEXT NOT NULL,
    is_unjudged INTEGER NOT NULL,
    letters INTEGER NOT NULL,
    assignment TEXT,
    solved INTEGER NOT NULL,
    text TEXT,
    UNIQUE (key, scope, pupil)
  );
  CREATE INDEX records_by_scope ON records (scope);
  -- It has the letters too, so that the size of a pupil's work is known without reading it.
  CREATE INDEX records_by_pupil ON records (pupil, scope, serial, letters);
  CREATE INDEX sittings ON records (assignment, pupil) WHERE assignment NOT NULL;
  CREATE INDEX records_with_solves ON records (scope, solved) WHERE solved > 0;
  CREATE INDEX records_to_judge ON records (is_unjudged) WHERE is_unjudged = 1;
  `,
];
