import { expect, inOnePage, test } from './fixtures';

const SHOT = 'rules=international&fen=W:W28,33,39:B5,17,19';

const { it, inTurn } = inOnePage();
test('exercises', inTurn);

it('a shot: a wrong move is refuted and taken back, and the other side replies by itself', async ({
  app,
  page,
}) => {
  await app.open(`#/practice?${SHOT}`);
  await expect(app.caption).toContainText('Take more than you give');
  await app.click('e5', 'd6');
  await expect(app.caption).toContainText('You gave 1 and took only 1. Can you take 2?');
  await expect(app.square('c7')).not.toHaveAccessibleName(/black/);
  await expect(app.square('e5')).toHaveAccessibleName(/white man/);
  await app.click('e5', 'f6');
  await expect(app.caption).toHaveText('Good! Now find the next move.');
  await expect(app.square('e5')).toHaveAccessibleName(/black man/);
  await page.reload();
  await app.click('f4', 'd6', 'b8');
  await expect(app.caption).toHaveText('Correct! You gave 1 and took 2.');
});

it('hints come in steps, and the author’s comments with their moves', async ({ app }) => {
  await app.open(`#/practice?${SHOT}&moves=28-23 {A gift.} 19x28 33x11`);
  for (const hint of ['You give 1 piece away', 'piece in the blue box', 'follow the arrow']) {
    await app.press('Hint');
    await expect(app.caption).toContainText(hint);
  }
  await expect(app.spoken).toContainText('from 28 to 23');
  await app.click('e5', 'f6');
  await expect(app.caption).toContainText('A gift.');
});

for (const [goal, fen, task, wrong, right, praise] of [
  ['reach:d4', 'W:We3:Bh8', 'to the blue square', 'e3-f4', 'e3-d4', 'You got there'],
  ['safe', 'W:Wa1,c1,d4:Bb6,h8', 'nothing gets taken', 'd4-c5', 'd4-e5', 'That move is safe'],
  ['crown', 'W:Wd6:Bf8,h6', 'Make a king', 'd6-e7', 'd6-c7', 'find the next move'],
]) {
  it(`the goal ${goal}`, async ({ app }) => {
    await app.open(`#/practice?rules=russian&fen=${fen}&goal=${goal}`);
    await expect(app.caption).toContainText(task);
    await app.click(...wrong.split('-'));
    await expect(app.caption).toHaveAttribute('data-tone', 'wrong');
    await app.press('Start again');
    await app.click(...right.split('-'));
    await expect(app.caption).toContainText(praise);
  });
}

it('with nothing to find, the teacher is told, and so is the pupil', async ({ app, page }) => {
  await app.openFen('W:Wa1:Bh8', '&rules=russian');
  await app.press('Save');
  await expect(page.getByRole('dialog')).toContainText('No exercise');
  await app.field('Goal as an exercise').selectOption('safe');
  await expect(page.getByRole('dialog')).toContainText('nothing gets taken');
  await app.open('#/practice?rules=russian&fen=W:Wa1:Bh8');
  await expect(app.caption).toContainText('There is nothing to solve here');
});

test('a double tap on Next, and the same wrong tap twice, cost nothing more', async ({ app }) => {
  await app.open('#/sets');
  await app.importSet('W:WKa1:Bd4', 'W:WKa1:Bc3,h8');
  await app.link('Solve').click();
  await app.click('e5');
  await app.button('Next').dblclick();
  await app.click('h8', 'h8');
  await expect(app.caption).not.toContainText('behind h8');
  await app.more('Summary');
  expect(await app.scores()).toEqual(['Solved', '0', '0', 'Not yet', '1', '0']);
});

it('puzzles of a theme have men on both sides, and keep their names', async ({ app, page }) => {
  await app.open('#/puzzles?rules=international&count=3');
  await app.link('Which capture?').click();
  // A link that Dama has yet to hear of wins over a change made meanwhile.
  await expect(app.link('Which capture?')).toHaveAttribute('aria-current', 'true');
  await app.field('Rules').selectOption('english');
  await expect(app.link('A man captures')).toHaveAttribute('aria-current', 'true');
  await app.link('Give 1, take 2').click();
  await expect(page.getByRole('heading', { name: /no. 1: Give 1, take 2/ })).toBeVisible();
  await app.link('Puzzle 3').click();
  await expect(app.caption).toContainText('Take more than you give');
  await app.more('Summary');
  await app.scores();
  await expect(page.getByRole('rowheader')).toHaveText(['Puzzle 1', 'Puzzle 2', 'Puzzle 3']);
});
