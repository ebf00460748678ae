import { expect, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('Queens and Knight', inTurn);

it('queens by hand: conflicts, a completion, and "impossible"', async ({ app }) => {
  await app.open('#/queens');
  await app.click('a1', 'c3');
  await expect(app.caption).toHaveText('The queens on a1 and c3 attack each other.');
  await app.drag('c3', 'b5');
  await app.press('Complete the board');
  await expect(app.status).toContainText('[1,5,8,6,3,7,2,4]');
  await app.drag('b5', 'b3');
  await app.press('Complete the board');
  await expect(app.caption).toContainText('Impossible');
  await app.enter('Queens (N)', '0');
  await expect(app.alert).toContainText('from 1 to 1,000,000');
});

it('a search steps both ways and jumps to its next solution', async ({ app, page }) => {
  await app.open('#/queens?tab=watch&strategy=pairs');
  const said = [
    'Try h1.',
    'Place a queen on h1.',
    'Try g1.',
    'Conflict: g1 and h1 attack each other.',
    'Try g2.',
  ];
  for (const text of said) {
    await app.press('Next step');
    await expect(app.caption).toHaveText(text);
  }
  await app.press('Previous step');
  await expect(page.locator('[aria-current=step]')).toHaveAttribute('data-failed');
  await app.press('Previous step', 'Previous step');
  await expect(app.caption).toHaveText(said[1]);
  await app.press('Next solution');
  await expect(app.cell('a4, queen')).toBeVisible();
  await app.press('Permutations', 'Next solution');
  await expect(app.field('Variables')).toContainText(/5, ?2, ?6, ?1, ?7, ?4, ?8, ?3/);
  await app.press('Previous step');
  await expect(app.caption).toContainText('Try');
});

it('the race ends, and the chart has counted the work', async ({ app, page }) => {
  await app.open('#/queens?tab=race&size=6');
  await app.field('Speed').selectOption('16');
  await app.press('Replay');
  await expect(page.getByText('Found one')).toHaveCount(3);
  await expect(app.caption).toContainText(
    'Domains won, with 77 tries. Permutations needed 129, or 1.7',
  );
  await page.getByText('The figures').click();
  await expect(page.getByRole('row', { name: /^8 15,720 46,233 / })).toBeVisible();
});

it('the gallery counts and lists, with constraints and on many workers', async ({ app, page }) => {
  await app.open('#/queens');
  for (const [example, count] of [
    ['six', '4 solutions'],
    ['corners', '16 solutions'],
  ]) {
    await app.field('Examples').selectOption(example);
    await expect(app.status).toContainText(count);
  }
  await app.press('Clear');
  await expect(app.status).toHaveText('92 solutions 12 up to symmetry');
  await app.field('One per symmetry class').check();
  await expect(app.button('Next page')).toBeDisabled();
  await app.enter('Queens (N)', '14');
  await expect(app.status).toContainText('365,596 solutions 45,752');
  await app.enter('Queens (N)', '20');
  await app.button('Stop').first().click();
  await expect(app.status).toContainText('At least');
  await expect.poll(() => page.workers().length).toBe(1);
  await app.field('Examples').selectOption('million');
  await expect(page.getByRole('img', { name: 'One solution for N = 1,000,000' })).toBeVisible();
});

it('a knight path is checked by hand', async ({ app }) => {
  await app.open('#/knight');
  await app.click('a1');
  await expect(app.caption).toHaveText('From a1 the knight reaches b3, c2.');
  await app.click('c2', 'c4');
  await expect(app.caption).toContainText('c2 to c4 is not a knight’s jump');
  await app.click('e3');
  await expect(app.status).toContainText('A valid path: a1 c2 e3');
});

it('knight paths are counted, replayed and presented', async ({ app }) => {
  await app.open('#/knight');
  await app.field('Examples').selectOption('row');
  await expect(app.status).toHaveText('8 paths');
  await app.press('Replay');
  await expect(app.cell('c8, knight')).toBeVisible();
  await app.click('h8');
  await app.press('Shortest paths');
  await expect(app.field('Jumps')).toHaveValue('5');
  await app.enter('From', 'z9');
  await expect(app.alert).toContainText('z9 is off');
  await app.enter('From', 'a2');
  await app.press('Present');
  await app.keys('PageDown');
  await expect(app.caption).toContainText('Jump 1 of 5');
});
