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
import { replayFrames } from './frames';
import { median, ms, percentile, row, table, target } from './report';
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
    `${first!.toFixed(1)} kB`,
    `${later!.toFixed(0)} kB follow, for the first answer`,
    target(first! <= 122.5, '122.5 kB'),
  );
}

/** From the press to the end of the frame that follows, and of the one that shows its answer. */
async function clickToAnswer(page: Page): Promise<{ piece: number; answer: number }> {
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
    await page.waitForTimeout(120);
  }
  const { piece, answer } = await timings.jsonValue();
  return { piece: percentile(piece, 0.95), answer: percentile(answer, 0.95) };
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

type Measure<Figure> = (page: Page, address: string) => Promise<Figure>;

export const browser = (): Promise<void> => withServer(measureAt);

async function measureAt(address: string): Promise<void> {
  const instance = await chromium.launch({ executablePath: findBrowser() });
  async function on<Figure>(hash: string, measure: Measure<Figure>): Promise<Figure> {
    const page = await instance.newPage({
      viewport: { width: 1280, height: 720 },
      serviceWorkers: 'block',
    });
    if (hash) await page.goto(address + hash).then(() => solved(page));
    const figure = await measure(page, address);
    await page.close();
    return figure;
  }
  const thrice = async <Figure>(hash: string, measure: Measure<Figure>): Promise<Figure[]> => [
    await on(hash, measure),
    await on(hash, measure),
    await on(hash, measure),
  ];
  try {
    table(
      `${basename(findBrowser() ?? 'chromium')} ${instance.version()}`,
      'figure',
      'Dama',
      'beside it',
      'target',
    );
    await on('', scriptSize);
    for (const { name, position } of EVERYDAY) {
      const runs = await thrice(hashOf(position), clickToAnswer);
      const answer = median(runs.map((run) => run.answer));
      row(
        `click to painted answer, ${name}, 95th percentile`,
        ms(answer),
        `${ms(median(runs.map((run) => run.piece)))} to the next frame`,
        target(answer <= 33, '33 ms'),
      );
    }
    await on('#/captures', longTasks);
    for (const isBlocked of [false, true]) {
      const runs = await thrice('#/captures?fen=W:WKd6:Ba7,b4,c7,e5,e7,f2,g5,h2', (page) =>
        replayFrames(page, isBlocked),
      );
      const dropped = runs.map((run) => run.dropped);
      row(
        `frames dropped in a replay, processor 4× slower${isBlocked ? ', page blocked for 2 s' : ''}`,
        dropped.join(', '),
        `${runs.map((run) => run.presented).join(', ')} presented`,
        isBlocked ? 'only captions wait' : target(median(dropped) <= 2, '2'),
      );
    }
    await on('#/captures', memory);
    await on('', longGames);
  } finally {
    await instance.close();
  }
}
