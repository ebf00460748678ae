import { useMemo, type JSX } from 'react';
import type { Entry } from '../../core/sets/entry';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { useT } from '../../i18n/language';
import { beatsOf } from '../story/beats';
import { SolutionPicture } from '../view/PositionPicture';

/** A board of a story on paper: its diagram, and the words for each move. */
export function StoryBoard({ entry }: { entry: Entry }): JSX.Element {
  const t = useT();
  const [opening, ...rest] = useMemo(
    () => beatsOf(parseStudyEntry(entry).study, t('story.again')),
    [entry, t],
  );
  return (
    <>
      <SolutionPicture entry={entry} />
      <p>
        {opening!.text}{' '}
        <span className="muted">{rest.map(({ text }) => `▸\u00a0${text}`).join(' ')}</span>
      </p>
    </>
  );
}
