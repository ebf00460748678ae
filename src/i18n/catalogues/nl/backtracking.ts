import type { Translation } from '../../translate';
import type english from '../en/backtracking';

export default {
  'queens.size': 'Aantal (N)',
  'queens.tool.queen': 'Koningin',
  'queens.tool.mark': 'Een van deze',
  'queens.tab.place': 'Plaatsen',
  'queens.tab.watch': 'Kijken',
  'queens.tab.race': 'Race',
  'queens.tab.all': 'Oplossingen',
  'queens.example.six': 'Zes koninginnen',
  'queens.example.a1': 'Een koningin op a1',
  'queens.example.corners': 'Een koningin in een hoek',
  'queens.example.million': 'Een miljoen koninginnen',
  'queens.about':
    'Twee koninginnen mogen niet op dezelfde rij, kolom of diagonaal staan. Stippen tonen de aangevallen velden.',
  'queens.begin': 'Klik op velden om koninginnen te plaatsen die elkaar niet aanvallen.',
  'queens.safe': 'Nog geen conflicten.',
  'queens.solved': 'Opgelost! Geen koningin valt een andere aan.',
  'queens.placed': '{placed} van {size} koninginnen',
  'queens.complete': 'Maak het bord af',
  'queens.backToMine': 'Terug naar mijn koninginnen',
  'queens.completed': 'Hier is een oplossing waarin jouw koninginnen blijven staan.',
  'queens.impossible': 'Onmogelijk: dit bord is niet af te maken.',
  'queens.stopped': 'Gestopt. Het is niet bekend of dit bord af te maken is.',
  'queens.strategy': 'Strategie',
  'queens.strategy.pairs': 'Paren',
  'queens.strategy.permutations': 'Permutaties',
  'queens.strategy.domains': 'Domeinen',
  'queens.event.start': 'Het bord is leeg. Druk op Afspelen, of ga stap voor stap.',
  'queens.event.try': 'Probeer {square}.',
  'queens.event.conflict': 'Conflict: {square} en {other} vallen elkaar aan.',
  'queens.event.place': 'Zet een koningin op {square}.',
  'queens.event.take-back': 'Neem {square} terug.',
  'queens.event.solved': 'Een oplossing! Geen koningin valt een andere aan.',
  'queens.keeps.columns': 'Kolommen x',
  'queens.keeps.rows': 'Rijen y',
  'queens.keeps.rising': 'u = x − y',
  'queens.keeps.falling': 'v = x + y',
  'queens.race.caption':
    'Alle drie proberen in hetzelfde tempo. Welke vindt het eerst een oplossing?',
  'queens.race.why':
    'Permutaties vindt een conflict pas als de lijst af is. De andere twee laten een slecht begin meteen vallen, met alles wat erop zou volgen.',
  'queens.chart':
    'Koninginnen die zijn geprobeerd om alle oplossingen te vinden, bij groeiende N. Elke lijn hoger is tien keer zoveel.',
  'queens.table': 'De cijfers',
  'queens.solutions': { one: '{count} oplossing', other: '{count} oplossingen' },
  'queens.solutionsAtLeast': {
    one: 'Minstens {count} oplossing',
    other: 'Minstens {count} oplossingen',
  },
  'queens.classes': '{classes} op symmetrie na',
  'queens.onePerClass': 'Eén per symmetrieklasse',
  'queens.galleryCaption':
    'Kies een oplossing. Zet koninginnen vast of markeer velden om de lijst korter te maken.',
  'queens.tooLargeToCount': 'Oplossingen worden geteld tot en met N = {max}.',
  'queens.plot': 'Eén oplossing voor N = {size}, met een stip voor elke koningin.',
  'queens.plotNote':
    'Een formule geeft deze oplossing zonder te zoeken. Borden tot en met {max} kun je met de hand verkennen.',
  'queens.idea.pairs':
    'Houdt een lijst van X/Y-paren bij, en toetst elke nieuwe koningin aan alle geplaatste.',
  'queens.idea.permutations':
    'Bouwt een hele permutatie van de rijen, en toetst pas daarna de diagonalen.',
  'queens.idea.domains':
    'Houdt de vrije rijen en diagonalen bij, en streept weg wat elke koningin gebruikt.',
  'queens.ignored':
    'Dit zoeken begint met een leeg bord, zonder de koninginnen en markeringen die met de hand zijn gezet.',
  'queens.missesMarks':
    'Geen koningin valt een andere aan, maar er staat er geen op een gemarkeerd veld ({squares}).',
  'queens.impossibleMarks':
    'Onmogelijk: dit bord is niet af te maken met een koningin op een gemarkeerd veld ({squares}).',
  'queens.pasteHint': 'Plak een antwoord om het te controleren: [2,4,1,3] of [1/2,2/4,3/1,4/3].',
  'queens.n': 'N = {size}',
  'queens.list.try':
    'Probeer {square}: rij {row} komt in de lijst, en latere koninginnen schuiven naar rechts.',
  'queens.list.take-back':
    'Neem {square} terug: rij {row} gaat uit de lijst, en latere koninginnen schuiven naar links.',

  'knight.tab.explore': 'Zelf doen',
  'knight.tab.paths': 'Alle paden',
  'knight.tab.watch': 'Kijken',
  'knight.tab.tour': 'Rondgang',
  'knight.example.row': 'Van b1 via e4 naar rij 8',
  'knight.example.corners': 'Van hoek naar hoek',
  'knight.about':
    'Een paard springt twee velden één kant op en één veld opzij. Klik op een stip om erheen te springen.',
  'knight.begin': 'Klik op een veld om te zien waar een paard vandaar heen springt.',
  'knight.reaches': 'Vanaf {from} bereikt het paard {squares}.',
  'knight.stuck': 'Vanaf {from} kan het paard niet springen.',
  'knight.notAJump': 'Van {from} naar {to} is geen paardensprong. Kies een stip.',
  'knight.jumps': { one: '{count} sprong', other: '{count} sprongen' },
  'knight.valid': 'Een geldig pad: {path}',
  'knight.field.from': 'Van',
  'knight.field.jumps': 'Sprongen',
  'knight.field.via': 'Via (e4, of sprong:veld)',
  'knight.field.to': 'Naar veld',
  'knight.field.toRow': 'Naar rij',
  'knight.paths': { one: '{count} pad', other: '{count} paden' },
  'knight.shortest': 'Kortste paden',
  'knight.pathsCaption':
    'Sleep het paard om het begin te kiezen. Klik op een veld om daar te eindigen.',
  'knight.ask': {
    one: 'Zoek elk pad van {count} sprong vanaf {from}.',
    other: 'Zoek elk pad van {count} sprongen vanaf {from}.',
  },
  'knight.ask.via': 'Sprong {jump} moet op {square} landen.',
  'knight.ask.to': 'Het pad moet op {square} eindigen.',
  'knight.ask.toRow': 'Het pad moet op rij {row} eindigen.',
  'knight.jumpOf': 'Sprong {jump} van {last}.',
  'knight.jump': 'Het paard springt van {from} naar {to}.',
  'knight.dropped': 'Wat niet op het nieuwe bord paste, is gewist.',
  'knight.search.paths': 'Paden',
  'knight.search.plain': 'Gewone backtracking',
  'knight.search.warnsdorff': 'Regel van Warnsdorff',
  'knight.startThere': 'Begin dan op {square}',
  'knight.fillIn': 'Vul ‘{field}’ in.',
  'knight.event.start': 'Het paard begint op {square}. Druk op Afspelen, of ga stap voor stap.',
  'knight.event.place': {
    one: 'Houd {square}. Daar is {count} sprong te proberen.',
    other: 'Houd {square}. Daar zijn {count} sprongen te proberen.',
  },
  'knight.event.stuck': 'Doodlopend: vanaf {square} is er geen sprong meer.',
  'knight.event.take-back': 'Vanaf {square} is niets meer te proberen. Neem het terug.',
  'knight.event.pruned':
    'Na sprong {jump} moet het op {wanted} staan, niet op {square}. Verder wordt hier niets geprobeerd.',
  'knight.event.wrongEnd': 'Het moet eindigen op {wanted}, niet op {square}.',
  'knight.event.wrongRow': 'Het moet eindigen op rij {row}, niet op {square}.',
  'knight.event.solved.paths': 'Een oplossing! Dit pad voldoet aan alle voorwaarden.',
  'knight.event.solved.tour': 'Een rondgang! Elk veld is één keer bezocht.',
  'knight.pruning':
    'Pogingen in totaal: {early} als elke tussenstop meteen wordt gecontroleerd, {late} als dat pas aan het eind gebeurt.',
  'knight.noStops': 'Voeg een tussenveld toe, en zie hoe dat de zoekboom snoeit.',
  'knight.race': 'Beide proberen in hetzelfde tempo. Welke bezoekt het eerst alle velden?',
  'knight.oneTour': 'Eén rondgang',
  'knight.aboutTour':
    'Een rondgang bezoekt elk veld één keer. De regel van Warnsdorff probeert eerst het veld met de minste vervolgsprongen.',
  'knight.tourFound': {
    one: 'Een rondgang vanaf {from}: {count} veld, één keer bezocht.',
    other: 'Een rondgang vanaf {from}: {count} velden, elk één keer bezocht.',
  },
  'knight.noTour.small': 'Er is geen rondgang op een bord van {size} × {size}.',
  'knight.noTour.colour':
    'Er is geen rondgang vanaf {from} op een bord van {size} × {size}. Elke sprong wisselt van kleur, dus een rondgang moet op de kleur van de hoeken beginnen.',
  'knight.aboutOneTour':
    'Deze kiest bij gelijke keuzes ook voor de rand, en begint opnieuw als hij vastloopt.',

  'watch.nextBacktrack': 'Volgende terugstap',
  'watch.nextSolution': 'Volgende oplossing',
  'watch.tries': { one: '{count} poging', other: '{count} pogingen' },
  'watch.end': 'Het zoeken is klaar. Alles is geprobeerd.',
  'watch.scrubber': 'Pogingen',
  'watch.program': 'Prolog',
  'watch.source': 'Het programma',
  'watch.values': 'Variabelen',
  'watch.fails': 'Faalt',
  'watch.mark.won': 'leidt tot een oplossing',
  'watch.mark.failed': 'mislukt',
  'watch.legend': '✕ mislukt, ★ een oplossing, + ingeklapt.',
  'watch.noTree': 'Hier groeit de boom tijdens het zoeken.',

  'race.found': 'Gevonden',
  'race.none': 'Bestaat niet',
  'race.won': {
    one: '{names} won, met {count} poging.',
    other: '{names} won, met {count} pogingen.',
  },
  'race.tie': {
    one: 'Gelijk, met {count} poging: {names}.',
    other: 'Gelijk, met {count} pogingen: {names}.',
  },
  'race.times': '{name} had {tries} pogingen nodig, dus {times} keer zoveel.',
  'race.more': '{name} had {tries} pogingen nodig, dus {more} meer.',
  'race.unfinished': '{name} was nog niet klaar na {tries} pogingen, dus {times} keer zoveel.',
  'race.nobody': 'Niemand won.',
  'race.calledOff': {
    one: 'De race stopt na {count} poging per deelnemer.',
    other: 'De race stopt na {count} pogingen per deelnemer.',
  },

  'lecture.previous': 'Vorige dia',
  'lecture.next': 'Volgende dia',
  'lecture.noPositions':
    'Deze set is een college over Koninginnen of Paard. Er zit geen damstand in om op te lossen of af te drukken.',
  'lecture.leftOut': 'Dia’s die geen damstellingen zijn, worden weggelaten.',
  'watch.pick': 'Kies een knoop om erheen te gaan.',
  'race.noSolution': 'Er is geen oplossing.',
  'race.provedFirst': 'Minste pogingen om dat te bewijzen: {tries} ({names}).',
  'knight.none.far': 'Het paard kan niet vóór sprong {jump} op {square} staan.',
  'knight.none.colour':
    'Elke sprong wisselt van kleur, dus sprong {jump} kan niet op {square} eindigen.',
  'knight.none.never': 'Het paard kan {square} nooit bereiken.',
} satisfies Translation<typeof english>;
