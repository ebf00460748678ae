import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { createStore, useStore } from 'zustand';
import type { Position, Route } from '../../core/board/position';
import { freshAttempt, isFinished } from '../../core/game/attempt';
import { positionAlong } from '../../core/game/line';
import { isPossible, legalAlong } from '../../core/game/referee';
import type { Study } from '../../core/game/study';
import {
  advance,
  FRESH_SESSION,
  type Footing,
  type ScoreEvent,
  type Session,
  type SessionEvent,
} from '../../core/judge/session';
import { makePaths, makeSquares } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { parseStudyEntry } from '../../core/sets/study-entry';
import type { Brief } from '../../workers/exercise-jobs';
import { useJob } from '../../workers/use-job';
import type { Tried } from '../tried';

export interface Exercising {
  readonly study: Study;
  readonly session: Session;
  /** After the moves that were played. */
  readonly position: Position;
  readonly brief: Brief | undefined;
  /** The move that the hint points to, once it is known. */
  readonly hinted: { readonly move: Route | undefined } | undefined;
  readonly hasFailed: boolean;
  readonly dispatch: (event: SessionEvent) => void;
}

interface Wiring {
  readonly tried: Tried;
  readonly onTried: (tried: Tried) => void;
  readonly onScore?: ((event: ScoreEvent) => void) | undefined;
}

/** Runs the reducer, with the address for its moves and the worker for its judge. */
export function useSession(
  { rules, size, fen, moves, goal }: Entry,
  { tried, onTried, onScore }: Wiring,
): Exercising {
  const entry = useMemo(
    () => ({ rules, size, fen, moves, goal, title: '', note: '', draw: '' }),
    [rules, size, fen, moves, goal],
  );
  const { study } = useMemo(() => parseStudyEntry(entry), [entry]);
  const footing = useMemo((): Footing => {
    const legal = legalAlong(study.position, tried.played);
    const played = legal.slice(0, legal.length - (legal.length % 2));
    const now = positionAlong(study.position, played);
    return { played, hand: isPossible(now, tried.hand) ? tried.hand : freshAttempt(now).path };
  }, [study, tried.played, tried.hand]);
  const position = useMemo(
    () => positionAlong(study.position, footing.played),
    [study, footing.played],
  );

  // What was said holds for the moves that it was said of, and Back or a link may bring others.
  // It is a store like the address, so that both change in one render.
  const [store] = useState(() => createStore(() => ({ session: FRESH_SESSION, key: '' })));
  const [kept, keep] = [useStore(store), store.setState];
  const keyOf = ({ played, hand }: Tried): string => `${makePaths(played)}/${makeSquares(hand)}`;
  const { charged, hasMoved } = kept.session;
  const session = {
    ...(kept.key === keyOf(tried) ? kept.session : { ...FRESH_SESSION, charged, hasMoved }),
    ...footing,
  };

  function dispatch(event: SessionEvent): void {
    const { session: next, scored } = advance(session, event);
    const reached = { played: next.played.map(({ path }) => path), hand: next.hand };
    keep({ session: next, key: keyOf(reached) });
    onTried(reached);
    if (scored) onScore?.(scored);
  }

  const briefing = useJob('brief', [entry, 0]);
  const awaitsRuling = !session.ruling && isFinished(position, { path: footing.hand });
  const deciding = useJob('decideMove', awaitsRuling ? [entry, footing] : undefined);
  const hinting = useJob('hintedMove', session.hint > 1 ? [entry, footing] : undefined);
  const brief = briefing.result;
  const isHintReady = !!brief && (session.hint === 1 || hinting.status === 'done');

  const report = useEffectEvent(dispatch);
  const decision = brief && deciding.result;
  useEffect(() => {
    if (decision) report({ kind: 'ruled', decision });
  }, [decision]);
  // A hint costs only once it is on screen.
  const shownHint = isHintReady ? session.hint : 0;
  useEffect(() => {
    if (shownHint > 0) report({ kind: 'hint-shown' });
  }, [shownHint]);

  return {
    study,
    session,
    position,
    brief,
    hinted: isHintReady ? { move: hinting.result } : undefined,
    hasFailed: [briefing, deciding].some(({ status }) => status === 'failed'),
    dispatch: (event) =>
      event.kind !== 'ask-hint' || session.hint === shownHint ? dispatch(event) : undefined,
  };
}
