"""Getting screens to Discord: replies to clicks, and the messages that a table owes."""
