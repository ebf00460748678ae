import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { oneTo } from '../src/core/board/square';
import { versioned, type SchoolRecord, type Sitting } from '../src/core/school/records';
import { keyOf } from '../src/core/school/school';
import { HEADERS, type Cursor, type Exchange, type News } from '../src/core/sync/api';
import { codesOf, issueCards } from '../src/server/people/passes';
import { setRole } from '../src/server/record/members';
import { putRow } from '../src/server/record/rows';
import { datedFile } from '../src/server/storage/backups';
import { DataFolder } from '../src/server/storage/folder';
import { median, ms, percentile, row, table, target } from './report';
import { schoolYear } from './school-year';
import { withServer } from './served';

const [TRY_EVERY, TRIES] = [5000, 12];
/** Each pupil has done the whole course this often, which makes ten million attempts for 3,000. */
const ROUNDS = 3;

interface Pupil {
  readonly code: string;
  readonly sitting: Sitting;
  /** Each has a connection of their own. */
  readonly agent: Agent;
}

function timesOver(record: SchoolRecord): SchoolRecord[] {
  if (record.kind !== 'sitting') return [record];
  const attempts = record.attempts.map((attempt) => ({ ...attempt, outcome: 'solved' as const }));
  return oneTo(ROUNDS).map((round) => ({ ...record, id: `${record.id}-${round}`, attempts }));
}

/** The classes take turns, as they do in a year, so that no pupil's rows lie together. */
async function fill(
  folder: DataFolder,
  classes: number,
): Promise<{ pupils: Pupil[]; attempts: number }> {
  const [db, cardKey] = [folder.database(), folder.cardKey()];
  const year = (await schoolYear(1, 30)).flatMap(timesOver);
  const ids = oneTo(classes).map((number) => `c${number}`);
  const inClass = <Own>(record: Own, id: string): Own =>
    JSON.parse(JSON.stringify(record).replaceAll('class1', id));
  db.run("INSERT INTO teachers VALUES ('t', 'T', 't', '')");
  await db.write(() =>
    year.forEach((record) => ids.forEach((id) => putRow(db, id, inClass(record, id)))),
  );
  const sittings = year.filter((record) => record.kind === 'sitting');
  const listed = year.filter((record) => record.kind === 'pupil');
  const pupils = await db.write(() =>
    ids.flatMap((id) => {
      setRole(db, id, 't', 'owner');
      issueCards(
        db,
        cardKey,
        listed.map((pupil) => ({ id: inClass(pupil.id, id) })),
      );
      return Object.entries(codesOf(db, cardKey, 't', id)).map(([pupil, code]) => ({
        code: code!,
        sitting: { ...inClass(sittings[0]!, id), id: `now-${pupil}`, pupil, arrival: undefined },
        agent: new Agent({ keepAlive: true }),
      }));
    }),
  );
  folder.close();
  return {
    pupils,
    attempts: classes * sittings.reduce((sum, own) => sum + own.attempts.length, 0),
  };
}

async function post(
  address: string,
  { code, agent }: Pupil,
  exchange: Exchange,
): Promise<{ news: News; took: number }> {
  const start = performance.now();
  const headers = { [HEADERS.key]: code, 'accept-encoding': 'gzip' };
  const sent = request(`${address}api/work`, { method: 'POST', agent, headers }).end(
    JSON.stringify(exchange),
  );
  const [response] = await once(sent, 'response');
  const bytes = Buffer.concat(await response.toArray());
  const news = JSON.parse(String(response.headers['content-encoding'] ? gunzipSync(bytes) : bytes));
  if (response.statusCode !== 200) throw new Error(JSON.stringify(news));
  return { news, took: performance.now() - start };
}

/** Every pupil sends their tries, each at a moment of their own. It gives the time of each. */
async function work(
  address: string,
  pupils: readonly Pupil[],
  first: Cursor | undefined,
  tries: number,
): Promise<number[]> {
  const start = performance.now();
  const all = pupils.map(async (pupil, i) => {
    const times: number[] = [];
    for (let [number, cursor] = [0, first]; number < tries; number++) {
      await sleep(start + (number + i / pupils.length) * TRY_EVERY - performance.now());
      const attempts = [
        { number, position: number, step: 'c3,d4', after: 5 * number, outcome: 'solved' as const },
      ];
      const uploads = [
        { key: keyOf(pupil.sitting), record: versioned({ ...pupil.sitting, attempts }) },
      ];
      const { news, took } = await post(address, pupil, { cursor, uploads, sentAt: Date.now() });
      ({ cursor } = news);
      times.push(took);
    }
    return times;
  });
  return (await Promise.all(all)).flat();
}

/** The least that a server could do: append each request to a file, and answer when that is on the disk. */
const PLAIN_SERVER = `
  const fs = require('fs'), file = fs.openSync(process.argv[1], 'a');
  const server = require('http').createServer({ keepAliveTimeout: 30000 }, async (request, response) => {
    fs.writeSync(file, Buffer.concat(await request.toArray()));
    fs.fsyncSync(file);
    response.end('{}');
  }).listen(0, '127.0.0.1', () => console.log(server.address().port));`;

async function plainTimes(file: string, pupils: readonly Pupil[]): Promise<number[]> {
  const plain = spawn(process.execPath, ['-e', PLAIN_SERVER, file]);
  const port = Number(String(await once(plain.stdout, 'data')));
  return work(`http://127.0.0.1:${port}/`, pupils, undefined, 3).finally(() => plain.kill());
}

/** The processor's milliseconds that a process has used, as Linux counts them. */
function workOf(pid: number): number {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13);
  return 10 * (Number(user) + Number(system));
}

async function measure(classes: number): Promise<void> {
  const folder = new DataFolder(mkdtempSync(join(tmpdir(), 'dama-bench-')));
  const { pupils, attempts } = await fill(folder, classes);
  const { serial } = folder.database().get<{ serial: number }>('SELECT serial FROM school')!;
  folder.close();
  const plain = await plainTimes(join(folder.path, 'plain'), pupils);
  let [times, years]: [number[], number[]] = [[], []];
  let [megabytes, busy] = [0, 0];
  await withServer(async (address, pid) => {
    // The day's backup is made as the server starts.
    while (!existsSync(datedFile(folder))) await sleep(200);
    const loads = [];
    for (const pupil of pupils.filter((_, i) => i % classes === 0))
      loads.push(await post(address, pupil, { uploads: [], sentAt: Date.now() }));
    years = loads.map(({ took }) => took);
    const before = workOf(pid);
    times = await work(address, pupils, { ...loads[0]!.news.cursor, at: [serial, serial] }, TRIES);
    busy = (workOf(pid) - before) / times.length;
    megabytes =
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
    process.kill(pid, 'SIGKILL');
  }, folder.path);
  const { kept } = folder
    .database()
    .get<{ kept: number }>(
      "SELECT total(json_array_length(text, '$.attempts')) AS kept FROM records WHERE key LIKE 'sitting/now-%'",
    )!;
  const [slow, year, lost] = [
    percentile(times, 0.95),
    percentile(years, 0.95),
    times.length - kept,
  ];
  row(
    pupils.length,
    `${attempts.toLocaleString('en')} in ${Math.round(statSync(folder.file).size / 2 ** 20)} MB`,
    `${ms(median(times))}, ${ms(slow)}, ${ms(Math.max(...times))}`,
    `${ms(median(plain))}, ${ms(percentile(plain, 0.95))}`,
    `${busy.toFixed(2)} ms`,
    `${lost} of ${times.length}`,
    `${ms(median(years))}, ${ms(year)}`,
    `${Math.round(megabytes)} MB`,
    target(slow <= 100 && year <= 200 && megabytes <= 400, '100 ms, 200 ms, 400 MB'),
  );
  for (const { agent } of pupils) agent.destroy();
  folder.close();
  rmSync(folder.path, { recursive: true });
  if (lost !== 0) throw new Error('The server lost tries that it had confirmed.');
}

export async function server(): Promise<void> {
  table(
    'A school’s server',
    'Pupils',
    'Attempts stored',
    'A try: median, 95%, slowest',
    'Plain server: median, 95%',
    'Processor a try',
    'Lost after kill -9',
    'A year: median, 95%',
    'Memory',
    'Targets',
  );
  for (const classes of [10, 100]) await measure(classes);
}
