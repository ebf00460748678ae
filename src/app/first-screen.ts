import { RULES_IDS } from '../core/board/rule-sets';
import { courseFile } from '../core/lessons/course-file';
import { translateNow } from '../i18n/language';
import { useAddress } from '../state/routing/address';
import { mainLane } from '../workers/lane';
import { PUPILS_SCREENS } from './pupils-screens';
import { screenAt } from './screens';

/**
 * Asks for a pupil's files at once, and not each when the one before has come. The worker follows
 * the first of them, and so travels while the screen is drawn. Whoever needs a file that did not come says so.
 */
async function loadForPupil(words: Promise<void>): Promise<void> {
  const address = useAddress.getState();
  const { screen, params } = address;
  const rules = RULES_IDS.find((id) => id === params.get('rules'));
  const lessons = rules && (screen === 'learn' || params.has('lesson')) ? [rules] : [];
  const files = [words, screenAt(address).load?.() ?? words, ...lessons.map(courseFile)];
  // The browser's language data takes a while to open, and there is nothing else to do yet.
  translateNow();
  await Promise.race(files).catch(() => undefined);
  mainLane.prepare();
  await Promise.allSettled([
    ...files,
    import('../state/school/store').then(({ schoolLoaded }) => schoolLoaded),
    ...lessons.map(async (own) => (await import('../state/use-course')).loadCourse(own)),
  ]);
}

/** What must come before anything is drawn. `speak` loads the catalogue, which English can do without. */
export async function loadFirstScreen(
  speak: () => Promise<void>,
  isEnglish: boolean,
): Promise<void> {
  if (PUPILS_SCREENS.includes(useAddress.getState().screen)) return loadForPupil(speak());
  if (!isEnglish) await speak();
}
