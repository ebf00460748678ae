import type { TreeNode } from '../../../backtracking/tree/layout';
import type { Position } from '../../../core/board/position';
import { sharedLength } from '../../../core/board/square';
import { isLongest, ruleOn } from '../../../core/game/referee';
import type { Replay } from '../../../core/rules/replay';
import type { Summary } from '../../../core/solver/search';
import type { Moment } from '../../../core/tasks/walk';
import type { PositionView } from '../../../draughts/view/use-view';
import { describeHop } from '../../../draughts/view/words';
import { describeAnswer } from '../../../i18n/answers';

/** What can be told of a node before the routes are counted, from the one route that is proved best. */
export function isKnownBest(
  position: Position,
  summary: Summary | undefined,
  { path, state }: TreeNode,
): boolean {
  if (!summary?.proved || !summary.best || summary.counted) return false;
  return state === 'dead-end'
    ? isLongest(position, path, summary)
    : sharedLength(path, summary.best.path) === path.length;
}

function describeLeaf(
  { position, t }: PositionView,
  replay: Replay,
  summary: Summary | undefined,
): string {
  const count = replay.taken.length;
  if (!summary?.best) return t('tree.plainEnd', { count });
  if (isLongest(position, replay.path, summary))
    return t(summary.proved ? 'tree.bestEnd' : 'tree.bestSoFar', { count });
  const ruling = ruleOn(position, replay.path, summary);
  // Where its length is not what counts against it, the rule that does is named.
  if (ruling.kind !== 'breach' || ruling.breach === 'pieces' || count < summary.captures)
    return t('tree.deadEnd', { count });
  return t('tree.outranked', { count, reason: t(`verdict.${ruling.breach}`) });
}

function describeEndOfWalk({ t }: PositionView, summary: Summary | undefined): string {
  if (!summary) return t('tree.endUnknown');
  return t(summary.counted ? 'tree.end' : 'tree.endEarly', { answer: describeAnswer(t, summary) });
}

export function describeMoment(
  view: PositionView,
  { path, event }: Moment,
  replay: Replay | undefined,
  summary: Summary | undefined,
): string {
  const { t, write } = view;
  if (!replay) return describeEndOfWalk(view, summary);
  if (event === 'take-back' && path.length > 1)
    return t('tree.back', { square: write(path.at(-2)!) });
  if (path.length === 1) return t('tree.start', { square: write(path[0]!) });
  const hop = describeHop(view, { ...replay, liftsAtEnd: false }, path.length - 1);
  return replay.complete ? `${hop} ${describeLeaf(view, replay, summary)}` : hop;
}
