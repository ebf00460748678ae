import { useEffect, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { makeEntry } from '../../core/sets/entry';
import { useT } from '../../i18n/language';
import { announceSaved } from '../../saving/save-notices';
import { usePagePart } from '../../state/routing/page';
import { navigate } from '../../state/routing/address';
import { useSets, withIds } from '../../state/school/sets';
import { dispatch } from '../../state/school/store';
import { Button } from '../../ui/controls/Button';
import { beginNext, usePalette } from './editing';
import { boardPage } from './page';
import Typing from './Typing';

/** Leaving the field places what it holds, so what is still there has an alert beside it. */
const isRefused = (): boolean => !!usePalette.getState().typed;

/** Adds one position after another to a set. */
export default function Adding({ into }: { into: string }): JSX.Element | undefined {
  const t = useT();
  const set = useSets().find(({ id }) => id === into);
  const isEmpty = usePagePart(boardPage, ({ diagram }) => diagram.position.pieces.size === 0);
  useEffect(() => () => usePalette.setState({ typed: undefined }), [into]);
  if (!set) return undefined;
  function save(): void {
    if (isRefused()) return;
    const { id, name } = set!;
    const entries = withIds([makeEntry(boardPage.now().diagram)]);
    void announceSaved(t, set!, dispatch({ kind: 'add-entries', set: { id, name }, entries }));
    beginNext(into);
  }
  function finish(): void {
    if (isRefused()) return;
    if (!isEmpty) save();
    boardPage.step({ into: undefined });
    navigate(makeHash('sets', { id: into }));
  }
  return (
    <section className="card stack">
      <b className="user-text">
        {t('adding.next.of', { number: set.entries.length + 1, name: set.name })}
      </b>
      <Typing key={set.entries.length} takesFocus />
      <div className="row">
        <Button primary inactive={isEmpty} onClick={save}>
          {t('adding.next')}
        </Button>
        <Button onClick={finish}>{t(isEmpty ? 'marks.done' : 'adding.last')}</Button>
      </div>
    </section>
  );
}
