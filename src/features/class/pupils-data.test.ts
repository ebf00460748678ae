import { expect, test } from 'vitest';
import { find } from '../../core/school/school';
import { ENGLISH } from '../../i18n/english';
import { ANA, classroom, positionAt, workOn } from '../../testing/school';
import { linesOfPupil } from './pupils-data';

test('a family’s file names the squares as the pupil’s board does', () => {
  const { teacher } = classroom();
  const work = workOn({}, [
    positionAt('', { rules: 'international', size: 10, fen: 'W:Wc3:Bj10' }),
  ]);
  teacher.play('s', ANA, work, 0, ['c3,d4', '=c3,b4']);
  const { school } = teacher;
  const lines = linesOfPupil(
    ENGLISH,
    school,
    find(school, 'class', 'c'),
    find(school, 'pupil', ANA.id),
  );
  expect(lines.filter((line) => line[1] === 'Forks').map((line) => line.slice(3, 5))).toEqual([
    ['W:W37:B5', '37→32'],
    ['W:W37:B5', '37→31'],
  ]);
});
