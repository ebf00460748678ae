import { violationsOn } from './axe';
import { expect, FIRST, FOUR_ROUTES, SECOND, LONG, test } from './fixtures';
import { flawsOn } from './legible';

/** Every screen and dialog, each reached from the one before. */
const TOURS = {
  captures: [
    (app) => app.openFen(FOUR_ROUTES).then(() => app.press('Next hop', 'More')),
    (app) => app.tab('Search tree').then(() => app.page.getByRole('treeitem').last().click()),
    (app) => app.tab('Compare rules').then(() => expect(app.caption).toContainText('They part')),
    (app) => app.press('Share').then(() => app.tab('PDN')),
    (app) => app.press('Close', 'Save').then(() => app.field('Title').fill('One')),
    (app) =>
      app
        .press('Close', 'Import')
        .then(() => app.page.getByRole('dialog').getByRole('textbox').fill(`${FIRST}\nW:Wz9`))
        .then(() => app.alert.waitFor()),
    (app) => app.press('Close', 'Settings and keys').then(() => app.field('Coordinates').waitFor()),
    (app) => app.press('Close').then(() => app.button('Prepare').or(app.button('Menu')).click()),
  ],
  games: [
    (app) =>
      app
        .openFen('W:W28,33,39,45,49,50:B4,5,10,15,17,19', '&rules=international')
        .then(() => app.button('Look further').waitFor()),
    (app) =>
      app
        .open('#/play?rules=russian&moves=c3-d4 {Centre} f6-e5 (b6-a5!) d4:f6&best=1')
        .then(() => app.view()),
    (app) => app.tab('Explorer').then(() => app.link('Add a PDN file').waitFor()),
    (app) => app.press('Share'),
    (app) =>
      app
        .press('Close')
        .then(() => app.paste('1. 32-28 * 1. 33-29 ?x *'))
        .then(() => app.press('International'))
        .then(() => app.alert.waitFor()),
  ],
  teaching: [
    (app) => app.open('#/puzzles?count=2').then(() => app.link('Solve').waitFor()),
    (app) =>
      app.importSet(FIRST, SECOND).then(() => app.button('Delete the position').last().click()),
    (app) =>
      app
        .link('All sets')
        .click()
        .then(() => app.page.getByText('Deleted and replaced').click()),
    (app) =>
      app
        .press('Undo')
        .then(() => app.openSet())
        .then(() => app.press('Share or export')),
    (app) =>
      app
        .press('Close')
        .then(() => app.link('Worksheet').click())
        .then(() => app.page.getByRole('heading', { name: /^Key:/ }).waitFor()),
    (app) =>
      app
        .press('Back')
        .then(() => app.link('Present').click())
        .then(() => app.press('Next hop')),
    (app) =>
      app
        .press('End the presentation')
        .then(() => app.link('Solve').click())
        .then(() => app.press('Hint')),
    (app) => app.more('Summary'),
    async (app) => {
      await app.press('Hand in');
      await app.field('Your name or nickname').fill('Ana');
      await app.press('Next');
    },
    async (app) => {
      await app.page.goto(await app.field('Link').inputValue());
      await app.page.getByRole('rowheader').waitFor();
    },
    (app) => app.page.getByRole('link', { name: 'Ana, position 1' }).click(),
    (app) => app.go('Teach').then(() => app.button('Start the lesson').waitFor()),
    (app) => app.go('Lesson plans').then(() => app.link('Worksheet').waitFor()),
  ],
  children: [
    (app) => app.open('#/learn').then(() => app.link('Start').waitFor()),
    (app) => app.press('Rules: English', '10 × 10'),
    (app) =>
      app.press('Close').then(() => app.page.getByRole('link', { name: /^Stickers/ }).click()),
    (app) =>
      app
        .press('Leave')
        .then(() => app.link('Start').click())
        .then(() => app.press('Next')),
    (app) =>
      app
        .link('More')
        .click()
        .then(() => app.button('Hint').waitFor()),
    (app) =>
      app
        .link('Game')
        .click()
        .then(() => app.link('Two players').waitFor()),
    (app) => app.open('#/learn?term=1&part=test').then(() => app.button('Start').waitFor()),
    (app) => app.open('#/game').then(() => app.press('3 min')),
    (app) => app.press('Start').then(() => app.click('c3', 'd4')),
    (app) =>
      app.open('#/game?fen=W:Wc3:Bd4&moves=c3xe5').then(() => app.button('Rematch').waitFor()),
  ],
  backtracking: [
    (app) => app.open('#/queens').then(() => app.click('a1', 'b2')),
    (app) =>
      app
        .click('b2')
        .then(() => app.tab('Watch'))
        .then(() => app.press('Next solution')),
    (app) => app.tab('Race'),
    (app) =>
      app.tab('Solutions').then(() => app.page.getByRole('button', { name: '1: [' }).click()),
    (app) => app.field('Examples').selectOption('million'),
    (app) => app.go('Knight').then(() => app.click('d4')),
    (app) => app.tab('All paths').then(() => app.press('Next hop')),
    (app) => app.tab('Tour').then(() => app.press('One tour')),
  ],
};

/** Controls under 44 px, and whether the page scrolls sideways. The board's squares follow its size. */
const layoutFaults = (page) =>
  page.evaluate(() => {
    const small = [
      ...document.querySelectorAll('a, button, select, input, textarea, summary'),
    ].filter((control) => {
      const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
      return (
        control.checkVisibility({ visibilityProperty: true }) && Math.min(width, height) < 43.5
      );
    });
    return [
      ...small.map(({ outerHTML }) => outerHTML.slice(0, 120)),
      ...(document.documentElement.scrollWidth > innerWidth ? ['sideways'] : []),
    ];
  });

for (const [colorScheme, viewport] of [
  ['light', { width: 1280, height: 720 }],
  ['dark', { width: 360, height: 740 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport, hasTouch: true });
    for (const [name, tour] of Object.entries(TOURS)) {
      test(
        `no violation and no small control: ${name}`,
        colorScheme === 'light' ? LONG : {},
        async ({ app, page }) => {
          for (const [stop, go] of tour.entries()) {
            await go(app);
            await page.locator('main > :nth-child(2)').first().waitFor();
            const found = await violationsOn(page);
            expect
              .soft(
                [...found, ...(await layoutFaults(page)), ...(await flawsOn(page))],
                `stop ${stop}`,
              )
              .toEqual([]);
          }
        },
      );
    }
  });
}
