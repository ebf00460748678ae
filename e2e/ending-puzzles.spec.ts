import { expect, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('endings as puzzles', inTurn);

it('an ending puzzle is chosen by theme and grade, and opens as an exercise', async ({
  app,
  page,
}) => {
  await app.open('#/puzzles?rules=international&count=2');
  await app.press('Endings');
  await app.link('Take the opposition').click();
  await app.press('Medium');
  await app.expectParam('grade', 'medium');
  await expect(app.link('Solve')).toBeVisible();
  await app.link('Puzzle 1').click();
  await expect(app.status).toContainText(/win/i);
  await page.goBack();
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('turkish');
  await app.expectParam('theme', 'win-ending');
  await expect(app.link('Take the opposition')).toHaveCount(0);
});

it('a standard ending opens as a game that level 4 defends', async ({ app, page }) => {
  await app.open('#/puzzles?rules=english&theme=win-ending&count=1');
  await app.link('Standard endings').click();
  await page
    .getByRole('link', { name: /^Two kings against one .* White wins in 13 moves$/ })
    .click();
  await expect(page).toHaveURL(/#\/game.*(level=4|who=owl)/);
  await app.click('c3', 'd4');
  await expect.poll(() => app.param('moves')).toMatch(/\d+-\d+ .*\d+-\d+/);
});

test.describe('with a touch screen', () => {
  test.use({ hasTouch: true });

  test('Captures shows the values of the piece that a pointer, a key or a tap chooses', async ({
    app,
  }) => {
    const expectValue = (square, isShown = true) =>
      expect(app.cell(square)).toHaveAccessibleDescription(isShown ? /Wins|Draws|Loses/ : '');
    // Either man must capture.
    await app.openFen('W:Wb2,f2:Bc3,g3', '&rules=russian');
    await expectValue('d4');
    await app.square('f2').hover();
    await expectValue('h4');
    await expectValue('d4', false);
    await app.square('a1').focus();
    await app.keys('ArrowUp', 'ArrowRight');
    await expectValue('d4');
    await app.button('f2').tap();
    await expectValue('h4');
    await app.expectFen('W:Wb2,f2:Bc3,g3');
  });
});
