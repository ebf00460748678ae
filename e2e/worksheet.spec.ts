import { expect, openAtSchool, pagesIn, test } from './fixtures';

test('a worksheet prints with its key and its B version', async ({ app, page, address }) => {
  await openAtSchool(page, address, '#/puzzles');
  await app.link('Worksheet').click();
  await expect(page.getByRole('heading', { name: /^Key/ })).toHaveCount(2);
  expect(pagesIn(await page.pdf({ preferCSSPageSize: true }))).toBe(4);
  await app.field('Paper').selectOption('letter');
  await app.field('Diagrams a page').selectOption('4');
  await app.field('Mirrored B version').check();
  await expect(page.getByRole('heading', { name: /^Key/ })).toHaveCount(6);
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect([pagesIn(pdf), pdf.includes('/MediaBox [0 0 612 792]')]).toEqual([12, true]);

  const codes = page.getByRole('img', { name: 'QR code' });
  const [a, b] = [await app.scan(codes.nth(0)), await app.scan(codes.nth(12))].map((link) =>
    /WK(\w)(\d)/.exec(link),
  );
  expect([a[1].charCodeAt(0) + b[1].charCodeAt(0), a[2]]).toEqual([
    'a'.charCodeAt(0) + 'h'.charCodeAt(0),
    b[2],
  ]);
  await app.field('QR codes').uncheck();
  await expect(codes).toHaveCount(0);
});

test('a shot has its own task and key, and a numbered B version keeps its numbers', async ({
  app,
  page,
}) => {
  await app.open('#/worksheet?rules=international&fen=W:W28,33,39:B5,17,19&b=1');
  const sheets = page.getByRole('article');
  await expect(sheets.first()).toContainText('Take more than you give');
  await expect(
    sheets.filter({ hasText: /White gives 1 and takes 2.*28-23.*19x28.*33x11/ }),
  ).toHaveCount(1);
  await expect(
    sheets.filter({ hasText: /Black gives 1 and takes 2.*23-28.*32x23.*18x40/ }),
  ).toHaveCount(1);
  await expect(page.getByRole('img', { name: 'QR code' })).toHaveCount(0);
  await expect(page.getByText('There are no QR codes')).toBeVisible();
});

test('a key names the other right first moves', async ({ app, page }) => {
  await app.open('#/worksheet?rules=russian&fen=W:Wa1,c3:Be5,f6&goal=safe');
  const key = page.getByRole('article').filter({ hasText: 'Also right' });
  await expect(key).toContainText(/a1-b2.*first move: c3-b4\.|c3-b4.*first move: a1-b2\./);
  await app.open('#/worksheet?rules=russian&fen=W:Wa1,c3:Bh8&goal=reach:d4');
  await expect(page.getByText('1. c3-d4')).toBeVisible();
  await expect(key).toHaveCount(0);
});

test('no words are cut off at 2, 4 or 6 to a page', async ({ app, page }) => {
  for (const per of [2, 4, 6]) {
    // The number tells this sheet from the one before.
    const heading = `Class ${per}B – longest captures, homework for Monday`;
    const title = 'A title of thirty-nine letters, no less';
    const note = `Look at c3 first.\n${'Then count every route to its end. '.repeat(4)}Last words.`;
    const query = new URLSearchParams({ fen: 'W:WKa1:Bc3,f4', heading, title, note, per, b: 1 });
    await app.open(`#/worksheet?${query}`);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('heading', { name: `${heading} (B)`, exact: true })).toBeVisible();
    await expect(page.getByText('Last words.')).toHaveCount(2);
    await expect(page.getByRole('article').getByText('describe version A')).toBeVisible();
    const overfull = await page
      .locator('article, article :is(h2, figure, figcaption, div, p)')
      .evaluateAll((boxes) =>
        boxes
          .filter(
            (box) =>
              box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2,
          )
          .map((box) => box.textContent),
      );
    expect(overfull, `${per} to a page`).toEqual([]);
  }
});
