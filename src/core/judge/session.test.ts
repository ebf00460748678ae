import { expect, test } from 'vitest';
import { exercise } from '../../testing/exercises';
import { chooseSquare, isFinished } from '../game/attempt';
import { parseSquares } from '../notation/squares';
import { finish } from '../tasks/task';
import { Judge } from './judge';
import { advance, FRESH_SESSION, hasSolved } from './session';

/** A pupil at an exercise, with the real judge. `scored` gathers what is stored. */
function pupilAt(...args) {
  const { study, plan } = exercise(...args);
  const pupil = { session: { ...FRESH_SESSION, opening: plan.opening }, scored: [] };
  function send(event) {
    const { session, scored } = advance(pupil.session, event);
    pupil.session = session;
    if (scored) pupil.scored.push(`${scored.kind} ${scored.step}`);
  }
  const judgeNow = () => new Judge(study, plan, pupil.session.played);
  function judge() {
    const judgement = finish(judgeNow().judgePath(pupil.session.hand));
    send({ kind: 'judged', judgement, stays: plan.goal.kind === 'most' });
  }
  function click(squares) {
    const { position } = judgeNow();
    for (const square of parseSquares(squares, 10))
      send({ kind: 'try', attempt: chooseSquare(position, { path: pupil.session.hand }, square) });
    if (isFinished(position, { path: pupil.session.hand })) judge();
  }
  const press = (...kinds) => kinds.forEach((kind) => send({ kind }));
  return Object.assign(pupil, { click, press, judge });
}

const atShot = () => pupilAt('international', 'W:W28,33,39:B5,17,19');

test('a solution is recorded with the moves of both sides', () => {
  const pupil = atShot();
  pupil.click('e5,f6');
  expect([hasSolved(pupil.session), pupil.session.played.length, pupil.session.hand]).toEqual([
    false,
    2,
    [],
  ]);
  pupil.click('f4,d6,b8');
  expect(hasSolved(pupil.session)).toBe(true);
  expect(pupil.scored).toEqual(['onward e5,f6 g7,e5', 'solved e5,f6 g7,e5 f4,d6,b8']);
});

test('the other side’s first move is on the record too', () => {
  const pupil = pupilAt('international', 'W:W28,46:B5,17', { moves: '28-22 17x28' });
  pupil.click('c7,b6');
  expect(pupil.scored).toEqual(['mistake e5,d6 c7,b6']);
});

test('a wrong move or an impossible one counts once, and its words outlast it', () => {
  const pupil = atShot();
  for (let time = 0; time < 2; time++) {
    pupil.click('g3,h4');
    pupil.press('refuted');
    expect([pupil.session.hand, pupil.session.judged.verdict]).toEqual([[], 'wrong']);
    pupil.click('e5,e6');
  }
  expect(pupil.scored).toEqual(['mistake g3,h4', 'mistake e5,e6']);
});

test('a move that is not settled, a tap on nothing and a reload count no mistake', () => {
  const pupil = pupilAt('international', 'W:W31-50:B1-20', { moves: '32-28' });
  pupil.click('a5,b4,c5');
  expect(pupil.scored).toEqual(['unsettled =b4,c5']);
  const reloaded = atShot();
  reloaded.session = { ...reloaded.session, hand: parseSquares('g3,h4', 10) };
  reloaded.judge();
  expect([reloaded.session.judged.verdict, reloaded.scored]).toEqual(['wrong', []]);
});

test('a capture that the rules refuse stays only where the longest is asked for', () => {
  const [most, win] = [{}, { goal: 'win' }].map((more) =>
    pupilAt('papista', 'W:WKa1:Bc3,f4', more),
  );
  for (const pupil of [most, win]) pupil.click('a1,d4');
  expect([most.session.hand.length, win.session.hand.length]).toEqual([2, 0]);
  expect([...most.scored, ...win.scored]).toEqual(['mistake a1,d4', 'mistake a1,d4']);
});

test('taking back goes a hop, then a move with its reply, and starting again goes all the way', () => {
  const pupil = atShot();
  const lengths = () => [pupil.session.played.length, pupil.session.hand.length];
  for (const last of ['take-back', 'restart']) {
    pupil.click('e5,f6');
    pupil.click('f4,d6');
    pupil.press('take-back');
    expect(lengths()).toEqual([2, 1]);
    pupil.press(last);
    expect(lengths()).toEqual([0, 0]);
  }
});

test('once a move is made, no hint counts the moves of the whole solution', () => {
  const pupil = atShot();
  pupil.click('e5,f6');
  pupil.press('ask-hint', 'hint-shown');
  expect(pupil.scored.at(-1)).toBe('hint ?2 e5,f6 g7,e5');
});

test('hints go three steps, each costs once, and the first is not given twice', () => {
  const pupil = atShot();
  for (let time = 0; time < 4; time++) pupil.press('ask-hint', 'hint-shown');
  pupil.click('e5,f6');
  pupil.press('ask-hint', 'hint-shown');
  expect(pupil.scored.filter((own) => own.startsWith('hint'))).toEqual([
    'hint ?1',
    'hint ?2',
    'hint ?3',
    'hint ?2 e5,f6 g7,e5',
  ]);
});
