import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { bestLanguage, hasCatalogue, loadLanguage } from '../i18n/language';
import { clearFailure, reportFailure } from '../state/messages/failures';
import { useSettings } from '../state/storage/settings';
import { guardDoubleClicks } from '../ui/double-click';
import { JobFailed } from '../workers/lane';
import { App } from './App';
import { guardAgainstLoss } from './backups';
import { loadFirstScreen } from './first-screen';
import '../ui/styles/tokens.css';
import '../ui/styles/base.css';
import '../ui/styles/boxes.css';
import '../ui/styles/text.css';
import '../ui/styles/controls.css';
import '../ui/styles/lists.css';
import '../ui/styles/panel.css';
import '../ui/styles/caption.css';

const wishedLanguage = (): string =>
  bestLanguage([useSettings.getState().language, ...navigator.languages]);

/** If a catalogue cannot be fetched, the language stays as it is, or at first is the browser's. */
async function speak(): Promise<void> {
  try {
    await loadLanguage(wishedLanguage());
    clearFailure('language');
  } catch {
    reportFailure('language');
    if (!hasCatalogue())
      await loadLanguage(bestLanguage(navigator.languages)).catch(() => undefined);
  }
}

addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof JobFailed) event.preventDefault();
  else reportFailure('app', event.reason);
});
addEventListener('error', ({ error }) => error && reportFailure('app', error));

useSettings.subscribe(({ language }, before) => language !== before.language && void speak());

async function start(root: HTMLElement): Promise<void> {
  guardDoubleClicks();
  await loadFirstScreen(speak, wishedLanguage() === 'en');
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  guardAgainstLoss();
}

// In a browser that is too old, a message has taken the root's place.
const root = document.getElementById('root');
if (root) void start(root);
