import { useMemo, useState, type JSX } from 'react';
import { diagramQuery, makeHash } from '../../core/notation/link';
import { seededRandom } from '../../core/tasks/random';
import { parseEntry } from '../../core/sets/entry';
import { Exercise } from '../../draughts/exercise/Exercise';
import { RuleCard } from '../../draughts/RuleCard';
import { useFlip } from '../../draughts/use-flip';
import { WithLinkedSet } from '../../draughts/WithLinkedSet';
import { useT } from '../../i18n/language';
import SaveDialog from '../../sharing/SaveDialog';
import { navigate } from '../../state/address';
import { keepScore, useProgress, type Score } from '../../state/progress';
import type { LinkedSet } from '../../state/use-linked-set';
import { Button } from '../../ui/controls/Button';
import { useScrollToTop } from '../../ui/controls/reveal';
import { Workbench } from '../../ui/layout/Workbench';
import { ScoreSheet } from './ScoreSheet';

const NO_SCORES: Readonly<Record<string, Score>> = {};

/** The same positions share their progress, whether they came by link or from the shelf. */
const fingerprintOf = ({ entries }: LinkedSet): string =>
  seededRandom(entries.map(({ rules, size, fen }) => rules + size + fen).join())()
    .toString(36)
    .slice(2);

function Practice({ set, params }: { set: LinkedSet; params: URLSearchParams }): JSX.Element {
  const t = useT();
  const { name, entries, isSingle } = set;
  const fingerprint = useMemo(() => fingerprintOf(set), [set]);
  const scores = useProgress((progress) => progress.sets[fingerprint] ?? NO_SCORES);
  const [flipped, flip] = useFlip(params);
  const [isSaving, setSaving] = useState(false);

  // Without a number in the address, a pupil goes on where they left off.
  const [firstOpen] = useState(() => entries.findIndex((_, i) => !scores[i]?.solved));
  const asked = Number(params.get('at') ?? NaN) - 1;
  const index = isSingle ? 0 : Number.isInteger(asked) ? asked : firstOpen;
  const entry = entries[index];
  const diagram = useMemo(() => entry && parseEntry(entry), [entry]);
  const goTo = (target: number): void =>
    navigate(makeHash('practice', { ...Object.fromEntries(params), at: target + 1 }), 'replace');
  useScrollToTop(index);
  if (!diagram)
    return <ScoreSheet set={set} fingerprint={fingerprint} scores={scores} onOpen={goTo} />;

  const { position, title, note, shapes } = diagram;
  const toBoard = (): void =>
    navigate(makeHash('captures', { ...diagramQuery(diagram), route: 1 }));
  const isLast = index === entries.length - 1;
  const next = isSingle
    ? { label: t('action.toBoard'), go: toBoard }
    : { label: t(isLast ? 'practice.finish' : 'action.next'), go: () => goTo(index + 1) };
  const heading = (
    <section className="card stack">
      <h2 className="user-text">{isSingle ? t('result.try') : name}</h2>
      <p className="user-text" hidden={isSingle && !title && !note}>
        <strong>
          {[
            !isSingle && t('practice.position', { number: index + 1, total: entries.length }),
            title,
          ]
            .filter(Boolean)
            .join(' · ')}
        </strong>{' '}
        {note}
      </p>
    </section>
  );

  return (
    <Workbench notice={heading}>
      <Exercise
        key={`${fingerprint} ${index}`}
        position={position}
        flipped={flipped}
        shapes={shapes}
        score={isSingle ? undefined : scores[index]}
        onScore={(score) => isSingle || keepScore(fingerprint, index, score)}
        next={next}
      />
      <section className="card stack">
        <p className="muted">{t('setup.rulesAre', { rules: t(`rules.${position.rules}`) })}</p>
        <RuleCard rules={position.rules} />
        <div className="row">
          {isSingle ? (
            <Button onClick={toBoard}>{t('result.show')}</Button>
          ) : (
            <>
              <Button inactive={index === 0} onClick={() => goTo(index - 1)}>
                {t('action.previous')}
              </Button>
              <Button onClick={() => goTo(index + 1)}>{t('practice.skip')}</Button>
              <Button onClick={() => goTo(entries.length)}>{t('practice.summary')}</Button>
            </>
          )}
          <Button onClick={flip}>{t('tool.flip')}</Button>
          {!isSingle && !set.saved && (
            <Button onClick={() => setSaving(true)}>{t('puzzles.save')}</Button>
          )}
        </div>
      </section>
      {isSaving && <SaveDialog entries={entries} name={name} onClose={() => setSaving(false)} />}
    </Workbench>
  );
}

export default function PracticeScreen({ params }: { params: URLSearchParams }): JSX.Element {
  return (
    <WithLinkedSet params={params}>
      {(set) => <Practice key={params.get('set') ?? params.get('id')} set={set} params={params} />}
    </WithLinkedSet>
  );
}
