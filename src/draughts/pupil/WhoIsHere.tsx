import { useEffectEvent, useLayoutEffect, useMemo, type JSX } from 'react';
import { unpackRoster } from '../../core/school/roster';
import { makeHash } from '../../core/notation/link';
import { catching } from '../../core/problem';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import {
  changePupil,
  followRoster,
  seatPupils,
  useHasPass,
  useWorkers,
} from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { useReadAloud } from '../../ui/speech';
import pages from '../../ui/layout/pages.module.css';
import { NameBoard } from './NameBoard';
import { PupilBar } from './PupilBar';
import { classIdIn } from '../../core/school/school';
import { teacherOfTab } from '../../state/sync/account';
import { AfterBreak } from './AfterBreak';
import { AskForCard } from './AskForCard';
import { noteClassSolved, useDevice } from '../../state/school/device';

/** A link that was given to a class asks who opens it, unless their card is there. Then it goes on without its list, so a reload does not ask again. */
function Asking(): JSX.Element {
  const t = useT();
  const { screen, params } = useAddress();
  const { value: roster, problem } = useMemo(
    () => catching(() => unpackRoster(params.get('for') ?? '')),
    [params],
  );
  function goOn(): void {
    const [count, known] = [Number(params.get('solved') ?? NaN), useDevice.getState().classSolved];
    // An older link knows less.
    if (
      roster &&
      Number.isSafeInteger(count) &&
      count >= (known.of === roster.classId ? known.count : 0)
    )
      noteClassSolved(roster.classId, count);
    navigate(
      makeHash(screen, { ...Object.fromEntries(params), for: undefined, solved: undefined }),
      'replace',
    );
  }
  const hasPass = useHasPass();
  const isKnown = useWorkers().every(({ id, picture }) =>
    roster?.pupils.length === 0
      ? hasPass && classIdIn(id) === roster.classId
      : picture !== undefined && roster?.pupils.some((pupil) => pupil.id === id),
  );
  const goOnAsKnown = useEffectEvent(() => {
    if (roster) followRoster(roster);
    goOn();
  });
  useLayoutEffect(() => (isKnown && !teacherOfTab ? goOnAsKnown() : undefined), [isKnown]);
  useReadAloud(t('who.title'));
  const bar = (
    <PupilBar title={t('who.title')} isShared onLeave={() => navigate(makeHash('learn'))} />
  );
  // The link of a class that a server keeps lists nobody.
  if (roster?.pupils.length === 0) return <AskForCard onDone={goOn}>{bar}</AskForCard>;
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow}`}>
      {bar}
      <ProblemAlert problem={problem} />
      {roster && (
        <NameBoard
          roster={roster}
          onChoose={(pupils) => {
            seatPupils(roster, pupils);
            goOn();
          }}
        />
      )}
      <div className="row">
        <Button
          onClick={() => {
            changePupil('');
            goOn();
          }}
        >
          {t('who.notListed')}
        </Button>
      </div>
    </div>
  );
}

/** The link is for whoever has just opened it, even if the last child's card is still there. */
export default function WhoIsHere(): JSX.Element {
  return (
    <AfterBreak onOther={() => changePupil('')}>
      <Asking />
    </AfterBreak>
  );
}
