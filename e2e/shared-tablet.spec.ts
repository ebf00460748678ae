import { App, expect, LONG } from './fixtures';
import { cardsOf, expectSaved, signIn, storedOn, test } from './school';

const EXERCISES = '#/learn?rules=english&lesson=1&part=exercises';

const text = ({ page }, words) => page.getByText(words);

/** The tablet lies there for over half an hour. Its other tabs, and the next ones, know it too. */
async function takeBreak({ page }) {
  const later = '{ const now = Date.now; Date.now = () => now() + 31 * 60_000; }';
  await page.context().addInitScript(later);
  await page.evaluate(later);
}

/** Closes a tablet's tab, and gives a new one. */
async function reopen(school, { page }, url) {
  const tab = new App(await page.context().newPage());
  school.devices.push(tab);
  await page.close();
  await tab.page.goto(url);
  return tab;
}

async function showCard(tablet, { link }) {
  await tablet.page.goto(link);
  await expect(tablet.button('I have finished')).toBeVisible();
}

test(
  'a name that was tapped in a lesson does not outlast the tab, and is asked for again after a break',
  LONG,
  async ({ school }) => {
    const rita = await school.teacher(school.welcome, 'Rita');
    await rita.makeClass('5A', 'Ana Silva', 'Ben Okoro');
    const cards = await cardsOf(rita, 2);
    await rita.go('Live lesson');
    await rita.field('For').selectOption('5A');
    await rita.press('Start', 'Work', 'Give this lesson');
    const room = `#/join?room=${await rita.field('Room code').textContent()}`;
    const tile = rita.page.getByRole('button', { name: /Ben/ });
    let tablet = await school.device(room);
    await tablet.press('Ben Okoro');
    await tablet.click('d4');
    await expect(tile).toContainText('1 of 21 solved');

    await test.step('a new tab goes on in the same seat', async () => {
      tablet = await reopen(school, tablet, room);
      await tablet.press('Go on as Ben Okoro');
      await tablet.click('e5');
      await expect(tile).toContainText('2 of 21 solved');
    });

    await test.step('a tab that stayed open asks at the first touch, whatever the teacher gives', async () => {
      await takeBreak(tablet);
      await tablet.keys('Shift');
      await rita.press('Work', 'Give this lesson');
      await expect(tablet.status).toHaveText('Is that still you, Ben Okoro?');
      await tablet.press('Yes, it’s me');
      await expect(tablet.square('d4')).toBeVisible();
    });

    await test.step('a card that loads the page takes the tab out of the room', async () => {
      await tablet.page.goto('about:blank');
      await showCard(tablet, cards['Ana Silva']);
      await expect(tablet.page.getByRole('heading', { name: /Ana/ })).toBeVisible();
      await tablet.open(room);
      await tablet.press('Go on as Ben Okoro');
      await expect(tablet.square('d4')).toBeVisible();
    });

    await test.step('a new tab asks too, and then keeps no name, though the lesson goes on', async () => {
      await takeBreak(tablet);
      tablet = await reopen(school, tablet, '#/learn');
      await expect(tablet.status).toHaveText('Is that still you, Ben Okoro?');
      await tablet.press('No, someone else');
      await expect.poll(() => storedOn(tablet)).not.toMatch(/Ben|Okoro|sitting/);
    });
  },
);

test(
  'a test is given in a live lesson, whose end stops the pupil’s other tab too',
  LONG,
  async ({ school }) => {
    const rita = await school.teacher(school.welcome, 'Rita');
    await rita.makeClass('5A', 'Ana Silva', 'Ben Okoro');
    await rita.go('Live lesson');
    await rita.field('For').selectOption('5A');
    await rita.press('Start');
    const tablet = await school.device(
      `#/join?room=${await rita.field('Room code').textContent()}`,
    );
    await tablet.press('Ben Okoro');
    await rita.open('#/today?lesson=10');
    await rita.press('Test of term 1');
    const link = await rita.field('Link').inputValue();
    await rita.press('Open the test on them');
    await expect(tablet.status).toContainText('Only your first try counts.');
    await expect(rita.page.getByRole('button', { name: /Ben/ })).toContainText('0 of 10');

    const other = new App(await tablet.page.context().newPage());
    await other.page.goto(link);
    await other.press('Start');
    await rita.press('End the lesson', 'Yes');
    await expect(other.field('Card code')).toBeVisible();
  },
);

test(
  'a class’s link that is opened after a break goes to the next child',
  LONG,
  async ({ school }) => {
    const rita = await school.teacher(school.welcome, 'Rita');
    await rita.makeClass('5A', 'Ana Silva', 'Ben Okoro');
    const cards = await cardsOf(rita, 2);
    await rita.open('#/today?lesson=10');
    await rita.press('Test of term 1');
    const link = await rita.field('Link').inputValue();
    const tablet = await school.device(cards['Ana Silva'].link);
    await expect(tablet.button('I have finished')).toBeVisible();
    await takeBreak(tablet);
    await tablet.page.goto(link);
    await tablet.press('No, someone else');
    await tablet.enter('Card code', cards['Ben Okoro'].code);
    await expect(text(tablet, 'Working now: Ben')).toBeAttached();
    await expect(tablet.status).toContainText('Only your first try counts.');
  },
);

test(
  'a card that is too old, or whose pupil is gone, misleads nobody at the tablet',
  LONG,
  async ({ school }) => {
    const rita = await school.device('./');
    await rita.makeClass('5A', 'Ana Silva', 'Ben Okoro', 'Eva Novak');
    const early = await cardsOf(rita, 3);
    await rita.page.goto(school.welcome);
    await signIn(rita, 'Rita', 'Start');
    await rita.press('Move them to the server');
    await expect(text(rita, 'Print new cards')).toBeVisible();
    await rita.open('#/course?rules=english&lesson=1');
    await rita.press('Pupils’ code', 'Give it');
    const given = await rita.field('Link').inputValue();
    await rita.press('Close');
    await rita.open('#/class');
    const cards = await cardsOf(rita, 3);
    const tablet = await school.device(early['Ana Silva'].link);

    await test.step('a card from before the move opens no homework', async () => {
      await expect(tablet.link('I have a card')).toBeVisible();
      await tablet.page.goto(given);
      await expect(tablet.field('Card code')).toBeVisible();
    });

    await test.step('unsent work of a replaced card stays', async () => {
      await showCard(tablet, cards['Ben Okoro']);
      await tablet.open(EXERCISES);
      await expect(tablet.square('d4')).toBeVisible();
      await tablet.page.route('**/api/**', (route) => route.abort());
      await tablet.click('d4');
      await rita.press('Replace the card of Ben Okoro', 'Replace');
      await expect(text(rita, 'has a new card')).toBeVisible();
      await tablet.page.unrouteAll();
      await expect(text(tablet, 'Working now: Ben')).not.toBeAttached();
      expect(await storedOn(tablet)).toContain('sitting');
    });

    await test.step('until its pupil is erased', async () => {
      await rita.link('Back to the class').click();
      await rita.tab('Pupils');
      await rita.press('Remove Ben Okoro from the class');
      await text(rita, /^Deleted and replaced/).click();
      await rita.press('Empty this list', 'Erase for good');
      await expectSaved(rita);
      await tablet.page.reload();
      await expect.poll(() => storedOn(tablet)).not.toMatch(/Ben|sitting/);
    });

    await test.step('refused work of a deleted pupil does not make the next one hand in', async () => {
      await showCard(tablet, cards['Eva Novak']);
      await rita.press('Remove Eva Novak from the class');
      await expectSaved(rita);
      await tablet.open(EXERCISES);
      await tablet.click('d4');
      await tablet.more('Summary');
      await expect(tablet.button('Hand in')).toBeVisible();

      await showCard(tablet, cards['Ana Silva']);
      await tablet.open(EXERCISES);
      await tablet.click('d4');
      await tablet.more('Summary');
      await expect(text(tablet, 'Your teacher has your work')).toBeVisible();
      await expect(tablet.button('Hand in')).toBeHidden();
    });
  },
);
