import type { JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { SetRun } from '../../draughts/pupil/SetRun';
import { WithLinkedPositions } from '../../draughts/sets/WithLinkedSet';
import { useT } from '../../i18n/language';
import { navigate } from '../../state/routing/address';
import { notify } from '../../state/messages/notices';
import { usePage } from '../../state/routing/page';
import type { LinkedSet } from '../../state/routing/use-linked-set';
import { goHome } from '../../state/routing/visits';
import { practicePage, type PracticePage } from './page';
import { useIsLoaded } from '../../state/school/store';
import { AfterBreak } from '../../draughts/pupil/AfterBreak';

function Practice({ set, page }: { set: LinkedSet; page: PracticePage }): JSX.Element {
  const t = useT();

  /** A pupil who came by a link has nowhere to go back to, and may have left by mistake. */
  function leave(): void {
    if (goHome()) return;
    const hash = practicePage.hashWith();
    navigate(makeHash('learn', { rules: set.entries[0]!.rules }));
    notify({
      topic: 'left',
      lasting: true,
      text: t('practice.left'),
      action: { label: t('practice.return'), run: () => navigate(hash) },
    });
  }

  return (
    <>
      <PupilBar title={set.isSingle ? t('result.try') : set.name} onLeave={leave} />
      <SetRun set={set} place={page} onMove={practicePage.step} />
    </>
  );
}

export default function PracticeScreen(): JSX.Element | undefined {
  const { page, problem } = usePage(practicePage);
  if (!useIsLoaded()) return undefined;
  return (
    <AfterBreak>
      <WithLinkedPositions source={page.source} problem={problem}>
        {(set) => <Practice set={set} page={page} />}
      </WithLinkedPositions>
    </AfterBreak>
  );
}
