import react from '@vitejs/plugin-react';
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { PAGE_GROUPS, WORKER_GROUPS } from './scripts/chunks.ts';
import { extraNames, EXTRAS, listExtras } from './scripts/extras.ts';
import { inlineBrowserCheck } from './scripts/inline-browser-check.ts';
import { kernels } from './scripts/kernels.ts';
import { FONT, licences, SERVICE_WORKER } from './scripts/licences.ts';
import { BUILD_TARGET } from './scripts/oldest-browsers.ts';
import { precompress } from './scripts/precompress.ts';
import { preloadForPupils } from './scripts/preload-for-pupils.ts';
import { styleSheets } from './scripts/style-sheets.ts';

/** Puts the single file beside the page. */
const besideThePage: Plugin = {
  name: 'beside-the-page',
  apply: 'build',
  generateBundle() {
    this.emitFile({
      type: 'asset',
      fileName: 'dama.html',
      source: readFileSync('dist/single/index.html'),
    });
  },
};

/** Chromium fetches and draws the icon again at every change of the address, so it is a small PNG in the page. */
const inlineIcon: Plugin = {
  name: 'inline-icon',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) =>
      html.replace(
        '/icon-32.png',
        `data:image/png;base64,${readFileSync('public/icon-32.png', 'base64')}`,
      ),
  },
};

const ofApp = licences({ also: [FONT, ...SERVICE_WORKER] });
const ofSingle = licences({ also: [FONT], isOnePage: true });

const app: UserConfig = {
  base: './',
  build: {
    outDir: 'dist/app',
    target: BUILD_TARGET,
    // Naming every screen's shared scripts in the first one would cost each visit more than it saves.
    modulePreload: { polyfill: false, resolveDependencies: () => [] },
    rolldownOptions: { output: { ...extraNames, codeSplitting: { groups: PAGE_GROUPS } } },
  },
  worker: {
    format: 'es',
    plugins: () => [kernels(), ofApp.inWorkers()],
    rolldownOptions: {
      output: {
        ...extraNames,
        entryFileNames: extraNames.chunkFileNames,
        codeSplitting: { groups: WORKER_GROUPS },
      },
    },
  },
  plugins: [
    react(),
    kernels(),
    styleSheets,
    inlineBrowserCheck,
    inlineIcon,
    preloadForPupils,
    besideThePage,
    ofApp.inMain,
    listExtras,
    precompress,
    VitePWA({
      registerType: 'prompt',
      manifest: {
        name: 'Dama',
        short_name: 'Dama',
        description: 'A draughts board for schools',
        theme_color: '#0f6b66',
        background_color: '#f7f4ee',
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          ...[192, 512].map((side) => ({
            src: `icon-${side}.png`,
            sizes: `${side}x${side}`,
            type: 'image/png',
            purpose: 'any maskable',
          })),
        ],
      },
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        globIgnores: ['dama.html', `${EXTRAS}*`],
        runtimeCaching: [
          {
            urlPattern: new RegExp(EXTRAS),
            handler: 'CacheFirst',
            options: { cacheName: 'dama-extra', expiration: { maxEntries: 60 } },
          },
          // What `app/offline.ts` keeps for the tabs that an update leaves on the older version.
          { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: 'dama-older' } },
        ],
        clientsClaim: true,
        // Classroom sites add parameters of their own to a link. Dama reads none.
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
      },
    }),
  ],
};

/** The whole app in one page. A worker must be inline to start from `file://`. */
const single: UserConfig = {
  publicDir: false,
  build: { outDir: 'dist/single', target: BUILD_TARGET },
  worker: {
    plugins: () => [kernels(), ofSingle.inWorkers()],
    rolldownOptions: { output: { codeSplitting: false } },
  },
  resolve: { alias: [{ find: /\?worker$/, replacement: '?worker&inline' }] },
  plugins: [
    react(),
    kernels(),
    styleSheets,
    inlineBrowserCheck,
    inlineIcon,
    VitePWA({ disable: true }),
    viteSingleFile(),
    ofSingle.inMain,
  ],
};

/** Bundled whole, so that the package's one dependency is SQLite, which is loaded by name. */
const forNode = (outDir: string, input: Record<string, string>): UserConfig => ({
  publicDir: false,
  plugins: [kernels(), licences().inMain],
  ssr: { noExternal: true, external: ['draughts', 'playwright', '@napi-rs/canvas'] },
  build: {
    ssr: true,
    outDir,
    target: 'node20',
    rolldownOptions: {
      input: {
        ...input,
        'queens-thread': 'src/cli/queens-thread.ts',
        'chores-thread': 'src/server/chores-thread.ts',
        'ending-thread': 'src/cli/ending-thread.ts',
      },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});

const BUILDS: Record<string, UserConfig | undefined> = {
  single,
  node: forNode('dist/node', { index: 'src/index.ts', cli: 'src/cli/main.ts' }),
  bench: forNode('dist/bench', { bench: 'bench/main.ts' }),
};

export default defineConfig(({ mode }) => BUILDS[mode] ?? app);
