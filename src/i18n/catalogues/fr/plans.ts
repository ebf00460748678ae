import type { Translation } from '../../translate';
import type english from '../en/plans';

export default {
  'plan.aim': 'Objectif :',
  'plan.minutes': '{from}–{to} min',
  'plan.stage.exercises': 'Exercices, seul ou à deux',
  'plan.stage.game': 'La partie, à deux',
  'plan.ask': 'Demande :',
  'plan.expect': 'L’erreur à prévoir :',
  'plan.slow': 'Les plus lents :',
  'plan.quick': 'Les plus rapides :',
  'plan.game': 'Ils partagent une tablette à deux, et appuient sur Partie.',
  'plan.swap': 'Revanche échange les couleurs. L’élève qui reste seul joue contre Dama.',
  'plan.homework': {
    one: 'En devoirs, {count} exercice de plus.',
    other: 'En devoirs, {count} exercices de plus, par lien ou sur papier.',
  },
  'plan.board.aim':
    'Les élèves installent le damier, déplacent un pion et savent dire comment on gagne.',
  'plan.board.first': 'Un pion peut-il reculer d’un pas ? (Non, jamais.)',
  'plan.board.second':
    'Quand as-tu gagné ? (Quand l’autre camp n’a plus de pièce, ou ne peut plus jouer.)',
  'plan.board.mistake':
    'Ils avancent de deux cases d’un coup, ou partent du mauvais côté puis veulent revenir.',
  'plan.board.slow': 'Fais-leur d’abord suivre le chemin du doigt.',
  'plan.jump.aim':
    'Les élèves prennent une pièce en sautant, et savent qu’ils doivent prendre quand ils le peuvent.',
  'plan.jump.first':
    'Que faut-il pour sauter ? (Une pièce adverse à côté de la tienne, et une case libre derrière.)',
  'plan.jump.second': 'Tu peux prendre, mais tu n’en as pas envie. Alors ? (Tu dois prendre.)',
  'plan.jump.mistake': 'Ils se posent sur la pièce, comme aux échecs, et non derrière.',
  'plan.jump.slow': 'Fais-leur montrer trois cases alignées : à moi, à lui, libre.',
  'plan.chain.aim':
    'Les élèves continuent à sauter avec une pièce jusqu’à ce qu’elle ne puisse plus prendre.',
  'plan.chain.first':
    'Peux-tu t’arrêter au milieu d’une rafle ? (Non. Tu sautes tant que tu peux.)',
  'plan.chain.second': 'Tu as pris trois pièces en une rafle. Cela fait combien de coups ? (Un.)',
  'plan.chain.mistake': 'Ils s’arrêtent après le premier saut, ou en manquent un qui tourne.',
  'plan.chain.slow': 'Après chaque saut, ils disent tout haut « je regarde encore ».',
  'plan.backward.aim': 'Les élèves voient les prises qui sont derrière un pion.',
  'plan.backward.first': 'Quand un pion peut-il aller en arrière ? (Seulement quand il prend.)',
  'plan.backward.second':
    'Ton pion a dépassé un pion adverse. Est-il à l’abri ? (Non. L’autre peut prendre en arrière.)',
  'plan.backward.slow':
    'Fais-leur faire du doigt le tour de chaque pion blanc, et nommer ses voisins.',
  'plan.forward.aim': 'Les élèves savent qu’un pion ne prend jamais en arrière.',
  'plan.forward.first':
    'Un pion noir est juste derrière le tien. Ton pion peut-il le prendre ? (Non.)',
  'plan.forward.second':
    'Où ton pion est-il à l’abri d’un pion adverse ? (Une fois qu’il l’a dépassé.)',
  'plan.forward.mistake': 'Ils sautent en arrière, souvent parce qu’ils jouent ainsi à la maison.',
  'plan.forward.slow': 'Cache de la main les rangées derrière le pion.',
  'plan.most.aim':
    'Les élèves trouvent toutes les prises, comptent chacune jusqu’au bout et choisissent la plus longue.',
  'plan.most.first':
    'Deux de tes pièces peuvent sauter. Que fais-tu avant d’en toucher une ? (Compter les deux chemins.)',
  'plan.most.second':
    'Avec nos règles, la prise majoritaire est-elle obligatoire ? (Le premier damier de l’histoire le dit.)',
  'plan.most.mistake': 'Ils jouent le premier saut qu’ils voient.',
  'plan.most.slow': 'Fais-leur compter chaque chemin sur les doigts d’une main.',
  'plan.crown.aim': 'Les élèves mènent un pion à la dernière rangée.',
  'plan.crown.first':
    'Où un pion devient-il dame ? (Sur la rangée la plus proche de l’autre joueur.)',
  'plan.crown.second':
    'Comment empêcher l’autre camp d’aller à dame ? (Garder des pions sur ta rangée du fond.)',
  'plan.crown.mistake': 'Ils jouent un pion différent à chaque tour, et aucun n’arrive.',
  'plan.crown.slow': 'Demande quel pion est le plus près, et combien de pas il lui faut.',
  'plan.king.aim':
    'Les élèves déplacent une dame, et prennent avec elle dans toutes les directions permises par les règles.',
  'plan.king.first':
    'Que peut faire une dame, et pas un pion ? (Reculer. L’histoire montre jusqu’où elle va.)',
  'plan.king.second': 'Une dame doit-elle prendre quand elle le peut ? (Oui, comme toute pièce.)',
  'plan.king.mistake': 'Ils jouent la dame comme un pion, et ne regardent que devant.',
  'plan.king.slow': 'Fais-leur suivre du doigt chaque ligne qui part de la dame.',
  'plan.king-chain.aim': 'Les élèves suivent une dame sur plusieurs sauts et virages.',
  'plan.king-chain.first':
    'Que fais-tu chaque fois que la dame se pose ? (Chercher le saut suivant, à gauche et à droite aussi.)',
  'plan.king-chain.second': 'Peux-tu sauter deux fois la même pièce ? (Non.)',
  'plan.king-chain.mistake':
    'Ils prennent le premier virage qu’ils voient, et la rafle finit trop tôt.',
  'plan.king-chain.slow': 'Montre-leur Revenir, qui annule un saut à la fois.',
  'plan.tricky.aim': 'Les élèves choisissent la bonne prise quand pions et dames sont mêlés.',
  'plan.tricky.first':
    'Une prise peut-elle finir sur sa case de départ ? (Oui. Cette case est libre dès que tu la quittes.)',
  'plan.tricky.second':
    'Comment être sûr de n’avoir oublié aucune prise ? (Essayer chacune de tes pièces à son tour.)',
  'plan.tricky.mistake': 'Ils ne regardent que leur dame, et oublient les pions.',
  'plan.tricky.slow': 'Fais-leur d’abord montrer chaque pièce qui peut sauter.',
  'plan.win.aim': 'Les élèves mènent une partie à sa fin, et jouent leur première partie entière.',
  'plan.win.first': 'C’est ton tour et tu ne peux pas jouer. Qui gagne ? (L’autre camp.)',
  'plan.win.second':
    'Et si personne ne peut gagner ? (La partie est nulle. De même avec trois fois la même position.)',
  'plan.win.mistake': 'Ils poursuivent la dernière pièce, au lieu de lui barrer la route.',
  'plan.win.slow': 'Demande où la pièce noire peut aller ensuite.',
  'plan.safe.aim': 'Avant chaque coup, les élèves vérifient ce que l’autre camp pourrait prendre.',
  'plan.safe.first':
    'Quand peux-tu rester sans danger à côté d’un pion adverse ? (Quand il n’a pas de case libre derrière toi.)',
  'plan.safe.second':
    'Un coup peut-il mettre en danger une autre de tes pièces ? (Oui, en quittant la case derrière elle.)',
  'plan.safe.mistake': 'Ils vérifient la pièce qui bouge, mais pas le trou qu’elle laisse.',
  'plan.safe.slow':
    'Fais-leur poser un doigt sur la nouvelle case, et demande qui pourrait la sauter.',
  'plan.rescue.aim': 'Les élèves remarquent une attaque, et la parent.',
  'plan.rescue.first': 'Si c’était aux Noirs, que prendraient-ils ? (Laisse un élève montrer.)',
  'plan.rescue.second':
    'Cite deux façons de sauver une pièce. (La déplacer, ou occuper la case derrière elle.)',
  'plan.rescue.mistake':
    'Ils suivent leur plan, sans jamais se demander ce que menace le dernier coup.',
  'plan.rescue.slow': 'Trouve avec eux la pièce en danger, et laisse-les la sauver.',
  'plan.right-way.aim': 'Les élèves regardent où arrive une prise avant de la choisir.',
  'plan.right-way.first':
    'Les deux sauts prennent autant. Se valent-ils ? (Non. Après l’un, les Noirs reprennent.)',
  'plan.right-way.second':
    'Tu en prends une et tu en perds une. Qu’as-tu gagné ? (Rien. C’est un échange.)',
  'plan.right-way.mistake':
    'Ils sont si contents de prendre qu’ils ne regardent pas la case d’arrivée.',
  'plan.right-way.slow': 'Laisse-les essayer les deux chemins, et regarder ce que font les Noirs.',
  'plan.threat.aim': 'Les élèves gagnent une pièce par un coup tranquille qui l’attaque.',
  'plan.threat.first':
    'Qu’est-ce qu’une menace ? (Un coup après lequel tu pourrais prendre au tour suivant.)',
  'plan.threat.second':
    'Quelles pièces sont faciles à gagner ? (Celles qui n’ont aucun pas sûr, et aucun ami pour venir derrière elles.)',
  'plan.threat.mistake': 'Ils attaquent depuis une case où ils se font prendre les premiers.',
  'plan.threat.slow': 'Demande quelle pièce noire est isolée.',
  'plan.fork.aim': 'Les élèves attaquent deux pièces en un coup.',
  'plan.fork.first':
    'Pourquoi une double attaque marche-t-elle ? (Les Noirs ont un coup, et deux pièces à sauver.)',
  'plan.fork.second':
    'Quelle pièce fait les meilleures doubles attaques ? (La dame, car elle attaque dans toutes les directions.)',
  'plan.fork.mistake': 'Ils attaquent une seule pièce, et elle s’échappe.',
  'plan.fork.slow': 'Fais-leur trouver deux pièces noires avec des cases libres derrière elles.',
  'plan.two-for-one.aim':
    'Les élèves se servent de la prise obligatoire : ils donnent une pièce pour en prendre deux. Les joueurs appellent cela une combinaison.',
  'plan.two-for-one.first':
    'Pourquoi les Noirs prennent-ils le cadeau ? (La prise est obligatoire.)',
  'plan.two-for-one.second':
    'Tu en as donné une et tu en as pris deux. Quelle est ton avance ? (Une pièce.)',
  'plan.two-for-one.mistake':
    'Ils ne veulent rien donner, car ils viennent d’apprendre à rester à l’abri.',
  'plan.two-for-one.slow': 'Laisse-les essayer chaque cadeau, et regarder où arrivent les Noirs.',
  'plan.three-for-one.aim': 'Les élèves voient une longue rafle avant qu’elle soit là.',
  'plan.three-for-one.first':
    'Où aimerais-tu voir une pièce noire ? (Là où elle commence une rafle pour toi.)',
  'plan.three-for-one.second':
    'Qu’est-ce qui expose une position aux combinaisons ? (Les trous entre les pièces.)',
  'plan.three-for-one.mistake': 'Ils donnent la bonne pièce dans la mauvaise direction.',
  'plan.three-for-one.slow': 'Cherche la rafle avec eux en partant de la fin.',
  'plan.three-for-two.aim':
    'Les élèves calculent une combinaison plus longue jusqu’au bout avant de commencer.',
  'plan.three-for-two.first':
    'Pourquoi sais-tu à coup sûr ce que feront les Noirs ? (Chaque réponse est une prise.)',
  'plan.three-for-two.second':
    'Est-ce bon d’en donner deux et d’en prendre deux ? (Ce n’est qu’un échange. Compte pour les deux camps.)',
  'plan.three-for-two.mistake': 'Ils donnent les deux pièces dans le mauvais ordre.',
  'plan.three-for-two.slow': 'Donne-leur le premier coup, et laisse-les trouver la suite.',
  'plan.avoid-shot.aim': 'Les élèves cherchent la combinaison de l’autre camp avant de jouer.',
  'plan.avoid-shot.first':
    'On ne peut rien te prendre. Es-tu à l’abri ? (Pas encore. Les Noirs peuvent d’abord donner une pièce.)',
  'plan.avoid-shot.second':
    'Les Noirs t’offrent une pièce pour rien. Que dois-tu te demander ? (Ce qu’ils prennent ensuite.)',
  'plan.avoid-shot.mistake': 'Ils ne vérifient que les prises immédiates.',
  'plan.avoid-shot.slow':
    'Fais-leur tourner le damier, dans Options, et chercher une combinaison pour les Noirs.',
  'plan.breakthrough.aim': 'Les élèves donnent des pièces pour aller à dame.',
  'plan.breakthrough.first':
    'Quelle pièce noire garde le passage ? (Laisse un élève montrer. Un cadeau l’écarte.)',
  'plan.breakthrough.second':
    'Une dame vaut-elle qu’on donne un pion ? (En général oui, si elle n’est pas prise aussitôt.)',
  'plan.breakthrough.mistake': 'Ils foncent tout droit sur le gardien.',
  'plan.breakthrough.slow': 'Demande quel pion doit courir, et qui le gêne.',
  'plan.notation.aim': 'Les élèves trouvent une case d’après son nom, et jouent un coup écrit.',
  'plan.notation.first': 'Que disent les deux moitiés d’un coup ? (D’où l’on part, et où l’on va.)',
  'plan.notation.second': 'Pourquoi noter une partie ? (Pour la rejouer, et en tirer des leçons.)',
  'plan.notation.mistake': 'Ils trouvent la première case, et devinent la seconde.',
  'plan.notation.slow':
    'Annonce des cases à toucher. Pendant la partie, fais dire chaque coup à voix haute.',
  'plan.opening.aim': 'Les élèves passent les premiers coups sans perdre de pièce.',
  'plan.opening.first':
    'Quels pions doivent rester un moment à la maison ? (Ceux du fond. Ils empêchent l’adversaire d’aller à dame.)',
  'plan.opening.second':
    'Pourquoi un pion au centre est-il utile ? (Il a plus de chemins qu’un pion au bord.)',
  'plan.opening.mistake': 'Ils lancent un pion en avant, sans ami derrière lui.',
  'plan.opening.slow': 'Fais-leur regarder seulement les rangées où les deux camps se rencontrent.',
  'plan.traps.aim':
    'Les élèves retrouvent les combinaisons qu’ils connaissent parmi beaucoup de pièces.',
  'plan.traps.first':
    'Par où commencer sur un damier plein ? (Par chaque coup qui force les Noirs à prendre.)',
  'plan.traps.second': 'Que vérifies-tu à la fin d’une combinaison ? (Si les Noirs reprennent.)',
  'plan.traps.mistake': 'Ils donnent une pièce, sans voir que les Noirs peuvent prendre autrement.',
  'plan.traps.slow': 'Cache la moitié du damier où il ne se passe rien.',
  'plan.catch-king.aim': 'Les élèves gagnent une dame adverse en la forçant à prendre.',
  'plan.catch-king.first':
    'Où la dame doit-elle se poser après sa prise ? (Laisse un élève montrer chaque case.)',
  'plan.catch-king.second':
    'Un pion contre une dame, est-ce un bon échange ? (Oui. La dame vaut plus.)',
  'plan.catch-king.mistake': 'Ils fuient la dame, et ne pensent pas à l’attaquer.',
  'plan.catch-king.slow': 'Demande où ils aimeraient voir la dame.',
  'plan.race.aim':
    'Les élèves comptent les pas, et choisissent une route qu’on ne peut pas fermer.',
  'plan.race.first': 'Combien de pas faut-il à ton pion ? (Compte les rangées jusqu’au bout.)',
  'plan.race.second':
    'Quels pions noirs peuvent encore l’arrêter ? (Surtout ceux qu’il n’a pas encore dépassés.)',
  'plan.race.mistake': 'Ils courent vers le défenseur, au lieu de s’en éloigner.',
  'plan.race.slow': 'Fais-leur avancer les deux pions avec deux doigts, chacun son tour.',
  'plan.opposition.aim':
    'Les élèves voient que devoir jouer peut faire perdre. Se placer pour que cela arrive à l’autre camp s’appelle l’opposition.',
  'plan.opposition.first':
    'Peux-tu passer ton tour ? (Non. Tu dois jouer, même si tous les coups sont mauvais.)',
  'plan.opposition.second':
    'Deux pions se font face, séparés par une case. Qui est en difficulté ? (Celui qui doit jouer.)',
  'plan.opposition.mistake': 'Ils s’écartent, et laissent passer l’autre pièce.',
  'plan.opposition.slow': 'Dis-leur de viser la colonne de la pièce noire.',
  'plan.only-move.aim':
    'Les élèves essaient chaque coup d’une finale, et éliminent ceux qui échouent.',
  'plan.only-move.first': 'Combien de coups les Blancs ont-ils ici ? (Comptez-les ensemble.)',
  'plan.only-move.second':
    'Pourquoi réfléchir plus longtemps quand il y a peu de pièces ? (Un seul pas décide de la partie.)',
  'plan.only-move.mistake': 'Ils jouent vite, parce que le damier a l’air simple.',
  'plan.only-move.slow': 'Fais-leur annoncer la réponse des Noirs avant chaque coup.',
  'plan.block.aim': 'Les élèves gagnent en ne laissant aucun coup à l’autre camp.',
  'plan.block.first':
    'Où un pion est-il le plus facile à bloquer ? (Au bord, où il n’a qu’un chemin.)',
  'plan.block.second':
    'Peux-tu perdre avec des pièces encore sur le damier ? (Oui, si aucune ne peut bouger.)',
  'plan.block.mistake':
    'Ils bloquent avec une pièce qui peut être sautée, ou déplacent celle qui bloque.',
  'plan.block.slow': 'Fais-leur compter les coups des Noirs avant et après le leur.',
  'plan.hunt.aim': 'Les élèves attrapent les dernières pièces avec une dame et ses aides.',
  'plan.hunt.first': 'Où la pièce noire peut-elle aller ? (Laisse un élève montrer chaque case.)',
  'plan.hunt.second':
    'Pourquoi ne pas échanger jusqu’à une pièce chacun ? (Avec ces règles, la partie est nulle.)',
  'plan.hunt.mistake': 'Ils chassent avec la dame seule.',
  'plan.hunt.slow': 'Demande quelle ligne la dame doit garder.',
  'plan.finish.aim': 'Les élèves transforment une finale gagnante en victoire.',
  'plan.finish.first': 'Qu’espèrent les Noirs ? (Se faufiler et aller à dame.)',
  'plan.finish.second':
    'Tu as l’avantage. Que faire d’abord ? (Arrêter les pièces de l’autre camp. Puis les prendre.)',
  'plan.finish.mistake': 'Ils se pressent d’aller à dame, et laissent passer l’autre camp.',
  'plan.finish.slow': 'Demande la route des Noirs vers la dernière rangée, et où la fermer.',
  'plan.hold.aim':
    'Les élèves continuent à se battre dans une moins bonne finale, et obtiennent la nulle.',
  'plan.hold.first': 'Quel coup tombe dans un piège ? (Laisse la classe en essayer un.)',
  'plan.hold.second':
    'Comment finit une partie que personne ne peut gagner ? (Par la nulle : d’un commun accord, ou avec trois fois la même position. Beaucoup de règles limitent aussi les coups.)',
  'plan.hold.mistake': 'Ils abandonnent, ou se cachent au bord, où ils sont vite piégés.',
  'plan.hold.slow': 'Fais-leur choisir le coup qui leur laisse le plus de place.',
  'plan.standard.aim':
    'Les élèves découvrent les finales qui reviennent sans cesse, et savent lesquelles sont gagnantes.',
  'plan.standard.first':
    'Une pièce de plus, est-ce toujours gagné ? (Non. Une dame seule est dure à attraper.)',
  'plan.standard.second':
    'Pourquoi apprendre des finales par cœur ? (On sait alors quels échanges faire avant.)',
  'plan.standard.mistake':
    'Ils chassent avec une seule pièce, pendant que les autres ne font rien.',
} satisfies Translation<typeof english>;
