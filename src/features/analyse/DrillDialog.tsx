import { useMemo, useState, type JSX } from 'react';
import { COLOURS, type Colour } from '../../core/board/piece';
import { repertoireOf, type RepertoireLine } from '../../core/game/repertoire';
import { LONGEST_NOTE, LONGEST_TITLE, mainMoves, type Study } from '../../core/game/study';
import { isDoubted } from '../../core/judge/author';
import { squareWriter } from '../../core/notation/squares';
import { nameMove, makeLine } from '../../core/pdn/write';
import { MOST_POSITIONS } from '../../core/school/records';
import type { Entry } from '../../core/sets/entry';
import { packSet } from '../../core/sets/set-link';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { ShareSetDialog } from '../../draughts/sets/ShareSetDialog';
import { SolveLink } from '../../draughts/sets/SolveLink';
import { useDates, useT } from '../../i18n/language';
import type { Translate } from '../../i18n/translate';
import { SaveButton } from '../../saving/SaveButton';
import { Button } from '../../ui/controls/Button';
import { Dialog } from '../../ui/controls/Dialog';
import { Alert } from '../../ui/controls/messages';
import { Segments } from '../../ui/controls/Segments';
import { TextField } from '../../ui/controls/TextField';
import { WithMoves } from '../../ui/controls/WithMoves';
import { useNow } from '../../ui/use-now';
import styles from './analyse.module.css';

/** Its title names the branches, which gives none of the answers away. */
function entryOf(t: Translate, { position }: Study, { lead, forks, study }: RepertoireLine): Entry {
  const write = squareWriter(position);
  const moves = [...lead, ...mainMoves(study.moves)];
  const branches = forks.map((ply) => nameMove(position, moves, ply, write)).join(', ');
  const title = branches && t('drill.with', { moves: branches });
  const soFar = makeLine(position, lead, write).join(' ');
  return makeStudyEntry({
    ...study,
    title: title.length > LONGEST_TITLE ? `…${title.slice(1 - LONGEST_TITLE)}` : title,
    note: soFar && t('drill.after', { moves: soFar.slice(-LONGEST_NOTE / 2) }),
  });
}

export default function DrillDialog({
  study,
  side: usual,
  onClose,
}: {
  study: Study;
  side: Colour;
  onClose: () => void;
}): JSX.Element {
  const t = useT(study.position.rules);
  const [writeDate, now] = [useDates(), useNow()];
  const [side, setSide] = useState(usual);
  const [isSharing, setSharing] = useState(false);
  const [typed, setTyped] = useState('');
  const lines = useMemo(() => repertoireOf(study, side, isDoubted), [study, side]);
  const entries = useMemo(() => lines.map((line) => entryOf(t, study, line)), [t, study, lines]);
  // Its moves would name it better, but give an answer away.
  const usualName = study.title.slice(0, LONGEST_TITLE / 2) || writeDate(now);
  const name = t(`drill.name.${side}`, { title: typed.trim() || usualName });
  const set = useMemo(() => ({ name, entries }), [name, entries]);
  const { length: count } = set.entries;
  return (
    <Dialog title={t('drill.title')} onClose={onClose}>
      <p>{t('drill.about')}</p>
      <Segments
        label={t('drill.side')}
        options={COLOURS.map((colour) => [colour, t(`drill.for.${colour}`)])}
        value={side}
        onChange={setSide}
      />
      <TextField
        label={t('sets.name')}
        limit={LONGEST_TITLE / 2}
        placeholder={usualName}
        value={typed}
        onChange={setTyped}
      />
      <p role="status">{count > 0 ? t('drill.lines', { count }) : t('drill.none')}</p>
      {count > MOST_POSITIONS && <Alert>{t('drill.tooMany', { max: MOST_POSITIONS })}</Alert>}
      {count > 0 && count <= MOST_POSITIONS && (
        <>
          <ul className={styles.drillLines} tabIndex={0} aria-label={t('drill.title')}>
            {set.entries.map(({ title }, i) => (
              <li key={i}>
                <WithMoves>{title || t('drill.mainLine')}</WithMoves>
              </li>
            ))}
          </ul>
          <div className="row">
            <SolveLink set={set} query={{ set: packSet(set) }} />
            <Button onClick={() => setSharing(true)}>{t('drill.give')}</Button>
            <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={set.name} />
          </div>
        </>
      )}
      {isSharing && <ShareSetDialog set={set} onClose={() => setSharing(false)} />}
    </Dialog>
  );
}
