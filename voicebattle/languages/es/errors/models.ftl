### Fetching, unpacking and loading speech models.

## Names

engine_name = { $kind ->
    [whisper] Whisper
    [vosk] Vosk
   *[other] { CAPITAL($kind) }
}
model_title_whisper = Whisper base
model_title_vosk = Vosk pequeño en español
model_title_voice = Kokoro, con licencia Apache 2.0

## Choosing a model

model_missing = No tengo el modelo de reconocimiento { $engine }, y las descargas están desactivadas. Para descargarlo, ejecuta: voicebattle model { $kind } --language es.
model_not_offered = No puedo descargar un modelo de { $engine } en español. Descarga uno pequeño de la web de sus autores, y añade su ruta a la orden: voicebattle model --language es.
model_sought = Este modelo de { $engine } no oye español, así que voy a buscar uno que sí.
model_unfit = Ningún modelo guardado oye español. Puedes jugar escribiendo. Para guardar otro, añade su ruta a la orden: voicebattle model --language es.
trying_other_model = Pruebo con { $engine }.
whisper_is_slow = Whisper va lento en este equipo. Para tener respuestas más rápidas, descarga un modelo pequeño de Vosk en español, y añade su ruta a la orden: voicebattle model --language es.
whisper_is_too_slow = Whisper va demasiado lento en este equipo, así que usaré Vosk.
whisper_after_all = Hasta entonces usaré Whisper. Por favor, espera cada respuesta.

## Fetching a model

model_fetching = { $megabytes ->
    [one] Descargando el modelo { $title }, un mega. Solo hace falta una vez.
   *[other] Descargando el modelo { $title }, { $megabytes } megas. Solo hace falta una vez.
}
download_progress = { $percent } por ciento.
download_resuming = Continúo desde el { $percent } por ciento.
download_waiting = { $seconds ->
    [one] El servidor está ocupado. Lo intentaré de nuevo en un segundo.
   *[other] El servidor está ocupado. Lo intentaré de nuevo en { $seconds } segundos.
}
model_unfetched = No pude descargar { $title }: { $why }. Para reintentarlo, ejecuta: voicebattle model { $kind } --language es.
model_unstored = No puedo guardar un modelo en { $folder }: { $why }. Libera espacio ahí, o indica otra carpeta en VOICEBATTLE_MODELS.

## Why a download failed

download_no_connection = no hay conexión con { $host }
download_stopped = se detuvo la descarga
download_refused = el servidor respondió con el error { $status }
download_busy = el servidor sigue ocupado, con el error { $status }
download_put_off = { $minutes ->
    [one] el servidor está ocupado y pide que esperes un minuto
   *[other] el servidor está ocupado y pide que esperes { $minutes } minutos
}
download_untrusted = este equipo no confía en el certificado de { $host }. Revisa la fecha del equipo. Si tu red tiene un certificado propio, añádelo a los del sistema
download_no_bundle = la variable REQUESTS_CA_BUNDLE o CURL_CA_BUNDLE no señala certificados válidos ({ $why })
download_other_file = el servidor envió algo que no es el archivo. Si tu red tiene una página de acceso, entra primero en ella
download_cut_short = la descarga se cortó
download_bad_checksum = el archivo que llegó no supera la verificación

## A model that the player gave by its path

model_path_advice = Indica la carpeta o el archivo comprimido de un modelo de Vosk, o de uno de Whisper con model.safetensors.
model_path_missing = No hay ningún modelo en { $path }. { model_path_advice }
model_path_empty = { $path } no contiene ningún modelo de reconocimiento. { model_path_advice }
model_of_other_kind = { $path } no es un modelo de { $engine }. Quita --recognizer.
archive_too_large = Al descomprimirlo, { $path } supera el límite de { $gigabytes } gigabytes.
archive_escapes = { $path } contiene un archivo que apunta fuera de él. { model_path_advice }
archive_damaged = { $path } está dañado, o no es un archivo zip ni tar. { model_path_advice }
vosk_takes_no_grammar = El modelo de Vosk de { $folder } no admite una gramática. Usa uno de los modelos pequeños.
vosk_lacks_words = Al modelo de Vosk de { $folder } le faltan palabras que el juego necesita, como { $words }. Usa un modelo en español.

## A damaged model

model_damaged = El modelo de { $engine } de { $folder } está dañado: { $why }. Para descargar otro, ejecuta: voicebattle model { $kind } --language es.
stored_model_damaged = El modelo de { $engine } que tengo guardado está dañado.
whisper_unconverted = El modelo de Whisper de { $path } está dañado o incompleto: { $why }.

## How it is damaged

model_file_changed = { $file } falta o ha cambiado
conversion_stopped = se detuvo
weights_unlisted = { $file } no trae la lista de sus pesos
weights_lack_tensor = { $file } no tiene { $tensor } en coma flotante
weights_cut_short = { $file } está incompleto
weights_wrong_bands = solo se admiten modelos de Whisper con 80 bandas mel
