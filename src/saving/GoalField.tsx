import { useMemo, type JSX } from 'react';
import { RULE_SETS } from '../core/board/rule-sets';
import { allSquares, squareName } from '../core/board/square';
import { PLAIN_GOALS } from '../core/game/goal';
import { cutAtRest } from '../core/game/line';
import { wholeLine, type Plan } from '../core/judge/plan';
import { makeGoal, parseGoal } from '../core/notation/goal';
import { squareWriter } from '../core/notation/squares';
import { makeLine } from '../core/pdn/write';
import { numberedSquares, playingSquares } from '../core/rules/layout';
import { parseEntry, type Entry } from '../core/sets/entry';
import { useT } from '../i18n/language';
import { describeAccepted, describeRemark, describeSetting } from '../i18n/verification';
import { sentences } from '../i18n/sentences';
import { Select } from '../ui/controls/fields';
import { Alert, Working } from '../ui/controls/messages';
import { WithMoves } from '../ui/controls/WithMoves';
import { bringIntoView } from '../ui/controls/reveal';
import { useJob } from '../workers/use-job';
import styles from './GoalField.module.css';

const KINDS = ['', ...PLAIN_GOALS, 'reach'] as const;

const MOST_SHOWN = 15;

interface GoalFieldProps {
  /** With the goal that is chosen so far. */
  readonly entry: Entry;
  readonly onChange: (goal: string | undefined) => void;
}

/** Chooses an exercise's goal, and shows what a pupil will be asked under it. */
export function GoalField({ entry, onChange }: GoalFieldProps): JSX.Element {
  const { rules, size, fen, moves, goal, tags } = entry;
  const asked = useMemo(
    () => ({ rules, size, fen, moves, goal, tags, title: '', note: '', draw: '' }),
    [rules, size, fen, moves, goal, tags],
  );
  const { position } = useMemo(() => parseEntry(asked), [asked]);
  const t = useT(position.rules);
  const write = squareWriter(position);
  const stated = parseGoal(goal, position);
  const job = useJob('planFor', [asked]);
  const accepting = useJob('acceptedMoves', job.result?.goal ? [asked] : undefined);
  const unsound = useJob('unsoundIn', job.result && moves ? [asked] : undefined).result?.[0];
  const { anyColour } = RULE_SETS[position.rules];
  const squares =
    write !== squareName
      ? numberedSquares(position.rules, size)
      : anyColour
        ? allSquares(size)
        : playingSquares(position.rules, size);

  function choose(kind: (typeof KINDS)[number]): void {
    onChange(
      kind === ''
        ? undefined
        : makeGoal(kind === 'reach' ? { kind, square: squares[0]! } : { kind }),
    );
  }

  function describePlan(plan: Plan): string {
    const isUnmet = stated && stated.kind !== plan.goal?.kind;
    if (!plan.goal) return sentences(isUnmet && t('goal.unmet'), t('verify.no-goal'));
    const whole = wholeLine(plan);
    const shown = cutAtRest(whole, MOST_SHOWN);
    const line =
      makeLine(position, shown, write).join(' ') + (shown.length < whole.length ? ' …' : '.');
    return [
      isUnmet && t('goal.unmet'),
      describeSetting(t, plan, write),
      plan.goal.kind !== 'most' && t('goal.solution', { line }),
      accepting.result
        ? describeAccepted(t, accepting.result, write)
        : accepting.status === 'running' && t('verify.looking'),
    ]
      .filter(Boolean)
      .join('\n');
  }

  return (
    <>
      <div className={stated?.kind === 'reach' ? 'pair' : undefined}>
        <Select
          labelled
          label={t('goal.label')}
          value={stated?.kind ?? ''}
          options={KINDS.map((kind) => [kind, t(`goal.${kind || 'auto'}`)])}
          onChange={choose}
        />
        {stated?.kind === 'reach' && (
          <Select
            labelled
            label={t('goal.square')}
            value={stated.square}
            options={squares.map((square) => [square, write(square)])}
            onChange={(square) => onChange(makeGoal({ kind: 'reach', square }))}
          />
        )}
      </div>
      {unsound && (
        <div ref={bringIntoView} className={styles.unsound}>
          <Alert>
            {describeRemark(t, unsound, position, write)} {job.result?.goal && t('goal.replaced')}
          </Alert>
        </div>
      )}
      <p className={`note ${styles.goalNote}`} aria-live="polite">
        <WithMoves>
          {job.result
            ? describePlan(job.result)
            : t(job.status === 'failed' ? 'job.failed' : 'finding.looking')}
        </WithMoves>
      </p>
      {accepting.status === 'stopped' && <Working job={accepting} />}
    </>
  );
}
