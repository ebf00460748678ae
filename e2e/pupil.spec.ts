import { expect, test } from './fixtures';

/** Notes the pitch of each note as it is scheduled. */
function listen() {
  window.pitches = [];
  window.OscillatorNode = class extends OscillatorNode {
    constructor(...args) {
      super(...args);
      this.frequency.setValueAtTime = (pitch) => window.pitches.push(pitch);
    }
  };
}

test('a pupil has no teacher’s header, hears success unless it is switched off, and reaches a finish', async ({
  app,
  page,
}) => {
  await page.addInitScript(listen);
  const heard = () => page.evaluate(() => window.pitches);
  await app.open();
  await app.importSet('W:WKa1:Bd4', 'W:WKa1:Bc3,f4');
  await app.link('Solve').click();
  await expect(page.getByRole('banner').getByRole('button')).toHaveCount(3);
  await app.click('e5');
  await expect(app.caption).toContainText('Correct!');
  await expect.poll(heard).toHaveLength(5);
  await app.press('Sounds', 'Next', 'Leave');
  await app.link('Continue').click();
  await expect(app.button('Summary: 2 of 2')).toBeVisible();
  await app.click('h8');
  await app.press('Try again');
  await app.click('e5', 'g3');
  await app.press('Finish');
  await expect(app.status).toHaveText('You solved them all! 2 of 2 solved');
  expect(await heard()).toHaveLength(5);
});

test('a numbered board has no letters, and no number touches a piece', async ({ app, page }) => {
  await app.openFen('W:WK28,33:B18,K19', '&rules=international');
  await expect(page.locator('[data-numbers] text')).toHaveCount(50);
  await expect(page.locator('[data-coordinates]')).toHaveCount(0);
  const touching = await page.locator('[data-board]').evaluate((board) =>
    [...board.querySelectorAll('[data-numbers] text')]
      .filter((text) => {
        // A digit ends at its baseline, though its box goes on below.
        const { x, y } = DOMPoint.fromPoint(
          text.getEndPositionOfChar(text.textContent.length - 1),
        ).matrixTransform(text.getScreenCTM());
        return [...board.querySelectorAll('ellipse')].some((disc) => {
          const { left, top, width, height } = disc.getBoundingClientRect();
          return Math.hypot((x - left) / width - 0.5, (y - top) / height - 0.5) < 0.5;
        });
      })
      .map(({ textContent }) => textContent),
  );
  expect(touching).toEqual([]);
});

test('a pupil who came by a link and leaves is offered the way back', async ({ app }) => {
  await app.open('#/practice?fen=W:WKa1:Bd4');
  await app.press('Leave');
  await expect(app.link('Start')).toBeVisible();
  await app.press('Back to the exercise');
  await expect(app.cell('d4, black man')).toBeVisible();
});

test('a double click on Your turn does not ask for a hint', async ({ app }) => {
  await app.open('#/learn?lesson=3&part=story&at=9&beat=9');
  await app.button('Your turn').dblclick({ delay: 60 });
  await app.view();
  await expect(app.caption).toHaveText('Take as many as you can.');
});
