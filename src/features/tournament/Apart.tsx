import { useState, type JSX } from 'react';
import { apartKey } from '../../core/school/tournament';
import { useT } from '../../i18n/language';
import { dispatch } from '../../state/school/store';
import { Button, IconButton } from '../../ui/controls/Button';
import { Select } from '../../ui/controls/fields';
import type { Contest } from './page';

/** Pairs of pupils who are never to meet. */
export function Apart({ pupils, tournament: { id, apart = [] }, nameOf }: Contest): JSX.Element {
  const t = useT();
  const [chosen, choose] = useState(['', '']);
  const [first = '', second = ''] = chosen;
  const save = (next: string[]): void =>
    void dispatch({ kind: 'edit-tournament', id, apart: [...new Set(next)] });
  const namesOf = (key: string): string => key.split(' ').map(nameOf).join(' – ');
  return (
    <details>
      <summary>
        {t('apart.title')} {apart.length > 0 && `(${apart.length})`}
      </summary>
      {apart.map((key) => (
        <p key={key} className="row quiet user-text">
          {namesOf(key)}
          <IconButton
            icon="close"
            label={t('apart.remove', { names: namesOf(key) })}
            onClick={() => save(apart.filter((own) => own !== key))}
          />
        </p>
      ))}
      <div className="row">
        {chosen.map((value, i) => (
          <Select
            key={i}
            label={t(i === 0 ? 'apart.first' : 'apart.second')}
            value={value}
            options={[['', '—'], ...pupils.map((pupil) => [pupil.id, pupil.name] as const)]}
            onChange={(pupil) => choose(chosen.with(i, pupil))}
          />
        ))}
        <Button
          inactive={!first || !second || first === second}
          onClick={() => {
            save([...apart, apartKey(first, second)]);
            choose(['', '']);
          }}
        >
          {t('apart.add')}
        </Button>
      </div>
    </details>
  );
}
