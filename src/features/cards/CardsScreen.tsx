import { useState, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { hashOfCard, holderOf, inGroups, shortName } from '../../core/school/card';
import type { Pupil, SchoolClass } from '../../core/school/records';
import { PupilPicture } from '../../draughts/pupil/PupilPicture';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { QrCode } from '../../sharing/QrCode';
import { notify } from '../../state/messages/notices';
import { useAddress } from '../../state/routing/address';
import { useFreshLinks, useLinks } from '../../state/routing/links';
import { useClass, usePupils } from '../../state/school/classes';
import { useIsLoaded } from '../../state/school/store';
import { teacherOfTab } from '../../state/sync/account';
import { useRequest } from '../../state/sync/use-request';
import { Button, LinkButton } from '../../ui/controls/Button';
import { DenialAlert } from '../../ui/controls/DenialAlert';
import { WithMoves } from '../../ui/controls/WithMoves';
import { Select } from '../../ui/controls/fields';
import { Alert } from '../../ui/controls/messages';
import { Confirm } from '../../ui/controls/Confirm';
import pages from '../../ui/layout/pages.module.css';
import { useCodes } from './use-codes';
import { SyncStatus } from '../../saving/server/SyncStatus';
import styles from './cards.module.css';

interface CardProps {
  readonly own: SchoolClass;
  readonly pupil: Pupil;
  readonly code: string | undefined;
}

function Card({ own, pupil, code }: CardProps): JSX.Element {
  const t = useT();
  const [{ linkTo }, classmates] = [useLinks(), usePupils(own.id)];
  const link = linkTo(hashOfCard(holderOf(own, pupil, classmates), code));
  const name = shortName(own, pupil, classmates);
  return (
    <article className={styles.card} aria-label={pupil.name}>
      <div className={styles.holder}>
        <span>
          <PupilPicture number={pupil.number} /> {pupil.number}
        </span>
        <strong className="user-text" data-long={name.length > 12 || undefined}>
          {name}
        </strong>
        <small className="user-text">{own.name}</small>
      </div>
      <a href={link} target="_blank" rel="noreferrer">
        <QrCode link={link} />
      </a>
      {code && (
        <p className={styles.typed}>
          <code>{inGroups(code)}</code>
          <small className="user-text">
            {t('cards.typeAt', { address: linkTo(makeHash('card')).replace(/^http:\/\//, '') })}
          </small>
        </p>
      )}
    </article>
  );
}

interface ReplaceProps {
  /** Without one, it is the whole class. */
  readonly pupil: Pupil | undefined;
  readonly replace: () => Promise<void>;
  readonly onClose: () => void;
}

function ReplaceDialog({ pupil, replace, onClose }: ReplaceProps): JSX.Element {
  const t = useT();
  const { send, reason } = useRequest();
  async function confirm(): Promise<void> {
    await replace();
    notify({ text: pupil ? t('cards.replaced', pupil) : t('cards.allReplaced') });
    onClose();
  }
  return (
    <Confirm
      title={pupil ? t('cards.replaceOf', pupil) : t('cards.replaceAll')}
      yes={t('cards.replace')}
      onYes={() => send(confirm)}
      onClose={onClose}
    >
      <p>{t('cards.replaceAbout')}</p>
      <DenialAlert reason={reason} />
    </Confirm>
  );
}

function Cards({ own }: { own: SchoolClass }): JSX.Element {
  const t = useT();
  const pupils = usePupils(own.id).toSorted(useNameOrder());
  const { isReachable } = useFreshLinks();
  const { codes, known = '', reason, replace } = useCodes(own.id);
  const [only, choose] = useState('');
  const [lost, setLost] = useState<readonly Pupil[]>();
  const shown = pupils.filter(
    ({ id }) => (!only || id === only) && (!teacherOfTab || known.split(',').includes(id)),
  );
  const isWaiting = shown.length < (only ? 1 : pupils.length) && !reason;
  return (
    <div className={`${pages.entryPage} ${styles.cards}`}>
      <style>{'@page { margin: 10mm }'}</style>
      <div className="stack" data-unprinted>
        <div className={pages.entryHead}>
          <h2 className="headline user-text">{t('cards.of', own)}</h2>
          <LinkButton href={makeHash('class', { class: own.id })}>{t('class.back')}</LinkButton>
          <Select
            label={t('cards.which')}
            value={only}
            options={[['', t('cards.all')], ...pupils.map(({ id, name }) => [id, name] as const)]}
            onChange={choose}
          />
          <Button primary inactive={shown.length === 0 || isWaiting} onClick={() => print()}>
            {t('cards.print')}
          </Button>
        </div>
        <p className="muted">{t(teacherOfTab ? 'cards.about' : 'cards.aboutAlone')}</p>
        {!isReachable && (
          <p className="note">
            <WithMoves>{t('cards.local')}</WithMoves>
          </p>
        )}
        <DenialAlert reason={reason} />
        {isWaiting && <SyncStatus />}
        {pupils.length === 0 && <p className="empty">{t('cards.nobody')}</p>}
      </div>
      <ul>
        {shown.map((pupil) => (
          <li key={pupil.id} data-unprinted={(codes && !codes[pupil.id]) || undefined}>
            {codes && !codes[pupil.id] ? (
              <p className="note">{t('cards.unshown', pupil)}</p>
            ) : (
              <Card own={own} pupil={pupil} code={codes?.[pupil.id]} />
            )}
            {codes && (
              <div className="spread" data-unprinted>
                <span className="muted one-line">{pupil.name}</span>
                <Button aria-label={t('cards.replaceOf', pupil)} onClick={() => setLost([pupil])}>
                  {t('cards.replace')}
                </Button>
              </div>
            )}
          </li>
        ))}
      </ul>
      {codes && pupils.length > 1 && (
        <div className="row" data-unprinted>
          <Button onClick={() => setLost(pupils)}>{t('cards.replaceAll')}</Button>
        </div>
      )}
      {lost && (
        <ReplaceDialog
          pupil={lost.length === 1 ? lost[0] : undefined}
          replace={() => replace(lost.map(({ id }) => id))}
          onClose={() => setLost(undefined)}
        />
      )}
    </div>
  );
}

/** A class's cards, to print and cut out. */
export default function CardsScreen(): JSX.Element | false {
  const t = useT();
  const own = useClass(useAddress(({ params }) => params.get('class') ?? undefined));
  const isLoaded = useIsLoaded();
  if (own) return <Cards key={own.id} own={own} />;
  return (
    isLoaded && (
      <div className="empty stack">
        <Alert>{t('class.gone')}</Alert>
        <LinkButton primary href={makeHash('class')}>
          {t('screen.class')}
        </LinkButton>
      </div>
    )
  );
}
