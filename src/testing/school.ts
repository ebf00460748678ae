import { makeAssignment } from '../core/school/assignment';
import { reduce } from '../core/school/commands/reduce';
import { handInOf } from '../core/school/hand-in';
import { packHandIn } from '../core/school/hand-in-link';
import { openDelivery, positionsKnown, sourceOf, unpackDelivery } from '../core/school/inbox';
import { scoresOf } from '../core/school/progress';
import { rowsOf, tablesOf } from '../core/school/results';
import { find, NO_SCHOOL, withChanges } from '../core/school/school';
import { tableOf } from '../core/school/table';
import { exerciseKey } from '../core/sets/exercise';

/** A queen and one man. Tests of the record need only that positions differ. */
export const positionAt = (square, more = {}) => ({
  title: '',
  note: '',
  draw: '',
  rules: 'papista',
  size: 8,
  fen: `W:WKa1:B${square}`,
  ...more,
});

export const POSITIONS = ['b2', 'c3', 'd4'].map((square) => positionAt(square));

/** Three steps, with what a tablet and a judge make of each. */
export const [RIGHT, WRONG, HINT] = ['a1,h8', 'a1,b1', '?1'];
const OUTCOMES = { [RIGHT]: 'solved', [HINT]: 'hint' };
const JUDGED = {
  isExercise: true,
  verdicts: new Map([
    [RIGHT, { kind: 'solved', line: RIGHT }],
    [WRONG, { kind: 'wrong', line: WRONG }],
  ]),
};

export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const workOn = (terms = {}, entries = POSITIONS, isFresh = true) => ({
  assignment: makeAssignment(
    { name: 'Forks', source: 'set.s', classId: 'c', round: 0, ...terms },
    entries,
  ),
  isFresh,
});

export const [ANA, BEN] = ['Ana', 'Ben'].map((name) => ({ id: `c.${name.toLowerCase()}`, name }));

/** One browser's copy of the record, with a clock of its own. */
export class Device {
  school = NO_SCHOOL;

  constructor(id = 'desk', world = { now: Date.UTC(2026, 8, 1) }, skew = 0) {
    Object.assign(this, { id, world, skew });
  }

  get now() {
    return this.world.now + this.skew;
  }

  /** Commands must be plain data, so each goes through JSON. */
  run(kind, payload = {}) {
    this.world.now += 2000;
    const changes = reduce(this.school, JSON.parse(JSON.stringify({ kind, ...payload })), this.now);
    this.school = withChanges(this.school, changes);
    return changes;
  }

  /** A pupil makes these steps at one position. */
  play(sitting, by, { assignment }, position, steps, take) {
    for (const step of steps) {
      const outcome = OUTCOMES[step] ?? 'mistake';
      this.run('try', { assignment, sitting, by, device: this.id, position, step, outcome, take });
    }
  }

  scores = (pupil, work) => scoresOf(this.school, [pupil.id], work);
  solved = (pupil, work) => this.scores(pupil, work).map(({ isSolved }) => isSolved);

  handIn = (pupils, work, isWhole = true) =>
    packHandIn(handInOf(this.school, [pupils].flat(), work, this.id, this.now), isWhole);

  receive(word, carrier = 'file', isWanted = false) {
    const delivery = unpackDelivery(word);
    const known = positionsKnown(this.school, sourceOf(delivery));
    return this.run('receive', {
      handIn: openDelivery(this.school, delivery, known),
      carrier,
      isWanted,
    });
  }

  take(other, revive = []) {
    return this.run('import', { records: [...other.school.values()], revive });
  }

  tables = (classId = 'c') => tablesOf(this.school, classId ?? undefined);

  /** The grades of each row, by its name. */
  marks({ assignment: { id } }, by = 'name') {
    const assignment = find(this.school, 'assignment', id);
    if (!assignment) return {};
    const verdicts = new Map(assignment.entries.map((entry) => [exerciseKey(entry), JUDGED]));
    const { rows } = tableOf(assignment, rowsOf(this.school, assignment), verdicts);
    return Object.fromEntries(rows.map((row) => [row[by], row.grades]));
  }
}

/** A teacher with a class of Ana and Ben, and two tablets. */
export function classroom() {
  const teacher = new Device();
  teacher.run('add-class', { id: 'c', name: '5A', rules: 'english', pupils: [ANA, BEN] });
  const [tablet, home] = ['tablet', 'home'].map((id) => new Device(id, teacher.world));
  return { teacher, tablet, home, world: teacher.world };
}
