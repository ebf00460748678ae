import { expect, FOUR_ROUTES, SECOND, inOnePage, pagesIn, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('the replay', inTurn);

test.use({ reducedMotion: 'no-preference' });

it('the browser prints the board and its routes on one page, without the controls', async ({
  app,
  page,
}) => {
  await app.openFen(FOUR_ROUTES);
  await page.emulateMedia({ media: 'print' });
  await expect(app.routes).toHaveCount(4);
  await expect(page.getByRole('button')).toHaveCount(4);
  expect(pagesIn(await page.pdf({ format: 'A4' }))).toBe(1);
  await page.emulateMedia({ media: null });
});

it('rapid keys and scrubbing leave the queen on the right square', async ({ app }) => {
  await app.openFen(SECOND);
  await expect(app.status).toContainText('6 captures');
  await app.keys(
    'ArrowRight',
    'ArrowRight',
    'End',
    'ArrowLeft',
    'Home',
    'PageDown',
    'PageDown',
    'ArrowRight',
  );
  await app.expectMoverOn('a5');
  for (const hop of ['6', '1', '4']) await app.field('Hop').fill(hop);
  await app.expectMoverOn('d8');
});

it('an edit returns to the start and stops the replay', async ({ app }) => {
  await app.openFen(SECOND);
  await app.press('Replay');
  await expect(app.caption).toContainText('Hop 2');
  await app.click('a2');
  await app.expectMoverOn('d6');
  await expect(app.button('Replay')).toBeVisible();
});

it('a hop that falls between an edit and its answer leaves the new position at its start', async ({
  app,
}) => {
  await app.openFen(SECOND, '&hop=2');
  await expect(app.caption).toContainText('Hop 2');
  await app.square('a2').evaluate(
    (cell, next) => {
      cell.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      next.click();
    },
    await app.button('Next hop').elementHandle(),
  );
  await expect.poll(app.fen).toContain('a2');
  await expect(app.field('Hop')).toHaveValue('0');
  await app.expectParam('hop', null);
});

it('in mid-replay the queen is erased where she is seen', async ({ app }) => {
  await app.openFen('W:WKc3:Be5,e7');
  await app.toLastHop();
  await app.press('Erase');
  await app.cell('d8, white queen').click();
  await app.expectFen('W:W:Be5,e7');
});

test('the list marks shared outcomes, previews, and plays all in turn', async ({ app, page }) => {
  await app.openFen(FOUR_ROUTES);
  await expect(app.status).toContainText('4 routes, 3 outcomes');
  await expect(app.routes.last()).toContainText('Same outcome as route 1');
  await app.routes.nth(1).hover();
  await expect(app.cell('a7')).toHaveAttribute('aria-description', '5');
  await app.field('Speed').selectOption('16');
  await app.press('Replay all routes');
  await expect(app.routes.last()).toHaveAttribute('aria-current', 'true');
  await expect(app.caption).toContainText('Hop 5 of 5');
  await page.keyboard.press('ArrowUp');
  await expect(app.routes.nth(2)).toHaveAttribute('aria-current', 'true');
});

test('with reduced motion the queen is on her square at once', async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await app.openFen(SECOND);
  await app.press('Next hop');
  expect(await app.moverDistanceFrom('g3')).toBeLessThan(2);
});

it('pieces lifted at the end stay until then, and other captures have reasons', async ({
  app,
  page,
}) => {
  await app.openFen('W:Wc3:Bb4,d4,f6', '&rules=brazilian');
  await app.press('Next hop');
  await expect(app.cell('d4, black man')).toHaveAttribute('aria-description', 'already jumped');
  await app.press('Next hop');
  await expect(app.cell('d4')).toBeVisible();
  await page.getByText('Other captures').click();
  await page.getByRole('button', { name: 'Not allowed: takes fewer pieces' }).click();
  await app.press('Next hop');
  await expect(app.cell('a5, white man')).toBeVisible();
  await app.field('Rules').selectOption('russian');
  await expect(app.status).toContainText('allow shorter captures');
});

it('stray pieces are marked and can be mirrored, and with no capture the moves show', async ({
  app,
  page,
}) => {
  await app.openFen('W:Wc3:Bh8');
  await expect(app.routes).toHaveText([/c3 – b4/, /c3 – d4/]);
  await app.field('Rules').selectOption('portuguese');
  await expect(page.getByText('2 pieces are off the playing squares.')).toBeVisible();
  await app.press('Mirror');
  await app.expectFen('W:Wf3:Ba8');
});

it('comparing two rule sets shows where and why they part', async ({ app, page }) => {
  await app.openFen('W:WKa7:Bb2,b4,c5,d2');
  await app.tab('Compare rules');
  await expect(app.caption).toHaveText(
    'They part at hop 4. The rule that parts them: when jumped pieces are lifted.',
  );
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Papista: 4 captures',
    'Brazilian: 3 captures',
  ]);
  await app.toLastHop();
  await expect(
    page.getByRole('grid', { name: 'Papista' }).getByRole('gridcell', { name: 'c5, white queen' }),
  ).toBeVisible();
  await expect(
    page.getByRole('grid', { name: 'Brazilian' }).getByRole('gridcell', { name: 'c5, black man' }),
  ).toBeVisible();
  await expect(page.getByText('There is no free square behind b4.')).toBeVisible();
});

it('the browser is handed the queen’s whole route, and a pause takes it back', async ({
  app,
  page,
}) => {
  await app.openFen(SECOND);
  await expect(app.status).toContainText('6 captures');
  await app.field('Speed').selectOption('1');
  await app.press('Replay');
  const flight = () =>
    page
      .locator('[data-mover]')
      .evaluate(
        (mover) => mover.ownerSVGElement.getAnimations()[0]?.effect.getTiming().duration ?? 0,
      );
  await expect.poll(flight).toBeGreaterThan(2 * 900);
  await app.field('Speed').selectOption('0.5');
  await expect.poll(flight).toBeGreaterThan(6 * 900);
  await app.field('Speed').selectOption('1');
  await expect(app.caption).toContainText(/Hop [2-4]/);
  await app.press('Pause');
  await app.field('Hop').fill('1');
  await app.expectMoverOn('g3');
});
