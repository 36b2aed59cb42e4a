### Mistakes in the settings file, or in a flag that stands for a setting.
###
### The names of settings and their values, such as true, false and never, are part of the file's
### format. They are the same in every language.

## A value that will not do
##
## $name is the setting or the flag, and $given is the value that the player gave it.

setting_needs_switch = { $is_flag ->
    [yes] { $name } must be true or false.
   *[no] The setting { $name } is { $given }, but must be true or false.
}
setting_needs_number = { $is_flag ->
    [yes] { $name } must be a number from { $low } to { $high }.
   *[no] The setting { $name } is { $given }, but must be a number from { $low } to { $high }.
}
setting_needs_seconds = { $is_flag ->
    [yes] { $name } must be a number of seconds from { $low } to { $high }, or never.
   *[no] The setting { $name } is { $given }, but must be a number of seconds from { $low } to { $high }, or never.
}
setting_needs_choice = { $is_flag ->
    [yes] { $name } must be one of { $choices }.
   *[no] The setting { $name } is { $given }, but must be one of { $choices }.
}
setting_needs_text = { $is_flag ->
    [yes] { $name } must be text in quotes, of up to { $longest } characters.
   *[no] The setting { $name } is { $given }, but must be text in quotes, of up to { $longest } characters.
}
setting_needs_words = { $is_flag ->
    [yes] { $name } must be one to three plain English words.
   *[no] The setting { $name } is { $given }, but must be one to three plain English words.
}
setting_needs_names = { $is_flag ->
    [yes] { $name } must be up to { $most } names, of up to { $longest } characters each.
   *[no] The setting { $name } is { $given }, but must be up to { $most } names, of up to { $longest } characters each.
}
# $wanted describes the keys that would do, as in "one key, such as F, Shift F, Space or F2".
setting_needs_key = The setting { $name } is { $given }, but must be { $wanted }.

## The file

settings_file_unknown_name = There is no setting called { $name }.
settings_file_nearest_name = Did you mean { $name }?
settings_file_bad_line = I cannot read line { $number } of the settings: { $text }.
# It follows the first few mistakes, when there are too many to read out.
settings_file_more_mistakes = And { $count } more.
settings_file_rest_in_use = The rest is in use. The settings file is { $path }.
# A cause, for the sentence that says that a setting could not be stored.
settings_file_muddled = { $path } is too muddled to edit
# The comment at the top of a new settings file.
settings_file_heading = voicebattle settings, one to a line. Remove the # before a line to use it.
