import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures';
import { hashFrom } from './hand-ins';

const handIn = async (app, name) => {
  await app.open(hashFrom(name, [['a1,e5,g3'], []]));
  await expect(app.link(`${name}, position 1: Solved at once`)).toBeVisible();
};

test('work that has come in is downloaded once, though the teacher has closed the page', async ({
  app,
  page,
}) => {
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await handIn(app, 'Ana');
  await handIn(app, 'Ben');
  await page.clock.install({ time: Date.now() + 86_400_000 });
  await page.reload();
  await expect(page.getByText('Dama is downloading a backup')).toBeVisible();
  await page.clock.runFor(3_600_000);
  await expect.poll(() => downloads.length).toBe(1);
  expect(await readFile(await downloads[0].path(), 'utf8')).toMatch(
    /"Ana"[^]*"Ben"|"Ben"[^]*"Ana"/,
  );
});

test('a chosen folder is kept current, its other files are spared, and a failure is shown', async ({
  app,
  page,
}) => {
  // The system's picker cannot be driven, so the folder is one in the browser's own file system.
  await page.addInitScript(() => {
    window.showDirectoryPicker = async () =>
      (await navigator.storage.getDirectory()).getDirectoryHandle('Dama', { create: true });
  });
  const files = () =>
    page.evaluate(async () => {
      const names = await Array.fromAsync((await window.showDirectoryPicker()).keys());
      return names.filter((name) => name.endsWith('.json')).sort();
    });
  const kept = async () =>
    page
      .evaluate(
        async (name) =>
          (await (await (await window.showDirectoryPicker()).getFileHandle(name)).getFile()).text(),
        (await files()).at(-1),
      )
      .catch(() => '');
  await handIn(app, 'Ana');
  await app.press('Backups', 'Choose a backup folder');
  await expect(page.getByText('writes each of your changes to the folder “Dama”')).toBeVisible();
  expect(await kept()).toContain('"Ana"');
  const [today] = await files();
  const older = [1, 2, 3, 4, 5, 6, 7].map((day) =>
    today.replace(/\d{4}-\d\d-\d\d/, `2020-01-0${day}`),
  );
  const anothers = 'dama-backup-2019-01-01-other.dama.json';
  await page.evaluate(
    async (names) => {
      for (const name of names)
        await (await window.showDirectoryPicker()).getFileHandle(name, { create: true });
    },
    [anothers, ...older],
  );
  await page.reload();
  await handIn(app, 'Ben');
  await app.download('Export everything');
  await expect.poll(kept).toContain('"Ben"');
  await expect.poll(files).toEqual([anothers, ...older.slice(1), today]);
  await page.evaluate(
    async (name) => (await window.showDirectoryPicker()).removeEntry(name),
    today,
  );
  await page.reload();
  await expect.poll(kept).toContain('"Ben"');
  await page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new DOMException('Full'));
  });
  await app.press('Delete these results');
  await expect(page.getByText('could not write to the folder “Dama”')).toBeVisible();
  await expect(app.button('Backup has stopped')).toBeVisible();
});
