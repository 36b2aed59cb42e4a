### Mistakes in the settings file, or in a flag. The names of settings and their values are not translated.

## A value that will not do

setting_needs_switch = { $is_flag ->
    [yes] { $name } debe ser true o false.
   *[no] El ajuste { $name } vale { $given }, pero debe ser true o false.
}
setting_needs_number = { $is_flag ->
    [yes] { $name } debe ser un número de { $low } a { $high }.
   *[no] El ajuste { $name } vale { $given }, pero debe ser un número de { $low } a { $high }.
}
setting_needs_seconds = { $is_flag ->
    [yes] { $name } debe ser un número de segundos de { $low } a { $high }, o never.
   *[no] El ajuste { $name } vale { $given }, pero debe ser un número de segundos de { $low } a { $high }, o never.
}
setting_needs_choice = { $is_flag ->
    [yes] { $name } debe ser uno de estos: { $choices }.
   *[no] El ajuste { $name } vale { $given }, pero debe ser uno de estos: { $choices }.
}
setting_needs_text = { $is_flag ->
    [yes] { $name } debe ser un texto entre comillas, de hasta { $longest } caracteres.
   *[no] El ajuste { $name } vale { $given }, pero debe ser un texto entre comillas, de hasta { $longest } caracteres.
}
setting_needs_words = { $is_flag ->
    [yes] { $name } debe tener de una a tres palabras corrientes.
   *[no] El ajuste { $name } vale { $given }, pero debe tener de una a tres palabras corrientes.
}
setting_needs_names = { $is_flag ->
    [yes] { $name } admite hasta { $most } nombres, de hasta { $longest } caracteres cada uno.
   *[no] El ajuste { $name } vale { $given }, pero admite hasta { $most } nombres, de hasta { $longest } caracteres cada uno.
}
setting_needs_key = El ajuste { $name } vale { $given }, pero debe ser { $wanted }.

## The file

settings_file_unknown_name = No hay ningún ajuste llamado { $name }.
settings_file_nearest_name = ¿Quisiste decir { $name }?
settings_file_bad_line = No entiendo la línea { $number } de los ajustes: { $text }.
settings_file_more_mistakes = Y { $count } más.
settings_file_rest_in_use = El resto está en uso. El archivo de ajustes es { $path }.
settings_file_muddled = { $path } está demasiado enredado para editarlo
settings_file_heading = Ajustes de voicebattle, uno por línea. Para usar una línea, quita el # que lleva delante.
