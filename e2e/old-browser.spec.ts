import { parse } from 'acorn';
import { readFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { OLDEST_BROWSERS } from '../scripts/oldest-browsers';
import { expect, test } from './fixtures';

const NAMED = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join(' '));

async function expectOnlyTheMessage(app, words) {
  for (const text of [words, ...NAMED]) await expect(app.alert).toContainText(text);
  // The app's module has run by the time that the page has loaded.
  await expect(app.page.locator('body > :not(script)')).toHaveCount(1);
  await expect(app.page.getByRole('main')).toHaveCount(0);
}

test('a browser without a method gets a message, and no app', async ({ app, page }) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await app.open();
  await expectOnlyTheMessage(app, 'too old');
});

test.describe(() => {
  test.use({ locale: 'pt-BR' });
  test('the single file says so too, in the browser’s language', async ({ app, page }) => {
    await page.addInitScript(() => (CSS.supports = (_, value) => value !== 'subgrid'));
    await page.goto(pathToFileURL('dist/app/dama.html').href);
    await expectOnlyTheMessage(app, 'demasiado antigo');
  });
});

test('the check is ES5, and the docs name the same browsers', async () => {
  const [, script] = /<script>(.*?)<\/script>/s.exec(await readFile('dist/app/index.html', 'utf8'));
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
  const docs = await readFile('docs/hosting/hosting.md', 'utf8');
  for (const browser of NAMED) expect(docs).toContain(browser);
});
