import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { looseName } from '../core/school/names';
import { NO_SCHOOL, sittingsAt } from '../core/school/school';
import { HEADERS, SERVER_LIMITS } from '../core/sync/api';
import { unconfirmed, unsentIn, updated } from '../core/sync/copy';
import { parcelOf, updatesBy, waitsForClass } from '../core/sync/exchange';
import { hashOf } from '../server/people/secrets';
import { setRole } from '../server/record/members';
import { schoolServer } from '../server/server';
import { DataFolder } from '../server/storage/folder';
import { ANA, BEN, Device } from './school';

export function newFolder() {
  const folder = new DataFolder(mkdtempSync(join(tmpdir(), 'dama-data-')));
  onTestFinished(() => {
    folder.close();
    rmSync(folder.path, { recursive: true });
  });
  return folder;
}

/** Every byte of a folder's own files, without its backups. */
export const bytesIn = ({ path }) =>
  readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ name }) => readFileSync(join(path, name), 'latin1'))
    .join('');

/** A server on loopback, with a folder of its own. It ends with the test. */
export async function startServer(publicUrl) {
  const folder = newFolder();
  const { gate, listener } = schoolServer({
    folder,
    app: 'public',
    publicUrl: publicUrl && new URL(publicUrl),
    address: () => undefined,
    onChange: () => undefined,
  });
  const server = listener();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  const world = { now: Date.now() };

  async function post(route, body, key = '', headers = {}) {
    const options = { host: '127.0.0.1', port, method: 'POST', path: `/api/${route}` };
    const sent = request({ ...options, headers: { [HEADERS.key]: key, ...headers } });
    sent.end(typeof body === 'string' ? body : JSON.stringify(body));
    const [response] = await once(sent, 'response');
    return JSON.parse(Buffer.concat(await response.toArray()));
  }

  /** Without the slow hash of a password, which only the tests of signing in need. */
  function addTeacher(name) {
    const [db, id] = [folder.database(), looseName(name)];
    db.run(
      'INSERT INTO teachers VALUES (?, ?, ?, ?)',
      id,
      name,
      id,
      'scrypt$2$1$1$00$' + '0'.repeat(64),
    );
    db.run('INSERT INTO sessions VALUES (?, ?, ?)', hashOf(`key of ${id}`), id, Date.now() + 3e9);
    setRole(db, `@${id}`, id, 'owner');
    return new Client(id, world, post, `key of ${id}`);
  }

  async function tabletOf(teacher, pupil, id = `tablet-${pupil.id}`, skew = 0) {
    const codes = await post('cards', { classId: pupil.id.split('.')[0] }, teacher.key);
    return new Client(id, world, post, codes[pupil.id], pupil, skew);
  }
  return { folder, gate, port, world, post, addTeacher, tabletOf };
}

/** A browser's copy, and its exchanges with the server. */
export class Client extends Device {
  bases = NO_SCHOOL;
  cursor = undefined;
  refused = new Map();

  constructor(id, world, post, key, pupil, skew = 0) {
    super(id, world, skew);
    Object.assign(this, { post, key, pupil });
  }

  ask = (route, body = {}) => this.post(route, body, this.key);

  isOwn = (record) =>
    !this.pupil ||
    record.pupil === this.pupil.id ||
    (record.kind === 'assignment' && sittingsAt(this.school, record.id).length > 0);

  unsent = () =>
    unsentIn(this).filter(
      (own) => this.isOwn(own) && !waitsForClass(this, own) && !this.refused.has(own),
    );

  /** With `isLost`, the server acts and its answer never comes. */
  async exchange(isLost = false) {
    const parcel = parcelOf(
      this,
      this.unsent(),
      SERVER_LIMITS[this.pupil ? 'pupilBytes' : 'teacherBytes'],
    );
    const sentAt = Date.now() + this.skew;
    const news = await this.ask(this.pupil ? 'work' : 'sync', {
      cursor: this.cursor,
      uploads: parcel.uploads,
      sentAt,
    });
    if (news.reason) throw new Error(news.reason);
    if (isLost) return true;
    for (const [key, objection] of news.refused) this.refused.set(this.school.get(key), objection);
    const isRestored = this.cursor && this.cursor.epoch !== news.cursor.epoch;
    Object.assign(
      this,
      updated(this, isRestored ? unconfirmed(this, this.isOwn) : updatesBy(this, parcel, news)),
    );
    this.cursor = news.cursor;
    return isRestored || news.hasMore || this.unsent().length > 0;
  }

  async sync() {
    for (let count = 0; await this.exchange(); count++)
      if (count > 50) throw new Error('It never ends.');
    return this;
  }
}

/** Rita teaches Ana and Ben, and Rui is her colleague. */
export async function startSchool() {
  const server = await startServer();
  const [rita, rui] = ['Rita', 'Rui'].map(server.addTeacher);
  rita.run('add-class', { id: 'c', name: '5A', rules: 'english', pupils: [ANA, BEN] });
  await rita.sync();
  const [ana, ben] = [await server.tabletOf(rita, ANA), await server.tabletOf(rita, BEN)];
  const share = (isShared = true) => rita.ask('share', { classId: 'c', teacher: rui.id, isShared });
  return { ...server, rita, rui, ana, ben, share };
}
