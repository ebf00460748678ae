import { useMemo, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import type { Problem } from '../../core/problem';
import type { Entry } from '../../core/sets/entry';
import { isEntry, type SetItem } from '../../core/sets/exhibit';
import { useT } from '../../i18n/language';
import { SaveButton } from '../../saving/SaveButton';
import {
  sourceQuery,
  useLessonSet,
  useLinkedSet,
  type LessonSource,
  type LinkedSet,
  type OwnSource,
  type SetSource,
} from '../../state/routing/use-linked-set';
import { LinkButton } from '../../ui/controls/Button';
import { ProblemAlert } from '../../ui/controls/ProblemAlert';
import { useIsChildsTab } from '../../state/routing/visitor';

interface WithLinkedSetProps<Item> {
  readonly source: SetSource;
  /** What is wrong with the address itself. */
  readonly problem: Problem | undefined;
  readonly children: (set: LinkedSet<Item>, isPartial?: boolean) => JSX.Element;
}

function WithOwnSet({
  source,
  problem,
  children,
}: WithLinkedSetProps<SetItem> & { source: OwnSource }): JSX.Element | undefined {
  const t = useT();
  const [linked, isChilds] = [useLinkedSet(source), useIsChildsTab()];
  if (!problem && !linked?.problem) return linked && children(linked.value);
  return (
    <div className="empty stack">
      <ProblemAlert problem={problem ?? linked?.problem} />
      <LinkButton primary href={makeHash(isChilds ? 'learn' : 'captures')}>
        {t(isChilds ? 'learn.toMap' : 'action.toBoard')}
      </LinkButton>
    </div>
  );
}

function WithLessonSet({
  source,
  children,
}: WithLinkedSetProps<SetItem> & { source: LessonSource }): JSX.Element {
  return children(useLessonSet(source));
}

/** Hands on the set that the address brings, or says why there is none. */
export function WithLinkedSet({ source, ...rest }: WithLinkedSetProps<SetItem>): JSX.Element {
  return source.kind === 'lesson' ? (
    <WithLessonSet source={source} {...rest} />
  ) : (
    <WithOwnSet source={source} {...rest} />
  );
}

function Positions({
  set,
  source,
  children,
}: Omit<WithLinkedSetProps<Entry>, 'problem'> & { set: LinkedSet<SetItem> }): JSX.Element {
  const t = useT();
  const positions = useMemo(() => ({ ...set, entries: set.entries.filter(isEntry) }), [set]);
  const { length } = positions.entries;
  if (length > 0) return children(positions, length < set.entries.length);
  return (
    <div className="empty stack">
      <h2 className="user-text">{set.name}</h2>
      <p>{t('lecture.noPositions')}</p>
      <div className="row">
        <LinkButton primary href={makeHash('present', sourceQuery(source))}>
          {t('action.present')}
        </LinkButton>
        {!set.saved && (
          <SaveButton label={t('puzzles.save')} entries={() => set.entries} name={set.name} />
        )}
      </div>
    </div>
  );
}

/** The same for a screen that has no use for a lecture's exhibits. */
export function WithLinkedPositions({
  source,
  problem,
  children,
}: WithLinkedSetProps<Entry>): JSX.Element {
  return (
    <WithLinkedSet source={source} problem={problem}>
      {(set) => (
        <Positions set={set} source={source}>
          {children}
        </Positions>
      )}
    </WithLinkedSet>
  );
}
