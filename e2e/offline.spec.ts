import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import sirv from 'sirv';
import { App, expect, SECOND, serve, test } from './fixtures';

test.use({ serviceWorkers: 'allow' });

const extrasOn = (page) =>
  page.evaluate(async () => {
    const kept = await (await caches.open('dama-extra')).keys();
    return kept.map(({ url }) => /extra\/([\w-]+)/.exec(url)[1]).toSorted();
  });

test('one visit stores its own language and rules alone, and they work with the server stopped', async ({
  app,
  page,
}) => {
  const { address, stop } = await serve();
  await page.goto(address);
  await app.field('Language').selectOption('cs');
  await app.waitUntilOffline();
  // The words, the Board's rules with the Czech weights that they share, and this country's rules.
  await expect
    .poll(() => extrasOn(page))
    .toEqual(['cs', 'english', 'papista', 'weights-czech', 'weights-english']);
  await stop();
  // As a classroom site would write the address.
  await page.goto(`${address}?authuser=0`);
  await expect(app.status).toContainText('4');
  for (const [screen, text] of [
    ['Učit se', 'Skoč a seber'],
    ['Výuka', 'Chyba, kterou čekejte'],
    ['Knihovna', 'Nová sada'],
    ['N dam', 'Dámy: 0/8'],
    ['Jezdec', '0 skoků'],
  ]) {
    await app.go(screen);
    await expect(page.getByRole('main')).toContainText(text);
  }
  // The browser looks for an update, and the page for the room's address.
  app.errors = app.errors.filter(
    (message) => !/fetching the script|CONNECTION_REFUSED/.test(message),
  );
});

test('under a sub-path, an update waits to be asked for in each tab, and loses nothing', async ({
  app,
  page,
  context,
}) => {
  const files = sirv('dist/app', { dev: true });
  const worker = await readFile('dist/app/sw.js', 'utf8');
  let isUpdated = false;
  // The next release no longer has this one's script for Knight.
  const server = createServer((request, response) => {
    const isGone = isUpdated && request.url.includes('KnightScreen');
    if (isGone || !request.url.startsWith('/school/dama/')) return response.writeHead(404).end();
    request.url = request.url.slice('/school/dama'.length);
    if (request.url !== '/sw.js') return files(request, response);
    return response
      .writeHead(200, { 'content-type': 'text/javascript' })
      .end(isUpdated ? worker.replaceAll(/\{url:"assets\/KnightScreen[^}]*\},/g, '') : worker);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/school/dama/`;
  await page.goto(`${address}#/captures?fen=${SECOND}`);
  await app.waitUntilOffline();
  await app.save('Before the update');
  const other = new App(await context.newPage());
  await other.page.goto(address);
  await other.press('Import');
  await other.page.getByRole('textbox').fill('Half typed');

  isUpdated = true;
  await page.evaluate(async () =>
    (await navigator.serviceWorker.ready).update().then(() => undefined),
  );
  await other.page.getByText('A new version of Dama is ready').waitFor();
  await Promise.all([page.waitForEvent('load'), app.press('Reload')]);
  await expect(app.status).toContainText('6 captures');
  await app.openSet();
  await expect(app.titles).toContainText('Before the update');

  await expect(other.page.getByRole('textbox')).toHaveValue('Half typed');
  await other.press('Close');
  await other.go('Knight');
  await expect(other.page.getByRole('main')).toContainText('0 jumps');
  await Promise.all([other.page.waitForEvent('load'), other.press('Reload')]);
  server.close().closeAllConnections();
});

test('the single file runs from disk, worker and all', async ({ app, page }, { outputDir }) => {
  await app.open();
  await app.press('Settings and keys');
  const path = `${outputDir}.html`;
  await writeFile(path, await app.download('Download Dama as one file'));

  const requests = [];
  await page.goto('about:blank');
  page.on('request', (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  await app.drag('c3', 'd6');
  await app.click('b4');
  await expect(app.status).toContainText('6 captures');
  await app.expectFen(SECOND);
  await app.field('Language').selectOption('pt-PT');
  await page.evaluate(() => (location.hash = '#/puzzles'));
  await expect(app.link('Desafio 12')).toBeVisible();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(path).href]);
});
