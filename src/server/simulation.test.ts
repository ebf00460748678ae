import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pupilsOf } from '../core/school/classes';
import { areEqual } from '../core/school/join';
import { allLive, find } from '../core/school/school';
import { ANA, BEN, POSITIONS, RIGHT, workOn, WRONG } from '../testing/school';
import { Client, startSchool } from '../testing/server';
import { copyTo } from './storage/backups';
import { restore } from './storage/restore';

/** Three teachers' computers and four tablets work offline, lose answers, and meet a restored backup. */
test.each([1, 2, 3, 4, 5, 6, 7, 8])(
  'school %i ends with every change on every device, once',
  async (seed) => {
    const { rita, rui, ana, ben, share, tabletOf, folder, world, post } = await startSchool();
    let state = seed * 7919;
    const below = (count) => (state = (state * 48_271) % 2_147_483_647) % count;
    const pick = (list) => list[below(list.length)];
    rita.run('add-sets', { sets: [{ id: 's', name: 'Forks', entries: [] }] });
    await share();
    const own = [rita, new Client('laptop', world, post, rita.key)];
    const teachers = [...own, rui];
    const tablets = [
      ana,
      ben,
      await tabletOf(rita, ANA, 'home'),
      await tabletOf(rita, BEN, 'trolley'),
    ];
    const all = [...teachers, ...tablets];
    for (const client of all) await client.sync();
    const works = ['a', 'b', 'c'].map((id) => workOn({ source: `set.${id}` }));
    const [tries, pupils, entries] = [[], [ANA.id, BEN.id], []];
    const backup = join(folder.path, 'kept');

    const ACTS = [
      (i) => {
        const [tablet, work, position] = [pick(tablets), pick(works), below(3)];
        const sitting = `${tablet.id}-${work.assignment.source}-${i >> 5}`;
        const [step, outcome] = below(4) ? [`${WRONG}${i}`, 'mistake'] : [RIGHT, 'solved'];
        const made = {
          assignment: work.assignment,
          sitting,
          by: tablet.pupil,
          device: tablet.id,
          position,
          step,
          outcome,
        };
        if (tablet.run('try', made).length > 0)
          tries.push([tablet.pupil.id, sitting, position, step].join());
      },
      (i) => {
        pupils.push(`c.p${i}`);
        pick(teachers).run('add-pupils', {
          classId: 'c',
          pupils: [{ id: `c.p${i}`, name: 'Eva' }],
        });
      },
      (i) => {
        entries.push(`e${i}`);
        pick(own).run('add-entries', {
          set: { id: 's', name: '' },
          entries: [{ ...POSITIONS[0], id: `e${i}` }],
        });
      },
      () => pick(teachers).run('give', { assignment: pick(works).assignment }),
      () => pick(all).exchange(below(3) === 0),
    ];
    for (let i = 0; i < 160; i++) {
      await pick([...ACTS, ACTS[0], ACTS[0], ACTS[4], ACTS[4]])(i);
      if (i === 60) copyTo(folder.database(), backup);
      if (i === 110 && seed % 2 === 0) await restore(folder, backup);
    }
    for (const client of [...all, ...all, ...all]) await client.sync();

    const triesAt = ({ school }) =>
      allLive(school, 'sitting').flatMap(({ pupil, id, attempts }) =>
        attempts.map(({ position, step }) => [pupil, id, position, step].join()),
      );
    for (const teacher of teachers) {
      expect(triesAt(teacher).sort()).toEqual(tries.toSorted());
      const listed = pupilsOf(teacher.school, 'c');
      expect(listed.map(({ id }) => id).sort()).toEqual(pupils.toSorted());
      for (const field of ['name', 'number'])
        expect(new Set(listed.map((pupil) => pupil[field])).size).toBe(pupils.length);
      expect(
        [...teacher.school].filter(([key, record]) => !areEqual(record, rita.school.get(key))),
      ).toEqual([]);
    }
    for (const tablet of tablets)
      expect(triesAt(tablet).sort()).toEqual(
        tries.filter((text) => text.startsWith(tablet.pupil.id)).sort(),
      );
    expect(
      find(rita.school, 'set', 's')
        .entries.map(({ id }) => id)
        .sort(),
    ).toEqual(entries.toSorted());
  },
);
