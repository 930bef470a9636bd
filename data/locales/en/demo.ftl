demo-open =
    The demo is open at { $address }
    Press Begin there to play, or add players first. Ctrl-C here ends it, and nothing is kept.
# One of Discord's locales, and the language's own name for itself.
demo-locale = en-US
demo-language = English
demo-head = Village Head
demo-player = Guest
demo-channel = village
demo-yes = Yes
demo-no = No
demo-no-command = There is no command “{ $typed }” here. Type / to see them all.
demo-bad-option = That command cannot take “{ $typed }”. Pick from the list as you type.
demo-bad-person = A player needs a name of 1 to 32 characters, and a language.
demo-gone = That message has just changed, so nothing was sent. Try again.
demo-unanswered = The bot did not answer. Try again.
demo-failed = The demo could not read that request, so nothing was sent.

# The page is sent all of these at once, so they have no variables.
page-channels = Channels
page-topic = A demo on this computer. Type / for commands.
page-dm-topic = Your direct messages. Nobody else sees them.
page-dm = DMs
page-people = People here
page-you = you
page-add = Add a player
page-add-hint = They open in a new tab, and can join the game there.
page-name = Name
page-language = Language
page-open = Open their tab
page-skip = Skip ahead
page-skip-hint = Move everybody’s clock on by…
page-message = Message, or / for commands
page-send = Send
page-commands = Commands
page-bot = APP
page-used = used
page-private = Only you can see this
page-dismiss = Dismiss
page-silent = Sent without a notification
page-thinking = Thinking…
page-apps = Apps
page-more = Apps and more
page-copy = Copy text
page-not-copied = The browser would not copy that. Select the text instead.
page-choose = Make a selection
page-select = Select
page-cancel = Cancel
page-submit = Submit
page-newer = Jump to the present ↓
page-picture = Enlarge the picture
page-stopped = The demo has stopped or cannot be reached. This page reconnects once you run: vk demo --port { $port }
page-lost = That may not have reached the demo. Look, and try again.
page-unknown = This player belonged to an earlier demo.
page-restart = Open the new one
