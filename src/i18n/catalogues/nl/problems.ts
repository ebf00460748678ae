import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'Er staan geen regels bij. De zetten wijzen op {rules}. Partijen die volgens die regels kloppen: {legal} van {total}.',
  'told.squares': 'Er staan geen regels bij. De velden passen het best bij {rules}.',
  'told.usual':
    'Er staan geen regels bij, en de zetten passen even goed bij: {names}. Ze worden gelezen als {rules}.',
  'told.tie':
    'Er staan geen regels bij, en de zetten passen even goed bij: {names}. Kies de regels.',
  'told.noMoves':
    'Er staan geen regels bij, en er zijn geen zetten om ze uit af te leiden. Kies de regels.',

  'field.captures': 'geslagen stukken',
  'field.count': 'aantal',
  'field.level': 'niveau',
  'field.jumps': 'sprongen',
  'field.to-row': 'naar rij',
  'field.row': 'Rij',

  'problem.no-queries':
    'Hier staat geen query, zoals dama(8, 3/3, [5/5], L). Het bestand met tests komt eerst.',
  'problem.too-many-tests': 'Er zijn meer dan {max} tests. Splits het bestand.',
  'problem.uncounted':
    'Test {text} heeft te veel routes om te tellen met de toegestane tijd en het geheugen, en is dus niet na te kijken. Laat hem weg.',
  'problem.at': 'Regel {line}, kolom {column}: {cause}',
  'problem.nothing': 'Hier staat geen stand.',
  'problem.too-large': 'De invoer is groter dan {max} MB.',
  'problem.unrecognised':
    '‘{text}’ is geen stand. Dama leest lijsten zoals ‘White: 28, K46’, FEN, PDN en de eigen links.',
  'problem.expected': '‘{other}’ verwacht, maar ‘{text}’ gevonden.',
  'problem.ends-early': 'De tekst eindigt te vroeg: er moet nog ‘{other}’ volgen.',
  'problem.size': 'De bordgrootte moet van {min} tot en met {max} zijn, niet ‘{text}’.',
  'problem.range': '{other}: ‘{text}’ is geen geheel getal van {min} tot en met {max}.',
  'problem.unknown-rules': '‘{text}’ zijn geen bekende regels. Bekend zijn {other}.',
  'problem.needs-rules':
    'Voor veldnummers zoals ‘{text}’ zijn regels met nummers nodig. Kies de regels.',
  'problem.bad-turn': 'Een FEN begint met wie aan zet is, W of B, niet met ‘{text}’.',
  'problem.bad-field': '‘{text}’ is geen lijst van stukken. Een lijst begint met W of B.',
  'problem.side-twice': 'De stukken van één kant staan er twee keer, de tweede keer als ‘{text}’.',
  'problem.bad-square': '‘{text}’ is geen veld.',
  'problem.bad-range': 'De reeks ‘{text}’ loopt achteruit.',
  'problem.off-board': '{text} ligt buiten het bord van {max} × {max}.',
  'problem.no-such-number':
    'Veld {text} ligt buiten het bord. De nummers lopen van 1 tot en met {max}.',
  'problem.square-twice': 'Er staan twee stukken op één veld: {text}.',
  'problem.mid-capture':
    '{text} duidt een geslagen stuk aan, dus deze stand is midden in een slag opgeslagen.',
  'problem.bad-tag': 'Deze tag is niet goed afgesloten: {text}',
  'problem.bad-link': 'Deze link is onvolledig of beschadigd.',
  'problem.bad-file':
    'Deze gegevens zijn beschadigd: ‘{text}’ ontbreekt, of is hier niet te lezen.',
  'problem.no-such-set':
    'Deze set is niet in deze browser opgeslagen. Gebruik de knop Delen bij de set voor een link waar hij in zit.',
  'problem.newer-version':
    'Dit komt uit een nieuwere versie van Dama. Werk Dama bij om het te openen.',
  'problem.queens-clash': 'De koninginnen op {text} en {other} vallen elkaar aan.',
  'problem.not-a-jump': 'Van {text} naar {other} is geen paardensprong.',
  'problem.unknown-strategy': '‘{text}’ is geen strategie. De strategieën zijn {other}.',
  'problem.too-many-moves': 'Een partij kan hoogstens {max} zetten bevatten, varianten meegeteld.',
  'problem.too-deep': 'Varianten kunnen hoogstens {max} diep genest zijn.',
  'problem.inGame': 'Partij {game}, regel {line}, kolom {column}: {cause}',
  'problem.inSet': 'Set ‘{set}’: {cause}',
  'problem.inEntry': 'Set ‘{set}’, stand {number}: {cause}',
  'problem.bad-json': 'De JSON is hier beschadigd: {other} verwacht, maar ‘{text}’ gevonden.',
  'problem.not-ours': 'Deze JSON bevat geen stand: er staat geen ‘fen’ in.',
  'problem.not-text':
    'Dit is geen tekst. Geef afbeeldingen en pdf’s apart aan Importeren of aan dama diagram, en pak archieven eerst uit.',
  'problem.unreadable-file': 'De browser kon dit bestand niet openen. Misschien is het een map.',
  'problem.no-position-link': 'Deze link bevat geen damstand.',
  'problem.one-side':
    '‘{text}’ noemt maar één kant. Noem ze allebei, met ‘none’ voor een kant zonder stukken.',
  'problem.illegal-move': '{text} mag niet, dus de reeks zetten stopt ervoor.',
  'problem.not-a-move': '‘{text}’ is geen zet. Commentaar moet tussen accolades.',
  'problem.too-many-routes':
    'Er zijn hier te veel slagen om te weten welke met {text} is bedoeld. Schrijf elke landing op.',
  'problem.unclosed': 'Deze ‘{text}’ wordt nergens gesloten.',
  'problem.unopened': 'Deze ‘{text}’ sluit niets.',
  'problem.setup':
    'Dama leest geen /FEN/-opstelling midden in een partij, dus de reeks zetten stopt voor ‘{text}’. Maak er een eigen partij van.',
  'problem.too-long': 'Deze tekst mag hoogstens {max} tekens hebben.',
  'problem.no-such-move': 'De link wijst naar een zet die deze partij niet heeft.',
  'problem.unknown-turn': 'Er staat niet wie aan zet is, dus wit zet.',
  'problem.repeated': 'Meer standen met dezelfde oorzaak als regel {text}: {max}.',
  'problem.shortened':
    'Prolog heeft deze lijst afgebroken bij ‘|...’. Druk bij het antwoord op w om de hele lijst te tonen.',
  'problem.uncrowned':
    'De schijf op {text} staat waar hij dam zou zijn geworden. Hij wordt als schijf gelezen: schrijf K{text} voor een dam.',
  'problem.odd-game-type':
    'GameType ‘{text}’ wijkt af van het gewone ‘{other}’. Deze gegevens staan vaak fout in bestanden, dus de velden worden op de gewone manier gelezen.',
  'problem.other-variant':
    'Dama kan {text} niet spelen, want dat win je op een andere manier. Het wordt gelezen met de internationale regels, die dezelfde zetten hebben.',
  'problem.unknown-variant':
    'Dama kent de spelsoort ‘{text}’ niet, dus die tag bepaalt de regels niet.',
  'problem.ambiguous-move':
    '{text} kan verschillende stukken slaan, en uit de latere zetten blijkt niet welke. De zet wordt gelezen als {other}.',
  'problem.passed-over': '‘{text}’ hoort bij geen enkele partij, en is weggelaten.',
  'problem.unknown-goal': '‘{text}’ is geen doel. De doelen zijn {other}.',
  'problem.in-damaged-json':
    '‘{text}’ staat in beschadigde JSON, dus de regels zijn niet te lezen.',
  'problem.unknown-theme': '‘{text}’ is bij deze regels geen thema. De thema’s zijn {other}.',
  'problem.bad-hand-in':
    'Deze inzending is beschadigd of afgebroken. Vraag er opnieuw om, of vraag het bestand.',
  'problem.large-hand-in':
    'Deze inzending is te groot: er zitten meer dan {max} standen in, of veel meer pogingen dan een leerling doet.',
  'problem.foreign-hand-in':
    'De code van {other} is voor ‘{text}’, en die standen staan niet allemaal op dit apparaat. Sla die set hier op, of neem de link of het bestand van de leerling.',
  'problem.too-many-pupils': 'In ‘{text}’ passen hoogstens {max} leerlingen.',
  'problem.unproved-move':
    'Er zijn hier te veel slagen om te bewijzen dat {text} de meeste slaat, dus de reeks zetten stopt ervoor.',
  'problem.not-kept':
    'Dit was te lang voor een adres, dus alleen het tabblad waarin het openstond kan het tonen. Sla het daar op, of exporteer het.',
  'problem.long-name':
    '‘{text}’ is te lang voor een naam, die hoogstens {max} tekens heeft. Schrijf één naam per regel.',
  'problem.too-many-classes':
    'Dama bewaart hoogstens {max} klassen. Exporteer en verwijder eerst een oude.',
  'problem.bad-class': 'Een klas in dit bestand is beschadigd.',
  'problem.bad-record': 'Een deel van deze gegevens is beschadigd en wordt overgeslagen.',
  'problem.newer-record':
    'Dit is niet opgeslagen: het zou gegevens van een nieuwere versie van Dama overschrijven. Werk Dama bij. Al het andere wordt gewoon opgeslagen.',
  'problem.erased-work':
    'Het werk van {text}, of de leerling of klas ervan, is hier voorgoed gewist.',
  'problem.deleted-work':
    'Het werk van {text}, of de leerling of klas ervan, is hier verwijderd. Zet het terug uit ‘Verwijderd en vervangen’ om het te zien.',
  'problem.not-a-list':
    '‘{text}’ bevat geen lijst die Dama kan lezen. Sla het op als CSV of als Excel-werkmap (.xlsx), of plak de cellen.',
  'problem.no-game': 'Hier staat geen partij.',
  'problem.too-many-games': 'Een verzameling kan hoogstens {max} partijen bevatten.',
  'problem.collection-full':
    'Een verzameling kan hoogstens {max} MB bevatten. Maak een nieuwe voor dit bestand.',
  'problem.known-file': 'Dit bestand zit al in de verzameling.',
  'problem.changed-meanwhile':
    'Een ander venster heeft de verzameling intussen gewijzigd. Voeg het bestand opnieuw toe.',
  'problem.no-room': 'Op dit apparaat is er geen ruimte meer voor.',
} satisfies Translation<typeof english>;
