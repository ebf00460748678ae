import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
} from 'vitest';
import { serve } from '../e2e/fixtures';
import { startFirefox } from './firefox';
import { PATHS } from './paths';
import { User } from './user';
import { startWebKit } from './webkit';

const PICTURES = 'test-results/browsers';
const LONGEST_MOTION = 2000;

let server;
beforeAll(async () => void (server = await serve()));
afterAll(() => server?.stop());

async function userOf(browser) {
  const user = new User(await browser.newTab(), server.address);
  await user.tab.resize(1280, 720);
  return user;
}

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('%s', (browserName, start) => {
  let browser, user;
  beforeAll(async () => void (browser = await start()));
  afterAll(() => browser?.close());

  beforeEach(async () => void (user = await userOf(browser)));

  afterEach(async ({ task }) => {
    try {
      if (!process.env.BROWSER_PICTURES && task.result.state !== 'fail') return;
      await setTimeout(LONGEST_MOTION);
      await mkdir(PICTURES, { recursive: true });
      const name = `${browserName} ${task.name}`.replace(/\W+/g, '-');
      await writeFile(`${PICTURES}/${name}.png`, await user.tab.screenshot());
    } finally {
      await user.tab.close();
    }
  });

  for (const [name, walk] of Object.entries(PATHS)) {
    test(name, async () => {
      const users = [user];
      // WebKit's driver holds one window, so another user gets a browser of their own.
      await walk(user, async () => {
        const own = await start();
        onTestFinished(() => own.close());
        const other = await userOf(own);
        onTestFinished(() => other.tab.close());
        users.push(other);
        return other;
      });
      for (const each of users) {
        expect(await each.read('alert')).toEqual([]);
        expect(await each.tab.errors()).toEqual([]);
      }
    });
  }

  // Or a driver that had gone deaf would pass every path.
  test('the driver hears an uncaught error', async () => {
    await user.open();
    await user.tab.run(() => {
      const script = document.createElement('script');
      script.text = 'setTimeout(() => { throw new Error("on purpose"); })';
      document.body.append(script);
    });
    await user.sees('alert', 'on purpose');
    await expect.poll(async () => (await user.tab.errors()).join()).toContain('on purpose');
  });
});
