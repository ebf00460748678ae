import { App, expect, test } from './fixtures';
import { expectLegible } from './legible';
import { expectAll, PAPERS, printed } from './paper';
import { fullYear, LESSONS, markOf, NAMES } from './year';

test('Today starts a lesson and gives its homework, and next week knows how they went', async ({
  app,
  page,
  browser,
}) => {
  await app.makeClass('5A', 'Ana', 'Ben', 'Eva');
  await app.go('Teach');
  await app.press('Absent: Eva');
  await expect(page.getByText('2 of 3')).toBeVisible();
  await app.press('Start the lesson');
  const code = await page.getByRole('dialog').getByLabel('Room code').textContent();
  const tablet = new App(await browser.newPage());
  await tablet.page.goto(new URL(`#/join?room=${code}`, page.url()).href);
  await tablet.field('We are two').check();
  await tablet.press('Ana', 'Ben');
  await expect(tablet.caption).toContainText('This is the start');
  await app.press('Continue', 'Exercises');
  await tablet.press('Hint');
  await tablet.click('d4');
  await expect(page.getByRole('button', { name: /Ana.*1 of 21/ })).toBeVisible();

  await test.step('the pair plays each other, and the teacher decides by name', async () => {
    await app.press('Play', 'Pair the room');
    await expect(tablet.status).toHaveText(/^Your turn, (Ana|Ben)\.$/);
    const [first] = /Ana|Ben/.exec(await tablet.status.textContent());
    await page.getByRole('button', { name: /Ana.*Ben|Ben.*Ana/ }).click();
    await app.press(`${first} (Black) wins`, 'Close');
    await expect(tablet.status).toContainText(`${first} wins!`);
    await app.press('End the lesson', 'Yes');
    await expect(page.getByRole('rowheader')).toHaveCount(3);
    await tablet.page.close();
  });

  await app.go('Teach');
  await test.step('the register is the day’s, whichever lesson is shown', async () => {
    await app.open('#/today?lesson=2');
    await expect(page.getByText('Here today · 2 of 3')).toBeVisible();
    await app.open('#/today');
  });
  await app.press('Give the homework', 'Close');
  await page.clock.setFixedTime(Date.now() + 7 * 86_400_000);
  await app.reloadOnceSaved();
  await expect(
    page.getByRole('heading', { name: 'Lesson 2: Jump and take' }).first(),
  ).toBeVisible();
  await expect(page.getByText('Nothing yet from: Ana, Ben, Eva (was absent).')).toBeVisible();
  await expect(page.getByText('Missed by 2 of 2')).toBeVisible();
  await expectLegible(app);

  await test.step('homework that is taken back can be given again', async () => {
    await app.press('Give the homework', 'Close', 'Take it back', 'Give the homework', 'Close');
    await expect(page.getByText(/^Given on/)).toBeVisible();
    await expectLegible(app);
    await app.press('Take it back');
    await expect(page.getByText('Nothing yet from: Ana, Ben, Eva (was absent).')).toBeVisible();
  });

  await test.step('the teacher corrects the diary, and the class’s place follows', async () => {
    const next = app.status.filter({ hasText: 'Next time' });
    await app.press('Absent: Ben', 'Absent: Ben');
    await expect(next).toContainText('lesson 3.');
    await page.getByRole('combobox', { name: /^Lesson 2 / }).selectOption({ label: 'Not taught' });
    await expect(next).toContainText('lesson 2.');
  });

  await test.step('marks from paper go into the grid by keyboard', async () => {
    await app.link('Enter marks').click();
    await expect(app.field('Worksheet: Ana')).toBeFocused();
    await page.keyboard.type('22');
    await expect(app.alert).toHaveText('Type a whole number from 0 to 8.');
    await app.press('Done');
    await expect(app.field('Worksheet: Ana')).toBeFocused();
    await app.keys('End');
    await app.keys('Backspace', '0', '/', '2', '1', 'Enter', 'Tab', '6', 'Tab', 'Tab');
    await page.keyboard.type('Quick <b>');
    await expectLegible(app);
    await page.getByRole('combobox').filter({ hasText: 'Lesson 3' }).selectOption('3');
    await expect(app.field('Absent: Ana')).toBeDisabled();
    await app.press('Done');
    await expect(page.getByRole('row').getByRole('cell').getByRole('link')).toHaveText([
      '20/21',
      /^1\/21\s+6\/6$/,
      'abs.',
    ]);
    await expect(page.getByRole('link', { name: /^Ben, .*Quick <b>$/ })).toBeVisible();
    await app.tab('Reports');
    await expect(page.getByRole('article', { name: 'Ana' })).toContainText('Can nowmove a man');
    await app.go('Live lesson');
    await app.press('Start');
    await expect(app.field('Lesson')).toHaveValue('2');
  });
});

test('a full class and year print whole: the grid, the reports and a tournament', async ({
  app,
  page,
}) => {
  await app.open('#/class');
  await app.drop(['year.json', fullYear()]);
  await app.press('Add to the class results');
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.open('#/class?class=c');
  await expect(page.getByRole('rowheader')).toHaveCount(35);
  for (const paper of PAPERS) {
    const text = (await printed(page, paper)).join('');
    const cell = (i, lesson) => `${markOf(i, lesson).solved}/${20 + lesson}${i % 7}/6`;
    const rows = [0, 10, 20].flatMap((from) =>
      NAMES.map(
        (name, i) =>
          name +
          LESSONS.slice(from, from + 10)
            .map((lesson) => cell(i, lesson))
            .join(''),
      ),
    );
    expectAll(text, rows);
  }

  await app.tab('Reports');
  await expect(page.getByRole('article')).toHaveCount(NAMES.length);
  for (const paper of PAPERS) {
    const pages = await printed(page, paper);
    expect(pages).toHaveLength(NAMES.length);
    for (const [i, name] of NAMES.entries())
      expectAll(pages.find((text) => text.includes(`no.${i}!`)) ?? '', [
        name,
        ...LESSONS.map((lesson) => `${markOf(i, lesson).solved}/${20 + lesson}`),
      ]);
  }

  await app.link('Tournament').click();
  await app.press(
    'Make the tournament',
    'Pair round 1',
    'Change the pairings',
    NAMES[1],
    NAMES[2],
    'Done',
    `${NAMES[0]} won`,
  );
  for (const view of ['Pairings', 'Standings', 'Certificates']) {
    await app.tab(view);
    for (const paper of PAPERS) {
      const pages = await printed(page, paper);
      expectAll(pages.join(''), NAMES);
      if (view === 'Certificates')
        expect([pages.length, pages[0]]).toEqual([
          NAMES.length,
          expect.stringContaining('camefirst'),
        ]);
    }
  }
  await app.tab('Pairings');
  await app.press('Present');
  await expect(page.getByRole('rowheader')).toHaveCount(NAMES.length);
  await expect(page.getByRole('rowheader').last()).toBeInViewport();
});

test('a mark that was refused is saved once the column’s total allows it', async ({
  app,
  page,
}) => {
  await app.makeClass('5A', 'Ana');
  await app.press('Enter marks');
  await app.enter('Worksheet: Ana', '10');
  await app.field('Worksheet: out of 8').selectOption('12');
  await app.press('Done');
  await expect(page.getByRole('cell').filter({ hasText: '10/12' })).toBeVisible();
});

test(
  'a mark with its own total keeps that, also after a reload',
  { tag: '@long' },
  async ({ app, page }) => {
    await app.makeClass('5A', 'Ana', 'Ben');
    await app.press('Enter marks');
    await app.field('Worksheet: Ana').fill('5/6');
    await app.field('Worksheet: Ben').fill('4');
    const total = page.getByRole('combobox', { name: /^Worksheet/ });
    await total.selectOption('6');
    await app.reloadOnceSaved();
    await total.selectOption('8');
    await expect(app.field('Worksheet: Ana')).toHaveValue('5/6');
    await expect(app.field('Worksheet: Ben')).toHaveValue('4');
  },
);

test('a term’s test on paper earns certificates, which the teacher prints', async ({
  app,
  page,
}) => {
  await app.makeClass('5A', 'Ana', 'Ben');
  await app.open('#/today?lesson=10');
  await page.getByRole('button', { name: /test on paper/i }).click();
  await expect(app.button('Print')).toBeVisible();
  await app.open('#/class');
  await app.press('Enter marks');
  await page
    .getByRole('main')
    .getByRole('combobox', { name: /lesson|set/i })
    .selectOption({ index: 10 });
  await page
    .getByRole('textbox', { name: /: Ana$/ })
    .first()
    .fill('7');
  await page
    .getByRole('textbox', { name: /: Ben$/ })
    .first()
    .fill('6');
  await app.press('Done');
  expect(await printed(page, PAPERS[0])).toHaveLength(1);
  await app.tab('Reports');
  await page.getByRole('button', { name: /^Certificates/ }).click();
  await expect(page.getByRole('article')).toHaveText([/Ana.*7 of 10 right/]);
  expect(await printed(page, PAPERS[0])).toHaveLength(1);
});

test(
  'the odd one out plays Dama, and the class keeps that game',
  { tag: '@long' },
  async ({ app, page, browser }) => {
    await app.makeClass('5A', 'Ana', 'Ben', 'Eva');
    await app.go('Teach');
    await app.press('Start the lesson');
    const code = await page.getByRole('dialog').getByLabel('Room code').textContent();
    const [odd, pair] = [new App(await browser.newPage()), new App(await browser.newPage())];
    for (const own of [odd, pair])
      await own.page.goto(new URL(`#/join?room=${code}`, page.url()).href);
    await odd.press('Ana');
    await pair.field('We are two').check();
    await pair.press('Eva', 'Ben');
    await expect(pair.caption).toContainText('This is the start');
    await app.press('Continue', 'Exercises', 'Play', 'Pair the room');
    await expect(odd.status).toHaveText('Your turn.');
    await odd.click('f6', 'e5');
    await expect(page.getByRole('button', { name: /Hare.*Ana.*1 move/ })).toBeVisible();
    await expect(odd.status).toHaveText('Your turn.');
    await odd.press('Give up', 'Yes');
    await expect(odd.status).toContainText('Hare wins!');
    await app.press('End the lesson', 'Yes');
    await app.tab('Games');
    await expect(page.getByRole('link', { name: /Hare – Ana/ })).toContainText('White');
    for (const own of [odd, pair]) await own.page.close();
  },
);
