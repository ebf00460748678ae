import { useMemo, type JSX } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { Race } from '../../backtracking/Race';
import { knightScene } from '../../backtracking/scenes';
import { useLettering } from '../../backtracking/use-lettering';
import type { Square } from '../../core/board/square';
import { parseTourQuestion } from '../../core/knight/question';
import { TOUR_ORDERS, whyNoTour } from '../../core/knight/tour';
import { catching } from '../../core/problem';
import { CopyField } from '../../sharing/CopyField';
import { Segments } from '../../ui/controls/Segments';
import { Stage } from '../../ui/layout/Workbench';
import { HopPlayerBar } from '../../ui/player/PlayerBar';
import { useHopPlayer } from '../../ui/player/use-player';
import { useJob } from '../../workers/use-job';
import { formOf, knightPage, type KnightPage } from './page';
import { QuestionForm } from './QuestionForm';
import { knightSubject } from './subject';
import styles from './knight.module.css';

function OneTour({
  tour,
  size,
  jump,
}: {
  tour: readonly Square[];
  size: number;
  jump: number;
}): JSX.Element {
  const { t, write } = useLettering();
  const player = useHopPlayer({
    last: tour.length - 1,
    subject: tour,
    hop: jump,
    onHop: (to) => knightPage.step({ jump: to }),
  });
  return (
    <Stage
      board={<LectureBoard scene={knightScene(size, tour, player.frame)} />}
      caption={t('knight.tourFound', { from: write(tour[0]!), count: tour.length })}
      tone="right"
      isVerdict
    >
      <HopPlayerBar player={player} />
    </Stage>
  );
}

/** Plain backtracking raced against Warnsdorff's rule, or one tour at once. */
export function TourTab({ page }: { page: KnightPage }): JSX.Element {
  const lettering = useLettering();
  const { t, write } = lettering;
  const { size, showsTour } = page;
  const { from } = formOf(page);
  const { value: question, problem } = useMemo(
    () => catching(() => parseTourQuestion(size, from)),
    [size, from],
  );
  const subjects = useMemo(
    () =>
      question &&
      TOUR_ORDERS.map((order) => knightSubject(lettering, { kind: 'tour', question, order })),
    [lettering, question],
  );
  const tour = useJob('findTour', question && showsTour ? [question] : undefined).result;
  const why = question && whyNoTour(question);
  const noTour = why && t(`knight.noTour.${why}`, { size, from: write(question.from) });
  return (
    <>
      {tour ? (
        <OneTour tour={tour} size={size} jump={page.jump} />
      ) : subjects && !showsTour ? (
        <Race
          subjects={subjects}
          lap={page.lap}
          onLap={(lap) => knightPage.step({ lap })}
          question={noTour ?? t('knight.race')}
          moral={noTour}
        />
      ) : (
        <Stage
          board={<LectureBoard scene={knightScene(size, question ? [question.from] : [], 0)} />}
          caption={noTour}
          isVerdict
        />
      )}
      <section className={`card ${styles.tourSetup}`} data-leads>
        <Segments
          label={t('knight.tab.tour')}
          options={[
            ['race', t('queens.tab.race')],
            ['tour', t('knight.oneTour')],
          ]}
          value={showsTour ? 'tour' : 'race'}
          onChange={(id) =>
            knightPage.step({ showsTour: id === 'tour', jump: id === 'tour' ? size * size - 1 : 0 })
          }
        />
        <QuestionForm page={page} fields={['from']} problem={problem} />
        <p className="muted">
          {t('knight.aboutTour')} {tour && t('knight.aboutOneTour')}
        </p>
        {tour && (
          <CopyField label={t('knight.oneTour')} rows={4} text={tour.map(write).join(' ')} />
        )}
      </section>
    </>
  );
}
