import { makeFen } from '../core/notation/fen';
import { readStudies, type ReadOptions } from '../core/reader/read';
import { describeComplaint, describeRulesTold } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import type { Study } from '../core/game/study';
import type { RulesId } from '../core/board/rule-sets';
import { mainMoves } from '../core/game/study';
import type { Move } from '../core/rules/moves';

/** What the reader makes of a text, a line for each position and each message. */
export const told = (text: string, options?: ReadOptions): string[] =>
  [...readStudies(text, options)].map((reading) => {
    if (reading.kind === 'rules') return describeRulesTold(ENGLISH, reading);
    if (reading.kind !== 'study')
      return `${reading.kind === 'note' ? 'Note: ' : ''}${describeComplaint(ENGLISH, reading)}`;
    const { position } = reading.study;
    return `${position.rules} ${position.size} ${makeFen(position)}`;
  });

export const studiesIn = (text: string, options?: ReadOptions): Study[] =>
  [...readStudies(text, options)].flatMap((reading) =>
    reading.kind === 'study' ? [reading.study] : [],
  );

export const mainLines = (text: string, rules: RulesId): Move[][] =>
  studiesIn(text, { rules }).map(({ moves }) => mainMoves(moves));

/** Positions that are made by chance have men on every row. */
export const withoutCrowningNotes = (lines: readonly string[]): string[] =>
  lines.filter((line) => !/would have been crowned|^Note: Further positions/.test(line));
