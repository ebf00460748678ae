import { countOf } from '../core/board/material';
import { opponentOf } from '../core/board/piece';
import { COUNTED_GOALS, forCounted, type GoalKind } from '../core/game/goal';
import { piecesWon, type Ledger } from '../core/game/ledger';
import { isCapture } from '../core/game/line';
import type { Mechanism } from '../core/game/mechanisms';
import type { Count } from '../core/judge/counts';
import type { Acceptance } from '../core/judge/judge';
import { answerFor, type Plan } from '../core/judge/plan';
import { makeBookRoute, type SquareWriter } from '../core/notation/squares';
import { describeConceded, describeLedger, hasCaptures, tradeIn } from './ledger';
import { describeMechanisms, describeShot } from './mechanisms';
import { describeEnding } from './moves';
import { sentences } from './sentences';
import { sidesOf } from './story';
import type { Translate } from './translate';

/** A solved exercise, with the sentences that its praise may use. */
interface Solved extends Pick<Acceptance, 'caveat'>, Pick<Ledger, 'side'> {
  /** What was taken, given and crowned. */
  readonly won: string;
  /** The same, but only if captures followed the pupil's last move. */
  readonly exchange: string | false;
  /** How the game ended, if it did. */
  readonly end: string | undefined;
  /** Whether a man that touched the far row was crowned. */
  readonly crowning: string;
  /** What the move leaves, where a count decides. */
  readonly count: string;
  readonly mechanism: string;
}

/** What is said about a kind of goal. */
interface GoalWords {
  /** `isMarked` says that the board marks the goal's square. */
  readonly ask: (t: Translate, plan: Plan, write: SquareWriter, isMarked: boolean) => string;
  /** The first hint. Without it, the hint counts the moves and the pieces to give. */
  readonly hint?: (t: Translate, plan: Plan) => string;
  readonly praise: (t: Translate, solved: Solved) => string;
  /** What the solution comes to, on a slide or an answer key. */
  readonly outcome: (t: Translate, plan: Plan, write: SquareWriter) => string;
}

/** Nothing, unless the plan's goal is a count. */
export function describeCount(
  t: Translate,
  { goal, side }: Pick<Plan, 'goal' | 'side'>,
  count: Count | undefined,
): string {
  const kind = COUNTED_GOALS.find((own) => own === goal?.kind);
  if (!kind || !count) return '';
  const lead = count.own - count.theirs;
  return sentences(
    t(`count.${kind}`, { own: count.own, theirs: count.theirs, ...sidesOf(t, side) }),
    (kind === 'centre' || kind === 'tempo') &&
      t('count.difference', { lead: `${lead > 0 ? '+' : lead < 0 ? '−' : ''}${Math.abs(lead)}` }),
  );
}

const praiseMove: GoalWords['praise'] = (t, { crowning }) => sentences(t('right.move'), crowning);

const WORDS: Readonly<Record<GoalKind, GoalWords>> = {
  most: {
    ask: (t) => t('ask.most'),
    hint: (t, { ledger }) => t('hint.count', { count: countOf(ledger.takes) }),
    praise: praiseMove,
    outcome: (t, { ledger }) => describeLedger(t, ledger),
  },
  move: {
    ask: (t) => t('ask.move'),
    hint: (t) => t('hint.none'),
    praise: praiseMove,
    outcome: (t) => t('outcome.move'),
  },
  read: {
    ask: (t, { line, rules }, write) =>
      t('ask.read', { moves: line.map((move) => makeBookRoute(move, write, rules)).join(', ') }),
    hint: (t) => t('hint.read'),
    praise: (t) => t('right.read'),
    outcome: (t) => t('outcome.read'),
  },
  recall: {
    ask: (t) => t('ask.recall'),
    hint: (t) => t('hint.recall'),
    praise: (t) => t('right.recall'),
    outcome: (t) => t('outcome.line'),
  },
  line: {
    ask: (t) => t('ask.line'),
    praise: (t, { won, end }) => sentences(t('right.line'), won, end),
    outcome: (t) => t('outcome.line'),
  },
  win: {
    ask: (t) => t('ask.win'),
    praise: (t, { caveat, end }) =>
      caveat === 'breaks-limit'
        ? t('right.limitsAside')
        : (end ?? t(caveat === 'unproved' ? 'right.authors' : 'right.winning')),
    outcome: (t, { breaksLimit, side }) => t(`${breaksLimit ? 'outcome' : 'finding'}.win.${side}`),
  },
  draw: {
    ask: (t) => t('ask.draw'),
    praise: (t, { end }) => end ?? t('right.draw'),
    outcome: (t) => t('outcome.draw'),
  },
  gain: {
    ask: (t, { ledger }) => t(piecesWon(ledger) > 0 ? 'ask.gain' : 'ask.gainByKings'),
    praise: (_, { won, mechanism, end }) => sentences(won, mechanism, end),
    outcome: (t, { ledger, mechanisms }) => describeShot(t, ledger, mechanisms),
  },
  safe: {
    ask: (t, { ledger }) => t(countOf(ledger.gives) > 0 ? 'ask.safeBySwap' : 'ask.safe'),
    praise: (t, { caveat, side, exchange, end }) =>
      caveat ? t(`right.madeUp.${side}`) : sentences(t('right.safe'), exchange, end),
    outcome: (t) => t('outcome.safe'),
  },
  crown: {
    ask: (t) => t('ask.crown'),
    praise: (t, { exchange, mechanism, end }) =>
      sentences(exchange || t('right.crown'), mechanism, end),
    outcome: (t) => t('outcome.crown'),
  },
  reach: {
    ask: (t, { goal }, write, isMarked) =>
      isMarked ? t('ask.reachMarked') : t('ask.reach', { square: write(goal!.square!) }),
    praise: (t, { exchange, end }) => sentences(t('right.reach'), exchange, end),
    outcome: (t, { goal }, write) => t('outcome.reach', { square: write(goal!.square!) }),
  },
  ...forCounted<GoalWords>((kind) => ({
    ask: (t) => t(`ask.${kind}`),
    hint: (t, plan) => sentences(t('hint.counted'), describeCount(t, plan, plan.answers![0])),
    praise: (t, { count }) => sentences(t('right.counted'), count),
    outcome: (t, plan) => describeCount(t, plan, plan.answers![0]).replace(/\.$/, ''),
  })),
};

/** The task alone, which is the same for the pupil's screen, a slide and paper. */
export const describeAsk = (
  t: Translate,
  plan: Plan,
  write: SquareWriter,
  isMarked = false,
): string => (plan.goal ? WORDS[plan.goal.kind].ask(t, plan, write, isMarked) : t('ask.nothing'));

/** For a slide, whose board marks a wanted square. */
export const describeTask = (t: Translate, plan: Plan, write: SquareWriter): string =>
  `${t(`turn.${plan.side}`)}. ${describeAsk(t, plan, write, true)}`;

export const describeOutcome = (t: Translate, plan: Plan, write: SquareWriter): string =>
  plan.goal ? WORDS[plan.goal.kind].outcome(t, plan, write) : t('outcome.nothing');

/** The first hint says what there is to find. */
export function describeAim(t: Translate, plan: Plan): string {
  const gives = countOf(plan.ledger.gives);
  return (
    WORDS[plan.goal!.kind].hint?.(t, plan) ??
    sentences(
      t('hint.moves', { count: Math.ceil(plan.line.length / 2) }),
      gives > 0 && t('hint.gives', { count: gives }),
    )
  );
}

/** `ledger` covers the moves that the pupil played, which may not be the plan's. */
export function describeSolution(
  t: Translate,
  plan: Plan,
  { move, sequel, caveat }: Acceptance,
  ledger: Ledger,
  crowning: string,
  mechanisms: readonly Mechanism[] = [],
): string {
  const { ending, side, gives, crowns } = ledger;
  const conceded = describeConceded(t, ledger);
  const won = sentences(
    hasCaptures(ledger) &&
      t(countOf(gives) > 0 ? 'right.trade' : 'right.takes', tradeIn(t, ledger)),
    crowns > 0 && t('right.crowns', { count: crowns }),
    conceded && `${conceded}.`,
  );
  const end = ending && (ending.winner === side ? t('right.win') : describeEnding(t, ending));
  const exchange = sequel.some(isCapture) && won;
  const count = describeCount(t, plan, answerFor(plan, move));
  // A child who gives one and takes two needs no name for it.
  const named =
    countOf(gives) > 1 || mechanisms[0] === 'free-move' ? describeMechanisms(t, mechanisms) : '';
  const mechanism = named && `${named}.`;
  return sentences(
    WORDS[plan.goal!.kind].praise(t, {
      caveat,
      side,
      won,
      exchange,
      end,
      crowning,
      count,
      mechanism,
    }),
    caveat === 'gives-piece' && t('exercise.butTaken', { other: t(`side.${opponentOf(side)}`) }),
  );
}
