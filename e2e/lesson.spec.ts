import { App, expect, FIRST, pagesIn, SECOND, SECOND_ROUTE, LONG, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const DEVICES = { tablet: { width: 820, height: 1180 }, phone: { width: 360, height: 740 } };

/** Walks the board's cursor to a square, knowing only the name that a screen reader would speak. */
async function reach(app, square) {
  for (;;) {
    const [column, row] = await app.page.evaluate(() => document.activeElement.ariaLabel);
    const key =
      column < square[0]
        ? 'Right'
        : column > square[0]
          ? 'Left'
          : row < square[1]
            ? 'Up'
            : row > square[1]
              ? 'Down'
              : undefined;
    if (!key) return;
    await app.keys(`Arrow${key}`);
  }
}

test('a whole lesson', LONG, async ({ app, page, browser }, testInfo) => {
  test.slow();
  // With LESSON_PICTURES set, each step leaves a screenshot in test-results.
  let pictures = 0;
  async function look(user = app) {
    if (!process.env.LESSON_PICTURES) return;
    await user.page.waitForTimeout(900);
    await user.page.screenshot({
      path: testInfo.outputPath(`${String(++pictures).padStart(2, '0')}.png`),
    });
  }
  const pupils = [];

  await test.step('build a set of six and print it', async () => {
    await app.open();
    for (const [title, queen, ...men] of [
      ['Landings', 'a1', 'd4'],
      ['Two in a row', 'a1', 'c3', 'd4'],
      ['No way back', 'd4', 'b2', 'f6'],
    ]) {
      await app.press('Clear', 'Queen');
      await app.click(queen);
      await app.press('Black man');
      await app.click(...men);
      await app.save(title);
    }
    await look();
    await app.paste(SECOND);
    await app.expectFen(SECOND);
    await app.save('Six in one');
    await app.go('Puzzles');
    await page.getByText('More options').click();
    await app.field('Puzzles in the set').selectOption('2');
    await expect(app.link('Puzzle 3')).toBeHidden();
    await app.press('Save as a set');
    await app.field('Set').selectOption('My set');
    await look();
    await app.press('Save');
    await app.openSet();
    await expect(app.cards).toHaveCount(6);
    await look();
    await app.link('Worksheet').click();
    await expect(page.getByRole('heading', { name: 'Key: My set' })).toBeVisible();
    expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(2);
    await look();
    await app.press('Back');
  });

  await test.step('pupils scan its code and go offline', async () => {
    await app.press('Share or export', 'Enlarge the code');
    await look();
    const link = await app.scan(page.getByRole('img', { name: 'QR code' }));
    for (const viewport of Object.values(DEVICES)) {
      const context = await browser.newContext({ viewport, hasTouch: true, isMobile: true });
      const pupil = new App(await context.newPage());
      await pupil.page.goto(link);
      await pupil.waitUntilOffline();
      await context.setOffline(true);
      await pupil.page.reload();
      await expect(pupil.page.getByRole('main')).toContainText(/1 of 6\s*Landings/);
      pupils.push(pupil);
    }
    await app.press('Close');
  });

  await test.step('present the three small positions', async () => {
    await app.link('Present').click();
    await app.field('Stop at forks').check();
    await look();
    for (const said of [
      'Which way? A (e5), B (f6), C (g7), D (h8)',
      '1 capture, 4 routes',
      'How many',
      'Two in a row cannot be jumped: d4 guards c3',
      'How many',
      'Which way?',
      'No turning back: f6',
    ]) {
      await app.keys('PageDown');
      await expect(app.caption).toContainText(said);
      if (said !== 'How many') await look();
    }
    await app.keys('Escape');
  });

  await test.step('present the first worked example, stopping at the forks', async () => {
    await app.go('Board');
    await app.field('Examples').selectOption('first');
    await app.expectFen(FIRST);
    await app.press('Present');
    await expect(app.caption).toContainText('How many');
    for (const said of [
      'Which way? A (f6), B (g7), C (h8)',
      'Best: A (f6)',
      'Which way? A (d8), B (h4)',
      'lands on d8',
      'Which way?',
      'lands on b6',
      '4 captures',
    ]) {
      await app.keys('PageDown');
      await expect(app.caption).toContainText(said);
    }
    await look();
    await app.keys('Escape');
  });

  await test.step('a pupil errs twice, takes a hint and solves it, by touch', async () => {
    for (const pupil of pupils) {
      await pupil.more('Skip', 'Skip', 'Skip');
      await pupil.square('d5').tap();
      await expect(pupil.caption).toContainText('not a diagonal');
      await pupil.square('b8').tap();
      await expect(pupil.caption).toContainText('You can take more');
      await expect(pupil.caption).toBeInViewport();
      await look(pupil);
      await pupil.press('Take back', 'Hint');
      await expect(pupil.caption).toContainText('6 pieces');
      for (const square of SECOND_ROUTE) await pupil.square(square).tap();
      await expect(pupil.caption).toContainText('Correct!');
      await look(pupil);
    }
  });

  await test.step('and again by keyboard and screen reader alone', async () => {
    const [pupil] = pupils;
    const { spoken } = pupil;
    await pupil.press('Start again');
    await pupil.page.reload();
    await expect(spoken).toContainText('Where should the piece on d6 land?');
    while (!(await pupil.page.evaluate(() => document.activeElement.role === 'gridcell')))
      await pupil.keys('Tab');
    await expect(pupil.cell('d6, white queen')).toBeFocused();
    for (const square of SECOND_ROUTE) {
      await reach(pupil, square);
      await pupil.keys('Enter');
      await (square === 'h4'
        ? expect(pupil.status).toContainText('Correct!')
        : expect(spoken).toContainText(`lands on ${square}`));
    }
    await look(pupil);
  });

  await test.step('the ring, two rule sets and the search tree', async () => {
    await app.field('Examples').selectOption('ring');
    await expect(app.status).toContainText('2 routes, 1 outcome');
    await app.toLastHop();
    await look();
    await app.tab('Compare rules');
    await expect(app.caption).toContainText('They part');
    await look();
    await app.tab('Search tree');
    await expect(
      page.getByRole('treeitem', { name: 'c1, on a longest route, ends with 4 taken' }),
    ).toHaveCount(2);
    await look();
  });

  await test.step('in Portuguese, after a reload, everything is still there', async () => {
    await app.field('Language').selectOption('pt-PT');
    await page.reload();
    await expect(app.status).toContainText('2 percursos, 1 resultado');
    await look();
    await app.openSet();
    await expect(app.cards).toHaveCount(6);
  });

  for (const pupil of pupils) await pupil.page.context().close();
});
