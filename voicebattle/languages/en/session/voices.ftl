### Choosing and fetching the natural voice.

voice_offer = For a more human voice, say "natural voice" at any time.
voice_question = The natural voice is a download of { $megabytes } megabytes. Fetch it? Say yes or no.
voice_declined = I will keep this voice.
voice_fetching = Fetching the natural voice. You can play meanwhile.
voice_fetching_alone = Fetching the natural voice, { $megabytes } megabytes.
voice_still_fetching = I am still fetching the natural voice.
voice_on = This is the natural voice. To go back, say "system voice".
voice_ready = The natural voice is ready. To use it, say "natural voice" in a game.

## When it cannot be had. $why is the cause.

voice_unfetched = I could not fetch the natural voice: { $why }. To try again, say "natural voice".
voice_no_download = The natural voice is not here, and downloads are turned off. To fetch it, run: voicebattle model voice.
voice_cannot_run = The natural voice cannot run on this machine, which lacks ONNX Runtime.
voice_not_offered = There is no natural voice for this language.
voice_missing = The natural voice is missing or damaged, so I am using the system voice. To fetch it, say "natural voice".
voice_too_slow = This machine is too slow for the natural voice, so I am using the system voice.
voice_failed = The natural voice has failed: { $why }. I am using the system voice. To try again, say "natural voice".
voice_under_reader = Your screen reader is speaking for me. To use a voice of mine, first say "screen reader off".
