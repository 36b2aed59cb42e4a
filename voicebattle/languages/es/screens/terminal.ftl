### The terminal's view of the grids. Its lines are not wrapped, so keep them short.

view_title = voicebattle
view_flash = * TOCADO *

## The grids

view_target = { $first_column ->
    [1] Objetivo: { $side }
   *[other] Objetivo: { $side }, desde { $first_column }
}
view_ocean = { $first_column ->
    [1] Barcos: { $side }
   *[other] Barcos: { $side }, desde { $first_column }
}
view_cropped = Los tableros no caben. Para verlos enteros, amplía la ventana a { $width } por { $height }.
view_ship_symbol = B

## The legend. Each word follows its symbol.

view_legend_miss = agua
view_legend_hit = tocado
view_legend_sunk = hundido
view_legend_ship = barco
view_legend_island = isla
view_legend_untold = oculto
view_legend_contact = contacto
view_legend_clear = nada
view_legend_aim = mira

## Captions of sounds

caption_missile = [misil]
caption_incoming = [misil enemigo]
caption_splash = [chapoteo]
caption_explosion = [explosión]
caption_sinking = [hundimiento]
caption_sonar = [sonar]
caption_whoops = [sirena]
caption_heartbeat = [latidos]
caption_racing_heart = [latidos rápidos]
caption_drums = [tambores]
caption_taps = [toque de silencio]
caption_anchors_aweigh = [marcha naval]

## The last two lines

view_microphone = Micrófono { $meter }
view_microphone_off = Micrófono apagado
view_heard = { $decision ->
    [ignore] Oí: { $words } (ignorado)
    [ask] Oí: { $words } (con dudas)
   *[act] Oí: { $words }
}
view_typing = Escribe: { $words }
