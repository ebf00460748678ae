/** Fills a browser's storage as a released version left it. */
export async function storeAsReleased(page, sample) {
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="icon.svg">' }),
  );
  await page.goto('blank');
  await page.evaluate(async ({ version, stores, local }) => {
    const request = indexedDB.open('dama', version);
    request.addEventListener('upgradeneeded', () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath: 'id' });
        for (const row of rows) store.put(row);
      }
    });
    await new Promise((opened) => request.addEventListener('success', opened));
    request.result.close();
    Object.assign(localStorage, local);
  }, sample);
}

/** All that the record holds in this browser. */
export const storedIn = (page) =>
  page.evaluate(async () => {
    const answer = (request) =>
      new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await answer(indexedDB.open('dama'));
    const rows = await answer(database.transaction('records').objectStore('records').getAll());
    database.close();
    return JSON.stringify(rows);
  });
