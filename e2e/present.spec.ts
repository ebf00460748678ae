import { makeFen } from '../src/core/notation/fen';
import { lattice } from '../src/core/puzzles/lattice';
import { expect, FIRST, inOnePage, test } from './fixtures';

const FORK = '#/present?fen=W:WKa1:Bc3,f4&forks=1';
const SHOT = '#/present?rules=international&fen=W:W28,33,39:B5,17,19';

const { it, inTurn } = inOnePage();
test('Present', inTurn);

it('a line is stepped through by clicker, and an idea is tried and left', async ({ app }) => {
  await app.open(SHOT);
  await expect(app.caption).toContainText('Take more than you give');
  await app.press('Try an idea');
  await app.click('e5', 'd6', 'c7', 'e5');
  await expect(app.caption).toContainText('28-22 17x28. White to move.');
  await app.expectReloadToChangeNothing();
  await app.press('End the idea');
  for (const said of ['1. 28-23', '19x28', '2. 33x11', 'White gives 1 and takes 2']) {
    await app.keys('PageDown');
    await expect(app.caption).toContainText(said);
  }
});

it('going back to a fork takes its vote back, and so does showing the answer', async ({ app }) => {
  await app.open(FORK);
  await expect(app.caption).toContainText('How many');
  await app.keys('PageDown');
  await expect(app.caption).toContainText('Which way?');
  await app.keys('D');
  await expect(app.caption).toContainText('lands on g7');
  await app.keys('PageUp', 'PageDown');
  await expect(app.caption).toContainText('lands on e5');
  await app.keys('PageUp', 'd');
  await app.press('Show the answer');
  await expect(app.caption).toContainText('2 captures');
  await app.expectParam('voted', null);
});

it('an arrow from a lettered square is no vote, and F is one where there is an F', async ({
  app,
}) => {
  await app.open('#/present?size=10&fen=W:WKa1:Bb2&forks=1');
  await expect(app.caption).toContainText('How many');
  await app.keys('PageDown');
  await app.drag('d4', 'd8');
  await app.expectParam('draw', 'd4-d8');
  await expect(app.caption).toContainText('Which way?');
  await app.keys('f');
  await expect(app.caption).toContainText('lands on h8');
  expect(app.param('flip')).toBeNull();
});

it('a vote on a lattice is judged against all its routes', async ({ app }) => {
  const men = ['b', 'd', 'f', 'h', 'j'].flatMap((column) =>
    [2, 4, 6, 8, 10].map((row) => column + row),
  );
  await app.open(
    `#/present?size=12&fen=W:WKa1:B${men}&forks=1&voted=a1,c3,e5,g7,i9,k11&slide=last`,
  );
  await expect(app.caption).toContainText('takes 5 pieces, and is not the best');
  await expect(app.caption).not.toContainText('Every choice was as good');
});

it('a position is jumped to, outlasts a reload, and its drawing can be saved', async ({
  app,
  page,
}) => {
  await app.open('#/puzzles?count=4');
  await expect(app.link('Puzzle 4')).toBeVisible();
  await app.link('Present').click();
  await app.field('Go to position').selectOption('Puzzle 4');
  await app.keys('PageUp');
  await app.field('Stop at forks').check();
  await page.reload();
  await expect(page.getByRole('heading', { level: 2 })).toContainText('3 of 4');
  await expect(app.caption).toContainText('How many');
  await app.drag('a1', 'c3');
  await app.press('End the presentation');
  await expect(page.getByText('What you drew is not saved')).toBeVisible();
});

it('arrows that were saved with an answer stay off its question', async ({ app, page }) => {
  await app.open('#/present?fen=W:WKa1:Bc3&draw=a1-d4');
  const arrows = page.locator('[data-shape=arrow]');
  await expect(app.caption).toContainText('How many');
  await expect(arrows).toHaveCount(0);
  await app.keys('End');
  await expect(arrows).not.toHaveCount(0);
});

test('a wrong vote is headed by what it takes, and a low screen shows all its words', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await app.open(`${FORK}&voted=a1,g7&slide=last`);
  await expect(app.caption.locator('strong')).toContainText('is not the best');
  expect(await app.caption.evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0);
  await app.press('More');
  await expect(app.button('Flip')).toBeInViewport({ ratio: 1 });
});

test('a vote for a capture that is not allowed is told the rule', async ({ app }) => {
  await app.open('#/present?rules=czech&fen=W:WKa1,e3:Bc3,f4,f6,c5&forks=1&voted=e3&slide=last');
  await expect(app.caption).toContainText('Not allowed: the king must capture.');
});

test('on a tablet the buttons stay clear of the caption, which shrinks to its room', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await app.open(`${FORK}&voted=a1,g7&slide=last`);
  await expect(app.caption).toContainText('Best: ');
  const { y, height } = await app.caption.boundingBox();
  expect((await app.button('Next hop').boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  await app.open(`#/present?fen=W:WKa1:Bc3&note=${'A note that goes on. '.repeat(50)}`);
  await expect(app.caption).toContainText('A note that goes on.');
  expect(await app.caption.evaluate((own) => own.scrollHeight - own.clientHeight)).toBe(0);
});

it('Escape ends a presentation and its full screen, and so does the browser’s own way out', async ({
  app,
  page,
}) => {
  const isFullScreen = () => page.evaluate(() => !!document.fullscreenElement);
  await app.open('#/course?rules=english&lesson=16');
  // A browser keeps a real Escape to itself in full screen, and the page hears only that it has ended.
  for (const leave of [
    () => app.keys('Escape'),
    () => page.evaluate(() => document.exitFullscreen()),
  ]) {
    await app.link('Present').click();
    await expect.poll(isFullScreen).toBe(true);
    await expect(app.button('End the presentation')).toBeVisible();
    await leave();
    await expect(page.getByRole('article')).toContainText('Lesson 16');
    await expect(app.button('End the presentation')).toBeHidden();
    await expect.poll(isFullScreen).toBe(false);
  }
});

test('leaving a presentation leaves no Back press that does nothing', async ({ app, page }) => {
  await app.open('#/queens');
  await app.openFen(FIRST);
  await app.press('Present');
  await expect(app.button('Try an idea')).toBeVisible();
  await page.reload();
  await expect(app.button('Try an idea')).toBeVisible();
  await app.keys('PageDown', 'Escape');
  await expect(page).toHaveURL(/#\/captures\?rules=/);
  await app.press('Present');
  await expect(page).toHaveURL(/#\/present/);
  await page.goBack();
  await expect(app.button('Present')).toBeVisible();
  await page.goForward();
  await expect(app.button('Try an idea')).toBeVisible();
  await app.keys('Escape');
  await expect(page).toHaveURL(/#\/captures\?rules=/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/queens/);
});

test('a clicker reaches every route of a lone position, and Analyse gets its place back', async ({
  app,
  page,
}) => {
  await app.open('#/present?fen=W:WKa1:Bb4,c3,c5,d6,e3,g3,g5,g7&slide=last&route=3');
  await expect(page.getByRole('heading', { name: 'Route 3 of 4' })).toBeVisible();
  await app.keys('PageDown');
  await expect(page.getByRole('heading', { name: 'Route 4 of 4' })).toBeVisible();
  await app.keys('PageUp');
  await expect(page).toHaveURL(/slide=last&route=3/);

  await app.open('#/present?fen=W:WKa1:Bc3,e5,e3,g3,c5,e7,c7&forks=1&voted=a1,d4,f2&slide=last');
  await expect(app.caption.locator('strong')).toBeVisible();
  await app.keys('PageDown');
  await expect(page.getByRole('heading', { name: 'Route 1 of 8' })).toBeVisible();

  await app.open('#/play?rules=russian');
  await app.press('Present');
  await expect(app.button('Try an idea')).toBeVisible();
  await app.keys('Escape');
  await expect(page).toHaveURL(/#\/play/);
});

test('a route far down the list is presented as the Board shows it', async ({ app, page }) => {
  const query = `size=12&fen=${makeFen(lattice(12))}&route=5000`;
  await app.open(`#/captures?${query}&hop=7`);
  const hop = 'jumps the man on d8 and lands on c7';
  await expect(app.caption).toContainText(hop);
  await app.open(`#/present?${query}&slide=7`);
  await expect(page.getByRole('heading', { name: 'Route 5,000 of 1,625,368' })).toBeVisible();
  await expect(app.caption).toContainText(hop);
});
