import { readdirSync, readFileSync } from 'node:fs';
import { runnerImport, type Plugin } from 'vite';
import type { Words } from '../src/i18n/translate';
import { OLDEST_BROWSERS } from './oldest-browsers.ts';

const CATALOGUES = './src/i18n/catalogues';
const BROWSERS = Object.entries(OLDEST_BROWSERS).map((browser) => browser.join('\u00a0'));

/** By the language without its region, as the app chooses. */
async function wordsIn(tag: string): Promise<[string, string]> {
  const language = tag.replace(/-.*/, '');
  const { module } = await runnerImport<{ default: Words }>(`${CATALOGUES}/${tag}/board.ts`);
  const browsers = new Intl.ListFormat(language, { type: 'disjunction' }).format(BROWSERS);
  return [language, module.default['app.oldBrowser'].replace('{browsers}', browsers)];
}

/** As a classic script, which runs before the app and where the app could not even be parsed. */
export const inlineBrowserCheck: Plugin = {
  name: 'inline-browser-check',
  async transformIndexHtml() {
    const words = Object.fromEntries(await Promise.all(readdirSync(CATALOGUES).map(wordsIn)));
    const children = readFileSync('scripts/browser-check.js', 'utf8').replace('WORDS', () =>
      JSON.stringify(words).replaceAll('<', '\\u003c'),
    );
    return [{ tag: 'script', children, injectTo: 'body' }];
  },
};
