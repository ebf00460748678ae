import { useMemo, type JSX } from 'react';
import { RULE_SETS } from '../core/board/rule-sets';
import { allSquares, squareName } from '../core/board/square';
import { makeGoal, parseGoal } from '../core/notation/goal';
import { squareWriter } from '../core/notation/squares';
import { makeLine } from '../core/pdn/write';
import { numberedSquares, playingSquares } from '../core/rules/layout';
import { parseEntry, type Entry } from '../core/sets/entry';
import { useT } from '../i18n/language';
import { describeAsk } from '../i18n/tasks';
import { Select } from '../ui/controls/fields';
import type { Brief } from '../workers/exercise-jobs';
import { useJob } from '../workers/use-job';

const KINDS = ['', 'most', 'gain', 'win', 'safe', 'crown', 'reach', 'line'] as const;

const MOST_SHOWN = 15;

interface GoalFieldProps {
  /** With the goal that is chosen so far. */
  readonly entry: Entry;
  readonly onChange: (goal: string | undefined) => void;
}

/** Chooses an exercise's goal, and shows what a pupil will be asked under it. */
export function GoalField({ entry, onChange }: GoalFieldProps): JSX.Element {
  const { rules, size, fen, moves, goal } = entry;
  const asked = useMemo(
    () => ({ rules, size, fen, moves, goal, title: '', note: '', draw: '' }),
    [rules, size, fen, moves, goal],
  );
  const { position } = useMemo(() => parseEntry(asked), [asked]);
  const t = useT(position.rules);
  const write = squareWriter(position);
  const stated = parseGoal(goal, position);
  const job = useJob('brief', [asked, 0]);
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

  function describePlan({ plan, ask }: Brief): string {
    const solution =
      makeLine(position, plan.line.slice(0, MOST_SHOWN), write).join(' ') +
      (plan.line.length > MOST_SHOWN ? ' …' : '');
    return [
      plan.isStated && !plan.isMet ? t('goal.unmet') : ask.kind === 'any' && t('goal.nothing'),
      t('goal.asked', { task: describeAsk(t, ask, write) }),
      solution && t('goal.solution', { line: solution }),
    ]
      .filter(Boolean)
      .join(' ');
  }

  return (
    <>
      <div className="pair">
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
      <p className="note goal-note" aria-live="polite">
        {job.result
          ? describePlan(job.result)
          : t(job.status === 'failed' ? 'job.failed' : 'finding.looking')}
      </p>
    </>
  );
}
