import { launch } from 'puppeteer-core';
import type { Browser, Tab } from './driver';
import { findFirefox } from './programs.js';

async function tabIn(context): Promise<Tab> {
  const page = await context.newPage();
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  return {
    errors: async () => errors,
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    // Puppeteer's own waits for a load, which a step within one document never brings.
    back: () => page.evaluate(() => history.back()),
    run: (script, ...args) => page.evaluate(script, ...args),
    async stroke(from, ...through) {
      await page.mouse.move(...from);
      await page.mouse.down();
      for (const point of through) await page.mouse.move(...point);
      await page.mouse.up();
    },
    async chord(...keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot({ captureBeyondViewport: false }),
    close: () => context.close(),
  };
}

export async function startFirefox(): Promise<Browser> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: { 'intl.accept_languages': 'en-GB' },
  });
  return {
    newTab: async () => tabIn(await browser.createBrowserContext()),
    close: () => browser.close(),
  };
}
