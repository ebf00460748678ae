import { expect, FIRST, test } from './fixtures';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

test('a swipe scrolls and never edits', async ({ app, page }) => {
  for (const [hash, ...swipes] of [
    [`#/captures?fen=${FIRST}`, ['b2', 'b6'], ['c3', 'c6'], ['a5', 'd5']],
    ['#/queens?fixed=c3', ['c3', 'c6'], ['e2', 'e5']],
    ['#/knight?from=b1&jumps=2', ['b1', 'b5'], ['e2', 'e5']],
  ]) {
    await app.open(hash);
    await app.view();
    const address = page.url();
    for (const [from, to] of swipes) {
      await app.swipe(from, to);
      if (from[0] === to[0])
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
      await expect
        .poll(() =>
          page.evaluate(async () => {
            scrollTo(0, 0);
            await new Promise((rested) => setTimeout(rested, 100));
            return scrollY;
          }),
        )
        .toBe(0);
    }
    expect(page.url()).toBe(address);
  }
});

test('the header fits in every language, and a phone on its side shows tools, rules and paths', async ({
  app,
  page,
}) => {
  const isCut = (locator) => locator.evaluate((own) => own.scrollWidth > own.clientWidth);
  await app.open();
  for (const language of ['pt-PT', 'ru', 'cs', 'en']) {
    await page.getByRole('banner').getByRole('combobox').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const width of [320, 810, 900, 1240]) {
      await page.setViewportSize({ width, height: 740 });
      expect([language, width, await isCut(page.getByRole('banner'))]).toEqual([
        language,
        width,
        false,
      ]);
    }
  }
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(app.button('Black man')).toBeInViewport({ ratio: 1 });
  await app.press('Not now');
  expect(await isCut(page.getByText('Rules: Papista'))).toBe(false);
  await app.go('Knight');
  await app.field('Examples').selectOption('row');
  await page.getByRole('list', { name: 'All paths' }).getByRole('button').nth(2).tap();
  await app.expectParam('route', '3');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 0.95 });
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 768, height: 1024 } });

  test('fingers solve an exercise, play a game and paint on the Board', async ({ app, page }) => {
    await app.open('#/practice?rules=english&fen=W:Wb2,c3,d4:Bb6,b8,f6&goal=gain');
    await expect(app.caption).toContainText('Take more than you give');
    await app.tap('d4', 'c5');
    await expect(app.cell('d4, black man')).toBeVisible();
    await expect(app.caption).toContainText('Now find the next move');
    await app.swipe('c3', 'e5');
    await app.tap('g7');
    await expect(app.caption).toContainText('Correct!');

    await app.open('#/game?rules=brazilian');
    await expect(app.status).toContainText('turn');
    await app.tap('c3', 'd4');
    await expect(app.cell('d4, white man')).toBeVisible();
    await app.swipe('f6', 'e5');
    await expect(app.cell('e5, black man')).toBeVisible();

    await app.openFen('W:WKa1:B', '&rules=papista');
    await expect(app.cell('a1, white queen')).toBeVisible();
    await app.tap('h2');
    await app.swipe('c3', 'e5', { rests: true });
    await app.swipe('a1', 'a5', { rests: true });
    await app.expectFen('W:WKa5:Bc3,d4,e5,h2');
    expect(await page.evaluate(() => [scrollY, visualViewport.scale])).toEqual([0, 1]);
  });
});
