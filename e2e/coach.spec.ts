import { expect, inOnePage, test } from './fixtures';

const movesOf = (app) => app.page.getByRole('group', { name: 'Moves' }).getByRole('button');
const gamesOf = (page) => page.getByRole('list', { name: 'Games' }).getByRole('button');

const CLUB = `[White "Díaz"][Black "Jansen"][GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 34x23 17-22 4. 28x17 19x26 0-2
[White "Díaz"][Black "Smit"][GameType "20"] 1. 32-28 18-23 2. 37-32 23-29 3. 33x24 20x29 4. 34x23 17-22 5. 28x17 19x26 0-2
[White "Smit"][Black "Jansen"][GameType "20"] 1. 33-29 18-23 2. 29x18 12x23 1-1`;

const { it, inTurn } = inOnePage();
test('a coach’s game', inTurn);

it('moves after a finished game leave its result, and its details can be edited', async ({
  app,
  page,
}) => {
  await app.open(
    '#/play?rules=brazilian&moves=c3-d4 f6-g5&tags=[White "Ana"][Black "Rui"][Result "1-0"]',
  );
  const game = page.getByRole('region', { name: 'Game', exact: true });
  await app.click('g3', 'h4');
  await expect(movesOf(app)).toHaveText(['1. c3-d4', 'f6-g5', '1... f6-g5', '2. g3-h4']);
  await expect(game).toContainText('1-0');
  await app.press('Take back');
  await expect(movesOf(app)).toHaveCount(2);
  await app.press('Players and result');
  await app.field('Black').fill('Eva');
  await app.field('Result').selectOption('draw');
  await app.press('Apply');
  await expect(game).toContainText('Ana – Eva · 1/2-1/2');
  await app.press('Undo');
  await expect(game).toContainText('Ana – Rui · 1-0');
});

it('Save says when a line does not hold', async ({ app, page }) => {
  await app.open(
    '#/play?rules=international&fen=W:W28,33,39,45,49,50:B4,5,10,15,17,19&moves=45-40&goal=gain',
  );
  await app.press('Save');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/45-40.*not your line/);
});

test('a collection is added, searched, explored and reviewed, and is there after a reload', async ({
  app,
  page,
}) => {
  await app.open('#/games');
  const file = { name: 'Club.pdn', mimeType: 'text/plain', buffer: Buffer.from(CLUB, 'latin1') };
  await app.field('Add a PDN file').setInputFiles(file);
  await expect(gamesOf(page)).toHaveCount(3);
  await page.reload();
  await app.click('e5');
  await expect(gamesOf(page)).toHaveText([/Díaz – Jansen/, /Díaz – Smit/]);
  await app.press('Clear');
  await app.field('Player').fill('diaz');
  await app.press('Recurring mistakes');
  await page.getByText(/2 games: .*shot/).click();
  await page.getByRole('button', { name: '2. 37-32? against Jansen' }).click();
  await app.expectParam('ply', '3');
  await expect(app.button('2. 37-32?')).toBeVisible();
  await app.press('First');
  await app.tab('Explorer');
  const played = page.getByRole('list', { name: 'Moves played' }).getByRole('button');
  await expect(played).toHaveText([/32-28 2 games/, /33-29 1 game/]);
  await played.last().click();
  await expect(gamesOf(page)).toHaveText([/Smit – Jansen/]);

  await app.go('Games');
  await app.press('Change the collection');
  await app.field('Add a file to it').setInputFiles(file);
  await expect(app.alert).toContainText('in the collection already');
  await app.press('Change the collection', 'Delete…', 'Delete the collection');
  await expect(app.field('Add a PDN file')).toBeAttached();
});

test('a score sheet joins a pupil’s games, and its lines are drilled', async ({ app, page }) => {
  await app.makeClass('Club', 'Ana', 'Rui');
  await app.open('#/play?rules=brazilian&moves=c3-d4 f6-g5 (f6-e5 d4xf6) g3-h4');
  await app.press('Players and result');
  await app.field('Keep it with the games of a class').selectOption({ label: 'Club' });
  await app.field('Black').fill('Kees');
  await app.field('Pupil with White').selectOption({ label: 'Ana' });
  await app.press('Apply');
  await app.tab('Explorer');
  await app.field('Collection').selectOption({ label: 'Club: Ana (1)' });
  await gamesOf(page).click();
  await app.press('Players and result');
  await app.field('Result').selectOption('black');
  await app.press('Apply');
  await expect(gamesOf(page)).toHaveText([/Ana – Kees Black won/]);
  await page.goBack();
  await page.goBack();

  await app.press('Drill');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('2 lines');
  // The notice must be in reach although this dialog stays open.
  await app.press('Save as a set');
  await page.getByRole('dialog').getByRole('button', { name: 'Save', exact: true }).click();
  await app.press('Open the set');
  await app.link('Solve').click();
  await app.click('a3', 'b4');
  await expect(app.caption).toContainText('Your repertoire has another move here');
  await expect(app.cell('a3, white man')).toBeVisible();
  await app.click('c3', 'd4');
  await expect(app.cell('g5, black man')).toBeVisible();
  await app.click('g3', 'h4');
  await expect(app.caption).toContainText('That is the line');
});

test('a corrected score sheet is kept on request, and its removal can be undone', async ({
  app,
}) => {
  await app.makeClass('Club', 'Ana', 'Rui');
  await app.open('#/play?rules=brazilian&moves=c3-d4 f6-g5');
  await app.press('Players and result');
  await app.field('Keep it with the games of a class').selectOption({ label: 'Club' });
  await app.field('Pupil with White').selectOption({ label: 'Ana' });
  await app.press('Apply');
  await app.click('g3', 'h4');
  await app.press('Keep the changes');
  await expect(app.button('Keep the changes')).toBeHidden();

  await app.press('Players and result');
  await app.field('Pupil with Black').selectOption({ label: 'Rui' });
  await app.press('Apply', 'Undo', 'Keep the changes');
  await app.press('Players and result');
  await expect(app.field('Pupil with Black').locator(':checked')).toHaveText('Someone else');
  await app.field('Keep it with the games of a class').selectOption({ label: 'No class' });
  await app.press('Apply');
  await expect(app.page.getByRole('main')).toContainText('no longer kept with that class');
  // The notice comes only once the removal is stored, and the board has an Undo of its own.
  await app.page
    .getByRole('region', { name: 'Messages' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await app.tab('Explorer');
  await expect(app.field('Collection')).toContainText('Club: Ana (1)');
});

test('a score sheet keeps its later moves through two corrections', async ({ app, page }) => {
  await app.makeClass('Club', 'Ana');
  await app.open('#/play?rules=brazilian&moves=c3-d4 f6-g5 b2-c3 g7-f6 g3-h4&ply=1');
  await app.press('Players and result');
  await app.field('Result').selectOption('white');
  await app.field('Keep it with the games of a class').selectOption({ label: 'Club' });
  await app.field('Pupil with White').selectOption({ label: 'Ana' });
  await app.press('Apply');
  await app.click('b6', 'a5');
  await page.evaluate(() => window.ageNotices());
  await app.press('Promote the variation', 'Add them, from 2. b2-c3');
  await expect(page.getByRole('main')).toContainText('next move is not legal');
  await app.click('f6', 'g5');
  await app.press('Add them, from 3. g3-h4', 'Keep the changes');
  await expect(app.cell('h4, white man')).toBeVisible();
  await expect(app.button('Keep the changes')).toBeHidden();
});
