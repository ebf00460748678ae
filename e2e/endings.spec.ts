import { expect, LONG, inOnePage, test } from './fixtures';

const TWO_MEN = ['W:W48:B3', '&rules=international'] as const;

const { it, inTurn } = inOnePage();
test('endings on the Board', inTurn);

test('Captures gives the value of an ending and of each move, and replays the best line', async ({
  app,
  page,
}) => {
  await app.openFen(...TWO_MEN);
  await expect(app.status).toContainText(/White wins in \d+ moves/);
  const moves = page.getByRole('list', { name: 'Routes' }).getByRole('button');
  await expect(moves).toHaveText([/Wins in \d+ moves/, /Wins in \d+ moves/]);
  for (const square of ['d2', 'f2'])
    await expect(app.cell(square)).toHaveAccessibleDescription(/Wins in \d+ moves/);
  await app.toLastHop();
  await expect(page.getByRole('gridcell', { name: /black/ })).toHaveCount(0);
  await app.expectReloadToChangeNothing();
  await app.press('More', 'Hide the answer');
  await expect(page.getByRole('main')).not.toContainText(/wins/i);
  await app.openFen('W:WK1:BK32', '&rules=english');
  await expect(app.status).toContainText('Drawn');
});

test('a long ending is offered with its time, and can be stopped', LONG, async ({ app, page }) => {
  await app.openFen('W:W29,30,31:B1,2', '&rules=english');
  await expect(page.getByText(/About \d+ seconds, and \d+ MB/)).toBeVisible();
  await app.press('Work out this ending');
  const result = page.getByRole('region', { name: 'Result' });
  await result.getByRole('button', { name: 'Stop' }).click();
  await expect(result.getByRole('button', { name: 'Keep going' })).toBeVisible();
});

test('tables are kept, built again when damaged, and cleared in the settings', async ({
  app,
  page,
}) => {
  await app.openFen(...TWO_MEN);
  await expect(app.status).toContainText(/White wins in/);
  const verdict = await app.status.textContent();
  const damaged = await page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('dama-endings'));
    const store = database.transaction('tables', 'readwrite').objectStore('tables');
    const tables = await done(store.getAll());
    await Promise.all(
      tables.map((table) => done(store.put({ ...table, codes: table.codes.fill(0) }))),
    );
    await done(database.transaction('tables').objectStore('tables').count());
    return tables.length;
  });
  expect(damaged).toBeGreaterThan(0);
  await page.reload();
  await expect(app.status).toHaveText(verdict);

  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText(/They take [\d.]+ MB/);
  await app.press('Clear the tables');
  await expect(page.getByRole('dialog')).toContainText('None are kept');
});

test('level 4 finds the only move of a long win', async ({ app, page }) => {
  await app.slowTheWorkersClock();
  await app.open('#/play?rules=english&fen=B:Wg1,g7:BKb2,d2&dama=black&level=4');
  await expect(app.cell('c3, black king')).toBeVisible();
  expect(page.url()).toContain('#/game');
});

it('an ending that begins with a capture has its best line too', async ({ app, page }) => {
  await app.openFen('W:W22,K30:B18,K3', '&rules=italian');
  await expect(app.status).toContainText('White wins in 18 moves');
  await page.getByRole('button', { name: /Best play by both sides/ }).click();
  await expect(app.caption).toContainText('watch the best line');
  await app.toLastHop();
  await expect(page.getByRole('gridcell', { name: /black/ })).toHaveCount(0);
  await app.expectReloadToChangeNothing();
  await app.routes.first().click();
  await app.expectParam('line', null);
  await expect(page.getByRole('gridcell', { name: /black king/ })).toHaveCount(1);
});

it('the caption offers the best line only when the player has it', async ({ app, page }) => {
  await app.openFen(TWO_MEN[0], `${TWO_MEN[1]}&line=e1,f2+f10,e9`);
  await expect(app.status).toContainText('White wins in 6 moves');
  await expect(app.caption).not.toContainText('best line');
  await page.getByRole('button', { name: /Best play by both sides/ }).click();
  await expect(app.caption).toContainText('best line');
  await app.openFen('W:Wd4:Bd7', '&rules=turkish');
  await expect(app.status).toContainText('Drawn');
  await expect(app.caption).not.toContainText('Press Replay');
});

it('working an ending out lets go of the line that the search found', async ({ app }) => {
  await app.openFen('W:WKa5,f2,f6:BKc5,c7', '&rules=english&line=f6,e7+c7,d6&hop=1');
  await app.button('Work out this ending').click();
  await app.expectParam('line', null);
});

test('with no worker, the result says so once', async ({ page }) => {
  await page.route(/worker-.*\.js/, (route) => route.abort());
  await page.goto(`./#/captures?fen=${TWO_MEN.join('')}`, { waitUntil: 'networkidle' });
  await expect(page.getByRole('region', { name: 'Result' }).getByText('No answer')).toHaveCount(1);
});
