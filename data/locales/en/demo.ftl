demo-open =
    The demo is open at { $address }
    Press Begin there to play. Ctrl-C here ends it, and nothing is kept.
demo-head = Village Head
demo-player = Guest
demo-channel = village
demo-topic = A demo on this computer. Type /vk for commands.
demo-private = Only you can see this
demo-used = used
demo-message = Message
demo-newer = New messages ↓
demo-earlier = Load earlier messages
