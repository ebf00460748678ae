import { useMemo, type JSX } from 'react';
import { diagramOf } from '../../core/board/diagram';
import type { Match } from '../../core/game/match';
import { studyOf, type Study } from '../../core/game/study';
import { makeHash } from '../../core/notation/link';
import { moveNumber } from '../../core/pdn/record';
import { KINDS, type Remark } from '../../core/review/remark';
import { packSet } from '../../core/sets/set-link';
import { PupilBar } from '../../draughts/pupil/PupilBar';
import { Story } from '../../draughts/story/Story';
import { useSecondTries } from '../../draughts/sets/use-second-tries';
import { useT } from '../../i18n/language';
import { tellLine, toldLine, toldMistake } from '../../i18n/story';
import type { Translate } from '../../i18n/translate';
import { sentences } from '../../i18n/sentences';
import { Button, LinkButton } from '../../ui/controls/Button';
import { Working } from '../../ui/controls/messages';
import { useJob } from '../../workers/use-job';
import { nameOf, playPage, type PlayPage } from './page';

/** The move that was played and what could come of it, then the better one. */
function boardOf(
  t: Translate,
  page: PlayPage,
  { start, history, moves }: Match,
  { ply, mistake, better, punishment }: Remark,
): Study {
  const position = history[ply]!;
  const played = toldMistake(
    t,
    position,
    [moves[ply]!, ...punishment],
    t(`mistakes.${KINDS[mistake]}`),
  );
  const texts = tellLine(t, position, better, position.turn, {
    isHolding: mistake === 'draw-to-loss',
  });
  const { number } = moveNumber(start, ply);
  return {
    ...studyOf(diagramOf(position)),
    note: sentences(
      t('mistakes.intro', { name: nameOf(t, page, position.turn), number }),
      page.aim ? t('mistakes.asFullGame') : '',
    ),
    moves: [...toldLine(better, texts.with(0, sentences(t('mistakes.better'), texts[0]))), played],
  };
}

interface MistakesProps {
  readonly page: PlayPage;
  readonly match: Match;
}

const close = (): void => playPage.edit({ view: 'board' });

function Tour({
  page,
  match,
  remarks,
}: MistakesProps & { remarks: readonly Remark[] }): JSX.Element {
  const { start, moves } = match;
  const t = useT(start.rules);
  const boards = useMemo(
    () => remarks.map((remark) => boardOf(t, playPage.now(), match, remark)),
    [t, match, remarks],
  );
  const { set, made } = useSecondTries({ start, moves, remarks, name: '' });
  const count = made ? remarks.length - set.entries.length : 0;
  return (
    <Story
      boards={boards}
      bookmark={page}
      onTurn={playPage.step}
      flipped={page.isFlipped}
      onward={{ label: t('action.done'), go: close }}
    >
      {set.entries.length > 0 && (
        <div className="row">
          <LinkButton href={makeHash('practice', { set: packSet(set) })}>
            {t('review.again')}
          </LinkButton>
        </div>
      )}
      {count > 0 && <p className="muted">{t('mistakes.leftOut', { count })}</p>}
    </Story>
  );
}

/** The review of a game, told as a story. Dama's own moves are left out. */
export function MyMistakes({ page, match }: MistakesProps): JSX.Element {
  const { start, moves, history } = match;
  const t = useT(start.rules);
  const job = useJob('review', [start, moves]);
  const dama = page.opponent?.side;
  // The review knows nothing of a short game's aim, and might blame the move that reached it.
  const winning = page.aim && match.finish?.reason === page.aim ? moves.length - 1 : undefined;
  const remarks = useMemo(
    () => job.result?.remarks.filter(({ ply }) => history[ply]!.turn !== dama && ply !== winning),
    [job.result, history, dama, winning],
  );
  return (
    <>
      <PupilBar title={t('review.mistakes')} onLeave={close} isShared />
      {remarks?.length ? (
        <Tour page={page} match={match} remarks={remarks} />
      ) : (
        <div className="empty stack">
          <p role="status" className="headline is-long">
            {job.status !== 'failed' && t(remarks ? 'mistakes.none' : 'mistakes.looking')}
          </p>
          <Working job={job} fraction={(job.progress?.standings.length ?? 0) / history.length} />
          <Button onClick={close}>{t('action.back')}</Button>
        </div>
      )}
    </>
  );
}
