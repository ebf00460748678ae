import { registerSW } from 'virtual:pwa-register';
import { translateNow } from '../i18n/language';
import { notify } from '../state/messages/notices';
import { fetchExtras, keepExtras } from './extras';

/** The self-contained copy of the app, which the build puts beside the page. */
export const SINGLE_FILE =
  import.meta.env.PROD && import.meta.env.MODE !== 'single' ? 'dama.html' : undefined;

/** The service worker looks here for a script that is not its own. */
const OLDER = 'dama-older';

/** An update clears this version's scripts from the cache, and other tabs may yet need them. */
async function keepScripts({ scope }: ServiceWorkerRegistration): Promise<void> {
  await caches.delete(OLDER);
  const older = await caches.open(OLDER);
  for (const name of (await caches.keys()).filter((key) => key.endsWith(scope))) {
    const cache = await caches.open(name);
    const scripts = (await cache.keys()).filter(({ url }) => url.startsWith(`${scope}assets/`));
    await Promise.all(
      scripts.map(async (script) => older.put(script, (await cache.match(script))!)),
    );
  }
}

const reload = (): void => location.reload();

async function update(): Promise<void> {
  const registration = await navigator.serviceWorker.getRegistration();
  // Another tab has brought the update in already.
  if (!registration?.waiting) return reload();
  // A full disk must not hold the update back.
  await keepScripts(registration).catch(() => undefined);
  navigator.serviceWorker.addEventListener('controllerchange', reload);
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker has no origin to name.
  registration.waiting?.postMessage({ type: 'SKIP_WAITING' });
}

async function offerUpdate(): Promise<void> {
  // First, so that the new version is whole offline. A fetch under way would also hold it back.
  await fetchExtras();
  const t = translateNow();
  notify({
    text: t('app.update'),
    action: { label: t('app.reload'), run: () => void update() },
    topic: 'update',
    until: 'closed',
    lasting: true,
  });
}

/** An update waits until it is asked for, tab by tab. The address and the record then bring everything back. */
export function workOffline(): void {
  registerSW({
    onRegisteredSW: keepExtras,
    // The plugin would reload every tab, except one from the first visit.
    onNeedReload: () => undefined,
    onNeedRefresh: () => void offerUpdate(),
  });
}
