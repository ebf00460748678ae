import { useMemo, type JSX } from 'react';
import { makeHash } from '../core/notation/link';
import { catching } from '../core/problem';
import { useT } from '../i18n/language';
import { navigate } from '../state/routing/address';
import { makeOrdinal, parseFlag, parseOrdinal } from '../state/routing/params';
import { parseSource, useLinkedSet, type SetSource } from '../state/routing/use-linked-set';
import { Action } from '../ui/actions/Action';
import { useFit } from '../ui/layout/use-fit';
import styles from './LectureScreen.module.css';

interface Slide {
  readonly source: SetSource;
  readonly at: number;
  /** The first position whose answer the class has seen. */
  readonly since: number;
  readonly isDrawnOn: boolean;
}

/** The set and the place in it that a slide's `lecture` names. */
export function slideOf(lecture: string): Slide {
  const params = new URLSearchParams(lecture);
  const { value } = catching((): Slide => {
    const at = Number(parseOrdinal(params, 'at') ?? 0);
    const since = Number(parseOrdinal(params, 'since') ?? at);
    return { source: parseSource(params), at, since, isDrawnOn: parseFlag(params, 'drawn') };
  });
  return value ?? { source: { kind: 'none' }, at: 0, since: 0, isDrawnOn: false };
}

/** A lesson has no saved states. */
const NO_SET = { kind: 'none' } as const;

/** A saved state as one slide of its set. The clicker turns slides, and the arrows stay with the search. */
export function SlideHeading({ lecture }: { lecture: string }): JSX.Element | undefined {
  const t = useT();
  const { source, at, since } = useMemo(() => slideOf(lecture), [lecture]);
  const items = useLinkedSet(source.kind === 'lesson' ? NO_SET : source)?.value?.entries;
  const fit = useFit();
  if (!items?.[at]) return undefined;
  const { title, note } = items[at];
  function turnTo(index: number): void {
    const place = { at: makeOrdinal(index), since: makeOrdinal(Math.min(index, since)) };
    const slide = index < at && index >= since ? 'last' : undefined;
    const query = { ...Object.fromEntries(new URLSearchParams(lecture)), ...place, slide };
    navigate(makeHash('present', query), 'replace');
  }
  return (
    <div className={styles.slideHeading}>
      <Action id="previousSlide" inactive={at === 0} run={() => turnTo(at - 1)} />
      <Action id="nextSlide" inactive={at === items.length - 1} run={() => turnTo(at + 1)} />
      <h2 className="user-text clamped">
        {[t('practice.position', { number: at + 1, total: items.length }), title]
          .filter(Boolean)
          .join(' · ')}
      </h2>
      {note && (
        <p ref={fit} className="user-text shadowed" tabIndex={0}>
          {note}
        </p>
      )}
    </div>
  );
}
