import { memo, useMemo, type JSX } from 'react';
import { parseEntry, type Entry } from '../core/sets/entry';
import { Picture } from '../ui/board/Drawing';
import { useView } from './use-view';

/** A small diagram for a list. */
export const PositionPicture = memo(function PositionPicture({
  entry,
}: {
  entry: Entry;
}): JSX.Element {
  const { position, shapes } = useMemo(() => parseEntry(entry), [entry]);
  const { scene } = useView(position);
  return <Picture scene={{ ...scene, shapes, coordinates: 'none', numbered: undefined }} />;
});
