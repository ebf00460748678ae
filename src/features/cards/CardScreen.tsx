import { useEffect, useEffectEvent, useMemo, type JSX } from 'react';
import { tidyCode } from '../../core/live/codes';
import { makeHash } from '../../core/notation/link';
import { catching } from '../../core/problem';
import { holderIn, type Cardholder } from '../../core/school/card';
import { AskForCard } from '../../draughts/pupil/AskForCard';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { useHasRelay, useHasTeachers } from '../../state/routing/links';
import { changePupil } from '../../state/school/work';
import { hasUsedServer, teacherOfTab } from '../../state/sync/account';
import { showCard } from '../../state/sync/cards';
import { useRequest } from '../../state/sync/use-request';
import { LinkButton } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { workersNow } from '../../state/school/device';
import pages from '../../ui/layout/pages.module.css';

/** The card's address leaves the tab's history, so that Back does not show it again. */
const goHome = (holder?: Cardholder): void =>
  navigate(makeHash('learn', { rules: holder?.rules }), 'replace');

/** A card's QR code leads here. Without one, it asks for the card's code. */
export default function CardScreen(): JSX.Element {
  const t = useT();
  const params = useAddress((address) => address.params);
  const [hasRelay, hasTeachers] = [useHasRelay(), useHasTeachers()];
  const { value: printed, problem } = useMemo(() => catching(() => holderIn(params)), [params]);
  const code = tidyCode(params.get('code') ?? '');
  const { send, reason } = useRequest();
  const isScanned = !!(code || printed);
  const open = useEffectEvent(() => {
    // A teacher's tab is about to load again as a pupil's.
    if (!isScanned || teacherOfTab) return;
    // Whatever becomes of this card, the one before it has left.
    if (!workersNow().some(({ id }) => id === printed?.id)) changePupil('');
    send(() => showCard(code, printed).then(goHome));
  });
  useEffect(() => open(), [params]);
  const trouble = (
    <>
      <ProblemAlert problem={problem} />
      <DenialAlert reason={reason} />
    </>
  );
  return (
    <>
      <PupilBar title={t('who.title')} isShared onLeave={() => goHome()} />
      {isScanned && !reason ? (
        <p role="status" className="empty headline">
          {t('card.opening')}
        </p>
      ) : hasTeachers || code || hasUsedServer() ? (
        <AskForCard onDone={goHome}>{trouble}</AskForCard>
      ) : (
        hasRelay !== undefined && (
          <section className={`card stack ${pages.door}`}>
            {trouble}
            <p className="headline">{t('card.scan')}</p>
            <LinkButton href={makeHash('learn')}>{t('card.none')}</LinkButton>
          </section>
        )
      )}
    </>
  );
}
