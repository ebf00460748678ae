import { App, expect, FIRST, SECOND, test } from './fixtures';
import { storeAsReleased } from './storage';

const titles = (app) => app.cards.evaluateAll((cards) => cards.map(({ ariaLabel }) => ariaLabel));

async function dragCard({ cards, page: { mouse } }, from, to) {
  await cards.nth(from).hover();
  await mouse.down();
  const { x, y, width, height } = await cards.nth(to).boundingBox();
  await mouse.move(x + width / 2, y + height / 2, { steps: 8 });
  await mouse.up();
}

test('rename, reorder, delete with undo, export and import', async ({
  app,
  page,
  browser,
  baseURL,
}) => {
  await app.open();
  await app.importSet(`One\n${FIRST}`, `Two\n${SECOND}`, 'Three\nW:WKa1:Bd4');
  await app.field('Name of the set').fill('Monday');
  await dragCard(app, 0, 2);
  await expect.poll(() => titles(app)).toEqual(['Two', 'Three', 'One']);
  await app.view();
  await app.button('Edit the title and note').last().click();
  await app.press('Move earlier', 'Done');
  await expect.poll(() => titles(app)).toEqual(['Two', 'One', 'Three']);
  await app.button('Delete the position').nth(1).click();
  await expect.poll(() => titles(app)).toEqual(['Two', 'Three']);
  await app.keys('Control+z');
  await expect(app.cards).toHaveCount(3);
  await expect(app.field('Name of the set')).toHaveValue('Monday');
  await app.press('Delete the set', 'Undo');
  await expect.poll(() => titles(app)).toEqual(['Two', 'One', 'Three']);
  await app.view();
  await page.reload();
  await app.link('All sets').click();
  const buffer = await app.download('Export everything');

  const other = new App(await browser.newPage({ baseURL }));
  await other.open();
  await other.press('Import');
  await other
    .field('Choose a file')
    .setInputFiles({ name: 'all.json', mimeType: 'application/json', buffer });
  await other.press('Save as a set');
  await expect(other.field('Name of the set')).toHaveValue('Monday');
  expect(await titles(other)).toEqual(['Two', 'One', 'Three']);
  await other.page.close();
});

test('sets change places by a drag and by keys, and the last one is a click away', async ({
  app,
  page,
}) => {
  await app.open('#/sets');
  for (const name of ['A', 'B', 'C']) {
    await app.press('New set');
    await app.field('Name of the set').fill(name);
    await app.link('All sets').click();
  }
  await dragCard(app, 2, 0);
  await expect.poll(() => titles(app)).toEqual(['C', 'A', 'B']);
  await app.view();
  await app.button('Move').nth(1).press('Space');
  await expect(page.getByText('A: over place 2.')).toBeAttached();
  await expect(async () => {
    await app.keys('ArrowRight');
    await expect(page.getByText('A: over place 3.')).toBeAttached({ timeout: 500 });
  }).toPass();
  await app.keys('Space');
  await expect.poll(() => titles(app)).toEqual(['C', 'B', 'A']);
  await app.expectReloadToChangeNothing();
  await app.link('Continue with C').click();
  await expect(app.field('Name of the set')).toHaveValue('C');
});

test('a saved position can be opened, changed and replaced', async ({ app }) => {
  await app.open();
  await app.save('One');
  await app.press('Open the set');
  await app.link('Open One on the board').click();
  await app.drag('c3', 'd6');
  await app.click('b4');
  await app.press('Save');
  await app.field('Replace “One” in “My set”').check();
  await app.field('Title').press('Enter');
  await app.press('Open the set');
  await app.link('Open One on the board').click();
  await app.expectFen(SECOND);
});

test('two tabs add to one set without losing either change', async ({ app, context }) => {
  await app.open();
  await app.save('First');
  const other = new App(await context.newPage());
  await other.openFen(SECOND);
  await Promise.all([app.save('From one'), other.save('From the other')]);
  await app.openSet();
  await expect
    .poll(async () => (await titles(app)).toSorted())
    .toEqual(['First', 'From one', 'From the other']);
});

test('what cannot be read is kept, and goes into the export', async ({ app, page }) => {
  const strangers = [
    { id: 'damaged', version: 1, entries: 5 },
    { id: 'newer', version: 3, future: true },
  ];
  const settings = '{"version":2,"value":"from the future"}';
  await storeAsReleased(page, {
    version: 1,
    stores: { sets: [{ id: 'a', order: 1, version: 1, name: 'Old', entries: [] }, ...strangers] },
    local: { 'dama.settings': settings },
  });
  await app.open('#/sets');
  await expect(app.cards).toHaveText(['Old 0 positions']);
  await expect(app.alert.first()).toContainText(
    '2 stored records are damaged or from a newer version',
  );
  await app.press('New set', 'Dismiss');
  await app.link('All sets').click();
  expect(JSON.parse(await app.download('Export everything')).sets).toEqual(
    expect.arrayContaining(strangers),
  );
  expect(await page.evaluate(() => localStorage.getItem('dama.settings'))).toBe(settings);
});

const FAILURES = {
  blocked: () => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
};

for (const [failure, script] of Object.entries(FAILURES)) {
  test(`with storage ${failure} the app works and says so`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.open();
    await app.save('Kept for now');
    await app.press('Open the set');
    await expect(app.alert).toContainText('full or blocked');
    await app.link('All sets').click();
    expect(String(await app.download('Export everything'))).toContain('Kept for now');
  });
}

test('a set too large for a QR code offers the file', async ({ app, page }) => {
  await app.open();
  await app.importSet(
    ...Array.from(
      { length: 24 },
      (_, i) =>
        `${Array.from({ length: 12 }, (__, j) =>
          Math.sin(i * 12 + j + 1)
            .toString(36)
            .slice(3),
        ).join(' ')}\n${FIRST}`,
    ),
  );
  await app.press('Share or export');
  await expect(page.getByRole('dialog')).toContainText('too large for a QR code');
  expect(JSON.parse(await app.download('Download the file')).sets[0].entries).toHaveLength(24);
});
