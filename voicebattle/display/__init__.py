"""What is shown: the transcript, the terminal view and the printed pages."""
