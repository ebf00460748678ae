import { useEffect, useMemo, type JSX } from 'react';
import { matchOf } from '../../core/game/match';
import { mainMoves } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { parseStudyEntry } from '../../core/sets/study-entry';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { useT } from '../../i18n/language';
import { describeFlaw } from '../../i18n/problems';
import { navigate } from '../../state/routing/address';
import { usePage } from '../../state/routing/page';
import { Alert } from '../../ui/controls/messages';
import { useScrollToTop } from '../../ui/controls/reveal';
import { GameSetup } from './GameSetup';
import { GameTable } from './GameTable';
import { MyMistakes } from './MyMistakes';
import { playPage } from './page';
import { noteUnfinished } from '../../state/school/unfinished';
import { AfterBreak } from '../../draughts/pupil/AfterBreak';
import { useWorkerIds } from '../../state/school/work';

function Play(): JSX.Element {
  const { page, problem } = usePage(playPage);
  const { entry, aim, stoppage, view, lesson } = page;
  const { match, flaw } = useMemo(() => {
    const { study, flaws } = parseStudyEntry(entry);
    const moves = mainMoves(study.moves);
    return { match: matchOf(study.position, moves, { aim, stoppage }), flaw: flaws[0] };
  }, [entry, aim, stoppage]);
  const { rules } = match.start;
  const t = useT(rules);
  const who = useWorkerIds().join();
  const hash =
    match.moves.length > 0 && !match.finish && !lesson && playPage.hashWith({ view: 'setup' });
  useEffect(
    () => (match.moves.length > 0 ? noteUnfinished(who, hash) : undefined),
    [who, hash, match],
  );
  useScrollToTop(view);
  if (view === 'setup') return <GameSetup page={page} match={match} problem={problem} />;
  if (view === 'mistakes' && match.finish) return <MyMistakes page={page} match={match} />;
  function leave(): void {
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
      {flaw && <Alert>{describeFlaw(t, flaw)}</Alert>}
      <GameTable page={page} match={match} />
    </>
  );
}

export default function PlayScreen(): JSX.Element {
  return (
    <AfterBreak>
      <Play />
    </AfterBreak>
  );
}
