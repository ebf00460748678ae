import { readAnswers, readTests } from '../../core/marking/answers';
import { isTests, survey } from '../../core/marking/batch';
import { hashOfReply } from '../../core/marking/link';
import { makeHash } from '../../core/notation/link';
import { catching } from '../../core/problem';
import { navigate, useAddress } from '../../state/address';
import { addMarkingFiles, clearMarkingFiles, useMarkingFiles } from '../../state/marking';
import { mayBeMarked, type Offer } from './offer';

/** A way to mark what was offered. */
export interface Marking {
  /** The view of one answer. Without it, the offers make a table. */
  readonly hash?: string;
  /** Nothing else can have been meant, so there is no need to ask. */
  readonly isSure: boolean;
  readonly open: () => void;
}

/** A FEN, a game or a link, which the user may want instead. */
const OTHER_FORMS = /\b[wb]\s?:\s?[wb]|\[(?:fen|event)\b|#\/\w/i;

function loneAnswer({ text }: Offer): Marking | undefined {
  const { value: tests } = catching(() => readTests(text));
  const [reply] = tests ? readAnswers(text, tests).replies : [];
  if (!tests || !reply) return undefined;
  const hash = hashOfReply(tests[0]!, reply);
  const open = (): void => navigate(hash);
  return OTHER_FORMS.test(text) ? { isSure: false, open } : { hash, isSure: true, open };
}

export function markingOf(offers: readonly Offer[]): Marking | undefined {
  if (!mayBeMarked(offers)) return undefined;
  const surveys = offers.map(({ text }) => survey(text));
  const hasTests = surveys.some(isTests);
  const hasAnswers = surveys.some((own) => own.hasAnswers);
  const queries = surveys.reduce((sum, own) => sum + own.queries, 0);
  const areFiles = offers.every(({ file }) => file);
  const isOnScreen = areFiles && useAddress.getState().screen === 'check';
  const isAdding = isOnScreen && useMarkingFiles.getState().files.length > 0;
  if (offers.length === 1 && queries === 1 && hasAnswers && !isAdding)
    return loneAnswer(offers[0]!);
  if (isOnScreen ? !hasAnswers && !hasTests : !hasAnswers || queries === 0) return undefined;
  return {
    isSure: isOnScreen || hasTests,
    open() {
      // Tests that come with their answers begin a new table.
      if (!isOnScreen || (hasTests && hasAnswers)) clearMarkingFiles();
      addMarkingFiles(
        offers.map(({ name, file = name, text, problem }) => ({ name: file, text, problem })),
      );
      navigate(makeHash('check'));
    },
  };
}
