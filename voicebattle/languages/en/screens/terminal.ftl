### The terminal's view of the grids. Its lines are not wrapped, so keep them short.

view_title = voicebattle
# Shown beside the title for a moment, if the setting `flash` is on.
view_flash = * HIT *

## The grids. $first_column is above 1 when the window is too narrow to show them whole.

view_target = { $first_column ->
    [1] Target: { $side }
   *[other] Target: { $side }, from { $first_column }
}
view_ocean = { $first_column ->
    [1] Ocean: { $side }
   *[other] Ocean: { $side }, from { $first_column }
}
view_cropped = The grids are cropped. To see them whole, make the window { $width } by { $height }.
# One character, for a square of the player's own ship. It must not be o or X, which are taken.
view_ship_symbol = S

## The legend. Each word follows its symbol.

view_legend_miss = miss
view_legend_hit = hit
view_legend_sunk = sunk
view_legend_ship = ship
view_legend_island = island
view_legend_untold = not told
view_legend_contact = contact
view_legend_clear = clear
view_legend_aim = aim

## Captions of sounds

caption_missile = [missile]
caption_incoming = [incoming]
caption_splash = [splash]
caption_explosion = [explosion]
caption_sinking = [sinking]
caption_sonar = [sonar]
caption_whoops = [whoops]
caption_heartbeat = [heartbeat]
caption_racing_heart = [racing heart]
caption_drums = [drums]
# Two tunes: the bugle call, and the march.
caption_taps = [taps]
caption_anchors_aweigh = [anchors aweigh]

## The last two lines

# $meter is a bar that shows how loud it is.
view_microphone = Microphone { $meter }
view_microphone_off = Microphone off
# $decision is what the game did about the words.
view_heard = { $decision ->
    [ignore] Heard: { $words } (ignored)
    [ask] Heard: { $words } (not sure)
   *[act] Heard: { $words }
}
view_typing = Type: { $words }
