import { useMemo, useState, type JSX } from 'react';
import { oneTo, squareAt, squareName, type Square } from '../../core/board/square';
import { fewestJumps, type KnightQuestion } from '../../core/knight/paths';
import { parseKnightQuestion } from '../../core/knight/question';
import { catching } from '../../core/problem';
import { useT } from '../../i18n/language';
import { Board } from '../../ui/board/Board';
import type { Mark, Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Alert, ProblemAlert, Working } from '../../ui/controls/messages';
import { Pager } from '../../ui/controls/Pager';
import { pageStart, turned } from '../../ui/controls/paging';
import { RouteRow } from '../../ui/controls/RouteRow';
import { TextField } from '../../ui/controls/TextField';
import { useKeys } from '../../ui/controls/use-keys';
import { Stage } from '../../ui/layout/Workbench';
import { HopPlayerBar } from '../../ui/player/PlayerBar';
import { useHopPlayer } from '../../ui/player/use-player';
import { useJob, useLatest } from '../../workers/use-job';
import { FIELDS, formOf, knightPage, UNCHOSEN, type KnightForm, type KnightPage } from './page';
import { knightScene } from './scene';

const PAGE_SIZE = 20;

interface PathsTabProps {
  readonly page: KnightPage;
  readonly actions: (scene: Scene) => JSX.Element;
}

function goalsOf({ size, via, to, toRow }: KnightQuestion): Mark[] {
  const row = toRow === undefined ? [] : oneTo(size).map((column) => squareAt(column, toRow));
  return [...via.map(({ square }) => square), ...(to === undefined ? row : [to])].map((square) => ({
    square,
    kind: 'wanted',
  }));
}

export function PathsTab({ page, actions }: PathsTabProps): JSX.Element {
  const t = useT();
  const { size, form, path: byHand } = page;
  const text = useMemo(() => formOf({ form, path: byHand }), [form, byHand]);
  const [type] = useState(() => knightPage.stroke());
  const onText = (part: Partial<KnightForm>, apply = knightPage.edit): void =>
    apply({ ...UNCHOSEN, form: { ...text, ...part } });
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
  useKeys(
    total
      ? {
          ArrowUp: () => select(turned(number, -1n, total)),
          ArrowDown: () => select(turned(number, 1n, total)),
        }
      : {},
  );

  const scene = knightScene(
    size,
    path ?? (question ? [question.from] : []),
    jump,
    question ? goalsOf(question) : [],
  );
  const fewest =
    question?.to === undefined ? undefined : fewestJumps(question.from, question.to, size);
  const setTarget = (square: Square): void => onText({ to: squareName(square), toRow: '' });
  return (
    <>
      <Stage
        board={
          <Board
            t={t}
            scene={scene}
            onPress={(square) =>
              square === question?.from
                ? {
                    carries: 'knight',
                    onRelease: (to) => to !== undefined && onText({ from: squareName(to) }),
                  }
                : { onRelease: () => setTarget(square) }
            }
          />
        }
        lead={path && jump > 0 ? t('knight.jumpOf', { jump, last: path.length - 1 }) : undefined}
        caption={
          path && jump > 0
            ? t('knight.jump', { from: squareName(path[jump - 1]!), to: squareName(path[jump]!) })
            : t('knight.pathsCaption')
        }
      >
        <HopPlayerBar player={player} />
      </Stage>
      {actions(scene)}
      <div className="knight-form">
        {FIELDS.map((field) => (
          <TextField
            key={field}
            label={t(`knight.field.${field}`)}
            value={text[field]}
            placeholder={field === 'via' ? '2:e4' : undefined}
            onChange={(value) => onText({ [field]: value }, type)}
          />
        ))}
      </div>
      <ProblemAlert problem={problem} />
      <div className="spread">
        <strong role="status" className="headline user-text">
          {total !== undefined && t('knight.paths', { count: total })}
        </strong>
        {fewest !== undefined && (
          <Button onClick={() => onText({ jumps: String(fewest), via: '', toRow: '' })}>
            {t('knight.shortest')}
          </Button>
        )}
      </div>
      {question?.to !== undefined && fewest === undefined && (
        <p className="note">{t('knight.unreachable')}</p>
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
            write={squareName}
            joiner=" "
            detail={t('route.endsOn', { end: squareName(own.at(-1)!) })}
            at={own === path ? jump : undefined}
            onSelect={() => select(offset + BigInt(i))}
          />
        ))}
      </ol>
      <Pager offset={offset} pageSize={PAGE_SIZE} total={total ?? 0n} onGoTo={select} />
    </>
  );
}
