"""Learns how a player speaks, from their corrections and from "learn my voice"."""
