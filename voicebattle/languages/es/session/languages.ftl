### Changing language.

# $own is what the language calls itself.
language_name = { $code ->
    [en] inglés
    [es] español
   *[other] { $own }
}
language_offer = Para jugar en { $language }, di "{ $own }".
help_side_language = Cada bando puede tener su idioma, como en "el jugador 2 habla { $language }".
language_chosen = Ahora hablo español.
language_way_back = Para volver, di "{ $name }".
side_speaks = { CAPITAL($side_the) } habla { $language }.
one_language_for_all = Para usar un solo idioma en toda la mesa, di "{ $name }".
phone_language_chosen = Este teléfono está en español.
setting_needs_choices = El ajuste { $name } debe ser una lista de hasta { $most } elementos, cada uno vacío o uno de estos: { $choices }.
