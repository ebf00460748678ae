import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { pupilsOf } from '../../core/school/classes';
import { ANA, BEN, DAY, RIGHT, workOn } from '../../testing/school';
import { Client, newFolder, startSchool, startServer } from '../../testing/server';
import { copyTo, keepDatedBackups } from './backups';
import { Database } from './database';
import { restore } from './restore';
import { MIGRATIONS } from './schema';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const namesIn = (db) => db.all('SELECT name FROM teachers').map(({ name }) => name);
const addName = (db, name) => db.run("INSERT INTO teachers VALUES (?1, ?1, ?1, '')", name);

describe('the schema', () => {
  function stored() {
    const folder = newFolder();
    addName(folder.database(), 'Rita');
    folder.close();
    return folder.file;
  }
  const RENAME = "UPDATE teachers SET name = name || '!'";

  test('is brought up to date once, with what is stored', () => {
    const file = stored();
    for (const _ of [1, 2]) {
      const db = new Database(file, 0, [...MIGRATIONS, RENAME]);
      expect(namesIn(db)).toEqual(['Rita!']);
      db.close();
    }
    expect(() => new Database(file)).toThrow('is from a newer Dama');
  });

  test('stays as it was when a migration fails', () => {
    const file = stored();
    expect(() => new Database(file, 0, [...MIGRATIONS, RENAME, 'DROP TABLE missing'])).toThrow(
      'missing',
    );
    expect(namesIn(new Database(file))).toEqual(['Rita']);
  });
});

test('of writes that come together, one that throws is undone alone', async () => {
  const db = newFolder().database();
  const writes = ['Rita', 'Eve', 'Rui'].map((name) =>
    db.write(() => {
      addName(db, name);
      if (name === 'Eve') addName(db, name);
    }),
  );
  expect((await Promise.allSettled(writes)).map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
  ]);
  expect(namesIn(db)).toEqual(['Rita', 'Rui']);
});

test('a write waits for another process, and reading goes on meanwhile', async () => {
  const folder = newFolder();
  const [db, other] = [folder.database(), new Database(folder.file)];
  other.exec('BEGIN IMMEDIATE');
  const writing = db.write(() => addName(db, 'Rita'));
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect(namesIn(db)).toEqual([]);
  other.exec('COMMIT');
  await writing;
  expect(namesIn(other)).toEqual(['Rita']);
});

test('a full disk confirms nothing that it has not kept, and takes the rest once there is room', async () => {
  const { rita, ana, folder } = await startSchool();
  vi.spyOn(console, 'error').mockReturnValue();
  const db = folder.database();
  db.exec(`PRAGMA max_page_count = ${db.all('PRAGMA page_count')[0].page_count + 2}`);
  let count = 0;
  const work = async () => {
    for (; count < 500; await ana.sync()) ana.play(`s${count++}`, ANA, workOn(), 0, [RIGHT]);
  };
  await expect(work()).rejects.toThrow('disk-full');
  const sittings = async () =>
    [...(await rita.sync()).school.keys()].filter((key) => key.startsWith('sitting/'));
  expect(await sittings()).toHaveLength(count - 1);
  db.exec('PRAGMA max_page_count = 100000');
  await ana.sync();
  expect(await sittings()).toHaveLength(count);
});

test('there is one backup a day, for fourteen days, that only its owner can read', async () => {
  const { folder } = await startSchool();
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const day of [1, 1, 2, 3, 16]) {
    vi.setSystemTime(Date.UTC(2027, 0, 0) + day * DAY);
    keepDatedBackups(folder);
  }
  const names = readdirSync(folder.backups);
  expect(names).toEqual(['dama-2027-01-03.sqlite', 'dama-2027-01-16.sqlite']);
  for (const file of [folder.file, join(folder.backups, names[0])])
    expect(statSync(file).mode & 0o077).toBe(0);
});

describe('a restore', () => {
  async function backedUp() {
    const school = await startSchool();
    school.ana.play('one', ANA, workOn(), 0, [RIGHT]);
    await school.ana.sync();
    const file = join(newFolder().path, 'backup');
    copyTo(school.folder.database(), file);
    return { ...school, file };
  }

  test('brings a school to another machine, with its teachers and cards', async () => {
    const { rita, ana, file } = await backedUp();
    const { folder, post, world, addTeacher } = await startServer();
    const eve = addTeacher('Eve');
    await restore(folder, file);
    expect((await new Client('new', world, post, rita.key).sync()).marks(workOn()).Ana[0]).toBe(
      'at-once',
    );
    expect(await post('card', {}, ana.key)).toMatchObject({ name: 'Ana' });
    await expect(eve.sync()).rejects.toThrow('signed-out');
  });

  test('undoes no erasure and no replaced card, and keeps what it replaces', async () => {
    const { rita, ana, ben, file, folder, world, post } = await backedUp();
    rita.run('edit-class', { id: 'c', name: 'Renamed' });
    rita.run('delete', { keys: ['pupil/c.ana'] });
    rita.run('empty-bin');
    await rita.sync();
    await rita.ask('replace-cards', { classId: 'c', pupils: [BEN.id] });
    const before = await restore(folder, file);
    const { school } = await new Client('new', world, post, rita.key).sync();
    expect([school.get('class/c').name, ...pupilsOf(school, 'c').map(({ name }) => name)]).toEqual([
      '5A',
      'Ben',
    ]);
    expect(school.get('sitting/one').kind).toBe('tombstone');
    expect([(await ana.ask('card')).reason, (await ben.ask('card')).reason]).toEqual([
      'erased-pupil',
      'replaced-card',
    ]);
    expect(JSON.stringify(new Database(before).all('SELECT text FROM records'))).toContain(
      'Renamed',
    );
  });

  test('after a lost disk, a browser deletes and erases again what it had', async () => {
    const { rita, file } = await backedUp();
    await rita.sync();
    rita.run('delete', { keys: ['pupil/c.ben'] });
    rita.run('empty-bin');
    rita.run('delete', { keys: ['sitting/one'] });
    await rita.sync();
    const { folder, post, world } = await startServer();
    await restore(folder, file);
    await Object.assign(rita, { post }).sync();
    const { school } = await new Client('new', world, post, rita.key).sync();
    expect(school.get('pupil/c.ben').kind).toBe('tombstone');
    expect(school.get('sitting/one')).toMatchObject({
      deletedAt: expect.any(Number),
      attempts: [{ step: RIGHT }],
    });
  });

  test('after a lost disk, a card that was replaced is replaced again by the first browser', async () => {
    const { rita, ben, file, folder: lost } = await backedUp();
    const codes = await rita.ask('replace-cards', { classId: 'c', pupils: [BEN.id] });
    await rita.sync();
    const { folder, post } = await startServer();
    await restore(folder, file);
    writeFileSync(folder.keyFile, lost.cardKey());
    await Object.assign(rita, { post }).sync();
    expect(await post('card', {}, ben.key)).toEqual({ reason: 'replaced-card' });
    expect(await post('card', {}, codes[BEN.id])).toMatchObject({ name: 'Ben' });
  });

  test('mends a damaged database', async () => {
    const { file } = await backedUp();
    const folder = newFolder();
    writeFileSync(folder.file, 'damaged '.repeat(1000));
    await restore(folder, file);
    expect(namesIn(folder.database())).toEqual(['Rita', 'Rui']);
  });

  test.each(['', 'some text '.repeat(1000)])(
    'changes nothing when the file is no backup (%#)',
    async (text) => {
      const { rita, file, folder } = await backedUp();
      writeFileSync(file, text);
      await expect(restore(folder, file)).rejects.toThrow('is not a backup');
      expect(Object.keys((await rita.sync()).marks(workOn()))).toEqual(['Ana']);
      expect(readdirSync(folder.path).filter((name) => name.startsWith('restoring'))).toEqual([]);
    },
  );
});
