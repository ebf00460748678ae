import { memo, type JSX } from 'react';
import { exhibitScene } from '../../../backtracking/scenes';
import { diagramOf } from '../../../core/board/diagram';
import { samePosition } from '../../../core/board/position';
import { historyOf, mainLine } from '../../../core/game/study';
import { startingPosition } from '../../../core/rules/layout';
import { makeEntry, parseEntry, type Entry } from '../../../core/sets/entry';
import { isExhibit, type SetItem } from '../../../core/sets/exhibit';
import { parseStudyEntry } from '../../../core/sets/study-entry';
import { PositionPicture } from '../../../draughts/view/PositionPicture';
import { Picture } from '../../../ui/board/Drawing';

/** Games from the starting position would all look alike, so they show where they end. */
function pictured(entry: Entry): Entry {
  if (!entry.moves) return entry;
  const { position } = parseEntry(entry);
  if (!samePosition(position, startingPosition(position.rules, position.size))) return entry;
  const end = historyOf(position, mainLine(parseStudyEntry(entry).study.moves)).at(-1)!;
  return makeEntry(diagramOf(end));
}

export const EntryPicture = memo(function EntryPicture({ entry }: { entry: SetItem }): JSX.Element {
  return isExhibit(entry) ? (
    <Picture scene={exhibitScene(entry)} />
  ) : (
    <PositionPicture entry={pictured(entry)} />
  );
});
