import { plainPicture, pngOf } from '../src/testing/diagrams/pages';
import { violationsOn } from './axe';
import { expect, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('a position from a picture, and a score sheet with a slip', inTurn);

const EMPTY = '........';
const SHOT = ['.....b..', EMPTY, '...b...b', EMPTY, '...b....', '..w.....', EMPTY, 'W.....w.'];
const OTHER = ['.B......', EMPTY, '.....b.b', '....w...', EMPTY, 'w.w.....', EMPTY, EMPTY];
const pictureOf = (boards) => pngOf(plainPicture(...boards));

it('a dropped picture is on the Board beside its reading, which one tap turns', async ({
  app,
  page,
}) => {
  await app.openFen('W:Wc3:Bf6', '&rules=russian');
  await app.drop(['shot.png', pictureOf([SHOT])]);
  await app.expectFen('W:WKa1,c3,g1:Bd4,d6,f8,h6');
  await expect(app.routes.first()).toContainText('e5');
  await expect(page.getByRole('region', { name: 'Your picture' })).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await app.press('Turn the board', 'White to move');
  await app.expectFen('B:Wb8,f6,Kh8:Ba3,c1,e3,e5');

  await app.press('Undo');
  await app.press('Undo');
  await app.expectFen('W:WKa1,c3,g1:Bd4,d6,f8,h6');
  await app.field('Rules').selectOption('portuguese');
  await app.expectFen('W:Wb1,f3,Kh1:Ba6,c8,e4,e6');

  // The rings begin on the corners that were found.
  await app.press('Place the corners');
  await app.button('Corner 1 of the board').press('ArrowRight');
  await app.press('Read');
  await expect(page.getByRole('dialog')).toBeHidden();
  await app.press('Put the picture away');
  await app.expectFen('W:Wb1,f3,Kh1:Ba6,c8,e4,e6');
});

it('what is no picture says so', async ({ app }) => {
  await app.open();
  await app.drop(['torn.png', pictureOf([SHOT]).subarray(0, 20)]);
  await expect(app.alert).toContainText('torn.png: This picture cannot be opened.');
  await app.keys('Escape');
});

it('a slip is mended only when a repair is chosen', async ({ app }) => {
  await app.open();
  await app.paste(
    '[GameType "20"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-33 10-14 4. 41-37 5-10 5. 32-28 *',
  );
  await expect(app.alert).toContainText('37-33');
  await app.press('Change 3. 37-33 to 37-32');
  await expect(app.alert).toBeHidden();
  await app.keys('Escape');
});

it('on a low screen, a slip is shown before its game is opened', async ({ app, page }) => {
  const size = page.viewportSize();
  await page.setViewportSize({ width: 640, height: 360 });
  await app.open();
  await app.press('Import');
  await page
    .getByRole('dialog')
    .getByRole('textbox')
    .fill('[GameType "20"] 1. 32-28 18-23 2. 33-29 23x32 3. 37x28 19-24 4. 39-33 14-19 5. 41-36 *');
  await expect(app.alert).toContainText('41-36');
  await app.press('Open on the board');
  await expect(app.alert).toBeInViewport();
  await app.keys('Escape');
  await page.setViewportSize(size);
});

test('the chosen pages of a PDF become a set, which grows by typing', async ({
  app,
  page,
  context,
}) => {
  const book = await context.newPage();
  await book.setContent(
    [[OTHER], [SHOT, OTHER]]
      .map((boards) => pictureOf(boards).toString('base64'))
      .map(
        (png) =>
          `<img style="display:block;width:90%;break-after:page" src="data:image/png;base64,${png}">`,
      )
      .join(''),
  );
  const pdf = await book.pdf();
  await book.close();

  await app.openFen('W:Wc3:Bf6', '&rules=russian');
  await app.drop(['Shots.pdf', pdf]);
  const pages = page.getByLabel('Pages of Shots.pdf to read');
  await pages.fill('9');
  await app.press('Read');
  await expect(app.alert).toContainText('“9” is not a page');
  await pages.fill('2');
  await app.press('Read');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('2 positions');
  await page.getByRole('dialog').getByRole('button', { name: 'Save as a set' }).click();
  await expect(app.titles).toHaveText(['1. Page 2', '2. Page 2']);

  await app.link('Add a position').click();
  // What follows a slip waits, with its spaces, until that is mended.
  const squares = app.field('Type squares to place pieces');
  await squares.pressSequentially('W c3 Ka11 B d4');
  await expect(squares).toHaveValue('Ka11 B d4');
  await app.enter('Type squares to place pieces', 'Ka1 B d4');
  await app.expectFen('W:WKa1,c3:Bd4');
  await app.press('Save and next');
  await expect(page.getByText('Position 4 of “Shots”')).toBeVisible();
  // The last square counts although nothing ends it.
  await app.field('Type squares to place pieces').fill('e3 B f4');
  await app.press('Save and finish');
  await expect(app.cards).toHaveCount(4);
  await app.cards.last().getByRole('link').first().click();
  await app.expectFen('W:We3:Bf4');
});
