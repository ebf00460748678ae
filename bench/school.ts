import { chromium, type Page } from 'playwright';
import { findBrowser } from '../scripts/find-browser.js';
import { oneTo } from '../src/core/board/square';
import { makeBackup } from '../src/core/school/backup';
import { hashOfHandIn } from '../src/core/school/hand-in-link';
import type { SchoolRecord } from '../src/core/school/records';
import { NO_SCHOOL, withChanges } from '../src/core/school/school';
import { median, ms, row, sum, table, target } from './report';
import { schoolYear, sittingOf, triesAt } from './school-year';
import { withServer } from './served';

const RUNS = 5;
const GRID = 'tbody th a';
const MARKS = 'main:not(:has(progress)) td[data-grade]';

/** Runs in the page. It gives the time of the first frame that has an element. */
function paintOf(selector: string): Promise<number> {
  return new Promise((painted) => {
    const look = (): unknown =>
      requestAnimationFrame(
        document.querySelector(selector)
          ? () => setTimeout(() => painted(performance.now()))
          : look,
      );
    look();
  });
}

/** From the start of a new page. */
async function timeToLoad(page: Page, address: string, selector: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(`${address}#/class?class=class1`, { waitUntil: 'commit' });
  return page.evaluate(paintOf, selector);
}

/** From a change of address. */
async function timeToShow(page: Page, hash: string, selector: string): Promise<number> {
  const start = await page.evaluate((own) => {
    location.hash = own;
    return performance.now();
  }, hash);
  return (await page.evaluate(paintOf, selector)) - start;
}

/** The baseline: the same rows from IndexedDB, with nothing done to them. */
const timeToRead = (page: Page): Promise<number> =>
  page.evaluate(async () => {
    const answer = <Value>(request: IDBRequest<Value>): Promise<Value> =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const [database, start] = [await answer(indexedDB.open('dama')), performance.now()];
    await answer(database.transaction('records').objectStore('records').getAll());
    return performance.now() - start;
  });

/** Hand-ins of one try each, by a newcomer, that no verdict is kept for. They are spread over the year. */
function newTries(records: readonly SchoolRecord[]): { hash: string; name: string }[] {
  const assignments = records.filter(
    (own) => own.kind === 'assignment' && own.classId === 'class1',
  );
  return oneTo(RUNS).flatMap((run) => {
    const assignment = assignments[2 * Math.floor((run * (assignments.length / 2 - 1)) / RUNS)];
    if (assignment?.kind !== 'assignment') return [];
    const step = `${triesAt(assignment.entries[0]!).solution} a1,b2`;
    const sitting = sittingOf(assignment, 30 + run, `new${run}`, Date.now() - 1000, [[step]]);
    return {
      hash: hashOfHandIn({ assignment, sittings: [sitting], sentAt: undefined }),
      name: sitting.name,
    };
  });
}

async function measure(page: Page, address: string, records: SchoolRecord[]): Promise<number[]> {
  await page.goto(`${address}#/class`);
  await page.getByRole('button', { name: 'Import' }).click();
  const buffer = Buffer.from(makeBackup(withChanges(NO_SCHOOL, records), {}));
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'year.dama.json', mimeType: '', buffer });
  await page.getByRole('button', { name: 'Add to the class results' }).click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });

  const unjudged = await timeToLoad(page, address, GRID);
  const judging = await page.evaluate(paintOf, MARKS);
  const [loads, switches, tries]: [number[], number[], number[]] = [[], [], []];
  for (const { hash, name } of newTries(records)) {
    loads.push(await timeToLoad(page, address, MARKS));
    tries.push(await timeToShow(page, hash, `a[aria-label^="${name}, position 1"]`));
    switches.push(await timeToShow(page, '#/class?class=class1', `${MARKS} a[title]`));
  }
  return [
    await timeToRead(page),
    unjudged,
    judging,
    median(loads),
    median(switches),
    median(tries),
    Math.max(...tries),
  ];
}

export const school = (): Promise<void> =>
  withServer(async (address) => {
    const browser = await chromium.launch({ executablePath: findBrowser() });
    table(
      'A class’s year',
      'tries',
      'plain read',
      'grid, nothing judged',
      'all judged',
      'grid, new page',
      'grid, same page',
      'one new try',
      'slowest new try',
      'targets',
    );
    for (const [classes, lessons] of [
      [1, 12],
      [4, 30],
    ] as const) {
      const records = await schoolYear(classes, lessons);
      const page = await browser.newPage({ serviceWorkers: 'block' });
      page.setDefaultTimeout(600_000);
      const times = await measure(page, address, records);
      row(
        sum(records.map((own) => (own.kind === 'sitting' ? own.attempts.length : 0))),
        ...times.map(ms),
        `${target(times[3]! < 1000, 'grid 1 s')}; ${target(times[5]! < 300, 'try 0.3 s')}`,
      );
      await page.close();
    }
    await browser.close();
  });
