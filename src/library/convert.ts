import { diagramOf } from '../core/board/diagram';
import type { Position } from '../core/board/position';
import { studyOf, type Study } from '../core/game/study';
import { parseFen } from '../core/notation/fen';
import { positionJson } from '../core/notation/json';
import { parseRules, parseSize } from '../core/notation/squares';
import { readStudies } from '../core/reader/read';
import { concernsMoves } from '../core/reader/reading';
import { isFields } from '../core/sets/migrate';
import { describeComplaint, describeRulesTold } from '../i18n/problems';
import { ENGLISH } from '../i18n/english';
import { checkedObject, checkedText } from './arguments';
import { checked } from './checked';
import { DamaError } from './error';

/** Between the plain data that programs see and the core's own types. */

interface Open {
  readonly rules?: string | undefined;
  readonly size?: number | undefined;
}

/** One at a time, since a study that has been played through holds every position of its game. */
export function* studiesIn(
  text: string,
  options: Open,
  wanted: 'moves' | 'positions',
): Generator<Study, void> {
  const { rules: name, size: side } = checkedObject(options, 'options');
  const rules = checked(() => (name ? parseRules(checkedText(name, 'rules')) : undefined));
  const size = checked(() => (side === undefined ? undefined : parseSize(side)));
  const asks = wanted === 'moves' ? 'on-a-tie' : undefined;
  for (const reading of readStudies(checkedText(text, 'text'), {
    rules,
    size,
    queryRules: rules,
    asks,
  })) {
    if (reading.kind === 'study') yield reading.study;
    else if (reading.kind === 'rules') {
      if (!reading.chosen) throw new DamaError('needs-rules', describeRulesTold(ENGLISH, reading));
    } else if (reading.kind !== 'note' && (wanted === 'moves' || !concernsMoves(reading)))
      throw new DamaError(reading.problem.kind, describeComplaint(ENGLISH, reading));
  }
}

export function onlyPosition(text: string, options: Open = {}): Position {
  const [study, ...others] = studiesIn(text, options, 'positions');
  if (study && others.length === 0) return study.position;
  throw new DamaError(
    'not-one-position',
    'The text must hold exactly one position. Use readPositions().',
  );
}

export function corePosition(position: string | ReturnType<typeof positionJson>): Position {
  if (typeof position === 'string') return onlyPosition(position);
  const { rules, size, fen } = checkedObject(position, 'position');
  return checked(() =>
    parseFen(checkedText(fen, 'position.fen'), {
      rules: parseRules(checkedText(rules, 'position.rules')),
      size: parseSize(size),
    }),
  );
}

/** A game is read from its `pdn`, which has its variations and marks. */
export function coreStudy(given: string | ReturnType<typeof positionJson>, options: Open): Study {
  const text =
    isFields(given) && 'pdn' in given && typeof given.pdn === 'string' ? given.pdn : given;
  if (typeof text !== 'string') return studyOf(diagramOf(corePosition(text)));
  const [study, ...others] = studiesIn(text, options, 'moves');
  if (study && others.length === 0) return study;
  throw new DamaError('not-one-game', 'The text must hold exactly one game. Use readGames().');
}
