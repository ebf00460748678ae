import type { Translation } from '../../translate';
import type english from '../en/club';

export default {
  'term.4': 'Blok 4: Dammen op de club',
  'puzzles.mix': 'Meng meerdere thema’s',
  'puzzles.mixed': 'Gemengde thema’s',
  'theme.shot-3': 'Combinatie in 3 zetten',
  'theme.shot-4': 'Combinatie in 4 zetten',
  'theme.shot-5': 'Combinatie in 5 zetten',
  'mechanism.is': 'Het idee: {names}',
  'mechanism.coup-royal': 'de coup royal',
  'mechanism.coup-philippe': 'de coup Philippe',
  'mechanism.free-move': 'een vrij tempo',
  'mechanism.king-given': 'dam geven en afnemen',
  'mechanism.majority': 'meerslag',
  'mechanism.clearance': 'een veld vrijmaken',
  'mechanism.lure': 'een stuk lokken',
  'goal.centre': 'Beheers het centrum',
  'goal.formation': 'Maak rijtjes van drie',
  'goal.swap': 'Ruil de meeste',
  'goal.tempo': 'Voorsprong in tempi',
  'goal.lock': 'Laat de minste veilige zetten over',
  'ask.centre':
    'Tel de stukken van beide kanten op de gemarkeerde velden. Doe de veilige zet waarna die telling voor jou het best is.',
  'ask.formation': 'Doe de veilige zet waarna je de meeste rijtjes van drie schijven hebt.',
  'ask.swap': 'Ruil zoveel stukken als je kunt, zonder er iets bij te verliezen.',
  'ask.tempo':
    'Tel de tempi: die van jou min die van de ander. Doe de veilige zet met het beste verschil.',
  'ask.lock':
    'Doe de veilige zet waarna de ander de minste zetten heeft die niet meteen een stuk kosten.',
  'count.centre': '{side} heeft er {own} in het centrum. {other} heeft er {theirs}.',
  'count.formation': 'Hoeveel rijtjes van drie? {side} heeft er {own}.',
  'count.swap': '{side} heeft er nog {own}. {other} heeft er nog {theirs}.',
  'count.tempo': 'Hoeveel tempi? {side} heeft er {own}. {other} heeft er {theirs}.',
  'count.lock': 'Hoeveel veilige zetten? {other} heeft er {theirs}.',
  'hint.counted': 'Hint: zoek een veilige zet die deze telling geeft.',
  'right.counted': 'Geen enkele veilige zet geeft een betere telling.',
  'wrong.counts-less': 'Een andere veilige zet geeft een betere telling.',
  'story.bestCount': '{side} kiest de veilige zet met de beste telling.',
  'subject.centre': 'Het centrum',
  'subject.formations': 'Formaties',
  'subject.exchanges': 'Ruilen',
  'subject.tempo': 'Tempi tellen',
  'subject.locks': 'Opsluitingen',
  'subject.mechanisms': 'Hoe een combinatie werkt',
  'subject.free-move': 'Het vrije tempo',
  'subject.long-shots': 'Langere combinaties',
  'subject.sacrifice': 'Offeren voor een doorbraak',
  'subject.opening-traps': 'Openingszetjes',
  'idea.centre-step':
    'Een schijf in het centrum kan naar beide vleugels. Ga erheen, maar alleen waar hij veilig staat.',
  'idea.centre-swap':
    'Met een ruil haal je een schijf uit het centrum weg, of breng je de jouwe erheen.',
  'idea.formation':
    'Drie schijven achter elkaar zijn een formatie: geef de eerste, en de tweede staat klaar om terug te slaan. Vier achter elkaar tellen als twee rijtjes.',
  'idea.swap-one':
    'Bij een ruil geef je er één en sla je er één. Kijk of je echt terug kunt slaan.',
  'idea.swap-more':
    'Bij een grotere ruil raken beide kanten meer stukken kwijt. Volg de slagen tot er geen meer is.',
  'idea.tempo':
    'Elke rij die een schijf vanaf de achterste rij is opgeschoven, is één tempo. Tel die van jou min die van de ander. Een stap levert er één op, een ruil soms meer.',
  'idea.tempo-choice':
    'Elke kant verliest de tempi van de schijven die hij kwijtraakt. Vergelijk na elke ruil de twee tellingen.',
  'idea.lock-tight':
    'Een zet die een stuk kost, is zo goed als geen zet. Neem veilige zetten weg tot ze op zijn.',
  'idea.lock-loose':
    'Eén schijf op de goede plek kan er meerdere vasthouden. Tel de zetten die de ander nog heeft.',
  'idea.lure':
    'Slaan is verplicht, dus met een offer breng je een stuk precies waar je het hebben wilt.',
  'idea.clearance':
    'Er staat een stuk op een veld waar jij moet landen. Laat het slaan, of sla het zelf, en het veld is vrij.',
  'idea.majority':
    'Meerslag gaat voor. Je kunt dus een kleinere slag laten staan, en zo de zet van de ander kiezen.',
  'idea.free-move':
    'Als de ander straks moet slaan, ken je die zet al. Gebruik jouw zet om de combinatie klaar te zetten.',
  'idea.shot-3': 'Zoek eerst de eindslag. Denk dan terug: wat moet er weg, en wat moet er komen?',
  'idea.shot-4': 'Elk offer heeft één taak. Noem die taak voor je de zet doet.',
  'idea.shot-5':
    'Vijf zetten zijn niet moeilijker dan drie als elk antwoord gedwongen is. Blijf de stukken tellen.',
  'idea.shot-to-king':
    'Een combinatie hoeft geen stuk te winnen. Hier eindigt ze aan de overkant, en is de dam de winst.',
  'idea.opening-trap': 'De ander deed net een logische zet, en liet een gat vallen. Straf dat af.',
  'plan.centre.aim':
    'Leerlingen tellen wie het centrum heeft, en verbeteren die telling met een veilige stap of een ruil.',
  'plan.centre.first':
    'Waarom is een schijf in het centrum meer waard dan een aan de rand? (Hij kan meer kanten op, en op beide vleugels helpen.)',
  'plan.centre.second':
    'Is elke stap naar het centrum goed? (Nee. Een schijf zonder steun achter zich kan daar verloren gaan.)',
  'plan.centre.mistake': 'Ze gaan er meteen heen, en kijken niet wat er geslagen kan worden.',
  'plan.centre.slow':
    'Laat ze op elk gemarkeerd veld een muntje leggen, en voor en na de zet tellen.',
  'plan.formations.aim':
    'Leerlingen zien rijtjes van drie, bouwen ze, en weten waar ze voor dienen.',
  'plan.formations.first':
    'Waar dient de derde schijf van een rijtje voor? (Hij staat achter de tweede, zodat de ander één stuk slaat en geen twee.)',
  'plan.formations.second':
    'Waarom moet je goed nadenken voor je de achterste schijf van een rijtje speelt? (De ruil die dreigde, is dan weg.)',
  'plan.formations.mistake':
    'Ze maken een rijtje, en merken niet dat dezelfde zet een ander rijtje breekt.',
  'plan.formations.slow': 'Laat ze elk rijtje met een vinger volgen, en hardop tellen.',
  'plan.exchanges.aim': 'Leerlingen vinden elke ruil in een stand, en volgen die tot het eind.',
  'plan.exchanges.first': 'Wanneer is een ruil voorbij? (Als geen van beide kanten nog kan slaan.)',
  'plan.exchanges.second':
    'Wanneer wil je ruilen? (Als je een stuk voorstaat, of weinig ruimte hebt.)',
  'plan.exchanges.mistake': 'Ze stoppen met tellen na hun eigen slag, en missen de slag die volgt.',
  'plan.exchanges.slow':
    'Laat ze de ruil op een tweede bord spelen, en de geslagen stukken naast elkaar leggen.',
  'plan.tempo.aim': 'Leerlingen tellen tempi, en rekenen uit wat een ruil met de telling doet.',
  'plan.tempo.first':
    'Hoeveel telt een schijf op je derde rij? (Twee. De achterste rij telt niet.)',
  'plan.tempo.second':
    'Zijn meer tempi altijd beter? (Nee. Ze helpen in een open stand. In een gesloten stand zijn jouw zetten het eerst op.)',
  'plan.tempo.mistake': 'Ze tellen bij elke zet het hele bord opnieuw, en raken de tel kwijt.',
  'plan.tempo.slow':
    'Tel alleen de schijven die veranderen: de gegeven schijf, de geslagen schijf en de schijf die zet.',
  'plan.locks.aim':
    'Leerlingen tellen de veilige zetten van de ander, en kiezen de zet die er de minste overlaat.',
  'plan.locks.first':
    'Wanneer staat een schijf opgesloten? (Als hij niet kan zetten, of elke zet een stuk kost.)',
  'plan.locks.second':
    'Waarom wint een opsluiting op den duur? (Niemand mag passen, dus wie opgesloten staat, moet iets weggeven.)',
  'plan.locks.mistake': 'Ze tellen elke zet die mag, en vergeten te kijken welke een stuk kosten.',
  'plan.locks.slow':
    'Loop de schijven van de ander één voor één langs, en vraag steeds: kan hij veilig zetten?',
  'plan.mechanisms.aim':
    'Leerlingen zeggen waar elk offer in een combinatie voor dient: een stuk lokken, of een veld vrijmaken.',
  'plan.mechanisms.first':
    'Welke slag zou je willen maken, als je de schijven van de ander mocht verzetten? (Laat de klas de route aanwijzen.)',
  'plan.mechanisms.second':
    'Wat kan een offer doen? (Een stuk op je route brengen, of er een weghalen.)',
  'plan.mechanisms.mistake': 'Ze proberen zomaar offers, zonder een eindslag in gedachten.',
  'plan.mechanisms.slow': 'Laat de eindslag zien, en vraag wat er nog in de weg staat.',
  'plan.free-move.aim': 'Leerlingen gebruiken de zet die ze krijgen als de ander moet slaan.',
  'plan.free-move.first':
    'Je schijf wordt aangevallen. Moet je hem redden? (Nee. De ander moet slaan, dus je hebt een vrij tempo.)',
  'plan.free-move.second':
    'Waar kijk je naar voor je een schijf aanvalt? (Wat de ander met een vrij tempo kan doen.)',
  'plan.free-move.mistake': 'Ze redden de aangevallen schijf meteen, en kijken niet verder.',
  'plan.free-move.slow':
    'Laat ze eerst de slag van de ander uitvoeren, en vraag dan waar ze graag een schijf hadden gehad.',
  'plan.long-shots.aim':
    'Leerlingen rekenen combinaties van drie tot vijf zetten uit voor ze een stuk aanraken.',
  'plan.long-shots.first':
    'Waarom kun je hier vijf zetten vooruitkijken? (Elk antwoord is een slag, dus er is weinig keus.)',
  'plan.long-shots.second':
    'Hoe weet je dat het de moeite waard was? (Tel wat je gaf en wat je sloeg, helemaal tot het eind.)',
  'plan.long-shots.mistake': 'Ze vinden de goede zetten in de verkeerde volgorde.',
  'plan.long-shots.slow': 'Geef ze de eerste zet, en laat ze de rest zoeken.',
  'plan.sacrifice.aim':
    'Leerlingen geven stukken om de overkant te halen, en wegen de dam af tegen de prijs.',
  'plan.sacrifice.first':
    'Waar kan een schijf van jou op de damlijn landen? (Zoek daar een gat, of een schijf die je kunt weglokken.)',
  'plan.sacrifice.second':
    'Wanneer is een dam te duur? (Als hij meer schijven kost dan hij terug kan winnen, of meteen wordt gevangen.)',
  'plan.sacrifice.mistake': 'Ze keuren de variant af omdat die geen stuk wint.',
  'plan.sacrifice.slow':
    'Vraag welk veld op de damlijn vrij is, en volg vanaf daar de route terug.',
  'plan.opening-traps.aim': 'Leerlingen straffen een slordige openingszet af, met beide kleuren.',
  'plan.opening-traps.first':
    'Wat is er door de laatste zet veranderd? (Er is een veld leeg gekomen. Kijk daar eerst.)',
  'plan.opening-traps.second':
    'Hoe voorkom je zulke zetjes zelf? (Probeer vóór elke zet alle offers die de ander dan zou hebben.)',
  'plan.opening-traps.mistake': 'Ze denken dat er zo vroeg niets kan gebeuren, en kijken niet.',
  'plan.opening-traps.slow':
    'Laat ze elke zet noemen die een stuk aanbiedt, en ze allemaal proberen.',
  'can.centre': 'het centrum bezetten en vasthouden',
  'can.formations': 'formaties van drie schijven bouwen',
  'can.exchanges': 'een ruil tot het eind volgen',
  'can.tempo': 'tempi tellen',
  'can.locks': 'de ander weinig veilige zetten laten',
  'can.mechanisms': 'zeggen waar elk offer in een combinatie voor dient',
  'can.free-move': 'een vrij tempo gebruiken',
  'can.long-shots': 'combinaties tot vijf zetten uitrekenen',
  'can.sacrifice': 'stukken geven om de overkant te halen',
  'can.opening-traps': 'een slordige openingszet afstraffen',
  'puzzles.readyMade': 'Kant-en-klare puzzels ({rules})',
  'puzzles.sets': 'Sets',
  'count.difference': 'Het verschil is {lead}.',
  'story.freeMove':
    '{other} moet toch slaan. {side} gebruikt het vrije tempo om de combinatie voor te bereiden.',
  'idea.winning-crown':
    'Geef stukken om een weg te maken. De laatste slag eindigt op de laatste rij.',
} satisfies Translation<typeof english>;
