import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { bestLanguage, loadLanguage } from '../i18n/language';
import { clearFailure, reportFailure } from '../state/failures';
import { useSettings } from '../state/settings';
import { JobFailed } from '../workers/lane';
import { App } from './App';
import { workOffline } from './offline';
import { remindToExport } from './reminder';
import '../ui/styles/index.css';

/** If a catalogue cannot be fetched, the language stays as it is. */
const speak = (): Promise<void> =>
  loadLanguage(bestLanguage([useSettings.getState().language, ...navigator.languages])).then(
    () => clearFailure('language'),
    () => reportFailure('language'),
  );

addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof JobFailed) event.preventDefault();
  else reportFailure('app', event.reason);
});
addEventListener('error', ({ error }) => error && reportFailure('app', error));

useSettings.subscribe(({ language }, before) => language !== before.language && void speak());

void speak().then(() => {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  remindToExport();
  return workOffline();
});
