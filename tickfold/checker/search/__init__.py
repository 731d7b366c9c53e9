"""The second room: a problem's inputs and answers, finding a failure, and shrinking it."""
