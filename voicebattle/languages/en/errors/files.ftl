### Trouble with any path or text file.
###
### $why is the cause as the system gives it, such as "Permission denied".

## Paths

# The path begins with a tilde and then $user, as in ~Documents/patterns.csv.
path_has_unknown_user = The path { $path } begins with the name of a user, { $user }, and there is no such user. For your own folder, put a slash after the tilde.
path_unusable = I cannot use the path { $path }: { $why }. Check it.

## Files

file_unreadable = I cannot read { $path }: { $why }. Check its name.
file_makes_no_sense = I can make no sense of { $path }. Write it again.
file_too_large = { $path } is larger than the limit of { $kilobytes } kilobytes.
file_too_long = { $path } is longer than the limit of { $most } lines. Shorten it.
file_not_plain_text = { $path } is not plain text. Save it as text, or from a spreadsheet as CSV.
# $text is a key and its value, as they were read.
file_not_unicode = { $path } is not UTF-8, so I read it as Western European text, Windows-1252, which gives { $text }. To be sure of every letter, save the file as UTF-8.
file_has_broken_text = { $path } has a broken character, in { $text }. Type that line again, and save the file as UTF-8.

## Causes, each given as $why to the sentence that says that a file is not valid TOML

toml_too_many_dots = a line has more than { $most } dots
toml_too_deep = it is nested too deeply
