import type { Translation } from '../../translate';
import type english from '../en/home';

export default {
  'home.next': 'Tu siguiente paso',
  'home.here': 'Estás aquí',
  'home.play': 'A jugar',
  'learn.newStar': '¡Has ganado una estrella!',
  'learn.allStars': '¡Las tres estrellas!',
  'learn.toNextStar': {
    one: 'Resuelve {count} más para tu próxima estrella.',
    other: 'Resuelve {count} más para tu próxima estrella.',
  },
  'daily.title': 'Cinco al día',
  'daily.today': '{number} de {total} hoy',
  'daily.done': 'Hecho por hoy',
  'daily.finished': '¡Ya tienes los cinco de hoy!',
  'daily.days': {
    one: 'Los has hecho {count} día. Mañana habrá otros nuevos.',
    other: 'Los has hecho {count} días. Mañana habrá otros nuevos.',
  },
  'stickers.title': 'Pegatinas',
  'stickers.opponents': 'Rivales',
  'stickers.howOpponents': 'Gana una partida entera a uno de ellos, sin deshacer ninguna jugada.',
  'stickers.lessons': 'Lecciones',
  'stickers.howLessons':
    'En «Más», dentro de una lección, resuelve {total} ejercicios nuevos seguidos, sin fallos ni pistas.',
  'stickers.run': {
    one: '{count} de {total} seguidos para la pegatina',
    other: '{count} de {total} seguidos para la pegatina',
  },
  'stickers.won': '¡Has ganado una pegatina!',
  'stickers.yours': 'Esta pegatina es tuya',
  'classGoal.title': 'Meta de la clase',
  'classGoal.solved': '{solved} de {total} ejercicios, resueltos en equipo',
  'classGoal.reached': '¡Ya se ha alcanzado la meta de {total}!',
  'adults.title': 'Para docentes y familias',
  'adults.what':
    'En los menús están las herramientas para docentes y la elección de reglas. Los alumnos no los necesitan.',
  'adults.stay': 'Volver a mis lecciones',
  'adults.open': 'Mostrar los menús',
  'character.chick': 'Pollito',
  'character.chick.habit': 'Acaba de aprender a mover, y nunca piensa en lo que viene.',
  'character.hare': 'Liebre',
  'character.hare.habit': 'Corre con el peón de delante, y a menudo se olvida de mirar.',
  'character.tortoise': 'Tortuga',
  'character.tortoise.habit': 'Avanza despacito por los lados del tablero.',
  'character.goat': 'Cabra',
  'character.goat.habit': 'Embiste, y cambia piezas siempre que puede.',
  'character.fox': 'Zorro',
  'character.fox.habit': 'Pone trampas. ¡Mira dos veces antes de mover!',
  'character.bear': 'Oso',
  'character.bear.habit': 'Marcha hacia el centro, y ve muchas jugadas por delante.',
  'character.owl': 'Búho',
  'character.owl.habit': 'Espera tu más mínimo despiste. Es el mejor juego de Dama.',
  'character.strength': 'Fuerza {number} de {total}.',
  'character.beaten': 'Ya le has ganado',
  'match.thinks': '{name} está pensando…',
  'adults.kept':
    'Las estrellas y los intentos solo se guardan en este navegador. Para que el docente vea los deberes, hay que pulsar «{handIn}» al terminarlos, y enseñar el código o enviar el enlace.',
  'adults.sent':
    'Las estrellas y los intentos llegan solos al servidor del colegio, y la tarjeta los lleva a cualquier dispositivo.',
} satisfies Translation<typeof english>;
