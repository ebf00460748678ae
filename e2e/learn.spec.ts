import { solutions, solve } from './course';
import { App, expect, pagesIn, test } from './fixtures';
import { expectAll, PAPERS, printed } from './paper';

test('one link opens a lesson’s story, exercises, More and game in turn', async ({ app, page }) => {
  await app.open('#/learn?rules=english&lesson=16');
  await app.press('Next');
  await expect(app.status).toHaveText('White gives a piece away. Black must take it.');
  await app.expectReloadToChangeNothing();
  while (await app.button('Next').isVisible()) await app.keys('ArrowRight');
  await app.press('Your turn');

  await expect(app.status).toHaveText('Take more than you give.');
  await solve(app, solutions('exercises', '--lesson', '16')[0]);
  await app.more('Summary');
  await app.press('More puzzles');
  await expect(page.getByText('Level 5')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Skip');
  await expect(page.getByText('Level 4')).toBeVisible();
  await app.press('Skip');
  await expect(page.getByText('You have met this one before')).toBeVisible();

  await app.link('On to the game').click();
  await app.link('Against Dama').click();
  await expect(app.status).toContainText('Your turn');
  await app.press('Leave');
  await app.link('Next lesson').waitFor();
  await app.press('Leave');
  await expect(page.getByRole('link', { name: /^16\. .* 1 of 20$/ })).toBeVisible();
  await expect(app.link('Continue')).toHaveAttribute('href', /rules=english&lesson=16$/);
});

test('a newcomer learns their country’s rules unasked, and a first hand-in shows its code, even offline', async ({
  app,
  page,
  context,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'en-UA' }));
  await app.open('#/learn');
  await app.link('Start').click();
  await app.expectParam('rules', 'russian');
  await app.link('Exercises').click();
  await expect(app.caption).toContainText('Make a move');
  await context.setOffline(true);
  await app.click('c3', 'd4');
  await expect(app.caption).toContainText('Correct');
  await app.more('Summary');
  await app.press('Hand in');
  await page.getByRole('dialog').getByRole('textbox').fill('Ana');
  await app.keys('Enter');
  await expect(app.field('Link')).toHaveValue(/#\/class/);
  app.errors = app.errors.filter((message) => !message.includes('Failed to load resource'));
});

test('a test has no hints, counts first tries, and earns a certificate', async ({ app, page }) => {
  const forms = solutions('test').filter(({ lesson }) => lesson <= 10);
  await app.open('#/learn?rules=english&term=1&part=certificate');
  await app.press('Start');
  await expect(app.button('Hint')).toBeHidden();
  for (const [i, position] of forms.filter((_, own) => own % 2 === 0).entries()) {
    await expect(page.getByText(`${i + 1} of 10`)).toBeVisible();
    if (i < 7) await solve(app, position);
    if (i < 9) await app.press(i < 7 ? 'Next' : 'Skip');
  }
  await app.press('Skip');
  await expect(app.status).toContainText('You passed! 7 of 10');
  await app.link('My certificate').click();
  await app.field('Your name or nickname').fill('Ana <b>');
  await expect(page.getByRole('article')).toContainText('Ana <b>');
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(1);
  await page.reload();
  await expect(page.getByRole('article')).toContainText('Ana <b>');
  await app.press('Leave');
  await expect(page.getByText('Passed!')).toBeVisible();
  await app.press('Change pupil');
  await app.keys('Enter');
  await expect(page.getByText('Passed!')).toBeHidden();
});

test('a teacher presents, prints and hands out a lesson, which opens in the pupil’s language', async ({
  app,
  page,
  browser,
}) => {
  await app.open('#/course?rules=english&lesson=16');
  await app.link('Present').click();
  await expect(app.caption).toContainText('So give one, and take two!');
  await app.press('Next hop');
  await expect(app.caption).toContainText('White gives a piece away.');
  await expect(app.caption).not.toContainText('The man moves');
  await app.keys('Escape');

  await app.link('Worksheet').click();
  await expect(page.getByRole('article').first()).toContainText('Take more than you give.');
  await app.press('Back', 'Pupils’ code');
  const pupil = new App(await browser.newPage({ locale: 'cs' }));
  await pupil.page.goto(await app.field('Link').inputValue());
  await expect(
    pupil.page.getByRole('heading', { name: 'Lekce 16: Dej jeden, seber dva' }),
  ).toBeVisible();
  await pupil.page.close();
});

test.describe(() => {
  test.use({ locale: 'pt-PT' });
  test('the longest plans print whole on the two sides of a sheet, and homework on one side', async ({
    app,
    page,
  }) => {
    for (const query of [
      'rules=russian&lesson=30',
      'rules=italian&lesson=9',
      'rules=russian&lesson=8',
    ]) {
      await app.open(`#/course?${query}`);
      await expect(page.getByRole('article')).toContainText(`Lição ${query.split('=').at(-1)}:`);
      for (const paper of PAPERS) {
        const pages = await printed(page, paper);
        expect(pages.length, query).toBeLessThanOrEqual(2);
        expectAll(pages.join(''), await page.locator('article h3').allTextContents());
      }
    }
    for (const paper of PAPERS) {
      await app.open(
        `#/worksheet?rules=italian&lesson=5&part=homework&key=0&paper=${paper === 'A4' ? paper : 'letter'}`,
      );
      const help = page.getByRole('article').getByRole('region');
      await expect(help).toBeVisible();
      const pages = await printed(page, paper);
      expect(pages).toHaveLength(1);
      expectAll(pages[0], await help.locator('div p').allTextContents());
    }
  });
});

test('the rules are asked for once, and every screen follows them', async ({ app, page }) => {
  await app.open();
  await expect(page.getByText('Dama is a draughts')).toBeVisible();
  await app.press('Choose', '10 × 10');
  await page.getByRole('button', { name: /Netherlands/ }).click();
  await expect(app.field('Rules')).toHaveValue('international');
  await expect(app.status).toContainText('captures');
  await app.field('Examples').selectOption('first');
  for (const screen of ['Learn', 'Play']) {
    await app.go(screen);
    await expect(app.button('Rules: International')).toBeVisible();
    await expect(app.button('Choose')).toBeHidden();
  }
});

test('reading aloud uses only a voice that needs no network', async ({ app, page }) => {
  await page.addInitScript(() => {
    const voices = [
      { lang: 'en-GB', localService: false },
      { lang: 'en-US', localService: true },
      { lang: 'cs-CZ', localService: false },
    ];
    window.said = [];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.lang}: ${text}`);
  });
  await app.open('#/learn?rules=english&lesson=11&part=exercises');
  await expect(app.status).toHaveText('Move so that nothing gets taken.');
  await app.press('Read aloud');
  await app.field('Language').selectOption('cs');
  await app.press('Číst nahlas');
  await expect(page.getByText('nemá pro tento jazyk hlas')).toBeVisible();
  expect(await page.evaluate(() => window.said)).toEqual([
    'en-US: Move so that nothing gets taken.',
  ]);
});

test('rules that are chosen on Learn hold after Back and on the Board, and those that cannot load change nothing', async ({
  app,
  page,
}) => {
  await app.open();
  await app.go('Learn');
  await page.route(/thai/, (route) => route.abort());
  await app.press('Rules: English');
  await page.getByRole('button', { name: /^Thai/ }).click();
  await expect(app.alert).toContainText('load');
  app.errors = [];
  await app.press('Rules: English');
  await page.getByRole('button', { name: /^International/ }).click();
  await app.expectParam('rules', 'international');
  await page.getByRole('link', { name: /^2\. / }).click();
  await app.expectParam('lesson', '2');
  await app.expectParam('rules', 'international');
  await page.goBack();
  await expect(app.button('Rules: International')).toBeVisible();
  await app.go('Board');
  await expect(app.field('Rules')).toHaveValue('international');

  await app.field('Examples').selectOption('first');
  await app.go('Learn');
  await expect(app.button('Rules: International')).toBeVisible();
  await app.go('Board');
  await expect(app.field('Rules')).toHaveValue('papista');
});

test('Back to the home keeps the rules that were chosen since', async ({ app, page }) => {
  await app.open();
  await app.go('Learn');
  await expect(page.getByRole('button', { name: /English/ })).toBeVisible();
  await app.go('Library');
  await app.press('Tactics');
  await app.field('Rules').selectOption('czech');
  await app.expectParam('rules', 'czech');
  await page.evaluate(() => history.go(-3));
  await expect(page).toHaveURL(/#\/learn\?rules=czech/);
  await app.open('#/learn?rules=english');
  await expect(page.getByRole('button', { name: /English/ })).toBeVisible();
});
