import { expect, inOnePage, test } from './fixtures';

const seat = (page, name) => page.getByRole('region', { name });

const { it, inTurn } = inOnePage();
test('games', inTurn);

it('two children choose, play, take back by consent, and have a rematch', async ({ app, page }) => {
  await app.open();
  await app.go('Play');
  await app.press('Rules: English');
  await page.getByRole('button', { name: /^Brazilian/ }).click();
  await app.field('Who has White?').fill('Ana');
  await app.field('Who has Black?').fill('Rui');
  await app.press('Start');
  await app.click('c3', 'd4', 'f6', 'e5', 'a3', 'b4');
  await expect(app.status).toHaveText('You can take a piece, so you must.');
  await app.click('d4', 'f6');
  await expect(seat(page, 'Ana').getByRole('img', { name: '1 piece won' })).toBeVisible();

  await seat(page, 'Ana').getByRole('button', { name: 'Take back' }).click();
  await expect(app.status).toHaveText('May Ana take a move back?');
  await app.press('No');
  await expect(app.status).toHaveText('Your turn, Rui.');
  await seat(page, 'Ana').getByRole('button', { name: 'Take back' }).click();
  await app.press('Yes');
  await expect(app.cell('e5, black man')).toBeVisible();
  await app.expectReloadToChangeNothing();

  await seat(page, 'Rui').getByRole('button', { name: 'Options' }).click();
  await app.press('Give up', 'Yes');
  await expect(app.status).toHaveText('Ana wins! Rui gave up.');
  await app.link('Analyse').click();
  await expect(page.getByText('Ana – Rui')).toBeVisible();
  await page.goBack();
  await app.press('Rematch');
  await expect(app.status).toHaveText('Your turn, Rui.');
});

test('a clock runs from the first move, outlasts a reload, and ends the game', async ({
  app,
  page,
}) => {
  await page.clock.setFixedTime(1_000_000);
  await app.open('#/game?rules=brazilian&clock=180');
  await app.click('c3', 'd4');
  await expect(app.cell('d4, white man')).toBeVisible();
  await page.clock.setFixedTime(1_100_000);
  await page.reload();
  await expect(seat(page, 'Black').getByRole('timer')).toHaveText('1:20');
  await page.clock.setFixedTime(1_200_000);
  await expect(app.status).toHaveText('White wins! Black ran out of time.');
});

it('a game against Dama ends at its aim, and its mistakes are told and tried again', async ({
  app,
}) => {
  await app.open(
    '#/game?rules=english&fen=W:Wa1,g1,c3,e3:Bc5,b6,d6,h8&moves=22-17 14x21 29-25 21x30&dama=black&aim=crown',
  );
  await expect(app.status).toHaveText('Hare wins! Hare made the first king.');
  await app.press('See my mistakes');
  await expect(app.status).toContainText('What happened here?');
  await app.press('Next');
  await expect(app.status).toContainText('This was your move.');
  await app.link('Try my mistakes again').click();
  await expect(app.status).toHaveText('Move so that nothing gets taken.');
});

it('Dama answers, and Take back needs no consent from it', async ({ app }) => {
  await app.open('#/game?rules=international&dama=black&level=4');
  await app.click('d4', 'e5');
  await expect.poll(() => app.param('moves')).toMatch(/^1\. 32-28 \d+-\d+$/);
  await app.press('Take back');
  await app.expectParam('moves', null);
});
