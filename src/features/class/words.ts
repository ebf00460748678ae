import type { Position, Route } from '../../core/board/position';
import { replaysOf } from '../../core/game/staged';
import { makeRoute, type SquareWriter } from '../../core/notation/squares';
import type { Verdict } from '../../core/school/grades';
import { pathsOf } from '../../core/school/steps';
import type { Translate } from '../../i18n/translate';

/** The moves of a try, and the squares chosen after them where those make no move. */
export const movesOf = ({
  line,
  refused,
}: Verdict): { paths: Route['path'][]; refused: Route['path'] } => ({
  paths: line ? pathsOf(line) : [],
  refused: refused ? pathsOf(refused)[0]! : [],
});

/** A child may choose a square that has no number, and a numbered board shows no letters to name it by. */
export function describePath(t: Translate, path: Route['path'], write: SquareWriter): string {
  const names = path.map(write);
  const isNumber = (name: string): boolean => /^\d+$/.test(name);
  return names
    .map((name) => (isNumber(names[0]!) && !isNumber(name) ? t('try.unnumbered') : name))
    .join('→');
}

export function describeTry(
  t: Translate,
  position: Position,
  verdict: Verdict,
  write: SquareWriter,
): string {
  const { paths, refused } = movesOf(verdict);
  return [
    ...replaysOf(position, paths).map(({ replay }) => makeRoute(replay, write)),
    describePath(t, refused, write),
  ]
    .join(' ')
    .trim();
}
