import { makeFen } from '../src/core/notation/fen';
import { lattice } from '../src/core/puzzles/lattice';
import { expect, FIRST, inOnePage, test } from './fixtures';

const openLattice = (app, size) => app.openFen(makeFen(lattice(size)), `&size=${size}`);

const { it, inTurn } = inOnePage();
test('the search on the Board', inTurn);

it('millions of routes are counted and paged', async ({ app }) => {
  await openLattice(app, 12);
  await expect(app.status).toContainText('1,625,368 routes');
  await app.field('Go to number').fill('1,625,368');
  await app.press('Go');
  await expect(app.routes.last()).toContainText('1,625,368');
  await app.toLastHop();
  await expect(app.caption).toContainText('Hop 25 of 25');
  await app.field('Go to number').fill('0');
  await app.press('Go');
  await expect(app.alert).toContainText('from 1 to 1,625,368');
});

it('a long search says "at least", stops, goes on, and gives way to an edit', async ({ app }) => {
  await openLattice(app, 16);
  await expect(app.status).toContainText(/49 captures.*Proved best.*at least/);
  await app.press('Stop', 'Next hop');
  await expect(app.caption).toContainText('Hop 1 of 49');
  await app.press('Keep going', 'Clear');
  await expect(app.status).toContainText('No capture');
  await expect(app.routes).toHaveCount(0);
});

test('a worker that throws, or dies without a word, is replaced', async ({ app, page }) => {
  await app.open();
  await expect(app.status).toContainText('4 captures');
  await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('crash'))));
  await app.drag('c3', 'd6');
  await expect(app.status).toContainText('2 captures');
  await page
    .workers()
    .at(-1)
    .evaluate(() => void setTimeout(close));
  await expect.poll(() => page.workers().length).toBe(0);
  await app.click('b4');
  await expect(app.status).toContainText('6 captures');
  app.errors = app.errors.filter((message) => message !== 'crash');
});

it('the search tree puts a moment on the board and walks with backtracking', async ({
  app,
  page,
}) => {
  await app.openFen(FIRST);
  await app.tab('Search tree');
  await page.getByRole('treeitem', { name: 'g1, on a longest route, ends with 4 taken' }).click();
  await expect(app.cell('g1, white queen')).toBeVisible();
  await app.press('Next hop');
  await expect(app.caption).toContainText('Back to b6');
  await expect(app.cell('f2, black man')).toBeVisible();
  await app.field('Speed').selectOption('16');
  await app.press('Replay');
  await expect(app.caption).toContainText('Every hop has been tried');
});

it('a large tree unfolds on demand', async ({ app, page }) => {
  await openLattice(app, 12);
  await app.tab('Search tree');
  const folded = page
    .getByRole('treeitem', { expanded: false })
    .and(page.locator('[aria-expanded]'))
    .first();
  await expect(folded).toBeVisible();
  const before = await page.getByRole('treeitem').count();
  await folded.click();
  expect(before).toBeLessThan(70);
  await expect.poll(() => page.getByRole('treeitem').count()).toBeGreaterThan(before);
});
