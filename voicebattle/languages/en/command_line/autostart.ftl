### What `voicebattle autostart` says.

## Turning it on

autostart_at_boot = From now on, the game starts when this computer does.
autostart_at_login = From now on, the game starts when you log in.
autostart_to_linger = To have it start with nobody logged in, run: sudo loginctl enable-linger { $user }.
autostart_in_terminal = It opens in a Terminal window, because macOS gives the microphone only to an app. If macOS asks, allow Terminal to use the microphone.
autostart_how = It waits in standby until you say "start listening".
autostart_no_model = It has no speech model yet, so it will need the network on its first start.
# What systemd shows beside the service's name. It must be one line.
autostart_description = voicebattle, waiting in standby

## Whether it is on

autostart_is_on = The game starts by itself. To undo that, run: voicebattle autostart off.
autostart_is_off = The game does not start by itself.

## Failures

autostart_failed = I cannot change what starts by itself: { $why }. Check that your own folder can be written to.
autostart_bad_path = One of the game's folders has a line break in its name. Rename it, and try again.
