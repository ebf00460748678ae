import { writeFile } from 'node:fs/promises';
import { expect, FIRST, FOUR_ROUTES, SECOND, LONG, inOnePage, test } from './fixtures';

const { it, inTurn } = inOnePage();
test('pasting, dropping and exporting', inTurn);

it('a paste opens at once; a bad one points at the place and leaves the board', async ({
  app,
  page,
}) => {
  await app.open('#/knight');
  await app.paste('?- dama(8, 4/6, [1/7, 3/7, 5/7, 5/5, 7/5, 6/2, 8/2, 2/4], L).');
  await app.expectFen(SECOND);
  await app.paste('dama(8, 3/3,\n [5/5, 9/7], L).');
  await expect(app.alert).toContainText('Line 2, column 8: 9/7 is off the 8 × 8 board.');
  await app.expectFen(SECOND);
  await page.getByRole('textbox').fill('W:WK46:B23');
  await expect(app.alert).toContainText('need a rule set');
  await app.field('Rules, if it names none').selectOption('international');
  await app.press('Open on the board');
  await app.expectFen('W:WKa1:Bf6');
});

it('a dropped PDN file becomes a set, with its skipped games listed', async ({ app }) => {
  await app.open();
  const pdn =
    '[Event "A"]\n[FEN "W:WKa1:Bd4"]\n*\n[Event "B"]\n[GameType "25"]\n[FEN "W:Wz9"]\n*\n[Event "C"]\n[GameType "20"]\n[FEN "B:W28:B23"]\n*';
  await app.drop(['Club night.pdn', pdn]);
  await expect(app.alert).toContainText(/1 skipped.*z9.*\(B\)/);
  await expect(app.button('Save as a set')).toBeDisabled();
  await app.press('Papista');
  await app.press('Save as a set');
  await expect(app.field('Name of the set')).toHaveValue('Club night');
  await expect(app.titles.last()).toContainText('C');
});

test('a file over the limit is refused', async ({ app }, { outputDir }) => {
  // From disk, since a buffer would travel to the page as text.
  const path = `${outputDir}.txt`;
  await writeFile(path, Buffer.alloc(11 * 2 ** 20, 'x'));
  await app.open();
  await app.press('Import');
  await app.field('Choose a file').setInputFiles(path);
  await expect(app.alert).toContainText('larger than 10 MB');
});

test('a shared link and its QR code hold the route, the hop and the drawing', async ({
  app,
  page,
}) => {
  await app.openFen(FOUR_ROUTES);
  await app.drag('a1', 'c3', 'right');
  await app.routes.nth(2).click();
  await app.press('Next hop', 'Next hop', 'Share');
  const link = await app.field('Link').inputValue();
  expect(await app.scan(page.getByRole('img', { name: 'QR code' }))).toBe(link);
  await page.goto('about:blank');
  await page.goto(link);
  await expect(app.cell('h4, white queen')).toBeVisible();
  await expect(app.routes.nth(2)).toHaveAttribute('aria-current', 'true');
  await expect(app.square('a1')).toHaveAttribute('aria-description', 'arrow to c3');
});

it('text and pictures come out whole, and a title stays text in them', async ({ app, page }) => {
  const title = '</text><script>"a" & \'b\' var(--halo)';
  await app.openFen(FIRST, `&draw=c3&title=${encodeURIComponent(title)}`);
  await expect(app.status).toContainText('4 captures');
  await app.press('Share');
  await app.tab('Prolog');
  await expect(app.field('The query and its answer')).toHaveValue(
    /^\?- dama\(8, 3\/3, .*\nLSolucoes = \[\[7\/1, /,
  );
  await app.tab('PDN');
  expect(String(await app.download('Download'))).toContain('<script>\\"a\\" & \'b\' var(--halo)"]');

  const svg = await page.evaluate(
    (text) => {
      const picture = new DOMParser().parseFromString(text, 'image/svg+xml');
      const count = (selector) => picture.querySelectorAll(selector).length;
      return [
        picture.querySelector('text').textContent,
        count('script, parsererror, [fill^=var]'),
        count('[data-shape]'),
        count('[data-mover][transform="translate(650 750)"]'),
      ];
    },
    String(await app.download('SVG')),
  );
  expect(svg).toEqual([title, 0, 1, 1]);
  expect((await app.download('PNG')).toString('latin1', 1, 4)).toBe('PNG');

  const frames = await page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack.frameCount;
    },
    (await app.download('Animated GIF')).toString('base64'),
  );
  expect(frames).toBe(57);
});

test('files dropped together all load, each in its own encoding and under its own name', async ({
  app,
}) => {
  await app.open();
  const game = (title) =>
    Buffer.concat([
      Buffer.from('[Event "'),
      Buffer.from(title, 'hex'),
      Buffer.from('"][GameType "29"] *\n'),
    ]);
  const twice = (bytes) => Buffer.concat([bytes, bytes]);
  await app.drop(
    ['Aula.01.03.pdn', twice(game('44766ff8e16b'))],
    ['हिंदी.pdn', twice(game('c8e0f5ece0f2fb'))],
  );
  await expect(app.field('Encoding').first()).toHaveValue('windows-1250');
  await app.press('Save as a set');
  await expect(app.titles.first()).toContainText('Иахматы');
  await app.press('Share or export');
  const [download] = await Promise.all([
    app.page.waitForEvent('download'),
    app.press('Download as PDN'),
  ]);
  expect(download.suggestedFilename()).toBe('हिंदी.pdn');
  await app.press('Close');
  await app.link('All sets').click();
  await app.link('Aula.01.03 2 positions').click();
  await expect(app.titles.first()).toContainText('Dvořák');
});

it('an archive is called what it is, and a note is shown before the position opens', async ({
  app,
}) => {
  await app.openFen('W:W28:B23', '&rules=international');
  await app.drop(['games.zip', 'PK\x03\x04\x14\0\0\0']);
  await expect(app.alert).toContainText('This is not text');
  await app.page.getByRole('textbox').fill('?:W27:B23');
  await expect(app.page.getByRole('dialog')).toContainText('so White moves');
  await app.press('Open on the board');
  await app.expectFen('W:Wc5:Bf6');
});

test(
  'a backup past the limit is imported, its sets and results in one transaction',
  LONG,
  async ({ app, page }) => {
    const entry = { title: '', note: '', rules: 'papista', size: 8, fen: FIRST, draw: '' };
    const entries = Array.from({ length: 560 }, () => ({ ...entry, note: 'x '.repeat(10_000) }));
    const pupils = [{ name: 'Ana', at: 1, steps: [[]] }];
    const backup = {
      format: 'dama',
      version: 2,
      sets: [{ version: 2, name: 'Large', entries }],
      results: [{ version: 1, name: 'Large', entries: [entry], pupils, roll: '' }],
    };
    // A reload between two transactions would keep only the first.
    await page.addInitScript(() => {
      const put = Reflect.get(IDBObjectStore.prototype, 'put');
      window.transactions = new Set();
      IDBObjectStore.prototype.put = function (...args) {
        if (this.name === 'records') window.transactions.add(this.transaction);
        return put.apply(this, args);
      };
    });
    await app.open();
    await app.press('Import');
    const buffer = Buffer.from(JSON.stringify(backup, undefined, 1));
    expect(buffer.length).toBeGreaterThan(10 * 2 ** 20);
    await app
      .field('Choose a file')
      .setInputFiles({ name: 'all.json', mimeType: 'text/plain', buffer });
    await app.press('Save as a set');
    await app.link('All sets').click();
    expect(await page.evaluate(() => window.transactions.size)).toBe(1);
    await page.reload();
    const { sets, records } = JSON.parse(await app.download('Export everything'));
    expect(sets[0].entries).toHaveLength(560);
    expect(records).toContainEqual(expect.objectContaining({ kind: 'sitting', name: 'Ana' }));
  },
);

it('puzzles are saved only once they have all come', async ({ app, page }) => {
  await app.open('#/puzzles?rules=international&theme=king-captures&count=48&captures=9');
  await app.press('Save as a set');
  await expect(page.getByRole('dialog')).toContainText('Save 48 positions');
});
