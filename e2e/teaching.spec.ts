import { App, expect, FIRST, SECOND, SECOND_ROUTE, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('teaching with a position', inTurn);

it('an exercise hides the answer, gives reasons and hints, and accepts a best route', async ({
  app,
  page,
}) => {
  await app.openFen(SECOND);
  await app.press('Try it yourself');
  await expect(app.caption).toContainText('Take as many as you can');
  await expect(page.locator('body')).not.toContainText(/6 captures|×/);
  await app.click('d4');
  await expect(app.caption).toContainText('not a diagonal');
  await expect(app.cell('d4')).toHaveAttribute('aria-description', 'marked as wrong');
  await app.drag('d6', 'b8');
  await expect(app.caption).toContainText('You took 1. You can take more');
  await app.keys('h');
  await expect(app.caption).toContainText('you can take 6 pieces');
  await app.press('Hint');
  await expect(app.caption).toContainText('Take a hop back');
  await app.press('Take back', 'Hint');
  await expect(app.spoken).toContainText('head for the piece on e5');
  await app.press('Hint');
  await expect(app.spoken).toContainText('from d6 to g3');
  await app.click(...SECOND_ROUTE);
  await expect(app.caption).toContainText('Correct! You took 6');
});

it('a capture that the rules rank lower is explained', async ({ app }) => {
  await app.open('#/practice?rules=czech&fen=W:WKa7,d4,c1:Bb6,d2,f4');
  await app.click('c1', 'e3', 'g5');
  await expect(app.caption).toHaveText('Another capture comes first: the king must capture.');
  await app.press('Start again');
  await app.click('a7', 'c5');
  await expect(app.caption).toContainText('Correct!');
});

it('puzzles follow their seed, and an impossible request gets a plain answer', async ({ app }) => {
  await app.open('#/puzzles?seed=5b');
  const link = await app.link('Solve').getAttribute('href');
  await app.press('New puzzles');
  await expect(app.link('Solve')).not.toHaveAttribute('href', link);
  await app.page.getByText('More options').click();
  await app.field('Seed').fill('5b');
  await expect(app.link('Solve')).toHaveAttribute('href', link);
  await app.field('Board size').selectOption('4');
  await expect(app.alert).toContainText('No such puzzle exists');
});

test('a pupil works through a set’s link and ends on a summary', async ({ app, browser }) => {
  await app.open('#/sets');
  await app.importSet('W:WKa1:Bd4', 'W:WKa1:Bc3', FIRST);
  await app.press('Share or export');
  const pupil = new App(await browser.newPage());
  await pupil.page.goto(await app.field('Link').inputValue());
  await pupil.click('a3', 'g7');
  await pupil.press('Next', 'Hint');
  await pupil.click('d4');
  await pupil.press('Next');
  await pupil.more('Skip');
  await pupil.page.reload();
  await expect(pupil.status).toContainText('2 of 3 solved');
  expect(await pupil.scores()).toEqual([
    'Solved',
    '1',
    '0',
    'Solved',
    '0',
    '1',
    'Not yet',
    '0',
    '0',
  ]);
  await pupil.page.close();
});

it('a set is presented by PageDown alone', async ({ app, page }) => {
  await app.open('#/sets');
  await app.importSet('W:WKa1:Bc3,f4', 'W:WKa1:Bc3,d4');
  await app.link('Present').click();
  for (const said of [
    /^White to move/,
    /^The queen jumps the man on c3/,
    /^2 captures, 2 routes/,
    /^White to move/,
    /^No capture Two in a row.*last position/,
  ]) {
    await expect(app.caption).toHaveText(said);
    await app.keys('PageDown');
  }
  await app.keys('PageUp', 'PageUp');
  await expect(app.caption).toContainText('2 captures');
  await expect(page.getByRole('navigation')).toBeHidden();
});

it('what is drawn while presenting can be undone, and stays with the saved position', async ({
  app,
}) => {
  await app.open('#/sets');
  await app.importSet(FIRST, SECOND);
  await app.link('Present').click();
  await app.drag('c3', 'f6');
  await app.click('e5', 'g5');
  await app.press('Undo drawing', 'End the presentation');
  await expect(app.link('Open Position 1 on the board')).toHaveAttribute('href', /draw=c3-f6,e5&/);
});

test.describe(() => {
  test.use({ locale: 'cs-CZ' });
  test('Dama speaks the browser’s language', async ({ app }) => {
    await app.open();
    await expect(app.status).toContainText('4 skoky');
  });
});

it('the choice that wins a vote is played, even a poor one', async ({ app }) => {
  await app.open('#/present?fen=W:WKa1:Bc3,f4');
  await app.field('Stop at forks').check();
  await app.keys('PageDown');
  await expect(app.caption).toContainText('Which way?');
  await app.click('g7');
  await expect(app.caption).toContainText(/takes 1 piece.*lands on g7.*Best: B/);
  await app.keys('PageUp', 'b');
  await expect(app.cell('e5, white queen')).toBeVisible();
});

it('a hidden answer and a flip last through a reload, a link and an exercise', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('More', 'Flip', 'Hide the answer');
  await page.reload();
  await expect(app.status).toHaveText('Answer hidden');
  await app.press('Share');
  await expect(app.field('Link')).toHaveValue(/hide=1/);
  await app.press('Close', 'Try it yourself');
  await expect(app.button('Hint')).toBeVisible();
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('h1');
  await app.more('Show the answer');
  await expect(app.status).toContainText('4 captures');
});

it('the rule card follows the rules that are chosen', async ({ app, page }) => {
  await app.openFen(SECOND);
  await page.getByText('How capturing works here').click();
  await expect(page.getByText('A jumped piece leaves the board at once')).toBeVisible();
  await app.field('Rules').selectOption('brazilian');
  await expect(page.getByText('Jumped pieces stay in the way until the move ends.')).toBeVisible();
});
