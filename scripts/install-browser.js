import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

const run = (command, timeout) => spawnSync(command, { shell: true, stdio: 'inherit', timeout });
/** A network that drops the download in silence must not hold up the next way. */
const DOWNLOAD_PATIENCE = 150_000;
const isRoot = process.getuid?.() === 0;

if (!findBrowser() && isRoot) {
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq';
  run(`apt-get update -qq && (${install} chromium-headless-shell || ${install} chromium)`);
}
if (!findBrowser()) {
  run('npx playwright install --no-shell chromium', DOWNLOAD_PATIENCE);
  if (findBrowser() && isRoot) run('npx playwright install-deps chromium');
}
if (!findBrowser()) {
  console.error(
    'The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM_PATH to its program.',
  );
  process.exit(1);
}
