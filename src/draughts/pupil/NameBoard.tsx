import { useState, type JSX } from 'react';
import { isPicture } from '../../core/school/names';
import type { Roster } from '../../core/school/roster';
import { useT } from '../../i18n/language';
import { useNameOrder } from '../../i18n/name-order';
import { Button } from '../../ui/controls/Button';
import { Checkbox } from '../../ui/controls/fields';
import { PupilPicture } from './PupilPicture';
import styles from './NameBoard.module.css';

interface NameBoardProps {
  readonly roster: Roster;
  /** Pupils who cannot be chosen. */
  readonly taken?: readonly string[];
  readonly onChoose: (pupils: Roster['pupils']) => void;
}

const LETTERS_IN_LINE = 10;

/** A long word shrinks before it is broken, which a young reader could not follow. */
function sizeFor(label: string): string {
  const longest = Math.max(LETTERS_IN_LINE, ...label.split(/[ -]/).map(({ length }) => length));
  return `max(13px, ${LETTERS_IN_LINE / longest}em)`;
}

/** A class's names to tap: one's own, or two for a pair. */
export function NameBoard({
  roster: { pupils, hasPictures },
  taken = [],
  onChoose,
}: NameBoardProps): JSX.Element {
  const t = useT();
  const byName = useNameOrder();
  const [isPair, setPair] = useState(false);
  const [first, setFirst] = useState<Roster['pupils'][number]>();
  function tap(pupil: Roster['pupils'][number]): void {
    if (!isPair) onChoose([pupil]);
    else if (first && first.id !== pupil.id) onChoose([first, pupil]);
    else setFirst(first ? undefined : pupil);
  }
  return (
    <>
      <div className="spread wraps">
        <p role="status">
          {t(
            isPair
              ? first
                ? 'who.second'
                : 'who.both'
              : hasPictures
                ? 'who.tapPicture'
                : 'who.tap',
          )}
        </p>
        <Checkbox
          label={t('who.pair')}
          checked={isPair}
          onChange={(isOn) => {
            setPair(isOn);
            setFirst(undefined);
          }}
        />
      </div>
      <ul className={styles.names}>
        {pupils
          .toSorted((a, b) => byName({ name: a.label }, { name: b.label }))
          .map((pupil) => (
            <li key={pupil.id}>
              <Button
                primary={pupil.id === first?.id}
                aria-pressed={isPair ? pupil.id === first?.id : undefined}
                inactive={taken.includes(pupil.id)}
                onClick={() => tap(pupil)}
              >
                {isPicture(pupil.label) && <PupilPicture number={Number(pupil.label)} />}
                <span className="user-text" style={{ fontSize: sizeFor(pupil.label) }}>
                  {pupil.label}
                </span>
              </Button>
            </li>
          ))}
      </ul>
    </>
  );
}
