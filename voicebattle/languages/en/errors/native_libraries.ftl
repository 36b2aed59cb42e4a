### A library that cannot run on this machine.

## What cannot run. $why is one of the causes below.

cannot_run = { $engine } cannot run on this machine. { $why }
silero_replaced = The usual speech detector cannot run here. { $why } I am using another, and you can play as usual.
echo_replaced = The echo canceller cannot run here. { $why }

## Causes

native_absent = Its library is not installed.
# $feature is a set of instructions, such as AVX2.
native_lacks = This processor lacks { $feature }.
native_too_old = This processor lacks an instruction that its library uses.
native_crashes = Its library crashes. Install the game again.
native_hangs = Its library does not answer. Restart the computer, or install the game again.
native_needs_runtime = Its library lacks a DLL. Install Microsoft's Visual C++ runtime, or use the game's own installer.
native_needs_library = It needs the system library { $name }. Install that with your package manager.
# $why is the library's own complaint.
native_fails = Its library will not start: { $why }. Install the game again.

encoder_damaged = Its files are damaged. Install voicebattle again.
