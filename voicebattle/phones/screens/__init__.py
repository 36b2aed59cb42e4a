"""What a phone shows at each moment, and what each of its buttons and squares does."""
