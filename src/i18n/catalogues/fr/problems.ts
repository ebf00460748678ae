import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'Les règles ne sont pas indiquées. Les coups font penser à : {rules}. Parties valables avec ces règles : {legal} sur {total}.',
  'told.squares': 'Les règles ne sont pas indiquées. Les cases correspondent le mieux à : {rules}.',
  'told.usual':
    'Les règles ne sont pas indiquées, et les coups vont aussi bien avec : {names}. Ils sont lus avec : {rules}.',
  'told.tie':
    'Les règles ne sont pas indiquées, et les coups vont aussi bien avec : {names}. Choisis les règles.',
  'told.noMoves':
    'Les règles ne sont pas indiquées, et aucun coup ne permet de les deviner. Choisis les règles.',

  'field.captures': 'prises',
  'field.count': 'nombre',
  'field.level': 'niveau',
  'field.jumps': 'sauts',
  'field.to-row': 'rangée d’arrivée',
  'field.row': 'Rangée',

  'problem.no-queries':
    'Il n’y a ici aucune requête comme dama(8, 3/3, [5/5], L). Le fichier de tests vient en premier.',
  'problem.too-many-tests': 'Il y a plus de {max} tests. Divise le fichier.',
  'problem.uncounted':
    'Le test {text} a trop de parcours pour les compter dans le temps et la mémoire permis : il ne peut pas être corrigé. Retire-le.',
  'problem.at': 'Ligne {line}, colonne {column} : {cause}',
  'problem.nothing': 'Il n’y a pas de position ici.',
  'problem.too-large': 'Les données dépassent {max} Mo.',
  'problem.unrecognised':
    '« {text} » n’est pas une position. Dama lit des listes comme « Blancs: 28, K46 », du FEN, du PDN et ses propres liens.',
  'problem.expected': 'Il fallait « {other} », mais il y a « {text} ».',
  'problem.ends-early': 'Le texte finit trop tôt : « {other} » devrait suivre.',
  'problem.size': 'La taille du plateau doit aller de {min} à {max}, et non « {text} ».',
  'problem.range': '{other} : « {text} » n’est pas un nombre entier de {min} à {max}.',
  'problem.unknown-rules':
    '« {text} » ne désigne pas des règles connues. Les règles connues sont {other}.',
  'problem.needs-rules':
    'Les cases numérotées comme « {text} » demandent des règles qui ont des numéros. Choisis les règles.',
  'problem.bad-turn': 'Un FEN commence par le camp qui a le trait, W ou B, et non « {text} ».',
  'problem.bad-field': '« {text} » n’est pas une liste de pièces. Une liste commence par W ou B.',
  'problem.side-twice': 'Les pièces d’un camp sont données deux fois, la seconde par « {text} ».',
  'problem.bad-square': '« {text} » n’est pas une case.',
  'problem.bad-range': 'L’intervalle « {text} » est à l’envers.',
  'problem.off-board': '{text} est hors du plateau de {max} × {max}.',
  'problem.no-such-number': 'La case {text} est hors du damier, numéroté de 1 à {max}.',
  'problem.square-twice': 'Deux pièces sont sur la même case : {text}.',
  'problem.mid-capture':
    '{text} marque une pièce sautée : cette position a donc été enregistrée en pleine prise.',
  'problem.bad-tag': 'Cette balise est mal fermée : {text}',
  'problem.bad-link': 'Ce lien est incomplet ou abîmé.',
  'problem.bad-file': 'Ces données sont abîmées : « {text} » manque, ou ne peut pas être lu ici.',
  'problem.no-such-set':
    'Cette série n’est pas gardée dans ce navigateur. Utilise son bouton Partager pour obtenir un lien qui la contient.',
  'problem.newer-version':
    'Ceci vient d’une version plus récente de Dama. Mets Dama à jour pour l’ouvrir.',
  'problem.queens-clash': 'Les reines en {text} et en {other} s’attaquent.',
  'problem.not-a-jump': 'De {text} à {other}, ce n’est pas un saut de cavalier.',
  'problem.unknown-strategy': '« {text} » n’est pas une stratégie. Les stratégies sont {other}.',
  'problem.too-many-moves': 'Une partie peut contenir {max} coups au plus, variantes comprises.',
  'problem.too-deep': 'Les variantes peuvent s’imbriquer sur {max} niveaux au plus.',
  'problem.inGame': 'Partie {game}, ligne {line}, colonne {column} : {cause}',
  'problem.inSet': 'Série « {set} » : {cause}',
  'problem.inEntry': 'Série « {set} », position {number} : {cause}',
  'problem.bad-json': 'Le JSON est abîmé ici : il fallait {other}, mais il y a « {text} ».',
  'problem.not-ours': 'Ce JSON ne contient aucune position : il n’a pas de « fen ».',
  'problem.not-text':
    'Ce n’est pas du texte. Donne les images et les PDF seuls à Importer ou à dama diagram, et décompresse d’abord les archives.',
  'problem.unreadable-file':
    'Le navigateur n’a pas pu ouvrir ce fichier. C’est peut-être un dossier.',
  'problem.no-position-link': 'Ce lien ne contient aucune position de dames.',
  'problem.one-side':
    '« {text} » ne donne qu’un camp. Donne les deux, avec « none » pour un camp sans pièces.',
  'problem.illegal-move': '{text} est contraire aux règles : la suite s’arrête donc avant.',
  'problem.not-a-move': '« {text} » n’est pas un coup. Un commentaire se met entre accolades.',
  'problem.too-many-routes':
    'Il y a trop de prises ici pour savoir laquelle est {text}. Écris chaque case d’arrivée.',
  'problem.unclosed': 'Ce « {text} » n’est jamais fermé.',
  'problem.unopened': 'Ce « {text} » ne ferme rien.',
  'problem.setup':
    'Dama ne lit pas une position /FEN/ en cours de partie : la suite s’arrête donc avant « {text} ». Fais-en une partie séparée.',
  'problem.too-long': 'Ce texte peut avoir {max} caractères au plus.',
  'problem.no-such-move': 'Le lien mène à un coup qui n’est pas dans cette partie.',
  'problem.unknown-turn': 'Le trait n’est pas indiqué : les Blancs jouent donc.',
  'problem.repeated': 'Autres positions avec la même cause que la ligne {text} : {max}.',
  'problem.shortened':
    'Prolog a coupé cette liste à « |... ». Appuie sur w à la réponse pour l’afficher en entier.',
  'problem.uncrowned':
    'Le pion en {text} est là où il serait devenu dame. Il est lu comme un pion : écris K{text} pour une dame.',
  'problem.odd-game-type':
    'Le GameType « {text} » diffère de l’habituel « {other} ». Ces champs sont souvent faux dans les fichiers : les cases sont donc lues comme d’habitude.',
  'problem.other-variant':
    'Dama ne sait pas jouer à {text}, qui se gagne autrement. La lecture suit les règles internationales, dont les coups sont les mêmes.',
  'problem.unknown-variant':
    'Dama ne connaît pas la variante « {text} » : cette balise ne fixe donc pas les règles.',
  'problem.ambiguous-move':
    '{text} peut prendre des pièces différentes, et les coups suivants ne disent pas lesquelles. Il est lu comme {other}.',
  'problem.passed-over': '« {text} » n’appartient à aucune partie, et est laissé de côté.',
  'problem.unknown-goal': '« {text} » n’est pas un but. Les buts sont {other}.',
  'problem.in-damaged-json':
    '« {text} » se trouve dans un JSON abîmé : ses règles ne peuvent pas être lues.',
  'problem.unknown-theme':
    '« {text} » n’est pas un thème de ces règles. Leurs thèmes sont {other}.',
  'problem.bad-hand-in': 'Ce travail est abîmé ou incomplet. Redemande-le, ou demande son fichier.',
  'problem.large-hand-in':
    'Ce travail est trop gros : il a plus de {max} positions, ou bien plus d’essais que n’en fait un élève.',
  'problem.foreign-hand-in':
    'Le code de {other} est pour « {text} », dont les positions ne sont pas toutes sur cet appareil. Garde cette série ici, ou prends le lien ou le fichier de l’élève.',
  'problem.too-many-pupils': '« {text} » peut contenir {max} élèves au plus.',
  'problem.unproved-move':
    'Il y a trop de prises ici pour prouver que {text} prend le plus : la suite s’arrête donc avant.',
  'problem.not-kept':
    'C’était trop long pour une adresse : seul l’onglet où c’était ouvert peut l’afficher. Garde-le là-bas, ou exporte-le.',
  'problem.long-name':
    '« {text} » est trop long pour un nom, qui a {max} caractères au plus. Écris un nom par ligne.',
  'problem.too-many-classes':
    'Dama garde {max} classes au plus. Exporte et supprime d’abord une ancienne classe.',
  'problem.bad-class': 'Une classe de ce fichier est abîmée.',
  'problem.bad-record': 'Une partie de ces données est abîmée et laissée de côté.',
  'problem.newer-record':
    'Ceci n’a pas été enregistré : cela écraserait les données d’une version plus récente de Dama. Mets Dama à jour. Tout le reste est enregistré normalement.',
  'problem.erased-work':
    'Le travail de {text}, ou son élève ou sa classe, a été effacé ici pour de bon.',
  'problem.deleted-work':
    'Le travail de {text}, ou son élève ou sa classe, a été supprimé ici. Pour le voir, restaure-le depuis « Supprimés et remplacés ».',
  'problem.not-a-list':
    '« {text} » ne contient aucune liste lisible par Dama. Enregistre-le en CSV ou en classeur Excel (.xlsx), ou colle ses cellules.',
  'problem.no-game': 'Il n’y a aucune partie ici.',
  'problem.too-many-games': 'Une collection peut contenir {max} parties au plus.',
  'problem.collection-full':
    'Une collection peut contenir {max} Mo au plus. Crées-en une autre pour ce fichier.',
  'problem.known-file': 'Ce fichier est déjà dans la collection.',
  'problem.changed-meanwhile':
    'Une autre fenêtre a modifié la collection entre-temps. Ajoute le fichier à nouveau.',
  'problem.no-room': 'Il ne reste pas assez de place sur cet appareil.',
} satisfies Translation<typeof english>;
