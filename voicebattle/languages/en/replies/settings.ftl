settings_stored = Your settings are stored now.
no_other_voice = There is no other voice to choose.
not_remembered = I could not store that setting: { $why }. It is in use, and I will keep trying.
