import type { Translation } from '../../translate';
import type english from '../en/home';

export default {
  'home.next': 'La suite de ton chemin',
  'home.here': 'Tu es ici',
  'home.play': 'Jouer',
  'learn.newStar': 'Tu as gagné une étoile !',
  'learn.allStars': 'Les trois étoiles !',
  'learn.toNextStar': {
    one: 'Réussis-en encore {count} pour ta prochaine étoile.',
    other: 'Réussis-en encore {count} pour ta prochaine étoile.',
  },
  'daily.title': 'Cinq par jour',
  'daily.today': '{number} sur {total} aujourd’hui',
  'daily.done': 'C’est fait !',
  'daily.finished': 'Tu as fait tes cinq du jour !',
  'daily.days': {
    one: 'Tu les as faits {count} jour. Il y en aura de nouveaux demain.',
    other: 'Tu les as faits {count} jours. Il y en aura de nouveaux demain.',
  },
  'stickers.title': 'Autocollants',
  'stickers.opponents': 'Adversaires',
  'stickers.howOpponents': 'Gagne une partie entière contre l’un d’eux, sans annuler de coup.',
  'stickers.lessons': 'Leçons',
  'stickers.howLessons':
    'Dans l’onglet « Plus » d’une leçon, réussis {total} nouveaux exercices de suite, sans erreur et sans indice.',
  'stickers.run': {
    one: '{count} sur {total} de suite pour l’autocollant',
    other: '{count} sur {total} de suite pour l’autocollant',
  },
  'stickers.won': 'Tu as gagné un autocollant !',
  'stickers.yours': 'Cet autocollant est à toi',
  'classGoal.title': 'Objectif de la classe',
  'classGoal.solved': '{solved} sur {total} exercices, réussis ensemble',
  'classGoal.reached': 'L’objectif de {total} est déjà atteint !',
  'adults.title': 'Pour les enseignants et les parents',
  'adults.what':
    'Les menus contiennent les outils de l’enseignant et le choix des règles. Les élèves n’en ont pas besoin.',
  'adults.stay': 'Retour à mes leçons',
  'adults.open': 'Afficher les menus',
  'character.chick': 'Poussin',
  'character.chick.habit': 'Vient juste d’apprendre à jouer, et ne prévoit jamais rien.',
  'character.hare': 'Lièvre',
  'character.hare.habit': 'Fonce avec son pion de tête, et oublie souvent de regarder.',
  'character.tortoise': 'Tortue',
  'character.tortoise.habit': 'Avance tout doucement sur les bords du damier.',
  'character.goat': 'Chèvre',
  'character.goat.habit': 'Fonce tête baissée, et échange des pièces à chaque occasion.',
  'character.fox': 'Renard',
  'character.fox.habit': 'Tend des pièges. Regarde deux fois avant de jouer !',
  'character.bear': 'Ours',
  'character.bear.habit': 'Marche vers le centre, et voit loin.',
  'character.owl': 'Hibou',
  'character.owl.habit': 'Guette ta plus petite erreur. C’est Dama à son meilleur niveau.',
  'character.strength': 'Force {number} sur {total}.',
  'character.beaten': 'Tu as déjà battu cet adversaire',
  'match.thinks': '{name} réfléchit…',
  'adults.kept':
    'Les étoiles et les essais ne sont gardés que dans ce navigateur. Pour que l’enseignant voie les devoirs, il faut appuyer sur « {handIn} » à la fin, puis montrer le code ou envoyer le lien.',
  'adults.sent':
    'Les étoiles et les essais arrivent tout seuls au serveur de l’école, et la carte les retrouve sur tout appareil.',
} satisfies Translation<typeof english>;
