import { chromium, type Browser } from 'playwright';
import { findBrowser } from '../scripts/find-browser.js';
import { median, ms, row, table, target } from './report';
import { withServer, withSlowLine } from './served';

const RUNS = 5;

const LINKS = [
  ['the story', 'en', 'story', 'can jump again'],
  ['the first exercise', 'en', 'exercises', 'Take as many'],
  ['the story', 'nl', 'story', 'nog eens slaan'],
  ['the first exercise', 'nl', 'exercises', 'Sla er zoveel'],
] as const;

/** On a tablet that has never seen Dama: from following the link until its board and words are painted. */
async function firstTask(
  browser: Browser,
  link: string,
  locale: string,
  words: string,
  slowdown: number,
): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 768, height: 1024 }, locale });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await page.addInitScript((text) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector('main:has([role=grid])')?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.log(`shown ${performance.now()}`)));
    }).observe(document, { childList: true, subtree: true, characterData: true });
  }, words);
  const shown = page.waitForEvent('console', (message) => message.text().startsWith('shown'));
  await page.goto(link, { waitUntil: 'commit' });
  const time = Number((await shown).text().split(' ')[1]);
  await page.close();
  return time;
}

export const lessonLink = (): Promise<void> =>
  withServer((direct) =>
    withSlowLine(direct, async (slow) => {
      const browser = await chromium.launch({ executablePath: findBrowser() });
      table(
        'A lesson’s link, median',
        'to',
        'language',
        '1 Mbit/s, processor 4× slower',
        'at full speed',
        'target',
      );
      for (const [name, locale, part, words] of LINKS) {
        const hash = `#/learn?rules=international&lesson=3&part=${part}`;
        const times = [];
        for (let run = 0; run < RUNS; run++)
          times.push(await firstTask(browser, slow + hash, locale, words, 4));
        const usual = median(times);
        const fast = await firstTask(browser, direct + hash, locale, words, 1);
        row(name, locale, ms(usual), ms(fast), target(usual <= 2500, '2.5 s'));
      }
      await browser.close();
    }),
  );
