import type { Plugin } from 'vite';
import { PUPILS_SCREENS } from '../src/app/pupils-screens.ts';
import { PUPILS_GROUPS } from './chunks.ts';

/**
 * A slow tablet compiles the page's script for a third of a second, and its connection would lie idle.
 * Asked for any sooner, a pupil's files would only hold that script up.
 */
export const preloadForPupils: Plugin = {
  name: 'preload-for-pupils',
  apply: 'build',
  transformIndexHtml(_, { bundle = {}, chunk }) {
    const files = Object.values(bundle)
      .filter(
        (file) => file.type === 'chunk' && PUPILS_GROUPS.some(({ name }) => name === file.name),
      )
      .map(({ fileName }) => fileName);
    const children = `if (/^#\\/(${PUPILS_SCREENS.join('|')})\\b/.test(location.hash))
      new PerformanceObserver((list, observer) => {
        if (!list.getEntries().some(({ name }) => name.endsWith('${chunk!.fileName}'))) return;
        observer.disconnect();
        for (const href of ${JSON.stringify(files)})
          document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
      }).observe({ type: 'resource', buffered: true });`;
    return [{ tag: 'script', children, injectTo: 'body' }];
  },
};
