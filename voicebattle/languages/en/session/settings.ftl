### How each setting is read out, by its name in the settings file. $value is its value.

on_or_off = { $value ->
    [yes] on
   *[no] off
}

setting_rate = Speed { $value } words a minute.
setting_voice = Voice { $value }.
usual_voice = This is the usual voice.
setting_speech_volume = Speech volume { $value }.
setting_effects_volume = Effects volume { $value }.
setting_verbosity = { $value ->
    [terse] Verbosity terse.
    [full] Verbosity full.
    [original] Original style. To go back, say "normal style".
   *[normal] Verbosity normal.
}
setting_nato = NATO letters { on_or_off }.
setting_tunes = Tunes { on_or_off }.
setting_mono = Mono { on_or_off }.
setting_pegs = Pegs { on_or_off }.
setting_wake = Wake word { on_or_off }.
setting_silent_placement = Silent placement { on_or_off }.
setting_view = View { on_or_off }.
setting_flash = Flash { on_or_off }.
setting_banter = Banter { on_or_off }.
setting_natural_voice = Natural voice { on_or_off }.
setting_quick_fire = { $value ->
    [yes] Quick fire on. A square alone now shoots.
   *[no] Quick fire off.
}
setting_shut_off = { $value ->
    [0] No shut off.
    [one] Shut off after { $value } minute.
   *[other] Shut off after { $value } minutes.
}
setting_confirm = { $value ->
    [always] Confirm always.
    [never] Confirm never.
   *[doubt] Confirm when in doubt.
}
setting_screen_reader = { $value ->
    [lines] Screen reader on.
    [direct] Screen reader direct.
   *[off] Screen reader off.
}
# $talk, $help and $leave are names of keys.
setting_push_to_talk = { $value ->
    [yes] Push to talk on. Press { $talk }, then speak. To leave, say "start listening".
   *[no] Push to talk off.
}
setting_keypad = { $value ->
    [yes] Keypad on. Press { $help } for its keys, or { $leave } to type again.
   *[no] Keypad off.
}
setting_aim_lasts = { $value ->
    [0] An aim never lapses.
   *[other] An aim lasts { $value } seconds.
}
setting_doubt_lasts = { $value ->
    [0] A question never lapses.
   *[other] A question lasts { $value } seconds.
}

## When a change cannot be made or stored

setting_runs_from = That goes from { $least } to { $most }.
no_other_voice = There is no other voice to choose.
not_remembered = I could not store that setting: { $why }. It is in use, and I will keep trying.
settings_stored = Your settings are stored now.
