import type { JSX, ReactNode } from 'react';
import { opponentOf } from '../../core/board/piece';
import { useT } from '../../i18n/language';
import { Button } from '../../ui/controls/Button';
import { Icon } from '../../ui/controls/Icon';
import { openDoubts, turned, type Reading } from './laid';

interface ReadingToolsProps {
  readonly reading: Reading;
  readonly onChange: (reading: Reading) => void;
  readonly children?: ReactNode;
}

/** What no picture can say for sure: which way up it is, and who moves. */
export function ReadingTools({ reading, onChange, children }: ReadingToolsProps): JSX.Element {
  const t = useT();
  const { laid, position } = reading;
  const count = openDoubts(reading).length;
  return (
    <>
      <p className={count > 0 ? 'note' : 'muted'}>
        {count > 0 ? t('picture.doubts', { count }) : t('picture.compare')}
      </p>
      <div className="row">
        <Button repeats onClick={() => onChange(turned(reading))}>
          <Icon name="flip" />
          {t('picture.turn')}
        </Button>
        <Button
          repeats
          onClick={() =>
            onChange({ laid, position: { ...position, turn: opponentOf(position.turn) } })
          }
        >
          {t(`turn.${position.turn}`)}
        </Button>
        {children}
      </div>
    </>
  );
}
