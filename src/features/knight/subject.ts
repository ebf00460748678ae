import { knightScene } from '../../backtracking/scenes';
import type { Subject } from '../../backtracking/subject';
import type { Path } from '../../backtracking/tree/layout';
import type { Lettering } from '../../backtracking/use-lettering';
import { oneTo, squareAt } from '../../core/board/square';
import type { KnightQuestion } from '../../core/knight/paths';
import type { TourQuestion } from '../../core/knight/tour';
import { pathsProgram, tourProgram } from '../../core/lecture/knight-programs';
import { searchOf, type SearchSpec } from '../../core/lecture/searches';
import { isSolved, standingPath } from '../../core/tasks/backtracking';
import type { Moment } from '../../core/tasks/walk';
import type { Mark, Scene } from '../../ui/board/scene';
import { sentences } from '../../i18n/sentences';

/** The squares that a path must reach. */
export function goalsOf({ size, via, to, toRow }: KnightQuestion): Mark[] {
  const row = toRow === undefined ? [] : oneTo(size).map((column) => squareAt(column, toRow));
  return [...via.map(({ square }) => square), ...(to === undefined ? row : [to])].map((square) => ({
    square,
    kind: 'wanted',
  }));
}

export function describeQuestion({ t, write }: Lettering, question: KnightQuestion): string {
  const { from, jumps, via, to, toRow } = question;
  return sentences(
    t('knight.ask', { count: jumps, from: write(from) }),
    ...via.map(({ jump, square }) => t('knight.ask.via', { jump, square: write(square) })),
    to !== undefined && t('knight.ask.to', { square: write(to) }),
    toRow !== undefined && t('knight.ask.toRow', { row: toRow }),
  );
}

function sceneAt({ size, from }: TourQuestion, goals: readonly Mark[], moment: Moment): Scene {
  const { path, event } = moment;
  if (path.length === 0) return knightScene(size, [from], 0, goals);
  const kind = event === 'conflict' ? 'wrong' : event === 'take-back' ? 'stray' : undefined;
  const scene = knightScene(
    size,
    path,
    Math.max(0, standingPath(moment).length - 1),
    kind ? [...goals, { square: path.at(-1)!, kind }] : goals,
  );
  return { ...scene, journey: { ...scene.journey!, showsAhead: false } };
}

function describeMiss({ t, write }: Lettering, question: KnightQuestion, path: Path): string {
  const [jump, square] = [path.length - 1, path.at(-1)!];
  const stop = question.via.find((own) => own.jump === jump && own.square !== square);
  const wanted = stop?.square ?? (question.to === square ? undefined : question.to);
  if (wanted === undefined)
    return t('knight.event.wrongRow', { square: write(square), row: question.toRow! });
  const values = { jump, square: write(square), wanted: write(wanted) };
  return t(jump < question.jumps ? 'knight.event.pruned' : 'knight.event.wrongEnd', values);
}

export function knightSubject(
  lettering: Lettering,
  spec: SearchSpec & { kind: 'paths' | 'tour' },
): Subject {
  const { t, write } = lettering;
  const search = searchOf(spec);
  const goals = spec.kind === 'paths' ? goalsOf(spec.question) : [];

  function describe(moment: Moment): string {
    const { path, event } = moment;
    if (path.length === 0) return t('knight.event.start', { square: write(spec.question.from) });
    const square = write(path.at(-1)!);
    if (isSolved(search, moment)) return t(`knight.event.solved.${spec.kind}`);
    if (event === 'try') return t('queens.event.try', { square });
    if (event === 'take-back') return t('knight.event.take-back', { square });
    if (event === 'conflict' && spec.kind === 'paths')
      return describeMiss(lettering, spec.question, path);
    const count = search.choices(path).length;
    return count === 0
      ? t('knight.event.stuck', { square })
      : t('knight.event.place', { square, count });
  }

  return {
    name: t(`knight.search.${spec.kind === 'paths' ? 'paths' : spec.order}`),
    spec,
    search,
    program:
      spec.kind === 'paths' ? pathsProgram(spec.question) : tourProgram(spec.question, spec.order),
    sceneAt: (moment) => sceneAt(spec.question, goals, moment),
    describe,
    nameOf: (path) => write(path.at(-1)!),
  };
}
