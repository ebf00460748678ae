import { useMemo, type JSX } from 'react';
import { unpackRoster } from '../../core/school/roster';
import { makeHash } from '../../core/notation/link';
import { catching } from '../../core/problem';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { changePupil, seatPupils } from '../../state/school/work';
import { Button } from '../../ui/controls/Button';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { useReadAloud } from '../../ui/speech';
import pages from '../../ui/layout/pages.module.css';
import { NameBoard } from './NameBoard';
import { PupilBar } from './PupilBar';

/** A link that was given to a class asks who opens it. Then it goes on without its list, so a reload does not ask again. */
export default function WhoIsHere(): JSX.Element {
  const t = useT();
  const { screen, params } = useAddress();
  const { value: roster, problem } = useMemo(
    () => catching(() => unpackRoster(params.get('for') ?? '')),
    [params],
  );
  const goOn = (): void =>
    navigate(makeHash(screen, { ...Object.fromEntries(params), for: undefined }), 'replace');
  useReadAloud(t('who.title'));
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow}`}>
      <PupilBar title={t('who.title')} isShared onLeave={() => navigate(makeHash('learn'))} />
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
