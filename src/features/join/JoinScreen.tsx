import { useEffect, useEffectEvent, useMemo, useState, type JSX } from 'react';
import { LONGEST_NAME, tidyName, namesTogether } from '../../core/school/names';
import { MOST_PUPILS } from '../../core/school/records';
import { CODE_LENGTH, isCode, tidyCode } from '../../core/live/codes';
import { LIVE_LIMITS } from '../../core/live/envelopes';
import type { View } from '../../core/live/messages';
import { makeHash } from '../../core/notation/link';
import { NameBoard } from '../../draughts/pupil/NameBoard';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { navigate, useAddress } from '../../state/routing/address';
import { Board } from '../../ui/board/Board';
import { sceneOf } from '../../ui/board/travel';
import { Button } from '../../ui/controls/Button';
import { Form } from '../../ui/controls/Form';
import { Icon, type IconName } from '../../ui/controls/Icon';
import { Alert } from '../../ui/controls/messages';
import { TextField } from '../../ui/controls/TextField';
import { Confirm } from '../../ui/controls/Confirm';
import { Stage, Workbench } from '../../ui/layout/Workbench';
import { useReadAloud } from '../../ui/speech';
import pages from '../../ui/layout/pages.module.css';
import { isFinal, say, usePresence } from './room';
import { Playing } from './Playing';
import { enter, leaveSeat, seatNow, takeSeat, useLastSeat, useSeat, type Seat } from './seat';
import { Trying } from './Trying';
import { endLessonPasses } from '../../state/sync/pupils';
import styles from './join.module.css';

function Notice({
  icon,
  action,
  children,
}: {
  icon?: IconName;
  action?: JSX.Element;
  children: string;
}): JSX.Element {
  useReadAloud(children);
  return (
    <div className={styles.notice}>
      {icon && <Icon name={icon} />}
      <p role="status" className="headline">
        {children}
      </p>
      {action}
    </div>
  );
}

function CodeForm({ typed, trouble }: { typed: string; trouble?: string }): JSX.Element {
  const t = useT();
  const [text, setText] = useState(typed);
  const [isWrong, setWrong] = useState(typed !== '' && !trouble);
  function submit(): void {
    setWrong(!isCode(tidyCode(text)));
    if (isCode(tidyCode(text))) navigate(makeHash('join', { room: tidyCode(text) }));
  }
  return (
    <Form className={`card stack ${styles.form}`} onSubmit={submit}>
      <TextField label={t('join.code')} value={text} limit={40} onChange={setText} />
      {isWrong && <Alert>{t('join.badCode', { count: CODE_LENGTH })}</Alert>}
      {trouble && tidyCode(text) === typed && <Alert>{trouble}</Alert>}
      <Button main primary type="submit">
        {t('action.next')}
      </Button>
    </Form>
  );
}

function NameForm(): JSX.Element {
  const t = useT();
  const [name, setName] = useState('');
  function submit(): void {
    usePresence.setState({ refusal: undefined });
    if (tidyName(name)) say({ type: 'name', name: tidyName(name) });
  }
  return (
    <Form className={`card stack ${styles.form}`} onSubmit={submit}>
      <TextField label={t('worksheet.name')} value={name} limit={LONGEST_NAME} onChange={setName} />
      <Button main primary type="submit">
        {t('join.join')}
      </Button>
    </Form>
  );
}

/** The way back to the seat that this device had, which a locked room allows too. */
function GoOn({ seat }: { seat: Seat }): JSX.Element | undefined {
  const t = useT();
  const { seat: last, pupils } = useLastSeat();
  if (last?.room !== seat.room || last.secret === seat.secret) return undefined;
  const listed = seat.view?.kind === 'choose' ? seat.view.roster?.pupils : undefined;
  const own =
    last.view?.kind === 'seated'
      ? last.view.roster.pupils
      : listed?.filter(({ id }) => pupils.includes(id));
  const name = own && namesTogether(own.map(({ label }) => label));
  return (
    <Button main onClick={() => takeSeat(last)}>
      <span className="one-line">{name ? t('join.goOnAs', { name }) : t('action.continue')}</span>
    </Button>
  );
}

function Choosing({
  seat,
  view: { roster, taken },
}: {
  seat: Seat;
  view: Extract<View, { kind: 'choose' }>;
}): JSX.Element {
  const t = useT();
  const { refusal, status } = usePresence();
  return (
    <div className={`${pages.entryPage} ${pages.isNarrow}`}>
      <GoOn seat={seat} />
      {roster ? (
        <NameBoard
          roster={roster}
          taken={taken}
          onChoose={(pupils) => say({ type: 'claim', pupils: pupils.map(({ id }) => id) })}
        />
      ) : (
        <NameForm />
      )}
      {status === 'up' ? (
        refusal && <Alert>{t(`join.refused.${refusal}`, { max: MOST_PUPILS })}</Alert>
      ) : (
        <Alert>{t(`join.${status}`)}</Alert>
      )}
    </div>
  );
}

function Following({ of }: { of: string }): JSX.Element {
  const t = useT();
  const board = usePresence((own) => (own.board?.of === of ? own.board : undefined));
  const scene = useMemo(() => board && sceneOf(board.picture), [board]);
  if (!board || !scene)
    return <Notice icon={of ? 'eye' : 'check'}>{t(of ? 'join.watch' : 'join.in')}</Notice>;
  return (
    <Workbench layout="pupil" notice={<p className="muted">{t('join.following')}</p>}>
      <Stage
        board={<Board t={t} scene={scene} />}
        caption={<span className="user-text">{board.caption || t('join.watch')}</span>}
      />
    </Workbench>
  );
}

function Room({ seat, onLeave }: { seat: Seat; onLeave: () => void }): JSX.Element | undefined {
  const t = useT();
  const closing = usePresence((connection) => connection.closing);
  const { view } = seat;
  if ((closing === 'no-room' || closing === 'guessing') && !view)
    return <CodeForm key={seat.room} typed={seat.room} trouble={t(`closing.${closing}`)} />;
  if (closing && (isFinal(closing) || view?.kind !== 'seated'))
    return (
      <Notice
        action={
          isFinal(closing) ? (
            <Button main primary onClick={onLeave}>
              {t('learn.toMap')}
            </Button>
          ) : undefined
        }
      >
        {t(`closing.${closing}`, { ...LIVE_LIMITS, kilobytes: LIVE_LIMITS.pupilBytes / 1024 })}
      </Notice>
    );
  if (!view) return <Notice>{t('join.connecting')}</Notice>;
  if (view.kind === 'locked')
    return <Notice action={<GoOn seat={seat} />}>{t('join.locked')}</Notice>;
  if (view.kind === 'choose') return <Choosing seat={seat} view={view} />;
  const { activity } = view;
  switch (activity.kind) {
    case 'paused':
      return <Notice icon="eye">{t('join.paused')}</Notice>;
    case 'follow':
      return <Following of={activity.of} />;
    case 'try':
      return (
        <Trying
          key={activity.id}
          {...activity}
          answer={seat.answer?.id === activity.id ? seat.answer.path : undefined}
        />
      );
    case 'play':
      return <Playing key={activity.game.id} {...activity} pending={seat.move} />;
    case 'work':
      return undefined;
  }
}

export default function JoinScreen(): JSX.Element {
  const t = useT();
  const typed = useAddress(({ params }) => params.get('room') ?? '');
  const { seat } = useSeat();
  const isOver = usePresence(({ closing }) => isFinal(closing));
  const [isLeaving, setLeaving] = useState(false);
  const code = tidyCode(typed);
  const onArrive = useEffectEvent(() => isCode(code) && seatNow()?.room !== code && enter(code));
  useEffect(() => void onArrive(), [code]);
  const isIn = seat?.view?.kind === 'seated' && !isOver;

  function leave(): void {
    navigate(makeHash(seat && !seat.view && !isOver ? 'join' : 'learn'));
    leaveSeat(isOver);
    endLessonPasses();
    setLeaving(false);
  }
  return (
    <>
      <PupilBar
        title={t('screen.live')}
        isShared={!isIn}
        onLeave={() => (isIn ? setLeaving(true) : leave())}
      />
      {seat && (isCode(code) || !isOver) ? (
        <Room seat={seat} onLeave={leave} />
      ) : (
        !isCode(code) && <CodeForm typed={typed} />
      )}
      {isLeaving && (
        <Confirm title={t('join.leaveAsk')} onYes={leave} onClose={() => setLeaving(false)} />
      )}
    </>
  );
}
