### Fetching, unpacking and loading speech models.
###
### $engine is a recogniser's name, and $kind is the word to type for it, such as "vosk".

## Names

engine_name = { $kind ->
    [whisper] Whisper
    [vosk] Vosk
   *[other] { CAPITAL($kind) }
}
model_title_whisper = Whisper base
model_title_vosk = Vosk small English
model_title_voice = Piper ljspeech

## Choosing a model

model_missing = There is no { $engine } speech model, and downloads are turned off. To fetch it, run: voicebattle model { $kind }.
model_not_offered = I cannot fetch a { $engine } model for English. Download a small one from its makers, and give its path to: voicebattle model.
model_sought = This { $engine } speech model cannot hear English, so I am getting one that can.
model_unfit = No stored speech model can hear English. You can play by typing. To store another, give its path to: voicebattle model.
trying_other_model = Trying { $engine } instead.
whisper_is_slow = Whisper is slow on this machine. For quicker replies, run: voicebattle model vosk.
whisper_is_too_slow = Whisper is too slow on this machine, so I will use Vosk.
whisper_after_all = Until then I will use Whisper. Please wait for each reply.

## Fetching a model

model_fetching = { $megabytes ->
    [one] Fetching the { $title } speech model, { $megabytes } megabyte. This happens only once.
   *[other] Fetching the { $title } speech model, { $megabytes } megabytes. This happens only once.
}
download_progress = { $percent } percent.
download_resuming = Carrying on from { $percent } percent.
download_waiting = { $seconds ->
    [one] The server is busy. I will try again in { $seconds } second.
   *[other] The server is busy. I will try again in { $seconds } seconds.
}
model_unfetched = I could not fetch { $title }: { $why }. To try again, run: voicebattle model { $kind }.
model_unstored = I cannot store a model in { $folder }: { $why }. Make room there, or set VOICEBATTLE_MODELS to another folder.

## Why a download failed. Each is the $why of another message.

download_no_connection = there is no working connection to { $host }
download_stopped = the download was stopped
download_refused = the server answered with error { $status }
download_busy = the server is still busy, with error { $status }
download_put_off = { $minutes ->
    [one] the server is busy, and asks you to wait { $minutes } minute
   *[other] the server is busy, and asks you to wait { $minutes } minutes
}
download_untrusted = this computer does not trust the certificate of { $host }. Check the computer's date. If your network has a certificate of its own, add that to the system's certificates
download_no_bundle = the variable REQUESTS_CA_BUNDLE or CURL_CA_BUNDLE names no usable certificates ({ $why })
download_other_file = the server sent something other than the file. If your network has a page for signing in, sign in first
download_cut_short = the download was cut short
download_bad_checksum = the file that arrived has the wrong checksum

## A model that the player gave by its path

model_path_advice = Give the folder or archive of a Vosk model, or of Whisper with model.safetensors.
model_path_missing = There is no model at { $path }. { model_path_advice }
model_path_empty = { $path } holds no speech model. { model_path_advice }
model_of_other_kind = { $path } is not a { $engine } model. Leave out --recognizer.
archive_too_large = { $path } unpacks to more than the limit of { $gigabytes } gigabytes.
archive_escapes = { $path } holds a file that points outside it. { model_path_advice }
archive_damaged = { $path } is damaged, or is not a zip or tar archive. { model_path_advice }
vosk_takes_no_grammar = The Vosk model in { $folder } cannot take a grammar. Use one of the small models.
vosk_lacks_words = The Vosk model in { $folder } lacks words that the game needs, such as { $words }. Use an English model.

## A damaged model

model_damaged = The { $engine } model in { $folder } is damaged: { $why }. To fetch a new one, run: voicebattle model { $kind }.
stored_model_damaged = The stored { $engine } model is damaged.
whisper_unconverted = The Whisper model in { $path } is damaged or incomplete: { $why }.

## How it is damaged. Each is the $why of one of those.

model_file_changed = { $file } is missing or has changed
conversion_stopped = it was stopped
weights_unlisted = { $file } has no list of its weights
weights_lack_tensor = { $file } has no { $tensor } in plain floats
weights_cut_short = { $file } is cut short
weights_wrong_bands = only Whisper models with 80 mel bands are supported
