import { useState, type JSX } from 'react';
import { deleteFrom, promote, variationOf } from '../../core/game/edits';
import { LONGEST_NOTE } from '../../core/game/study';
import { glyphsOf, isStrength, joined, visibleText, withText } from '../../core/pdn/comments';
import { useT } from '../../i18n/language';
import { notify } from '../../state/notices';
import { Button, IconButton } from '../../ui/controls/Button';
import { TextField } from '../../ui/controls/TextField';
import { annotateHere, change, markHere } from './actions';
import { playPage, playUndo } from './page';
import type { Situation } from './situation';
import styles from './play.module.css';

const STRENGTHS = [
  ['!', 'good'],
  ['?', 'poor'],
  ['!!', 'brilliant'],
  ['??', 'blunder'],
] as const;

/** What can be said of the present move, and done with its line. */
export function MoveTools({
  situation: { study, node, branching },
}: {
  situation: Situation;
}): JSX.Element {
  const t = useT();
  const [type] = useState(() => playPage.stroke());
  const strength = glyphsOf(node?.marks.filter(isStrength) ?? []);
  const variation = variationOf(branching);
  const isInVariation = variation.length > 0;

  function remove(): void {
    change((own) => deleteFrom(own, isInVariation ? variation : branching));
    notify({
      until: 'edit',
      text: t('play.deleted'),
      action: { label: t('action.undo'), run: playUndo.undo },
    });
  }

  return (
    <div className={`stack ${styles.moveTools}`}>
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
          onClick={() => change(promote)}
        />
        <IconButton
          icon="bin"
          once
          label={t(isInVariation ? 'play.deleteVariation' : 'play.deleteRest')}
          inactive={!node}
          onClick={remove}
        />
      </div>
      <TextField
        key={branching.join()}
        isBare
        rows={1}
        label={t('play.comment')}
        limit={LONGEST_NOTE}
        value={joined(visibleText(node?.lead ?? ''), visibleText((node ?? study).comment))}
        onChange={(text) =>
          annotateHere(
            ({ comment }) => ({
              comment: withText(comment, text),
              lead: withText(node?.lead ?? '', ''),
            }),
            type,
          )
        }
      />
    </div>
  );
}
