ghost-last-words = 🪦 **You are dead, but you have last words.** Until this phase ends you may say your piece in the channel once, and make one statement with **Last words**. Then keep silent.
ghost-may-speak = 🕯️ { $seats } may say last words now, once.
ghost-passed-on = 👻 { $seat } has passed on, and can no longer be revived.
ghost-watching = 👻 **You have passed on, and see it all.** Not a word to the living.
