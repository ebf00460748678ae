import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { filesOf } from './files';

const root = mkdtempSync(join(tmpdir(), 'dama-files-'));
const room = vi.fn(() => ({ address: 'http://school.test/' }));
const server = createServer();
let onFile;

beforeAll(async () => {
  mkdirSync(join(root, 'app'));
  writeFileSync(join(root, 'secret.txt'), 'secret');
  writeFileSync(join(root, 'app/index.html'), 'page '.repeat(1000));
  writeFileSync(join(root, 'app/large.bin'), Buffer.alloc(2 ** 25));
  server.on('request', (_, response) => response.on('pipe', (file) => onFile?.(file)));
  server.on('request', filesOf(join(root, 'app'), room));
  await once(server.listen(0, '127.0.0.1'), 'listening');
});
afterEach(() => {
  onFile = undefined;
  vi.restoreAllMocks();
});
afterAll(() => {
  server.close();
  rmSync(root, { recursive: true });
});

async function ask(path, headers = {}) {
  const { port } = server.address();
  const [response] = await once(
    get({ host: '127.0.0.1', port, path, headers, agent: false }),
    'response',
  );
  await once(response.resume(), 'end');
  return response;
}
const statusOf = async (...request) => (await ask(...request)).statusCode;

test('a file is compressed for a browser that asks, and for no other', async () => {
  const encoding = async (wish) =>
    (await ask('/', { 'accept-encoding': wish })).headers['content-encoding'];
  expect([await encoding('gzip'), await encoding('identity')]).toEqual(['gzip', undefined]);
});

test.each([
  ['bytes=2-5', 206],
  ['bytes=2-', 206],
  ['bytes=2-999999999999999', 206],
  ['bytes=5000-', 416],
  ['bytes=5-2', 200],
  ['bytes=-0', 200],
  ['bytes=0-0', 200],
  ['bytes=x', 200],
  ['bytes=0-1,3-4', 200],
  [`bytes=1-${'9'.repeat(400)}`, 200],
])('the range %.30s is answered with %i', async (range, status) => {
  expect(await statusOf('/index.html', { range, 'accept-encoding': 'gzip' })).toBe(status);
});

test.each([
  '/%',
  '/%00',
  '/%ff%fe',
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/index.html/x',
  'http://[/',
  '*',
  `/${'x'.repeat(8000)}`,
])('the path %.30s is refused', async (path) => {
  expect([400, 404]).toContain(await statusOf(path));
});

test('a request that throws ends only its own connection', async () => {
  const complain = vi.spyOn(console, 'error').mockReturnValue();
  room.mockImplementationOnce(() => {
    throw new Error('planted');
  });
  await expect(ask('/room.json')).rejects.toThrow('socket hang up');
  expect(complain).toHaveBeenCalledOnce();
  expect(await statusOf('/room.json')).toBe(200);
});

test('so does a file that cannot be read', async () => {
  onFile = (file) => file.destroy(new Error('planted'));
  await expect(ask('/')).rejects.toThrow('socket hang up');
  onFile = undefined;
  expect(await statusOf('/')).toBe(200);
});

test('downloads that are broken off leave no file open', async () => {
  const files = [];
  onFile = (file) => files.push(file);
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write('GET /large.bin HTTP/1.1\r\nHost: dama\r\n\r\n'.repeat(2));
  await once(socket, 'data');
  socket.destroy();
  await Promise.all(files.map((file) => file.closed || once(file, 'close')));
  expect(files.map(({ closed }) => closed)).toEqual([true, true]);
});
