import { diagramOf } from '../../core/board/diagram';
import type { Position } from '../../core/board/position';
import { smallStart, type Aim } from '../../core/game/match';
import type { Lesson } from '../../core/lessons/course';
import { diagramQuery, makeHash } from '../../core/notation/link';
import type { Character } from '../../core/player/cast';
import { standardEndingsFor } from '../../core/puzzles/standard-endings';
import { startingPosition } from '../../core/rules/layout';
import { parseEntry } from '../../core/sets/entry';
import type { Translate } from '../../i18n/translate';
import type { RulesId } from '../../core/board/rule-sets';

/** A game that uses a lesson's idea. */
interface OfferedGame {
  readonly position: Position;
  readonly aim: Aim | undefined;
  readonly name: string;
  /** What is to be done, for a child. */
  readonly task: string;
  /** Who plays for Dama. An ending is no lesson against a side that gives it away. */
  readonly who: Character;
}

const RIVALS: readonly Character[] = ['chick', 'hare', 'tortoise'];
const LESSONS_PER_RIVAL = 5;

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
        who: RIVALS[Math.floor((number - 1) / LESSONS_PER_RIVAL)] ?? 'goat',
      },
    ];
  }
  const played = (position: Position, name: string, isDraw: boolean): OfferedGame => ({
    position,
    aim: undefined,
    name,
    task: t(isDraw ? 'learn.game.drawn' : 'learn.game.won'),
    who: 'owl',
  });
  return found
    ? [played(parseEntry(found).position, t('course.playOut'), found.goal === 'draw')]
    : standardEndingsFor(rules).map(({ id, position, value }) =>
        played(position, t(`standard.${id}`), value === 'draw'),
      );
}

export const hashOfGame = (
  { position, aim, who }: OfferedGame,
  lesson: number,
  isAgainstDama: boolean,
): string =>
  makeHash('game', {
    ...diagramQuery(diagramOf(position)),
    aim,
    lesson,
    ...(isAgainstDama && { dama: 'black', who }),
  });

/** The choice of a game, with this opponent picked. */
export const hashOfChallenge = (rules: RulesId, who: Character): string =>
  makeHash('game', { rules, view: 'setup', dama: 'black', who });
