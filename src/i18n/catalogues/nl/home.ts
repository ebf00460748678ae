import type { Translation } from '../../translate';
import type english from '../en/home';

export default {
  'home.next': 'Je volgende stap',
  'home.here': 'Je bent hier',
  'home.play': 'Spelen',
  'learn.newStar': 'Je hebt een ster gewonnen!',
  'learn.allStars': 'Alle drie de sterren!',
  'learn.toNextStar': {
    one: 'Los er nog {count} op voor je volgende ster.',
    other: 'Los er nog {count} op voor je volgende ster.',
  },
  'daily.title': 'Vijf per dag',
  'daily.today': '{number} van {total} vandaag',
  'daily.done': 'Vandaag klaar',
  'daily.finished': 'Dat waren je vijf van vandaag!',
  'daily.days': {
    one: 'Je hebt ze op {count} dag gedaan. Morgen zijn er nieuwe.',
    other: 'Je hebt ze op {count} dagen gedaan. Morgen zijn er nieuwe.',
  },
  'stickers.title': 'Stickers',
  'stickers.opponents': 'Tegenstanders',
  'stickers.howOpponents': 'Win een hele partij van een van hen, zonder een zet terug te nemen.',
  'stickers.lessons': 'Lessen',
  'stickers.howLessons':
    'Los in een les bij ‘Meer’ {total} nieuwe puzzels op rij op, zonder fout en zonder hint.',
  'stickers.run': {
    one: '{count} van {total} op rij voor de sticker',
    other: '{count} van {total} op rij voor de sticker',
  },
  'stickers.won': 'Je hebt een sticker gewonnen!',
  'stickers.yours': 'Deze sticker is van jou',
  'classGoal.title': 'Doel van de klas',
  'classGoal.solved': '{solved} van {total} oefeningen, samen opgelost',
  'classGoal.reached': 'Het doel van {total} is al gehaald!',
  'adults.title': 'Voor leerkrachten en ouders',
  'adults.what':
    'In de menu’s staan de hulpmiddelen voor de leerkracht en de keuze van de regels. Leerlingen hebben ze niet nodig.',
  'adults.stay': 'Terug naar mijn lessen',
  'adults.open': 'Toon de menu’s',
  'character.chick': 'Kuiken',
  'character.chick.habit': 'Kent de zetten nog maar net, en kijkt nooit vooruit.',
  'character.hare': 'Haas',
  'character.hare.habit': 'Rent met de voorste schijf vooruit, en vergeet vaak te kijken.',
  'character.tortoise': 'Schildpad',
  'character.tortoise.habit': 'Kruipt langs de randen van het bord.',
  'character.goat': 'Geit',
  'character.goat.habit': 'Stormt erop af, en ruilt stukken zodra het kan.',
  'character.fox': 'Vos',
  'character.fox.habit': 'Zet vallen. Kijk twee keer voor je zet!',
  'character.bear': 'Beer',
  'character.bear.habit': 'Stapt naar het midden, en kijkt ver vooruit.',
  'character.owl': 'Uil',
  'character.owl.habit': 'Wacht op je kleinste foutje. Beter dan dit speelt Dama niet.',
  'character.strength': 'Sterkte {number} van {total}.',
  'character.beaten': 'Deze heb je al verslagen',
  'match.thinks': '{name} denkt na…',
  'adults.kept':
    'De sterren en pogingen staan alleen in deze browser. Druk aan het eind van het huiswerk op ‘{handIn}’, en laat de leerkracht de code zien of stuur de link.',
  'adults.sent':
    'De sterren en pogingen gaan vanzelf naar de server van de school, en met de kaart staan ze op elk apparaat.',
} satisfies Translation<typeof english>;
