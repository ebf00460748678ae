import { expect, LONG, test } from './fixtures';
import { flawsOn, SIZES } from './legible';
import { fullYear } from './year';

const GAME =
  'rules=international&moves=32-28 18-23 37-32 23-29 34x23 17-22 28x17 19x26' +
  '&tags=[Event "Spring cup of the schools"][White "Vasconcelos, A."][Black "Hohenzollern, M."][Result "0-2"]';

const SCREENS = [
  'captures?fen=W:WKa1:Bb4,c3,c5,d6,e3,g3,g5,g7',
  `play?${GAME}&review=1`,
  `play?${GAME}&ply=3&best=1`,
  'game',
  'game?rules=english&dama=black&who=hare',
  'game?rules=english&white=Ana&black=Rui&clock=300&end=resigned&winner=white',
  'games',
  'today',
  'course',
  'class?class=c',
  'class?class=c&mark=1',
  'class?class=c&member=c.p1',
  'cards?class=c',
  'tournament?class=c',
  'sets',
  'puzzles',
  'worksheet?rules=english&lesson=3&part=homework',
  'present?rules=english&lesson=3&part=story',
  'check',
  'queens',
  'knight',
  'live',
  'sign-in',
  'learn?rules=english',
  'learn?rules=english&lesson=3&part=story',
  'learn?rules=english&lesson=3&part=exercises',
  'learn?rules=english&part=stickers',
  'learn?rules=english&term=1&part=test',
  'card',
  'join',
];

const softly = expect.configure({ soft: true });

for (const language of ['en', 'cs', 'es', 'fr', 'it', 'nl', 'pt-PT', 'ru'])
  test(`each screen and tab is legible in ${language}`, LONG, async ({ app, page }) => {
    test.slow();
    // A window that fills the screen cannot be resized.
    await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
    await app.open('#/class');
    await app.drop(['year.json', fullYear(6)]);
    await app.press('Add to the class results');
    await expect(page.getByRole('dialog')).toBeHidden();
    await app.open('#/class?class=c');
    await app.link('Tournament').click();
    await app.press('Make the tournament', 'Pair round 1');
    await expect(app.button('Change the pairings')).toBeVisible();
    await app.field('Language').selectOption(language);

    async function look(where) {
      for (const [width, height] of SIZES) {
        await page.setViewportSize({ width, height });
        await softly
          .poll(() => flawsOn(page), { message: `${where} at ${width}`, timeout: 1500 })
          .toEqual([]);
      }
    }
    for (const screen of SCREENS) {
      await app.open(`#/${screen}`);
      await expect(page.locator('main > :not(h1, [role=group])').first()).toBeAttached();
      await expect(page.locator('progress:visible')).toHaveCount(0);
      await look(screen);
      for (const tab of (await page.getByRole('tab').all()).slice(1)) {
        await tab.click();
        await look(`${screen}, ${await tab.textContent()}`);
      }
    }
  });
