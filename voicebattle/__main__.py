from voicebattle.cli import run

run()
