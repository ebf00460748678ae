import { useMemo, type JSX } from 'react';
import { makeHash } from '../core/notation/link';
import { catching } from '../core/problem';
import { useT } from '../i18n/language';
import { navigate } from '../state/address';
import { makeOrdinal, parseOrdinal } from '../state/params';
import { parseSource, sourceQuery, useLinkedSet, type SetSource } from '../state/use-linked-set';
import { Action } from '../ui/actions/Action';
import styles from './LectureScreen.module.css';

/** The set and the place in it that a slide's `lecture` names. */
export function slideOf(lecture: string): { source: SetSource; at: number } {
  const params = new URLSearchParams(lecture);
  return (
    catching(() => ({ source: parseSource(params), at: Number(parseOrdinal(params, 'at') ?? 0) }))
      .value ?? { source: { kind: 'none' }, at: 0 }
  );
}

/** A saved state as one slide of its set. The clicker turns slides, and the arrows stay with the search. */
export function SlideHeading({ lecture }: { lecture: string }): JSX.Element | undefined {
  const t = useT();
  const { source, at } = useMemo(() => slideOf(lecture), [lecture]);
  const items = useLinkedSet(source)?.value?.entries;
  if (!items?.[at]) return undefined;
  const { title, note } = items[at];
  const turnTo = (index: number, slide?: 'last'): void =>
    navigate(
      makeHash('present', { ...sourceQuery(source), at: makeOrdinal(index), slide }),
      'replace',
    );
  return (
    <div className={styles.slideHeading}>
      <Action id="previousSlide" inactive={at === 0} run={() => turnTo(at - 1, 'last')} />
      <Action id="nextSlide" inactive={at === items.length - 1} run={() => turnTo(at + 1)} />
      <h2 className="user-text" tabIndex={note ? 0 : undefined}>
        {[t('practice.position', { number: at + 1, total: items.length }), title]
          .filter(Boolean)
          .join(' · ')}{' '}
        {note && <small>{note}</small>}
      </h2>
    </div>
  );
}
