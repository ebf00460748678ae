import type { Translation } from '../../translate';
import type english from '../en/problems';

export default {
  'told.moves':
    'No se indican las reglas. Las jugadas apuntan a: {rules}. Partidas legales con ellas: {legal} de {total}.',
  'told.squares': 'No se indican las reglas. Las casillas encajan mejor con: {rules}.',
  'told.usual':
    'No se indican las reglas, y las jugadas encajan igual de bien con: {names}. Se leen con: {rules}.',
  'told.tie':
    'No se indican las reglas, y las jugadas encajan igual de bien con: {names}. Elige las reglas.',
  'told.noMoves': 'No se indican las reglas, y no hay jugadas para deducirlas. Elige las reglas.',

  'field.captures': 'capturas',
  'field.count': 'cantidad',
  'field.level': 'nivel',
  'field.jumps': 'saltos',
  'field.to-row': 'fila final',
  'field.row': 'Fila',

  'problem.no-queries':
    'Aquí no hay ninguna consulta como dama(8, 3/3, [5/5], L). El archivo de pruebas va primero.',
  'problem.too-many-tests': 'Hay más de {max} pruebas. Divide el archivo.',
  'problem.uncounted':
    'La prueba {text} tiene demasiados recorridos para contarlos con el tiempo y la memoria permitidos, así que no se puede corregir. Quítala.',
  'problem.at': 'Línea {line}, columna {column}: {cause}',
  'problem.nothing': 'Aquí no hay ninguna posición.',
  'problem.too-large': 'Los datos ocupan más de {max} MB.',
  'problem.unrecognised':
    '«{text}» no es una posición. Dama lee listas como «Blancas: 28, K46», FEN, PDN y sus propios enlaces.',
  'problem.expected': 'Se esperaba «{other}», pero hay «{text}».',
  'problem.ends-early': 'El texto acaba demasiado pronto: debería seguir «{other}».',
  'problem.size': 'El tamaño del tablero debe ser de {min} a {max}, no «{text}».',
  'problem.range': '{other}: «{text}» no es un número entero de {min} a {max}.',
  'problem.unknown-rules': '«{text}» no es un reglamento conocido. Los conocidos son {other}.',
  'problem.needs-rules':
    'Las casillas numeradas como «{text}» necesitan reglas que tengan números. Elige las reglas.',
  'problem.bad-turn': 'Un FEN empieza por el bando que juega, W o B, no por «{text}».',
  'problem.bad-field': '«{text}» no es una lista de piezas. Una lista empieza por W o B.',
  'problem.side-twice': 'Las piezas de un bando aparecen dos veces, la segunda como «{text}».',
  'problem.bad-square': '«{text}» no es una casilla.',
  'problem.bad-range': 'El intervalo «{text}» está al revés.',
  'problem.off-board': '{text} está fuera del tablero de {max} × {max}.',
  'problem.no-such-number': 'La casilla {text} está fuera del tablero, numerado del 1 al {max}.',
  'problem.square-twice': 'Hay dos piezas en una casilla: {text}.',
  'problem.mid-capture':
    '{text} marca una pieza saltada, así que esta posición se guardó en plena captura.',
  'problem.bad-tag': 'Esta etiqueta está mal cerrada: {text}',
  'problem.bad-link': 'Este enlace está incompleto o dañado.',
  'problem.bad-file': 'Estos datos están dañados: falta «{text}», o no se puede leer aquí.',
  'problem.no-such-set':
    'Esta serie no está guardada en este navegador. Usa su botón Compartir para obtener un enlace que la contenga.',
  'problem.newer-version':
    'Esto viene de una versión más nueva de Dama. Actualiza Dama para abrirlo.',
  'problem.queens-clash': 'Las reinas de {text} y {other} se atacan.',
  'problem.not-a-jump': 'De {text} a {other} no es un salto de caballo.',
  'problem.unknown-strategy': '«{text}» no es una estrategia. Las estrategias son {other}.',
  'problem.too-many-moves':
    'Una partida puede tener {max} jugadas como máximo, variantes incluidas.',
  'problem.too-deep': 'Las variantes se pueden anidar hasta {max} niveles.',
  'problem.inGame': 'Partida {game}, línea {line}, columna {column}: {cause}',
  'problem.inSet': 'Serie «{set}»: {cause}',
  'problem.inEntry': 'Serie «{set}», posición {number}: {cause}',
  'problem.bad-json': 'El JSON está dañado aquí: se esperaba {other}, pero hay «{text}».',
  'problem.not-ours': 'Este JSON no contiene ninguna posición: no tiene «fen».',
  'problem.not-text':
    'Esto no es texto. Da las imágenes y los PDF por separado a Importar o a dama diagram, y descomprime antes los archivos.',
  'problem.unreadable-file': 'El navegador no ha podido abrir este archivo. Quizá sea una carpeta.',
  'problem.no-position-link': 'Este enlace no contiene ninguna posición de damas.',
  'problem.one-side':
    '«{text}» solo indica un bando. Indica los dos, con «none» para un bando sin piezas.',
  'problem.illegal-move': '{text} no es legal, así que la línea se detiene antes.',
  'problem.not-a-move': '«{text}» no es una jugada. Un comentario va entre llaves.',
  'problem.too-many-routes':
    'Aquí hay demasiadas capturas para saber cuál es {text}. Escribe cada casilla donde cae la pieza.',
  'problem.unclosed': 'Este «{text}» no se cierra nunca.',
  'problem.unopened': 'Este «{text}» no cierra nada.',
  'problem.setup':
    'Dama no lee una posición /FEN/ a mitad de partida, así que la línea se detiene antes de «{text}». Ponla en una partida aparte.',
  'problem.too-long': 'Este texto puede tener {max} caracteres como máximo.',
  'problem.no-such-move': 'El enlace lleva a una jugada que no está en esta partida.',
  'problem.unknown-turn': 'No se indica quién juega, así que juegan las blancas.',
  'problem.repeated': 'Otras posiciones con la misma causa que la línea {text}: {max}.',
  'problem.shortened':
    'Prolog ha cortado esta lista en «|...». Pulsa w en la respuesta para verla entera.',
  'problem.uncrowned':
    'El peón de {text} está donde habría coronado. Se lee como peón: escribe K{text} para una dama.',
  'problem.odd-game-type':
    'El GameType «{text}» difiere del habitual «{other}». Los archivos suelen traer mal estos campos, así que las casillas se leen como siempre.',
  'problem.other-variant':
    'Dama no puede jugar a {text}, que se gana de otra forma. Se lee con las reglas internacionales, cuyas jugadas son las mismas.',
  'problem.unknown-variant':
    'Dama no conoce la variante «{text}», así que esa etiqueta no fija las reglas.',
  'problem.ambiguous-move':
    '{text} podría comer piezas distintas, y las jugadas siguientes no dicen cuáles. Se lee como {other}.',
  'problem.passed-over': '«{text}» no pertenece a ninguna partida, y se omite.',
  'problem.unknown-goal': '«{text}» no es un objetivo. Los objetivos son {other}.',
  'problem.in-damaged-json':
    '«{text}» está en un JSON dañado, así que no se pueden leer sus reglas.',
  'problem.unknown-theme': '«{text}» no es un tema de estas reglas. Sus temas son {other}.',
  'problem.bad-hand-in':
    'Esta entrega está dañada o incompleta. Pídela otra vez, o pide su archivo.',
  'problem.large-hand-in':
    'Esta entrega es demasiado grande: tiene más de {max} posiciones, o muchos más intentos de los que hace un alumno.',
  'problem.foreign-hand-in':
    'El código de {other} es para «{text}», cuyas posiciones no están todas en este dispositivo. Guarda aquí esa serie, o usa el enlace o el archivo del alumno.',
  'problem.too-many-pupils': '«{text}» puede tener {max} alumnos como máximo.',
  'problem.unproved-move':
    'Aquí hay demasiadas capturas para demostrar que {text} come el máximo, así que la línea se detiene antes.',
  'problem.not-kept':
    'Esto era demasiado largo para una dirección, así que solo puede mostrarlo la pestaña que lo tenía abierto. Guárdalo allí, o expórtalo.',
  'problem.long-name':
    '«{text}» es demasiado largo para un nombre, que tiene {max} caracteres como máximo. Escribe un nombre por línea.',
  'problem.too-many-classes':
    'Dama guarda {max} clases como máximo. Exporta y borra antes una antigua.',
  'problem.bad-class': 'Una clase de este archivo está dañada.',
  'problem.bad-record': 'Una parte de estos datos está dañada y se omite.',
  'problem.newer-record':
    'Eso no se ha guardado: sobrescribiría datos de una versión más reciente de Dama. Actualiza Dama. Todo lo demás se guarda como siempre.',
  'problem.erased-work':
    'El trabajo de {text}, o su alumno o su clase, se borró aquí para siempre.',
  'problem.deleted-work':
    'El trabajo de {text}, o su alumno o su clase, se borró aquí. Para verlo, recupéralo desde «Borrados y sustituidos».',
  'problem.not-a-list':
    '«{text}» no contiene una lista que Dama pueda leer. Guárdalo como CSV o como libro de Excel (.xlsx), o pega sus celdas.',
  'problem.no-game': 'Aquí no hay ninguna partida.',
  'problem.too-many-games': 'Una colección puede tener {max} partidas como máximo.',
  'problem.collection-full':
    'Una colección puede ocupar {max} MB como máximo. Crea otra para este archivo.',
  'problem.known-file': 'Este archivo ya está en la colección.',
  'problem.changed-meanwhile':
    'Otra ventana ha cambiado la colección mientras tanto. Añade el archivo otra vez.',
  'problem.no-room': 'No queda espacio en este dispositivo.',
} satisfies Translation<typeof english>;
