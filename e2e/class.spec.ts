import { encode } from 'uqr';
import { hashOfHandIn } from '../src/core/class/hand-in-link';
import { fingerprint } from '../src/core/tasks/random';
import { App, expect, openAtSchool, serve, test } from './fixtures';

const FENS = ['W:WKa1:Bc3,f4', 'W:WKa1:Bd4'];
const ENTRIES = FENS.map((fen) => ({
  title: '',
  note: '',
  draw: '',
  rules: 'papista',
  size: 8,
  fen,
}));

const hashFrom = (name, steps) =>
  hashOfHandIn({
    version: 1,
    name: 'Homework',
    entries: ENTRIES,
    pupils: [{ name, at: 1, steps }],
    roll: '',
  });

const cell = (page, name) => page.getByRole('link', { name });

test('two pupils share a tablet, hand in by link and file, and the teacher sees their tries', async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.importSet(...FENS);
  await app.press('Share or export');
  const tablet = new App(await browser.newPage());
  await tablet.page.goto(await app.field('Link').inputValue());
  await app.press('Close');

  await tablet.click('g7');
  await expect(tablet.caption).toContainText('You can take more');
  await tablet.press('Take back');
  await tablet.click('e5', 'g3');
  await tablet.press('Next');
  await tablet.more('Summary');
  await tablet.press('Hand in');
  await tablet.field('Your name or nickname').fill('=1+1');
  await tablet.keys('Enter');
  const link = await tablet.scan(tablet.page.getByRole('img', { name: 'QR code' }));
  await tablet.press('Close', 'Change pupil');
  await tablet.field('Who is next?').fill('Žofie');
  await tablet.keys('Enter');
  await expect(tablet.page.getByRole('main')).toContainText('1 of 2');
  await tablet.click('g7');
  await expect(tablet.caption).toContainText('You can take more');
  await tablet.more('Summary');
  await expect(tablet.status).toContainText('0 of 2 solved');
  await tablet.press('Hand in');
  const file = await tablet.download('Save as a file');
  await tablet.press('Correct my name');
  await tablet.field('Your name or nickname').fill('=1+1');
  await expect(tablet.alert).toContainText('Another pupil has that name');
  await tablet.page.close();

  await app.drop(
    ['mail.txt', `Hello,\n${link}\n${link.slice(0, -30)}\n\n${link}`],
    ['z.dama.json', file],
  );
  await expect(app.alert).toContainText('damaged or cut short');
  await app.press('Add to the class results');
  await expect(page.getByRole('rowheader')).toHaveText(['=1+1', 'Žofie']);
  await expect(cell(page, 'Žofie, position 1: Not solved')).toBeVisible();
  await expect(page.getByText('Commonest wrong move: a1xg7 (2)')).toBeVisible();
  await app.field('Names in the class, one a line').fill('zofie\nBen');
  await expect(app.status).toContainText('Missing: Ben.');
  expect(String(await app.download('Export as CSV')).split('\r\n')[1]).toBe(
    "'=1+1,1,0,Solved with help,Not tried",
  );

  await cell(page, '=1+1, position 1: Solved with').click();
  await page.getByRole('button', { name: 'a1xe5xg3: solves it' }).click();
  await app.press('Next hop');
  await expect(app.cell('e5, white queen')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Back to the class', 'Present the 2 that most missed at first');
  await expect(app.caption).toContainText('How many');
});

test('results are exported with everything, deleted, and brought back', async ({ app, page }) => {
  await app.open(hashFrom('Ana', [['a1,e5,g3'], []]));
  await expect(cell(page, 'Ana, position 1: Solved at once')).toBeVisible();
  await app.expectParam('in', null);
  await app.press('Delete the results of Ana');
  await expect(app.status).toContainText('0 pupils');
  await app.press('Undo');
  await app.go('Sets');
  const backup = await app.download('Export everything');
  await app.go('Class results');
  await app.press('Delete these results');
  await expect(page.getByText('Nothing has been handed in')).toBeVisible();
  await app.drop(['all.dama.json', backup]);
  await app.press('Add to the class results');
  await app.field('Language').selectOption('cs');
  expect(String(await app.download('Exportovat jako CSV'))).toMatch(/^\ufeffŽák;.*\r\nAna;1;1;/);
});

test('the scanner takes code after code', async ({ app, page }) => {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 640 });
    const context = canvas.getContext('2d');
    navigator.mediaDevices.getUserMedia = () => Promise.resolve(canvas.captureStream());
    self.holdUp = (rows) => {
      context.fillStyle = '#fff';
      context.fillRect(0, 0, 640, 640);
      context.fillStyle = '#000';
      rows.forEach((row, y) =>
        row.forEach((isDark, x) => isDark && context.fillRect(40 + 6 * x, 40 + 6 * y, 6, 6)),
      );
    };
  });
  const holdUp = (text) => page.evaluate((rows) => self.holdUp(rows), encode(text).data);
  await app.open('#/class');
  await app.press('Scan codes');
  await expect(page.getByText('Hold each pupil’s code')).toBeVisible();
  await holdUp('a shopping list');
  await expect(app.alert).toContainText('not a hand-in');
  for (const name of ['Ana', 'Ben']) {
    await holdUp(hashFrom(name, [[], ['a1,e5']]));
    await expect(page.getByRole('dialog').getByRole('status')).toContainText(name);
  }
  await app.press('Close');
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Ben']);
});

test('progress of format 1 follows its position when the set is reordered', async ({
  app,
  page,
}) => {
  await app.open();
  await app.importSet(...FENS);
  const set = fingerprint(FENS.map((fen) => `papista8${fen}`).join());
  const value = { steps: [], sets: { [set]: { 0: { solved: true, mistakes: 2, hints: 1 } } } };
  await page.evaluate(
    (text) => localStorage.setItem('dama.progress', text),
    JSON.stringify({ version: 1, value }),
  );
  await page.reload();
  await app.button('Edit the title and note').first().click();
  await app.press('Move later', 'Done');
  await app.link('Continue').click();
  await app.more('Summary');
  expect(await app.scores()).toEqual(['Not yet', '0', '0', 'Solved', '2', '1']);
  await app.press('Hand in');
  await app.field('Your name or nickname').fill('Ana');
  await app.keys('Enter');
  await expect(page.getByRole('dialog')).toContainText('Solve it again');
});

test('with --host, the teacher’s own page gives links for the room', async ({
  app,
  page,
  request,
}) => {
  // Another loopback address stands in for the room's, so the test opens no port to a network.
  const { said, address, stop } = await serve('--host', '127.0.0.2');
  try {
    expect(said).toMatch(/^Dama is at http:\/\/127.0.0.2:\d+\/\n[█▀▄ \n]{200,}/);
    expect((await request.get(`${address}..%2fnode%2fcli.js`)).status()).toBe(404);
    await page.goto(/On this computer, use (\S+)/.exec(said)[1]);
    await app.press('Share');
    await expect(app.field('Link')).toHaveValue(new RegExp(`^${address}#/captures`));
  } finally {
    await stop();
  }
});

test('on plain http, Copy copies, and Settings promises no offline use', async ({
  app,
  page,
  address,
}) => {
  await openAtSchool(page, address, '?authuser=0#/captures');
  await app.press('Share');
  const link = await app.field('Link').inputValue();
  expect(link).toMatch(/^http:\/\/school.test\/#/);
  await app.button('Copy').first().click();
  await expect(app.button('Copied')).toBeVisible();
  await app.press('Close', 'Import');
  await page.getByRole('dialog').getByRole('textbox').press('Control+v');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue(link);
  await app.press('Close', 'Settings and keys');
  await expect(page.getByRole('dialog')).toContainText('keeps no offline copy');
});
