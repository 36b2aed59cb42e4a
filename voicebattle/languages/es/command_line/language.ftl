### What `voicebattle language` prints.

no_such_language = { $name } no es un idioma ni una carpeta con un language.toml. Indica una carpeta así, o bien { $codes }.
language_checked = { $count ->
    [0] { $folder } no tiene fallos.
    [one] { $folder } tiene un fallo.
   *[other] { $folder } tiene { $count } fallos.
}

## Files

fault_missing_file = Falta esto. Cópialo de la carpeta del inglés y tradúcelo.
fault_not_a_file = Debe ser un archivo normal, de hasta { $megabytes } megas.
fault_unreadable = No puedo leer este archivo: { $why }.
fault_not_unicode = Esto no está en UTF-8. Guarda el archivo en UTF-8.
fault_will_not_load = El juego no puede cargar este idioma, así que no revisé las órdenes que cita. Corrige antes los demás fallos. La causa es { $why }.
fault_not_fitted = Falta entrenar los ejemplos, así que solo funcionan las órdenes exactas. Ejecuta python -m training.meanings con la carpeta de este idioma.
fault_out_of_date = Los ejemplos cambiaron después de entrenarlos. Ejecuta python -m training.meanings con la carpeta de este idioma.

## Messages

fault_bad_fluent = Esto no es Fluent válido: { $why }. Revisa las llaves, y sangra con espacios.
fault_missing_message = Falta el mensaje { $name }. En el archivo inglés está en la línea { $at }.
fault_unknown_message = El juego no tiene ningún mensaje llamado { $name }. Conserva los nombres en inglés.
fault_twice = { $name } también está en { $earlier }. Quita uno.
fault_empty = { $name } está vacío.
fault_untranslated = { $name } sigue en inglés.
fault_unknown_reference = En este archivo no hay ningún mensaje llamado { $name }. Las variables llevan signo de dólar.
fault_uses_itself = { $name } se usa a sí mismo.
fault_unknown_function = No hay ninguna función llamada { $name }.
fault_unknown_variable = El juego no le pasa ${ $name } a { $message }.
fault_variable_left_out = Aquí falta ${ $name }, que el mensaje inglés sí dice.
fault_unknown_choice = [{ $name }] no se elige nunca. Conserva las claves en inglés: { $known }.
fault_missing_fact = A { $name } le falta .{ $fact }, que sí tienen otros nombres de su clase.
fault_no_straight_quotes = { $name } debe citar sus órdenes entre comillas dobles rectas, porque así las encuentra el juego.
fault_lone_percent = En este archivo, el signo de porcentaje se escribe dos veces.
fault_cannot_be_said = El juego no entendería esta orden citada: { $words }. Cámbiala, o añádela a understanding/commands.toml.

## Tables

fault_bad_toml = Esto no es TOML válido: { $why }.
fault_missing_key = Falta { $name }.
fault_unknown_key = El juego no usa { $name }. Conserva las claves en inglés.
fault_wrong_kind = { $name } debe ser { $kind ->
    [text] un texto entre comillas
    [switch] true o false
    [number] un número
    [list] una lista entre corchetes
   *[table] una tabla
}.
fault_wrong_items = Los elementos de { $name } deben ser del mismo tipo que en inglés.
fault_wrong_placeholder = { $name } debe estar aquí solo si está en el texto inglés.
fault_unknown_locale = No hay ninguna configuración regional llamada { $name }. Indica una como es o pt-BR.

## Rules and templates

fault_bad_rule = Esta regla necesita un solo => entre sus dos lados: { $why }
fault_bad_expression = La expresión regular, o su sustitución, no es válida: { $why }.
fault_unknown_fragment = No hay nada llamado %{ $why }%.
fault_endless_fragment = Esto usa un fragmento que se usa a sí mismo: { $why }
fault_unknown_slot = No existe el hueco { $why }. Conserva los nombres en inglés.
fault_capital_letter = Escribe las órdenes en minúsculas: { $why }
fault_bad_template = A este { $why } le falta su paréntesis o corchete de apertura.
fault_open_template = Falta un { $why } de cierre.
fault_huge_template = Esta línea da más de { $why } frases. Divídela, o deja menos palabras opcionales.

## Other files

fault_bad_definition = Esta línea debe tener !define, un nombre y un texto entre comillas dobles rectas.
fault_bad_sentence = Esta línea debe tener un significado, un tabulador y una frase.
fault_unknown_meaning = No hay ningún significado llamado { $name }.
