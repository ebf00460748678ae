import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { bestLanguage, loadLanguage } from '../i18n/language';
import { useSettings } from '../state/settings';
import { App } from './App';
import { workOffline } from './offline';
import '../ui/styles/index.css';

/** If a catalogue cannot be fetched, the language stays as it is. */
const speak = (): Promise<void> =>
  loadLanguage(bestLanguage([useSettings.getState().language, ...navigator.languages])).catch(
    () => undefined,
  );

useSettings.subscribe(({ language }, before) => language !== before.language && void speak());

void speak().then(() => {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  return workOffline();
});
