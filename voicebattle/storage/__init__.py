"""What is kept on disk: saves, records, cards, voice profiles and the phones' seats."""
