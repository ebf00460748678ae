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

test('a chosen file is kept current, and a failure to write it is shown', async ({ app, page }) => {
  // The system's picker cannot be driven, so the file is one in the browser's own file system.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('kept.json', { create: true });
  });
  const kept = () =>
    page
      .evaluate(async () => (await (await window.showSaveFilePicker()).getFile()).text())
      .catch(() => '');
  await handIn(app, 'Ana');
  await app.press('Backups', 'Choose a backup file');
  await expect(page.getByText('writes each of your changes to “kept.json”')).toBeVisible();
  expect(await kept()).toContain('"Ana"');
  await page.reload();
  await handIn(app, 'Ben');
  await expect.poll(kept).toContain('"Ben"');
  await page.evaluate(() => {
    FileSystemFileHandle.prototype.createWritable = () => Promise.reject(new DOMException('Full'));
  });
  await app.press('Delete these results', 'Backup has stopped');
  await expect(page.getByText('could not write to “kept.json”')).toBeVisible();
});
