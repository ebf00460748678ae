import { expect, FIRST, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('a lecture on backtracking', inTurn);

it('the tree grows with the search, and a node, the scrubber or a key goes there', async ({
  app,
  page,
}) => {
  const node = (name) => page.getByRole('treeitem', { name, exact: true });
  await app.open('#/queens?tab=watch&size=4&fixed=b2');
  await expect(page.getByText('This search starts from an empty board')).toBeVisible();
  await app.press('Next backtrack');
  await expect(app.caption).toHaveText('Take back b3.');
  await app.keys('s');
  await expect(app.caption).toContainText('A solution');
  await expect(node('d3, leads to a solution')).toHaveAttribute('aria-selected', 'true');
  await node('a1, failed').click();
  await expect(app.caption).toHaveText('Place a queen on a1.');
  await expect(node('d3, leads to a solution')).toBeVisible();
  await expect(app.field('Variables')).toContainText('Y = 1');
  await expect(app.field('Tries')).toBeEnabled();
  await app.field('Tries').press('End');
  await expect(app.caption).toContainText('The search is over');

  await app.openFen(FIRST, '&tab=tree&program=1');
  await app.press('Next hop', 'Next hop');
  await expect(app.field('The program')).toContainText('dama(');
  await expect(page.locator('[aria-current=step]')).toHaveCount(1);
});

it('a stop prunes the knight’s search, and a tour is raced, found or denied', async ({ app }) => {
  await app.open('#/knight?tab=watch&from=b1&jumps=4&via=2:e4&toRow=8');
  await expect(app.status).toContainText(/\d+ with each stop checked at once, \d+ if checked only/);
  await app.press('Next backtrack', 'Previous step');
  await expect(app.caption).toContainText('After jump 2 it must be on e4');
  await app.open('#/knight?tab=tour&size=5');
  await app.view();
  await app.press('Last');
  await expect(app.caption).toContainText('Warnsdorff’s rule won, with 25 tries');
  await app.press('One tour');
  await expect(app.caption).toContainText('25 squares, each visited once');
  await app.enter('From', 'b1');
  await expect(app.caption).toContainText('There is no tour from b1');
});

test('a pasted list is checked, and saved states are one presentation', async ({ app, page }) => {
  await app.open();
  await app.save('A capture');
  await app.paste('[1/1,2/2,3/4,4/3]');
  await expect(app.caption).toContainText('a1 and b2 attack each other');
  await app.paste('[2,4,1,3]');
  await expect(app.caption).toContainText('Solved!');
  await app.tab('Watch');
  await app.press('Next step', 'Next step');
  await app.save('First queen');
  await app.open('#/queens?tab=all&size=8');
  await app.save('All of them');
  await app.openSet();
  await app.link('Present').click();
  await expect(app.caption).toContainText('How many');
  await app.view();
  await app.keys('End', 'PageDown');
  await expect(page.getByRole('heading', { name: '2 of 3 · First queen' })).toBeVisible();
  await app.keys('ArrowRight');
  await expect(app.caption).toHaveText('Try b2.');
  await app.keys('PageDown');
  await expect(app.status).toContainText('92 solutions');
  await expect(app.button('Next page')).toBeInViewport();
  await expect(app.caption).toHaveText('[1,5,8,6,3,7,2,4]');
  await app.keys('ArrowRight');
  await expect(app.caption).toHaveText('[1,6,8,3,7,4,2,5]');
  await app.keys('Escape');
  await expect(app.cards).toHaveCount(3);
});

test('Queens keeps what was placed, and names the mark that it misses', async ({ app, page }) => {
  await app.open('#/queens?size=4&oneOf=a1');
  await app.click('a2', 'b4', 'c1', 'd3');
  await expect(app.caption).toContainText('none stands on a marked square (a1)');
  await app.press('Complete the board');
  await expect(app.caption).toContainText(/Impossible.*marked square/);
  await expect(app.caption).toHaveAttribute('data-tone', 'wrong');
  await app.drag('a2', 'b4');
  await app.field('Queens (N)').selectText();
  await app.keys('1', '2', 'Enter');
  await expect(app.status).toContainText('4 of 12 queens');

  await app.click('b2');
  await app.press('Settings and keys');
  await expect(page.getByRole('definition').filter({ hasText: /Flip|hop|route/ })).toHaveCount(0);
  await app.field('Coordinates').selectOption('pairs');
  await app.press('Close');
  await expect(app.caption).toContainText(/on \d\/\d and 2\/2 attack/);
});

it('a stopped count stays stopped, and a million queens are drawn from a link', async ({
  app,
  page,
}) => {
  await app.open('#/queens?tab=all&size=18');
  await app.button('Stop').first().click();
  await app.tab('Solutions');
  await expect(app.button('Keep going')).toBeVisible();
  await app.open('#/queens?size=1000000');
  await page.reload();
  const colours = () =>
    page
      .locator('canvas')
      .evaluate(
        (canvas) =>
          new Set(
            new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 1000, 1000).data.buffer),
          ).size,
      );
  await expect.poll(colours).toBeGreaterThan(1);
});

test('Knight loses nothing without a word, and everything can be undone', async ({ app, page }) => {
  await app.open('#/knight');
  await app.click('g7', 'g6');
  await expect(app.caption).toContainText('g7 to g6 is not a knight’s jump');
  await app.click('f5');
  await app.press('Clear');
  await app.keys('Control+z');
  await app.expectParam('path', 'g7,f5');
  await app.field('Board size').selectOption('5');
  await expect(page.getByText('What did not fit the new board is cleared.')).toBeVisible();
  await page.goBack();
  await app.expectParam('path', 'g7,f5');

  await app.open('#/knight?from=b1&jumps=6&via=2:e4&to=c8');
  await app.press('Shortest paths');
  await expect(app.status).toHaveText('2 paths');
  await app.toLastHop();
  await app.drag('c8', 'd1');
  await app.expectParam('from', 'd1');
  await app.enter('From', '');
  await app.enter('Jumps', '');
  await expect(app.alert).toHaveText('Fill in “From”.');
  expect(['via', 'to'].map(app.param)).toEqual(['2:e4', 'c8']);
  await app.open('#/knight?from=b1&jumps=4&toRow=9');
  await app.field('Language').selectOption('pt-PT');
  await expect(app.alert).toContainText(/linha/i);
  await expect(app.alert).not.toContainText('to-row');
});

it('the tree and Compare are presented, and no board edits without its Undo', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open();
  await app.tab('Search tree');
  await expect(page.getByRole('tree')).toBeInViewport({ ratio: 1 });
  // The board sticks to the top of the window, and must not cover the tree.
  const board = await page.getByRole('grid').boundingBox();
  expect((await page.getByRole('tree').boundingBox()).y).toBeGreaterThan(board.y + board.height);
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.field('Prolog').check();
  await app.click('b4');
  await app.press('Present');
  await app.keys('ArrowRight', 'ArrowRight');
  await expect(page.getByRole('treeitem', { selected: true })).toBeInViewport();
  await expect(page.getByRole('banner')).toBeHidden();
  await expect(app.cell('b4')).toBeVisible();
  await app.keys('Escape');
  await app.tab('Compare rules');
  await app.press('Present');
  await expect(page.getByRole('heading', { name: 'Compare rules' })).toBeVisible();
  await expect(page.getByRole('grid')).toHaveCount(2);
});

test('on an upright tablet, slides show their question, current node and lit goal', async ({
  app,
  page,
}) => {
  const question = 'from=b1&jumps=4&via=2:e4&toRow=8&present=1';
  await page.setViewportSize({ width: 768, height: 1024 });
  await app.open(`#/knight?tab=paths&${question}`);
  await expect(app.caption).toHaveText(
    'Find every path of 4 jumps from b1. Jump 2 must land on e4. The path must end on row 8.',
  );
  await app.open(`#/knight?tab=watch&${question}`);
  await app.press('Next solution');
  await expect(app.caption).toContainText('A solution!');
  await expect(page.getByRole('treeitem', { selected: true })).toBeInViewport({ ratio: 0.9 });
  await expect(page.locator('mark')).toBeInViewport({ ratio: 0.9 });
});

it("a student's terminal opens its queens", async ({ app }) => {
  await app.open();
  await app.paste('?- queens(4, Q).\nQ = [2, 4, 1, 3] ;\nfalse.');
  await app.expectParam('fixed', 'a2,b4,c1,d3');
});
