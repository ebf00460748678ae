import type { JSX } from 'react';
import { deleteFrom, variationOf } from '../../core/game/edits';
import { glyphsOf, isStrength } from '../../core/pdn/comments';
import { useT } from '../../i18n/language';
import { notifyWithUndo } from '../../state/messages/notices';
import { Button, IconButton } from '../../ui/controls/Button';
import { change, markHere, promoteHere } from './actions';
import { CommentField } from './CommentField';
import { playUndo } from './page';
import type { Situation } from './situation';
import styles from './analyse.module.css';

const STRENGTHS = [
  ['!', 'good'],
  ['?', 'poor'],
  ['!!', 'brilliant'],
  ['??', 'blunder'],
] as const;

/** What can be said of the present move, and done with its line. */
export function MoveTools({ situation }: { situation: Situation }): JSX.Element {
  const t = useT();
  const { node, branching } = situation;
  const strength = glyphsOf(node?.marks.filter(isStrength) ?? []);
  const variation = variationOf(branching);
  const isInVariation = variation.length > 0;

  function remove(): void {
    change((own) => deleteFrom(own, isInVariation ? variation : branching));
    notifyWithUndo(t('play.deleted'), playUndo.undo, { until: 'edit' });
  }

  return (
    <div className={`stack ${styles.moveTools}`}>
      {situation.study.moves.length > 0 && (
        <div className="segments" role="group" aria-label={t('play.thisMove')}>
          {STRENGTHS.map(([glyph, name]) => (
            <Button
              key={glyph}
              title={t(`play.mark.${name}`)}
              aria-label={`${glyph} ${t(`play.mark.${name}`)}`}
              aria-pressed={strength === glyph}
              inactive={!node}
              onClick={() => markHere(glyph)}
            >
              {glyph}
            </Button>
          ))}
          <IconButton
            icon="up"
            label={t('play.promote')}
            inactive={!isInVariation}
            onClick={promoteHere}
          />
          <IconButton
            icon="bin"
            label={t(isInVariation ? 'play.deleteVariation' : 'play.deleteRest')}
            inactive={!node}
            onClick={remove}
          />
        </div>
      )}
      <CommentField key={branching.join()} {...situation} />
    </div>
  );
}
