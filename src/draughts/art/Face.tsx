import type { JSX } from 'react';
import { FACE_ART, type Mood } from './face-art';
import { Shapes } from './Shapes';
import type { Character } from '../../core/player/cast';

export function Face({ who, mood = 'calm' }: { who: Character; mood?: Mood }): JSX.Element {
  return <Shapes art={FACE_ART[who](mood)} />;
}
