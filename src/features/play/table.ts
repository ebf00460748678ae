import { diagramOf } from '../../core/board/diagram';
import type { Colour } from '../../core/board/piece';
import type { Position } from '../../core/board/position';
import { tidyName } from '../../core/school/names';
import { historyAlong } from '../../core/game/line';
import { finishOf, playedOut, type Finish } from '../../core/game/match';
import { lineOf, mainLine, studyOf, type Tag } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import type { Flaw } from '../../core/pdn/legality';
import type { Move } from '../../core/rules/moves';
import { entryQuery } from '../../core/sets/entry';
import { makeStudyEntry, parseStudyEntry } from '../../core/sets/study-entry';
import type { Translate } from '../../i18n/translate';
import { makeFlag } from '../../state/routing/params';
import type { PlayPage } from './page';

/** All that follows from a game's moves. */
export interface Table {
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly history: readonly Position[];
  readonly position: Position;
  readonly finish: Finish | undefined;
  /** What is wrong with any moves of a link that are left out. */
  readonly flaw: Flaw | undefined;
}

export function tableOf({
  entry,
  aim,
  stoppage,
}: Pick<PlayPage, 'entry' | 'aim' | 'stoppage'>): Table {
  const { study, flaws } = parseStudyEntry(entry);
  const start = study.position;
  const moves = playedOut(
    start,
    mainLine(study.moves).map(({ move }) => move),
    aim,
  );
  const history = historyAlong(start, moves);
  return {
    start,
    moves,
    history,
    position: history.at(-1)!,
    finish: finishOf(start, moves, aim) ?? stoppage,
    flaw: flaws[0],
  };
}

export const nameOf = (t: Translate, { names, opponent }: PlayPage, side: Colour): string =>
  side === opponent?.side ? 'Dama' : tidyName(names[side]) || t(`seat.${side}`);

/** The game on the analyst's screen, with its players' names. */
export function hashOfAnalysis(t: Translate, page: PlayPage, { start, moves }: Table): string {
  const tags: Tag[] = [
    ['White', nameOf(t, page, 'white')],
    ['Black', nameOf(t, page, 'black')],
  ];
  const entry = makeStudyEntry({ ...studyOf(diagramOf(start)), moves: lineOf(moves), tags });
  return makeHash('play', { ...entryQuery(entry), flip: makeFlag(page.isFlipped) });
}
