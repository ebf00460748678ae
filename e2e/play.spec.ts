import { RULES_IDS } from '../src/core/board/rule-sets';
import { squareName } from '../src/core/board/square';
import { startingPosition } from '../src/core/rules/layout';
import { seededRandom } from '../src/core/tasks/random';
import { randomMoves } from '../src/testing/games';
import { expect, LONG, inOnePage, test } from './fixtures';

const movesOf = (app) => app.page.getByRole('group', { name: 'Moves' }).getByRole('button');

const { it, inTurn } = inOnePage();
test('Analyse', inTurn);

test('two people play by click, drag and keyboard, and the referee gives reasons', async ({
  app,
}) => {
  await app.open();
  await app.press('Not now');
  await app.field('Rules').selectOption('international');
  await app.go('Analyse');
  await app.click('d4', 'd5');
  await expect(app.alert).toContainText('not a diagonal');
  await app.click('e5');
  await app.drag('g7', 'f6');
  await app.click('b4', 'a5');
  await expect(app.alert).toContainText('You must capture');
  await app.square('e5').focus();
  await app.keys('Enter');
  await expect(app.cell('g7')).toHaveAttribute('aria-description', 'within reach');
  await app.keys('ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'Enter');
  await expect(movesOf(app)).toHaveText(['1. 32-28', '19-23', '2. 28x19']);
  await expect(app.status).toHaveText('Black to move');
  await expect(app.page.getByRole('img', { name: 'Black: 19 men, 0 kings' })).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Take back');
  await expect(app.cell('f6, black man')).toBeVisible();
  await app.press('See the captures');
  await expect(app.status).toContainText('1 capture');
});

test('every rule set can be played from its start', LONG, async ({ app }) => {
  for (const rules of RULES_IDS) {
    await app.open(`#/play?rules=${rules}`);
    for (const { path } of randomMoves(startingPosition(rules), seededRandom(rules), 3))
      await app.click(...path.map(squareName));
    await expect(movesOf(app)).toHaveCount(3);
  }
});

it('a capture is made and replayed hop by hop, and a lesser one is refused', async ({ app }) => {
  await app.open('#/play?rules=brazilian&fen=W:Wc3:Bb4,d4,f6');
  await app.click('c3', 'a5');
  await expect(app.alert).toContainText('the most pieces must be taken');
  await app.click('c3', 'e5');
  await expect(app.cell('d4, black man')).toHaveAttribute('aria-description', 'already jumped');
  await app.click('g7');
  await app.keys('ArrowLeft');
  await expect(app.cell('e5, white man')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.keys('ArrowRight');
  await app.expectMoverOn('g7');
  await expect(app.cell('f6')).toBeVisible();
});

for (const [ending, address, squares] of [
  ['White wins: Black has no piece left.', 'rules=english&fen=W:W22:B18', ['c3', 'e5']],
  [
    'Draw: the same position for the third time.',
    'rules=pool&fen=W:WKc1:BKf8&moves=c1-d2 f8-e7 d2-c1 e7-f8 c1-d2 f8-e7 d2-c1',
    ['e7', 'f8'],
  ],
  [
    'Draw: one king against one for 2 moves.',
    'rules=frisian&fen=W:WK47:BK5&moves=47-42 5-10 42-48',
    ['i9', 'h10'],
  ],
]) {
  it(ending, async ({ app }) => {
    await app.open(`#/play?${address}`);
    for (const square of squares) await app.click(square);
    await expect(app.status).toHaveText(ending);
    await app.click('c1');
    await expect(app.alert).toContainText('game is over');
  });
}

it('a Frisian king that has made three moves must rest, also from a FEN', async ({ app }) => {
  await app.open('#/play?rules=frisian&fen=W:WK28,45:B1:%2B0%2B328');
  await app.click('e5', 'd4');
  await expect(app.alert).toContainText('three moves in a row');
});

it('variations are made, annotated, promoted and deleted, and all of it is undone', async ({
  app,
  page,
}) => {
  await app.open('#/play?rules=russian&moves=c3-d4 f6-e5 d4:f6');
  await expect(movesOf(app)).toHaveText(['1. c3-d4', 'f6-e5', '2. d4:f6']);
  await movesOf(app).first().click();
  await app.click('b6', 'a5');
  await app.press('! Good move');
  await app.field('Comment').pressSequentially('Calm {and} <b>good</b>');
  await app.drag('a5', 'b4', 'right');
  await app.keys('ArrowUp');
  await expect(app.cell('e5, black man')).toBeVisible();
  await app.keys('ArrowDown');
  await app.press('Promote the variation');
  const promoted = '1. c3-d4 b6-a5! {Calm ｛and｝ <b>good</b> [%draw a5-b4]} (1... f6-e5 2. d4xf6)';
  await app.expectParam('moves', promoted);
  await expect(page.getByRole('group', { name: 'Moves' })).toContainText('Calm {and} <b>good</b>');
  await app.expectReloadToChangeNothing();

  await movesOf(app).last().click();
  await app.press('Delete the variation');
  await expect(movesOf(app)).toHaveCount(2);
  await app.keys('Control+z');
  await app.expectParam('moves', promoted);
  await app.press('New game');
  await expect(movesOf(app)).toHaveCount(0);
  await page.goBack();
  await app.expectParam('moves', promoted);
});

it('Back ends the presentation of a game, and keeps its moves', async ({ app, page }) => {
  await app.open('#/play');
  await app.click('c3', 'd4');
  await app.press('Present');
  await expect(page.getByRole('banner')).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('banner')).toBeVisible();
  await expect(movesOf(app)).toHaveText(['1. c3-d4']);
});

it('a game is presented from the move at which it stood', async ({ app, page }) => {
  const game = {
    moves: '1. 32-28 19-23 2. 28x19 14x23 3. 37-32',
    tags: '[Result "0-2"]',
    ply: '3',
  };
  await app.open(`#/play?rules=international&${String(new URLSearchParams(game))}`);
  await app.press('Present');
  await expect(app.caption).toContainText('2. 28x19');
  await expect(page.getByLabel('Stop at forks')).toBeHidden();
  await app.press('Show the answer');
  await expect(app.caption).toContainText('The next move is 14x23. In the end: 0-2');
});

test('a route is played on, and the game is saved, shared and exported', async ({ app, page }) => {
  // Each hop is fourteen frames of the GIF.
  await app.openFen('W:WKa1:Ba7,g7');
  await app.toLastHop();
  await app.press('Play on');
  await app.click('a7', 'b6');
  await expect(movesOf(app)).toHaveText(['1. a1xh8', 'a7-b6']);
  await app.save('Onward');
  await app.press('Share');
  const link = await app.field('Link').inputValue();
  expect(String(await app.download('Download'))).toContain('[Event "Onward"]');
  expect((await app.download('Animated GIF')).toString('latin1', 0, 6)).toBe('GIF89a');
  await app.press('Close');
  await app.openSet();
  await app.link('Open Onward on the board').click();
  await expect(movesOf(app)).toHaveCount(2);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.cell('b6, black man')).toBeVisible();
});

it('a link with an illegal move keeps the moves before it, and says why', async ({ app }) => {
  await app.open('#/play?rules=international&moves=1. 32-28 19-23 2. 33-29');
  await expect(app.alert).toContainText(/33-29 is not legal.*must capture/);
  await expect(movesOf(app)).toHaveCount(2);
});

it('an imported file lists its games, tells its rules or asks for them, and can be searched', async ({
  app,
  page,
}) => {
  await app.open();
  const dialog = page.getByRole('dialog');
  const game = (white, moves) => `[White "${white}"][Black "Novák"]\n${moves}\n`;
  await app.drop([
    'club.pdn',
    game('Ana', '1. 32-28 19-23 2. 28x19 14x23 2-0') + game('Rui', '1. 33-29 0-2'),
  ]);
  await expect(dialog).toContainText('International, Frisian. Choose the rules.');
  await app.press('International');
  const games = dialog.getByRole('list', { name: 'What was found' }).getByRole('button');
  await expect(games).toHaveText([
    'Ana – Novák 2 moves · 2-0 (White won)',
    'Rui – Novák 1 move · 0-2 (Black won)',
  ]);
  await dialog.getByRole('searchbox').fill('novak ana');
  await games.click();
  await app.press('Last');
  await expect(app.cell('f6, black man')).toBeVisible();

  await app.paste(
    '1. 11-15 22-18 2. 15x22 25x18 3. 12-16 18-14 4. 9x18 23x14 5. 10x17 21x14 6. 16-20 14-9 7. 6x13 *',
  );
  await expect(dialog).toContainText('fit these equally well: Pool, English');
});
