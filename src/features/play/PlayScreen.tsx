import { useMemo, useState, type JSX } from 'react';
import { MIN_SIZE } from '../../core/board/position';
import { RuleCard } from '../../draughts/RuleCard';
import { RulesSelect } from '../../draughts/RulesSelect';
import { useT } from '../../i18n/language';
import { describeFlaw } from '../../i18n/problems';
import { usePage } from '../../state/page';
import { ToolButton } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { Alert, ProblemAlert } from '../../ui/controls/messages';
import { SizeSelect } from '../../ui/controls/SizeSelect';
import { useKeys } from '../../ui/controls/use-keys';
import { Tools } from '../../ui/layout/Tools';
import { UndoTools } from '../../ui/layout/UndoTools';
import { Workbench } from '../../ui/layout/Workbench';
import { agreeDraw, changeRules, newGame, takeBack } from './actions';
import { GameStage } from './GameStage';
import { MoveList } from './MoveList';
import { MoveTools } from './MoveTools';
import { playPage, playUndo, readEntry } from './page';
import { situationAt } from './situation';
import { StatusCard } from './StatusCard';
import './play.css';

export default function PlayScreen(): JSX.Element {
  const { page, problem } = usePage(playPage);
  const { study, flaws } = readEntry(page.entry);
  const { branching } = page.cursor;
  const situation = useMemo(() => situationAt(study, branching), [study, branching]);
  const { rules, size } = study.position;
  const t = useT(rules);
  const [isDrawing, setDrawing] = useState(false);
  const flip = (): void => playPage.step({ isFlipped: !page.isFlipped });
  useKeys({ f: flip, Backspace: () => takeBack(page, situation) });

  const tools = (
    <Tools
      label={t('tool.label')}
      palette={
        <>
          <ToolButton
            picture={<Icon name="plus" />}
            label={t('play.new')}
            onClick={() => newGame()}
          />
          <ToolButton
            picture={<Icon name="equal" />}
            label={t('play.agree')}
            inactive={!!situation.ending || !!situation.node?.children.length || !situation.node}
            onClick={agreeDraw}
          />
          <ToolButton
            picture={<Icon name="draw" />}
            label={t('play.arrows')}
            aria-pressed={isDrawing}
            onClick={() => setDrawing(!isDrawing)}
          />
          <ToolButton picture={<Icon name="flip" />} label={t('tool.flip')} onClick={flip} />
          <UndoTools undo={playUndo} />
        </>
      }
    />
  );
  const flaw = flaws.find((own) => own.problem.kind !== 'ambiguous-move') ?? flaws[0];
  return (
    <Workbench
      tools={tools}
      notice={
        problem ? (
          <ProblemAlert problem={problem} />
        ) : (
          flaw && <Alert>{describeFlaw(t, flaw)}</Alert>
        )
      }
      onExitPresenting={
        page.isPresenting ? () => playPage.step({ isPresenting: false }) : undefined
      }
    >
      <GameStage page={page} situation={situation} isDrawing={isDrawing} />
      <section className="card setup" aria-label={t('setup.label')}>
        <div className="setup-row">
          <RulesSelect value={rules} onChange={changeRules} />
          <SizeSelect value={size} min={MIN_SIZE} onChange={newGame} />
        </div>
        <RuleCard rules={rules} />
      </section>
      <StatusCard page={page} situation={situation} />
      <section className="card fills game-record">
        <MoveList study={study} current={situation.node} />
        <MoveTools situation={situation} />
      </section>
    </Workbench>
  );
}
