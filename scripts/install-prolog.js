// The tests of marking read what a real SWI-Prolog prints.
import { spawnSync } from 'node:child_process';

const hasProlog = () => spawnSync('swipl', ['--version']).status === 0;

if (!hasProlog() && process.getuid?.() === 0) {
  const install = 'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends';
  spawnSync(`apt-get update -qq && ${install} swi-prolog-nox`, { shell: true, stdio: 'inherit' });
}
if (!hasProlog()) {
  console.error(
    'The tests need SWI-Prolog. Install it (on Debian: sudo apt-get install swi-prolog-nox; with Homebrew: brew install swi-prolog).',
  );
  process.exit(1);
}
