import type { Square } from '../board/square';
import type { Attempt } from '../game/attempt';
import type { Breach } from '../game/referee';
import type { Verdict } from '../rules/faults';
import type { Move } from '../rules/moves';
import type { Judgement } from './judgement';
import { hintStep, isHint, tryStep, type Step } from '../class/steps';

/** A pupil's way through one exercise, as a pure reducer. The screens only show it. */

/** What has been done on the board. It is all that a reload needs. */
export interface Footing {
  /** The moves that were accepted, with the replies to them. */
  readonly played: readonly Move[];
  /** The move being made. Once finished, it stays here while it is judged, and for good if it solves. */
  readonly hand: readonly Square[];
}

export type Decision =
  /** Under the goal `most`. A lesser capture stays on the board, to be taken back a hop at a time. */
  | { readonly kind: 'capture'; readonly verdict: Verdict }
  /** The rules do not allow that capture. */
  | { readonly kind: 'breach'; readonly breach: Breach }
  | { readonly kind: 'move'; readonly move: Move; readonly judgement: Judgement };

export interface Session extends Footing {
  /** The last word on a move, with the moves that were played before it. */
  readonly ruling?: (Decision & { readonly after: readonly Move[] }) | undefined;
  /** The step of the hint that is asked for here; 0 for none. */
  readonly hint: number;
  /** Each wrong try and hint so far, so that none is counted twice. */
  readonly charged: readonly Step[];
  /** A wrong move that a reload brings back has been counted already. */
  readonly hasMoved: boolean;
}

export type SessionEvent =
  | { readonly kind: 'try'; readonly attempt: Attempt }
  | { readonly kind: 'ruled'; readonly decision: Decision }
  | { readonly kind: 'take-back' | 'restart' | 'ask-hint' | 'hint-shown' | 'refuted' };

/** `onward` is a right move that does not yet solve. */
export interface ScoreEvent {
  readonly kind: 'solved' | 'onward' | 'mistake' | 'hint';
  readonly step: Step;
}

export interface Turn {
  readonly session: Session;
  readonly scored?: ScoreEvent;
}

/** What is to be found, which piece or way, and the next hop. */
export const HINT_STEPS = 3;

export const FRESH_SESSION: Session = {
  played: [],
  hand: [],
  hint: 0,
  charged: [],
  hasMoved: false,
};

export const solves = (decision: Decision | undefined): boolean =>
  decision?.kind === 'capture'
    ? decision.verdict === 'best'
    : decision?.kind === 'move' && decision.judgement.isKept && decision.judgement.isSolved;

export const hasSolved = ({ ruling }: Session): boolean => solves(ruling);

function charge(session: Session, kind: 'mistake' | 'hint', step: Step): Turn {
  if (session.charged.includes(step)) return { session };
  return { session: { ...session, charged: [...session.charged, step] }, scored: { kind, step } };
}

const moved = (session: Session, footing: Partial<Footing>): Session => ({
  ...session,
  ...footing,
  ruling: undefined,
  hint: 0,
});

function ruled(session: Session, decision: Decision): Turn {
  const told = { ...session, ruling: { ...decision, after: session.played } };
  const step = tryStep(session.played, session.hand);
  if (solves(decision)) return { session: told, scored: { kind: 'solved', step } };
  if (decision.kind === 'move' && decision.judgement.isKept)
    return {
      session: { ...told, hand: [], played: [...session.played, ...movesShown(decision)] },
      scored: { kind: 'onward', step },
    };
  const refused = decision.kind === 'breach' ? { ...told, hand: [] } : told;
  return session.hasMoved ? charge(refused, 'mistake', step) : { session: refused };
}

export function advance(session: Session, event: SessionEvent): Turn {
  const { played, hand, hint, charged } = session;
  switch (event.kind) {
    case 'try': {
      const { path, slip } = event.attempt;
      const tried = { ...moved(session, { hand: path }), hasMoved: true };
      return slip?.kind === 'fault'
        ? charge(tried, 'mistake', tryStep(played, [...path, slip.square]))
        : { session: tried };
    }
    case 'ruled':
      return ruled(session, event.decision);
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
      const knowsFirst = charged.some(isHint);
      return {
        session: {
          ...session,
          hint: Math.min(HINT_STEPS, Math.max(hint, Number(knowsFirst)) + 1),
        },
      };
    }
    case 'hint-shown':
      return charge(
        session,
        'hint',
        hintStep(played, hint, hint > 1 && hand.length > 1 ? hand : []),
      );
  }
}

/** The pupil's move and what follows it on the board: the reply, or the refutation. */
export const movesShown = ({ move, judgement }: Decision & { kind: 'move' }): Move[] => [
  move,
  ...(judgement.isKept ? (judgement.reply ? [judgement.reply] : []) : judgement.refutation),
];
