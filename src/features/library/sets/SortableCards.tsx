import {
  closestCenter,
  DndContext,
  KeyboardSensor,
  MouseSensor,
  TouchSensor,
  useSensor,
  useSensors,
  type Announcements,
  type UniqueIdentifier,
} from '@dnd-kit/core';
import { SortableContext, sortableKeyboardCoordinates, useSortable } from '@dnd-kit/sortable';
import type { JSX, ReactNode } from 'react';
import { useT } from '../../../i18n/language';
import { Icon } from '../../../ui/controls/Icon';
import { HOLD, SLOP } from '../../../ui/touch';
import styles from './sets.module.css';
import pages from '../../../ui/layout/pages.module.css';

export interface Card {
  readonly id: string;
  readonly name: string;
  readonly href: string;
  /** What a screen reader calls the link, if not by its content. */
  readonly linkLabel?: string;
  readonly content: ReactNode;
  readonly buttons: ReactNode;
}

function SortableCard({
  card: { id, name, href, linkLabel, content, buttons },
}: {
  card: Card;
}): JSX.Element {
  const t = useT();
  const {
    attributes,
    listeners,
    setNodeRef,
    setActivatorNodeRef,
    transform,
    transition,
    isDragging,
  } = useSortable({ id });
  return (
    <li
      ref={setNodeRef}
      aria-label={name}
      data-dragged={isDragging || undefined}
      style={{
        transform: transform ? `translate(${transform.x}px, ${transform.y}px)` : undefined,
        transition,
      }}
      {...listeners}
    >
      <a href={href} aria-label={linkLabel} draggable={false}>
        {content}
      </a>
      <div className={`${styles.cardButtons} quiet`}>
        <button
          ref={setActivatorNodeRef}
          type="button"
          className={`button is-round ${styles.grip}`}
          title={t('sets.move')}
          aria-label={t('sets.move')}
          aria-describedby={attributes['aria-describedby']}
        >
          <Icon name="grip" />
        </button>
        {buttons}
      </div>
    </li>
  );
}

interface SortableCardsProps {
  readonly cards: readonly Card[];
  /** The number of cards on earlier pages. */
  readonly first?: number;
  readonly onMove: (from: number, to: number) => void;
}

/** Cards that change places by a drag, by a finger that has rested, or by keys on the grip. */
export function SortableCards({ cards, first = 0, onMove }: SortableCardsProps): JSX.Element {
  const t = useT();
  const sensors = useSensors(
    useSensor(MouseSensor, { activationConstraint: { distance: 6 } }),
    useSensor(TouchSensor, { activationConstraint: { delay: HOLD, tolerance: SLOP } }),
    useSensor(KeyboardSensor, { coordinateGetter: sortableKeyboardCoordinates }),
  );
  const indexOf = (id: UniqueIdentifier): number => cards.findIndex((card) => card.id === id);
  const place =
    (key: 'sets.moving' | 'sets.moved'): Announcements['onDragEnd'] =>
    ({ active, over }) =>
      t(key, {
        name: cards[indexOf(active.id)]?.name ?? '',
        number: first + indexOf((over ?? active).id) + 1,
      });
  const announcements: Announcements = {
    onDragStart: () => undefined,
    onDragOver: place('sets.moving'),
    onDragEnd: place('sets.moved'),
    onDragCancel: () => t('sets.notMoved'),
  };
  return (
    <DndContext
      sensors={sensors}
      collisionDetection={closestCenter}
      accessibility={{
        announcements,
        screenReaderInstructions: { draggable: t('sets.howToMove') },
        container: document.body,
      }}
      onDragEnd={({ active, over }) =>
        over && over.id !== active.id && onMove(indexOf(active.id), indexOf(over.id))
      }
    >
      <SortableContext items={cards.map(({ id }) => id)}>
        <ol className={`${pages.cards} ${styles.sortable}`} data-sortable>
          {cards.map((card) => (
            <SortableCard key={card.id} card={card} />
          ))}
        </ol>
      </SortableContext>
    </DndContext>
  );
}
