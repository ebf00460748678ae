import { statedOutcome } from '../src/core/pdn/result';
import { toAndFro } from '../src/testing/games';
import { studiesIn } from '../src/testing/reading';
import { expect, FIRST, LONG, inOnePage, test } from './fixtures';

const movesOf = (app) => app.page.getByRole('group', { name: 'Moves' }).getByRole('button');

const { it, inTurn } = inOnePage();
test('one way to come back, to move and to play', inTurn);

test.describe('leaving', () => {
  async function presentSlide(app, hash) {
    await app.open(hash);
    await app.save('A slide');
    await app.openFen(FIRST);
    await app.save('A capture');
    await app.openSet();
    await app.link('Present').click();
    await expect(app.page.getByRole('heading', { name: '1 of 2' })).toBeVisible();
  }

  for (const [screen, hash] of [
    ['Queens', '#/queens?size=6'],
    ['Knight', '#/knight?path=a1'],
  ]) {
    test(`one press leaves a ${screen} slide whose board was clicked`, async ({ app }) => {
      await presentSlide(app, hash);
      await app.click('b3', 'd4');
      await app.keys('Escape');
      await expect(app.cards).toHaveCount(2);
    });
  }

  test('the clicker turns the slide after a speed was chosen', async ({ app, page }) => {
    await presentSlide(app, '#/queens?tab=watch&size=4');
    await app.field('Speed').focus();
    const speed = await app.field('Speed').inputValue();
    await app.keys('PageDown');
    await expect(page.getByRole('heading', { name: '2 of 2' })).toBeVisible();
    await app.keys('PageUp');
    await expect(app.field('Speed')).toHaveValue(speed);
  });
});

test.describe('coming back', () => {
  it('the menu opens a screen as it was left, also after a reload', async ({ app, page }) => {
    await app.open('#/play?rules=russian');
    await app.click('c3', 'd4');
    await app.go('Queens');
    await app.click('b2');
    await app.go('Analyse');
    await expect(movesOf(app)).toHaveText(['1. c3-d4']);
    await app.go('Analyse');
    await expect(movesOf(app)).toHaveText(['1. c3-d4']);
    await page.reload();
    await app.go('Queens');
    await expect(app.cell('b2, queen')).toBeVisible();
  });

  it('a file’s list is there after one of its games was opened', async ({ app, page }) => {
    await app.open();
    const game = (white) => `[GameType "25"][White "${white}"][Black "Eva"]\n1. c3-d4 *\n`;
    await app.drop(['club.pdn', game('Ana') + game('Rui')]);
    const games = page.getByRole('list', { name: 'What was found' }).getByRole('button');
    await games.first().click();
    await app.press('Back to the list');
    await games.last().click();
    await expect(page.getByRole('main')).toContainText('Rui');
    await page.goBack();
    await expect(games).toHaveCount(2);
  });

  it('Back lands on no half-made move', async ({ app, page }) => {
    await app.open('#/play?rules=brazilian&fen=W:Wc3:Bd4,f6,h8');
    await app.click('c3', 'e5', 'g7');
    await expect(movesOf(app)).toHaveCount(1);
    await page.goBack();
    await expect(app.cell('c3, white man')).toBeVisible();
    await expect(page.locator('[aria-description*="within reach"]')).toHaveCount(0);
  });

  it('Back and Undo go along the same steps', async ({ app, page }) => {
    await app.openFen('W:WKa1:Bd4');
    await app.click('g3', 'a7');
    await page.goBack();
    await expect(app.cell('a7')).toBeVisible();
    await app.press('Undo');
    await app.expectFen('W:WKa1:Bd4');
    await app.press('Redo', 'Redo');
    await expect(app.cell('a7, black man')).toBeVisible();
  });

  test('a game too long for an address outlives a reload', LONG, async ({ app, page }) => {
    const { fen, moves } = toAndFro(130, 'word '.repeat(3800).trim());
    await app.open();
    await app.paste(`[GameType "20"][FEN "${fen}"]\n${moves} *`);
    await app.press('Open on the board');
    await expect(movesOf(app)).toHaveCount(130);
    await page.reload();
    await expect(movesOf(app)).toHaveCount(130);
  });

  test('the history is written less than 100 times in 30 seconds', LONG, async ({ app, page }) => {
    await page.addInitScript(() => {
      window.writes = [];
      for (const name of ['pushState', 'replaceState']) {
        const write = history[name].bind(history);
        history[name] = (...all) => (window.writes.push(performance.now()), write(...all));
      }
    });
    await app.openFen('W:WKa1:Bd4');
    await app.square('g3').focus();
    await app.keys(...Array(121).fill('Enter'));
    const writes = await page.evaluate(() => window.writes);
    expect(writes.length).toBeGreaterThan(10);
    expect(writes.filter((time, i) => writes[i + 99] - time < 30_000)).toEqual([]);
    await page.reload();
    await expect(app.cell('g3, black man')).toBeVisible();
  });
});

test.describe('a double click', () => {
  it('on a dialog’s button does nothing behind it', async ({ app, page }) => {
    await app.openFen(FIRST);
    await app.press('Save');
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Save', exact: true })
      .dblclick({ delay: 60 });
    await expect(app.button('Open the set').last()).toBeVisible();
    expect(app.fen()).toBe(FIRST);
  });

  it('on One tour shows one', async ({ app }) => {
    await app.open('#/knight?tab=tour&size=5');
    await app.button('One tour').dblclick({ delay: 60 });
    await app.view();
    await expect(app.caption).toContainText('25 squares, each visited once');
  });

  it('on Hint costs one hint', async ({ app }) => {
    await app.open('#/practice?rules=international&fen=W:W28,33,39:B5,17,19');
    await expect(app.caption).toContainText('Take more than you give');
    await app.button('Hint').dblclick({ delay: 60 });
    await app.view();
    await expect(app.caption).toContainText('You give 1 piece away');
  });
});

test.describe('moving', () => {
  const SHOT = 'rules=international&fen=W:W28,33,39:B5,17,19';
  const reach = (app) => app.page.locator('[aria-description*="within reach"]');

  it('a piece shows where it may go and is put down again, on every screen', async ({ app }) => {
    for (const screen of ['play', 'practice', 'present']) {
      await app.open(`#/${screen}?${SHOT}`);
      await app.view();
      if (screen === 'present') await app.press('Try an idea');
      await app.click('e5');
      await expect(reach(app)).toHaveCount(2);
      await app.view();
      await app.click('e5');
      await expect(reach(app)).toHaveCount(0);
    }
  });

  it('a capture is played by its end square, when only one fits', async ({ app }) => {
    await app.open('#/play?rules=international&fen=W:W28,45:B22,40,30,5');
    await app.click('j2', 'j6');
    await expect(movesOf(app)).toHaveText(['1. 45x25']);
  });

  it('an idea sees a repetition', async ({ app }) => {
    await app.open('#/present?rules=pool&fen=W:WKc1,a3,a1:BKf8,h6,h8');
    await app.press('Try an idea');
    for (let round = 0; round < 2; round++)
      for (const [from, to] of ['c1-b2', 'f8-g7', 'b2-c1', 'g7-f8'].map((own) => own.split('-')))
        await app.drag(from, to);
    await expect(app.caption).toContainText('the same position for the third time');
  });
});

test.describe('games', () => {
  test('a result follows the moves, into the set’s file too', async ({ app }) => {
    await app.open('#/play?rules=brazilian&fen=W:Wc3:Bd4');
    await app.click('c3', 'e5');
    await app.save('Won');
    await app.press('Take back');
    await app.save('Open');
    await app.openSet();
    await app.press('Share or export');
    const games = studiesIn(String(await app.download('Download as PDN')));
    expect(games.map(({ title, tags }) => [title, statedOutcome(tags, 'brazilian')])).toEqual([
      ['Won', 'white'],
      ['Open', undefined],
    ]);
  });

  it('a new game has the board of its rules', async ({ app, page }) => {
    await app.open('#/play?rules=international&fen=W:W28:B5');
    await app.field('Rules').selectOption('english');
    await app.press('New game');
    await expect(page.getByRole('img', { name: 'Black: 12 men, 0 kings' })).toBeVisible();
  });
});
