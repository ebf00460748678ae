import { longestIn, solutions, solve } from './course';
import { expect, test } from './fixtures';
import { expectLegible } from './legible';

const LESSON = '#/learn?rules=english&lesson=2&part=exercises';

/** Solves whatever one-move puzzle is on the board. */
async function takeOnce(app) {
  await expect(app.button('Hint')).toBeVisible();
  const names = await app.page
    .locator('[role=gridcell][aria-label*=","]')
    .evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
  const side = (colour) =>
    names
      .filter((name) => name.includes(colour))
      .map((name) => name.split(',')[0])
      .join();
  await solve(app, longestIn(`W:W${side('white')}:B${side('black')}`));
}

test('a lesson’s link leads to a home with stars, five a day and no teacher’s menu', async ({
  app,
  page,
}) => {
  const exercises = solutions('exercises', '--lesson', '2');
  await app.open(LESSON);
  await test.step('the first star is marked, and the finish shows that one', async () => {
    for (const [i, exercise] of exercises.slice(0, 6).entries()) {
      await expect(page.getByText('You won a star!')).toBeHidden();
      if (i === 4) await app.press('Hint');
      await solve(app, exercise);
      if (i < 5) await app.press('Next');
    }
    await expect(page.getByText('You won a star!')).toBeVisible();
    await expectLegible(app);
    await app.more('Summary');
    await expect(page.getByRole('img', { name: '1 star' })).toBeVisible();
    await expect(app.button('Next lesson')).toBeVisible();
    await expectLegible(app);
  });

  await test.step('the home has the same star, also after a reload', async () => {
    await app.press('Leave');
    await app.reloadOnceSaved();
    await expect(app.status).toHaveText('1 of 120 stars');
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await expect(page.locator('a[aria-current=true]')).toContainText('2. Jump and take');
    await expectLegible(app);
  });

  await test.step('the day’s five end, and the next day brings the miss back', async () => {
    const daily = page.getByRole('link', { name: /^Five a day/ });
    await daily.click();
    for (const number of [1, 2, 3, 4, 5]) {
      await expect(page.getByText(`${number} of 5`)).toBeVisible();
      await takeOnce(app);
      // A solved one counts, even if the pupil leaves without Next.
      if (number === 2) await app.press('Leave').then(() => daily.click());
      else await app.press('Next');
    }
    await expect(app.status).toContainText('That’s your five for today!');
    await app.link('All lessons').click();
    await expect(daily).toContainText('Done for today');
    await page.clock.setFixedTime(Date.now() + 3 * 86_400_000);
    await app.reloadOnceSaved();
    await expect(daily).toContainText('0 of 5 today');
    await daily.click();
    await takeOnce(app);
    await app.press('Next');
    await expect(page.getByText('You have met this one before')).toBeVisible();
    await app.press('Leave');
  });

  await test.step('a game and the album lead back to the home', async () => {
    await page.getByRole('link', { name: /^Stickers/ }).click();
    await expectLegible(app);
    await page.getByRole('link', { name: /^Fox/ }).click();
    await expect(page.getByText('Sets traps.')).toBeVisible();
    await expectLegible(app);
    await app.press('Start');
    await expect(page.getByRole('region', { name: 'Fox' })).toBeVisible();
    await app.press('Leave', 'Leave', 'For teachers and parents', 'Show the menus');
    await app.go('Board');
    await expect(page.getByText('This page starts with Papista')).toBeVisible();
  });
});

test('Black sits at the bottom, and every end of a game can be read', async ({ app, page }) => {
  await app.open('#/learn?rules=english&lesson=16&part=exercises&at=2');
  await expect(app.status).toContainText('You are Black');
  expect((await app.centre('a1'))[1]).toBeLessThan((await app.centre('h8'))[1]);
  await expectLegible(app);
  for (const end of ['resigned&winner=black', 'agreement', 'time&winner=white'])
    for (const against of ['', '&dama=black&who=tortoise']) {
      await app.open(`#/game?rules=brazilian&moves=1.c3-d4 f6-g5&end=${end}${against}`);
      await expect(app.button('Rematch')).toBeVisible();
      await expectLegible(app);
    }
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(app.button('Rematch')).toBeInViewport({ ratio: 1 });
});

test('a clock stands still while its board is out of sight', async ({ app, page }) => {
  await page.clock.install();
  await app.open('#/game?rules=brazilian&clock=180');
  await app.click('c3', 'd4');
  await page.clock.fastForward(20_000);
  await expect(page.getByRole('timer').first()).toHaveText(/2:[34]/);
  await app.open('#/queens');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await page.clock.fastForward(600_000);
  await page.goBack();
  await expect(page.getByRole('timer').first()).toHaveText(/2:[34]/);
  await page.clock.fastForward(200_000);
  await expect(app.status).toContainText('ran out of time');
});

test('without a server, homework that was begun is at home until it is handed in', async ({
  app,
  page,
}) => {
  await app.open('#/learn?rules=english&lesson=2&part=homework');
  await solve(app, solutions('homework', '--lesson', '2')[0]);
  await expect(app.button('Next')).toBeVisible();
  await app.press('Leave');
  const task = page.getByRole('region', { name: 'From your teacher' }).getByRole('link');
  await expect(task).toContainText(/1 of 6.*Remember to hand it in/);
  await app.press('For teachers and parents');
  await expect(page.getByRole('dialog')).toContainText(/Jump and take.*in this browser only/);
  await app.press('Back to my lessons');
  await app.press('Hand in');
  await app.enter('Your name or nickname', 'Ana');
  await app.press('My teacher has it');
  await expect(task).toContainText('1 of 6');
  await expect(task).not.toContainText('Remember');
});
