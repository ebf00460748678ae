import { useMemo, type JSX } from 'react';
import { placeInLine } from '../../core/game/staged';
import { mainLine } from '../../core/game/study';
import { makeBookRoute } from '../../core/notation/squares';
import type { Entry } from '../../core/sets/entry';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { Picture } from '../../ui/board/Drawing';
import type { Line } from '../../ui/board/scene';
import { beatsOf } from '../story/beats';
import { arrowsAlong } from '../view/feedback';
import { goalMarks } from '../view/goal-display';
import { useView } from '../view/use-view';
import styles from './plans.module.css';

/** A board of a story on paper: its diagram with the first move, and every move with its words. */
export function StoryBoard({ entry }: { entry: Entry }): JSX.Element {
  const { study } = useMemo(() => parseStudyEntry(entry), [entry]);
  const { position, moves, shapes } = study;
  const { t, scene, write } = useView(position);
  const [opening, ...rest] = useMemo(() => beatsOf(study, t('story.again')), [study, t]);
  const [first] = mainLine(moves);
  // An arrow would hide the numbers that the words name.
  const lines = (first ? arrowsAlong(first.move) : []).map((line): Line => ({
    ...line,
    kind: 'guide',
  }));
  return (
    <>
      <Picture
        scene={{
          ...scene,
          hasLargeNumbers: true,
          marks: goalMarks(study.goal, position),
          shapes,
          lines,
        }}
      />
      <p>
        {opening!.text}
        {rest.map(({ line, hops, text }, i) => (
          <span key={i} className="muted">
            {' ▸\u00a0'}
            {hops > 0 && (
              <b className={styles.move}>
                {makeBookRoute(line[placeInLine(line, hops).ply]!.replay, write, position.rules)}
              </b>
            )}{' '}
            {text}
          </span>
        ))}
      </p>
    </>
  );
}
