import type { Translation } from '../../translate';
import type english from '../en/plans';

export default {
  'plan.aim': 'Doel:',
  'plan.minutes': '{from}–{to} min',
  'plan.stage.exercises': 'Oefeningen, alleen of in tweetallen',
  'plan.stage.game': 'De partij, in tweetallen',
  'plan.ask': 'Vraag:',
  'plan.expect': 'De fout die je kunt verwachten:',
  'plan.slow': 'Wie meer tijd nodig heeft:',
  'plan.quick': 'Wie snel klaar is:',
  'plan.game': 'Twee leerlingen delen een tablet, en drukken op Partij.',
  'plan.swap': 'Revanche wisselt de kleuren. Wie overblijft, speelt tegen Dama.',
  'plan.homework': {
    one: 'Het huiswerk is nog {count} oefening.',
    other: 'Het huiswerk is nog {count} oefeningen, als link of op papier.',
  },
  'plan.board.aim':
    'Leerlingen zetten het bord op, zetten met een schijf en kunnen zeggen hoe je een partij wint.',
  'plan.board.first': 'Mag een schijf achteruit schuiven? (Nee, nooit.)',
  'plan.board.second':
    'Wanneer heb je gewonnen? (Als de ander geen stukken meer heeft, of niet kan zetten.)',
  'plan.board.mistake':
    'Ze gaan twee velden tegelijk, of stappen de verkeerde kant op en willen dan terug.',
  'plan.board.slow': 'Laat ze de weg eerst met een vinger volgen.',
  'plan.jump.aim':
    'Leerlingen slaan een stuk door te springen, en weten dat ze moeten slaan als het kan.',
  'plan.jump.first':
    'Wat heb je nodig om te slaan? (Een stuk van de ander naast het jouwe, en een leeg veld erachter.)',
  'plan.jump.second': 'Je kunt slaan, maar wilt liever niet. Wat nu? (Je moet slaan.)',
  'plan.jump.mistake': 'Ze landen op het stuk, zoals bij schaken, en niet erachter.',
  'plan.jump.slow': 'Laat ze drie velden op een lijn aanwijzen: van mij, van de ander, leeg.',
  'plan.chain.aim': 'Leerlingen slaan met één stuk door tot het niets meer kan slaan.',
  'plan.chain.first': 'Mag je halverwege een slag stoppen? (Nee. Je slaat door zolang het kan.)',
  'plan.chain.second': 'Je sloeg drie stukken achter elkaar. Hoeveel zetten waren dat? (Eén.)',
  'plan.chain.mistake': 'Ze stoppen na de eerste sprong, of missen een sprong die de hoek om gaat.',
  'plan.chain.slow': 'Na elke landing zeggen ze hardop ‘kijk nog eens’.',
  'plan.backward.aim': 'Leerlingen zien de slagen die achter een schijf liggen.',
  'plan.backward.first': 'Wanneer mag een schijf achteruit? (Alleen als hij slaat.)',
  'plan.backward.second':
    'Je schijf is een schijf van de ander voorbij. Is hij daar veilig voor? (Nee. Die mag achteruit slaan.)',
  'plan.backward.slow': 'Laat ze met een vinger om elke witte schijf gaan, en de buren noemen.',
  'plan.forward.aim': 'Leerlingen weten dat een schijf nooit achteruit slaat.',
  'plan.forward.first':
    'Er staat een zwarte schijf vlak achter de jouwe. Mag jouw schijf die slaan? (Nee.)',
  'plan.forward.second':
    'Waar is je schijf veilig voor een schijf van de ander? (Zodra hij die voorbij is.)',
  'plan.forward.mistake': 'Ze slaan achteruit, vaak omdat ze thuis zo spelen.',
  'plan.forward.slow': 'Dek de rijen achter de schijf af met een hand.',
  'plan.most.aim': 'Leerlingen vinden elke slag, tellen die tot het eind en kiezen de langste.',
  'plan.most.first':
    'Twee van je stukken kunnen slaan. Wat doe je voor je er een aanraakt? (Beide wegen tellen.)',
  'plan.most.second':
    'Gaat meerslag voor bij onze regels? (Het eerste bord van het verhaal zegt het.)',
  'plan.most.mistake': 'Ze spelen de eerste slag die ze zien.',
  'plan.most.slow': 'Laat ze elke weg tellen op de vingers van één hand.',
  'plan.crown.aim': 'Leerlingen brengen een schijf naar de laatste rij.',
  'plan.crown.first': 'Waar wordt een schijf dam? (Op de rij het dichtst bij de andere speler.)',
  'plan.crown.second':
    'Hoe voorkom je dat de ander dam haalt? (Houd schijven op je eigen achterste rij.)',
  'plan.crown.mistake': 'Ze zetten elke beurt met een andere schijf, en geen enkele komt aan.',
  'plan.crown.slow': 'Vraag welke schijf het dichtstbij is, en hoeveel stappen hij nodig heeft.',
  'plan.king.aim':
    'Leerlingen zetten met een dam, en slaan ermee in elke richting die de regels toestaan.',
  'plan.king.first':
    'Wat kan een dam dat een schijf niet kan? (Achteruit schuiven. Het verhaal laat zien hoe ver hij gaat.)',
  'plan.king.second': 'Moet een dam slaan als het kan? (Ja, net als elk stuk.)',
  'plan.king.mistake': 'Ze behandelen de dam als een schijf, en kijken alleen vooruit.',
  'plan.king.slow': 'Laat ze elke lijn vanaf de dam met een vinger volgen.',
  'plan.king-chain.aim': 'Leerlingen volgen een dam door meerdere sprongen en bochten.',
  'plan.king-chain.first':
    'Wat doe je telkens als de dam landt? (De volgende sprong zoeken, ook links en rechts.)',
  'plan.king-chain.second': 'Mag je twee keer over hetzelfde stuk springen? (Nee.)',
  'plan.king-chain.mistake': 'Ze nemen de eerste bocht die ze zien, en de slag eindigt te vroeg.',
  'plan.king-chain.slow': 'Wijs ze op Zet terug, dat telkens één sprong ongedaan maakt.',
  'plan.tricky.aim': 'Leerlingen kiezen de goede slag als schijven en dammen door elkaar staan.',
  'plan.tricky.first':
    'Mag een slag eindigen op het veld waar hij begon? (Ja. Dat veld is leeg zodra je er weg bent.)',
  'plan.tricky.second':
    'Hoe weet je zeker dat je geen slag hebt gemist? (Probeer al je stukken een voor een.)',
  'plan.tricky.mistake': 'Ze kijken alleen naar hun dam, en vergeten de schijven.',
  'plan.tricky.slow': 'Laat ze eerst elk stuk aanwijzen dat kan slaan.',
  'plan.win.aim': 'Leerlingen maken een partij af, en spelen hun eerste hele partij.',
  'plan.win.first': 'Jij bent aan zet en je kunt niet zetten. Wie wint? (De ander.)',
  'plan.win.second':
    'En als niemand kan winnen? (Dan is het remise. Net als bij drie keer dezelfde stand.)',
  'plan.win.mistake': 'Ze jagen op het laatste stuk, terwijl ze het de weg moeten versperren.',
  'plan.win.slow': 'Vraag waar het zwarte stuk nu heen kan.',
  'plan.safe.aim': 'Leerlingen kijken voor elke zet wat de ander zou kunnen slaan.',
  'plan.safe.first':
    'Wanneer sta je veilig naast een schijf van de ander? (Als die geen leeg veld achter je heeft.)',
  'plan.safe.second':
    'Kan een zet een ander stuk van jou in gevaar brengen? (Ja, als je het veld erachter verlaat.)',
  'plan.safe.mistake': 'Ze letten op het stuk dat zet, maar niet op het gat dat het achterlaat.',
  'plan.safe.slow':
    'Laat ze een vinger op het nieuwe veld leggen, en vraag wie eroverheen kan springen.',
  'plan.rescue.aim': 'Leerlingen merken een aanval op, en weren die af.',
  'plan.rescue.first':
    'Als zwart aan zet was, wat zou zwart dan slaan? (Laat een leerling het aanwijzen.)',
  'plan.rescue.second':
    'Noem twee manieren om een stuk te redden. (Zet het weg, of vul het veld erachter.)',
  'plan.rescue.mistake': 'Ze volgen hun eigen plan, en vragen nooit wat de laatste zet dreigt.',
  'plan.rescue.slow': 'Zoek samen het stuk dat gevaar loopt, en laat het redden aan hen over.',
  'plan.right-way.aim': 'Leerlingen kijken waar een slag uitkomt voordat ze hem kiezen.',
  'plan.right-way.first':
    'Beide slagen pakken er evenveel. Zijn ze even goed? (Nee. Na de ene slaat zwart terug.)',
  'plan.right-way.second':
    'Je slaat er één en verliest er één. Wat heb je gewonnen? (Niets. Dat is een ruil.)',
  'plan.right-way.mistake': 'Ze zijn zo blij met de slag dat ze niet kijken waar ze landen.',
  'plan.right-way.slow': 'Laat ze beide kanten proberen, en kijken wat zwart doet.',
  'plan.threat.aim': 'Leerlingen winnen een stuk met een stille zet die het aanvalt.',
  'plan.threat.first':
    'Wat is een dreiging? (Een zet waarna je de volgende keer zou kunnen slaan.)',
  'plan.threat.second':
    'Welke stukken win je makkelijk? (Die zonder veilige stap, en zonder vriend die erachter kan gaan staan.)',
  'plan.threat.mistake': 'Ze vallen aan vanaf een veld waar ze zelf eerst worden geslagen.',
  'plan.threat.slow': 'Vraag welk zwart stuk alleen staat.',
  'plan.fork.aim': 'Leerlingen vallen met één zet twee stukken aan.',
  'plan.fork.first':
    'Waarom werkt een dubbele aanval? (Zwart heeft één zet, en twee stukken om te redden.)',
  'plan.fork.second':
    'Welk stuk kan het best dubbel aanvallen? (De dam, want die valt in elke richting aan.)',
  'plan.fork.mistake': 'Ze vallen één stuk aan, en dat stapt weg.',
  'plan.fork.slow': 'Laat ze twee zwarte stukken zoeken met lege velden erachter.',
  'plan.two-for-one.aim':
    'Leerlingen gebruiken de slagplicht: ze geven één stuk om er twee te slaan. Dammers noemen dat een combinatie.',
  'plan.two-for-one.first': 'Waarom slaat zwart het cadeautje? (Slaan is verplicht.)',
  'plan.two-for-one.second': 'Je gaf er één en sloeg er twee. Hoeveel sta je voor? (Eén stuk.)',
  'plan.two-for-one.mistake':
    'Ze willen niets weggeven, nu ze net hebben geleerd veilig te spelen.',
  'plan.two-for-one.slow': 'Laat ze elk offer proberen, en kijken waar zwart landt.',
  'plan.three-for-one.aim': 'Leerlingen zien een lange slag voordat die er staat.',
  'plan.three-for-one.first':
    'Waar zou je een zwart stuk willen hebben? (Waar het voor jou een lange slag begint.)',
  'plan.three-for-one.second':
    'Wat maakt een stand gevoelig voor combinaties? (Gaten tussen de stukken.)',
  'plan.three-for-one.mistake': 'Ze geven het goede stuk in de verkeerde richting.',
  'plan.three-for-one.slow': 'Zoek de slag samen vanaf het eind, terug naar het begin.',
  'plan.three-for-two.aim': 'Leerlingen rekenen een langere combinatie uit voordat ze beginnen.',
  'plan.three-for-two.first':
    'Waarom weet je zeker wat zwart gaat doen? (Elk antwoord is een slag.)',
  'plan.three-for-two.second':
    'Is twee geven en twee slaan goed? (Het is maar een ruil. Tel aan beide kanten.)',
  'plan.three-for-two.mistake': 'Ze geven de twee stukken in de verkeerde volgorde.',
  'plan.three-for-two.slow': 'Geef ze de eerste zet, en laat ze de rest vinden.',
  'plan.avoid-shot.aim': 'Leerlingen zoeken de combinatie van de ander voordat ze zetten.',
  'plan.avoid-shot.first':
    'Er kan niets van jou worden geslagen. Ben je veilig? (Nog niet. Zwart kan eerst een stuk geven.)',
  'plan.avoid-shot.second':
    'Zwart biedt je zomaar een stuk aan. Wat moet je je afvragen? (Wat zwart daarna slaat.)',
  'plan.avoid-shot.mistake': 'Ze letten alleen op slagen die er meteen zijn.',
  'plan.avoid-shot.slow':
    'Laat ze het bord draaien, onder Opties, en als zwart een combinatie zoeken.',
  'plan.breakthrough.aim': 'Leerlingen geven stukken weg om dam te halen.',
  'plan.breakthrough.first':
    'Welk zwart stuk bewaakt de weg? (Laat een leerling het aanwijzen. Een offer trekt het opzij.)',
  'plan.breakthrough.second':
    'Is een dam een schijf waard? (Meestal wel, als hij niet meteen wordt gevangen.)',
  'plan.breakthrough.mistake': 'Ze lopen rechtdoor, recht op de bewaker af.',
  'plan.breakthrough.slow': 'Vraag welke schijf moet doorlopen, en wie hem in de weg staat.',
  'plan.notation.aim':
    'Leerlingen vinden een veld aan de hand van de naam, en spelen een opgeschreven zet.',
  'plan.notation.first': 'Wat zeggen de twee helften van een zet? (Waarvandaan, en waarheen.)',
  'plan.notation.second':
    'Waarom schrijf je een partij op? (Om hem na te spelen, en ervan te leren.)',
  'plan.notation.mistake': 'Ze vinden het eerste veld, en raden het tweede.',
  'plan.notation.slow':
    'Noem velden die ze moeten aanraken. Laat tweetallen in de partij elke zet hardop zeggen.',
  'plan.opening.aim': 'Leerlingen komen de eerste zetten door zonder een stuk te verliezen.',
  'plan.opening.first':
    'Welke schijven blijven beter nog even thuis? (De achterste. Die houden een dam tegen.)',
  'plan.opening.second':
    'Waarom is een schijf in het midden nuttig? (Hij kan meer kanten op dan een aan de rand.)',
  'plan.opening.mistake': 'Ze rennen met één schijf vooruit, zonder vriend erachter.',
  'plan.opening.slow': 'Laat ze alleen kijken naar de rijen waar de twee kanten elkaar raken.',
  'plan.traps.aim': 'Leerlingen vinden de combinaties die ze kennen tussen veel stukken.',
  'plan.traps.first': 'Waar begin je op een vol bord? (Bij elke zet waarna zwart moet slaan.)',
  'plan.traps.second': 'Wat controleer je aan het eind van een combinatie? (Of zwart terugslaat.)',
  'plan.traps.mistake': 'Ze geven een stuk, en zien niet dat zwart ook anders kan slaan.',
  'plan.traps.slow': 'Dek de helft van het bord af waar niets gebeurt.',
  'plan.catch-king.aim': 'Leerlingen winnen een dam van de ander door hem te laten slaan.',
  'plan.catch-king.first':
    'Waar moet de dam landen na het slaan? (Laat een leerling elk veld aanwijzen.)',
  'plan.catch-king.second':
    'Is een schijf voor een dam een goede ruil? (Ja. De dam is meer waard.)',
  'plan.catch-king.mistake': 'Ze vluchten voor de dam, en denken er niet aan hem aan te vallen.',
  'plan.catch-king.slow': 'Vraag waar ze de dam zouden willen hebben.',
  'plan.race.aim': 'Leerlingen tellen stappen, en kiezen een weg die niet kan worden afgesloten.',
  'plan.race.first': 'Hoeveel stappen heeft je schijf nodig? (Tel de rijen tot het eind.)',
  'plan.race.second':
    'Welke zwarte schijven kunnen hem nog tegenhouden? (Vooral die hij nog niet voorbij is.)',
  'plan.race.mistake': 'Ze lopen naar de verdediger toe, en niet van hem af.',
  'plan.race.slow': 'Laat ze met twee vingers de weg van beide schijven volgen, om de beurt.',
  'plan.opposition.aim':
    'Leerlingen zien dat je kunt verliezen doordat je moet zetten. Zo gaan staan dat dit de ander overkomt, heet oppositie.',
  'plan.opposition.first':
    'Mag je een beurt overslaan? (Nee. Je moet zetten, ook als elke zet slecht is.)',
  'plan.opposition.second':
    'Twee schijven staan tegenover elkaar met één veld ertussen. Wie heeft een probleem? (Wie moet zetten.)',
  'plan.opposition.mistake': 'Ze stappen opzij, en laten het andere stuk erlangs glippen.',
  'plan.opposition.slow': 'Zeg dat ze naar de kolom van het zwarte stuk moeten gaan.',
  'plan.only-move.aim':
    'Leerlingen proberen in een eindspel elke zet, en strepen weg wat niet werkt.',
  'plan.only-move.first': 'Hoeveel zetten heeft wit hier? (Tel ze samen.)',
  'plan.only-move.second':
    'Waarom denk je langer na als er weinig stukken zijn? (Eén stap beslist de partij.)',
  'plan.only-move.mistake': 'Ze zetten snel, omdat het bord er eenvoudig uitziet.',
  'plan.only-move.slow': 'Laat ze voor elke zet het antwoord van zwart noemen.',
  'plan.block.aim': 'Leerlingen winnen door de ander vast te zetten.',
  'plan.block.first':
    'Waar zet je een schijf het makkelijkst vast? (Aan de rand, waar hij maar één kant op kan.)',
  'plan.block.second':
    'Kun je verliezen met nog stukken op het bord? (Ja, als er geen kan zetten.)',
  'plan.block.mistake':
    'Ze blokkeren met een stuk dat geslagen kan worden, of halen het blokkerende stuk weg.',
  'plan.block.slow': 'Laat ze de zetten van zwart tellen, voor en na hun eigen zet.',
  'plan.hunt.aim': 'Leerlingen vangen de laatste stukken met een dam en zijn helpers.',
  'plan.hunt.first': 'Waar kan het zwarte stuk heen? (Laat een leerling elk veld aanwijzen.)',
  'plan.hunt.second': 'Waarom ruil je niet af tot elk één stuk? (Bij deze regels is dat remise.)',
  'plan.hunt.mistake': 'Ze jagen met de dam alleen.',
  'plan.hunt.slow': 'Vraag welke lijn de dam moet bewaken.',
  'plan.finish.aim': 'Leerlingen zetten een gewonnen eindspel om in winst.',
  'plan.finish.first': 'Waar hoopt zwart op? (Erlangs glippen en dam halen.)',
  'plan.finish.second':
    'Je staat voor. Wat komt eerst? (De stukken van de ander tegenhouden. Sla ze daarna.)',
  'plan.finish.mistake': 'Ze willen snel dam halen, en laten de ander door.',
  'plan.finish.slow': 'Vraag naar de weg van zwart naar de laatste rij, en waar je die afsluit.',
  'plan.hold.aim': 'Leerlingen vechten door in een slechter eindspel, en halen remise.',
  'plan.hold.first': 'Welke zet loopt in een val? (Laat de klas er een proberen.)',
  'plan.hold.second':
    'Hoe eindigt een partij als niemand kan winnen? (In remise: na een afspraak, of door drie keer dezelfde stand. Veel regels beperken ook het aantal zetten.)',
  'plan.hold.mistake': 'Ze geven op, of kruipen weg aan de rand, waar ze snel worden gevangen.',
  'plan.hold.slow': 'Laat ze de zet kiezen die hun de meeste ruimte laat.',
  'plan.standard.aim':
    'Leerlingen leren de eindspelen kennen die steeds terugkomen, en weten welke gewonnen zijn.',
  'plan.standard.first':
    'Is één stuk meer altijd winst? (Nee. Een eenzame dam is moeilijk te vangen.)',
  'plan.standard.second':
    'Waarom leer je eindspelen uit je hoofd? (Dan weet je wat je vooraf moet ruilen.)',
  'plan.standard.mistake': 'Ze jagen met één stuk, terwijl de andere niets doen.',
} satisfies Translation<typeof english>;
