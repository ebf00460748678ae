import { test as base, expect } from '@playwright/test';
import { prepareZXingModule, readBarcodes } from 'zxing-wasm/reader';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { NOTICE_TIMES } from '../src/app/notice-times';
import { MAX_SIZE } from '../src/core/board/square';
import { parseSquare } from '../src/core/notation/squares';
import { HOLD } from '../src/ui/touch';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { flawsOn } from './legible';

export { expect };

// By default it would be fetched from another host.
void prepareZXingModule({
  overrides: {
    wasmBinary: await readFile('node_modules/zxing-wasm/dist/reader/zxing_reader.wasm'),
  },
});

export const FIRST = 'W:WKc3:Ba7,c7,e5,e7,f2,g5,h2';
export const SECOND = 'W:WKd6:Ba7,b4,c7,e5,e7,f2,g5,h2';
export const SECOND_ROUTE = ['g3', 'e1', 'a5', 'd8', 'f6', 'h4'];
export const FOUR_ROUTES = 'W:WKa1:Bb4,c3,c5,d6,e3,g3,g5,g7';

/** The built app, served by the built command on a free port. Its data is never the user's own. */
export async function serve(...options) {
  const data = mkdtempSync(join(tmpdir(), 'dama-data-'));
  const server = await serveWith([], '--port', '0', '--data', data, ...options);
  return { ...server, stop: () => server.stop().then(() => rmSync(data, { recursive: true })) };
}

/** `flags` are Node's own. */
export async function serveWith(flags, ...options) {
  const server = spawn(process.execPath, [...flags, 'dist/node/cli.js', 'serve', ...options]);
  const [said, exit] = [String(await once(server.stdout, 'data')), once(server, 'exit')];
  return {
    said,
    address: /http\S+/.exec(said)[0],
    stop(signal) {
      server.kill(signal);
      return exit;
    },
  };
}

/**
 * Runs in the page. A slow machine would miss a notice that goes by itself, so they stay until
 * `ageNotices`, or until just before a click on something that they cover would give up.
 */
function holdNotices(times) {
  const every = setInterval;
  const held = [];
  window.setInterval = (run, time) => {
    if (!times.includes(time)) return every(run, time);
    held.push(run);
    return every(run, 50_000);
  };
  window.ageNotices = () => held.forEach((run) => run());
}

/** Like `page.route`. A request may be under way when its test ends, so an error goes to the page alone. */
const passOn = (page, url, answer) =>
  page.route(url, (route) => answer(route).catch(() => route.abort().catch(() => undefined)));

/** Tests name squares by letter, whatever the board calls them. `getByRole` would be a third of a click's work. */
const cellAt = (name) => `[role=gridcell][data-square="${parseSquare(name, MAX_SIZE)}"]:visible`;

/** A page as a user meets it. */
export class App {
  errors = [];

  constructor(page) {
    this.page = page;
    this.status = page.getByRole('main').getByRole('status');
    this.alert = page.getByRole('alert');
    this.caption = page.locator('.caption');
    this.spoken = page.locator('p.unseen[aria-live]');
    this.routes = page.getByRole('list', { name: 'Routes' }).getByRole('button');
    this.cards = page.locator('[data-sortable] > li');
    this.titles = this.cards.locator('strong');
    void page.addInitScript(holdNotices, Object.values(NOTICE_TIMES));
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && this.errors.push(message.text()));
  }

  open = (hash = '') => this.page.goto(`./${hash}`);
  openFen = (fen, more = '') => this.open(`#/captures?fen=${fen}${more}`);
  button = (name) => this.page.getByRole('button', { name, exact: true });
  link = (name) => this.page.getByRole('link', { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true });
  square = (name) => this.page.locator(cellAt(name));
  /** `a1` is an empty square, and `a1, white man` has that figure. */
  cell(text) {
    const [name, figure] = text.split(', ');
    const label = figure ? `[aria-label$=", ${figure}"]` : ':not([aria-label*=","])';
    return this.page.locator(cellAt(name) + label);
  }
  tab = (name) => this.page.getByRole('tab', { name }).click();
  param = (name) => new URLSearchParams(this.page.url().split('?')[1]).get(name);
  fen = () => this.param('fen');
  expectParam = (name, value) => expect.poll(() => this.param(name)).toBe(value);
  expectFen = (fen) => expect.poll(this.fen).toBe(fen);

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Drags the replay's scrubber to its end. */
  async toLastHop() {
    await expect(this.field('Hop')).toBeEnabled();
    await this.field('Hop').fill(await this.field('Hop').getAttribute('max'));
  }

  /** Opens a screen from the menu. */
  async go(name) {
    if (['Classes', 'Lesson plans', 'Live lesson'].includes(name)) {
      await this.go('Teach');
      return this.link(name).click();
    }
    if (name === 'Puzzles') return this.go('Library').then(() => this.press('Tactics'));
    const menu = this.page.getByRole('navigation');
    const link = menu.locator('a').filter({ hasText: new RegExp(`^${name} `) });
    await link.waitFor({ state: 'attached' });
    if (await link.isHidden()) {
      const group = menu
        .locator('[role=group]')
        .filter({ hasText: await link.textContent() })
        .locator('button');
      await menu.locator('> button').or(group).filter({ visible: true }).click();
    }
    await link.click();
  }

  /** Opens the first of the saved sets. */
  async openSet() {
    await this.page.evaluate(() => (location.hash = '#/sets'));
    await this.cards.getByRole('link').first().click();
  }

  /** Presses buttons that a pupil's screen keeps under More. */
  async more(...names) {
    for (const name of names) {
      const more = this.page.locator('[data-more]');
      if ((await more.getAttribute('open')) === null) await more.locator('> summary').click();
      await this.press(name);
    }
  }

  async scores() {
    await this.page.getByText('Tries and hints').click();
    return this.page.getByRole('cell').allTextContents();
  }

  async enter(field, text) {
    await this.field(field).fill(text);
    await this.field(field).press('Enter');
  }

  async click(...squares) {
    for (const name of squares) await this.square(name).click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** `to` is a square, or a point off the board. */
  async drag(from, to, button = 'left') {
    const { mouse } = this.page;
    await mouse.move(...(await this.centre(from)));
    await mouse.down({ button });
    await mouse.move(...(Array.isArray(to) ? to : await this.centre(to)), { steps: 2 });
    await mouse.up({ button });
  }

  async tap(...squares) {
    for (const name of squares) await this.square(name).tap();
  }

  /** A real finger, which the browser may take for a scroll. If it `rests` first, it drags. */
  async swipe(from, to, { rests = false } = {}) {
    const { page } = this;
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [[x, y], [toX, toY]] = [await this.centre(from), await this.centre(to)];
    // This timer starts after the board's own, so it ends after it on any machine.
    await page.evaluate((hold) => {
      window.rest = new Promise((rested) =>
        addEventListener('pointerdown', () => setTimeout(rested, hold), { once: true }),
      );
    }, HOLD);
    const start = send('touchStart', [{ x, y }]);
    // Otherwise nothing is awaited in between, or a busy machine would turn a swipe into a rest.
    if (rests) await page.evaluate(() => window.rest);
    const moves = [0.25, 0.5, 0.75, 1].map((part) =>
      send('touchMove', [{ x: x + (toX - x) * part, y: y + (toY - y) * part }]),
    );
    await Promise.all([start, ...moves]);
    await send('touchEnd', []);
  }

  /** In pixels, to where the moving piece is drawn rather than named. */
  async moverDistanceFrom(name) {
    const [x, y] = await this.centre(name);
    const at = await this.page
      .locator('[data-mover]')
      .evaluate((mover) => [mover.getScreenCTM().e, mover.getScreenCTM().f]);
    return Math.hypot(at[0] - x, at[1] - y);
  }

  expectMoverOn = (name) => expect.poll(() => this.moverDistanceFrom(name)).toBeLessThan(2);

  /** Like `drop`, it is tried until the page takes it. A page that has just loaded may not listen yet. */
  paste(text) {
    return this.page.waitForFunction((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true });
      return !document.body.dispatchEvent(paste);
    }, text);
  }

  /** Each file is a name and its content. */
  async drop(...files) {
    const dataTransfer = await this.page.evaluateHandle(
      (all) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of all)
          transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      files.map(([name, content]) => [name, [...Buffer.from(content)]]),
    );
    await this.page.waitForFunction((transfer) => {
      const drop = new DragEvent('drop', {
        dataTransfer: transfer,
        bubbles: true,
        cancelable: true,
      });
      return document.querySelector('main')?.dispatchEvent(drop) === false;
    }, dataTransfer);
  }

  /** All that the screen says and shows, once it has stopped changing. */
  async view() {
    const read = () => this.page.getByRole('main').ariaSnapshot();
    let last;
    await expect
      .poll(
        async () => {
          const before = last;
          const isBusy = (await this.page.locator('[aria-busy=true], progress').count()) > 0;
          last = await read();
          return last === before && !isBusy && !last.includes('progressbar');
        },
        { intervals: [400] },
      )
      .toBe(true);
    return last;
  }

  /** Until a change is stored, the page would ask whoever reloads it to stay. */
  async reloadOnceSaved() {
    await this.page.waitForFunction(() =>
      dispatchEvent(new Event('beforeunload', { cancelable: true })),
    );
    await this.page.reload();
  }

  async expectReloadToChangeNothing() {
    const before = await this.view();
    await this.page.reload();
    await expect.poll(() => this.page.getByRole('main').ariaSnapshot()).toBe(before);
  }

  async save(title) {
    await this.press('Save');
    await this.field('Title').fill(title);
    await this.keys('Enter');
    await expect(this.page.getByRole('dialog')).toBeHidden();
    await expect(this.button('Open the set').last()).toBeVisible();
  }

  /** Imports FEN lines as a set, and ends on its page. */
  async importSet(...fens) {
    await this.press('Import');
    await this.page.getByRole('dialog').getByRole('textbox').fill(fens.join('\n'));
    await this.page.getByRole('dialog').getByRole('button', { name: 'Save as a set' }).click();
    // The gallery that it leaves may have just as many cards.
    await expect(this.link('Add a position')).toBeVisible();
    await expect(this.cards).toHaveCount(fens.length);
  }

  async download(button) {
    // An animated GIF takes as long as the machine needs.
    const arrival = this.page.waitForEvent('download', { timeout: 0 });
    const [download] = await Promise.all([arrival, this.press(button)]);
    return readFile(await download.path());
  }

  /** Reads a QR code from its pixels. */
  async scan(code) {
    return (await readBarcodes(await code.screenshot()))[0].text;
  }

  /** Makes a class, and ends on its page. */
  async makeClass(name, ...pupils) {
    await this.open('#/class');
    await this.press('New class');
    await this.field('Name of the class').fill(name);
    await this.page.getByRole('dialog').getByLabel('Rules').selectOption('english');
    await this.field('Names in the class').fill(pupils.join('\n'));
    await this.press('Make the class');
    await expect(this.page.getByRole('rowheader')).toHaveCount(pupils.length);
  }

  /** Work that the clock limits gets twenty times as long, so a busy machine finishes it too. */
  slowTheWorkersClock() {
    const slow =
      '{ const now = performance.now.bind(performance); performance.now = () => now() / 20; }';
    return passOn(this.page, /worker-.*\.js/, async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: slow + (await response.text()) });
    });
  }

  waitUntilOffline() {
    return this.page.waitForFunction(
      () => navigator.serviceWorker.controller?.state === 'activated',
    );
  }
}

/** Gives the app an address that pupils could reach. Every request goes to the test's own server. */
export async function openAtSchool(page, address, hash) {
  await passOn(page, 'http://school.test/**', async (route) =>
    route.fulfill({
      response: await route.fetch({
        url: route.request().url().replace('http://school.test/', address),
      }),
    }),
  );
  await page.goto(`http://school.test/${hash}`);
}

/** Tests that `npm test` leaves to `npm run test:long`, so that it stays short. */
export const LONG = { tag: '@long' };

export const pagesIn = (pdf) => pdf.toString('latin1').match(/\/Type\s*\/Page\b/g).length;

/** Whatever state a test ends in must be fit to read. */
const expectNoFlaws = (page) => page.isClosed() || expect.poll(() => flawsOn(page)).toEqual([]);

export const test = base.extend({
  address: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const { address, stop } = await serve();
      await provide(address);
      await stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ address }, provide) => provide(address),
  app: async ({ page }, provide) => {
    const app = new App(page);
    await provide(app);
    expect(app.errors).toEqual([]);
    await expectNoFlaws(page);
  },
});

/**
 * Each `it` is a step of the one test that runs `inTurn`. Loading a page and compiling its scripts
 * is much of a short test's work, and they share that. A step opens its own address. It must not need
 * empty storage, nor leave a setting, a tool, a route, a clock or a script behind.
 */
export function inOnePage() {
  const steps = [];
  return {
    it: (name, run) => void steps.push([name, run]),
    inTurn: async ({ app, page }) => {
      for (const [i, [name, run]] of steps.entries())
        await test.step(name, async () => {
          if (i > 0) await clearScreen(app);
          await run({ app, page });
          await expectNoFlaws(page);
          expect(app.errors).toEqual([]);
        });
    },
  };
}

/** Goes to an empty screen, so that nothing of one step can satisfy the next. */
async function clearScreen(app) {
  const { page } = app;
  await page.mouse.move(0, 0);
  await app.open('#/join');
  await expect(app.field('Room code')).toBeVisible();
  await page.evaluate(() => {
    // The address bar lags after many writes in 30 seconds, so each step begins half a minute later.
    const now = performance.now.bind(performance);
    performance.now = () => now() + 30_000;
    window.ageNotices();
    document.querySelector('dialog[open] [aria-label=Close]')?.click();
  });
  await expect(page.locator('dialog[open]')).toHaveCount(0);
}
