import { clocksOf } from '../rules/limits';
import { expect, test } from 'vitest';
import { studiesIn } from '../../testing/reading';
import { diagramOf } from '../board/diagram';
import { RULE_SETS } from '../board/rule-sets';
import { squareName } from '../board/square';
import { makeFullFen, parseFen } from '../notation/fen';
import { makeRoute } from '../notation/squares';
import { makeMovetext } from '../pdn/write';
import { gridOf } from '../rules/grid';
import { capturers, legalMoves } from '../rules/moves';
import { play } from '../rules/play';
import { pick, seededRandom } from '../tasks/random';
import { addAfterEnd, addMove, annotate, deleteFrom, extend, leftBehind, promote } from './edits';
import { endingOf } from './ending';
import { historyOf, mainLine, studyOf } from './study';

const endOf = (rules, fen, moves = '') => {
  const [study] = studiesIn(`[FEN "${fen}"] ${moves} *`, { rules });
  return endingOf(historyOf(study.position, mainLine(study.moves)));
};

test('a side loses with no piece or no move', () => {
  expect(endOf('international', 'W:W28:B23', '28x19')).toEqual({
    winner: 'white',
    reason: 'no-piece',
  });
  expect(endOf('english', 'W:W29:B22,25')).toEqual({ winner: 'black', reason: 'no-move' });
});

test('the third time that a position arises is a draw, and not the second', () => {
  const lap = 'c1-d2 f8-e7 d2-c1 e7-f8 ';
  expect(endOf('pool', 'W:WKc1:BKf8', lap)).toBeUndefined();
  expect(endOf('pool', 'W:WKc1:BKf8', lap + lap)).toEqual({ reason: 'repetition' });
});

/** Kings wander, with no capture and no position twice, until the game ends. */
function wander(position, most) {
  const random = seededRandom('wander');
  const history = [position];
  const seen = new Set();
  while (!endingOf(history) && history.length <= most) {
    const now = history.at(-1);
    const next = legalMoves(gridOf(now))
      .filter(({ path }) => now.pieces.get(path[0]).endsWith('king'))
      .map((move) => play(now, move))
      .filter(
        (after) =>
          ['white', 'black'].every((turn) => capturers(gridOf({ ...after, turn })).length === 0) &&
          !seen.has(makeFullFen(after)),
      );
    if (next.length > 0) history.push(pick(random, next));
    else history.pop();
    seen.add(makeFullFen(history.at(-1)));
  }
  return [history.length - 1, endingOf(history)?.limit.during];
}

test.each([
  ['international', 'W:WK47,K48:BK3,K4', 50, 'kings-alone'],
  ['canadian', 'W:WK68,K69,66:BK4', 32, 'three-pieces-to-king'],
  ['international', 'W:WK47,45:BK3', 10, 'two-pieces-to-king'],
  ['international', 'W:WK47:BK3', 10, 'two-pieces-to-king'],
  ['russian', 'W:WKc1,Ke1:BKb8,Kd8', 30, 'kings-alone'],
  ['english', 'W:WK30,K31:BK2,K3', 80, 'kings-alone'],
  ['italian', 'W:WK30,K31:BK2,K3', 80, 'kings-alone'],
  ['frisian', 'W:WK47,K49:BK3', 14, 'two-kings-to-king'],
  ['frisian', 'W:WK47:BK3', 4, 'king-to-king'],
  ['turkish', 'W:Wa2:Bh7', 0, 'one-piece-each'],
  ['russian', 'W:WKc1,h2:BKb8', 10, 'two-pieces-to-king'],
  ['brazilian', 'W:WKc1,Ke1:BKb8', 10, 'two-pieces-to-king'],
  ['czech', 'W:WKc1,Ke1:BKb8,Kd8', 30, 'kings-alone'],
  ['spanish', 'W:WK2,K3:BK30,K31', 40, 'kings-alone'],
  ['portuguese', 'W:WK2,K3:BK30,K31', 40, 'kings-alone'],
  ['pool', 'W:WKc1,Ke1:BKb8,Kd8', 100, undefined],
  ['pool', 'W:WKc1,Ke1,Kg1:BKb8', 26, 'just-three-kings'],
  ['pool', 'W:WKc1,Ke1,Kg1,Ka3:BKb8', 100, undefined],
  ['portuguese', 'W:WKh1,Kb1,Kd1:BKe8', 24, 'three-kings-on-diagonal'],
])('%s %s ends after %i half-moves: %s', (rules, fen, plies, standoff) =>
  expect(wander(parseFen(fen, { rules }), 100)).toEqual([plies, standoff]),
);

test('a move of a man, or a capture, starts the count of king moves again', () => {
  const late = { ...parseFen('W:WK30,K31,28:BK2,K3,5', { rules: 'english' }), clocks: [79] };
  const reasons = (position) =>
    new Set(
      legalMoves(gridOf(position)).map(
        (move) => `${move.king} ${endingOf([play(position, move)])?.reason}`,
      ),
    );
  expect(reasons(late)).toEqual(new Set(['true limit', 'false undefined']));
  const taking = { ...parseFen('W:WK30:BK2,K26', { rules: 'english' }), clocks: [79] };
  expect(reasons(taking)).toEqual(new Set(['true undefined']));
});

test('three kings have fifteen moves against one, whatever a man does meanwhile', () => {
  const position = parseFen('W:WKc1,Ke1,Kg1,h2:BKa5', { rules: 'russian' });
  const step = legalMoves(gridOf(position)).find(({ king }) => !king);
  const limitAt = (clock) => {
    const clocks = RULE_SETS.russian.limits.map(({ during }) =>
      during === 'three-kings-to-king' ? clock : -1,
    );
    return endingOf([play({ ...position, clocks }, step)])?.limit.during;
  };
  expect([limitAt(28), limitAt(29)]).toEqual([undefined, 'three-kings-to-king']);
});

test('under Portuguese rules the twelve moves begin on the long diagonal, and go on off it', () => {
  let position = parseFen('W:WKf1,Kb1,Kd1:BKe8', { rules: 'portuguese' });
  const clocks = ['b1-a2', 'e8-d7', 'f1-g2', 'd7-e8', 'g2-f1'].map((name) => {
    const move = legalMoves(gridOf(position)).find((own) => makeRoute(own) === name);
    position = play(position, move);
    return clocksOf(position)[1];
  });
  expect(clocks).toEqual([-1, -1, 0, 1, 2]);
});

test('a move of a man does not restart the count against a lone king', () => {
  const moves = '45-40 3-8 40-35 8-2 47-41 2-7 41-36 7-1 36-31';
  expect(endOf('international', 'W:WK47,45:BK3', moves)).toBeUndefined();
  expect(endOf('international', 'W:WK47,45:BK3', `${moves} 1-6`).limit.moves).toBe(5);
});

test('a Frisian king rests after three moves, unless it has no man beside it', () => {
  const starts = (fen) =>
    new Set(
      legalMoves(gridOf(parseFen(fen, { rules: 'frisian' }))).map((move) =>
        makeRoute(move).slice(0, 2),
      ),
    );
  expect(starts('W:WK28,45:B1:+0+328')).toEqual(new Set(['j2']));
  expect(starts('W:WK28,45:B1:+0+228')).toEqual(new Set(['e5', 'j2']));
  expect(starts('W:WK28:B1:+0+328')).toEqual(new Set(['e5']));
});

test('a move after the end, once promoted, goes on from the last move and leaves no copy of it', () => {
  const start = parseFen('W:Wa1:Bh8');
  const [first] = legalMoves(gridOf(start));
  const { study } = addMove(studyOf(diagramOf(start)), [], first);
  const added = addAfterEnd(study, [0], legalMoves(gridOf(play(start, first)))[0]);
  const promoted = promote(added.study, added.branching);
  expect([makeMovetext(promoted.study), promoted.branching]).toEqual(['1. a1-b2 h8-g7', [0, 0]]);
});

test.each([
  ['f6-g5 2. d2-c3', 'g7-f6 g3-h4'],
  ['b6-a5', 'b2-c3'],
  ['b6-a5 2. b2-c3', ''],
  ['b6-a5 2. b2-c3 f6-g5', 'g3-h4'],
  ['f6-g5 2. a3-b4 e7-f6', 'b2-c3'],
  ['f6-g5 2. d2-c3 g7-f6 3. g3-h4', undefined],
  ['f6-g5 2. b2-c3 g7-f6 3. g3-f4', undefined],
  ['f6-g5 2. b2-c3', undefined],
])('a game that is corrected to 1. c3-d4 %s can go on with %j', (moves, wanted) => {
  const studyWith = (text) => studiesIn(`[GameType "25"]\n1. c3-d4 ${text} *`)[0];
  const old = mainLine(studyWith('f6-g5 2. b2-c3 g7-f6 3. g3-h4').moves).map(({ move }) => move);
  const rest = leftBehind(studyWith(moves), old);
  expect(rest?.map(({ path }) => path.map(squareName).join('-')).join(' ')).toBe(wanted);
  if (wanted)
    expect(makeMovetext(extend(studyWith(moves), rest).study)).toContain(wanted.slice(-5));
});

test('where two of a player’s moves changed places, the reply between them comes next', () => {
  const studyWith = (text) =>
    studiesIn(`[GameType "20"]\n1. 32-28 18-23 2. 38-32 12-18 ${text} *`)[0];
  const old = mainLine(studyWith('3. 43-38 20-24 4. 31-27 7-12 5. 49-43').moves).map(
    ({ move }) => move,
  );
  for (const sheet of [old, old.slice(0, 7)])
    expect(leftBehind(studyWith('3. 31-27'), sheet)).toMatchObject([{ path: old[5].path }]);
  expect(leftBehind(studyWith('3. 31-27 20-24 4. 43-38'), old)).toHaveLength(2);
});

test('variations are added, promoted, annotated and deleted', () => {
  const start = parseFen('W:Wa1,c1:Bh8');
  const [a, b, c] = legalMoves(gridOf(start));
  let edited = { study: studyOf(diagramOf(start)) };
  for (const move of [a, b, c, b]) edited = addMove(edited.study, [], move);
  expect([makeMovetext(edited.study), edited.branching]).toEqual([
    '1. a1-b2 (1. c1-b2) (1. c1-d2)',
    [1],
  ]);
  edited = promote(annotate(edited.study, [2], { marks: ['!'] }), [2]);
  expect([makeMovetext(edited.study), edited.branching]).toEqual([
    '1. c1-d2! (1. a1-b2) (1. c1-b2)',
    [0],
  ]);
  expect(makeMovetext(deleteFrom(edited.study, [0]).study)).toBe('1. a1-b2 (1. c1-b2)');
});

test('a move of a man restarts the count of king moves', () => {
  const position = parseFen('W:WKc1,h2:BKa5,h6', { rules: 'czech' });
  const moves = legalMoves(gridOf(position));
  const clockAfter = (isKings) =>
    play(
      { ...position, clocks: [20] },
      moves.find(({ king }) => king === isKings),
    ).clocks?.[0] ?? 0;
  expect([clockAfter(true), clockAfter(false)]).toEqual([21, 0]);
});
