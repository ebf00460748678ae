import { expect, test } from './fixtures';

/** Runs in the page. It lets a test say when the worker is asked, and when React has a turn. */
function takeTurns() {
  function gate() {
    const held = [];
    return {
      isShut: false,
      pass(run) {
        if (this.isShut) held.push(run);
        else run();
      },
      open() {
        this.isShut = false;
        for (const run of held.splice(0)) run();
      },
      letOneThrough: () => held.shift()?.(),
    };
  }
  const [worker, react] = [gate(), gate()];
  worker.isShut = true;
  window.turns = { worker, react, finished: 0 };

  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => data.value?.done && window.turns.finished++);
    }

    postMessage(...args) {
      worker.pass(() => super.postMessage(...args));
    }
  };
  // React's scheduler prefers this to a message channel.
  window.setImmediate = (run) => setTimeout(() => react.pass(run));
}

test.beforeEach(async ({ app, page }) => {
  await page.addInitScript(takeTurns);
  await app.open('#/queens?tab=watch&size=4');
  await expect(app.caption).toContainText('The board is empty');
});

test('a result that comes in the middle of a slow render is acted on', async ({ app, page }) => {
  const letOneJobFinish = async () => {
    const before = await page.evaluate(() => (window.turns.worker.open(), window.turns.finished));
    await page.waitForFunction((count) => window.turns.finished > count, before);
    await page.evaluate(() => (window.turns.worker.isShut = true));
  };
  // The first job's result overtakes its report of progress, whose render so changes nothing.
  await page.evaluate(() => (window.turns.react.isShut = true));
  await letOneJobFinish();
  await app.keys('s');
  // A clock that leaps makes React break that render off.
  await page.evaluate(async () => {
    const now = performance.now.bind(performance);
    let leapt = 0;
    performance.now = () => now() + (leapt += 1);
    for (let turn = 0; turn < 3; turn++) {
      await new Promise((resolve) => setTimeout(resolve));
      window.turns.react.letOneThrough();
    }
    performance.now = () => now() + leapt;
  });
  await letOneJobFinish();
  await page.evaluate(() => window.turns.react.open());
  await expect(app.caption).toContainText('A solution');
});

test('skips that are pressed while the worker is behind are all made', async ({ app, page }) => {
  await app.keys('s', 's');
  await app.press('Next backtrack');
  await page.evaluate(() => window.turns.worker.open());
  await expect(app.caption).toHaveText('Take back d2.');
});
