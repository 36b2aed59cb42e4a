shifted = Shift { $key }
key_wanted = one key, such as F, Shift F, Space or F2
talk_key_wanted = a key that begins no command, such as Tab, Space or F2
key_clash = The settings key_{ $action } and key_{ $other } are both { $key }, so key_{ $action } stays as it was. Give key_{ $other } another key.
