import { expect, FIRST, SECOND, SECOND_ROUTE, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('editing the Board', inTurn);

test('the second worked example, clicked together and stepped both ways', async ({ app }) => {
  await app.open();
  await expect(app.status).toContainText('4 captures');
  await app.expectFen(FIRST);
  await app.press('Clear');
  await expect(app.status).toContainText('Pick the Queen tool');
  await app.click('a7', 'c7', 'e7', 'e5', 'g5', 'f2', 'h2', 'b4');
  await app.press('Queen');
  await app.click('d6');
  await expect(app.status).toContainText(/6 captures.*1 route$/);
  await app.expectFen(SECOND);

  const victims = ['e5', 'f2', 'b4', 'c7', 'e7', 'g5'];
  for (const [hop, landing] of SECOND_ROUTE.entries()) {
    await app.press('Next hop');
    await expect(app.cell(`${landing}, white queen`)).toBeVisible();
    await expect(app.cell(victims[hop])).toBeVisible();
    await expect(app.caption).toHaveText(
      `Hop ${hop + 1} of 6. The queen jumps the man on ${victims[hop]} and lands on ${landing}.`,
    );
  }
  await app.expectMoverOn('h4');
  for (const victim of victims.toReversed()) {
    await app.press('Previous hop');
    await expect(app.cell(`${victim}, black man`)).toBeVisible();
  }
  await app.expectMoverOn('d6');
});

it('dragging paints, moves and removes, one step of undo each', async ({ app }) => {
  await app.openFen('W:WKa1:B');
  await app.drag('c3', 'f6');
  await app.expectFen('W:WKa1:Bc3,d4,e5,f6');
  await app.drag('a1', 'g1');
  await app.drag('d4', [5, 400]);
  await app.click('e5');
  await app.expectFen('W:WKg1:Bc3,f6');
  await app.press('Undo', 'Undo', 'Undo');
  await app.expectFen('W:WKa1:Bc3,d4,e5,f6');
  await app.press('Undo');
  await app.expectFen('W:WKa1:B');
  await app.press('Redo');
  await app.expectFen('W:WKa1:Bc3,d4,e5,f6');
});

it('a resize that drops pieces can be undone, and Back and reload keep the position', async ({
  app,
  page,
}) => {
  await app.open();
  await app.press('More');
  await app.field('Board size').selectOption('5');
  await app.expectFen('W:WKc3:Be5');
  await expect(page.getByText('6 pieces did not fit')).toBeVisible();
  await app.keys('Control+z');
  await app.expectFen(FIRST);
  await app.click('b4');
  await page.reload();
  await expect(app.cell('b4, black man')).toBeVisible();
  await page.goBack();
  await expect(app.cell('b4')).toBeVisible();
});

it('a broken link gives a message and a usable board', async ({ app }) => {
  for (const [hash, cause] of [
    ['#/captures?size=8&fen=W:WKc3:Bz9', 'z9'],
    ['#/captures?rules=go&fen=W:W:B', '“go”'],
    ['#/nowhere', 'damaged'],
  ]) {
    await app.open(hash);
    await expect(app.alert).toContainText(cause);
    await app.click('b2');
    await expect(app.alert).toBeHidden();
  }
});

it('the board works by keyboard, and a click leaves the arrows to the replay', async ({
  app,
  page,
}) => {
  await app.openFen('W:WKa1:B');
  await app.button('Clear').focus();
  await app.keys('Tab', 'ArrowUp', 'ArrowRight', 'Enter');
  await expect(app.cell('b2, black man')).toBeFocused();
  await app.keys('f', 'ArrowLeft', 'ArrowDown');
  await expect(app.cell('c3')).toBeFocused();
  await app.click('h2');
  expect(await app.view()).toContain('1 capture');
  await app.keys('ArrowRight');
  await expect(app.cell('c3, white queen')).toBeVisible();
  await app.keys('?');
  await expect(page.getByRole('dialog')).toContainText('FFlip');
});

test('Random gives a capture worth watching, and coordinates can be X/Y', async ({ app }) => {
  await app.openFen('W:W:B');
  await app.press('More', 'Random');
  await expect(app.status).toContainText(/[56] captures/);
  await app.field('Examples').selectOption('first');
  await app.press('Settings and keys');
  await app.field('Coordinates').selectOption('pairs');
  await app.press('Close');
  await expect(app.routes).toContainText('3/3 × 6/6');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a tap places a man, and the controls are in view', async ({ app }) => {
    await app.openFen('W:WKa1:B');
    await app.square('c3').tap();
    await app.expectFen('W:WKa1:Bc3');
    await expect(app.button('Replay')).toBeInViewport({ ratio: 1 });
    await app.square('c3').tap();
    await app.expectFen('W:WKa1:B');
  });
});
