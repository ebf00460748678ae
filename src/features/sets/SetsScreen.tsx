import { useEffect, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { makeSet, makeSetsFile } from '../../core/sets/format';
import { useDates, useT } from '../../i18n/language';
import { download } from '../../sharing/download';
import { usePage } from '../../state/page';
import { changeSettings, useSettings } from '../../state/settings';
import { createSets, swapSets } from '../../state/shelf/actions';
import { useShelf } from '../../state/shelf/store';
import { Button, IconButton, LinkButton } from '../../ui/controls/Button';
import { Alert, ProblemAlert } from '../../ui/controls/messages';
import { Bin } from './Bin';
import { setsPage } from './page';
import { SetView } from './SetView';

export default function SetsScreen(): JSX.Element | null {
  const t = useT();
  const { isLoaded, sets, results, unreadable, unreadableResults, isVolatile } = useShelf();
  const { page, problem } = usePage(setsPage);
  const unexportedSince = useSettings((settings) => settings.unexportedSince);
  const dateOf = useDates();
  const current = page.id === undefined ? sets[0] : sets.find(({ id }) => id === page.id);
  const place = current ? sets.indexOf(current) : 0;
  useEffect(() => {
    if (current && page.id === undefined && !problem) setsPage.step({ id: current.id });
  }, [current, page, problem]);
  if (!isLoaded) return null;

  function addSet(): void {
    const { id } = createSets([{ name: t('sets.defaultName'), entries: [] }]).sets[0]!;
    changeSettings({ lastSet: id });
    setsPage.edit({ id, offset: 0n });
  }

  function exportAll(): void {
    download(
      makeSetsFile([...sets.map(makeSet), ...unreadable], [...results, ...unreadableResults]),
      'dama-sets',
      'dama.json',
    );
    changeSettings({ unexportedSince: 0 });
  }

  const moveButton = (offset: 1 | -1): JSX.Element => (
    <IconButton
      icon={offset < 0 ? 'up' : 'down'}
      label={t(offset < 0 ? 'sets.setUp' : 'sets.setDown')}
      inactive={!current || !sets[place + offset]}
      onClick={() => void swapSets(current!.id, sets[place + offset]!.id)}
    />
  );

  return (
    <div className="page">
      <aside className="card stack">
        <div className="spread">
          <h2>{t('screen.sets')}</h2>
          {sets.length > 1 && (
            <div className="row">
              {moveButton(-1)}
              {moveButton(1)}
            </div>
          )}
        </div>
        <ul className="plain-list">
          {sets.map((set) => (
            <li key={set.id}>
              <a
                className="route-row"
                href={makeHash('sets', { id: set.id })}
                aria-current={set === current}
              >
                <span className="route-text">
                  <span className="user-text">{set.name}</span>{' '}
                  <small>{t('sets.count', { count: set.entries.length })}</small>
                </span>
              </a>
            </li>
          ))}
        </ul>
        <div className="row">
          <Button once onClick={addSet}>
            {t('sets.new')}{' '}
          </Button>
          <LinkButton href={makeHash('class')}>{t('screen.class')}</LinkButton>
          {sets.length + unreadable.length + results.length + unreadableResults.length > 0 && (
            <Button onClick={exportAll}>{t('sets.exportAll')}</Button>
          )}
        </div>
        {isVolatile ? (
          <p className="note">{t('sets.volatile')}</p>
        ) : (
          <p className="muted">{t('sets.local')}</p>
        )}
        {sets.length > 0 && unexportedSince > 0 && !isVolatile && (
          <p className="note">{t('sets.changedSince', { date: dateOf(unexportedSince) })}</p>
        )}
        {unreadable.length > 0 && (
          <Alert>{t('sets.unreadable', { count: unreadable.length })}</Alert>
        )}
        <Bin />
      </aside>
      <section className="card stack">
        <ProblemAlert problem={problem} />
        {!current && page.id !== undefined && <Alert>{t('sets.missing')}</Alert>}
        {current && <SetView key={current.id} set={current} offset={page.offset} />}
        {(current ?? sets[0])?.entries.length ? undefined : (
          <div className="empty stack">
            <p>{t('sets.empty')}</p>
            <div className="row">
              <LinkButton primary href={makeHash('captures')}>
                {t('action.toBoard')}
              </LinkButton>
              <LinkButton href={makeHash('puzzles')}>{t('sets.toPuzzles')}</LinkButton>
            </div>
          </div>
        )}
      </section>
    </div>
  );
}
