import { useMemo, type JSX } from 'react';
import { makeHash } from '../../core/notation/link';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { describeFlaw } from '../../i18n/problems';
import { navigate } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { Alert } from '../../ui/controls/messages';
import { useScrollToTop } from '../../ui/controls/reveal';
import { pauseClock } from './actions';
import { GameSetup } from './GameSetup';
import { GameTable } from './GameTable';
import { MyMistakes } from './MyMistakes';
import { playPage } from './page';
import { tableOf } from './table';

export default function PlayScreen(): JSX.Element {
  const { page, problem } = usePage(playPage);
  const { entry, aim, stoppage, view, lesson } = page;
  const table = useMemo(() => tableOf({ entry, aim, stoppage }), [entry, aim, stoppage]);
  const { rules } = table.start;
  const t = useT(rules);
  useScrollToTop(view);
  if (view === 'setup') return <GameSetup page={page} table={table} problem={problem} />;
  if (view === 'mistakes' && table.finish) return <MyMistakes page={page} table={table} />;
  function leave(): void {
    pauseClock(table);
    if (lesson) navigate(makeHash('learn', { rules, lesson, part: 'game' }));
    else playPage.edit({ view: 'setup' });
  }
  return (
    <>
      <PupilBar
        title={aim ? t(`aim.${aim}.name`) : t('setup.rulesAre', { rules: t(`rules.${rules}`) })}
        onLeave={leave}
        isShared
      />
      {table.flaw && <Alert>{describeFlaw(t, table.flaw)}</Alert>}
      <GameTable page={page} table={table} />
    </>
  );
}
