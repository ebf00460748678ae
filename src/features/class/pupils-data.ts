import { squareName } from '../../core/board/square';
import { entryOfRow } from '../../core/lessons/course';
import { missesIn } from '../../core/lessons/daily';
import { makeNativeFen, parseFen } from '../../core/notation/fen';
import { squareWriter } from '../../core/notation/squares';
import { catching } from '../../core/problem';
import { gamesOf, pupilsOf, tournamentsOf } from '../../core/school/classes';
import type { Pupil, SchoolClass, SchoolRecord } from '../../core/school/records';
import { authorOf } from '../../core/school/results';
import { allLive, classOf, find, type School } from '../../core/school/school';
import { isHint, pathsOf, type Step } from '../../core/school/steps';
import { timeOf } from '../../core/school/timeline';
import { namedFor } from '../../core/school/named-for';
import { parseEntry, type Entry } from '../../core/sets/entry';
import { sortedBy } from '../../core/tasks/random';
import { nameOfAssignment } from '../../i18n/school';
import type { Translate } from '../../i18n/translate';
import { describeOutcomeOfGame } from '../../i18n/results';
import { WHOLE_YEAR } from '../../core/school/notes';
import { absencesOf } from '../../core/school/register';
import { linesOfNote } from './csv';
import { CHARACTERS } from '../../core/player/cast';
import { describePath } from './words';

/** All that the record holds about one pupil, for their family. It names no other child. */

type Line = (string | number)[];

const timeText = (time: number): string => new Date(time).toLocaleString('sv');

const sideOf = (t: Translate, pupil: Pupil, white: string): string =>
  t(white === pupil.id ? 'data.white' : 'data.black');

/** A position and a try at it, with the squares named as on the pupil's board. */
function cellsOfTry(t: Translate, entry: Entry | undefined, step: Step): [string, string] {
  const position = entry && parseEntry(entry).position;
  const write = position ? squareWriter(position) : squareName;
  // A spreadsheet would read 3-7 as a date.
  const moves = pathsOf(step).map((path) => describePath(t, path, write));
  return [
    position ? makeNativeFen(position) : '',
    isHint(step) ? t('exercise.hint') : moves.join(' '),
  ];
}

/** Deleted work is listed too, for as long as it is kept. */
function tryLines(t: Translate, school: School, pupil: Pupil): Line[] {
  const classmates = pupilsOf(school, pupil.classId);
  const isTheirs = (record: SchoolRecord): boolean =>
    record.kind === 'sitting' &&
    (record.pupil === pupil.id ||
      (classOf(record) === pupil.classId && authorOf(classmates, record)?.id === pupil.id));
  const sittings = [...school.values()].filter(isTheirs).filter((own) => own.kind === 'sitting');
  return sortedBy(sittings, (own) => timeOf(own, undefined)).flatMap((sitting) => {
    const table = find(school, 'assignment', sitting.assignment);
    return sitting.attempts.map((attempt) => [
      timeText(timeOf(sitting, attempt)),
      table ? nameOfAssignment(t, table) : '',
      attempt.position + 1,
      ...cellsOfTry(t, table?.entries[attempt.position], attempt.step),
      attempt.outcome && attempt.outcome !== 'hint'
        ? t(`try.${attempt.outcome === 'mistake' ? 'wrong' : attempt.outcome}`)
        : '',
      sitting.device,
    ]);
  });
}

const gameLines = (t: Translate, school: School, pupil: Pupil): Line[] => [
  ...gamesOf(school, pupil.classId)
    .filter(({ white, black }) => [white, black].includes(pupil.id))
    .map((game) => [
      timeText(game.at),
      sideOf(t, pupil, game.white),
      describeOutcomeOfGame(t, game.result),
      makeNativeFen(parseFen(game.fen, game)),
      game.moves,
    ]),
  ...tournamentsOf(school, pupil.classId).flatMap(({ name, rounds }) =>
    rounds.flatMap((round, i) =>
      round
        .filter(({ white, black }) => [white, black].includes(pupil.id))
        .map(({ white, black, result }) => [
          `${name}, ${t('tournament.round', { number: i + 1 })}`,
          ...(black
            ? [sideOf(t, pupil, white), describeOutcomeOfGame(t, result)]
            : [t('tournament.bye', pupil)]),
        ]),
    ),
  ),
];

function nameOfColumn(t: Translate, school: School, column: string): string {
  const table = find(school, 'assignment', column);
  if (column === WHOLE_YEAR) return t('report.title');
  return table ? nameOfAssignment(t, table) : `${t('course.lesson')} ${column}`;
}

export function linesOfPupil(t: Translate, school: School, own: SchoolClass, pupil: Pupil): Line[] {
  const trails = allLive(school, 'trail').filter((record) => record.pupil === pupil.id);
  const earlier = allLive(school, 'unplaced').filter((record) => record.pupil === pupil.id);
  return [
    [t('worksheet.name'), pupil.name],
    [t('class.nickname'), pupil.nickname],
    [t('class.name'), own.name],
    [t('data.number'), pupil.number],
    ...trails.flatMap(({ rules, trail }) => [
      [t('data.place'), t(`rules.${rules}`), trail.lesson],
      [
        t('stickers.title'),
        ...trail.stickers,
        ...CHARACTERS.filter((who) => trail.beaten.includes(who)).map((who) =>
          t(`character.${who}`),
        ),
      ],
      [t('data.days'), trail.days],
      ...missesIn(trail).map((row) => [
        t('data.missed'),
        catching(() => makeNativeFen(parseEntry(entryOfRow(row, rules)).position)).value ?? row,
      ]),
      ...(trail.signature ? [[t('data.signature'), trail.signature]] : []),
    ]),
    ...namedFor(school, pupil.id).map(({ name }) => [t('data.given'), name]),
    ...absencesOf(school, pupil.id).map((day) => [t('marks.absent'), timeText(day).slice(0, 10)]),
    ...allLive(school, 'note')
      .filter(({ about }) => about === pupil.id)
      .flatMap((note) => linesOfNote(t, nameOfColumn(t, school, note.column), note)),
    [],
    [t('class.tries')],
    (['time', 'work', 'position', 'fen', 'moves', 'outcome', 'device'] as const).map((name) =>
      t(`data.${name}`),
    ),
    ...earlier.flatMap(({ tries }) =>
      tries.map(([, step]) => ['', '', '', ...cellsOfTry(t, undefined, step)]),
    ),
    ...tryLines(t, school, pupil),
    [],
    [t('class.tab.games')],
    ...gameLines(t, school, pupil),
  ];
}
