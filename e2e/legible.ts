import { expect } from '@playwright/test';

export const SIZES = [
  [1280, 720],
  [768, 1024],
  [360, 740],
  [360, 640],
  [640, 360],
];

/** Runs in the page. It names the words and buttons that are squeezed, clipped or covered. */
function findFlaws() {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const flaws = [];
  const note = (flaw, element) =>
    flaws.push(`${flaw}: ${(element.ariaLabel ?? element.textContent).slice(0, 50)}`);
  const around = (element) => (element ? [element, ...around(element.parentElement)] : []);
  const isShown = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest('svg, select, [inert]') &&
    around(element).every((own) => getComputedStyle(own).clipPath === 'none');

  /** What scrolls can be reached, and an ellipsis owns up to its cut. */
  function isClipped(element, { left, right, top, bottom }) {
    for (const own of around(element)) {
      const { overflowX, overflowY, textOverflow, webkitLineClamp } = getComputedStyle(own);
      if (textOverflow === 'ellipsis' || webkitLineClamp !== 'none') return false;
      const box = own.getBoundingClientRect();
      const sticksOut = left < box.left - 2 || right > box.right + 2;
      // Nobody expects these to scroll sideways.
      if (sticksOut && own.matches('button, .card, [data-area=panel]')) return true;
      if (/auto|scroll/.test(overflowX + overflowY)) return false;
      if (overflowX !== 'visible' && sticksOut) return true;
      if (overflowY !== 'visible' && (top < box.top - 4 || bottom > box.bottom + 4)) return true;
    }
    return left < -1 || right > document.documentElement.clientWidth + 1;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode());) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNodeContents(node);
    const [box, lines] = [
      range.getBoundingClientRect(),
      new Set([...range.getClientRects()].map(({ top }) => top)).size,
    ];
    if (box.width > 0 && isClipped(element, box)) note('clipped', element);
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    const words = node.data.trim().split(/[\s\u00ad-]+/);
    const isBroken = lines > words.length && words.every(({ length }) => length < 14);
    if (isBroken || (lines > 3 && box.width < 5 * size)) note('squeezed', element);
  }

  const isCovered = (element) => {
    const { x, y, width, height } = element.getClientRects()[0];
    return [0.25, 0.75].some((part) => {
      const top = document.elementFromPoint(x + width / 2, y + height * part);
      return top && !element.contains(top) && !top.closest('[data-notices]');
    });
  };
  const start = [scrollX, scrollY];
  // An open menu is meant to cover the page.
  const front = document.querySelector('nav:has([aria-expanded=true])') ?? root;
  const buttons = [...front.querySelectorAll('button, a[href], summary')].filter(isShown);
  // A pupil does not scroll to look for the way on.
  for (const main of root.querySelectorAll('[data-layout=pupil] .is-main'))
    if (
      isShown(main) &&
      (main.getBoundingClientRect().bottom + scrollY > innerHeight || isCovered(main))
    )
      note('out of sight', main);
  for (const button of buttons) {
    if (isClipped(button, button.getBoundingClientRect())) note('clipped', button);
    if (!isCovered(button)) continue;
    button.scrollIntoView({ block: 'center', inline: 'center' });
    if (isCovered(button)) note('covered', button);
  }
  scrollTo(...start);
  return flaws;
}

export const flawsOn = (page) => page.evaluate(findFlaws);

/** At every size, and then back at the size that it had. */
export async function expectLegible({ page }) {
  const before = page.viewportSize();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => flawsOn(page), { message: `at ${width} × ${height}` }).toEqual([]);
  }
  await page.setViewportSize(before);
}
