### What `voicebattle language` prints. Each fault follows the name of a file and a line's number.

no_such_language = { $name } is not a language, or a folder with a language.toml. Give such a folder, or { $codes }.
language_checked = { $count ->
    [0] { $folder } has no faults.
    [one] { $folder } has { $count } fault.
   *[other] { $folder } has { $count } faults.
}

## Files

fault_missing_file = This is missing. Copy it from the English folder, and translate it.
fault_not_a_file = This must be an ordinary file, of up to { $megabytes } megabytes.
fault_unreadable = I cannot read this file: { $why }.
fault_not_unicode = This is not UTF-8. Save the file as UTF-8.
fault_will_not_load = The game cannot load this language, so its quoted commands are unchecked. Mend any other faults first. The cause is { $why }.
fault_not_fitted = There is no fit, so only the exact commands work. Run python -m training.meanings with this language's folder.
fault_out_of_date = The examples have changed since they were fitted. Run python -m training.meanings with this language's folder.

## Messages

fault_bad_fluent = This is not valid Fluent: { $why }. Check the braces, and indent with spaces.
fault_missing_message = The message { $name } is missing. The English file has it at line { $at }.
fault_unknown_message = The game has no message called { $name }. Keep the English names.
fault_twice = { $name } is also at { $earlier }. Remove one.
fault_empty = { $name } is empty.
fault_untranslated = { $name } is still in English.
fault_unknown_reference = There is no message called { $name } in this file. A variable needs a dollar sign.
fault_uses_itself = { $name } uses itself.
fault_unknown_function = There is no function called { $name }.
fault_unknown_variable = The game gives no ${ $name } to { $message }.
fault_variable_left_out = This leaves out ${ $name }, which the English message tells the player.
fault_unknown_choice = [{ $name }] is never chosen. Keep the English keys: { $known }.
fault_missing_fact = { $name } has no .{ $fact }, which other names of its kind have.
fault_no_straight_quotes = { $name } must give its commands in straight double quotes, by which the game finds them.
fault_lone_percent = Write a percent sign twice in this file.
fault_cannot_be_said = The game would not understand this quoted command: { $words }. Reword it, or add it to understanding/commands.toml.

## Tables

fault_bad_toml = This is not valid TOML: { $why }.
fault_missing_key = { $name } is missing.
fault_unknown_key = The game has no use for { $name }. Keep the English keys.
fault_wrong_kind = { $name } must be { $kind ->
    [text] text in quotes
    [switch] true or false
    [number] a number
    [list] a list in square brackets
   *[table] a table
}.
fault_wrong_items = The items of { $name } must be of the same kind as in English.
fault_wrong_placeholder = { $name } must be here only if the English text has it.
fault_unknown_locale = There is no locale called { $name }. Give one such as es or pt-BR.

## Rules and templates

fault_bad_rule = This rule needs one => between its two sides: { $why }
fault_bad_expression = This is not a valid regular expression, or replacement: { $why }.
fault_unknown_fragment = Nothing is called %{ $why }%.
fault_endless_fragment = This uses a fragment that uses itself: { $why }
fault_unknown_slot = There is no slot { $why }. Keep the English names.
fault_capital_letter = Write commands in lower case: { $why }
fault_bad_template = This { $why } has no opening bracket to match it.
fault_open_template = A closing { $why } is missing.
fault_huge_template = This line has more than { $why } wordings. Split it, or make fewer words optional.

## Other files

fault_bad_definition = Write this line as !define, a name, and text in straight double quotes.
fault_bad_sentence = Write this line as a meaning, one tab, and a sentence.
fault_unknown_meaning = There is no meaning called { $name }.
