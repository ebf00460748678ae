import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'Pravidla nejsou uvedena. Tahy ukazují na: {rules}. Partie, které jim vyhovují: {legal} z {total}.',
  'told.squares': 'Pravidla nejsou uvedena. Polím nejlépe odpovídají: {rules}.',
  'told.usual':
    'Pravidla nejsou uvedena a tahům stejně dobře odpovídají: {names}. Použijí se: {rules}.',
  'told.tie': 'Pravidla nejsou uvedena a tahům stejně dobře odpovídají: {names}. Vyberte pravidla.',
  'told.noMoves':
    'Pravidla nejsou uvedena a nejsou tu tahy, ze kterých by šla poznat. Vyberte pravidla.',

  'field.captures': 'počet skoků',
  'field.count': 'počet',
  'field.level': 'úroveň',
  'field.jumps': 'počet skoků',
  'field.to-row': 'do řady',
  'field.row': 'Řada',

  'problem.no-queries':
    'Není tu žádný dotaz, například dama(8, 3/3, [5/5], L). Soubor s testy patří na první místo.',
  'problem.too-many-tests': 'Testů je více než {max}. Rozdělte soubor.',
  'problem.uncounted':
    'Test {text} má příliš mnoho cest na to, aby se v daném čase a paměti spočítaly, a nelze ho proto opravit. Vynechte ho.',
  'problem.at': 'Řádek {line}, sloupec {column}: {cause}',
  'problem.nothing': 'Není tu žádná pozice.',
  'problem.too-large': 'Vstup je větší než {max} MB.',
  'problem.unrecognised':
    '„{text}“ není pozice. Dama čte seznamy jako „Bílý: 28, K46“, FEN, PDN a své vlastní odkazy.',
  'problem.expected': 'Očekává se „{other}“, ale je tu „{text}“.',
  'problem.ends-early': 'Text končí předčasně: má následovat „{other}“.',
  'problem.size': 'Velikost desky musí být od {min} do {max}, ne „{text}“.',
  'problem.range': '{other}: „{text}“ není celé číslo od {min} do {max}.',
  'problem.unknown-rules': '„{text}“ nejsou známá pravidla. Známá jsou {other}.',
  'problem.needs-rules':
    'Číslovaná pole jako „{text}“ potřebují pravidla, která čísla mají. Vyberte pravidla.',
  'problem.bad-turn': 'FEN začíná stranou na tahu, W nebo B, ne „{text}“.',
  'problem.bad-field': '„{text}“ není seznam kamenů. Seznam začíná písmenem W nebo B.',
  'problem.side-twice': 'Kameny jedné strany jsou uvedeny dvakrát, podruhé jako „{text}“.',
  'problem.bad-square': '„{text}“ není pole.',
  'problem.bad-range': 'Rozsah „{text}“ je obráceně.',
  'problem.off-board': '{text} leží mimo desku {max} × {max}.',
  'problem.no-such-number': 'Pole {text} leží mimo desku, jejíž čísla jdou od 1 do {max}.',
  'problem.square-twice': 'Na jednom poli stojí dva kameny: {text}.',
  'problem.mid-capture':
    '{text} označuje přeskočený kámen, pozice tedy byla uložena uprostřed skoku.',
  'problem.bad-tag': 'Tato značka není správně uzavřená: {text}',
  'problem.bad-link': 'Tento odkaz je neúplný nebo poškozený.',
  'problem.bad-file': 'Tato data jsou poškozená: „{text}“ chybí, nebo to zde nelze přečíst.',
  'problem.no-such-set':
    'Tato sada není v tomto prohlížeči uložená. Odkaz, který ji obsahuje, lze získat jejím tlačítkem Sdílet.',
  'problem.newer-version':
    'Pochází to z novější verze aplikace Dama. Po aktualizaci to půjde otevřít.',
  'problem.queens-clash': 'Dámy na {text} a {other} se ohrožují.',
  'problem.not-a-jump': 'Z {text} na {other} jezdec neskočí.',
  'problem.unknown-strategy': '„{text}“ není strategie. Strategie jsou {other}.',
  'problem.too-many-moves': 'Partie může mít nejvýše {max} tahů včetně variant.',
  'problem.too-deep': 'Varianty lze vnořit nejvýše do hloubky {max}.',
  'problem.inGame': 'Partie {game}, řádek {line}, sloupec {column}: {cause}',
  'problem.inSet': 'Sada „{set}“: {cause}',
  'problem.inEntry': 'Sada „{set}“, pozice {number}: {cause}',
  'problem.bad-json': 'JSON je zde poškozený: má tu být {other}, ale je tu „{text}“.',
  'problem.not-ours': 'Tento JSON neobsahuje pozici: nemá „fen“.',
  'problem.not-text':
    'Toto není text. Obrázky a PDF předejte samostatně importu nebo příkazu dama diagram a archivy nejdřív rozbalte.',
  'problem.unreadable-file': 'Prohlížeč tento soubor nedokázal otevřít. Může to být složka.',
  'problem.no-position-link': 'Tento odkaz neobsahuje žádnou pozici dámy.',
  'problem.one-side':
    '„{text}“ uvádí jen jednu stranu. Uveďte obě; u strany bez kamenů napište „none“.',
  'problem.illegal-move': 'Tah {text} není dovolený, proto sled tahů končí před ním.',
  'problem.not-a-move': '„{text}“ není tah. Komentář patří do složených závorek.',
  'problem.too-many-routes':
    'Skoků je tu příliš mnoho, než aby šlo poznat, který je {text}. Vypište všechna pole dopadu.',
  'problem.unclosed': 'Závorka „{text}“ není uzavřená.',
  'problem.unopened': 'Závorka „{text}“ nic neuzavírá.',
  'problem.setup':
    'Dama nečte pozici /FEN/ uprostřed partie, proto sled tahů končí před „{text}“. Udělejte z ní samostatnou partii.',
  'problem.too-long': 'Tento text může mít nejvýše {max} znaků.',
  'problem.no-such-move': 'Odkaz míří na tah, který v této partii není.',
  'problem.unknown-turn': 'Není uvedeno, kdo je na tahu, proto táhne bílý.',
  'problem.repeated': 'Další pozice se stejnou příčinou jako na řádku {text}: {max}.',
  'problem.shortened':
    'Prolog tento seznam zkrátil na „|...“. Celý ho vypíšete klávesou w u odpovědi.',
  'problem.uncrowned':
    'Kámen na {text} stojí na řadě, kde by se proměnil. Čte se jako kámen: dámu zapište jako K{text}.',
  'problem.odd-game-type':
    'GameType „{text}“ se liší od obvyklého „{other}“. Soubory mívají tyto údaje chybné, proto se pole čtou jako obvykle.',
  'problem.other-variant':
    'Dama neumí hrát {text}, kde se vyhrává jinak. Čte se podle mezinárodních pravidel, která mají stejné tahy.',
  'problem.unknown-variant': 'Dama nezná variantu „{text}“, proto tento údaj pravidla neurčuje.',
  'problem.ambiguous-move':
    'Tah {text} může brát různé kameny a z dalších tahů nelze poznat které. Čte se jako {other}.',
  'problem.passed-over': 'Text „{text}“ nepatří k žádné partii a vynechává se.',
  'problem.unknown-goal': '„{text}“ není cíl. Cíle jsou {other}.',
  'problem.in-damaged-json': '„{text}“ je v poškozeném JSONu, proto nelze přečíst jeho pravidla.',
  'problem.unknown-theme': '„{text}“ není v těchto pravidlech téma. Témata jsou {other}.',
  'problem.bad-hand-in':
    'Odevzdaná práce je poškozená nebo neúplná. Vyžádejte si ji znovu, nebo jako soubor.',
  'problem.large-hand-in':
    'Odevzdaná práce je příliš velká: má víc než {max} pozic, nebo mnohem víc pokusů, než žák udělá.',
  'problem.foreign-hand-in':
    'Kód od žáka {other} patří k sadě „{text}“, jejíž pozice v tomto zařízení nejsou všechny. Uložte sem tu sadu, nebo použijte žákův odkaz či soubor.',
  'problem.too-many-pupils': '„{text}“ může mít nejvýš {max} žáků.',
  'problem.unproved-move':
    'Je tu příliš mnoho skoků na to, aby šlo dokázat, že {text} bere nejvíc, a tak sled tahů končí před ním.',
  'problem.not-kept':
    'Na adresu to bylo příliš dlouhé, a tak to umí ukázat jen karta, ve které to bylo otevřené. Tam to lze uložit nebo exportovat.',
  'problem.long-name':
    '„{text}“ je na jméno příliš dlouhé, smí mít nejvýš {max} znaků. Pište jedno jméno na řádek.',
  'problem.too-many-classes':
    'Dama uchová nejvýš {max} tříd. Nejdřív některou starou exportujte a smažte.',
  'problem.bad-class': 'Jedna třída v tomto souboru je poškozená.',
  'problem.bad-record': 'Část těchto dat je poškozená a vynechává se.',
  'problem.newer-record':
    'Toto se neuložilo: přepsalo by to data novější verze Damy. Aktualizujte Damu. Vše ostatní se ukládá jako obvykle.',
  'problem.erased-work': 'Práce „{text}“, její žák nebo třída tu byly natrvalo vymazány.',
  'problem.deleted-work':
    'Práce „{text}“, její žák nebo třída tu byly smazány. Uvidíte ji po obnovení ze seznamu „Smazané a nahrazené“.',
  'problem.not-a-list':
    '„{text}“ neobsahuje seznam, který Dama přečte. Uložte ho jako CSV nebo sešit Excelu (.xlsx), nebo vložte jeho buňky.',
  'problem.no-game': 'Není tu žádná partie.',
  'problem.too-many-games': 'Sbírka může mít nejvýše {max} partií.',
  'problem.collection-full': 'Sbírka může mít nejvýše {max} MB. Pro tento soubor založte novou.',
  'problem.known-file': 'Tento soubor už ve sbírce je.',
  'problem.changed-meanwhile': 'Sbírku mezitím změnilo jiné okno. Přidejte soubor znovu.',
  'problem.no-room': 'V tomto zařízení už na to není místo.',
} satisfies Translation<typeof english>;
