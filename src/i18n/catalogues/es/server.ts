import type { Translation } from '../../translate';
import type english from '../en/server';

export default {
  'server.bad-request': 'El servidor no lo ha entendido. Recarga la página.',
  'server.weak-password':
    'Esa contraseña es demasiado fácil de adivinar. Usa {shortestPassword} caracteres o más, por ejemplo tres palabras sin relación.',
  'server.signed-out':
    'Inicia sesión otra vez para ver tus clases. Los cambios que hagas hasta entonces esperan en este navegador.',
  'server.wrong-password': 'El nombre o la contraseña no son correctos.',
  'server.unknown-card':
    'Esa tarjeta no funciona aquí. Si has escrito el código, mira bien cada letra. O pregunta a tu profe.',
  'server.replaced-card': 'Esa tarjeta es antigua. Pide la nueva a tu profe.',
  'server.bad-invitation':
    'Este enlace ya se ha usado, o ha caducado. Pide otro a un colega o al técnico del colegio.',
  'server.foreign-page':
    'El servidor no reconoce esta dirección como suya. Su técnico debe iniciarlo con --public-url.',
  'server.insecure':
    'Otras personas de la red podrían leer una contraseña escrita en esta dirección. Abre Dama por HTTPS, o en el propio ordenador del servidor.',
  'server.forbidden': 'En el servidor, esto no consta como tuyo.',
  'server.name-taken': 'Otro profe tiene ese nombre. Añade tu apellido o una inicial.',
  'server.other-version':
    'El servidor tiene una versión de Dama distinta de la de esta página. Recárgala.',
  'server.erased-pupil': 'Esa tarjeta ya no se usa. Pregunta a tu profe.',
  'server.large-request':
    'Es más de lo que el servidor acepta de una vez: 1 MB de un profe y 64 kB de un alumno.',
  'server.guessing':
    'Se han probado demasiadas contraseñas incorrectas con este nombre. Espera un minuto.',
  'server.unreachable':
    'El servidor del colegio no responde. Comprueba la red e inténtalo otra vez.',
  'server.disk-full':
    'El disco del servidor está lleno. Los cambios esperan en este navegador. Avisa al técnico del colegio.',

  'account.forTeachers': 'Para profes',
  'account.signIn': 'Iniciar sesión',
  'account.signOut': 'Cerrar sesión',
  'account.signOutAnyway': 'Cerrar sesión igualmente',
  'account.unsent':
    'El servidor aún no tiene todos tus cambios. Se quedan en este navegador, y se envían cuando vuelvas a iniciar sesión aquí.',
  'account.as': 'Sesión iniciada como {name}',
  'account.shared':
    'Cierra la sesión si otras personas usan el ordenador. Así tus clases se quitan de él.',
  'account.password': 'Contraseña',
  'account.passwordRule': 'Al menos {shortestPassword} caracteres.',
  'account.show': 'Mostrar',
  'account.hide': 'Ocultar',
  'account.change': 'Cambiar contraseña',
  'account.old': 'Contraseña actual',
  'account.new': 'Contraseña nueva',
  'account.changed':
    'Se ha cambiado la contraseña. En tus otros ordenadores tendrás que iniciar sesión otra vez.',
  'account.lost':
    '¿Es tu primera vez? Pide una invitación a un colega. ¿Has perdido la contraseña? El técnico del colegio puede darte un enlace.',
  'account.welcome':
    'Elige un nombre y una contraseña. Con ellos tendrás tus clases en cualquier ordenador.',
  'account.reset': 'Elige una contraseña nueva.',
  'account.invite': 'Invitar a un profe',
  'account.invited':
    'Envía este enlace a un solo colega. Sirve una vez, en un plazo de {invitationDays} días.',
  'account.invitedHere':
    'Este servidor no tiene dirección HTTPS, así que debe abrirlo en este ordenador.',
  'account.noServer':
    'Ningún servidor responde en esta dirección, así que las clases y las series se quedan en este navegador. Con un servidor propio del colegio:',
  'account.noTeacher':
    'Este servidor aún no tiene ningún profe, así que las clases y las series se quedan en este navegador. Cuando inicies sesión:',
  'account.gain.work': 'Cada intento te llega solo, y nadie tiene que entregar.',
  'account.gain.cards':
    'La tarjeta de un alumno lleva sus estrellas y sus deberes a cualquier dispositivo.',
  'account.gain.computers':
    'Tus clases están en cualquier ordenador, y puedes compartirlas con un colega.',
  'account.gain.backups': 'El servidor hace una copia de seguridad cada día.',
  'account.serverHow':
    'Un técnico lo inicia con el comando «dama serve». Ningún niño necesita una cuenta.',
  'account.firstHow': 'El primer profe abre el enlace que «dama serve» mostró al iniciarse.',

  'sync.safe': 'El servidor tiene todos tus cambios.',
  'sync.sending': 'Enviando al servidor…',
  'sync.loading': 'Recibiendo del servidor…',
  'sync.waiting': 'Tus últimos cambios esperan en este navegador hasta que el servidor los acepte.',
  'sync.cut': 'Sin conexión con el servidor. El trabajo nuevo aparecerá aquí cuando la haya.',
  'sync.foreign':
    '«{name}» es de otro profe en este servidor, así que se queda en este navegador. Pídele que comparta la clase contigo.',
  'sync.damaged': 'El servidor no ha podido leer «{name}», así que se queda en este navegador.',
  'sync.too-large':
    '«{name}» ocupa más de 1 MB, así que se queda en este navegador. Divide su contenido en series más pequeñas.',
  'sync.too-many':
    'El servidor guarda {classes} clases por profe y {pupils} alumnos por clase, así que «{name}» se queda en este navegador.',
  'sync.something': 'un resultado',
  'sync.inBrowser': 'Las clases se guardan solo en este navegador.',
  'sync.whatServer': 'Qué aportaría un servidor',

  'move.classes': 'Este navegador tiene clases de antes de que iniciaras sesión: {names}.',
  'move.sets': 'Este navegador tiene series o resultados de antes de que iniciaras sesión.',
  'move.now': 'Pasar al servidor',
  'move.done':
    'Ya están en el servidor, con todos sus resultados. Imprime tarjetas nuevas: las anteriores no tienen código.',
  'move.partly': 'El servidor aún no lo tiene todo. El resto sigue en este navegador.',

  'colleagues.title': 'Colegas',
  'colleagues.of': 'Compartir «{name}» con colegas',
  'colleagues.about':
    'Marca a quienes dan esta clase contigo. Pueden verlo y cambiarlo todo, e imprimir sus tarjetas. Desmárcalos para dejar de compartirla.',
  'colleagues.none': 'Por ahora no hay más profes en este servidor.',
  'colleagues.sharedBy': '{name} comparte esta clase contigo.',
  'colleagues.leave': 'Dejar la clase',
  'colleagues.send': 'Enviar copia a un colega',
  'colleagues.sent': '{name} ya tiene una copia.',

  'cards.of': 'Tarjetas: {name}',
  'cards.which': 'Tarjetas para imprimir',
  'cards.all': 'Toda la clase',
  'cards.print': 'Imprimir',
  'cards.about':
    'Una tarjeta abre las estrellas y los deberes de su alumno en cualquier dispositivo, y te envía cada intento. Quien la tenga puede trabajar como ese alumno.',
  'cards.aboutAlone':
    'Una tarjeta dice a la tableta quién trabaja, y muestra el dibujo que hay que tocar en el enlace de una clase. Las estrellas se quedan en cada dispositivo, y el trabajo te llega cuando se entrega.',
  'cards.local':
    'Estas tarjetas llevan una dirección que solo puede abrir este ordenador. Para las tabletas, inicia Dama con --host o --public-url.',
  'cards.nobody': 'Esta clase aún no tiene alumnos.',
  'cards.typeAt': 'Escanea, o escríbelo en {address}',
  'cards.replace': 'Sustituir',
  'cards.replaceOf': 'Sustituir la tarjeta de {name}',
  'cards.replaceAbout':
    'La tarjeta antigua deja de funcionar al momento. La nueva conserva todo el trabajo.',
  'cards.replaced': '{name} tiene una tarjeta nueva. Imprímela.',
  'cards.unshown':
    'Este servidor no puede volver a mostrar la tarjeta de {name}. Sustitúyela para imprimir una nueva.',
  'give.byCard':
    'El enlace no lleva nombres. Los alumnos enseñan su tarjeta, y encuentran allí lo que les has mandado.',
  'give.byPicture':
    'El enlace no lleva nombres. Los alumnos tocan el dibujo que hay en su tarjeta.',

  'card.how': 'Abre la aplicación de la cámara y apunta a tu tarjeta. O escribe su código.',
  'card.code': 'Código de la tarjeta',
  'card.mistyped':
    'El código tiene {max} letras y cifras, y nunca O, I, 0 ni 1. Mira tu tarjeta otra vez.',
  'card.open': 'Empezar',
  'card.opening': 'Un momento…',
  'card.scan': 'Abre la aplicación de la cámara y apunta a tu tarjeta.',
  'card.have': 'Tengo tarjeta',
  'card.none': 'No tengo tarjeta',
  'card.done': 'He terminado',
  'card.still': '¿Sigues siendo tú, {name}?',
  'card.itsMe': 'Sí, soy yo',
  'card.notMe': 'No, otra persona',
  'card.arrived': 'Tu profe ya tiene tu trabajo.',
  'card.on-its-way': 'Tu trabajo va de camino.',
  'card.waiting': 'Tu trabajo se guarda aquí, y se enviará más tarde.',
  'card.homework': 'De tu profe',
  'card.earlier': 'Trabajos de antes',

  'data.download': 'Descargar todos sus datos',
  'data.number': 'Número del dibujo',
  'data.place': 'Última lección trabajada',
  'data.signature': 'Nombre escrito en un diploma',
  'data.given': 'Serie creada para este alumno',
  'data.time': 'Fecha y hora',
  'data.work': 'Trabajo',
  'data.position': 'Número',
  'data.fen': 'Posición',
  'data.moves': 'Jugadas',
  'data.outcome': 'Resultado',
  'data.device': 'Dispositivo',
  'data.white': 'Jugó con blancas',
  'data.black': 'Jugó con negras',
  'server.other-class': 'Solo dos de la misma clase pueden trabajar en pareja.',
  'colleagues.ended':
    '«{name}» ya no se comparte contigo. Ha salido de este navegador, con los cambios que no se habían enviado.',
  'cards.replaceAll': 'Sustituir todas las tarjetas',
  'cards.allReplaced': 'Todos tienen una tarjeta nueva. Imprímelas.',
  'card.stillBoth': '{name}, ¿seguís aquí los dos?',
  'card.itsUs': 'Sí, somos nosotros',
  'data.days': 'Días con los cinco hechos',
  'data.missed': 'Fallado una vez, y se repite más tarde',
} satisfies Translation<typeof english>;
