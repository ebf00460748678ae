import { spawnSync } from 'node:child_process';
import { missingPackages } from './programs.js';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
const canInstall = process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error;
const missing = () => missingPackages().join(' ');

if (missing() && canInstall) {
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${missing()}`);
}
if (missing()) {
  console.error(
    `These tests need Firefox, WebKitGTK's driver and Xvfb, on Linux. On Debian: sudo apt-get install ${missing()}\n` +
      'Elsewhere, install the like and put firefox, WebKitWebDriver, xvfb-run and xauth on PATH.',
  );
  process.exit(1);
}
