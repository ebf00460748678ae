import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { WebSocket } from 'ws';
import { findBrowser } from '../scripts/find-browser.js';
import { oneTo } from '../src/core/board/square';
import { codeOf, publicIdOf } from '../src/core/live/codes';
import {
  PROTOCOL,
  RELAY_PATH,
  SECRET_LENGTH,
  type FromTeacher,
  type Role,
} from '../src/core/live/envelopes';
import type { Desk, PupilMessage } from '../src/core/live/messages';
import { gridOf } from '../src/core/rules/grid';
import { startingPosition } from '../src/core/rules/layout';
import { legalMoves } from '../src/core/rules/moves';
import { play } from '../src/core/rules/play';
import { ms, percentile, row, table, target } from './report';
import { withServer } from './served';

const MOVES = 20;
/** Each pupil moves this often, which is far quicker than children do. */
const MOVE_EVERY = 1000;

async function dial(address: string, role: Role, name: string, code: string): Promise<WebSocket> {
  const url = `${address.replace('http', 'ws')}${RELAY_PATH}?room=${code}`;
  const socket = new WebSocket(url, [PROTOCOL, role, secretOf(name)]);
  await once(socket, 'message');
  return socket;
}

const secretOf = (name: string): string => name.padEnd(SECRET_LENGTH, '_');
const say = (socket: WebSocket, message: PupilMessage | FromTeacher): void =>
  socket.send(JSON.stringify(message));

/** A full 10×10 board, some moves into a game. Its count of solutions says which move it is. */
const DESKS = ((): Desk[] => {
  let position = startingPosition('international');
  return oneTo(MOVES).map((solved) => {
    position = play(position, legalMoves(gridOf(position))[0]!);
    const picture = {
      size: 10,
      isA1Dark: true,
      figures: [...position.pieces],
      marks: [],
      lines: [],
      shapes: [],
    };
    return { picture, progress: { solved, total: MOVES, slips: 0 }, hasHandUp: false };
  });
})();

/** Every pupil makes every move, each at a moment of their own. */
const work = (
  pupils: readonly WebSocket[],
  onSend?: (pupil: number, move: number) => void,
): Promise<unknown> =>
  Promise.all(
    pupils.map(async (socket, i) => {
      await sleep((MOVE_EVERY * i) / pupils.length);
      for (const [move, desk] of DESKS.entries()) {
        onSend?.(i, move + 1);
        say(socket, { type: 'desk', desk });
        await sleep(MOVE_EVERY);
      }
    }),
  );

/** From a tablet's message to the end of the frame that shows it, in the teacher's real page. */
async function wall(address: string, count: number): Promise<void> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: 'en',
    serviceWorkers: 'block',
  });
  await page.goto(`${address}#/live`);
  await page.getByRole('button', { name: 'Start' }).click();
  await page.getByText('0 tablets are in').waitFor();
  const code = (await page.getByLabel('Room code').textContent())!;
  const pupils: WebSocket[] = [];
  for (let i = 0; i < count; i++) {
    pupils.push(await dial(address, 'pupil', `p${i}`, code));
    say(pupils[i]!, { type: 'name', name: `P${i}` });
  }
  await page.getByText(`${count} tablets are in`).waitFor();
  const seen = await page.evaluateHandle(() => {
    const found = { shown: [] as [string, number][], tasks: [] as number[] };
    new PerformanceObserver((list) =>
      found.tasks.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    for (const tile of document.querySelectorAll('[data-need]'))
      new MutationObserver(() => {
        const text = [...tile.querySelectorAll('strong, small')]
          .map((part) => part.textContent)
          .join(' ');
        requestAnimationFrame(() => setTimeout(() => found.shown.push([text, Date.now()])));
      }).observe(tile, { subtree: true, childList: true, characterData: true });
    return found;
  });
  const sentAt = new Map<string, number>();
  await work(pupils, (pupil, move) =>
    sentAt.set(`P${pupil} ${move} of ${MOVES} solved`, Date.now()),
  );
  const { shown, tasks } = await seen.jsonValue();
  await browser.close();
  for (const socket of pupils) socket.terminate();
  const firstShown = new Map(shown.toReversed());
  const delays = [...sentAt].map(([text, at]) => (firstShown.get(text) ?? Infinity) - at);
  const slow = percentile(delays, 0.95);
  row(
    count,
    ms(percentile(delays, 0.5)),
    ms(slow),
    tasks.length,
    target(slow <= 100 && tasks.length === 0, '100 ms, and none'),
  );
}

/** Each pupil sends every move, and each teacher sends as many boards to the whole room. */
async function rooms(address: string, pid: number, count: number): Promise<void> {
  const SIZE = 30;
  let heard = 0;
  const listen = (socket: WebSocket): WebSocket =>
    socket.on('message', (data: Buffer) => (heard += Number(data.includes('"picture"'))));
  const all: { teacher: WebSocket; pupils: WebSocket[]; to: string[] }[] = [];
  for (const room of oneTo(count)) {
    const [code, names] = [codeOf(secretOf(`t${room}`)), oneTo(SIZE).map((i) => `r${room}p${i}`)];
    const teacher = listen(await dial(address, 'teacher', `t${room}`, code));
    const pupils = await Promise.all(
      names.map(async (name) => listen(await dial(address, 'pupil', name, code))),
    );
    all.push({ teacher, pupils, to: names.map((name) => publicIdOf(secretOf(name))) });
  }
  const megabytes = (): number =>
    Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
  let most = 0;
  async function teach(): Promise<void> {
    for (const { picture } of DESKS) {
      for (const { teacher, to } of all) say(teacher, { type: 'send', to, body: { picture } });
      await sleep(MOVE_EVERY);
      most = Math.max(most, megabytes());
    }
  }
  await Promise.all([work(all.flatMap(({ pupils }) => pupils)), teach()]);
  const sent = 2 * count * SIZE * MOVES;
  for (let before = -1; heard > before; await sleep(MOVE_EVERY)) before = heard;
  for (const { teacher, pupils } of all)
    for (const socket of [teacher, ...pupils]) socket.terminate();
  row(
    count,
    `${most.toFixed(0)} MB`,
    sent,
    sent - heard,
    target(most <= 300 && heard === sent, '300 MB, and none lost'),
  );
}

export async function live(): Promise<void> {
  table(
    'A move reaches the wall',
    'pupils',
    'median',
    '95th percentile',
    'tasks over 50 ms',
    'target',
  );
  for (const count of [3, 30]) await withServer((address) => wall(address, count));
  table('Rooms of thirty on one server', 'rooms', 'memory', 'messages', 'lost', 'target');
  for (const count of [10, 100]) await withServer((address, pid) => rooms(address, pid, count));
}
