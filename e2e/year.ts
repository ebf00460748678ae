export const NAMES = Array.from({ length: 38 }, (_, i) =>
  i % 9 === 0 ? `Maximiliana-Žofie von Hohenzollern ${i + 10}` : `Pupil ${i + 10}`,
);
export const LESSONS = Array.from({ length: 30 }, (_, i) => i + 1);
export const markOf = (pupil, lesson) => ({
  solved: 1 + ((pupil + lesson) % 20),
  asked: 20 + lesson,
});

/** A backup with a class, and a year of marks from paper. */
export function fullYear(size = NAMES.length) {
  const own = { version: 1, revision: 1, classId: 'c' };
  const records = [
    { ...own, kind: 'class', id: 'c', name: '5A', rules: 'english', labels: 'names', madeAt: 1 },
    ...NAMES.slice(0, size).flatMap((name, i) => [
      { ...own, kind: 'pupil', id: `c.p${i}`, name, nickname: '', number: i + 1 },
      ...[...LESSONS, 'year'].map((lesson) => ({
        ...own,
        kind: 'note',
        id: `c.p${i}.${lesson}`,
        about: `c.p${i}`,
        column: String(lesson),
        isAbsent: false,
        ...(lesson === 'year'
          ? { remark: `${'A careful player. '.repeat(32)}Well done, no. ${i}!` }
          : { remark: '', main: markOf(i, lesson), homework: { solved: i % 7, asked: 6 } }),
      })),
    ]),
  ];
  return JSON.stringify({ format: 'dama', version: 3, sets: [], records });
}
