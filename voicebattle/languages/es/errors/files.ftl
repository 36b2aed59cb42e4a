### Trouble with any path or text file.

## Paths

path_has_unknown_user = La ruta { $path } empieza con el nombre de un usuario, { $user }, que no existe. Para tu propia carpeta, pon una barra después de la virgulilla.
path_unusable = No puedo usar la ruta { $path }: { $why }. Revísala.

## Files

file_unreadable = No puedo leer { $path }: { $why }. Revisa su nombre.
file_makes_no_sense = No entiendo el contenido de { $path }. Escríbelo de nuevo.
file_too_large = { $path } supera el límite de { $kilobytes } kilobytes.
file_too_long = { $path } supera el límite de { $most } líneas. Acórtalo.
file_not_plain_text = { $path } no es texto sin formato. Guárdalo como texto o, si es una hoja de cálculo, como CSV.
file_not_unicode = { $path } no está en UTF-8, así que lo leí como texto de Europa occidental, Windows-1252, y sale { $text }. Para que ninguna letra falle, guarda el archivo en UTF-8.
file_has_broken_text = { $path } tiene un carácter dañado, en { $text }. Escribe esa línea de nuevo y guarda el archivo en UTF-8.

## Why a file is not valid TOML

toml_too_many_dots = una línea tiene más de { $most } puntos
toml_too_deep = tiene demasiados niveles anidados
