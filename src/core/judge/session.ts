import type { Square } from '../board/square';
import {
  hintStep,
  isHint,
  tryStep,
  unsettledStep,
  type TryOutcome,
  type Step,
} from '../school/steps';
import type { Attempt } from '../game/attempt';
import type { Move } from '../rules/moves';
import type { Judgement } from './judge';

/** A pupil's way through one exercise, as a pure reducer. The screens only show it. */

export interface Session {
  /** The other side's move before the pupil's first, if there is one. */
  readonly opening: readonly Move[];
  /** The moves that were accepted, with the replies to them. */
  readonly played: readonly Move[];
  /** The move being made. Once finished, it stays here while it is judged, and for good if it solves. */
  readonly hand: readonly Square[];
  /** The last word on a move, with the moves that were played before it. */
  readonly judged?: (Judgement & { readonly after: readonly Move[] }) | undefined;
  /** The step of the hint that is asked for here; 0 for none. */
  readonly hint: number;
  /** Each wrong try and hint so far, so that none is counted twice. */
  readonly charged: readonly Step[];
  /** A wrong move that a reload brings back has been counted already. */
  readonly hasMoved: boolean;
}

export type SessionEvent =
  | { readonly kind: 'try'; readonly attempt: Attempt }
  /** A capture that falls short of the longest `stays` on the board, to be taken back by hops. */
  | { readonly kind: 'judged'; readonly judgement: Judgement; readonly stays: boolean }
  | { readonly kind: 'take-back' | 'restart' | 'ask-hint' | 'hint-shown' | 'refuted' };

export interface ScoreEvent {
  readonly kind: TryOutcome;
  readonly step: Step;
}

export interface Turn {
  readonly session: Session;
  readonly scored?: ScoreEvent;
}

/** What is to be found, which piece or way, and the next hop. */
export const HINT_STEPS = 3;

export const FRESH_SESSION: Session = {
  opening: [],
  played: [],
  hand: [],
  hint: 0,
  charged: [],
  hasMoved: false,
};

export const hasSolved = ({ judged }: Session): boolean => judged?.verdict === 'solved';

/** The pupil's move and what follows it on the board: the reply, or the refutation. */
export const movesShown = (judgement: Judgement): Move[] =>
  judgement.verdict === 'illegal' ? [] : [judgement.move, ...judgement.sequel];

const pathsSoFar = ({ opening, played }: Session): (readonly Square[])[] =>
  [...opening, ...played].map(({ path }) => path);

function charge(session: Session, kind: 'mistake' | 'hint', step: Step): Turn {
  if (session.charged.includes(step)) return { session };
  return { session: { ...session, charged: [...session.charged, step] }, scored: { kind, step } };
}

const moved = (session: Session, change: Partial<Pick<Session, 'played' | 'hand'>>): Session => ({
  ...session,
  ...change,
  judged: undefined,
  hint: 0,
});

function afterJudgement(session: Session, judgement: Judgement, stays: boolean): Turn {
  const told = { ...session, judged: { ...judgement, after: session.played } };
  const paths = [...pathsSoFar(session), session.hand];
  const { verdict } = judgement;
  if (verdict === 'solved' || verdict === 'onward') {
    const step = tryStep([...paths, ...judgement.sequel.slice(0, 1).map(({ path }) => path)]);
    const played = [...session.played, ...movesShown(judgement)];
    const next = verdict === 'solved' ? told : { ...told, hand: [], played };
    return { session: next, scored: { kind: verdict, step } };
  }
  const refused = verdict === 'illegal' && !stays ? { ...told, hand: [] } : told;
  if (!session.hasMoved) return { session: refused };
  if (verdict === 'unsettled')
    return { session: refused, scored: { kind: verdict, step: unsettledStep(paths) } };
  return charge(refused, 'mistake', tryStep(paths));
}

export function advance(session: Session, event: SessionEvent): Turn {
  const { played, hand, hint, charged } = session;
  switch (event.kind) {
    case 'try': {
      const { path, slip } = event.attempt;
      const tried = { ...moved(session, { hand: path }), hasMoved: true };
      return slip?.kind === 'fault'
        ? charge(tried, 'mistake', tryStep([...pathsSoFar(session), [...path, slip.square]]))
        : { session: tried };
    }
    case 'judged':
      return afterJudgement(session, event.judgement, event.stays);
    // The words stay, so that the pupil can read why.
    case 'refuted':
      return { session: { ...session, hand: [] } };
    case 'take-back':
      return {
        session: moved(
          session,
          hand.length > 1 ? { hand: hand.slice(0, -1) } : { played: played.slice(0, -2), hand: [] },
        ),
      };
    case 'restart':
      return { session: moved(session, { played: [], hand: [] }) };
    case 'ask-hint': {
      // The first hint counts the moves of the whole solution, which no longer holds after one.
      const known = Math.max(hint, Number(charged.some(isHint) || played.length > 0));
      return { session: { ...session, hint: Math.min(HINT_STEPS, known + 1) } };
    }
    case 'hint-shown': {
      const paths = [...pathsSoFar(session), hint > 1 && hand.length > 1 ? hand : []];
      return charge(session, 'hint', hintStep(hint, paths));
    }
  }
}

export const isSlip = ({ kind }: ScoreEvent): boolean => kind === 'mistake' || kind === 'hint';
