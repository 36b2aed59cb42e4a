### Choosing and fetching the natural voice.

voice_offer = Para oír una voz más humana, di "voz natural" cuando quieras.
voice_question = La voz natural es una descarga de { $megabytes } megas, con licencia Apache 2.0. ¿La descargo? Di sí o no.
voice_declined = Sigo con esta voz.
voice_fetching = Descargando la voz natural. Mientras, puedes jugar.
voice_fetching_alone = Descargando la voz natural, { $megabytes } megas.
voice_still_fetching = Sigo descargando la voz natural.
voice_on = Esta es la voz natural. Para volver, di "voz del sistema".
voice_ready = La voz natural está lista. Para usarla, di "voz natural" en el juego.

## When it cannot be had

voice_unfetched = No pude descargar la voz natural: { $why }. Para reintentarlo, di "voz natural".
voice_no_download = No tengo la voz natural, y las descargas están desactivadas. Para descargarla, ejecuta: voicebattle model voice --language es.
voice_cannot_run = La voz natural no funciona en este equipo, porque le falta ONNX Runtime.
voice_not_offered = No hay voz natural en este idioma.
voice_missing = La voz natural falta o está dañada, así que uso la del sistema. Para descargarla, di "voz natural".
voice_too_slow = Este equipo es demasiado lento para la voz natural, así que uso la del sistema.
voice_failed = La voz natural falló: { $why }. Uso la del sistema. Para reintentarlo, di "voz natural".
voice_under_reader = Tu lector de pantalla habla por mí. Para usar una voz mía, di primero "desactivar lector de pantalla".
