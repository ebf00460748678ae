import { describe, expect, test } from 'vitest';
import { followHints } from '../../testing/exercises';
import { endsOf, isSafeAtOnce, PLAIN_SCORES } from '../../testing/plain-counts';
import { countOf } from '../board/material';
import { isKing } from '../board/piece';
import { squaresOf } from '../board/position';
import { RULE_SETS, RULES_IDS } from '../board/rule-sets';
import { rowOf } from '../board/square';
import { endingOf } from '../game/ending';
import { forCounted } from '../game/goal';
import { mechanismsOf } from '../game/mechanisms';
import { bundledWeights } from '../player/bundled';
import { ledgerOf, piecesWon } from '../game/ledger';
import { offersPiece, depthOfLine, isCapture, positionAlong } from '../game/line';
import { isSymmetric, matchOf, smallStart } from '../game/match';
import { mainLine } from '../game/study';
import { oracleFor } from '../judge/endgame';
import { planOf } from '../judge/find-plan';
import { Prover } from '../judge/prover';
import { leadOf } from '../lookahead/material';
import { gridOf } from '../rules/grid';
import { startingPosition, straySquares } from '../rules/layout';
import { capturers, legalMoves, mustCapture, sameOutcome } from '../rules/moves';
import { play } from '../rules/play';
import { parseStudyEntry } from '../sets/study-entry';
import { finish } from '../tasks/task';
import { parseRow, PARTS } from './course';
import { courseFor } from './course-files';
import { difficultyOf } from './difficulty';
import { attackedBy, isByKing, movesIn, targetsIn } from './looks';
import { puzzleFor } from './more';
import { subjectsFor } from './syllabus';
import { hasShot } from '../player/characters';
import { forOtherSide, formerOf } from '../sets/former';
import { exerciseKey, isBlacks } from '../sets/exercise';
import { digest } from '../tasks/random';

/** An exercise for Black is read as White's. */
function read(entry) {
  const { study: own, flaws } = parseStudyEntry(entry);
  const study = own.position.turn === 'white' ? own : forOtherSide(own);
  const { position, goal } = study;
  const line = mainLine(study.moves).map(({ move }) => move);
  const isSound = flaws.length + straySquares(position).length === 0 && !endingOf([position]);
  return { study, position, goal, line, first: line[0], ledger: ledgerOf(position, line), isSound };
}

const keeps = (position, move, claim) =>
  finish(new Prover(position, claim, 'heeded').keeps(position, move, claim.depth));
const valueIn = (position) => finish(oracleFor(position)).known(position).value;
const forces = ({ position, line, first, goal }) =>
  keeps(position, first, { ...goal, depth: depthOfLine(line) });

/** No other move that is safe at once can be sure of as good a count. */
function countsBest({ position, first, line, goal }) {
  const score = (end) => PLAIN_SCORES[goal.kind](end, 'white');
  const best = score(positionAlong(position, line));
  const rivals = movesIn(position).filter(
    (move) => !sameOutcome(move, first) && isSafeAtOnce(position, move),
  );
  return (
    keeps(position, first, { kind: 'safe', lead: leadOf(position), depth: 4 }) &&
    rivals.every((move) => endsOf(play(position, move)).some((end) => score(end) < best))
  );
}

/** The first move of the solution reaches the goal against every defence. */
const PROOFS = {
  ...forCounted(() => countsBest),
  most: ({ position, first }) =>
    movesIn(position).every(({ taken }) => taken.length <= first.taken.length),
  read: ({ line }) => line.length % 2 === 1,
  reach: (own) => own.line.at(-1).path.at(-1) === own.goal.square && forces(own),
  crown: (own) => own.ledger.crowns === 1 && forces(own),
  win: (own) =>
    own.ledger.ending?.winner === 'white' &&
    (own.isTabled ? valueIn(play(own.position, own.first)) === 'loss' : forces(own)),
  draw: ({ position, first }) =>
    valueIn(play(position, first)) === 'draw' &&
    movesIn(position).some((move) => valueIn(play(position, move)) === 'win'),
  gain: ({ position, first, line }) =>
    keeps(position, first, {
      kind: 'gain',
      lead: leadOf(position) + 1,
      depth: depthOfLine(line) + 1,
    }),
  safe({ position, first }) {
    const prover = new Prover(
      position,
      { kind: 'safe', lead: leadOf(position), depth: 3 },
      'heeded',
    );
    return finish(prover.keeps(position, first, 3)) && !offersPiece(position, first);
  },
};

const hops = ({ first: { path } }) => path.slice(1).map((to, i) => rowOf(to) - rowOf(path[i]));
const isMans = ({ position, first }) => !isByKing(position, first);
const trades =
  (gives, takes) =>
  ({ ledger, line }) =>
    countOf(ledger.gives) === gives &&
    countOf(ledger.takes) === takes &&
    line.every((move, ply) => ply % 2 === 0 || isCapture(move));
const attacks = (count) => (own) =>
  attackedBy(own.position, own.first).length === count &&
  countOf(own.ledger.gives) === 0 &&
  countOf(own.ledger.takes) > 0;
/** Five moves, of which the last three show the idea. */
const setsUp =
  (shows) =>
  ({ position, line }) => {
    const [later, rest] = [positionAlong(position, line.slice(0, 2)), line.slice(2)];
    return (
      rest.length === 3 &&
      shows({ position: later, line: rest, first: rest[0], ledger: ledgerOf(later, rest) })
    );
  };
const hasOffer = ({ position }) => movesIn(position).some((move) => offersPiece(position, move));
const left = ({ position, line }) => squaresOf(positionAlong(position, line), 'black').length;
const movesWorth = ({ position }, value) =>
  movesIn(position).filter((move) => valueIn(play(position, move)) === value);

const worksBy = (mechanism) => (own) =>
  mechanismsOf(own.position, own.line)[0] === mechanism && piecesWon(own.ledger) > 0;
const isShotIn =
  (least, most = least) =>
  ({ line, ledger }) =>
    line.length >= 2 * least - 1 &&
    line.length < 2 * most &&
    piecesWon(ledger) > 0 &&
    line.every((move, ply) => ply % 2 === 0 || isCapture(move));
const isStep = ({ line }) => line.length === 1;
const swaps =
  (least) =>
  ({ ledger }) =>
    piecesWon(ledger) === 0 && countOf(ledger.takes) >= least;

/** What a story says of each kind. */
const SHOWS = {
  step: (own) => own.line.length === 1 && isMans(own),
  walk: (own) => own.line.length > 1 && !own.line.some(isCapture),
  'single-jump': (own) => isMans(own) && own.first.taken.length === 1,
  'must-capture': (own) => isCapture(own.first) && movesIn(own.position).length === 1,
  'multi-jump': (own) => isMans(own) && own.first.taken.length > 1,
  'back-jump': (own) => isMans(own) && hops(own).some((rows) => rows < 0),
  'side-jump': (own) => isMans(own) && hops(own).includes(0),
  'forward-jump': ({ position }) =>
    String(
      legalMoves(gridOf(position, { ...RULE_SETS[position.rules], menCaptureBackward: true })).map(
        ({ path }) => path,
      ),
    ) !== String(movesIn(position).map(({ path }) => path)),
  longest: ({ position }) => capturers(gridOf(position)).length > 1,
  crown: ({ line }) => !line.some(isCapture),
  race: ({ line }) => line.length > 1 && !line.some(isCapture),
  'king-step': (own) => !isMans(own) && hops(own)[0] < 0,
  'king-captures': (own) => !isMans(own) && isCapture(own.first),
  'mixed-captures': ({ position }) =>
    capturers(gridOf(position)).length > 1 && [...position.pieces.values()].some(isKing),
  'last-pieces': (own) => left(own) === 0,
  'safe-step': hasOffer,
  'safe-opening': hasOffer,
  rescue: (own) => hasOffer(own) && mustCapture(gridOf({ ...own.position, turn: 'black' })),
  'avoid-shot': ({ position }) =>
    movesIn(position).some((move) => !offersPiece(position, move) && hasShot(play(position, move))),
  'right-way': ({ position }) =>
    movesIn(position).filter((move) => !offersPiece(position, move)).length === 1,
  threat: attacks(1),
  fork: attacks(2),
  chase: setsUp(attacks(1)),
  'man-fork': (own) => isMans(own) && targetsIn(play(own.position, own.first)).length === 2,
  'set-up-fork': setsUp(attacks(2)),
  'set-up-two': setsUp(trades(1, 2)),
  'set-up-three': setsUp(trades(1, 3)),
  'give-1-take-2': trades(1, 2),
  'give-1-take-3': trades(1, 3),
  'give-2-take-3': trades(2, 3),
  breakthrough: ({ ledger }) => countOf(ledger.gives) > 0,
  'catch-king': ({ ledger }) => ledger.takes.kings > 0 && piecesWon(ledger) >= 0,
  'read-move': ({ line }) => line.length === 1,
  'read-two': ({ line }) => line.length === 3,
  'read-jump': ({ line }) => line.length === 3 && isCapture(line[0]),
  'read-three': ({ line }) => line.length === 5,
  'take-all': (own) => left(own) === 0,
  block: (own) => left(own) > 0,
  opposition: ({ position, first }) =>
    valueIn({ ...play(position, first), turn: 'white' }) !== 'win',
  'only-move': (own) => movesWorth(own, own.goal.kind === 'win' ? 'loss' : 'draw').length === 1,
  'win-ending': (own) => movesWorth(own, 'loss').length < movesIn(own.position).length,
  'hold-draw': ({ position }) => leadOf(position) <= 0,
  'centre-step': isStep,
  'centre-swap': swaps(1),
  formation: ({ position, line }) =>
    PLAIN_SCORES.formation(positionAlong(position, line), 'white') >
    PLAIN_SCORES.formation(position, 'white'),
  'swap-one': swaps(1),
  'swap-more': swaps(2),
  tempo: swaps(1),
  'tempo-choice': swaps(1),
  'lock-loose': isStep,
  'lock-tight': isStep,
  lure: worksBy('lure'),
  clearance: worksBy('clearance'),
  majority: worksBy('majority'),
  'free-move': worksBy('free-move'),
  'shot-3': isShotIn(3),
  'shot-4': isShotIn(4),
  'shot-5': isShotIn(5),
  'shot-to-king': ({ ledger }) => countOf(ledger.gives) > 0 && piecesWon(ledger) <= 0,
  'winning-crown': ({ ledger }) => countOf(ledger.gives) > 0 && piecesWon(ledger) > 0,
  'opening-trap': isShotIn(2, 4),
};

/** For the few whose proof needs more depth, as when both sides are about to be crowned. */
function isPlanned({ study, goal, first }) {
  const plan = finish(planOf(study));
  return plan.goal?.kind === goal.kind && sameOutcome(plan.line[0], first);
}

function isProved(entry) {
  const own = { ...read(entry), isTabled: /opposition|only-move|win-ending/.test(entry.kind) };
  return own.isSound && (PROOFS[own.goal.kind](own) || isPlanned(own)) && SHOWS[entry.kind](own);
}

const found = (entries) => entries.filter(({ kind }) => typeof kind === 'string');
const mean = (entries) =>
  entries.reduce((sum, entry) => sum + difficultyOf(read(entry).study), 0) / entries.length;

/** Digests of the exercises' keys in 4ba0383. */
const RELEASED = {
  papista: 'lp5yslfvjven',
  international: 'zo5rwqyx7t4h',
  brazilian: 'bw8pf6udstho',
  canadian: '8ops9hgq348q',
  russian: 'elbchpbvw221',
  pool: '62k44czqi9uc',
  english: '0yred38ysd23',
  italian: 'yuvkz41agziq',
  spanish: 'sx4zmhxgolc2',
  portuguese: 'uemjy0dd1tkk',
  czech: '2l1ecfjejbhj',
  thai: 'u13m22dx6ouu',
  turkish: 'y4j9atbjzdbr',
  frisian: 'ua9zmtb2tvm8',
};

describe.each(RULES_IDS)('%s', (rules) => {
  test('all lessons are full and grow harder, and no position comes twice', async () => {
    const course = await courseFor(rules);
    expect(course).toHaveLength(rules === 'canadian' ? 30 : 40);
    for (const { story, exercises, homework, test: forms, subject } of course) {
      const own = found(exercises);
      expect([story.length >= 2, own.length, homework.length, forms.length]).toEqual([
        true,
        20,
        6,
        2,
      ]);
      expect(mean(own.slice(0, 5)), subject.id).toBeLessThan(mean(own.slice(-5)));
    }
    const fens = course
      .flatMap((lesson) => PARTS.flatMap((part) => found(lesson[part])))
      .map(({ fen }) => fen);
    expect(new Set(fens).size).toBe(fens.length);
  });

  test('from the second term on, half of the exercises are for Black', async () => {
    for (const { number, exercises } of await courseFor(rules))
      expect(number > 10 ? [9, 10] : [0]).toContain(exercises.filter(isBlacks).length);
  });

  test('the fourth term is middlegames with level material, but for its opening traps', async () => {
    const full = startingPosition(rules).pieces.size;
    const boards = (await courseFor(rules))
      .slice(30, 39)
      .flatMap(({ exercises }) => exercises.map((entry) => read(entry).position));
    expect(boards.filter((own) => leadOf(own) !== 0 || own.pieces.size > 0.825 * full)).toEqual([]);
    expect(boards.filter(({ pieces }) => pieces.size >= 0.45 * full).length).toBeGreaterThanOrEqual(
      0.8 * boards.length,
    );
  });

  test('each exercise of the last release still has a place, where its star counts', async () => {
    const keys = (await courseFor(rules)).slice(0, 30).map(({ exercises, homework, test: forms }) =>
      [exercises, homework, forms].map((part) =>
        found(part)
          .map((entry) => exerciseKey(formerOf(entry) ?? entry))
          .toSorted(),
      ),
    );
    expect(digest(JSON.stringify(keys))).toBe(RELEASED[rules]);
  });

  test('every position is what its kind says', async () => {
    const entries = (await courseFor(rules)).flatMap((lesson) =>
      PARTS.flatMap((part) => found(lesson[part])),
    );
    expect(entries.filter((entry) => !isProved(entry))).toEqual([]);
  });

  test('the judge asks what is stated, and its hints follow the solution', async () => {
    // Each rule set takes a third of the lessons, since a plan costs far more than a proof.
    for (const {
      number,
      homework: [entry],
    } of await courseFor(rules)) {
      if ((number + RULES_IDS.indexOf(rules)) % 3 > 0) continue;
      const { study, goal, first } = read(entry);
      const plan = finish(planOf(study));
      expect(plan.goal, entry.fen).toEqual(goal);
      expect(followHints(study, plan)[0].path).toEqual(first.path);
    }
  });

  test('a small game is fair, and has nothing to take at its start', () => {
    for (const { pieces, kings } of subjectsFor(rules)
      .map(({ game }) => game)
      .filter((game) => game.pieces)) {
      const start = smallStart(rules, pieces, kings);
      expect([
        start.pieces.size,
        isSymmetric(start),
        mustCapture(gridOf(start)),
        matchOf(start, []).finish,
      ]).toEqual([2 * pieces, true, false, undefined]);
    }
  });
});

test('More makes sound puzzles for a lesson, and harder ones at a higher level', async () => {
  const course = (await courseFor('english'))
    .slice(0, 30)
    .filter(({ subject }) => !/opening|traps/.test(subject.id));
  const at = (level) =>
    course.map((lesson) => parseRow(finish(puzzleFor(lesson, level, 'test')), 'english'));
  const [easy, hard] = [at(0), at(1)];
  expect([...easy, ...hard].filter((entry) => !isProved(entry))).toEqual([]);
  expect(mean(hard)).toBeGreaterThan(mean(easy) + 3);
});

test('More makes sound puzzles from strong play too', async () => {
  const means = { weights: bundledWeights(startingPosition('russian')) };
  const lessons = (await courseFor('russian')).filter(({ number }) =>
    [32, 34, 40].includes(number),
  );
  const made = lessons.map((lesson) =>
    parseRow(finish(puzzleFor(lesson, 0.5, 'test', means)), 'russian'),
  );
  expect(made.filter((entry) => !isProved(entry))).toEqual([]);
});
