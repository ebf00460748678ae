import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'Le serveur n’a pas compris. Recharge la page.',
  'server.weak-password':
    'Ce mot de passe est trop facile à deviner. Utilise au moins {shortestPassword} caractères, par exemple trois mots sans rapport.',
  'server.signed-out':
    'Reconnecte-toi pour voir tes classes. D’ici là, tes modifications attendent dans ce navigateur.',
  'server.wrong-password': 'Le nom ou le mot de passe est incorrect.',
  'server.unknown-card':
    'Cette carte ne marche pas ici. Si tu as tapé le code, vérifie chaque lettre. Sinon, demande à ton prof.',
  'server.replaced-card': 'C’est une ancienne carte. Demande la nouvelle à ton prof.',
  'server.bad-invitation':
    'Ce lien a déjà servi, ou il est trop ancien. Demandes-en un autre à un collègue ou au technicien de l’école.',
  'server.foreign-page':
    'Le serveur ne reconnaît pas cette adresse comme la sienne. Son technicien doit le lancer avec --public-url.',
  'server.insecure':
    'D’autres personnes sur le réseau pourraient lire un mot de passe tapé à cette adresse. Ouvre Dama en HTTPS, ou sur l’ordinateur du serveur.',
  'server.forbidden': 'Pour le serveur, ceci ne t’appartient pas.',
  'server.name-taken': 'Un autre prof a déjà ce nom. Ajoute ton nom de famille ou une initiale.',
  'server.other-version': 'Le serveur n’a pas la même version de Dama que cette page. Recharge-la.',
  'server.erased-pupil': 'Cette carte ne sert plus. Demande à ton prof.',
  'server.large-request':
    'C’est plus que le serveur n’accepte en une fois : 1 Mo pour un prof, et 64 ko pour un élève.',
  'server.guessing':
    'Trop de mauvais mots de passe ont été essayés pour ce nom. Attends une minute.',
  'server.unreachable': 'Le serveur de l’école ne répond pas. Vérifie le réseau, et réessaie.',
  'server.disk-full':
    'Le disque du serveur est plein. Les modifications attendent dans ce navigateur. Préviens le technicien de l’école.',

  'account.forTeachers': 'Pour les profs',
  'account.signIn': 'Se connecter',
  'account.signOut': 'Se déconnecter',
  'account.signOutAnyway': 'Se déconnecter quand même',
  'account.unsent':
    'Le serveur n’a pas encore toutes tes modifications. Elles restent dans ce navigateur, et partiront à ta prochaine connexion ici.',
  'account.as': 'Session ouverte : {name}',
  'account.shared':
    'Déconnecte-toi d’un ordinateur que d’autres utilisent. Tes classes en sont alors retirées.',
  'account.password': 'Mot de passe',
  'account.passwordRule': 'Au moins {shortestPassword} caractères.',
  'account.show': 'Afficher',
  'account.hide': 'Masquer',
  'account.change': 'Changer le mot de passe',
  'account.old': 'Mot de passe actuel',
  'account.new': 'Nouveau mot de passe',
  'account.changed':
    'Le mot de passe est changé. Tu devras te reconnecter sur tes autres ordinateurs.',
  'account.lost':
    'Première visite ? Demande une invitation à un collègue. Mot de passe perdu ? Le technicien de l’école peut te donner un lien.',
  'account.welcome':
    'Choisis un nom et un mot de passe. Avec eux, tu retrouves tes classes sur n’importe quel ordinateur.',
  'account.reset': 'Choisis un nouveau mot de passe.',
  'account.invite': 'Inviter un prof',
  'account.invited':
    'Envoie ce lien à un seul collègue. Il sert une fois, dans les {invitationDays} jours.',
  'account.invitedHere':
    'Ce serveur n’a pas d’adresse HTTPS : il faut donc ouvrir le lien sur cet ordinateur.',
  'account.noServer':
    'Aucun serveur ne répond à cette adresse, donc les classes et les séries restent dans ce navigateur. Avec un serveur propre à l’école :',
  'account.noTeacher':
    'Ce serveur n’a pas encore de prof, donc les classes et les séries restent dans ce navigateur. Après ta connexion :',
  'account.gain.work': 'Chaque essai t’arrive tout seul, et personne n’a rien à rendre.',
  'account.gain.cards':
    'Avec sa carte, un élève retrouve ses étoiles et ses devoirs sur n’importe quel appareil.',
  'account.gain.computers':
    'Tes classes sont sur n’importe quel ordinateur, et peuvent être partagées avec un collègue.',
  'account.gain.backups': 'Le serveur fait une sauvegarde chaque jour.',
  'account.serverHow':
    'Un technicien en lance un avec la commande « dama serve ». Aucun enfant n’a besoin de compte.',
  'account.firstHow': 'Le premier prof ouvre le lien que « dama serve » a affiché au démarrage.',

  'sync.safe': 'Le serveur a toutes tes modifications.',
  'sync.sending': 'Envoi au serveur…',
  'sync.loading': 'Chargement depuis le serveur…',
  'sync.waiting':
    'Tes dernières modifications attendent dans ce navigateur que le serveur les accepte.',
  'sync.cut':
    'Pas de connexion au serveur. Les nouveaux travaux apparaîtront ici dès qu’elle reviendra.',
  'sync.foreign':
    '« {name} » appartient à un autre prof sur ce serveur, et reste donc dans ce navigateur. Demande-lui de partager la classe avec toi.',
  'sync.damaged': 'Le serveur n’a pas pu lire « {name} », qui reste donc dans ce navigateur.',
  'sync.too-large':
    '« {name} » dépasse 1 Mo, et reste donc dans ce navigateur. Fais-en plusieurs séries plus petites.',
  'sync.too-many':
    'Le serveur garde {classes} classes par prof et {pupils} élèves par classe : « {name} » reste donc dans ce navigateur.',
  'sync.something': 'un résultat',
  'sync.inBrowser': 'Les classes ne sont gardées que dans ce navigateur.',
  'sync.whatServer': 'Ce qu’apporterait un serveur',

  'move.classes': 'Ce navigateur contient des classes d’avant ta connexion : {names}.',
  'move.sets': 'Ce navigateur contient des séries ou des résultats d’avant ta connexion.',
  'move.now': 'Les déplacer sur le serveur',
  'move.done':
    'Tout est maintenant sur le serveur, avec les résultats. Imprime de nouvelles cartes : les anciennes n’ont pas de code.',
  'move.partly': 'Le serveur n’a pas encore tout. Le reste est toujours dans ce navigateur.',

  'colleagues.title': 'Collègues',
  'colleagues.of': 'Partager « {name} » avec des collègues',
  'colleagues.about':
    'Coche les collègues qui ont cette classe avec toi. Ils peuvent tout y voir et tout y changer, et imprimer ses cartes. Décoche pour y mettre fin.',
  'colleagues.none': 'Il n’y a pas encore d’autre prof sur ce serveur.',
  'colleagues.sharedBy': '{name} partage cette classe avec toi.',
  'colleagues.leave': 'Quitter la classe',
  'colleagues.send': 'Envoyer une copie à un collègue',
  'colleagues.sent': '{name} a maintenant une copie.',

  'cards.of': 'Cartes : {name}',
  'cards.which': 'Cartes à imprimer',
  'cards.all': 'Toute la classe',
  'cards.print': 'Imprimer',
  'cards.about':
    'Une carte ouvre les étoiles et les devoirs de son élève sur n’importe quel appareil, et t’envoie chaque essai. Quiconque l’a peut travailler sous le nom de cet élève.',
  'cards.aboutAlone':
    'Une carte dit à la tablette qui travaille, et montre l’image à toucher dans le lien d’une classe. Les étoiles restent sur chaque appareil, et le travail revient quand il est rendu.',
  'cards.local':
    'Ces cartes portent une adresse que seul cet ordinateur peut ouvrir. Pour les tablettes, lance Dama avec --host ou --public-url.',
  'cards.nobody': 'Cette classe n’a pas encore d’élèves.',
  'cards.typeAt': 'Scanne, ou tape le code sur {address}',
  'cards.replace': 'Remplacer',
  'cards.replaceOf': 'Remplacer la carte : {name}',
  'cards.replaceAbout':
    'L’ancienne carte cesse aussitôt de fonctionner. La nouvelle garde tout le travail.',
  'cards.replaced': '{name} a une nouvelle carte. Imprime-la.',
  'cards.unshown':
    'Ce serveur ne peut plus afficher la carte pour {name}. Remplace-la pour en imprimer une nouvelle.',
  'give.byCard':
    'Le lien ne contient aucun nom. Les élèves montrent leur carte, et y trouvent ce que tu as donné.',
  'give.byPicture':
    'Le lien ne contient aucun nom. Les élèves touchent l’image qui est sur leur carte.',

  'card.how': 'Ouvre l’application appareil photo et vise ta carte. Ou tape son code.',
  'card.code': 'Code de la carte',
  'card.mistyped':
    'Un code a {max} lettres et chiffres, et jamais de O, I, 0 ou 1. Regarde encore ta carte.',
  'card.open': 'Commencer',
  'card.opening': 'Un instant…',
  'card.scan': 'Ouvre l’application appareil photo et vise ta carte.',
  'card.have': 'J’ai une carte',
  'card.none': 'Je n’ai pas de carte',
  'card.done': 'J’ai fini',
  'card.still': 'C’est toujours toi, {name} ?',
  'card.itsMe': 'Oui, c’est moi',
  'card.notMe': 'Non, quelqu’un d’autre',
  'card.arrived': 'Ton prof a reçu ton travail.',
  'card.on-its-way': 'Ton travail est en route.',
  'card.waiting': 'Ton travail est gardé ici. Il partira plus tard.',
  'card.homework': 'De la part de ton prof',
  'card.earlier': 'Le travail d’avant',

  'data.download': 'Télécharger toutes ses données',
  'data.number': 'Numéro de l’image',
  'data.place': 'Dernière leçon travaillée',
  'data.signature': 'Nom tapé sur un diplôme',
  'data.given': 'Série créée pour cet élève',
  'data.time': 'Date et heure',
  'data.work': 'Travail',
  'data.position': 'Numéro',
  'data.fen': 'Position',
  'data.moves': 'Coups',
  'data.outcome': 'Résultat',
  'data.device': 'Appareil',
  'data.white': 'Avait les Blancs',
  'data.black': 'Avait les Noirs',
  'server.other-class': 'On ne peut travailler à deux qu’avec quelqu’un de sa classe.',
  'colleagues.ended':
    '« {name} » n’est plus partagée avec toi. Elle a quitté ce navigateur, avec les modifications non envoyées.',
  'cards.replaceAll': 'Remplacer toutes les cartes',
  'cards.allReplaced': 'Chaque élève a une nouvelle carte. Imprime-les.',
  'card.stillBoth': '{name}, vous êtes toujours là tous les deux ?',
  'card.itsUs': 'Oui, c’est nous',
  'data.days': 'Jours où les cinq ont été faits',
  'data.missed': 'Raté une fois, et reposé plus tard',
} satisfies Translation<typeof english>;
