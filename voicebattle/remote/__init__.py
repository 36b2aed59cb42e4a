"""Play a friend at a distance. Only `link` uses the network, and only `friend_files` the disk."""
