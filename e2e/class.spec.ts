import { strToU8, zipSync } from 'fflate';
import { encode } from 'uqr';
import { unpack } from '../src/core/notation/packing';
import { App, expect, LONG, openAtSchool, pagesIn, serve, test } from './fixtures';
import { ENTRIES, FENS, hashFrom } from './hand-ins';
import { storedIn } from './storage';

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
  await tablet.press('That is not me');
  await tablet.field('Who is next?').fill('Ben');
  await tablet.keys('Enter');
  await expect(tablet.page.getByText('Working now: Ben')).toBeVisible();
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
  await app.field('Put into a class').selectOption('+');
  await app.field('Names in the class').fill('=1+1\nZofie\nBen');
  await app.press('Make the class');
  await expect(app.status).toContainText('Missing: Ben.');
  expect(String(await app.download('Export as CSV')).split('\r\n')[1]).toBe(
    "'=1+1,1,0,Solved with help,Not tried",
  );

  await cell(page, '=1+1, position 1: Solved with').click();
  await page.getByRole('button', { name: 'a1xe5xg3: solves it' }).click();
  await app.press('Next hop');
  await expect(app.cell('e5, white queen')).toBeVisible();
  await app.expectReloadToChangeNothing();
  await app.press('Back', 'Present the position that most pupils missed at first');
  await expect(app.caption).toContainText('How many');
});

test('results are exported with everything, deleted, and brought back', async ({ app, page }) => {
  await app.open(hashFrom('Ana', [['a1,e5,g3'], []]));
  await expect(cell(page, 'Ana, position 1: Solved at once')).toBeVisible();
  await app.expectParam('in', null);
  await app.press('Rename, join, split or delete the row of Ana', 'Delete the results of Ana');
  await expect(page.getByRole('rowheader')).toHaveCount(0);
  await app.press('Undo');
  await app.go('Library');
  const backup = await app.download('Export everything');
  await app.go('Classes');
  await app.press('Delete these results');
  await expect(page.getByText('Make a class from its names')).toBeVisible();
  await app.drop(['all.dama.json', backup]);
  await app.press('Add to the class results');
  await app.field('Language').selectOption('cs');
  expect(String(await app.download('Exportovat jako CSV'))).toMatch(/^\ufeffŽák;.*\r\nAna;1;1;/);
});

/** A laptop's camera: 720p, with the code small, turned, foreshortened and out of focus. */
function fakeCamera() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 1280, height: 720 });
  const context = canvas.getContext('2d');
  navigator.mediaDevices.getUserMedia = async () => (self.camera = canvas.captureStream());
  self.holdUp = (rows, side, blur) => {
    const code = new OffscreenCanvas(rows.length, rows.length).getContext('2d');
    rows.forEach((row, y) =>
      row.forEach((isDark, x) =>
        Object.assign(code, { fillStyle: isDark ? '#333' : '#ddd' }).fillRect(x, y, 1, 1),
      ),
    );
    Object.assign(context, {
      fillStyle: '#777',
      filter: 'none',
      imageSmoothingEnabled: false,
    }).resetTransform();
    context.fillRect(0, 0, 1280, 720);
    context.filter = `blur(${blur}px)`;
    context.setTransform(
      new DOMMatrix()
        .translate(640, 360)
        .rotate(blur && 11)
        .skewX(blur && 6)
        .scale(1, blur ? 0.87 : 1),
    );
    context.drawImage(code.canvas, -side / 2, -side / 2, side, side);
  };
}

async function openScanner(app) {
  await app.open('#/class');
  await app.page.evaluate(fakeCamera);
  await app.press('Scan codes');
  await expect(app.page.getByText('Hold each pupil’s code')).toBeVisible();
  return (text, side, blur) =>
    app.page.evaluate(
      (args) => self.holdUp(...args),
      [encode(text, { ecc: 'L', border: 4 }).data, side, blur],
    );
}

test(
  'the scanner reads every size of code that Dama shows, asks no other host, and turns the camera off',
  LONG,
  async ({ app, page, address }) => {
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    await page.route(
      (url) => url.origin !== new URL(address).origin,
      (route) => route.abort(),
    );
    const holdUp = await openScanner(app);
    await holdUp('a shopping list', 400, 0);
    await expect(app.alert).toContainText('not a hand-in');
    const versions = new Set();
    for (let length = 230; length <= 1500; length += 30) {
      const link =
        `https://school.test/?`.padEnd(
          length - hashFrom(`P${length}`, [[]], 'H', ENTRIES.slice(1)).length,
          'x',
        ) + hashFrom(`P${length}`, [[]], 'H', ENTRIES.slice(1));
      const { version, size } = encode(link, { ecc: 'L', border: 4 });
      if (versions.has(version)) continue;
      versions.add(version);
      await holdUp(link, 4 * size, 0);
      await expect(page.getByRole('dialog').getByRole('status')).toContainText(`P${length}`);
    }
    expect(Math.max(...versions) - Math.min(...versions) + 1).toBe(versions.size);
    expect(requests).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(requests.filter((url) => !url.startsWith(address))).toEqual([]);
    await app.press('Close');
    await expect(page.getByRole('rowheader')).toHaveCount(versions.size);
    await expect.poll(() => page.evaluate(() => self.camera.active)).toBe(false);
  },
);

test('a lesson is given to a class, done by a pair, scanned through blur, and found in the year', async ({
  app,
  page,
  browser,
}) => {
  await app.makeClass('5A', 'Ana Silva', 'João', 'Rui');
  await app.tab('Pupils');
  await app.field('Tablets show').selectOption('pictures');
  await app.tab('The year');
  await app.link('Lesson plans').click();
  await app.press('Pupils’ code');
  const given = await app.field('Link').inputValue();
  expect(JSON.stringify(unpack(new URLSearchParams(given.split('?')[1]).get('for')))).not.toMatch(
    /Ana|Rui/,
  );

  const tablet = new App(await browser.newPage());
  await tablet.page.goto(given);
  await tablet.field('We are two').check();
  await tablet.press('1', '2');
  await tablet.link('Exercises').click();
  await tablet.press('Hint');
  await expect(tablet.status).toContainText('Hint');
  await tablet.click('d4');
  await expect(tablet.status).toContainText('Correct');
  await tablet.more('Summary');
  await tablet.press('Hand in');
  const code = tablet.page.getByRole('img', { name: 'QR code' });
  expect((await code.boundingBox()).height).toBeGreaterThan(600);
  const link = await tablet.scan(code);

  await test.step('the pair takes a test in turn', async () => {
    await tablet.press('Close');
    await tablet.page.evaluate(() => (location.hash = '#/learn?term=1&part=test'));
    await tablet.press('Number 2', 'Start');
    await tablet.click('g3', 'h4');
    await expect(tablet.status).toContainText('Correct');
    await tablet.page.reload();
    await tablet.press('Number 1');
    await expect(tablet.button('Start')).toBeVisible();
    await tablet.press('Change pupil');
    await tablet.press('Number 2');
    await expect(tablet.button('Continue')).toBeVisible();
  });
  await tablet.page.close();

  await (
    await openScanner(app)
  )(link, 330, 1.2);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Ana Silva, João');
  await app.press('Close');
  await expect(app.status).toContainText('Missing: Rui.');
  await app.link('Back to the class').click();
  await expect(page.getByRole('link', { name: /^João, Lesson 1.*1 of 21 solved/ })).toBeVisible();
  expect(
    String(await app.download('Export as CSV'))
      .split('\r\n')
      .slice(1, 4),
  ).toEqual(['Ana Silva,1,0,21', 'João,1,0,21', 'Rui,,,']);
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(1);

  const backup = await app.download('Export everything');
  const elsewhere = new App(await browser.newPage());
  await elsewhere.page.goto(page.url());
  await elsewhere.drop(['all.dama.json', backup]);
  await elsewhere.press('Add to the class results');
  await elsewhere.link('João').click();
  await elsewhere.press('Make a set of the misses');
  await expect(elsewhere.cards).toHaveCount(1);
  await elsewhere.page.close();
});

test('sets of two names stay apart, two tabs make one table, and rows are split and joined', async ({
  app,
  page,
  context,
}) => {
  const other = new App(await context.newPage());
  await Promise.all([
    app.open(hashFrom('João', [['a1,e5,g3'], []], '5A')),
    other.open(hashFrom('Joao', [[], ['a1,e5']], '5A')),
  ]);
  await other.expectParam('in', null);
  await other.open(hashFrom('João', [[], []], '5B'));
  await expect(page.getByRole('link', { name: /^5[AB] 1 pupil/ })).toHaveCount(2);
  await expect(page.getByRole('cell', { name: '2/2' })).toBeVisible();
  const edit = () =>
    page
      .getByRole('button', { name: /^Rename, join/ })
      .last()
      .click();
  await edit();
  await app.button('Split off').last().click();
  await expect(page.getByRole('cell', { name: '1/2' })).toHaveCount(2);
  await edit();
  // The first arrow only opens the list.
  await app.field('This is the work of').press('ArrowDown');
  await expect(app.field('This is the work of').and(page.locator(':open'))).toHaveCount(1);
  await app.keys('ArrowDown', 'Enter');
  await expect(page.getByRole('cell', { name: '2/2' })).toBeVisible();

  await app.press('Delete these results');
  await app.view();
  await page.reload();
  await page.getByText('Deleted and replaced (1)').click();
  await app.press('Restore “5A”');
  await page.getByRole('link', { name: /^5A 1 pupil/ }).click();

  await app.press('Delete these results');
  await app.press('Empty this list', 'Erase for good');
  await expect(app.button('Undo')).toBeHidden();
  await app.reloadOnceSaved();
  await expect(app.button('New class')).toBeVisible();
  await expect(page.getByText('Deleted and replaced')).toBeHidden();
});

test('a tournament is paired for those present, corrected, projected and printed', async ({
  app,
  page,
}) => {
  await app.makeClass('5A', 'Ana', 'Ben', 'Eva', 'Ivo');
  await app.link('Tournament').click();
  await app.press('Make the tournament');
  await app.field('Ivo').uncheck();
  await app.press('Pair round 1');
  await expect(page.getByText('has a bye')).toBeVisible();
  const [white, black] = await page.getByRole('button', { name: / won$/ }).all();
  await white.click();
  await black.click();
  await expect(page.getByRole('button', { name: /^Draw between/ })).toHaveText('0–2');
  await page.getByText('Here for the next round').click();
  await app.field('Ivo').check();
  await app.press('Pair round 2');
  await expect(page.getByRole('button', { name: / won$/ })).toHaveCount(4);
  await app.reloadOnceSaved();
  await app.press('Present');
  await expect(page.getByRole('row')).toHaveCount(5);
  await app.keys('Escape');
  await app.tab('Certificates');
  await expect(page.getByRole('article').first()).toContainText('came first');
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(4);
});

/** A workbook of one sheet, with its texts inline. */
function workbookOf(rows) {
  const cells = (row, number) =>
    row.map((text, i) => `<c r="${'ABCD'[i]}${number}" t="inlineStr"><is><t>${text}</t></is></c>`);
  const sheet = rows.map((row, i) => `<row r="${i + 1}">${cells(row, i + 1).join('')}</row>`);
  const kind = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  return zipSync({
    'xl/workbook.xml': strToU8(
      `<workbook xmlns:r="${kind}"><sheets><sheet name="5A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    'xl/_rels/workbook.xml.rels': strToU8(
      `<Relationships><Relationship Id="a" Type="${kind}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    'xl/worksheets/sheet1.xml': strToU8(
      `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
    ),
  });
}

test('a class list is read from a workbook and from pasted text, and only its names are kept', async ({
  app,
  page,
}) => {
  await app.open('#/class');
  await app.press('New class');
  const rows = [
    ['Surname', 'First name', 'Born', 'E-mail'],
    ['Reis', 'Ana', '12.03.2016', 'ana@example.org'],
    ['Kos', 'Ivo', '01.11.2016', ''],
  ];
  await app
    .field('Choose a CSV or Excel file')
    .setInputFiles({ name: '5A.xlsx', mimeType: '', buffer: Buffer.from(workbookOf(rows)) });
  const found = page.getByRole('list', { name: 'Pupils found' }).getByRole('listitem');
  await expect(found).toHaveText(['Ana Reis', 'Ivo Kos']);
  await app.field('Surname').uncheck();
  await app.press('Make the class');
  await app.tab('Pupils');
  await app.field('More pupils').fill('Name;Born\nAna;1.2.2016\nMax;3.4.2016');
  await expect(found).toHaveText(['Ana (2)', 'Max']);
  await app.field('Max').uncheck();
  await app.press('Add them');
  await app.tab('The year');
  await expect(page.getByRole('rowheader')).toHaveText(['Ana', 'Ana (2)', 'Ivo']);
  await expect.poll(() => storedIn(page)).toContain('Ana (2)');
  expect(await storedIn(page)).not.toMatch(/Reis|example|\.2016/);
});

test('a set is given only when the teacher says so, work is moved, and misses are tried afresh by one pupil', async ({
  app,
  page,
  browser,
}) => {
  await app.makeClass('5A', 'Ana', 'Ben');
  await app.makeClass('5B', 'Eva');
  await app.open('#/captures?rules=papista');
  await app.importSet(...FENS);
  const before = await storedIn(page);
  await app.press('Share or export');
  await app.field('For').selectOption({ label: '5A' });
  const tablet = new App(await browser.newPage());
  await tablet.page.goto(await app.field('Link').inputValue());
  await app.press('Close');
  expect(await storedIn(page)).toBe(before);
  await app.field('Name of the set').fill('Renamed');

  const handIn = async () => {
    await tablet.page.getByRole('button', { name: /^Summary:/ }).click();
    await tablet.press('Hand in');
    await page.goto(await tablet.field('Link').inputValue());
    await tablet.press('Close');
  };
  await tablet.press('1', 'Hint');
  await expect(tablet.status).toContainText('Hint');
  await tablet.click('e5', 'g3');
  await tablet.press('Next');
  await handIn();
  await expect(page.getByText('has been renamed since, and is now “Renamed”')).toBeVisible();
  await app.press('Rename, join, split or delete the row of Ana');
  await app.field('This is the work of').selectOption({ label: 'Ben' });
  await tablet.press('Continue');
  await tablet.click('e5');
  await expect(tablet.status).toContainText('Correct');
  await handIn();
  await expect(page.getByRole('link', { name: /, position/ })).toHaveText(['✓', '(✓)']);
  await expect(cell(page, 'Ana, position 2: Solved at once')).toBeVisible();

  await app.link('Back to the class').click();
  await app.link('Ben').click();
  await expect(app.button('Make a set of the misses')).toBeEnabled();
  await app.press('Make a set of the misses', 'Share or export', 'Give it');
  await tablet.page.goto(await app.field('Link').inputValue());
  await app.press('Close');
  await expect(tablet.button('1')).toBeHidden();
  await tablet.press('2');
  await tablet.click('e5', 'g3');
  await expect(tablet.status).toContainText('Correct');
  await handIn();
  await expect(app.status).toHaveText('1 pupil has handed in. Nobody on the list is missing.');
  await expect(cell(page, 'Ben, position 1: Solved at once')).toBeVisible();

  await tablet.page.evaluate(() => (location.hash = '#/learn'));
  await tablet.press('Settings and keys');
  await tablet.page.getByText('Pupils on this device (2)').click();
  await tablet.press('Erase “2” from this device', 'Erase for good');
  await expect.poll(() => storedIn(tablet.page)).not.toContain('Ben');
  await tablet.page.close();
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
    const packed = await request.get(address, { headers: { 'accept-encoding': 'gzip' } });
    expect(packed.headers()['content-encoding']).toBe('gzip');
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
