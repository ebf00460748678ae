import { expect, FIRST, test } from './fixtures';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** A real finger, which the browser may take for a scroll. */
async function touch(app, from, to, rest = 0) {
  const session = await app.page.context().newCDPSession(app.page);
  const send = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const [[x, y], [toX, toY]] = [await app.centre(from), await app.centre(to)];
  const moves = () =>
    [0.25, 0.5, 0.75, 1].map((part) =>
      send('touchMove', [{ x: x + (toX - x) * part, y: y + (toY - y) * part }]),
    );
  // Nothing is awaited in between, or a busy machine would turn a swipe into a rest.
  const start = send('touchStart', [{ x, y }]);
  if (rest) await start.then(() => app.page.waitForTimeout(rest));
  await Promise.all([start, ...moves()]);
  await send('touchEnd', []);
}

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
      await touch(app, from, to);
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

test('a tap edits, a finger that has rested drags, and a pupil’s piece follows at once', async ({
  app,
}) => {
  await app.openFen('W:WKa1:B');
  await app.square('h2').tap();
  await touch(app, 'c3', 'e5', 900);
  await touch(app, 'a1', 'a5', 900);
  await app.expectFen('W:WKa5:Bc3,d4,e5,h2');
  await app.open('#/practice?fen=W:WKa1:Bd4');
  await touch(app, 'a1', 'f6');
  await expect(app.caption).toContainText('Correct!');
});

test('the header fits in every language, and a phone on its side shows tools, rules and paths', async ({
  app,
  page,
}) => {
  const isCut = (locator) => locator.evaluate((own) => own.scrollWidth > own.clientWidth);
  await app.open();
  for (const language of ['pt-PT', 'cs', 'en']) {
    await page.getByRole('banner').getByRole('combobox').selectOption(language);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    for (const width of [320, 810, 860, 1160]) {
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
