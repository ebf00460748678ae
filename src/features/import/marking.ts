import { readAnswers, readTests } from '../../core/marking/answers';
import { isTests, survey } from '../../core/marking/batch';
import { hashOfReply } from '../../core/marking/link';
import { makeHash } from '../../core/notation/link';
import { catching } from '../../core/problem';
import { translateNow } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import {
  addMarkingFiles,
  beginTable,
  markingLoaded,
  useMarkingTable,
} from '../../state/storage/marking';
import { mayBeMarked, type Offer } from './offer';

/** A way to mark what was offered. */
interface Marking {
  /** The view of one answer. Without it, the offers make a table. */
  readonly hash?: string;
  /** Nothing else can have been meant, so there is no need to ask. */
  readonly isSure: boolean;
  readonly open: () => void;
}

/** A FEN, a game or a link, which the user may want instead. */
const OTHER_FORMS = /\b[wb]\s?:\s?[wb]|\[(?:fen|event)\b|#\/\w/i;

const hasTable = (): boolean => !!useMarkingTable.getState()?.files.length;

function loneAnswer({ text }: Offer): Marking | undefined {
  const { value: tests } = catching(() => readTests(text));
  const [reply] = tests ? readAnswers(text, tests).replies : [];
  if (!tests || !reply) return undefined;
  const hash = hashOfReply(tests[0]!, reply);
  const open = (): void => navigate(hash);
  return OTHER_FORMS.test(text) ? { isSure: false, open } : { hash, isSure: true, open };
}

/** Files that are dropped on the table join it. Anywhere else they begin a new one. */
async function openTable(offers: readonly Offer[], isOnScreen: boolean): Promise<void> {
  const t = translateNow();
  const files = offers.map(({ file = t('check.pasted'), text, problem }) => ({
    name: file,
    text,
    problem,
  }));
  await markingLoaded;
  navigate(makeHash('check'));
  if (isOnScreen || !hasTable()) return addMarkingFiles(files);
  beginTable(files, t('check.begun'));
}

export function markingOf(offers: readonly Offer[]): Marking | undefined {
  if (!mayBeMarked(offers)) return undefined;
  const surveys = offers.map(({ text }) => survey(text));
  const hasTests = surveys.some(isTests);
  const hasAnswers = surveys.some((own) => own.hasAnswers);
  const queries = surveys.reduce((sum, own) => sum + own.queries, 0);
  const areFiles = offers.every(({ file }) => file);
  const isOnScreen = areFiles && useAddress.getState().screen === 'check';
  const isAdding = isOnScreen && hasTable();
  if (offers.length === 1 && queries === 1 && hasAnswers && !isAdding)
    return loneAnswer(offers[0]!);
  if (isOnScreen ? !hasAnswers && !hasTests : !hasAnswers || queries === 0) return undefined;
  return {
    isSure: isOnScreen || hasTests,
    open: () => void openTable(offers, isOnScreen),
  };
}
