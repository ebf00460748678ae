import { readFile } from 'node:fs/promises';
import { App, expect, FIRST, SECOND, test } from './fixtures';
import { storeAsReleased } from './storage';

async function replace(app, fill = async () => {}) {
  await app.press('Save');
  await app.page.getByLabel(/^Replace “.*” in “My set”$/).check();
  await fill();
  await app.field('Title').press('Enter');
  await expect(app.page.getByRole('dialog')).toBeHidden();
}

test('Replace is offered at once and after a reload, and keeps the words', async ({
  app,
  page,
}) => {
  await app.open();
  await app.save('One');
  await app.click('b4');
  await replace(app, async () => {
    await app.field('Title').fill('Better');
    await app.field('Note').fill('Look twice');
    await page.mouse.click(5, 300);
  });
  await expect(page.getByText('Replaced “One”.')).toBeVisible();
  await expect(page.getByText('Saved in')).toBeVisible();
  await page.reload();
  await app.drag('c3', 'd6');
  await replace(app);
  await expect(page.getByText('Saved in')).toBeVisible();
  await app.openSet();
  await app.press('Dismiss');
  await expect(app.cards).toContainText(/Better.*Look twice/);
  await expect(app.link('Open Better on the board')).toHaveAttribute('href', new RegExp(SECOND));

  await page.getByText('Deleted and replaced (2)').click();
  await app.press('Restore “One”');
  await expect(app.link('Open One on the board')).toHaveAttribute('href', new RegExp(FIRST));
  await expect(app.button('Restore “Better”')).toHaveCount(2);
});

test('a save keeps the note and the arrows of another tab', async ({ app, context }) => {
  await app.open();
  await app.save('One');
  const other = new App(await context.newPage());
  await other.open('#/sets');
  await other.openSet();
  await other.press('Edit the title and note');
  await other.field('Note').fill('From the other tab');
  await other.press('Done');
  const third = new App(await context.newPage());
  await third.page.goto(other.page.url().replace('sets', 'present'));
  await other.link('Present').click();
  await other.drag('a1', 'b2');
  await third.drag('c1', 'd2');
  await app.drag('e1', 'f2', 'right');
  await replace(app);
  await app.openSet();
  await expect(app.cards).toContainText('From the other tab');
  await expect(app.link('Open One on the board')).toHaveAttribute('href', /draw=a1-b2,c1-d2,e1-f2/);
});

test('a double click deletes one thing, which comes back from another screen or after a reload', async ({
  app,
  page,
}) => {
  await app.open();
  await app.importSet(FIRST, SECOND);
  await app.importSet(`A\n${FIRST}`, `B\n${SECOND}`, `C\n${FIRST}`);
  await app.button('Delete the position').first().dblclick();
  await expect(app.cards).toHaveCount(2);
  await app.go('Queens');
  await page
    .getByRole('region', { name: 'Messages' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await page.goBack();
  await expect(app.cards).toHaveCount(3);

  await app.button('Delete the set').dblclick();
  await expect(app.cards).toHaveText([/2 positions/]);
  await app.view();
  await page.reload();
  await page.getByText('Deleted and replaced').click();
  await app.press('Restore “Imported”');
  await expect(app.cards).toHaveText([/2 positions/, /3 positions/]);
});

const entry = {
  title: 'Ring',
  note: 'Both ways',
  rules: 'papista',
  size: 8,
  fen: 'W:WKc1:Bb2,b4,d2,d4',
  draw: 'c1-a3',
};
const backup = JSON.stringify({
  format: 'dama',
  version: 1,
  sets: Array.from({ length: 300 }, (_, i) => ({ version: 1, name: `Set ${i}`, entries: [entry] })),
});

async function expectSets(app, count) {
  await app.enter('Go to number', '0');
  await expect(app.alert.filter({ hasText: `from 1 to ${count}.` })).toBeVisible();
}

test('an import is kept whole, and only once', async ({ app, page }) => {
  await app.open();
  for (const _ of [1, 2]) {
    await app.drop(['backup.dama.json', backup]);
    await app.press('Save as a set');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await expect(page.getByText('300 sets were here already')).toBeVisible();
  await page.reload();
  await app.go('Library');
  await expectSets(app, 300);
});

test('an import that storage gives up on stays on screen, and leaving is asked about', async ({
  app,
  page,
}) => {
  await app.open();
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await app.drop(['backup.dama.json', backup]);
  await app.press('Save as a set');
  await expect(app.alert).toContainText('full or blocked');
  await app.go('Library');
  await expectSets(app, 300);
  const asked = [];
  page.on('dialog', (dialog) => asked.push(dialog.type()) && void dialog.accept());
  await page.reload();
  await expectSets(app, 300);
  expect(asked).toEqual(['beforeunload']);
});

test('a connection that the browser closed is opened again, and storage is asked to last', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called with its factory below.
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      return (window.opening = open.apply(this, args));
    };
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await app.open();
  await app.save('One');
  await page.evaluate(() => window.opening.result.close());
  await app.save('Two');
  expect(await page.evaluate(() => window.wasAskedToPersist)).toBe(true);
  await app.openSet();
  await app.view();
  await page.reload();
  await expect(app.cards).toHaveCount(2);
  await app.link('All sets').click();
  await expect(page.getByText(/Safari can clear a site after seven days/)).toBeVisible();
});

test('sets that were never exported are recalled after some days', async ({ app, page }) => {
  await app.open();
  await app.save('One');
  await page.clock.install({ time: Date.now() + 5 * 24 * 3600 * 1000 });
  await page.reload();
  await expect(page.getByText('never exported')).toBeVisible();
  await app.press('Library');
  await app.download('Export everything');
  await expect(page.getByText('not exported yet')).toBeHidden();
});

test('what a released version stored opens whole, for the teacher and for the pupil', async ({
  app,
  page,
}) => {
  const { teacher, tablet, setLink } = JSON.parse(
    await readFile('src/testing/released/4ba0383.json', 'utf8'),
  );
  await storeAsReleased(page, { ...teacher, local: { ...teacher.local, ...tablet.local } });
  await app.open('#/class');
  await expect(page.getByRole('link', { name: 'Ben, Imported: 1 of 2 solved' })).toBeVisible();
  await app.open('#/learn?rules=english');
  await expect(page.getByRole('link', { name: /^1\. .* 1 of 21$/ })).toBeVisible();
  await app.open(setLink);
  await app.press('Ana');
  await app.more('Summary');
  expect(await app.scores()).toEqual(['Solved', '1', '0', 'Not yet', '0', '0']);
});

test('a hint in a second tab leaves a position solved, and cleared scores come back', async ({
  app,
  context,
}) => {
  await app.open();
  await app.importSet('W:WKa1:Bd4', FIRST);
  await app.link('Solve').click();
  await app.expectParam('at', '1');
  const other = new App(await context.newPage());
  await other.page.goto(app.page.url());
  await expect(other.button('Hint')).toBeVisible();
  await app.click('e5');
  await expect(app.caption).toContainText('Correct');
  await other.press('Hint');
  await other.more('Summary');
  await expect(other.status).toContainText('1 of 2 solved');
  await other.press('Start again', 'Clear and start again');
  await other.more('Summary');
  await expect(other.status).toContainText('0 of 2 solved');
  await other.page.reload();
  await other.press('Bring back the earlier scores');
  await expect(other.status).toContainText('1 of 2 solved');
});

test('a title that is too long is named, and stays to be shortened', async ({ app, page }) => {
  await app.open();
  await app.press('Save');
  await app.field('Title').fill('a'.repeat(201));
  await app.keys('Enter');
  await expect(app.alert).toContainText('200 characters');
  await expect(page.getByRole('dialog').getByLabel('Title')).toHaveValue('a'.repeat(201));
});

test('a notice goes by itself, but not from under the pointer or the focus', async ({
  app,
  page,
}) => {
  await app.open();
  await app.save('Ring');
  const offer = app.button('Open the set');
  for (const rest of [() => offer.hover(), () => offer.focus()]) {
    await page.mouse.move(0, 0);
    await rest();
    await page.evaluate(() => window.ageNotices());
    await expect(offer).toBeVisible();
  }
  await offer.blur();
  await page.evaluate(() => window.ageNotices());
  await expect(offer).toBeHidden();
});
