import { useMemo, type JSX } from 'react';
import { isOnBoard } from '../../core/board/square';
import { hopsIn, replaysOf } from '../../core/game/staged';
import { isHint, type Step } from '../../core/school/steps';
import type { GradedRow, Table } from '../../core/school/table';
import { ReplayStage } from '../../draughts/view/ReplayStage';
import { momentOfLine, useDiagram, useView } from '../../draughts/view/use-view';
import { numberedTitle } from '../../i18n/titles';
import { Board } from '../../ui/board/Board';
import type { Line, Scene } from '../../ui/board/scene';
import { Button } from '../../ui/controls/Button';
import { Workbench } from '../../ui/layout/Workbench';
import { useHopPlayer } from '../../ui/player/use-player';
import { AT_TABLE, classPage, type ClassPage } from './page';
import { describeTry, movesOf } from './words';
import { isBlacks } from '../../core/sets/exercise';

interface TriesProps {
  readonly page: ClassPage;
  readonly classId: string | undefined;
  readonly table: Table;
  readonly row: GradedRow;
}

/** One pupil's tries at one position, each to be replayed. */
export function Tries({ page, classId, table, row }: TriesProps): JSX.Element {
  const [entry, steps] = [table.assignment.entries[page.at]!, row.steps[page.at]!];
  const { verdicts } = table.judged[page.at]!;
  const { position } = useDiagram(entry);
  const view = useView(position);
  const { t, write } = view;
  const chosen = Math.min(page.step, steps.length - 1);
  const verdict = verdicts.get(steps[chosen]!);
  const { line, refused } = useMemo(() => {
    const moves = verdict ? movesOf(verdict) : { paths: [], refused: [] };
    return { ...moves, line: replaysOf(position, [...moves.paths, moves.refused.slice(0, -1)]) };
  }, [position, verdict]);
  const player = useHopPlayer({
    last: hopsIn(line),
    subject: line,
    hop: page.hop,
    onHop: (hop) => classPage.step({ hop }),
  });
  const [from, to] = refused.slice(-2);
  const isShown =
    from &&
    to &&
    isOnBoard(from, position.size) &&
    isOnBoard(to, position.size) &&
    player.frame === hopsIn(line);
  const lines: Line[] = isShown ? [{ kind: 'wrong', from, to }] : [];
  const scene: Scene = {
    ...view.scene,
    ...momentOfLine(line, player.frame),
    lines,
    flipped: isBlacks(table.assignment.entries[page.at]!),
  };
  function describe(step: Step): string {
    const own = verdicts.get(step);
    if (!own) return t(isHint(step) ? 'exercise.hint' : 'try.unsettled');
    return t('word.labelled', {
      label: describeTry(t, position, own, write),
      text: t(`try.${own.kind}`),
    });
  }

  const heading = (
    <section className="card stack">
      <h2 className="user-text">
        {row.name} · {numberedTitle(t, entry.title, page.at + 1)}
      </h2>
      <div className="spread">
        <p role="status">{t(`grade.${row.grades[page.at]!}`)}</p>
        <Button
          onClick={() =>
            classPage.step({ ...AT_TABLE, ...(page.member && { id: undefined, classId }) })
          }
        >
          {t('action.back')}
        </Button>
      </div>
    </section>
  );
  return (
    <Workbench notice={heading}>
      <ReplayStage
        view={view}
        line={line}
        player={player}
        board={<Board isPrivate t={t} scene={scene} />}
        opening={describe(steps[chosen]!)}
      />
      <section className="card stack fills">
        <ol className="scrolls plain-list" aria-label={t('class.tries')}>
          {steps.map((step, i) => (
            <li key={i}>
              <button
                type="button"
                className="route-row"
                aria-current={i === chosen}
                onClick={() => classPage.step({ step: i, hop: 0 })}
              >
                <span className="route-number">{i + 1} </span>
                <span className="route-text">{describe(step)}</span>
              </button>
            </li>
          ))}
        </ol>
      </section>
    </Workbench>
  );
}
