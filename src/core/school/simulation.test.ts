import { expect, test } from 'vitest';
import {
  DAY,
  Device,
  HINT,
  HOUR,
  MINUTE,
  POSITIONS,
  RIGHT,
  workOn,
  WRONG,
} from '../../testing/school';
import { catching } from '../problem';
import { pick, seededRandom, sortedBy } from '../tasks/random';
import { parseFile } from './archive';
import { makeBackup } from './backup';
import { pupilsOf, tournamentsOf } from './classes';
import { handedInAt } from './results';

const PUPILS = ['Ana', 'Ben', 'Eva', 'Ivo'].map((name) => ({ id: `c.${name}`, name }));
const WORKS = [workOn(), workOn({ round: 1 }), workOn({ source: 'set.t' }, POSITIONS.toReversed())];

/** The marks, from what truly happened: no ids, clocks, revisions or copies. */
function plainMarks(sittings, work, isRemoved) {
  const marks = {};
  const counted = sittings.filter((own) => own.work === work && own.hasArrived && !own.isDeleted);
  for (const { id } of PUPILS) {
    const own = counted.filter(({ owner }) => owner === id);
    if (own.length === 0 || isRemoved.has(id)) continue;
    marks[id] = POSITIONS.map((_, position) => {
      const steps = own.flatMap(({ tries, heard }) =>
        tries.slice(0, heard).flatMap((made) => (made.position === position ? made.step : [])),
      );
      if (steps.length === 0) return 'untried';
      return steps[0] === RIGHT ? 'at-once' : steps.includes(RIGHT) ? 'helped' : 'unsolved';
    });
  }
  return marks;
}

/**
 * A clock's error can be known from a live message. A file's
 * delay cannot be told from it, so the devices that send files have true clocks.
 */
function simulate(seed) {
  const random = seededRandom(seed);
  const chance = (share) => random() < share;
  const world = { now: Date.UTC(2026, 8, 1) };
  const teachers = [0, 1, 2].map(
    (i) => new Device(`desk${i}`, world, pick(random, [0, 1000, 9000])),
  );
  const tablets = [0, 0, -3 * DAY, 2 * HOUR, 400 * DAY, -56 * 365 * DAY].map(
    (skew, i) => new Device(`tablet${i}`, world, skew),
  );
  teachers[0].run('add-class', { id: 'c', name: '5A', rules: 'english', pupils: PUPILS });
  teachers[0].run('add-tournament', { id: 't', classId: 'c', name: 'Cup', system: 'swiss' });
  const pairings = [0, 2].map((i) => ({ white: PUPILS[i].id, black: PUPILS[i + 1].id }));
  teachers[0].run('add-round', { id: 'r', tournament: 't', index: 0, pairings });
  for (const teacher of teachers) teacher.take(teachers[0]);

  const [sittings, removed, results] = [[], new Set(), {}];
  let post = [];
  const send = (deliver) => {
    // A fifth are lost, and a fifth come twice.
    for (let copies = pick(random, [0, 1, 1, 1, 2]); copies > 0; copies--)
      post.push({ at: world.now + random() * 20 * DAY, deliver });
  };
  function deliverUntil(time) {
    const due = sortedBy(post, ({ at }) => at).filter(({ at }) => at <= time);
    post = post.filter(({ at }) => at > time);
    for (const { deliver } of due) deliver();
  }

  function handIn(tablet, pupil, work) {
    const own = sittings.filter(
      (s) => s.tablet === tablet && s.tapped === pupil && s.work === work,
    );
    const [word, counts] = [tablet.handIn(pupil, work), own.map(({ tries }) => tries.length)];
    const deliver = (carrier) => {
      catching(() => pick(random, teachers).receive(word, carrier));
      own.forEach((s, i) =>
        Object.assign(s, { hasArrived: true, heard: Math.max(s.heard, counts[i]) }),
      );
    };
    if (tablet.skew === 0 && chance(0.7)) send(() => deliver('file'));
    else if (chance(0.8)) deliver('live');
  }

  function pupilWorks() {
    const [tablet, work] = [pick(random, tablets), pick(random, WORKS)];
    const tapped = pick(random, PUPILS);
    const sitting = {
      id: `s${sittings.length}`,
      tablet,
      work,
      tapped,
      owner: tapped.id,
      tries: [],
      heard: 0,
    };
    sittings.push(sitting);
    for (let turns = 1 + Math.floor(4 * random()); turns > 0; turns--) {
      const made = { position: Math.floor(3 * random()), step: pick(random, [RIGHT, WRONG, HINT]) };
      tablet.play(sitting.id, tapped, work, made.position, [made.step]);
      sitting.tries.push(made);
      world.now += random() * MINUTE;
      if (chance(0.4)) handIn(tablet, tapped, work);
    }
  }

  function teacherActs() {
    const teacher = pick(random, teachers);
    const sitting = pick(random, handedInAt(teacher.school, pick(random, WORKS).assignment.id));
    const truth = sittings.find(({ id }) => id === sitting?.id);
    const [pupil, roll] = [pick(random, PUPILS), random()];
    if (truth && roll < 0.4) {
      teacher.run('move-sittings', { sittings: [truth.id], to: { pupil: pupil.id } });
      Object.assign(truth, { owner: pupil.id, isDeleted: false });
    } else if (truth && roll < 0.5) {
      teacher.run('delete', { keys: [`sitting/${truth.id}`] });
      Object.assign(truth, { owner: sitting.pupil, isDeleted: true });
    } else if (roll < 0.55) {
      const kind = pick(random, ['delete', 'restore']);
      if (teacher.run(kind, { keys: [`pupil/${pupil.id}`] }).length > 0)
        removed[kind === 'delete' ? 'add' : 'delete'](pupil.id);
    } else if (roll < 0.7) {
      const { white } = pick(random, pairings);
      results[white] = pick(random, ['white', 'draw', 'black', undefined]);
      teacher.run('set-result', { round: 'r', white, result: results[white] });
    } else {
      const file = makeBackup(teacher.school, {});
      const { records } = parseFile(JSON.parse(file)).archive;
      send(() => pick(random, teachers).run('import', { records, revive: [] }));
    }
  }

  for (let turn = 0; turn < 70; turn++) {
    world.now += 5 * MINUTE + random() * DAY;
    deliverUntil(world.now);
    if (chance(0.6)) pupilWorks();
    else teacherActs();
  }
  deliverUntil(Infinity);
  for (const _ of [1, 2])
    for (const teacher of sortedBy(teachers, random))
      for (const other of sortedBy(teachers, random)) teacher.take(other);
  return { teachers, sittings, removed, results: pairings.map(({ white }) => results[white]) };
}

test('every copy that has heard everything shows the marks of a plain model', () => {
  const grades = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const { teachers, sittings, removed, results } = simulate(`school ${seed}`);
    const expected = WORKS.map((work) => plainMarks(sittings, work, removed));
    for (const grade of expected.flatMap(Object.values).flat()) grades.add(grade);
    for (const teacher of teachers) {
      expect(
        WORKS.map((work) => teacher.marks(work, 'key')),
        `seed ${seed}`,
      ).toEqual(expected);
      expect(tournamentsOf(teacher.school, 'c')[0].rounds[0].map(({ result }) => result)).toEqual(
        results,
      );
      expect(pupilsOf(teacher.school, 'c')).toHaveLength(PUPILS.length - removed.size);
      expect(teacher.take(teachers[0])).toEqual([]);
    }
  }
  expect(grades.size).toBe(4);
});
