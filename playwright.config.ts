import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

/**
 * Chromium builds its address bar's pages for every new window, and draws through an emulated GPU.
 * Both take a third of a short test. This list replaces Playwright's own, so it repeats what matters.
 */
const UNWANTED_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

export default defineConfig({
  testDir: 'e2e',
  tsconfig: 'e2e/kernels.json',
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A test spends part of its time waiting, so three keep two cores busy.
  workers: 3,
  // The limits only end a test that hangs. A busy machine must stay far from them.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-GB',
    // Drawing each frame of a glide is much of a test's work. The tests of motion ask for it.
    reducedMotion: 'reduce',
    // Each test starts with an empty cache, and packing the scripts again is half of the server's work.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    actionTimeout: 60_000,
    // Only the tests of offline use wait for the cache to fill.
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        '--disable-gpu',
        // Each process less is a start, and a stream of messages, less.
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
        '--disable-audio-output',
        '--disable-software-rasterizer',
        `--disable-features=${UNWANTED_FEATURES.join()}`,
      ],
    },
  },
});
