# Said once, when other talk has gone on without a pause and no player has been heard above it.
room_too_loud = There is a lot of other talk here, so I may miss your calls. Come closer to the microphone, or turn the talk down. You can also type, or play from a phone.
