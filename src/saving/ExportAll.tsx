import type { JSX } from 'react';
import { makeSet, makeSetsFile } from '../core/sets/format';
import { useT } from '../i18n/language';
import { changeSettings } from '../state/storage/settings';
import { useShelf } from '../state/shelf/store';
import { Button } from '../ui/controls/Button';
import { download } from '../sharing/download';

/** All that is stored, in one file that Import takes again. What this version cannot read goes in as it is. */
export function ExportAll(): JSX.Element | false {
  const t = useT();
  const shelf = useShelf();
  const results = [...shelf.results, ...shelf.unreadableResults];
  const classes = [...shelf.classes, ...shelf.unreadableClasses];
  function exportAll(): void {
    download(
      makeSetsFile([...shelf.sets.map(makeSet), ...shelf.unreadable], results, classes),
      'dama-sets',
      'dama.json',
    );
    changeSettings({ unexportedSince: 0 });
  }
  return (
    shelf.sets.length + shelf.unreadable.length + results.length + classes.length > 0 && (
      <Button onClick={exportAll}>{t('sets.exportAll')}</Button>
    )
  );
}
