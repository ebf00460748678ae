import { expect, LONG, inOnePage, test } from './fixtures';

const SHOT = 'W:W28,33,39,45,49,50:B4,5,10,15,17,19';
const movesOf = (app) => app.page.getByRole('group', { name: 'Moves' }).getByRole('button');

const { it, inTurn } = inOnePage();
test('shots, advice and reviews', inTurn);

it('Captures finds the shot, says what is proved, replays it and can hide it', async ({ app }) => {
  await app.openFen(SHOT, '&rules=international');
  await expect(app.status).toContainText(/White gives 1 and takes 2.*holds \d+ moves ahead/);
  await app.press('Next hop', 'Next hop');
  await expect(app.caption).toHaveText(
    'Black, move 2 of 3. The man jumps the man on 23 and lands on 28.',
  );
  await app.toLastHop();
  await expect(app.cell('b8, white man')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Play on');
  await expect(movesOf(app)).toHaveText(['1. 28-23', '19x28', '2. 33x11']);
  await app.page.goBack();
  await app.press('More', 'Hide the answer');
  await expect(app.page.getByRole('main')).not.toContainText(/gives|28-23/);
});

test('a forced win is called one, and a search for more can be stopped', LONG, async ({ app }) => {
  await app.openFen('W:W6,17,18,38,41:B8,14,24,34,36', '&rules=international');
  await expect(app.status).toContainText(/White wins by force.*Proved/);
  await app.field('Examples').selectOption('start');
  await app.press('Look further', 'Stop');
  await expect(app.status).toContainText(/No capture.*No shot found, looking \d+ moves ahead/);
});

it('a switch, off at first, shows the best moves, the bar and the threat, and a click plays a line', async ({
  app,
  page,
}) => {
  await app.open(`#/play?rules=international&fen=${SHOT.replace('W', 'B')}`);
  const advice = page.getByRole('region', { name: 'Best moves' });
  const candidates = page.getByRole('list', { name: 'Best moves' }).getByRole('button');
  await expect(advice).toBeHidden();
  await page.getByRole('switch', { name: 'Best moves' }).click();
  await expect(advice).toContainText(/Threat: 28-23 19x28 33x11.*White gives 1 and takes 2/);
  await expect(candidates).toHaveText([/^1 [+−]?\d/, /^2 /, /^3 /]);
  await expect(page.getByRole('meter')).toHaveAttribute('aria-valuetext', /In Dama’s opinion/);
  await app.click('h10', 'g9');
  await expect(advice).toContainText(/Proved: 28-23 19x28 33x11.*The idea: luring a piece/);
  await advice.getByRole('button', { name: '28-23 19x28 33x11', exact: true }).click();
  await expect(app.cell('b8, white man')).toBeVisible();
  await expect(movesOf(app)).toHaveCount(4);
});

const BLUNDER = '1. 33-28 19-23 2. 28x19 14x23 3. 31-27 23-28 4. 32x23 18x29 5. 34x23';
const MISSED = `[GameType "20"][White "Ana"][Black "Rui"][FEN "${SHOT}"] 1. 45-40 17-21 *`;

it('a review marks the move that missed a shot, once, with the line as a variation', async ({
  app,
  page,
}) => {
  await app.open('#/play');
  await app.paste(MISSED);
  await expect(movesOf(app)).toHaveCount(2);
  for (const _ of [1, 2]) {
    await app.press('Review');
    await expect(page.getByText('White: 1 chance missed.')).toBeVisible();
    await app.press('Review');
    await expect(movesOf(app)).toHaveText([
      '1. 45-40?',
      '1. 28-23',
      '19x28',
      '2. 33x11',
      '1... 17-21',
    ]);
  }
  await expect(page.getByRole('group', { name: 'Moves' })).toContainText(
    'Misses a shot. Better was 28-23. White gives 1 and takes 2. The idea: luring a piece.',
  );
});

it('the shots of an imported file become a set of exercises', async ({ app, page }) => {
  await app.open();
  await app.drop(['club.pdn', `${MISSED}\n[GameType "20"] ${BLUNDER} *`]);
  await app.press('Find the shots');
  await expect(page.getByRole('dialog')).toContainText('Games looked through: 2 of 2');
  await app.press('Save them as exercises');
  await expect(app.field('Name of the set')).toHaveValue('Shots: club');
  await expect(page.getByRole('link', { name: /^Open Ana – Rui on/ })).toHaveAttribute(
    'href',
    /goal=gain.*28-23/,
  );
});

it('a review’s graph goes to a move, and the mistakes become exercises', async ({ app, page }) => {
  await app.open('#/play?rules=international&fen=W:W27,46,47,48:B1,2,5,17&moves=27-22 17x28');
  await app.press('Review', 'Turning point: 1. 27-22');
  await app.expectParam('ply', '1');
  await app.field('How the game stood').click({ position: { x: 2, y: 20 } });
  await app.expectParam('ply', '0');
  await app.expectReloadToChangeNothing();
  await app.press('Try White’s mistakes again');
  await expect(page.getByRole('dialog')).toContainText('became exercises: 1 of 1');
  await app.link('Solve').click();
  await expect(app.caption).toContainText('nothing gets taken');
  await app.click('c5', 'd6');
  await expect(app.caption).toContainText('Try another move');
});
