import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createStore, useStore } from 'zustand';
import type { Position, Route } from '../../core/board/position';
import { freshAttempt, isFinished } from '../../core/game/attempt';
import { positionAlong } from '../../core/game/line';
import { isPossible, legalAlong } from '../../core/game/referee';
import type { Study } from '../../core/game/study';
import type { Plan } from '../../core/judge/plan';
import {
  advance,
  FRESH_SESSION,
  type ScoreEvent,
  type Session,
  type SessionEvent,
} from '../../core/judge/session';
import { makePaths, makeSquares } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { exerciseKey } from '../../core/sets/exercise';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { noteGoals } from '../../state/storage/goalless';
import { useJob, type JobControls } from '../../workers/use-job';
import { displayOf } from '../view/goal-display';
import type { Tried } from './tried';

export interface Exercising {
  readonly study: Study;
  readonly plan: Plan | undefined;
  readonly session: Session;
  /** The position of the pupil's first move, and the one after the moves that were played. */
  readonly start: Position;
  readonly position: Position;
  /** The move that the hint points to, once it is known. */
  readonly hinted: { readonly move: Route | undefined } | undefined;
  /** The work that the pupil is waiting for. */
  readonly job: JobControls;
  readonly dispatch: (event: SessionEvent) => void;
}

interface Wiring {
  readonly tried: Tried;
  readonly onTried: (tried: Tried) => void;
  readonly onScore?: ((event: ScoreEvent) => void) | undefined;
}

const keyOf = ({ played, hand }: Tried): string => `${makePaths(played)}/${makeSquares(hand)}`;

/** Slips that come before the plan count only if the pupil turns out to have had that move to make. */
function useScoring(
  plan: Plan | undefined,
  onScore: Wiring['onScore'],
): (event: ScoreEvent) => void {
  const [early] = useState<ScoreEvent[]>([]);
  const flush = useEffectEvent(({ goal, opening }: Plan) => {
    for (const event of early.splice(0)) if (goal && opening.length === 0) onScore?.(event);
  });
  useEffect(() => plan && flush(plan), [plan]);
  return (event) => (plan ? onScore?.(event) : void early.push(event));
}

/** Runs the reducer, with the address for its moves and the worker for its judge. */
export function useSession(
  { rules, size, fen, moves, goal, tags }: Entry,
  { tried, onTried, onScore }: Wiring,
): Exercising {
  const entry = useMemo(
    () => ({ rules, size, fen, moves, goal, tags, title: '', note: '', draw: '' }),
    [rules, size, fen, moves, goal, tags],
  );
  const { study } = useMemo(() => parseStudyEntry(entry), [entry]);
  const planning = useJob('planFor', [entry]);
  const plan = planning.result;
  useEffect(() => plan && noteGoals([exerciseKey(entry)], [!!plan.goal]), [entry, plan]);

  const opening = plan?.opening.length ? plan.opening : FRESH_SESSION.opening;
  const isAsked = !plan || !!plan.goal;
  const start = useMemo(() => positionAlong(study.position, opening), [study, opening]);
  const played = useMemo(() => {
    const legal = isAsked ? legalAlong(start, tried.played) : [];
    return legal.slice(0, legal.length - (legal.length % 2));
  }, [start, tried.played, isAsked]);
  const position = useMemo(() => positionAlong(start, played), [start, played]);
  const hand = useMemo(() => {
    if (!isAsked) return FRESH_SESSION.hand;
    return isPossible(position, tried.hand) ? tried.hand : freshAttempt(position).path;
  }, [position, tried.hand, isAsked]);

  // A verdict is kept with the moves that it is about, since Back or a link may bring other moves.
  // Like the address, it is in a store, so that both change in one render.
  const [store] = useState(() => createStore(() => ({ session: FRESH_SESSION, key: '' })));
  const kept = useStore(store);
  const { charged, hasMoved } = kept.session;
  const said = kept.key === keyOf(tried) ? kept.session : { ...FRESH_SESSION, charged, hasMoved };
  const session = { ...said, opening, played, hand };

  const score = useScoring(plan, onScore);
  function dispatch(event: SessionEvent): void {
    const { session: next, scored } = advance(session, event);
    const reached = { played: next.played.map(({ path }) => path), hand: next.hand };
    store.setState({ session: next, key: keyOf(reached) });
    onTried(reached);
    if (scored) score(scored);
  }

  const awaitsJudge = plan?.goal && !session.judged && isFinished(position, { path: hand });
  const judging = useJob('judgeMove', awaitsJudge ? [entry, played, hand] : undefined);
  const hinting = useJob(
    'hintedMove',
    plan?.goal && session.hint > 1 ? [entry, played, hand] : undefined,
  );
  const isHintReady = !!plan?.goal && (session.hint === 1 || hinting.status === 'done');

  const report = useEffectEvent(dispatch);
  const [judgement, stays] = [judging.result, !!displayOf(plan?.goal).showsRoutes];
  useEffect(() => {
    if (judgement) report({ kind: 'judged', judgement, stays });
  }, [judgement, stays]);
  // A hint costs only once it is on screen.
  const shownHint = isHintReady ? session.hint : 0;
  useEffect(() => {
    if (shownHint > 0) report({ kind: 'hint-shown' });
  }, [shownHint]);

  return {
    study,
    plan,
    session,
    start,
    position,
    hinted: isHintReady ? { move: hinting.result } : undefined,
    job: plan ? judging : planning,
    dispatch: (event) =>
      event.kind !== 'ask-hint' || session.hint === shownHint ? dispatch(event) : undefined,
  };
}
