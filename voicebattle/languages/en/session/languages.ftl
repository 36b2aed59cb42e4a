### Changing language.

# $own is what the language calls itself.
language_name = { $code ->
    [en] English
    [es] Spanish
   *[other] { $own }
}
language_offer = For { $language }, say "{ $own }".
help_side_language = One side can have its own language, as in "player 2 speaks { $language }".
language_chosen = I am speaking English.
language_way_back = To go back, say "{ $name }".
side_speaks = { $side } speaks { $language }.
one_language_for_all = For one language at the whole table, say "{ $name }".
phone_language_chosen = This phone is in English.
setting_needs_choices = The setting { $name } must be a list of up to { $most } items, each empty or one of: { $choices }.
