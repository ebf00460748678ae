import { expect, FIRST, SECOND, test } from './fixtures';

const WORKER = /worker-.*\.js/;

/** Any job that succeeds takes the alert away, so no worker loads until its button has been pressed. */
async function unblockAndRetry(app) {
  let release;
  const pressed = new Promise((resolve) => (release = resolve));
  await app.page.route(WORKER, (route) => pressed.then(() => route.continue()));
  await app.press('Try again');
  release();
}

test.afterEach(({ app }) => {
  app.errors = app.errors.filter((message) => !message.includes('Failed to load resource'));
});

test('with the worker blocked, an exercise says so, charges no hint, and goes on once it runs', async ({
  app,
  page,
}) => {
  await app.open();
  await app.importSet('W:WKa1:Bd4', FIRST);
  await page.route(WORKER, (route) => route.abort());
  await app.link('Solve').click();
  await page.reload();
  await expect(app.alert).toContainText('could not run');
  await app.press('Hint');
  await app.click('e5');
  await expect(app.caption).toContainText('cannot be judged');
  await unblockAndRetry(app);
  await expect(app.caption).toContainText('Correct');
  await app.more('Summary');
  expect((await app.scores()).slice(0, 3)).toEqual(['Solved', '0', '0']);
});

test('with the worker blocked, Present and a paste say so, and the text is kept', async ({
  app,
  page,
}) => {
  await page.route(WORKER, (route) => route.abort());
  await app.open(`#/present?fen=${FIRST}`);
  await expect(app.alert).toContainText('could not run');
  await app.open('#/knight');
  await app.paste(SECOND);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not run');
  await unblockAndRetry(app);
  await expect(app.button('Open on the board')).toBeEnabled();
  await app.press('Open on the board');
  await app.expectFen(SECOND);
});

test('a job whose script did not come says so, and runs once it does', async ({ app, context }) => {
  await context.route(/later-jobs/, (route) => route.abort());
  await app.open();
  await expect(app.status).toContainText('4 captures');
  await app.go('Puzzles');
  await expect(app.alert).toContainText('could not run');
  await context.unrouteAll();
  await app.press('Try again');
  await expect(app.page.getByText('Puzzle 12')).toBeVisible();
  app.errors = [];
});

test('a worker that is slow to arrive is waited for, and not fetched afresh', async ({
  app,
  page,
}) => {
  const asked = [];
  await page.clock.install();
  await page.route(WORKER, (route) => void asked.push(route));
  await app.open();
  await expect.poll(() => asked.length).toBe(1);
  await page.clock.fastForward(30_000);
  await asked[0].continue();
  await expect(app.status).toContainText('4 captures');
  expect(asked).toHaveLength(1);
});

test('a job that throws is reported with its error, and not tried again unasked', async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.status).toContainText('4 captures');
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.throws = 0;
    // oxlint-disable-next-line no-extend-native -- It makes every search in this worker throw.
    Uint8Array.prototype.fill = () => {
      throw new Error(`Broken ${++self.throws}`);
    };
  });
  await app.click('b4');
  await expect(app.alert).toContainText(/failed with an error.*Broken 1/);
  await worker.evaluate(() => delete Uint8Array.prototype.fill);
  await app.press('Try again');
  await expect(app.status).toContainText('captures');
});

test('a language that cannot be loaded is reported', async ({ app, page }) => {
  await page.route(/\/extra\/cs\./, (route) => route.abort());
  await app.open();
  await app.field('Language').selectOption('cs');
  await expect(app.alert).toContainText('language could not be loaded');
});

test('a dialog that cannot be loaded says so, and the screen stays', async ({ app, page }) => {
  await page.route(/Dialog-.*\.js/, (route) => route.abort());
  await app.open();
  for (const name of ['Import', 'Share', 'Save', 'Settings and keys', 'Import']) {
    await app.press(name);
    await expect(app.alert).toContainText('This part of Dama could not be loaded');
    await expect(app.status).toContainText('4 captures');
    await app.alert.getByRole('button').last().click();
  }
});
