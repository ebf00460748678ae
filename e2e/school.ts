import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, test as base, expect, serveWith } from './fixtures';

const PASSWORD = 'seven blue giraffes';

/** Runs in the server and in each page. Their timers keep their pace. */
const moveClock = (shift) => `{ const now = Date.now; Date.now = () => now() + ${shift}; }`;

/** A real server with a folder of its own, and the devices that come to it. */
class School {
  root = mkdtempSync(join(tmpdir(), 'dama-school-'));
  data = join(this.root, 'data');
  port = '0';
  shift = 0;
  devices = [];

  constructor(browser) {
    this.browser = browser;
  }

  async start() {
    const flags = ['--import', `data:text/javascript,${moveClock(this.shift)}`];
    this.server = await serveWith(flags, '--port', this.port, '--data', this.data);
    this.port = new URL(this.server.address).port;
    this.welcome = /http\S+welcome\S+/.exec(this.server.said)?.[0];
  }

  kill = () => this.server.stop('SIGKILL');

  dama = (...args) =>
    execFileSync(process.execPath, ['dist/node/cli.js', ...args, '--data', this.data], {
      encoding: 'utf8',
      stdio: 'pipe',
    });

  async device(url, options) {
    const context = await this.browser.newContext({
      baseURL: this.server.address,
      reducedMotion: 'reduce',
      ...options,
    });
    await context.addInitScript(moveClock(this.shift));
    const device = new App(await context.newPage());
    this.devices.push(device);
    await device.page.goto(url);
    return device;
  }

  /** Every clock moves on, and the server starts again. */
  async wait(days) {
    const step = days * 86_400_000;
    this.shift += step;
    await this.kill();
    await this.start();
    for (const { page } of this.devices) {
      await page.context().addInitScript(moveClock(step));
      await page.evaluate(moveClock(step));
    }
  }

  async teacher(url, name, button = 'Start') {
    const device = await this.device(url);
    await signIn(device, name, button);
    return device;
  }
}

export async function signIn(device, name, button = 'Sign in') {
  if (name) await device.field('Name').fill(name);
  await device.field('Password').fill(PASSWORD);
  await device.page
    .getByRole('main')
    .getByRole('button', { name: button, exact: true })
    .first()
    .click();
  await expectSaved(device);
}

export const expectSaved = ({ page }) =>
  expect(page.getByText('The server has all your changes')).toBeVisible();

/** The address and the typed code of each card, by its pupil's name. */
export async function cardsOf(teacher, count) {
  await teacher.link('Cards').click();
  const cards = teacher.page.getByRole('article');
  await expect(cards).toHaveCount(count);
  return Object.fromEntries(
    await cards.evaluateAll((all) =>
      all.map((card) => [
        card.ariaLabel,
        { link: card.querySelector('a').href, code: card.querySelector('code')?.textContent },
      ]),
    ),
  );
}

/** All the text that a browser has stored for Dama. */
export const storedOn = ({ page }) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const all = [localStorage, sessionStorage];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(await result(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(all);
  });

export const test = base.extend({
  school: async ({ browser }, provide) => {
    const school = new School(browser);
    await school.start();
    await provide(school);
    // A browser reports each request that fails or is refused.
    const errors = school.devices
      .flatMap((device) => device.errors)
      .filter((text) => !/Failed to load|WebSocket/.test(text));
    for (const { page } of school.devices) await page.context().close();
    await school.kill();
    rmSync(school.root, { recursive: true });
    expect(errors).toEqual([]);
  },
});
