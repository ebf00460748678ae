import { COLOURS, type Colour } from '../../core/board/piece';
import { lineOf, mainMoves, type Study } from '../../core/game/study';
import { nameMove } from '../../core/pdn/write';
import type { Move } from '../../core/rules/moves';
import { detailsOf } from '../../core/pdn/details';
import { GUEST } from '../../core/school/classes';
import type { FieldsOf, Pupil, RecordOf } from '../../core/school/records';
import { findLive } from '../../core/school/school';
import { makeStudyEntry } from '../../core/sets/study-entry';
import { digest } from '../../core/tasks/random';
import type { Translate } from '../../i18n/translate';
import { notifyWithUndo, notify } from '../../state/messages/notices';
import { dispatch, schoolNow, useSchool } from '../../state/school/store';

export type Seats = Readonly<Record<Colour, string>>;

/** The last move of the main line, or of `more` after it, with its number. */
export function nameOfLast(study: Study, more: readonly Move[] = []): string {
  const moves = [...mainMoves(study.moves), ...more];
  return nameMove(study.position, moves, moves.length - 1);
}

/** The record holds the main line and the pupils' ids, so erasing a pupil erases their name here too. */
export function recordOf(
  study: Study,
  classId: string,
  seats: Seats,
  kept: RecordOf<'game'> | undefined,
): FieldsOf<'game'> {
  const line = lineOf(mainMoves(study.moves));
  const { size, fen, moves = '' } = makeStudyEntry({ ...study, comment: '', moves: line });
  const { date, event, result, ...names } = detailsOf(study);
  const guest = COLOURS.flatMap((side) => (seats[side] === GUEST ? names[side] : [])).join();
  const day = Date.parse(`${date.replaceAll('.', '-')}T12:00`);
  // The same sheet is kept once, however often it is entered.
  const id =
    kept?.id ?? digest([classId, seats.white, seats.black, guest, date, fen, moves].join(' '));
  const at = day > 0 && (!kept || kept.sheet) ? day : (kept?.at ?? Date.now());
  const sheet = { guest, event, date };
  return {
    id,
    classId,
    ...seats,
    at,
    result,
    rules: study.position.rules,
    size,
    fen,
    moves,
    sheet,
  };
}

/** The names on the board say who played, since Undo can bring back earlier ones. */
export function seatsIn(study: Study, kept: RecordOf<'game'>, pupils: readonly Pupil[]): Seats {
  const names = detailsOf(study);
  function seatOf(side: Colour): string {
    if (kept[side] === GUEST && kept.sheet?.guest === names[side]) return GUEST;
    return pupils.find(({ name }) => name === names[side])?.id ?? GUEST;
  }
  const [white, black] = [seatOf('white'), seatOf('black')];
  return white === black ? { white: kept.white, black: kept.black } : { white, black };
}

export const useKeptGame = (sheet: string | undefined): RecordOf<'game'> | undefined =>
  useSchool((school) => findLive(school, 'game', sheet));

/** It can be undone where moves that were kept are gone. */
export async function keepGame(t: Translate, game: FieldsOf<'game'>): Promise<void> {
  const before = findLive(schoolNow(), 'game', game.id);
  if (!(await dispatch({ kind: 'keep-game', game }))) return;
  if (!before || game.moves.startsWith(before.moves)) return notify({ text: t('details.kept') });
  notifyWithUndo(t('details.replaced'), () => void dispatch({ kind: 'keep-game', game: before }));
}

export async function dropGame(t: Translate, game: RecordOf<'game'>): Promise<void> {
  if (await dispatch({ kind: 'drop-game', id: game.id }))
    notifyWithUndo(t('details.dropped'), () => void keepGame(t, game));
}
