import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import { smallStart, type Aim } from '../../core/game/match';
import type { Lesson } from '../../core/lessons/course';
import { termOf } from '../../core/lessons/syllabus';
import { diagramQuery, makeHash } from '../../core/notation/link';
import type { Level } from '../../core/player/sparring';
import { standardEndingsFor } from '../../core/puzzles/standard-endings';
import { startingPosition } from '../../core/rules/layout';
import { parseEntry } from '../../core/sets/entry';
import type { Translate } from '../../i18n/translate';

/** A game that uses a lesson's idea. */
export interface OfferedGame {
  readonly position: Position;
  readonly aim: Aim | undefined;
  readonly name: string;
  /** What is to be done, for a child. */
  readonly task: string;
  /** How well Dama plays in it. An ending is no lesson against a side that gives it away. */
  readonly level: Level;
}

export function gamesOf(
  t: Translate,
  { rules, number, subject, game: [found] }: Lesson,
): OfferedGame[] {
  const { game } = subject;
  if (game.from === 'start') {
    const { pieces, kings, aim } = game;
    return [
      {
        position: pieces ? smallStart(rules, pieces, kings) : startingPosition(rules),
        aim,
        name: aim
          ? t(`aim.${aim}.name`)
          : pieces
            ? t('learn.game.small', { pieces })
            : t('learn.game.whole'),
        task: t(`aim.${aim ?? 'none'}`),
        level: termOf(number) === 1 ? 1 : 2,
      },
    ];
  }
  const played = (position: Position, name: string, isDraw: boolean): OfferedGame => ({
    position,
    aim: undefined,
    name,
    task: t(isDraw ? 'learn.game.drawn' : 'learn.game.won'),
    level: 4,
  });
  return found
    ? [played(parseEntry(found).position, t('course.playOut'), found.goal === 'draw')]
    : standardEndingsFor(rules).map(({ id, position, value }) =>
        played(position, t(`standard.${id}`), value === 'draw'),
      );
}

export const hashOfGame = (
  { position, aim, level }: OfferedGame,
  lesson: number,
  isAgainstDama: boolean,
): string =>
  makeHash('game', {
    ...diagramQuery(diagramOf(position)),
    aim,
    lesson,
    ...(isAgainstDama && { dama: 'black', level }),
  });
