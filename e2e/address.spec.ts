import { makeFen } from '../src/core/notation/fen';
import { lattice } from '../src/core/puzzles/lattice';
import { expect, FIRST, FOUR_ROUTES, SECOND, LONG, inOnePage, test } from './fixtures';

const withSet = (link) => async (app) => {
  await app.open('#/sets');
  await app.importSet(FIRST, FOUR_ROUTES, SECOND);
  await app.link(link).click();
};

/** Each goes some way into a screen. */
const WALKS = {
  'a route and its hop': async (app) => {
    await app.openFen(FOUR_ROUTES);
    await app.routes.nth(2).click();
    await app.press('Next hop', 'Next hop', 'More', 'Flip', 'Fewer');
    await app.expectParam('hop', '2');
  },
  'a node of the search tree': async (app) => {
    await app.openFen(FIRST);
    await app.tab('Search tree');
    await app.press('Next hop', 'Next hop', 'Next hop');
  },
  'two rule sets compared': async (app) => {
    await app.openFen('W:WKa7:Bb2,b4,c5,d2');
    await app.tab('Compare rules');
    await app.field('Second rule set').selectOption('thai');
    await expect(app.caption).toContainText('They part');
    await app.press('Next hop');
  },
  'a lesson in mid-try': async (app) => {
    await app.open('#/learn?lesson=3&part=exercises');
    await app.click('e3');
  },
  'an exercise': async (app) => {
    await withSet('Solve')(app);
    await app.more('Skip', 'Flip');
    await app.page.getByText('Options', { exact: true }).click();
    await app.click('d4');
  },
  'a slide after a vote': async (app) => {
    await withSet('Present')(app);
    await app.field('Stop at forks').check();
    await expect(app.caption).toContainText('How many');
    await app.view();
    await app.keys('End', 'PageDown', 'PageDown', 'b');
    await app.press('Show the answer');
  },
  'a worksheet': async (app) => {
    await withSet('Worksheet')(app);
    await app.field('Title').fill('Class 7B');
    await app.field('Paper').selectOption('letter');
    await app.field('Mirrored B version').check();
  },
  'a search of queens': async (app) => {
    await app.open('#/queens?tab=watch&strategy=pairs');
    await app.press('Next solution');
    await expect(app.caption).toContainText('A solution');
    await app.press('Next step');
  },
  'a race': (app) => app.open('#/queens?tab=race').then(() => app.press('Next step', 'Next step')),
  'a completed board': (app) =>
    app.open('#/queens?fixed=a1').then(() => app.press('Complete the board')),
  'a chosen solution': async (app) => {
    await app.open('#/queens?tab=all&size=9');
    await app.field('One per symmetry class').check();
    await app.press('Next page');
    await app.page.getByRole('button', { name: '14: [' }).click();
  },
  'a knight’s search, gone back in its tree': async (app) => {
    await app.open('#/knight?tab=watch&from=b1&jumps=4&via=2:e4&toRow=8');
    await app.press('Next solution');
    await expect(app.caption).toContainText('A solution');
    await app.page.getByRole('treeitem', { name: 'a3, failed' }).click();
    await expect(app.caption).toContainText('a3');
  },
  'a knight in mid-path': async (app) => {
    await app.open('#/knight?from=a1&jumps=6');
    await app.press('Next page', 'Next hop');
  },
};

const { it, inTurn } = inOnePage();
test('the address and the history', inTurn);

for (const [i, [name, walk]] of Object.entries(WALKS).entries()) {
  test(`a reload keeps ${name}`, i % 4 === 0 ? {} : LONG, async ({ app }) => {
    await walk(app);
    await app.expectReloadToChangeNothing();
  });
}

it('a route or hop that is not there is named', async ({ app }) => {
  await app.openFen(FOUR_ROUTES, '&route=99');
  await expect(app.alert).toHaveText('The link asks for route 99, but this position has only 4.');
  await app.openFen(FOUR_ROUTES, '&hop=9');
  await expect(app.alert).toContainText('hop 9');
  await app.openFen(FOUR_ROUTES, '&path=a2,a3');
  await expect(app.alert).toContainText('damaged');
  await expect(app.status).toContainText('4 routes');
});

it('an edit adds to the history and a step does not, and Back shows what the address says', async ({
  app,
  page,
}) => {
  await app.openFen('W:WKa1:Bd4');
  await app.click('g3');
  await app.press('Next hop', 'More', 'Hide the answer', 'Flip', 'Fewer');
  await app.click('a7');
  await page.goBack();
  await expect(app.status).toHaveText('Answer hidden');
  await page.goBack();
  await expect(app.status).toContainText('1 capture');
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName('a8');
  await app.expectFen('W:WKa1:Bd4');
  await page.goForward();
  await app.press('Present');
  await expect(app.caption).toContainText('How many');
  await app.keys('Escape');
  await expect(app.status).toHaveText('Answer hidden');
  expect([app.param('hide'), app.param('flip')]).toEqual(['1', '1']);
  await app.paste(SECOND);
  await app.expectFen(SECOND);
  await expect(app.status).toHaveText('Answer hidden');
});

test(
  'the address catches up with more steps than a browser allows',
  LONG,
  async ({ app, page }) => {
    await app.openFen(FIRST);
    await expect(app.status).toContainText('4 captures');
    await page.evaluate(async () => {
      for (let i = 0; i <= 500; i++) {
        dispatchEvent(new KeyboardEvent('keydown', { key: i % 2 ? 'ArrowLeft' : 'ArrowRight' }));
        await Promise.resolve();
      }
    });
    await app.click('a2');
    await expect.poll(app.fen).toContain('a2');
    await page.goBack();
    await expect(app.caption).toContainText('Hop 1 of 4');
  },
);

it('any link of Dama’s opens when it is pasted or imported', async ({ app, page }) => {
  await app.open();
  await app.paste('https://school.example/#/queens?size=6&fixed=a2');
  await expect(app.cell('a2, queen')).toBeVisible();
  await app.press('Import');
  await page.getByRole('dialog').getByRole('textbox').fill('Try #/knight?path=a1,b3 tonight');
  await app.press('Open');
  await expect(app.cell('b3, knight')).toBeVisible();
  await app.paste(`https://school.example/#/captures?fen=${FOUR_ROUTES}&route=2&hop=1`);
  await expect(app.cell('f6, white queen')).toBeVisible();
});

it('Back returns to the page of a set that was left', async ({ app, page }) => {
  await app.open();
  await app.paste(Array(30).fill(FIRST).join('\n'));
  await app.press('Save as a set', 'Next page');
  await app.link('Open Position 27 on the board').click();
  await expect(app.status).toContainText('4 captures');
  await page.goBack();
  await expect(app.link('Open Position 27 on the board')).toBeVisible();
});

it('the tree never calls a best route a dead end, and names the rule that ranks the others', async ({
  app,
  page,
}) => {
  await app.openFen(makeFen(lattice(16)), '&size=16');
  await expect(app.status).toContainText('Proved best');
  await app.press('Stop');
  await app.toLastHop();
  const best = app.param('path');
  await app.openFen(makeFen(lattice(16)), `&size=16&tab=tree&node=place:${best}`);
  await expect(app.caption).toContainText('A longest route, with 49 taken');
  await app.press('Last');
  await expect(app.caption).toContainText(/not been through all of it.*49 captures, at least/);

  await app.openFen('W:WKh2,a1:Bb2,d4,f6,g3', '&rules=czech&tab=tree');
  await page.getByRole('treeitem', { name: 'g7, ends with 3 taken' }).click();
  await expect(app.caption).toContainText('It takes 3, but is not allowed: the king must capture.');
  await app.press('Last');
  await expect(app.caption).toContainText('we can be sure: 2 captures');
});

test('a comparison shows a board while it works, and never one rule set twice', async ({
  app,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(/later-jobs/, (route) => released.then(() => route.continue()));
  await app.slowTheWorkersClock();
  await app.openFen(makeFen(lattice(12)), '&size=12&rules=english&tab=compare&second=brazilian');
  await expect(app.caption).toContainText('Trying every rule set');
  await expect(page.getByRole('grid')).toHaveCount(1);
  release();
  await expect(app.caption).toContainText('how far a crowned piece jumps');
  await app.field('Second rule set').selectOption('english');
  await expect(app.field('First rule set')).toHaveValue('brazilian');
});

it('Erase spares a queen that has left its square, and Undo loses no step in mid-stroke', async ({
  app,
  page,
}) => {
  await app.openFen('W:WKc3:Be5');
  await app.toLastHop();
  await app.press('Erase');
  await app.click('c3');
  await app.press('Black man');
  await app.click('a1');
  await app.expectFen('W:WKc3:Ba1,e5');
  await page.mouse.move(...(await app.centre('h1')));
  await page.mouse.down();
  await app.keys('Control+z');
  await page.mouse.move(...(await app.centre('h2')));
  await page.mouse.up();
  await app.expectFen('W:WKc3:Ba1,e5,h2');
  await app.press('Undo');
  await app.expectFen('W:WKc3:Ba1,e5');
  await app.press('More');
  await app.field('Board size').selectOption('4');
  await expect(page.getByText('did not fit')).toBeVisible();
  await app.press('Undo');
  await expect(page.getByText('did not fit')).toBeHidden();
});
