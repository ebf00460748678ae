import { SCREEN_IDS } from '../src/core/notation/link';
import { pick, seededRandom } from '../src/core/tasks/random';
import { App, expect, FIRST, SECOND, LONG, test } from './fixtures';
import { storedIn } from './storage';

const SEED = process.env.RANDOM_USE_SEED ?? 'dama';
const ROUNDS = Number(process.env.RANDOM_USE_ROUNDS ?? 1);
const ACTIONS_A_ROUND = 25;

const KEYS =
  'ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Space Enter Escape Escape Tab Delete f 7 Control+z Control+y'.split(
    ' ',
  );
/** These would print, start a clock, fetch a file or leave the page. */
const SPARED =
  /^(Print|3 min|5 min|10 min|Back|Choose a file|Download|Export|SVG|PNG|Animated|Copy|Projector|Scan)/;

/** Picks a control in view: a menu is set at once, and for anything else it gives the point to click. */
const aim = (page, draws) =>
  page.evaluate(
    ([kind, which, option, spared]) => {
      // The menu would soon lead away from the screen under test.
      const scope =
        document.querySelector('dialog[open]') ??
        (kind > 0.93 ? document : document.querySelector('main'));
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

async function actAtRandom(app, random, count) {
  const { page } = app;
  for (let action = 0; action < count; action++) {
    const [how, ...draws] = Array.from({ length: 4 }, random);
    if (how < 0.04) await page.evaluate(() => window.navigation.canGoBack && history.back());
    else if (how < 0.35) await app.keys(pick(() => draws[0], KEYS));
    else {
      const point = await aim(page, draws);
      if (point) await page.mouse.click(...point, { clickCount: how > 0.85 ? 2 : 1 });
    }
  }
}

/** What is on screen, but for what a link does not carry: the palette, open details, the speed and the last feedback. */
const shown = (page) =>
  page.evaluate(() => {
    const main = document.querySelector('main');
    if (!main?.children[1] || main.querySelector('[aria-busy=true], progress')) return undefined;
    const parts =
      'h1, h2, [role=gridcell], [role=status]:not(.caption), [aria-selected=true][role=tab], [aria-current=true], select:not([aria-label=Speed]), [type=checkbox], [type=range], li:has(> a > svg)';
    return [...main.querySelectorAll(parts)]
      .filter(
        (part) =>
          !part.closest(
            'details, [data-harvest], [aria-label="Side to move"], [aria-label="Board size"], [data-place], form',
          ),
      )
      .map((part) => [part.ariaLabel ?? part.textContent, part.value, part.checked].join(' '))
      .join('\n');
  });

/** Closes dialogs, pauses the player, and waits until nothing changes any more. */
async function settled(app) {
  const { page } = app;
  let last;
  await expect
    .poll(
      async () => {
        await page.evaluate(() => {
          document.querySelector('dialog[open] [aria-label=Close], [aria-label=Pause]')?.click();
          document.activeElement.blur();
        });
        const before = last;
        const view = await shown(page);
        last = view && `${page.url()}\n${view}`;
        return !!last && last === before;
      },
      { intervals: [300] },
    )
    .toBe(true);
  return last;
}

/** A failure that is shown becomes an error, also if a later click dismisses it. */
function reportFailures() {
  window.print = () => undefined;
  new MutationObserver(() => {
    const failure = document.querySelector('[data-failures] [role=alert]');
    if (failure) console.error(failure.textContent);
  }).observe(document, { childList: true, subtree: true });
}

const IN_EVERY_RUN = ['captures', 'learn', 'live'];
const NEEDS_A_CLASS = ['class', 'tournament', 'live'];
const NEEDS_A_SET = ['sets', 'practice', 'present', 'worksheet'];

// `lessons` only leads on to `learn`.
const STARTS = [
  ...SCREEN_IDS.map((screen) => ({ name: screen, screen })),
  // Chance alone would seldom get this far in.
  { name: 'a story', screen: 'learn', query: 'rules=english&lesson=16' },
  { name: 'a lesson’s exercises', screen: 'learn', query: 'rules=english&lesson=2&part=exercises' },
  { name: 'a term’s test', screen: 'learn', query: 'rules=english&term=1&part=test' },
  { name: 'a game under way', screen: 'game', query: 'rules=brazilian&moves=c3-d4 f6-e5' },
  {
    name: 'a paired round',
    screen: 'tournament',
    presses: ['Make the tournament', 'Pair round 1'],
  },
];

for (const { name, screen, query, presses } of STARTS) {
  test(
    `random use of ${name} loses nothing, fails no job, and outlives a reload`,
    IN_EVERY_RUN.includes(name) ? {} : LONG,
    async ({ app, page, context }) => {
      test.setTimeout(ROUNDS * test.info().timeout);
      const random = seededRandom(SEED + name);
      await context.addInitScript(reportFailures);
      await app.open('#/sets');
      await app.importSet(FIRST, SECOND);
      if (NEEDS_A_CLASS.includes(screen)) await app.makeClass('5A', 'Ana', 'Ben', 'Eva');
      if (presses) {
        await app.link('Tournament').click();
        await app.press(...presses);
        await app.reloadOnceSaved();
      }
      const own = NEEDS_A_SET.includes(screen) ? `id=${app.param('id')}` : query;
      const start = presses ? new URL(page.url()).hash : `#/${screen}${own ? `?${own}` : ''}`;
      const other = new App(await context.newPage());
      for (const user of [app, other]) user.page.on('filechooser', () => undefined);

      for (let round = 0; round < ROUNDS; round++) {
        for (const [user, count] of [
          [other, ACTIONS_A_ROUND / 5],
          [app, ACTIONS_A_ROUND],
        ]) {
          await user.open(start);
          await user.page.locator('main > :nth-child(2)').waitFor();
          await actAtRandom(user, random, count);
        }
        await page.mouse.move(0, 0);
        await settled(other);
        const before = await settled(app);
        await page.reload();
        await expect.poll(async () => `${page.url()}\n${await shown(page)}`).toBe(before);
        for (const fen of [FIRST, SECOND]) expect(await storedIn(page)).toContain(fen);
      }
      // Without an invitation the server refuses, and the browser logs that.
      for (const user of screen === 'welcome' ? [app, other] : [])
        user.errors = user.errors.filter((error) => !error.includes('403 (Forbidden)'));
      expect(other.errors).toEqual([]);
    },
  );
}

/** Neither pointer nor key may end the lesson or unseat a pupil, since the room must work afterwards. */
function spareTheRoom() {
  addEventListener(
    'click',
    (event) => {
      const control = event.target.closest('a, button');
      const name = control?.ariaLabel ?? control?.textContent.trim();
      if (!/^(End the lesson|Remove|Free this|Leave|Delete|Projector)/.test(name)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    },
    true,
  );
}

/** How the teacher begins each, and what a pupil then reads. */
const ACTIVITIES = {
  async asks(teacher) {
    await teacher.open('#/present?rules=english&fen=W:Wb2,c3,d4:Bb6,b8,f6&goal=gain');
    await expect(teacher.caption).toContainText('Take more');
    await teacher.press('Everyone try');
    return 'Take more than you give.';
  },
  async works(teacher) {
    await teacher.press('Work', 'Give this lesson');
    return 'Make a move';
  },
  async plays(teacher) {
    await teacher.press('Play', 'Pair the room');
    return /You are (White|Black)/;
  },
};

for (const [name, begin] of Object.entries(ACTIVITIES)) {
  test(
    `random use of a live room that ${name} fails no job, and the teacher still reaches each pupil`,
    LONG,
    async ({ app: teacher, page, browser }) => {
      test.setTimeout(ROUNDS * test.info().timeout);
      const random = seededRandom(SEED + name);
      const [ana, ben] = [new App(await browser.newPage()), new App(await browser.newPage())];
      for (const user of [teacher, ana, ben]) {
        await user.page.addInitScript(reportFailures);
        await user.page.addInitScript(spareTheRoom);
        user.page.on('filechooser', () => undefined);
      }
      await teacher.makeClass('5A', 'Ana', 'Ben', 'Eva');
      await teacher.go('Live lesson');
      await teacher.press('Start');
      const code = await teacher.field('Room code').textContent();
      for (const [pupil, own] of [
        [ana, 'Ana'],
        [ben, 'Ben'],
      ]) {
        await pupil.open(`#/join?room=${code}`);
        await pupil.press(own);
      }
      await expect(page.getByText('2 tablets are in')).toBeVisible();
      const task = await begin(teacher);
      for (const pupil of [ana, ben])
        await expect(pupil.page.getByRole('main')).toContainText(task);

      for (let turn = 0; turn < 4 * ROUNDS; turn++)
        for (const user of [ana, ben, teacher])
          await actAtRandom(user, random, ACTIONS_A_ROUND / 5);

      await teacher.open('#/live');
      await teacher.reloadOnceSaved();
      await ben.reloadOnceSaved();
      await expect(page.getByText('2 tablets are in')).toBeVisible();
      await teacher.press('Work', 'Follow', 'Eyes on me');
      for (const pupil of [ana, ben]) {
        await expect(pupil.status).toHaveText('Eyes on your teacher!');
        expect(pupil.errors).toEqual([]);
        await pupil.page.close();
      }
    },
  );
}
