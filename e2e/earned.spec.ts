import { App, expect, FIRST, inOnePage, test } from './fixtures';

const NOTHING = '[Event "Level"][GameType "25"][FEN "W:Wa1:Bh8"] *';
const TRAP = `[Event "Trap"][GameType "21"][Black "Bea"][White "Will"][Result "0-1"][FEN "B:W18,22,27,31:B1,2,7,10"]
1. 10-14 18x9 *`;
const MARKED =
  '[Event "Marked"][Variant "papista"][FEN "W:Wa3,b4,d4:Bb6,c7,d6"] 1. d4-e5? (1. b4-c5) *';

const { it, inTurn } = inOnePage();
test('what is asked, shown and kept secret', inTurn);

test('a position with nothing to ask gives no star and no mark, and every screen says so', async ({
  app,
  page,
}) => {
  await app.open('#/sets');
  await app.importSet(NOTHING, '[Variant "papista"][FEN "W:WKa1:Bd4"] *');
  await expect(app.cards.first()).toContainText('No exercise');
  await app.link('Worksheet').click();
  await expect(page.getByText('No exercise: Dama finds nothing to ask here')).toBeVisible();
  await app.press('Back');
  await app.link('Solve').click();
  await expect(app.caption).toContainText('There is nothing to solve here');
  await app.click('a1', 'b2');
  await expect(app.cell('a1, white man')).toBeVisible();
  await app.press('Next');
  await app.click('e5');
  await app.press('Finish');
  await expect(app.status).toContainText('You solved them all! 1 of 1 solved');
  await app.press('Hand in');
  await app.enter('Your name or nickname', 'Ana');
  await page.goto(await app.field('Link').inputValue());
  await expect(page.getByRole('row', { name: 'Ana' })).toContainText('1/1');
  await expect(page.getByRole('img', { name: 'No exercise' })).toBeVisible();
});

test('the pupil has the winner’s side, and that work is marked as solved', async ({
  app,
  page,
  browser,
}) => {
  await app.open('#/sets');
  await app.importSet(TRAP, NOTHING);
  await expect(app.cards.first()).toContainText('Bea – Will · 0-1 (White won)');
  await app.press('Share or export');
  const pupil = new App(await browser.newPage());
  await pupil.page.goto(await app.field('Link').inputValue());
  await expect(pupil.spoken).toContainText('Black played 10-14.');
  await expect(pupil.cell('c5, black man')).toBeVisible();
  await pupil.click('d4', 'b6');
  await expect(pupil.caption).toContainText('Correct!');
  await pupil.press('Next', 'Finish', 'Hand in');
  await pupil.enter('Your name or nickname', 'Ana');
  await page.goto(await pupil.field('Link').inputValue());
  await pupil.page.close();
  await expect(app.link('Ana, position 1: Solved at once')).toBeVisible();
});

test('a move that is not settled is no mistake', async ({ app }) => {
  await app.open('#/sets');
  await app.importSet('[GameType "20"] 1. 32-28 *', NOTHING);
  await app.link('Solve').click();
  await expect(app.caption).toContainText('Find the right moves');
  await app.click('b4', 'c5');
  await expect(app.caption).toContainText('wants another move');
  await expect(app.cell('b4, white man')).toBeVisible();
  await app.click('d4', 'e5');
  await app.press('Next', 'Finish');
  expect(await app.scores()).toEqual(['Solved', '0', '0', 'No exercise', '0', '0']);
});

it('Check this set and Save say what is asked, what is right and what is amiss', async ({
  app,
  page,
}) => {
  await app.open('#/sets');
  await app.importSet(MARKED, NOTHING, '[GameType "21"][Result "1-0"][FEN "W:W26:B13"] *');
  await app.press('Check this set');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('status')).toHaveText('3 of 3 checked. With remarks: 2.');
  await expect(dialog.getByRole('listitem')).toHaveText([
    /The pupil has White.*Right first moves: b4-c5\.$/,
    /No exercise/,
    /The result says “Black won”, but White wins/,
  ]);
  await app.press('Close');
  await app.cards.getByRole('link').first().click();
  await app.press('Save');
  await expect(dialog).toContainText(/The pupil has White.*Right first moves: b4-c5\./s);
});

it('on a crowded board, the worker rules on a capture', async ({ app }) => {
  const men = ['b', 'd', 'f', 'h', 'j'].flatMap((column) =>
    [2, 4, 6, 8, 10].map((row) => column + row),
  );
  await app.open(`#/play?rules=papista&size=12&fen=W:WKa1:B${men}&hand=a1,c3,e5,g7,i9`);
  await app.click('k11');
  await expect(app.alert).toContainText('the most pieces must be taken');
  expect(app.param('moves')).toBeNull();
});

test.describe('Present keeps its secret', () => {
  const arrows = (page) => page.locator('[data-line=hint]');

  it('an idea that fails draws the answer only once that is shown', async ({ app, page }) => {
    await app.open(`#/present?fen=${FIRST}`);
    await expect(app.caption).toContainText('How many');
    for (const count of [0, 4]) {
      await app.press('Try an idea');
      await app.click('c3', 'b4');
      await expect(app.caption).toContainText('You must capture');
      await expect(arrows(page)).toHaveCount(count);
      await app.press('End the idea');
      if (count === 0) await app.press('Show the answer');
    }
  });

  it('the best route follows a wrong vote, and an unseen position opens on its question', async ({
    app,
  }) => {
    await app.open('#/sets');
    await app.importSet('W:WKa1:Bc3,f4', 'W:WKa1:Bd4', 'W:WKa1:Be5');
    await app.link('Present').click();
    await app.field('Stop at forks').check();
    await app.keys('PageDown', 'a');
    await expect(app.caption).toContainText('is not the best');
    await app.keys('PageDown');
    await expect(app.caption).toContainText('Which way?');
    await app.keys('PageDown', 'End');
    await expect(app.caption).toContainText('jumps the man on f4');
    await app.field('Go to position').selectOption('2');
    await app.field('Go to position').blur();
    await app.keys('PageUp');
    await expect(app.caption).toContainText('How many pieces can be taken?');
  });

  it('a mistake on record is played before the solution', async ({ app }) => {
    await app.open(
      '#/present?rules=international&fen=W:W28,46:B5,17&goal=safe&moves=28-23 (28-22? 17x28)',
    );
    for (const said of [
      'nothing gets taken',
      '28-22?',
      'Black takes 1',
      'Back to the start',
      'A safe move',
    ]) {
      await expect(app.caption).toContainText(said);
      await app.keys('PageDown');
    }
  });

  it('drawings on unsaved puzzles are still offered after a reload', async ({ app, page }) => {
    await app.open('#/puzzles?count=2');
    await app.link('Present').click();
    await app.drag('a1', 'c3');
    await app.expectParam('drawn', '1');
    await page.reload();
    await app.press('End the presentation');
    await expect(page.getByText('What you drew is not saved')).toBeVisible();
  });
});

it('a slide ends on the solution of the question that it asks', async ({ app }) => {
  const shot = '#/present?rules=international&fen=W:W28,33,39:B5,17,19&goal=gain';
  for (const moves of ['39-34', '28-23']) {
    await app.open(`${shot}&moves=${moves}`);
    await expect(app.caption).toContainText('Take more than you give');
    await app.keys('End');
    await expect(app.caption).toContainText('White gives 1 and takes 2');
  }
});

it('a goal that is met at the cost of the game says so', async ({ app }) => {
  await app.open('#/practice?rules=russian&fen=W:Wc3:Be5&goal=reach:d4');
  await app.click('c3', 'd4');
  await expect(app.caption).toContainText('Black wins');
});
