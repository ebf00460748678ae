import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from 'playwright';
import { findBrowser } from '../scripts/find-browser.js';
import { diagramOf } from '../src/core/board/diagram';
import type { Position } from '../src/core/board/position';
import { MOST_MOVES } from '../src/core/game/study';
import { diagramQuery, makeHash } from '../src/core/notation/link';
import { toAndFro } from '../src/testing/games';
import { EVERYDAY, HARD } from '../src/testing/hard-positions';
import { ms, percentile, row, table, target } from './report';
import { withServer } from './served';

const hashOf = (position: Position): string =>
  makeHash('captures', diagramQuery(diagramOf(position)));
const solved = (page: Page): Promise<void> => page.getByRole('status').getByText(/route/).waitFor();

async function scriptSize(page: Page, address: string): Promise<void> {
  const kilobytes = (url: string): number =>
    gzipSync(readFileSync(`dist/app${new URL(url).pathname}`)).length / 1000;
  const [before, after]: [string[], string[]] = [[], []];
  // The board must appear with every script but the page's own held back.
  const html = readFileSync('dist/app/index.html', 'utf8');
  await page.route('**/assets/*.js', async (route) => {
    const url = route.request().url();
    const isOwn = html.includes(new URL(url).pathname);
    (isOwn ? before : after).push(url);
    if (!isOwn) await page.getByRole('grid').waitFor();
    await route.continue();
  });
  await page.goto(address);
  await solved(page);
  await page.unrouteAll({ behavior: 'wait' });
  const [first, later] = [before, after].map((urls) =>
    urls.reduce((total, url) => total + kilobytes(url), 0),
  );
  row(
    'gzipped script before the first board',
    `${first!.toFixed(0)} kB`,
    `${later!.toFixed(0)} kB follow, for the first answer`,
    target(first! <= 130, '130 kB'),
  );
}

/** From the press to the end of the frame that follows, and of the one that shows its answer. */
async function clickToAnswer(page: Page, name: string): Promise<void> {
  const timings = await page.evaluateHandle(() => {
    const found = { piece: [] as number[], answer: [] as number[] };
    const status = document.querySelector('[role=status]')!;
    let pressedAt = 0;
    const notePaint = (list: number[], since: number): void =>
      void requestAnimationFrame(() => setTimeout(() => list.push(performance.now() - since)));
    // A man is placed on the press, but removed on the release, since the press may start a drag.
    let editsOn = '';
    for (const type of ['pointerdown', 'pointerup']) {
      addEventListener(
        type,
        ({ target: cell, timeStamp }) => {
          if (type === 'pointerdown')
            editsOn = cell instanceof Element && cell.ariaLabel?.includes(',') ? 'pointerup' : type;
          if (type === editsOn) notePaint(found.piece, (pressedAt = timeStamp));
        },
        true,
      );
    }
    new MutationObserver(() => {
      if (!pressedAt || !status.textContent) return;
      notePaint(found.answer, pressedAt);
      pressedAt = 0;
    }).observe(status, { childList: true, subtree: true, characterData: true });
    return found;
  });
  const boxes = await Promise.all(
    ['e5', 'b8', 'f4', 'g7', 'd6'].map((square) =>
      page.getByRole('gridcell', { name: square }).boundingBox(),
    ),
  );
  for (let click = 0; click < 100; click++) {
    const { x, y, width } = boxes[Math.floor(click / 2) % boxes.length]!;
    await page.mouse.click(x + width / 2, y + width / 2);
    await page.waitForTimeout(200);
  }
  const { piece, answer } = await timings.jsonValue();
  const slow = percentile(answer, 0.95);
  row(
    `click to painted answer, ${name}, 95th percentile`,
    ms(slow),
    `${ms(percentile(piece, 0.95))} to the next frame`,
    target(slow <= 40, '40 ms'),
  );
}

async function longTasks(page: Page): Promise<void> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  for (const { position } of HARD) {
    await page.evaluate((hash) => (location.hash = hash), hashOf(position));
    await page.waitForTimeout(3000);
  }
  const durations = await tasks.jsonValue();
  row(
    'main-thread tasks over 50 ms in the hard searches',
    [durations.length, ...durations.map(ms)].join(', '),
    '',
    target(durations.length === 0, 'none'),
  );
}

async function droppedFrames(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const measure = (): Promise<{ all: number; inFlight: number }> =>
    page.evaluate(async () => {
      const { style } = document.querySelector('[data-mover]')!.closest('svg')!;
      const frame = (): Promise<number> => new Promise(requestAnimationFrame);
      const dropped = { all: 0, inFlight: 0 };
      for (let i = 0, last = await frame(); i < 300; i++) {
        // She grows as she leaves her square.
        const isInFlight = Number(/scale\(([\d.]+)/.exec(style.transform)?.[1]) > 1.01;
        const now = await frame();
        const missed = Math.max(0, Math.round((now - last) / (1000 / 60)) - 1);
        dropped.all += missed;
        if (isInFlight) dropped.inFlight += missed;
        last = now;
      }
      return dropped;
    });
  const atRest = await measure();
  await page.keyboard.press('Space');
  const playing = await measure();
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  row(
    'frames dropped in a replay, processor 4× slower',
    `${playing.all} in 300, ${playing.inFlight} of them in flight`,
    `${atRest.all} at rest`,
    target(playing.all === 0, 'none'),
  );
}

async function memory(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const box = (await page.getByRole('gridcell', { name: 'd4' }).boundingBox())!;
  async function heapAfter(edits: number): Promise<number> {
    for (let edit = 0; edit < edits; edit++)
      await page.mouse.click(box.x + box.width * (0.5 + (edit % 3)), box.y + box.height / 2);
    await page.waitForTimeout(300);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Runtime.getHeapUsage')).usedSize / 2 ** 20;
  }
  const [before, after] = [await heapAfter(600), await heapAfter(1000)];
  row(
    'heap after 1,000 more edits',
    `${after.toFixed(1)} MB`,
    `${before.toFixed(1)} MB before`,
    target(after - before < 1, 'within 1 MB'),
  );
}

/** A key's cost runs to the end of the frame that shows it. */
async function longGames(page: Page, address: string): Promise<void> {
  const costs: number[] = [];
  let reload = 0;
  const lengths = [20, 2000, MOST_MOVES];
  for (const length of lengths) {
    await page.goto('about:blank');
    await page.goto(address + makeHash('play', { rules: 'international', ...toAndFro(length) }));
    await page.locator('textarea').waitFor();
    const start = performance.now();
    await page.reload();
    await page.locator('textarea').waitFor();
    reload = performance.now() - start;
    const keys = await page.evaluateHandle(() => {
      const found: number[] = [];
      addEventListener('keydown', ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => found.push(performance.now() - timeStamp))),
      );
      return found;
    });
    await page.locator('textarea').focus();
    await page.waitForTimeout(1000);
    await page.keyboard.type('A quiet move that waits for the other king', { delay: 100 });
    costs.push(percentile(await keys.jsonValue(), 0.5));
  }
  const [short = 0, middling = 0, long = 0] = costs;
  row(
    `a key typed in a comment at ${MOST_MOVES} moves, median`,
    ms(long),
    `${ms(middling)} at 2,000 moves, ${ms(short)} at 20`,
    target(long <= short + 1000 / 60, 'within a frame of the short game'),
  );
  row(`a reload at ${MOST_MOVES} moves`, ms(reload), '', target(reload <= 3000, '3 s'));
}

export const browser = (): Promise<void> => withServer(measureAt);

async function measureAt(address: string): Promise<void> {
  const instance = await chromium.launch({ executablePath: findBrowser() });
  async function on(
    hash: string,
    measure: (page: Page, address: string) => Promise<void>,
  ): Promise<void> {
    const page = await instance.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
    });
    if (hash) await page.goto(address + hash).then(() => solved(page));
    await measure(page, address);
    await page.close();
  }
  try {
    table(
      `${basename(findBrowser() ?? 'chromium')} ${instance.version()}`,
      'figure',
      'Dama',
      'beside it',
      'target',
    );
    await on('', scriptSize);
    for (const { name, position } of EVERYDAY)
      await on(hashOf(position), (page) => clickToAnswer(page, name));
    await on('#/captures', longTasks);
    await on('#/captures?fen=W:WKd6:Ba7,b4,c7,e5,e7,f2,g5,h2', droppedFrames);
    await on('#/captures', memory);
    await on('', longGames);
  } finally {
    await instance.close();
  }
}
