import { expect, test } from 'vitest';
import { mainLine } from '../core/game/study';
import { courseFor } from '../core/lessons/course-files';
import { makeCsv } from '../core/notation/csv';
import { pack, unpack } from '../core/notation/packing';
import { catching } from '../core/problem';
import { read } from '../core/reader/read';
import { gridOf } from '../core/rules/grid';
import { legalMoves } from '../core/rules/moves';
import { makeHandInFile } from '../core/school/backup';
import { commonestMistake, gradeOf, JUDGE_VERSION } from '../core/school/grades';
import { handInOf } from '../core/school/hand-in';
import { hashOfHandIn, packHandIn } from '../core/school/hand-in-link';
import { findHandIns, namesIn, openDelivery, unpackDelivery } from '../core/school/inbox';
import { releasedKeys } from '../core/school/released/keys';
import { NO_SCHOOL } from '../core/school/school';
import { tryStep } from '../core/school/steps';
import { parseStudyEntry } from '../core/sets/study-entry';
import { digest } from '../core/tasks/random';
import { finish } from '../core/tasks/task';
import { ANA, Device, positionAt, workOn } from '../testing/school';
import { judgeTries } from './exercise-jobs';
import { importTexts } from './import-job';
import { isWait } from './job';

const SHOT = positionAt('', { rules: 'international', size: 10, fen: 'W:We5,f4,g3:Bc7,g7,j10' });
const SOLUTION = 'e5,f6 g7,e5 f4,d6,b8';

function handInOn(entries, steps, terms) {
  const [tablet, work] = [new Device('k3j2h'), workOn(terms, entries)];
  steps.forEach((own, position) => tablet.play('x9y8z7w', ANA, work, position, own));
  return handInOf(tablet.school, [ANA], work, tablet.id, tablet.now);
}

const withoutOutcomes = (handIn) =>
  JSON.parse(JSON.stringify(handIn, (key, value) => (key === 'outcome' ? undefined : value)));

test('tries are judged again', () => {
  const tries = {
    [SOLUTION]: 'solved',
    'e5,f6 g7,e5': 'onward',
    'g3,h4': 'wrong',
    'e5,e6': 'illegal',
    'f4,d6,b8': 'illegal',
    'g3,h4 f4,d6,b8': 'wrong',
    '=g3,h4': 'unsettled',
    solved: 'illegal',
    'z99,a1': 'illegal',
    '~e5,f6': 'onward',
    '~e5,f6 f4,d6,b8': 'solved',
  };
  const judged = finish(judgeTries(SHOT, Object.keys(tries)));
  expect(Object.fromEntries([...judged.verdicts].map(([step, { kind }]) => [step, kind]))).toEqual(
    tries,
  );
  const byPupil = [
    [['e5,f6 g7,e5', SOLUTION, 'e5,e6'], 'at-once'],
    [['=g3,h4', SOLUTION], 'at-once'],
    [['?1', SOLUTION, 'e5,e6'], 'helped'],
    [['g3,h4', SOLUTION], 'helped'],
    [['z99,a1', SOLUTION], 'helped'],
    [['e5,e6', 'g3,h4'], 'unsolved'],
    [[], 'untried'],
  ];
  for (const [steps, grade] of byPupil) expect(gradeOf(steps, judged), steps.join(';')).toBe(grade);
  expect(
    commonestMistake(
      byPupil.map(([steps]) => steps),
      judged,
    ),
  ).toEqual({ verdict: { kind: 'wrong', line: 'g3,h4' }, count: 2 });
  expect([gradeOf([SOLUTION, 'c3,d4'], judged), gradeOf([], undefined)]).toEqual([
    'pending',
    'pending',
  ]);
  const bare = positionAt('', { rules: 'english', fen: 'W:W21-32:B1-12' });
  expect(gradeOf(['a3,b4'], finish(judgeTries(bare, ['a3,b4'])))).toBe('unasked');
});

// Kept verdicts outlast an update. If these change, raise JUDGE_VERSION with the digest.
test('the judge’s version stands for its verdicts', async () => {
  const entries = (await courseFor('english')).slice(0, 30).map(({ exercises }) => exercises[2]);
  const verdicts = entries.map((entry) => {
    const { position, moves } = parseStudyEntry(entry).study;
    const paths = mainLine(moves).map(({ move }) => move.path);
    const others = legalMoves(gridOf(position))
      .slice(0, 2)
      .map(({ path }) => tryStep([path]));
    return [...finish(judgeTries(entry, [tryStep(paths), ...others])).verdicts];
  });
  expect([JUDGE_VERSION, digest(JSON.stringify(verdicts))]).toEqual([3, '2wnq1tamv5dd']);
});

test('a link, a code and a file hold the same hand-in, and no verdict of the pupil’s', () => {
  const entries = [SHOT, ...['b2', 'c3', 'd4'].map((square) => positionAt(square))];
  const handIn = handInOn(entries, [['g3,h4', '?2 e5', SOLUTION], [], ['a1,h8'], ['=a1,b1']], {
    pupils: [ANA.id],
    round: 2,
  });
  const [{ archive }] = read(makeHandInFile(handIn));
  const deliveries = [
    ...archive.deliveries,
    ...[true, false].map((isWhole) => unpackDelivery(packHandIn(handIn, isWhole))),
  ];
  for (const delivery of deliveries)
    expect(openDelivery(NO_SCHOOL, delivery, entries.toReversed())).toEqual(
      withoutOutcomes(handIn),
    );
  const cause = (known) =>
    catching(() => openDelivery(NO_SCHOOL, deliveries[2], known)).problem.kind;
  expect([cause(entries.slice(1)), cause([])]).toEqual(['foreign-hand-in', 'foreign-hand-in']);
});

test('a hand-in cannot pass off other positions as an assignment’s', () => {
  const handIn = handInOn([SHOT], [[SOLUTION]]);
  const forged = { ...handIn, assignment: { ...handIn.assignment, entries: [positionAt('b2')] } };
  expect(
    catching(() => openDelivery(NO_SCHOOL, unpackDelivery(packHandIn(forged, true)), [])).problem
      .kind,
  ).toBe('bad-hand-in');
});

test('of a set that is too large, the positions that were tried are handed in', () => {
  const entries = Array.from({ length: 600 }, (_, i) => positionAt('b2', { moves: `a1x${i}` }));
  const steps = entries.map((_, i) => (i === 550 ? ['a1,h8'] : []));
  const { assignment, sittings } = handInOn(entries, steps);
  expect([assignment.entries.map(({ moves }) => moves), sittings[0].attempts[0].position]).toEqual([
    ['a1x0', 'a1x550'],
    1,
  ]);
});

test('a released code finds two positions whose keys begin alike', () => {
  const seen = new Map();
  let twins;
  for (let i = 0; !twins; i++) {
    const entry = positionAt('b2', { moves: `a1x${i}` });
    const key = releasedKeys(entry)[0].slice(0, 4);
    if (seen.has(key)) twins = [key, seen.get(key), entry];
    seen.set(key, entry);
  }
  const [key, ...entries] = twins;
  const word = pack([2, 'set.s', '', 'Twins', `${key} ${key}`, [['a', '', 'Ana', 1, '|a1,h8']]]);
  const { assignment, sittings } = openDelivery(NO_SCHOOL, unpackDelivery(word), entries);
  expect([assignment.entries, sittings[0].attempts]).toMatchObject([entries, [{ position: 1 }]]);
});

test('hand-ins are found in a letter, folded or encoded, beside damaged ones', () => {
  const handIn = handInOn([SHOT], [[SOLUTION]]);
  const link = `https://school.test/dama/${hashOfHandIn(handIn)}`;
  const packed = unpack(packHandIn(handIn, true));
  const withSitting = (at, value) =>
    `#/class?in=${pack(packed.with(5, [packed[5][0].with(at, value)]))}`;
  const letter = [
    `Dear teacher, here it is: <${link}>.`,
    `> ${link.match(/.{1,60}/g).join('\r\n> ')}\nThanks`,
    `https://filter.test/?url=${encodeURIComponent(link)}&x=1`,
    `${link.slice(0, -20)}\nBye`,
    `#/class?in=${pack([4])}`,
    withSitting(5, `|${'a'.repeat(300_000)}`),
    withSitting(2, ' '),
    withSitting(6, '?'),
  ].join('\n\n');
  const outcomes = [...findHandIns(letter)].map(
    ({ handIn: { value, problem } }) =>
      (problem ?? catching(() => openDelivery(NO_SCHOOL, value, [])).problem)?.kind ??
      namesIn(NO_SCHOOL, value)[0],
  );
  expect(outcomes).toEqual([
    'Ana',
    'Ana',
    'Ana',
    'bad-hand-in',
    'newer-version',
    'large-hand-in',
    'bad-hand-in',
    'bad-hand-in',
  ]);
});

test('a name stays text in a spreadsheet', () => {
  expect(makeCsv([['=1+1', '@a', 'a;"b"', 3]], ';')).toBe(`'=1+1;'@a;"a;""b""";3\r\n`);
});

test('a whole lesson with wrong tries fits 400 characters, and comes back the same', async () => {
  const { exercises } = (await courseFor('international'))[17];
  const [tablet, work] = [
    new Device('k3j2h'),
    workOn({ source: 'international.18.exercises' }, exercises),
  ];
  for (const [i, entry] of exercises.entries()) {
    const paths = mainLine(parseStudyEntry(entry).study.moves).map(({ move }) => move.path);
    for (const step of [
      ...(i % 3 ? [] : ['g3,h4', '?1']),
      tryStep(paths.slice(0, 2)),
      tryStep(paths),
    ]) {
      tablet.world.now += 1000 * ((i * step.length * 7) % 31);
      tablet.play('x9y8z7w', ANA, work, i, [step]);
    }
  }
  const handIn = handInOf(tablet.school, [ANA], work, tablet.id, tablet.now);
  const hash = hashOfHandIn(handIn);
  expect(hash.length).toBeLessThan(400);
  const [{ handIn: found }] = findHandIns(hash);
  expect(openDelivery(NO_SCHOOL, found.value, exercises)).toEqual(withoutOutcomes(handIn));
});

test('no packed word ends in a sign that programs leave out of a link', () => {
  const records = Array.from({ length: 2000 }, (_, i) => ({ name: `Pupil ${i * i}`, at: i }));
  const words = records.map(pack);
  expect(words.filter((word) => /[_-]$/.test(word))).toEqual([]);
  expect(words.map(unpack)).toEqual(records);
});

async function namesInMail(encoding, body, type = 'text/plain') {
  const text = `From: a@school.test\r\nContent-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const job = importTexts([{ text, options: {}, screen: 'class' }]);
  for (let step = job.next(); ; step = job.next()) {
    if (step.done)
      return step.value[0].archives.flatMap(({ deliveries }) =>
        deliveries.flatMap((own) => namesIn(NO_SCHOOL, own)),
      );
    if (isWait(step.value)) await step.value.until;
  }
}

test('a whole e-mail will do, however its body is encoded and wherever its lines break', async () => {
  const link = `https://school.test/${hashOfHandIn(handInOn([SHOT], [[SOLUTION]]))}`;
  const base64 = (text) => btoa(text).replace(/.{76}/g, '$&\r\n');
  expect(await namesInMail('base64', base64(`Hello\n${link}\nBye`))).toEqual(['Ana']);
  expect(await namesInMail('base64', base64(`<a href="${link}">My work</a>`), 'text/html')).toEqual(
    ['Ana'],
  );
  for (let offset = 0; offset < 76; offset++) {
    const lines = `${'x'.repeat(offset)} ${link}`.replace('=', '=3D').match(/(=3D|.){1,73}/g);
    expect(await namesInMail('quoted-printable', lines.join('=\r\n')), `offset ${offset}`).toEqual([
      'Ana',
    ]);
  }
});
