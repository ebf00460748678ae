import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { violationsOn } from './axe';
import { expect, openAtSchool } from './fixtures';
import { hashFrom } from './hand-ins';
import { cardsOf, expectSaved, signIn, storedOn, test } from './school';

const text = ({ page }, words) => page.getByText(words);
const homework = (device, name) =>
  device.page.getByRole('region', { name: 'From your teacher' }).getByRole('link', { name });

/** The labels of the cells in a table of results, without those that were not tried. */
const marksOn = async ({ page }) =>
  (
    await page
      .getByRole('cell')
      .getByRole('link')
      .evaluateAll((all) => all.map((link) => link.ariaLabel))
  ).filter((label) => !label.endsWith('Not tried'));

test('three weeks of a class outlast other tablets, a cut network, a killed server and a restored backup', async ({
  school,
}) => {
  const rita = await school.teacher(school.welcome, 'Rita');
  const backup = join(school.root, 'monday.sqlite');
  let cards, rui, first, second, home;

  await test.step('the teacher prints cards, and gives a lesson and a set', async () => {
    await rita.makeClass('5A', 'Ana Silva', 'Ben Okoro', 'Eva Novak');
    cards = await cardsOf(rita, 3);
    expect(await rita.scan(rita.page.getByRole('article', { name: 'Ana' }).getByRole('link'))).toBe(
      cards['Ana Silva'].link,
    );
    expect(await violationsOn(rita.page)).toEqual([]);
    await rita.open('#/sets');
    await rita.importSet('W:WKa1:Bc3', 'W:WKa1:Bd4');
    await rita.press('Share or export', 'Give it');
    await rita.open('#/course?rules=english&lesson=1');
    await rita.press('Pupils’ code', 'Give it', 'Close');
    await rita.open('#/sign-in');
    await expectSaved(rita);
  });

  await test.step('week 1: a tablet passes from one pupil to the next, and keeps nothing of either', async () => {
    first = await school.device(cards['Ana Silva'].link);
    await expect(homework(first, /solved/)).toHaveCount(2);
    await first.open('#/learn?rules=english&lesson=1&part=exercises');
    await first.click('d4');
    await first.more('Change pupil');
    await first.enter('Card code', cards['Ben Okoro'].code.toLowerCase());
    await expect(text(first, 'Working now: Ben')).toBeAttached();
    await first.press('Hint');
    await first.click('b4');
    await first.press('Leave', 'I have finished');
    await expect.poll(() => storedOn(first)).not.toMatch(/Ana|Ben|sitting|assignment/);
    expect(await violationsOn(first.page)).toEqual([]);
  });

  await test.step('a colleague joins', async () => {
    await rita.open('#/class');
    await rita.press('Colleagues', 'Invite a teacher');
    rui = await school.teacher(await rita.field('Link').inputValue(), 'Rui');
    await expect(rui.page.getByRole('rowheader')).toHaveCount(0);
    await rita.press('Close', 'Colleagues');
    await rita.field('Rui').check();
    await rita.press('Close');
    await expect(rui.page.getByRole('rowheader')).toHaveCount(3);
    school.dama('backup', backup);
  });

  await test.step('homework at home, with no network for a while', async () => {
    home = await school.device(cards['Ana Silva'].link);
    await expect(homework(home, /Lesson 1/)).toContainText('1 of 21 solved');
    await homework(home, /0 of 2 solved/).click();
    await home.press('Hint');
    await home.click('d4');
    await home.press('Next');
    await expect(home.status).toContainText('Take');
    await home.page.context().setOffline(true);
    await home.click('e5');
    await home.press('Finish');
    await expect(text(home, 'Your work is kept here')).toBeVisible();
    await expect(home.button('Hand in')).toBeHidden();
  });

  await school.wait(7);

  await test.step('week 2: the home tablet asks who is there, and a live lesson counts what was solved before', async () => {
    await home.page.context().setOffline(false);
    await home.page.reload();
    await home.press('Yes, it’s me');
    await expect(text(home, 'Your teacher has your work')).toBeVisible();

    await rui.go('Live lesson');
    await rui.field('For').selectOption('5A');
    await rui.press('Start', 'Work');
    await rui.field('Lesson').selectOption('1');
    await rui.press('Give this lesson');
    const room = `#/join?room=${await rui.field('Room code').textContent()}`;
    second = await school.device(room);
    await second.press('Ben Okoro');
    await expect(rui.page.getByRole('button', { name: /Ben/ })).toContainText('1 of 21 solved');
    await second.click('e5');
    await expect(rui.page.getByRole('button', { name: /Ben/ })).toContainText('2 of 21 solved');
    await rui.press('End the lesson', 'Yes');
    await second.press('All lessons');
    await expect.poll(() => storedOn(second)).not.toMatch(/Ben|sitting/);
  });

  await test.step('the server is killed, and everyone works on', async () => {
    await second.page.goto(cards['Eva Novak'].link);
    await homework(second, /0 of 2 solved/).click();
    await expect(second.status).toContainText('Take');
    await school.kill();
    await second.click('d4');
    for (const [teacher, from, to] of [
      [rita, 'Ana Silva', 'Ana Sá'],
      [rui, 'Ben Okoro', 'Ben O.'],
    ]) {
      await teacher.tab('Pupils');
      await teacher.page.getByRole('group', { name: from }).getByLabel('Name').fill(to);
      await teacher.keys('Enter');
      await expect(text(teacher, 'wait in this browser')).toBeVisible();
    }
  });

  await test.step('week 3: its disk is lost, and the backup of week 1 comes back', async () => {
    rmSync(join(school.data, 'dama.sqlite'));
    rmSync(join(school.data, 'dama.sqlite-wal'));
    school.dama('restore', backup);
    await school.wait(7);
    await expectSaved(rui);
    await expectSaved(rita);
    await second.page.reload();
    await second.press('No, someone else');
    await expect.poll(() => storedOn(second)).not.toMatch(/Eva|sitting/);
  });

  await test.step('every mark is true, on a computer that has never seen the class', async () => {
    const laptop = await school.teacher('#/sign-in', 'Rita', 'Sign in');
    await expect(laptop.page.getByRole('rowheader')).toHaveText(['Ana Sá', 'Ben O.', 'Eva Novak']);
    await laptop.page
      .getByRole('columnheader')
      .getByRole('link', { name: /^Lesson 1:/ })
      .click();
    await expect
      .poll(() => marksOn(laptop))
      .toEqual([
        'Ana Sá, position 1: Solved at once',
        'Ben O., position 1: Solved with help',
        'Ben O., position 2: Solved at once',
      ]);
    await laptop.link('Back to the class').click();
    await laptop.page.getByRole('columnheader').getByRole('link').first().click();
    await expect
      .poll(() => marksOn(laptop))
      .toEqual([
        'Ana Sá, position 1: Solved with help',
        'Ana Sá, position 2: Solved at once',
        'Eva Novak, position 1: Solved at once',
      ]);
    await laptop.open('#/sign-in');
    await laptop.press('Sign out');
    await expect(laptop.field('Password')).toBeVisible();
    expect(await storedOn(laptop)).not.toMatch(/Ana|5A/);
  });

  await test.step('a lost card is replaced, and an erased pupil is gone everywhere', async () => {
    await rita.link('Cards').click();
    await rita.press('Replace the card of Ben O.', 'Replace');
    await expect(text(rita, 'has a new card')).toBeVisible();
    await first.page.goto(cards['Ben Okoro'].link);
    await expect(first.alert).toContainText('an old one');

    await rita.link('Back to the class').click();
    await rita.link('Ana Sá').click();
    expect(String(await rita.download('Download all their data'))).toMatch(
      /Ana Sá[^]*W:WKa1:Bd4,a1→e5,solves it/,
    );
    await rita.link('Back to the class').click();
    await rita.tab('Pupils');
    await rita.press('Remove Ana Sá from the class');
    await text(rita, /^Deleted and replaced/).click();
    await rita.press('Empty this list', 'Erase for good');
    const files = () =>
      readdirSync(school.data).flatMap((name) =>
        name === 'backups' ? [] : readFileSync(join(school.data, name), 'utf8'),
      );
    await expect.poll(() => files().some((content) => /Ana S|"Ana"/.test(content))).toBe(false);
    await home.page.reload();
    await expect.poll(() => storedOn(home)).not.toMatch(/Ana|sitting/);
  });
});

test('classes move from the browser to the server, and a password is asked for only on a private line', async ({
  school,
}) => {
  const rita = await school.device('./');
  await rita.makeClass('5A', 'Ana', 'Ben');
  await rita.open(hashFrom('Ana', [['a1,e5,g3'], []]));
  await rita.field('Put into a class').selectOption('5A');
  await rita.page.goto(school.welcome);
  await expect(rita.field('Password')).toBeVisible();
  expect(await violationsOn(rita.page)).toEqual([]);
  await signIn(rita, 'Rita', 'Start');
  await rita.press('Move them to the server');
  await expect(text(rita, 'They are on the server now')).toBeVisible();

  const link = school.dama('invite', '--for', 'rita').trim();
  const laptop = await school.teacher(link, undefined);
  await laptop.page.getByRole('columnheader').getByRole('link').first().click();
  await expect.poll(() => marksOn(laptop)).toEqual(['Ana, position 1: Solved at once']);
  await expect(rita.page.locator('[data-sync]')).toContainText('Sign in again');
  await expect.poll(() => storedOn(rita)).not.toMatch(/Ana|5A/);

  await openAtSchool(laptop.page, school.server.address, '#/sign-in');
  await expect(laptop.alert).toContainText('could read a password');
  await expect(laptop.field('Password')).toBeHidden();
  await laptop.page.evaluate(() => (location.hash = '#/live'));
  await expect(text(laptop, 'only a teacher who has signed in')).toBeVisible();
});
