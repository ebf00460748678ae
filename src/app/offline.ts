import { registerSW } from 'virtual:pwa-register';
import { translateNow } from '../i18n/language';
import { notify } from '../state/notices';

/** The self-contained copy of the app, which the build puts beside the page. */
export const SINGLE_FILE =
  import.meta.env.PROD && import.meta.env.MODE !== 'single' ? 'dama.html' : undefined;

/** An update waits until it is asked for. The address and the shelf then bring everything back. */
export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh() {
      const t = translateNow();
      notify({
        text: t('app.update'),
        action: { label: t('app.reload'), run: () => void update() },
        until: 'closed',
        lasting: true,
      });
    },
  });
}
