import { useMemo, type JSX } from 'react';
import { LectureBoard } from '../../backtracking/LectureBoard';
import { knightScene } from '../../backtracking/scenes';
import { useLettering } from '../../backtracking/use-lettering';
import { squareName, type Square } from '../../core/board/square';
import { obstacleIn } from '../../core/knight/paths';
import { fewestThrough, parseKnightQuestion } from '../../core/knight/question';
import { catching } from '../../core/problem';
import { useAction } from '../../ui/actions/keys';
import type { Gesture } from '../../ui/board/use-pointer';
import { Button } from '../../ui/controls/Button';
import { LongNumber } from '../../ui/controls/LongNumber';
import { Alert, Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageStart, turned } from '../../ui/controls/paging';
import { RouteRow } from '../../ui/controls/RouteRow';
import { Prompt, Stage } from '../../ui/layout/Workbench';
import { HopPlayerBar } from '../../ui/player/PlayerBar';
import { useHopPlayer } from '../../ui/player/use-player';
import { useJob, useLatest } from '../../workers/use-job';
import { ask, formOf, knightPage, type KnightPage } from './page';
import { QuestionForm } from './QuestionForm';
import { describeQuestion, goalsOf } from './subject';

const PAGE_SIZE = 20;

export function PathsTab({ page }: { page: KnightPage }): JSX.Element {
  const lettering = useLettering();
  const { t, write } = lettering;
  const { size, form, path: byHand } = page;
  const text = useMemo(() => formOf({ form, path: byHand }), [form, byHand]);
  const { value: question, problem } = useMemo(
    () => catching(() => parseKnightQuestion({ ...text, size })),
    [text, size],
  );
  const number = page.route ?? 0n;
  const offset = pageStart(number, PAGE_SIZE);
  const job = useJob('knightPaths', question && [question, offset, PAGE_SIZE]);

  // The total outlives a turn of the page, so that the pager keeps its focus.
  const total = useLatest(job.result?.total, question);

  const paths = job.result?.paths ?? [];
  const path = paths[Number(number - offset)];
  const player = useHopPlayer({
    last: (path?.length ?? 1) - 1,
    subject: path,
    hop: page.jump,
    onHop: (to) => knightPage.step({ jump: to }),
  });
  const jump = player.frame;
  const select = (wanted: bigint): void => knightPage.step({ route: wanted, jump: 0 });
  useAction('previousRoute', !!total && (() => select(turned(number, -1n, total))));
  useAction('nextRoute', !!total && (() => select(turned(number, 1n, total))));

  const scene = knightScene(
    size,
    path ?? (question ? [question.from] : []),
    jump,
    question ? goalsOf(question) : [],
  );
  const fewest = useMemo(
    () => question && fewestThrough({ ...text, size }),
    [question, text, size],
  );
  const obstacle = useMemo(() => question && obstacleIn(question), [question]);
  // Neither a slide nor paper has the form, and the form may leave a stop's jump unsaid.
  const asked = question && describeQuestion(lettering, question);
  const isInCaption = page.isPresenting && jump === 0;
  const isNeeded = page.isPresenting || !!question?.via.length;
  const onPress = (square: Square): Gesture => {
    const holdsKnight = square === (path?.[jump] ?? question?.from);
    return {
      carries: holdsKnight ? 'knight' : undefined,
      onRelease(to, moved) {
        if (!moved && !holdsKnight) ask({ to: squareName(square), toRow: '' });
        else if (moved && holdsKnight && to !== undefined) ask({ from: squareName(to) });
      },
    };
  };
  return (
    <>
      <Stage
        board={<LectureBoard scene={scene} goal={question} onPress={onPress} />}
        lead={path && jump > 0 ? t('knight.jumpOf', { jump, last: path.length - 1 }) : undefined}
        caption={
          path && jump > 0
            ? t('knight.jump', { from: write(path[jump - 1]!), to: write(path[jump]!) })
            : (isInCaption && asked) || <Prompt>{t('knight.pathsCaption')}</Prompt>
        }
      >
        <HopPlayerBar player={player} />
      </Stage>
      <section className="card stack fills">
        <QuestionForm page={page} problem={problem} />
        <div className="spread projected">
          <strong role="status" className="headline user-text">
            {total !== undefined && <LongNumber>{t('knight.paths', { count: total })}</LongNumber>}
          </strong>
          {fewest !== undefined && (
            <Button onClick={() => ask({ jumps: String(fewest), toRow: '' })}>
              {t('knight.shortest')}
            </Button>
          )}
        </div>
        {asked && !isInCaption && (
          <p className="projected" data-on-paper={!isNeeded || undefined}>
            {asked}
          </p>
        )}
        {obstacle && (
          <p className="note">
            {t(`knight.none.${obstacle.kind}`, {
              jump: obstacle.jump,
              square: write(obstacle.square),
            })}
          </p>
        )}
        {!!total && number >= total && (
          <Alert>{t('route.missing', { number: number + 1n, count: total })}</Alert>
        )}
        <Working job={job} />
        <ol className="scrolls routes projected" aria-label={t('knight.tab.paths')}>
          {paths.map((own, i) => (
            <RouteRow
              key={own.join()}
              number={t('word.number', { number: offset + BigInt(i + 1) })}
              scene={scene}
              path={own}
              write={write}
              joiner=" "
              detail={t('route.endsOn', { end: write(own.at(-1)!) })}
              at={own === path ? jump : undefined}
              onSelect={() => select(offset + BigInt(i))}
            />
          ))}
        </ol>
        <Pager offset={offset} pageSize={PAGE_SIZE} total={total ?? 0n} onGoTo={select} />
      </section>
    </>
  );
}
