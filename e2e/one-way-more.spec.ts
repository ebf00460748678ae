import { expect, FIRST, inOnePage, test } from './fixtures';

const movesOf = (app) => app.page.getByRole('group', { name: 'Moves' }).getByRole('button');
const reach = (app) => app.page.locator('[aria-description*="within reach"]');

const { it, inTurn } = inOnePage();
test('Back and the menu', inTurn);

test.describe('a comment', () => {
  test.beforeEach(async ({ app }) => {
    await app.open('#/play?rules=russian');
    await app.click('c3', 'd4');
    await app.page.getByRole('textbox').click();
  });

  test('keeps its last words through a reload', async ({ page }) => {
    await page.keyboard.type('bold move');
    await page.reload();
    await expect(page.getByRole('textbox')).toHaveValue('bold move');
    await page.getByRole('textbox').dblclick({ position: { x: 20, y: 16 } });
    await page.keyboard.type('calm');
    await expect(page.getByRole('textbox')).toHaveValue(/^calm ?move$/);
  });

  test('leaves its box when Back takes it away', async ({ app, page }) => {
    await page.keyboard.type('bold');
    await app.expectParam('moves', '1. c3-d4 {bold}');
    await page.goBack();
    await expect(page.getByRole('textbox')).toHaveValue('');
  });
});

test.describe('Back', () => {
  it('over several steps leaves them all to Redo', async ({ app, page }) => {
    await app.openFen('W:WKa1:Bd4');
    await app.click('g3', 'a7', 'c7');
    await page.evaluate(() => history.go(-2));
    await expect(app.cell('a7')).toBeVisible();
    await app.press('Undo');
    await app.expectFen('W:WKa1:Bd4');
    await app.press('Redo', 'Redo');
    await app.expectFen('W:WKa1:Ba7,d4,g3');
    await app.press('Redo');
    await app.expectFen('W:WKa1:Ba7,c7,d4,g3');
  });

  it('far into a game stays in step with Undo', async ({ app, page }) => {
    await app.open('#/play?rules=russian');
    await app.click('c3', 'd4');
    for (const column of 'abcdefgh')
      for (const row of '456') await app.square(column + row).click({ button: 'right' });
    await page.evaluate(() => history.go(-24));
    await app.expectParam('moves', '1. c3-d4');
    await app.press('Undo');
    await expect(movesOf(app)).toHaveCount(0);
  });

  it('finds no move in hand, whatever left it', async ({ app, page }) => {
    await app.open('#/play?rules=russian&moves=1.c3-d4');
    for (const leave of [() => app.press('New game'), () => app.go('Queens')]) {
      await app.click('b6');
      await expect(reach(app)).toHaveCount(2);
      await leave();
      await expect(movesOf(app)).toHaveCount(0);
      await page.goBack();
      await expect(movesOf(app)).toHaveCount(1);
      await expect(reach(app)).toHaveCount(0);
    }
  });
});

test.describe('the menu', () => {
  it('keeps a position that was brought to Play', async ({ app }) => {
    await app.open('#/play?rules=international&fen=W:W28:B5');
    await app.go('Queens');
    await app.go('Analyse');
    await expect(app.square('e5')).toHaveAccessibleName(/white man/);
    await app.expectParam('rules', 'international');
  });

  it('goes back to the game, and not to a broken link', async ({ app }) => {
    await app.open('#/play?rules=russian&moves=1.c3-d4');
    await expect(movesOf(app)).toHaveCount(1);
    await app.open('#/play?fen=rubbish');
    await expect(app.alert).toBeVisible();
    await app.go('Analyse');
    await expect(movesOf(app)).toHaveCount(1);
    await app.open('#/nonsense');
    await expect(app.alert).toBeVisible();
    await app.link('Board').click();
    await expect(app.alert).toBeHidden();
  });
});

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'a double tap' : 'a double click', () => {
    test.use({ hasTouch });
    const twoPresses = inOnePage();
    test('does what one does, or two where that is meant', twoPresses.inTurn);

    async function twice(target) {
      if (!hasTouch) return target.dblclick({ delay: 60 });
      await target.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await target.boundingBox();
      const session = await target.page().context().newCDPSession(target.page());
      // The times are given, so that a busy machine cannot part the taps.
      const start = Date.now() / 1000;
      for (const [i, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries())
        await session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: i % 2 ? [] : [{ x: x + width / 2, y: y + height / 2 }],
          timestamp: start + [0, 0.12, 0.38, 0.45][i],
        });
      return target.page().waitForTimeout(700);
    }

    twoPresses.it('picks a piece up, and moves it without a complaint', async ({ app }) => {
      await app.open('#/play?rules=russian');
      await twice(app.square('c3'));
      await expect(reach(app)).toHaveCount(2);
      await twice(app.square('d4'));
      await expect(app.caption).toContainText('The man moves from c3 to d4');
    });

    twoPresses.it('on the winning move shows the win', async ({ app }) => {
      await app.open('#/play?rules=brazilian&fen=W:Wc3:Bd4&hand=c3');
      await twice(app.square('e5'));
      await expect(app.caption).toContainText('White wins');
    });

    twoPresses.it('opens what is folded, and ticks a box', async ({ app, page }) => {
      await app.openFen(FIRST, '&tab=tree');
      await twice(page.getByText('How capturing works here'));
      await expect(page.getByRole('main').locator('details[open] > ul')).toHaveCount(1);
      await twice(page.getByRole('checkbox', { name: 'Prolog' }));
      await app.expectParam('program', '1');
    });

    twoPresses.it('on Next goes two steps', async ({ app }) => {
      await app.open('#/play?rules=russian&moves=1.c3-d4 b6-a5 2.d4-c5&ply=0');
      await twice(app.button('Next hop'));
      await app.expectParam('ply', '2');
    });
  });
}

it('whoever keeps clicking gets through', async ({ app, page }) => {
  await app.open('#/play?rules=russian');
  await page.getByRole('switch').hover();
  for (const clickCount of [1, 2, 3]) {
    if (clickCount === 3) await page.waitForTimeout(700);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await expect(page.getByRole('switch')).toBeChecked({ checked: clickCount < 3 });
  }
});
