import { parseDiagramQuery, parseHash } from '../src/core/notation/link';
import { squareName } from '../src/core/board/square';
import { pick, seededRandom } from '../src/core/tasks/random';
import { expect, test } from './fixtures';

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Space Enter Escape Escape Tab Delete f 7 Control+z Control+y'.split(
    ' ',
  );
/** These would print, fetch a file or leave the page. */
const SPARED = /^(Print|Back|Choose a file|Download|Export|SVG|PNG|Animated|Copy)/;

/** Picks a control in view: a menu is set at once, and for anything else it gives the point to click. */
const aim = (page, draws) =>
  page.evaluate(
    ([kind, which, option, spared]) => {
      const scope = document.querySelector('dialog[open]') ?? document;
      const selector =
        kind < 0.4 && scope.querySelector('[role=gridcell]')
          ? '[role=gridcell]'
          : 'a, button, select, summary, input';
      const controls = [...scope.querySelectorAll(selector)].filter(
        (control) =>
          control.checkVisibility({ visibilityProperty: true }) &&
          !new RegExp(spared).test((control.closest('label') ?? control).textContent),
      );
      const control = controls[Math.floor(which * controls.length)];
      if (control instanceof HTMLSelectElement) {
        // The language stays, and boards stay small enough to be quick.
        if (control.ariaLabel !== 'Language')
          control.selectedIndex = Math.floor(option * Math.min(14, control.length));
        control.dispatchEvent(new Event('change', { bubbles: true }));
        return undefined;
      }
      control?.scrollIntoView({ block: 'nearest' });
      const box = control?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    [...draws, SPARED.source],
  );

async function expectBoardToMatchAddress(app) {
  await app.keys('Escape', 'Escape');
  await app.open('#/captures');
  if (await app.button('Show the answer').isVisible()) await app.press('Show the answer');
  await app.tab('Routes');
  await app.keys('Home');
  await expect(async () => {
    const { pieces } = parseDiagramQuery(parseHash(app.page.url()).params).position;
    const expected = [...pieces].map(
      ([square, piece]) => `${squareName(square)}, ${piece.replace('-', ' ')}`,
    );
    const names = await app.page
      .getByRole('gridcell', { name: ',' })
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel.replace('queen', 'king')));
    expect(new Set(names)).toEqual(new Set(expected));
  }).toPass({ timeout: 10_000 });
}

test('2,000 random clicks and keys end with no error and a true board', async ({ app, page }) => {
  test.setTimeout(300_000);
  const random = seededRandom(process.env.RANDOM_USE_SEED ?? 'dama');
  await page.addInitScript(() => (window.print = () => undefined));
  page.on('filechooser', () => undefined);
  await app.open();
  for (let action = 1; action <= 2000; action++) {
    const [how, ...draws] = Array.from({ length: 5 }, random);
    if (how < 0.35) {
      await app.keys(pick(() => draws[0], KEYS));
    } else {
      const point = await aim(page, draws.slice(0, 3));
      if (point) await page.mouse.click(...point);
    }
    if (action % 250 === 0) await expectBoardToMatchAddress(app);
  }
});
